//! The search for problems with multiplicities, which also serves for costs and estimates.
//!
//! A node branches on the item that can spare the fewest of its options. Its child `j` takes the item's
//! option `j` and drops the ones before, so each set of options comes up once. A node at which every item has
//! its least number is a solution, and branches in the same way on all the options that still fit.

mod bound;
mod dense;
mod sparse;
mod state;
mod tree;

use grid_core::Meter;

pub(super) use self::bound::Bound;
use self::dense::Dense;
use self::sparse::Sparse;
use self::state::State;
pub(super) use self::tree::Multi;
use self::tree::MultiTree;
use super::cut::Cut;
use super::links::FULL_SCAN;
use super::matrix::Matrix;
use super::strategy::Strategy;
use super::walk::Walk;

/// A search for the solutions that hold `chosen`, which must fit together.
///
/// It runs on the narrowest bit sets that hold the problem, or else on links. The tree is the same on all.
pub(crate) fn multi_walk(
    matrix: &Matrix,
    chosen: &[u32],
    strategy: Strategy,
    cut: Cut,
    meter: Meter,
) -> Box<Walk<dyn Multi>> {
    let needed = (0..matrix.item_count()).filter(|&item| matrix.bounds(item).least > 0).count();
    // Bit sets compare all the open items, and so must the links if the trees are to be the same.
    let is_small = strategy == Strategy::Auto && matrix.item_count() <= FULL_SCAN;
    let words = (matrix.option_count().div_ceil(64), needed.div_ceil(64));
    let start = match words {
        _ if !is_small => start::<Sparse>,
        (..=1, ..=1) => start::<Dense<1, 1>>,
        (..=2, ..=2) => start::<Dense<2, 2>>,
        (..=4, ..=2) => start::<Dense<4, 2>>,
        (..=8, ..=2) => start::<Dense<8, 2>>,
        (..=16, ..=2) => start::<Dense<16, 2>>,
        (..=32, ..=8) => start::<Dense<32, 8>>,
        (..=64, ..=16) => start::<Dense<64, 16>>,
        _ => start::<Sparse>,
    };
    start(matrix, chosen, cut, meter)
}

fn start<S: State>(
    matrix: &Matrix,
    chosen: &[u32],
    cut: Cut,
    meter: Meter,
) -> Box<Walk<dyn Multi>> {
    Box::new(Walk::new(MultiTree::<S>::new(matrix, chosen, cut), meter))
}

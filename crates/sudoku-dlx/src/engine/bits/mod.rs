//! The search on bit sets, for subproblems of up to 4,096 options and 256 primary items.
//!
//! The live options are one bit set, and choosing an option is one AND with the set of options that it
//! allows, so nothing has to be undone. The work at a node grows with the width of the sets. So there
//! are several tiers, and each hands what is left to a narrower one, renumbered, as soon as that pays.

mod set;
mod table;
mod tier;

use grid_core::{GaveUp, Meter};

use self::table::{Loader, Subproblem};
use self::tier::{Bottom, Tier, Width};
use super::Matrix;

/// What is left of a problem: its open items and live options.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub items: u32,
    pub options: u32,
}

type Tiers = Width<64, 4, Width<16, 2, Width<4, 2, Width<1, 1, Bottom>>>>;

#[derive(Debug)]
pub(super) struct Bits {
    tiers: Tiers,
    loader: Loader,
}

impl Bits {
    pub fn new(matrix: &Matrix) -> Self {
        Self { tiers: Tiers::default(), loader: Loader::new(matrix) }
    }

    /// Takes on a subproblem in which every item has two options or more, unless it is too large or
    /// unlikely to pay. Only then is `list` asked for its items and options.
    pub fn offer(&mut self, matrix: &Matrix, size: Size, list: impl Fn(&mut Subproblem)) -> bool {
        self.tiers.offer(matrix, &mut self.loader, size, &list)
    }

    /// Passes up to `quota` solutions and says how many. Fewer means that the subproblem is done.
    pub fn advance(
        &mut self,
        matrix: &Matrix,
        meter: &mut Meter,
        quota: u64,
    ) -> Result<u64, GaveUp> {
        self.tiers.advance(matrix, &mut self.loader, meter, quota)
    }

    /// Adds the options of the solution just passed.
    pub fn extend_solution(&self, options: &mut Vec<u32>) {
        self.tiers.extend_solution(options);
    }
}

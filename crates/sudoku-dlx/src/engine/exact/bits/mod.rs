//! The search on bit sets, for subproblems of up to 4,096 options and 256 primary items.
//!
//! The live options are one bit set, and choosing an option is one AND with the set of options that it
//! allows, so nothing has to be undone. The work at a node grows with the width of the sets. So there
//! are several tiers, and each hands what is left to a narrower one, renumbered, as soon as that pays.

mod memo;
mod table;
mod tier;

use fearless_simd::Level;

pub(super) use self::table::Size;
use self::table::Subproblem;
use self::tier::{Shared, Tier, Width};
use crate::engine::conflicts::Conflicts;
use crate::engine::counter::{Counter, Stop};
use crate::engine::matrix::Matrix;
use crate::engine::walk::Turn;

type Tiers = Width<64, 4, Width<16, 2, Width<4, 2, Width<1, 1, ()>>>>;

#[derive(Debug)]
pub(super) struct Bits {
    tiers: Tiers,
    shared: Shared,
}

impl Bits {
    pub fn new(matrix: &Matrix) -> Self {
        let shared = Shared { conflicts: Conflicts::new(matrix), level: Level::new() };
        Self { tiers: Tiers::default(), shared }
    }

    /// Takes on a subproblem in which every item has two options or more, unless it is too large or
    /// unlikely to pay. Only then is `list` asked for its items and options.
    pub fn offer(&mut self, matrix: &Matrix, size: Size, list: impl Fn(&mut Subproblem)) -> bool {
        self.tiers.offer(matrix, &mut self.shared, size, &list)
    }

    /// Goes on to the end of the subproblem, unless `counter` stops it.
    pub fn resume(&mut self, matrix: &Matrix, counter: &mut Counter) -> Result<(), Stop> {
        self.tiers.resume(matrix, &mut self.shared, counter)
    }

    /// Adds the options of the solution at which it stopped.
    pub fn extend_solution(&self, options: &mut Vec<u32>) {
        self.tiers.extend_solution(options);
    }

    /// Adds the branches from the root of the subproblem to here.
    pub fn extend_path(&self, path: &mut Vec<Turn>) {
        self.tiers.extend_path(path);
    }
}

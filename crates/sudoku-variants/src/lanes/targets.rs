//! The search for candidates: each lane tries to put one digit, not yet seen there, in one cell.

use super::stacks::Stacks;
use crate::digits::Mask;
use crate::propagate::vector::{LANES, each_lane};

/// A cell, and the mask of one digit.
type Target = (usize, u16);

#[derive(Debug)]
pub(super) struct Targets {
    /// For each cell, the digits that no solution has shown there yet.
    wanted: Vec<u16>,
    /// Those that no lane has been given since the last restart.
    untried: Vec<u16>,
    of_lane: [Option<Target>; LANES],
    /// The cell at which to look for the next target. Going round spreads the lanes over the board.
    next_cell: usize,
}

impl Targets {
    pub fn new(cells: usize) -> Self {
        Self {
            wanted: vec![!0; cells],
            untried: vec![!0; cells],
            of_lane: [None; LANES],
            next_cell: 0,
        }
    }

    pub fn want(&mut self, wanted: &[Mask]) {
        self.wanted.iter_mut().zip(wanted).for_each(|(old, &new)| *old &= new as u16);
    }

    pub fn wanted(&self, cell: usize) -> u16 {
        self.wanted[cell]
    }

    pub fn restart(&mut self) {
        self.untried.fill(!0);
        self.of_lane = [None; LANES];
    }

    /// `helper` has taken a node from `donor`.
    pub fn share(&mut self, donor: usize, helper: usize) {
        self.of_lane[helper] = self.of_lane[donor];
    }

    /// Takes note of the solution on top of `lane`.
    pub fn meet(&mut self, stacks: &Stacks, lane: usize) {
        self.wanted
            .iter_mut()
            .zip(stacks.digits(lane))
            .for_each(|(wanted, digit)| *wanted &= !digit);
    }

    /// Stops the lanes whose target has been seen, takes refuted targets from `root`, and starts new ones.
    pub fn reassign(&mut self, stacks: &mut Stacks, root: &mut [u16]) {
        for lane in 0..LANES {
            let Some(target @ (cell, digit)) = self.of_lane[lane] else { continue };
            if self.wanted[cell] & digit == 0 {
                stacks.clear(1 << lane);
                self.of_lane[lane] = None;
            } else if stacks.busy() & 1 << lane == 0 {
                self.of_lane[lane] = None;
                if !self.of_lane.contains(&Some(target)) {
                    root[cell] &= !digit;
                }
            }
        }
        for lane in each_lane(!stacks.busy()) {
            let open = |cell: usize| self.wanted[cell] & self.untried[cell] & root[cell];
            let mut cells = (self.next_cell..root.len()).chain(0..self.next_cell);
            let Some(cell) = cells.find(|&cell| open(cell) != 0) else { return };
            let digit = open(cell) & open(cell).wrapping_neg();
            self.untried[cell] &= !digit;
            (self.of_lane[lane], self.next_cell) = (Some((cell, digit)), cell + 1);
            let others = std::mem::replace(&mut root[cell], digit);
            stacks.start(lane, root);
            root[cell] = others;
        }
    }
}

//! The search for puzzles that exhaust the patience of the lanes.
//!
//! Most of those are sparse grids with a contradiction in a few cells or digits, which the lanes
//! refute again under every filling of the rest. This search is scalar and far slower a node, but
//! it blames each dead end on a demand and branches where the blame gathers, so it finds the spot.
//! It can be misled too, so it often starts again, with most of the blame replaced by noise.

mod cover;
mod triads;

use fastrand::Rng;
use grid_core::Grid;

use self::cover::{Cover, DEMANDS, Demand, MET, Unmet};
use crate::tally::{Goal, Tally};

const FIRST_PATIENCE: u64 = 8;

/// The caller's budget is checked once in this many dead ends, which take under a millisecond.
const DEAD_ENDS_PER_CHECK: u64 = 128;

/// The share of its blame that a demand keeps from one attempt to the next.
const MEMORY: f32 = 0.25;

pub(crate) struct Focused<'a> {
    /// `None` when the givens refute themselves.
    root: Option<Cover>,
    goal: Goal<'a>,
    tally: Tally,
    blame: [f32; DEMANDS],
    noise: Rng,
    forced: Vec<Demand>,
}

impl<'a> Focused<'a> {
    pub(crate) fn new(puzzle: &Grid, goal: Goal<'a>) -> Self {
        let mut forced = Vec::new();
        Self {
            root: Cover::of(puzzle, goal.pencil_marks, &mut forced).ok(),
            goal: Goal { patience: FIRST_PATIENCE, ..goal },
            tally: Tally::NEW,
            blame: [0.0; DEMANDS],
            noise: Rng::with_seed(0),
            forced,
        }
    }

    /// Searches from the root, with more patience at each call.
    pub(crate) fn attempt(&mut self) -> Tally {
        self.tally = Tally::NEW;
        if let Some(root) = self.root.clone() {
            self.explore(root);
        }
        self.goal.patience += self.tally.dead_ends / 4;
        for blame in &mut self.blame {
            *blame = *blame * MEMORY + self.noise.f32();
        }
        self.tally
    }

    /// Recurses once for each placement guessed, so at most 81 deep.
    fn explore(&mut self, mut cover: Cover) {
        while let Some(demand) = self.most_blamed(&cover) {
            let placement = cover.placements(demand).next().expect("an open demand has choices");
            let mut guess = cover.clone();
            match guess.place(placement, &mut self.forced) {
                Ok(()) => self.explore(guess),
                Err(unmet) => self.dead_end(unmet),
            }
            if self.tally.is_final(&self.goal) {
                return;
            }
            if let Err(unmet) = cover.exclude(placement, &mut self.forced) {
                return self.dead_end(unmet);
            }
        }
        self.tally.add_solution(&self.goal, || cover.grid());
    }

    fn dead_end(&mut self, Unmet(demand): Unmet) {
        self.tally.add_dead_end(&self.goal);
        let is_due = self.tally.dead_ends.is_multiple_of(DEAD_ENDS_PER_CHECK);
        self.tally.gave_up |= is_due && self.goal.is_out_of_budget();
        self.blame[usize::from(demand)] += 1.0;
    }

    /// The open demand with most blame for each choice.
    fn most_blamed(&self, cover: &Cover) -> Option<Demand> {
        // Positive floats order as their bits do. With the demand in the lowest bits, the
        // choice is one maximum, which vectorises.
        const DEMAND_BITS: i32 = DEMANDS.next_power_of_two() as i32 - 1;
        let ranks =
            (0..).zip(&cover.choices).zip(&self.blame).map(|((demand, &choices), blame)| {
                let score = ((1.0 + blame) / f32::from(choices)).to_bits() as i32;
                if choices == MET { 0 } else { score & !DEMAND_BITS | demand }
            });
        let best = ranks.fold(0, i32::max);
        (best != 0).then_some((best & DEMAND_BITS) as Demand)
    }
}

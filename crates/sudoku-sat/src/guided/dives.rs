//! Dives: make the likeliest placements until the rest is small, and search that briefly.

use fastrand::Rng;
use grid_core::{Board, GaveUp, Meter};

use super::beliefs::Beliefs;
use super::cover::Cover;
use super::search::{Outcome, Search};

/// The sweeps that the beliefs need to settle at the start, and again after each placement.
const FIRST_SWEEPS: usize = 12;
const LATER_SWEEPS: usize = 2;

/// The share of the open placements that the first dive leaves to its search.
const FIRST_SHARE: f64 = 0.8;

/// How much one dive's outcome changes the next one's share, and again for each like it in a row.
const SHARE_STEP: f64 = 0.015;

pub(crate) struct Dives {
    cover: Cover,
    cells: usize,
    rng: Rng,
    /// Settles where half of the searches end in a refutation.
    share: f64,
    /// How many searches in a row were refuted or, if negative, left unfinished.
    streak: i32,
}

impl Dives {
    /// `candidates` has a mask for each cell, with bit 0 for the value 1.
    pub fn new(board: &Board, candidates: &[u32]) -> Self {
        let (cover, rng) = (Cover::new(board, candidates), Rng::with_seed(0));
        Self { cover, cells: candidates.len(), rng, share: FIRST_SHARE, streak: 0 }
    }

    /// The values of a grid with no repeat in a row, column or region, if this dive finds one.
    /// Each conflict is a node.
    pub fn dive(&mut self, meter: &mut Meter) -> Result<Option<Vec<u8>>, GaveUp> {
        let mut search = Search::new(&self.cover);
        let mut beliefs = Beliefs::new(&self.cover, &mut self.rng);
        let (mut sweeps, mut target) = (FIRST_SWEEPS, None);
        let outcome = loop {
            if search.propagate().is_err() {
                break Outcome::Refuted;
            }
            let open = beliefs.retain(|placement| search.is_open(placement)) as f64;
            if open <= *target.get_or_insert(open * self.share) {
                break search.run(meter)?;
            }
            for _ in 0..sweeps {
                meter.check()?;
                beliefs.sweep();
            }
            sweeps = LATER_SWEEPS;
            search.assume(beliefs.likeliest().expect("some placement is open"));
        };
        self.streak = match outcome {
            Outcome::Refuted => self.streak.max(0) + 1,
            Outcome::Unfinished => self.streak.min(0) - 1,
            Outcome::Solved(made) => {
                let mut values = vec![0; self.cells];
                for placement in made {
                    let (cell, value) = self.cover.placements[usize::from(placement)];
                    values[cell] = value;
                }
                return Ok((!values.contains(&0)).then_some(values));
            }
        };
        self.share = (self.share + SHARE_STEP * f64::from(self.streak)).clamp(SHARE_STEP, 1.0);
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Budget;

    use super::*;
    use crate::Solver;
    use crate::encoding::candidates;

    /// A random part of a full grid, with one more given that may spoil it.
    fn board(full: &Board, rng: &mut Rng) -> Board {
        let keep = |&value: &u8| if rng.u8(..100) < 38 { value } else { 0 };
        let mut givens = Vec::from_iter(full.values().iter().map(keep));
        let cell = rng.usize(..givens.len());
        let allowed = candidates(&full.with_values(givens.clone()).unwrap())[cell];
        givens[cell] = allowed.trailing_zeros() as u8 + 1;
        full.with_values(givens).unwrap()
    }

    #[test]
    fn dives_solve_just_the_boards_that_have_a_solution() {
        let (mut rng, mut meter) = (Rng::with_seed(1), Meter::start(&Budget::new(), 1));
        let mut solved = [0, 0];
        for size in [6, 9, 12] {
            let full = Solver::new().first(&Board::new(vec![0; size * size]).unwrap());
            for _ in 0..30 {
                let board = board(full.solution().unwrap(), &mut rng);
                let mut dives = Dives::new(&board, &candidates(&board));
                let found = (0..8).find_map(|_| dives.dive(&mut meter).unwrap());
                assert_eq!(found.is_some(), Solver::new().count(&board, 1) == Ok(1), "{board:?}");
                solved[usize::from(found.is_some())] += 1;
                assert!(
                    found.is_none_or(|values| board.with_values(values).unwrap().solves(&board))
                );
            }
        }
        assert!(solved[0] >= 5 && solved[1] >= 30, "{solved:?}");
    }

    #[test]
    fn the_search_refutes_each_wrong_value_of_a_hard_puzzle_and_never_the_right_one() {
        // Arto Inkala's puzzle of 2012.
        let line =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
        let board = Board::new(line.bytes().map(|digit| digit - b'0').collect()).unwrap();
        let solution = Solver::new().first(&board).solution().unwrap().values().to_vec();
        let cover = Cover::new(&board, &candidates(&board));
        let mut meter = Meter::start(&Budget::new(), 1);
        for (placement, &(cell, value)) in (0..).zip(&cover.placements) {
            let mut search = Search::new(&cover);
            if search.is_open(placement) {
                search.assume(placement);
                match search.run(&mut meter).unwrap() {
                    Outcome::Solved(_) => assert_eq!(value, solution[cell]),
                    Outcome::Refuted => assert_ne!(value, solution[cell]),
                    Outcome::Unfinished => panic!("{value} in cell {cell} is left open"),
                }
            }
        }
        assert!(meter.spent() > 1000, "only {} conflicts", meter.spent());
    }

    #[test]
    fn a_dive_stops_when_the_budget_runs_out() {
        let board = Board::new(vec![0; 625]).unwrap();
        let mut meter = Meter::start(&Budget::new().with_time(std::time::Duration::ZERO), 1);
        assert!(Dives::new(&board, &candidates(&board)).dive(&mut meter).is_err());
    }
}

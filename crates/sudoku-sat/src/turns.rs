//! The SAT solver and the guided search, in turns that are counted in conflicts.

use grid_core::{Board, GaveUp};

use crate::encoding::{self, Encoding};
use crate::guided::Dives;
use crate::spare::Spare;

/// The SAT solver needs no help up to this size.
const LARGEST_UNGUIDED: usize = 16;

/// The SAT solver's first turn, which is enough for an easy board. Each later one is twice as long.
const FIRST_CONFLICTS: u64 = 1000;

/// A dive for this many of the SAT solver's conflicts gives the dives about four fifths of the time.
const CONFLICTS_PER_DIVE: u64 = 200;

/// A board that outlasts so many dives may have no solution, so later turns favour the proof.
const MOST_DIVES_IN_A_TURN: u64 = 320;

/// Finds the models of an encoding one by one.
pub(crate) struct Turns {
    is_guided: bool,
    /// Set up when first needed.
    dives: Option<Dives>,
}

impl Turns {
    pub fn new(board: &Board, spare: &Spare) -> Self {
        // Dives know nothing of cages, diagonals or the order of spare values.
        let has_other_rules =
            !board.cages().is_empty() || board.has_diagonals() || spare.shuffles() > 1;
        Self { is_guided: board.size() > LARGEST_UNGUIDED && !has_other_rules, dives: None }
    }

    /// The values of a model not given before, if there is one.
    pub fn next_model(
        &mut self,
        board: &Board,
        encoding: &mut Encoding,
    ) -> Result<Option<Vec<u8>>, GaveUp> {
        let model = self.solve(board, encoding)?.then(|| encoding.model());
        Ok(model.inspect(|values| encoding.forbid(values)))
    }

    fn solve(&mut self, board: &Board, encoding: &mut Encoding) -> Result<bool, GaveUp> {
        let mut conflicts = FIRST_CONFLICTS;
        while self.is_guided {
            if let Some(answer) = encoding.formula.solve_within(conflicts)? {
                return Ok(answer);
            }
            let dives =
                self.dives.get_or_insert_with(|| Dives::new(board, &encoding::candidates(board)));
            for _ in 0..(conflicts / CONFLICTS_PER_DIVE).min(MOST_DIVES_IN_A_TURN) {
                let Some(values) = dives.dive(encoding.formula.meter())? else { continue };
                if encoding.accepts(&values)? {
                    return Ok(true);
                }
                // The same solution again suggests that there is no other, which wants a proof.
                self.is_guided = false;
                break;
            }
            conflicts = conflicts.saturating_mul(2);
        }
        encoding.formula.solve()
    }
}

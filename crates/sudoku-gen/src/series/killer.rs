//! Killers: cages are redrawn where the solution is still open, until nowhere is.

use fastrand::Rng;
use grid_core::{GaveUp, Variant};
use sudoku_logic::Difficulty;
use sudoku_logic::coach::Reached;

use super::cages::Cages;
use super::effort::Effort;
use super::judge::Standard;
use crate::Symmetry;
use crate::random::pick;

/// How often cages are redrawn, for each cell, before another grid is tried.
const REDRAWS_PER_CELL: usize = 2;
/// A killer that takes more to prove is redrawn.
const NODES: u64 = 50_000;

/// Larger cages tell less, and make a harder puzzle.
fn cage_sizes(difficulty: Option<Difficulty>) -> &'static [usize] {
    match difficulty {
        Some(Difficulty::Easy) => &[2, 2, 2, 2, 3],
        Some(Difficulty::Medium) | None => &[2, 2, 2, 2, 3, 3, 3, 4, 4, 5],
        Some(Difficulty::Hard) => &[2, 2, 3, 3, 3, 4, 4, 5],
        Some(_) => &[2, 3, 3, 4, 4, 4, 5, 5],
    }
}

/// What is still open in a puzzle.
struct Doubt {
    cells: Vec<usize>,
    /// The wrong candidates that logic leaves. A search does not tell.
    amount: usize,
}

/// A board with its givens, and what its cages must achieve.
pub(super) struct Killer<'a> {
    pub board: &'a Variant,
    pub solution: &'a [u8],
    pub symmetry: Symmetry,
    pub standard: &'a Standard,
    pub difficulty: Option<Difficulty>,
}

impl Killer<'_> {
    /// The board with cages that meet the standard, if such are found.
    pub fn cage(&self, rng: &mut Rng, effort: &mut Effort) -> Result<Option<Variant>, GaveUp> {
        let sizes = cage_sizes(self.difficulty);
        effort.spend(self.solution.len() * 10)?;
        let Some(mut cages) = Cages::new(self.solution, self.symmetry, sizes, rng) else {
            return Ok(None);
        };
        let mut doubt = self.doubt(&cages, effort)?;
        for _ in 0..REDRAWS_PER_CELL * self.solution.len() {
            if doubt.cells.is_empty() {
                return Ok(Some(self.with(&cages)));
            }
            effort.spend(self.solution.len())?;
            let redrawn = cages.redrawn(*pick(rng, &doubt.cells), rng);
            if redrawn.has_few_singles() {
                let left = self.doubt(&redrawn, effort)?;
                if left.amount <= doubt.amount {
                    (cages, doubt) = (redrawn, left);
                }
            }
        }
        Ok(None)
    }

    fn with(&self, cages: &Cages) -> Variant {
        self.board.clone().with_rules(cages.rules()).expect("the cages lie on the board")
    }

    fn doubt(&self, cages: &Cages, effort: &mut Effort) -> Result<Doubt, GaveUp> {
        let (puzzle, all) = (self.with(cages), 0..self.solution.len());
        if let Standard::Logic(cap) = *self.standard {
            let Reached::Stuck(sets) = effort.grade(&puzzle, cap)? else {
                return Ok(Doubt { cells: Vec::new(), amount: 0 });
            };
            let cells = all.filter(|&cell| sets[cell].len() > 1).collect();
            return Ok(Doubt { cells, amount: sets.iter().map(|set| set.len() - 1).sum() });
        }
        let listed = effort.list(&puzzle, 2, NODES)?;
        let cells = match listed.solutions.iter().find(|other| *other != self.solution) {
            Some(other) => all.filter(|&cell| other[cell] != self.solution[cell]).collect(),
            None if listed.is_all => Vec::new(),
            None => all.collect(),
        };
        Ok(Doubt { cells, amount: 0 })
    }
}

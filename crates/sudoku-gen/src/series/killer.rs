//! Killers: cages are redrawn where the solution is still open, until nowhere is.

use fastrand::Rng;
use grid_core::{GaveUp, Variant};
use sudoku_logic::Difficulty;
use sudoku_logic::coach::Reached;

use super::cages::{Cages, Style};
use super::effort::Effort;
use super::judge::Standard;
use crate::Symmetry;
use crate::random::pick;

/// How often cages are redrawn, for each cell, before another grid is tried.
const REDRAWS_PER_CELL: usize = 2;
/// A killer that takes more work to prove is redrawn.
const PROOF: usize = 100_000;
/// The work of looking for a second solution before the coach is asked.
const QUICK_LOOK: usize = 16_000;

/// Larger cages tell less and make a harder puzzle, the more so on a large board.
fn style(difficulty: Option<Difficulty>, size: usize) -> Style {
    let difficulty = difficulty.unwrap_or(Difficulty::Medium);
    let sizes: &[usize] = match (difficulty, size > 9) {
        (Difficulty::Easy, _) => &[2, 2, 2, 2, 3],
        (Difficulty::Medium, true) => &[2, 2, 2, 2, 3, 3, 3, 4],
        (Difficulty::Medium, false) | (_, true) => &[2, 2, 2, 2, 3, 3, 3, 4, 4, 5],
        (Difficulty::Hard, false) => &[2, 2, 3, 3, 3, 4, 4, 5],
        (_, false) => &[2, 3, 3, 4, 4, 4, 5, 5],
    };
    Style { sizes, has_telling_sums: difficulty == Difficulty::Easy }
}

/// What is still open in a puzzle.
struct Doubt {
    cells: Vec<usize>,
    /// The wrong candidates that logic leaves. A search does not tell.
    candidates: Option<usize>,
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
        let (size, cells) = (self.board.size(), self.solution.len());
        let redraw = cells * self.symmetry.images(0, size).len();
        effort.spend(redraw * size)?;
        let style = style(self.difficulty, size);
        let Some(mut cages) = Cages::new(self.solution, self.symmetry, style, rng) else {
            return Ok(None);
        };
        let mut doubt = self.doubt(&cages, true, effort)?;
        for _ in 0..REDRAWS_PER_CELL * cells {
            if doubt.cells.is_empty() {
                return Ok(Some(self.with(&cages)));
            }
            effort.spend(redraw)?;
            let redrawn = cages.redrawn(*pick(rng, &doubt.cells), rng);
            if redrawn.has_few_singles() {
                let left = self.doubt(&redrawn, doubt.candidates.is_none(), effort)?;
                if doubt.candidates.is_none() || left.candidates <= doubt.candidates {
                    (cages, doubt) = (redrawn, left);
                }
            }
        }
        Ok(None)
    }

    fn with(&self, cages: &Cages) -> Variant {
        self.board.clone().with_rules(cages.rules()).expect("the cages lie on the board")
    }

    /// A second solution is found sooner than the coach runs out of ideas, so a search has the say
    /// for as long as it finds one. Then the coach takes over, if the standard is logic.
    fn doubt(&self, cages: &Cages, by_search: bool, effort: &mut Effort) -> Result<Doubt, GaveUp> {
        let (puzzle, all) = (self.with(cages), 0..self.solution.len());
        let cap = if let Standard::Logic(cap) = *self.standard { Some(cap) } else { None };
        let mut is_unique = false;
        if by_search {
            let listed = effort.list(&puzzle, 2, if cap.is_some() { QUICK_LOOK } else { PROOF })?;
            if let Some(other) = listed.solutions.iter().find(|other| *other != self.solution) {
                let cells = all.filter(|&cell| other[cell] != self.solution[cell]).collect();
                return Ok(Doubt { cells, candidates: None });
            }
            is_unique = listed.is_all;
        }
        let Some(cap) = cap else {
            return Ok(Doubt { cells: all.filter(|_| !is_unique).collect(), candidates: None });
        };
        let sets = match effort.grade(&puzzle, cap)? {
            Reached::Solved(_) => return Ok(Doubt { cells: Vec::new(), candidates: Some(0) }),
            Reached::Stuck(sets) => sets,
        };
        let cells = all.filter(|&cell| sets[cell].len() > 1).collect();
        Ok(Doubt { cells, candidates: Some(sets.iter().map(|set| set.len() - 1).sum()) })
    }
}

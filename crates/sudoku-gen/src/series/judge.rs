//! Which givens a board can do without.

use grid_core::{GaveUp, Grid, Variant};
use sudoku_logic::coach::{Grader, Reached};
use sudoku_logic::{Difficulty, Puzzle, Rating};

use super::effort::{Effort, Solution, with_givens};
use super::houses::Houses;
use crate::clues::Quota;
use crate::symmetry::Orbit;

const QUICK_SEARCH: u64 = 1000;

/// How a puzzle must be solvable. Each way proves that it has one solution.
#[derive(Clone, Debug)]
pub(super) enum Standard {
    /// By a beginner, who looks at one region at a time.
    Beginner,
    /// By the coach, with no step harder than this.
    Logic(Difficulty),
    /// As a classic 9×9, with no step rated above this.
    Rated(Rating),
    /// By a search of at most so many nodes.
    Search(u64),
    /// By being the only one of these, which are all that the layout has, to fit the givens.
    Among(Vec<Solution>),
}

/// Holds one layout to a standard.
pub(super) struct Judge<'a> {
    layout: &'a Variant,
    standard: &'a Standard,
    houses: Houses,
    grader: Option<Grader>,
}

impl<'a> Judge<'a> {
    pub fn new(layout: &'a Variant, standard: &'a Standard) -> Self {
        Self { layout, standard, houses: Houses::of(layout), grader: None }
    }

    /// Tries each of `orbits` in turn, and takes it out of the full grid if the standard and the
    /// quota allow. One that must stay now must stay for ever, as fewer givens only tell less.
    pub fn dig(
        &mut self,
        solution: &[u8],
        orbits: &[&Orbit],
        mut quota: Option<Quota>,
        effort: &mut Effort,
    ) -> Result<Vec<u8>, GaveUp> {
        let mut givens = solution.to_vec();
        for &orbit in orbits {
            if quota.is_some_and(|quota| !quota.can_spare(orbit)) {
                continue;
            }
            orbit.iter().for_each(|&cell| givens[cell] = 0);
            effort.spend(givens.len() / 16)?;
            if self.houses.give_away(&givens, orbit) || self.passes(&givens, effort)? {
                quota.iter_mut().for_each(|quota| quota.remove(orbit));
            } else {
                orbit.iter().for_each(|&cell| givens[cell] = solution[cell]);
            }
        }
        Ok(givens)
    }

    /// For givens from which a beginner gets stuck.
    fn passes(&mut self, givens: &[u8], effort: &mut Effort) -> Result<bool, GaveUp> {
        Ok(match *self.standard {
            Standard::Beginner => false,
            Standard::Logic(cap) => {
                // A second solution is mostly found sooner than the coach runs out of ideas.
                let is_searchable = self.layout.size() <= 16;
                let puzzle = with_givens(self.layout, givens);
                if is_searchable && effort.list(&puzzle, 2, QUICK_SEARCH)?.solutions.len() == 2 {
                    return Ok(false);
                }
                let grader = self.grader.get_or_insert_with(|| Grader::new(self.layout, cap));
                matches!(effort.regrade(grader, givens)?, Reached::Solved(_))
            }
            Standard::Rated(cap) => {
                let grid = givens.try_into().ok().and_then(Grid::from_values);
                match grid.and_then(|grid| Puzzle::new(grid).ok()) {
                    Some(puzzle) => rate(puzzle, cap, effort)?.tenths().is_some(),
                    None => false,
                }
            }
            Standard::Search(nodes) => {
                effort.list(&with_givens(self.layout, givens), 2, nodes)?.is_all
            }
            Standard::Among(ref solutions) => {
                effort.spend(solutions.len() / 32)?;
                solutions.iter().filter(|solution| fits(solution, givens)).nth(1).is_none()
            }
        })
    }
}

/// The rating, or a lower bound if it is above `cap`.
pub(super) fn rate(puzzle: Puzzle, cap: Rating, effort: &mut Effort) -> Result<Rating, GaveUp> {
    let graded = puzzle.full_grade(cap, effort.budget());
    let rating = graded.grade().rating();
    // Chains begin at about 6.5, and each further point of rating takes some four times as long.
    let tenths = rating.lower_bound().tenths().unwrap_or(0);
    effort.spend(100 << (tenths.saturating_sub(60) / 5))?;
    graded.gave_up().map_or(Ok(rating), Err)
}

pub(super) fn fits(solution: &[u8], givens: &[u8]) -> bool {
    solution.iter().zip(givens).all(|(&value, &given)| given == 0 || given == value)
}

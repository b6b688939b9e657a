//! Which givens a board can do without.

use grid_core::{GaveUp, Grid, ValueSet, Variant};
use sudoku_logic::coach::{Grader, Reached};
use sudoku_logic::{Difficulty, Puzzle, Rating};

use super::effort::{Effort, LARGEST_IN_LANES, Solution, with_givens};
use super::houses::Houses;
use crate::clues::Quota;
use crate::symmetry::Orbit;

/// Above this size a puzzle with no givens to spare is beyond any person, and slow to prove.
pub(super) const LARGEST_SEARCHED: usize = 9;

/// How a puzzle must be solvable. Each way proves that it has one solution.
#[derive(Clone, Debug)]
pub(super) enum Standard {
    /// By a beginner, who looks at one region at a time.
    Beginner,
    /// By the coach, with no step harder than this.
    Logic(Difficulty),
    /// As a classic 9×9, with no step rated above this.
    Rated(Rating),
    /// By a search of at most so much work.
    Search(usize),
    /// By being the only one of these, which are all that the layout has, to fit the givens.
    Among(Vec<Solution>),
}

/// Holds one layout to a standard.
pub(super) struct Judge<'a> {
    layout: &'a Variant,
    standard: &'a Standard,
    houses: Houses,
    grader: Option<Grader>,
    /// Whether the coach has found the givens hard. Fewer can be no easier.
    is_hard: bool,
}

enum Ruling {
    Passes,
    Fails,
    /// The coach got no further than these candidates.
    TooHard(Vec<ValueSet>),
}

impl<'a> Judge<'a> {
    pub fn new(layout: &'a Variant, standard: &'a Standard) -> Self {
        Self { layout, standard, houses: Houses::of(layout), grader: None, is_hard: false }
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
            effort.spend(givens.len() / 8)?;
            let ruling = match self.houses.give_away(&givens, orbit) {
                true => Ruling::Passes,
                false => self.rule(&givens, effort)?,
            };
            match ruling {
                Ruling::Passes => quota.iter_mut().for_each(|quota| quota.remove(orbit)),
                Ruling::TooHard(sets) if self.wants_exchange() => {
                    let helps = |other: &&Orbit| {
                        other.len() == orbit.len() && other.iter().any(|&it| sets[it].len() > 1)
                    };
                    let others = orbits.iter().copied().filter(helps);
                    let other = self.exchange(&givens, solution, others, effort)?;
                    give(&mut givens, other.unwrap_or(orbit), solution);
                }
                _ => give(&mut givens, orbit, solution),
            }
        }
        Ok(givens)
    }

    /// On a small board few puzzles are hard: most are easier, or beyond the coach. So a given that
    /// must stay is exchanged for any other that makes the puzzle hard.
    fn wants_exchange(&self) -> bool {
        let is_small = self.layout.size() <= LARGEST_SEARCHED;
        is_small && !self.is_hard && matches!(self.standard, Standard::Logic(Difficulty::Hard))
    }

    fn exchange<'o>(
        &mut self,
        givens: &[u8],
        solution: &[u8],
        others: impl Iterator<Item = &'o Orbit>,
        effort: &mut Effort,
    ) -> Result<Option<&'o Orbit>, GaveUp> {
        for other in others {
            let mut givens = givens.to_vec();
            give(&mut givens, other, solution);
            self.grade(&givens, Difficulty::Hard, effort)?;
            if self.is_hard {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    fn grade(
        &mut self,
        givens: &[u8],
        cap: Difficulty,
        effort: &mut Effort,
    ) -> Result<Reached, GaveUp> {
        let grader = self.grader.get_or_insert_with(|| Grader::new(self.layout, cap));
        let reached = effort.regrade(grader, givens)?;
        self.is_hard |= reached == Reached::Solved(Difficulty::Hard);
        Ok(reached)
    }

    /// For givens from which a beginner gets stuck.
    fn rule(&mut self, givens: &[u8], effort: &mut Effort) -> Result<Ruling, GaveUp> {
        let passes = match *self.standard {
            Standard::Beginner => false,
            Standard::Logic(cap) => {
                // A second solution is mostly found sooner than the coach runs out of ideas.
                let (puzzle, work) = (with_givens(self.layout, givens), givens.len() * 16);
                let is_searchable =
                    cap > Difficulty::Easy && self.layout.size() <= LARGEST_IN_LANES;
                if is_searchable && effort.list(&puzzle, 2, work)?.solutions.len() == 2 {
                    return Ok(Ruling::Fails);
                }
                match self.grade(givens, cap, effort)? {
                    Reached::Solved(_) => true,
                    Reached::Stuck(sets) => return Ok(Ruling::TooHard(sets)),
                }
            }
            Standard::Rated(cap) => {
                let grid = givens.try_into().ok().and_then(Grid::from_values);
                match grid.and_then(|grid| Puzzle::new(grid).ok()) {
                    Some(puzzle) => rate(puzzle, cap, effort)?.tenths().is_some(),
                    None => false,
                }
            }
            Standard::Search(work) => {
                effort.list(&with_givens(self.layout, givens), 2, work)?.is_all
            }
            Standard::Among(ref solutions) => {
                effort.spend(solutions.len() / 32)?;
                solutions.iter().filter(|solution| fits(solution, givens)).nth(1).is_none()
            }
        };
        Ok(if passes { Ruling::Passes } else { Ruling::Fails })
    }
}

pub(super) fn give(givens: &mut [u8], cells: &[usize], solution: &[u8]) {
    cells.iter().for_each(|&cell| givens[cell] = solution[cell]);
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

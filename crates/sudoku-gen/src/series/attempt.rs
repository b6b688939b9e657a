//! One try at a puzzle.

use std::cmp::Reverse;

use fastrand::Rng;
use grid_core::variant::{Rule, Shape};
use grid_core::{GaveUp, Variant};
use sudoku_logic::coach::Reached;
use sudoku_logic::{Difficulty, Puzzle, Rating};

use super::effort::{Effort, Solution, with_givens};
use super::houses::random_solution;
use super::jigsaw;
use super::judge::{Judge, LARGEST_SEARCHED, give, rate};
use super::killer::Killer;
use super::kind::VariantKind;
use super::plan::Plan;
use super::setter::Setter;
use crate::clues::{Clues, Quota, count};
use crate::random::shuffle;
use crate::symmetry::Orbit;

/// A setter's layout gets the sparsest of so many sets of givens, unless more than that is asked.
const DRAFTS: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Solved {
    pub puzzle: Variant,
    pub solution: Solution,
}

pub(super) struct Attempt<'a> {
    pub plan: &'a Plan,
    pub rng: Rng,
    pub effort: &'a mut Effort,
}

impl<'a> Attempt<'a> {
    /// A puzzle that is all that was asked for, if this try finds one.
    pub fn run(mut self) -> Result<Option<Solved>, GaveUp> {
        self.effort.spend(self.plan.series.size().pow(2))?;
        let made = match &self.plan.setter {
            Some(setter) => self.complete(setter)?,
            None => self.invent()?,
        };
        let Some(made) = made else { return Ok(None) };
        let plan = self.plan;
        let is_counted = |made: &Solved| plan.clues.iter().all(|it| it.allow(made.puzzle.givens()));
        Ok(match plan.clues.as_ref().filter(|_| plan.series.is_padded()) {
            Some(clues) if self.is_hard_enough(&made.puzzle)? => {
                Some(self.pad(made, clues)?).filter(is_counted)
            }
            Some(_) => None,
            None => (is_counted(&made) && self.is_hard_enough(&made.puzzle)?).then_some(made),
        })
    }

    /// Where taking givens out must stop, if anywhere.
    fn quota(&mut self) -> Option<Quota> {
        let clues = self.plan.clues.as_ref().filter(|_| !self.plan.series.is_padded());
        clues.map(|clues| clues.quota(&mut self.rng))
    }

    /// Adds givens that leave the puzzle as hard as it is, up to one of the numbers of `clues`.
    fn pad(&mut self, mut made: Solved, clues: &Clues) -> Result<Solved, GaveUp> {
        let (target, mut orbits) = (clues.target(&mut self.rng), self.shuffled_orbits());
        orbits.retain(|orbit| made.puzzle.givens()[orbit[0]] == 0);
        // The short orbits come last, to make up the exact number.
        orbits.sort_by_key(|orbit| Reverse(orbit.len()));
        for orbit in orbits {
            let mut givens = made.puzzle.givens().to_vec();
            give(&mut givens, orbit, &made.solution);
            if count(&givens) <= target {
                let padded = with_givens(&made.puzzle, &givens);
                if self.is_hard_enough(&padded)? {
                    made.puzzle = padded;
                }
            }
        }
        Ok(made)
    }

    fn invent(&mut self) -> Result<Option<Solved>, GaveUp> {
        let Some(Solved { puzzle: layout, solution }) = self.lay_out()? else { return Ok(None) };
        let Plan { series, standard, .. } = self.plan;
        let orbits = self.shuffled_orbits();
        if !series.is(VariantKind::Killer) {
            return self.dig(&layout, solution, &orbits).map(Some);
        }
        let mut givens = vec![0; solution.len()];
        if let Some(mut quota) = self.quota() {
            for orbit in orbits {
                match quota.can_spare(orbit) {
                    true => quota.remove(orbit),
                    false => give(&mut givens, orbit, &solution),
                }
            }
        }
        let (board, symmetry) = (&with_givens(&layout, &givens), series.symmetry);
        let difficulty = series.coached();
        let killer = Killer { board, solution: &solution, symmetry, standard, difficulty };
        Ok(killer.cage(&mut self.rng, self.effort)?.map(|puzzle| Solved { puzzle, solution }))
    }

    /// A blank board with its regions and diagonals, and a random solution.
    fn lay_out(&mut self) -> Result<Option<Solved>, GaveUp> {
        let (series, rng) = (&self.plan.series, &mut self.rng);
        let blank = |shape| {
            let diagonals = [Rule::RisingDiagonal, Rule::FallingDiagonal];
            let rules = diagonals.into_iter().filter(|_| series.is(VariantKind::Diagonal));
            Variant::new(shape).with_rules(rules).expect("every board has diagonals")
        };
        let mut layout = blank(Shape::new(series.size()).expect("the size was checked"));
        let mut solution = None;
        if series.is(VariantKind::Jigsaw) {
            // A large jigsaw is hard to fill, so its regions are drawn around a solution.
            if series.size() > LARGEST_SEARCHED {
                let Some(found) = random_solution(&layout, rng, self.effort)? else {
                    return Ok(None);
                };
                solution = Some(found);
            }
            self.effort.spend(layout.givens().len() * series.size() / 2)?;
            let Some(shape) = jigsaw::regions(layout.shape(), solution.as_deref(), rng) else {
                return Ok(None);
            };
            layout = blank(shape);
        }
        if solution.is_none() {
            solution = random_solution(&layout, rng, self.effort)?;
        }
        Ok(solution.map(|solution| Solved { puzzle: layout, solution }))
    }

    fn complete(&mut self, setter: &Setter) -> Result<Option<Solved>, GaveUp> {
        let series = &self.plan.series;
        let is_free = series.clues.is_none() && series.level.is_none();
        let mut drafts = Vec::new();
        for _ in 0..if is_free && series.size() <= LARGEST_SEARCHED { DRAFTS } else { 1 } {
            let mut orbits = self.shuffled_orbits();
            let (solution, givens) = setter.narrow(&orbits, &mut self.rng, self.effort)?;
            orbits.sort_by_key(|orbit| givens[orbit[0]] != 0);
            drafts.push(self.dig(&setter.layout, solution, &orbits)?);
        }
        Ok(drafts.into_iter().min_by_key(|draft| count(draft.puzzle.givens())))
    }

    fn shuffled_orbits(&mut self) -> Vec<&'a Orbit> {
        let mut orbits: Vec<&Orbit> = self.plan.orbits.iter().collect();
        shuffle(&mut self.rng, &mut orbits);
        orbits
    }

    fn dig(
        &mut self,
        layout: &Variant,
        solution: Solution,
        orbits: &[&Orbit],
    ) -> Result<Solved, GaveUp> {
        let quota = self.quota();
        let mut judge = Judge::new(layout, &self.plan.standard);
        let givens = judge.dig(&solution, orbits, quota, self.effort)?;
        Ok(Solved { puzzle: with_givens(layout, &givens), solution })
    }

    /// The standard has seen to it that the puzzle is not too hard.
    fn is_hard_enough(&mut self, puzzle: &Variant) -> Result<bool, GaveUp> {
        let series = &self.plan.series;
        match (&series.level, series.coached(), puzzle.to_grid()) {
            (_, Some(Difficulty::Easy), _) | (None, ..) => Ok(true),
            (_, Some(asked), _) => Ok(match self.effort.grade(puzzle, Difficulty::Hard)? {
                Reached::Solved(found) => found == asked,
                Reached::Stuck(_) => asked == Difficulty::Diabolical,
            }),
            (Some(level), None, grid) => {
                let puzzle = Puzzle::assume_unique(grid.expect("only a classic grid is rated"));
                let (low, high) = level.ratings().into_inner();
                // A band that is open at the top is met by getting past its lower end.
                let cap = high.tenths().or(low.lower_bound().tenths()).unwrap_or(0);
                let rating = rate(puzzle, Rating::from_tenths(cap), self.effort)?;
                Ok(rating >= low.lower_bound() && (rating <= high || high.tenths().is_none()))
            }
        }
    }
}

//! One try at a puzzle.

use fastrand::Rng;
use grid_core::variant::{Rule, Shape};
use grid_core::{GaveUp, Variant};
use sudoku_logic::coach::Reached;
use sudoku_logic::{Difficulty, Puzzle, Rating};

use super::effort::{Effort, Solution, with_givens};
use super::houses::random_solution;
use super::jigsaw;
use super::judge::{Judge, LARGEST_SEARCHED, rate};
use super::killer::Killer;
use super::kind::VariantKind;
use super::plan::Plan;
use super::setter::Setter;
use crate::clues::count;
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
        let is_counted = self.plan.clues.iter().all(|clues| clues.allow(made.puzzle.givens()));
        Ok((is_counted && self.is_hard_enough(&made.puzzle)?).then_some(made))
    }

    fn invent(&mut self) -> Result<Option<Solved>, GaveUp> {
        let Some(Solved { puzzle: layout, solution }) = self.lay_out()? else { return Ok(None) };
        let Plan { series, standard, .. } = self.plan;
        let orbits = self.shuffled_orbits();
        if !series.is(VariantKind::Killer) {
            return self.dig(&layout, solution, &orbits).map(Some);
        }
        let mut givens = solution.clone();
        if let Some(mut quota) = self.plan.clues.as_ref().map(|it| it.quota(&mut self.rng)) {
            for orbit in orbits {
                if quota.can_spare(orbit) {
                    quota.remove(orbit);
                    orbit.iter().for_each(|&cell| givens[cell] = 0);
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
        let quota = self.plan.clues.as_ref().map(|clues| clues.quota(&mut self.rng));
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

//! The coach's difficulty of a puzzle, without the steps.

use grid_core::{Budget, GaveUp, ValueSet, Variant};

use super::agenda::{difficulty, easiest_first};
use super::probe::{Probe, Prober};
use crate::Difficulty;
use crate::coach::position::{Effect, Position};
use crate::coach::rules::Rules;

/// Tells how hard the coach finds one set of rules with any givens. It tries no contradiction, and
/// takes every deduction of a difficulty at once, so it is far quicker than the hints.
#[derive(Clone, Debug)]
pub struct Grader {
    prober: Prober,
    marks: Vec<ValueSet>,
    cap: Difficulty,
}

/// How far a [`Grader`] got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reached {
    /// The board is full, so there is no other solution.
    Solved(Difficulty),
    /// Each cell's candidates once nothing more follows.
    Stuck(Vec<ValueSet>),
}

impl Grader {
    /// For the rules and pencil marks of `puzzle`, which must have a solution. It takes no step
    /// harder than `cap`.
    pub fn new(puzzle: &Variant, cap: Difficulty) -> Self {
        let marks = puzzle.pencil_marks().cells().to_vec();
        Self { prober: Prober::new(Rules::new(puzzle)), marks, cap }
    }

    /// Solves from `givens`, which must have a solution.
    ///
    /// # Errors
    /// If `budget` is cancelled, or has started and runs out of time. No nodes are counted.
    pub fn grade(&mut self, givens: &[u8], budget: &Budget) -> Result<Reached, GaveUp> {
        let mut position =
            Position { values: vec![0; givens.len()], candidates: self.marks.clone() };
        for (cell, &value) in givens.iter().enumerate().filter(|given| *given.1 != 0) {
            position.apply(&Effect::Place(cell, value), &self.prober.rules.groups);
        }
        let mut hardest = Difficulty::Easy;
        loop {
            budget.check()?;
            while self.place_singles(&mut position) {}
            if position.open_cells().next().is_none() {
                return Ok(Reached::Solved(hardest));
            }
            match self.take_easiest(&mut position, budget)? {
                Some(taken) => hardest = hardest.max(taken),
                None => return Ok(Reached::Stuck(position.candidates)),
            }
        }
    }

    /// Whether there were any. Most steps are singles, and they need no agenda.
    fn place_singles(&mut self, position: &mut Position) -> bool {
        let groups = &self.prober.rules.groups;
        let lone = |&cell: &usize| position.candidates[cell].len() == 1;
        let mut singles: Vec<_> =
            position.open_cells().filter(lone).map(Probe::NakedSingle).collect();
        for house in groups.houses() {
            let open = groups.all[house].cells.iter().filter(|&&cell| position.is_open(cell));
            let sets = open.map(|&cell| position.candidates[cell].bits());
            let (once, twice) =
                sets.fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
            let values = ValueSet::from_bits(once & !twice).iter();
            singles.extend(values.map(|value| Probe::HiddenSingle(house, value)));
        }
        singles.iter().filter(|probe| self.take(probe, position)).count() > 0
    }

    /// Takes the deductions of the lowest difficulty that has any, and names it.
    fn take_easiest(
        &mut self,
        position: &mut Position,
        budget: &Budget,
    ) -> Result<Option<Difficulty>, GaveUp> {
        let mut taken = None;
        for probe in easiest_first(&self.prober.rules, position) {
            let level = difficulty(&probe, &self.prober.rules, position);
            if level > taken.unwrap_or(self.cap) {
                break;
            }
            if self.prober.has_worked() {
                budget.check()?;
            }
            if self.take(&probe, position) {
                taken.get_or_insert(level);
            }
        }
        Ok(taken)
    }

    fn take(&mut self, probe: &Probe, position: &mut Position) -> bool {
        let effect = self.prober.run(probe, position).filter(|effect| *effect != Effect::DeadEnd);
        effect.inspect(|effect| position.apply(effect, &self.prober.rules.groups)).is_some()
    }
}

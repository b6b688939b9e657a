//! From a series to its numbered puzzles.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use grid_core::{Budget, GaveUp, Grid, Meter, Variant};
use sudoku_simd::Solver;

use super::attempt::{Attempt, Solved};
use super::description::Series;
use super::effort::{Effort, Solution};
use super::plan::Plan;
use crate::generate::LATER_PATIENCE;
use crate::random::stream;
use crate::{GenerateError, Generator};

/// The first puzzle is given up after this much [`Effort`].
const PATIENCE: u64 = 10_000_000;
/// The same where even a request that can be met takes seconds.
const SLOW_PATIENCE: u64 = 4 * PATIENCE;
/// Up to this size, chance alone would repeat puzzles.
const LARGEST_SCARCE: usize = 5;
/// Most attempts at a classic 9×9 end with more givens than this.
const FEW_CLUES: usize = 22;
/// Where puzzles are few, so many are kept apart from one another.
const MOST_REMEMBERED: u64 = 10_000;
/// After so many repeats in a row, hardly any new puzzle is left.
const MOST_REPEATS: usize = 100;
/// So many puzzles are turned down for having the solution of an earlier one.
const MOST_REPEATED_SOLUTIONS: usize = 10;

/// Makes the puzzles of one [`Series`]. Threads can share it.
pub struct Maker {
    plan: Plan,
    /// For classic puzzles with no layout, which are made many at once.
    generator: Option<Generator>,
    /// For a series so small that chance would repeat puzzles.
    earlier: Option<Mutex<Earlier>>,
}

/// A new puzzle and its solution.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Made {
    Grid { puzzle: Grid, solution: Grid },
    Variant { puzzle: Box<Variant>, solution: Vec<u8> },
}

/// The first puzzles of a series, all different.
#[derive(Default)]
struct Earlier {
    made: Vec<Solved>,
    puzzles: HashSet<Variant>,
    solutions: HashSet<Solution>,
    has_run_out_of_solutions: bool,
    has_run_out: bool,
    /// Whether the search for the next was given up. Each waiting thread would repeat it otherwise.
    has_given_up: bool,
}

impl Maker {
    /// Checks the request. `solver` proves classic puzzles unique.
    ///
    /// # Errors
    /// When the request cannot be met, or `budget` runs out on a setter's layout.
    pub fn new(series: &Series, solver: Solver, budget: &Budget) -> Result<Self, GenerateError> {
        let plan = Plan::new(series, &mut Effort::new(u64::MAX, &budget.started()))?;
        let mut generator = None;
        if series.is_classic() && series.layout.is_none() {
            let any = Generator::new(series.own_seed()).with_symmetry(series.symmetry);
            let band = series.level.iter().map(|level| level.ratings());
            let any = any.with_solver(solver).with_clues(plan.clues.clone());
            generator.insert(band.fold(any, Generator::with_ratings)).check_ratings()?;
        }
        let is_small = series.size() <= LARGEST_SCARCE
            || plan.setter.as_ref().is_some_and(|it| it.known.is_all);
        Ok(Self { plan, generator, earlier: is_small.then(Mutex::default) })
    }

    /// How many puzzles are best made in one call: enough to keep the SIMD lanes full.
    pub fn batch_size(&self) -> usize {
        let Series { level, clues, .. } = &self.plan.series;
        let is_rare = level.is_some() || clues.as_ref().is_some_and(|it| *it.end() <= FEW_CLUES);
        match self.generator {
            // The attempts that are turned down fill the lanes.
            Some(_) if is_rare => 16,
            Some(_) => 512,
            None => 1,
        }
    }

    /// Whether a setter's layout has one solution as it stands.
    pub fn is_layout_unique(&self) -> bool {
        self.plan.setter.as_ref().is_some_and(|setter| setter.is_unique())
    }

    /// How many different puzzles came before they ran out, if they have so far.
    pub fn ran_out_after(&self) -> Option<u64> {
        let earlier = self.earlier.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner);
        earlier.has_run_out.then_some(earlier.made.len() as u64)
    }

    /// The puzzles with these numbers. Each attempt is a node of `budget`.
    ///
    /// # Errors
    /// When one is too rare to find, or `budget` runs out.
    pub fn make(&self, numbers: Range<u64>, budget: &Budget) -> Result<Vec<Made>, GenerateError> {
        if let Some(generator) = &self.generator {
            return match generator.solved_within(numbers, budget) {
                Err(GenerateError::GaveUp { .. }) if self.plan.clues.is_some() => {
                    Err(self.not_found())
                }
                made => {
                    let made = made?.into_iter();
                    Ok(made.map(|[puzzle, solution]| Made::Grid { puzzle, solution }).collect())
                }
            };
        }
        let mut meter = Meter::start(budget, 1);
        let made = numbers.map(|number| {
            let Solved { puzzle, solution } = match self.without_repeats(number, &mut meter)? {
                Some(made) => made,
                None => self.find(number, &mut (0..u64::MAX), &mut meter)?,
            };
            Ok(Made::Variant { puzzle: Box::new(puzzle), solution })
        });
        made.collect()
    }

    /// Puzzle `number` of a small series, which must differ from all before it, while any does.
    fn without_repeats(
        &self,
        number: u64,
        meter: &mut Meter,
    ) -> Result<Option<Solved>, GenerateError> {
        let Some(earlier) = self.earlier.as_ref().filter(|_| number < MOST_REMEMBERED) else {
            return Ok(None);
        };
        let mut earlier = earlier.lock().unwrap_or_else(PoisonError::into_inner);
        while !earlier.has_run_out && earlier.made.len() as u64 <= number {
            if earlier.has_given_up {
                return Err(self.not_found());
            }
            let (next, mut attempts) = (earlier.made.len() as u64, 0..u64::MAX);
            let added = earlier.add(|| self.find(next, &mut attempts, meter));
            earlier.has_given_up = matches!(added, Err(GenerateError::NotFound { .. }));
            added?;
        }
        Ok(earlier.made.get(number as usize).cloned())
    }

    /// The first of `attempts` that succeeds.
    fn find(
        &self,
        number: u64,
        attempts: &mut Range<u64>,
        meter: &mut Meter,
    ) -> Result<Solved, GenerateError> {
        let series = &self.plan.series;
        let patience = if self.plan.is_slow() { SLOW_PATIENCE } else { PATIENCE };
        let patience = patience * if number == 0 { 1 } else { LATER_PATIENCE };
        let (plan, effort) = (&self.plan, &mut Effort::new(patience, &meter.remaining()));
        for attempt in attempts {
            meter.tick()?;
            let rng = stream(&[series.own_seed(), number, attempt]);
            match (Attempt { plan, rng, effort }).run() {
                Ok(Some(made)) => return Ok(made),
                Ok(None) => {}
                Err(GaveUp::Nodes) => break,
                Err(why) => return Err(why.into()),
            }
        }
        Err(self.not_found())
    }

    fn not_found(&self) -> GenerateError {
        GenerateError::NotFound { wanted: self.plan.describe() }
    }
}

impl Earlier {
    /// Adds a new puzzle from `draw`, with a new solution if one comes soon.
    fn add(
        &mut self,
        mut draw: impl FnMut() -> Result<Solved, GenerateError>,
    ) -> Result<(), GenerateError> {
        for turned_down in 0..MOST_REPEATS {
            let made = draw()?;
            let is_new =
                match self.has_run_out_of_solutions || turned_down >= MOST_REPEATED_SOLUTIONS {
                    true => !self.puzzles.contains(&made.puzzle),
                    false => !self.solutions.contains(&made.solution),
                };
            if is_new {
                self.has_run_out_of_solutions |= !self.solutions.insert(made.solution.clone());
                self.puzzles.insert(made.puzzle.clone());
                self.made.push(made);
                return Ok(());
            }
        }
        self.has_run_out = true;
        Ok(())
    }
}

impl std::fmt::Debug for Maker {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Maker").field("series", &self.plan.series).finish_non_exhaustive()
    }
}

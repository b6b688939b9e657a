//! Numbered puzzles from a seed.
//!
//! Puzzle `n` is the first of its own attempts to fall in the band of ratings, and each attempt
//! draws from its own random stream. So nothing depends on what else is made at the same time.

mod dig;
mod fill;
mod givens;

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use grid_core::{Budget, GaveUp, Grid, Meter};
use sudoku_logic::{Difficulty, Puzzle, Rating};
use sudoku_simd::Solver;

use self::dig::dig;
use crate::Symmetry;
use crate::clues::Clues;
use crate::error::{GenerateError, LOWEST_MINIMAL};
use crate::random::stream;

/// How many attempts are in flight, at most; and at least, while some may be turned down.
const MOST_IN_FLIGHT: u64 = 1024;
const LEAST_IN_FLIGHT: u64 = 64;
/// Once the first puzzle is found a request can be met, and a long run should not end by bad luck. So
/// each later one gets so many times its patience.
pub(crate) const LATER_PATIENCE: u64 = 10;
const ANY_RATING: RangeInclusive<Rating> = Rating::ZERO..=Rating::BEYOND;

/// An endless, numbered list of puzzles, each with one solution and minimal under its symmetry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    seed: u64,
    symmetry: Symmetry,
    ratings: RangeInclusive<Rating>,
    clues: Option<Clues>,
    attempts: u64,
    solver: Solver,
}

/// A puzzle that is still to be found.
struct Wanted {
    number: u64,
    attempts: Range<u64>,
}

impl Generator {
    /// The puzzles of this seed, with no symmetry and of any rating.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            symmetry: Symmetry::None,
            ratings: ANY_RATING,
            clues: None,
            attempts: 100_000,
            solver: Solver::new(),
        }
    }

    /// Arranges the givens by `symmetry`.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Keeps to a named band of ratings, in place of any band set before.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        self.with_ratings(difficulty.ratings())
    }

    /// Keeps to a band of ratings, in place of any band set before. A band that ends in a lower
    /// bound, such as [`Rating::BEYOND`], is open at the top.
    #[must_use]
    pub fn with_ratings(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { ratings, ..self }
    }

    /// Gives up on a puzzle after this many attempts outside the band, rather than 100,000.
    #[must_use]
    pub fn with_attempts(self, attempts: u64) -> Self {
        Self { attempts: attempts.max(1), ..self }
    }

    /// Proves uniqueness with `solver` rather than the fastest. The puzzles stay the same.
    #[must_use]
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Stops taking givens out at one of these numbers, so the puzzles need not be minimal.
    pub(crate) fn with_clues(self, clues: Option<Clues>) -> Self {
        Self { clues, ..self }
    }

    /// The puzzles with these numbers. Some hundreds at a time are made fastest.
    ///
    /// # Errors
    /// When the band of ratings cannot be met, or is too rare.
    pub fn puzzles(&self, numbers: Range<u64>) -> Result<Vec<Grid>, GenerateError> {
        let solved = self.solved_within(numbers, &Budget::new())?;
        Ok(solved.into_iter().map(|[puzzle, _]| puzzle).collect())
    }

    /// Each puzzle and its solution, unless `budget` runs out. Each attempt is a node.
    pub(crate) fn solved_within(
        &self,
        numbers: Range<u64>,
        budget: &Budget,
    ) -> Result<Vec<[Grid; 2]>, GenerateError> {
        self.check_ratings()?;
        let mut meter = Meter::start(budget, 1);
        let orbits = self.symmetry.orbits(9);
        let (mut found, mut waiting) = (Vec::new(), VecDeque::new());
        let mut unbegun = numbers.map(|number| Wanted { number, attempts: 0..0 });
        loop {
            waiting.extend(unbegun.by_ref().take(MOST_IN_FLIGHT as usize - waiting.len()));
            let round = self.next_round(&mut waiting);
            if round.is_empty() {
                found.sort_unstable_by_key(|&(number, _)| number);
                return Ok(found.into_iter().map(|(_, puzzle)| puzzle).collect());
            }
            let streams = round.iter().flat_map(|Wanted { number, attempts }| {
                attempts.clone().map(|attempt| stream(&[self.seed, *number, attempt]))
            });
            let mut made = dig(streams, &orbits, self.clues.as_ref(), self.solver, &meter)?;
            for wanted in round.into_iter().rev() {
                let count = (wanted.attempts.end - wanted.attempts.start) as usize;
                match self.first_in_band(made.drain(made.len() - count..), &mut meter)? {
                    Some(puzzle) => found.push((wanted.number, puzzle)),
                    None if wanted.attempts.end < self.attempts_at(wanted.number) => {
                        waiting.push_front(wanted)
                    }
                    None => return Err(self.gave_up()),
                }
            }
        }
    }

    /// Takes puzzles from the front of the queue and gives each its next attempts.
    ///
    /// A puzzle's share grows as it fails, until it has the round to itself. So a hopeless band is
    /// given up after one puzzle's attempts, not after everyone's.
    fn next_round(&self, waiting: &mut VecDeque<Wanted>) -> Vec<Wanted> {
        let takes_any = self.ratings == ANY_RATING && self.clues.is_none();
        let least = if takes_any { 1 } else { LEAST_IN_FLIGHT };
        let least = least.div_ceil(waiting.len().max(1) as u64);
        let (mut round, mut room) = (Vec::new(), MOST_IN_FLIGHT);
        while room > 0
            && let Some(Wanted { number, attempts: Range { end: made, .. } }) = waiting.pop_front()
        {
            let share = (made / 4).max(least).min(room).min(self.attempts_at(number) - made);
            round.push(Wanted { number, attempts: made..made + share });
            room -= share;
        }
        round
    }

    /// Without clues, [`with_attempts`](Self::with_attempts) holds for every puzzle alike.
    fn attempts_at(&self, number: u64) -> u64 {
        if self.clues.is_some() && number > 0 {
            LATER_PATIENCE * self.attempts
        } else {
            self.attempts
        }
    }

    /// The band as numbers: its lowest rating and, unless it is open at the top, its highest.
    fn bounds(&self) -> (Rating, Option<Rating>) {
        let high = *self.ratings.end();
        (self.ratings.start().lower_bound(), high.tenths().is_some().then_some(high))
    }

    fn lowest(&self) -> Rating {
        if self.clues.is_some() { Rating::ZERO } else { LOWEST_MINIMAL }
    }

    pub(crate) fn check_ratings(&self) -> Result<(), GenerateError> {
        let (low, high) = self.bounds();
        let high = high.map_or(Rating::HIGHEST, |high| high.min(Rating::HIGHEST));
        let impossible = || GenerateError::ImpossibleRatings(self.ratings.clone());
        (low.max(self.lowest()) <= high).then_some(()).ok_or_else(impossible)
    }

    fn first_in_band(
        &self,
        attempts: impl Iterator<Item = [Grid; 2]>,
        meter: &mut Meter,
    ) -> Result<Option<[Grid; 2]>, GaveUp> {
        for solved @ [puzzle, _] in attempts {
            meter.tick()?;
            let is_counted = self.clues.iter().all(|clues| clues.allow(puzzle.values()));
            if is_counted && self.is_in_band(puzzle, meter)? {
                return Ok(Some(solved));
            }
        }
        Ok(None)
    }

    /// Grading stops above the band or, if that is open at the top, as soon as it gets there.
    fn is_in_band(&self, puzzle: Grid, meter: &Meter) -> Result<bool, GaveUp> {
        let (low, high) = self.bounds();
        let just_below = low.tenths().filter(|_| low > self.lowest()).map(|tenths| tenths - 1);
        let Some(cap) = high.or(just_below.map(Rating::from_tenths)) else { return Ok(true) };
        // The meter's nodes are attempts, not steps.
        let budget = meter.remaining().with_nodes(u64::MAX);
        let graded = Puzzle::assume_unique(puzzle).full_grade(cap, &budget);
        let rating = graded.grade().rating();
        let is_above_cap = rating.tenths().is_none();
        let is_in_band = if high.is_some() { !is_above_cap && rating >= low } else { is_above_cap };
        graded.gave_up().map_or(Ok(is_in_band), Err)
    }

    fn gave_up(&self) -> GenerateError {
        GenerateError::GaveUp { ratings: self.ratings.clone(), attempts: self.attempts }
    }
}

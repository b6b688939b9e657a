//! What is asked for.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use grid_core::Variant;
use sudoku_logic::{Difficulty, Rating};

use super::kind::VariantKind;
use crate::Symmetry;
use crate::random::stream;

/// Describes an endless, numbered list of Sudoku, each with exactly one solution.
///
/// No setter fails: what cannot be met is refused when puzzles are asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Series {
    seed: u64,
    pub(super) size: Option<usize>,
    pub(super) kinds: BTreeSet<VariantKind>,
    pub(super) layout: Option<Variant>,
    pub(super) symmetry: Symmetry,
    pub(super) level: Option<Level>,
    pub(super) clues: Option<RangeInclusive<usize>>,
    is_graded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Level {
    Named(Difficulty),
    Rated(RangeInclusive<Rating>),
}

impl Level {
    /// What it means for a classic 9×9.
    pub fn ratings(&self) -> RangeInclusive<Rating> {
        match self {
            Self::Named(difficulty) => difficulty.ratings(),
            Self::Rated(ratings) => ratings.clone(),
        }
    }
}

impl Series {
    /// Minimal classic 9×9 puzzles: those of a [`Generator`](crate::Generator) with this seed.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: None,
            kinds: BTreeSet::new(),
            layout: None,
            symmetry: Symmetry::None,
            level: None,
            clues: None,
            is_graded: true,
        }
    }

    /// Sets the side of the board, from 4 to 16. The boxes are the squarest that fit, so a prime
    /// size must be a jigsaw.
    pub fn with_size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Adds a variant. Several combine, as in a jigsaw killer.
    pub fn with_variant(mut self, kind: VariantKind) -> Self {
        self.kinds.insert(kind);
        self
    }

    /// Adds few givens to a setter's layout, which keeps its own givens, rules and notes. It takes
    /// the place of a size and a variant.
    pub fn with_rules(self, layout: Variant) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// Arranges the givens, and a killer's cages, by `symmetry`.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Keeps to a difficulty, in place of any band of ratings. It is a band of ratings for a classic
    /// 9×9, and the [coach](sudoku_logic::coach)'s measure for any other board.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { level: Some(Level::Named(difficulty)), ..self }
    }

    /// Keeps a classic 9×9 to a band of ratings, in place of any difficulty. A band that ends in
    /// [`Rating::BEYOND`] is open at the top.
    pub fn with_ratings(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { level: Some(Level::Rated(ratings)), ..self }
    }

    /// Keeps the number of givens in a range. If that reaches the number of cells, as
    /// `30..=usize::MAX` does, each puzzle has as few as it allows.
    pub fn with_clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Sets whether each puzzle comes with its difficulty and rating, as it does by default. Rating
    /// a classic 9×9 takes longer than making it. The puzzles stay the same.
    pub fn with_grading(self, is_graded: bool) -> Self {
        Self { is_graded, ..self }
    }

    #[doc(hidden)]
    pub fn is_graded(&self) -> bool {
        self.is_graded
    }

    /// Whether its puzzles are rated, rather than graded by the coach.
    #[doc(hidden)]
    pub fn is_classic(&self) -> bool {
        match &self.layout {
            Some(layout) => layout.to_grid().is_some(),
            None => self.is_plain() && self.size() == 9,
        }
    }

    /// The difficulty that the coach must find.
    pub(super) fn coached(&self) -> Option<Difficulty> {
        match self.level {
            Some(Level::Named(difficulty)) if !self.is_classic() => Some(difficulty),
            _ => None,
        }
    }

    /// Whether a puzzle is first made hard enough, and then gets its number of givens. Many random
    /// givens nearly always make an easy puzzle: a medium 6×6 with 16 is not found by chance.
    pub(super) fn is_padded(&self) -> bool {
        self.clues.is_some() && self.coached() > Some(Difficulty::Easy)
    }

    /// Whether the last blank of a house is too easy a step for it.
    pub(super) fn needs_more_than_last_cells(&self) -> bool {
        self.level.as_ref().is_some_and(|level| *level.ratings().start() > Rating::from_tenths(10))
    }

    /// The seed, mixed with the request. Otherwise the easy and the hard chapter of a book, made
    /// from one seed, would have the same solutions. Minimal classic puzzles keep the seed itself.
    pub(super) fn own_seed(&self) -> u64 {
        if self.is_plain() && self.size() == 9 && self.clues.is_none() {
            return self.seed;
        }
        let mut key = vec![self.seed, self.symmetry as u64];
        key.extend(self.kinds.iter().map(|&kind| kind as u64));
        let ratings =
            self.level.iter().flat_map(|level| <[_; 2]>::from(level.ratings().into_inner()));
        key.extend(ratings.map(|end| end.tenths().map_or(0, u64::from)));
        let clues = self.clues.iter().flat_map(|clues| [*clues.start(), *clues.end()]);
        key.extend(clues.map(|end| end.min(self.size().pow(2)) as u64));
        stream(&key).u64(..)
    }

    pub(super) fn size(&self) -> usize {
        self.layout.as_ref().map(Variant::size).or(self.size).unwrap_or(9)
    }

    pub(super) fn is(&self, kind: VariantKind) -> bool {
        self.kinds.contains(&kind)
    }

    /// Whether rows, columns and boxes are the only rules.
    pub(super) fn is_plain(&self) -> bool {
        self.kinds.is_empty() && self.layout.is_none()
    }

    /// One of its puzzles in words, such as `hard 6×6 jigsaw Sudoku with 10 to 12 givens`.
    pub(super) fn describe(&self) -> String {
        let (mut words, mut having) = (Vec::new(), Vec::new());
        match &self.level {
            Some(Level::Named(difficulty)) => words.push(difficulty.to_string()),
            Some(Level::Rated(band)) => {
                having.push(format!("a rating of {} to {}", band.start(), band.end()));
            }
            None => {}
        }
        words.push(format!("{0}×{0}", self.size()));
        words.extend(self.kinds.iter().map(VariantKind::to_string));
        words.push("Sudoku".into());
        having.extend(self.layout.iter().map(|_| "these rules".into()));
        having.extend(self.clues.clone().map(|clues| match clues.into_inner() {
            (low, high) if low == high => format!("{low} givens"),
            (low, usize::MAX) => format!("{low} givens or more"),
            (0, high) => format!("at most {high} givens"),
            (low, high) => format!("{low} to {high} givens"),
        }));
        if self.symmetry != Symmetry::None {
            having.push(format!("{} symmetry", self.symmetry));
        }
        if !having.is_empty() {
            words.push(format!("with {}", having.join(" and ")));
        }
        words.join(" ")
    }
}

//! The difficulty of a whole puzzle.

use std::fmt;

use crate::{Difficulty, Rating, Technique};

/// A puzzle's rating, and the technique of its hardest step.
///
/// It displays as two words: `4.2 xy-wing`, `0.0 full-grid` or, if grading stopped early,
/// `9.1+ beyond-ladder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    rating: Rating,
    technique: Option<Technique>,
}

impl Grade {
    pub(crate) const FULL_GRID: Self = Self { rating: Rating::ZERO, technique: None };

    pub(crate) fn unfinished(bound: Rating) -> Self {
        Self { rating: bound, technique: None }
    }

    /// The grade once such a step has been needed too.
    pub(crate) fn including(self, rating: Rating, technique: Technique) -> Self {
        let harder = Self { rating, technique: Some(technique) };
        if harder.rating > self.rating { harder } else { self }
    }

    /// The rating of the hardest step.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The band that the rating falls in; for a lower bound, the easiest that it may fall in.
    pub fn difficulty(&self) -> Difficulty {
        self.rating.into()
    }

    /// The technique of the first step with that rating, unless the grid was full or the rating is
    /// only a lower bound.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// The technique's name or, where there is none, `full-grid` or `beyond-ladder`.
    pub fn label(&self) -> &'static str {
        match self.technique {
            Some(technique) => technique.as_str(),
            None if self.rating.tenths().is_none() => "beyond-ladder",
            None => "full-grid",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rating, self.label())
    }
}

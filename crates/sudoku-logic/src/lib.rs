#![doc = include_str!("../README.md")]

mod candidate;
mod cell_set;
mod chain;
mod chaining;
pub mod coach;
mod difficulty;
mod explanation;
mod full_grade;
mod grade;
mod ladder;
mod mask;
mod pattern;
mod position;
mod puzzle;
mod rating;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(test)]
mod sketch;
mod step;
mod steps;
mod technique;
mod techniques;
mod templates;
mod wording;

pub use candidate::Candidate;
pub use chain::{Chain, Inference, InnerStep};
pub use difficulty::{Difficulty, ParseDifficultyError};
pub use explanation::Explanation;
pub use full_grade::FullGrade;
pub use grade::Grade;
pub use grid_core::{Budget, Cell, Digit, DigitSet, GaveUp, Grid, Status};
pub use puzzle::{NotUnique, Puzzle};
pub use rating::{ParseRatingError, Rating};
pub use step::Step;
pub use steps::Steps;
pub use technique::Technique;

//! The crate through its public interface.

mod grading;
#[cfg(feature = "serde")]
mod json;
mod puzzles;
mod reasoning;
mod soundness;
mod wording;

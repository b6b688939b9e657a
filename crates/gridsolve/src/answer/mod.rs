//! What the solver's calls return. Each serializes as the fields that the command writes for it.

mod candidates;
mod check;
mod count;
mod cover;
mod diagnosis;
mod explanation;
mod generated;
mod grading;
mod hint;
mod hint_step;
mod redundant;
mod solved;
mod steps;
mod stored;
mod walkthrough;

pub use candidates::TrueCandidates;
pub use check::{Check, Fault, Judgement};
pub use count::Count;
pub use cover::{Cheapest, CostedSolution, Estimate};
pub use diagnosis::{Diagnosis, Flaw};
pub(crate) use explanation::Explained;
pub use explanation::Explanation;
pub use generated::Generated;
pub use grading::{FullGrading, Grading};
pub(crate) use hint::Next;
pub use hint::{Hint, HintLevel, NextStep};
pub use hint_step::HintStep;
pub use redundant::Redundant;
pub use solved::Answer;
pub use stored::{Mismatch, Stored};
pub(crate) use walkthrough::Walkthrough;

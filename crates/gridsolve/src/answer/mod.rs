//! What the solver's calls return. Each serializes as the fields that the command writes for it.

mod candidates;
mod check;
mod count;
mod explanation;
mod grading;
mod hint;
mod solved;
mod steps;
mod stored;

pub use candidates::TrueCandidates;
pub use check::{Check, Fault, Judgement};
pub use count::Count;
pub(crate) use explanation::Explained;
pub use explanation::Explanation;
pub use grading::{FullGrading, Grading};
pub use hint::Hint;
pub(crate) use hint::Next;
pub use solved::Answer;
pub use stored::{Mismatch, Stored};

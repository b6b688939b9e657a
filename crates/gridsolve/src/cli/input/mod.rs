//! Finding the inputs, and reading them in batches.

mod answers;
mod argument;
mod batch;
mod file;
mod file_id;
mod source;
mod walk;

pub use answers::{AnswerPlace, Answers, drop_answers, is_test};
pub use argument::as_puzzle;
pub use batch::{Batch, Item, Position};
pub use file::{Input, Origin, extent};
pub use source::InputGroup;
pub use walk::{Glob, Walk};

//! Someone's answers, read so that each stays with its puzzle however broken it is.

mod columns;
mod file;
mod json;
mod line;
mod lines;
mod rows;
mod symbols;
mod text;
mod value;

pub use file::Attempts;
pub use value::Attempt;
pub(crate) use value::Content;

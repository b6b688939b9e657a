//! Someone's answers, read so that each stays with its puzzle however broken it is.

mod file;
mod line;
mod lines;
mod symbols;
mod text;
mod value;

pub use file::Attempts;
pub use value::Attempt;
pub(crate) use value::Content;

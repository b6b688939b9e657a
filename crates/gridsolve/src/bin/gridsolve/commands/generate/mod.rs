//! `gridsolve generate`

mod flags;
mod judges;
mod run;
mod sudoku;

pub use flags::Flags;
pub use run::run;

//! `gridsolve generate`

mod flags;
mod judges;
mod layout;
mod printer;
mod run;
mod sudoku;
mod test_set;

pub use flags::Flags;
pub use run::run;

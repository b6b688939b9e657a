//! `gridsolve print`

mod boards;
mod book;
mod flags;
mod proof;
mod run;

pub use flags::Flags;
pub use run::run;

//! Which engine answers which question. Each file adds one kind of call to [`Solver`].

mod batch;
mod boards;
mod candidates;
mod check;
mod count;
mod dedup;
mod generate;
mod list;
mod logic;
mod settings;
mod solve;
mod variants;
mod verdict;

pub use dedup::Key;
pub use list::Solutions;
pub use settings::{Engine, Solver};
pub use verdict::Goal;

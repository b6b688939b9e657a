//! Which engine answers which question. Each file adds one kind of call to [`Solver`].

mod batch;
mod boards;
mod candidates;
mod check;
mod coarse;
mod count;
mod cover;
mod dedup;
mod diagnose;
mod generate;
mod givens;
mod hint;
mod list;
mod logic;
mod minimize;
mod minlex;
mod settings;
mod solve;
mod variants;
mod verdict;

pub use dedup::Key;
pub use list::Solutions;
pub use settings::{Engine, Solver};
pub use verdict::Goal;

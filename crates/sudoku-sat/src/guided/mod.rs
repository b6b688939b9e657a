//! A search for one solution of a large board that has many, which tries the likeliest values first.
//!
//! It proves nothing, so it only takes turns with the SAT solver.

mod beliefs;
mod clauses;
mod cover;
mod dives;
mod search;
mod trail;

pub(crate) use dives::Dives;

//! The commands, one to a file, each with its own flags.

pub mod augment;
pub mod candidates;
mod cheapest;
pub mod check;
pub mod convert;
pub mod count;
pub mod dedup;
mod estimate;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod list;
pub mod minimize;
pub mod minlex;
pub mod print;
pub mod solve;
pub mod validate;

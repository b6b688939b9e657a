//! `--program`: judging someone's own solution.

mod cases;
mod family;
mod judge;
mod process;
mod shrink;
mod stress;

pub use cases::run;
pub use judge::Judge;
pub use stress::Stress;

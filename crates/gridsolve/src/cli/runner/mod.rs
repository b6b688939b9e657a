//! Running a command over its inputs.

mod batch;
mod inputs;

pub use inputs::Runner;

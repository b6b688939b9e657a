//! Work in parallel, with results in input order.

mod batch_size;
mod queue;
mod threads;

pub use batch_size::BatchSize;
pub use threads::{Remaining, Sink, Source, Turn, run};

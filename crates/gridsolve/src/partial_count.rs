//! A count that was cut short.

use std::fmt;

use grid_core::GaveUp;
use serde::Serialize;

/// What a count knew when its budget ran out. It is never the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PartialCount {
    /// Why it stopped.
    #[serde(skip)]
    pub why: GaveUp,
    /// The solutions found by then.
    pub at_least: u64,
    /// A guess at the share of the search that was done, from 0 to 1.
    pub share_done: f64,
}

/// It displays as `at least 120 solutions, with roughly 4% of the search done`.
impl fmt::Display for PartialCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.at_least == 1 { "" } else { "s" };
        write!(f, "at least {} solution{plural}, with ", self.at_least)?;
        match ((self.share_done * 100.0) as u8).min(99) {
            0 => f.write_str("under 1% of the search done"),
            percent => write!(f, "roughly {percent}% of the search done"),
        }
    }
}

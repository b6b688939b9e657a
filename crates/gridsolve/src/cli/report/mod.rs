//! All that goes to standard error: messages, progress and the closing summary.

mod log;
mod message;
mod progress;
mod score;
mod tally;

pub use log::{Report, abort, show_fatal};
pub use message::{Message, cause_of, shown};
pub use progress::{CountProgress, Extent, Progress};
pub use score::Score;
pub use tally::{Exit, Tally, counted};

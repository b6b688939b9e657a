//! The flags that commands share. Each command's own flags are beside its code.

mod groups;
mod output;
mod rating;
mod solvers;
mod values;

pub use groups::{GlobalFlags, HELP, InputFlags};
pub use output::{BoardLayout, CollectionFlags, IoFlags, LAYOUTS, OutputFile, TextLayout, To};
pub use rating::{RatingFlags, max_rating};
pub use solvers::{SolverFlags, Solvers, solver};
pub use values::{Timeout, limit, one_of};

//! The flags that commands share. Each command's own flags are beside its code.

mod groups;
mod rating;
mod solvers;
mod values;

pub use groups::{BoardLayout, GlobalFlags, HELP, InputFlags, IoFlags, LAYOUTS, TextLayout};
pub use rating::{RatingFlags, max_rating};
pub use solvers::{SolverFlags, Solvers, solver};
pub use values::{Timeout, limit, one_of};

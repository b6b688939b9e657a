//! Nested data: the one tree that every parser of it builds, and the boards in its lists.

mod board;
mod builder;
mod lists;
mod literal;
mod node;
mod start;

pub use board::{Part, moved, parts, text_boards};
pub use builder::{Builder, TreeReader};
pub use lists::Lists;
pub use literal::Literal;
pub use node::{Node, Place, Value};
pub use start::{is_headless_object, list_start, object_start};

//! What a key, a column or a nested list means, whichever format it came from.

pub mod clues;
mod columns;
pub mod kinds;
mod members;
mod names;
mod object;
mod related;
mod row_names;
pub mod rules;
mod shapes;
mod siblings;
mod table;
mod values;
pub mod wording;

pub use columns::{Field, board_columns};
pub use names::{Names, Role};
pub use related::{FEWEST_BEYOND_CHANCE, keeps_most_givens};
pub use row_names::skips_row_names;
pub use table::Table;
pub use values::Recogniser;

//! Numbered puzzles of any size and kind.
//!
//! An attempt lays out a board, fills it at random, and then takes givens out or redraws cages. Each
//! attempt has its own random stream, and every limit counts work, never time.

mod attempt;
mod cages;
mod description;
mod effort;
mod houses;
mod jigsaw;
mod judge;
mod killer;
mod kind;
mod maker;
mod plan;
mod setter;

pub use description::Series;
pub use kind::{ParseVariantKindError, VariantKind};
pub use maker::{Made, Maker};

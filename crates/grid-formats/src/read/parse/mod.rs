//! A parser for each container. None of them decides what a key or a column means.

pub mod clues;
pub mod csv;
pub mod json;
mod offsets;
pub mod xml;
pub mod yaml;

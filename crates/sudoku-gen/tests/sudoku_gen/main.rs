//! Seeded tests of the public API.

mod canonical;
mod generate;
mod series;

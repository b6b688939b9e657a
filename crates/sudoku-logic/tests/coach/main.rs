//! Seeded tests of the coach, on every kind of board and rule.

mod puzzles;
mod soundness;
mod wording;

//! Judging someone's answer by the rules.

mod call;
mod cover;
mod queen;
mod sudoku;

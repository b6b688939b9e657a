#![doc = include_str!("../README.md")]

mod answer;
mod attempt;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod contest;
mod cover;
mod disguise;
mod error;
#[cfg(feature = "svg")]
mod figure;
mod partial_count;
#[doc(hidden)]
pub mod play;
mod puzzle;
mod reader;
mod record;
mod solution;
mod solver;

pub use answer::{
    Answer, Count, Diagnosis, Explanation, Flaw, FullGrading, Generated, Grading, Hint, HintLevel,
    HintStep, Mismatch, NextStep, Redundant, Stored, TrueCandidates,
};
pub use answer::{Cheapest, CostedSolution, Estimate};
pub use answer::{Check, Fault, Judgement};
pub use attempt::{Attempt, Attempts};
pub use cover::Cover;
pub use disguise::Disguise;
pub use error::{Error, Result, Unsupported};
#[doc(no_inline)]
pub use grid_core::variant::{Rule, Shape};
#[doc(no_inline)]
pub use grid_core::{Board, Budget, Cage, Candidates, GaveUp, Grid, QueenBoard, Status, Variant};
#[doc(no_inline)]
pub use grid_formats::{Kind, Options};
pub use partial_count::PartialCount;
pub use puzzle::Puzzle;
pub use reader::Reader;
pub use record::Record;
pub use solution::Solution;
pub use solver::{Engine, Goal, Key, Solutions, Solver};
#[doc(no_inline)]
pub use sudoku_dlx::{Progress, Shard};
#[doc(no_inline)]
pub use sudoku_gen::{GenerateError, Series, Symmetry, VariantKind};
#[doc(no_inline)]
pub use sudoku_logic::{Difficulty, Grade, Rating, Step, Technique};
#[doc(no_inline)]
pub use sudoku_simd::{Backend, Unavailable};
pub use {
    grid_core as grid, grid_formats as formats, queen_trace as queen, sudoku_dlx as exact_cover,
    sudoku_logic as logic, tudoku,
};

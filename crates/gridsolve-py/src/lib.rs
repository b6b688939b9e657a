//! `gridsolve._native`: the `gridsolve` library for Python.
//!
//! Nothing here is public. The modules in `python/gridsolve` check arguments and name the results, and
//! `_native.pyi` there has the types of these calls.

#![cfg(feature = "python")]
#![allow(missing_debug_implementations, reason = "no Rust code can use this crate")]

mod boards;
mod error;
mod generate;
mod interrupt;
mod many;
mod one;
mod puzzle;
mod read;
mod rows;
mod solution;
mod steps;
mod traces;
mod words;
mod workers;

use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        error::NotUniqueError,
        generate::{generate, generate_many},
        many::{
            augment_many, check_many, count_many, grade_many, minlex_many, solve_many, steps_many,
        },
        one::{Solutions, candidates, cheapest, check, count, grade, hint, minlex, solve, steps},
        puzzle::Puzzle,
        read::Reader,
        solution::Solution,
        words::words,
        workers::Workers,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `gridsolve` command, and ends the process.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) {
        py.detach(|| gridsolve::cli::main(arguments));
    }
}

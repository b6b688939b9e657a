//! The answers that only an exact cover problem has.

use std::fmt;

use grid_core::Status;
use serde::Serialize;

use crate::solution::Solution;

/// What [`Solver::cheapest`](crate::Solver::cheapest) found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cheapest {
    /// What the search proves. One solution, where one was wanted, is `solved`, not `unique`.
    pub status: Status,
    /// Cheapest first.
    pub solutions: Vec<CostedSolution>,
}

/// An exact cover and its cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CostedSolution {
    /// The options.
    pub solution: Solution,
    /// The sum of their costs.
    pub cost: u64,
}

/// What [`Solver::estimate`](crate::Solver::estimate) found. It displays as `9412 ± 310`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimated number of solutions. Beyond 10³⁰⁸ it is infinite, which JSON writes as `null`.
    pub estimate: f64,
    /// Its standard error.
    pub standard_error: f64,
    /// How many random paths were followed.
    pub paths: u64,
    /// How many of them met a solution.
    pub hits: u64,
}

impl Estimate {
    /// With fewer hits, the standard error is itself uncertain by a tenth or far more.
    const ENOUGH_HITS: u64 = 50;

    /// Why neither figure is to be trusted, if so.
    pub fn caveat(&self) -> Option<String> {
        let Self { hits, paths, .. } = *self;
        match hits {
            0 => {
                Some(format!("none of the {paths} paths met a solution, though there may be some"))
            }
            _ if hits >= Self::ENOUGH_HITS => None,
            _ => Some(format!(
                "only {hits} of the {paths} paths met a solution, so the estimate is rough"
            )),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { estimate, standard_error: error, .. } = *self;
        match estimate {
            ..100.0 => write!(f, "{estimate:.2} ± {error:.2}"),
            ..1e12 => write!(f, "{estimate:.0} ± {error:.0}"),
            _ => write!(f, "{estimate:.3e} ± {error:.1e}"),
        }
    }
}

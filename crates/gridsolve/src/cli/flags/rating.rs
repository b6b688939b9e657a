//! From `--max-rating` and `--timeout` to a solver that grades and explains.

use crate::{Budget, Rating, Solver};
use anyhow::Result;

use super::solvers::solver;
use super::values::Timeout;

#[derive(Debug, clap::Args)]
pub struct RatingFlags {
    /// Stop above R, and print the next rating with +
    #[arg(long, value_name = "R", value_parser = max_rating)]
    max_rating: Option<Rating>,
    /// Time to rate each 9×9, then + [default: none]
    #[arg(long, value_name = "SECONDS")]
    pub timeout: Option<Timeout>,
}

impl RatingFlags {
    pub fn solver(&self) -> Result<Solver> {
        let time = self.timeout.and_then(|Timeout(time)| time);
        let solver = solver()?.with_budget(time.into_iter().fold(Budget::new(), Budget::with_time));
        Ok(self.max_rating.into_iter().fold(solver, Solver::with_max_rating))
    }
}

/// A number, since `9.0+` sets no maximum.
pub fn max_rating(text: &str) -> Result<Rating, &'static str> {
    let number = text.parse().ok().filter(|rating: &Rating| rating.tenths().is_some());
    number.ok_or("expected a rating with at most one decimal, such as 9.0")
}

//! `gridsolve count --estimate`

use std::num::NonZeroU64;

use crate::{Error, Estimate, Puzzle, Record, Result, Solver};

use crate::cli::command::Command;
use crate::cli::outcome::Outcome;
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Message;

pub struct Estimator {
    pub solver: Solver,
    pub paths: Option<NonZeroU64>,
}

impl Command for Estimator {
    type Answer = Estimate;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Estimate>> {
        puzzles.iter().map(|puzzle| self.solver.estimate(puzzle, self.paths)).collect()
    }

    fn judge(&self, _: &Record, puzzle: &Puzzle, estimate: &mut Estimate) -> Outcome {
        let advice =
            |caveat| Message::warning(format_args!("{caveat}; --estimate=N follows N paths"));
        let scarce = match puzzle {
            Puzzle::Cover(cover) => cover.scarce_items().map(Message::warning),
            _ => None,
        };
        let warning = scarce.or_else(|| estimate.caveat().map(advice));
        Outcome { messages: Vec::from_iter(warning), ..Outcome::default() }
    }

    fn write(&self, _: &Puzzle, estimate: &Estimate, out: &mut RecordWriter) -> Result<()> {
        match out.is_data() {
            true => out.facts(estimate),
            false => out.line(Spacing::Line, estimate),
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match out.is_data() {
            true => out.no_answer(error, &["estimate", "standard_error", "paths", "hits"]),
            false => out.line(Spacing::Line, error.status()),
        }
    }
}

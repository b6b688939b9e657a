//! `gridsolve count`

use std::num::NonZeroU64;

use crate::{Count, Error, Puzzle, Record, Result, Shard};

use super::estimate::Estimator;
use crate::cli::command::Command;
use crate::cli::flags::{GlobalFlags, HELP, IoFlags, SolverFlags, Solvers, TextLayout, limit};
use crate::cli::outcome::Outcome;
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{CountProgress, Report};
use crate::cli::runner::Runner;

/// A sparse Sudoku has more solutions than could ever be counted. An exact cover problem has no default limit.
const SUDOKU_LIMIT: u64 = 1_000_000;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve count --limit 100 puzzles.txt")]
pub struct Flags {
    /// Stop at N (as N+) or none [default: 1000000 a Sudoku]
    #[arg(long, value_name = "N", value_parser = limit)]
    limit: Option<u64>,
    /// Estimate an exact cover count from N random paths
    #[arg(long, value_name = "N", require_equals = true, conflicts_with_all = ["limit", "shard"])]
    estimate: Option<Option<NonZeroU64>>,
    /// Count only part I of N; the parts add up
    #[arg(long, value_name = "I/N", default_value_t, hide_default_value = true)]
    shard: Shard,
    #[command(flatten)]
    solver: SolverFlags,
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let mut solvers = Solvers::new(&flags.solver)?.map(|solver| solver.with_shard(flags.shard));
    if let Some(paths) = flags.estimate {
        let estimator = Estimator { solver: solvers.covers, paths };
        return Runner::of(global, flags.io)?.run(&estimator, report);
    }
    solvers.covers = solvers.covers.with_threads(global.threads());
    let counter = Counter { solvers, limit: flags.limit };
    Runner::of(global, flags.io)?.run(&counter, report)
}

struct Counter {
    solvers: Solvers,
    limit: Option<u64>,
}

impl Command for Counter {
    type Answer = Count;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn fields(&self) -> &'static [&'static str] {
        &["status", "count", "at_limit"]
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Count>> {
        self.solvers.answer(puzzles, |solver, puzzles| match puzzles {
            [cover @ Puzzle::Cover(_)] => {
                let (limit, mut bar) = (self.limit.unwrap_or(u64::MAX), CountProgress::default());
                vec![solver.count_with_progress(cover, limit, |progress| bar.set(progress))]
            }
            _ => solver.count_batch(puzzles, self.limit.unwrap_or(SUDOKU_LIMIT)),
        })
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, count: &mut Count) -> Outcome {
        Outcome::noted(count.status, record, puzzle)
    }

    fn write(&self, _: &Puzzle, count: &Count, out: &mut RecordWriter) -> Result<()> {
        match out.is_data() {
            true => out.data(count.status, None, count),
            false => out.line(Spacing::Line, count),
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match out.is_data() {
            true => out.no_answer(error, &self.fields()[1..]),
            false => out.line(Spacing::Line, error.status()),
        }
    }
}

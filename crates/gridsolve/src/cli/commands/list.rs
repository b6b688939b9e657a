//! `gridsolve list`

use std::num::NonZeroUsize;

use crate::{Answer, Error, Puzzle, Record, Result, Solver, Status};

use super::cheapest::ListCheapest;
use crate::cli::command::Command;
use crate::cli::flags::{BoardLayout, GlobalFlags, HELP, IoFlags, SolverFlags, Solvers, limit};
use crate::cli::outcome::Outcome;
use crate::cli::output::RecordWriter;
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{Message, Report};
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve list --limit 2 queens-8.dlx")]
pub struct Flags {
    /// At most N of each puzzle, or none
    #[arg(long, value_name = "N", default_value = "1000", value_parser = limit)]
    limit: u64,
    /// The K cheapest exact covers, cheapest first
    #[arg(long, value_name = "K", conflicts_with = "limit")]
    cheapest: Option<NonZeroUsize>,
    #[command(flatten)]
    solver: SolverFlags,
    #[command(flatten)]
    io: IoFlags<BoardLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let (solvers, runner) = (Solvers::new(&flags.solver)?, Runner::of(global, flags.io)?);
    match flags.cheapest {
        Some(wanted) => {
            runner.run(&ListCheapest { solver: solvers.covers, wanted: wanted.get() }, report)
        }
        None => runner.run(&List { solvers, limit: flags.limit }, report),
    }
}

/// Each solution is written with the puzzle's status, so the puzzle is solved before it is listed.
struct List {
    solvers: Solvers,
    limit: u64,
}

impl Command for List {
    type Answer = Answer;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Answer>> {
        self.solvers.answer(puzzles, Solver::solve_batch)
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, answer: &mut Answer) -> Outcome {
        Outcome::solvable(answer.status, record, puzzle)
    }

    fn write(&self, puzzle: &Puzzle, answer: &Answer, out: &mut RecordWriter) -> Result<()> {
        out.set_apart();
        if answer.status != Status::Multiple {
            return out.answer(answer);
        }
        for (number, solution) in (1..=self.limit).zip(self.solvers.of(puzzle).solutions(puzzle)) {
            out.solution(Status::Multiple, Some(&solution?))?;
            out.flush_if_due();
            if number == self.limit {
                out.say(Message::note(format_args!("stopped at --limit {number}")));
            }
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        out.set_apart();
        out.no_answer(error, &[]);
    }
}

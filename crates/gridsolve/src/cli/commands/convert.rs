//! `gridsolve convert`

use crate::formats::{Format, printable};
use crate::{Answer, Error, Grid, Puzzle, Record, Result, Status, Stored};

use crate::cli::command::Command;
use crate::cli::flags::{BoardLayout, GlobalFlags, HELP, IoFlags, SolverFlags, Solvers};
use crate::cli::outcome::Outcome;
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{Message, Report};
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve convert collection/ --to line")]
pub struct Flags {
    #[command(flatten)]
    io: IoFlags<BoardLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let solvers = Solvers::new(&SolverFlags::default())?;
    let is_filtered = !flags.io.only.is_empty();
    let runner = Runner::of(global, flags.io)?;
    runner.run(&Convert { solvers, is_filtered, to: runner.settings.format }, report)
}

struct Convert {
    solvers: Solvers,
    /// Puzzles are solved only to see whether `--only` keeps them.
    is_filtered: bool,
    to: Option<Format>,
}

impl Command for Convert {
    type Answer = Option<Answer>;

    fn batch_size(&self) -> BatchSize {
        self.solvers.batch_size()
    }

    fn fields(&self) -> &'static [&'static str] {
        &[]
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Option<Answer>>> {
        self.solvers.answer(puzzles, |solver, puzzles| match puzzles {
            [cover @ Puzzle::Cover(_)] if self.to.is_some() => {
                vec![Err(cover.unsupported("it has no layout but its own"))]
            }
            _ if self.is_filtered => {
                solver.solve_batch(puzzles).into_iter().map(|answer| answer.map(Some)).collect()
            }
            _ => puzzles.iter().map(|_| Ok(None)).collect(),
        })
    }

    #[inline]
    fn judge(&self, record: &Record, puzzle: &Puzzle, answer: &mut Option<Answer>) -> Outcome {
        let Some(answer) = answer else { return Outcome::default() };
        answer.audit(record);
        let is_mismatch = matches!(answer.stored, Some(Stored::Wrong(_)));
        Outcome { is_mismatch, ..Outcome::noted(answer.status, record, puzzle) }
    }

    #[inline]
    fn write(&self, puzzle: &Puzzle, _: &Option<Answer>, out: &mut RecordWriter) -> Result<()> {
        write_puzzle(puzzle, out)
    }

    /// `--only timeout` keeps the puzzles that ran out of time.
    fn write_error(&self, puzzle: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match (puzzle, error) {
            (Some(puzzle), Error::GaveUp(_)) => {
                if let Err(error) = write_puzzle(puzzle, out) {
                    out.say(Message::of_error(&error));
                    out.no_puzzle(&error);
                }
            }
            _ => out.no_puzzle(error),
        }
    }

    #[inline]
    fn plain_line<'a>(
        puzzle: &'a Puzzle,
        _: &Option<Answer>,
    ) -> Option<(&'a Grid, Option<Status>)> {
        Some((puzzle.as_grid()?, None))
    }
}

#[inline]
fn write_puzzle(puzzle: &Puzzle, out: &mut RecordWriter) -> Result<()> {
    let Puzzle::Cover(cover) = puzzle else { return out.puzzle() };
    cover.to_string().lines().for_each(|line| out.line(Spacing::Block, printable(line)));
    Ok(())
}

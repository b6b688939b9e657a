//! `gridsolve minlex`

use crate::formats::Format;
use crate::grid::text::Style;
use crate::{Error, Grid, Puzzle, Record, Result, Solver, Status};

use crate::cli::command::Command;
use crate::cli::flags::{CollectionFlags, GlobalFlags, HELP};
use crate::cli::outcome::Outcome;
use crate::cli::output::{Form, RecordWriter};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve minlex collection.txt | sort -u")]
pub struct Flags {
    #[command(flatten)]
    io: CollectionFlags,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let mut settings = flags.io.output.settings()?;
    settings.format.get_or_insert(Format::Line);
    Runner::new(global, &flags.io.input, settings).run(&Minlex(Solver::new()), report)
}

struct Minlex(Solver);

impl Command for Minlex {
    type Answer = Grid;

    fn batch_size(&self) -> BatchSize {
        BatchSize::fixed(256)
    }

    fn fields(&self) -> &'static [&'static str] {
        &["minlex"]
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Grid>> {
        puzzles.iter().map(|puzzle| self.0.minlex(puzzle)).collect()
    }

    fn judge(&self, _: &Record, _: &Puzzle, _: &mut Grid) -> Outcome {
        Outcome::default()
    }

    /// A stored solution is left out, as it does not solve the new form.
    fn write(&self, _: &Puzzle, form: &Grid, out: &mut RecordWriter) -> Result<()> {
        match out.form() {
            Form::Same => out.puzzle_with(&[("minlex", form.to_string().into())]),
            _ => out.changed_puzzle((*form).into(), Style::default(), None),
        }
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        out.no_puzzle(error);
    }

    #[inline]
    fn plain_line<'a>(_: &'a Puzzle, form: &'a Grid) -> Option<(&'a Grid, Option<Status>)> {
        Some((form, None))
    }
}

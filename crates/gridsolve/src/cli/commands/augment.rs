//! `gridsolve augment`

use std::hash::{BuildHasher, RandomState};

use crate::formats::same::Boards;
use crate::formats::{self, Format, ReadError};
use crate::grid::text::Style;
use crate::{Disguise, Error, Grid, Puzzle, Record, Result};

use crate::cli::command::Command;
use crate::cli::flags::{CollectionFlags, GlobalFlags, HELP};
use crate::cli::outcome::Outcome;
use crate::cli::output::{self, Form, RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{Message, Report};
use crate::cli::runner::Runner;

/// About how many forms a batch comes to.
const FORMS_PER_BATCH: u64 = 1024;
const STALE_BOARD: &str = "a field shows this puzzle or its answer in a spelling that cannot be changed, \
                      so it will not fit the new forms";

#[derive(Debug, clap::Args)]
#[command(
    help_template = HELP,
    after_help = "Example: gridsolve augment -n 100 --seed 1 train.csv --to same -o more.csv"
)]
pub struct Flags {
    /// How many forms to make of each puzzle
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same forms [default: drawn]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    io: CollectionFlags,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let mut settings = flags.io.output.settings()?;
    let format = *settings.format.get_or_insert(Format::Line);
    let writes_lines = format == Format::Line && settings.form == Form::Entries;
    let seed = flags.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32);
    if flags.seed.is_none() {
        report.say(&Message::note(format_args!("--seed {seed} repeats this run")));
    }
    let augment = Augment { count: flags.count, seed, writes_lines };
    Runner::new(global, &flags.io.input, settings).run(&augment, report)
}

struct Augment {
    count: u64,
    seed: u64,
    /// A line has no other place for a solution than after a comma.
    writes_lines: bool,
}

impl Command for Augment {
    /// The forms are made as they are written, as there may be any number.
    type Answer = Grid;

    fn batch_size(&self) -> BatchSize {
        BatchSize::fixed((FORMS_PER_BATCH / self.count.max(1)).max(1) as usize)
    }

    fn fields(&self) -> &'static [&'static str] {
        &[]
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Grid>> {
        let givens = |puzzle: &Puzzle| {
            Disguise::new(puzzle, self.seed, 0)?;
            Ok(*puzzle.as_grid().expect("only a classic grid has a disguise"))
        };
        puzzles.iter().map(givens).collect()
    }

    fn judge(&self, _: &Record, _: &Puzzle, _: &mut Grid) -> Outcome {
        Outcome::default()
    }

    fn write(&self, puzzle: &Puzzle, givens: &Grid, out: &mut RecordWriter) -> Result<()> {
        let (read, row) = (out.record().details().expect("a grid has a record"), out.row());
        let boards = Boards::find(read, givens, row.as_deref());
        let boards = boards.map_err(|cause| ReadError::new(read.line(), cause))?;
        let stored = match read.solution() {
            Some(formats::Puzzle::Grid(solution)) => Some(solution),
            Some(_) => {
                return Err(ReadError::new(read.line(), "the stored solution is no 9×9").into());
            }
            None => None,
        };
        // The other layouts leave the columns behind.
        if boards.leaves_stale_board() && (row.is_some() || out.is_data()) {
            out.say(Message::warning(STALE_BOARD));
        }
        for number in 0..self.count {
            let disguise = Disguise::new(puzzle, self.seed, number)?;
            let change = |grid: &Grid| disguise.apply(grid);
            match (boards.row(change), stored.map(change)) {
                (Some(row), _) => out.changed_row(row),
                (None, Some(solution)) if self.writes_lines => {
                    out.line(Spacing::Line, format_args!("{},{solution}", change(givens)));
                }
                (None, solution) => {
                    let (form, solution) = (change(givens).into(), solution.map(Into::into));
                    let form = output::changed(read, form, Style::default(), solution);
                    out.other_puzzle(&form.with_columns(boards.columns(change)))?;
                }
            }
            out.flush_if_due();
        }
        Ok(())
    }

    /// Once for each form, so that row N × i + k is always form k of puzzle i.
    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        for _ in 0..self.count {
            out.no_puzzle(error);
            out.flush_if_due();
        }
    }
}

//! `gridsolve dedup`

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Mutex;

use crate::{Error, Key, Puzzle, Record, Result, Solver};
use anyhow::ensure;

use crate::cli::command::Command;
use crate::cli::flags::{CollectionFlags, GlobalFlags, HELP, InputFlags};
use crate::cli::input::{Input, Origin};
use crate::cli::lock::lock;
use crate::cli::outcome::Outcome;
use crate::cli::output::{OutputSettings, RecordWriter};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve dedup --against train.csv test.csv")]
pub struct Flags {
    /// Also drop the puzzles equivalent to one in PATH
    #[arg(long, value_name = "PATH")]
    against: Vec<PathBuf>,
    /// Print the puzzles that would be dropped instead
    #[arg(long)]
    repeats: bool,
    #[command(flatten)]
    io: CollectionFlags,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let mut dedup =
        Dedup { solver: Solver::new(), seen: Mutex::default(), prints: Prints::Nothing };
    let runner = Runner::new(global, &flags.io.input, flags.io.output.settings()?);
    if !flags.against.is_empty() {
        let against = InputFlags { paths: flags.against, globs: Vec::new(), ..flags.io.input };
        let known = Runner::new(global, &against, OutputSettings::default());
        let has_stdin = |inputs: &[Input]| inputs.iter().any(|input| input.origin == Origin::Stdin);
        let is_shared = has_stdin(&known.inputs) && has_stdin(&runner.inputs);
        ensure!(!is_shared, "standard input cannot be both --against and the input");
        runner.settings.spare(&runner.inputs, &known.inputs)?;
        known.run(&dedup, report)?;
        ensure!(
            runner.settings.out.is_none() || !report.has_lost_records(),
            "a file of --against broke off, so nothing is written"
        );
        ensure!(
            runner.settings.file.is_none() || !report.has_lost_inputs(),
            "a file of --against was not read to its end, so nothing is written"
        );
        report.forget_counts();
    }
    dedup.prints = if flags.repeats { Prints::Repeats } else { Prints::Firsts };
    runner.run(&dedup, report)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prints {
    /// For the puzzles of `--against`.
    Nothing,
    Firsts,
    Repeats,
}

struct Dedup {
    solver: Solver,
    seen: Mutex<HashSet<Key>>,
    prints: Prints,
}

struct Keyed {
    key: Key,
    /// Known only once all earlier puzzles have been seen.
    is_repeat: bool,
}

impl Command for Dedup {
    type Answer = Keyed;

    const IS_SEQUENTIAL: bool = true;

    fn batch_size(&self) -> BatchSize {
        BatchSize::fixed(256)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Keyed>> {
        let keys = self.solver.keys(puzzles).into_iter();
        keys.map(|key| Ok(Keyed { key: key?, is_repeat: false })).collect()
    }

    fn judge(&self, _: &Record, _: &Puzzle, keyed: &mut Keyed) -> Outcome {
        keyed.is_repeat = !lock(&self.seen).insert(keyed.key);
        Outcome { is_repeat: keyed.is_repeat, ..Outcome::default() }
    }

    fn write(&self, _: &Puzzle, keyed: &Keyed, out: &mut RecordWriter) -> Result<()> {
        let group = if keyed.is_repeat { Prints::Repeats } else { Prints::Firsts };
        if self.prints == group { out.puzzle() } else { Ok(()) }
    }

    /// The output is a collection of puzzles, with no place for each input.
    fn write_error(&self, _: Option<&Puzzle>, _: &Error, _: &mut RecordWriter) {}
}

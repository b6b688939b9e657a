//! `gridsolve dedup`

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Mutex;

use crate::{Error, Key, Puzzle, Record, Result, Solver};
use anyhow::ensure;

use crate::cli::command::Command;
use crate::cli::flags::{CollectionFlags, GlobalFlags, HELP, InputFlags};
use crate::cli::input::{Input, Origin};
use crate::cli::lock::lock;
use crate::cli::outcome::Outcome;
use crate::cli::output::{Form, OutputSettings, RecordWriter};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{Message, Report};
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
    let (seen, places, files) = Default::default();
    let mut dedup =
        Dedup { solver: Solver::new(), seen, places, files, known: 0, prints: Prints::Nothing };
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
        dedup.known = known.inputs.len();
        dedup.files = known.inputs.iter().chain(&*runner.inputs).map(Input::name).collect();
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
    /// Where each puzzle first stood, of those whose match may be named.
    places: Mutex<HashMap<Key, Place>>,
    /// The other puzzles so far.
    seen: Mutex<HashSet<Key>>,
    /// The names of the files of `--against`, and then of the inputs.
    files: Vec<String>,
    /// How many of them are of `--against`.
    known: usize,
    prints: Prints,
}

#[derive(Clone, Copy)]
struct Place {
    /// The index of its file.
    file: usize,
    line: u64,
}

struct Keyed {
    key: Key,
    /// Known only once all earlier puzzles have been seen, as is `first`.
    is_repeat: bool,
    first: Option<Place>,
}

impl Dedup {
    /// Whether each record that is printed gets the fields that say what it matches.
    fn names_matches(&self) -> bool {
        self.prints == Prints::Repeats && self.known > 0
    }

    fn keeps_places(&self) -> bool {
        self.prints == Prints::Nothing || self.names_matches()
    }
}

impl Command for Dedup {
    type Answer = Keyed;

    const IS_SEQUENTIAL: bool = true;

    fn batch_size(&self) -> BatchSize {
        BatchSize::fixed(256)
    }

    fn fields(&self) -> &'static [&'static str] {
        if self.names_matches() { &["match_file", "match_line"] } else { &[] }
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Keyed>> {
        let keys = self.solver.keys(puzzles).into_iter();
        keys.map(|key| Ok(Keyed { key: key?, is_repeat: false, first: None })).collect()
    }

    fn judge(&self, _: &Record, _: &Puzzle, keyed: &mut Keyed) -> Outcome {
        keyed.first = lock(&self.places).get(&keyed.key).copied();
        keyed.is_repeat =
            keyed.first.is_some() || !self.keeps_places() && !lock(&self.seen).insert(keyed.key);
        Outcome { is_repeat: keyed.is_repeat, ..Outcome::default() }
    }

    fn write(&self, _: &Puzzle, keyed: &Keyed, out: &mut RecordWriter) -> Result<()> {
        match keyed.first {
            Some(Place { file, line }) if self.names_matches() && out.is_data() => {
                let name = self.files[file].as_str();
                return out
                    .puzzle_with(&[("match_file", name.into()), ("match_line", line.into())]);
            }
            Some(Place { file, line }) if file < self.known => {
                out.say(Message::note(format_args!("matches {}:{line}", self.files[file])));
            }
            None if self.keeps_places() => {
                let place = Place { file: self.known + out.input(), line: out.record().line() };
                lock(&self.places).insert(keyed.key, place);
            }
            _ => {}
        }
        let group = if keyed.is_repeat { Prints::Repeats } else { Prints::Firsts };
        if self.prints == group { out.puzzle() } else { Ok(()) }
    }

    /// The output is a collection of puzzles, with no place for each input. But a row of the user's own
    /// is dropped only for being a repeat.
    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        if out.form() == Form::Same && self.prints == Prints::Firsts {
            out.no_puzzle(error);
        }
    }
}

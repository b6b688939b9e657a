//! The groups of flags.
//!
//! They have plain comments, as clap would take a doc comment for a command's help.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use crate::formats::{Alphabet, InputFormat};
use crate::{Kind, Options};
use clap::Args;

use super::values::{jobs, one_of};
use crate::cli::input::Glob;

/// Without clap's headings and gaps, each command's help fits a screen.
pub const HELP: &str = "{about}\n{usage-heading} {usage}\n\n{positionals}\n{options}{after-help}";
/// A second thread can use a core while the first waits for a disk. More only get in each other's way.
const MOST_THREADS_PER_CORE: NonZeroUsize = NonZeroUsize::new(2).unwrap();

#[derive(Debug, Args)]
pub struct GlobalFlags {
    /// Threads to use [default: one for each core]
    #[arg(short, long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = jobs)]
    jobs: Option<NonZeroUsize>,
    /// Show no progress and no summary
    #[arg(short, long, global = true, display_order = 100)]
    pub quiet: bool,
}

impl GlobalFlags {
    pub fn threads(&self) -> NonZeroUsize {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.jobs.unwrap_or(cores).min(cores.saturating_mul(MOST_THREADS_PER_CORE))
    }
}

#[derive(Clone, Debug, Args)]
pub struct InputFlags {
    /// Files, directories or puzzles [default: standard input]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// In directories, read only these (or not: !GLOB)
    #[arg(long = "glob", value_name = "GLOB")]
    pub globs: Vec<Glob>,
    /// sudoku, tudoku, queen or cover [default: detected]
    #[arg(long, value_parser = one_of(Kind::ALL), hide_possible_values = true)]
    pub kind: Option<Kind>,
    /// text, json, yaml, xml, csv, npy… [default: detected]
    #[arg(long, value_name = "FORMAT", hide_possible_values = true)]
    #[arg(value_parser = one_of(InputFormat::ALL))]
    pub from: Option<InputFormat>,
    /// The side of the boards, 4 to 25
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(4..=25))]
    pub size: Option<u8>,
    /// digits (1-G), hex (0-F), letters (A-P) or numbers
    #[arg(long, value_name = "NAME")]
    pub alphabet: Option<Alphabet>,
    /// The column or JSON key that holds the puzzles
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,
    /// A column or key that is no rule and no puzzle
    #[arg(long, value_name = "KEY")]
    pub ignore: Vec<String>,
}

impl InputFlags {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.kind = self.kind;
        options.from = self.from;
        options.column = self.column.clone();
        options.ignore = self.ignore.clone();
        options.hints.size = self.size.map(usize::from);
        options.hints.alphabet = self.alphabet;
        options
    }
}

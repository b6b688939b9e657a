//! The flags of `gridsolve generate`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use crate::formats::Format;
use crate::grid::text::Lang;
use crate::{Difficulty, Kind, Rating, Symmetry, VariantKind};
use anyhow::{Result, bail};
use clap::builder::ArgPredicate;

use crate::cli::flags::{HELP, LAYOUTS, OutputFile, To, one_of};
use crate::cli::output;

/// Enough tests for every edge case, the largest inputs, and as many random ones between.
const TESTS: &str = "25";

#[derive(Debug, clap::Args)]
#[command(
    help_template = HELP.replace("{positionals}\n", ""),
    after_help = "Example: gridsolve generate -n 60 --difficulty hard --symmetry rotate180"
)]
pub struct Flags {
    /// How many puzzles to make
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    #[arg(default_value_if("out", ArgPredicate::IsPresent, TESTS))]
    pub(super) count: u64,
    /// The same seed gives the same puzzles [default: drawn]
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    /// The side, 4 to 16 [default: 9]; a queen's NxM [8x8]
    #[arg(long, value_name = "N")]
    pub(super) size: Option<Size>,
    /// killer, jigsaw or diagonal; several, with commas
    #[arg(long, value_name = "NAME", value_parser = one_of(VariantKind::ALL))]
    #[arg(hide_possible_values = true, value_delimiter = ',')]
    pub(super) variant: Vec<VariantKind>,
    /// Add few givens to a setter's layout: a file or link
    #[arg(long, value_name = "FILE", conflicts_with = "variant")]
    pub(super) rules: Option<PathBuf>,
    /// How many givens, such as 30 or 36..45
    #[arg(long, value_name = "N", value_parser = clues)]
    pub(super) clues: Option<RangeInclusive<usize>>,
    /// easy, medium, hard or diabolical
    #[arg(long, value_name = "NAME", value_parser = one_of(Difficulty::ALL))]
    #[arg(hide_possible_values = true)]
    pub(super) difficulty: Option<Difficulty>,
    /// A band of ratings, such as 3.0..4.5 or 7..
    #[arg(long, value_name = "LO..HI", value_parser = band, conflicts_with = "difficulty")]
    pub(super) rating: Option<RangeInclusive<Rating>>,
    /// none, rotate180, rotate90, mirror, flip, diagonal,
    /// antidiagonal or dihedral
    #[arg(long, value_name = "NAME", value_parser = one_of(Symmetry::ALL))]
    #[arg(hide_possible_values = true, verbatim_doc_comment)]
    pub(super) symmetry: Option<Symmetry>,
    #[arg(long, value_name = "LAYOUT", help = LAYOUTS, value_parser = one_of(&To::all(Format::ALL, &[To::Npy])))]
    #[arg(hide_possible_values = true)]
    pub(super) to: Option<To>,
    #[command(flatten)]
    pub(super) file: OutputFile,
    /// Add each puzzle's solution
    #[arg(long)]
    pub(super) solutions: bool,
    /// Add each puzzle's rating and difficulty
    #[arg(long)]
    pub(super) grade: bool,
    /// sudoku, or a judge's input: tudoku or queen
    #[arg(long, default_value_t = Kind::Sudoku, hide_default_value = true)]
    #[arg(value_parser = one_of(&[Kind::Sudoku, Kind::Tudoku, Kind::Queen]))]
    #[arg(hide_possible_values = true)]
    pub(super) kind: Kind,
    /// Queen: how many moves [default: half the cells]
    #[arg(long, value_name = "K")]
    pub(super) moves: Option<usize>,
    /// Queen: make a wrong board
    #[arg(long)]
    pub(super) wrong: bool,
    /// Write N tests instead, 01.in and 01.out on [N: 25]
    #[arg(long, value_name = "DIR")]
    #[arg(conflicts_with_all = ["difficulty", "rating", "symmetry", "size", "moves", "wrong"])]
    #[arg(conflicts_with_all = ["variant", "rules", "clues", "solutions", "grade"])]
    pub(super) out: Option<PathBuf>,
    /// The language of the tests' outputs: ru or en
    #[arg(long, requires = "out")]
    pub(super) lang: Option<Lang>,
}

/// A board's shape: `NxM`, or `N` for a square.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.parse(), columns.parse()) {
            (Ok(rows), Ok(columns)) => Ok(Self { rows, columns }),
            _ => Err("expected a side, such as 6, or a queen's rows and columns, such as 20x30"),
        }
    }
}

/// Both ends are included, and either may be left out.
fn band(text: &str) -> Result<RangeInclusive<Rating>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Ok(open) } else { text.parse() };
    let ends = end(low, Rating::ZERO).and_then(|low| Ok(low..=end(high, Rating::BEYOND)?));
    ends.map_err(|error| error.to_string())
}

/// A number, or a range such as `36..45` or `36-45`, of which either end may be left out.
fn clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (low, high) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |end: &str, open| {
        if end.is_empty() && text.contains("..") { Ok(open) } else { end.parse() }
    };
    let ends = end(low, 0).and_then(|low| Ok(low..=end(high, usize::MAX)?));
    ends.map_err(|_| "expected a number or a range, such as 30, 36..45 or 30..")
}

impl Flags {
    /// From now on a run that ends well replaces the file of `-o`.
    pub(super) fn open_output(&self) -> Result<()> {
        self.file.path().map_or(Ok(()), output::redirect)
    }

    pub(super) fn refuse_those_of_other_kinds(&self) -> Result<()> {
        if self.kind == Kind::Tudoku && self.size.is_some() {
            bail!("--size is only for --kind sudoku or queen");
        }
        let flags = [
            ("--difficulty", Kind::Sudoku, self.difficulty.is_some()),
            ("--rating", Kind::Sudoku, self.rating.is_some()),
            ("--symmetry", Kind::Sudoku, self.symmetry.is_some()),
            ("--to", Kind::Sudoku, self.to.is_some()),
            ("--variant", Kind::Sudoku, !self.variant.is_empty()),
            ("--rules", Kind::Sudoku, self.rules.is_some()),
            ("--clues", Kind::Sudoku, self.clues.is_some()),
            ("--solutions", Kind::Sudoku, self.solutions),
            ("--grade", Kind::Sudoku, self.grade),
            ("--moves", Kind::Queen, self.moves.is_some()),
            ("--wrong", Kind::Queen, self.wrong),
        ];
        match flags.iter().find(|&&(_, kind, is_given)| is_given && kind != self.kind) {
            Some((flag, kind, _)) => bail!("{flag} is only for --kind {kind}"),
            None => Ok(()),
        }
    }
}

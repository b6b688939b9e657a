//! The flags that say how and where the answers are written.
//!
//! They have plain comments, as clap would take a doc comment for a command's help.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::formats::Format;
use crate::grid::text::Lang;
use anyhow::{Result, bail};
use clap::Args;

use super::groups::InputFlags;
use super::values::one_of;
use crate::cli::outcome::Selector;
use crate::cli::output::{Form, OutputSettings};

/// The help of `--to`, where there is no input.
pub const LAYOUTS: &str =
    "line, grid, spaced, boxed, list, tudoku, json,\njsonl, csv, tsv, fpuzzles, link or npy";
const BOARD_LAYOUTS: &str = "line, grid, spaced, boxed, list, tudoku, json, jsonl,\ncsv, tsv, fpuzzles, link, npy, or same as the input";
const TEXT_LAYOUTS: [Format; 5] =
    [Format::Line, Format::Json, Format::Jsonl, Format::Csv, Format::Tsv];

/// A word of `--to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Format(Format),
    Same,
    Npy,
}

impl To {
    pub fn format(self) -> Option<Format> {
        if let Self::Format(format) = self { Some(format) } else { None }
    }

    pub fn all(formats: &[Format], others: &[Self]) -> Vec<Self> {
        formats.iter().copied().map(Self::Format).chain(others.iter().copied()).collect()
    }
}

impl fmt::Display for To {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Format(format) => format.as_str(),
            Self::Same => "same",
            Self::Npy => "npy",
        })
    }
}

// For the commands that print boards.
#[derive(Debug, Args)]
pub struct BoardLayout {
    #[arg(long, value_name = "LAYOUT", help = BOARD_LAYOUTS, hide_possible_values = true)]
    #[arg(value_parser = one_of(&To::all(Format::ALL, &[To::Same, To::Npy])))]
    to: Option<To>,
    /// The contest statements to follow: ru or en
    #[arg(long, default_value_t, hide_default_value = true)]
    lang: Lang,
    #[arg(skip = true)]
    has_boards: bool,
}

// For the commands that print facts about boards.
#[derive(Debug, Args)]
pub struct TextLayout {
    /// line (plain text), json, jsonl, csv, tsv or same
    #[arg(long, value_name = "LAYOUT", hide_possible_values = true)]
    #[arg(value_parser = one_of(&To::all(&TEXT_LAYOUTS, &[To::Same])))]
    to: Option<To>,
}

impl From<TextLayout> for BoardLayout {
    fn from(layout: TextLayout) -> Self {
        Self { to: layout.to, lang: Lang::default(), has_boards: false }
    }
}

// `-o`. A command that does not go through a `Runner` gives the path to `output::redirect`.
#[derive(Debug, Args)]
pub struct OutputFile {
    /// Write one file, in the layout that its ending names
    #[arg(short = 'o', long = "output", id = "output", value_name = "FILE")]
    #[arg(conflicts_with = "out")]
    path: Option<PathBuf>,
}

impl OutputFile {
    /// Nothing for standard output.
    pub fn path(&self) -> Option<&Path> {
        let is_stdout = |path: &Path| ["-", "/dev/stdout"].map(Path::new).contains(&path);
        self.path.as_deref().filter(|path| !is_stdout(path))
    }

    /// The layout of `--to`, or else the one that the file's name asks for.
    pub fn layout(&self, to: Option<To>) -> Result<Option<To>> {
        let ending = self.ending();
        Ok(Some(match &*ending {
            "gz" | "bz2" | "xz" | "zst" | "zip" => {
                bail!("the .{ending} file would not be compressed; pipe to a compressor")
            }
            _ if to.is_some() => return Ok(to),
            "csv" => To::Format(Format::Csv),
            "tsv" => To::Format(Format::Tsv),
            "json" => To::Format(Format::Json),
            "jsonl" | "ndjson" => To::Format(Format::Jsonl),
            "npy" => To::Npy,
            "npz" | "parquet" | "xlsx" | "yaml" | "yml" | "xml" | "pdf" | "svg" | "png" => {
                bail!("this command writes no .{ending} file; choose another ending, or give --to")
            }
            _ => return Ok(None),
        }))
    }

    fn ending(&self) -> String {
        let ending = self.path().and_then(Path::extension).unwrap_or_default();
        ending.to_string_lossy().to_ascii_lowercase()
    }
}

#[derive(Debug, Args)]
pub struct OutputFlags<L: Args> {
    #[command(flatten)]
    layout: L,
    #[command(flatten)]
    file: OutputFile,
    /// Write a file under DIR for each input
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

impl<L: Args + Into<BoardLayout>> OutputFlags<L> {
    pub fn settings(self) -> Result<OutputSettings> {
        let BoardLayout { to, lang, has_boards } = self.layout.into();
        let is_implied = to.is_none();
        let (form, format) = match self.file.layout(to)? {
            Some(To::Same) => (Form::Same, None),
            Some(To::Npy) if has_boards => (Form::Array, None),
            Some(To::Npy) => {
                bail!("this command writes no .npy file, as its answers are no boards")
            }
            to => (Form::Entries, to.and_then(To::format)),
        };
        let file = self.file.path().map(Path::to_owned);
        Ok(OutputSettings { form, format, is_implied, lang, out: self.out, file })
    }
}

// What to read and where the answers go, for the commands that answer each puzzle.
#[derive(Debug, Args)]
pub struct IoFlags<L: Args> {
    #[command(flatten)]
    pub output: OutputFlags<L>,
    /// Keep only these verdicts, such as none,multiple
    #[arg(long, value_name = "STATUS", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = one_of(&Selector::all()))]
    pub only: Vec<Selector>,
    #[command(flatten)]
    pub input: InputFlags,
}

// The same for the commands that give no verdict.
#[derive(Debug, Args)]
pub struct CollectionFlags {
    #[command(flatten)]
    pub output: OutputFlags<BoardLayout>,
    #[command(flatten)]
    pub input: InputFlags,
}

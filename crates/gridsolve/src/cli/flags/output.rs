//! The flags that say how and where the answers are written.
//!
//! They have plain comments, as clap would take a doc comment for a command's help.

use std::path::{Path, PathBuf};

use crate::formats::Format;
use crate::grid::text::Lang;
use anyhow::{Result, bail};
use clap::Args;

use super::groups::InputFlags;
use super::values::one_of;
use crate::cli::outcome::Selector;
use crate::cli::output::OutputSettings;
use crate::cli::report::shown;

/// The help of `--to`.
pub const LAYOUTS: &str =
    "line, grid, spaced, boxed, list, tudoku, json,\njsonl, csv, tsv, fpuzzles or link";
const TEXT_LAYOUTS: [Format; 5] =
    [Format::Line, Format::Json, Format::Jsonl, Format::Csv, Format::Tsv];

// For the commands that print boards.
#[derive(Debug, Args)]
pub struct BoardLayout {
    #[arg(long, value_name = "LAYOUT", help = LAYOUTS, hide_possible_values = true)]
    #[arg(value_parser = one_of(Format::ALL))]
    to: Option<Format>,
    /// The contest statements to follow: ru or en
    #[arg(long, default_value_t, hide_default_value = true)]
    lang: Lang,
}

// For the commands that print facts about boards.
#[derive(Debug, Args)]
pub struct TextLayout {
    /// line (plain text), json, jsonl, csv or tsv
    #[arg(long, value_name = "LAYOUT", hide_possible_values = true)]
    #[arg(value_parser = one_of(&TEXT_LAYOUTS))]
    to: Option<Format>,
}

impl From<TextLayout> for BoardLayout {
    fn from(layout: TextLayout) -> Self {
        Self { to: layout.to, lang: Lang::default() }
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
    pub fn format(&self, to: Option<Format>) -> Result<Option<Format>> {
        let Some(path) = self.path() else { return Ok(to) };
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(match ending.to_str().unwrap_or_default() {
            "gz" | "bz2" | "xz" | "zst" | "zip" => {
                bail!("{} would not be compressed; pipe the output to a compressor", shown(path))
            }
            _ if to.is_some() => to,
            "csv" => Some(Format::Csv),
            "tsv" => Some(Format::Tsv),
            "json" => Some(Format::Json),
            "jsonl" | "ndjson" => Some(Format::Jsonl),
            ending @ ("npy" | "npz" | "parquet" | "xlsx" | "yaml" | "yml" | "xml" | "pdf"
            | "svg" | "png") => {
                bail!("this command writes no .{ending} file; rename {}, or give --to", shown(path))
            }
            _ => None,
        })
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
        let BoardLayout { to, lang } = self.layout.into();
        let file = self.file.path().map(Path::to_owned);
        Ok(OutputSettings { format: self.file.format(to)?, lang, out: self.out, file })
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

//! What is written, how and where: settled once, before any work.

use std::fs;
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::Kind;
use crate::formats::{Format, Writer};
use crate::grid::text::Lang;
use anyhow::{Result, anyhow};

use super::mirror;
use super::signals::clean_up_on_signals;
use super::stdout::{redirect, refuse_terminal};
use crate::cli::input::Input;
use crate::cli::report::{Message, cause_of, shown};

/// What an output is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// An entry for each answer, in some [`Format`].
    #[default]
    Entries,
    /// The input's own rows.
    Same,
    /// One NumPy array.
    Array,
}

/// What the flags say about the output.
#[derive(Debug, Default)]
pub struct OutputSettings {
    pub form: Form,
    pub format: Option<Format>,
    /// Whether there is no `--to`.
    pub is_implied: bool,
    pub lang: Lang,
    /// The directory of `--out`.
    pub out: Option<PathBuf>,
    /// The file of `-o`.
    pub file: Option<PathBuf>,
}

impl OutputSettings {
    /// Whether records are written with named fields, for programs.
    pub fn is_data(&self) -> bool {
        matches!(self.format, Some(Format::Json | Format::Jsonl))
            || self.is_table()
            || self.form == Form::Same
    }

    fn is_table(&self) -> bool {
        matches!(self.format, Some(Format::Csv | Format::Tsv))
    }

    /// Refuses to write the answers to `inputs` over any of `others`, which are read too.
    pub fn spare(&self, inputs: &[Input], others: &[Input]) -> Result<()> {
        let targets = self.out.as_ref().map(|out| mirror::targets(out, inputs)).transpose()?;
        let targets = targets.iter().flatten().chain(&self.file);
        mirror::refuse_to_overwrite(targets.map(PathBuf::as_path), others)
    }

    /// What to say where the flags may not do what they seem to.
    pub fn advice(&self, inputs: &[Input]) -> Option<Message> {
        self.advice_on_directory().or_else(|| self.advice_on_layout(inputs))
    }

    /// For `data.csv -o clean.csv`, which has other columns.
    fn advice_on_layout(&self, inputs: &[Input]) -> Option<Message> {
        let file = self.file.as_ref().filter(|_| self.is_implied && self.is_data())?;
        let is_alike = inputs.iter().any(|input| input.path.extension() == file.extension());
        let text =
            format!("{} gets gridsolve's own fields; --to same keeps the input's", shown(file));
        is_alike.then(|| Message::note(text))
    }

    /// For `--out answers.csv`, which makes a directory.
    fn advice_on_directory(&self) -> Option<Message> {
        let out = self.out.as_ref().filter(|out| !out.is_dir())?;
        let ending = out.extension()?.to_ascii_lowercase();
        let is_file =
            ["csv", "tsv", "json", "jsonl", "ndjson", "npy", "txt"].contains(&ending.to_str()?);
        let text = format!("--out makes a directory; for one file, use -o {}", shown(out));
        is_file.then(|| Message::warning(text))
    }
}

/// The settings, applied to the inputs.
pub struct Output<'a> {
    pub(super) settings: &'a OutputSettings,
    pub(super) inputs: &'a [Input],
    /// Those that `--to same` adds.
    pub(super) fields: &'static [&'static str],
    /// With `--out`, the file for each input.
    pub(super) targets: Option<Vec<PathBuf>>,
    /// For JSON and CSV, the name of each input.
    files: Vec<String>,
    writer: Writer,
    tudoku_writer: Writer,
    /// For CSV, the writer of each output, which has the columns of its first record.
    tables: Vec<OnceLock<Writer>>,
}

impl<'a> Output<'a> {
    pub fn new(
        settings: &'a OutputSettings,
        inputs: &'a [Input],
        fields: &'static [&'static str],
    ) -> Result<Self> {
        let targets = settings.out.as_ref().map(|out| mirror::targets(out, inputs)).transpose()?;
        if let Some(out) = &settings.out {
            let refusal = |error| anyhow!("cannot create {}: {}", shown(out), cause_of(&error));
            fs::create_dir_all(out).map_err(refusal)?;
            clean_up_on_signals()?;
        }
        if let Some(file) = &settings.file {
            settings.spare(inputs, inputs)?;
            redirect(file)?;
        }
        if settings.form == Form::Array && targets.is_none() {
            refuse_terminal()?;
        }
        let outputs = targets.as_ref().map_or(1, Vec::len);
        let tables = if settings.is_table() { outputs } else { 0 };
        let writer = |format| Writer::new(format).with_lang(settings.lang);
        Ok(Self {
            settings,
            inputs,
            fields,
            targets,
            files: inputs.iter().take_while(|_| settings.is_data()).map(Input::name).collect(),
            writer: writer(settings.format),
            tudoku_writer: writer(settings.format.or(Some(Format::Tudoku))),
            tables: vec![OnceLock::new(); tables],
        })
    }

    #[inline]
    pub(super) fn file(&self, input: usize) -> &str {
        self.files.get(input).map_or("", String::as_str)
    }

    /// Where the output is CSV, the place for its writer.
    #[inline]
    pub(super) fn table(&self, input: usize) -> Option<&OnceLock<Writer>> {
        self.tables.get(if self.targets.is_some() { input } else { 0 })
    }

    #[inline]
    pub(super) fn writer(&self, input: usize, kind: Kind) -> &Writer {
        let usual = if kind == Kind::Tudoku { &self.tudoku_writer } else { &self.writer };
        self.table(input).and_then(OnceLock::get).unwrap_or(usual)
    }
}

//! From flags to threads at work.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::Options;
use anyhow::{Result, bail};

use super::batch;
use crate::cli::command::Command;
use crate::cli::flags::{BoardLayout, GlobalFlags, InputFlags, IoFlags};
use crate::cli::input::{self, Answers, Batch, Input, InputGroup, Origin, Walk};
use crate::cli::outcome::Selector;
use crate::cli::output::{Chunk, ChunkWriter, Destination, Form, Output, OutputSettings};
use crate::cli::pipeline::{self, Turn};
use crate::cli::report::{Message, Progress, Report, shown};

/// A command's inputs, and how to read and answer them.
pub struct Runner<'a> {
    global: &'a GlobalFlags,
    pub options: Options,
    pub settings: OutputSettings,
    only: Vec<Selector>,
    pub inputs: Arc<Vec<Input>>,
    /// For `check`, the answers to read beside the puzzles.
    pub answers: Option<Answers>,
}

impl<'a> Runner<'a> {
    /// For a command that answers each puzzle.
    pub fn of(
        global: &'a GlobalFlags,
        flags: IoFlags<impl clap::Args + Into<BoardLayout>>,
    ) -> Result<Self> {
        Ok(Self { only: flags.only, ..Self::new(global, &flags.input, flags.output.settings()?) })
    }

    pub fn new(global: &'a GlobalFlags, input: &InputFlags, settings: OutputSettings) -> Self {
        let mut options = input.options();
        options.keep_rows = settings.form == Form::Same;
        options.keep_columns = settings.is_data() && !options.keep_rows;
        let inputs =
            Walk::new(&input.globs, settings.out.as_deref(), &options).inputs(&input.paths);
        Self {
            global,
            options,
            settings,
            only: Vec::new(),
            inputs: Arc::new(inputs),
            answers: None,
        }
    }

    /// Answers every input.
    pub fn run(&self, command: &impl Command, report: &mut Report) -> Result<()> {
        self.settings.advice(&self.inputs).iter().for_each(|advice| report.say(advice));
        let output = Output::new(&self.settings, &self.inputs, command.fields())?;
        if self.inputs.is_empty() {
            report.say(&Message::warning("found no file to read"));
        }
        if self.is_typed() {
            report.prompt("Type or paste a puzzle. Ctrl-D ends.");
        } else if !self.global.quiet {
            let inputs = Arc::clone(&self.inputs);
            Progress::watch(move || input::extent(&inputs));
        }
        let work = |batch: &mut Batch, turn: Turn<'_, Chunk>| {
            let writer = ChunkWriter::new(&output, turn, batch.puzzles.len());
            batch::answer(command, batch, &self.only, writer)
        };
        let mut destination = Destination::new(&output, report);
        let sources = InputGroup::split(&self.inputs, &self.options, self.answers.as_ref());
        pipeline::run(
            sources,
            || self.global.threads(),
            command.batch_size(),
            work,
            &mut destination,
        )?;
        destination.finish();
        Ok(())
    }

    /// Refuses to write over what is at `path`, which the command reads beside its inputs.
    pub fn spare(&self, path: &Path) -> Result<()> {
        let is_output = |file: &PathBuf| {
            let both = file.canonicalize().ok().zip(path.canonicalize().ok());
            both.is_some_and(|(file, path)| file.is_file() && file.starts_with(path))
        };
        match self.settings.file.as_ref().filter(|file| is_output(file)) {
            Some(file) => {
                bail!("writing {} would overwrite the input {}", shown(file), shown(path))
            }
            None => Ok(()),
        }
    }

    fn is_typed(&self) -> bool {
        self.inputs.iter().any(|input| input.origin == Origin::Stdin) && io::stdin().is_terminal()
    }
}

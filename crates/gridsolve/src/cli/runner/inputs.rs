//! From flags to threads at work.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use crate::Options;
use anyhow::Result;

use super::batch;
use crate::cli::command::Command;
use crate::cli::flags::{BoardLayout, GlobalFlags, InputFlags, IoFlags};
use crate::cli::input::{self, Answers, Batch, Input, InputGroup, Origin, Walk};
use crate::cli::outcome::Selector;
use crate::cli::output::{Chunk, ChunkWriter, Destination, Output, OutputSettings};
use crate::cli::pipeline::{self, Turn};
use crate::cli::report::{Message, Progress, Report};

/// A command's inputs, and how to read and answer them.
pub struct Runner<'a> {
    global: &'a GlobalFlags,
    pub options: Options,
    settings: OutputSettings,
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
    ) -> Self {
        let BoardLayout { to: format, lang } = flags.layout.into();
        let settings = OutputSettings { format, lang, out: flags.out };
        Self { only: flags.only, ..Self::new(global, &flags.input, settings) }
    }

    pub fn new(global: &'a GlobalFlags, input: &InputFlags, settings: OutputSettings) -> Self {
        let mut options = input.options();
        options.keep_columns = settings.is_data();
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
        let output = Output::new(&self.settings, &self.inputs)?;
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

    /// Whether the layout is JSON or CSV.
    pub fn writes_data(&self) -> bool {
        self.settings.is_data()
    }

    fn is_typed(&self) -> bool {
        self.inputs.iter().any(|input| input.origin == Origin::Stdin) && io::stdin().is_terminal()
    }
}

//! Reading every board, so that what cannot be printed is known before any is solved.

use std::sync::Mutex;

use crate::formats::print::Figure;
use crate::{Error, Puzzle, Record, Result, formats};

use super::flags::{Flags, Hidden};
use crate::cli::command::Command;
use crate::cli::lock::lock;
use crate::cli::outcome::Outcome;
use crate::cli::output::RecordWriter;
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

/// A board as it was read.
pub struct Entry {
    /// The index of its input.
    pub input: usize,
    pub record: Record,
    pub puzzle: Puzzle,
    /// With all the words that come from the input.
    pub figure: Figure,
    /// What the input calls its difficulty, unless it is a classic 9×9, which is rated anew.
    pub difficulty: Option<String>,
}

/// The boards of every input, in order. They are left for the caller to count in the report.
pub fn read(flags: &Flags, runner: &Runner, report: &mut Report) -> anyhow::Result<Vec<Entry>> {
    let collect = Collect { flags, entries: Mutex::default() };
    runner.run(&collect, report)?;
    let entries = std::mem::take(&mut *lock(&collect.entries));
    let mut rest = report.tally().clone();
    rest.puzzles -= entries.len() as u64;
    report.forget_counts();
    report.add(&rest);
    Ok(entries)
}

struct Collect<'a> {
    flags: &'a Flags,
    entries: Mutex<Vec<Entry>>,
}

impl Command for Collect<'_> {
    type Answer = ();

    const IS_SEQUENTIAL: bool = true;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<()>> {
        puzzles.iter().map(|_| Ok(())).collect()
    }

    fn judge(&self, _: &Record, _: &Puzzle, (): &mut ()) -> Outcome {
        Outcome::default()
    }

    fn write(&self, puzzle: &Puzzle, (): &(), out: &mut RecordWriter) -> Result<()> {
        let record = out.record();
        // A classic with a title is solved as a classic, and drawn as it was stated.
        let figure = match record.details().and_then(|record| record.puzzle().ok()) {
            Some(formats::Puzzle::Variant(variant)) => Figure::variant((**variant).clone()),
            _ => puzzle.to_figure(None)?,
        };
        let alphabet =
            if puzzle.as_grid().is_some() { Default::default() } else { record.alphabet() };
        let is_wanted = puzzle.as_grid().is_none() && self.flags.shows(Hidden::Difficulty);
        let difficulty = stated_difficulty(record).filter(|_| is_wanted).map(str::to_owned);
        let figure = figure
            .with_alphabet(alphabet)
            .with_lang(self.flags.lang)
            .with_id(self.flags.id_of(record))
            .with_note(difficulty.as_deref().unwrap_or_default());
        let (input, record, puzzle) = (out.input(), record.clone(), puzzle.clone());
        lock(&self.entries).push(Entry { input, record, puzzle, figure, difficulty });
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, _: &Error, _: &mut RecordWriter) {}
}

fn stated_difficulty(record: &Record) -> Option<&str> {
    let mut columns = record.details()?.columns();
    let (_, word) = columns.find(|(name, _)| name.eq_ignore_ascii_case("difficulty"))?;
    Some(word.trim()).filter(|word| !["", "null"].contains(word))
}

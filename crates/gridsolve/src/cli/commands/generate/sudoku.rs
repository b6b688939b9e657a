//! New Sudoku, made in parallel and printed in the order of their numbers.

use std::ops::Range;
use std::slice;

use crate::{Error, Options, Series};

use super::flags::Flags;
use super::layout::Layout;
use super::printer::{Made, Printer};
use crate::cli::flags::{self, GlobalFlags, To};
use crate::cli::input::Walk;
use crate::cli::output;
use crate::cli::pipeline::{self, BatchSize, Remaining, Source, Turn};
use crate::cli::report::{Exit, Message, Report};

pub fn run(
    flags: &Flags,
    seed: u64,
    global: &GlobalFlags,
    report: &mut Report,
) -> anyhow::Result<()> {
    let (solver, to) = (flags::solver()?, flags.file.layout(flags.to)?);
    let layout = match flags.rules.as_deref().map(|rules| Layout::read(rules, report)) {
        Some(None) => return Ok(()),
        read => read.flatten(),
    };
    if let Some(rules) = &flags.rules {
        let inputs = Walk::new(&[], None, &Options::default()).inputs(slice::from_ref(rules));
        output::refuse_to_overwrite(flags.file.path(), &inputs)?;
    }
    let series = series(flags, seed, layout.as_ref())?;
    let is_graded = flags.grade
        || !series.is_classic() && to.is_none_or(|to| to.format().is_some_and(Printer::has_fields));
    // What cannot be met is refused before anything is printed.
    let generating = match (solver.generating(&series.with_grading(is_graded)), &layout) {
        (Err(error @ Error::NotUnique(_)), Some(layout)) => {
            let clash = layout.variant.clash().map(|clash| format!(": {clash}"));
            let message = Message::error(format_args!("{error}{}", clash.unwrap_or_default()));
            report.say(&layout.locate(message.with_exit(Exit::Faulty)));
            return Ok(());
        }
        (generating, _) => generating?,
    };

    if let Some(layout) = layout.filter(|_| generating.maker.is_layout_unique()) {
        report.say(&layout.locate(Message::note("the layout has one solution already")));
    }

    let mut printer = Printer::new(flags, to, report)?;
    flags.open_output()?;
    if to == Some(To::Npy) {
        output::refuse_terminal()?;
    }
    // With a fixed size, every run prints the same puzzles before one that cannot be made.
    let batch_size = BatchSize::fixed(generating.maker.batch_size());
    let make = |numbers: &mut Range<u64>, _: Turn<'_, Made>| generating.make(numbers.clone());
    let numbers = vec![Numbers(0..flags.count)];
    pipeline::run(numbers, || global.threads(), batch_size, make, &mut printer)?;
    printer.close();
    if let Some(count) = generating.maker.ran_out_after() {
        let text = format!("the puzzles after the first {count} repeat: no new one was found");
        report.say(&Message::warning(text));
    }
    Ok(())
}

fn series(flags: &Flags, seed: u64, layout: Option<&Layout>) -> anyhow::Result<Series> {
    let mut series = Series::new(seed).with_symmetry(flags.symmetry.unwrap_or_default());
    if let Some(size) = flags.size {
        anyhow::ensure!(size.rows == size.columns, "a Sudoku is square: --size takes its side");
        series = series.with_size(size.rows);
    }
    series = flags.variant.iter().copied().fold(series, Series::with_variant);
    series = layout.iter().map(|it| it.variant.clone()).fold(series, Series::with_rules);
    series = flags.difficulty.into_iter().fold(series, Series::with_difficulty);
    series = flags.rating.iter().cloned().fold(series, Series::with_ratings);
    Ok(flags.clues.iter().cloned().fold(series, Series::with_clues))
}

/// The numbers of the puzzles still to be made.
struct Numbers(Range<u64>);

impl Source for Numbers {
    type Batch = Range<u64>;

    fn read(&mut self, batch: &mut Range<u64>, size: usize) -> Remaining {
        *batch = self.0.start..self.0.end.min(self.0.start.saturating_add(size as u64));
        self.0.start = batch.end;
        if self.0.is_empty() { Remaining::Nothing } else { Remaining::Ready }
    }
}

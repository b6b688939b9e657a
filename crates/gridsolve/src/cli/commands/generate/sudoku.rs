//! New Sudoku, made in parallel and printed in the order of their numbers.

use std::ops::Range;

use crate::formats::{Entry, Format, Record, Writer};
use crate::{Generator, Puzzle, Result};

use super::flags::Flags;
use crate::cli::flags::{self, GlobalFlags};
use crate::cli::output;
use crate::cli::pipeline::{self, BatchSize, Remaining, Sink, Source, Turn};
use crate::cli::report::{self, Report};

/// Enough puzzles to keep the SIMD lanes full.
const BATCH: usize = 512;
/// Within a band of ratings, the attempts that are turned down fill the lanes.
const BATCH_IN_A_BAND: usize = 16;

pub fn run(
    flags: &Flags,
    seed: u64,
    global: &GlobalFlags,
    report: &mut Report,
) -> anyhow::Result<()> {
    let solver = flags::solver()?;
    let generator = Generator::new(seed).with_symmetry(flags.symmetry.unwrap_or_default());
    let band = flags.rating.clone().or(flags.difficulty.map(|difficulty| difficulty.ratings()));
    // With a fixed size, every run prints the same puzzles before one that cannot be made.
    let batch_size = BatchSize::fixed(if band.is_some() { BATCH_IN_A_BAND } else { BATCH });
    let generator = band.into_iter().fold(generator, Generator::with_ratings);
    // An impossible band is refused before anything is printed.
    solver.generate_batch(&generator, 0..0)?;

    let writer = Writer::new(Some(flags.to.unwrap_or(Format::Line)));
    let mut printer = Printer { writer, text: Vec::new(), printed: 0, report };
    printer.writer.header(Some(flags.count), &mut printer.text);
    let make = |numbers: &mut Range<u64>, _: Turn<'_, Made>| {
        solver.generate_batch(&generator, numbers.clone())
    };
    pipeline::run(
        vec![Numbers(0..flags.count)],
        || global.threads(),
        batch_size,
        make,
        &mut printer,
    )?;
    printer.close();
    Ok(())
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

type Made = Result<Vec<Puzzle>>;

struct Printer<'a> {
    writer: Writer,
    text: Vec<u8>,
    printed: u64,
    report: &'a mut Report,
}

impl Printer<'_> {
    fn close(&mut self) {
        self.writer.footer(&mut self.text);
        output::print(&self.text);
    }
}

impl Sink for Printer<'_> {
    type Chunk = Made;

    fn bytes(made: &Made) -> usize {
        made.as_deref().map_or(0, size_of_val)
    }

    fn write(&mut self, made: Made) {
        let puzzles = made.unwrap_or_else(|error| {
            self.close();
            report::abort(&error.to_string())
        });
        for &grid in puzzles.iter().filter_map(Puzzle::as_grid) {
            self.printed += 1;
            let record = Record::new(self.printed, Ok(grid.into()));
            if self.printed > 1 {
                self.text.extend_from_slice(self.writer.separator(&record));
            }
            let written = self.writer.write(&Entry::new("<generated>", &record), &mut self.text);
            written.expect("every layout can hold a classic grid");
        }
        output::print(&self.text);
        self.text.clear();
        self.report.count_made(puzzles.len() as u64);
    }
}

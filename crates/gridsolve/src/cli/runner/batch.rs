//! From one batch to its chunk of output: answer, judge, filter, write, count.

use std::iter::{self, Zip};
use std::ops::Range;
use std::slice::{Iter, IterMut};

use crate::{Error, Puzzle, Record, Result};

use crate::cli::command::Command;
use crate::cli::input::{Batch, Item};
use crate::cli::outcome::{Outcome, Selector};
use crate::cli::output::{Chunk, ChunkWriter, RecordWriter};
use crate::cli::report::{Exit, Message, Tally};

pub fn answer<C: Command>(
    command: &C,
    batch: &mut Batch,
    only: &[Selector],
    mut writer: ChunkWriter,
) -> Chunk {
    let mut answers = command.answer_batch(batch);
    if C::IS_SEQUENTIAL {
        writer.wait_for_turn();
    }
    let (puzzles, answers) = (batch.puzzles.iter(), answers.iter_mut());
    let mut answered =
        Answered { command, only, writer, tally: Tally::default(), puzzles, answers };
    batch.items.drain(..).for_each(|item| answered.item(item));
    answered.writer.finish(answered.tally)
}

/// A batch whose puzzles have their answers.
struct Answered<'a, 'o, C: Command> {
    command: &'a C,
    only: &'a [Selector],
    writer: ChunkWriter<'o>,
    tally: Tally,
    /// Those that are not yet written.
    puzzles: Iter<'a, Puzzle>,
    answers: IterMut<'a, Result<C::Answer>>,
}

impl<C: Command> Answered<'_, '_, C> {
    fn item(&mut self, item: Item) {
        match item {
            Item::At(position) => self.writer.move_to(position),
            Item::Lines(lines) => self.lines(lines),
            Item::Record(record) => self.record(&record),
            Item::Unreadable(record, error) => {
                self.writer.next_record();
                self.fail(&record, None, &error);
            }
            Item::Row(row, line) => self.writer.pass(row, line),
            Item::Rest(bytes) => self.writer.pass_rest(bytes),
            Item::Message(message) => self.writer.say(message),
            Item::End { is_whole } => {
                self.tally.files += 1;
                self.tally.broken_off += u64::from(!is_whole);
                self.writer.end_input(is_whole);
            }
            Item::BrokenOff => self.tally.broken_off += 1,
            Item::NotRead(cause) => {
                self.tally.files += 1;
                match cause.exit() {
                    Exit::Failed => self.tally.failed += 1,
                    _ => self.tally.skipped += 1,
                }
                self.writer.say(cause);
            }
        }
    }

    /// Writes runs of lines by the command's short cut, and makes a record of each line between them.
    fn lines(&mut self, mut lines: Range<u64>) {
        let has_short_cut = self.only.is_empty() && self.writer.writes_plain_lines();
        while !lines.is_empty() {
            let most = if has_short_cut { (lines.end - lines.start) as usize } else { 0 };
            let plain = ahead(&self.puzzles, &self.answers).take(most);
            let plain =
                plain.map_while(|(puzzle, answer)| C::plain_line(puzzle, answer.as_ref().ok()?));
            let written = self.writer.add_lines(plain.map(|(grid, status)| {
                self.tally.count(status);
                grid
            }));
            if let Some(last) = written.checked_sub(1) {
                self.puzzles.nth(last);
                self.answers.nth(last);
            }
            if let Some(line) = lines.nth(written) {
                let grid = self.puzzles.as_slice()[0].as_grid().expect("a plain line is a grid");
                self.record(&Record::plain_line(line, *grid));
            }
        }
    }

    fn record(&mut self, record: &Record) {
        let next = self.puzzles.next().zip(self.answers.next());
        let (puzzle, answer) = next.expect("each puzzle has an answer");
        self.writer.next_record();
        for warning in record.warnings() {
            self.writer.say(Message::located(Message::warning, warning));
        }
        let answer = match answer {
            Ok(answer) => answer,
            Err(error) => return self.fail(record, Some(puzzle), error),
        };
        let mut outcome = self.command.judge(record, puzzle, answer);
        self.report(record, &mut outcome);
        if outcome.is_kept_by(self.only) {
            let mut out = RecordWriter::new(&mut self.writer, record);
            if let Err(error) = self.command.write(puzzle, answer, &mut out) {
                outcome = Outcome::failed(&error, record, Some(puzzle));
                outcome.messages.drain(..).for_each(|message| out.say(message));
                self.command.write_error(Some(puzzle), &error, &mut out);
            }
        }
        outcome.add_to(&mut self.tally);
    }

    fn fail(&mut self, record: &Record, puzzle: Option<&Puzzle>, error: &Error) {
        let mut outcome = Outcome::failed(error, record, puzzle);
        self.report(record, &mut outcome);
        if outcome.is_kept_by(self.only) {
            self.command.write_error(
                puzzle,
                error,
                &mut RecordWriter::new(&mut self.writer, record),
            );
        }
        outcome.add_to(&mut self.tally);
    }

    #[inline]
    fn report(&mut self, record: &Record, outcome: &mut Outcome) {
        for message in outcome.messages.drain(..) {
            self.writer.say(message.or_on_line(record.line()));
        }
    }
}

fn ahead<'a, P, A>(
    puzzles: &Iter<'a, P>,
    answers: &'a IterMut<'_, A>,
) -> Zip<Iter<'a, P>, Iter<'a, A>> {
    iter::zip(puzzles.as_slice(), answers.as_slice())
}

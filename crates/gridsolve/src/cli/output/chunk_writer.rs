//! Filling one batch's chunk.

use std::convert::Infallible;
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::formats::same::Row;
use crate::formats::{Entry, Format, Writer};
use crate::{Grid, Kind};

use super::chunk::{Chunk, Heading, Part, Piece};
use super::files::Files;
use super::settings::{Form, Output};
use crate::cli::input::Position;
use crate::cli::pipeline::Turn;
use crate::cli::report::{Message, Tally};

/// The bytes of a solved grid in the longest of the usual layouts.
const USUAL_ANSWER: usize = 112;
/// A chunk that grows beyond this is written as it goes.
const LARGEST_CHUNK: usize = 1 << 20;
/// So is one that is older than this, if it need not wait.
const OLDEST_CHUNK: Duration = Duration::from_millis(50);

pub struct ChunkWriter<'a> {
    pub(super) output: &'a Output<'a>,
    pub(super) chunk: Chunk,
    pub(super) position: Position,
    /// Under `--to same`, that of the record at hand.
    pub(super) row: Option<Arc<Row>>,
    turn: Turn<'a, Chunk>,
    has_turn: bool,
    /// The piece and the byte at which the current input starts, if it starts in this chunk.
    input_start: Option<(usize, usize)>,
    last_flush: Instant,
}

impl<'a> ChunkWriter<'a> {
    pub fn new(output: &'a Output<'a>, turn: Turn<'a, Chunk>, puzzles: usize) -> Self {
        Self {
            output,
            chunk: Chunk { text: Vec::with_capacity(puzzles * USUAL_ANSWER), ..Chunk::default() },
            position: Position { input: 0, kind: Kind::Sudoku, earlier: 0 },
            row: None,
            turn,
            has_turn: false,
            input_start: None,
            last_flush: Instant::now(),
        }
    }

    pub fn finish(self, tally: Tally) -> Chunk {
        Chunk { tally, ..self.chunk }
    }

    pub fn move_to(&mut self, position: Position) {
        self.position = position;
        self.input_start =
            (position.earlier == 0).then_some((self.chunk.pieces.len(), self.chunk.text.len()));
    }

    /// Counts a record of the current input, whether or not anything is written for it.
    #[inline]
    pub fn next_record(&mut self) {
        self.position.earlier += 1;
    }

    /// Whether the answer to a plain line is a plain line.
    pub fn writes_plain_lines(&self) -> bool {
        let settings = self.output.settings;
        settings.form == Form::Entries && matches!(settings.format, None | Some(Format::Line))
    }

    /// Writes each grid on a line as the answer to a record, and tells how many there were.
    #[inline]
    pub fn add_lines<'g>(&mut self, grids: impl Iterator<Item = &'g Grid>) -> usize {
        let Ok(count) = self.chunk.add((self.position.input, Heading::None, b""), |text| {
            let symbol = |&value: &u8| if value == 0 { b'.' } else { b'0' + value };
            let mut count = 0;
            for grid in grids {
                text.extend(grid.values().iter().map(symbol));
                text.push(b'\n');
                count += 1;
            }
            Ok::<_, Infallible>(count)
        });
        self.position.earlier += count;
        count as usize
    }

    /// Takes the row of the next record, which is on `line`.
    pub fn pass(&mut self, row: Arc<Row>, line: u64) {
        self.row = Some(Arc::clone(&row));
        self.add_part(line, Part::Passed(row));
    }

    /// Takes what follows the current input's last row.
    pub fn pass_rest(&mut self, bytes: Vec<u8>) {
        if self.position.earlier > 0 {
            self.add_part(0, Part::Rest(bytes));
        }
    }

    pub(super) fn add_part(&mut self, line: u64, part: Part) {
        self.chunk.in_parts += part.size();
        self.chunk.pieces.push(Piece::Part { input: self.position.input, line, part });
    }

    pub fn say(&mut self, message: Message) {
        let message = message.in_file(&self.output.inputs[self.position.input]);
        self.chunk.pieces.push(Piece::Message(Box::new(message)));
    }

    pub fn end_input(&mut self, is_whole: bool) {
        if self.position.earlier == 0 {
            return;
        }
        let Chunk { text, pieces, .. } = &mut self.chunk;
        pieces.push(Piece::End { input: self.position.input, is_whole });
        // A file that is all in this chunk need not wait for its turn, so small files are written in parallel.
        if let (Some(mut files), Some((piece, byte))) = (Files::new(self.output), self.input_start)
        {
            let messages: Vec<_> =
                pieces.drain(piece..).filter_map(|piece| files.write(piece, text)).collect();
            pieces.extend(messages.into_iter().map(Piece::Message));
            text.truncate(byte);
        }
    }

    /// Waits until every earlier batch is written.
    pub fn wait_for_turn(&mut self) {
        if !mem::replace(&mut self.has_turn, true) {
            self.turn.write_early(Chunk::default());
        }
    }

    /// Writes the chunk so far if it is large or old, as when one puzzle has a great many solutions.
    pub(super) fn flush_if_due(&mut self) {
        let is_old = || self.last_flush.elapsed() >= OLDEST_CHUNK && self.turn.has_come();
        if self.chunk.text.len() + self.chunk.in_parts >= LARGEST_CHUNK || is_old() {
            self.last_flush = Instant::now();
            self.input_start = None;
            self.turn.write_early(mem::take(&mut self.chunk));
        }
    }

    /// The writer of the layout for `entry`, which is the next one.
    #[inline]
    pub(super) fn layout(&mut self, entry: &Entry) -> &'a Writer {
        let (output, Position { input, kind, .. }) = (self.output, self.position);
        if let Some(table) = output.table(input).filter(|table| table.get().is_none()) {
            // A CSV's first record names its columns, and that record may be in an earlier batch.
            if self.input_start.is_none() || output.targets.is_none() {
                self.wait_for_turn();
            }
            let writer = output.writer(input, kind).clone();
            table.get_or_init(|| writer.with_columns_of(entry));
        }
        output.writer(input, kind)
    }
}

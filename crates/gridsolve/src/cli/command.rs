//! What a command that reads puzzles has to supply. Walking, threads, order and messages come with it.

use crate::{Error, Grid, Puzzle, Record, Result, Status};

use crate::cli::input::Batch;
use crate::cli::outcome::Outcome;
use crate::cli::output::RecordWriter;
use crate::cli::pipeline::BatchSize;

/// Each batch is [answered](Self::answer) at once. Then each answer is [judged](Self::judge), and
/// [written](Self::write) if `--only` keeps it.
pub trait Command: Sync {
    type Answer;

    /// Whether a batch must wait for all earlier ones before it is judged and written.
    const IS_SEQUENTIAL: bool = false;

    fn batch_size(&self) -> BatchSize;

    /// The names of the fields that `--to same` adds to each row.
    fn fields(&self) -> &'static [&'static str] {
        &["status", "solution"]
    }

    /// One result for each puzzle.
    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Self::Answer>>;

    /// The same, for a command that needs more of the batch than its puzzles.
    #[inline]
    fn answer_batch(&self, batch: &Batch) -> Vec<Result<Self::Answer>> {
        self.answer(&batch.puzzles)
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, answer: &mut Self::Answer) -> Outcome;

    /// An error is reported as if [`answer`](Self::answer) had given it.
    fn write(&self, puzzle: &Puzzle, answer: &Self::Answer, out: &mut RecordWriter) -> Result<()>;

    /// Writes what stands in the place of an answer. A record that was not read has no `puzzle`.
    fn write_error(&self, _puzzle: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        out.no_answer(error, &[]);
    }

    /// A short cut for an input line that holds a classic grid and nothing else: the one grid to print
    /// and the status to count, if that is all that `judge` and `write` would do.
    #[inline]
    fn plain_line<'a>(_: &'a Puzzle, _: &'a Self::Answer) -> Option<(&'a Grid, Option<Status>)> {
        None
    }
}

//! Questions about a board.

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;
use std::ops::Range;
use std::time::Duration;

use grid_core::{Board, Budget, GaveUp, Verdict};

use crate::encoding::Encoding;
use crate::spare::Spare;
use crate::turns::Turns;

/// Solves any [`Board`] by clause learning.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    budget: Budget,
}

/// The time, or another part of the [`Budget`], ran out before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub struct TimedOut(GaveUp);

impl From<TimedOut> for GaveUp {
    fn from(TimedOut(why): TimedOut) -> Self {
        why
    }
}

impl Solver {
    /// A solver that never gives up.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up this long after each question is asked.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { budget: self.budget.with_time(timeout) }
    }

    /// Sets when to give up on each question, in place of any timeout.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget }
    }

    /// Solves `board` and proves the solution the only one, or says why not.
    pub fn solve(&self, board: &Board) -> Verdict<Board> {
        let mut solutions = self.solutions(board);
        match first_of(&mut solutions) {
            Verdict::Solved(solution) => match solutions.next() {
                None => Verdict::Unique(solution),
                Some(Ok(_)) => Verdict::Multiple,
                Some(Err(_)) => Verdict::Timeout,
            },
            unsolved => unsolved,
        }
    }

    /// Stops at the first solution, which is then [`Verdict::Solved`].
    pub fn first(&self, board: &Board) -> Verdict<Board> {
        first_of(&mut self.solutions(board))
    }

    /// The solutions, each found when it is asked for. Givens that clash have none. The clock starts now.
    pub fn solutions<'a>(&self, board: &'a Board) -> Solutions<'a> {
        self.start(Cow::Borrowed(board))
    }

    /// As [`solutions`](Self::solutions), for a caller that cannot lend the board.
    #[doc(hidden)]
    pub fn owned_solutions(&self, board: Board) -> Solutions<'static> {
        self.start(Cow::Owned(board))
    }

    fn start<'a>(&self, board: Cow<'a, Board>) -> Solutions<'a> {
        let spare = Spare::of(&board);
        let encoding = board.clash().is_none().then(|| Encoding::new(&board, &spare, &self.budget));
        let turns = Turns::new(&board, &spare);
        Solutions { board, spare, encoding, turns, model: Vec::new(), shuffles: 0..0 }
    }

    /// The number of solutions, or `limit` if there are that many or more.
    ///
    /// # Errors
    /// When the budget runs out first.
    pub fn count(&self, board: &Board, limit: u64) -> Result<u64, TimedOut> {
        let mut solutions = self.solutions(board);
        let mut count = 0u64;
        while count < limit && solutions.next_model()? {
            count = count.saturating_add(solutions.spare.shuffles());
        }
        Ok(count.min(limit))
    }
}

fn first_of(solutions: &mut Solutions<'_>) -> Verdict<Board> {
    match solutions.next() {
        Some(Ok(solution)) => Verdict::Solved(solution),
        Some(Err(_)) => Verdict::Timeout,
        None if solutions.board.clash().is_some() => Verdict::Invalid,
        None => Verdict::NoSolution,
    }
}

/// The iterator of [`Solver::solutions`]. If the budget runs out, the last item says so.
#[must_use = "iterators are lazy"]
pub struct Solutions<'a> {
    board: Cow<'a, Board>,
    spare: Spare,
    /// Nothing once the iterator has ended.
    encoding: Option<Encoding>,
    turns: Turns,
    /// The last model, and those of its shuffles that are still to be given.
    model: Vec<u8>,
    shuffles: Range<u64>,
}

impl Solutions<'_> {
    /// Moves on to another model, if there is one.
    fn next_model(&mut self) -> Result<bool, TimedOut> {
        let Some(encoding) = &mut self.encoding else { return Ok(false) };
        let model = self.turns.next_model(&self.board, encoding).map_err(TimedOut)?;
        let Some(model) = model else { return Ok(false) };
        (self.model, self.shuffles) = (model, 0..self.spare.shuffles());
        Ok(true)
    }

    fn try_next(&mut self) -> Result<Option<Board>, TimedOut> {
        if self.shuffles.is_empty() {
            self.next_model()?;
        } else if let Some(encoding) = &mut self.encoding {
            encoding.formula.tick().map_err(TimedOut)?;
        }
        Ok(self.shuffles.next().map(|number| {
            let values = self.spare.shuffle(&self.model, number);
            self.board.with_values(values).expect("a model gives each cell one value")
        }))
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Board, TimedOut>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.try_next().transpose();
        if !matches!(item, Some(Ok(_))) {
            (self.encoding, self.shuffles) = (None, 0..0);
        }
        item
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("board", &self.board).finish_non_exhaustive()
    }
}

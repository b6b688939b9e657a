//! What one record means for the summary, the exit status and `--only`.

use std::fmt;

use crate::{Error, Judgement, Puzzle, Record, Status, formats, queen};

use crate::cli::report::{Exit, Message, Score, Tally};

#[derive(Debug, Default)]
pub struct Outcome {
    /// Nothing for a puzzle that was not solved, as by `convert`.
    pub status: Option<Status>,
    pub exit: Exit,
    /// Whether the solution stored beside the puzzle is wrong or malformed.
    pub is_mismatch: bool,
    pub is_malformed: bool,
    /// Whether its place is empty.
    pub is_missing: bool,
    pub is_stored_right: bool,
    /// Whether the puzzle is an earlier one in disguise.
    pub is_repeat: bool,
    /// What `check` made of the answer.
    pub score: Option<Score>,
    pub messages: Vec<Message>,
}

impl Outcome {
    /// For a command to which any status is an answer, such as `count`.
    #[inline]
    pub fn noted(status: Status, record: &Record, puzzle: &Puzzle) -> Self {
        let mut outcome = Self { status: Some(status), ..Self::default() };
        if !matches!(status, Status::Unique | Status::Solved) {
            outcome.messages.extend(likely_cause(record, puzzle));
        }
        outcome
    }

    /// For a command that expects one solution. A wrong queen board is an answer even so.
    #[inline]
    pub fn judged(status: Status, record: &Record, puzzle: &Puzzle) -> Self {
        let mut outcome = Self::noted(status, record, puzzle);
        if !matches!(status, Status::Unique | Status::Solved) && !matches!(puzzle, Puzzle::Queen(_))
        {
            outcome.exit = Exit::Faulty;
        }
        if let Some(clash) = (status == Status::Invalid).then(|| puzzle.clash()).flatten() {
            outcome.messages.push(Message::warning(format_args!("the givens clash: {clash}")));
        }
        outcome
    }

    /// For a command that expects one solution or more, such as `list`.
    pub fn solvable(status: Status, record: &Record, puzzle: &Puzzle) -> Self {
        match status {
            Status::Multiple => Self::noted(status, record, puzzle),
            _ => Self::judged(status, record, puzzle),
        }
    }

    /// For a record with no answer.
    pub fn failed(error: &Error, record: &Record, puzzle: Option<&Puzzle>) -> Self {
        let (exit, message) = match (error, puzzle) {
            (Error::NotUnique(_) | Error::WrongBoard(_), Some(puzzle)) => {
                return Self::judged(error.status(), record, puzzle);
            }
            (Error::GaveUp(_), _) => (Exit::Faulty, Message::warning(OUT_OF_TIME)),
            (Error::Unfinished(partial), _) => (
                Exit::Faulty,
                Message::warning(format_args!(
                    "out of time after finding {partial}; --timeout allows more"
                )),
            ),
            _ => (Exit::Failed, Message::of_error(error)),
        };
        Self { status: Some(error.status()), exit, messages: vec![message], ..Self::default() }
    }

    #[inline]
    pub fn add_to(&self, tally: &mut Tally) {
        tally.count(self.status);
        tally.wrong_solutions += u64::from(self.is_mismatch && !self.is_malformed);
        tally.malformed_solutions += u64::from(self.is_malformed);
        tally.right_solutions += u64::from(self.is_stored_right);
        tally.missing_solutions += u64::from(self.is_missing);
        tally.repeats += u64::from(self.is_repeat);
        self.score.into_iter().for_each(|score| tally.scores.count(score));
        tally.raise(self.exit);
    }

    /// Whether `--only` with these words keeps the record. With none it keeps all.
    #[inline]
    pub fn is_kept_by(&self, only: &[Selector]) -> bool {
        let selects = |selector: &Selector| match *selector {
            Selector::Status(status) => self.status == Some(status),
            Selector::Mismatch => self.is_mismatch,
            Selector::Verdict(verdict) => self.score.is_some_and(|score| score.verdict == verdict),
        };
        only.is_empty() || only.iter().any(selects)
    }
}

const OUT_OF_TIME: &str = "out of time; --timeout allows more";

/// A sign that a puzzle without a single solution was not written as its author meant.
fn likely_cause(record: &Record, puzzle: &Puzzle) -> Option<Message> {
    if let Puzzle::Cover(cover) = puzzle {
        return cover.scarce_items().map(Message::warning);
    }
    if let Puzzle::Queen(board) = puzzle {
        return queen::solve(board)
            .err()
            .filter(|wrong| wrong.is_out_of_range())
            .map(Message::warning);
    }
    let formats::Puzzle::Variant(variant) = record.details()?.puzzle().ok()? else { return None };
    let unused = variant.notes().unused()?;
    Some(Message::warning(format_args!("a rule may be missing, as we did not use {unused}")))
}

/// One word of `--only`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selector {
    Status(Status),
    /// The solution stored beside the puzzle is wrong or malformed.
    Mismatch,
    /// Only `check` has these.
    Verdict(Judgement),
}

impl Selector {
    pub fn all() -> Vec<Self> {
        Status::ALL.iter().copied().map(Self::Status).chain([Self::Mismatch]).collect()
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Status(status) => status.as_str(),
            Self::Mismatch => "mismatch",
            Self::Verdict(verdict) => verdict.as_str(),
        })
    }
}

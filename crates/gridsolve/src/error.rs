//! Why a call has no answer.

use std::io;

use grid_core::{GaveUp, Status};
use grid_formats::{OtherContent, ReadError};
use queen_trace::WrongBoard;
use sudoku_gen::GenerateError;

use crate::partial_count::PartialCount;

/// The result of this crate's calls.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call has no answer. That a puzzle has no solution is an answer, except to a call that needs one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The [`Budget`](crate::Budget) ran out, so nothing is known.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The budget ran out in [`count_with_progress`](crate::Solver::count_with_progress), which knows a lower bound.
    #[error("{} after finding {}", .0.why, .0)]
    Unfinished(PartialCount),
    /// The puzzle is sound, but not of a kind that this call takes.
    #[error(transparent)]
    Unsupported(Unsupported),
    /// The chosen [`Engine`](crate::Engine) does not take the puzzle, though another does.
    #[error(transparent)]
    WrongEngine(Unsupported),
    /// The call needs a puzzle with one solution. This one's status is `multiple`, `none` or `invalid`.
    #[error("{}", match .0 {
        Status::Multiple => "the puzzle has more than one solution",
        Status::Invalid => "the puzzle's givens clash",
        _ => "the puzzle has no solution",
    })]
    NotUnique(Status),
    /// The call needs a queen's walk, and the board has none.
    #[error("wrong board: {0}")]
    WrongBoard(Box<WrongBoard>),
    /// The input holds nothing like a puzzle. This says what it holds instead, if that can be told.
    #[error("{}", .0.as_ref().map_or("no puzzle found".into(), ToString::to_string))]
    NoPuzzle(Option<Box<OtherContent>>),
    /// Something is wrong at a line of the input.
    #[error(transparent)]
    Read(Box<ReadError>),
    /// The input could not be opened, or failed at its start.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A layout has no place for one of the puzzle's rules.
    #[error(transparent)]
    Write(#[from] grid_formats::WriteError),
    /// The board cannot be drawn.
    #[cfg(feature = "svg")]
    #[error(transparent)]
    Draw(#[from] grid_formats::print::PrintError),
    /// No puzzle could be made as asked.
    #[error(transparent)]
    Generate(GenerateError),
}

impl Error {
    /// The word that stands in the place of the answer, in a table of results. It is `unreadable` for
    /// whatever could not be read, or was not taken.
    pub fn status(&self) -> Status {
        match self {
            Self::GaveUp(_)
            | Self::Unfinished(_)
            | Self::Generate(GenerateError::GaveUp { .. } | GenerateError::NotFound { .. }) => {
                Status::Timeout
            }
            Self::NotUnique(status) => *status,
            Self::WrongBoard(_) => Status::NoSolution,
            _ => Status::Unreadable,
        }
    }
}

impl From<grid_formats::Error> for Error {
    fn from(error: grid_formats::Error) -> Self {
        use grid_formats::Error::{Io, NoPuzzle, OtherContent, Read, Warning};

        match error {
            NoPuzzle => Self::NoPuzzle(None),
            OtherContent(guess) => Self::NoPuzzle(Some(Box::new(guess))),
            Read(fault) | Warning(fault) => fault.into(),
            Io(error) => Self::Io(error),
            other => Self::Io(io::Error::other(other)),
        }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::Read(Box::new(error))
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::OutOfBudget(why) => Self::GaveUp(why),
            GenerateError::Unsolvable { status, .. } => Self::NotUnique(status),
            error => Self::Generate(error),
        }
    }
}

/// What a call or an engine takes, and what it was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is {found}, and {limit}")]
pub struct Unsupported {
    /// Such as "a queen's board".
    pub(crate) found: String,
    /// Such as "only a classic 9×9 Sudoku can be graded".
    pub(crate) limit: &'static str,
}

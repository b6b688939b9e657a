//! Why a call has no answer.

use std::io;

use grid_core::{GaveUp, Status};
use queen_trace::WrongBoard;
use sudoku_gen::GenerateError;

/// The result of this crate's calls.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call has no answer. That a puzzle has no solution is an answer, except to a call that needs one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The [`Budget`](crate::Budget) ran out, so nothing is known.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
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
    /// An input, or one of its records, could not be read.
    #[error(transparent)]
    Read(Box<grid_formats::Error>),
    /// A layout has no place for one of the puzzle's rules.
    #[error(transparent)]
    Write(#[from] grid_formats::WriteError),
    /// No puzzle could be made as asked.
    #[error(transparent)]
    Generate(GenerateError),
}

impl Error {
    /// The word that stands in the place of the answer, in a table of results.
    pub fn status(&self) -> Status {
        match self {
            Self::GaveUp(_) => Status::Timeout,
            Self::NotUnique(status) => *status,
            Self::WrongBoard(_) | Self::Generate(_) => Status::NoSolution,
            Self::Unsupported(_) | Self::WrongEngine(_) | Self::Read(_) | Self::Write(_) => {
                Status::Unreadable
            }
        }
    }
}

impl From<grid_formats::Error> for Error {
    fn from(error: grid_formats::Error) -> Self {
        Self::Read(Box::new(error))
    }
}

impl From<grid_formats::ReadError> for Error {
    fn from(error: grid_formats::ReadError) -> Self {
        grid_formats::Error::Read(error).into()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        grid_formats::Error::Io(error).into()
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::OutOfBudget(why) => Self::GaveUp(why),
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

//! What a reader has to say besides its records.

use std::io;

use grid_core::text::{ReadError, Setting};

/// A fault that stands in no puzzle's place.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input holds nothing like a puzzle. It is the only item.
    #[error("no puzzle found")]
    NoPuzzle,
    /// Something is wrong at a known line: a count, a stored solution, a limit, or the input itself.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The start of the input could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// As [`NoPuzzle`](Self::NoPuzzle), where it can be told what the input holds instead.
    /// It is given only with [`Options::explain`](crate::Options::explain).
    #[error(transparent)]
    OtherContent(#[from] OtherContent),
    /// Something beside a puzzle is not read. The puzzle is, and reading goes on.
    /// It is given only with [`Options::explain`](crate::Options::explain).
    #[error(transparent)]
    Warning(ReadError),
}

/// What an input without puzzles seems to be, and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this seems to be {seems}; {advice}")]
pub struct OtherContent {
    seems: String,
    advice: &'static str,
    setting: Option<Setting>,
}

impl OtherContent {
    pub(super) fn new(seems: impl Into<String>, advice: &'static str) -> Self {
        Self { seems: seems.into(), advice, setting: None }
    }

    pub(super) fn with_setting(self, setting: Setting) -> Self {
        Self { setting: Some(setting), ..self }
    }

    /// The setting with which the input might be read after all.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }
}

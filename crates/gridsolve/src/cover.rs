//! An exact cover problem as a puzzle.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use sudoku_dlx::{DlxFile, Problem, read_dlx};

use crate::error::{Error, Result};

/// An exact cover problem. It parses from and displays as Knuth's DLX text, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct Cover(pub(crate) Arc<DlxFile>);

impl Cover {
    /// The problem. Each option's label is its line.
    pub fn problem(&self) -> &Problem<String> {
        &self.0.problem
    }
}

impl From<DlxFile> for Cover {
    fn from(file: DlxFile) -> Self {
        Self(Arc::new(file))
    }
}

impl FromStr for Cover {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_dlx(text.as_bytes())?.into())
    }
}

impl fmt::Display for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl PartialEq for Cover {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.to_string() == other.to_string()
    }
}

impl Eq for Cover {}

//! One puzzle as it was read.

use std::sync::Arc;

use super::{ReadError, Style};
use crate::Puzzle;

/// One puzzle of an input, or the fault that stands in its place, with what was stored beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    line: u64,
    puzzle: Result<Puzzle, Box<ReadError>>,
    style: Style,
    /// Boxed, so that a plain puzzle is small and costs no allocation.
    details: Option<Box<Details>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    id: Option<String>,
    solution: Option<Puzzle>,
    unread_solution: Option<UnreadSolution>,
    columns: Vec<(Arc<str>, String)>,
    bare_columns: Vec<Arc<str>>,
}

/// What stands in a record's place for a solution, where that is no board.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnreadSolution {
    /// Nothing, a word such as `none`, or the answer to a puzzle that is no Sudoku.
    Text(String),
    /// What is wrong with something that is nearly a board. The reader gives that as an error too.
    Broken(String),
}

impl Record {
    /// The record that starts on `line`, counted from 1.
    #[inline]
    pub fn new(line: u64, puzzle: Result<Puzzle, ReadError>) -> Self {
        Self { line, puzzle: puzzle.map_err(Box::new), style: Style::default(), details: None }
    }

    /// Sets how the puzzle was written.
    #[inline]
    #[must_use]
    pub fn with_style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    /// Sets the id.
    #[must_use]
    pub fn with_id(mut self, id: impl Into<String>) -> Self {
        self.details.get_or_insert_default().id = Some(id.into());
        self
    }

    /// Sets the stored solution.
    #[must_use]
    pub fn with_solution(mut self, solution: Puzzle) -> Self {
        self.details.get_or_insert_default().solution = Some(solution);
        self
    }

    /// Sets what stands in the place of the solution, unless a solution or a broken one has been set.
    #[doc(hidden)]
    #[must_use]
    pub fn with_unread_solution(mut self, unread: impl FnOnce() -> UnreadSolution) -> Self {
        if self.solution().is_none() && self.puzzle.is_ok() {
            self.details.get_or_insert_default().unread_solution.get_or_insert_with(unread);
        }
        self
    }

    #[doc(hidden)]
    #[inline]
    pub fn unread_solution(&self) -> Option<&UnreadSolution> {
        self.details.as_ref()?.unread_solution.as_ref()
    }

    /// Sets the columns of the table row, or the scalars of the object, that held the puzzle, as names and values.
    #[must_use]
    pub fn with_columns(mut self, columns: impl IntoIterator<Item = (Arc<str>, String)>) -> Self {
        self.details.get_or_insert_default().columns = columns.into_iter().collect();
        self
    }

    /// Names the columns whose values are JSON's numbers, `true`, `false` or `null`.
    #[doc(hidden)]
    #[must_use]
    pub fn with_bare_columns(mut self, names: Vec<Arc<str>>) -> Self {
        self.details.get_or_insert_default().bare_columns = names;
        self
    }

    #[doc(hidden)]
    pub fn is_bare_column(&self, name: &str) -> bool {
        self.details.iter().flat_map(|details| &details.bare_columns).any(|bare| **bare == *name)
    }

    /// The same record with another puzzle, or with a fault and no solution.
    #[doc(hidden)]
    #[must_use]
    pub fn with_puzzle(mut self, line: u64, puzzle: Result<Puzzle, ReadError>) -> Self {
        self.details
            .iter_mut()
            .for_each(|details| _ = details.solution.take_if(|_| puzzle.is_err()));
        Self { line, puzzle: puzzle.map_err(Box::new), ..self }
    }

    /// The line on which the puzzle starts, counted from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle.
    ///
    /// # Errors
    /// When the record is nearly a puzzle, or one that we refuse to guess at.
    #[inline]
    pub fn puzzle(&self) -> Result<&Puzzle, &ReadError> {
        self.puzzle.as_ref().map_err(|error| &**error)
    }

    /// How the puzzle was written, so that its answer can be written the same way.
    #[inline]
    pub fn style(&self) -> Style {
        self.style
    }

    /// The name that the input gave the puzzle.
    #[inline]
    pub fn id(&self) -> Option<&str> {
        self.details.as_ref()?.id.as_deref()
    }

    /// The solution stored beside the puzzle, unchecked: see [`Puzzle::solves`].
    #[inline]
    pub fn solution(&self) -> Option<&Puzzle> {
        self.details.as_ref()?.solution.as_ref()
    }

    /// The names and values of the table row that held the puzzle.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        let columns = self.details.iter().flat_map(|details| &details.columns);
        columns.map(|(name, value)| (&**name, value.as_str()))
    }
}

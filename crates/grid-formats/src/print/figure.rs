//! One board to be drawn.

use std::collections::HashSet;

use grid_core::text::Alphabet;
use grid_core::{Board, QueenBoard, Square, Variant};

use super::drawing::Drawing;
use super::font::one_line;
use super::{PrintError, queen, sudoku, svg, variant};

/// A board, with what is known of its answer and a note for its caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    subject: Subject,
    alphabet: Alphabet,
    pub(super) note: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Sudoku { board: Board, solution: Option<Vec<u8>> },
    Variant { variant: Variant, solution: Option<Vec<u8>> },
    Queen { board: QueenBoard, path: Vec<Square> },
}

impl Figure {
    /// The most squares that a queen's board may have: the statement's 300×300.
    pub const MAX_SQUARES: usize = 90_000;

    fn of(subject: Subject) -> Self {
        Self { subject, alphabet: Alphabet::default(), note: String::new() }
    }

    /// A Sudoku with its regions, diagonals and cages.
    pub fn sudoku(board: impl Into<Board>) -> Self {
        Self::of(Subject::Sudoku { board: board.into(), solution: None })
    }

    /// A variant with its clues, its pencil marks and the setter's own drawings. Below the board
    /// stand its title, each kind of rule in words, and its rule text.
    pub fn variant(variant: Variant) -> Self {
        Self::of(Subject::Variant { variant, solution: None })
    }

    /// A queen's board with her path as numbered arrows. With an empty path it shows her marks.
    ///
    /// # Errors
    /// When the board is too large, or the path leaves it or comes to a square twice.
    pub fn queen(
        board: QueenBoard,
        path: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PrintError> {
        if board.marks().len() > Self::MAX_SQUARES {
            return Err(PrintError::TooLarge);
        }
        let mut visited = HashSet::new();
        let checked = path.into_iter().map(|square| {
            let is_on_board = square.row < board.rows() && square.column < board.columns();
            (is_on_board && visited.insert(square))
                .then_some(square)
                .ok_or(PrintError::Path(square))
        });
        let path = checked.collect::<Result<_, _>>()?;
        Ok(Self::of(Subject::Queen { board, path }))
    }

    /// Adds a Sudoku's solution, which an SVG shows in place and a booklet at the back.
    ///
    /// # Errors
    /// When it does not solve the board, or the figure is no Sudoku.
    pub fn with_solution(mut self, solved: &Board) -> Result<Self, PrintError> {
        match &mut self.subject {
            Subject::Sudoku { board, solution } if solved.solves(board) => {
                *solution = Some(solved.values().to_vec());
                Ok(self)
            }
            Subject::Variant { variant, solution } if variant.is_solved_by(solved.values()) => {
                *solution = Some(solved.values().to_vec());
                Ok(self)
            }
            _ => Err(PrintError::WrongSolution),
        }
    }

    /// Sets the symbols for a Sudoku's values.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Sets a few words to stand above the board, such as its rating.
    #[must_use]
    pub fn with_note(self, note: impl AsRef<str>) -> Self {
        Self { note: one_line(note.as_ref()), ..self }
    }

    /// The figure as an SVG file, solved if it has a solution.
    pub fn to_svg(&self) -> String {
        svg::document(&self.draw_with(self.solution(), true), &self.note)
    }

    /// The values that solve the board.
    pub(super) fn solution(&self) -> Option<&[u8]> {
        match &self.subject {
            Subject::Sudoku { solution, .. } | Subject::Variant { solution, .. } => {
                solution.as_deref()
            }
            Subject::Queen { .. } => None,
        }
    }

    pub(super) fn draw_with(&self, solution: Option<&[u8]>, states_rules: bool) -> Drawing {
        match &self.subject {
            Subject::Sudoku { board, .. } => {
                sudoku::draw(board, solution.unwrap_or(board.values()), self.alphabet)
            }
            Subject::Variant { variant, .. } => {
                let values = solution.unwrap_or(variant.givens());
                variant::draw(variant, values, self.alphabet, states_rules)
            }
            Subject::Queen { board, path } => queen::draw(board, path),
        }
    }
}

//! One board to be drawn.

use std::collections::HashSet;

use grid_core::text::{Alphabet, Lang};
use grid_core::{Board, QueenBoard, Square, Variant};

use super::drawing::{Drawing, Style};
use super::font::{Measure, one_line};
use super::{PrintError, queen, sudoku, svg, variant};

/// A board, with what is known of its answer and a note for its caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    subject: Subject,
    alphabet: Alphabet,
    lang: Lang,
    pub(super) id: String,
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
        Self {
            subject,
            alphabet: Alphabet::default(),
            lang: Lang::En,
            id: String::new(),
            note: String::new(),
        }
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

    /// Sets a name to stand above the board, on the left.
    #[must_use]
    pub fn with_id(self, id: impl AsRef<str>) -> Self {
        Self { id: one_line(id.as_ref()), ..self }
    }

    /// Sets the language in which a variant's rules are stated; English by default.
    #[must_use]
    pub fn with_lang(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }

    /// The figure as an SVG file, solved if it has a solution.
    pub fn to_svg(&self) -> String {
        svg::document(&self.draw_with(self.solution(), true), &self.id, &self.note)
    }

    /// As [`to_svg`](Self::to_svg), in black and greys alone.
    pub fn to_black_svg(&self) -> String {
        svg::black_document(self.draw_with(self.solution(), true), &self.id, &self.note)
    }

    /// How many cells a Sudoku has across.
    #[cfg(feature = "print")]
    pub(super) fn side(&self) -> Option<usize> {
        match &self.subject {
            Subject::Sudoku { board, .. } => Some(board.size()),
            Subject::Variant { variant, .. } => Some(variant.size()),
            Subject::Queen { .. } => None,
        }
    }

    /// Every text that may hold more than digits and Latin letters.
    #[cfg(feature = "print")]
    pub(super) fn words(&self) -> Vec<String> {
        let mut words = vec![self.id.clone(), self.note.clone()];
        if matches!(self.subject, Subject::Variant { .. }) {
            for item in self.draw_with(None, true).items {
                if let super::drawing::Item::Text { text, .. } = item {
                    words.push(text);
                }
            }
        }
        words
    }

    /// A killer's board without its cages.
    #[cfg(feature = "print")]
    pub(super) fn without_cages(&self) -> Option<Self> {
        let Subject::Sudoku { board, .. } = &self.subject else { return None };
        Some(Self::sudoku(board.clone().with_cages(Vec::new()).ok()?).with_alphabet(self.alphabet))
    }

    /// The puzzle, with its words laid out by `measure`.
    #[cfg(feature = "print")]
    pub(super) fn draw_measured(&self, measure: Measure<'_>) -> Drawing {
        self.with_rules_below(self.draw_with(None, false), measure)
    }

    fn with_rules_below(&self, board: Drawing, measure: Measure<'_>) -> Drawing {
        match &self.subject {
            Subject::Variant { variant, .. } => variant::below(board, variant, self.lang, measure),
            Subject::Sudoku { .. } | Subject::Queen { .. } => board,
        }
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
        let board = match &self.subject {
            Subject::Sudoku { board, .. } => {
                sudoku::draw(board, solution.unwrap_or(board.values()), self.alphabet)
            }
            Subject::Variant { variant, .. } => {
                let values = solution.unwrap_or(variant.givens());
                variant::draw(variant, values, self.alphabet)
            }
            Subject::Queen { board, path } => queen::draw(board, path),
        };
        if states_rules { self.with_rules_below(board, &Style::width) } else { board }
    }
}

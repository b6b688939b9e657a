//! The three problems.

use grid_formats::Kind;

/// The statement of a contest problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Statement {
    /// A count, then boards that the eight-digit rule finishes.
    Tudoku,
    /// One board as nine lists of nine strings.
    Sudoku,
    /// `n m k`, then the marks of a queen's trace.
    Queen,
}

/// The most rows, and the most columns, that the queen's statement allows.
pub(super) const LARGEST_SIDE: usize = 300;

impl Statement {
    /// The statement for puzzles of this kind. Exact cover has none.
    pub fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Tudoku => Some(Self::Tudoku),
            Kind::Sudoku => Some(Self::Sudoku),
            Kind::Queen => Some(Self::Queen),
            _ => None,
        }
    }

    /// The statement that `input` is meant for, going by its first line, however faulty the rest.
    pub fn detect(input: &[u8]) -> Self {
        let first = input.split(|&byte| byte == b'\n').find(|line| !line.trim_ascii().is_empty());
        let first = String::from_utf8_lossy(first.unwrap_or_default());
        match first.split_whitespace().collect::<Vec<_>>()[..] {
            _ if first.contains('[') => Self::Sudoku,
            [word] if word.len() < 9 => Self::Tudoku,
            [_, _] | [_, _, _] | [_, _, _, _] => Self::Queen,
            _ => Self::Sudoku,
        }
    }
}

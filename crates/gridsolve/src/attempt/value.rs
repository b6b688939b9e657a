//! One answer, as it was offered.

use grid_core::{Grid, Status};

use crate::solution::Solution;

/// What someone offers as the answer to one puzzle, for [`Solver::check`](crate::Solver::check).
///
/// It may be unfinished, broken or absent: those are verdicts, not errors. The default is no answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) content: Content,
    pub(crate) line: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Missing,
    /// With the cause.
    Malformed(String),
    /// That the puzzle has no solution, or several.
    Claim(Status),
    /// A classic grid, which needs no allocation.
    Grid(Grid),
    Values(Vec<u8>),
    /// A queen's numbered board, row by row.
    Numbers(Vec<u32>),
    Options(Vec<String>),
}

impl Attempt {
    /// A Sudoku's values row by row, 0 for a blank.
    pub fn from_values(values: &[u8]) -> Self {
        Content::of_values(values).into()
    }

    /// The line of its file on which the answer starts, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }
}

impl Content {
    #[inline]
    pub fn of_values(values: &[u8]) -> Self {
        let grid = values.try_into().ok().and_then(Grid::from_values);
        grid.map_or_else(|| Self::Values(values.to_vec()), Self::Grid)
    }

    /// What a program prints in the place of a solution, in any case: `none`, `No solution.`, `Wrong Board`.
    pub fn of_word(text: &str) -> Option<Self> {
        const LONGEST: usize = 24;

        let word =
            Some(text.trim().trim_end_matches(['.', '!'])).filter(|word| word.len() <= LONGEST)?;
        match word.to_ascii_lowercase().as_str() {
            // Python prints this for a value that is not there.
            _ if word == "None" => Some(Self::Missing),
            "none" | "invalid" | "no solution" | "impossible" | "unsolvable" | "wrong board"
            | "-1" => Some(Self::Claim(Status::NoSolution)),
            "multiple" | "multiple solutions" => Some(Self::Claim(Status::Multiple)),
            "timeout" | "unreadable" | "null" | "nan" | "n/a" | "na" | "-" | "[]" | "\"\"" => {
                Some(Self::Missing)
            }
            _ => None,
        }
    }

    #[inline]
    pub fn values(&self) -> Option<&[u8]> {
        match self {
            Self::Grid(grid) => Some(grid.values()),
            Self::Values(values) => Some(values),
            _ => None,
        }
    }

    pub fn on_line(self, line: u64) -> Attempt {
        Attempt { content: self, line: Some(line) }
    }
}

impl From<Content> for Attempt {
    #[inline]
    fn from(content: Content) -> Self {
        Self { content, line: None }
    }
}

impl From<Solution> for Attempt {
    fn from(solution: Solution) -> Self {
        match solution {
            Solution::Grid(_) | Solution::Board(_) => Self::from_values(solution.values()),
            Solution::Walk(walk) => Content::Numbers(walk.numbers()).into(),
            Solution::Options(options) => Content::Options(options).into(),
        }
    }
}

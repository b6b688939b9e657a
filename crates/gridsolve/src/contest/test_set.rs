//! A numbered set of tests, from the smallest input to the largest.

use fastrand::Rng;
use grid_core::text::{Lang, Layout, Style};

use super::statement::Statement;
use super::{queen_tests, sudoku_tests};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::solver::Solver;

/// Tests for one problem: edge cases first, then random inputs that grow to the largest.
///
/// A seed gives the same tests on every machine. What it gives may change between releases.
///
/// ```
/// use gridsolve::contest::{Statement, TestSet};
///
/// let tests = TestSet::new(Statement::Queen, 20, 1);
/// let first = tests.write(&tests.puzzles(0)?)?;
/// assert_eq!((&*first.input, &*first.output), ("1 1 0\n1\n", "1\n"));
/// # Ok::<(), gridsolve::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TestSet {
    statement: Statement,
    count: u64,
    seed: u64,
    lang: Lang,
    style: Style,
}

/// An input and its output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestCase {
    /// What the program reads.
    pub input: String,
    /// What it should print.
    pub output: String,
}

impl TestSet {
    /// A set of `count` tests.
    pub fn new(statement: Statement, count: u64, seed: u64) -> Self {
        let style = Style::default().with_layout(Layout::List);
        Self { statement, count, seed, lang: Lang::default(), style }
    }

    /// Sets the language of the outputs.
    #[must_use]
    pub fn with_lang(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }

    /// Writes Sudoku in this style, for a judge with another layout than the statement's lists.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The puzzles of the test at `index`, counted from 0. Only a Tudoku input has more than one.
    ///
    /// # Errors
    /// When no puzzle could be made.
    pub fn puzzles(&self, index: u64) -> Result<Vec<Puzzle>> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ index);
        let count = self.count.max(index.saturating_add(1));
        Ok(match self.statement {
            Statement::Tudoku => sudoku_tests::tudoku(index, count, &mut rng),
            Statement::Sudoku => vec![sudoku_tests::sudoku(index, count, &mut rng)?],
            Statement::Queen => vec![queen_tests::board(index, count, &mut rng).into()],
        })
    }

    /// The test whose input holds `puzzles`.
    ///
    /// # Errors
    /// When a Sudoku has no single solution, or a puzzle is of a kind that no statement has.
    pub fn write(&self, puzzles: &[Puzzle]) -> Result<TestCase> {
        let (mut input, mut output) = (Vec::new(), Vec::new());
        let mut scenarios = Vec::new();
        for (puzzle, answer) in puzzles.iter().zip(Solver::new().solve_batch(puzzles)) {
            let answer = answer?;
            match (puzzle, answer.solution) {
                (Puzzle::Queen(board), _) => {
                    input.extend(board.to_string().bytes());
                    queen_trace::write_answer(&mut output, &queen_trace::solve(board), self.lang)?;
                }
                (Puzzle::Tudoku(grid), Some(Solution::Grid(full))) => {
                    scenarios.push(*grid);
                    tudoku::write_answer(&mut output, scenarios.len() as u64, &full, self.lang)?;
                }
                (Puzzle::Grid(grid), Some(Solution::Grid(full))) => {
                    self.style.write(&(*grid).into(), &mut input);
                    self.style.write(&full.into(), &mut output);
                }
                (_, None) => return Err(crate::error::Error::NotUnique(answer.status)),
                _ => return Err(puzzle.unsupported("no contest problem is about that")),
            }
        }
        if !scenarios.is_empty() {
            tudoku::write_input(&mut input, scenarios.len() as u64, scenarios)?;
        }
        let [input, output] =
            [input, output].map(|text| String::from_utf8_lossy(&text).into_owned());
        Ok(TestCase { input, output })
    }
}

//! The calls, and the answers that are alike for every kind of puzzle.

use std::convert::Infallible;
use std::slice;

use grid_core::{Square, Status};

use super::{cover, queen, sudoku};
use crate::answer::{Answer, Check, Fault, Judgement};
use crate::attempt::{Attempt, Content};
use crate::cover::Cover;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solver::batch::only;
use crate::solver::settings::Solver;
use crate::solver::verdict::Goal;

const OTHER_KIND: &str = "this answers another kind of puzzle";

impl Solver {
    /// Judges `attempt` by the rules of `puzzle`, so that any solution is right.
    ///
    /// ```
    /// use gridsolve::{Attempt, Judgement, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "1.....2..3.....4".parse()?;
    /// let check = |answer| Solver::new().check(&puzzle, &Attempt::parse(answer, &puzzle));
    /// assert_eq!(check("12....2..3.....4")?.verdict, Judgement::Partial);
    /// assert_eq!(check("1..1..2..3.....4")?.to_string(), "wrong: row 1 holds 1 twice, at r1c1, r1c4");
    /// # Ok::<(), gridsolve::Error>(())
    /// ```
    ///
    /// # Errors
    /// When the verdict takes a search, and the budget runs out. A right solution takes none.
    pub fn check(&self, puzzle: &Puzzle, attempt: &Attempt) -> Result<Check> {
        only(self.check_part(slice::from_ref(puzzle), slice::from_ref(attempt)))
    }

    /// [`check`](Self::check) for each puzzle and the attempt at the same index, which is missing if
    /// there are too few. Classic 9×9 Sudoku that need solving are solved many at a time.
    pub fn check_batch(&self, puzzles: &[Puzzle], attempts: &[Attempt]) -> Vec<Result<Check>> {
        let Ok(checks) = self.threads.try_map_parts::<_, Infallible>(puzzles.len(), |part| {
            let attempts = attempts.get(part.start..).unwrap_or_default();
            Ok(self.check_part(&puzzles[part], attempts))
        });
        checks
    }

    fn check_part(&self, puzzles: &[Puzzle], attempts: &[Attempt]) -> Vec<Result<Check>> {
        let content = |index: usize| attempts.get(index).map_or(&Content::Missing, |a| &a.content);
        let at_sight: Vec<Option<Check>> =
            (0..).zip(puzzles).map(|(index, puzzle)| at_sight(puzzle, content(index))).collect();
        let open = puzzles.iter().zip(&at_sight).filter(|(_, check)| check.is_none());
        // An exact cover problem is left out, as proving its solution unique may take days.
        let open =
            open.map(|(puzzle, _)| puzzle).filter(|puzzle| !matches!(puzzle, Puzzle::Cover(_)));
        let mut answers = self.solve_part(&Vec::from_iter(open.cloned()), Goal::Prove).into_iter();
        let finish = |(index, check): (usize, Option<Check>)| {
            let (puzzle, content) = (&puzzles[index], content(index));
            let check = match (check, puzzle) {
                (Some(check), _) => check,
                (None, Puzzle::Cover(problem)) => self.check_cover(problem, content)?,
                (None, _) => {
                    let answer = answers.next().expect("each open puzzle was solved");
                    self.against(puzzle, content, answer)?
                }
            };
            Ok(with_blanks(check, puzzle))
        };
        at_sight.into_iter().enumerate().map(finish).collect()
    }

    fn check_cover(&self, problem: &Cover, content: &Content) -> Result<Check> {
        let claimed = match content {
            Content::Claim(status) => *status,
            Content::Options(chosen) => match cover::claim_in(problem, chosen) {
                Some(status) => status,
                None => return cover::check(problem, chosen, &self.budget),
            },
            _ => return Ok(Check::malformed(OTHER_KIND)),
        };
        let goal = if claimed == Status::Multiple { Goal::Prove } else { Goal::First };
        let answer = only(self.solve_part(&[problem.clone().into()], goal))?;
        Ok(claim(claimed, answer.status))
    }

    fn against(&self, puzzle: &Puzzle, content: &Content, answer: Result<Answer>) -> Result<Check> {
        match (content, puzzle) {
            (Content::Claim(status), _) => Ok(claim(*status, answer?.status)),
            (Content::Numbers(numbers), Puzzle::Queen(board)) => {
                Ok(queen::check(board, numbers, &answer?))
            }
            _ => sudoku::check(self, puzzle, content.values().unwrap_or_default(), answer),
        }
    }
}

/// The verdict, if it takes no solving.
#[inline]
fn at_sight(puzzle: &Puzzle, content: &Content) -> Option<Check> {
    let cells = match (content, puzzle) {
        (Content::Missing, _) => return Some(Check::new(Judgement::Missing)),
        (Content::Malformed(cause), _) => return Some(Check::malformed(cause)),
        (Content::Claim(_), _) | (Content::Options(_), Puzzle::Cover(_)) => return None,
        (Content::Numbers(numbers), Puzzle::Queen(board)) => (numbers.len(), board.marks().len()),
        _ => match content.values().zip(sudoku::givens(puzzle)) {
            Some((values, _)) if sudoku::is_solved(puzzle, content, values) => {
                return Some(Check::new(Judgement::Right));
            }
            Some((values, givens)) if values.len() == givens.len() => return out_of_range(values),
            Some((values, givens)) => (values.len(), givens.len()),
            None => return Some(Check::malformed(OTHER_KIND)),
        },
    };
    let (found, expected) = cells;
    (found != expected)
        .then(|| Check::malformed(format_args!("expected {expected} cells, found {found}")))
}

/// The verdict on a board with a value above its size, such as a 10 in a 9×9.
fn out_of_range(values: &[u8]) -> Option<Check> {
    let size = values.len().isqrt();
    let cell = values.iter().position(|&value| usize::from(value) > size)?;
    let at = Square::new(cell / size, cell % size);
    Some(Check::malformed(format_args!("{at} holds no value from 0 to {size}")))
}

/// Judges the claim that a puzzle has no solution, or several.
fn claim(claimed: Status, actual: Status) -> Check {
    let cause = match (claimed, actual) {
        (Status::NoSolution, Status::NoSolution | Status::Invalid)
        | (Status::Multiple, Status::Multiple) => return Check::new(Judgement::Right),
        (Status::NoSolution, _) => "it says that there is no solution, but there is one",
        (_, Status::Unique) => "it says that there are several solutions, but there is one",
        _ => "it says that there are several solutions, but there is none",
    };
    Check::wrong(Fault::Claim, Vec::new(), cause)
}

/// Counts a Sudoku's blanks. An answer that is no board gets them all right, or none.
#[inline]
fn with_blanks(check: Check, puzzle: &Puzzle) -> Check {
    let blanks = sudoku::givens(puzzle).map(|givens| givens.iter().filter(|&&v| v == 0).count());
    let correct = match (check.verdict, check.fault) {
        (Judgement::Right, _) => blanks,
        (Judgement::Malformed | Judgement::Missing, _) | (_, Some(Fault::Claim)) => {
            blanks.and(Some(0))
        }
        _ => check.correct,
    };
    Check { blanks, correct, ..check }
}

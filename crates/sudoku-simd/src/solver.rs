//! The public calls, each a search to some number of solutions.

use std::slice;
use std::time::Instant;

use grid_core::{Budget, GaveUp, Grid, Verdict};

use crate::tally::{Goal, Tally};
use crate::{Backend, Unavailable, portfolio};

/// Solves and counts 9×9 puzzles. It holds only its choice of [`Backend`], so it is free to copy.
///
/// No answer depends on the back end, or on the other puzzles of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    backend: Backend,
}

impl Solver {
    /// A solver on the fastest back end that this CPU can run.
    pub fn new() -> Self {
        Self { backend: Backend::best() }
    }

    /// A solver on the given back end.
    ///
    /// # Errors
    /// When this CPU cannot run it.
    pub fn with_backend(backend: Backend) -> Result<Self, Unavailable> {
        backend.is_available().then_some(Self { backend }).ok_or(Unavailable(backend))
    }

    /// The back end in use.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// Solves a puzzle and looks for a second solution.
    ///
    /// The verdict is `Unique`, `Multiple`, `NoSolution` or `Invalid`.
    pub fn solve(&self, puzzle: &Grid) -> Verdict {
        self.one(puzzle, Goal::count_to(2), only_solution)
    }

    /// [`solve`](Self::solve) for each puzzle, in order.
    pub fn solve_batch(&self, puzzles: &[Grid]) -> Vec<Verdict> {
        self.each(puzzles, Goal::count_to(2), only_solution)
    }

    /// Finds one solution. Which of several it finds may change between releases.
    ///
    /// The verdict is `Solved`, `NoSolution` or `Invalid`.
    pub fn first(&self, puzzle: &Grid) -> Verdict {
        self.one(puzzle, Goal::FIRST, first_solution)
    }

    /// [`first`](Self::first) for each puzzle, in order.
    pub fn first_batch(&self, puzzles: &[Grid]) -> Vec<Verdict> {
        self.each(puzzles, Goal::FIRST, first_solution)
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count(&self, puzzle: &Grid, limit: u64) -> u64 {
        self.one(puzzle, Goal::count_to(limit), |_, tally| tally.solutions.min(limit))
    }

    /// [`count`](Self::count) for each puzzle, in order.
    pub fn count_batch(&self, puzzles: &[Grid], limit: u64) -> Vec<u64> {
        self.each(puzzles, Goal::count_to(limit), |_, tally| tally.solutions.min(limit))
    }

    /// [`count`](Self::count), or `None` if it is still counting at `deadline`.
    pub fn count_until(&self, puzzle: &Grid, limit: u64, deadline: Instant) -> Option<u64> {
        let time = deadline.saturating_duration_since(Instant::now());
        self.count_within(puzzle, limit, &Budget::new().with_time(time)).ok()
    }

    /// [`count`](Self::count), unless `budget` runs out. Each solution is a node.
    ///
    /// # Errors
    /// When the budget runs out first. Its clock and cancel signal are read once in 1,024 solutions.
    pub fn count_within(&self, puzzle: &Grid, limit: u64, budget: &Budget) -> Result<u64, GaveUp> {
        let budget = budget.started();
        let limit = limit.min(budget.nodes().saturating_add(1));
        let goal = Goal { budget: Some(&budget), ..Goal::count_to(limit) };
        self.one(puzzle, goal, |_, tally| match tally.solutions.min(limit) {
            _ if tally.gave_up => Err(budget.check().err().unwrap_or(GaveUp::Cancelled)),
            count if count > budget.nodes() => Err(GaveUp::Nodes),
            count => Ok(count),
        })
    }

    /// Counts the solutions in which each cell holds one of its `marks`, with bit 0 for the digit 1, and gives one
    /// of them. Which one may depend on the back end. The budget's nodes are not counted. For `sudoku-variants`.
    #[doc(hidden)]
    pub fn count_marked(
        &self,
        marks: &[u16; 81],
        limit: u64,
        budget: &Budget,
    ) -> Result<(u64, Option<Grid>), GaveUp> {
        let budget = budget.started();
        budget.check()?;
        let goal =
            Goal { budget: Some(&budget), pencil_marks: Some(marks), ..Goal::count_to(limit) };
        self.one(&Grid::EMPTY, goal, |_, tally| match tally.gave_up {
            true => Err(budget.check().err().unwrap_or(GaveUp::Cancelled)),
            false => Ok((tally.solutions.min(limit), (tally.solutions > 0).then_some(tally.first))),
        })
    }

    /// The dead ends that [`solve`](Self::solve) meets. For the workspace's benchmark; not stable.
    #[doc(hidden)]
    pub fn dead_ends(&self, puzzle: &Grid) -> u64 {
        self.one(puzzle, Goal::count_to(2), |_, tally| tally.dead_ends)
    }

    fn one<T>(&self, puzzle: &Grid, goal: Goal, answer: impl Fn(&Grid, &Tally) -> T) -> T {
        let mut found = None;
        portfolio::search(self.backend, slice::from_ref(puzzle), goal, |_, tally| {
            found = Some(answer(puzzle, tally))
        });
        found.expect("every puzzle is reported")
    }

    fn each<T: Copy>(
        &self,
        puzzles: &[Grid],
        goal: Goal,
        answer: impl Fn(&Grid, &Tally) -> T,
    ) -> Vec<T> {
        let Some(first) = puzzles.first() else { return Vec::new() };
        // Any answer will do to hold a place: every puzzle is reported.
        let mut answers = vec![answer(first, &Tally::NEW); puzzles.len()];
        portfolio::search(self.backend, puzzles, goal, |index, tally| {
            answers[index] = answer(&puzzles[index], tally);
        });
        answers
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

fn only_solution(puzzle: &Grid, tally: &Tally) -> Verdict {
    match tally.solutions {
        0 => unsolvable(puzzle),
        1 => Verdict::Unique(tally.first),
        _ => Verdict::Multiple,
    }
}

fn first_solution(puzzle: &Grid, tally: &Tally) -> Verdict {
    if tally.solutions == 0 { unsolvable(puzzle) } else { Verdict::Solved(tally.first) }
}

fn unsolvable(puzzle: &Grid) -> Verdict {
    if has_clash(puzzle) { Verdict::Invalid } else { Verdict::NoSolution }
}

/// Finding where a clash is would take as long as refuting many a puzzle does.
fn has_clash(puzzle: &Grid) -> bool {
    let mut bits = [0_u16; 81];
    for (bit, &value) in bits.iter_mut().zip(puzzle.values()) {
        *bit = (1_u32 << (value & 15) >> 1) as u16;
    }
    // A sum exceeds the union just when a digit repeats, and each cell is in three units.
    let mut unions = 0;
    for unit in 0..9 {
        let corner = unit / 3 * 27 + unit % 3 * 3;
        let union = |cell: &dyn Fn(usize) -> usize| (0..9).fold(0, |all, i| all | bits[cell(i)]);
        unions += u32::from(
            union(&|i| unit * 9 + i)
                + union(&|i| i * 9 + unit)
                + union(&|i| corner + i / 3 * 9 + i % 3),
        );
    }
    unions != 3 * bits.iter().map(|&bit| u32::from(bit)).sum::<u32>()
}

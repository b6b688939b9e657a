//! The questions that can be asked of a puzzle.

use std::fmt;
use std::iter::FusedIterator;

use grid_core::{Board, Budget, Candidates, GaveUp, ValueSet, Variant, Verdict};

use crate::problem::Solution;
use crate::schedule::Schedule;
use crate::search::Search;

/// Solves any [`Variant`]. It picks the search that suits each puzzle.
///
/// Every method fails with [`GaveUp`] when the [`Budget`] runs out first, and in no other way.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    budget: Budget,
    schedule: Schedule,
}

impl Solver {
    /// A solver that never gives up.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets when to give up on each question. A node is a guess, or a conflict of the search that learns.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Solves a puzzle and looks for a second solution.
    ///
    /// The verdict is `Unique`, `Multiple`, `NoSolution` or `Invalid`.
    pub fn solve(&self, puzzle: &Variant) -> Result<Verdict<Board>, GaveUp> {
        Ok(match self.count_with_example(puzzle, 2)? {
            (1, Some(solution)) => Verdict::Unique(filled(puzzle, solution)),
            (0, _) => unsolvable(puzzle),
            _ => Verdict::Multiple,
        })
    }

    /// Finds the solution that [`solutions`](Self::solutions) gives first. Which that is may change between releases.
    ///
    /// The verdict is `Solved`, `NoSolution` or `Invalid`.
    pub fn first(&self, puzzle: &Variant) -> Result<Verdict<Board>, GaveUp> {
        let budget = self.budget.started();
        let solution = match classic(puzzle, 2, &budget).transpose()? {
            // Which of several the classic engine meets first depends on the CPU.
            Some((0 | 1, only)) => only,
            _ => Search::new(puzzle, &budget, self.schedule)?.next()?,
        };
        Ok(solution
            .map_or_else(|| unsolvable(puzzle), |values| Verdict::Solved(filled(puzzle, values))))
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count(&self, puzzle: &Variant, limit: u64) -> Result<u64, GaveUp> {
        Ok(self.count_with_example(puzzle, limit)?.0)
    }

    /// The solutions, each found when it is asked for. The clock starts now.
    pub fn solutions(&self, puzzle: &Variant) -> Solutions {
        let solver = self.clone().with_budget(self.budget.started());
        Solutions { puzzle: puzzle.clone(), state: State::Waiting(solver) }
    }

    /// The digits that each cell takes in some solution. If there is no solution, every cell has none.
    pub fn candidates(&self, puzzle: &Variant) -> Result<Candidates, GaveUp> {
        let budget = self.budget.started();
        let cells = match classic(puzzle, 2, &budget).transpose()? {
            Some((0, _)) => vec![ValueSet::EMPTY; puzzle.givens().len()],
            Some((1, Some(only))) => only.into_iter().map(ValueSet::of).collect(),
            _ => {
                let masks = Search::new(puzzle, &budget, self.schedule)?.candidates()?;
                masks.into_iter().map(ValueSet::from_bits).collect()
            }
        };
        Ok(Candidates::new(cells).expect("they are the puzzle's cells and digits"))
    }

    fn count_with_example(
        &self,
        puzzle: &Variant,
        limit: u64,
    ) -> Result<(u64, Option<Solution>), GaveUp> {
        classic(puzzle, limit, &self.budget)
            .unwrap_or_else(|| Search::new(puzzle, &self.budget, self.schedule)?.count(limit))
    }
}

/// The count and one solution from the classic 9×9 engine, if it can take the puzzle.
///
/// It cannot keep to a number of nodes, since the nodes that it visits depend on the CPU.
fn classic(
    puzzle: &Variant,
    limit: u64,
    budget: &Budget,
) -> Option<Result<(u64, Option<Solution>), GaveUp>> {
    if !puzzle.rules().is_empty()
        || puzzle.shape().box_size() != Some((3, 3))
        || budget.nodes() < u64::MAX
    {
        return None;
    }
    let candidates = puzzle.candidates();
    let marks = std::array::from_fn(|cell| candidates.cells()[cell].bits() as u16);
    let answer = sudoku_simd::Solver::new().count_marked(&marks, limit, budget);
    Some(answer.map(|(count, grid)| (count, grid.map(|grid| grid.values().to_vec()))))
}

fn filled(puzzle: &Variant, solution: Solution) -> Board {
    puzzle.filled_with(solution).expect("a solution fits its puzzle")
}

fn unsolvable(puzzle: &Variant) -> Verdict<Board> {
    if puzzle.clash().is_some() { Verdict::Invalid } else { Verdict::NoSolution }
}

/// The iterator of [`Solver::solutions`]. It borrows nothing. If the budget runs out, the last item says so.
#[must_use = "iterators are lazy"]
pub struct Solutions {
    puzzle: Variant,
    state: State,
}

enum State {
    Waiting(Solver),
    Searching(Box<Search>),
    Ended,
}

impl Solutions {
    fn try_next(&mut self) -> Result<Option<Solution>, GaveUp> {
        match &mut self.state {
            State::Waiting(solver) => {
                let search = Search::new(&self.puzzle, &solver.budget, solver.schedule)?;
                self.state = State::Searching(Box::new(search));
                self.try_next()
            }
            State::Searching(search) => search.next(),
            State::Ended => Ok(None),
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Board, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.try_next().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.state = State::Ended;
        }
        item.map(|item| item.map(|solution| filled(&self.puzzle, solution)))
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}

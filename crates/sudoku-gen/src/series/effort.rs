//! Searches with a limit, and the count of work after which a puzzle is given up.

use grid_core::{Budget, GaveUp, Variant};
use sudoku_logic::Difficulty;
use sudoku_logic::coach::{Grader, Reached};
use sudoku_variants::Solver;

/// Above this size the engine has only the search that learns, whose nodes are slow.
pub(super) const LARGEST_IN_LANES: usize = 16;

/// The values of a full board.
pub(super) type Solution = Vec<u8>;

/// The work that is left for one puzzle. Its unit is about a microsecond, reckoned from the board's
/// size and rules. Once it is used up, every call fails with [`GaveUp::Nodes`].
pub(super) struct Effort {
    /// The caller's, of which only the time and the cancel signal apply here.
    budget: Budget,
    left: u64,
}

/// The solutions that a search met.
#[derive(Clone, Debug)]
pub(super) struct Listed {
    pub solutions: Vec<Solution>,
    /// Whether there is no other.
    pub is_all: bool,
}

impl Effort {
    pub fn new(work: u64, budget: &Budget) -> Self {
        Self { budget: budget.clone().with_nodes(u64::MAX), left: work }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    pub fn spend(&mut self, work: usize) -> Result<(), GaveUp> {
        self.budget.check()?;
        self.left = self.left.saturating_sub(work as u64);
        if self.left == 0 { Err(GaveUp::Nodes) } else { Ok(()) }
    }

    /// Up to `most` solutions, by a search of at most so much `work`.
    ///
    /// The engine does not say how many nodes it took, so a short search comes first to tell the
    /// cheap questions from the dear ones.
    pub fn list(&mut self, puzzle: &Variant, most: usize, work: usize) -> Result<Listed, GaveUp> {
        let (size, cells, rules) = (puzzle.size(), puzzle.givens().len(), puzzle.rules().len());
        let nanoseconds_a_node =
            cells * (8 + rules) * if size > LARGEST_IN_LANES { 32 } else { 1 } / 2;
        let mut solutions = Vec::new();
        for work in [work / 8, work] {
            self.spend(cells * (1 + rules / 4))?;
            let nodes = work as u64 * 1000 / nanoseconds_a_node as u64;
            let solver = Solver::new().with_budget(self.budget.clone().with_nodes(nodes));
            solutions.clear();
            let mut found = solver.solutions(puzzle).take(most);
            match found.try_for_each(|it| it.map(|it| solutions.push(it.values().to_vec()))) {
                Ok(()) => {
                    self.spend(solutions.len() * cells / 32 + work / 16)?;
                    return Ok(Listed { is_all: solutions.len() < most, solutions });
                }
                Err(GaveUp::Nodes) => self.spend(work)?,
                Err(why) => return Err(why),
            }
        }
        Ok(Listed { solutions, is_all: false })
    }

    /// Some solution, if so much `work` finds one.
    pub fn first(&mut self, puzzle: &Variant, work: usize) -> Result<Option<Solution>, GaveUp> {
        Ok(self.list(puzzle, 1, work)?.solutions.pop())
    }

    /// How far the coach gets with no step harder than `cap`.
    pub fn grade(&mut self, puzzle: &Variant, cap: Difficulty) -> Result<Reached, GaveUp> {
        let (cells, rules) = (puzzle.givens().len(), puzzle.rules().len());
        self.spend(cells * (4 + rules) / if cap == Difficulty::Easy { 4 } else { 1 })?;
        self.regrade(&mut Grader::new(puzzle, cap), puzzle.givens())
    }

    pub fn regrade(&mut self, grader: &mut Grader, givens: &[u8]) -> Result<Reached, GaveUp> {
        self.spend(givens.len() * givens.len().isqrt() / 2)?;
        grader.grade(givens, &self.budget)
    }
}

pub(super) fn with_givens(layout: &Variant, givens: &[u8]) -> Variant {
    layout.clone().with_givens(givens).expect("the givens fit the board")
}

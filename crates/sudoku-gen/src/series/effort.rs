//! Searches with a limit, and the count of work after which a puzzle is given up.

use grid_core::{Budget, GaveUp, Variant};
use sudoku_logic::Difficulty;
use sudoku_logic::coach::{Grader, Reached};
use sudoku_variants::Solver;

/// The values of a full board.
pub(super) type Solution = Vec<u8>;

/// The work spent on one puzzle. Its unit is about a microsecond, reckoned from the board's size.
pub(super) struct Effort {
    /// The caller's, of which only the time and the cancel signal apply here.
    budget: Budget,
    spent: u64,
}

/// The solutions that a search met.
#[derive(Clone, Debug)]
pub(super) struct Listed {
    pub solutions: Vec<Solution>,
    /// Whether there is no other.
    pub is_all: bool,
}

impl Effort {
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone().with_nodes(u64::MAX), spent: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    pub fn spend(&mut self, work: usize) -> Result<(), GaveUp> {
        self.spent += work as u64;
        self.budget.check()
    }

    /// Up to `most` solutions, within so many `nodes`.
    pub fn list(&mut self, puzzle: &Variant, most: usize, nodes: u64) -> Result<Listed, GaveUp> {
        let cells = puzzle.givens().len();
        self.spend(cells * (1 + puzzle.rules().len() / 4))?;
        let solver = Solver::new().with_budget(self.budget.clone().with_nodes(nodes));
        let mut solutions = Vec::new();
        for found in solver.solutions(puzzle).take(most) {
            match found {
                Ok(board) => solutions.push(board.values().to_vec()),
                Err(GaveUp::Nodes) => {
                    self.spent += nodes * cells as u64 / 64;
                    return Ok(Listed { solutions, is_all: false });
                }
                Err(why) => return Err(why),
            }
        }
        self.spend(solutions.len() * cells / 32)?;
        Ok(Listed { is_all: solutions.len() < most, solutions })
    }

    /// Some solution, if one is found within so many `nodes`.
    pub fn first(&mut self, puzzle: &Variant, nodes: u64) -> Result<Option<Solution>, GaveUp> {
        Ok(self.list(puzzle, 1, nodes)?.solutions.pop())
    }

    /// How far the coach gets with no step harder than `cap`.
    pub fn grade(&mut self, puzzle: &Variant, cap: Difficulty) -> Result<Reached, GaveUp> {
        self.spend(puzzle.givens().len() * puzzle.rules().len())?;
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

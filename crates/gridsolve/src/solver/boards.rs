//! Boards of any size: dancing links first, and a SAT solver where they get nowhere.
//!
//! The hand-over comes after a number of nodes, never a time, so every machine makes the same choice.

use grid_core::{Board, Budget, GaveUp, Verdict};
use sudoku_dlx::Shard;

use super::settings::{Engine, Solver};
use super::verdict::Goal;

/// About as long as the SAT solver takes to set a board up.
const TRIAL_NODES: u64 = 10_000;
/// Links that find this many solutions in their trial will find the rest sooner than SAT would.
const PROMISING: u64 = 100;
/// The SAT solver fills an empty board at once up to this size.
const LARGEST_QUICK_FILL: usize = 16;

/// How a search on links went.
enum Trial<T> {
    Finished(T),
    /// The links got nowhere, so this solver takes over with what is left of the budget.
    HandedOver(sudoku_sat::Solver),
}

impl Solver {
    pub(super) fn solve_board(&self, board: &Board, goal: Goal) -> Result<Verdict<Board>, GaveUp> {
        let trial =
            self.try_links(&self.budget.started(), |links| goal.verdict(links.solutions(board)))?;
        let verdict = match trial {
            Trial::Finished(verdict) => verdict,
            Trial::HandedOver(sat) => goal.verdict(sat.solutions(board))?,
        };
        Ok(match verdict {
            Verdict::NoSolution if board.clash().is_some() => Verdict::Invalid,
            verdict => verdict,
        })
    }

    pub(super) fn count_board(&self, board: &Board, limit: u64) -> Result<u64, GaveUp> {
        let budget = self.budget.started();
        let sat = match self.engine {
            // Only links can split a search into shards.
            _ if self.shard != Shard::WHOLE => None,
            Engine::Auto if is_empty_layout(board) => Some(sat(budget.clone())),
            _ => self.sat_if_links_fail(board, limit, &budget)?,
        };
        match sat {
            Some(sat) => Ok(sat.count(board, limit)?),
            None => self.on_links(budget, |links| links.count_shard(board, self.shard, limit)),
        }
    }

    /// The SAT solver, if links are too slow at finding up to `limit` solutions of `board`.
    pub(super) fn sat_if_links_fail(
        &self,
        board: &Board,
        limit: u64,
        budget: &Budget,
    ) -> Result<Option<sudoku_sat::Solver>, GaveUp> {
        if !self.may_hand_over() {
            return Ok(None);
        }
        Ok(match self.try_links(budget, |links| links.count(board, limit.min(PROMISING)))? {
            Trial::Finished(_) => None,
            Trial::HandedOver(sat) => Some(sat),
        })
    }

    fn try_links<T>(
        &self,
        budget: &Budget,
        search: impl FnOnce(&mut sudoku_dlx::Solver) -> Result<T, GaveUp>,
    ) -> Result<Trial<T>, GaveUp> {
        if !self.may_hand_over() {
            return self.on_links(budget.clone(), search).map(Trial::Finished);
        }
        match self.on_links(budget.clone().with_nodes(TRIAL_NODES), search) {
            Err(GaveUp::Nodes) => {
                Ok(Trial::HandedOver(sat(budget.clone().with_nodes(budget.nodes() - TRIAL_NODES))))
            }
            outcome => outcome.map(Trial::Finished),
        }
    }

    fn may_hand_over(&self) -> bool {
        self.engine != Engine::Dlx && self.budget.nodes() > TRIAL_NODES
    }
}

/// Whether `board` has no givens and no cages, so that any relabelling of a solution is one too. The SAT
/// solver counts all of those at once, where links would visit each.
fn is_empty_layout(board: &Board) -> bool {
    board.size() <= LARGEST_QUICK_FILL
        && board.cages().is_empty()
        && board.values().iter().all(|&value| value == 0)
}

fn sat(budget: Budget) -> sudoku_sat::Solver {
    sudoku_sat::Solver::new().with_budget(budget)
}

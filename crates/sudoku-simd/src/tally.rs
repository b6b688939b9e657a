//! How far to search a puzzle, and what the search has learnt.

use grid_core::{Budget, Grid};

/// The dead ends that each solution found adds to a search's patience: a long count is no cliff.
const DEAD_ENDS_PER_SOLUTION: u64 = 16;

/// The caller's budget is checked once in this many solutions.
const SOLUTIONS_PER_CHECK: u64 = 1024;

#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    /// The number of solutions at which to stop.
    pub(crate) limit: u64,
    /// The dead ends after which to give up.
    pub(crate) patience: u64,
    /// The caller's limits on time, and its cancel signal.
    pub(crate) budget: Option<&'a Budget>,
    /// The digits that each cell may hold, if the givens are not all that limits them.
    pub(crate) pencil_marks: Option<&'a [u16; 81]>,
    /// Whether idle lanes may help busy ones, which leaves the order of solutions to chance.
    /// If not, a guess waits until nothing more follows, so that both vector searches guess alike.
    pub(crate) share: bool,
}

impl Goal<'_> {
    /// A lane works alone, so the same dead ends take longer and fewer are allowed.
    pub(crate) const FIRST: Self =
        Self { limit: 1, patience: 200, budget: None, pencil_marks: None, share: false };

    /// All but a few of the hardest known puzzles stay within these dead ends.
    pub(crate) const fn count_to(limit: u64) -> Self {
        Self { limit, patience: 500, budget: None, pencil_marks: None, share: true }
    }

    pub(crate) fn is_out_of_budget(&self) -> bool {
        self.budget.is_some_and(|budget| budget.check().is_err())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) solutions: u64,
    pub(crate) dead_ends: u64,
    /// Whether the patience or the budget ran out, so that there may be more solutions.
    pub(crate) gave_up: bool,
    /// The first solution found, if there is one.
    pub(crate) first: Grid,
}

impl Tally {
    pub(crate) const NEW: Self =
        Self { solutions: 0, dead_ends: 0, gave_up: false, first: Grid::EMPTY };

    #[inline(always)]
    pub(crate) fn add_solution(&mut self, goal: &Goal, spell: impl FnOnce() -> Grid) {
        if self.solutions == 0 {
            self.first = spell();
        }
        self.solutions += 1;
        self.gave_up |=
            self.solutions.is_multiple_of(SOLUTIONS_PER_CHECK) && goal.is_out_of_budget();
    }

    #[inline(always)]
    pub(crate) fn add_dead_end(&mut self, goal: &Goal) {
        self.dead_ends += 1;
        self.gave_up |= self.dead_ends > goal.patience + DEAD_ENDS_PER_SOLUTION * self.solutions;
    }

    #[inline(always)]
    pub(crate) fn is_final(&self, goal: &Goal) -> bool {
        self.gave_up | (self.solutions >= goal.limit)
    }
}

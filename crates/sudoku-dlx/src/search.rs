//! One query of a problem.

use std::collections::HashMap;
use std::iter::FusedIterator;

use grid_core::Verdict;

use crate::engine::{Cut, Walk};
use crate::{Budget, GaveUp, OptionId, Problem, Shard, Strategy};

/// A query of a [`Problem`]: set it up, then ask for solutions or their number, as often as you like.
///
/// A solution is the labels of its options, in the order they were added. Solutions come in the same order
/// on every run and machine, though it may change with the strategy and between releases.
#[derive(Debug)]
#[must_use]
pub struct Search<'p, O> {
    pub(crate) problem: &'p Problem<O>,
    pub(crate) chosen: Vec<u32>,
    pub(crate) budget: Budget,
    pub(crate) shard: Shard,
    pub(crate) strategy: Strategy,
}

/// Why options cannot be chosen in advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChoiceError {
    /// The problem has no such option.
    #[error("the problem has no option {}", .0.index())]
    UnknownOption(OptionId),
    /// The two options share an item, and not in one colour.
    #[error("options {} and {} exclude each other", .0.index(), .1.index())]
    Conflict(OptionId, OptionId),
}

impl<'p, O> Search<'p, O> {
    pub(crate) fn new(problem: &'p Problem<O>) -> Self {
        Self {
            problem,
            chosen: Vec::new(),
            budget: Budget::new(),
            shard: Shard::WHOLE,
            strategy: Strategy::Auto,
        }
    }

    /// Keeps only the solutions that hold all of `options`, and any chosen before.
    ///
    /// # Errors
    /// When two of the options exclude each other, or the problem has no such option.
    pub fn choose(
        mut self,
        options: impl IntoIterator<Item = OptionId>,
    ) -> Result<Self, ChoiceError> {
        self.chosen.extend(options.into_iter().map(|option| option.0));
        self.chosen.sort_unstable();
        self.chosen.dedup();
        let mut holders = HashMap::new();
        for option in self.chosen.iter().copied().map(OptionId) {
            if option.index() >= self.problem.labels.len() {
                return Err(ChoiceError::UnknownOption(option));
            }
            for &entry in self.problem.matrix.option(option.0) {
                if let Some((other, held)) = holders.insert(entry.item, (option, entry))
                    && !entry.agrees_with(held.tint)
                {
                    return Err(ChoiceError::Conflict(other, option));
                }
            }
        }
        Ok(self)
    }

    /// Sets when to give up.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Keeps only the solutions in `shard`.
    pub fn with_shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Sets how to search. That changes the speed and the order of solutions, never which they are.
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// The first solution, or `None` when there is proved to be none.
    ///
    /// # Errors
    /// When the budget runs out first.
    pub fn first(&self) -> Result<Option<Vec<&'p O>>, GaveUp> {
        self.solutions().next().transpose()
    }

    /// Whether there is no solution, exactly one, or several. [`Verdict::Timeout`] stands for any [`GaveUp`].
    pub fn solve(&self) -> Verdict<Vec<&'p O>> {
        verdict(self.solutions())
    }

    /// The solutions, each found when it is asked for. The budget's clock starts now.
    pub fn solutions(&self) -> Solutions<'p, O> {
        Solutions { problem: self.problem, cursor: self.cursor() }
    }

    /// As [`solutions`](Self::solutions), for a caller that owns the problem and so cannot lend it.
    #[doc(hidden)]
    pub fn cursor(&self) -> Cursor {
        Cursor(self.walk())
    }

    /// The number of solutions, or `limit` if there are that many or more. None is stored.
    ///
    /// # Errors
    /// When the budget runs out first.
    pub fn count(&self, limit: u64) -> Result<u64, GaveUp> {
        self.walk().advance(&self.problem.matrix, limit)
    }

    fn walk(&self) -> Walk {
        let matrix = &self.problem.matrix;
        let meter = matrix.meter(&self.budget);
        Walk::new(matrix, &self.chosen, self.strategy, Cut::of(self.shard), meter)
    }
}

impl<O> Clone for Search<'_, O> {
    fn clone(&self) -> Self {
        Self { chosen: self.chosen.clone(), budget: self.budget.clone(), ..*self }
    }
}

/// What the first two of `solutions` prove.
pub(crate) fn verdict<S>(mut solutions: impl Iterator<Item = Result<S, GaveUp>>) -> Verdict<S> {
    match (solutions.next(), solutions.next()) {
        (None, _) => Verdict::NoSolution,
        (Some(Ok(only)), None) => Verdict::Unique(only),
        (Some(Ok(_)), Some(Ok(_))) => Verdict::Multiple,
        (Some(Err(_)), _) | (_, Some(Err(_))) => Verdict::Timeout,
    }
}

/// The iterator of [`Search::solutions`]. If the search gives up, the last item says so.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions<'p, O> {
    problem: &'p Problem<O>,
    cursor: Cursor,
}

impl<'p, O> Iterator for Solutions<'p, O> {
    type Item = Result<Vec<&'p O>, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        self.cursor.next_in(self.problem)
    }
}

impl<O> FusedIterator for Solutions<'_, O> {}

/// A place among the solutions of a problem. See [`Search::cursor`].
#[doc(hidden)]
#[derive(Debug)]
pub struct Cursor(Walk);

impl Cursor {
    /// The next solution of `problem`, which must be the one that the search was made for.
    pub fn next_in<'p, O>(
        &mut self,
        problem: &'p Problem<O>,
    ) -> Option<Result<Vec<&'p O>, GaveUp>> {
        Some(self.0.next_solution(&problem.matrix)?.map(|mut options| {
            options.sort_unstable();
            options.into_iter().map(|option| &problem[OptionId(option)]).collect()
        }))
    }
}

//! One query of a problem.

use std::iter::FusedIterator;
use std::num::NonZeroU64;

use grid_core::Verdict;

use crate::engine::{Cut, Effort, Estimate, Query, Walk, cheapest, estimate};
use crate::problem::Misfit;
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
    /// With the options before it, this one holds an item more often than its bounds allow.
    #[error("option {} is one too many for one of its items", .0.index())]
    TooMany(OptionId),
}

/// A solution with its cost. See [`Search::cheapest`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costed<'p, O> {
    /// The sum of the options' costs.
    pub cost: u64,
    /// The labels of the options, in the order they were added.
    pub options: Vec<&'p O>,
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
    /// When the options do not fit together, or the problem has no such option.
    pub fn choose(
        mut self,
        options: impl IntoIterator<Item = OptionId>,
    ) -> Result<Self, ChoiceError> {
        self.chosen.extend(options.into_iter().map(|option| option.0));
        self.chosen.sort_unstable();
        self.chosen.dedup();
        let chosen = Vec::from_iter(self.chosen.iter().copied().map(OptionId));
        if let Some(&option) =
            chosen.iter().find(|option| option.index() >= self.problem.labels.len())
        {
            return Err(ChoiceError::UnknownOption(option));
        }
        match self.problem.misfit(&chosen) {
            Some(Misfit::Conflict { options: [first, second], .. }) => {
                Err(ChoiceError::Conflict(first, second))
            }
            Some(Misfit::TooMany { option, .. }) => Err(ChoiceError::TooMany(option)),
            None => Ok(self),
        }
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
        self.walk().count(&self.problem.matrix, limit)
    }

    /// The `wanted` cheapest solutions, cheapest first, or all if there are fewer. It ignores the shard.
    ///
    /// Which of several equally dear solutions take the last places is the same on every run and machine.
    ///
    /// # Errors
    /// When the budget runs out before they are proved the cheapest.
    pub fn cheapest(&self, wanted: usize) -> Result<Vec<Costed<'p, O>>, GaveUp> {
        if wanted == 0 || !self.problem.scarce_items().is_empty() {
            return Ok(Vec::new());
        }
        let problem = self.problem;
        let costs: Vec<u64> = problem.options().map(|(option, _)| problem.cost(option)).collect();
        let found = cheapest(self.query(), &costs, &self.budget, wanted)?.into_iter();
        Ok(found
            .map(|(cost, options)| Costed { cost, options: problem.labels_of(options) })
            .collect())
    }

    /// Estimates the number of solutions from `paths` random paths down the search tree, by Knuth's method.
    /// It ignores the shard. The same `seed` gives the same estimate on every machine.
    ///
    /// # Errors
    /// When the budget runs out first.
    pub fn estimate(&self, paths: NonZeroU64, seed: u64) -> Result<Estimate, GaveUp> {
        self.estimate_within(paths, paths.get(), 0, seed)
    }

    /// As [`estimate`](Self::estimate) with the `fewest` paths, and then up to the `most` while `work` is left.
    /// A node uses up as much as there are items, and a path as much as there are options.
    #[doc(hidden)]
    pub fn estimate_within(
        &self,
        fewest: NonZeroU64,
        most: u64,
        work: u64,
        seed: u64,
    ) -> Result<Estimate, GaveUp> {
        estimate(self.query(), &self.budget, Effort { fewest, most, work }, seed)
    }

    pub(crate) fn query(&self) -> Query<'_> {
        Query { matrix: &self.problem.matrix, chosen: &self.chosen, strategy: self.strategy }
    }

    fn walk(&self) -> Box<Walk> {
        self.query().walk(Cut::of(self.shard), &self.budget)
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
pub struct Cursor(Box<Walk>);

impl Cursor {
    /// The next solution of `problem`, which must be the one that the search was made for.
    pub fn next_in<'p, O>(
        &mut self,
        problem: &'p Problem<O>,
    ) -> Option<Result<Vec<&'p O>, GaveUp>> {
        Some(self.0.next_solution(&problem.matrix)?.map(|options| problem.labels_of(options)))
    }
}

//! Counting with reports on the way, on one thread or on rayon's.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use grid_core::{Budget, GaveUp};
#[cfg(feature = "rayon")]
use rayon::prelude::*;

use crate::engine::{Cut, Query, Walk};
use crate::search::Search;

/// Each worker has its own links. Together they stay under this many nodes, some 400 MB.
#[cfg(feature = "rayon")]
const NODES_IN_ALL: usize = 1 << 24;
/// A worker reports after this many looks at the clock, which is about once a millisecond.
const STRIDES_PER_REPORT: u64 = 4;
/// Before threads share a count, one walks alone for this many looks at the clock: a few milliseconds.
#[cfg(feature = "rayon")]
const STRIDES_ALONE: u64 = 8;
/// It stays alone while it has found this many solutions a node, which only kept counts can yield.
#[cfg(feature = "rayon")]
const SOLUTIONS_PER_NODE: u64 = 4;
/// With more items and entries than this, merely setting up that walk takes milliseconds.
#[cfg(feature = "rayon")]
const LARGEST_ALONE: usize = 1 << 17;

/// How far a count has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The solutions found so far. There are at least this many.
    pub solutions: u64,
    /// The share of the search that is done, from 0 to 1. It is a guess, which takes the branches at each
    /// node to be equally large.
    pub share_done: f64,
}

impl<O> Search<'_, O> {
    /// As [`count`](Self::count), calling `report` often on the way, and once more when it ends or gives up.
    ///
    /// # Errors
    /// When the budget runs out first. The last report is then a lower bound on the count.
    pub fn count_with_progress(
        &self,
        limit: u64,
        report: impl FnMut(Progress),
    ) -> Result<u64, GaveUp> {
        let total = Total::new(1, limit, report);
        let outcome = total.add_part(0, self.query(), Cut::of(self.shard), &self.budget, |_| true);
        total.finish(outcome.map(drop))
    }

    /// The same number as [`count`](Self::count), on the threads of the current rayon pool.
    ///
    /// A budget of nodes applies to each thread. A count that is short, or that gains much from subproblems
    /// that come again, stays on one thread.
    ///
    /// # Errors
    /// When the budget runs out first.
    #[cfg(feature = "rayon")]
    pub fn par_count(&self, limit: u64) -> Result<u64, GaveUp> {
        self.par_count_with_progress(limit, |_| {})
    }

    /// [`count_with_progress`](Self::count_with_progress) on the threads of the current rayon pool.
    ///
    /// # Errors
    /// When the budget runs out first.
    #[cfg(feature = "rayon")]
    pub fn par_count_with_progress(
        &self,
        limit: u64,
        report: impl FnMut(Progress) + Send,
    ) -> Result<u64, GaveUp> {
        let query = self.query();
        let workers =
            rayon::current_num_threads().min((NODES_IN_ALL / (query.matrix.size() + 1)).max(2));
        let (budget, tickets, shard) = (self.budget.started(), Arc::default(), self.shard);
        let total = Total::new(workers, limit, report);
        // Each part that a thread takes starts with no kept counts, which can cost more than threads gain.
        if workers > 1 && query.keeps_counts() && query.matrix.size() <= LARGEST_ALONE {
            let pays = |walk: &Walk| {
                let nodes = walk.meter().spent();
                nodes < STRIDES_ALONE * query.matrix.stride()
                    || walk.found() / SOLUTIONS_PER_NODE > nodes
            };
            match total.add_part(0, query, Cut::of(shard), &budget, pays) {
                Ok(false) | Err(GaveUp::Nodes) => total.start_again(),
                outcome => return total.finish(outcome.map(drop)),
            }
        }
        let count_part = |worker| {
            let cut = Cut::shared(shard, workers, Arc::clone(&tickets));
            let budget = budget.for_worker(Arc::clone(&total.reached));
            total.add_part(worker, query, cut, &budget, |_| true).map(drop)
        };
        let outcomes: Vec<_> = (0..workers).into_par_iter().map(count_part).collect();
        total.finish(outcomes.into_iter().collect())
    }
}

/// The workers' common count.
struct Total<R> {
    limit: u64,
    reached: Arc<AtomicBool>,
    reports: Mutex<Reports<R>>,
}

struct Reports<R> {
    /// The progress of each worker that has begun.
    workers: Vec<Option<Progress>>,
    /// The most solutions reported, which still holds when the count starts again.
    at_least: u64,
    report: R,
}

impl<R: FnMut(Progress)> Total<R> {
    fn new(workers: usize, limit: u64, report: R) -> Self {
        let reports = Mutex::new(Reports { workers: vec![None; workers], at_least: 0, report });
        Self { limit, reached: Arc::default(), reports }
    }

    fn reports(&self) -> MutexGuard<'_, Reports<R>> {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(feature = "rayon")]
    fn start_again(&self) {
        self.reports().workers.fill(None);
    }

    /// Counts the parts that `cut` gives to `worker`, while `goes_on`. Says whether it came to their end, or
    /// to the limit.
    fn add_part(
        &self,
        worker: usize,
        query: Query<'_>,
        cut: Cut,
        budget: &Budget,
        goes_on: impl Fn(&Walk) -> bool,
    ) -> Result<bool, GaveUp> {
        let (matrix, mut walk) = (query.matrix, query.walk(cut, budget));
        loop {
            // A report reads the whole path, so a deep search must make fewer.
            let nodes = walk.depth().max(STRIDES_PER_REPORT * matrix.stride());
            let has_paused = walk.advance(matrix, self.limit, nodes);
            let Reports { workers, at_least, report } = &mut *self.reports();
            workers[worker] =
                Some(Progress { solutions: walk.found(), share_done: walk.share_done() });
            let progress = self.sum(workers);
            *at_least = progress.solutions.max(*at_least);
            report(Progress { solutions: *at_least, ..progress });
            if progress.solutions == self.limit {
                self.reached.store(true, Relaxed);
                return Ok(true);
            }
            if !has_paused? {
                return Ok(true);
            }
            if !goes_on(&walk) {
                return Ok(false);
            }
        }
    }

    /// The parts are taken in order, so the tree is done up to the worker that is furthest behind.
    fn sum(&self, workers: &[Option<Progress>]) -> Progress {
        let start = Progress { solutions: 0, share_done: 1.0 };
        workers.iter().flatten().fold(start, |sum, worker| Progress {
            solutions: sum.solutions.saturating_add(worker.solutions).min(self.limit),
            share_done: sum.share_done.min(worker.share_done),
        })
    }

    fn finish(&self, outcome: Result<(), GaveUp>) -> Result<u64, GaveUp> {
        let found = self.sum(&self.reports().workers).solutions;
        if found == self.limit { Ok(found) } else { outcome.map(|()| found) }
    }
}

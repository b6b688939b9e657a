//! Counting on rayon's threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use crate::engine::{Cut, Walk};
use crate::{GaveUp, Search};

/// Each worker has its own links. Together they stay under this many nodes, some 400 MB.
const NODES_IN_ALL: usize = 1 << 24;

impl<O> Search<'_, O> {
    /// The same number as [`count`](Self::count), on the threads of the current rayon pool.
    ///
    /// A budget of nodes applies to each thread.
    ///
    /// # Errors
    /// When the budget runs out first.
    pub fn par_count(&self, limit: u64) -> Result<u64, GaveUp> {
        let Self { chosen, shard, strategy, .. } = self;
        let matrix = &self.problem.matrix;
        let workers = rayon::current_num_threads().min((NODES_IN_ALL / (matrix.size() + 1)).max(2));
        if workers == 1 {
            return self.count(limit);
        }
        let (budget, tickets) = (self.budget.started(), Arc::default());
        let total = Total { found: AtomicU64::new(0), limit, reached: Arc::default() };
        let outcomes: Vec<_> = (0..workers)
            .into_par_iter()
            .map(|_| {
                let cut = Cut::shared(*shard, workers, Arc::clone(&tickets));
                let meter = matrix.meter(&budget.for_worker(Arc::clone(&total.reached)));
                let mut walk = Walk::new(matrix, chosen, *strategy, cut, meter);
                total.add_all(|batch| walk.advance(matrix, batch))
            })
            .collect();
        match total.found.into_inner() {
            found if found >= limit => Ok(limit),
            found => outcomes.into_iter().collect::<Result<(), _>>().map(|()| found),
        }
    }
}

/// The workers' common count.
struct Total {
    found: AtomicU64,
    limit: u64,
    reached: Arc<AtomicBool>,
}

impl Total {
    /// Adds up the batches that `advance` finds, until one falls short or the limit is reached.
    fn add_all(&self, mut advance: impl FnMut(u64) -> Result<u64, GaveUp>) -> Result<(), GaveUp> {
        // Large batches keep the threads off one cache line; small ones notice a low limit at once.
        let batch = (self.limit / 1024).clamp(1, 4096);
        loop {
            let found = advance(batch)?;
            if self.found.fetch_add(found, Relaxed) + found >= self.limit {
                self.reached.store(true, Relaxed);
                return Ok(());
            }
            if found < batch {
                return Ok(());
            }
        }
    }
}

//! Cutting a batch into parts, and sharing them among threads.

use std::convert::Infallible;
use std::ops::Range;
#[cfg(feature = "rayon")]
use std::{
    num::NonZeroUsize,
    sync::{Arc, OnceLock},
};

use grid_core::{Budget, GaveUp};
#[cfg(feature = "rayon")]
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};
use sudoku_dlx::{Progress, Search};

use crate::error::Result;
use crate::puzzle::Puzzle;

/// Enough grids to keep the SIMD lanes full, and few enough to stay in the cache.
const PART: usize = 1024;
/// Puzzles differ in cost, so a thread gets several parts to even that out.
#[cfg(feature = "rayon")]
const PARTS_PER_THREAD: usize = 8;

/// A solver's threads. The default is the calling thread alone.
#[derive(Clone, Debug, Default)]
pub(super) struct Threads {
    #[cfg(feature = "rayon")]
    count: usize,
    /// Started by the first call that has work for it.
    #[cfg(feature = "rayon")]
    pool: Arc<OnceLock<Option<ThreadPool>>>,
}

#[cfg(feature = "rayon")]
impl Threads {
    pub fn new(count: NonZeroUsize) -> Self {
        Self { count: count.get(), pool: Arc::default() }
    }

    /// If the system refuses the threads, the caller's own does the work.
    fn pool(&self) -> Option<&ThreadPool> {
        let start = || ThreadPoolBuilder::new().num_threads(self.count).build().ok();
        (self.count > 1).then(|| self.pool.get_or_init(start).as_ref())?
    }
}

impl Threads {
    /// Joins what `work` gives for each part of `0..length`, unless it fails on one.
    pub fn try_map_parts<T: Send, E: Send>(
        &self,
        length: usize,
        work: impl Fn(Range<usize>) -> Result<Vec<T>, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let part = |start: usize, size: usize| work(start..start + size.min(length - start));
        #[cfg(feature = "rayon")]
        if length > 1
            && let Some(pool) = self.pool()
        {
            let size = (length / (self.count * PARTS_PER_THREAD)).clamp(1, PART);
            let starts = (0..length).into_par_iter().step_by(size);
            let parts: Vec<Vec<T>> =
                pool.install(|| starts.map(|start| part(start, size)).collect::<Result<_, E>>())?;
            return Ok(parts.into_iter().flatten().collect());
        }
        let mut all = part(0, PART)?;
        for start in (PART..length).step_by(PART) {
            all.append(&mut part(start, PART)?);
        }
        Ok(all)
    }

    /// An answer for each of `puzzles`, by `answer` on each part, until `budget` is cancelled.
    pub fn answer_all<T: Send>(
        &self,
        puzzles: &[Puzzle],
        budget: &Budget,
        answer: impl Fn(&[Puzzle]) -> Vec<Result<T>> + Sync,
    ) -> Vec<Result<T>> {
        let Ok(answers) = self.try_map_parts::<_, Infallible>(puzzles.len(), |part| {
            Ok(match budget.check() {
                Ok(()) => answer(&puzzles[part]),
                Err(why) => part.map(|_| Err(why.into())).collect(),
            })
        });
        answers
    }

    pub fn count(
        &self,
        search: &Search<'_, String>,
        limit: u64,
        report: impl FnMut(Progress) + Send,
    ) -> Result<u64, GaveUp> {
        #[cfg(feature = "rayon")]
        if let Some(pool) = self.pool() {
            return pool.install(|| search.par_count_with_progress(limit, report));
        }
        search.count_with_progress(limit, report)
    }
}

/// The answer to a batch of one.
pub(super) fn only<T>(mut answers: Vec<T>) -> T {
    answers.pop().expect("each puzzle has an answer")
}

//! Sharing many puzzles among threads, while the calling thread watches for Ctrl-C.
//!
//! The threads last for one call, so a process may fork between calls, as data loaders do.

use std::iter::from_fn;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use gridsolve::{Budget, Solver};
use pyo3::prelude::*;

use crate::interrupt::{INTERVAL, budget};

/// Enough grids to keep the SIMD lanes full, and few enough to stay in the cache.
const LARGEST_PART: usize = 1024;
/// Puzzles differ in cost, so a thread gets several parts to even that out.
const PARTS_PER_THREAD: usize = 8;

/// The threads of one call, and the time that each puzzle may take.
#[pyclass(frozen, module = "gridsolve._native")]
pub struct Workers {
    threads: NonZeroUsize,
    budget: Budget,
    cancel: Arc<AtomicBool>,
}

#[pymethods]
impl Workers {
    #[new]
    fn new(threads: Option<NonZeroUsize>, timeout: Option<f64>) -> PyResult<Self> {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let cancel = Arc::new(AtomicBool::new(false));
        let budget = budget(timeout)?.with_cancel(Arc::clone(&cancel));
        Ok(Self { threads: threads.map_or(cores, |threads| threads.min(cores)), budget, cancel })
    }
}

impl Workers {
    /// A solver for one thread.
    pub fn solver(&self) -> Solver {
        Solver::new().with_budget(self.budget.clone())
    }

    /// Puts one question to a solver that has all the threads.
    pub fn ask<T: Send>(
        &self,
        py: Python<'_>,
        question: impl Fn(Solver) -> T + Sync,
    ) -> PyResult<T> {
        let answers = self.run(py, 1, || question(self.solver().with_threads(self.threads)))?;
        Ok(answers.into_iter().next().expect("one thread has answered"))
    }

    /// Does `work` on each part of `0..length`, and hands what it gives to `store`, in any order.
    pub fn share<T>(
        &self,
        py: Python<'_>,
        length: usize,
        work: impl Fn(Range<usize>) -> T + Sync,
        store: impl FnMut(T) + Send,
    ) -> PyResult<()> {
        let store = Mutex::new(store);
        self.for_each(py, self.parts(length), |part| {
            let done = work(part);
            store.lock().unwrap_or_else(PoisonError::into_inner)(done);
        })
    }

    /// Cuts `0..length` into the parts that a thread takes at a time.
    pub fn parts(&self, length: usize) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let size = (length / (self.threads.get() * PARTS_PER_THREAD)).clamp(1, LARGEST_PART);
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    }

    /// Does `work` on each of `parts`, which are taken in order.
    pub fn for_each<P>(
        &self,
        py: Python<'_>,
        parts: impl ExactSizeIterator<Item = P> + Send,
        work: impl Fn(P) + Sync,
    ) -> PyResult<()> {
        let threads = self.threads.get().min(parts.len());
        let parts = Mutex::new(parts);
        let take = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work_through = || from_fn(take).take_while(|_| !self.is_cancelled()).for_each(&work);
        self.run(py, threads, work_through).map(drop)
    }

    /// Whether the results are no longer wanted. Work that takes no budget should ask.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Relaxed)
    }

    fn run<T: Send>(
        &self,
        py: Python<'_>,
        threads: usize,
        work: impl Fn() -> T + Sync,
    ) -> PyResult<Vec<T>> {
        py.detach(|| {
            thread::scope(|scope| {
                let watch = || {
                    let (sender, receiver) = mpsc::channel();
                    for _ in 0..threads {
                        let (sender, work) = (sender.clone(), &work);
                        thread::Builder::new().spawn_scoped(scope, move || sender.send(work()))?;
                    }
                    drop(sender);
                    let mut results = Vec::new();
                    loop {
                        match receiver.recv_timeout(INTERVAL) {
                            Ok(result) => results.push(result),
                            Err(RecvTimeoutError::Disconnected) => return Ok(results),
                            Err(RecvTimeoutError::Timeout) => {
                                Python::try_attach(|py| py.check_signals()).transpose()?;
                            }
                        }
                    }
                };
                watch().inspect_err(|_| self.cancel.store(true, Relaxed))
            })
        })
    }
}

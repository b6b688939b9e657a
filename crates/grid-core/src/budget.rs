//! Limits on a search.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// When a search gives up. The default is never.
///
/// Each query gets the whole budget afresh.
///
/// ```
/// use std::sync::{Arc, atomic::AtomicBool};
/// use std::time::Duration;
///
/// let cancel = Arc::new(AtomicBool::new(false));
/// let budget = grid_core::Budget::new().with_time(Duration::from_secs(5)).with_cancel(cancel);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Budget {
    nodes: Option<u64>,
    time: Option<Duration>,
    /// Takes the place of `time` once the clock has started.
    deadline: Option<Instant>,
    flag: Option<Arc<AtomicBool>>,
    callback: Option<Callback>,
}

/// A budget keeps no state that a panic in the callback could leave broken.
struct Callback(AssertUnwindSafe<Arc<dyn Fn() -> bool + Send + Sync>>);

impl Clone for Callback {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(Arc::clone(&self.0)))
    }
}

impl fmt::Debug for Callback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Callback")
    }
}

impl Budget {
    /// No limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up after this much work. On one thread, that is the same point on every run and machine.
    ///
    /// A node is a search's own unit: a branch of its tree, a SAT solver's conflict, a solution counted
    /// by the 9×9 engine, a step of logic, or an attempt at a new puzzle.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Gives up this long after the query began.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), deadline: None, ..self }
    }

    /// Gives up once `flag` is true.
    pub fn with_cancel(self, flag: Arc<AtomicBool>) -> Self {
        Self { flag: Some(flag), ..self }
    }

    /// Gives up once `is_cancelled` returns true. From then on this budget and its clones stay cancelled.
    ///
    /// The searching thread may call it many times a millisecond, so it should be quick.
    pub fn with_cancel_callback(
        self,
        is_cancelled: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        let was_cancelled = AtomicBool::new(false);
        self.with_callback(move || {
            if !was_cancelled.load(Ordering::Relaxed) && is_cancelled() {
                was_cancelled.store(true, Ordering::Relaxed);
            }
            was_cancelled.load(Ordering::Relaxed)
        })
    }

    fn with_callback(self, callback: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { callback: Some(Callback(AssertUnwindSafe(Arc::new(callback)))), ..self }
    }

    /// The budget for one of several workers, which also stops once `done` is true.
    #[doc(hidden)]
    pub fn for_worker(&self, done: Arc<AtomicBool>) -> Self {
        let whole = self.clone();
        self.clone().with_callback(move || done.load(Ordering::Relaxed) || whole.is_cancelled())
    }

    /// The budget with its clock running from now, so that several searches share its time.
    #[doc(hidden)]
    pub fn started(&self) -> Self {
        let from_now = self.time.and_then(|time| Instant::now().checked_add(time));
        Self { time: None, deadline: self.deadline.or(from_now), ..self.clone() }
    }

    /// The nodes that it allows.
    #[doc(hidden)]
    pub fn nodes(&self) -> u64 {
        self.nodes.unwrap_or(u64::MAX)
    }

    /// Fails if the budget is cancelled, or has [`started`](Self::started) and is out of time.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), GaveUp> {
        if self.is_cancelled() {
            return Err(GaveUp::Cancelled);
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(GaveUp::Time),
            _ => Ok(()),
        }
    }

    fn is_cancelled(&self) -> bool {
        self.flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.callback.as_ref().is_some_and(|callback| (callback.0.0)())
    }
}

/// Why a search stopped before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// See [`Budget::with_nodes`].
    #[error("the search ran out of nodes")]
    Nodes,
    /// See [`Budget::with_time`].
    #[error("the search ran out of time")]
    Time,
    /// See [`Budget::with_cancel`] and [`Budget::with_cancel_callback`].
    #[error("the search was cancelled")]
    Cancelled,
}

/// A [`Budget`] being spent. For the workspace's engines.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Meter {
    budget: Budget,
    /// Nodes are granted this many at a time, so that the clock is seldom read.
    stride: u64,
    granted: u64,
    unspent: u64,
}

impl Meter {
    /// Starts the clock. It is read at the first node, and then once in `stride` nodes.
    pub fn start(budget: &Budget, stride: u64) -> Self {
        Self { budget: budget.started(), stride: stride.max(1), granted: 0, unspent: 0 }
    }

    /// The nodes paid for so far.
    pub fn spent(&self) -> u64 {
        self.granted - self.unspent
    }

    /// What is left, for the search that takes over from this one.
    pub fn remaining(&self) -> Budget {
        let nodes = self.budget.nodes.map(|nodes| nodes - self.spent());
        Budget { nodes, ..self.budget.clone() }
    }

    /// Pays for one node.
    #[inline]
    pub fn tick(&mut self) -> Result<(), GaveUp> {
        self.spend(1)
    }

    /// Pays for several nodes.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), GaveUp> {
        if self.unspent < nodes {
            self.grant(nodes)?;
        }
        self.unspent -= nodes;
        Ok(())
    }

    /// Reads the clock and the cancel signal now, for work that is not counted in nodes.
    pub fn check(&self) -> Result<(), GaveUp> {
        self.budget.check()
    }

    #[cold]
    fn grant(&mut self, needed: u64) -> Result<(), GaveUp> {
        self.check()?;
        let more = self.stride.max(needed).min(self.budget.nodes() - self.granted);
        self.granted += more;
        self.unspent += more;
        if self.unspent < needed { Err(GaveUp::Nodes) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use super::*;

    #[test]
    fn nodes_run_out_at_the_same_point_for_any_stride() {
        for stride in [1, 3, 10, 1000] {
            let mut meter = Meter::start(&Budget::new().with_nodes(10), stride);
            assert_eq!((meter.spend(4), meter.remaining().nodes()), (Ok(()), 6));
            assert_eq!((0..).take_while(|_| meter.tick().is_ok()).count(), 6);
            assert_eq!((meter.tick(), meter.spent()), (Err(GaveUp::Nodes), 10));
        }
    }

    #[test]
    fn the_callback_is_asked_once_in_a_stride() {
        let calls = AtomicU64::new(0);
        let third_time = move || calls.fetch_add(1, Ordering::Relaxed) == 2;
        let mut meter = Meter::start(&Budget::new().with_cancel_callback(third_time), 5);
        let stop = std::iter::repeat_with(|| meter.tick()).find_map(Result::err);
        assert_eq!((stop, meter.spent()), (Some(GaveUp::Cancelled), 10));
        assert_eq!(meter.check(), Err(GaveUp::Cancelled), "one true answer is enough");
    }

    #[test]
    fn the_clock_starts_once() {
        let budget = Budget::new().with_time(Duration::ZERO);
        assert_eq!((budget.check(), budget.started().check()), (Ok(()), Err(GaveUp::Time)));
        let started = Budget::new().with_time(Duration::from_secs(9)).started();
        assert_eq!(started.started().deadline, started.deadline);
        assert_eq!(Budget::new().with_time(Duration::MAX).started().check(), Ok(()));
    }
}

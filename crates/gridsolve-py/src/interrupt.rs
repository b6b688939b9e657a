//! Searching without the GIL, and still stopping on Ctrl-C.
//!
//! Python only notes a signal. Its handler runs when the main thread takes the GIL and asks.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gridsolve::{Budget, Solver};
use pyo3::prelude::*;

use crate::error::{exception, value_error};

/// Taking the GIL from a busy thread costs 5 ms, so a search does it no more often than this.
pub const INTERVAL: Duration = Duration::from_millis(40);

/// Lets a search on the calling thread run Python's signal handlers, and keeps what they raise.
#[derive(Clone)]
pub struct Interrupt(Arc<Mutex<State>>);

struct State {
    last_asked: Instant,
    raised: Option<PyErr>,
}

impl Interrupt {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(State { last_asked: Instant::now(), raised: None })))
    }

    /// A solver that gives up when a handler raises, or after `timeout` seconds.
    pub fn solver(&self, timeout: Option<f64>) -> PyResult<Solver> {
        let interrupt = self.clone();
        let budget = budget(timeout)?.with_cancel_callback(move || interrupt.is_raised());
        Ok(Solver::new().with_budget(budget))
    }

    /// Runs `search` without the GIL. What a handler raised meanwhile takes the place of its result.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce() -> gridsolve::Result<T> + Send,
    ) -> PyResult<T> {
        let found = py.detach(search);
        self.state().raised.take().map_or_else(|| found.map_err(exception), Err)
    }

    fn is_raised(&self) -> bool {
        let mut state = self.state();
        if state.raised.is_none() && state.last_asked.elapsed() >= INTERVAL {
            state.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            state.last_asked = Instant::now();
        }
        state.raised.is_some()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Puts one question to a solver on the calling thread.
pub fn ask<T: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    question: impl FnOnce(Solver) -> gridsolve::Result<T> + Send,
) -> PyResult<T> {
    let interrupt = Interrupt::new();
    let solver = interrupt.solver(timeout)?;
    interrupt.run(py, || question(solver))
}

/// The budget of `timeout` seconds.
pub fn budget(timeout: Option<f64>) -> PyResult<Budget> {
    match timeout {
        None => Ok(Budget::new()),
        Some(seconds) if seconds > 0.0 => {
            let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
            Ok(Budget::new().with_time(time))
        }
        Some(seconds) => Err(value_error(format!("timeout must be above 0, not {seconds}"))),
    }
}

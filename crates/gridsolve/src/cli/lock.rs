//! Locking without a check for poison.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic ends the process (see `main`), so no lock is ever found poisoned.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

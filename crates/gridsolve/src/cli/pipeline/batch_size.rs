//! How many records go in a batch.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// A batch that takes this long hides the cost of handing it over, yet is soon shown.
const TARGET: Duration = Duration::from_millis(10);

/// A batch size that follows the speed of the work. It changes when results appear, never what they are.
#[derive(Debug)]
pub struct BatchSize {
    size: AtomicUsize,
    least: usize,
    most: usize,
}

impl BatchSize {
    /// For work that takes about as long for every record.
    pub fn fixed(size: usize) -> Self {
        Self::between(size, size)
    }

    /// Starts at `least`, and grows while batches are quick.
    pub fn between(least: usize, most: usize) -> Self {
        Self { size: AtomicUsize::new(least), least, most }
    }

    pub fn size(&self) -> usize {
        self.size.load(Ordering::Relaxed)
    }

    /// Learns that a batch of `size` records took `elapsed`.
    pub fn observe(&self, size: usize, elapsed: Duration) {
        let fitting = size as f64 * TARGET.div_duration_f64(elapsed).min(2.0);
        self.size.store((fitting as usize).clamp(self.least, self.most), Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_grow_by_steps_and_shrink_at_once() {
        let batch = BatchSize::between(1, 100);
        let after = |elapsed| {
            batch.observe(batch.size(), elapsed);
            batch.size()
        };
        assert_eq!([Duration::ZERO; 7].map(after), [2, 4, 8, 16, 32, 64, 100]);
        assert_eq!([TARGET, TARGET * 4, TARGET * 1000].map(after), [100, 25, 1]);
    }
}

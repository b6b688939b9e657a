//! One search tree dealt out among shards and threads.
//!
//! A node's *fan* is the product of the numbers of branches taken on the way to it. The cut runs where
//! the fan first reaches a target. Every worker walks the small tree above the cut in the same order,
//! and so numbers the *parts* alike: the subtrees below the cut, and any solutions above it. Shards take
//! the parts in turn, and the threads of one shard draw tickets for them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::shard::Shard;

/// Enough parts to even out their sizes, and few enough that the walk above them is cheap.
/// Threads need fewer than shards do, since one that is done with a part takes the next.
const FAN_PER_SHARD: u64 = 256;
const FAN_PER_THREAD: u64 = 48;

#[derive(Debug)]
pub(crate) struct Cut {
    target: u64,
    shard: Shard,
    parts_met: u64,
    next_part: Option<u64>,
    tickets: Arc<AtomicU64>,
}

impl Cut {
    /// All the parts of `shard`.
    pub fn of(shard: Shard) -> Self {
        Self::shared(shard, 1, Arc::default())
    }

    /// Those parts of `shard` that none of the other `threads` that hold `tickets` reaches first.
    pub fn shared(shard: Shard, threads: usize, tickets: Arc<AtomicU64>) -> Self {
        let target = match (shard.count(), threads) {
            (1, 1) => 0,
            (1, threads) => FAN_PER_THREAD * threads as u64,
            // Each shard may run on another number of threads, yet all must cut alike.
            (shards, _) => FAN_PER_SHARD * u64::from(shards),
        };
        Self { target, shard, parts_met: 0, next_part: None, tickets }
    }

    #[inline]
    pub(super) fn is_above(&self, fan: u64) -> bool {
        fan < self.target
    }

    /// Whether the next part is this worker's.
    pub(super) fn take_part(&mut self) -> bool {
        let wanted = *self.next_part.get_or_insert_with(|| {
            let ticket = self.tickets.fetch_add(1, Ordering::Relaxed);
            ticket * u64::from(self.shard.count()) + u64::from(self.shard.index() - 1)
        });
        let taken = wanted == self.parts_met;
        self.parts_met += 1;
        if taken {
            self.next_part = None;
        }
        taken
    }
}

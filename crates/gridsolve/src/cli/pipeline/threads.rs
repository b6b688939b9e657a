//! The threads that read, answer and write batches.
//!
//! Every thread does the same: it takes the earliest source that no other is reading, reads a batch,
//! gives the source back, works on the batch, and writes whatever results are next in order. So one
//! big file is read while its last batch is solved, and many small files are read side by side.

use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result};

use super::batch_size::BatchSize;
use super::queue::{BatchId, Queue};
use crate::cli::lock::lock;

/// Something that is read a batch at a time.
pub trait Source: Send {
    type Batch: Default;

    /// Replaces the contents of `batch` by at most `size` records.
    fn read(&mut self, batch: &mut Self::Batch, size: usize) -> Remaining;
}

/// What a source has left after a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remaining {
    /// More, without waiting.
    Ready,
    /// Whatever a person or a program sends next.
    Pending,
    Nothing,
}

/// Where results go, in input order.
pub trait Sink: Send {
    type Chunk: Send;

    /// The bytes that `chunk` holds while it waits for its turn.
    fn bytes(chunk: &Self::Chunk) -> usize;

    fn write(&mut self, chunk: Self::Chunk);
}

/// A batch's place in the order.
pub struct Turn<'a, O> {
    has_come: &'a dyn Fn() -> bool,
    write: &'a dyn Fn(O),
}

impl<O> Turn<'_, O> {
    /// Whether every earlier batch is written.
    pub fn has_come(&self) -> bool {
        (self.has_come)()
    }

    /// Waits until every earlier batch is written, then writes `start`, the start of this one.
    pub fn write_early(&self, start: O) {
        (self.write)(start);
    }
}

/// Runs `sources` through `work` and into `sink`, on at most `threads` threads.
pub fn run<S: Source, K: Sink>(
    sources: Vec<S>,
    threads: impl FnOnce() -> NonZeroUsize,
    batch_size: BatchSize,
    work: impl Fn(&mut S::Batch, Turn<'_, K::Chunk>) -> K::Chunk + Sync,
    sink: &mut K,
) -> Result<()> {
    let has_several_sources = sources.len() > 1;
    let (queue, sink) = (Mutex::new(Queue::new(sources)), Mutex::new(sink));
    let shared = Shared { queue, changed: Condvar::new(), sink, batch_size, work };
    let mut batch = S::Batch::default();
    // Threads take longer to start than a few puzzles to solve, so they start once there is a second batch.
    while let Some((id, remaining)) = shared.read(&mut batch) {
        if has_several_sources || remaining == Remaining::Ready {
            keep_freed_memory();
            return with_helpers(
                threads().get() - 1,
                || shared.work_until_done(&mut S::Batch::default()),
                || {
                    shared.work_on(id, &mut batch);
                    shared.work_until_done(&mut batch);
                },
            );
        }
        shared.work_on(id, &mut batch);
    }
    Ok(())
}

/// glibc would give each batch's buffers back to the system, and the next batch would fault them in
/// again. Once it has seen one large block freed, it keeps that much (see `M_MMAP_THRESHOLD`).
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

fn with_helpers(count: usize, help: impl Fn() + Sync, lead: impl FnOnce()) -> Result<()> {
    if count == 0 {
        lead();
        return Ok(());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build();
    pool.context("cannot start threads; try a lower --jobs")?.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| help());
        lead();
    });
    Ok(())
}

struct Shared<'a, S, K: Sink, W> {
    queue: Mutex<Queue<S, K::Chunk>>,
    changed: Condvar,
    sink: Mutex<&'a mut K>,
    batch_size: BatchSize,
    work: W,
}

impl<S: Source, K: Sink, W> Shared<'_, S, K, W>
where
    W: Fn(&mut S::Batch, Turn<'_, K::Chunk>) -> K::Chunk,
{
    fn work_until_done(&self, batch: &mut S::Batch) {
        while let Some((id, _)) = self.read(batch) {
            self.work_on(id, batch);
        }
    }

    /// Reads the next batch, unless all input has been read.
    fn read(&self, batch: &mut S::Batch) -> Option<(BatchId, Remaining)> {
        let (mut source, id) =
            self.wait_until(|queue| queue.can_take() || queue.is_read()).take()?;
        let remaining = source.read(batch, self.batch_size.size());
        let source = (remaining != Remaining::Nothing).then_some(source);
        lock(&self.queue).put_back(id, source);
        self.changed.notify_all();
        Some((id, remaining))
    }

    /// Works on a batch, and then writes whichever results are next in order.
    fn work_on(&self, id: BatchId, batch: &mut S::Batch) {
        let has_come = || lock(&self.queue).is_next(id);
        let write = |start| {
            drop(self.wait_until(|queue| queue.is_next(id)));
            lock(&self.sink).write(start);
        };
        let (size, start) = (self.batch_size.size(), Instant::now());
        let chunk = (self.work)(batch, Turn { has_come: &has_come, write: &write });
        self.batch_size.observe(size, start.elapsed());

        let mut queue = lock(&self.queue);
        queue.finish(id, K::bytes(&chunk), chunk);
        while let Some(chunk) = queue.start_writing() {
            drop(queue);
            lock(&self.sink).write(chunk);
            queue = lock(&self.queue);
            queue.end_writing();
            self.changed.notify_all();
        }
    }

    fn wait_until(
        &self,
        is_met: impl Fn(&Queue<S, K::Chunk>) -> bool,
    ) -> MutexGuard<'_, Queue<S, K::Chunk>> {
        let met = self.changed.wait_while(lock(&self.queue), |queue| !is_met(queue));
        met.unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    struct Numbers(Range<u32>);

    impl Source for Numbers {
        type Batch = Vec<u32>;

        fn read(&mut self, batch: &mut Vec<u32>, size: usize) -> Remaining {
            *batch = self.0.by_ref().take(size).collect();
            if self.0.is_empty() { Remaining::Nothing } else { Remaining::Ready }
        }
    }

    impl Sink for Vec<u32> {
        type Chunk = Self;

        fn bytes(chunk: &Self) -> usize {
            chunk.len() << 16
        }

        fn write(&mut self, chunk: Self) {
            self.extend(chunk);
        }
    }

    fn through(
        jobs: usize,
        worker: impl Fn(&mut Vec<u32>, Turn<'_, Vec<u32>>) -> Vec<u32> + Sync,
    ) -> Vec<u32> {
        let sources = [0..1, 1..3000, 3000..3000, 3000..3100, 3100..5000].map(Numbers).into();
        let mut sink = Vec::new();
        run(sources, || jobs.try_into().unwrap(), BatchSize::fixed(7), worker, &mut sink).unwrap();
        sink
    }

    #[test]
    fn results_keep_the_order_of_the_input() {
        for jobs in [1, 2, 3, 16] {
            let chunk = through(jobs, |batch, turn| {
                if batch.first().is_some_and(|first| first % 5 == 0) {
                    turn.write_early(vec![batch.remove(0)]);
                }
                std::thread::yield_now();
                batch.clone()
            });
            assert!(chunk.into_iter().eq(0..5000), "{jobs} jobs");
        }
    }

    #[test]
    fn every_thread_gets_work() {
        let (batches, all_at_work) = (AtomicUsize::new(0), Barrier::new(3));
        let chunk = through(3, |batch, _| {
            if batches.fetch_add(1, Ordering::Relaxed) < 3 {
                all_at_work.wait();
            }
            batch.clone()
        });
        assert_eq!(chunk.len(), 5000);
    }
}

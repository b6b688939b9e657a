//! Which source to read next, and which result to write next.

use std::collections::VecDeque;

/// Reading pauses while this many bytes of results wait for their turn.
const MAX_WAITING: usize = 8 << 20;
/// What a result takes in memory besides its bytes.
const OVERHEAD: usize = 512;
/// Reading starts on at most this many sources, as each may hold a file open.
const MAX_OPEN: usize = 128;

/// Names a batch: its source's number, and its own number in that source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchId {
    source: usize,
    batch: usize,
}

pub struct Queue<S, O> {
    /// The sources with anything left to read or write.
    slots: VecDeque<Slot<S, O>>,
    /// The number of the first slot's source.
    first: usize,
    /// How many sources are not read to their end.
    unread: usize,
    waiting: usize,
}

/// One source, and its results that are not yet written.
struct Slot<S, O> {
    source: State<S>,
    /// The batches handed out and not yet written; `None` while a thread works on one or writes it.
    results: VecDeque<Option<(usize, O)>>,
    written: usize,
    waiting: usize,
}

enum State<S> {
    Free(S),
    Taken,
    Ended,
}

impl<S, O> Queue<S, O> {
    pub fn new(sources: Vec<S>) -> Self {
        let slot = |source| Slot {
            source: State::Free(source),
            results: VecDeque::new(),
            written: 0,
            waiting: 0,
        };
        let unread = sources.len();
        Self { slots: sources.into_iter().map(slot).collect(), first: 0, unread, waiting: 0 }
    }

    pub fn is_read(&self) -> bool {
        self.unread == 0
    }

    pub fn can_take(&self) -> bool {
        self.next_free().is_some()
    }

    fn next_free(&self) -> Option<usize> {
        let is_free = |slot: &Slot<S, O>| matches!(slot.source, State::Free(_));
        let index = self.slots.iter().take(MAX_OPEN).position(is_free)?;
        // The later sources' results wait for the first source to end, so they must not pause it.
        let waiting = if index == 0 { self.slots[0].waiting } else { self.waiting };
        (waiting < MAX_WAITING).then_some(index)
    }

    /// The earliest source that may be read now, and the id of its next batch.
    pub fn take(&mut self) -> Option<(S, BatchId)> {
        let index = self.next_free()?;
        let slot = &mut self.slots[index];
        let State::Free(source) = std::mem::replace(&mut slot.source, State::Taken) else {
            return None;
        };
        let batch = slot.written + slot.results.len();
        slot.results.push_back(None);
        Some((source, BatchId { source: self.first + index, batch }))
    }

    /// Takes back a taken source, or `None` for one that has ended.
    pub fn put_back(&mut self, id: BatchId, source: Option<S>) {
        self.unread -= usize::from(source.is_none());
        self.slots[id.source - self.first].source = source.map_or(State::Ended, State::Free);
    }

    pub fn finish(&mut self, id: BatchId, bytes: usize, chunk: O) {
        let (slot, size) = (&mut self.slots[id.source - self.first], bytes + OVERHEAD);
        slot.results[id.batch - slot.written] = Some((size, chunk));
        slot.waiting += size;
        self.waiting += size;
    }

    /// Whether everything before this batch has been written.
    pub fn is_next(&self, id: BatchId) -> bool {
        id == BatchId { source: self.first, batch: self.slots[0].written }
    }

    /// The next result, if it is finished. No other comes until [`Self::end_writing`].
    pub fn start_writing(&mut self) -> Option<O> {
        let slot = self.slots.front_mut()?;
        let (size, chunk) = slot.results.front_mut()?.take()?;
        slot.waiting -= size;
        self.waiting -= size;
        Some(chunk)
    }

    pub fn end_writing(&mut self) {
        let slot = &mut self.slots[0];
        slot.results.pop_front();
        slot.written += 1;
        if slot.results.is_empty() && matches!(slot.source, State::Ended) {
            self.slots.pop_front();
            self.first += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_holds_back_all_but_the_first_source() {
        let mut queue = Queue::new(vec!['a', 'b']);
        let [(a, first), (b, second)] = [queue.take().unwrap(), queue.take().unwrap()];
        queue.put_back(second, Some(b));
        queue.finish(second, MAX_WAITING, "b1");
        assert!(!queue.can_take());
        assert_eq!(queue.start_writing(), None);

        queue.put_back(first, Some(a));
        let (again, third) = queue.take().unwrap();
        assert_eq!(again, 'a');
        queue.put_back(third, None);
        queue.finish(third, 0, "a2");
        queue.finish(first, 0, "a1");
        for expected in ["a1", "a2", "b1"] {
            assert_eq!(queue.start_writing(), Some(expected));
            assert_eq!(queue.start_writing(), None);
            queue.end_writing();
        }
        assert!(queue.can_take());
    }
}

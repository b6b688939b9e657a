//! The counts of subproblems that have been searched before.
//!
//! Two ways to tile one corner with the same pieces leave the same options live, and so the same number of
//! solutions. The live options are the whole key, since each open item is in one of them.

use crate::engine::set::Set;

/// Few enough to stay in the nearest cache, for the problems in which nothing comes twice.
const FIRST_SLOTS: usize = 64;
const MAX_BYTES: usize = 8 << 20;
/// The memo grows while this many stores save a node or more.
const STORES_PER_NODE: u64 = 8;

#[derive(Debug, Default)]
pub(super) struct Memo<const W: usize> {
    /// A power of two of them. A newer entry takes the place of an older.
    slots: Vec<Slot<W>>,
    /// Part of each slot's key. They take far less room, so a miss seldom waits for memory.
    tags: Vec<u16>,
    /// Counts the tables loaded, since a key means nothing in another.
    table: u64,
    /// Since it last thought of growing.
    stores: u64,
    nodes_saved: u64,
}

#[derive(Clone, Copy, Debug)]
struct Slot<const W: usize> {
    live: Set<W>,
    table: u64,
    subtree: Subtree,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Subtree {
    pub solutions: u64,
    pub nodes: u64,
}

impl<const W: usize> Memo<W> {
    /// Forgets everything. It must be called before the first use.
    pub fn start_table(&mut self) {
        self.table += 1;
        if self.slots.is_empty() {
            self.resize(FIRST_SLOTS);
        }
    }

    /// The number of solutions, if it is known. `hash` is that of `live`.
    #[inline(always)]
    pub fn get(&mut self, live: &Set<W>, hash: u32) -> Option<u64> {
        if self.tags[self.index(hash)] != self.tag(hash) {
            return None;
        }
        let slot = &self.slots[self.index(hash)];
        if !slot.live.equals(live) | (slot.table != self.table) {
            return None;
        }
        self.nodes_saved += slot.subtree.nodes;
        Some(slot.subtree.solutions)
    }

    #[inline(always)]
    pub fn insert(&mut self, live: &Set<W>, hash: u32, subtree: Subtree) {
        let index = self.index(hash);
        self.slots[index] = Slot { live: *live, table: self.table, subtree };
        self.tags[index] = self.tag(hash);
        self.stores += 1;
        if self.stores > 2 * self.slots.len() as u64 {
            self.grow_if_it_pays();
        }
    }

    #[inline(always)]
    fn index(&self, hash: u32) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    #[inline(always)]
    fn tag(&self, hash: u32) -> u16 {
        (hash >> 16) as u16 ^ self.table as u16
    }

    #[cold]
    fn grow_if_it_pays(&mut self) {
        let pays = self.nodes_saved >= self.stores / STORES_PER_NODE;
        // A memo that is mostly left from earlier tables has room enough.
        let current = || self.slots.iter().filter(|slot| slot.table == self.table).count();
        if pays && 2 * size_of_val(&self.slots[..]) <= MAX_BYTES && 4 * current() > self.slots.len()
        {
            self.resize(2 * self.slots.len());
        }
        (self.stores, self.nodes_saved) = (0, 0);
    }

    fn resize(&mut self, slots: usize) {
        let empty = Slot { live: Set::EMPTY, table: 0, subtree: Subtree::default() };
        self.tags = vec![0; slots];
        for slot in std::mem::replace(&mut self.slots, vec![empty; slots]) {
            if slot.table == self.table {
                let hash = slot.live.hash();
                let index = self.index(hash);
                (self.slots[index], self.tags[index]) = (slot, self.tag(hash));
            }
        }
    }
}

//! A subproblem renumbered from 0, with its conflicts worked out, and what follows from a choice in it.

use fearless_simd::{prelude::*, u64x8};

use crate::engine::conflicts::Conflicts;
use crate::engine::matrix::Matrix;
use crate::engine::set::Set;

/// Up to this many words, it is quicker to count for every item than to find the open ones and stop at a dead one.
const WIDEST_IN_LANES: usize = 4;

/// The open items and live options of a matrix.
#[derive(Debug, Default)]
pub(in crate::engine) struct Subproblem {
    pub items: Vec<u32>,
    pub options: Vec<u32>,
}

/// Fills in a subproblem, once it is wanted.
pub(super) type List<'a> = &'a dyn Fn(&mut Subproblem);

/// How many items and options a subproblem has.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Size {
    pub items: u32,
    pub options: u32,
}

/// A subproblem whose options fit in `W` words and whose open items fit in `V`.
#[derive(Debug, Default)]
pub(super) struct Table<const W: usize, const V: usize> {
    /// What the matrix calls each item and option.
    pub names: Subproblem,
    /// For each item, the options that hold it.
    holders: Vec<Set<W>>,
    /// The same for eight items at a time, a word of each side by side.
    lanes: Vec<[[u64; 8]; W]>,
    /// For each option, the items that it holds.
    items: Vec<Set<V>>,
    /// For each option, the options that it rules out. Holding a primary item, it rules out itself.
    conflicts: Vec<Set<W>>,
}

/// A node of the search tree.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<const W: usize, const V: usize> {
    pub live: Set<W>,
    pub open: Set<V>,
}

pub(super) enum Outcome {
    Solved,
    Dead,
    /// Nothing is forced. This is the first item with the fewest options.
    Branch(u32),
}

impl<const W: usize, const V: usize> Table<W, V> {
    /// Takes on a subproblem, and gives its root.
    pub fn load(&mut self, matrix: &Matrix, marks: &mut Conflicts, list: List<'_>) -> Node<W, V> {
        self.names.items.clear();
        self.names.options.clear();
        list(&mut self.names);
        let Subproblem { items, options } = &self.names;
        refill(&mut self.holders, items.len());
        refill(&mut self.items, options.len());
        refill(&mut self.conflicts, options.len());
        for (word, group) in options.chunks(64).enumerate() {
            marks.mark(matrix, group);
            for (holders, &item) in self.holders.iter_mut().zip(items) {
                holders.0[word] = marks.holders(item);
            }
            for (conflicts, &option) in self.conflicts.iter_mut().zip(options) {
                conflicts.0[word] = marks.with(matrix, option);
            }
            marks.unmark(matrix, group);
        }
        self.lanes.clear();
        self.lanes.resize(items.len().div_ceil(8), [[0; 8]; W]);
        for (item, holders) in self.holders.iter().enumerate() {
            holders.for_each(|option| self.items[option].insert(item));
            for (lanes, &word) in self.lanes[item / 8].iter_mut().zip(&holders.0) {
                lanes[item % 8] = word;
            }
        }
        Node { live: Set::below(options.len()), open: Set::below(items.len()) }
    }

    #[inline(always)]
    pub fn options_of(&self, node: &Node<W, V>, item: u32) -> Set<W> {
        node.live & self.holders[item as usize]
    }

    #[inline(always)]
    pub fn choose(&self, node: &mut Node<W, V>, option: usize, trail: &mut Vec<u16>) {
        node.live = node.live - self.conflicts[option];
        node.open = node.open - self.items[option];
        trail.push(option as u16);
    }

    /// Chooses every option that is the last one of an item.
    #[inline(always)]
    pub fn propagate<S: Simd>(
        &self,
        simd: S,
        node: &mut Node<W, V>,
        trail: &mut Vec<u16>,
    ) -> Outcome {
        while !node.open.is_empty() {
            let scan = if W > WIDEST_IN_LANES {
                self.scan_items(node)
            } else {
                self.scan_lanes(simd, node)
            };
            let forced = match scan {
                Ok(forced) => forced,
                Err(outcome) => return outcome,
            };
            while let Some(item) = (forced & node.open).first() {
                match self.options_of(node, item as u32).first() {
                    Some(option) => self.choose(node, option, trail),
                    None => return Outcome::Dead,
                }
            }
        }
        Outcome::Solved
    }

    /// The items with one option. It counts the options of eight items at a time, open or not.
    #[inline(always)]
    fn scan_lanes<S: Simd>(&self, simd: S, node: &Node<W, V>) -> Result<Set<V>, Outcome> {
        let [mut none, mut one, mut two] = [Set::<V>::EMPTY; 3];
        for word in 0..V {
            for (eighth, lanes) in self.lanes.iter().skip(8 * word).take(8).enumerate() {
                let mut lengths = u64x8::splat(simd, 0);
                for (holders, &live) in lanes.iter().zip(&node.live.0) {
                    lengths += (u64x8::from_slice(simd, holders) & live).count_ones();
                }
                none.0[word] |= lengths.simd_eq(0).to_bitmask() << (8 * eighth);
                one.0[word] |= lengths.simd_eq(1).to_bitmask() << (8 * eighth);
                two.0[word] |= lengths.simd_eq(2).to_bitmask() << (8 * eighth);
            }
        }
        if !(node.open & none).is_empty() {
            return Err(Outcome::Dead);
        }
        // An item that is not open has no live option.
        if !one.is_empty() {
            return Ok(one);
        }
        Err(Outcome::Branch(match two.first() {
            Some(pair) => pair as u32,
            None => self.shortest(node),
        }))
    }

    /// The same as [`scan_lanes`](Self::scan_lanes), an open item at a time.
    #[inline(always)]
    fn scan_items(&self, node: &Node<W, V>) -> Result<Set<V>, Outcome> {
        let (mut forced, mut best) = (Set::EMPTY, u32::MAX);
        for word in 0..V {
            let mut open = node.open.0[word];
            while open != 0 {
                let bit = open.trailing_zeros();
                let item = 64 * word as u32 + bit;
                let length = node.live.common(&self.holders[item as usize]);
                if length == 0 {
                    return Err(Outcome::Dead);
                }
                forced.0[word] |= u64::from(length == 1) << bit;
                best = best.min(length << 16 | item);
                open &= open - 1;
            }
        }
        if forced.is_empty() { Err(Outcome::Branch(best & 0xffff)) } else { Ok(forced) }
    }

    /// The first open item with the fewest options.
    #[inline(always)]
    pub fn shortest(&self, node: &Node<W, V>) -> u32 {
        let mut best = u32::MAX;
        node.open.for_each(
            #[inline(always)]
            |item| {
                best = best.min(node.live.common(&self.holders[item]) << 16 | item as u32);
            },
        );
        best & 0xffff
    }
}

fn refill<const WORDS: usize>(sets: &mut Vec<Set<WORDS>>, count: usize) {
    sets.clear();
    sets.resize(count, Set::EMPTY);
}

//! Cells that must differ: cages, and peers by any other rule.

use fearless_simd::prelude::*;

use super::vector::{LARGEST, Nodes, Rows, Vector, if_single, where_zero, zero_lanes};
use crate::derive::cell_set::CellSet;
use crate::derive::locks;

/// Three cells, not always different. A short list costs more in loop branches than in loads, so it is padded.
type Trio = [u8; 3];

fn trios(cells: CellSet) -> Box<[Trio]> {
    let mut left = cells.iter().map(|cell| cell as u8);
    let trio = |_| {
        let first = left.next().unwrap_or_default();
        [first, left.next().unwrap_or(first), left.next().unwrap_or(first)]
    };
    (0..cells.len().div_ceil(3)).map(trio).collect()
}

#[derive(Debug)]
pub(super) struct Lock {
    elsewhere: Box<[Trio]>,
    targets: Box<[Trio]>,
}

impl Lock {
    pub fn new(lock: locks::Lock) -> Self {
        Self { elsewhere: trios(lock.elsewhere), targets: trios(lock.targets) }
    }

    pub fn cost(&self) -> usize {
        10 + 6 * self.elsewhere.len() + 12 * self.targets.len()
    }

    /// `required` holds the digits that the lock's cells must hold.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, nodes: &mut Nodes<'_, S>, required: Vector<S>) {
        let mut allowed = !required;
        for &[a, b, c] in &self.elsewhere {
            allowed |= nodes.get(a) | nodes.get(b) | nodes.get(c);
        }
        for &[a, b, c] in &self.targets {
            let kept = [nodes.get(a) & allowed, nodes.get(b) & allowed, nodes.get(c) & allowed];
            nodes.set(a, kept[0]);
            nodes.set(b, kept[1]);
            nodes.set(c, kept[2]);
        }
    }
}

/// Cells that hold just the digits of one of `sets`.
#[derive(Debug)]
pub(super) struct Cage {
    pub cells: Box<[u8]>,
    pub sets: Box<[u16]>,
    pub locks: Vec<Lock>,
}

impl Cage {
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, nodes: &mut Nodes<'_, S>) {
        // With the length known, the loops unroll and the cells stay in registers.
        let required = match self.cells.len() {
            2 => self.scan::<S, 2>(nodes, &self.cells[..2]),
            3 => self.scan::<S, 3>(nodes, &self.cells[..3]),
            4 => self.scan::<S, 4>(nodes, &self.cells[..4]),
            5 => self.scan::<S, 5>(nodes, &self.cells[..5]),
            6 => self.scan::<S, 6>(nodes, &self.cells[..6]),
            _ => self.scan::<S, LARGEST>(nodes, &self.cells),
        };
        for lock in &self.locks {
            lock.narrow(nodes, required);
        }
    }

    /// Keeps the digits that some live set has room for, and returns those that every live set has.
    ///
    /// A set lives if the cells have all its digits and each has one. A cell that alone has a digit of a set
    /// can be nothing else in that set.
    #[inline(always)]
    fn scan<S: Simd, const MOST: usize>(
        &self,
        nodes: &mut Nodes<'_, S>,
        cells: &[u8],
    ) -> Vector<S> {
        let zero = nodes.splat(0);
        let (mut digits, mut own, mut shared) = ([zero; MOST], [zero; MOST], [zero; MOST]);
        let (mut once, mut twice, mut placed) = (zero, zero, zero);
        for &cell in cells {
            placed |= if_single(nodes.get(cell));
        }
        for (index, &cell) in cells.iter().enumerate() {
            digits[index] = nodes.get(cell) & !placed | if_single(nodes.get(cell));
            twice |= once & digits[index];
            once |= digits[index];
        }
        for index in 0..cells.len() {
            own[index] = digits[index] & !twice;
        }
        let (mut allowed, mut optional) = (zero, zero);
        for &set in &self.sets {
            let set = nodes.splat(set);
            let mut is_live = (set & !once).simd_eq(0);
            for &digits in &digits[..cells.len()] {
                is_live &= (digits & set).simd_ne(0);
            }
            let live = is_live.select(set, zero);
            allowed |= live;
            optional |= is_live.select(!set, zero);
            for index in 0..cells.len() {
                shared[index] |= where_zero(own[index] & set, live);
            }
        }
        for (index, &cell) in cells.iter().enumerate() {
            nodes.set(cell, digits[index] & shared[index] | own[index] & allowed);
        }
        nodes.fail(zero_lanes(allowed), cells);
        !optional
    }
}

/// For each cell that has any, the peers that share no house or cage with it.
#[derive(Debug, Default)]
pub(super) struct OtherPeers(pub Vec<(u8, Box<[u8]>)>);

impl OtherPeers {
    /// Takes each placed digit from the cell's peers. `singles` is scratch space.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, nodes: &mut Nodes<'_, S>, singles: &mut Rows) {
        for &(cell, _) in &self.0 {
            singles[usize::from(cell)].store(if_single(nodes.get(cell)));
        }
        for (cell, peers) in &self.0 {
            let mut taken = nodes.splat(0);
            for &peer in peers {
                taken |= singles[usize::from(peer)].load(nodes.simd);
            }
            let digits = nodes.get(*cell) & !taken;
            nodes.set(*cell, digits);
            singles[usize::from(*cell)].store(if_single(digits));
        }
    }
}

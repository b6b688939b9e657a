//! Rules about two cells, as tables from one cell's digits to the other's.

use std::collections::BTreeMap;

use fearless_simd::prelude::*;

use super::vector::{Nodes, where_any};
use crate::derive::peers::Peers;
use crate::problem::{Pair, Problem};

/// Narrows the `targets` to what goes with some digit of `source`.
#[derive(Debug)]
pub(super) struct Table {
    source: u8,
    /// Digits of the source, and what they allow.
    rows: Box<[(u16, u16)]>,
    targets: Vec<u8>,
}

impl Table {
    /// The pairs in order and then backwards, so that one round settles a chain such as a thermometer.
    pub fn all(problem: &Problem, peers: &Peers) -> Vec<Self> {
        let pairs = merged(problem, peers);
        let reversed = Vec::from_iter(pairs.iter().rev().map(Pair::reversed));
        let mut tables = Vec::<Self>::new();
        let mut index_of = BTreeMap::new();
        for Pair { cells: [source, target], table } in pairs.iter().chain(&reversed) {
            let index = *index_of.entry((source, table)).or_insert_with(|| {
                let rows = rows(table, problem.domains[*source]);
                tables.push(Self { source: *source as u8, rows, targets: Vec::new() });
                tables.len() - 1
            });
            tables[index].targets.push(*target as u8);
        }
        tables
    }

    pub fn cost(&self) -> usize {
        3 * self.rows.len() + 2 * self.targets.len()
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, nodes: &mut Nodes<'_, S>) {
        let digits = nodes.get(self.source);
        let mut allowed = nodes.splat(0);
        for &(these, allow) in &self.rows {
            allowed |= where_any(digits & these, nodes.splat(allow));
        }
        for &target in &self.targets {
            nodes.keep(target, allowed);
        }
    }
}

/// One pair for each two cells, which also keeps them apart if they see each other.
fn merged(problem: &Problem, peers: &Peers) -> Vec<Pair> {
    let mut pairs = Vec::<Pair>::new();
    let mut index_of = BTreeMap::new();
    for pair in &problem.pairs {
        let [first, second] = pair.cells;
        let index = *index_of.entry((first.min(second), first.max(second))).or_insert(pairs.len());
        if let Some(known) = pairs.get_mut(index) {
            let same_way = if known.cells == pair.cells { pair } else { &pair.reversed() };
            known.table.iter_mut().zip(&same_way.table).for_each(|(row, also)| *row &= also);
            continue;
        }
        let mut pair = pair.clone();
        if peers.seen_by(first).contains(second) {
            pair.table.iter_mut().enumerate().for_each(|(index, row)| *row &= !(1 << index));
        }
        pairs.push(pair);
    }
    pairs
}

/// Digits that allow the same share a row.
fn rows(table: &[u32], domain: u32) -> Box<[(u16, u16)]> {
    let mut rows = Vec::<(u16, u16)>::with_capacity(table.len());
    for (index, &allow) in table.iter().enumerate() {
        let (digit, allow) = ((domain & 1 << index) as u16, allow as u16);
        match rows.iter_mut().find(|row| row.1 == allow) {
            Some(row) => row.0 |= digit,
            None if digit != 0 && allow != 0 => rows.push((digit, allow)),
            None => {}
        }
    }
    rows.into()
}

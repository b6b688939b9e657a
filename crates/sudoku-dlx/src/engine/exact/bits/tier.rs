//! The search at one width of bit set.

use std::fmt::Debug;

use fearless_simd::{Level, Simd, dispatch};

use super::memo::{Memo, Subtree};
use super::table::{List, Node, Outcome, Size, Table};
use crate::engine::conflicts::Conflicts;
use crate::engine::counter::{Counter, Stop};
use crate::engine::matrix::Matrix;
use crate::engine::set::Set;
use crate::engine::walk::Turn;

/// What one node gains from a narrower table, in the units of a debt.
const NODE: u64 = 16;
/// What it costs to load an option. A table of one word gains less on the next, so it counts as dearer there.
const LOAD: u64 = 4;
const LOAD_IN_ONE_WORD: u64 = 10;
/// How much a tier may owe before it turns subproblems away.
const CREDIT: u64 = 1000 * NODE;

/// What the tiers have in common.
#[derive(Debug)]
pub(super) struct Shared {
    pub conflicts: Conflicts,
    /// The instruction set, which changes nothing but the speed.
    pub level: Level,
}

/// A search at one width, with the narrower ones below it. The methods are those of [`Bits`](super::Bits).
///
/// Their defaults are for the end of the chain, which takes nothing.
pub(super) trait Tier: Debug + Default {
    #[inline]
    fn offer(&mut self, _: &Matrix, _: &mut Shared, _: Size, _: List<'_>) -> bool {
        false
    }

    fn resume(&mut self, _: &Matrix, _: &mut Shared, _: &mut Counter) -> Result<(), Stop> {
        Ok(())
    }

    fn extend_solution(&self, _: &mut Vec<u32>) {}

    fn extend_path(&self, _: &mut Vec<Turn>) {}
}

impl Tier for () {}

/// The tier for `W` words of options and `V` words of open items.
#[derive(Debug, Default)]
pub(super) struct Width<const W: usize, const V: usize, Narrower> {
    table: Table<W, V>,
    memo: Memo<W>,
    branches: Vec<Branch<W, V>>,
    /// The options chosen since the table was loaded.
    trail: Vec<u16>,
    /// What it would take to make up for the loads so far. Where subproblems end too soon
    /// for that, the tier takes just a few, to see whether that has changed.
    debt: u64,
    narrower: Narrower,
    /// Whether the search is going on in `narrower`.
    handed_down: bool,
}

/// A node whose subtree is being searched.
#[derive(Debug)]
struct Branch<const W: usize, const V: usize> {
    node: Node<W, V>,
    hash: u32,
    item: u32,
    untried: Set<W>,
    trail: usize,
    /// The counter's totals on the way in.
    before: Subtree,
}

impl<const W: usize, const V: usize, Narrower: Tier> Tier for Width<W, V, Narrower> {
    #[inline]
    fn offer(&mut self, matrix: &Matrix, shared: &mut Shared, size: Size, list: List<'_>) -> bool {
        if size.options > Set::<W>::CAPACITY || size.items > Set::<V>::CAPACITY {
            return false;
        }
        self.trail.clear();
        self.handed_down = self.narrower.offer(matrix, shared, size, list);
        if self.handed_down {
            return true;
        }
        if self.debt > CREDIT {
            self.debt -= 1;
            return false;
        }
        self.debt += u64::from(size.options) * if W == 1 { LOAD_IN_ONE_WORD } else { LOAD };
        self.load(matrix, shared, list);
        true
    }

    fn resume(
        &mut self,
        matrix: &Matrix,
        shared: &mut Shared,
        counter: &mut Counter,
    ) -> Result<(), Stop> {
        let start = counter.meter.spent();
        let end = dispatch!(shared.level, simd => self.search(simd, matrix, shared, counter));
        self.debt = self.debt.saturating_sub(NODE * (counter.meter.spent() - start));
        end
    }

    fn extend_solution(&self, options: &mut Vec<u32>) {
        let names = &self.table.names.options;
        options.extend(self.trail.iter().map(|&option| names[usize::from(option)]));
        if self.handed_down {
            self.narrower.extend_solution(options);
        }
    }

    fn extend_path(&self, path: &mut Vec<Turn>) {
        // A node that was handed down is the root of the narrower tier too.
        let own = self.branches.len().saturating_sub(self.handed_down.into());
        path.extend(self.branches[..own].iter().map(|branch| {
            let children = self.table.options_of(&branch.node, branch.item).len();
            Turn { entered: children - branch.untried.len(), children }
        }));
        if self.handed_down {
            self.narrower.extend_path(path);
        }
    }
}

impl<const W: usize, const V: usize, Narrower: Tier> Width<W, V, Narrower> {
    fn load(&mut self, matrix: &Matrix, shared: &mut Shared, list: List<'_>) {
        let node = self.table.load(matrix, &mut shared.conflicts, list);
        self.memo.start_table();
        let item = self.table.shortest(&node);
        let untried = self.table.options_of(&node, item);
        self.branches.push(Branch {
            node,
            hash: 0,
            item,
            untried,
            trail: 0,
            before: Subtree::default(),
        });
    }

    /// Everything below is inlined, so that it is compiled for each instruction set.
    #[inline(always)]
    fn search<S: Simd>(
        &mut self,
        simd: S,
        matrix: &Matrix,
        shared: &mut Shared,
        counter: &mut Counter,
    ) -> Result<(), Stop> {
        loop {
            if self.handed_down {
                self.narrower.resume(matrix, shared, counter)?;
                self.handed_down = false;
            }
            counter.pause_if_due()?;
            let Some(mut node) = self.next_node(counter) else { return Ok(()) };
            counter.meter.tick()?;
            match self.table.propagate(simd, &mut node, &mut self.trail) {
                Outcome::Solved => counter.add_solution()?,
                Outcome::Dead => {}
                Outcome::Branch(item) => self.enter(matrix, shared, counter, &node, item),
            }
        }
    }

    /// Takes the next untried option of the deepest branch that has one.
    #[inline(always)]
    fn next_node(&mut self, counter: &Counter) -> Option<Node<W, V>> {
        loop {
            let depth = self.branches.len();
            let branch = self.branches.last_mut()?;
            if let Some(option) = branch.untried.pop_first() {
                let mut node = branch.node;
                self.trail.truncate(branch.trail);
                self.table.choose(&mut node, option, &mut self.trail);
                return Some(node);
            }
            // The root never comes again.
            if depth > 1 {
                let solutions = counter.found - branch.before.solutions;
                let nodes = counter.meter.spent() - branch.before.nodes;
                self.memo.insert(&branch.node.live, branch.hash, Subtree { solutions, nodes });
            }
            self.branches.truncate(depth - 1);
        }
    }

    /// Counts the subtree of `node` from memory, or hands it down, or branches on `item`.
    #[inline(always)]
    fn enter(
        &mut self,
        matrix: &Matrix,
        shared: &mut Shared,
        counter: &mut Counter,
        node: &Node<W, V>,
        item: u32,
    ) {
        let hash = node.live.hash();
        if self.memo.get(&node.live, hash).is_some_and(|solutions| counter.skip(solutions)) {
            return;
        }
        let size = Size { items: node.open.len(), options: node.live.len() };
        let names = &self.table.names;
        self.handed_down = self.narrower.offer(matrix, shared, size, &|rest| {
            node.open.for_each(|item| rest.items.push(names.items[item]));
            node.live.for_each(|option| rest.options.push(names.options[option]));
        });
        let untried = if self.handed_down { Set::EMPTY } else { self.table.options_of(node, item) };
        let before = Subtree { solutions: counter.found, nodes: counter.meter.spent() };
        self.branches.push(Branch {
            node: *node,
            hash,
            item,
            untried,
            trail: self.trail.len(),
            before,
        });
    }
}

//! The search at one width of bit set.

use std::fmt::Debug;

use grid_core::{GaveUp, Meter};

use super::Size;
use super::set::Set;
use super::table::{Loader, Subproblem, Table};
use crate::engine::Matrix;

/// Loading this many options costs about what one node gains from a narrower table.
const OPTIONS_PER_NODE: u64 = 4;
/// How many nodes a tier may owe before it turns subproblems away.
const CREDIT: u64 = 1000;

/// A search at one width, with the narrower ones below it. The methods are those of [`Bits`](super::Bits).
pub(super) trait Tier: Debug + Default {
    fn offer(&mut self, matrix: &Matrix, loader: &mut Loader, size: Size, list: List<'_>) -> bool;

    fn advance(
        &mut self,
        matrix: &Matrix,
        loader: &mut Loader,
        meter: &mut Meter,
        quota: u64,
    ) -> Result<u64, GaveUp>;

    fn extend_solution(&self, options: &mut Vec<u32>);
}

type List<'a> = &'a dyn Fn(&mut Subproblem);

/// Below the narrowest tier: it takes nothing.
#[derive(Debug, Default)]
pub(super) struct Bottom;

impl Tier for Bottom {
    #[inline]
    fn offer(&mut self, _: &Matrix, _: &mut Loader, _: Size, _: List<'_>) -> bool {
        false
    }

    fn advance(
        &mut self,
        _: &Matrix,
        _: &mut Loader,
        _: &mut Meter,
        _: u64,
    ) -> Result<u64, GaveUp> {
        Ok(0)
    }

    fn extend_solution(&self, _: &mut Vec<u32>) {}
}

/// The tier for `W` words of options and `V` words of open items.
#[derive(Debug, Default)]
pub(super) struct Width<const W: usize, const V: usize, Narrower> {
    table: Table<W, V>,
    branches: Vec<Branch<W, V>>,
    /// The options chosen since the table was loaded.
    trail: Vec<u16>,
    /// The nodes that it would take to make up for the loads so far. Where subproblems end too soon
    /// for that, the tier takes just a few, to see whether that has changed.
    debt: u64,
    narrower: Narrower,
    /// Whether the search is going on in `narrower`.
    handed_down: bool,
}

/// A node of the search tree.
#[derive(Clone, Copy, Debug)]
struct Node<const W: usize, const V: usize> {
    live: Set<W>,
    open: Set<V>,
}

/// A node with options still to try.
#[derive(Debug)]
struct Branch<const W: usize, const V: usize> {
    node: Node<W, V>,
    untried: Set<W>,
    trail: usize,
}

enum Outcome<const V: usize> {
    Solved,
    Dead,
    /// Nothing is forced. These items have just two options.
    Stalled(Set<V>),
}

impl<const W: usize, const V: usize, Narrower: Tier> Tier for Width<W, V, Narrower> {
    #[inline]
    fn offer(&mut self, matrix: &Matrix, loader: &mut Loader, size: Size, list: List<'_>) -> bool {
        if size.options > Set::<W>::CAPACITY || size.items > Set::<V>::CAPACITY {
            return false;
        }
        self.trail.clear();
        self.handed_down = self.narrower.offer(matrix, loader, size, list);
        if self.handed_down {
            return true;
        }
        if self.debt > CREDIT {
            self.debt -= 1;
            return false;
        }
        self.debt += u64::from(size.options) / OPTIONS_PER_NODE;
        self.table.load(matrix, loader, list);
        let Subproblem { items, options } = &self.table.names;
        let root = Node { live: Set::below(options.len()), open: Set::below(items.len()) };
        self.branch(&root, Set::EMPTY);
        true
    }

    fn advance(
        &mut self,
        matrix: &Matrix,
        loader: &mut Loader,
        meter: &mut Meter,
        quota: u64,
    ) -> Result<u64, GaveUp> {
        let (mut found, start) = (0, meter.spent());
        while found < quota {
            if self.handed_down {
                found += self.narrower.advance(matrix, loader, meter, quota - found)?;
                self.handed_down = found == quota;
                continue;
            }
            let Some(mut node) = self.next_node() else { break };
            meter.tick()?;
            match self.propagate(&mut node) {
                Outcome::Solved => found += 1,
                Outcome::Dead => {}
                Outcome::Stalled(_) if self.hand_down(matrix, loader, &node) => {}
                Outcome::Stalled(pairs) => self.branch(&node, pairs),
            }
        }
        self.debt = self.debt.saturating_sub(meter.spent() - start);
        Ok(found)
    }

    fn extend_solution(&self, options: &mut Vec<u32>) {
        let names = &self.table.names.options;
        options.extend(self.trail.iter().map(|&option| names[usize::from(option)]));
        if self.handed_down {
            self.narrower.extend_solution(options);
        }
    }
}

impl<const W: usize, const V: usize, Narrower: Tier> Width<W, V, Narrower> {
    /// Takes the next untried option of the deepest branch.
    #[inline]
    fn next_node(&mut self) -> Option<Node<W, V>> {
        let branch = self.branches.last_mut()?;
        let option = branch.untried.pop_first()?;
        let mut node = branch.node;
        self.trail.truncate(branch.trail);
        let exhausted = branch.untried.is_empty();
        self.branches.truncate(self.branches.len() - usize::from(exhausted));
        self.choose(&mut node, option);
        Some(node)
    }

    #[inline]
    fn choose(&mut self, node: &mut Node<W, V>, option: usize) {
        node.live = node.live - self.table.conflicts[option];
        node.open = node.open - self.table.items[option];
        self.trail.push(option as u16);
    }

    /// Chooses every option that is the last one of an item.
    #[inline]
    fn propagate(&mut self, node: &mut Node<W, V>) -> Outcome<V> {
        while !node.open.is_empty() {
            // The items with at least one, two and three live options, all counted at once.
            let (mut one, mut two, mut three) = (Set::EMPTY, Set::EMPTY, Set::EMPTY);
            node.live.for_each(|option| {
                let items = self.table.items[option];
                three = three | two & items;
                two = two | one & items;
                one = one | items;
            });
            if !(node.open - one).is_empty() {
                return Outcome::Dead;
            }
            let forced = node.open - two;
            if forced.is_empty() {
                return Outcome::Stalled(node.open - three);
            }
            while let Some(item) = (forced & node.open).first() {
                match (node.live & self.table.holders[item]).first() {
                    Some(option) => self.choose(node, option),
                    None => return Outcome::Dead,
                }
            }
        }
        Outcome::Solved
    }

    /// Branches on the first of `pairs`, or else on the first item with the fewest options.
    #[inline]
    fn branch(&mut self, node: &Node<W, V>, pairs: Set<V>) {
        let holders = &self.table.holders;
        let item = pairs.first().unwrap_or_else(|| {
            let mut best = (u32::MAX, 0);
            node.open.for_each(|item| best = best.min(((node.live & holders[item]).len(), item)));
            best.1
        });
        let untried = node.live & holders[item];
        self.branches.push(Branch { node: *node, untried, trail: self.trail.len() });
    }

    #[inline]
    fn hand_down(&mut self, matrix: &Matrix, loader: &mut Loader, node: &Node<W, V>) -> bool {
        let size = Size { items: node.open.len(), options: node.live.len() };
        let names = &self.table.names;
        self.handed_down = self.narrower.offer(matrix, loader, size, &|rest| {
            node.open.for_each(|item| rest.items.push(names.items[item]));
            node.live.for_each(|option| rest.options.push(names.options[option]));
        });
        self.handed_down
    }
}

//! Dancing links: lists that drop their nodes and take them back, last out first in.
//!
//! The names are those of Algorithm C in Knuth's *The Art of Computer Programming*, 7.2.2.1.

use std::iter;

use super::matrix::{Matrix, PLAIN};

/// Added to the length of a secondary item, which then never seems to run short.
pub(super) const SECONDARY: u32 = 1 << 31;

/// With more open items than this, a full scan at each level would cost more than the search.
pub(super) const FULL_SCAN: u32 = 8192;
const SHORT_SCAN: usize = 64;

/// An entry of the matrix, or the head of an item's list. Heads come first, so item `i` has node `i`.
#[derive(Clone, Copy, Debug)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    /// The next node of the same option, round and round.
    next: u32,
}

#[derive(Clone, Copy, Debug)]
struct Item {
    /// The neighbours among the open items: those primary and not yet covered.
    left: u32,
    right: u32,
    /// How many of the chosen options hold the item.
    holders: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    nodes: Vec<Node>,
    /// One more than the matrix has: the last heads the list of open items.
    items: Vec<Item>,
    /// How many live options hold each item.
    lengths: Vec<u32>,
    open: u32,
    live: u32,
    /// The primary items in the order they fell to one option or none. The search rewinds it.
    pub scarce: Vec<u32>,
}

impl Links {
    pub fn new(matrix: &Matrix) -> Self {
        let count = matrix.item_count();
        let lengths = (0..count).map(|item| if matrix.is_primary(item) { 0 } else { SECONDARY });
        let mut links = Self {
            nodes: Vec::with_capacity(matrix.size()),
            items: (0..=count).map(|item| Item { left: item, right: item, holders: 0 }).collect(),
            lengths: lengths.collect(),
            ..Self::default()
        };
        links.nodes.extend((0..count).map(|item| Node { up: item, down: item, item, next: item }));
        for option in 0..matrix.option_count() {
            links.append_option(matrix, option);
        }
        for item in (0..count).filter(|&item| matrix.is_primary(item)) {
            links.items[item as usize].left = links.items[count as usize].left;
            links.items[item as usize].right = count;
            links.reopen(item);
        }
        links.list_scarce();
        links
    }

    fn append_option(&mut self, matrix: &Matrix, option: u32) {
        let first = self.nodes.len() as u32;
        let entries = matrix.option(option);
        for (node, entry) in (first..).zip(entries) {
            let item = entry.item;
            let up = std::mem::replace(&mut self.nodes[item as usize].up, node);
            self.nodes[up as usize].down = node;
            let next = if node + 1 == first + entries.len() as u32 { first } else { node + 1 };
            self.nodes.push(Node { up, down: item, item, next });
            self.lengths[item as usize] += 1;
        }
        self.live += 1;
    }

    /// The number of heads, which is also the head of the open items.
    #[inline]
    fn heads(&self) -> u32 {
        self.lengths.len() as u32
    }

    #[inline]
    pub fn length(&self, item: u32) -> u32 {
        self.lengths[item as usize]
    }

    #[inline]
    pub fn is_held(&self, item: u32) -> bool {
        self.items[item as usize].holders > 0
    }

    pub fn open_count(&self) -> u32 {
        self.open
    }

    /// How many options can still be chosen.
    pub fn live_count(&self) -> u32 {
        self.live
    }

    #[inline]
    pub fn open_items(&self) -> impl Iterator<Item = u32> {
        let mut item = self.heads();
        iter::from_fn(move || {
            item = self.items[item as usize].right;
            (item != self.heads()).then_some(item)
        })
    }

    /// The open items among which to pick the next branch.
    #[inline]
    pub fn items_to_compare(&self) -> impl Iterator<Item = u32> {
        self.open_items().take(if self.open > FULL_SCAN { SHORT_SCAN } else { usize::MAX })
    }

    /// The node after `node` in its item's list; after the last comes the head.
    #[inline]
    pub fn below(&self, node: u32) -> u32 {
        self.nodes[node as usize].down
    }

    #[inline]
    pub fn option_of(&self, matrix: &Matrix, node: u32) -> u32 {
        matrix.owner(node - self.heads())
    }

    /// The live options that hold `item`.
    pub fn options_of(&self, matrix: &Matrix, item: u32) -> impl Iterator<Item = u32> {
        iter::successors(Some(self.below(item)), |&node| Some(self.below(node)))
            .take_while(move |&node| node != item)
            .map(|node| self.option_of(matrix, node))
    }

    /// Chooses a live option before the search begins.
    pub fn select(&mut self, matrix: &Matrix, option: u32) {
        let node = self.primary_node(matrix, option);
        self.cover(self.nodes[node as usize].item);
        self.commit(matrix, node);
    }

    /// Undoes the selection of `options`, after which the links are as new.
    pub fn deselect_all(&mut self, matrix: &Matrix, options: &[u32]) {
        for &option in options.iter().rev() {
            let node = self.primary_node(matrix, option);
            self.uncommit(matrix, node);
            self.uncover(self.nodes[node as usize].item);
        }
        self.list_scarce();
    }

    fn primary_node(&self, matrix: &Matrix, option: u32) -> u32 {
        let mut span = matrix.span(option);
        let primary = span.find(|&position| matrix.is_primary(matrix.entry(position).item));
        self.heads() + primary.expect("every option holds a primary item")
    }

    fn list_scarce(&mut self) {
        self.scarce.clear();
        self.scarce.extend((0..self.heads()).filter(|&item| self.lengths[item as usize] <= 1));
    }

    /// Claims the other items of the option of `node`, whose own item is covered.
    #[inline]
    pub fn commit(&mut self, matrix: &Matrix, node: u32) {
        let own = node - self.heads();
        for position in matrix.span(matrix.owner(own)).filter(|&position| position != own) {
            let entry = matrix.entry(position);
            if entry.tint == PLAIN {
                self.cover(entry.item);
            } else {
                self.purify(matrix, entry.item, entry.tint);
            }
        }
    }

    #[inline]
    pub fn uncommit(&mut self, matrix: &Matrix, node: u32) {
        let own = node - self.heads();
        for position in matrix.span(matrix.owner(own)).rev().filter(|&position| position != own) {
            let entry = matrix.entry(position);
            if entry.tint == PLAIN {
                self.uncover(entry.item);
            } else {
                self.unpurify(matrix, entry.item, entry.tint);
            }
        }
    }

    /// Closes `item` and hides every option that holds it.
    #[inline]
    pub fn cover(&mut self, item: u32) {
        self.items[item as usize].holders = 1;
        if self.length(item) < SECONDARY {
            self.close(item);
        }
        self.hide_where(item, |_| true);
    }

    #[inline]
    pub fn uncover(&mut self, item: u32) {
        self.unhide_where(item, |_| true);
        if self.length(item) < SECONDARY {
            self.reopen(item);
        }
        self.items[item as usize].holders = 0;
    }

    /// Hides every option that holds `item` in another tint, unless an earlier holder has done so.
    fn purify(&mut self, matrix: &Matrix, item: u32, tint: u32) {
        self.items[item as usize].holders += 1;
        if self.items[item as usize].holders == 1 {
            let heads = self.heads();
            self.hide_where(item, |node| matrix.entry(node - heads).tint != tint);
        }
    }

    fn unpurify(&mut self, matrix: &Matrix, item: u32, tint: u32) {
        self.items[item as usize].holders -= 1;
        if self.items[item as usize].holders == 0 {
            let heads = self.heads();
            self.unhide_where(item, |node| matrix.entry(node - heads).tint != tint);
        }
    }

    #[inline]
    pub fn close(&mut self, item: u32) {
        let Item { left, right, .. } = self.items[item as usize];
        self.items[left as usize].right = right;
        self.items[right as usize].left = left;
        self.open -= 1;
    }

    #[inline]
    pub fn reopen(&mut self, item: u32) {
        let Item { left, right, .. } = self.items[item as usize];
        self.items[left as usize].right = item;
        self.items[right as usize].left = item;
        self.open += 1;
    }

    /// Takes one live option out of all its lists.
    #[inline]
    pub fn hide(&mut self, matrix: &Matrix, option: u32) {
        for position in matrix.span(option) {
            let Node { up, down, item, .. } = self.nodes[(self.heads() + position) as usize];
            self.nodes[up as usize].down = down;
            self.nodes[down as usize].up = up;
            self.lengths[item as usize] -= 1;
        }
        self.live -= 1;
    }

    #[inline]
    pub fn unhide(&mut self, matrix: &Matrix, option: u32) {
        for position in matrix.span(option) {
            let node = self.heads() + position;
            let Node { up, down, item, .. } = self.nodes[node as usize];
            self.nodes[up as usize].down = node;
            self.nodes[down as usize].up = node;
            self.lengths[item as usize] += 1;
        }
        self.live += 1;
    }

    /// The tint in which the option of `node` holds its item.
    #[inline]
    pub fn tint_of(&self, matrix: &Matrix, node: u32) -> u32 {
        matrix.entry(node - self.heads()).tint
    }

    /// Takes the option of each `doomed` node of `item` out of all its other lists.
    #[inline]
    fn hide_where(&mut self, item: u32, doomed: impl Fn(u32) -> bool) {
        let (nodes, lengths) = (&mut self.nodes[..], &mut self.lengths[..]);
        let mut row = nodes[item as usize].down;
        while row != item {
            let Node { down: next_row, next: mut node, .. } = nodes[row as usize];
            if doomed(row) {
                while node != row {
                    let Node { up, down, item, next } = nodes[node as usize];
                    nodes[up as usize].down = down;
                    nodes[down as usize].up = up;
                    lengths[item as usize] -= 1;
                    if lengths[item as usize] <= 1 {
                        self.scarce.push(item);
                    }
                    node = next;
                }
                self.live -= 1;
            }
            row = next_row;
        }
    }

    #[inline]
    fn unhide_where(&mut self, item: u32, doomed: impl Fn(u32) -> bool) {
        let (nodes, lengths) = (&mut self.nodes[..], &mut self.lengths[..]);
        let mut row = nodes[item as usize].up;
        while row != item {
            let Node { up: next_row, next: mut node, .. } = nodes[row as usize];
            if doomed(row) {
                while node != row {
                    let Node { up, down, item, next } = nodes[node as usize];
                    nodes[up as usize].down = node;
                    nodes[down as usize].up = node;
                    lengths[item as usize] += 1;
                    node = next;
                }
                self.live += 1;
            }
            row = next_row;
        }
    }
}

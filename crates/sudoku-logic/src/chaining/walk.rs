//! Plain chains from one statement, breadth first and in the scale's order.
//!
//! Nothing is removed on the way, so each statement follows from just one other.

use super::marks::{BOX, CANDIDATES, CELL, COLUMN, Id, Marks, Statement};
use super::proof::{Line, Links, Why};
use crate::mask;

#[derive(Clone, Copy)]
pub struct Reached {
    pub statement: Statement,
    /// The number of statements in the chain that ends here.
    pub length: u16,
    /// The index of the statement before it, and for a true one the kind of group that they share.
    parent: u16,
    kind: u8,
}

pub struct Walk<'a> {
    marks: &'a Marks,
    /// The candidates worth finding false.
    among: &'a Marks,
    links: Links,
    pub reached: Vec<Reached>,
    /// Whether each candidate has been found false, and true.
    seen: [[bool; CANDIDATES]; 2],
    next: usize,
}

impl<'a> Walk<'a> {
    pub fn new(marks: &'a Marks, links: Links, start: Statement) -> Self {
        let (reached, seen) = (Vec::with_capacity(128), [[false; CANDIDATES]; 2]);
        let mut walk = Self { marks, among: marks, links, reached, seen, next: 0 };
        walk.add(Reached { statement: start, length: 1, parent: 0, kind: 0 });
        walk
    }

    /// Begins again from `start`, and finds false only candidates `among` these.
    pub fn restart(&mut self, among: &'a Marks, start: Statement) {
        for Reached { statement: Statement { id, holds }, .. } in self.reached.drain(..) {
            self.seen[usize::from(holds)][id.index()] = false;
        }
        (self.among, self.next) = (among, 0);
        self.add(Reached { statement: start, length: 1, parent: 0, kind: 0 });
    }

    #[inline]
    fn add(&mut self, reached: Reached) {
        let Statement { id, holds } = reached.statement;
        if !std::mem::replace(&mut self.seen[usize::from(holds)][id.index()], true) {
            self.reached.push(reached);
        }
    }

    /// Follows up the oldest statement that waits, and gives its index.
    pub fn advance(&mut self) -> Option<usize> {
        let (marks, links, parent) = (self.marks, self.links, self.next);
        let Reached { statement: Statement { id, holds }, length, .. } =
            *self.reached.get(parent)?;
        self.next += 1;
        let child = |id: Id, kind: usize| Reached {
            statement: id.is(!holds),
            length: length + 1,
            parent: parent as u16,
            kind: kind as u8,
        };
        if holds {
            self.among.for_each_rival(id, |rival| {
                if links != Links::OneDigit || rival.group(CELL) != id.group(CELL) {
                    self.add(child(rival, CELL));
                }
            });
        } else {
            for kind in strong_kinds(links) {
                let (group, slot) = id.homes()[kind];
                let rest = marks.slots(group) & !slot;
                if mask::is_single(rest) {
                    self.add(child(group.member(rest.trailing_zeros() as usize), kind));
                }
            }
        }
        Some(parent)
    }

    /// Walks on until `end` is reached, as it must be, and gives its index.
    pub fn find(&mut self, end: Statement) -> usize {
        while !self.seen[usize::from(end.holds)][end.id.index()] && self.advance().is_some() {}
        self.reached.iter().rposition(|it| it.statement == end).expect("the graph has this chain")
    }

    /// The chain that ends at this index, backwards.
    pub fn ancestry(&self, index: usize) -> impl Iterator<Item = Reached> + Clone + '_ {
        let parent = |it: &Reached| (it.length > 1).then(|| self.reached[usize::from(it.parent)]);
        std::iter::successors(Some(self.reached[index]), parent)
    }

    pub fn lines_to(&mut self, end: Statement) -> Vec<Line> {
        let line = |walk: &Self, Reached { statement, length, parent, kind }| {
            let why = match statement.holds {
                _ if length == 1 => Why::Supposed,
                true => Why::Last(statement.id.group(kind.into())),
                false => Why::Rival(walk.reached[usize::from(parent)].statement.id),
            };
            Line { statement, why }
        };
        let end = self.find(end);
        let mut lines: Vec<Line> = self.ancestry(end).map(|it| line(self, it)).collect();
        lines.reverse();
        lines
    }
}

/// The kinds of group in which a false candidate may make the only other one true.
pub fn strong_kinds(links: Links) -> std::ops::Range<usize> {
    match links {
        Links::OneDigit => BOX..COLUMN + 1,
        Links::Pairs => CELL..BOX,
        Links::All => CELL..COLUMN + 1,
    }
}

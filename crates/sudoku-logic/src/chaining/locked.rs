//! The four patterns that a supposition may use from level 1 up.
//!
//! They are one argument. What is left of one or two groups, the bases, lies within as many other
//! groups, the covers. So the covers lose their other members.

use super::bits::Bits;
use super::marks::{BOX, CELL, COLUMN, Group, Id, Ids, Marks, ROW};
use crate::mask::{self, Mask};

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Intersection,
    HiddenPair,
    NakedPair,
    XWing,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Intersection, Self::HiddenPair, Self::NakedPair, Self::XWing];
}

/// One instance of a pattern. An intersection names its base and its cover twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locked {
    /// Its place in the scale's order of instances, most significant part first.
    order: [u8; 4],
    pub shape: Shape,
    pub bases: [Group; 2],
    pub covers: [Group; 2],
}

impl Locked {
    /// The candidates whose absence makes the pattern.
    pub fn absent(&self) -> Ids {
        let union = |[a, b]: [Group; 2]| a.member_set() | b.member_set();
        union(self.bases) - union(self.covers)
    }

    /// What it removes, in reading order.
    pub fn victims(&self, marks: &Marks) -> impl Iterator<Item = Id> + use<> {
        let covered = self.covers.into_iter().flat_map(|cover| marks.members(cover));
        let outside = covered.filter(|id| !self.bases.iter().any(|&base| id.is_in(base)));
        outside.map(Id::index).collect::<Ids>().iter().map(Id::new)
    }
}

/// Boxes, then columns, then rows.
const UNIT_ORDER: [u8; 4] = [0, 0, 2, 1];
/// The slots of a box in one row, or of a line in one box; and those of a box in one column.
const ACROSS: Mask = 0o007;
const DOWN: Mask = 0o111;

/// A search of a supposition's candidates.
pub struct Finder<'a> {
    /// The candidates before the supposition, whose unfilled cells the scale counts.
    pub before: &'a Marks,
    pub marks: &'a Marks,
    pub found: Vec<Locked>,
}

impl Finder<'_> {
    /// The instances that remove something, in order. There was none before `removed` went, so
    /// each has a base that lost one of those.
    pub fn find(mut self, shape: Shape, removed: &[Id]) -> Vec<Locked> {
        let marks = self.marks;
        let kinds = match shape {
            Shape::Intersection | Shape::HiddenPair => BOX..=COLUMN,
            Shape::NakedPair => CELL..=CELL,
            Shape::XWing => ROW..=COLUMN,
        };
        let most = if shape == Shape::Intersection { 3 } else { 2 };
        let mut changed = Bits::<6>::EMPTY;
        for &(base, _) in removed.iter().flat_map(|id| &id.homes()[kinds.clone()]) {
            changed.insert_if(base.index(), (2..=most).contains(&marks.count(base)));
        }
        for base in changed.iter().map(|index| Group(index as u16)) {
            match shape {
                Shape::Intersection => self.intersection(base),
                Shape::HiddenPair => self.hidden_pair(base),
                Shape::NakedPair => self.naked_pair(base),
                Shape::XWing => self.x_wing(base),
            }
        }
        self.found.sort_unstable();
        self.found.dedup();
        self.found
    }

    fn intersection(&mut self, base: Group) {
        let slots = self.marks.slots(base);
        let first = slots.trailing_zeros() as usize;
        let is_across = slots & !(ACROSS << (first / 3 * 3)) == 0;
        let is_down = slots & !(DOWN << (first % 3)) == 0;
        let (kind, unit, digit) = base.parts();
        let (direction, cover) = match kind {
            BOX if is_down => (0, COLUMN),
            BOX if is_across => (1, ROW),
            COLUMN if is_across => (2, BOX),
            ROW if is_across => (3, BOX),
            _ => return,
        };
        let cover = base.member(first).group(cover);
        if self.marks.count(cover) > mask::size(slots) {
            let order = [direction, digit as u8, unit as u8, 0];
            let (bases, covers) = ([base; 2], [cover; 2]);
            self.found.push(Locked { order, shape: Shape::Intersection, bases, covers });
        }
    }

    fn hidden_pair(&mut self, base: Group) {
        let (kind, unit, digit) = base.parts();
        let Some(covers) = self.covers(base, CELL) else { return };
        for other in self.twins(base, |digit| Group::new(kind, unit, digit)) {
            if self.unfilled(kind, unit) >= 5 {
                let (low, high) = (digit.min(other), digit.max(other));
                let order = [UNIT_ORDER[kind], unit as u8, high as u8, low as u8];
                let bases = [low, high].map(|digit| Group::new(kind, unit, digit));
                self.found.push(Locked { order, shape: Shape::HiddenPair, bases, covers });
            }
        }
    }

    fn naked_pair(&mut self, base: Group) {
        let first = base.member(self.marks.slots(base).trailing_zeros() as usize);
        for (kind, &(places, slot)) in first.homes().iter().enumerate().skip(BOX) {
            let cell_at = |slot| places.member(slot).group(CELL);
            for other in mask::members(self.marks.slots(places) & !slot) {
                let (_, unit, _) = places.parts();
                if self.marks.slots(cell_at(other)) == self.marks.slots(base)
                    && let Some(covers) = self.covers(base, kind)
                    && self.unfilled(kind, unit) >= 4
                {
                    let own = slot.trailing_zeros() as usize;
                    let (low, high) = (own.min(other), own.max(other));
                    let order = [UNIT_ORDER[kind], unit as u8, high as u8, low as u8];
                    let bases = [low, high].map(cell_at);
                    self.found.push(Locked { order, shape: Shape::NakedPair, bases, covers });
                }
            }
        }
    }

    fn x_wing(&mut self, base: Group) {
        let (kind, line, digit) = base.parts();
        for other in self.twins(base, |line| Group::new(kind, line, digit)) {
            if let Some(covers) = self.covers(base, ROW + COLUMN - kind) {
                let (low, high) = (line.min(other), line.max(other));
                let order = [UNIT_ORDER[kind], high as u8, low as u8, digit as u8];
                let bases = [low, high].map(|line| Group::new(kind, line, digit));
                self.found.push(Locked { order, shape: Shape::XWing, bases, covers });
            }
        }
    }

    /// Which other groups of a `family` of nine have the same slots left as `base`.
    fn twins<F: Fn(usize) -> Group>(
        &self,
        base: Group,
        family: F,
    ) -> impl Iterator<Item = usize> + use<F> {
        let is_twin = |group| (group != base) & (self.marks.slots(group) == self.marks.slots(base));
        mask::members((0..9).fold(0, |twins, at| twins | Mask::from(is_twin(family(at))) << at))
    }

    /// The groups of this kind of the two members of `base`, if they have more than a pair's.
    fn covers(&self, base: Group, kind: usize) -> Option<[Group; 2]> {
        let mut covers = self.marks.members(base).map(|id| id.group(kind));
        let covers = [covers.next()?, covers.next()?];
        covers.iter().any(|&cover| self.marks.count(cover) > 2).then_some(covers)
    }

    /// A unit lacks as many digits as it has unfilled cells.
    fn unfilled(&self, kind: usize, unit: usize) -> usize {
        (0..9).filter(|&digit| self.before.slots(Group::new(kind, unit, digit)) != 0).count()
    }
}

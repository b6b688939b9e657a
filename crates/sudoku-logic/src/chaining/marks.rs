//! Pencil marks as an exact cover problem: 729 candidates in 324 groups, one true in each group.

use grid_core::{Cell, Digit, Unit};

use super::bits::Bits;
use crate::Candidate;
use crate::candidate::digit_at;
use crate::mask::{self, Mask};
use crate::position::Position;

pub const CANDIDATES: usize = 729;
pub const GROUPS: usize = 324;

/// A candidate, numbered in reading order: row by row, then by digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u16);

/// A set of [`Id`]s.
pub type Ids = Bits<12>;

/// A claim that a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub id: Id,
    pub holds: bool,
}

/// The nine digits of a cell, or the nine places of a digit in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group(pub u16);

/// The kinds of group, in the order in which the scale follows them.
pub const CELL: usize = 0;
pub const BOX: usize = 1;
pub const ROW: usize = 2;
pub const COLUMN: usize = 3;

struct Tables {
    /// For each candidate, its group of each kind and its bit in that group's mask.
    homes: [[(Group, Mask); 4]; CANDIDATES],
    members: [[Id; 9]; GROUPS],
    member_sets: [Ids; GROUPS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        homes: [[(Group(0), 0); 4]; CANDIDATES],
        members: [[Id(0); 9]; GROUPS],
        member_sets: [Ids::EMPTY; GROUPS],
    };
    let mut index = 0;
    while index < 4 * CANDIDATES {
        let (id, kind) = (index / 4, index % 4);
        let (row, column, digit) = (id / 81, id / 9 % 9, id % 9);
        let (group, slot) = match kind {
            CELL => (Group::new(CELL, row, column), digit),
            BOX => (Group::new(BOX, row / 3 * 3 + column / 3, digit), row % 3 * 3 + column % 3),
            ROW => (Group::new(ROW, row, digit), column),
            _ => (Group::new(COLUMN, column, digit), row),
        };
        tables.homes[id][kind] = (group, 1 << slot);
        tables.members[group.index()][slot] = Id(id as u16);
        tables.member_sets[group.index()].insert(id);
        index += 1;
    }
    tables
};

impl Id {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is(self, holds: bool) -> Statement {
        Statement { id: self, holds }
    }

    /// Its group of each kind, with its bit in that group's mask.
    #[inline]
    pub fn homes(self) -> &'static [(Group, Mask); 4] {
        &TABLES.homes[self.index()]
    }

    #[inline]
    pub fn group(self, kind: usize) -> Group {
        self.homes()[kind].0
    }

    pub fn is_in(self, group: Group) -> bool {
        self.group(group.kind()) == group
    }

    /// The first group that it has in common with a rival.
    pub fn shared_group(self, rival: Self) -> Group {
        let mut groups = self.homes().iter().map(|&(group, _)| group);
        groups.find(|&group| rival.is_in(group)).expect("rivals share a group")
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.index() / 9).expect("nine candidates to a cell")
    }

    pub fn digit(self) -> Digit {
        digit_at(self.index() % 9)
    }
}

impl From<Id> for Candidate {
    fn from(id: Id) -> Self {
        Self { cell: id.cell(), digit: id.digit() }
    }
}

impl From<Candidate> for Id {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::new(9 * cell.index() + digit.index())
    }
}

impl Statement {
    pub fn opposite(self) -> Self {
        self.id.is(!self.holds)
    }
}

impl Group {
    /// A cell by its row and column, or else a unit by its position and a digit by its index.
    pub const fn new(kind: usize, major: usize, minor: usize) -> Self {
        Self((81 * kind + 9 * major + minor) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The arguments of [`new`](Self::new).
    pub fn parts(self) -> (usize, usize, usize) {
        (self.kind(), self.index() / 9 % 9, self.index() % 9)
    }

    pub fn kind(self) -> usize {
        self.index() / 81
    }

    /// The unit, unless the group is a cell.
    pub fn unit(self) -> Option<Unit> {
        let [row, column, block] = self.member(0).cell().units();
        [None, Some(block), Some(row), Some(column)][self.kind()]
    }

    #[inline]
    pub fn member(self, slot: usize) -> Id {
        TABLES.members[self.index()][slot]
    }

    /// The members that `slots` picks, in reading order.
    #[inline]
    pub fn pick(self, slots: Mask) -> impl Iterator<Item = Id> + Clone {
        mask::members(slots).map(move |slot| self.member(slot))
    }

    pub fn member_set(self) -> Ids {
        TABLES.member_sets[self.index()]
    }
}

/// The candidates that are left, as a mask for each group.
#[derive(Clone, Debug)]
pub struct Marks([Mask; GROUPS]);

impl Marks {
    pub fn new(position: &Position) -> Self {
        let mut masks = [0; GROUPS];
        for cell in Cell::all() {
            masks[cell.index()] = position.digits(cell).bits();
        }
        for unit in Unit::all() {
            let first = Group::new([ROW, COLUMN, BOX][unit.index() / 9], unit.index() % 9, 0);
            masks[first.index()..][..9].copy_from_slice(position.slots(unit));
        }
        Self(masks)
    }

    pub fn of(ids: impl Iterator<Item = Id>) -> Self {
        let mut masks = [0; GROUPS];
        ids.flat_map(Id::homes).for_each(|(group, slot)| masks[group.index()] |= slot);
        Self(masks)
    }

    #[inline]
    pub fn slots(&self, group: Group) -> Mask {
        self.0[group.index()]
    }

    #[inline]
    pub fn count(&self, group: Group) -> usize {
        mask::size(self.slots(group))
    }

    #[inline]
    pub fn members(&self, group: Group) -> impl Iterator<Item = Id> + Clone + use<> {
        group.pick(self.slots(group))
    }

    /// Takes `slot` out of one group, and gives what is left of that group.
    #[inline]
    pub fn strike(&mut self, group: Group, slot: Mask) -> Mask {
        self.0[group.index()] &= !slot;
        self.slots(group)
    }

    /// The candidates that are still in doubt: those of cells with two or more.
    pub fn open(&self) -> Ids {
        let mut open = Ids::EMPTY;
        for (cell, &digits) in self.0[..81].iter().enumerate() {
            open.insert_run(9 * cell, digits * Mask::from(!mask::is_single(digits)));
        }
        open
    }

    /// What a true `id` makes false, in the scale's order: its cell, box, row, then column.
    #[inline]
    pub fn for_each_rival(&self, id: Id, mut visit: impl FnMut(Id)) {
        let [cell, block, row, column] = *id.homes();
        let beyond_box = |(group, slot): (Group, Mask)| (group, 7 << (slot.ilog2() / 3 * 3));
        for (group, skipped) in [cell, block, beyond_box(row), beyond_box(column)] {
            group.pick(self.slots(group) & !skipped).for_each(&mut visit);
        }
    }

    /// The groups that a step may split on, in the scale's order: for each digit of a cell, the
    /// units where this is its first place, then the cell. Each has `least` candidates or more, and
    /// so has its first cell.
    pub fn splits(&self, least: usize) -> Vec<Group> {
        let mut splits = Vec::with_capacity(GROUPS);
        for cell in (0..81).map(Group).filter(|&cell| self.count(cell) >= least) {
            for &(unit, slot) in self.members(cell).flat_map(|id| &id.homes()[BOX..]) {
                if (self.slots(unit) & (slot - 1) == 0) & (self.count(unit) >= least) {
                    splits.push(unit);
                }
            }
            splits.push(cell);
        }
        splits
    }
}

//! Sets of cells, and the geometry of the grid in those terms.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};
use std::{fmt, iter};

use grid_core::{Cell, Unit};

use crate::mask::{self, Mask};

/// A set of cells. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

const fn cell_at(index: usize) -> Cell {
    Cell::new(index).expect("a set holds only cells of the grid")
}

static UNITS: [CellSet; 27] = {
    let mut sets = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        sets[cell_at(index / 3).units()[index % 3].index()].0 |= 1 << (index / 3);
        index += 1;
    }
    sets
};

static PEERS: [CellSet; 81] = {
    let mut sets = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 * 3 {
        let unit = cell_at(index / 3).units()[index % 3];
        sets[index / 3].0 |= UNITS[unit.index()].0 & !(1 << (index / 3));
        index += 1;
    }
    sets
};

impl CellSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    /// The twenty other cells that share a unit with `cell`, which it is said to see.
    pub fn peers(cell: Cell) -> Self {
        PEERS[cell.index()]
    }

    pub fn row_of(cell: Cell) -> Self {
        UNITS[cell.row()]
    }

    /// All the cells of the rows that meet the set.
    pub fn rows(self) -> Self {
        UNITS[..9].iter().filter(|row| row.meets(self)).copied().collect()
    }

    /// The cells of `unit` that `slots` picks.
    pub fn within(unit: Unit, slots: Mask) -> Self {
        let cells = unit.cells();
        mask::members(slots).map(|slot| cells[slot]).collect()
    }

    /// Which cells of `unit` are in the set.
    pub fn slots(self, unit: Unit) -> Mask {
        unit.cells()
            .iter()
            .rev()
            .fold(0, |slots, &cell| slots << 1 | Mask::from(self.contains(cell)))
    }

    /// The cells that see every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & Self::peers(cell))
    }

    /// The cells that see any of these.
    pub fn any_peers(self) -> Self {
        self.iter().fold(Self::EMPTY, |seen, cell| seen | Self::peers(cell))
    }

    /// The cells that see two of these or more.
    pub fn seen_twice(self) -> Self {
        let (mut once, mut twice) = (Self::EMPTY, Self::EMPTY);
        for peers in self.iter().map(Self::peers) {
            twice |= once & peers;
            once |= peers;
        }
        twice
    }

    /// The units that hold all of these cells, of which there must be some.
    pub fn shared_units(self) -> impl DoubleEndedIterator<Item = Unit> {
        let units = self.first().map(Cell::units).into_iter().flatten();
        units.filter(move |&unit| self.is_subset(unit.into()))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn first(self) -> Option<Cell> {
        Cell::new(self.0.trailing_zeros() as usize)
    }

    /// The one cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The cells, row by row.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl From<Unit> for CellSet {
    fn from(unit: Unit) -> Self {
        UNITS[unit.index()]
    }
}

impl<T: Into<Self>> FromIterator<T> for CellSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $update:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<Self>> $trait<T> for CellSet {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<Self>> $update<T> for CellSet {
            fn $assign(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

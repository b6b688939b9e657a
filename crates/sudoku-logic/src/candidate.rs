//! A digit in a cell, alone and in sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use grid_core::{Cell, Digit};

use crate::cell_set::CellSet;

/// A digit that a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// The digit with this index, 0–8.
pub(crate) fn digit_at(index: usize) -> Digit {
    Digit::new(index as u8 + 1).expect("an index of nine digits")
}

/// A set of candidates. Indexing by a digit gives that digit's cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit] |= candidate.cell;
    }

    /// The cells that have a candidate in the set.
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    /// The candidates, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + '_ {
        Digit::all().flat_map(|digit| self[digit].iter().map(move |cell| Candidate { cell, digit }))
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        let mut set = Self::EMPTY;
        set.insert(candidate);
        set
    }
}

macro_rules! digit_by_digit {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for CandidateSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}

digit_by_digit!(BitOr bitor, BitAnd bitand, Sub sub);

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

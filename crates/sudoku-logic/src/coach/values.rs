//! What the coach needs of a set of values, beyond its public methods.

use std::iter;

use grid_core::ValueSet;

pub trait Values: Copy {
    fn without(self, other: Self) -> Self;
    fn meets(self, other: Self) -> bool;
    /// 0 for the empty set.
    fn lowest(self) -> u8;
    /// 0 for the empty set.
    fn highest(self) -> u8;
    /// The values in rising order, in time that depends only on their number.
    fn each(self) -> impl Iterator<Item = u8> + Clone;
}

impl Values for ValueSet {
    fn without(self, other: Self) -> Self {
        Self::from_bits(self.bits() & !other.bits())
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn lowest(self) -> u8 {
        if self.is_empty() { 0 } else { self.bits().trailing_zeros() as u8 + 1 }
    }

    fn highest(self) -> u8 {
        (u32::BITS - self.bits().leading_zeros()) as u8
    }

    fn each(self) -> impl Iterator<Item = u8> + Clone {
        let rests = iter::successors(Some(self.bits()), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as u8 + 1)
    }
}

/// The values from `low` to `high`, both included.
pub fn span(low: u8, high: u8) -> ValueSet {
    ValueSet::up_to(high.into()).without(ValueSet::up_to(low.saturating_sub(1).into()))
}

pub fn union(sets: &[ValueSet]) -> ValueSet {
    sets.iter().fold(ValueSet::EMPTY, |all, &set| all | set)
}

pub fn total(values: ValueSet) -> i64 {
    values.each().map(i64::from).sum()
}

//! The values that one cell may take, on a board of any size.

use std::fmt;
use std::ops::{BitAnd, BitOr};

/// A set of values from 1 to 25. It is to a board of any size what a
/// [`DigitSet`](crate::DigitSet) is to a 9×9.
///
/// ```
/// use grid_core::ValueSet;
///
/// let odd = ValueSet::from_iter([1, 3, 5, 11]);
/// assert_eq!((odd & ValueSet::up_to(4)).iter().collect::<Vec<_>>(), [1, 3]);
/// assert_eq!(odd.to_string(), "135B");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ValueSet(u32);

/// The highest value of the largest board.
const HIGHEST: u8 = 25;

impl ValueSet {
    /// The set with no value.
    pub const EMPTY: Self = Self(0);

    /// Every value of a board of this size.
    pub const fn up_to(size: usize) -> Self {
        Self::from_bits(if size < HIGHEST as usize { (1 << size) - 1 } else { u32::MAX })
    }

    /// The set of `value` alone. It is empty for 0, and for a value above 25.
    pub const fn of(value: u8) -> Self {
        if matches!(value, 1..=HIGHEST) { Self(1 << (value - 1)) } else { Self::EMPTY }
    }

    /// The set in which bit 0 stands for 1. Bits above the lowest 25 are dropped.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << HIGHEST) - 1))
    }

    /// The set as bits: bit 0 stands for 1.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many values it holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no value.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `value`.
    pub const fn contains(self, value: u8) -> bool {
        self.0 & Self::of(value).0 != 0
    }

    /// Its value, if it holds exactly one.
    pub const fn single(self) -> Option<u8> {
        if self.0.is_power_of_two() { Some(self.0.trailing_zeros() as u8 + 1) } else { None }
    }

    /// Its values, in rising order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (1..=HIGHEST).filter(move |&value| self.contains(value))
    }
}

/// Leaves out 0, and values above 25.
impl FromIterator<u8> for ValueSet {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        values.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl BitAnd for ValueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for ValueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The symbol of a value from 1 to 25: `1`–`9`, then `A`–`P`.
pub(crate) fn symbol(value: u8) -> char {
    char::from(if value < 10 { b'0' + value } else { b'A' + value - 10 })
}

/// A symbol for each value, in rising order: `1`–`9`, then `A`–`P`.
impl fmt::Display for ValueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(symbol).collect::<String>())
    }
}

impl fmt::Debug for ValueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ValueSet({self})")
    }
}

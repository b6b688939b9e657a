//! Sets of small numbers.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of numbers below `64 * WORDS`, where `WORDS` is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);
    pub const CAPACITY: usize = 64 * WORDS;

    /// Built whole, because reading a set just after writing one of its words stalls the processor.
    #[inline]
    pub fn only(member: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    #[inline]
    pub const fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    /// Inserts `first` plus the index of each bit of `run`.
    #[inline]
    pub fn insert_run(&mut self, first: usize, run: u16) {
        let shifted = u128::from(run) << (first % 64);
        self.0[first / 64] |= shifted as u64;
        if let Some(word) = self.0.get_mut(first / 64 + 1) {
            *word |= (shifted >> 64) as u64;
        }
    }

    /// Has no branch to mispredict.
    #[inline]
    pub fn insert_if(&mut self, member: usize, condition: bool) {
        self.0[member / 64] |= u64::from(condition) << (member % 64);
    }

    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Takes out the least member. Two words at a time make for fewer mispredicted branches.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        for (index, [low, high]) in self.0.as_chunks_mut().0.iter_mut().enumerate() {
            let pair = u128::from(*high) << 64 | u128::from(*low);
            if pair != 0 {
                let rest = pair & (pair - 1);
                (*low, *high) = (rest as u64, (rest >> 64) as u64);
                return Some(128 * index + pair.trailing_zeros() as usize);
            }
        }
        None
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let pair = move |at: usize| u128::from(self.0[at + 1]) << 64 | u128::from(self.0[at]);
        let (mut at, mut rest) = (0, pair(0));
        std::iter::from_fn(move || {
            while rest == 0 {
                if at + 2 >= WORDS {
                    return None;
                }
                at += 2;
                rest = pair(at);
            }
            let member = 64 * at + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(member)
        })
    }

    /// The union of the `rows` that this set picks.
    #[inline]
    pub fn gather(self, rows: &[Self]) -> Self {
        self.iter().fold(Self::EMPTY, |union, row| union | rows[row])
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

macro_rules! word_by_word {
    ($trait:ident $method:ident, $update:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $update for Bits<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for index in 0..WORDS {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
            }
        }

        impl<const WORDS: usize> $trait for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

word_by_word!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_by_word!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

//! A set of small numbers, in a fixed number of words, 64 at most.
//!
//! Its methods are plain loops, always inlined, which become vector code for the caller's instruction set.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug)]
pub(super) struct Set<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const CAPACITY: u32 = 64 * WORDS as u32;
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The numbers below `end`.
    pub fn below(end: usize) -> Self {
        Self(array::from_fn(|word| !u64::MAX.unbounded_shl(end.saturating_sub(64 * word) as u32)))
    }

    #[inline(always)]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    #[inline(always)]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.equals(&Self::EMPTY)
    }

    /// Unlike `==` on arrays, this calls no `memcmp`.
    #[inline(always)]
    pub fn equals(&self, other: &Self) -> bool {
        let mut differences = 0;
        for word in 0..WORDS {
            differences |= self.0[word] ^ other.0[word];
        }
        differences == 0
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.common(self)
    }

    /// How many members the two sets share.
    #[inline(always)]
    pub fn common(&self, other: &Self) -> u32 {
        let mut count = 0;
        for word in 0..WORDS {
            count += u64::from((self.0[word] & other.0[word]).count_ones());
        }
        count as u32
    }

    #[inline(always)]
    pub fn hash(&self) -> u32 {
        // 2⁶⁴ over the golden ratio, as in Fibonacci hashing.
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut sum = 0u64;
        for word in 0..WORDS {
            let folded = self.0[word] ^ self.0[word] >> 32;
            sum = sum.wrapping_add(folded.wrapping_mul(SPREAD.rotate_left(word as u32) | 1));
        }
        // A word whose halves are alike folds to its high bits, which a product never carries downwards.
        ((sum ^ sum >> 32).wrapping_mul(SPREAD) >> 32) as u32
    }

    #[inline(always)]
    pub fn first(&self) -> Option<usize> {
        // Which word it will be is hard to predict, so it is found without a branch for each.
        let mut occupied = 0u64;
        for word in 0..WORDS {
            occupied |= u64::from(self.0[word] != 0) << word;
        }
        let word = occupied.trailing_zeros() as usize;
        Some(64 * word + self.0.get(word)?.trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn pop_first(&mut self) -> Option<usize> {
        let first = self.first()?;
        self.0[first / 64] &= self.0[first / 64] - 1;
        Some(first)
    }

    /// Visits the members in ascending order. Unlike an iterator, this compiles to two plain loops.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.iter().copied().enumerate() {
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    #[inline(always)]
    fn zip_with(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }
}

impl<const WORDS: usize> BitAnd for Set<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for Set<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> Sub for Set<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a & !b)
    }
}

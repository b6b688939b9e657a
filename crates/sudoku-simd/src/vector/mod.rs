//! The few vector operations that the search needs, and their three implementations.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
mod lane_set;
pub(crate) mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::Pod;

pub(crate) use self::lane_set::Lanes;

/// The most lanes that any vector has.
pub(crate) const MAX_LANES: usize = 32;

/// The lanes of a [`Square`] that hold a box.
pub(crate) const BOX_LANES: Lanes = Lanes(0x777);

/// Eight neighbouring words of one lane's node: the unit in which nodes enter and leave the lanes.
pub(crate) type Strip = [u16; 8];

/// A row of 16-bit lanes. Operations act on each lane alone, and arithmetic wraps.
///
/// Every implementation, and everything generic over one, is `#[inline(always)]`: only code
/// inlined into a back end's entry point is compiled for its instruction set.
pub(crate) trait Words: Copy {
    fn splat(value: u16) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `self & !other`
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    /// The greater of two values below 2¹⁵.
    fn max(self, other: Self) -> Self;
    /// The lesser of two values below 2¹⁵.
    fn min(self, other: Self) -> Self;
    /// `self`, cleared where `test` is zero. `test` must be below 2¹⁵.
    fn where_nonzero(self, test: Self) -> Self;
    /// The number of set bits in two values below 2⁹, together.
    fn count_digits_with(self, other: Self) -> Self;
    fn zero_lanes(self) -> Lanes;

    #[inline(always)]
    fn or3(self, second: Self, third: Self) -> Self {
        self.or(second).or(third)
    }

    /// `self & !other`, or `self` where that would be zero. `self` must be below 2¹⁵.
    #[inline(always)]
    fn without_unless_emptied(self, other: Self) -> Self {
        self.without(other.where_nonzero(self.without(other)))
    }

    /// `self` where it has exactly one bit set, and zero elsewhere.
    #[inline(always)]
    fn if_single(self) -> Self {
        // The xor sets every bit up to the lowest; only a lone bit makes that exceed `self - 1`.
        let below = self.sub(Self::splat(1));
        self.xor(below).saturating_sub(below)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.sub(Self::splat(1)))
    }
}

/// Words that each belong to another node.
pub(crate) trait Vector: Words {
    const LANES: usize;

    /// Eight vectors, where lane `n` of vector `i` is word `i` of `strip(n)`.
    fn gather(strip: impl Fn(usize) -> Strip) -> [Self; 8];
    /// The inverse of [`gather`](Self::gather): calls `store` with each lane and its strip.
    fn scatter(vectors: [Self; 8], store: impl FnMut(usize, Strip));
}

/// Four rows of four words, where lane `4 * band + stack` belongs to that box of one node.
/// The last row and column are spare, and never mix with the others.
pub(crate) trait Square: Words + Pod {
    /// Gives each box the word of the box 1 or 2 `STEPS` to its right, wrapping round.
    fn along_band<const STEPS: usize>(self) -> Self;
    /// Gives each box the word of the box 1 or 2 `STEPS` below it, wrapping round.
    fn along_stack<const STEPS: usize>(self) -> Self;
    /// All ones where the words are equal, and zero elsewhere.
    fn equals(self, other: Self) -> Self;
}

//! Eight lanes, on whatever 128-bit vectors the target always has: SSE2, NEON, or none.

use bytemuck::{Pod, Zeroable, cast};
use grid_core::Grid;
use wide::{i16x8, u16x8};

use super::{Lanes, Square, Strip, Vector, Words};
use crate::alone;
use crate::lanes::{self, Batch};
use crate::node::Node;
use crate::tally::{Goal, Tally};

pub(crate) fn search(batch: Batch<'_>) {
    lanes::search::<Portable>(batch);
}

pub(crate) fn search_alone(puzzle: &Grid, goal: &Goal, tally: &mut Tally) -> Vec<Node> {
    alone::search::<Pair>(puzzle, goal, tally)
}

/// Signed, because SSE2 has no unsigned minimum or maximum.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Portable(i16x8);

macro_rules! lanewise {
    ($($method:ident |$left:ident, $right:ident| $result:expr),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            let ($left, $right) = (self.0, other.0);
            Self($result)
        }
    )*};
}

impl Words for Portable {
    lanewise! {
        and |a, b| a & b,
        or |a, b| a | b,
        xor |a, b| a ^ b,
        without |a, b| a & !b,
        add |a, b| a + b,
        sub |a, b| a - b,
        mul |a, b| a * b,
        saturating_sub |a, b| cast(cast::<_, u16x8>(a).saturating_sub(cast(b))),
        max |a, b| a.max(b),
        min |a, b| a.min(b),
        where_nonzero |a, b| a & !b.simd_eq(i16x8::ZERO)
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(cast([value; 8]))
    }

    #[inline(always)]
    fn count_digits_with(self, other: Self) -> Self {
        let by_nibble = |bits: i16x8| -> i16x8 {
            let pairs: i16x8 = bits - (bits >> 1 & i16x8::splat(0x55));
            (pairs & i16x8::splat(0x133)) + (pairs >> 2 & i16x8::splat(0x33))
        };
        let nibbles = by_nibble(self.0) + by_nibble(other.0);
        let bytes: i16x8 = (nibbles & i16x8::splat(0x30f)) + (nibbles >> 4 & i16x8::splat(0xf));
        // The product's high byte is the sum of both.
        Self((bytes * i16x8::splat(0x101)) >> 8)
    }

    #[inline(always)]
    fn zero_lanes(self) -> Lanes {
        Lanes(self.0.simd_eq(i16x8::ZERO).to_bitmask())
    }
}

impl Vector for Portable {
    const LANES: usize = 8;

    #[inline(always)]
    fn gather(strip: impl Fn(usize) -> Strip) -> [Self; 8] {
        i16x8::transpose(std::array::from_fn(|lane| cast(strip(lane)))).map(Self)
    }

    #[inline(always)]
    fn scatter(vectors: [Self; 8], mut store: impl FnMut(usize, Strip)) {
        for (lane, row) in i16x8::transpose(vectors.map(|vector| vector.0)).into_iter().enumerate()
        {
            store(lane, cast(row));
        }
    }
}

/// Sixteen lanes: the top and middle bands, then the bottom band.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Pair(Portable, Portable);

macro_rules! by_halves {
    ($($method:ident)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(self.0.$method(other.0), self.1.$method(other.1))
        }
    )*};
}

impl Words for Pair {
    by_halves! { and or xor without add sub mul saturating_sub max min where_nonzero count_digits_with }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        cast([value; 16])
    }

    #[inline(always)]
    fn zero_lanes(self) -> Lanes {
        Lanes(self.0.zero_lanes().0 | self.1.zero_lanes().0 << 8)
    }
}

impl Square for Pair {
    #[inline(always)]
    fn along_band<const STEPS: usize>(self) -> Self {
        cast(cast::<_, [[u16; 4]; 4]>(self).map(turn::<_, STEPS>))
    }

    #[inline(always)]
    fn along_stack<const STEPS: usize>(self) -> Self {
        cast(turn::<u64, STEPS>(cast(self)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(Portable(self.0.0.simd_eq(other.0.0)), Portable(self.1.0.simd_eq(other.1.0)))
    }
}

#[inline(always)]
fn turn<T: Copy, const STEPS: usize>(parts: [T; 4]) -> [T; 4] {
    [parts[STEPS], parts[(STEPS + 1) % 3], parts[(STEPS + 2) % 3], parts[3]]
}

//! Sixteen lanes, with AVX2.
//!
//! Every `unsafe` block here rests on one fact: [`Avx2`] is named only by the entry points here
//! and in the AVX-512 back end, which are called only after finding AVX2 on this CPU.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast};
use grid_core::Grid;

use super::x86::{BITS_IN_NIBBLE, lanewise, transpose_8x8};
use super::{Lanes, Square, Strip, Vector, Words};
use crate::alone;
use crate::lanes::{self, Batch};
use crate::node::Node;
use crate::tally::{Goal, Tally};

pub(crate) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

pub(crate) fn search(batch: Batch<'_>) {
    assert!(is_available());
    // SAFETY: the CPU has the features, as just checked.
    unsafe { search_with_avx2(batch) }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn search_with_avx2(batch: Batch<'_>) {
    lanes::search::<Avx2>(batch);
}

pub(crate) fn search_alone(puzzle: &Grid, goal: &Goal, tally: &mut Tally) -> Vec<Node> {
    assert!(is_available());
    // SAFETY: the CPU has the features, as just checked.
    unsafe { search_alone_with_avx2(puzzle, goal, tally) }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn search_alone_with_avx2(puzzle: &Grid, goal: &Goal, tally: &mut Tally) -> Vec<Node> {
    alone::search::<Avx2>(puzzle, goal, tally)
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Avx2(__m256i);

impl Words for Avx2 {
    lanewise! {
        and _mm256_and_si256,
        or _mm256_or_si256,
        xor _mm256_xor_si256,
        add _mm256_add_epi16,
        sub _mm256_sub_epi16,
        mul _mm256_mullo_epi16,
        saturating_sub _mm256_subs_epu16,
        max _mm256_max_epi16,
        min _mm256_min_epi16,
        where_nonzero _mm256_sign_epi16
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(cast([value; 16]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn count_digits_with(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        unsafe {
            // A lookup reads the low nibble of each byte, so three cover the 18 bits.
            let table = cast([BITS_IN_NIBBLE; 2]);
            let middles = Self(_mm256_srli_epi16::<4>(self.0))
                .and(Self::splat(0x000f))
                .or(Self(_mm256_slli_epi16::<4>(other.0)).and(Self::splat(0x0f00)));
            let counts = Self(_mm256_shuffle_epi8(table, middles.0))
                .add(Self(_mm256_shuffle_epi8(table, self.and(Self::splat(0x010f)).0)))
                .add(Self(_mm256_shuffle_epi8(table, other.and(Self::splat(0x010f)).0)));
            Self(_mm256_maddubs_epi16(counts.0, _mm256_set1_epi8(1)))
        }
    }

    #[inline(always)]
    fn zero_lanes(self) -> Lanes {
        // SAFETY: the CPU has AVX2.
        unsafe {
            let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let bytes =
                _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256::<1>(zero));
            Lanes(_mm_movemask_epi8(bytes) as u32)
        }
    }
}

impl Vector for Avx2 {
    const LANES: usize = 16;

    #[inline(always)]
    fn gather(strip: impl Fn(usize) -> Strip) -> [Self; 8] {
        let mut rows = [Self::splat(0).0; 8];
        for (lane, row) in rows.iter_mut().enumerate() {
            // SAFETY: the CPU has AVX2.
            *row = unsafe { _mm256_set_m128i(cast(strip(lane + 8)), cast(strip(lane))) };
        }
        transpose(rows).map(Self)
    }

    #[inline(always)]
    fn scatter(vectors: [Self; 8], mut store: impl FnMut(usize, Strip)) {
        for (lane, row) in transpose(vectors.map(|vector| vector.0)).into_iter().enumerate() {
            // SAFETY: the CPU has AVX2.
            let (low, high) =
                unsafe { (_mm256_castsi256_si128(row), _mm256_extracti128_si256::<1>(row)) };
            store(lane, cast(low));
            store(lane + 8, cast(high));
        }
    }
}

/// Shuffles that turn the first three of four parts by one step, and by two.
const TURN_ONCE: i32 = 0b11_00_10_01;
const TURN_TWICE: i32 = 0b11_01_00_10;

impl Square for Avx2 {
    #[inline(always)]
    fn along_band<const STEPS: usize>(self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe {
            match STEPS {
                1 => {
                    _mm256_shufflehi_epi16::<TURN_ONCE>(_mm256_shufflelo_epi16::<TURN_ONCE>(self.0))
                }
                _ => _mm256_shufflehi_epi16::<TURN_TWICE>(_mm256_shufflelo_epi16::<TURN_TWICE>(
                    self.0,
                )),
            }
        })
    }

    #[inline(always)]
    fn along_stack<const STEPS: usize>(self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe {
            match STEPS {
                1 => _mm256_permute4x64_epi64::<TURN_ONCE>(self.0),
                _ => _mm256_permute4x64_epi64::<TURN_TWICE>(self.0),
            }
        })
    }

    lanewise! { equals _mm256_cmpeq_epi16 }
}

#[inline(always)]
fn transpose(rows: [__m256i; 8]) -> [__m256i; 8] {
    // SAFETY: the CPU has AVX2.
    unsafe {
        transpose_8x8!(
            rows,
            _mm256_unpacklo_epi16 _mm256_unpackhi_epi16,
            _mm256_unpacklo_epi32 _mm256_unpackhi_epi32,
            _mm256_unpacklo_epi64 _mm256_unpackhi_epi64
        )
    }
}

//! Thirty-two lanes, with AVX-512.
//!
//! Every `unsafe` block here rests on one fact: [`Avx512`] is private and is named only by
//! `search_with_avx512`, which [`search`] calls only after finding AVX-512 on this CPU.
//! [`search_alone`] makes the same check, which includes AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;
use grid_core::Grid;

use super::avx2::Avx2;
use super::x86::{BITS_IN_NIBBLE, lanewise, transpose_8x8};
use super::{Lanes, Strip, Vector, Words};
use crate::alone;
use crate::lanes::{self, Batch};
use crate::node::Node;
use crate::tally::{Goal, Tally};

pub(crate) fn is_available() -> bool {
    super::avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

pub(crate) fn search(batch: Batch<'_>) {
    assert!(is_available());
    // SAFETY: the CPU has the features, as just checked.
    unsafe { search_with_avx512(batch) }
}

#[target_feature(enable = "avx512f,avx512bw,bmi1,popcnt")]
fn search_with_avx512(batch: Batch<'_>) {
    lanes::search::<Avx512>(batch);
}

pub(crate) fn search_alone(puzzle: &Grid, goal: &Goal, tally: &mut Tally) -> Vec<Node> {
    assert!(is_available());
    // SAFETY: the CPU has the features, as just checked.
    unsafe { search_alone_with_avx512(puzzle, goal, tally) }
}

/// Nine boxes fit in half a vector, but gain from the extra registers and three-way logic.
#[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,popcnt")]
fn search_alone_with_avx512(puzzle: &Grid, goal: &Goal, tally: &mut Tally) -> Vec<Node> {
    alone::search::<Avx2>(puzzle, goal, tally)
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Words for Avx512 {
    lanewise! {
        and _mm512_and_si512,
        or _mm512_or_si512,
        xor _mm512_xor_si512,
        add _mm512_add_epi16,
        sub _mm512_sub_epi16,
        mul _mm512_mullo_epi16,
        saturating_sub _mm512_subs_epu16,
        max _mm512_max_epi16,
        min _mm512_min_epi16
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(cast([value; 32]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn where_nonzero(self, test: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_maskz_mov_epi16(_mm512_test_epi16_mask(test.0, test.0), self.0) })
    }

    #[inline(always)]
    fn count_digits_with(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            // A lookup reads the low nibble of each byte, so three cover the 18 bits.
            let table = cast([BITS_IN_NIBBLE; 4]);
            let middles = Self(_mm512_srli_epi16::<4>(self.0))
                .and(Self::splat(0x000f))
                .or(Self(_mm512_slli_epi16::<4>(other.0)).and(Self::splat(0x0f00)));
            let counts = Self(_mm512_shuffle_epi8(table, middles.0))
                .add(Self(_mm512_shuffle_epi8(table, self.and(Self::splat(0x010f)).0)))
                .add(Self(_mm512_shuffle_epi8(table, other.and(Self::splat(0x010f)).0)));
            Self(_mm512_maddubs_epi16(counts.0, _mm512_set1_epi8(1)))
        }
    }

    #[inline(always)]
    fn zero_lanes(self) -> Lanes {
        // SAFETY: the CPU has AVX-512.
        Lanes(unsafe { _mm512_testn_epi16_mask(self.0, self.0) })
    }
}

impl Vector for Avx512 {
    const LANES: usize = 32;

    #[inline(always)]
    fn gather(strip: impl Fn(usize) -> Strip) -> [Self; 8] {
        let mut rows = [Self::splat(0).0; 8];
        for (lane, row) in rows.iter_mut().enumerate() {
            // SAFETY: the CPU has AVX-512.
            *row = unsafe {
                let row = _mm512_castsi128_si512(cast(strip(lane)));
                let row = _mm512_inserti32x4::<1>(row, cast(strip(lane + 8)));
                let row = _mm512_inserti32x4::<2>(row, cast(strip(lane + 16)));
                _mm512_inserti32x4::<3>(row, cast(strip(lane + 24)))
            };
        }
        transpose(rows).map(Self)
    }

    #[inline(always)]
    fn scatter(vectors: [Self; 8], mut store: impl FnMut(usize, Strip)) {
        for (lane, row) in transpose(vectors.map(|vector| vector.0)).into_iter().enumerate() {
            // SAFETY: the CPU has AVX-512.
            unsafe {
                store(lane, cast(_mm512_castsi512_si128(row)));
                store(lane + 8, cast(_mm512_extracti32x4_epi32::<1>(row)));
                store(lane + 16, cast(_mm512_extracti32x4_epi32::<2>(row)));
                store(lane + 24, cast(_mm512_extracti32x4_epi32::<3>(row)));
            }
        }
    }
}

#[inline(always)]
fn transpose(rows: [__m512i; 8]) -> [__m512i; 8] {
    // SAFETY: the CPU has AVX-512.
    unsafe {
        transpose_8x8!(
            rows,
            _mm512_unpacklo_epi16 _mm512_unpackhi_epi16,
            _mm512_unpacklo_epi32 _mm512_unpackhi_epi32,
            _mm512_unpacklo_epi64 _mm512_unpackhi_epi64
        )
    }
}

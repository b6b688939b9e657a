//! One cell's candidates in every lane, and operations on them.
//!
//! Whatever handles a [`Vector`] is `#[inline(always)]` and uses no closure: only code inlined into the
//! dispatch is compiled for the CPU's instruction set.

use fearless_simd::{prelude::*, u16x32};

use super::blame::Blame;
use crate::derive::cell_set::CellSet;

/// The nodes searched at once. It is the same on every CPU, and so the search is too.
pub(crate) const LANES: usize = 32;

/// The largest board whose digits fit a lane.
pub(crate) const LARGEST: usize = 16;

/// A set of lanes, with a bit for each.
pub(crate) type LaneSet = u32;

pub(crate) type Vector<S> = u16x32<S>;

/// A vector in memory.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Row(pub [u16; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vector: Vector<S>) {
        vector.store_array(&mut self.0);
    }
}

/// A row for each cell. There is one for any `u8`, so that no index needs a check.
pub(crate) type Rows = [Row; LARGEST * LARGEST];

pub(crate) fn indices(cells: CellSet) -> Box<[u8]> {
    let mut indices = Vec::with_capacity(cells.len());
    indices.extend(cells.iter().map(|cell| cell as u8));
    indices.into()
}

/// The nodes in the lanes, while they are narrowed.
pub(crate) struct Nodes<'a, S: Simd> {
    pub simd: S,
    pub rows: &'a mut Rows,
    /// The busy lanes not yet known to have failed. One with an empty cell may still be here.
    pub sound: LaneSet,
    pub blame: &'a mut Blame,
}

impl<S: Simd> Nodes<'_, S> {
    #[inline(always)]
    pub fn splat(&self, value: u16) -> Vector<S> {
        Vector::splat(self.simd, value)
    }

    #[inline(always)]
    pub fn get(&self, cell: u8) -> Vector<S> {
        self.rows[usize::from(cell)].load(self.simd)
    }

    #[inline(always)]
    pub fn set(&mut self, cell: u8, digits: Vector<S>) {
        self.rows[usize::from(cell)].store(digits);
    }

    /// Records that a rule on `cells` is broken in `lanes`. Only a lane's first failure is blamed.
    #[inline(always)]
    pub fn fail(&mut self, lanes: LaneSet, cells: &[u8]) {
        if lanes & self.sound != 0 {
            self.blame.spread(cells, (lanes & self.sound).count_ones());
            self.sound &= !lanes;
        }
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: u8, digits: Vector<S>) {
        self.set(cell, self.get(cell) & digits);
    }
}

#[inline(always)]
pub(crate) fn lowest<S: Simd>(digits: Vector<S>) -> Vector<S> {
    digits & !(digits - 1)
}

/// `digits` where there is just one, and zero elsewhere.
#[inline(always)]
pub(crate) fn if_single<S: Simd>(digits: Vector<S>) -> Vector<S> {
    where_zero(digits & (digits - 1), digits)
}

/// `value` where `test` is zero, and zero elsewhere.
#[inline(always)]
pub(crate) fn where_zero<S: Simd>(test: Vector<S>, value: Vector<S>) -> Vector<S> {
    value & Vector::from_bytes(test.simd_eq(0).to_vector().to_bytes())
}

/// `value` where `test` is not zero, and zero elsewhere.
#[inline(always)]
pub(crate) fn where_any<S: Simd>(test: Vector<S>, value: Vector<S>) -> Vector<S> {
    value & !Vector::from_bytes(test.simd_eq(0).to_vector().to_bytes())
}

#[inline(always)]
pub(crate) fn zero_lanes<S: Simd>(vector: Vector<S>) -> LaneSet {
    vector.simd_eq(0).to_bitmask() as LaneSet
}

/// The lanes of `set`, rising.
pub(crate) fn each_lane(set: LaneSet) -> impl Iterator<Item = usize> {
    crate::digits::each(set).map(|number| (number - 1) % LANES)
}

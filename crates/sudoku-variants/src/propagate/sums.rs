//! Weighted sums, by bounds that respect distinct digits.
//!
//! An equation is two inequalities, each of the form "the weighted bit positions add up to at most this". A
//! term that must not be too small has its bits reversed, which turns its highest digit into its lowest bit.

use fearless_simd::prelude::*;

use super::vector::{LARGEST, Nodes, Rows, Vector, indices, lowest, zero_lanes};
use crate::derive::peers::Peers;
use crate::problem::Sum;

/// Terms of one weight whose cells all differ.
#[derive(Debug)]
struct Part {
    cells: Box<[u8]>,
    weight: u16,
    is_negative: bool,
}

#[derive(Debug)]
pub(super) struct Bounds {
    cells: Box<[u8]>,
    parts: Vec<Part>,
    /// What the positions may add up to, as written and with every sign changed.
    limits: [u16; 2],
}

impl Bounds {
    /// The total must be within reach of the digits.
    pub fn new(sum: &Sum, peers: &Peers) -> Self {
        // The model's longest line and the longest pill that it can reach stay well within this.
        let weight: i64 = sum.terms.iter().map(|&(_, weight)| weight.abs()).sum();
        assert!(weight * LARGEST as i64 <= u16::MAX.into(), "a sum fits in a lane");
        let part = |(weight, cells): (i64, _)| Part {
            cells: indices(cells),
            weight: weight.unsigned_abs() as u16,
            is_negative: weight < 0,
        };
        let parts = peers.parts_of(sum).map(part).collect();
        // A digit is its position plus 1, or 16 less its position once reversed.
        let limits = [1, -1].map(|sign| {
            let weights = sum.terms.iter().map(|&(_, weight)| sign * weight);
            let least = weights.map(|weight| weight.min(weight * LARGEST as i64));
            (sign * sum.total - least.sum::<i64>()) as u16
        });
        Self { cells: sum.terms.iter().map(|&(cell, _)| cell as u8).collect(), parts, limits }
    }

    pub fn cost(&self) -> usize {
        self.parts.iter().map(|part| 10 + 40 * part.cells.len()).sum()
    }

    /// `scratch` takes a row for each part.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, nodes: &mut Nodes<'_, S>, scratch: &mut Rows) {
        self.at_most::<S, false>(nodes, scratch);
        self.at_most::<S, true>(nodes, scratch);
    }

    #[inline(always)]
    fn at_most<S: Simd, const NEGATED: bool>(&self, nodes: &mut Nodes<'_, S>, crowded: &mut Rows) {
        let mut least = nodes.splat(0);
        for (part, crowded) in self.parts.iter().zip(crowded.iter_mut()) {
            let (positions, passed) = match part.is_negative != NEGATED {
                false => part.least::<S, false>(nodes),
                true => part.least::<S, true>(nodes),
            };
            least += positions * part.weight;
            crowded.store(passed);
        }
        let limit = nodes.splat(self.limits[usize::from(NEGATED)]);
        nodes.fail(!zero_lanes(least.saturating_sub(limit)), &self.cells);
        let slack = limit.saturating_sub(least);
        let plain_reach = reach(slack);
        for (part, crowded) in self.parts.iter().zip(crowded.iter()) {
            let reach =
                if part.weight == 1 { plain_reach } else { reach(divide(slack, part.weight)) };
            let crowded = crowded.load(nodes.simd);
            match part.is_negative != NEGATED {
                false => part.cap::<S, false>(nodes, crowded, reach),
                true => part.cap::<S, true>(nodes, crowded, reach),
            }
        }
    }
}

impl Part {
    /// The least sum of positions, and the positions that more than one cell wanted.
    ///
    /// Each cell takes the first free position from its lowest on. Adding its bit to the taken ones carries it there.
    #[inline(always)]
    fn least<S: Simd, const REVERSED: bool>(&self, nodes: &Nodes<'_, S>) -> (Vector<S>, Vector<S>) {
        let zero = nodes.splat(0);
        let (mut taken, mut crowded, mut positions) = (zero, zero, zero);
        for &cell in &self.cells {
            let carried = taken + lowest(oriented::<S, REVERSED>(nodes.get(cell)));
            positions += ((carried & !taken) - 1).count_ones();
            crowded |= taken & !carried;
            taken |= carried;
        }
        (positions, crowded)
    }

    /// Without a cell, the others give up the first position from its lowest on that is not `crowded`. The cell
    /// may go beyond that by the slack.
    #[inline(always)]
    fn cap<S: Simd, const REVERSED: bool>(
        &self,
        nodes: &mut Nodes<'_, S>,
        crowded: Vector<S>,
        reach: Vector<S>,
    ) {
        for &cell in &self.cells {
            let digits = oriented::<S, REVERSED>(nodes.get(cell));
            let freed = (crowded + lowest(digits)) & !crowded;
            nodes.set(cell, oriented::<S, REVERSED>(digits & (freed * reach - 1)));
        }
    }
}

#[inline(always)]
fn oriented<S: Simd, const REVERSED: bool>(digits: Vector<S>) -> Vector<S> {
    if REVERSED { digits.reverse_bits() } else { digits }
}

/// The factor that moves a bit up by `slack + 1`, and so out of the lane if that is 16 or more.
#[inline(always)]
fn reach<S: Simd>(slack: Vector<S>) -> Vector<S> {
    Vector::splat(slack.simd, 2) << slack.min(LARGEST as u16 - 1)
}

/// The quotient, or 15 if it is more.
#[inline(always)]
fn divide<S: Simd>(mut dividend: Vector<S>, divisor: u16) -> Vector<S> {
    let mut quotient = Vector::splat(dividend.simd, 0);
    for bit in [8, 4, 2, 1] {
        let goes = dividend.simd_ge(divisor * bit);
        dividend = goes.select(dividend - divisor * bit, dividend);
        quotient = goes.select(quotient + bit, quotient);
    }
    quotient
}

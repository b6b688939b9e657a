//! Where to guess.

use super::state::{State, corner};
use crate::node::CHOICE;
use crate::rules::{self, POINT};
use crate::vector::{Lanes, Vector};

/// Writes each lane's best cell to guess in at [`CHOICE`], and returns the lanes that have one.
#[inline(always)]
pub(super) fn choose<V: Vector>(state: &mut State<V>) -> Lanes {
    let mut best = V::splat(0);
    for band in 0..3 {
        for stack in 0..3 {
            let corner = V::splat(corner(band, stack) as u16);
            for merit in rules::merits(state.cells(band, stack), state.triads(band, stack), corner)
            {
                best = best.max(merit);
            }
        }
    }
    state.strips.as_flattened_mut()[CHOICE] = V::splat(POINT - 1).without(best);
    !best.zero_lanes()
}

//! One search node with a box in each lane, and the deductions made on it.

use bytemuck::cast;

use crate::node::{self, ALL_DIGITS, Node};
use crate::rules::{self, Cells, Triads};
use crate::vector::{BOX_LANES, Square};

/// The index of each box's first cell.
const CORNERS: [u16; 16] = [0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60, 0, 0, 0, 0, 0];

/// One vector for each place in a box; each lane holds the candidates at that place in another box.
///
/// ```text
///            top band             middle band          bottom band
/// place 0 | r1c1 r1c4 r1c7  -  | r4c1 r4c4 r4c7  -  | r7c1 r7c4 r7c7  -  |  -  -  -  -
/// place 1 | r1c2 r1c5 r1c8  -  | r4c2 r4c5 r4c8  -  | r7c2 r7c5 r7c8  -  |  -  -  -  -
///  ...
/// place 8 | r3c3 r3c6 r3c9  -  | r6c3 r6c6 r6c9  -  | r9c3 r9c6 r9c9  -  |  -  -  -  -
/// ```
///
/// The spare lanes hold zero.
#[derive(Clone, Copy)]
pub(super) struct Boxes<V>(Cells<V>);

/// [`Boxes`] in memory, which need no alignment.
pub(super) type Stored = Cells<[u16; 16]>;

/// Where deduction ends.
pub(super) enum Finding {
    Failed,
    Solved,
    Stalled,
}

impl<V: Square> Boxes<V> {
    #[inline(always)]
    pub(super) fn from_node(node: &Node) -> Self {
        let mut stored = [[0; 16]; 9];
        for row in 0..9 {
            for column in 0..9 {
                let (place, lane) = locate(row, column);
                stored[place][lane] = node.as_flattened()[row * 9 + column];
            }
        }
        Self::load(stored)
    }

    #[inline(always)]
    pub(super) fn to_node(self) -> Node {
        let (stored, mut node) = (self.store(), node::BLANK);
        for row in 0..9 {
            for column in 0..9 {
                let (place, lane) = locate(row, column);
                node.as_flattened_mut()[row * 9 + column] = stored[place][lane];
            }
        }
        node
    }

    #[inline(always)]
    pub(super) fn load(stored: Stored) -> Self {
        Self(cast(stored))
    }

    #[inline(always)]
    pub(super) fn store(self) -> Stored {
        cast(self.0)
    }

    /// Narrows all the boxes at once, round after round, until one places no digit or, with `exhaust`,
    /// until nothing more follows.
    #[inline(always)]
    pub(super) fn deduce(&mut self, exhaust: bool) -> Finding {
        let all = V::splat(ALL_DIGITS);
        let mut triads = rules::triads_of(&self.0);
        let mut before = V::splat(u16::MAX);
        loop {
            let (rows, columns) = triads;
            let open_rows = rules::open_lines(along_band::<V, 1>(rows), along_band::<V, 2>(rows));
            let open_columns =
                rules::open_lines(along_stack::<V, 1>(columns), along_stack::<V, 2>(columns));
            let narrowed = rules::narrow(self.0, open_rows, open_columns);
            self.0 = narrowed.cells;
            triads = rules::triads_of(&self.0);
            if !is_zero_in_boxes(narrowed.possible.xor(all)) {
                return Finding::Failed;
            }
            // Candidates only go, so their sum changes whenever one does.
            let [a, b, c, d, e, f, g, h, i] = self.0;
            let sum = || a.add(b).add(c).add(d.add(e).add(f)).add(g.add(h).add(i));
            let progress = if exhaust { sum() } else { narrowed.placed };
            if is_zero_in_boxes(progress.xor(before)) {
                let least = a.min(b).min(c).min(d.min(e).min(f)).min(g.min(h).min(i));
                let is_sound = is_zero_in_boxes(narrowed.repeats)
                    && (least.zero_lanes() & BOX_LANES).is_empty();
                return match is_sound {
                    false => Finding::Failed,
                    true if is_zero_in_boxes(narrowed.placed.xor(all)) => Finding::Solved,
                    true => Finding::Stalled,
                };
            }
            before = progress;
        }
    }

    /// Whether three digits are tied to a triad in which some cell can take none of them.
    #[inline(always)]
    pub(super) fn has_crowded_triad(&self) -> bool {
        let (rows, columns) = rules::triads_of(&self.0);
        let mut crowded = V::splat(0);
        for (triads, across, along) in [(rows, 3, 1), (columns, 1, 3)] {
            for (line, triad) in triads.into_iter().enumerate() {
                let tied = triad.without(rules::in_several(triads));
                let mut fewest = tied;
                for step in 0..3 {
                    fewest = fewest.min(tied.and(self.0[line * across + step * along]));
                }
                let third = tied.without_lowest().without_lowest();
                crowded = crowded.or(third.without(third.where_nonzero(fewest)));
            }
        }
        !is_zero_in_boxes(crowded)
    }

    /// Guesses the lowest candidate of the best cell, and returns the node with its other candidates.
    #[inline(always)]
    pub(super) fn guess(&mut self) -> Self {
        let merits = rules::merits(self.0, rules::triads_of(&self.0), cast(CORNERS));
        let [a, b, c, d, e, f, g, h, i] = merits;
        let best = a.max(b).max(c).max(d.max(e).max(f)).max(g.max(h).max(i));
        let best = best.max(best.along_band::<1>()).max(best.along_band::<2>());
        let best = best.max(best.along_stack::<1>()).max(best.along_stack::<2>());

        let mut rest = *self;
        for ((cell, rest), merit) in self.0.iter_mut().zip(&mut rest.0).zip(merits) {
            let (is_chosen, others) = (merit.equals(best), cell.without_lowest());
            *rest = cell.without(cell.xor(others).and(is_chosen));
            *cell = cell.without(others.and(is_chosen));
        }
        rest
    }
}

/// The vector and the lane of a cell.
#[inline(always)]
fn locate(row: usize, column: usize) -> (usize, usize) {
    (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3)
}

#[inline(always)]
fn is_zero_in_boxes<V: Square>(vector: V) -> bool {
    (BOX_LANES - vector.zero_lanes()).is_empty()
}

#[inline(always)]
fn along_band<V: Square, const STEPS: usize>([a, b, c]: Triads<V>) -> Triads<V> {
    [a.along_band::<STEPS>(), b.along_band::<STEPS>(), c.along_band::<STEPS>()]
}

#[inline(always)]
fn along_stack<V: Square, const STEPS: usize>([a, b, c]: Triads<V>) -> Triads<V> {
    [a.along_stack::<STEPS>(), b.along_stack::<STEPS>(), c.along_stack::<STEPS>()]
}

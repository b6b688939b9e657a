//! The nodes in flight, one to a lane, and the deductions made on them.

use crate::node::{ALL_DIGITS, STRIPS};
use crate::rules::{self, Cells, Narrowed, Triads, open_lines, triads_of};
use crate::vector::{Lanes, Vector};

/// More rounds to a step waste time on lanes that have finished; fewer, on transposing.
const ROUNDS: usize = 3;

/// One vector for each cell; each lane holds that cell's candidates in a different node.
///
/// ```text
///            lane 0      lane 1      lane 2
/// r1c1    | 000010000 | 110000100 | 000000011 | ...
/// r1c2    | 001000101 | 000001000 | 010000000 | ...
///  ...
/// r9c9    | 100000000 | 000110000 | 000000100 | ...
/// ```
pub(super) struct State<V> {
    pub(super) strips: [[V; 8]; STRIPS],
    /// By band, then stack.
    rows: [[Triads<V>; 3]; 3],
    /// By band, then stack.
    columns: [[Triads<V>; 3]; 3],
    /// The digits that have found their cell in each box.
    placed: [[V; 3]; 3],
}

/// What a step found. Lanes in none of the three are still making progress.
pub(super) struct Findings {
    pub(super) failed: Lanes,
    pub(super) solved: Lanes,
    pub(super) stalled: Lanes,
}

/// What the last round of a step gathers from the boxes.
struct Watch<V> {
    /// Not zero if a box has a digit placed twice.
    repeats: V,
    /// The digits that every box can still take.
    possible: V,
    /// The smallest mask, which is zero if a cell has no candidate.
    least: V,
    /// The digits that every box has placed.
    placed: V,
    /// The number of boxes that placed a digit in this round. After the step, zero if stalled.
    movement: V,
}

impl<V: Vector> State<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let zero = V::splat(0);
        Self {
            strips: [[zero; 8]; STRIPS],
            rows: [[[zero; 3]; 3]; 3],
            columns: [[[zero; 3]; 3]; 3],
            placed: [[zero; 3]; 3],
        }
    }

    /// A box's cells, row by row.
    #[inline(always)]
    pub(super) fn cells(&self, band: usize, stack: usize) -> Cells<V> {
        let from = &self.strips.as_flattened()[corner(band, stack)..][..21];
        [from[0], from[1], from[2], from[9], from[10], from[11], from[18], from[19], from[20]]
    }

    /// A box's triads, by row and by column.
    #[inline(always)]
    pub(super) fn triads(&self, band: usize, stack: usize) -> (Triads<V>, Triads<V>) {
        (self.rows[band][stack], self.columns[band][stack])
    }

    /// Narrows every lane's candidates, step by step until one of the `busy` lanes has a finding.
    /// With `exhaust`, a lane has stalled only once nothing more follows.
    #[inline(always)]
    pub(super) fn deduce(&mut self, busy: Lanes, exhaust: bool) -> Findings {
        for band in 0..3 {
            for stack in 0..3 {
                self.store_triads(band, stack, &self.cells(band, stack));
            }
        }
        loop {
            let watch = self.step(exhaust);
            let faults = watch.repeats.or(watch.possible.xor(V::splat(ALL_DIGITS)));
            let sound = (busy & faults.zero_lanes()) - watch.least.zero_lanes();
            let open = sound - watch.placed.xor(V::splat(ALL_DIGITS)).zero_lanes();
            let stalled = open & watch.movement.zero_lanes();
            if open - stalled != busy {
                return Findings { failed: busy - sound, solved: sound - open, stalled };
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, exhaust: bool) -> Watch<V> {
        let (zero, all) = (V::splat(0), V::splat(ALL_DIGITS));
        let mut watch =
            Watch { repeats: zero, possible: all, least: all, placed: all, movement: zero };
        for _ in 1..ROUNDS {
            self.round::<false>(&mut watch);
        }
        let before = if exhaust { self.sum() } else { zero };
        self.round::<true>(&mut watch);
        watch.movement = if exhaust {
            self.sum().xor(before)
        } else {
            // A lane that barely moves gains more from a guess than from another step.
            watch.movement.saturating_sub(V::splat(1))
        };
        watch
    }

    /// The sum of every cell's mask. Candidates only go, so it changes whenever one does.
    #[inline(always)]
    fn sum(&self) -> V {
        let mut sum = V::splat(0);
        for &cell in &self.strips.as_flattened()[..81] {
            sum = sum.add(cell);
        }
        sum
    }

    /// Visits the boxes by diagonals: neighbours in time share no line, so their work overlaps.
    #[inline(always)]
    fn round<const WATCH: bool>(&mut self, watch: &mut Watch<V>) {
        for [first, second, third] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
            self.narrow::<WATCH>([0, 1, 2], [first, second, third], watch);
            self.narrow::<WATCH>([1, 2, 0], [second, third, first], watch);
            self.narrow::<WATCH>([2, 0, 1], [third, first, second], watch);
        }
    }

    /// Applies locked candidates, hidden singles and naked singles to one box.
    /// Its band and stack each come first, before the two others.
    #[inline(always)]
    fn narrow<const WATCH: bool>(
        &mut self,
        [band, band_2, band_3]: [usize; 3],
        [stack, stack_2, stack_3]: [usize; 3],
        watch: &mut Watch<V>,
    ) {
        let open_rows = open_lines(self.rows[band][stack_2], self.rows[band][stack_3]);
        let open_columns = open_lines(self.columns[band_2][stack], self.columns[band_3][stack]);
        let Narrowed { cells, placed, repeats, possible } =
            rules::narrow(self.cells(band, stack), open_rows, open_columns);

        let stored = &mut self.strips.as_flattened_mut()[corner(band, stack)..][..21];
        for (i, cell) in cells.iter().enumerate() {
            stored[i / 3 * 9 + i % 3] = *cell;
            if WATCH {
                watch.least = watch.least.min(*cell);
            }
        }
        self.store_triads(band, stack, &cells);
        if WATCH {
            let news = placed.xor(self.placed[band][stack]);
            watch.movement = watch.movement.add(news.min(V::splat(1)));
            watch.repeats = watch.repeats.or(repeats);
            watch.possible = watch.possible.and(possible);
            watch.placed = watch.placed.and(placed);
        }
        self.placed[band][stack] = placed;
    }

    #[inline(always)]
    fn store_triads(&mut self, band: usize, stack: usize, cells: &Cells<V>) {
        (self.rows[band][stack], self.columns[band][stack]) = triads_of(cells);
    }
}

/// The index of a box's first cell.
#[inline(always)]
pub(super) fn corner(band: usize, stack: usize) -> usize {
    band * 27 + stack * 3
}

//! Houses: singles in each, and locked candidates where lines cross boxes.

use fearless_simd::prelude::*;

use super::blame::{CELL_BLAME, DIGIT_BLAME, Demand};
use super::vector::{LaneSet, Nodes, each_lane, if_single, zero_lanes};
use crate::digits;
use crate::problem::Problem;

/// The most lines that cross a box: those of a 2×8 box.
const MOST_LINES: usize = 8;

#[derive(Debug)]
pub(super) struct Houses {
    size: usize,
    /// One house after another.
    cells: Vec<u8>,
    /// The bands, then the stacks. None on a jigsaw.
    chutes: Vec<Chute>,
}

/// A band or a stack. It has as many boxes as lines, and they cross in *segments*.
#[derive(Debug)]
struct Chute {
    lines: usize,
    /// Line by line, and so segment by segment.
    cells: Vec<u8>,
}

impl Houses {
    pub fn new(problem: &Problem) -> Self {
        let (size, mut chutes) = (problem.size, Vec::new());
        if let Some((height, width)) = problem.box_size {
            for (lines, across, along) in [(height, size, 1), (width, 1, size)] {
                let cells = (0..size * size)
                    .map(|index| (index / size * across + index % size * along) as u8);
                let cells = Vec::from_iter(cells);
                chutes.extend(
                    cells.chunks(lines * size).map(|cells| Chute { lines, cells: cells.to_vec() }),
                );
            }
        }
        Self { size, cells: problem.houses().flatten().map(|&cell| cell as u8).collect(), chutes }
    }

    pub fn cost(&self) -> usize {
        14 * self.cells.len() + self.chutes.iter().map(|chute| 5 * chute.cells.len()).sum::<usize>()
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, nodes: &mut Nodes<'_, S>) {
        // With the size known, the loops unroll and the cells stay in registers.
        match self.size {
            9 => self.singles(nodes, 9),
            16 => self.singles(nodes, 16),
            size => self.singles(nodes, size),
        }
        for chute in &self.chutes {
            match (chute.lines, self.size) {
                (3, 9) => chute.narrow::<S, 3>(nodes, 3, 3),
                (4, 16) => chute.narrow::<S, 4>(nodes, 4, 4),
                (lines, size) => chute.narrow::<S, MOST_LINES>(nodes, lines, size / lines),
            }
        }
    }

    /// Naked and hidden singles.
    #[inline(always)]
    fn singles<S: Simd>(&self, nodes: &mut Nodes<'_, S>, size: usize) {
        let (zero, all_digits) = (nodes.splat(0), nodes.splat(digits::up_to(size) as u16));
        for (house, cells) in self.cells.chunks_exact(size).enumerate() {
            let (mut once, mut twice, mut placed, mut placed_sum) = (zero, zero, zero, zero);
            let mut least = all_digits;
            for &cell in cells {
                let digits = nodes.get(cell);
                least = least.min(digits);
                twice |= once & digits;
                once |= digits;
                placed |= if_single(digits);
                placed_sum += if_single(digits);
            }
            let faults = (once ^ all_digits) | (placed ^ placed_sum);
            let failed = nodes.sound & (zero_lanes(least) | !zero_lanes(faults));
            if failed != 0 {
                blame(nodes, failed, (size * (size + house)) as Demand, cells);
            }
            for &cell in cells {
                let digits = nodes.get(cell);
                let hidden = digits & !twice;
                let open = digits & !placed | if_single(digits);
                nodes.set(cell, hidden.simd_eq(0).select(open, hidden));
            }
        }
    }
}

/// Blames an empty cell of the house, or else a digit that has no place in it.
#[inline(always)]
fn blame<S: Simd>(nodes: &mut Nodes<'_, S>, failed: LaneSet, first_digit: Demand, cells: &[u8]) {
    nodes.sound &= !failed;
    for lane in each_lane(failed) {
        let (mut present, mut empty) = (0, None);
        for &cell in cells {
            let digits = nodes.rows[usize::from(cell)].0[lane];
            present |= digits;
            empty = if digits == 0 { Some(cell) } else { empty };
        }
        match (empty, present.trailing_ones() as usize) {
            (Some(cell), _) => nodes.blame.add(cell.into(), CELL_BLAME),
            (None, missing) if missing < cells.len() => {
                nodes.blame.add(first_digit + missing as Demand, DIGIT_BLAME)
            }
            _ => {}
        }
    }
}

impl Chute {
    /// A digit that a line has in one segment only leaves the rest of that box, and the other way round.
    #[inline(always)]
    fn narrow<S: Simd, const MOST: usize>(
        &self,
        nodes: &mut Nodes<'_, S>,
        lines: usize,
        len: usize,
    ) {
        let zero = nodes.splat(0);
        let cells = &self.cells[..lines * lines * len];
        let mut segments = [[zero; MOST]; MOST];
        // The digits in two segments or more of each line, and of each box.
        let (mut spread_in_line, mut spread_in_box) = ([zero; MOST], [zero; MOST]);
        let mut in_box = [zero; MOST];
        for line in 0..lines {
            let mut in_line = zero;
            for square in 0..lines {
                let mut digits = zero;
                for &cell in &cells[(line * lines + square) * len..][..len] {
                    digits |= nodes.get(cell);
                }
                segments[line][square] = digits;
                spread_in_line[line] |= in_line & digits;
                spread_in_box[square] |= in_box[square] & digits;
                in_line |= digits;
                in_box[square] |= digits;
            }
        }
        let (mut locked_in_line, mut locked_in_box) = ([zero; MOST], [zero; MOST]);
        for line in 0..lines {
            for square in 0..lines {
                segments[line][square] &= !(spread_in_line[line] & spread_in_box[square]);
                locked_in_line[line] |= segments[line][square];
                locked_in_box[square] |= segments[line][square];
            }
        }
        for line in 0..lines {
            for square in 0..lines {
                let allowed =
                    segments[line][square] | !(locked_in_line[line] | locked_in_box[square]);
                for &cell in &cells[(line * lines + square) * len..][..len] {
                    nodes.keep(cell, allowed);
                }
            }
        }
    }
}

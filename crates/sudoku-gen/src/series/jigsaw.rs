//! Random jigsaw regions, by exchanging cells between the boxes.

use fastrand::Rng;
use grid_core::variant::Shape;

use crate::random::{below, pick};

/// How many exchanges are tried for each cell of the board.
const TRIES_PER_CELL: usize = 12;

/// The cells that share a side with `cell`.
pub(super) fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let before = [(row > 0).then(|| cell - size), (column > 0).then(|| cell - 1)];
    let after = [(column + 1 < size).then_some(cell + 1), (row + 1 < size).then_some(cell + size)];
    before.into_iter().chain(after).flatten()
}

struct Regions {
    size: usize,
    labels: Vec<usize>,
}

/// Connected regions, or nothing if too many came out as rectangles. If `solution` fits the boxes it
/// fits the regions too, as only cells with equal digits are then exchanged.
pub(super) fn regions(boxes: &Shape, solution: Option<&[u8]>, rng: &mut Rng) -> Option<Shape> {
    let (size, count) = (boxes.size(), boxes.cell_count());
    let labels = (0..count).filter_map(|cell| boxes.region_of(cell)).collect();
    let mut regions = Regions { size, labels };
    for _ in 0..TRIES_PER_CELL * count {
        let ours = below(rng, count);
        let beside: Vec<usize> = neighbours(ours, size).collect();
        let (from, to) = (regions.labels[ours], regions.labels[*pick(rng, &beside)]);
        let can_return = |&theirs: &usize| {
            solution.is_none_or(|solution| solution[theirs] == solution[ours])
                && neighbours(theirs, size).any(|cell| regions.labels[cell] == from)
        };
        if from != to {
            let offered: Vec<usize> = regions.cells(to).filter(can_return).collect();
            if !offered.is_empty() {
                regions.try_exchange(ours, *pick(rng, &offered));
            }
        }
    }
    if (0..size).filter(|&label| regions.is_rectangle(label)).count() > size / 4 {
        return None;
    }
    Shape::jigsaw(&regions.labels.into_iter().map(Some).collect::<Vec<_>>()).ok()
}

impl Regions {
    fn cells(&self, label: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.labels.len()).filter(move |&cell| self.labels[cell] == label)
    }

    fn try_exchange(&mut self, a: usize, b: usize) {
        self.labels.swap(a, b);
        if !(self.is_piece(a) && self.is_piece(b)) {
            self.labels.swap(a, b);
        }
    }

    /// Whether the region of `start` is connected, and too plump to be a winding line.
    fn is_piece(&self, start: usize) -> bool {
        let (mut reached, mut next, mut joins) = (vec![start], 0, 0);
        while let Some(&cell) = reached.get(next) {
            for beside in neighbours(cell, self.size) {
                if self.labels[beside] == self.labels[start] {
                    joins += usize::from(beside > cell);
                    if !reached.contains(&beside) {
                        reached.push(beside);
                    }
                }
            }
            next += 1;
        }
        // A line has one join fewer than cells, and each 2×2 block adds one.
        reached.len() == self.size && joins + 1 >= self.size + self.size.saturating_sub(4) / 4
    }

    fn is_rectangle(&self, label: usize) -> bool {
        let span = |line: fn(usize, usize) -> usize| {
            let lines = self.cells(label).map(|cell| line(cell, self.size));
            lines.clone().max().unwrap_or(0) + 1 - lines.min().unwrap_or(0)
        };
        span(|cell, size| cell / size) * span(|cell, size| cell % size) == self.size
    }
}

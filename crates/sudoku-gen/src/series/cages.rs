//! Cutting a full grid into connected cages in which no digit repeats.

use fastrand::Rng;
use grid_core::ValueSet;
use grid_core::variant::Rule;

use super::jigsaw::neighbours;
use crate::Symmetry;
use crate::random::{below, pick, shuffle};

const LARGEST_CAGE: usize = 5;
/// How often the cages around a single cell are redrawn, for each row of the board.
const REDRAWS_PER_ROW: usize = 8;

/// What cages to draw.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The size that a new cage aims for is drawn from these.
    pub sizes: &'static [usize],
    /// Whether low digits mostly go with low and high with high, as in a sum of 4 or 17, which
    /// few sets of digits make.
    pub has_telling_sums: bool,
}

/// Whatever is done to a cage is done to its images under the symmetry.
#[derive(Clone)]
pub(super) struct Cages<'a> {
    solution: &'a [u8],
    size: usize,
    symmetry: Symmetry,
    style: Style,
    /// For each cell, one cell of its cage: the same for them all.
    labels: Vec<usize>,
}

impl<'a> Cages<'a> {
    /// Random cages, unless too many cells stay single.
    pub fn new(
        solution: &'a [u8],
        symmetry: Symmetry,
        style: Style,
        rng: &mut Rng,
    ) -> Option<Self> {
        let (size, labels) = (solution.len().isqrt(), Vec::from_iter(0..solution.len()));
        let mut cages = Self { solution, size, symmetry, style, labels };
        cages.gather(rng);
        for _ in 0..REDRAWS_PER_ROW * size {
            let singles = cages.singles();
            if singles.is_empty() {
                break;
            }
            let redrawn = cages.redrawn(*pick(rng, &singles), rng);
            if redrawn.singles().len() <= singles.len() {
                cages = redrawn;
            }
        }
        cages.has_few_singles().then_some(cages)
    }

    /// A cage of one cell is a given in disguise.
    pub fn has_few_singles(&self) -> bool {
        self.singles().len() <= self.size.div_ceil(8)
    }

    /// The cages with that of `cell`, and one or two beside it, drawn anew.
    pub fn redrawn(&self, cell: usize, rng: &mut Rng) -> Self {
        let around: Vec<usize> = self.around(cell).collect();
        let chosen = [cell, *pick(rng, &around), *pick(rng, &around)];
        let mut cages = self.clone();
        for cell in chosen.into_iter().flat_map(|cell| self.symmetry.images(cell, self.size)) {
            self.cage(cell).for_each(|member| cages.labels[member] = member);
        }
        cages.gather(rng);
        cages
    }

    /// In the order of their first cells.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        let firsts = (0..self.labels.len()).filter(|&cell| self.cage(cell).next() == Some(cell));
        firsts.map(|first| {
            let sum = self.cage(first).map(|cell| u32::from(self.solution[cell])).sum();
            Rule::Cage { cells: self.cage(first).collect(), sum: Some(sum) }
        })
    }

    fn cage(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let label = self.labels[cell];
        (0..self.labels.len()).filter(move |&other| self.labels[other] == label)
    }

    /// The cells that touch the cage of `cell`.
    fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        let beside = self.cage(cell).flat_map(|member| neighbours(member, self.size));
        beside.filter(move |&other| self.labels[other] != self.labels[cell])
    }

    fn is_single(&self, cell: usize) -> bool {
        neighbours(cell, self.size).all(|other| self.labels[other] != self.labels[cell])
    }

    fn singles(&self) -> Vec<usize> {
        (0..self.labels.len()).filter(|&cell| self.is_single(cell)).collect()
    }

    /// Makes cages of the single cells. One that is left over joins the smallest cage that takes it.
    fn gather(&mut self, rng: &mut Rng) {
        let mut singles = self.singles();
        shuffle(rng, &mut singles);
        for &cell in &singles {
            if self.is_single(cell) {
                // A cage as large as a row would tell nothing by its sum.
                let aim = (*pick(rng, self.style.sizes)).min(self.size - 1);
                while self.cage(cell).count() < aim && self.grow(cell, 1, rng) {}
            }
        }
        for &cell in &singles {
            for largest in 2..LARGEST_CAGE {
                if self.is_single(cell) {
                    self.grow(cell, largest, rng);
                }
            }
        }
    }

    /// Joins the cage of `cell` to one beside it of at most `largest` cells, if any will do.
    fn grow(&mut self, cell: usize, largest: usize, rng: &mut Rng) -> bool {
        let is_small = |&other: &usize| self.cage(other).count() <= largest;
        let mut others: Vec<usize> = self.around(cell).filter(is_small).collect();
        shuffle(rng, &mut others);
        if self.style.has_telling_sums && below(rng, 4) > 0 {
            let is_high = 2 * usize::from(self.solution[cell]) > self.size;
            others.sort_by_key(|&other| self.solution[other]);
            if is_high {
                others.reverse();
            }
        }
        let joined = others.into_iter().find_map(|other| self.joined(cell, other));
        joined.map(|joined| *self = joined).is_some()
    }

    fn joined(&self, a: usize, b: usize) -> Option<Self> {
        let [ours, theirs] = [a, b].map(|cell| self.symmetry.images(cell, self.size));
        let mut joined = self.clone();
        for (&a, &b) in ours.iter().zip(&theirs) {
            let (kept, dropped) = (joined.labels[a], joined.labels[b]);
            joined.labels.iter_mut().filter(|it| **it == dropped).for_each(|it| *it = kept);
        }
        let is_sound = |&cell: &usize| {
            let digits: ValueSet = joined.cage(cell).map(|cell| self.solution[cell]).collect();
            digits.len() == joined.cage(cell).count() && digits.len() <= LARGEST_CAGE
        };
        ours.iter().all(is_sound).then_some(joined)
    }
}

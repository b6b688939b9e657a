//! Which options exclude each other, worked out for 64 of them at a time.

use super::matrix::{Matrix, PLAIN};

/// For each item and each tint, which of the marked options hold it. All zero between uses.
#[derive(Debug)]
pub(super) struct Conflicts {
    by_item: Vec<u64>,
    by_tint: Vec<u64>,
}

impl Conflicts {
    pub fn new(matrix: &Matrix) -> Self {
        Self {
            by_item: vec![0; matrix.item_count() as usize],
            by_tint: vec![0; matrix.tint_count() as usize],
        }
    }

    /// Gives each of up to 64 `options` a bit.
    pub fn mark(&mut self, matrix: &Matrix, options: &[u32]) {
        for (bit, &option) in options.iter().enumerate() {
            for entry in matrix.option(option) {
                self.by_item[entry.item as usize] |= 1 << bit;
                if entry.tint != PLAIN {
                    self.by_tint[entry.tint as usize] |= 1 << bit;
                }
            }
        }
    }

    /// The marked options that hold `item`.
    #[inline]
    pub fn holders(&self, item: u32) -> u64 {
        self.by_item[item as usize]
    }

    /// Lets the marked options share `item`, so that it causes no conflict.
    pub fn share(&mut self, item: u32) {
        self.by_item[item as usize] = 0;
    }

    /// The marked options that have an item in common with `option`, and not in one colour.
    #[inline]
    pub fn with(&self, matrix: &Matrix, option: u32) -> u64 {
        matrix.option(option).iter().fold(0, |conflicts, entry| {
            conflicts | self.by_item[entry.item as usize] & !self.by_tint[entry.tint as usize]
        })
    }

    pub fn unmark(&mut self, matrix: &Matrix, options: &[u32]) {
        for entry in options.iter().flat_map(|&option| matrix.option(option)) {
            self.by_item[entry.item as usize] = 0;
            self.by_tint[entry.tint as usize] = 0;
        }
    }
}

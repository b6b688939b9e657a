//! The problem as a sparse matrix: a row for each option, a column for each item.

use std::ops::Range;

use grid_core::{Budget, Meter};

/// The tint of an entry without a colour.
pub(super) const PLAIN: u32 = 0;

/// One item of one option.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub item: u32,
    /// Stands for this item in one colour; no two items have a tint in common.
    pub tint: u32,
}

impl Entry {
    pub fn plain(item: u32) -> Self {
        Self { item, tint: PLAIN }
    }

    /// How many tints were added before this entry's, if it has one.
    pub fn tint_index(self) -> Option<usize> {
        self.tint.checked_sub(PLAIN + 1).map(|index| index as usize)
    }

    /// Whether this entry can share its item with one of `tint`.
    pub fn agrees_with(self, tint: u32) -> bool {
        self.tint != PLAIN && self.tint == tint
    }
}

/// How many options of a solution hold an item. For a secondary item, colours aside, that is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub least: u32,
    pub most: u32,
}

impl Bounds {
    pub const ONCE: Self = Self { least: 1, most: 1 };
    pub const SECONDARY: Self = Self { least: 0, most: 1 };
}

/// Every option holds a primary item, and no item twice.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    primary: Vec<bool>,
    /// Up to the last primary item that is held other than exactly once.
    bounds: Vec<Bounds>,
    tints: u32,
    entries: Vec<Entry>,
    /// The option of each entry.
    owners: Vec<u32>,
    /// Where each option's entries start, and where the last one's end.
    starts: Vec<u32>,
}

impl Default for Matrix {
    fn default() -> Self {
        Self {
            primary: Vec::new(),
            bounds: Vec::new(),
            tints: PLAIN + 1,
            entries: Vec::new(),
            owners: Vec::new(),
            starts: vec![0],
        }
    }
}

impl Matrix {
    /// Whether this many more items or entries can be numbered.
    pub fn has_room_for(&self, more: usize) -> bool {
        self.size() + more < 1 << 31
    }

    pub fn add_item(&mut self, primary: bool) -> u32 {
        self.primary.push(primary);
        self.primary.len() as u32 - 1
    }

    /// Sets how often a primary item is held.
    pub fn set_bounds(&mut self, item: u32, bounds: Bounds) {
        if bounds != self.bounds(item) {
            while self.bounds.len() <= item as usize {
                self.bounds.push(self.bounds(self.bounds.len() as u32));
            }
            self.bounds[item as usize] = bounds;
        }
    }

    #[inline]
    pub fn bounds(&self, item: u32) -> Bounds {
        let usual = || if self.is_primary(item) { Bounds::ONCE } else { Bounds::SECONDARY };
        self.bounds.get(item as usize).copied().unwrap_or_else(usual)
    }

    pub fn has_multiplicities(&self) -> bool {
        !self.bounds.is_empty()
    }

    /// The same items with only these options, numbered in this order.
    pub(super) fn with_options(&self, options: &[u32]) -> Self {
        let (primary, bounds) = (self.primary.clone(), self.bounds.clone());
        let mut matrix = Self { primary, bounds, tints: self.tints, ..Self::default() };
        for &option in options {
            matrix.add_option(self.option(option).iter().copied());
        }
        matrix
    }

    pub fn add_tint(&mut self) -> u32 {
        self.tints += 1;
        self.tints - 1
    }

    pub fn add_option(&mut self, entries: impl IntoIterator<Item = Entry>) -> u32 {
        let option = self.option_count();
        self.entries.extend(entries);
        self.owners.resize(self.entries.len(), option);
        self.starts.push(self.entries.len() as u32);
        option
    }

    /// The number of items and entries together.
    pub fn size(&self) -> usize {
        self.primary.len() + self.entries.len()
    }

    /// Starts spending `budget` on a search of this matrix.
    pub fn meter(&self, budget: &Budget) -> Meter {
        Meter::start(budget, self.stride())
    }

    /// The nodes between two looks at the clock. One may touch every entry, so a large matrix gets few.
    pub fn stride(&self) -> u64 {
        ((1 << 24) / (self.size() as u64 + 1)).clamp(1, 4096)
    }

    pub fn item_count(&self) -> u32 {
        self.primary.len() as u32
    }

    pub fn option_count(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    pub(super) fn tint_count(&self) -> u32 {
        self.tints
    }

    pub fn is_primary(&self, item: u32) -> bool {
        self.primary[item as usize]
    }

    #[inline]
    pub fn option(&self, option: u32) -> &[Entry] {
        let span = self.span(option);
        &self.entries[span.start as usize..span.end as usize]
    }

    /// The positions of an option's entries among all entries.
    #[inline]
    pub(super) fn span(&self, option: u32) -> Range<u32> {
        self.starts[option as usize]..self.starts[option as usize + 1]
    }

    #[inline]
    pub(super) fn entry(&self, position: u32) -> Entry {
        self.entries[position as usize]
    }

    #[inline]
    pub(super) fn owner(&self, position: u32) -> u32 {
        self.owners[position as usize]
    }
}

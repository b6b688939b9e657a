//! An exact cover problem, ready to search.

use std::collections::HashMap;
use std::ops::Index;

use crate::Search;
use crate::engine::Matrix;

/// An exact cover problem whose options carry labels of type `O`.
///
/// A solution is a set of options that holds each primary item exactly once, or as often as its bounds say,
/// and each secondary item at most once, or any number of times in one colour. A problem comes from a
/// [`Builder`](crate::Builder) or from [`read_dlx`](crate::read_dlx). Searching never changes it, so threads can share one.
#[derive(Clone, Debug)]
pub struct Problem<O> {
    pub(crate) matrix: Matrix,
    pub(crate) labels: Vec<O>,
    /// Up to the last option that has a cost.
    pub(crate) costs: Vec<u64>,
}

/// A primary item that is in fewer options than a solution needs, so that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScarceItem {
    /// How many items were declared before this one.
    pub index: usize,
    /// How many options hold it.
    pub options: u32,
    /// How many must.
    pub needed: u32,
}

/// Why some options cannot all be in one solution. An item is known by how many were declared before it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// Two options share an item, and not in one colour.
    Conflict { item: usize, options: [OptionId; 2] },
    /// With `option`, the item is held more than `most` times.
    TooMany { item: usize, most: u32, option: OptionId },
}

/// Names one option of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OptionId(pub(crate) u32);

impl OptionId {
    /// How many options were added before this one.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl<O> Problem<O> {
    /// Begins a query.
    pub fn search(&self) -> Search<'_, O> {
        Search::new(self)
    }

    /// What `option` adds to the cost of a solution: 0 unless it was given a cost.
    pub fn cost(&self, option: OptionId) -> u64 {
        self.costs.get(option.index()).copied().unwrap_or(0)
    }

    /// The items that are in too few options, most often none, in the order they were declared.
    pub fn scarce_items(&self) -> Vec<ScarceItem> {
        self.scarce_among(self.options().map(|(option, _)| option))
    }

    /// The first reason why `options` do not fit together.
    #[doc(hidden)]
    pub fn misfit(&self, options: &[OptionId]) -> Option<Misfit> {
        let (mut holders, mut times) = (HashMap::new(), HashMap::new());
        for &option in options {
            for &entry in self.matrix.option(option.0) {
                let (item, most) = (entry.item as usize, self.matrix.bounds(entry.item).most);
                if most > 1 {
                    if *times.entry(item).and_modify(|times| *times += 1).or_insert(1) > most {
                        return Some(Misfit::TooMany { item, most, option });
                    }
                } else if let Some((other, held)) = holders.insert(item, (option, entry))
                    && !entry.agrees_with(held.tint)
                {
                    return Some(Misfit::Conflict { item, options: [other, option] });
                }
            }
        }
        None
    }

    /// As [`scarce_items`](Self::scarce_items), if these were the only options.
    #[doc(hidden)]
    pub fn scarce_among(&self, options: impl Iterator<Item = OptionId>) -> Vec<ScarceItem> {
        let mut lengths = vec![0; self.matrix.item_count() as usize];
        for entry in options.flat_map(|option| self.matrix.option(option.0)) {
            lengths[entry.item as usize] += 1;
        }
        let items = lengths.into_iter().enumerate().map(|(index, options)| ScarceItem {
            index,
            options,
            needed: self.matrix.bounds(index as u32).least,
        });
        items.filter(|item| item.options < item.needed).collect()
    }

    /// The labels of `options`, in the order they were added.
    pub(crate) fn labels_of(&self, mut options: Vec<u32>) -> Vec<&O> {
        options.sort_unstable();
        options.into_iter().map(|option| &self.labels[option as usize]).collect()
    }

    /// The options with their labels, in the order they were added.
    pub fn options(&self) -> impl DoubleEndedIterator<Item = (OptionId, &O)> + ExactSizeIterator {
        self.labels.iter().enumerate().map(|(index, label)| (OptionId(index as u32), label))
    }
}

impl<O> Index<OptionId> for Problem<O> {
    type Output = O;

    /// The option's label.
    ///
    /// # Panics
    /// When this problem has no such option.
    fn index(&self, option: OptionId) -> &O {
        &self.labels[option.index()]
    }
}

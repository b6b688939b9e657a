//! From the caller's items and options to a [`Problem`].

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::engine::{Bounds, Entry, Matrix};
use crate::{OptionId, Problem};

/// Collects items of type `I`, options labelled by `O` and colours of type `C` into a [`Problem`].
///
/// An item is declared before the first option that holds it. Where the search has an even choice, it
/// branches on the item declared first. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Builder<I, O, C = ()> {
    items: HashMap<I, u32>,
    tints: HashMap<(u32, C), u32>,
    problem: Problem<O>,
    total_cost: u64,
}

/// A mistake in building a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError<I> {
    /// The item was declared before.
    #[error("item {0:?} is declared twice")]
    DuplicateItem(I),
    /// An option holds an item that was not declared.
    #[error("unknown item {0:?}")]
    UnknownItem(I),
    /// An option holds this item twice.
    #[error("item {0:?} is twice in one option")]
    RepeatedItem(I),
    /// An option gives this primary item a colour.
    #[error("item {0:?} is primary, so it takes no colour")]
    ColouredPrimary(I),
    /// An option holds no primary item, so no search would ever choose it.
    #[error("the option has no primary item")]
    NoPrimaryItem,
    /// The items and the options' lengths add up to 2³¹ or more.
    #[error("the problem is too large")]
    TooLarge,
    /// The item's upper bound is 0, or below its lower bound.
    #[error("item {0:?} needs an upper bound of at least 1, and no less than its lower bound")]
    BadBounds(I),
    /// A cost is for an option that was not added.
    #[error("the problem has no option {}", .0.index())]
    UnknownOption(OptionId),
    /// The costs of all the options add up to 2⁶⁴ or more.
    #[error("the costs add up to more than {}", u64::MAX)]
    TooCostly,
}

impl<I, O> Builder<I, O> {
    /// An empty problem without colours.
    pub fn new() -> Self {
        Self::with_colours()
    }
}

impl<I, O, C> Default for Builder<I, O, C> {
    fn default() -> Self {
        Self::with_colours()
    }
}

impl<I, O, C> Builder<I, O, C> {
    /// An empty problem whose options may colour their secondary items.
    pub fn with_colours() -> Self {
        let problem = Problem { matrix: Matrix::default(), labels: Vec::new(), costs: Vec::new() };
        Self { items: HashMap::new(), tints: HashMap::new(), problem, total_cost: 0 }
    }

    /// The finished problem.
    pub fn build(self) -> Problem<O> {
        self.problem
    }

    pub(crate) fn build_with_names(self) -> (Problem<O>, Names)
    where
        I: Into<Box<str>>,
        C: Into<Box<str>>,
    {
        let items = by_number(self.items.into_iter());
        let colours = by_number(self.tints.into_iter().map(|((_, colour), tint)| (colour, tint)));
        (self.problem, Names { items, colours })
    }
}

/// What the caller called each item and each tint.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub items: Vec<Box<str>>,
    pub colours: Vec<Box<str>>,
}

fn by_number(names: impl Iterator<Item = (impl Into<Box<str>>, u32)>) -> Vec<Box<str>> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable_by_key(|&(_, number)| number);
    names.into_iter().map(|(name, _)| name.into()).collect()
}

impl<I: Eq + Hash, O, C: Eq + Hash> Builder<I, O, C> {
    /// Declares an item that every solution holds exactly once.
    ///
    /// # Errors
    /// When the item was declared before, or the problem is too large.
    pub fn primary(&mut self, item: I) -> Result<(), BuildError<I>> {
        self.declare(item, true)
    }

    /// Declares an item that every solution holds some number of `times`, such as `2..=2` or `0..=3`.
    ///
    /// # Errors
    /// As [`primary`](Self::primary), and when `times` holds no number above 0.
    pub fn primary_within(
        &mut self,
        item: I,
        times: RangeInclusive<u32>,
    ) -> Result<(), BuildError<I>> {
        let (least, most) = times.into_inner();
        if most < least.max(1) {
            return Err(BuildError::BadBounds(item));
        }
        self.declare(item, true)?;
        let matrix = &mut self.problem.matrix;
        matrix.set_bounds(matrix.item_count() - 1, Bounds { least, most });
        Ok(())
    }

    /// Declares an item that a solution holds at most once, or any number of times in one colour.
    ///
    /// # Errors
    /// When the item was declared before, or the problem is too large.
    pub fn secondary(&mut self, item: I) -> Result<(), BuildError<I>> {
        self.declare(item, false)
    }

    fn declare(&mut self, item: I, primary: bool) -> Result<(), BuildError<I>> {
        if self.items.contains_key(&item) {
            return Err(BuildError::DuplicateItem(item));
        }
        if !self.problem.matrix.has_room_for(1) {
            return Err(BuildError::TooLarge);
        }
        self.items.insert(item, self.problem.matrix.add_item(primary));
        Ok(())
    }

    /// Adds an option that holds `items`. Solutions name it by `label`. Equal options count separately.
    ///
    /// # Errors
    /// When an item is unknown or repeated, none is primary, or the problem is too large.
    pub fn option(
        &mut self,
        label: O,
        items: impl IntoIterator<Item = I>,
    ) -> Result<OptionId, BuildError<I>> {
        self.coloured_option(label, items.into_iter().map(|item| (item, None)))
    }

    /// Adds an option that may give colours to its secondary items.
    ///
    /// Two options of a solution share an item only when both give it the same colour.
    ///
    /// # Errors
    /// As [`option`](Self::option), and when a primary item has a colour.
    pub fn coloured_option(
        &mut self,
        label: O,
        items: impl IntoIterator<Item = (I, Option<C>)>,
    ) -> Result<OptionId, BuildError<I>> {
        let matrix = &mut self.problem.matrix;
        let (mut names, mut entries) = (Vec::new(), Vec::new());
        for (name, colour) in items {
            let Some(&item) = self.items.get(&name) else {
                return Err(BuildError::UnknownItem(name));
            };
            entries.push(match colour {
                None => Entry::plain(item),
                Some(_) if matrix.is_primary(item) => {
                    return Err(BuildError::ColouredPrimary(name));
                }
                Some(colour) => {
                    let tint = self.tints.entry((item, colour));
                    Entry { item, tint: *tint.or_insert_with(|| matrix.add_tint()) }
                }
            });
            names.push(name);
        }
        if let Some(position) = first_repeat(&entries) {
            return Err(BuildError::RepeatedItem(names.swap_remove(position)));
        }
        if !entries.iter().any(|entry| matrix.is_primary(entry.item)) {
            return Err(BuildError::NoPrimaryItem);
        }
        if !matrix.has_room_for(entries.len()) {
            return Err(BuildError::TooLarge);
        }
        self.problem.labels.push(label);
        Ok(OptionId(matrix.add_option(entries)))
    }

    /// Sets what `option` adds to the cost of a solution, for [`Search::cheapest`](crate::Search::cheapest).
    ///
    /// # Errors
    /// When there is no such option, or the costs of all the options would overflow a `u64`.
    pub fn set_cost(&mut self, option: OptionId, cost: u64) -> Result<(), BuildError<I>> {
        if option.index() >= self.problem.labels.len() {
            return Err(BuildError::UnknownOption(option));
        }
        let others = self.total_cost - self.problem.cost(option);
        self.total_cost = others.checked_add(cost).ok_or(BuildError::TooCostly)?;
        if cost != self.problem.cost(option) {
            let costs = &mut self.problem.costs;
            costs.resize(costs.len().max(option.index() + 1), 0);
            costs[option.index()] = cost;
        }
        Ok(())
    }
}

/// The position of the first entry whose item came before.
fn first_repeat(entries: &[Entry]) -> Option<usize> {
    let mut sorted: Vec<_> = entries.iter().map(|entry| entry.item).zip(0..).collect();
    sorted.sort_unstable();
    sorted.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1).min()
}

//! A lower bound on the cost of the solutions below a node, from the [prices](crate::engine::prices).

use super::state::State;
use crate::engine::matrix::{Bounds, Matrix};
use crate::engine::prices::Prices;

/// Amounts are in the units of [`Prices`].
#[derive(Debug)]
pub(crate) struct Bound {
    /// Only the solutions that cost at most this are wanted.
    pub ceiling: i128,
    /// The prices' part of any solution, and the net costs of the options taken.
    paid: i128,
    /// The net cost of each option, in ascending order.
    net: Vec<i128>,
    /// The items with a price that may be held more or less often.
    loose: Vec<(u32, i128, Bounds)>,
    /// How many of the options taken hold each item.
    held: Vec<u32>,
}

impl Bound {
    /// The bound for a matrix whose options have the ascending costs `net`.
    pub fn new(matrix: &Matrix, prices: &Prices, net: Vec<i128>, ceiling: i128) -> Self {
        let items =
            (0..).zip(&prices.of_items).map(|(item, &price)| (item, price, matrix.bounds(item)));
        let loose = items.filter(|&(_, price, bounds)| price != 0 && bounds.least < bounds.most);
        let held = vec![0; matrix.item_count() as usize];
        Self { ceiling, paid: prices.base, net, loose: loose.collect(), held }
    }

    #[inline(always)]
    pub(super) fn take(&mut self, matrix: &Matrix, option: u32) {
        self.paid += self.net[option as usize];
        matrix.option(option).iter().for_each(|entry| self.held[entry.item as usize] += 1);
    }

    #[inline(always)]
    pub(super) fn give_back(&mut self, matrix: &Matrix, option: u32) {
        self.paid -= self.net[option as usize];
        matrix.option(option).iter().for_each(|entry| self.held[entry.item as usize] -= 1);
    }

    /// Drops the options that are too dear, and says whether anything below the node may be cheap enough.
    #[inline(always)]
    pub(super) fn prune(&self, matrix: &Matrix, state: &mut impl State) -> bool {
        let mut margin = self.ceiling - self.paid;
        for (option, &net) in (0..).zip(&self.net).take_while(|&(_, &net)| net < 0) {
            margin -= net & -i128::from(state.is_live(option));
        }
        // The base has each item at its cheaper bound. Every step that it must be from there costs its price.
        for &(item, price, bounds) in &self.loose {
            let held = self.held[item as usize];
            let steps = match price > 0 {
                true => held.saturating_sub(bounds.least),
                false => bounds.most.saturating_sub(held + state.length(item)),
            };
            margin -= price.abs() * i128::from(steps);
        }
        if margin >= 0 {
            state.drop_from(matrix, self.net.partition_point(|&net| net <= margin) as u32);
        }
        margin >= 0
    }
}

//! The cheapest solutions, by branch and bound.
//!
//! A search with no good solution in hand prunes nothing. So each round looks only under a ceiling, and the
//! ceiling rises from the lower bound until enough solutions lie under it.

use std::collections::BinaryHeap;

use grid_core::{Budget, GaveUp};

use super::cut::Cut;
use super::multi::{Bound, multi_walk};
use super::prices::{Prices, UNIT};
use super::query::Query;
use crate::shard::Shard;

/// A solution's cost, and its options in ascending order.
type Costed = (u64, Vec<u32>);

/// A round of fewer nodes is too quick to tell how the work grows.
const QUICK_ROUND: u64 = 2000;

/// The `wanted` cheapest solutions, cheapest first. `costs` must add up within a `u64`.
pub(crate) fn cheapest(
    query: Query<'_>,
    costs: &[u64],
    budget: &Budget,
    wanted: usize,
) -> Result<Vec<Costed>, GaveUp> {
    // A tie is pruned only by a bound within 1 of its cost, so 1 should be the largest step that it can be.
    let step = costs.iter().copied().fold(0, gcd).max(1);
    let costs: Vec<u64> = costs.iter().map(|cost| cost / step).collect();
    let found = raise_ceiling(query, &costs, budget, wanted)?;
    Ok(found.into_iter().map(|(cost, options)| (cost * step, options)).collect())
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn raise_ceiling(
    query: Query<'_>,
    costs: &[u64],
    budget: &Budget,
    wanted: usize,
) -> Result<Vec<Costed>, GaveUp> {
    let matrix = query.matrix;
    let meter = matrix.meter(budget);
    let prices = Prices::new(matrix, costs, &meter)?;
    let mut by_net: Vec<u32> = (0..matrix.option_count()).collect();
    by_net.sort_by_key(|&option| prices.net[option as usize]);
    let (floor, budget) = (prices.floor(), meter.remaining());
    // The first round has about one option for each item.
    let first = by_net.get(by_net.len().min(matrix.item_count() as usize) / 2);
    let mut gap = first.map_or(0, |&option| prices.net[option as usize]).max(UNIT);
    let mut rounds = Rounds { query, costs, wanted, prices, by_net, budget };
    let dearest = i128::from(costs.iter().sum::<u64>()) * UNIT;
    let (mut last_nodes, mut eighths) = (0, 2);
    loop {
        let (found, nodes) = rounds.search(floor, gap)?;
        if found.len() == wanted || floor + gap >= dearest {
            return Ok(found);
        }
        // Where the work has stopped growing, there may be no more solutions, and each round is a whole search.
        let has_levelled = nodes > QUICK_ROUND && nodes < last_nodes + last_nodes / 2;
        eighths = if has_levelled { (eighths * 4).min(1 << 20) } else { 2 };
        gap = gap.saturating_add((gap / 8).saturating_mul(eighths)).min(dearest - floor);
        last_nodes = nodes;
    }
}

struct Rounds<'a> {
    query: Query<'a>,
    costs: &'a [u64],
    wanted: usize,
    prices: Prices,
    /// The options in ascending order of net cost.
    by_net: Vec<u32>,
    /// What the earlier rounds have left.
    budget: Budget,
}

impl Rounds<'_> {
    /// The cheapest solutions that are at most `gap` above `floor`, and the nodes that it took.
    fn search(&mut self, floor: i128, gap: i128) -> Result<(Vec<Costed>, u64), GaveUp> {
        // A round that leaves an item too few options visits no node, so its meter never reads the clock.
        self.budget.check()?;
        let net = |option: &u32| self.prices.net[*option as usize];
        let is_chosen = |option: &u32| self.query.chosen.binary_search(option).is_ok();
        let names =
            self.by_net.iter().copied().filter(|option| net(option) <= gap || is_chosen(option));
        let names: Vec<u32> = names.collect();
        let chosen = (0..).zip(&names).filter(|(_, name)| is_chosen(name));
        let chosen: Vec<u32> = chosen.map(|(option, _)| option).collect();
        let matrix = &self.query.matrix.with_options(&names);
        let meter = matrix.meter(&self.budget);
        let mut walk =
            multi_walk(matrix, &chosen, self.query.strategy, Cut::of(Shard::WHOLE), meter);
        let mut ceiling = floor + gap;
        let bound = Bound::new(matrix, &self.prices, names.iter().map(net).collect(), ceiling);
        walk.tree.set_bound(matrix, bound);

        let mut best = BinaryHeap::new();
        while let Some(options) = walk.next_solution(matrix) {
            let mut options: Vec<u32> =
                options?.iter().map(|&option| names[option as usize]).collect();
            let cost: u64 = options.iter().map(|&option| self.costs[option as usize]).sum();
            if i128::from(cost) * UNIT > ceiling {
                continue;
            }
            options.sort_unstable();
            best.push((cost, options));
            if best.len() > self.wanted {
                best.pop();
            }
            if let Some(&(dearest, _)) = best.peek().filter(|_| best.len() == self.wanted) {
                // Nothing is cheaper than nothing, whatever the bound can prove.
                if dearest == 0 {
                    break;
                }
                ceiling = i128::from(dearest - 1) * UNIT;
                walk.tree.lower_ceiling(ceiling);
            }
        }
        self.budget = walk.meter().remaining();
        Ok((best.into_sorted_vec(), walk.meter().spent()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Matrix, Strategy};

    #[test]
    fn a_round_without_nodes_heeds_the_budget() {
        let mut matrix = Matrix::default();
        matrix.add_item(true);
        let query = Query { matrix: &matrix, chosen: &[], strategy: Strategy::Auto };
        let prices = Prices::new(&matrix, &[], &matrix.meter(&Budget::new())).unwrap();
        let budget = Budget::new().with_cancel_callback(|| true);
        let mut rounds =
            Rounds { query, costs: &[], wanted: 1, prices, by_net: Vec::new(), budget };
        assert_eq!(rounds.search(0, UNIT), Err(GaveUp::Cancelled));
    }
}

//! A price for each item, which turns costs into a lower bound (Lagrangian relaxation).
//!
//! An option's *net* cost is its cost less the prices of its items. A solution then costs the net costs of its
//! options, and each item's price times the number of its holders, which lies between the item's bounds. That
//! holds for any prices. Subgradient steps look for those that make the bound high, and the result is rounded to
//! whole units, so that no floating-point error can lose a solution.

use grid_core::{GaveUp, Meter};

use super::matrix::{Matrix, PLAIN};

/// Units in a cost of 1. Small costs need fractional prices.
pub(super) const UNIT: i128 = 1 << 10;
/// Keeps the sums within an `i128`: a price times 2³¹ items times 2³² holders.
const MAX_PRICE: f64 = (1u64 << 62) as f64;
/// The steps in all may read this many entries, within these numbers of steps.
const WORK: usize = 1 << 27;
const STEPS: (usize, usize) = (20, 1000);
/// After this many steps without a better bound, they are halved.
const PATIENCE: u32 = 12;
/// The search ends once the steps have been halved this often.
const HALVINGS: u32 = 10;
/// The share of the last direction that the next keeps, which damps the zigzag.
const MOMENTUM: f64 = 0.7;

/// All amounts are in units.
#[derive(Debug)]
pub(super) struct Prices {
    pub of_items: Vec<i128>,
    /// What the items cost together, each held as often as is cheapest.
    pub base: i128,
    /// The net cost of each option.
    pub net: Vec<i128>,
}

impl Prices {
    pub fn new(matrix: &Matrix, costs: &[u64], meter: &Meter) -> Result<Self, GaveUp> {
        let in_units = |price: f64| (price * UNIT as f64).clamp(-MAX_PRICE, MAX_PRICE) as i128;
        let rounded = ascend(matrix, costs, meter)?.into_iter().map(in_units).collect();
        let rounded = Self::of(matrix, costs, rounded);
        let exact = Self::of(matrix, costs, reduce(matrix, costs));
        Ok(if exact.floor() >= rounded.floor() { exact } else { rounded })
    }

    fn of(matrix: &Matrix, costs: &[u64], of_items: Vec<i128>) -> Self {
        let charge = |(item, &price): (u32, &i128)| {
            let bounds = matrix.bounds(item);
            price * i128::from(if price > 0 { bounds.least } else { bounds.most })
        };
        let net = |(option, &cost): (u32, &u64)| {
            let prices = matrix.option(option).iter().map(|entry| of_items[entry.item as usize]);
            i128::from(cost) * UNIT - prices.sum::<i128>()
        };
        let base = (0..).zip(&of_items).map(charge).sum();
        let net = (0..).zip(costs).map(net).collect();
        Self { of_items, base, net }
    }

    /// No solution costs less.
    pub fn floor(&self) -> i128 {
        self.base + self.net.iter().filter(|&&net| net < 0).sum::<i128>()
    }
}

/// Prices each needed item in turn at the least net cost among its holders, in units.
///
/// Where an option costs a sum of rates for its items, as a wage for each worker, all solutions tie. Only an
/// exact bound prunes them, and subgradient steps merely come near it.
fn reduce(matrix: &Matrix, costs: &[u64]) -> Vec<i128> {
    let mut holders = vec![Vec::new(); matrix.item_count() as usize];
    for option in 0..matrix.option_count() {
        let needed =
            matrix.option(option).iter().filter(|entry| matrix.bounds(entry.item).least > 0);
        needed.for_each(|entry| holders[entry.item as usize].push(option));
    }
    let mut net = costs.to_vec();
    let price = |holders: Vec<u32>| {
        let least = holders.iter().map(|&option| net[option as usize]).min().unwrap_or(0);
        holders.iter().for_each(|&option| net[option as usize] -= least);
        (i128::from(least) * UNIT).min(MAX_PRICE as i128)
    };
    holders.into_iter().map(price).collect()
}

/// The best prices that it finds. It uses only operations that round alike on every CPU.
fn ascend(matrix: &Matrix, costs: &[u64], meter: &Meter) -> Result<Vec<f64>, GaveUp> {
    let items = matrix.item_count() as usize;
    // Any number of options may share an item in one colour, so it can have no price.
    let mut is_coloured = vec![false; items];
    for entry in (0..matrix.option_count()).flat_map(|option| matrix.option(option)) {
        is_coloured[entry.item as usize] |= entry.tint != PLAIN;
    }
    let (mut prices, mut direction) = (vec![0.0; items], vec![0.0; items]);
    let mut best = (f64::MIN, prices.clone());
    // About what an option pays for one item.
    let mut step = costs.iter().sum::<u64>() as f64 / (matrix.size() + 1) as f64 / 4.0;
    let (mut failures, mut halvings) = (0, 0);
    for _ in 0..(WORK / (matrix.size() + 1)).clamp(STEPS.0, STEPS.1) {
        meter.check()?;
        let (bound, shortfalls) = relax(matrix, costs, &prices);
        if bound > best.0 {
            (best, failures) = ((bound, prices.clone()), 0);
        } else if failures < PATIENCE {
            failures += 1;
        } else if halvings < HALVINGS {
            (step, failures, halvings) = (step / 2.0, 0, halvings + 1);
        } else {
            break;
        }
        for item in (0..items).filter(|&item| !is_coloured[item]) {
            direction[item] = MOMENTUM * direction[item] + (1.0 - MOMENTUM) * shortfalls[item];
        }
        let length = (direction.iter().map(|part| part * part).sum::<f64>() / items as f64).sqrt();
        if !length.is_normal() {
            break;
        }
        for ((item, price), part) in (0..).zip(&mut prices).zip(&direction) {
            let (next, bounds) = (*price + step * part / length, matrix.bounds(item));
            // The bound has a kink where such an item's price changes sign, and is often best just there.
            *price = if bounds.least < bounds.most && next * *price < 0.0 { 0.0 } else { next };
        }
    }
    Ok(best.1)
}

/// Takes every option whose net cost is below zero. Gives the bound, and how many holders each item lacks.
fn relax(matrix: &Matrix, costs: &[u64], prices: &[f64]) -> (f64, Vec<f64>) {
    let (mut bound, mut held) = (0.0, vec![0.0f64; prices.len()]);
    for (option, &cost) in (0..).zip(costs) {
        let items = || matrix.option(option).iter().map(|entry| entry.item as usize);
        let net = cost as f64 - items().map(|item| prices[item]).sum::<f64>();
        if net < 0.0 {
            bound += net;
            items().for_each(|item| held[item] += 1.0);
        }
    }
    for ((item, &price), held) in (0..).zip(prices).zip(&mut held) {
        let bounds = matrix.bounds(item);
        let (least, most) = (f64::from(bounds.least), f64::from(bounds.most));
        let wanted = match price {
            0.0 => held.clamp(least, most),
            ..0.0 => most,
            _ => least,
        };
        bound += price * wanted;
        *held = wanted - *held;
    }
    (bound, held)
}

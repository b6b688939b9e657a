//! Belief propagation: an estimate of the share of the solutions that make each placement.
//!
//! A value's place in a region is one variable. It *claims* the demands of the cells, rows and
//! columns that it may meet, and prefers the places where the other variables' claims are weak.
//! Only `+`, `-`, `*` and `/` are used, which round alike on every machine.

use std::array;

use fastrand::Rng;

use super::cover::{Cover, Placement};

/// How much of its own claim a variable discounts. At 1, as in plain belief propagation, the short
/// cycles of a board drive every belief to 0 or 1; well below 0.9, the beliefs say little.
const DISCOUNT: f64 = 0.9;

/// Each place is favoured at random by up to this much, so that no two dives are alike.
const MOST_NOISE: f64 = 0.5;

struct Place {
    placement: Placement,
    /// Of the cell, the row and the column.
    demands: [usize; 3],
    /// This place's part of the variable's claim on each.
    claims: [f64; 3],
    bias: f64,
    belief: f64,
}

pub(super) struct Beliefs {
    /// The open places of each value in each region.
    variables: Vec<Vec<Place>>,
    /// By demand: the sum of all claims on it.
    totals: Vec<f64>,
    /// By demand: the claim and the weight of the variable being updated, and otherwise zero.
    own: Vec<(f64, f64)>,
}

impl Beliefs {
    pub fn new(cover: &Cover, rng: &mut Rng) -> Self {
        let mut totals = vec![0.0; cover.demands.len()];
        let noise = MOST_NOISE * rng.f64();
        let mut place = |&placement: &Placement| {
            let links = cover.links[usize::from(placement)];
            let demands = array::from_fn(|kind| usize::from(links[kind].demand));
            demands.iter().for_each(|&demand| totals[demand] += 1.0);
            let bias = 1.0 + noise * rng.f64();
            Place { placement, demands, claims: [1.0; 3], bias, belief: 0.0 }
        };
        let of_regions = &cover.demands[cover.demands.len() / 4 * 3..];
        let variables = of_regions.iter().map(|all| all.iter().map(&mut place).collect()).collect();
        Self { variables, own: vec![(0.0, 0.0); totals.len()], totals }
    }

    /// Drops the placements that are settled, and says how many are left.
    pub fn retain(&mut self, is_open: impl Fn(Placement) -> bool) -> usize {
        self.totals.fill(0.0);
        self.variables.retain_mut(|places| {
            places.retain(|place| is_open(place.placement));
            !places.is_empty()
        });
        for place in self.variables.iter().flatten() {
            (0..3).for_each(|kind| self.totals[place.demands[kind]] += place.claims[kind]);
        }
        self.variables.iter().map(Vec::len).sum()
    }

    /// Updates each variable once.
    pub fn sweep(&mut self) {
        let Self { variables, totals, own } = self;
        let mut rivalries = Vec::new();
        for places in variables {
            for place in places.iter() {
                (0..3).for_each(|kind| own[place.demands[kind]].0 += place.claims[kind]);
            }
            rivalries.clear();
            let mut sum = 0.0;
            for place in places.iter() {
                let rivalry = place.demands.map(|at| totals[at] - DISCOUNT * own[at].0);
                let weight = place.bias / (rivalry[0] * rivalry[1] * rivalry[2]);
                place.demands.iter().for_each(|&at| own[at].1 += weight);
                sum += weight;
                rivalries.push((rivalry, weight));
            }
            for (place, (rivalry, weight)) in places.iter_mut().zip(&rivalries) {
                place.belief = weight / sum;
                for (kind, &at) in place.demands.iter().enumerate() {
                    let claim = weight * rivalry[kind] / (sum - DISCOUNT * own[at].1);
                    totals[at] += claim - place.claims[kind];
                    place.claims[kind] = claim;
                }
            }
            places.iter().flat_map(|place| place.demands).for_each(|at| own[at] = (0.0, 0.0));
        }
    }

    /// The open placement that is most likely right.
    pub fn likeliest(&self) -> Option<Placement> {
        let places = self.variables.iter().flatten();
        let best = places.reduce(|best, next| if next.belief > best.belief { next } else { best });
        best.map(|place| place.placement)
    }
}

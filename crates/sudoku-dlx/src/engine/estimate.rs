//! Knuth's estimate of the number of solutions, from random paths down the search tree.

use std::num::NonZeroU64;

use fastrand::Rng;
use grid_core::{Budget, GaveUp};

use super::cut::Cut;
use super::multi::multi_walk;
use super::query::Query;
use crate::shard::Shard;

/// What [`Search::estimate`](crate::Search::estimate) found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean over the paths, whose expected value is the number of solutions. Infinite beyond 10³⁰⁸.
    pub solutions: f64,
    /// The standard error of that mean. With few `hits` it is itself unsure, and more often too small.
    pub standard_error: f64,
    /// How many of the paths met a solution. With none, the estimate is 0 and proves nothing.
    pub hits: u64,
    /// How many paths were followed.
    pub paths: u64,
}

/// How many paths to follow: the `fewest`, and then up to the `most` while there is `work` left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub fewest: NonZeroU64,
    pub most: u64,
    /// Each node may look at every item, and each path drop every option. Those are the units.
    pub work: u64,
}

pub(crate) fn estimate(
    Query { matrix, chosen, strategy }: Query<'_>,
    budget: &Budget,
    effort: Effort,
    seed: u64,
) -> Result<Estimate, GaveUp> {
    let (mut meter, mut rng) = (matrix.meter(budget), Rng::with_seed(seed));
    let mut walk = multi_walk(matrix, chosen, strategy, Cut::of(Shard::WHOLE), meter.clone());
    // The sums are in units of the largest sample, since its square could overflow.
    let (mut unit, mut sum, mut squares, mut hits) = (1.0, 0.0, 0.0, 0);
    let work = |nodes: u64, paths: u64| {
        let looks = nodes.saturating_mul(matrix.item_count().into());
        looks.saturating_add(paths.saturating_mul(matrix.option_count().into()))
    };
    let mut paths = 0;
    while paths < effort.fewest.get()
        || paths < effort.most && work(meter.spent(), paths) < effort.work
    {
        paths += 1;
        let sample = walk.tree.sample(matrix, &mut rng, &mut meter)?;
        hits += u64::from(sample > 0.0);
        if sample > unit {
            let shrink = unit / sample;
            (unit, sum, squares) = (sample, sum * shrink, squares * shrink * shrink);
        }
        let share = if sample == unit { 1.0 } else { sample / unit };
        (sum, squares) = (sum + share, squares + share * share);
    }
    let samples = paths as f64;
    let mean = sum / samples;
    let variance = (squares / samples - mean * mean).max(0.0) / (samples - 1.0).max(1.0);
    let standard_error = if unit.is_finite() { variance.sqrt() * unit } else { unit };
    Ok(Estimate { solutions: mean * unit, standard_error, hits, paths })
}

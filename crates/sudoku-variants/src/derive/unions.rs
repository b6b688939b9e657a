//! Sums joined end to end, where together they are far more extreme than apart.
//!
//! Three diagonals side by side may each allow large digits, but where they cross a box seven of those must differ.

use grid_core::{GaveUp, Meter};

use super::cell_set::CellSet;
use super::peers::Peers;
use crate::problem::{Problem, Sum};

/// The most sums that are tried against each other. A 9×9 board has 30 diagonals of two cells or more.
const MOST_SUMS: usize = 40;

/// Two sums are joined only if their variance together is below this share of what it is apart.
const MOST_VARIANCE: f64 = 0.97;

/// Two standard deviations. A milder total prunes only when nearly every cell is known.
const LEAST_SURPRISE: f64 = 4.0;

/// Cells with a known total.
#[derive(Clone, Copy)]
struct Union {
    cells: CellSet,
    total: i64,
    /// Of the total, if each part of cells that see each other held random distinct digits.
    variance: f64,
    /// The squared distance of the total from the mean, in variances.
    surprise: f64,
}

impl Union {
    fn new(cells: CellSet, total: i64, size: usize, peers: &Peers) -> Self {
        let spread: usize =
            peers.parts(cells).map(|part| part.len() * size.saturating_sub(part.len())).sum();
        let variance = (spread.max(1) * (size + 1)) as f64 / 12.0;
        let distance = total as f64 - (cells.len() * (size + 1)) as f64 / 2.0;
        Self { cells, total, variance, surprise: distance * distance / variance }
    }
}

pub(crate) fn add(problem: &mut Problem, peers: &Peers, meter: &Meter) -> Result<(), GaveUp> {
    let size = problem.size;
    let plain = problem.sums.iter().filter(|sum| sum.is_plain()).take(MOST_SUMS);
    let mut unions = Vec::from_iter(
        plain.map(|sum| Union::new(CellSet::of(&sum.cells()), sum.total, size, peers)),
    );
    loop {
        let mut best: Option<(Union, [usize; 2])> = None;
        for (later, a) in unions.iter().enumerate() {
            meter.check()?;
            for (earlier, b) in
                unions[..later].iter().enumerate().filter(|(_, b)| (a.cells & b.cells).is_empty())
            {
                let both = Union::new(a.cells | b.cells, a.total + b.total, size, peers);
                let is_gain = both.variance < MOST_VARIANCE * (a.variance + b.variance)
                    && both.surprise > a.surprise.max(b.surprise);
                if is_gain && best.is_none_or(|(best, _)| both.surprise > best.surprise) {
                    best = Some((both, [earlier, later]));
                }
            }
        }
        let Some((both, [earlier, later])) = best else { return Ok(()) };
        unions.swap_remove(later);
        unions[earlier] = both;
        if both.surprise > LEAST_SURPRISE {
            problem.add_sum(Sum::of(&Vec::from_iter(both.cells.iter()), both.total));
        }
    }
}

//! Sums that follow from the setter's: what players call innies and outies.
//!
//! Whole houses have a known total. Taking away the sums that lie mostly in them leaves a sum over a few cells.

use grid_core::{GaveUp, Meter};

use super::cell_set::CellSet;
use super::peers::Peers;
use crate::digits;
use crate::problem::{Cell, Problem, Sum};

// Limits on the sums that are kept, each times the board's size. On 9×9 the slack admits about six cells with a
// middling total, or many more with an extreme one.
const MOST_SLACK: f32 = 2.35;
const MOST_CELLS: usize = 2;
const MOST_SUMS: usize = 8;

pub(crate) fn add(problem: &mut Problem, peers: &Peers, meter: &Meter) -> Result<(), GaveUp> {
    let known = problem.sums.iter().chain(&problem.implied_sums);
    let known = Vec::from_iter(known.map(|sum| without_givens(sum, problem)));
    if known.is_empty() {
        return Ok(());
    }
    let known_cells = Vec::from_iter(known.iter().map(|sum| CellSet::of(&sum.cells())));
    let mut derived = Vec::new();
    let mut rest =
        Rest { weights: vec![0; problem.domains.len()], cells: CellSet::default(), total: 0 };
    for area in areas(problem) {
        meter.check()?;
        for reaches_out in [false, true] {
            rest.start(area, problem);
            let mut changed = false;
            loop {
                let mut progress = false;
                for (sum, &cells) in known.iter().zip(&known_cells) {
                    let is_near = match reaches_out {
                        true => !(cells & rest.cells).is_empty(),
                        false => (cells - area).is_empty(),
                    };
                    progress |= is_near && rest.shorten_by(sum);
                }
                changed |= progress;
                if !progress {
                    break;
                }
            }
            if changed && rest.cells.len() <= MOST_CELLS * problem.size {
                derived.push(rest.to_sum());
            }
        }
    }
    derived.sort_unstable();
    derived.dedup();
    derived.retain(|sum| !known.contains(sum));
    let mut derived =
        Vec::from_iter(derived.into_iter().map(|sum| (slack(&sum, problem.size, peers), sum)));
    derived.retain(|&(slack, _)| slack as f32 <= MOST_SLACK * problem.size as f32);
    derived.sort_unstable();
    derived.truncate(MOST_SUMS * problem.size);
    for (_, sum) in derived {
        let cells = sum.cells();
        match sum.is_plain() && cells.len() > 1 && peers.all_differ(&cells) {
            true => problem.add_cage(&cells, sum.total),
            false => problem.add_sum(sum),
        }
    }
    Ok(())
}

/// How far the total is from the least or the most that the cells can make. The less, the sooner the sum prunes.
fn slack(sum: &Sum, size: usize, peers: &Peers) -> i64 {
    let (mut middle, mut reach) = (0, 0);
    for (weight, part) in peers.parts_of(sum) {
        let (len, size) = (part.len() as i64, size as i64);
        middle += weight * len * (size + 1);
        reach += weight.abs() * len * (size - len);
    }
    (reach - (2 * sum.total - middle).abs()) / 2
}

fn given(problem: &Problem, cell: Cell) -> Option<i64> {
    let domain = problem.domains[cell];
    domain.is_power_of_two().then(|| digits::lowest(domain) as i64)
}

fn without_givens(sum: &Sum, problem: &Problem) -> Sum {
    let mut sum = sum.clone();
    sum.terms.retain(|&(cell, weight)| {
        given(problem, cell).inspect(|digit| sum.total -= weight * digit).is_none()
    });
    sum
}

/// Unions of houses that share no cell: runs of rows, runs of columns, and other houses alone or in twos.
fn areas(problem: &Problem) -> Vec<CellSet> {
    let size = problem.size;
    let mut areas = Vec::new();
    for (across, along) in [(size, 1), (1, size)] {
        for first in 0..size {
            let mut run = CellSet::default();
            for line in first..size {
                (0..size).for_each(|index| run.insert(line * across + index * along));
                areas.push(run);
            }
        }
    }
    let others = problem.houses().map(CellSet::of).filter(|house| !areas.contains(house));
    // Regions, disjoint groups, diagonals and a few more. The pairs of any number would take too long.
    let others = Vec::from_iter(others.take(4 * size));
    for (index, &house) in others.iter().enumerate() {
        let apart = others[..index].iter().filter(|&&other| (house & other).is_empty());
        areas.extend(apart.map(|&other| house | other).chain([house]));
    }
    areas
}

/// What is left of an area's sum.
struct Rest {
    weights: Vec<i64>,
    /// Those whose weight is not 0.
    cells: CellSet,
    total: i64,
}

impl Rest {
    fn start(&mut self, area: CellSet, problem: &Problem) {
        self.weights.fill(0);
        self.cells = area;
        self.total = (area.len() * (problem.size + 1) / 2) as i64;
        for cell in area.iter() {
            match given(problem, cell) {
                Some(digit) => {
                    self.total -= digit;
                    self.cells.remove(cell);
                }
                None => self.weights[cell] = 1,
            }
        }
    }

    /// Adds or subtracts `sum` if that leaves less weight, and says whether it did.
    fn shorten_by(&mut self, sum: &Sum) -> bool {
        let growth = |sign: i64| -> i64 {
            let terms = sum.terms.iter().map(|&(cell, weight)| (self.weights[cell], weight));
            terms.map(|(old, weight)| (old + sign * weight).abs() - old.abs()).sum()
        };
        let Some(sign) = [-1, 1].into_iter().find(|&sign| growth(sign) < 0) else { return false };
        for &(cell, weight) in &sum.terms {
            self.weights[cell] += sign * weight;
            match self.weights[cell] {
                0 => self.cells.remove(cell),
                _ => self.cells.insert(cell),
            }
        }
        self.total += sign * sum.total;
        true
    }

    /// With its first weight positive, so that equal sums look alike.
    fn to_sum(&self) -> Sum {
        let sign = self.cells.iter().next().map_or(1, |cell| self.weights[cell].signum());
        Sum::new(self.cells.iter().map(|cell| (cell, sign * self.weights[cell])), sign * self.total)
    }
}

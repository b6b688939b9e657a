//! Where to guess: at the demand with most blame for its number of choices.

use fearless_simd::{prelude::*, u8x16, u8x64};

use crate::problem::Problem;
use crate::propagate::blame::{Blame, Demand};
use crate::propagate::vector::{LaneSet, Nodes, Vector, where_any, zero_lanes};

/// What 1 to 16 choices take from a merit: `23 log2(choices)`. Doubling a weight adds 16, so a demand with twice the
/// choices needs about 2.7 times the blame.
const COSTS: [u8; 16] = [0, 23, 36, 46, 53, 59, 64, 69, 73, 76, 79, 82, 85, 87, 89, 92];

/// Counting a digit's places is slow, so only as many such demands are tried as this many houses have.
const HOUSES_TRIED: usize = 3;
const STEPS_PER_SORT: u32 = 8;

// The first weights, found by tuning. A cage, a sum or a diagram counts as this many houses.
const CAGE_WEIGHT: f32 = 3.7;
const SUM_WEIGHT: f32 = 2.8;
const DIAGRAM_WEIGHT: f32 = 2.0;
/// Times the share of two digits that the pair forbids.
const PAIR_WEIGHT: f32 = 6.0;
/// Of a digit in a house, times the mean of the house's cells.
const DIGIT_WEIGHT: f32 = 0.75;

#[derive(Debug)]
pub(super) struct Guesser {
    size: usize,
    /// Their cells, one house after another.
    houses: Vec<u8>,
    /// The demands for a digit in a house. Only the first few, which had most blame at the last sorting, are tried.
    digit_demands: Vec<Demand>,
    steps: u32,
}

/// Before anything has failed, a cell weighs more for each rule on it, and most for short and tight ones.
pub(super) fn first_weights(problem: &Problem) -> Vec<f32> {
    let size = problem.size as f32;
    let mut weights = vec![0.0; problem.domains.len()];
    let mut add = |cells: &[usize], weight: f32| {
        cells.iter().for_each(|&cell| weights[cell] += weight / cells.len() as f32);
    };
    for group in &problem.groups {
        add(
            &group.cells,
            if group.sets.is_some() { CAGE_WEIGHT * size } else { group.cells.len() as f32 },
        );
    }
    problem.unequal.iter().for_each(|cells| add(cells, 2.0 / size));
    for pair in &problem.pairs {
        let allowed: u32 = pair.table.iter().map(|row| row.count_ones()).sum();
        add(&pair.cells, PAIR_WEIGHT * (1.0 - allowed as f32 / (size * size)));
    }
    problem.sums.iter().for_each(|sum| add(&sum.cells(), SUM_WEIGHT * size));
    for diagram in &problem.diagrams {
        add(&Vec::from_iter(diagram.layers.iter().map(|layer| layer.cell)), DIAGRAM_WEIGHT * size);
    }
    for house in problem.houses() {
        let mean = house.iter().map(|&cell| weights[cell]).sum::<f32>() / size;
        weights.extend(std::iter::repeat_n(mean * DIGIT_WEIGHT, problem.size));
    }
    weights
}

/// Sixteen times the logarithm, near enough: a float's exponent and the top four bits of its fraction.
#[inline(always)]
fn merit(weight: f32) -> u16 {
    (weight.to_bits() >> 19) as u16
}

impl Guesser {
    pub fn new(problem: &Problem) -> Self {
        let houses = Vec::from_iter(problem.houses().flatten().map(|&cell| cell as u8));
        let digit_demands = (problem.domains.len() as Demand..).take(houses.len()).collect();
        Self { size: problem.size, houses, digit_demands, steps: 0 }
    }

    /// The house's cells, and the digit's mask, unless the demand is that of a cell.
    #[inline(always)]
    fn house_and_digit(&self, demand: Demand) -> Option<(&[u8], u16)> {
        let index = demand.checked_sub((self.size * self.size) as Demand)?;
        let digit = index % self.size as Demand;
        Some((&self.houses[usize::from(index - digit)..][..self.size], 1 << digit))
    }

    /// The best demand of each of the `stalled` lanes.
    #[inline(always)]
    pub fn choose<S: Simd>(&mut self, nodes: &Nodes<'_, S>, stalled: LaneSet) -> Vector<S> {
        let weights = &nodes.blame.weights;
        let mut best = Best { merits: nodes.splat(0), demands: nodes.splat(0) };
        for (cell, &weight) in weights[..self.size * self.size].iter().enumerate() {
            let digits = nodes.get(cell as u8);
            best.offer(cell as Demand, merit(weight), (digits & (digits - 1)).count_ones());
        }
        let tried = (HOUSES_TRIED * self.size).min(self.digit_demands.len() - 1);
        if self.steps.is_multiple_of(STEPS_PER_SORT) {
            // With the demand in the low half, no two keys tie, so any sort gives the same order.
            let key = |&demand: &Demand| {
                u32::from(!merit(weights[usize::from(demand)])) << 16 | u32::from(demand)
            };
            let mut keys = Vec::from_iter(self.digit_demands.iter().map(key));
            keys.select_nth_unstable(tried).0.sort_unstable();
            self.digit_demands
                .iter_mut()
                .zip(keys)
                .for_each(|(demand, key)| *demand = key as Demand);
        }
        self.steps = self.steps.wrapping_add(1);
        for &demand in &self.digit_demands[..tried] {
            let merit = merit(weights[usize::from(demand)]);
            let may_win =
                !zero_lanes(nodes.splat(merit - u16::from(COSTS[1])).saturating_sub(best.merits));
            if may_win & stalled == 0 {
                continue;
            }
            let Some((cells, digit)) = self.house_and_digit(demand) else { continue };
            let mut places = nodes.splat(0);
            for &cell in cells {
                places += (nodes.get(cell) & digit).min(1);
            }
            best.offer(demand, merit, places.saturating_sub(1));
        }
        best.demands
    }

    /// A cell, and some of its digits to try first. For a cell's demand they are the lower half, which suits sums.
    ///
    /// Gives nothing for a digit that is placed twice, which the next round will notice.
    #[inline(always)]
    pub fn split(
        &self,
        demand: Demand,
        blame: &Blame,
        digits_of: impl Fn(u8) -> u16,
    ) -> Option<(u8, u16)> {
        let Some((cells, digit)) = self.house_and_digit(demand) else {
            let digits = digits_of(demand as u8);
            let upper = (0..digits.count_ones() / 2).fold(digits, |rest, _| rest & (rest - 1));
            return Some((demand as u8, digits ^ upper));
        };
        let places = cells
            .iter()
            .copied()
            .filter(|&cell| digits_of(cell) & digit != 0 && digits_of(cell) != digit);
        Some((places.max_by_key(|&cell| blame.weights[usize::from(cell)].to_bits())?, digit))
    }
}

/// The best demand so far in each lane.
struct Best<S: Simd> {
    merits: Vector<S>,
    demands: Vector<S>,
}

impl<S: Simd> Best<S> {
    /// `others` is one less than the number of choices. A demand that has just one is met already.
    #[inline(always)]
    fn offer(&mut self, demand: Demand, merit: u16, others: Vector<S>) {
        let simd = others.simd;
        let costs = u8x64::block_splat(u8x16::load_array(simd, COSTS));
        let cost = Vector::from_bytes(costs.swizzle_dyn_within_blocks(others.to_bytes()));
        let merits = where_any(others, Vector::splat(simd, merit) - cost);
        self.demands =
            merits.simd_gt(self.merits).select(Vector::splat(simd, demand), self.demands);
        self.merits = self.merits.max(merits);
    }
}

//! Where to guess: in the cell whose guesses have failed most, for its number of candidates.

use fearless_simd::{prelude::*, u8x16, u8x64};

use crate::problem::Problem;
use crate::propagate::vector::{Nodes, Vector, where_any};

#[derive(Debug)]
pub(super) struct Scores {
    scores: Vec<f32>,
    bump: f32,
    growth: f32,
    costs: [u8; 16],
}

impl Scores {
    pub fn new(problem: &Problem) -> Self {
        let mut scores = vec![0.0; problem.domains.len()];
        let size = problem.size as f32;
        for group in &problem.groups {
            let score = match &group.sets {
                Some(_) => 2.0 * size / group.cells.len() as f32,
                None => 1.0,
            };
            group.cells.iter().for_each(|&cell| scores[cell] += score);
        }
        for pair in &problem.pairs {
            let allowed: u32 = pair.table.iter().map(|row| row.count_ones()).sum();
            pair.cells
                .iter()
                .for_each(|&cell| scores[cell] += 8.0 * (1.0 - allowed as f32 / (size * size)));
        }
        for cells in &problem.unequal {
            cells.iter().for_each(|&cell| scores[cell] += 1.0 / size);
        }
        for sum in &problem.sums {
            sum.terms
                .iter()
                .for_each(|&(cell, _)| scores[cell] += 2.0 * size / sum.terms.len() as f32);
        }
        for diagram in &problem.diagrams {
            diagram
                .layers
                .iter()
                .for_each(|layer| scores[layer.cell] += 2.0 * size / diagram.layers.len() as f32);
        }
        let costs = std::array::from_fn(|i| (((i + 1) as f32).log2() * 16.0 * 1.5) as u8);
        Self { scores, bump: 1.0, growth: 1.0 + 0.001, costs }
    }

    #[inline(always)]
    pub fn blame(&mut self, cell: u8) {
        self.scores[usize::from(cell)] += self.bump;
    }

    #[inline(always)]
    pub fn age(&mut self) {
        self.bump *= self.growth;
        if self.bump > 1e6 {
            self.scores.iter_mut().for_each(|score| *score = (*score / self.bump).max(1e-6));
            self.bump = 1.0;
        }
    }

    /// Each lane's best cell.
    #[inline(always)]
    pub fn choose<S: Simd>(&self, nodes: &Nodes<'_, S>) -> Vector<S> {
        let costs = u8x64::block_splat(u8x16::load_array(nodes.simd, self.costs));
        let (mut best, mut best_cell) = (nodes.splat(0), nodes.splat(0));
        for (cell, score) in self.scores.iter().enumerate() {
            let digits = nodes.get(cell as u8);
            let others = (digits & (digits - 1)).count_ones();
            let cost = Vector::from_bytes(costs.swizzle_dyn_within_blocks(others.to_bytes()));
            let merit = where_any(others, nodes.splat((score.to_bits() >> 19) as u16) - cost);
            best_cell = merit.simd_gt(best).select(nodes.splat(cell as u16), best_cell);
            best = best.max(merit);
        }
        best_cell
    }
}

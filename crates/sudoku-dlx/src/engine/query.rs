//! One question to a matrix, and the search that suits it.

use grid_core::Budget;

use super::cut::Cut;
use super::exact::ExactTree;
use super::matrix::Matrix;
use super::multi::multi_walk;
use super::strategy::Strategy;
use super::walk::Walk;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Query<'a> {
    pub matrix: &'a Matrix,
    /// The options that every solution must hold, in ascending order. They fit together.
    pub chosen: &'a [u32],
    pub strategy: Strategy,
}

impl Query<'_> {
    /// Whether its walks keep the counts of subproblems.
    #[cfg(feature = "rayon")]
    pub fn keeps_counts(self) -> bool {
        self.strategy == Strategy::Auto && !self.matrix.has_multiplicities()
    }

    pub fn walk(self, cut: Cut, budget: &Budget) -> Box<Walk> {
        let Self { matrix, chosen, strategy } = self;
        let meter = matrix.meter(budget);
        match matrix.has_multiplicities() {
            true => multi_walk(matrix, chosen, strategy, cut, meter),
            false => Box::new(Walk::new(ExactTree::new(matrix, chosen, strategy, cut), meter)),
        }
    }
}

//! A new puzzle.

use gridsolve::{Series, Solver};
use serde::Deserialize;

use crate::document::Loaded;
use crate::problem::Result;
use crate::read::word;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    seed: u64,
    size: Option<usize>,
    variant: Option<String>,
    difficulty: Option<String>,
    symmetry: Option<String>,
}

impl Request {
    pub fn make(&self, solver: &Solver) -> Result<Loaded> {
        let mut series = Series::new(self.seed).with_grading(false);
        if let Some(size) = self.size {
            series = series.with_size(size);
        }
        if let Some(variant) = word(self.variant.as_deref())? {
            series = series.with_variant(variant);
        }
        if let Some(difficulty) = word(self.difficulty.as_deref())? {
            series = series.with_difficulty(difficulty);
        }
        if let Some(symmetry) = word(self.symmetry.as_deref())? {
            series = series.with_symmetry(symmetry);
        }
        Ok(solver.generate(&series)?.puzzle.into())
    }
}

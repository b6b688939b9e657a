//! A puzzle's rules in the two forms that the coach reasons with: *groups* of cells in which no
//! value repeats, and *clues* that tie the values of some cells together. A group that holds every
//! value is a *house*.

mod areas;
mod clue;
mod groups;
mod lowering;
mod relation;
mod sums;

use std::sync::Arc;

use grid_core::Variant;

pub use self::clue::{Clue, Source};
pub use self::groups::{GroupName, Groups, Sight};
pub use self::relation::Relation;
pub use self::sums::{combinations, ranges};

#[derive(Clone, Debug)]
pub struct Rules {
    pub groups: Groups,
    pub clues: Vec<Arc<Clue>>,
    /// For each cell, the clues that it is in.
    pub clues_of: Vec<Vec<usize>>,
    /// Whether any rule says more than that cells differ.
    pub has_arithmetic: bool,
}

impl Rules {
    /// `puzzle` must have a solution, so that no group has more cells than there are values.
    pub fn new(puzzle: &Variant) -> Self {
        let mut groups = Groups::new(puzzle.shape());
        let mut clues = lowering::lower(puzzle, &mut groups);
        let has_arithmetic = !clues.is_empty();
        clues.extend(areas::clues(puzzle, &groups));
        let mut clues_of = vec![Vec::new(); puzzle.givens().len()];
        for (index, clue) in clues.iter().enumerate() {
            clue.cells.iter().for_each(|&cell| clues_of[cell].push(index));
        }
        Self { groups, clues: clues.into_iter().map(Arc::new).collect(), clues_of, has_arithmetic }
    }
}

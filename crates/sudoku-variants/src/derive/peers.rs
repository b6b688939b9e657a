//! Which cells must differ, by any rule.

use super::cell_set::CellSet;
use crate::problem::{Cell, Pair, Problem};

/// For each cell, those that cannot hold the same digit. Such cells *see* each other.
#[derive(Clone, Debug)]
pub(crate) struct Peers(Vec<CellSet>);

impl Peers {
    /// Gives nothing if a cell must differ from itself.
    pub fn of(problem: &Problem) -> Option<Self> {
        let mut peers = Self(vec![CellSet::default(); problem.domains.len()]);
        for group in &problem.groups {
            let all = CellSet::of(&group.cells);
            for &cell in &group.cells {
                peers.0[cell] = peers.0[cell] | all;
                peers.0[cell].remove(cell);
            }
        }
        let unequal = problem.pairs.iter().filter(|pair| forbids_equal(pair));
        for &[first, second] in unequal.map(|pair| &pair.cells).chain(&problem.unequal) {
            peers.join(first, second);
        }
        let equal = Vec::from_iter(problem.pairs.iter().filter(|pair| forces_equal(pair)));
        while peers.share_among(&equal) {}
        (0..peers.0.len()).all(|cell| !peers.0[cell].contains(cell)).then_some(peers)
    }

    pub fn seen_by(&self, cell: Cell) -> CellSet {
        self.0[cell]
    }

    pub fn all_differ(&self, cells: &[Cell]) -> bool {
        let all = CellSet::of(cells);
        cells.iter().all(|&cell| (all - self.0[cell]).len() == 1)
    }

    fn join(&mut self, first: Cell, second: Cell) {
        self.0[first].insert(second);
        self.0[second].insert(first);
    }

    /// Lets equal cells, as on a palindrome, see each other's peers. Says whether that added any.
    fn share_among(&mut self, equal: &[&Pair]) -> bool {
        let mut grew = false;
        for &&Pair { cells: [first, second], .. } in equal {
            for (from, to) in [(first, second), (second, first)] {
                for peer in (self.0[from] - self.0[to]).iter() {
                    self.join(to, peer);
                    grew = true;
                }
            }
        }
        grew
    }
}

fn forbids_equal(pair: &Pair) -> bool {
    pair.table.iter().enumerate().all(|(index, row)| row & 1 << index == 0)
}

fn forces_equal(pair: &Pair) -> bool {
    pair.table.iter().enumerate().all(|(index, row)| row & !(1 << index) == 0)
}

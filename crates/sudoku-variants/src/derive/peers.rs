//! Which cells must differ, by any rule.

use super::cell_set::CellSet;
use crate::problem::{Cell, Pair, Problem, Sum};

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

    /// Divides `cells` into few parts, in each of which all see each other.
    pub fn parts(&self, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let (mut part, mut choices) = (CellSet::default(), cells);
            while let Some(cell) = choices.iter().max_by_key(|&cell| (self.0[cell] & choices).len())
            {
                part.insert(cell);
                choices = choices & self.0[cell];
            }
            cells = cells - part;
            (!part.is_empty()).then_some(part)
        })
    }

    /// The [`parts`](Self::parts) of the cells of each weight in `sum`, with that weight.
    pub fn parts_of(&self, sum: &Sum) -> impl Iterator<Item = (i64, CellSet)> {
        let mut weights = Vec::from_iter(sum.terms.iter().map(|&(_, weight)| weight));
        weights.sort_unstable();
        weights.dedup();
        weights.into_iter().flat_map(|weight| {
            let cells = sum.terms.iter().filter(|term| term.1 == weight).map(|term| term.0);
            self.parts(cells.collect()).map(move |part| (weight, part))
        })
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

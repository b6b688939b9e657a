//! A problem's constraints as propagators that narrow a node in each lane at once, with no branch on any node.
//!
//! No propagator takes away a digit of a solution, and on a full grid each fails just when its rule is broken.

pub(crate) mod blame;
mod diagrams;
mod groups;
mod houses;
mod pairs;
mod sums;
pub(crate) mod vector;

use fearless_simd::prelude::*;
use grid_core::{GaveUp, Meter};

use self::diagrams::Paths;
use self::groups::{Cage, Lock, OtherPeers};
use self::houses::Houses;
use self::pairs::Table;
use self::sums::Bounds;
use self::vector::{LaneSet, Nodes, Row, Rows, indices};
use crate::derive::cell_set::CellSet;
use crate::derive::locks::{self, Crossings};
use crate::derive::peers::Peers;
use crate::problem::{Cell, Problem};

// A lock whose targets see fewer cells than this costs more than it prunes.
const SEEN_OF_CAGE: usize = 2;
const SEEN_OF_HOUSE: usize = 3;

#[derive(Debug)]
pub(crate) struct Propagators {
    houses: Houses,
    other_peers: OtherPeers,
    /// Each with the digits that its cells must hold.
    locks: Vec<(u16, Lock)>,
    cages: Vec<Cage>,
    tables: Vec<Table>,
    sums: Vec<Bounds>,
    diagrams: Vec<Paths>,
    scratch_rows: Box<Rows>,
    scratch_lanes: Vec<LaneSet>,
}

impl Propagators {
    pub fn new(problem: &Problem, peers: &Peers, meter: &Meter) -> Result<Self, GaveUp> {
        let mut all = Self {
            houses: Houses::new(problem),
            other_peers: OtherPeers::default(),
            locks: Vec::new(),
            cages: Vec::new(),
            tables: Table::all(problem, peers),
            sums: problem.sums.iter().map(|sum| Bounds::new(sum, peers)).collect(),
            diagrams: problem.diagrams.iter().map(Paths::new).collect(),
            scratch_rows: Box::new([Row::ZERO; _]),
            scratch_lanes: Vec::new(),
        };
        let locks_of = |cells: &[Cell], fewest_seen: usize| {
            locks::of(cells, peers, fewest_seen).into_iter().map(Lock::new)
        };
        let crossings = Crossings::of(problem);
        // For each cell, the peers that no other propagator keeps it from.
        let mut unwatched =
            Vec::from_iter((0..problem.domains.len()).map(|cell| peers.seen_by(cell)));
        for group in &problem.groups {
            meter.check()?;
            let cells = CellSet::of(&group.cells);
            if let Some(sets) = &group.sets {
                let locks = locks_of(&group.cells, SEEN_OF_CAGE).collect();
                let sets = sets.iter().map(|&set| set as u16).collect();
                all.cages.push(Cage { cells: indices(cells), sets, locks });
            } else if group.cells.len() == problem.size {
                let locks = locks::of(&group.cells, peers, SEEN_OF_HOUSE).into_iter();
                let locks = locks.filter_map(|lock| crossings.beyond(lock, cells));
                all.locks.extend(locks.map(|lock| (!0, Lock::new(lock))));
            } else {
                continue;
            }
            group.cells.iter().for_each(|&cell| unwatched[cell] = unwatched[cell] - cells);
        }
        for (cells, digits) in &problem.implied_digits {
            all.locks.extend(locks_of(cells, SEEN_OF_CAGE).map(|lock| (*digits as u16, lock)));
        }
        for &[first, second] in problem.pairs.iter().map(|pair| &pair.cells) {
            unwatched[first].remove(second);
            unwatched[second].remove(first);
        }
        let unwatched = unwatched.into_iter().enumerate().filter(|(_, peers)| !peers.is_empty());
        all.other_peers.0 = unwatched.map(|(cell, peers)| (cell as u8, indices(peers))).collect();
        Ok(all)
    }

    /// About how many vector instructions a round takes.
    pub fn cost(&self) -> usize {
        let locks = self.cages.iter().flat_map(|cage| &cage.locks).map(Lock::cost).sum::<usize>()
            + self.locks.iter().map(|(_, lock)| lock.cost()).sum::<usize>();
        let cage = |cage: &Cage| (3 * cage.sets.len() + 12) * (cage.cells.len() + 1);
        self.houses.cost()
            + self.other_peers.0.iter().map(|(_, peers)| 8 + peers.len()).sum::<usize>()
            + locks
            + self.cages.iter().map(cage).sum::<usize>()
            + self.tables.iter().map(Table::cost).sum::<usize>()
            + self.sums.iter().map(Bounds::cost).sum::<usize>()
            + self.diagrams.iter().map(Paths::cost).sum::<usize>()
    }

    /// Runs each propagator once.
    #[inline(always)]
    pub fn round<S: Simd>(&mut self, nodes: &mut Nodes<'_, S>) {
        self.other_peers.narrow(nodes, &mut self.scratch_rows);
        for table in &self.tables {
            table.narrow(nodes);
        }
        self.houses.narrow(nodes);
        for (required, lock) in &self.locks {
            lock.narrow(nodes, nodes.splat(*required));
        }
        for cage in &self.cages {
            cage.narrow(nodes);
        }
        for sum in &self.sums {
            sum.narrow(nodes, &mut self.scratch_rows);
        }
        for diagram in &self.diagrams {
            diagram.narrow(nodes, &mut self.scratch_lanes);
        }
    }
}

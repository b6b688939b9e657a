//! From full grids to minimal puzzles, many at once so that the solver's lanes stay full.
//!
//! Each orbit of cells is tried once, in random order, and goes if the solution stays unique. One
//! that must stay now must stay for ever, since fewer givens only allow more solutions.

use fastrand::Rng;
use grid_core::{GaveUp, Grid, Meter};
use sudoku_simd::Solver;

use super::fill::full_grid;
use super::givens::Givens;
use crate::clues::{Clues, Quota};
use crate::random::shuffle;
use crate::symmetry::Orbit;

/// A puzzle in the making.
struct Dig {
    givens: Givens,
    /// The orbits not yet tried, by index. The last is the one in question.
    untried: Vec<u8>,
    quota: Option<Quota>,
}

/// A puzzle and its solution from each random stream. It is minimal, unless `clues` stop it sooner.
pub(super) fn dig(
    streams: impl Iterator<Item = Rng>,
    orbits: &[Orbit],
    clues: Option<&Clues>,
    solver: Solver,
    meter: &Meter,
) -> Result<Vec<[Grid; 2]>, GaveUp> {
    let mut digs: Vec<Dig> = streams.map(|mut rng| Dig::new(&mut rng, orbits, clues)).collect();
    let mut open: Vec<&mut Dig> = digs.iter_mut().collect();
    let mut questions = Vec::with_capacity(open.len());
    while !open.is_empty() {
        meter.check()?;
        questions.clear();
        open.retain_mut(|dig| dig.next_question(orbits).map(|grid| questions.push(grid)).is_some());
        for (dig, solutions) in open.iter_mut().zip(solver.count_batch(&questions, 2)) {
            dig.settle(orbits, solutions == 1);
        }
    }
    Ok(digs.iter().map(|dig| [dig.givens.grid(), dig.givens.solution()]).collect())
}

impl Dig {
    fn new(rng: &mut Rng, orbits: &[Orbit], clues: Option<&Clues>) -> Self {
        let mut untried: Vec<u8> = (0..orbits.len() as u8).collect();
        shuffle(rng, &mut untried);
        let givens = Givens::all(full_grid(rng));
        Self { givens, untried, quota: clues.map(|clues| clues.quota(rng)) }
    }

    /// Takes orbits out until one needs the solver, and gives the puzzle without it.
    fn next_question(&mut self, orbits: &[Orbit]) -> Option<Grid> {
        loop {
            let orbit = &orbits[usize::from(*self.untried.last()?)];
            self.givens.toggle(orbit);
            if self.quota.as_ref().is_some_and(|quota| !quota.can_spare(orbit)) {
                self.settle(orbits, false);
            } else if orbit.iter().all(|&cell| self.givens.force(cell)) {
                self.settle(orbits, true);
            } else if orbit.iter().any(|&cell| self.givens.allow_a_swap(cell)) {
                self.settle(orbits, false);
            } else {
                return Some(self.givens.grid());
            }
        }
    }

    fn settle(&mut self, orbits: &[Orbit], can_go: bool) {
        let Some(orbit) = self.untried.pop().map(|it| &orbits[usize::from(it)]) else { return };
        if !can_go {
            self.givens.toggle(orbit);
        } else if let Some(quota) = &mut self.quota {
            quota.remove(orbit);
        }
    }
}

//! Finding a solution of a setter's layout that few givens single out.
//!
//! Random givens narrow the layout until its solutions can be listed. From there the rarest digit is
//! given each time, which needs fewer givens than a solution chosen beforehand would.

use std::collections::BTreeMap;

use fastrand::Rng;
use grid_core::{GaveUp, Status, Variant};

use super::effort::{Effort, LARGEST_IN_LANES, Listed, Solution, with_givens};
use super::judge::{LARGEST_SEARCHED, fits, give};
use crate::GenerateError;
use crate::random::{below, pick};
use crate::symmetry::Orbit;

/// More solutions than this are not listed.
const MOST_LISTED: usize = 1000;
/// The most work for each search of an attempt.
pub(super) const SEARCH: usize = 20_000;
/// And to learn whether the layout as it came has a solution, and a second.
const SURVEY: usize = 15_000_000;
/// So many random digits are tried in a cell before it takes that of a known solution.
const TRIES: usize = 3;

pub(super) struct Setter {
    pub layout: Variant,
    /// At least one.
    pub known: Listed,
    /// Blank cells that the symmetry ties to the setter's givens.
    pub images: Vec<usize>,
}

/// The layout with some givens added, and solutions that fit them.
struct Draft<'a> {
    layout: &'a Variant,
    givens: Vec<u8>,
    known: Listed,
}

impl Setter {
    pub fn survey(
        layout: &Variant,
        images: Vec<usize>,
        effort: &mut Effort,
    ) -> Result<Self, GenerateError> {
        let mut known = effort.list(layout, 2, SURVEY)?;
        if known.solutions.len() == 2 && layout.size() <= LARGEST_IN_LANES {
            let more = effort.list(layout, MOST_LISTED, SURVEY / 8)?;
            known = if more.is_all { more } else { known };
        }
        match (known.solutions.is_empty(), known.is_all) {
            (false, _) => Ok(Self { layout: layout.clone(), known, images }),
            (true, true) => {
                let status = layout.clash().map_or(Status::NoSolution, |_| Status::Invalid);
                Err(GenerateError::Unsolvable { status })
            }
            (true, false) => Err(GenerateError::NotFound {
                wanted: "solution of the layout, which may have none".into(),
            }),
        }
    }

    /// Whether the layout needs no further given.
    pub fn is_unique(&self) -> bool {
        self.known.is_all && self.known.solutions.len() == 1
    }

    /// A solution, and givens from `orbits` that leave no other. On a large board they may be only
    /// enough to make the solution a random one.
    pub fn narrow(
        &self,
        orbits: &[&Orbit],
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Result<(Solution, Vec<u8>), GaveUp> {
        let (layout, known) = (&self.layout, self.known.clone());
        let mut draft = Draft { layout, givens: layout.givens().to_vec(), known };
        draft.give_at_random(&self.images, rng, effort)?;
        let is_small = layout.size() <= LARGEST_SEARCHED;
        for orbit in orbits.iter().take(if is_small { usize::MAX } else { layout.size() }) {
            if draft.known.is_all {
                break;
            }
            draft.give_at_random(orbit, rng, effort)?;
            if is_small {
                draft.list(effort)?;
            }
        }
        while let Some((orbit, solution)) = draft.rarest(orbits, rng) {
            effort.spend(draft.known.solutions.len() * orbits.len() / 16)?;
            draft.give(orbit, &solution);
        }
        Ok((draft.known.solutions.swap_remove(0), draft.givens))
    }
}

impl Draft<'_> {
    fn give(&mut self, cells: &[usize], solution: &[u8]) {
        give(&mut self.givens, cells, solution);
        self.known.solutions.retain(|known| fits(known, &self.givens));
    }

    /// The engine's first solutions are much alike, so unless all are known a new one is sought.
    fn give_at_random(
        &mut self,
        cells: &[usize],
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Result<(), GaveUp> {
        for &cell in cells {
            for _ in 0..if self.known.is_all { 0 } else { TRIES } {
                self.givens[cell] = 1 + below(rng, self.layout.size()) as u8;
                if let Some(found) =
                    effort.first(&with_givens(self.layout, &self.givens), SEARCH)?
                {
                    self.known.solutions = vec![found];
                    break;
                }
            }
            let solution = pick(rng, &self.known.solutions).clone();
            self.give(&[cell], &solution);
        }
        Ok(())
    }

    fn list(&mut self, effort: &mut Effort) -> Result<(), GaveUp> {
        let listed = effort.list(&with_givens(self.layout, &self.givens), MOST_LISTED, SEARCH)?;
        if listed.is_all {
            self.known = listed;
        }
        Ok(())
    }

    /// The orbit whose digits in some solution leave the fewest others, and that solution.
    fn rarest<'a>(&self, orbits: &[&'a Orbit], rng: &mut Rng) -> Option<(&'a Orbit, Solution)> {
        let solutions = &self.known.solutions;
        let choices = orbits.iter().filter_map(|&orbit| {
            let mut alike = BTreeMap::new();
            for solution in solutions {
                let digits = orbit.iter().fold(0, |all, &it| all << 8 | u64::from(solution[it]));
                alike.entry(digits).or_insert((0, solution)).0 += 1;
            }
            let (count, solution) = alike.into_values().min_by_key(|it| (it.0, rng.u32(..)))?;
            (count < solutions.len()).then_some((count, orbit, solution))
        });
        choices.min_by_key(|choice| choice.0).map(|(_, orbit, solution)| (orbit, solution.clone()))
    }
}

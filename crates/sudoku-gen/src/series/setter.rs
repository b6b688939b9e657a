//! Finding a solution of a setter's layout that few givens single out.
//!
//! Random givens narrow the layout until its solutions can be listed. From there the rarest digit is
//! given each time, which needs fewer givens than a solution chosen beforehand would.

use std::collections::BTreeMap;

use fastrand::Rng;
use grid_core::{GaveUp, Status, Variant};

use super::effort::{Effort, Listed, Solution, with_givens};
use super::judge::fits;
use crate::GenerateError;
use crate::random::{below, pick};
use crate::symmetry::Orbit;

/// More solutions than this are not listed.
const MOST_LISTED: usize = 1000;
/// For each search of an attempt.
pub(super) const NODES: u64 = 20_000;
/// For the one search of the layout as it came, divided by its cells.
const SURVEY_WORK: u64 = 800_000_000;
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
        // Above 16×16 a node is a conflict of the search that learns, which costs far more.
        let cost = layout.givens().len() as u64 * if layout.size() > 16 { 20 } else { 1 };
        let most = if layout.size() > 16 { 2 } else { MOST_LISTED };
        let known = effort.list(layout, most, SURVEY_WORK / cost)?;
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

    /// A solution, and givens that leave no other. They are taken from `orbits`, early ones first.
    pub fn narrow(
        &self,
        orbits: &[&Orbit],
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Result<(Solution, Vec<u8>), GaveUp> {
        let (layout, known) = (&self.layout, self.known.clone());
        let mut draft = Draft { layout, givens: layout.givens().to_vec(), known };
        draft.give_at_random(&self.images, rng, effort)?;
        for orbit in orbits {
            if !draft.known.is_all {
                draft.give_at_random(orbit, rng, effort)?;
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
        cells.iter().for_each(|&cell| self.givens[cell] = solution[cell]);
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
                if let Some(found) = effort.first(&with_givens(self.layout, &self.givens), NODES)? {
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
        let most = if self.layout.size() > 16 { 2 } else { MOST_LISTED };
        let listed = effort.list(&with_givens(self.layout, &self.givens), most, NODES)?;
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

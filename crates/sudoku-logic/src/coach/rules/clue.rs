//! One clue, and the candidates that it leaves its cells.

use std::sync::Arc;

use grid_core::ValueSet;
use grid_core::variant::Rule;

use super::groups::{GroupName, Groups};
use super::relation::Relation;
use super::sums::Side;
use crate::coach::values::Values;

/// A search through the ways to fill a clue stops here. A person would have stopped long before.
const MOST_TRIES: u32 = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub source: Source,
    /// A cell is listed twice if a line visits it twice.
    pub cells: Vec<usize>,
    pub relation: Relation,
}

/// Why a clue holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// It is this rule, or a piece of it.
    Rule(Arc<Rule>),
    /// The rule of 45: cages with these sums cover the houses, but for the cells `inside`, and
    /// stick out at the cells `outside`.
    Total { houses: Vec<GroupName>, sums: Vec<i64>, inside: Vec<usize>, outside: Vec<usize> },
    /// As many regions cover these rows or columns, but for the first half of the clue's cells, and
    /// stick out at the second half.
    Leftovers(Vec<GroupName>),
}

impl Clue {
    /// The clue that some sides, each of cells and a number to add to them, have one sum.
    pub fn equal_sums(source: Source, sides: &[(&[usize], i64)], groups: &Groups) -> Self {
        if let [(cells, 0), ([], sum)] = *sides
            && groups.parts(cells).len() == 1
        {
            return Self { source, cells: cells.to_vec(), relation: Relation::Cage(sum) };
        }
        let mut cells = Vec::new();
        let sides = sides.iter().map(|&(side, plus)| {
            let parts = groups.parts(side);
            cells.extend(parts.iter().flatten());
            Side::Sum { runs: parts.iter().map(Vec::len).collect(), plus }
        });
        let relation = Relation::Equal(sides.collect());
        Self { source, cells, relation }
    }

    /// The candidates that survive a quick look, each tried alone.
    pub fn glance(&self, sets: &[ValueSet], groups: &Groups) -> Vec<ValueSet> {
        let mut tried = sets.to_vec();
        let mut survives = |place, value| {
            tried.copy_from_slice(sets);
            self.assign(&mut tried, place, value, groups)
        };
        let places = sets.iter().enumerate();
        places.map(|(place, set)| set.each().filter(|&v| survives(place, v)).collect()).collect()
    }

    /// The candidates that are in some way to fill all the cells.
    pub fn search(&self, sets: &[ValueSet], groups: &Groups) -> Vec<ValueSet> {
        let (mut kept, mut tries) = (vec![ValueSet::EMPTY; sets.len()], 0);
        for (place, set) in sets.iter().enumerate() {
            for value in set.each() {
                let mut tried = sets.to_vec();
                if !kept[place].contains(value) && self.assign(&mut tried, place, value, groups) {
                    self.fill(&tried, groups, &mut tries, &mut |filling| {
                        kept.iter_mut().zip(filling).for_each(|(kept, &set)| *kept = *kept | set);
                        true
                    });
                }
            }
        }
        if tries > MOST_TRIES { sets.to_vec() } else { kept }
    }

    /// Every way to fill the cells, if there are at most `most`.
    pub fn fillings(
        &self,
        sets: &[ValueSet],
        groups: &Groups,
        most: usize,
    ) -> Option<Vec<Vec<u8>>> {
        let mut found = Vec::new();
        let stopped = self.fill(sets, groups, &mut 0, &mut |filling| {
            found.push(filling.iter().map(|set| set.lowest()).collect());
            found.len() > most
        });
        (!stopped).then_some(found)
    }

    /// Hands each filling to `stop`. Returns true if that did, or if the tries ran out.
    fn fill(
        &self,
        sets: &[ValueSet],
        groups: &Groups,
        tries: &mut u32,
        stop: &mut dyn FnMut(&[ValueSet]) -> bool,
    ) -> bool {
        let open = (0..sets.len()).filter(|&place| sets[place].len() > 1);
        let Some(place) = open.min_by_key(|&place| sets[place].len()) else {
            let differ = |a: usize, b: usize| {
                sets[a] != sets[b] || !groups.sees(self.cells[a], self.cells[b])
            };
            return (0..sets.len()).all(|a| (0..a).all(|b| differ(a, b))) && stop(sets);
        };
        sets[place].each().any(|value| {
            *tries += 1;
            let mut tried = sets.to_vec();
            *tries > MOST_TRIES
                || self.assign(&mut tried, place, value, groups)
                    && self.fill(&tried, groups, tries, stop)
        })
    }

    /// Writes `value` in one place, and says whether the clue may still hold.
    fn assign(&self, sets: &mut [ValueSet], place: usize, value: u8, groups: &Groups) -> bool {
        // An indexer is about one digit. What else its row does is for other techniques.
        let spreads = !matches!(self.relation, Relation::Index(at) if at + 1 != usize::from(value));
        let (cell, value) = (self.cells[place], ValueSet::of(value));
        for (set, &other) in sets.iter_mut().zip(&self.cells) {
            if other == cell {
                *set = value;
            } else if spreads && groups.sees(cell, other) {
                *set = set.without(value);
            }
        }
        !sets.contains(&ValueSet::EMPTY) && self.relation.may_hold(sets)
    }
}

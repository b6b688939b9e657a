//! A board part-way through its solution.

use grid_core::ValueSet;

use super::rules::Groups;
use super::values::Values;

/// What a deduction does to a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Place(usize, u8),
    /// Cells, each with the candidates that it loses.
    Remove(Vec<(usize, ValueSet)>),
    /// The position has no solution. Only a supposition leads here.
    DeadEnd,
}

#[derive(Clone, Debug)]
pub struct Position {
    /// 0 for a blank.
    pub values: Vec<u8>,
    /// A filled cell has its value alone. No cell keeps a value that it sees.
    pub candidates: Vec<ValueSet>,
}

impl Position {
    pub fn is_open(&self, cell: usize) -> bool {
        self.values[cell] == 0
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.values.len()).filter(|&cell| self.is_open(cell))
    }

    pub fn sets(&self, cells: &[usize]) -> Vec<ValueSet> {
        cells.iter().map(|&cell| self.candidates[cell]).collect()
    }

    /// Those of `cells` that hold `value` or still may.
    pub fn places(&self, cells: &[usize], value: u8) -> impl Iterator<Item = usize> + Clone {
        cells.iter().copied().filter(move |&cell| self.candidates[cell].contains(value))
    }

    /// The removal of `values` from `cells`, if any has one of them.
    pub fn removal(&self, cells: impl Iterator<Item = usize>, values: ValueSet) -> Option<Effect> {
        let lost = cells.map(|cell| (cell, self.candidates[cell] & values));
        let lost: Vec<_> = lost.filter(|(_, values)| !values.is_empty()).collect();
        (!lost.is_empty()).then_some(Effect::Remove(lost))
    }

    pub fn apply(&mut self, effect: &Effect, groups: &Groups) {
        let mut remove =
            |cell: usize, values| self.candidates[cell] = self.candidates[cell].without(values);
        match *effect {
            Effect::Place(cell, value) => {
                groups.peers[cell].iter().for_each(|&peer| remove(peer, ValueSet::of(value)));
                (self.values[cell], self.candidates[cell]) = (value, ValueSet::of(value));
            }
            Effect::Remove(ref lost) => lost.iter().for_each(|&(cell, lost)| remove(cell, lost)),
            Effect::DeadEnd => {}
        }
    }
}

//! The questions that the coach puts to a position, and their answers.

use std::collections::HashMap;
use std::mem;

use grid_core::{GaveUp, Meter, ValueSet};

use crate::coach::position::{Effect, Position};
use crate::coach::rules::Rules;
use crate::coach::values::{Values, union};

/// So many answers about clues are remembered, which takes some megabytes.
const MOST_REMEMBERED: usize = 50_000;

/// Houses, groups and clues are named by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Probe {
    /// Has this value one place in this house?
    HiddenSingle(usize, u8),
    /// Has this cell one candidate?
    NakedSingle(usize),
    /// Does any cell see all the places of this value in this house?
    Intersection(usize, u8),
    /// Have `size` cells of the group only as many values, or, if hidden, the other way round?
    Subset { group: usize, size: usize, is_hidden: bool },
    /// Does a quick look at this clue rule out a candidate?
    Glance(usize),
    /// Is a candidate in no way to fill this clue?
    Search(usize),
    /// Must this clue hold this value, and does any cell see all its places there?
    Needed(usize, u8),
    /// With this value in this cell, do these probes reach a dead end?
    Suppose(usize, u8, Vec<Probe>),
    /// No question: this cell has this value in the solution.
    Reveal(usize, u8),
}

#[derive(Clone, Debug)]
pub struct Prober {
    pub rules: Rules,
    /// What a glance or a search leaves of a clue's candidates. Most are asked for many times.
    answers: HashMap<(usize, bool, Vec<ValueSet>), Vec<ValueSet>>,
    has_worked: bool,
}

impl Prober {
    pub fn new(rules: Rules) -> Self {
        Self { rules, answers: HashMap::new(), has_worked: false }
    }

    /// Whether a clue has been worked out since the last call, so that the clock is worth reading.
    pub fn has_worked(&mut self) -> bool {
        mem::take(&mut self.has_worked)
    }

    pub fn run(&mut self, probe: &Probe, position: &Position) -> Option<Effect> {
        let groups = &self.rules.groups;
        match *probe {
            Probe::HiddenSingle(house, value) => {
                let mut places = position.places(&groups.all[house].cells, value);
                let Some(cell) = places.next() else { return Some(Effect::DeadEnd) };
                let is_single = position.is_open(cell) && places.next().is_none();
                is_single.then_some(Effect::Place(cell, value))
            }
            Probe::NakedSingle(cell) => match position.candidates[cell] {
                ValueSet::EMPTY => Some(Effect::DeadEnd),
                set => Some(Effect::Place(cell, set.single().filter(|_| position.is_open(cell))?)),
            },
            Probe::Intersection(house, value) => {
                self.seen_by_all(&groups.all[house].cells, value, position)
            }
            Probe::Subset { group, size, is_hidden } => {
                Some(subset(&groups.all[group].cells, size, is_hidden, position)?.effect)
            }
            Probe::Glance(clue) => self.narrow(clue, false, position),
            Probe::Search(clue) => self.narrow(clue, true, position),
            Probe::Needed(clue, value) => {
                let clue = &self.rules.clues[clue];
                let effect = self.seen_by_all(&clue.cells, value, position)?;
                let mut sets = position.sets(&clue.cells);
                sets.iter_mut().for_each(|set| *set = set.without(ValueSet::of(value)));
                (sets.contains(&ValueSet::EMPTY) || !clue.relation.may_hold(&sets))
                    .then_some(effect)
            }
            Probe::Suppose(cell, value, ref probes) => {
                let left = position.candidates[cell].without(ValueSet::of(value));
                let mut supposed = position.clone();
                supposed.apply(&Effect::Place(cell, value), groups);
                let fails = left != position.candidates[cell]
                    && self.reaches(supposed, probes, |effect| *effect == Effect::DeadEnd);
                let removal = || Effect::Remove(vec![(cell, ValueSet::of(value))]);
                fails.then(|| left.single().map_or_else(removal, |left| Effect::Place(cell, left)))
            }
            Probe::Reveal(cell, value) => Some(Effect::Place(cell, value)),
        }
    }

    /// Those of `probes` that the rest cannot do without, if they are to reach the `goal` from
    /// `start`. Later ones, which tend to be harder, are dropped first.
    pub fn needed(
        &mut self,
        start: &Position,
        mut probes: Vec<Probe>,
        goal: fn(&Effect) -> bool,
        meter: &Meter,
    ) -> Result<Vec<Probe>, GaveUp> {
        let (mut position, mut before) = (start.clone(), Vec::new());
        for probe in &probes {
            before.push(position.clone());
            self.run(probe, &position).inspect(|effect| position.apply(effect, &self.rules.groups));
        }
        for (index, position) in before.into_iter().enumerate().rev() {
            meter.check()?;
            if self.reaches(position, &probes[index + 1..], goal) {
                probes.remove(index);
            }
        }
        Ok(probes)
    }

    fn reaches(&mut self, mut from: Position, probes: &[Probe], goal: fn(&Effect) -> bool) -> bool {
        probes.iter().any(|probe| {
            self.run(probe, &from).is_some_and(|effect| {
                from.apply(&effect, &self.rules.groups);
                goal(&effect)
            })
        })
    }

    /// What follows if `value` is in one of `cells`.
    fn seen_by_all(&self, cells: &[usize], value: u8, position: &Position) -> Option<Effect> {
        let (groups, places) = (&self.rules.groups, position.places(cells, value));
        let first = places.clone().next()?;
        if !places.clone().all(|cell| position.is_open(cell)) {
            return None;
        }
        if places.clone().all(|cell| cell == first) {
            return Some(Effect::Place(first, value));
        }
        let seeing = position.places(&groups.peers[first], value);
        let seeing = seeing.filter(|&peer| places.clone().all(|cell| groups.sees(peer, cell)));
        position.removal(seeing, ValueSet::of(value))
    }

    fn narrow(&mut self, index: usize, is_search: bool, position: &Position) -> Option<Effect> {
        let (clue, groups) = (&self.rules.clues[index], &self.rules.groups);
        if self.answers.len() > MOST_REMEMBERED {
            self.answers.clear();
        }
        let entry = self.answers.entry((index, is_search, position.sets(&clue.cells)));
        let kept = entry.or_insert_with_key(|(.., sets)| {
            self.has_worked = true;
            if is_search { clue.search(sets, groups) } else { clue.glance(sets, groups) }
        });
        if kept.contains(&ValueSet::EMPTY) {
            return Some(Effect::DeadEnd);
        }
        let mut lost = Vec::new();
        for (&cell, &kept) in clue.cells.iter().zip(kept.iter()) {
            let gone = position.candidates[cell].without(kept);
            if gone.is_empty() || lost.contains(&(cell, gone)) {
                continue;
            }
            if let Some(value) = kept.single() {
                return Some(Effect::Place(cell, value));
            }
            lost.push((cell, gone));
        }
        (!lost.is_empty()).then_some(Effect::Remove(lost))
    }
}

/// Cells that hold just as many values between them.
pub struct Subset {
    pub cells: Vec<usize>,
    pub values: ValueSet,
    effect: Effect,
}

/// The first subset of the group that removes something.
pub fn subset(
    group: &[usize],
    size: usize,
    is_hidden: bool,
    position: &Position,
) -> Option<Subset> {
    let open: Vec<usize> = group.iter().copied().filter(|&cell| position.is_open(cell)).collect();
    let sets = position.sets(&open);
    // A hidden subset is a naked one with cells and values swapped. Cells count from 1 here.
    let places =
        |value| (1..).zip(&sets).filter(move |(_, set)| set.contains(value)).map(|it| it.0);
    let mut items: Vec<(u8, ValueSet)> = if is_hidden {
        union(&sets).each().map(|value| (value, places(value).collect())).collect()
    } else {
        (1..).zip(sets.iter().copied()).collect()
    };
    items.retain(|(_, set)| set.len() <= size);
    choose(&items, size, (ValueSet::EMPTY, ValueSet::EMPTY), &|(chosen, covered)| {
        let (places, values) = if is_hidden { (covered, chosen) } else { (chosen, covered) };
        let cells: Vec<_> = places.each().map(|place| open[usize::from(place) - 1]).collect();
        let effect = if is_hidden {
            position.removal(cells.iter().copied(), union(&sets).without(values))
        } else {
            position.removal(open.iter().copied().filter(|cell| !cells.contains(cell)), values)
        }?;
        Some(Subset { cells, values, effect })
    })
}

/// Chooses `size` items whose sets have just as many members in all, until `accept` takes them.
fn choose(
    items: &[(u8, ValueSet)],
    size: usize,
    (chosen, covered): (ValueSet, ValueSet),
    accept: &dyn Fn((ValueSet, ValueSet)) -> Option<Subset>,
) -> Option<Subset> {
    if covered.len() > size {
        return None;
    }
    if chosen.len() == size {
        return accept((chosen, covered));
    }
    items.iter().enumerate().find_map(|(index, &(item, set))| {
        choose(&items[index + 1..], size, (chosen | ValueSet::of(item), covered | set), accept)
    })
}

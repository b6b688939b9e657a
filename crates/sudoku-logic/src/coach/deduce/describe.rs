//! From a probe that has found something to a step that says why.

use std::sync::Arc;

use grid_core::ValueSet;
use grid_core::text::Alphabet;

use super::agenda::difficulty;
use super::probe::{Probe, Prober, subset};
use crate::coach::position::{Effect, Position};

use crate::coach::rules::{Clue, Groups, Relation, Rules, Sight, combinations};
use crate::coach::step::{Reason, Seen, Step, Ways};
use crate::coach::values::Values;

/// A longer list of the ways to fill a clue is not worth reading.
const MOST_FILLINGS: usize = 4;

/// Runs `probes` on `position`, and gives a step for each that finds something.
pub fn steps(prober: &mut Prober, position: &mut Position, probes: &[Probe]) -> Vec<Step> {
    let mut steps = Vec::new();
    for probe in probes {
        let Some(effect) = prober.run(probe, position) else { continue };
        let (reason, mut cells) = reason(prober, position, probe, &effect);
        let difficulty = difficulty(probe, &prober.rules, position);
        position.apply(&effect, &prober.rules.groups);
        cells.sort_unstable();
        cells.dedup();
        let left = match &effect {
            Effect::Remove(lost) => lost.iter().map(|it| position.candidates[it.0]).collect(),
            Effect::Place(..) | Effect::DeadEnd => Vec::new(),
        };
        let is_dead_end = effect == Effect::DeadEnd;
        let Rules { groups, has_arithmetic, .. } = &prober.rules;
        steps.push(Step {
            size: groups.size,
            alphabet: Alphabet::Numbers,
            has_arithmetic: *has_arithmetic,
            reason,
            difficulty,
            cells,
            effect,
            left,
        });
        if is_dead_end {
            break;
        }
    }
    steps
}

/// Why the effect follows, and the cells that show it.
fn reason(
    prober: &mut Prober,
    position: &Position,
    probe: &Probe,
    effect: &Effect,
) -> (Reason, Vec<usize>) {
    let groups = &prober.rules.groups;
    let name = |group: usize| groups.all[group].name.clone();
    let home = |cell: usize| name(groups.houses_of[cell][0]);
    match *probe {
        Probe::HiddenSingle(house, value) => {
            let open = groups.all[house].cells.iter().copied().filter(|&c| position.is_open(c));
            let others = open.filter(|&cell| !position.candidates[cell].contains(value));
            let (seen, cells) = blockers(others.map(|cell| (cell, value)), groups, position);
            (Reason::HiddenSingle { house: name(house), value, seen }, cells)
        }
        Probe::NakedSingle(cell) => {
            let others = ValueSet::up_to(groups.size).without(position.candidates[cell]).each();
            let (seen, cells) = blockers(others.map(|value| (cell, value)), groups, position);
            (Reason::NakedSingle { home: home(cell), cell, seen }, cells)
        }
        Probe::Intersection(house, value) => {
            let cells: Vec<_> = position.places(&groups.all[house].cells, value).collect();
            let lost = if let Effect::Remove(lost) = effect { &lost[..] } else { &[] };
            let all = || cells.iter().chain(lost.iter().map(|(cell, _)| cell));
            let cover = groups.all.iter().find(|group| all().all(|c| group.cells.contains(c)));
            let cover = cover.map(|group| group.name.clone());
            (Reason::Intersection { house: name(house), value, cover }, cells)
        }
        Probe::Subset { group, size, is_hidden } => {
            let found = subset(&groups.all[group].cells, size, is_hidden, position);
            let found = found.expect("the probe has just found it");
            (Reason::Subset { group: name(group), values: found.values, is_hidden }, found.cells)
        }
        Probe::Glance(index) | Probe::Search(index) | Probe::Needed(index, _) => {
            let clue = Arc::clone(&prober.rules.clues[index]);
            let (sets, cells) = (position.sets(&clue.cells), clue.cells.clone());
            let ways = ways(&clue, &sets, groups, matches!(probe, Probe::Search(_)));
            let needed = if let Probe::Needed(_, value) = *probe { Some(value) } else { None };
            (Reason::Clue { clue, sets, ways, needed }, cells)
        }
        Probe::Suppose(cell, value, ref probes) => {
            let (home, mut supposed) = (home(cell), position.clone());
            supposed.apply(&Effect::Place(cell, value), groups);
            let proof = steps(prober, &mut supposed, probes);
            let placed = proof.iter().filter_map(|step| match step.effect {
                Effect::Place(cell, _) => Some(cell),
                Effect::Remove(_) | Effect::DeadEnd => None,
            });
            let cells = placed.chain([cell]).collect();
            (Reason::Contradiction { home, cell, value, proof }, cells)
        }
        Probe::Reveal(cell, _) => (Reason::Reveal { home: home(cell) }, vec![cell]),
    }
}

/// Few filled cells that rule out the candidates, and how they see them.
fn blockers(
    candidates: impl Iterator<Item = (usize, u8)>,
    groups: &Groups,
    position: &Position,
) -> (Seen, Vec<usize>) {
    let (mut cells, mut sights, mut needs_marks) = (Vec::new(), Vec::new(), false);
    for (cell, value) in candidates {
        let peers = groups.peers[cell].iter().copied();
        let holders = peers.filter(|&peer| position.values[peer] == value);
        match holders.min_by_key(|&peer| (!cells.contains(&peer), groups.sight(cell, peer))) {
            Some(peer) => {
                cells.push(peer);
                sights.extend(groups.sight(cell, peer));
            }
            None => needs_marks = true,
        }
    }
    sights.sort_unstable();
    sights.dedup();
    let group = |sight: &Sight| {
        let Sight::Group(group) = *sight else { return None };
        Some(groups.all[group as usize].name.clone())
    };
    let [by_knight, by_king] = [Sight::Knight, Sight::King].map(|sight| sights.contains(&sight));
    let groups = sights.iter().filter_map(group).collect();
    (Seen { groups, by_knight, by_king, needs_marks }, cells)
}

fn ways(clue: &Clue, sets: &[ValueSet], groups: &Groups, is_search: bool) -> Ways {
    let fillings = clue.fillings(sets, groups, MOST_FILLINGS);
    let combinations = match clue.relation {
        Relation::Cage(sum) => combinations(sets, sum),
        Relation::Run => Some(Relation::runs(sets).collect()),
        _ => None,
    };
    let stretches: Vec<_> = match clue.relation {
        Relation::Sandwich(_) | Relation::XSum(_) => clue.relation.stretches(sets).collect(),
        _ => Vec::new(),
    };
    Ways { is_search, fillings, combinations, stretches }
}

//! Short contradictions: suppose a wrong value, and follow singles and clues to a dead end.

use std::collections::VecDeque;

use grid_core::{GaveUp, Meter};

use super::agenda::{MANY_BLANKS, blanks};
use super::probe::{Probe, Prober};
use crate::coach::position::{Effect, Position};
use crate::coach::rules::Source;
use crate::coach::values::Values;

/// The most steps from a supposition to its dead end that a reader is asked to follow.
const LONGEST_PROOF: usize = 10;
/// A supposition is given up after this many consequences, most of which lead nowhere.
const MOST_CONSEQUENCES: usize = 60;
/// So many of the suppositions that fail soonest are cut short and compared.
const SHORTLIST: usize = 8;
/// Ruling a value out of a cell with more candidates than this hardly brings a placement nearer.
const MOST_CHOICES: usize = 3;

/// The shortest contradiction among those that come nearest to placing a value.
pub fn shortest(
    prober: &mut Prober,
    position: &Position,
    solution: &[u8],
    meter: &Meter,
) -> Result<Option<Probe>, GaveUp> {
    for choices in 2..=MOST_CHOICES {
        let mut failed = Vec::new();
        for (cell, value) in wrong_choices(prober, position, solution, choices) {
            meter.check()?;
            let mut supposed = position.clone();
            supposed.apply(&Effect::Place(cell, value), &prober.rules.groups);
            if let Some(probes) = follow(prober, position, supposed.clone()) {
                failed.push((cell, value, supposed, probes));
            }
        }
        failed.sort_by_key(|(.., probes)| probes.len());
        let mut proofs = Vec::new();
        for (cell, value, supposed, probes) in failed.into_iter().take(SHORTLIST) {
            let is_dead_end = |effect: &Effect| *effect == Effect::DeadEnd;
            proofs.push((cell, value, prober.needed(&supposed, probes, is_dead_end, meter)?));
        }
        let best = proofs.into_iter().min_by_key(|(.., proof)| proof.len());
        if let Some((cell, value, proof)) = best.filter(|best| best.2.len() <= LONGEST_PROOF) {
            return Ok(Some(Probe::Suppose(cell, value, proof)));
        }
    }
    Ok(None)
}

/// The wrong candidates that are one of so many `choices`: for their cell, or for their value in
/// a house. Knowing the solution only saves trying the right ones.
fn wrong_choices(
    prober: &Prober,
    position: &Position,
    solution: &[u8],
    choices: usize,
) -> Vec<(usize, u8)> {
    let groups = &prober.rules.groups;
    let fewest = |cell: usize, value| {
        let houses = groups.houses_of[cell].iter().map(|&house| &groups.all[house].cells);
        let places = houses.map(|cells| position.places(cells, value).count());
        places.fold(position.candidates[cell].len(), usize::min)
    };
    let all =
        position.open_cells().flat_map(|c| position.candidates[c].each().map(move |v| (c, v)));
    all.filter(|&(cell, value)| value != solution[cell] && fewest(cell, value) == choices).collect()
}

/// Follows the changes from `before` to `position`, nearest consequences first, to a dead end.
fn follow(prober: &mut Prober, before: &Position, mut position: Position) -> Option<Vec<Probe>> {
    let (mut waiting, mut taken) = (VecDeque::new(), Vec::new());
    enqueue(prober, before, &position, &mut waiting);
    while let Some(probe) = waiting.pop_front() {
        let Some(effect) = prober.run(&probe, &position) else { continue };
        taken.push(probe);
        if effect == Effect::DeadEnd {
            return Some(taken);
        }
        if taken.len() == MOST_CONSEQUENCES {
            break;
        }
        let before = position.clone();
        position.apply(&effect, &prober.rules.groups);
        enqueue(prober, &before, &position, &mut waiting);
    }
    None
}

/// Adds the probes whose answer may have changed. Dead ends go to the front.
fn enqueue(prober: &mut Prober, before: &Position, after: &Position, queue: &mut VecDeque<Probe>) {
    let changed = (0..after.values.len()).filter(|&c| before.candidates[c] != after.candidates[c]);
    let (mut singles, mut clues) = (Vec::new(), Vec::<usize>::new());
    for cell in changed {
        singles.push(Probe::NakedSingle(cell));
        for value in before.candidates[cell].without(after.candidates[cell]).each() {
            let houses = prober.rules.groups.houses_of[cell].iter();
            singles.extend(houses.map(|&house| Probe::HiddenSingle(house, value)));
        }
        clues.extend(&prober.rules.clues_of[cell]);
    }
    for probe in singles {
        match prober.run(&probe, after) {
            Some(Effect::DeadEnd) => queue.push_front(probe),
            Some(_) => queue.push_back(probe),
            None => {}
        }
    }
    for index in clues {
        let clue = &prober.rules.clues[index];
        // A chain is hard enough to follow without sums that are not drawn on the board.
        if matches!(clue.source, Source::Rule(_))
            && blanks(&clue.cells, after) <= MANY_BLANKS
            && !queue.contains(&Probe::Glance(index))
        {
            queue.push_back(Probe::Glance(index));
        }
    }
}

//! Finding the steps to the next placed value.
//!
//! A *probe* is one question put to a position, such as where 5 fits in row 2. Probes are put
//! easiest first until one places a value. They can be put again, so a probe is then dropped if the
//! others reach a placement without it. A contradiction is cut short in the same way.

mod agenda;
mod describe;
mod grader;
mod probe;
mod suppose;

use grid_core::{GaveUp, Meter};

pub use self::grader::{Grader, Reached};
use self::probe::Probe;
pub use self::probe::Prober;
use super::position::{Effect, Position};
use super::step::Step;

/// A hint that needs more contradictions than this is no help, and gives a value away instead.
const MOST_CONTRADICTIONS: usize = 6;

/// The steps up to and including the next placement, which are applied to `position`.
pub fn hint(
    prober: &mut Prober,
    position: &mut Position,
    solution: &[u8],
    meter: &mut Meter,
) -> Result<Vec<Step>, GaveUp> {
    let probes = search(prober, position.clone(), solution, meter)?;
    let needed =
        prober.needed(position, probes, |effect| matches!(effect, Effect::Place(..)), meter)?;
    Ok(describe::steps(prober, position, &needed))
}

/// Probes of which the last places a value; none if the board is full.
fn search(
    prober: &mut Prober,
    mut position: Position,
    solution: &[u8],
    meter: &mut Meter,
) -> Result<Vec<Probe>, GaveUp> {
    if position.open_cells().next().is_none() {
        return Ok(Vec::new());
    }
    let agenda = agenda::easiest_first(&prober.rules, &position);
    let (mut taken, mut contradictions) = (Vec::new(), 0);
    loop {
        meter.tick()?;
        let mut found = None;
        for probe in &agenda {
            if matches!(probe, Probe::Glance(_) | Probe::Search(_)) && prober.has_worked() {
                meter.check()?;
            }
            if let Some(effect) = prober.run(probe, &position) {
                found = Some((probe.clone(), effect));
                break;
            }
        }
        if found.is_none() && contradictions < MOST_CONTRADICTIONS {
            contradictions += 1;
            let probe = suppose::shortest(prober, &position, solution, meter)?;
            found = probe.and_then(|probe| Some((probe.clone(), prober.run(&probe, &position)?)));
        }
        let Some((probe, effect)) = found else {
            let cell = position.open_cells().min_by_key(|&cell| position.candidates[cell].len());
            return Ok(cell.map(|cell| Probe::Reveal(cell, solution[cell])).into_iter().collect());
        };
        taken.push(probe);
        if !matches!(effect, Effect::Remove(_)) {
            return Ok(taken);
        }
        position.apply(&effect, &prober.rules.groups);
    }
}

//! A check that each inference of a chain follows from its premises. It knows only the rules of
//! Sudoku and what the public types show, so it shares nothing with the searches.

use std::collections::BTreeSet;

use grid_core::{Cell, Digit, Unit};
use sudoku_logic::{Chain, Inference, InnerStep, Step, Steps, Technique};

type Candidate = (Cell, Digit);
type Candidates = BTreeSet<Candidate>;

pub fn chains_follow(step: &Step, before: &Steps) -> bool {
    let in_cell = |cell| before.candidates(cell).iter().map(move |digit| (cell, digit));
    let open: Candidates = Cell::all().flat_map(in_cell).collect();
    let placed = step.placements().map(|it| ((it.cell, it.digit), true));
    let mut claims = placed.chain(step.eliminations().map(|it| ((it.cell, it.digit), false)));
    let is_dynamic = step.chains().iter().any(|chain| chain.premises(0).is_some());
    step.chains().iter().all(|chain| chain_follows(chain, step.technique(), &open))
        && (!is_dynamic || claims.all(|claim| proves(step.chains(), &open) == Some(claim)))
}

fn chain_follows(chain: &Chain, technique: Technique, open: &Candidates) -> bool {
    let inferences = chain.inferences();
    (1..inferences.len()).all(|index| {
        let (claim, earlier) = (&inferences[index], &inferences[..index]);
        let premises = match chain.premises(index) {
            Some(indices) => indices.iter().map(|&at| earlier[at]).collect(),
            None if technique == Technique::Nishio => earlier.to_vec(),
            None => vec![earlier[index - 1]],
        };
        let causes: Vec<_> = premises.iter().filter(|it| it.holds()).map(candidates).collect();
        let gone = premises.iter().filter(|it| !it.holds()).flat_map(candidates).collect();
        let claimed = candidates(claim);
        match chain.inner_step(index) {
            Some(inner) => !claim.holds() && removes(inner, claimed[0], &(open - &gone)),
            None if claim.holds() => exhausts_a_group(&claimed, &(open - &gone)),
            None => {
                causes.iter().any(|it| it.iter().all(|&a| claimed.iter().all(|&b| conflict(a, b))))
            }
        }
    })
}

/// What a contradiction or a set of cases shows: a candidate, and whether it is true.
fn proves(chains: &[Chain], open: &Candidates) -> Option<(Candidate, bool)> {
    let said = |it: &Inference| (candidates(it)[0], it.holds());
    let all: Vec<Vec<_>> =
        chains.iter().map(|it| it.inferences().iter().map(said).collect()).collect();
    let (first, last) = (all[0][0], *all[0].last()?);
    if let [chain] = &all[..] {
        return chain.contains(&(last.0, !last.1)).then_some((first.0, !first.1));
    }
    let cases: Vec<_> = all.iter().map(|it| it[0]).filter(|it| it.1).map(|it| it.0).collect();
    let is_double = all.iter().any(|it| it[0] == (first.0, !first.1));
    let agree = all.iter().all(|chain| chain.last() == Some(&last));
    (agree && (is_double || exhausts_a_group(&cases, open))).then_some(last)
}

fn removes(inner: &InnerStep, victim: Candidate, open: &Candidates) -> bool {
    let chains = inner.chains();
    chains.iter().all(|chain| chain_follows(chain, inner.technique(), open))
        && match chains {
            [] => pattern_removes(&inner.cells().collect::<Vec<_>>(), victim, open),
            [cycle] if inner.technique() == Technique::Cycle => {
                let sees = |holds| {
                    let mut alike = cycle.inferences().iter().filter(|it| it.holds() == holds);
                    alike.any(|it| conflict(candidates(it)[0], victim))
                };
                let (first, last) = (cycle.inferences()[0], cycle.inferences().last().unwrap());
                conflict(candidates(&first)[0], candidates(last)[0]) && sees(true) && sees(false)
            }
            _ => proves(chains, open)
                .is_some_and(|(it, holds)| if holds { conflict(it, victim) } else { it == victim }),
        }
}

/// Whether a true `victim` leaves one group within `cells` empty, or two with conflicting members.
fn pattern_removes(cells: &[Cell], victim: Candidate, open: &Candidates) -> bool {
    let inside = open.iter().filter(|it| cells.contains(&it.0)).flat_map(|&it| groups(it));
    let left =
        inside.map(|group| group.into_iter().filter(|it| open.contains(it)).collect::<Vec<_>>());
    let confined = left.filter(|group| group.iter().all(|it| cells.contains(&it.0)));
    let spared: Vec<Vec<_>> = confined
        .map(|group| group.into_iter().filter(|&it| !conflict(it, victim)).collect())
        .collect();
    let clash = |a: &[_], b: &[_]| a.iter().all(|&a| b.iter().all(|&b| conflict(a, b)));
    spared.iter().any(|a| spared.iter().any(|b| clash(a, b)))
}

/// Whether these are all that is open of some cell, or of some digit in a unit.
fn exhausts_a_group(these: &[Candidate], open: &Candidates) -> bool {
    groups(these[0]).any(|group| group.iter().all(|it| these.contains(it) || !open.contains(it)))
}

fn groups((cell, digit): Candidate) -> impl Iterator<Item = Vec<Candidate>> {
    let places = move |unit: Unit| unit.cells().map(|cell| (cell, digit)).to_vec();
    cell.units().into_iter().map(places).chain([Digit::all().map(|it| (cell, it)).collect()])
}

fn candidates(inference: &Inference) -> Vec<Candidate> {
    inference.cells().map(|cell| (cell, inference.digit())).collect()
}

fn conflict(a: Candidate, b: Candidate) -> bool {
    let share_a_unit = a.0.units().iter().any(|unit| b.0.units().contains(unit));
    a != b && (a.0 == b.0 || a.1 == b.1 && share_a_unit)
}

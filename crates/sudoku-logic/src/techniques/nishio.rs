//! Nishio: assume one candidate true or false, and follow its digit alone until it contradicts
//! itself. Unlike a chain it remembers: a unit's last place counts however the others were lost.

use grid_core::{Cell, Digit};

use crate::cell_set::CellSet;
use crate::chain::{Cause, Chain, Inference};
use crate::chaining::rate;
use crate::pattern::Pattern;
use crate::position::Position;
use crate::step::Finding;
use crate::{Candidate, Rating, Step, Technique};

pub const RATING: Rating = Rating(75);

pub fn find(position: &Position) -> Option<Step> {
    let mut candidates: Vec<Candidate> = position.all_candidates().iter().collect();
    candidates.sort();
    let assumptions = candidates.into_iter().flat_map(|it| [(it, true), (it, false)]);
    let refuted = assumptions.filter(|&(it, holds)| may_fail(position, it, holds)).filter_map(
        |(candidate, holds)| {
            let (length, chain) = Trial::refute(position, candidate, holds)?;
            Some((length, chain, candidate, holds))
        },
    );
    let (length, chain, candidate, holds) = refuted.min_by_key(|&(length, ..)| length)?;
    let finding = Finding {
        technique: Technique::Nishio,
        rating: rate(RATING, length),
        cells: chain.cells(),
        pattern: Pattern::Nishio(chain),
    };
    Some(finding.proves(candidate, !holds))
}

/// Only a place in no template can fail as true, and only one in every template as false.
fn may_fail(position: &Position, Candidate { cell, digit }: Candidate, holds: bool) -> bool {
    let misfits = position.misfits(digit);
    match holds {
        true => misfits.contains(cell),
        false => (position.places(digit) & CellSet::peers(cell)).is_subset(misfits),
    }
}

struct Fact {
    cell: Cell,
    holds: bool,
    cause: Cause,
    /// This fact and all that it rests on, by their indices. A cell has at most one fact, and the
    /// contradiction is one more, so they fit.
    support: u128,
}

struct Trial {
    digit: Digit,
    places: CellSet,
    facts: Vec<Fact>,
    /// The cells found false, and those found true.
    known: [CellSet; 2],
}

/// The newest fact denies the one with this index.
struct Contradiction(usize);

impl Trial {
    /// The size of the proof that the assumption is wrong, and that proof.
    fn refute(position: &Position, start: Candidate, holds: bool) -> Option<(usize, Chain)> {
        let Candidate { cell, digit } = start;
        let (places, facts) = (position.places(digit), Vec::with_capacity(32));
        let mut trial = Self { digit, places, facts, known: [CellSet::EMPTY; 2] };
        let Contradiction(denied) = trial.run(cell, holds).err()?;
        let supports = [trial.facts[denied].support, trial.facts.last()?.support];
        let length = supports.iter().map(|support| support.count_ones() as usize).sum();
        Some((length, trial.chain(supports[0] | supports[1])))
    }

    fn run(&mut self, start: Cell, holds: bool) -> Result<(), Contradiction> {
        self.learn(start, holds, Cause::Assumed, 0)?;
        if holds {
            self.deny_peers(0)?;
        }
        // Truths are followed up at once, falsehoods in the order they were found.
        let mut open = self.places;
        let mut next = 0;
        while let Some(&Fact { cell, holds, .. }) = self.facts.get(next) {
            next += 1;
            if !holds {
                open -= cell;
                let first_new = self.facts.len();
                self.force_last_places(cell, open)?;
                (first_new..self.facts.len()).try_for_each(|index| self.deny_peers(index))?;
            }
        }
        Ok(())
    }

    fn deny_peers(&mut self, index: usize) -> Result<(), Contradiction> {
        let Fact { cell, support, .. } = self.facts[index];
        let [row, column, block] = cell.units();
        for unit in [block, row, column] {
            for peer in ((self.places & unit) - cell - self.known[0]).iter() {
                self.learn(peer, false, Cause::Unit(unit), support)?;
            }
        }
        Ok(())
    }

    fn force_last_places(&mut self, lost: Cell, open: CellSet) -> Result<(), Contradiction> {
        let [row, column, block] = lost.units();
        for unit in [block, row, column] {
            let Some(last) = (open & unit).only() else { continue };
            if !self.known[1].contains(last) {
                let others = CellSet::from(unit) - last;
                let causes = self.facts.iter().filter(|fact| others.contains(fact.cell));
                let support = causes.fold(0, |support, fact| support | fact.support);
                self.learn(last, true, Cause::Unit(unit), support)?;
            }
        }
        Ok(())
    }

    fn learn(
        &mut self,
        cell: Cell,
        holds: bool,
        cause: Cause,
        support: u128,
    ) -> Result<(), Contradiction> {
        self.facts.push(Fact { cell, holds, cause, support: support | 1 << self.facts.len() });
        self.known[usize::from(holds)] |= cell;
        if !self.known[usize::from(!holds)].contains(cell) {
            return Ok(());
        }
        let earlier = self.facts.iter().position(|fact| fact.cell == cell);
        Err(Contradiction(earlier.expect("a known cell has a fact")))
    }

    fn chain(&self, support: u128) -> Chain {
        let used = self.facts.iter().enumerate().filter(|(index, _)| support >> index & 1 == 1);
        let inferences = used.map(|(_, &Fact { cell, holds, cause, .. })| {
            Inference::about(Candidate { cell, digit: self.digit }, holds, cause)
        });
        Chain::plain(inferences.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn a_placement_leaves_a_box_no_room() {
        let position = sketch("5 in box 1: r1c2 r1c3 r2c1 r3c1; 5 in column 7: r1c7 r7c7");
        assert_eq!(outcome(find(&position)), "7.8 nishio: Remove 5 from r7c1.");
        let position = sketch("5 in box 1: r1c2 r1c3 r2c1 r3c1");
        assert_eq!(outcome(find(&position)), "nothing");
    }
}

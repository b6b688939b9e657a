//! Strong links on one digit: skyscraper, two-string kite, and their longer and grouped kin.
//!
//! Where each link's far end sees the next one's near end, one of the two outer ends is true, so
//! the digit leaves every cell that sees both.

use grid_core::{Digit, UnitKind};

use super::links::{self, Link};
use crate::cell_set::CellSet;
use crate::chain::{Cause, Chain, Inference};
use crate::pattern::Pattern;
use crate::position::Position;
use crate::step::Finding;
use crate::{Rating, Step, Technique};

/// The rating of the plainest chain of so many links.
pub const fn rating(links: usize) -> Rating {
    Rating([40, 54][links - 2])
}

pub fn find<const LINKS: usize>(position: &Position) -> Option<Step> {
    let mut best = None;
    let mut links = Vec::with_capacity(32);
    for digit in Digit::all().filter(|&digit| !position.misfits(digit).is_empty()) {
        links::collect(position, digit, &mut links);
        let mut search = Search { position, digit, links: &links, best: &mut best };
        for (index, first) in links.iter().enumerate() {
            if first.near.seen.meets(position.misfits(digit)) {
                // A chain that ends in an earlier link has been seen from its other end.
                search.extend(&mut [first; LINKS], 1, first.cells(), &links[index..]);
            }
        }
        if best.as_ref().is_some_and(|step| step.rating == rating(LINKS)) {
            break;
        }
    }
    best
}

struct Search<'a> {
    position: &'a Position,
    digit: Digit,
    links: &'a [Link],
    best: &'a mut Option<Step>,
}

impl<'a> Search<'a> {
    /// Tries every way to complete `path`, of which `length` links are chosen, with one of `lasts`.
    fn extend(&mut self, path: &mut [&'a Link], length: usize, used: CellSet, lasts: &'a [Link]) {
        let is_last = length + 1 == path.len();
        let choices = if is_last { lasts } else { self.links };
        let in_sight = path[length - 1].far.seen - used;
        let targets = path[0].near.seen - used;
        for next in choices.iter().filter(|next| next.near.cells.is_subset(in_sight)) {
            if next.far.cells.meets(used) {
                continue;
            }
            path[length] = next;
            if !is_last {
                self.extend(path, length + 1, used | next.cells(), lasts);
            } else if targets.meets(next.far.seen) {
                self.consider(path, targets & next.far.seen);
            }
        }
    }

    fn consider(&mut self, path: &[&Link], victims: CellSet) {
        let (technique, rating) = classify(path);
        if self.best.as_ref().is_none_or(|best| rating < best.rating) {
            let chain = chain(path, self.digit);
            let (cells, pattern) = (chain.cells(), Pattern::StrongLinks(chain));
            let finding = Finding { technique, rating, cells, pattern };
            *self.best = Some(finding.eliminates(self.position.candidates(victims, self.digit)));
        }
    }
}

fn classify(path: &[&Link]) -> (Technique, Rating) {
    let has = |kind| path.iter().any(|link| link.unit.kind() == kind);
    let grouped = path.iter().any(|link| link.is_grouped());
    let crossing = has(UnitKind::Row) && has(UnitKind::Column);
    let (technique, surcharge) = match path.len() {
        2 if grouped => (Technique::TwoStrongLinks, 3),
        2 if has(UnitKind::Box) => (Technique::TwoStrongLinks, 2),
        2 if crossing => (Technique::TwoStringKite, 1),
        2 => (Technique::Skyscraper, 0),
        _ if grouped => (Technique::ThreeStrongLinks, 3),
        _ if has(UnitKind::Box) => (Technique::ThreeStrongLinks, 1),
        _ if crossing => (Technique::ThreeStrongLinks, 2),
        _ => (Technique::ThreeStrongLinks, 0),
    };
    (technique, rating(path.len()).plus(surcharge))
}

fn chain(path: &[&Link], digit: Digit) -> Chain {
    let mut inferences: Vec<Inference> = Vec::new();
    for link in path {
        let joint = inferences.last().map(|last| last.cells | link.near.cells);
        let cause = joint.and_then(|cells| cells.shared_units().next()).map(Cause::Unit);
        let cause = cause.unwrap_or(Cause::Assumed);
        inferences.extend([
            Inference { cells: link.near.cells, digit, holds: false, cause },
            Inference { cells: link.far.cells, digit, holds: true, cause: Cause::Unit(link.unit) },
        ]);
    }
    Chain::plain(inferences)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn two_links_are_named_by_their_units() {
        let position = sketch("5 in column 1: r1c1 r7c1; 5 in column 5: r2c5 r7c5");
        assert_eq!(
            outcome(find::<2>(&position)),
            "4.0 skyscraper: Remove 5 from r1c4, r1c6, r2c2 and r2c3."
        );
        let position = sketch("5 in row 1: r1c2 r1c7; 5 in column 1: r2c1 r7c1");
        assert_eq!(outcome(find::<2>(&position)), "4.1 two-string-kite: Remove 5 from r7c7.");
        let position = sketch("5 in box 1: r1c2 r2c1; 5 in column 7: r1c7 r7c7");
        assert_eq!(outcome(find::<2>(&position)), "4.2 two-strong-links: Remove 5 from r7c1.");
    }

    #[test]
    fn an_empty_rectangle_is_a_grouped_link() {
        let position = sketch("5 in box 1: r1c2 r1c3 r2c1 r3c1; 5 in column 7: r1c7 r7c7");
        assert_eq!(outcome(find::<2>(&position)), "4.3 two-strong-links: Remove 5 from r7c1.");
    }

    #[test]
    fn three_links_reach_further() {
        let position =
            sketch("5 in column 1: r1c1 r7c1; 5 in column 9: r4c9 r7c9; 5 in column 5: r2c5 r4c5");
        assert_eq!(
            outcome(find::<3>(&position)),
            "5.4 three-strong-links: Remove 5 from r1c4, r1c6, r2c2 and r2c3."
        );
    }
}

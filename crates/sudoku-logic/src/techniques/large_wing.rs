//! WXYZ-Wing and VWXYZ-Wing: n − 1 cells of a unit with n candidates, and a wing with two.
//!
//! The wing {x, z} sees every x among the cells. If it is x, the cells are left with as many digits
//! as cells, so one of them is z. Either way z leaves whatever sees every z of the pattern.

use std::cmp::Reverse;

use grid_core::{Cell, DigitSet};

use super::units;
use crate::candidate::CandidateSet;
use crate::cell_set::CellSet;
use crate::pattern::{AlmostLocked, Pattern, Subset};
use crate::position::Position;
use crate::step::Finding;
use crate::{Rating, Step, Technique, mask};

/// The lowest rating of a wing of so many digits.
pub const fn rating(size: usize) -> Rating {
    Rating([55, 62][size - 4])
}

pub fn find<const SIZE: usize>(position: &Position) -> Option<Step> {
    let pairs = position.cells_with(2);
    let mut steps = Vec::new();
    for unit in units() {
        mask::find_covered(&position.digits_in(unit), SIZE - 1, SIZE, |slots, digits| {
            let (cells, digits) = (CellSet::within(unit, slots), DigitSet::from_bits(digits));
            let set = Subset { unit, cells, digits };
            // The wing sees every place of one of its digits in the set.
            let (mut linked, mut foreign) = (CellSet::EMPTY, CellSet::EMPTY);
            (!digits).iter().for_each(|digit| foreign |= position.places(digit));
            let wings = (pairs - foreign) - cells;
            for places in digits.iter().map(|digit| position.places(digit)) {
                if wings.meets(places) {
                    linked |= places & (places & cells).common_peers();
                }
            }
            steps.extend((wings & linked).iter().filter_map(|wing| conclude(position, set, wing)));
            None::<()>
        });
    }
    // Of the orders tried, this agrees best with published ratings.
    steps.into_iter().min_by_key(|step| {
        let counts = step.cells.iter().map(|cell| position.count(cell));
        let size = (step.eliminations.len(), counts.clone().max(), counts.sum::<usize>());
        (step.rating, Reverse(size))
    })
}

fn conclude(position: &Position, set: Subset, wing: Cell) -> Option<Step> {
    let pair = position.digits(wing);
    let is_link = |digit| (set.cells & position.places(digit)).is_subset(CellSet::peers(wing));
    let link = pair.iter().find(|&digit| is_link(digit))?;
    let other = (pair - link.into()).first()?;
    let both_link = is_link(other);
    let cells = set.cells | wing;
    if !both_link && !(cells & position.places(other)).common_peers().meets(position.places(other))
    {
        return None;
    }
    // With two links, the n cells hold the n digits once each.
    let placed = if both_link { set.digits } else { other.into() };
    let seeing = placed.iter().map(|digit| position.seeing_all(cells, digit));
    let gone = seeing.fold(CandidateSet::EMPTY, |all, some| all | some);
    if gone.is_empty() {
        return None;
    }
    let size = set.digits.len();
    let widest = set.cells.iter().map(|cell| position.count(cell)).max()?;
    // The scale charges most where the widest cell has three candidates.
    let (technique, surcharge) = match (size, widest) {
        (4, 3) => (Technique::WxyzWing, 1),
        (4, _) => (Technique::WxyzWing, 0),
        (5, 3) => (Technique::VwxyzWing, 2),
        (5, 2 | 4) => (Technique::VwxyzWing, 1),
        _ => (Technique::VwxyzWing, 0),
    };
    let places = [link, other].map(|digit| set.cells & position.places(digit));
    let pattern = Pattern::AlmostLocked(AlmostLocked { set, wing, link, other, places, both_link });
    let rating = rating(size).plus(surcharge);
    Some(Finding { technique, rating, cells, pattern }.eliminates(gone))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn a_wing_locks_the_set_or_holds_the_digit() {
        let position = sketch("r1c1: 134; r1c4: 23; r1c7: 34; r2c2: 12");
        assert_eq!(
            outcome(find::<4>(&position)),
            "5.6 wxyz-wing: Remove 2 from r1c2, r1c3, r2c4, r2c5 and r2c6."
        );
        let position = sketch("r1c1: 1345; r1c4: 23; r1c7: 34; r1c8: 45; r2c2: 12");
        assert_eq!(
            outcome(find::<5>(&position)),
            "6.3 vwxyz-wing: Remove 2 from r1c2, r1c3, r2c4, r2c5 and r2c6."
        );
    }

    #[test]
    fn two_links_lock_every_digit() {
        let position = sketch(
            "r1c1: 1234; r1c4: 34; r1c2: 123; r2c3: 12; 12 in box 1: r1c1 r1c2 r2c3 r3c3; \
             34 in row 1: r1c1 r1c2 r1c4 r1c9",
        );
        assert_eq!(
            outcome(find::<4>(&position)),
            "5.5 wxyz-wing: Remove 1 and 2 from r3c3; 3 and 4 from r1c9."
        );
    }
}

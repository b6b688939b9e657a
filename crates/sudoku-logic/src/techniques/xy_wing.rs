//! XY-Wing and XYZ-Wing: a pivot {x, y} sees wings {x, z} and {y, z}, so one wing is z. In an
//! XYZ-Wing the pivot may be z too.

use grid_core::Cell;

use crate::cell_set::CellSet;
use crate::pattern::{Pattern, Wing};
use crate::position::Position;
use crate::step::Finding;
use crate::{Rating, Step, Technique, mask};

pub const XY: Rating = Rating(42);
pub const XYZ: Rating = Rating(44);

pub fn find_xy(position: &Position) -> Option<Step> {
    find(position, 2)
}

pub fn find_xyz(position: &Position) -> Option<Step> {
    find(position, 3)
}

fn find(position: &Position, pivot_size: usize) -> Option<Step> {
    let pairs = position.cells_with(2);
    position.cells_with(pivot_size).iter().find_map(|pivot| {
        let shared = |wing| mask::size((position.digits(wing) & position.digits(pivot)).bits());
        let seen = (pairs & CellSet::peers(pivot)).iter();
        let wings: CellSet = seen.filter(|&wing| shared(wing) == pivot_size - 1).collect();
        let mut wings = wings.iter();
        while let Some(first) = wings.next() {
            let step = wings.clone().find_map(|second| conclude(position, pivot, [first, second]));
            if step.is_some() {
                return step;
            }
        }
        None
    })
}

fn conclude(position: &Position, pivot: Cell, wings: [Cell; 2]) -> Option<Step> {
    let pivot_digits = position.digits(pivot);
    let [first, second] = wings.map(|wing| position.digits(wing));
    let digit = (first & second).first()?;
    let (x, y) = ((first - second).first()?, (second - first).first()?);
    if !pivot_digits.contains(x) || !pivot_digits.contains(y) {
        return None;
    }
    let cells = CellSet::from_iter(wings) | pivot;
    let victims = (cells & position.places(digit)).common_peers() & position.places(digit);
    let (technique, rating) = match pivot_digits.contains(digit) {
        false => (Technique::XyWing, XY),
        true => (Technique::XyzWing, XYZ),
    };
    let wings = [(wings[0], x), (wings[1], y)];
    let pattern = Pattern::Wing(Wing { pivot, pivot_digits, wings, digit });
    let finding = Finding { technique, rating, cells, pattern };
    (!victims.is_empty()).then(|| finding.eliminates(position.candidates(victims, digit)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn one_wing_or_the_other_holds_the_digit() {
        let position = sketch("r1c1: 12; r1c5: 13; r5c1: 23");
        assert_eq!(outcome(find_xy(&position)), "4.2 xy-wing: Remove 3 from r5c5.");
        let position = sketch("r1c1: 12; r1c5: 13; r5c1: 24");
        assert_eq!(outcome(find_xy(&position)), "nothing");
    }

    #[test]
    fn a_victim_must_also_see_a_pivot_of_three() {
        let position = sketch("r1c1: 123; r1c5: 13; r2c2: 23");
        assert_eq!(outcome(find_xyz(&position)), "4.4 xyz-wing: Remove 3 from r1c2 and r1c3.");
        let position = sketch("r1c1: 123; r1c5: 13; r5c1: 23");
        assert_eq!(outcome(find_xyz(&position)), "nothing");
    }
}

//! Unique rectangles and loops.
//!
//! Take blank cells that meet each row, column and box twice or not at all, and that can be filled
//! with two digits in turn. If they held only those digits, swapping the two would give a second
//! solution. So one of the cells holds something else.

use grid_core::{Cell, DigitSet, Unit};

use super::escape::{Deduction, Extras};
use crate::cell_set::CellSet;
use crate::pattern::{EscapeKind, Pattern};
use crate::position::Position;
use crate::step::Finding;
use crate::{Rating, Step, Technique, mask};

pub const RATING: Rating = Rating(45);

pub fn find(position: &Position) -> Option<Step> {
    let mut best = None;
    let pairs = position.cells_with(2);
    let mut tried = CellSet::EMPTY;
    for start in pairs.iter() {
        let digits = position.digits(start);
        let open = digits.iter().fold(CellSet::ALL, |open, digit| open & position.places(digit));
        // A loop through an earlier start has been seen already.
        tried |= start;
        let open = without_dead_ends((open - tried) | start);
        if open.contains(start) {
            let mut search = Search { position, digits, path: vec![start], best: &mut best };
            let walked = Walked { alike: [start.into(), CellSet::EMPTY], crowded: 0, digits };
            search.extend(open - start, None, walked);
        }
    }
    best.map(|(_, step)| step)
}

/// The `cells` that may lie on a loop among them: each needs company in its row, column and box.
fn without_dead_ends(mut cells: CellSet) -> CellSet {
    loop {
        let has_company = |cell: &Cell| {
            cell.units().iter().fold(true, |all, &unit| all & (cells & unit).has_several())
        };
        let kept = cells.iter().filter(has_company).collect();
        if kept == cells {
            return cells;
        }
        cells = kept;
    }
}

/// What a path adds up to.
#[derive(Clone, Copy)]
struct Walked {
    /// The cells that hold the same digit as the last, and the others.
    alike: [CellSet; 2],
    /// How many have extra candidates.
    crowded: usize,
    digits: DigitSet,
}

struct Search<'a> {
    position: &'a Position,
    digits: DigitSet,
    path: Vec<Cell>,
    /// The easiest step so far, ranked by its rating and then by its customary type number.
    best: &'a mut Option<((Rating, u8), Step)>,
}

impl Search<'_> {
    /// Grows the path by a cell of `open`, through any unit but the one it arrived by.
    fn extend(&mut self, open: CellSet, arrival: Option<Unit>, walked: Walked) {
        let last = self.path[self.path.len() - 1];
        for unit in last.units().into_iter().rev().filter(|&unit| Some(unit) != arrival) {
            if self.path.len() >= 4 && self.path[0].units().contains(&unit) && self.is_deadly() {
                self.consider();
            }
            // Cells of one parity hold the same digit, so they must not see each other.
            let [own, other] = walked.alike;
            for next in (open & unit).iter().filter(|&next| !other.meets(CellSet::peers(next))) {
                let crowded = walked.crowded + usize::from(self.position.count(next) > 2);
                let digits = walked.digits | self.position.digits(next);
                // Otherwise the extra candidates are too many to say anything.
                if crowded <= 2 || mask::size(digits.bits()) == 3 {
                    self.path.push(next);
                    let walked = Walked { alike: [other | next, own], crowded, digits };
                    self.extend(open - next, Some(unit), walked);
                    self.path.pop();
                }
            }
        }
    }

    fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    fn is_deadly(&self) -> bool {
        let cells = self.cells();
        let mut units = self.path.iter().flat_map(|cell| cell.units());
        units.all(|unit| (cells & unit).only().is_none())
    }

    fn consider(&mut self) {
        let (position, digits) = (self.position, self.digits);
        let extras = Extras::new(position, position.candidates(self.cells(), !digits));
        let (technique, base) = match self.path.len() {
            4 => (Technique::UniqueRectangle, RATING),
            6 => (Technique::UniqueLoop, RATING.plus(1)),
            8 => (Technique::UniqueLoop, RATING.plus(2)),
            _ => (Technique::UniqueLoop, RATING.plus(5)),
        };
        for (kind, gone) in deductions(position, &extras, digits) {
            let (surcharge, type_number) = match kind {
                EscapeKind::OneCell => (0, 1),
                EscapeKind::OneDigit => (0, 2),
                EscapeKind::Naked(subset) => (subset.digits.len() - 1, 3),
                EscapeKind::Hidden(subset) => (subset.digits.len() - 2, 3),
                EscapeKind::Conjugate { .. } => (0, 4),
            };
            let rating = base.plus(surcharge);
            if self.best.as_ref().is_none_or(|(rank, _)| (rating, type_number) < *rank) {
                let cells = self.cells() | kind.helpers();
                let (ring, escape) = (self.path.clone(), extras.escape(kind));
                let pattern = Pattern::UniqueLoop { ring, digits, escape };
                let step = Finding { technique, rating, cells, pattern }.eliminates(gone);
                *self.best = Some(((rating, type_number), step));
            }
        }
    }
}

fn deductions(position: &Position, extras: &Extras, pair: DigitSet) -> Vec<Deduction> {
    if let Some(deduction) = extras.one_cell() {
        return vec![deduction];
    }
    let mut found = Vec::from_iter(extras.one_digit().into_iter().chain(extras.conjugate()));
    for unit in extras.cells.shared_units().rev().filter(|_| extras.digits.len() > 1) {
        // A subset of more than half the blanks is the complement of a smaller one.
        let blanks = mask::size(position.blank_slots(unit));
        found.extend((2..=blanks / 2).find_map(|size| extras.naked_subset(unit, size)));
        found.extend(
            (2..blanks.div_ceil(2)).find_map(|size| extras.hidden_subset(unit, pair, size)),
        );
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn each_type_of_rectangle() {
        let position = sketch("r1c1: 12; r2c1: 12; r1c4: 12; r2c4: 129");
        assert_eq!(outcome(find(&position)), "4.5 unique-rectangle: Remove 1 and 2 from r2c4.");
        let position = sketch(
            "r1c1: 12; r2c1: 12; r1c4: 129; r2c4: 129; 9 in box 2: r1c4 r2c4; \
             9 in column 4: r1c4 r2c4 r7c4",
        );
        assert_eq!(outcome(find(&position)), "4.5 unique-rectangle: Remove 9 from r7c4.");
        let position = sketch(
            "r1c1: 12; r2c1: 12; r1c4: 128; r2c4: 129; r7c4: 89; \
             89 in column 4: r1c4 r2c4 r7c4 r9c4",
        );
        assert_eq!(outcome(find(&position)), "4.6 unique-rectangle: Remove 8 and 9 from r9c4.");
        let position = sketch("r1c1: 12; r2c1: 12; 12 in column 4: r1c4 r2c4 r7c4; r7c4: 125");
        assert_eq!(outcome(find(&position)), "4.5 unique-rectangle: Remove 5 from r7c4.");
        let position = sketch("r1c1: 12; r2c1: 12; 1 in column 4: r1c4 r2c4");
        assert_eq!(outcome(find(&position)), "4.5 unique-rectangle: Remove 2 from r1c4 and r2c4.");
    }

    #[test]
    fn a_rectangle_in_four_boxes_is_not_deadly() {
        let position = sketch("r1c1: 12; r4c1: 12; r1c4: 12; r4c4: 129");
        assert_eq!(outcome(find(&position)), "nothing");
    }

    #[test]
    fn a_loop_of_six() {
        let position = sketch(
            "r1c1: 12; r2c1: 12; r1c4: 12; r3c4: 12; r3c7: 12; r2c7: 129; \
             12 in row 1: r1c1 r1c4; 12 in row 2: r2c1 r2c7; 12 in row 3: r3c4 r3c7",
        );
        assert_eq!(outcome(find(&position)), "4.6 unique-loop: Remove 1 and 2 from r2c7.");
    }
}

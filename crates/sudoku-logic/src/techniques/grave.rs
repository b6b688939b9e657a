//! Bivalue universal grave (BUG).
//!
//! If every blank cell had two candidates, each appearing twice in each of its units, taking the
//! other candidate everywhere would turn a solution into a second one. So of the candidates that
//! keep a position from that state, one is true.

use grid_core::{Digit, DigitSet, Unit};

use super::escape::{Deduction, Extras};
use crate::candidate::CandidateSet;
use crate::pattern::{EscapeKind, Pattern};
use crate::position::Position;
use crate::step::Finding;
use crate::{Rating, Step, Technique};

pub const RATING: Rating = Rating(56);

pub fn find(position: &Position) -> Option<Step> {
    if !has_few_extras(position) {
        return None;
    }
    let extras = Extras::new(position, extra_candidates(position)?);
    let (kind, gone) = deduce(&extras)?;
    let surcharge = match kind {
        EscapeKind::OneCell => 0,
        _ => 1 + kind.helpers().len(),
    };
    let finding = Finding {
        technique: Technique::BivalueUniversalGrave,
        rating: RATING.plus(surcharge),
        cells: extras.cells | kind.helpers(),
        pattern: Pattern::Grave(extras.escape(kind)),
    };
    Some(finding.eliminates(gone))
}

/// Nothing follows unless the extras lie in one unit, or might all be one digit.
fn has_few_extras(position: &Position) -> bool {
    let crowded = position.blanks() - position.cells_with(2);
    let may_be_extra = |digit| crowded.is_subset(position.places(digit));
    crowded.shared_units().next().is_some()
        || Digit::all().any(may_be_extra) && crowded == position.cells_with(3)
}

fn deduce(extras: &Extras) -> Option<Deduction> {
    let in_subset =
        |size| extras.cells.shared_units().rev().find_map(|unit| extras.naked_subset(unit, size));
    let simple = extras.one_cell().or_else(|| extras.one_digit()).or_else(|| extras.conjugate());
    simple.or_else(|| (2..=5).find_map(in_subset))
}

/// The candidates without which the position would be a grave, if counting alone picks them out.
fn extra_candidates(position: &Position) -> Option<CandidateSet> {
    let ordinary = position.candidates(position.cells_with(2), DigitSet::ALL);
    let mut sorting = Sorting { ordinary, extra: CandidateSet::EMPTY };
    loop {
        let sorted = sorting.ordinary | sorting.extra;
        for unit in Unit::all() {
            for digit in position.digits_among(position.blanks() & unit) {
                sorting.keep_two(position.candidates(unit.into(), digit))?;
            }
        }
        for cell in position.blanks().iter() {
            sorting.keep_two(position.candidates(cell.into(), DigitSet::ALL))?;
        }
        if sorting.ordinary | sorting.extra == sorted {
            return (sorted == position.all_candidates()).then_some(sorting.extra);
        }
    }
}

/// Candidates, some of them sorted into those of the grave and the extra ones.
struct Sorting {
    ordinary: CandidateSet,
    extra: CandidateSet,
}

impl Sorting {
    /// Sorts what it can of a `group` that must have two ordinary candidates, or fails.
    fn keep_two(&mut self, group: CandidateSet) -> Option<()> {
        let unsorted = group - self.ordinary - self.extra;
        let missing = 2_usize.checked_sub((group & self.ordinary).len())?;
        let spare = unsorted.len().checked_sub(missing)?;
        if missing == 0 {
            self.extra = self.extra | unsorted;
        } else if spare == 0 {
            self.ordinary = self.ordinary | unsorted;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Cell;

    use super::*;
    use crate::sketch::{outcome, sketch};

    /// Two solutions laid over each other, with extras in row 1, which reads 12, 23 and so on.
    fn outcome_with(extras: [&str; 9]) -> String {
        let clause = |cell: Cell| {
            let shift = cell.row() * 3 + cell.row() / 3 + cell.column();
            let extra = if cell.row() == 0 { extras[cell.column()] } else { "" };
            format!("{cell}: {}{}{extra}", shift % 9 + 1, (shift + 1) % 9 + 1)
        };
        outcome(find(&sketch(&Cell::all().map(clause).collect::<Vec<_>>().join(";"))))
    }

    #[test]
    fn each_type_of_grave() {
        for (extras, rating, removals) in [
            (["5", "", "", "", "", "", "", "", ""], 5.6, "1 and 2 from r1c1"),
            (["7", "", "", "7", "", "", "", "", ""], 5.7, "7 from r1c6 and r1c7"),
            (["7", "", "", "8", "", "", "", "", ""], 5.8, "7 from r1c6; 8 from r1c8"),
            (["5", "7", "", "", "", "", "", "", ""], 5.7, "1 from r1c1; 3 from r1c2"),
        ] {
            let expected = format!("{rating} bivalue-universal-grave: Remove {removals}.");
            assert_eq!(outcome_with(extras), expected);
        }
    }

    #[test]
    fn an_open_position_is_no_grave() {
        assert_eq!(outcome(find(&sketch("r1c1: 12; r1c2: 123"))), "nothing");
    }
}

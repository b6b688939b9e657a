//! Digits that a puzzle cannot tell apart.

use sudoku_sat::Spare;

use crate::diagram::Diagram;
use crate::digits::{self, Mask};
use crate::problem::Problem;

/// Finds digits that may be shuffled in any solution, and keeps only the solutions that have them rising along the
/// first row. That divides the search of a blank jigsaw by 9!.
///
/// Only rules that say no more than "these cells differ" leave such digits.
pub(crate) fn break_in(problem: &mut Problem) -> Spare {
    if problem.reads_digits() {
        return Spare(Vec::new());
    }
    let alike = |digit| {
        let side =
            |&domain: &Mask| if domain & digits::only(digit) != 0 { domain } else { !domain };
        problem.domains.iter().map(side).fold(problem.all_digits(), |alike, side| alike & side)
    };
    let spare = (1..=problem.size).map(alike).max_by_key(|alike| alike.count_ones()).unwrap_or(0);
    if spare.count_ones() > 1 {
        // The state is the spare digits still to come.
        let moves = |_, left: Mask, go: &mut dyn FnMut(Mask, Mask)| {
            go(!spare, left);
            go(left & left.wrapping_neg(), left & left.wrapping_sub(1));
        };
        let row = Vec::from_iter(0..problem.size);
        problem
            .add_diagram(Diagram::unroll(&row, &problem.domains, [spare], moves, |left| left == 0));
    }
    Spare(digits::each(spare).map(|digit| digit as u8).collect())
}

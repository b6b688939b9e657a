//! A whole solution in words.

use std::fmt;

use super::{INDENT, board};
use crate::Explanation;
use crate::position::Position;

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut position = Position::new(self.givens);
        board::digits(f, &position)?;
        let mut marks_are_fresh = false;
        for (number, step) in (1..).zip(self.steps()) {
            let eliminates = step.placement.is_none();
            // Removals are easy to track on paper, but a placement strikes out many candidates.
            if !marks_are_fresh && (eliminates || !step.chains().is_empty()) {
                show_candidates(f, &position)?;
                writeln!(f)?;
            } else if number == 1 {
                writeln!(f)?;
            }
            marks_are_fresh = eliminates;
            writeln!(f, "{number:3}. {}", step.to_string().replace('\n', &format!("\n{INDENT}")))?;
            position.apply(step);
        }
        self.closing(f, &position)
    }
}

impl Explanation {
    /// Where the steps have led, and the rating.
    fn closing(&self, f: &mut fmt::Formatter<'_>, position: &Position) -> fmt::Result {
        let rating = self.grade().rating();
        let reason = match self.steps().iter().position(|step| step.rating == rating) {
            Some(index) => {
                writeln!(f)?;
                board::digits(f, position)?;
                format!("set by step {}", index + 1)
            }
            None if position.blanks().is_empty() => "the grid is full".to_owned(),
            None => {
                show_candidates(f, position)?;
                match self.grade.gave_up() {
                    Some(why) => format!("as far as it got: {why}"),
                    None => format!("as the next step rates {} or more", rating.lower_bound()),
                }
            }
        };
        writeln!(f, "\nRating: {rating} ({}), {reason}", self.grade().difficulty())
    }
}

fn show_candidates(f: &mut fmt::Formatter<'_>, position: &Position) -> fmt::Result {
    writeln!(f, "\n{INDENT}The candidates now:")?;
    board::pencil_marks(f, position)
}

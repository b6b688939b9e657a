//! The gentle levels of a hint, for the rated steps of a classic Sudoku.

use crate::Step;
use crate::pattern::Pattern;

impl Step {
    /// Where to look, such as `box 4`. It gives no digit away.
    pub fn place(&self) -> String {
        if let Pattern::LastCell(unit)
        | Pattern::HiddenSingle { unit, .. }
        | Pattern::Intersection { base: unit, .. } = self.pattern
        {
            return unit.to_string();
        }
        if let Pattern::NakedSubset(subset) | Pattern::HiddenSubset(subset) = &self.pattern {
            return subset.unit.to_string();
        }
        let changed = self.placements().chain(self.eliminations()).next().map(|it| it.cell);
        changed.map(|cell| format!("box {}", cell.box_index() + 1)).unwrap_or_default()
    }

    /// The technique as a person names it, such as `Hidden single`.
    pub fn title(&self) -> String {
        self.technique.title().to_owned()
    }
}

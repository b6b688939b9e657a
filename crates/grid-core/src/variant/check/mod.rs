//! The plain checker. It shares nothing with any search, so that it can judge them all.

mod filling;
mod rules;

use super::model::Variant;
use super::shape::Margin;
use filling::Filling;

/// What a [`Violation`] breaks. Rows, columns, regions and rules are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Broken {
    /// There is not one value for each cell, or a value is above the board's size.
    Size,
    /// A cell does not hold its given.
    Given,
    /// A cell holds none of its pencil marks.
    PencilMarks,
    /// A value repeats in this row.
    Row(usize),
    /// A value repeats in this column.
    Column(usize),
    /// A value repeats in this region.
    Region(usize),
    /// This one of [`Variant::rules`].
    Rule(usize),
}

/// How some values break a [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Violation {
    broken: Broken,
    cells: Vec<usize>,
    message: String,
}

impl Violation {
    /// What is broken.
    pub fn broken(&self) -> Broken {
        self.broken
    }

    /// The filled cells that break it.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

impl Variant {
    /// Checks a value for each cell, row by row, 0 for a blank.
    ///
    /// A blank may yet hold anything, so a rule is broken only when the filled cells break it
    /// whatever the blanks hold. Nothing is searched: values that pass may have no completion.
    ///
    /// # Errors
    /// The first violation, in the order of [`Broken`].
    pub fn check(&self, values: &[u8]) -> Result<(), Violation> {
        let (size, expected) = (self.size(), self.givens().len());
        if values.len() != expected {
            let message = format!("{} values for {expected} cells", values.len());
            return Err(Violation { broken: Broken::Size, cells: Vec::new(), message });
        }
        let filling = Filling { shape: self.shape(), values };
        let blame = |broken, cells: Result<(), Vec<usize>>| {
            cells.map_err(|cells| self.violation(broken, cells, values))
        };
        let each = |holds: &dyn Fn(usize, u8) -> bool| {
            let mut filled = (0..expected).filter(|&cell| values[cell] != 0);
            filled.find(|&cell| !holds(cell, values[cell])).map_or(Ok(()), |cell| Err(vec![cell]))
        };
        blame(Broken::Size, each(&|_, value| usize::from(value) <= size))?;
        blame(Broken::Given, each(&|cell, value| [0, value].contains(&self.givens()[cell])))?;
        let marks = self.pencil_marks().cells();
        blame(Broken::PencilMarks, each(&|cell, value| marks[cell].contains(value)))?;
        let line = |margin| filling.distinct(&self.shape().seen_from(margin));
        for row in 0..size {
            blame(Broken::Row(row), line(Margin::Left(row)))?;
        }
        for column in 0..size {
            blame(Broken::Column(column), line(Margin::Top(column)))?;
        }
        for (region, cells) in self.shape().regions().iter().enumerate() {
            blame(Broken::Region(region), filling.distinct(cells))?;
        }
        for (index, rule) in self.rules().iter().enumerate() {
            blame(Broken::Rule(index), rules::check(rule, self.rules(), filling))?;
        }
        Ok(())
    }

    /// How the givens break the rules by themselves, if they do.
    pub fn clash(&self) -> Option<Violation> {
        self.check(self.givens()).err()
    }

    /// Whether `values` fill the board, keep the givens and obey every rule.
    pub fn is_solved_by(&self, values: &[u8]) -> bool {
        !values.contains(&0) && self.check(values).is_ok()
    }

    fn violation(&self, broken: Broken, cells: Vec<usize>, values: &[u8]) -> Violation {
        let names: Vec<_> = cells.iter().map(|&cell| self.shape().name(cell)).collect();
        let (at, value) = (names.join(", "), values[cells[0]]);
        let repeat = |unit, index| format!("{unit} {} holds {value} twice, at {at}", index + 1);
        let message = match broken {
            Broken::Size => format!("{at} holds {value}, but values stop at {}", self.size()),
            Broken::Given => {
                format!("{at} holds {value}, not its given {}", self.givens()[cells[0]])
            }
            Broken::PencilMarks => format!("{at} holds {value}, which its pencil marks rule out"),
            Broken::Row(row) => repeat("row", row),
            Broken::Column(column) => repeat("column", column),
            Broken::Region(index) if self.shape().box_size().is_some() => repeat("box", index),
            Broken::Region(index) => repeat("region", index),
            Broken::Rule(index) => format!("the {} is broken at {at}", self.rules()[index].name()),
        };
        Violation { broken, cells, message }
    }
}

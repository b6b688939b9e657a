//! The few questions that the rules ask of a partly filled board.

use std::ops::RangeInclusive;

use crate::variant::shape::Shape;

/// Nothing, or the filled cells that break a rule: always at least one.
pub type Outcome = Result<(), Vec<usize>>;

/// The least and the most that a number can be, whatever the blanks hold.
pub type Bounds = RangeInclusive<u64>;

/// A value for each cell of a shape, 0 for a blank.
#[derive(Clone, Copy)]
pub struct Filling<'a> {
    pub shape: &'a Shape,
    pub values: &'a [u8],
}

impl Filling<'_> {
    pub fn get(self, cell: usize) -> Option<u64> {
        Some(u64::from(self.values[cell])).filter(|&value| value != 0)
    }

    pub fn highest(self) -> u64 {
        self.shape.size() as u64
    }

    /// Blames the filled ones of `cells`, unless the rule `holds` or all are blank.
    pub fn require(self, holds: bool, cells: &[usize]) -> Outcome {
        let mut filled = Vec::new();
        for &cell in cells {
            if !holds && self.get(cell).is_some() && !filled.contains(&cell) {
                filled.push(cell);
            }
        }
        if filled.is_empty() { Ok(()) } else { Err(filled) }
    }

    /// Requires `holds` of the values of `cells`, once all are filled.
    pub fn when_filled<const N: usize>(
        self,
        cells: [usize; N],
        holds: impl Fn([u64; N]) -> bool,
    ) -> Outcome {
        let values = cells.map(|cell| u64::from(self.values[cell]));
        self.require(values.contains(&0) || holds(values), &cells)
    }

    /// Requires `holds` of each two cells of `line` that are up to `reach` places apart.
    pub fn within(self, reach: usize, line: &[usize], holds: impl Fn(u64, u64) -> bool) -> Outcome {
        for (place, &first) in line.iter().enumerate() {
            for &second in line[place + 1..].iter().take(reach) {
                self.when_filled([first, second], |[a, b]| holds(a, b))?;
            }
        }
        Ok(())
    }

    pub fn distinct(self, cells: &[usize]) -> Outcome {
        self.within(cells.len(), cells, |a, b| a != b)
    }

    /// Runs `check` on each two cells of the board that are one of `steps` apart.
    pub fn each_pair(
        self,
        steps: &[(isize, isize)],
        check: impl Fn([usize; 2]) -> Outcome,
    ) -> Outcome {
        for cell in 0..self.values.len() {
            for other in steps.iter().filter_map(|&step| self.shape.step(cell, step)) {
                check([cell, other])?;
            }
        }
        Ok(())
    }

    /// The bounds of a number that grows with each value, given how to take in one more.
    fn bounds(self, cells: &[usize], add: impl Fn(u64, u64) -> u64) -> Bounds {
        let with_blanks_as =
            |blank| cells.iter().map(|&cell| self.get(cell).unwrap_or(blank)).fold(0, &add);
        with_blanks_as(1)..=with_blanks_as(self.highest())
    }

    pub fn sum(self, cells: &[usize]) -> Bounds {
        self.bounds(cells, |sum, value| sum + value)
    }

    /// The values written one after another: 1 and 12 make 112.
    pub fn number(self, cells: &[usize]) -> Bounds {
        self.bounds(cells, |number, value| {
            number.saturating_mul(if value < 10 { 10 } else { 100 }).saturating_add(value)
        })
    }

    pub fn adds_up_to(self, sum: u32, cells: &[usize]) -> Outcome {
        self.require(self.sum(cells).contains(&sum.into()), cells)
    }

    /// Requires that `numbers`, which `cells` make, can all be the same.
    pub fn equal(self, numbers: &[Bounds], cells: &[usize]) -> Outcome {
        let least = numbers.iter().map(|bounds| bounds.start()).max();
        self.require(least <= numbers.iter().map(|bounds| bounds.end()).min(), cells)
    }
}

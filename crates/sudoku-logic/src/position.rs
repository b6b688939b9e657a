//! A grid with its pencil marks.

use std::sync::OnceLock;

use grid_core::{Cell, Digit, DigitSet, Grid, Unit};

use crate::candidate::{Candidate, CandidateSet, digit_at};
use crate::cell_set::CellSet;
use crate::mask::{self, Mask};
use crate::step::Step;
use crate::templates;

/// A grid and the candidates of its blank cells, kept in the three views that techniques search.
#[derive(Clone, Debug)]
pub struct Position {
    grid: Grid,
    blanks: CellSet,
    /// The digits already written.
    placed: CandidateSet,
    by_cell: [DigitSet; 81],
    by_digit: CandidateSet,
    /// For each unit and digit, which of the unit's nine cells may hold it.
    by_unit: [[Mask; 9]; 27],
    /// For each unit, which of its cells are blank.
    blanks_by_unit: [Mask; 27],
    /// For each digit, a bit for each unit where it has one place. Most steps are these singles.
    lone_units: [u32; 9],
    /// A bit for each unit with one blank cell.
    nearly_full: u32,
    /// For each digit, its places in no template, if that was asked since they last changed.
    misfits: [OnceLock<CellSet>; 9],
}

/// For each cell, its three units, each with the cell's bit in that unit's masks.
static SLOTS: [[(u8, Mask); 3]; 81] = {
    let mut slots = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let (block, in_box) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        slots[cell as usize] =
            [(row, 1 << column), (9 + column, 1 << row), (18 + block, 1 << in_box)];
        cell += 1;
    }
    slots
};

fn slots(cell: Cell) -> [(usize, Mask); 3] {
    SLOTS[cell.index()].map(|(unit, slot)| (unit.into(), slot))
}

/// The first box among these units, or else the first line.
fn first_unit(units: u32) -> Option<Unit> {
    let boxes = units >> 18 << 18;
    Unit::new(if boxes == 0 { units } else { boxes }.trailing_zeros() as usize)
}

impl Position {
    /// The position whose blank cells have every candidate that no given rules out.
    pub fn new(grid: Grid) -> Self {
        let mut position = Self {
            grid,
            blanks: CellSet::EMPTY,
            placed: CandidateSet::EMPTY,
            by_cell: [DigitSet::EMPTY; 81],
            by_digit: CandidateSet::EMPTY,
            by_unit: [[0; 9]; 27],
            blanks_by_unit: [0; 27],
            lone_units: [0; 9],
            nearly_full: 0,
            misfits: Default::default(),
        };
        for (cell, digit) in grid.filled() {
            position.placed[digit] |= cell;
        }
        for cell in (CellSet::ALL - position.placed.cells()).iter() {
            position.toggle_blank(cell);
        }
        for digit in Digit::all() {
            for cell in (position.blanks - position.placed[digit].any_peers()).iter() {
                position.toggle(cell, digit);
            }
        }
        position
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    /// Which cells of `unit` are blank.
    pub fn blank_slots(&self, unit: Unit) -> Mask {
        self.blanks_by_unit[unit.index()]
    }

    /// A unit with one blank cell: a box, if there is such a box.
    pub fn nearly_full_unit(&self) -> Option<Unit> {
        first_unit(self.nearly_full)
    }

    /// A unit and a digit with one place there: a box, if there is such a box.
    pub fn lone_digit(&self) -> Option<(Unit, Digit)> {
        let unit = first_unit(self.lone_units.iter().fold(0, |any, units| any | units))?;
        let index = self.lone_units.iter().position(|units| units >> unit.index() & 1 == 1)?;
        Some((unit, digit_at(index)))
    }

    /// The cells where `digit` is already written.
    pub fn holders(&self, digit: Digit) -> CellSet {
        self.placed[digit]
    }

    /// The candidates of `cell`: none once it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// How many candidates `cell` has.
    pub fn count(&self, cell: Cell) -> usize {
        mask::size(self.digits(cell).bits())
    }

    /// The cells with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        // Every cell's count in binary, with a set for each bit.
        let mut bits = [CellSet::EMPTY; 4];
        for digit in Digit::all() {
            let mut carry = self.places(digit);
            for bit in &mut bits {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        let narrow =
            |cells, (at, bit)| if count >> at & 1 == 1 { cells & bit } else { cells - bit };
        bits.into_iter().enumerate().fold(self.blanks, narrow)
    }

    /// The cells that have `digit` as a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    /// The places of `digit` that a technique on that digit alone might remove.
    pub fn misfits(&self, digit: Digit) -> CellSet {
        *self.misfits[digit.index()].get_or_init(|| templates::misfits(self.places(digit)))
    }

    /// For each digit, which cells of `unit` have it as a candidate.
    pub fn slots(&self, unit: Unit) -> &[Mask; 9] {
        &self.by_unit[unit.index()]
    }

    /// Every candidate.
    pub fn all_candidates(&self) -> CandidateSet {
        self.by_digit
    }

    /// The candidates that are one of `digits` in one of `cells`.
    pub fn candidates(&self, cells: CellSet, digits: impl Into<DigitSet>) -> CandidateSet {
        let mut found = CandidateSet::EMPTY;
        for digit in digits.into() {
            found[digit] = self.places(digit) & cells;
        }
        found
    }

    /// The candidates of each cell of `unit`.
    pub fn digits_in(&self, unit: Unit) -> [Mask; 9] {
        let mut masks = [0; 9];
        for (mask, cell) in masks.iter_mut().zip(unit.cells()) {
            *mask = self.digits(cell).bits();
        }
        masks
    }

    /// Every digit that is a candidate in one of `cells`.
    pub fn digits_among(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.digits(cell))
    }

    /// The candidates that must go if one of `cells` holds `digit`.
    pub fn seeing_all(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        self.candidates((cells & self.places(digit)).common_peers(), digit)
    }

    pub fn apply(&mut self, step: &Step) {
        match step.placement {
            Some(placement) => self.place(placement),
            None => self.eliminate(&step.eliminations),
        }
    }

    /// Removes candidates, all of which must be present.
    pub fn eliminate(&mut self, gone: &CandidateSet) {
        gone.iter().for_each(|gone| self.toggle(gone.cell, gone.digit));
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.digits(cell) {
            self.toggle(cell, other);
        }
        for peer in (self.places(digit) & CellSet::peers(cell)).iter() {
            self.toggle(peer, digit);
        }
        self.toggle_blank(cell);
        self.grid.set(cell, Some(digit));
        self.placed[digit] |= cell;
    }

    fn toggle_blank(&mut self, cell: Cell) {
        self.blanks ^= cell;
        for (unit, slot) in slots(cell) {
            toggle_slot(&mut self.blanks_by_unit[unit], slot, &mut self.nearly_full, unit);
        }
    }

    /// Adds the candidate if it is absent, and removes it if it is present.
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        let digits = &mut self.by_cell[cell.index()];
        *digits = DigitSet::from_bits(digits.bits() ^ 1 << digit.index());
        self.by_digit[digit] ^= cell;
        self.misfits[digit.index()] = OnceLock::new();
        for (unit, slot) in slots(cell) {
            let slots = &mut self.by_unit[unit][digit.index()];
            toggle_slot(slots, slot, &mut self.lone_units[digit.index()], unit);
        }
    }
}

/// Flips `slot`, and keeps the unit's bit in `singles` saying whether one slot is set.
fn toggle_slot(slots: &mut Mask, slot: Mask, singles: &mut u32, unit: usize) {
    *slots ^= slot;
    *singles = *singles & !(1 << unit) | u32::from(mask::size(*slots) == 1) << unit;
}

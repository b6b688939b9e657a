//! One search node, laid out for scalar code.

use grid_core::Grid;

use crate::vector::Strip;

/// The mask of all nine digits.
pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// The strips that hold 81 cells.
pub(crate) const STRIPS: usize = 11;

/// The spare word after the cells, which carries the cell to guess in out to scalar code.
pub(crate) const CHOICE: usize = 81;

/// The candidates of each cell, row by row, as masks with bit `d - 1` for digit `d`.
pub(crate) type Node = [Strip; STRIPS];

pub(crate) const BLANK: Node = [[0; 8]; STRIPS];

#[inline(always)]
pub(crate) fn load(node: &mut Node, puzzle: &Grid, pencil_marks: Option<&[u16; 81]>) {
    for (mask, &value) in node.as_flattened_mut().iter_mut().zip(puzzle.values()) {
        let given = (1_u32 << (value & 15) >> 1) as u16;
        *mask = if given == 0 { ALL_DIGITS } else { given };
    }
    if let Some(marks) = pencil_marks {
        restrict(node, marks);
    }
}

#[cold]
fn restrict(node: &mut Node, marks: &[u16; 81]) {
    node.as_flattened_mut().iter_mut().zip(marks).for_each(|(mask, marks)| *mask &= marks);
}

/// The grid that a node with one candidate in each cell spells.
#[inline(always)]
pub(crate) fn solution(node: &Node) -> Grid {
    let mut values = [0; 81];
    for (value, &mask) in values.iter_mut().zip(node.as_flattened()) {
        // The digit's index bit by bit, which vectorises where `trailing_zeros` does not.
        let bit = |digits: u16, weight: u8| if mask & digits == 0 { 0 } else { weight };
        *value = 1 + (bit(0x0aa, 1) | bit(0x0cc, 2) | bit(0x0f0, 4) | bit(0x100, 8));
    }
    Grid::from_values(values).expect("a lone candidate is a digit")
}

/// Moves the lowest candidate of the chosen cell out of `node`, into a copy of it.
#[inline(always)]
pub(crate) fn split(node: &mut Node, guess: &mut Node) {
    *guess = *node;
    let (rest, guess) = (node.as_flattened_mut(), guess.as_flattened_mut());
    let cell = usize::from(rest[CHOICE]);
    guess[cell] = rest[cell] & rest[cell].wrapping_neg();
    rest[cell] ^= guess[cell];
}

//! A full grid with some cells given, and what can be told of it without a search.

use grid_core::{Cell, Grid};

/// A bit for each cell, row by row.
type Cells = u128;

/// The row, column and box of each cell, as indices of units.
static UNITS_OF: [[u8; 3]; 81] = {
    let mut units = [[0; 3]; 81];
    let mut index = 0;
    while let Some(cell) = Cell::new(index) {
        let [row, column, block] = cell.units();
        units[index] = [row.index() as u8, column.index() as u8, block.index() as u8];
        index += 1;
    }
    units
};

static CELLS_OF: [Cells; 27] = {
    let mut cells = [0; 27];
    let mut index = 0;
    while index < 3 * 81 {
        cells[UNITS_OF[index / 3][index % 3] as usize] |= 1 << (index / 3);
        index += 1;
    }
    cells
};

fn units_of(cell: usize) -> [usize; 3] {
    UNITS_OF[cell].map(usize::from)
}

pub(super) struct Givens {
    solution: [u8; 81],
    /// The cells of each digit in the solution, from 0.
    homes: [Cells; 9],
    values: [u8; 81],
    given: Cells,
    /// The digits given in each unit, as bits.
    held: [u16; 27],
    /// For each digit, the cells of the rows, of the columns and of the boxes where it is given.
    covered: [[Cells; 3]; 9],
}

impl Givens {
    pub fn all(solution: [u8; 81]) -> Self {
        let mut homes = [0; 9];
        (0..81).for_each(|cell| homes[usize::from(solution[cell]) - 1] |= 1 << cell);
        let all = (1 << 81) - 1;
        let (held, covered) = ([0x1ff; 27], [[all; 3]; 9]);
        Self { solution, homes, values: solution, given: all, held, covered }
    }

    pub fn grid(&self) -> Grid {
        Grid::from_values(self.values).expect("the values are digits")
    }

    pub fn solution(&self) -> Grid {
        Grid::from_values(self.solution).expect("the values are digits")
    }

    /// Blanks the cells that are given, and gives those that are blank.
    pub fn toggle(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.given ^= 1 << cell;
            self.values[cell] ^= self.solution[cell];
            let digit = self.digit(cell);
            for (covered, unit) in self.covered[digit].iter_mut().zip(units_of(cell)) {
                *covered ^= CELLS_OF[unit];
                self.held[unit] ^= 1 << digit;
            }
        }
    }

    /// Whether a blank cell is a naked or hidden single, so that it need not be given.
    pub fn force(&self, cell: usize) -> bool {
        let covered = self.covered[self.digit(cell)].iter();
        let closed = covered.fold(self.given | 1 << cell, |closed, cells| closed | cells);
        let is_hidden = units_of(cell).map(|unit| CELLS_OF[unit] & !closed == 0);
        is_hidden.iter().fold(self.rivals(cell) == 0, |is_single, hidden| is_single | hidden)
    }

    /// Whether another solution differs at a blank cell by an exchange between two lines.
    pub fn allow_a_swap(&self, cell: usize) -> bool {
        self.can_swap_lines(cell, 9, 1) || self.can_swap_lines(cell, 1, 9)
    }

    fn digit(&self, cell: usize) -> usize {
        usize::from(self.solution[cell]) - 1
    }

    /// The wrong digits that no given rules out of `cell`.
    fn rivals(&self, cell: usize) -> u16 {
        let own = 1 << self.digit(cell);
        units_of(cell).iter().fold(0x1ff ^ own, |rivals, &unit| rivals & !self.held[unit])
    }

    /// Whether the line through `cell` and another of its chute hold the same digits in some
    /// places, all blank. Lines lie `across` apart, and their cells `along`.
    #[inline(always)]
    fn can_swap_lines(&self, cell: usize, across: usize, along: usize) -> bool {
        let line = cell / across % 9;
        let own = CELLS_OF[line + if along == 1 { 0 } else { 9 }];
        [1, 2].into_iter().any(|turn| {
            let other = line / 3 * 3 + (line + turn) % 3;
            let mut at = cell;
            loop {
                let facing = at + other * across - line * across;
                if self.values[at] | self.values[facing] != 0 {
                    return false;
                }
                at = (self.homes[self.digit(facing)] & own).trailing_zeros() as usize;
                if at == cell {
                    return true;
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use sudoku_simd::Solver;

    use super::*;
    use crate::generate::fill::full_grid;
    use crate::random::{shuffle, stream};

    #[test]
    fn the_shortcuts_agree_with_the_solver() {
        let (rng, mut uses) = (&mut stream(&[1]), [0; 2]);
        for _ in 0..30 {
            let mut givens = Givens::all(full_grid(rng));
            let mut cells: Vec<usize> = (0..81).collect();
            shuffle(rng, &mut cells);
            for cell in cells {
                givens.toggle(&[cell]);
                let is_unique = Solver::new().count(&givens.grid(), 2) == 1;
                assert!(!if is_unique { givens.allow_a_swap(cell) } else { givens.force(cell) });
                uses[0] += u32::from(givens.force(cell));
                uses[1] += u32::from(givens.allow_a_swap(cell));
                if !is_unique {
                    givens.toggle(&[cell]);
                }
            }
        }
        assert!(uses[0] > 30 * 35 && uses[1] > 30 * 5, "{uses:?}");
    }
}

//! What follows from rows, columns, regions and diagonals at a look.

use fastrand::Rng;
use grid_core::variant::{Direction, Margin, Rule};
use grid_core::{GaveUp, ValueSet, Variant};

use super::effort::{Effort, Solution, with_givens};
use crate::random::{pick, shuffle};

/// The sets of cells that hold each digit once.
pub(super) struct Houses {
    size: usize,
    /// The regions come first.
    cells: Vec<Vec<usize>>,
    regions: usize,
    of_cell: Vec<Vec<usize>>,
}

/// A board being filled in.
struct Filling<'a> {
    houses: &'a Houses,
    values: Vec<u8>,
    /// The digits in each house, as bits.
    held: Vec<u32>,
}

impl Houses {
    pub fn of(layout: &Variant) -> Self {
        let (shape, size) = (layout.shape(), layout.size());
        let mut cells = shape.regions();
        let regions = cells.len();
        let margins = (0..size).flat_map(|line| [Margin::Left(line), Margin::Top(line)]);
        cells.extend(margins.map(|margin| shape.seen_from(margin)));
        cells.extend(layout.rules().iter().filter_map(|rule| match rule {
            Rule::FallingDiagonal => Some(shape.diagonal(0, Direction::DownRight)),
            Rule::RisingDiagonal => Some(shape.diagonal(size - 1, Direction::DownLeft)),
            _ => None,
        }));
        let mut of_cell = vec![Vec::new(); shape.cell_count()];
        for (house, cells) in cells.iter().enumerate() {
            cells.iter().for_each(|&cell| of_cell[cell].push(house));
        }
        Self { size, cells, regions, of_cell }
    }

    /// Whether a beginner fills in the `blanks` from `givens`: by finding a digit's one place in a
    /// region, or the last digit of a house.
    pub fn give_away(&self, givens: &[u8], blanks: &[usize]) -> bool {
        let mut filling = Filling::new(self, givens);
        while blanks.iter().any(|&cell| filling.values[cell] == 0) {
            if (0..self.cells.len()).filter(|&house| filling.look_at(house)).count() == 0 {
                return false;
            }
        }
        true
    }
}

impl<'a> Filling<'a> {
    fn new(houses: &'a Houses, givens: &[u8]) -> Self {
        let (values, held) = (vec![0; givens.len()], vec![0; houses.cells.len()]);
        let mut filling = Self { houses, values, held };
        let given = givens.iter().enumerate().filter(|given| *given.1 != 0);
        given.for_each(|(cell, &value)| filling.place(cell, value));
        filling
    }

    fn place(&mut self, cell: usize, value: u8) {
        self.values[cell] = value;
        for &house in &self.houses.of_cell[cell] {
            self.held[house] |= ValueSet::of(value).bits();
        }
    }

    /// As bits. A filled cell has none.
    fn candidates(&self, cell: usize) -> u32 {
        let all = if self.values[cell] == 0 { ValueSet::up_to(self.houses.size).bits() } else { 0 };
        self.houses.of_cell[cell].iter().fold(all, |left, &house| left & !self.held[house])
    }

    /// Places what a beginner sees in `house`, and says whether that is anything.
    fn look_at(&mut self, house: usize) -> bool {
        let Houses { size, ref cells, regions, .. } = *self.houses;
        if house >= regions && self.held[house].count_ones() as usize != size - 1 {
            return false;
        }
        let sets = cells[house].iter().map(|&cell| self.candidates(cell));
        let (once, twice) =
            sets.fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
        for &cell in &cells[house] {
            if let Some(value) = ValueSet::from_bits(self.candidates(cell) & !twice).single() {
                self.place(cell, value);
            }
        }
        once != twice
    }
}

/// A random solution of a blank layout whose rules do no arithmetic, if one is soon found.
///
/// The engine completes a scattering of random digits. Some jigsaws have few solutions, so each
/// failure halves the scattering.
pub(super) fn random_solution(
    layout: &Variant,
    rng: &mut Rng,
    effort: &mut Effort,
) -> Result<Option<Solution>, GaveUp> {
    let (houses, count) = (Houses::of(layout), layout.givens().len());
    let mut cells: Vec<usize> = (0..count).collect();
    for scattered in [count / 5, count / 10, 0] {
        shuffle(rng, &mut cells);
        let mut filling = Filling::new(&houses, layout.givens());
        for &cell in &cells[..scattered] {
            let values: Vec<u8> = ValueSet::from_bits(filling.candidates(cell)).iter().collect();
            if !values.is_empty() {
                filling.place(cell, *pick(rng, &values));
            }
        }
        let start = with_givens(layout, &filling.values);
        // A filling that takes longer is likelier to come from other random digits.
        let Some(found) = effort.first(&start, count * count)? else {
            continue;
        };
        // The engine tries low digits first, which would show in a killer's sums.
        let mut digits: Vec<u8> = (1..=layout.size() as u8).collect();
        shuffle(rng, &mut digits);
        return Ok(Some(found.iter().map(|&value| digits[usize::from(value) - 1]).collect()));
    }
    Ok(None)
}

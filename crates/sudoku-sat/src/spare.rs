//! Values that a puzzle cannot tell apart.

use grid_core::Board;

use crate::formula::{Formula, Lit};

/// The values that no given and no sum mentions, ascending. Any shuffle of them turns a solution into
/// another, so the formula asks for one order only. On an empty 9×9 layout that divides the search by 9!.
#[derive(Debug)]
pub struct Spare(pub Vec<u8>);

impl Spare {
    pub(crate) fn of(board: &Board) -> Self {
        let is_spare = |value: &u8| board.cages().is_empty() && !board.values().contains(value);
        Self((1..=board.size() as u8).filter(is_spare).collect())
    }

    /// Makes the spare values ascend along `row`.
    pub(crate) fn put_in_order(&self, formula: &mut Formula, row: &[Vec<Lit>]) {
        for pair in self.0.windows(2) {
            let (low, high) = (usize::from(pair[0] - 1), usize::from(pair[1] - 1));
            for (column, cell) in row.iter().enumerate() {
                let low_before = row[..column].iter().map(|earlier| earlier[low]);
                formula.at_least_one(low_before.chain([!cell[high]]));
            }
        }
    }

    /// How many shuffles there are, or `u64::MAX` if more.
    pub fn shuffles(&self) -> u64 {
        (1..=self.0.len() as u64).fold(1, u64::saturating_mul)
    }

    /// `values` under the shuffle with this number. Shuffle 0 changes nothing.
    pub fn shuffle(&self, values: &[u8], mut number: u64) -> Vec<u8> {
        let mut renamed: [u8; 26] = std::array::from_fn(|value| value as u8);
        let mut left = self.0.clone();
        for &value in &self.0 {
            let choices = left.len() as u64;
            renamed[usize::from(value)] = left.remove((number % choices) as usize);
            number /= choices;
        }
        values.iter().map(|&value| renamed[usize::from(value)]).collect()
    }
}

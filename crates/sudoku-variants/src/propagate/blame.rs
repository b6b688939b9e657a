//! Where the search has been failing.

/// Something that a solution must have, as an index: first a digit in each cell, then each digit in each house.
pub(crate) type Demand = u16;

// What a failure adds, as found by tuning: to the last guess, to a cell left empty, to a digit left with no place in
// a house, and to the cells of any other rule together.
pub(crate) const GUESS_BLAME: f32 = 1.0;
pub(crate) const CELL_BLAME: f32 = 1.7;
pub(crate) const DIGIT_BLAME: f32 = 1.2;
const RULE_BLAME: f32 = 2.5;

/// On the scale of the first weights, where a cell gets 1 for each of its houses.
const FIRST_BUMP: f32 = 2.0;

/// At each step. Blame fades to half in about 170 steps.
const GROWTH: f32 = 1.004;

/// Weights are scaled down when a failure adds this much, long before they could overflow.
const LARGEST_BUMP: f32 = 1e6;

/// A weight for each demand, which rises when it fails. Older failures count for less.
#[derive(Debug)]
pub(crate) struct Blame {
    pub weights: Vec<f32>,
    /// What a failure adds now. Raising it is as good as fading every weight.
    bump: f32,
}

impl Blame {
    pub fn new(weights: Vec<f32>) -> Self {
        Self { weights, bump: FIRST_BUMP }
    }

    #[inline(always)]
    pub fn add(&mut self, demand: Demand, amount: f32) {
        self.weights[usize::from(demand)] += self.bump * amount;
    }

    /// Shares the failures of a rule among its cells.
    #[inline(always)]
    pub fn spread(&mut self, cells: &[u8], failures: u32) {
        let share = RULE_BLAME * failures as f32 / cells.len() as f32;
        cells.iter().for_each(|&cell| self.add(cell.into(), share));
    }

    /// Called once a step.
    #[inline(always)]
    pub fn fade(&mut self) {
        self.bump *= GROWTH;
        if self.bump > LARGEST_BUMP {
            // The floor keeps a demand that has been quiet for long within reach of the others.
            self.weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight / self.bump).max(1.0 / LARGEST_BUMP));
            self.bump = 1.0;
        }
    }
}

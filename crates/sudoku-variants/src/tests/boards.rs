//! Small puzzles with no rule yet, and all their solutions by plain backtracking.

use fastrand::Rng;
use grid_core::variant::Shape;
use grid_core::{Candidates, ValueSet, Variant};

/// Every 4×4 grid is within this.
const MOST_GRIDS: usize = 288;

pub(super) struct Sample {
    pub puzzle: Variant,
    pub grids: Vec<Vec<u8>>,
}

impl Sample {
    /// Blanks cells of a full grid for as long as the solutions stay few, and pencils in some of the blanks.
    pub fn new(shape: Shape, rng: &mut Rng) -> Self {
        let (size, (rows, columns)) = (shape.size(), shape.box_size().unwrap_or((1, shape.size())));
        let mut names = Vec::from_iter(1..=size as u8);
        rng.shuffle(&mut names);
        let digit = |row: usize, column: usize| names[(row * columns + row / rows + column) % size];
        let full = Vec::from_iter((0..size * size).map(|cell| digit(cell / size, cell % size)));
        let mut givens = full.clone();
        let mut grids = vec![full.clone()];
        for cell in 0..givens.len() {
            givens[cell] = 0;
            let mut more = Vec::new();
            fill(&shape, &mut givens.clone(), &mut more);
            if more.len() > MOST_GRIDS {
                givens[cell] = full[cell];
                break;
            }
            grids = more;
        }
        let mut marks = vec![ValueSet::up_to(size); full.len()];
        if size > 4 {
            marks[0] =
                ValueSet::from_iter((1..=size as u8).filter(|_| rng.bool()).chain([full[0]]));
        }
        let puzzle = Variant::new(shape).with_givens(givens).unwrap();
        Self { puzzle: puzzle.with_pencil_marks(Candidates::new(marks).unwrap()).unwrap(), grids }
    }

    /// Mostly one in which the grids differ, so that a rule on it makes a difference.
    pub fn cell(&self, rng: &mut Rng) -> usize {
        let varies =
            |&cell: &usize| self.grids.iter().any(|grid| grid[cell] != self.grids[0][cell]);
        let cells = self.puzzle.givens().len();
        let is_any = rng.u8(..8) == 0;
        std::iter::repeat_with(|| rng.usize(..cells)).find(|cell| is_any || varies(cell)).unwrap()
    }
}

fn fill(shape: &Shape, values: &mut [u8], grids: &mut Vec<Vec<u8>>) {
    let Some(cell) = values.iter().position(|&value| value == 0) else {
        return grids.push(values.to_vec());
    };
    let (size, region) = (shape.size(), shape.region_of(cell));
    let sees = |&other: &usize| {
        other / size == cell / size
            || other % size == cell % size
            || region.is_some() && shape.region_of(other) == region
    };
    let taken = (0..values.len()).filter(sees).fold(0, |taken, other| taken | 1 << values[other]);
    for value in (1..=size as u8).filter(|value| taken >> value & 1 == 0) {
        if grids.len() <= MOST_GRIDS {
            values[cell] = value;
            fill(shape, values, grids);
        }
    }
    values[cell] = 0;
}

//! The tests of Tudoku and of Sudoku.

use fastrand::Rng;
use grid_core::Grid;
use sudoku_gen::Generator;

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solver::Solver;

/// Tudoku's statement sets no bound, and this many make a slow program show.
const MOST_SCENARIOS: u32 = 1000;
/// The last Sudoku is the one with the fewest givens among this many.
const TRIES_FOR_FEW_GIVENS: u64 = 200;

/// Which cells to blank in a full board. Tudoku's rule finishes each.
const EDGE_CASES: [fn(usize) -> bool; 6] = [
    |_| false,
    |cell| cell == 0,
    |cell| cell == 80,
    // Only columns, only rows, and only boxes have eight digits.
    |cell| cell / 9 == 4,
    |cell| cell % 9 == 8,
    |cell| [0, 3, 27, 30].contains(&cell),
];

pub fn tudoku(index: u64, count: u64, rng: &mut Rng) -> Vec<Puzzle> {
    let scenarios = match edge_case(index, count, rng) {
        Ok(grid) => return vec![Puzzle::Tudoku(grid)],
        // Cubic growth keeps most inputs small enough to read.
        Err(share) => (share * share * share * f64::from(MOST_SCENARIOS)).max(1.0) as usize,
    };
    tudoku::Generator::new(rng.u64(..)).take(scenarios).map(Puzzle::Tudoku).collect()
}

pub fn sudoku(index: u64, count: u64, rng: &mut Rng) -> Result<Puzzle> {
    let share = match edge_case(index, count, rng) {
        Ok(grid) => return Ok(grid.into()),
        Err(share) => share,
    };
    let tries = if index + 1 == count { TRIES_FOR_FEW_GIVENS } else { 1 };
    let solver = Solver::new();
    let made = Generator::new(rng.u64(..)).puzzles(0..tries)?;
    let sparsest = made.iter().min_by_key(|grid| grid.filled().count());
    let mut values = *sparsest.expect("at least one was made").values();
    // The first quarter of the set gets givens back, and the rest has none to spare.
    if let Some(solution) = solver.solve(&grid_of(values).into())?.solution {
        for (value, &solved) in values.iter_mut().zip(solution.values()) {
            *value = if rng.f64() > 2.0 * share.sqrt() { solved } else { *value };
        }
    }
    Ok(grid_of(values).into())
}

/// The edge case at `index`, or else how far the test is through the random ones, up to 1.
fn edge_case(index: u64, count: u64, rng: &mut Rng) -> std::result::Result<Grid, f64> {
    let edges = (EDGE_CASES.len() as u64).min(count - 1).max(1);
    if index >= edges {
        return Err((index - edges + 1) as f64 / (count - edges) as f64);
    }
    let mut full = tudoku::Generator::new(rng.u64(..)).with_max_blanks(0);
    let full = *full.next().expect("the supply is endless").values();
    let is_blank = EDGE_CASES[index as usize];
    Ok(grid_of(std::array::from_fn(|cell| if is_blank(cell) { 0 } else { full[cell] })))
}

fn grid_of(values: [u8; 81]) -> Grid {
    Grid::from_values(values).expect("the values come from a grid")
}

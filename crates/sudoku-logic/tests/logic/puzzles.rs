//! Puzzles to test on.

use fastrand::Rng;
use grid_core::{Cell, Grid};
use sudoku_logic::Puzzle;
use sudoku_simd::Solver;

/// Random puzzles picked so that every technique is some puzzle's hardest, each with the grade that
/// this crate gave it. They guard against change; they are no outside check of the ratings.
/// The last is from [`famous`].
pub fn examples() -> impl Iterator<Item = (Puzzle, &'static str)> {
    include_str!("examples.txt").lines().map(|line| {
        let (givens, grade) = line.split_once(' ').unwrap();
        (Puzzle::new(givens.parse().unwrap()).unwrap(), grade)
    })
}

/// Well-known puzzles with their published ratings: Arto Inkala's AI Escargot and his puzzle of
/// 2012, jpf's Easter Monster and tarek's Golden Nugget.
pub fn famous() -> impl Iterator<Item = (Puzzle, &'static str)> {
    [
        (
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
            "10.5",
        ),
        (
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
            "10.7",
        ),
        (
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
            "11.6",
        ),
        (
            ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
            "11.9",
        ),
    ]
    .into_iter()
    .map(|(givens, rating)| (Puzzle::new(givens.parse().unwrap()).unwrap(), rating))
}

/// The puzzle with its digits, bands and stacks shuffled.
pub fn disguised(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let (mut digits, mut bands, mut stacks) = ([1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 3, 6], [0, 3, 6]);
    rng.shuffle(&mut digits);
    rng.shuffle(&mut bands);
    rng.shuffle(&mut stacks);
    let mut values = [0; 81];
    for (cell, digit) in puzzle.givens().filled() {
        let (row, column) = (cell.row(), cell.column());
        values[9 * (bands[row / 3] + row % 3) + stacks[column / 3] + column % 3] =
            digits[digit.index()];
    }
    Puzzle::new(Grid::from_values(values).unwrap()).unwrap()
}

/// Up to `count` digits anywhere, which may clash.
pub fn scatter(rng: &mut Rng, count: usize) -> Grid {
    let mut values = [0; 81];
    (0..count).for_each(|_| values[rng.usize(..81)] = rng.u8(1..=9));
    Grid::from_values(values).unwrap()
}

/// A minimal puzzle.
pub fn random(rng: &mut Rng) -> Puzzle {
    let solver = Solver::new();
    let mut grid = loop {
        if let Some(&solution) = solver.first(&scatter(rng, 12)).solution() {
            break solution;
        }
    };
    let mut cells: Vec<Cell> = Cell::all().collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let mut sparser = grid;
        sparser.set(cell, None);
        if Puzzle::new(sparser).is_ok() {
            grid = sparser;
        }
    }
    Puzzle::assume_unique(grid)
}

pub fn solution(puzzle: &Puzzle) -> Grid {
    *Solver::new().solve(puzzle.givens()).solution().unwrap()
}

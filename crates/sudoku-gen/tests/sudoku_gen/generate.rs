use std::collections::HashSet;

use grid_core::Cell;
use sudoku_gen::*;
use sudoku_logic::Puzzle;
use sudoku_simd::{Backend, Solver};

type Motion = fn(usize, usize) -> (usize, usize);

fn motions(symmetry: Symmetry) -> &'static [Motion] {
    match symmetry.as_str() {
        "none" => &[],
        "rotate180" => &[|r, c| (8 - r, 8 - c)],
        "rotate90" => &[|r, c| (c, 8 - r)],
        "mirror" => &[|r, c| (r, 8 - c)],
        "flip" => &[|r, c| (8 - r, c)],
        "diagonal" => &[|r, c| (c, r)],
        "antidiagonal" => &[|r, c| (8 - c, 8 - r)],
        "dihedral" => &[|r, c| (c, 8 - r), |r, c| (c, r)],
        other => panic!("no motions for {other}"),
    }
}

/// Blanks `cell` and everything that the motions take it to.
fn erase(grid: &mut Grid, cell: Cell, motions: &[Motion]) {
    if grid.get(cell).is_some() {
        grid.set(cell, None);
        for (row, column) in motions.iter().map(|motion| motion(cell.row(), cell.column())) {
            erase(grid, Cell::at(row, column).unwrap(), motions);
        }
    }
}

fn band(low: &str, high: &str) -> Generator {
    Generator::new(5).with_ratings(low.parse().unwrap()..=high.parse().unwrap())
}

#[test]
fn puzzles_are_unique_symmetric_and_minimal() {
    let solver = Solver::new();
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        for puzzle in Generator::new(1).with_symmetry(symmetry).puzzles(0..60).unwrap() {
            assert_eq!(solver.count(&puzzle, 2), 1, "{puzzle}");
            for (cell, _) in puzzle.filled() {
                let mut images = motions(symmetry).iter().map(|to| to(cell.row(), cell.column()));
                assert!(images.all(|(row, column)| puzzle.values()[9 * row + column] != 0));
                let mut fewer = puzzle;
                erase(&mut fewer, cell, motions(symmetry));
                assert_eq!(solver.count(&fewer, 2), 2, "{symmetry} {puzzle} without {cell}");
            }
        }
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_number_alone() {
    for (generator, count) in [(Generator::new(2), 1100), (band("2.0", "2.6"), 40)] {
        let parts = [0..1, 1..1, 1..8, 8..count].map(|part| generator.puzzles(part).unwrap());
        assert_eq!(parts.concat(), generator.puzzles(0..count).unwrap());
    }
    assert_eq!(Generator::new(2).puzzles(u64::MAX - 1..u64::MAX).unwrap().len(), 1);
}

#[test]
fn every_back_end_gives_the_same_puzzles() {
    let expected = Generator::new(4).puzzles(0..50);
    for solver in Backend::ALL.iter().filter_map(|&backend| Solver::with_backend(backend).ok()) {
        assert_eq!(Generator::new(4).with_solver(solver).puzzles(0..50), expected);
    }
}

#[test]
fn neighbouring_seeds_share_nothing() {
    let puzzles = (0..30).flat_map(|seed| Generator::new(seed).puzzles(0..30).unwrap());
    let solutions = Solver::new().solve_batch(&puzzles.collect::<Vec<_>>());
    let forms: HashSet<_> =
        solutions.iter().map(|one| canonical(one.solution().unwrap())).collect();
    assert_eq!(forms.len(), 900);
}

#[test]
fn each_difficulty_is_met() {
    for &difficulty in Difficulty::ALL {
        for puzzle in Generator::new(3).with_difficulty(difficulty).puzzles(0..4).unwrap() {
            assert_eq!(Puzzle::new(puzzle).unwrap().grade().difficulty(), difficulty);
        }
    }
}

#[test]
fn bands_of_dynamic_chains_are_met() {
    for (low, high, expected) in
        [("8.9", "8.9", 89..=89), ("8.8+", "8.8+", 88..=119), ("9", "11", 90..=110)]
    {
        let puzzle = band(low, high).puzzles(0..1).unwrap()[0];
        let tenths = Puzzle::new(puzzle).unwrap().grade().rating().tenths().unwrap();
        assert!(expected.contains(&tenths), "{low}..{high}: {puzzle}");
    }
}

#[test]
fn a_band_that_cannot_be_met_is_an_error() {
    for (low, high) in [("0", "1.1"), ("3", "2"), ("12", "13"), ("12", "8.8+"), ("8.8+", "8.7")] {
        let error = band(low, high).puzzles(0..1).unwrap_err();
        assert!(matches!(error, GenerateError::ImpossibleRatings(_)), "{low}..{high}");
    }
    for low in ["8.7", "8.8+", "11.9"] {
        assert_eq!(band(low, "8.8+").puzzles(0..0), Ok(Vec::new()));
    }
    // No technique is rated 1.3.
    let error = band("1.3", "1.3").with_attempts(8).puzzles(0..u64::MAX).unwrap_err();
    assert_eq!(
        error.to_string(),
        "none of 8 puzzles in a row was rated 1.3 to 1.3: try a wider band"
    );
}

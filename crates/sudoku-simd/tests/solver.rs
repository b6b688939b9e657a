//! Every back end against a naive search. Those that this CPU cannot run are named on stderr.

use std::io::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use fastrand::Rng;
use grid_core::{Cell, Digit};
use sudoku_simd::{Backend, Grid, Solver, Verdict};

static SOLVERS: LazyLock<Vec<Solver>> = LazyLock::new(|| {
    let solver = |&backend| {
        // Unlike `eprintln!`, this shows when the tests pass.
        let say = |why: &_| drop(writeln!(std::io::stderr(), "not tested: {why}"));
        Solver::with_backend(backend).inspect_err(say).ok()
    };
    Backend::ALL.iter().filter_map(solver).collect()
});

/// Appends solutions until there are `limit`, by backtracking on the cell with fewest digits.
fn naive(grid: Grid, limit: usize, found: &mut Vec<Grid>) {
    let mut used = [0_u16; 27];
    for (cell, digit) in grid.filled() {
        cell.units().iter().for_each(|unit| used[unit.index()] |= 1 << digit.get());
    }
    let barred = |cell: Cell| cell.units().iter().fold(0, |all, unit| all | used[unit.index()]);
    let blanks = Cell::all().filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = blanks.max_by_key(|&cell| barred(cell).count_ones()) else {
        return found.push(grid);
    };
    for digit in Digit::all().filter(|digit| barred(cell) >> digit.get() & 1 == 0) {
        if found.len() < limit {
            let mut next = grid;
            next.set(cell, Some(digit));
            naive(next, limit, found);
        }
    }
}

fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    if puzzle.clash().is_none() {
        naive(*puzzle, limit, &mut found);
    }
    found
}

/// Part of a random full grid, sometimes with one cell spoilt.
fn random_puzzle(rng: &mut Rng) -> Grid {
    let mut values = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits: Vec<u8> = (1..=9).collect();
        rng.shuffle(&mut digits);
        (0..9).for_each(|i| values[corner + i / 3 * 9 + i % 3] = digits[i]);
    }
    let mut values = *solutions(&Grid::from_values(values).unwrap(), 1)[0].values();
    for _ in 0..rng.usize(..100) {
        values[rng.usize(..81)] = 0;
    }
    let sound = Grid::from_values(values).unwrap();
    let (tolerates_clash, tries) = (rng.u8(..8) == 0, rng.usize(..2) * 20);
    let mut spoilt = (0..tries).map(|_| {
        let mut values = values;
        values[rng.usize(..81)] = rng.u8(1..=9);
        Grid::from_values(values).unwrap()
    });
    spoilt.find(|grid| tolerates_clash || grid.clash().is_none()).unwrap_or(sound)
}

const LIMIT: usize = 20;

/// Puzzles, each with its first solutions.
static CASES: LazyLock<(Vec<Grid>, Vec<Vec<Grid>>)> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(1);
    (0..400).map(|_| random_puzzle(&mut rng)).map(|grid| (grid, solutions(&grid, LIMIT))).unzip()
});

fn verdict(puzzle: &Grid, solutions: &[Grid]) -> Verdict {
    match solutions {
        [] if puzzle.clash().is_some() => Verdict::Invalid,
        [] => Verdict::NoSolution,
        [only] => Verdict::Unique(*only),
        _ => Verdict::Multiple,
    }
}

#[test]
fn verdicts_match_the_naive_search_in_batches_of_any_size() {
    let (puzzles, solutions) = &*CASES;
    let expected: Vec<_> = puzzles.iter().zip(solutions).map(|(p, s)| verdict(p, s)).collect();
    for status in ["unique", "multiple", "none", "invalid"] {
        let count = expected.iter().filter(|v| v.status().to_string() == status).count();
        assert!(count >= 10, "only {count} cases are {status}");
    }
    for solver in &*SOLVERS {
        assert!(puzzles.iter().map(|puzzle| solver.solve(puzzle)).eq(expected.clone()));
        for size in [1, 7, 33, 400] {
            let found: Vec<_> = puzzles.chunks(size).flat_map(|p| solver.solve_batch(p)).collect();
            assert_eq!(found, expected, "{solver:?} in batches of {size}");
        }
        assert_eq!(solver.solve_batch(&[]), []);
    }
}

#[test]
fn counts_match_the_naive_search_up_to_the_limit() {
    let (puzzles, solutions) = &*CASES;
    for solver in &*SOLVERS {
        for limit in [0, 1, 3, LIMIT] {
            let expected: Vec<_> = solutions.iter().map(|s| s.len().min(limit) as u64).collect();
            assert_eq!(solver.count_batch(puzzles, limit as u64), expected, "{solver:?}");
            assert!(puzzles.iter().map(|puzzle| solver.count(puzzle, limit as u64)).eq(expected));
        }
    }
}

#[test]
fn the_first_solution_depends_on_neither_back_end_nor_batch() {
    let (puzzles, solutions) = &*CASES;
    let alone: Vec<_> = puzzles.iter().map(|puzzle| Solver::new().first(puzzle)).collect();
    for ((puzzle, solutions), found) in puzzles.iter().zip(solutions).zip(&alone) {
        match found {
            Verdict::Solved(solution) => assert!(solution.solves(puzzle), "{puzzle}"),
            _ => assert_eq!(*found, verdict(puzzle, solutions)),
        }
    }
    for solver in &*SOLVERS {
        assert_eq!(solver.first_batch(puzzles), alone, "{solver:?}");
    }
}

#[test]
fn the_first_solution_of_a_sparse_grid_is_the_same_alone_and_in_a_batch() {
    // These take many guesses, and now and then so many dead ends that the search changes hands.
    let mut rng = Rng::with_seed(2);
    let mut sparse = || {
        let mut grid = Grid::EMPTY;
        for _ in 0..rng.usize(10..40) {
            let mut next = grid;
            next.set(rng.choice(Cell::all()).unwrap(), Digit::new(rng.u8(1..=9)));
            grid = if next.clash().is_none() { next } else { grid };
        }
        grid
    };
    let puzzles = Vec::from_iter((0..20_000).map(|_| sparse()));
    let expected = Solver::new().first_batch(&puzzles);
    for solver in &*SOLVERS {
        for (puzzle, expected) in puzzles.iter().zip(&expected) {
            assert_eq!(solver.first(puzzle), *expected, "{solver:?} on {puzzle}");
        }
    }
}

#[test]
fn three_digits_tied_to_two_cells_are_refuted_without_a_guess() {
    // Norvig's impossible grid: the bottom middle box has only r8c5 and r9c5 for 1, 5 and 6.
    let grid = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    for solver in &*SOLVERS {
        assert_eq!(solver.solve(&grid.parse().unwrap()), Verdict::NoSolution);
        assert_eq!(solver.dead_ends(&grid.parse().unwrap()), 1);
    }
}

#[test]
fn a_long_count_is_exact() {
    // With two bands given, the third has a fixed set of digits in each column.
    let full = solutions(&Grid::EMPTY, 1)[0];
    let puzzle: Grid = format!("{:.<81}", &full.to_string()[..54]).parse().unwrap();
    let expected = solutions(&puzzle, usize::MAX).len() as u64;
    assert!(expected > 90);
    for solver in &*SOLVERS {
        assert_eq!(solver.count(&puzzle, u64::MAX), expected);
        assert_eq!(solver.count(&Grid::EMPTY, 100_000), 100_000);
    }
}

#[test]
fn a_count_that_runs_out_of_time_gives_no_number() {
    let now = Instant::now();
    for solver in &*SOLVERS {
        assert_eq!(solver.count_until(&Grid::EMPTY, u64::MAX, now), None);
        let tomorrow = now + Duration::from_secs(86_400);
        assert_eq!(solver.count_until(&Grid::EMPTY, 5000, tomorrow), Some(5000));
    }
}

#[test]
fn sparse_grids_with_a_hidden_contradiction_take_few_dead_ends() {
    // Found by hill-climbing on searches without a budget, restarts or triad counting.
    let cliffs = [
        ".......4.....7.9.8.........98....3.......2...7..6.....89...71......8.....7...9...",
        "...8.65.3...9........5............3.68........3.4.5...3.....8..86......1.........",
        ".2.......6...7.8.5......9.6.1..4....7......................46.998....5.....9....8",
        ".............3.................8.6.7...5..8.2.46......7..............2.8.2....7.6",
        ".....3.........5.63.2.........4......6......9.4..5.....5..6.........2.......4....",
    ];
    for solver in &*SOLVERS {
        for cliff in cliffs.map(|line| line.parse().unwrap()) {
            assert_eq!(solver.solve(&cliff), Verdict::NoSolution);
            assert_eq!(solver.first(&cliff), Verdict::NoSolution);
            assert_eq!(solver.solve_batch(&[cliff; 20]), [Verdict::NoSolution; 20]);
            assert!(solver.dead_ends(&cliff) < 1000, "{solver:?} on {cliff}");
        }
    }
}

#[test]
fn back_ends_go_by_their_names() {
    for &backend in Backend::ALL {
        assert_eq!(backend.to_string().parse(), Ok(backend));
    }
    let error = "neon".parse::<Backend>().unwrap_err();
    assert_eq!(error.to_string(), r#""neon" is not avx512, avx2 or portable"#);
}

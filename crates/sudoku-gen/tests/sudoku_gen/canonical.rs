use std::array;
use std::collections::HashSet;

use fastrand::Rng;
use sudoku_gen::*;
use sudoku_simd::Solver;

fn grid(value: impl Fn(usize, usize) -> usize) -> Grid {
    Grid::from_values(array::from_fn(|cell| value(cell / 9, cell % 9) as u8)).unwrap()
}

/// The 1,296 orders of nine lines that keep chutes together.
fn line_orders() -> Vec<[usize; 9]> {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| {
        let [chutes, inner @ ..] = [1, 6, 36, 216].map(|place| ORDERS[code / place % 6]);
        array::from_fn(|line| 3 * chutes[line / 3] + inner[line / 3][line % 3])
    };
    (0..1296).map(order).collect()
}

/// The least image under all 3,359,232 arrangements, with digits named as they appear.
fn brute_force(grid: &Grid) -> [u8; 81] {
    let (orders, mut best) = (line_orders(), [9; 81]);
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |c| (rows, c)))
        {
            let (mut labels, mut used, mut is_less) = ([0; 10], 0, false);
            for (cell, best) in best.iter_mut().enumerate() {
                let value = grid.values()[rows[cell / 9] * down + columns[cell % 9] * across];
                if value != 0 && labels[usize::from(value)] == 0 {
                    used += 1;
                    labels[usize::from(value)] = used;
                }
                let label = labels[usize::from(value)];
                is_less |= label < *best;
                if !is_less && label > *best {
                    break;
                }
                *best = label;
            }
        }
    }
    best
}

/// Grids with many automorphisms, or whose lines look alike without being so.
fn regular_grids() -> Vec<Grid> {
    let fulls = [
        grid(|r, c| (r * 3 + r / 3 + c) % 9 + 1),
        grid(|r, c| (r + c / 3) % 3 * 3 + (r / 3 + c) % 3 + 1),
        grid(|r, c| (r + c) % 9 + 1),
        grid(|r, c| (r / 3 + c / 3) % 3 * 3 + (r + c) % 3 + 1),
        grid(|r, c| r / 3 * 3 + c / 3 + 1),
        grid(|r, _| r + 1),
        grid(|_, _| 1),
    ];
    let patterns: [fn(usize, usize, usize) -> bool; 6] = [
        |_, _, _| true,
        |r, c, _| r == c,
        |r, _, _| r < 3,
        |r, c, _| r / 3 != c / 3,
        |_, _, value| value <= 2,
        |r, c, _| [0, 1, 3].contains(&((9 + r - c) % 9)),
    ];
    let cut = |full: Grid| {
        let value = move |r: usize, c: usize| usize::from(full.values()[9 * r + c]);
        patterns.map(|keep| grid(|r, c| value(r, c) * usize::from(keep(r, c, value(r, c)))))
    };
    fulls.into_iter().flat_map(cut).chain([Grid::EMPTY]).collect()
}

fn random_grids() -> Vec<Grid> {
    let mut rng = Rng::with_seed(1);
    let mut grids = Generator::new(1).puzzles(0..50).unwrap();
    grids.extend(Solver::new().solve_batch(&grids).iter().map(|one| *one.solution().unwrap()));
    grids.extend((0..400).map(|round| {
        let (mut values, highest) = ([0; 81], rng.u8(1..=9));
        (0..round % 12 + round / 300 * round)
            .for_each(|_| values[rng.usize(..81)] = rng.u8(1..=highest));
        Grid::from_values(values).unwrap()
    }));
    grids
}

#[test]
fn the_form_and_a_permuted_copy_are_equivalent_by_brute_force() {
    let random = random_grids();
    for grid in [random[0], random[50], random[499], regular_grids()[3]] {
        let expected = brute_force(&grid);
        assert_eq!(brute_force(&canonical(&permuted(&grid, 1))), expected, "{grid}");
    }
    assert_ne!(brute_force(&random[0]), brute_force(&random[1]));
}

#[test]
fn equivalent_grids_have_one_form() {
    for grid in regular_grids().into_iter().chain(random_grids()) {
        let form = canonical(&grid);
        assert_eq!(canonical(&form), form, "{grid}");
        assert!((0..12).all(|seed| canonical(&permuted(&grid, seed)) == form), "{grid}");
    }
}

#[test]
fn minlex_is_the_least_form_by_brute_force() {
    let (random, regular) = (random_grids(), regular_grids());
    for grid in random.iter().step_by(25).chain(regular.iter().step_by(6).take(4)) {
        assert_eq!(minlex(grid).values(), &brute_force(grid), "{grid}");
    }
}

#[test]
fn equivalent_grids_have_one_minlex_form() {
    for grid in regular_grids().into_iter().chain(random_grids()) {
        let form = minlex(&grid);
        assert_eq!(canonical(&form), canonical(&grid), "{grid}");
        assert!((0..12).all(|seed| minlex(&permuted(&grid, seed)) == form), "{grid}");
    }
}

/// Two cells share a triad, only a line, only a box, only a chute, or nothing; and their digits
/// are equal or not.
#[test]
fn grids_of_two_givens_fall_in_ten_classes() {
    let pairs = (0..81).flat_map(|a| (0..a).flat_map(move |b| [(a, b, 4), (a, b, 7)]));
    let forms: HashSet<_> = pairs
        .map(|(a, b, digit)| {
            let mut values = [0; 81];
            (values[a], values[b]) = (4, digit);
            canonical(&Grid::from_values(values).unwrap())
        })
        .collect();
    assert_eq!(forms.len(), 10);
}

#[test]
fn permuting_reaches_every_place_and_digit() {
    let one = grid(|r, c| usize::from(r + c == 0));
    let images: HashSet<_> = (0..10_000).map(|seed| permuted(&one, seed)).collect();
    assert_eq!(images.len(), 81 * 9);
    let row = grid(|r, _| usize::from(r == 0));
    let images: HashSet<_> = (0..3000).map(|seed| permuted(&row, seed)).collect();
    assert_eq!(images.len(), 18 * 9);
}

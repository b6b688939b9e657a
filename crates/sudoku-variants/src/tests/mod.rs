//! Every rule, on every search, against the model's plain checker.

mod boards;
mod rules;

use std::collections::BTreeSet;

use fastrand::Rng;
use fearless_simd::Level;
use grid_core::variant::{Rule, Shape};
use grid_core::{Budget, Variant};

use self::boards::Sample;
use crate::digits;
use crate::problem::Solution;
use crate::schedule::Schedule;
use crate::search::Search;

/// The lanes alone, learning alone, and the two in the shortest turns with early restarts.
fn schedules() -> [Schedule; 3] {
    let usual = Schedule::default();
    [
        Schedule { head_start: u64::MAX, ..usual },
        Schedule { head_start: 0, work_per_propagation: 0, ..usual },
        Schedule { head_start: 1, work_per_propagation: 10, turn: 1, first_restart: 1, ..usual },
    ]
}

fn search(puzzle: &Variant, schedule: Schedule) -> Search {
    Search::new(puzzle, &Budget::new(), schedule).unwrap()
}

fn list(puzzle: &Variant, schedule: Schedule) -> Vec<Solution> {
    let mut search = search(puzzle, schedule);
    std::iter::from_fn(|| search.next().unwrap()).collect()
}

/// Compares each search's solutions and candidates with those of `grids` that the checker passes. Returns how many.
fn compare(puzzle: &Variant, grids: &[Solution]) -> usize {
    let expected = Vec::from_iter(grids.iter().filter(|grid| puzzle.is_solved_by(grid)).cloned());
    let seen =
        |cell: usize| expected.iter().fold(0, |seen, grid| seen | digits::only(grid[cell].into()));
    let candidates = Vec::from_iter((0..puzzle.givens().len()).map(seen));
    let count = search(puzzle, Schedule::default()).count(u64::MAX).unwrap().0;
    assert_eq!(count, expected.len() as u64, "{:?}", puzzle.rules());
    for schedule in schedules() {
        let mut found = list(puzzle, schedule);
        found.sort();
        let (size, rules) = (puzzle.size(), puzzle.rules());
        assert!(
            found == expected,
            "{} for {}: {size} {rules:?} {schedule:?}",
            found.len(),
            expected.len()
        );
        assert_eq!(
            search(puzzle, schedule).candidates().unwrap(),
            candidates,
            "{rules:?} {schedule:?}"
        );
    }
    expected.len()
}

/// `sample`'s puzzle with a rule of each of these `kinds`, most of which one of its grids obeys.
fn with_rules(sample: &Sample, kinds: &[&str], rng: &mut Rng) -> Variant {
    let grid = &sample.grids[rng.usize(..sample.grids.len())];
    let blank = Variant::new(sample.puzzle.shape().clone());
    let mut puzzle = sample.puzzle.clone();
    for &kind in kinds {
        let mut rules = Vec::new();
        for _ in 0..if rng.u8(..6) == 0 { 1 } else { 20 } {
            let rule =
                rules::one_of_each(sample, grid, rng).into_iter().find(|rule| rule.name() == kind);
            let rule = rule.unwrap_or_else(|| panic!("no test makes a {kind}"));
            rules = [rules::marks_for(&rule, sample, grid, rng), vec![rule]].concat();
            if blank.clone().with_rules(rules.clone()).is_ok_and(|alone| alone.is_solved_by(grid)) {
                break;
            }
        }
        // Disjoint groups are refused on a board without regions.
        puzzle = puzzle.clone().with_rules(rules).unwrap_or(puzzle);
    }
    puzzle
}

/// Tries each kind of rule `rounds` times, and returns those that ruled out some grids and not all.
fn compare_each_rule(shape: Shape, rounds: usize) -> BTreeSet<&'static str> {
    let mut rng = Rng::with_seed(shape.size() as u64);
    let sample = Sample::new(shape, &mut rng);
    let without_rules = compare(&sample.puzzle, &sample.grids);
    let kinds = Rule::NAMES.iter().copied().cycle().take(rounds * Rule::NAMES.len());
    let cuts = |kind: &&str| {
        (1..without_rules)
            .contains(&compare(&with_rules(&sample, &[kind], &mut rng), &sample.grids))
    };
    kinds.filter(cuts).collect()
}

/// Only its first row is a region.
fn latin_square(size: usize) -> Shape {
    Shape::jigsaw(&Vec::from_iter((0..size * size).map(|cell| (cell < size).then_some(0)))).unwrap()
}

#[test]
fn each_rule_on_small_boards() {
    let shapes = [Shape::new(4).unwrap(), latin_square(4), latin_square(5), Shape::new(6).unwrap()];
    let cutting =
        BTreeSet::from_iter(shapes.into_iter().flat_map(|shape| compare_each_rule(shape, 5)));
    assert_eq!(
        cutting,
        Rule::NAMES.iter().copied().collect(),
        "each rule must make a difference somewhere"
    );
}

#[test]
fn each_rule_on_9x9() {
    assert!(compare_each_rule(Shape::new(9).unwrap(), 3).len() > 25);
}

#[test]
fn each_rule_where_digits_take_two_places_or_a_whole_lane() {
    for size in [10, 16] {
        assert!(compare_each_rule(Shape::new(size).unwrap(), 1).len() > 10);
    }
}

#[test]
fn each_rule_on_a_board_too_large_for_the_lanes() {
    assert!(compare_each_rule(Shape::new(18).unwrap(), 1).len() > 10);
}

#[test]
fn mixed_rules_and_the_sums_derived_from_them() {
    let sums =
        ["killer cage", "killer cage", "arrow", "little killer", "region sum line", "X clue"];
    let mut rng = Rng::with_seed(1);
    let mut solvable = 0;
    for size in [4, 6, 9] {
        let sample = Sample::new(Shape::new(size).unwrap(), &mut rng);
        for pool in [&sums[..], &sums[..1], Rule::NAMES].repeat(40) {
            let kinds = Vec::from_iter((0..rng.usize(2..6)).map(|_| pool[rng.usize(..pool.len())]));
            solvable += compare(&with_rules(&sample, &kinds, &mut rng), &sample.grids).min(1);
        }
    }
    assert!(solvable > 100, "{solvable}");
}

/// A random pill is hardly ever obeyed, so each shaft here grows until it makes the number.
#[test]
fn pills_and_long_shafts() {
    let mut rng = Rng::with_seed(3);
    for size in [6, 9, 12] {
        let sample = Sample::new(Shape::new(size).unwrap(), &mut rng);
        let mut solvable = 0;
        for places in [2, 2, 2, 3].repeat(3) {
            let grid = &sample.grids[rng.usize(..sample.grids.len())];
            let bulb = BTreeSet::from_iter((0..places).map(|_| sample.cell(&mut rng)));
            let number: u32 =
                String::from_iter(bulb.iter().map(|&cell| grid[cell].to_string())).parse().unwrap();
            let (mut line, mut left) = (Vec::from_iter(bulb.first().copied()), number);
            while left > 0 && line.len() < grid.len() {
                let fits = |&cell: &usize| u32::from(grid[cell]) <= left;
                line.extend(
                    Some(rng.usize(..grid.len()))
                        .filter(fits)
                        .inspect(|&cell| left -= u32::from(grid[cell])),
                );
            }
            let arrow = Rule::Arrow { bulb: Vec::from_iter(bulb), lines: vec![line] };
            solvable +=
                compare(&sample.puzzle.clone().with_rule(arrow).unwrap(), &sample.grids).min(1);
        }
        assert!(solvable >= 4, "{solvable} at {size}");
    }
}

#[test]
fn every_instruction_set_lists_the_same_solutions_in_the_same_order() {
    let mut levels = vec![Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        Level::new()
            .as_sse4_2()
            .map(Level::Sse4_2)
            .into_iter()
            .chain(Level::new().as_avx2().map(Level::Avx2)),
    );
    let mut rng = Rng::with_seed(2);
    for size in [6, 9, 16] {
        let sample = Sample::new(Shape::new(size).unwrap(), &mut rng);
        for kind in Rule::NAMES {
            let puzzle = with_rules(&sample, &[kind], &mut rng);
            let expected = list(&puzzle, Schedule::default());
            for &level in &levels {
                assert!(
                    list(&puzzle, Schedule { level, ..Schedule::default() }) == expected,
                    "{level:?} {kind}"
                );
            }
        }
    }
}

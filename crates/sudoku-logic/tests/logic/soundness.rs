//! Every step is true to the solution, and every chain to the candidates it was found among.

use fastrand::Rng;
use grid_core::{Cell, Digit};
use sudoku_logic::Puzzle;

use crate::puzzles::{disguised, examples, famous, random, scatter, solution};
use crate::reasoning::chains_follow;

#[test]
fn steps_of_the_examples_are_sound() {
    examples().for_each(|(puzzle, _)| check(&puzzle));
}

#[test]
fn steps_of_random_puzzles_are_sound() {
    let mut rng = Rng::with_seed(1);
    (0..400).for_each(|_| check(&random(&mut rng)));
}

#[test]
fn steps_of_the_hardest_puzzles_are_sound_in_any_disguise() {
    let mut rng = Rng::with_seed(3);
    famous().for_each(|(puzzle, _)| check(&disguised(&puzzle, &mut rng)));
}

#[test]
fn a_false_promise_of_uniqueness_still_ends() {
    let mut rng = Rng::with_seed(2);
    let broken = examples().map(|(puzzle, _)| {
        let mut grid = *puzzle.givens();
        grid.set(Cell::new(rng.usize(..81)).unwrap(), Digit::new(rng.u8(0..=9)));
        grid
    });
    let mut grids: Vec<_> = broken.collect();
    grids.extend((0..200).step_by(10).map(|count| scatter(&mut rng, count)));
    for grid in grids {
        let explanation = Puzzle::assume_unique(grid).explain();
        assert!(explanation.steps().len() <= 729);
        assert!(explanation.to_string().contains("Rating: "));
    }
}

fn check(puzzle: &Puzzle) {
    let solution = solution(puzzle);
    let mut steps = puzzle.steps();
    let mut before = steps.clone();
    while let Some(step) = steps.next() {
        let placed = step.placements().map(|candidate| (candidate, true));
        let changes: Vec<_> = placed.chain(step.eliminations().map(|it| (it, false))).collect();
        let is_sound = changes.iter().all(|&(it, holds)| {
            before.candidates(it.cell).contains(it.digit)
                && !steps.candidates(it.cell).contains(it.digit)
                && (solution.get(it.cell) == Some(it.digit)) == holds
        });
        let is_sound = is_sound && !changes.is_empty() && chains_follow(&step, &before);
        assert!(is_sound, "{}\n{step}", puzzle.givens());
        before = steps.clone();
    }
    assert_eq!(*steps.grid(), solution);
}

//! A batch gives what single calls give, whatever its length and threads.

use gridsolve::{Puzzle, Series, Solver};

use crate::{CLASSIC, mixture, puzzle};

fn solvers() -> Vec<Solver> {
    vec![
        Solver::new(),
        #[cfg(feature = "rayon")]
        Solver::new().with_threads(3.try_into().unwrap()),
    ]
}

fn assert_alike<T: PartialEq + std::fmt::Debug>(
    single: impl Fn(&Solver, &Puzzle) -> gridsolve::Result<T>,
    batch: impl Fn(&Solver, &[Puzzle]) -> Vec<gridsolve::Result<T>>,
) {
    let comparable = |result: gridsolve::Result<T>| result.map_err(|error| error.to_string());
    let kinds = mixture();
    let expected: Vec<_> =
        kinds.iter().map(|one| comparable(single(&Solver::new(), one))).collect();
    // Long enough to be cut into parts.
    let puzzles: Vec<_> = kinds.iter().cycle().take(1100).cloned().collect();
    for solver in solvers() {
        let answers: Vec<_> = batch(&solver, &puzzles).into_iter().map(comparable).collect();
        assert!(answers.iter().eq(expected.iter().cycle().take(puzzles.len())));
        assert!(batch(&solver, &[]).is_empty());
    }
}

#[test]
fn a_mixed_batch_keeps_each_answer_in_its_place() {
    assert_alike(Solver::solve, Solver::solve_batch);
    assert_alike(Solver::grade, Solver::grade_batch);
    assert_alike(|solver, one| solver.count(one, 3), |solver, all| solver.count_batch(all, 3));
}

#[test]
fn a_generated_puzzle_depends_on_its_number_alone() {
    let series = Series::new(5);
    let all = Solver::new().generate_batch(&series, 0..60).unwrap();
    for solver in solvers() {
        assert_eq!(solver.generate_batch(&series, 10..60).unwrap(), all[10..]);
        assert_eq!(solver.generate(&series).unwrap(), all[0]);
    }
}

#[test]
fn dedup_keeps_the_first_of_each_disguise() {
    let turned: String = CLASSIC.chars().rev().collect();
    let other = Solver::new().generate(&Series::new(1)).unwrap().puzzle;
    let puzzles = [puzzle(CLASSIC), other.clone(), puzzle(&turned), other];
    assert_eq!(Solver::new().dedup(&puzzles).unwrap(), puzzles[..2]);
    assert!(Solver::new().dedup(&mixture()).is_err());
}

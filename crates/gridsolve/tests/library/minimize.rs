use gridsolve::grid::ValueSet;
use gridsolve::{Candidates, Error, Solver, Status};

use crate::{CLASSIC, SOLUTION, SOUND_KILLER, puzzle, starting};

#[test]
fn a_minimized_puzzle_keeps_its_solution_and_needs_every_given() {
    let solver = Solver::new();
    for start in [CLASSIC, SOLUTION, SOUND_KILLER].map(puzzle) {
        let minimal = solver.minimize(&start).unwrap();
        let answers = [&start, &minimal].map(|puzzle| solver.solve(puzzle).unwrap());
        assert_eq!(
            (answers[1].status, &answers[1].solution),
            (Status::Unique, &answers[0].solution)
        );
        assert_eq!(solver.redundant_givens(&minimal).unwrap().to_string(), "minimal");

        let variant = minimal.to_variant().unwrap();
        for cell in (0..variant.givens().len()).filter(|&cell| variant.givens()[cell] != 0) {
            let mut givens = variant.givens().to_vec();
            givens[cell] = 0;
            let thinner = variant.clone().with_givens(givens).unwrap().into();
            assert_eq!(solver.solve(&thinner).unwrap().status, Status::Multiple);
        }
    }
}

#[test]
fn a_players_pencil_marks_do_not_stand_in_for_givens() {
    let (solver, plain) = (Solver::new(), puzzle(CLASSIC));
    let marks = SOLUTION.bytes().map(|digit| ValueSet::from_iter([digit - b'0', 9])).collect();
    let marked = plain.to_variant().unwrap().with_pencil_marks(Candidates::new(marks).unwrap());
    let marked = marked.unwrap().into();
    let listed = [&marked, &plain].map(|it| solver.redundant_givens(it).unwrap().to_string());
    assert_eq!(listed[0], listed[1]);
    let minimal = [&marked, &plain].map(|it| solver.minimize(it).unwrap().to_variant());
    assert_eq!(minimal[0], minimal[1]);
}

#[test]
fn each_digit_of_a_full_grid_is_redundant_and_an_ambiguous_puzzle_is_refused() {
    assert_eq!(Solver::new().redundant_givens(&puzzle(SOLUTION)).unwrap().givens().len(), 81);
    let refusal = Solver::new().minimize(&starting("1"));
    assert!(matches!(refusal, Err(Error::NotUnique(Status::Multiple))));
}

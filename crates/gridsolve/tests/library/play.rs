//! A player's conflicts, and the pencil marks between steps.

use gridsolve::play::{Position, allowed, conflicts};
use gridsolve::{HintStep, Rule, Shape, Solver, Variant};

use crate::{CLASSIC, puzzle};

fn blank(size: usize) -> Variant {
    Variant::new(Shape::new(size).unwrap())
}

#[test]
fn conflicts_are_all_the_cells_that_see_their_own_digit() {
    let mut random = fastrand::Rng::with_seed(1);
    let houses = |cell: usize| [cell / 4, cell % 4, cell / 8 * 2 + cell % 4 / 2];
    let sees = |a, b| a != b && houses(a).iter().zip(houses(b)).any(|(a, b)| *a == b);
    for _ in 0..300 {
        let entries = Vec::from_iter((0..16).map(|_| random.u8(0..9).saturating_sub(4)));
        let repeats = |&a: &usize| (0..16).any(|b| sees(a, b) && entries[a] == entries[b]);
        let expected = Vec::from_iter((0..16).filter(|&cell| entries[cell] != 0).filter(repeats));
        assert_eq!(conflicts(&blank(4), &entries), expected, "{entries:?}");
    }
}

#[test]
fn a_variant_s_rules_and_givens_count() {
    let givens = [vec![3], vec![0; 15]].concat();
    let rules = [Rule::Thermometer { line: vec![0, 6] }, Rule::Odd { cell: 15 }];
    let puzzle = blank(4).with_givens(givens).unwrap().with_rules(rules).unwrap();
    let mut entries = [0; 16];
    (entries[6], entries[15]) = (1, 2);
    assert_eq!(conflicts(&puzzle, &entries), [0, 6, 15]);
    let allowed = allowed(&puzzle, &[]);
    let digits = [0, 1, 6, 15].map(|cell| Vec::from_iter(allowed[cell].iter()));
    assert_eq!(digits, [vec![], vec![1, 2, 4], vec![4], vec![1, 3]]);
}

#[test]
fn each_step_finds_its_candidates_in_the_position() {
    let stuck = "...8..5.3285.3......4..5.89..8.7..51...358..25.2.4.3.842358.1..85..6..346.74.38.5";
    for puzzle in [CLASSIC, stuck].map(puzzle) {
        let explanation = Solver::new().explain(&puzzle).unwrap();
        let solution = explanation.solution();
        let mut position =
            Position::new(&puzzle.to_variant().unwrap(), None, solution.values()).unwrap();
        for step in explanation.steps().iter().cloned().map(HintStep::Rated) {
            let holds = |position: &Position, it: gridsolve::logic::coach::Candidate| {
                position.marks()[it.cell.row * 9 + it.cell.column].contains(it.digit)
            };
            let touched = step.eliminations().into_iter().chain(step.placement());
            assert!(touched.into_iter().all(|it| holds(&position, it)), "{step}");
            position.take(&step);
            assert!(!step.eliminations().into_iter().any(|it| holds(&position, it)), "{step}");
        }
        assert_eq!(position.values(), solution.values());
    }
}

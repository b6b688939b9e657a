use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use grid_core::variant::{Rule, Shape};
use grid_core::{Budget, GaveUp};
use sudoku_logic::coach::{Candidate, Coach, Step, Technique};
use sudoku_variants::Solver;

use crate::puzzles::{Case, board_rules, shapes};

/// Follows the hints to the end, and checks each step against the solution.
fn follow(Case { puzzle, solution }: &Case) -> Vec<Step> {
    let (mut coach, mut all) = (Coach::new(puzzle, solution).unwrap(), Vec::new());
    let index = |it: Candidate| it.cell.row * puzzle.size() + it.cell.column;
    for _ in puzzle.givens().iter().filter(|&&given| given == 0) {
        let before = coach.candidates();
        let steps = coach.hint(&Budget::new()).unwrap();
        for (number, step) in (1..).zip(&steps) {
            let (text, is_last) = (step.to_string(), number == steps.len());
            assert_eq!(step.placements().count(), usize::from(is_last), "{text}");
            assert_eq!(step.eliminations().next().is_none(), is_last, "{text}");
            assert!(step.placements().all(|it| solution[index(it)] == it.digit), "{text}");
            assert!(step.eliminations().all(|it| solution[index(it)] != it.digit), "{text}");
            assert!(step.eliminations().all(|it| before.cells()[index(it)].contains(it.digit)));
            assert!([" .", " ,", "..", "  and"].iter().all(|gap| !text.contains(gap)), "{text}");
        }
        all.extend(steps);
    }
    assert_eq!(coach.values(), solution);
    assert_eq!(coach.hint(&Budget::new()), Ok(Vec::new()));
    all
}

#[test]
fn every_rule_gives_true_steps_that_finish_the_puzzle() {
    let (rng, nine) = (&mut Rng::with_seed(1), Shape::new(9).unwrap());
    let mut cases: Vec<_> =
        board_rules().iter().map(|rules| Case::new(&nine, rules, rng)).collect();
    cases = cases.into_iter().map(|case| case.with_givens(20, rng)).collect();
    for name in Rule::NAMES {
        for size in [6, 9] {
            let case = Case::new(&Shape::new(size).unwrap(), &[], rng);
            let case = case.with_clues(2 * size, |rule| rule.name() == *name, rng);
            if !case.puzzle.rules().is_empty() {
                cases.push(case.with_givens(25, rng));
            }
        }
    }
    let present: BTreeSet<_> =
        cases.iter().flat_map(|it| it.puzzle.rules()).map(Rule::name).collect();
    assert_eq!(present, Rule::NAMES.iter().copied().collect());

    let steps: Vec<_> = cases.iter().flat_map(follow).collect();
    let used: BTreeSet<_> = steps.iter().filter_map(Step::rule).map(Rule::name).collect();
    let only_make_cells_differ = [
        "anti-king rule",
        "anti-knight rule",
        "disjoint groups rule",
        "extra region",
        "falling diagonal",
        "rising diagonal",
    ];
    assert_eq!(Vec::from_iter(&present - &used), only_make_cells_differ);
}

#[test]
fn every_shape_gives_true_steps_from_givens_marks_cages_and_mixed_rules() {
    let (rng, mut techniques) = (&mut Rng::with_seed(2), HashSet::new());
    for shape in shapes() {
        for _ in 0..if shape.size() > 9 { 1 } else { 5 } {
            let cases = [
                Case::new(&shape, &[], rng).with_givens(30, rng),
                Case::new(&shape, &[], rng).with_marks(rng),
                Case::new(&shape, &[], rng).with_cages(rng),
                Case::new(&shape, &[], rng).with_clues(30, |_| true, rng).with_givens(15, rng),
            ];
            techniques.extend(cases.iter().flat_map(follow).map(|step| step.technique().as_str()));
        }
    }
    for size in [16, 25] {
        follow(&Case::new(&Shape::new(size).unwrap(), &[], rng).with_givens(65, rng));
    }
    let common = "last-cell hidden-single naked-single intersection naked-pair hidden-pair \
                  naked-triple cage-combination rule-of-45 law-of-leftovers rule contradiction reveal";
    let missing: Vec<_> = common.split(' ').filter(|name| !techniques.contains(name)).collect();
    assert_eq!(missing, [""; 0]);
}

/// A step that is wrong may yet agree with one solution by luck, but hardly with all of them.
#[test]
fn steps_hold_in_every_solution_until_a_digit_is_revealed() {
    let (rng, mut checked) = (&mut Rng::with_seed(3), 0);
    for round in 0..300 {
        let size = 4 + round % 3;
        let case = Case::new(&Shape::new(size).unwrap(), &[], rng);
        let case = case.with_clues(2 * size, |_| true, rng).with_givens(10, rng);
        let possible = Solver::new().candidates(&case.puzzle).unwrap();
        let digits = |it: Candidate| possible.cells()[it.cell.row * size + it.cell.column];
        for step in follow(&case).iter().take_while(|step| step.technique() != Technique::Reveal) {
            assert!(step.placements().all(|it| digits(it).single() == Some(it.digit)), "{step}");
            assert!(step.eliminations().all(|it| !digits(it).contains(it.digit)), "{step}");
            checked += 1;
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_hint_that_runs_out_of_budget_takes_no_step() {
    let rng = &mut Rng::with_seed(4);
    let Case { puzzle, solution } = Case::new(&Shape::new(9).unwrap(), &[], rng).with_cages(rng);
    let mut coach = Coach::new(&puzzle, &solution).unwrap();
    let whole = coach.clone().finish(&Budget::new()).unwrap();
    assert_eq!(coach.hint(&Budget::new().with_nodes(0)), Err(GaveUp::Nodes));
    assert_eq!(coach.hint(&Budget::new().with_cancel_callback(|| true)), Err(GaveUp::Cancelled));
    assert_eq!(coach.clone().finish(&Budget::new().with_nodes(50)), Err(GaveUp::Nodes));
    assert_eq!(coach.finish(&Budget::new()), Ok(whole));
}

#[test]
fn values_that_are_no_solution_are_refused() {
    let Case { puzzle, mut solution } = Case::new(&shapes()[0], &[], &mut Rng::with_seed(5));
    assert!(Coach::new(&puzzle, &solution[1..]).is_err());
    solution.swap(0, 1);
    assert!(Coach::new(&puzzle, &solution).is_err());
}

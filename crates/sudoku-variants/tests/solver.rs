//! The public calls: verdicts, the classic engine's share, and budgets.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use grid_core::ValueSet;
use sudoku_variants::variant::{Rule, Shape};
use sudoku_variants::{Budget, Candidates, GaveUp, Solver, Variant, Verdict};

fn blank(size: usize) -> Variant {
    Variant::new(Shape::new(size).unwrap())
}

fn four_by_four(givens: &str, rules: impl IntoIterator<Item = Rule>) -> Variant {
    let givens = Vec::from_iter(givens.bytes().map(|byte| byte.saturating_sub(b'0')));
    blank(4).with_givens(givens).unwrap().with_rules(rules).unwrap()
}

/// What each call makes of a budget that must run out. Counting the grids of a blank board never ends.
fn why_each_call_gives_up(puzzle: &Variant, budget: &Budget) -> [Option<GaveUp>; 2] {
    let solver = Solver::new().with_budget(budget.clone());
    [solver.count(puzzle, u64::MAX).err(), solver.solutions(puzzle).last().unwrap().err()]
}

#[test]
fn each_verdict() {
    let (solver, rising) = (Solver::new(), || [Rule::Thermometer { line: vec![0, 1, 2, 3] }]);
    let unique = four_by_four("....34..2......1", rising());
    let solution =
        unique.filled_with(vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]).unwrap();
    assert_eq!(solver.solve(&unique), Ok(Verdict::Unique(solution.clone())));
    assert_eq!(solver.first(&unique), Ok(Verdict::Solved(solution)));
    assert_eq!(solver.solve(&four_by_four("................", rising())), Ok(Verdict::Multiple));
    assert_eq!(solver.solve(&four_by_four("21..............", rising())), Ok(Verdict::Invalid));
    let impossible = four_by_four("....1...........", rising());
    assert_eq!(solver.first(&impossible), Ok(Verdict::NoSolution));
    assert_eq!(solver.candidates(&impossible).unwrap().cells(), [ValueSet::EMPTY; 16]);
}

#[test]
fn a_count_stops_at_its_limit() {
    let counts = [0, 1, 100, 288, 289].map(|limit| Solver::new().count(&blank(4), limit).unwrap());
    assert_eq!(counts, [0, 1, 100, 288, 288]);
}

/// A budget of nodes keeps a puzzle from the classic engine, so the two can be compared.
#[test]
fn the_classic_engine_agrees_on_pencil_marks() {
    let (classic, own) =
        (Solver::new(), Solver::new().with_budget(Budget::new().with_nodes(1 << 60)));
    let mut rng = fastrand::Rng::with_seed(0);
    let mut counts = Vec::new();
    for case in 0..200 {
        let marks = (0..81).map(|cell| {
            let digit = (cell / 9 * 3 + cell / 27 + cell) % 9 + 1;
            let is_hidden = case % 4 == 0 && cell == 40;
            ValueSet::from_iter(
                (1..=9)
                    .filter(|&mark| if mark == digit { !is_hidden } else { rng.u32(..400) < case }),
            )
        });
        let puzzle = Variant::from(Candidates::new(marks.collect()).unwrap());
        assert_eq!(classic.count(&puzzle, 50), own.count(&puzzle, 50));
        assert_eq!(classic.solve(&puzzle), own.solve(&puzzle));
        assert_eq!(classic.first(&puzzle), own.first(&puzzle));
        assert_eq!(classic.candidates(&puzzle), own.candidates(&puzzle));
        counts.push(classic.count(&puzzle, 50).unwrap());
    }
    assert!([0, 1, 2, 50].iter().all(|count| counts.contains(count)), "{counts:?}");
}

#[test]
fn published_counts() {
    let latin_squares = Variant::new(Shape::boxes(1, 5).unwrap());
    assert_eq!(Solver::new().count(&latin_squares, u64::MAX), Ok(161_280));
    assert_eq!(Solver::new().count(&blank(6), u64::MAX), Ok(28_200_960));
    // The Miracle Sudoku's rules.
    let miracle =
        blank(9).with_rules([Rule::AntiKnight, Rule::AntiKing, Rule::NonConsecutive]).unwrap();
    assert_eq!(Solver::new().count(&miracle, u64::MAX), Ok(72));
}

#[test]
fn every_digit_is_a_candidate_of_a_blank_board() {
    for size in [9, 12] {
        let candidates = Solver::new().candidates(&blank(size)).unwrap();
        assert!(candidates.cells().iter().all(|&cell| cell == ValueSet::up_to(size)));
    }
}

#[test]
fn each_search_keeps_to_each_budget() {
    for puzzle in [blank(8), blank(9), blank(18).with_rule(Rule::V { cells: [0, 1] }).unwrap()] {
        let nodes = Budget::new().with_nodes(100);
        assert_eq!(why_each_call_gives_up(&puzzle, &nodes), [Some(GaveUp::Nodes); 2]);
        let time = Budget::new().with_time(Duration::from_millis(5));
        assert_eq!(why_each_call_gives_up(&puzzle, &time), [Some(GaveUp::Time); 2]);
        for patience in [0, 300] {
            let calls = Arc::new(AtomicU64::new(0));
            let cancel = Budget::new()
                .with_cancel_callback(move || calls.fetch_add(1, Ordering::Relaxed) >= patience);
            assert_eq!(why_each_call_gives_up(&puzzle, &cancel), [Some(GaveUp::Cancelled); 2]);
            assert_eq!(
                Solver::new().with_budget(cancel).candidates(&puzzle),
                Err(GaveUp::Cancelled)
            );
        }
    }
}

#[test]
fn the_iterator_outlives_its_puzzle_on_another_thread() {
    let mut solutions = Solver::new().solutions(&blank(4));
    let first = solutions.next().unwrap().unwrap();
    assert_eq!(Solver::new().first(&blank(4)), Ok(Verdict::Solved(first)));
    assert_eq!(std::thread::spawn(move || solutions.count()).join().unwrap(), 287);
}

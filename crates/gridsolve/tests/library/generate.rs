//! New puzzles, as the other calls see them.

use std::time::Duration;

use gridsolve::VariantKind::{Diagonal, Jigsaw, Killer};
use gridsolve::{Budget, Engine, Error, GaveUp, Series, Solver, Status};

fn kinds() -> [Series; 5] {
    let small = || Series::new(2).with_size(6);
    [
        Series::new(2).with_clues(30..=34),
        Series::new(2).with_size(4),
        small().with_variant(Killer),
        small().with_variant(Jigsaw),
        small().with_variant(Diagonal).with_variant(Killer),
    ]
}

#[test]
fn dancing_links_and_the_explanation_agree_with_what_is_generated() {
    let links = Solver::new().with_engine(Engine::Dlx);
    for series in kinds() {
        for made in Solver::new().generate_batch(&series, 0..6).unwrap() {
            let answer = links.solve(&made.puzzle).unwrap();
            assert_eq!((answer.status, answer.solution), (Status::Unique, Some(made.solution)));
            let explained = serde_json::to_value(Solver::new().explain(&made.puzzle).unwrap());
            let explained = explained.unwrap();
            assert_eq!(explained["difficulty"], made.difficulty.unwrap().as_str());
            assert_eq!(explained["rating"], serde_json::json!(made.rating));
        }
    }
}

#[test]
fn a_puzzle_of_any_kind_depends_on_its_number_alone() {
    let solver = Solver::new();
    #[cfg(feature = "rayon")]
    let solver = solver.with_threads(3.try_into().unwrap());
    for series in kinds() {
        let all = Solver::new().generate_batch(&series, 0..12).unwrap();
        assert_eq!(solver.generate_batch(&series, 5..12).unwrap(), all[5..]);
        let bare = solver.generate(&series.with_grading(false)).unwrap();
        assert_eq!((&bare.puzzle, bare.difficulty), (&all[0].puzzle, None));
    }
}

#[test]
fn the_budget_stops_every_kind() {
    let budgets = [
        (Budget::new().with_nodes(3), GaveUp::Nodes),
        (Budget::new().with_time(Duration::from_millis(5)), GaveUp::Time),
    ];
    for series in kinds() {
        for (budget, why) in budgets.clone() {
            let made = Solver::new().with_budget(budget).generate_batch(&series, 0..u64::MAX);
            assert!(matches!(made, Err(Error::GaveUp(cause)) if cause == why), "{series:?}");
        }
    }
}

#[test]
fn a_failure_to_generate_is_no_verdict_on_a_puzzle() {
    let status = |series: Series| Solver::new().generate(&series).unwrap_err().status();
    assert_eq!(status(Series::new(1).with_size(7)), Status::Unreadable);
    let clashing = gridsolve::Board::new(vec![1; 16]).unwrap();
    assert_eq!(status(Series::new(1).with_rules(clashing.into())), Status::Invalid);
}

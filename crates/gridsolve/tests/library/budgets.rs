//! One budget stops every search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use gridsolve::{Board, Budget, Engine, Error, GaveUp, Puzzle, Result, Series, Solver};

use crate::{CLASSIC, anti_knight, endless_cover, mixture, puzzle, starting};

type Call = fn(Solver) -> Result<()>;

/// A call that runs for ever, or at least for hours, on each engine.
const ENDLESS: [(&str, Call); 7] = [
    ("SIMD", |solver| solver.count(&starting(""), u64::MAX).map(drop)),
    ("links", |solver| solver.with_engine(Engine::Dlx).count(&starting(""), u64::MAX).map(drop)),
    ("SAT", |solver| solver.count(&empty(12), u64::MAX).map(drop)),
    ("variants", |solver| solver.count(&anti_knight(16), u64::MAX).map(drop)),
    ("exact cover", |solver| solver.count(&endless_cover(), u64::MAX).map(drop)),
    ("listing", |solver| solver.solutions(&starting("")).try_for_each(|found| found.map(drop))),
    ("generation", |solver| solver.generate_batch(&Series::new(1), 0..u64::MAX).map(drop)),
];

fn empty(size: usize) -> Puzzle {
    Board::new(vec![0; size * size]).unwrap().into()
}

#[track_caller]
fn assert_stops(budget: impl Fn() -> Budget, why: GaveUp) {
    for (engine, call) in ENDLESS {
        let outcome = call(Solver::new().with_budget(budget()));
        assert!(
            matches!(outcome, Err(Error::GaveUp(cause)) if cause == why),
            "{engine}: {outcome:?}"
        );
    }
}

#[test]
fn nodes_stop_every_search() {
    assert_stops(|| Budget::new().with_nodes(1500), GaveUp::Nodes);
}

#[test]
fn time_stops_every_search() {
    assert_stops(|| Budget::new().with_time(Duration::from_millis(5)), GaveUp::Time);
}

#[test]
fn a_callback_stops_every_search_in_mid_course() {
    let on_tenth_call = || {
        let calls = AtomicU32::new(1);
        Budget::new().with_cancel_callback(move || calls.fetch_add(1, Ordering::Relaxed) == 10)
    };
    assert_stops(on_tenth_call, GaveUp::Cancelled);
}

#[test]
fn logic_pays_for_each_step() {
    let (puzzle, solver) =
        (puzzle(CLASSIC), Solver::new().with_budget(Budget::new().with_nodes(3)));
    assert_eq!(solver.explain(&puzzle).unwrap().steps().len(), 3);
    let grading = solver.grade(&puzzle).unwrap();
    assert_eq!(grading.to_string(), "1.2+ beyond-ladder");
    assert_eq!(grading.gave_up(), Some(GaveUp::Nodes));
    let cancelled = Solver::new().with_budget(Budget::new().with_cancel_callback(|| true));
    assert!(matches!(cancelled.explain(&puzzle), Err(Error::GaveUp(GaveUp::Cancelled))));
    assert_eq!(solver.hint(&puzzle).unwrap().steps().len(), 1);
}

#[test]
fn a_hint_that_is_cancelled_during_its_diagnosis_is_no_answer() {
    for last_call in [1, 4, 16, 64] {
        let calls = AtomicU32::new(0);
        let cancel = move || calls.fetch_add(1, Ordering::Relaxed) >= last_call;
        let solver = Solver::new().with_budget(Budget::new().with_cancel_callback(cancel));
        match solver.hint(&starting("123")) {
            Ok(hint) => assert!(hint.diagnosis().is_some()),
            Err(error) => assert!(matches!(error, Error::GaveUp(GaveUp::Cancelled))),
        }
    }
}

#[test]
fn a_cancelled_batch_keeps_a_place_for_each_puzzle() {
    let solver =
        Solver::new().with_budget(Budget::new().with_cancel(Arc::new(AtomicBool::new(true))));
    let answers = solver.solve_batch(&mixture());
    assert_eq!(answers.len(), mixture().len());
    assert!(answers.iter().all(|answer| matches!(answer, Err(Error::GaveUp(GaveUp::Cancelled)))));
}

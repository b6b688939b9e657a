//! Counts that are under way, cut short or estimated.

use std::num::NonZeroU64;

use sudoku_dlx::{Budget, GaveUp, Problem, Strategy};

use crate::problems::Spec;

/// One for each search: 11 queens, and any number of them on a board of 8.
fn problems() -> [Problem<usize>; 2] {
    [Spec::queens(11).build(), Spec::queens(8).build_with(&vec![0..=1; 16], &[])]
}

#[test]
fn reports_rise_to_the_count() {
    for (problem, expected) in problems().iter().zip([2680, 118_969]) {
        let mut reports = Vec::new();
        let count =
            problem.search().count_with_progress(u64::MAX, |progress| reports.push(progress));
        assert_eq!(count, Ok(expected));
        assert!(reports.len() > 2);
        assert!(
            reports.is_sorted_by(|a, b| a.solutions <= b.solutions && a.share_done < b.share_done)
        );
        assert_eq!(
            reports.last().map(|last| (last.solutions, last.share_done)),
            Some((expected, 1.0))
        );
    }
}

#[test]
fn a_count_that_gives_up_reports_what_it_had_found() {
    for problem in problems() {
        let search = problem.search().with_strategy(Strategy::Links);
        let search = search.with_budget(Budget::new().with_nodes(20_000));
        let mut last = None;
        assert_eq!(
            search.count_with_progress(u64::MAX, |progress| last = Some(progress)),
            Err(GaveUp::Nodes)
        );
        let last = last.unwrap();
        assert_eq!(last.solutions, search.solutions().flatten().count() as u64);
        assert!(last.solutions > 0 && last.share_done > 0.0 && last.share_done < 0.9, "{last:?}");
    }
}

#[test]
fn the_share_done_follows_the_solutions_of_an_even_tree() {
    Spec::queens(12)
        .build()
        .search()
        .count_with_progress(u64::MAX, |progress| {
            assert!(
                (progress.share_done - progress.solutions as f64 / 14_200.0).abs() < 0.15,
                "{progress:?}"
            );
        })
        .unwrap();
}

#[test]
fn an_estimate_is_within_a_few_errors_of_the_count() {
    let paths = NonZeroU64::new(4000).unwrap();
    for (problem, seed) in problems().iter().zip(0..) {
        let (search, count) = (problem.search(), problem.search().count(u64::MAX).unwrap() as f64);
        let estimate = search.estimate(paths, seed).unwrap();
        assert!((estimate.solutions - count).abs() < 4.0 * estimate.standard_error, "{estimate:?}");
        assert!(estimate.standard_error < count / 5.0, "{estimate:?}");
        assert_eq!(search.with_strategy(Strategy::Links).estimate(paths, seed), Ok(estimate));
    }
}

#[test]
fn an_estimate_is_exact_where_all_paths_are_alike() {
    let estimate = |items: usize| {
        let options = (0..2 * items).map(|option| vec![(option / 2, None)]).collect();
        let found = Spec { primary: items, options }
            .build()
            .search()
            .estimate(NonZeroU64::new(3).unwrap(), 0);
        found.map(|found| (found.solutions, found.standard_error, found.hits))
    };
    assert_eq!(estimate(600), Ok((2f64.powi(600), 0.0, 3)));
    assert_eq!(estimate(1100), Ok((f64::INFINITY, f64::INFINITY, 3)));
}

#[test]
fn an_estimate_stops_when_its_work_is_done() {
    let options = (0..10).map(|item| vec![(item, None)]).collect();
    let problem = Spec { primary: 10, options }.build();
    let fewest = NonZeroU64::new(3).unwrap();
    let paths = |work| problem.search().estimate_within(fewest, 50, work, 0).unwrap().paths;
    // A path has 11 nodes of 10 items each, and 10 options.
    assert_eq!([0, 7 * 120, u64::MAX].map(paths), [3, 7, 50]);
}

#[test]
fn a_deep_count_makes_few_reports() {
    let options = (0..100_000).map(|item| vec![(item, None)]).collect();
    let (problem, mut reports) = (Spec { primary: 100_000, options }.build(), 0);
    assert_eq!(problem.search().count_with_progress(u64::MAX, |_| reports += 1), Ok(1));
    assert!(reports < 20, "{reports}");
}

#[cfg(feature = "rayon")]
#[test]
fn threads_take_over_a_count_unless_kept_counts_pay() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let count = |spec: Spec, budget| {
        let (problem, mut found) = (spec.build(), Vec::new());
        let search = problem.search().with_budget(budget);
        let report = |progress: sudoku_dlx::Progress| found.push(progress.solutions);
        let count = pool.install(|| search.par_count_with_progress(u64::MAX, report));
        assert!(found.is_sorted());
        count
    };
    // OEIS A004003. Shared among two threads, it takes far more nodes on each.
    let budget = Budget::new().with_nodes(600_000);
    assert_eq!(count(Spec::dominoes(10, 10), budget), Ok(258_584_046_368));
    assert_eq!(count(Spec::queens(12), Budget::new()), Ok(14_200));
}

#[test]
fn counts_are_kept_where_the_live_options_repeat_a_pattern() {
    // Squares, then dominoes, on a strip of 32: the halves of the word of live options are alike.
    let squares = (0..32).map(|cell| vec![(cell, None)]);
    let dominoes = (0..31).map(|cell| vec![(cell, None), (cell + 1, None)]);
    let problem = Spec { primary: 32, options: squares.chain(dominoes).collect() }.build();
    let search = problem.search().with_budget(Budget::new().with_nodes(2000));
    assert_eq!(search.count(u64::MAX), Ok(3_524_578));
}

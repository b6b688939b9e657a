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

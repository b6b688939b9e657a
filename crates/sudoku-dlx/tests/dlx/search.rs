//! Searches find exactly the solutions that there are.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use sudoku_dlx::{ChoiceError, Shard, Strategy, Verdict};

use crate::problems::{STRATEGIES, Spec, listed, shards};

fn tiny_problems() -> impl Iterator<Item = Spec> {
    (0..400).map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let (primary, options) = (rng.usize(1..=7), rng.usize(..=24));
        Spec::random(rng, primary, options)
    })
}

#[test]
fn every_strategy_agrees_with_brute_force() {
    let mut statuses = HashSet::new();
    for spec in tiny_problems() {
        let (problem, expected) = (spec.build(), spec.brute_force());
        for strategy in STRATEGIES {
            let search = problem.search().with_strategy(strategy);
            assert_eq!(listed(&search), expected, "{strategy:?} on {spec:?}");
            for limit in [0, 1, 3, u64::MAX] {
                assert_eq!(search.count(limit), Ok(limit.min(expected.len() as u64)));
            }
            assert_eq!(search.first().unwrap().is_some(), !expected.is_empty());
            let verdict = match &expected[..] {
                [] => Verdict::NoSolution,
                [only] => Verdict::Unique(only.iter().collect()),
                _ => Verdict::Multiple,
            };
            assert_eq!(search.solve(), verdict);
            statuses.insert(verdict.status());
        }
    }
    assert_eq!(statuses.len(), 3);
}

#[test]
fn options_chosen_in_advance_filter_the_solutions() {
    let mut rng = Rng::with_seed(1);
    for spec in tiny_problems().filter(|spec| spec.options.len() > 1) {
        let problem = spec.build();
        let mut pair = rng.choose_multiple(problem.options().map(|(id, _)| id), 2);
        pair.sort();
        let (a, b) = (problem[pair[0]], problem[pair[1]]);
        let search = problem.search().choose([pair[1]]).unwrap().choose(pair.clone());
        if spec.agree(a, b) {
            let mut expected = spec.brute_force();
            expected.retain(|solution| solution.contains(&a) && solution.contains(&b));
            assert_eq!(listed(&search.unwrap()), expected, "{a} and {b} in {spec:?}");
        } else {
            assert_eq!(search.unwrap_err(), ChoiceError::Conflict(pair[0], pair[1]));
        }
    }
}

#[test]
fn an_option_that_the_problem_lacks_cannot_be_chosen() {
    let (stranger, _) = Spec::queens(3).build().options().next_back().unwrap();
    let error = Spec::queens(2).build().search().choose([stranger]).unwrap_err();
    assert_eq!(error, ChoiceError::UnknownOption(stranger));
}

#[test]
fn nothing_to_cover_has_one_empty_solution() {
    let problem = Spec { primary: 0, options: Vec::new() }.build();
    assert_eq!(problem.search().solve(), Verdict::Unique(Vec::new()));
}

#[test]
fn counts_are_the_published_ones() {
    // OEIS A000170, A004003 and A002860.
    let known =
        [(Spec::queens(9), 352), (Spec::dominoes(6, 6), 6728), (Spec::latin_squares(4), 576)];
    for (spec, expected) in known {
        for strategy in STRATEGIES {
            assert_eq!(spec.build().search().with_strategy(strategy).count(u64::MAX), Ok(expected));
        }
    }
}

/// The sizes lie on both sides of each width of bit set.
#[test]
fn bit_sets_agree_with_links_at_every_width() {
    let mut rng = Rng::with_seed(2);
    for capacity in [64, 128, 256, 512, 1024, 4096] {
        for options in capacity - 1..=capacity + 1 {
            let mut spec = Spec::random(&mut rng, 3 + 512 / capacity, options);
            // Long options keep the solutions few.
            for (index, option) in spec.options.iter_mut().enumerate() {
                option.push((100, Some(index % (options / 24))));
            }
            let problem = spec.build();
            let on_links = listed(&problem.search().with_strategy(Strategy::Links));
            assert!(!on_links.is_empty());
            assert_eq!(listed(&problem.search()), on_links, "{options} options");
        }
    }
}

/// These have too many solutions to visit, so only remembered counts can add up to them.
#[test]
fn subproblems_that_come_again_are_counted_once() {
    let count = |spec: Spec, limit| spec.build().search().count(limit);
    // OEIS A004003, and the Fibonacci numbers.
    assert_eq!(count(Spec::dominoes(10, 10), u64::MAX), Ok(258_584_046_368));
    assert_eq!(count(Spec::dominoes(10, 10), 200_000_000_000), Ok(200_000_000_000));
    assert_eq!(count(Spec::dominoes(2, 92), u64::MAX), Ok(12_200_160_415_121_876_738));
    assert_eq!(count(Spec::dominoes(2, 93), u64::MAX), Ok(u64::MAX));
}

#[test]
fn solutions_are_sound_and_distinct_across_hand_overs() {
    for spec in [Spec::latin_squares(5), Spec::dominoes(16, 17), Spec::queens(33)] {
        let problem = spec.build();
        let solutions = problem.search().solutions().take(40);
        let solutions: BTreeSet<Vec<usize>> =
            solutions.map(|solution| solution.unwrap().into_iter().copied().collect()).collect();
        assert_eq!(solutions.len(), 40);
        assert!(solutions.iter().all(|solution| spec.is_solution(solution)));
    }
}

#[test]
fn shards_share_out_the_solutions_alike_for_every_strategy() {
    for spec in tiny_problems().take(60).chain([Spec::queens(9), Spec::latin_squares(4)]) {
        let problem = spec.build();
        let whole = listed(&problem.search());
        for count in [2, 3, 7] {
            let mut all = Vec::new();
            for shard in shards(count) {
                let search = problem.search().with_shard(shard);
                let part = listed(&search);
                assert_eq!(listed(&search.with_strategy(Strategy::Weighted)), part);
                assert!(whole.len() < 300 || part.len() < whole.len() * 2 / 3);
                all.extend(part);
            }
            all.sort();
            assert_eq!(all, whole, "{count} shards of {spec:?}");
        }
    }
}

#[test]
fn a_shard_is_written_from_one() {
    assert_eq!("3/8".parse::<Shard>().unwrap().to_string(), "3/8");
    for text in ["0/8", "9/8", "1/0", "3", "3/8/1", "-1/8", "a/b", ""] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
}

#[cfg(feature = "rayon")]
#[test]
fn threads_do_not_change_a_count() {
    let pools =
        [1, 2, 5].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    for spec in tiny_problems().take(30).chain([Spec::queens(9), Spec::dominoes(6, 6)]) {
        let problem = spec.build();
        for shard in shards(1).chain(shards(2)) {
            let search = problem.search().with_shard(shard);
            for limit in [0, 2, 3000, u64::MAX] {
                let expected = search.count(limit);
                for pool in &pools {
                    assert_eq!(
                        pool.as_ref().unwrap().install(|| search.par_count(limit)),
                        expected
                    );
                }
            }
        }
    }
}

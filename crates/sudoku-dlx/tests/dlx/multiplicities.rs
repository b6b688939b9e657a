//! Multiplicities, colours and costs together, against brute force.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sudoku_dlx::{Budget, ChoiceError, GaveUp, Problem, Search, Strategy};

use crate::problems::{STRATEGIES, Spec, listed, shards};

#[derive(Debug)]
struct Case {
    spec: Spec,
    bounds: Vec<RangeInclusive<u32>>,
    costs: Vec<u64>,
}

impl Case {
    fn random(seed: u64, options: RangeInclusive<usize>) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let (primary, options) = (rng.usize(1..=5), rng.usize(options));
        let spec = Spec::random(rng, primary, options);
        // A fifth have no multiplicities. The costs run from many ties to nearly overflowing.
        let widest = if seed.is_multiple_of(5) { 0 } else { 2 };
        let dearest = [0, 3, 1000, u64::MAX / 64][seed as usize % 4];
        let bounds = (0..primary).map(|_| {
            let most = 1 + rng.u32(..=widest);
            rng.u32(u32::from(widest == 0)..=most)..=most
        });
        let bounds = bounds.collect();
        Self { spec, bounds, costs: (0..options).map(|_| rng.u64(..=dearest)).collect() }
    }

    fn build(&self) -> Problem<usize> {
        self.spec.build_with(&self.bounds, &self.costs)
    }

    fn holders(&self, set: &[usize], item: usize) -> Vec<Option<usize>> {
        let entries = set.iter().flat_map(|&option| &self.spec.options[option]);
        entries.filter(|entry| entry.0 == item).map(|entry| entry.1).collect()
    }

    /// Whether no item is held too often, or in two ways.
    fn fits(&self, set: &[usize]) -> bool {
        set.iter().flat_map(|&option| &self.spec.options[option]).all(|&(item, colour)| {
            let holders = self.holders(set, item);
            match self.bounds.get(item) {
                Some(bounds) => holders.len() as u32 <= *bounds.end(),
                None => {
                    holders.len() == 1
                        || colour.is_some() && holders.iter().all(|&other| other == colour)
                }
            }
        })
    }

    fn brute_force(&self) -> Vec<Vec<usize>> {
        let mut sets = vec![Vec::new()];
        for option in 0..self.spec.options.len() {
            let larger = sets.iter().map(|set| [set, &[option][..]].concat());
            sets.extend(Vec::from_iter(larger.filter(|set| self.fits(set))));
        }
        let is_met = |set: &[usize], item: usize| {
            self.bounds[item].contains(&(self.holders(set, item).len() as u32))
        };
        sets.retain(|set| (0..self.spec.primary).all(|item| is_met(set, item)));
        sets.sort();
        sets
    }

    fn cost(&self, set: &[usize]) -> u64 {
        set.iter().map(|&option| self.costs[option]).sum()
    }

    /// `all` is every solution of `search`, sorted.
    fn assert_cheapest(&self, search: &Search<'_, usize>, all: &[Vec<usize>], wanted: usize) {
        let mut expected = Vec::from_iter(all.iter().map(|set| self.cost(set)));
        expected.sort_unstable();
        expected.truncate(wanted);
        let found = search.cheapest(wanted).unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|found| found.cost)), expected, "{self:?}");
        for (place, costed) in found.iter().enumerate() {
            let set = Vec::from_iter(costed.options.iter().map(|&&option| option));
            assert!(
                all.binary_search(&set).is_ok() && !found[..place].contains(costed),
                "{self:?}"
            );
            assert_eq!(costed.cost, self.cost(&set));
        }
    }
}

#[test]
fn solutions_counts_and_costs_agree_with_brute_force() {
    let mut solvable = 0;
    for case in (0..400).map(|seed| Case::random(seed, 0..=13)) {
        let (problem, expected) = (case.build(), case.brute_force());
        solvable += usize::from(!expected.is_empty());
        for strategy in [Strategy::Auto, Strategy::Links] {
            let search = problem.search().with_strategy(strategy);
            assert_eq!(listed(&search), expected, "{strategy:?} on {case:?}");
            for limit in [0, 2, u64::MAX] {
                assert_eq!(search.count(limit), Ok(limit.min(expected.len() as u64)));
            }
            for wanted in [0, 1, 4, usize::MAX] {
                case.assert_cheapest(&search, &expected, wanted);
            }
        }
    }
    assert!((200..380).contains(&solvable), "{solvable}");
}

#[test]
fn options_chosen_in_advance_filter_the_solutions() {
    for (seed, case) in (0..300).map(|seed| (seed, Case::random(seed, 3..=12))) {
        let problem = case.build();
        let options =
            Rng::with_seed(seed).choose_multiple(problem.options(), 1 + seed as usize % 3);
        let chosen = Vec::from_iter(options.iter().map(|(_, label)| **label));
        let mut expected = case.brute_force();
        expected.retain(|set| chosen.iter().all(|option| set.contains(option)));
        match problem.search().choose(options.iter().map(|(option, _)| *option)) {
            Ok(search) => {
                assert!(case.fits(&chosen));
                assert_eq!(listed(&search), expected, "{chosen:?} in {case:?}");
                case.assert_cheapest(
                    &search.with_strategy(STRATEGIES[seed as usize % 2]),
                    &expected,
                    3,
                );
            }
            Err(ChoiceError::Conflict(..) | ChoiceError::TooMany(_)) => {
                assert!(!case.fits(&chosen))
            }
            Err(error) => panic!("{error}"),
        }
    }
}

#[test]
fn shards_and_threads_share_out_the_solutions() {
    #[cfg(feature = "rayon")]
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for case in (0..40).map(|seed| Case::random(seed, 10..=30)) {
        let (problem, mut all) = (case.build(), Vec::new());
        for shard in shards(3) {
            let search = problem.search().with_shard(shard);
            let part = listed(&search);
            #[cfg(feature = "rayon")]
            assert_eq!(pool.install(|| search.par_count(u64::MAX)), Ok(part.len() as u64));
            assert_eq!(listed(&search.with_strategy(Strategy::Links)), part);
            all.extend(part);
        }
        all.sort();
        assert_eq!(all, listed(&problem.search()), "{case:?}");
        #[cfg(feature = "rayon")]
        assert_eq!(pool.install(|| problem.search().par_count(u64::MAX)), Ok(all.len() as u64));
    }
}

/// The sizes lie on both sides of each width of bit set.
#[test]
fn bit_sets_agree_with_links_at_every_width() {
    let rng = &mut Rng::with_seed(3);
    for options in (6..=12).flat_map(|power| [1 << power, (1 << power) + 1]) {
        let mut spec = Spec::random(rng, 3, options);
        // One colour for each few options keeps the solutions few.
        for (index, option) in spec.options.iter_mut().enumerate() {
            option.push((100, Some(index % (options / 12))));
        }
        let costs = (0..options).map(|_| rng.u64(..100)).collect();
        let case = Case { spec, bounds: vec![2..=2, 0..=2, 1..=3], costs };
        let problem = case.build();
        let on_links = listed(&problem.search().with_strategy(Strategy::Links));
        assert!(on_links.len() > 5);
        assert_eq!(listed(&problem.search()), on_links, "{options} options");
        case.assert_cheapest(&problem.search(), &on_links, 5);
    }
}

#[test]
fn counts_are_the_published_ones() {
    // OEIS A001499: the 0/1 matrices with two ones in each row and column.
    let options = (0..36).map(|cell| vec![(cell / 6, None), (6 + cell % 6, None)]).collect();
    let problem = Spec { primary: 12, options }.build_with(&vec![2..=2; 12], &[]);
    assert_eq!(problem.search().count(u64::MAX), Ok(67_950));
}

#[test]
fn the_bound_spares_most_of_the_search() {
    let (rng, spec) = (&mut Rng::with_seed(4), Spec::queens(10));
    let costs = (0..100).map(|_| rng.u64(..1000)).collect();
    let case = Case { spec, bounds: vec![1..=1; 20], costs };
    let problem = case.build();
    let within = |nodes| problem.search().with_budget(Budget::new().with_nodes(nodes));
    assert_eq!(within(4000).count(u64::MAX), Err(GaveUp::Nodes));
    case.assert_cheapest(&within(4000), &listed(&problem.search()), 3);
    assert_eq!(within(20).cheapest(3), Err(GaveUp::Nodes));
}

#[test]
fn one_hopeless_item_among_many_ends_the_search() {
    let items = 10_000;
    let options = (0..3 * items - 2).map(|option| vec![(option / 3, None)]).collect();
    let problem = Spec { primary: items, options }.build_with(&vec![2..=2; items], &[]);
    assert_eq!(problem.search().with_budget(Budget::new().with_nodes(10)).count(1), Ok(0));
    let [scarce] = problem.scarce_items()[..] else { panic!() };
    assert_eq!((scarce.index, scarce.options, scarce.needed), (items - 1, 1, 2));
}

#[test]
fn a_scarce_item_leaves_no_cheapest_to_look_for() {
    let problem = Spec { primary: 2, options: vec![vec![(0, None)]] }.build();
    let search = problem.search().with_budget(Budget::new().with_cancel_callback(|| true));
    assert_eq!(search.cheapest(1), Ok(Vec::new()));
}

#[test]
fn the_cheapest_is_proved_without_a_walk_through_its_ties() {
    let least = |problem: Problem<usize>| {
        let search = problem.search().with_budget(Budget::new().with_nodes(2000));
        search.cheapest(1).map(|found| found[0].cost)
    };
    // The one cheap option, and any 9 of the other 39.
    let costs = Vec::from_iter((0..40).map(|option| if option == 0 { 1 << 30 } else { 2 << 30 }));
    let spec = Spec { primary: 1, options: vec![vec![(0, None)]; 40] };
    assert_eq!(least(spec.build_with(&[10..=10], &costs)), Ok(19 << 30));
    // Each worker and each job has a rate, so all 14! assignments cost the same.
    let options = (0..196).map(|cell| vec![(cell / 14, None), (14 + cell % 14, None)]).collect();
    let costs = Vec::from_iter((0..196).map(|cell| 1000 * (cell / 14 + 1) + 37 * (cell % 14)));
    let problem = Spec { primary: 28, options }.build_with(&vec![1..=1; 28], &costs);
    assert_eq!(least(problem), Ok(1000 * 105 + 37 * 91));
}

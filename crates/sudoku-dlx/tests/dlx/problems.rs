//! Problems to search, and a way to solve them that shares nothing with the crate.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sudoku_dlx::{Builder, Problem, Search, Shard, Strategy};

pub const STRATEGIES: [Strategy; 3] = [Strategy::Auto, Strategy::Links, Strategy::Weighted];

/// An item and perhaps its colour.
pub type Entry = (usize, Option<usize>);

/// A problem whose primary items are those below `primary`.
#[derive(Debug)]
pub struct Spec {
    pub primary: usize,
    pub options: Vec<Vec<Entry>>,
}

impl Spec {
    fn plain(primary: usize, options: impl Iterator<Item = Vec<usize>>) -> Self {
        let entries = |items: Vec<usize>| items.into_iter().map(|item| (item, None)).collect();
        Self { primary, options: options.map(entries).collect() }
    }

    /// Options of one to three primary items, and up to two of six secondary ones in three colours.
    pub fn random(rng: &mut Rng, primary: usize, options: usize) -> Self {
        let mut option = || {
            let (needs, extras) = (rng.usize(1..=3), rng.usize(..=2));
            let needs = rng.choose_multiple(0..primary, needs);
            let extras = rng.choose_multiple(primary..primary + 6, extras);
            let extras = extras.into_iter().map(|item| (item, rng.usize(..4).checked_sub(1)));
            let mut entries =
                Vec::from_iter(needs.into_iter().map(|item| (item, None)).chain(extras));
            rng.shuffle(&mut entries);
            entries
        };
        Self { primary, options: (0..options).map(|_| option()).collect() }
    }

    pub fn queens(n: usize) -> Self {
        let lines = |rank, file| vec![rank, n + file, 2 * n + rank + file, 5 * n + rank - file];
        Self::plain(2 * n, (0..n * n).map(|square| lines(square / n, square % n)))
    }

    pub fn dominoes(height: usize, width: usize) -> Self {
        let squares = height * width;
        let across =
            (1..squares).filter(|right| right % width != 0).map(|right| vec![right - 1, right]);
        Self::plain(squares, across.chain((width..squares).map(|low| vec![low - width, low])))
    }

    /// Each row and each column takes a permutation, and they agree on the cells by colour.
    pub fn latin_squares(n: usize) -> Self {
        let words = (0..n.pow(n as u32))
            .map(|code| Vec::from_iter((0..n as u32).map(|place| code / n.pow(place) % n)));
        let permutations = words.filter(|word| (0..n).all(|value| word.contains(&value)));
        let mut options = Vec::new();
        for values in permutations {
            for line in 0..2 * n {
                let cell = |at| if line < n { line * n + at } else { at * n + line - n };
                let cells = (0..n).map(|at| (2 * n + cell(at), Some(values[at])));
                options.push(cells.chain([(line, None)]).collect());
            }
        }
        Self { primary: 2 * n, options }
    }

    /// Each option is labelled by its position.
    pub fn build(&self) -> Problem<usize> {
        self.build_with(&vec![1..=1; self.primary], &[])
    }

    /// With `bounds` on the primary items, and `costs` on the first options.
    pub fn build_with(&self, bounds: &[RangeInclusive<u32>], costs: &[u64]) -> Problem<usize> {
        let mut builder = Builder::with_colours();
        let end = self.options.iter().flatten().map(|entry| entry.0 + 1).max().unwrap_or(0);
        (0..self.primary)
            .try_for_each(|item| builder.primary_within(item, bounds[item].clone()))
            .unwrap();
        (self.primary..end).try_for_each(|item| builder.secondary(item)).unwrap();
        for (label, entries) in self.options.iter().enumerate() {
            let option = builder.coloured_option(label, entries.iter().copied()).unwrap();
            builder.set_cost(option, costs.get(label).copied().unwrap_or(0)).unwrap();
        }
        builder.build()
    }

    pub fn agree(&self, a: usize, b: usize) -> bool {
        let agree = |x: &Entry, y: &Entry| x.0 != y.0 || (x.1.is_some() && x.1 == y.1);
        self.options[a].iter().all(|x| self.options[b].iter().all(|y| agree(x, y)))
    }

    fn is_complete(&self, chosen: &[usize]) -> bool {
        let entries = chosen.iter().flat_map(|&option| &self.options[option]);
        entries.filter(|entry| entry.0 < self.primary).count() == self.primary
    }

    pub fn is_solution(&self, chosen: &[usize]) -> bool {
        let agrees = |at: usize| chosen[..at].iter().all(|&other| self.agree(other, chosen[at]));
        self.is_complete(chosen) && (0..chosen.len()).all(agrees)
    }

    /// Every solution, sorted, by trying each set of options that agree.
    pub fn brute_force(&self) -> Vec<Vec<usize>> {
        let mut sets = vec![Vec::new()];
        for option in 0..self.options.len() {
            let fitting = sets.iter().filter(|set| set.iter().all(|&old| self.agree(old, option)));
            sets.extend(Vec::from_iter(fitting.map(|set| [set, &[option][..]].concat())));
        }
        sets.retain(|set| self.is_complete(set));
        sets.sort();
        sets
    }
}

pub fn shards(count: u32) -> impl Iterator<Item = Shard> {
    (1..=count).map(move |index| Shard::new(index, count).unwrap())
}

/// Every solution that `search` finds, sorted.
pub fn listed(search: &Search<'_, usize>) -> Vec<Vec<usize>> {
    let labels = |solution: Vec<&usize>| solution.into_iter().copied().collect();
    let mut all = Vec::from_iter(search.solutions().map(|solution| labels(solution.unwrap())));
    all.sort();
    all
}

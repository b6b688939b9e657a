//! The few kinds of demand that all the rules come down to.

use std::ops::Range;

use grid_core::ValueSet;

use super::sums::{Side, any_combination, fits, ranges};
use crate::coach::values::{Values, span, union};

/// What a clue demands of its cells, in their order. N is the highest value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The one cell holds one of these.
    OneOf(ValueSet),
    /// After a cell that holds v, each of the next `reach` holds one of `followers[v - 1]`.
    Chain { followers: Vec<ValueSet>, reach: usize },
    /// The values differ and have this sum.
    Cage(i64),
    /// The sides have one value.
    Equal(Vec<Side>),
    /// The values are consecutive, in any order.
    Run,
    /// These values occur, each as often as it is listed.
    Contains(Vec<u8>),
    /// The inner values lie strictly between the ends.
    Between,
    /// The ends differ by this much or more, and the inner values lie outside them.
    Lockout(u8),
    /// The cell in this place, from 0, tells where the number of that place is.
    Index(usize),
    /// The values between 1 and N have this sum.
    Sandwich(i64),
    /// The first value tells how many values have this sum.
    XSum(i64),
    /// So many values are higher than all before them.
    Skyscraper(u32),
    /// The first half of the cells holds the same values as the second.
    SameValues,
}

impl Relation {
    /// A quick look at whether cells with these candidates can obey. A no is certain; a yes is not.
    pub fn may_hold(&self, sets: &[ValueSet]) -> bool {
        match self {
            &Self::OneOf(values) => sets[0].meets(values),
            Self::Chain { followers, reach } => may_chain(followers, *reach, sets),
            &Self::Cage(sum) => any_combination(sets, sum, |_| true) != Some(false),
            Self::Equal(sides) => {
                let common = ranges(sides, sets).fold((i64::MIN, i64::MAX), |(low, high), side| {
                    (low.max(*side.1.start()), high.min(*side.1.end()))
                });
                common.0 <= common.1
            }
            Self::Run => Self::runs(sets).next().is_some(),
            Self::Contains(values) => {
                let listed: ValueSet = values.iter().copied().collect();
                let places = |values| sets.iter().filter(|set| set.meets(values)).count();
                let times = |value| values.iter().filter(|&&other| other == value).count();
                places(listed) >= values.len()
                    && listed.each().all(|value| places(ValueSet::of(value)) >= times(value))
            }
            Self::Between => by_ends(sets, 0, |low, high| span(low + 1, high - 1)),
            &Self::Lockout(gap) => {
                by_ends(sets, gap, |low, high| ValueSet::from_bits(!span(low, high).bits()))
            }
            &Self::Index(place) => sets[place].each().any(|value| {
                let target = usize::from(value) - 1;
                sets[target].contains(place as u8 + 1)
            }),
            Self::Sandwich(_) | Self::XSum(_) => self.stretches(sets).next().is_some(),
            &Self::Skyscraper(count) => may_show(count, sets),
            Self::SameValues => {
                let (first, second) = sets.split_at(sets.len() / 2);
                let has = |half: &[ValueSet], other: &[ValueSet]| {
                    half.iter().all(|set| set.meets(union(other)))
                };
                has(first, second) && has(second, first)
            }
        }
    }

    /// The runs of consecutive values that fit the cells.
    pub fn runs(sets: &[ValueSet]) -> impl Iterator<Item = ValueSet> {
        let runs = union(sets).each().map(|low| span(low, low + sets.len() as u8 - 1));
        runs.filter(|&run| run.len() == sets.len() && fits(run, sets))
    }

    /// The stretches of a row or column that may make up a sandwich or an X-sum.
    pub fn stretches(&self, sets: &[ValueSet]) -> impl Iterator<Item = Range<usize>> {
        let size = sets.len();
        let starts = if matches!(self, Self::Sandwich(_)) { 1..size } else { 0..1 };
        let all = starts.flat_map(move |start| (start..=size).map(move |end| start..end));
        all.filter(|stretch| {
            self.stretch(sets, stretch.clone()).is_some_and(|(inner, sum, ends)| {
                let outside = || sets[..stretch.start].iter().chain(&sets[stretch.end..]);
                let leaves_enough = |used: ValueSet| {
                    let blocked = outside().filter(|set| set.without(used | ends).is_empty());
                    blocked.count() <= ends.len()
                };
                any_combination(&inner, sum, leaves_enough) != Some(false)
            })
        })
    }

    /// The candidates within a stretch if it is the one that counts, its sum, and the values that
    /// stand at its sides. `None` if the candidates plainly rule it out.
    pub fn stretch(
        &self,
        sets: &[ValueSet],
        Range { start, end }: Range<usize>,
    ) -> Option<(Vec<ValueSet>, i64, ValueSet)> {
        match *self {
            Self::Sandwich(sum) => {
                let ends = ValueSet::of(1) | ValueSet::of(sets.len() as u8);
                let inner = sets[start..end].iter().map(|set| set.without(ends));
                let mut beyond = sets[..start - 1].iter().chain(sets.iter().skip(end + 1));
                let is_open = fits(ends, &[sets[start - 1], *sets.get(end)?])
                    && beyond.all(|set| !set.without(ends).is_empty());
                is_open.then(|| (inner.collect(), sum, ends))
            }
            Self::XSum(sum) if sets[0].contains(end as u8) => {
                Some(([&[ValueSet::of(end as u8)], &sets[1..end]].concat(), sum, ValueSet::EMPTY))
            }
            _ => None,
        }
    }
}

fn may_chain(followers: &[ValueSet], reach: usize, sets: &[ValueSet]) -> bool {
    let after = |set: ValueSet| {
        set.each().fold(ValueSet::EMPTY, |all, value| all | followers[usize::from(value) - 1])
    };
    let mut last = sets[0];
    (1..sets.len()).all(|place| {
        let earlier = &sets[place.saturating_sub(reach)..place - 1];
        last = earlier.iter().fold(sets[place] & after(last), |left, &set| left & after(set));
        !last.is_empty()
    })
}

/// Whether some ends, `gap` or more apart, leave each inner cell one of the values they `allow`.
fn by_ends(sets: &[ValueSet], gap: u8, allow: impl Fn(u8, u8) -> ValueSet) -> bool {
    let [first, inner @ .., last] = sets else { return true };
    let mut ends = first.each().flat_map(|a| last.each().map(move |b| (a.min(b), a.max(b))));
    ends.any(|(low, high)| high - low >= gap && inner.iter().all(|set| set.meets(allow(low, high))))
}

fn may_show(count: u32, sets: &[ValueSet]) -> bool {
    // For each height of the tallest so far, a bit for each number that may have been seen.
    let mut seen = vec![0_u32; sets.len() + 1];
    seen[0] = 1;
    for (place, set) in sets.iter().enumerate() {
        let mut lower = 0;
        for (tallest, counts) in seen.iter_mut().enumerate() {
            let before = *counts;
            let hidden = if usize::from(set.lowest()) < tallest { before } else { 0 };
            let shown = if set.contains(tallest as u8) { lower << 1 } else { 0 };
            // Heights differ, so the tallest of five is at least 5.
            *counts = if tallest > place { hidden | shown } else { 0 };
            lower |= before;
        }
    }
    seen[sets.len()].checked_shr(count).is_some_and(|counts| counts & 1 == 1)
}

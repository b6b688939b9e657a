//! What some cells can add up to.

use std::ops::RangeInclusive;

use grid_core::ValueSet;

use crate::coach::values::{Values, span, total, union};

/// A search for combinations stops after this many tries. No cage of a 9×9 comes near it.
const MOST_TRIES: u32 = 2000;

/// One side of an equation. Its cells follow those of the side before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    /// `plus`, and runs of so many cells. Within a run no value repeats.
    Sum { runs: Vec<usize>, plus: i64 },
    /// So many cells, read as one number.
    Number(usize),
}

/// For each side, its number of cells and the bounds on its value.
pub fn ranges(
    sides: &[Side],
    mut sets: &[ValueSet],
) -> impl Iterator<Item = (usize, RangeInclusive<i64>)> {
    sides.iter().map(move |side| {
        let before = sets.len();
        let mut take = |count: usize| sets.split_off(..count).unwrap_or_default();
        let (low, high) = match side {
            Side::Sum { runs, plus } => runs.iter().fold((*plus, *plus), |(low, high), &count| {
                let run = take(count);
                (low + least(run), high + most(run))
            }),
            &Side::Number(count) => {
                let cells = take(count);
                let number = |pick: fn(ValueSet) -> u8| {
                    cells.iter().map(|&set| pick(set)).fold(0_i64, |number, value| {
                        let shifted = number.saturating_mul(if value < 10 { 10 } else { 100 });
                        shifted.saturating_add(value.into())
                    })
                };
                (number(Values::lowest), number(Values::highest))
            }
        };
        (before - sets.len(), low..=high)
    })
}

/// A lower bound on cells that differ: three cells from `1234`, `12` and `15` make at least 6.
fn least(sets: &[ValueSet]) -> i64 {
    let (mut free, mut sum) = (union(sets), 0);
    for set in sets {
        let value = free.without(span(1, set.lowest().saturating_sub(1))).lowest();
        free = free.without(ValueSet::of(value));
        sum += i64::from(value.max(set.lowest()));
    }
    sum
}

fn most(sets: &[ValueSet]) -> i64 {
    let (mut free, mut sum) = (union(sets), 0);
    for set in sets {
        let value = (free & span(1, set.highest())).highest();
        free = free.without(ValueSet::of(value));
        sum += i64::from(value);
    }
    sum
}

/// Whether each cell can take one of `values`, and each value has a cell.
pub fn fits(values: ValueSet, sets: &[ValueSet]) -> bool {
    sets.iter().all(|set| set.meets(values)) && values.without(union(sets)).is_empty()
}

/// Whether `accept` takes some set of different values, one for each cell, that adds up to `sum`.
/// `None` if there are too many to try.
pub fn any_combination(
    sets: &[ValueSet],
    sum: i64,
    mut accept: impl FnMut(ValueSet) -> bool,
) -> Option<bool> {
    let singles = sets.iter().filter_map(|set| set.single());
    let fixed: ValueSet = singles.clone().collect();
    if fixed.len() < singles.count() {
        return Some(false);
    }
    let mut accept = |values| fits(values, sets) && accept(values);
    let mut search = Choice { tries: 0, accept: &mut accept };
    search.extend(fixed, union(sets).without(fixed), sets.len() - fixed.len(), sum - total(fixed))
}

/// The sets of different values that fit the cells and add up to `sum`, unless there are too many.
pub fn combinations(sets: &[ValueSet], sum: i64) -> Option<Vec<ValueSet>> {
    let mut found = Vec::new();
    any_combination(sets, sum, |values| {
        found.push(values);
        false
    })?;
    Some(found)
}

struct Choice<'a> {
    tries: u32,
    accept: &'a mut dyn FnMut(ValueSet) -> bool,
}

impl Choice<'_> {
    /// Adds to `chosen` `count` values from `pool` that add up to `sum`.
    fn extend(&mut self, chosen: ValueSet, pool: ValueSet, count: usize, sum: i64) -> Option<bool> {
        if count == 0 {
            return Some(sum == 0 && (self.accept)(chosen));
        }
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return None;
        }
        let Some(spare) = pool.len().checked_sub(count) else { return Some(false) };
        let lowest = |count| pool.each().take(count).map(i64::from).sum::<i64>();
        if sum < lowest(count) || sum > total(pool) - lowest(spare) {
            return Some(false);
        }
        for value in pool.each() {
            let (chosen, pool) = (chosen | ValueSet::of(value), pool.without(span(1, value)));
            if self.extend(chosen, pool, count - 1, sum - i64::from(value))? {
                return Some(true);
            }
        }
        Some(false)
    }
}

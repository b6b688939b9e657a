//! A cage's sum as clauses over the values that the cage holds.

use std::collections::BTreeMap;

use grid_core::Cage;

use crate::formula::{Formula, Lit};

/// The most sets of values that get a variable each. No cage of a 16×16 board has more.
const MOST_SETS: usize = 600;

/// A cage part of the way through its values, taken from the highest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rest {
    highest: u32,
    count: u32,
    sum: u32,
}

impl Rest {
    /// This rest, if `count` different values up to `highest` can make `sum`.
    fn if_possible(self) -> Option<Self> {
        let Self { highest, count, sum } = self;
        let least = count * (count + 1) / 2;
        (least..=least + count * highest.checked_sub(count)?).contains(&sum).then_some(self)
    }

    /// What is left once the highest value is taken or passed over, if that can still be made.
    fn after(self, is_taken: bool) -> Option<Self> {
        let taken = u32::from(is_taken);
        let rest = Self {
            highest: self.highest.checked_sub(1)?,
            count: self.count.checked_sub(taken)?,
            sum: self.sum.checked_sub(taken * self.highest)?,
        };
        rest.if_possible()
    }

    /// Each set of values that makes the sum, with bit 0 for the value 1.
    fn sets(self) -> impl Iterator<Item = u32> {
        let mut stack = vec![(self, 0)];
        std::iter::from_fn(move || {
            loop {
                let (rest, set) = stack.pop()?;
                if rest.count == 0 {
                    return Some(set);
                }
                stack.extend(rest.after(false).map(|next| (next, set)));
                stack.extend(rest.after(true).map(|next| (next, set | 1 << next.highest)));
            }
        })
    }
}

/// Makes the `values` that `cage` holds add up to its sum.
pub(crate) fn add(formula: &mut Formula, values: &[Lit], cage: &Cage) {
    let whole =
        Rest { highest: values.len() as u32, count: cage.cells.len() as u32, sum: cage.sum };
    let sets = whole.if_possible().into_iter().flat_map(Rest::sets);
    let sets = Vec::from_iter(sets.take(MOST_SETS + 1));
    if sets.len() <= MOST_SETS {
        add_sets(formula, values, &sets);
    } else {
        add_steps(formula, values, whole);
    }
}

/// One of `sets` is chosen. A value is held, or not, just when some set that says so is.
pub(crate) fn add_sets(formula: &mut Formula, values: &[Lit], sets: &[u32]) {
    let choices = Vec::from_iter(sets.iter().map(|&set| (set, formula.variable())));
    formula.at_least_one(choices.iter().map(|&(_, chosen)| chosen));
    for (bit, &held) in values.iter().enumerate() {
        for (side, literal) in [(1, held), (0, !held)] {
            let backers = choices.iter().filter(|&&(set, _)| set >> bit & 1 == side);
            let backers = backers.map(|&(_, chosen)| chosen);
            backers.clone().for_each(|chosen| formula.at_least_one([!chosen, literal]));
            formula.at_least_one(backers.chain([!literal]));
        }
    }
}

/// A variable for each rest that can arise, which leads to the next by whether its highest value is held.
fn add_steps(formula: &mut Formula, values: &[Lit], whole: Rest) {
    let mut rests = BTreeMap::from([(whole, formula.constant(true))]);
    for &held in values.iter().rev() {
        let mut later = BTreeMap::new();
        for (rest, reached) in rests {
            for (is_taken, literal) in [(true, held), (false, !held)] {
                let next = rest.after(is_taken);
                let next =
                    next.map(|next| *later.entry(next).or_insert_with(|| formula.variable()));
                formula.at_least_one([!reached, !literal].into_iter().chain(next));
            }
        }
        rests = later;
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Budget;

    use super::*;

    /// Whether a cage of three of the values 1 to 6 may hold `set`.
    fn allows(set: u32, sum: u32, add: impl Fn(&mut Formula, &[Lit], Rest)) -> bool {
        let mut formula = Formula::new(&Budget::new());
        let values = Vec::from_iter((0..6).map(|bit| formula.constant(set >> bit & 1 == 1)));
        add(&mut formula, &values, Rest { highest: 6, count: 3, sum });
        formula.solve().unwrap()
    }

    #[test]
    fn both_encodings_allow_just_the_sets_that_make_the_sum() {
        let by_sets = |formula: &mut Formula, values: &[Lit], whole: Rest| {
            add_sets(formula, values, &Vec::from_iter(whole.sets()));
        };
        for set in 0..64u32 {
            let total: u32 = (1..=6).filter(|value| set >> (value - 1) & 1 == 1).sum();
            for sum in 5..=16 {
                let expected = set.count_ones() == 3 && total == sum;
                assert_eq!(allows(set, sum, by_sets), expected, "{set:06b} for {sum}");
                assert_eq!(allows(set, sum, add_steps), expected, "{set:06b} for {sum}");
            }
        }
    }
}

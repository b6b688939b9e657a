//! The searches together: each is quick where the others are slow.

use std::slice;

use grid_core::Grid;

use crate::Backend;
use crate::focused::Focused;
use crate::lanes::Batch;
use crate::tally::{Goal, Tally};

/// About how many dead ends the lanes meet in the time that the focused search meets one.
const LANES_LEAD: u64 = 8;

/// A smaller batch leaves so many lanes idle that its puzzles are quicker one by one.
const FEWEST_FOR_LANES: usize = 8;

/// Reports each puzzle's tally once, in any order. Only a budget leaves one that gave up.
pub(crate) fn search(
    backend: Backend,
    puzzles: &[Grid],
    goal: Goal,
    mut report: impl FnMut(usize, &Tally),
) {
    let report = &mut |index: usize, tally: &Tally| match tally.gave_up {
        false => report(index, tally),
        true => report(index, &take_turns(backend, &puzzles[index], goal, tally.dead_ends)),
    };
    if puzzles.len() < FEWEST_FOR_LANES {
        for (index, puzzle) in puzzles.iter().enumerate() {
            report(index, &search_one(backend, puzzle, goal));
        }
    } else {
        backend.search(Batch { puzzles, goal, resume: None, report });
    }
}

/// Starts on a puzzle node by node, and lets the lanes share what that leaves.
#[inline]
fn search_one(backend: Backend, puzzle: &Grid, goal: Goal) -> Tally {
    let mut tally = Tally::NEW;
    let nodes = backend.search_alone(puzzle, &goal, &mut tally);
    if !nodes.is_empty() {
        let resume = Some((&{ tally }, &nodes[..]));
        let report = &mut |_, found: &Tally| tally = *found;
        backend.search(Batch { puzzles: slice::from_ref(puzzle), goal, resume, report });
    }
    tally
}

/// Gives the searches equal and growing turns at a puzzle that has cost `dead_ends` so far.
#[cold]
fn take_turns(backend: Backend, puzzle: &Grid, mut goal: Goal, mut dead_ends: u64) -> Tally {
    let mut focused = Focused::new(puzzle, goal);
    let mut focused_dead_ends = 0;
    loop {
        let tally;
        if focused_dead_ends * LANES_LEAD < goal.patience {
            tally = focused.attempt();
            focused_dead_ends += tally.dead_ends;
        } else {
            goal.patience *= 3;
            tally = search_one(backend, puzzle, goal);
        }
        dead_ends += tally.dead_ends;
        if !tally.gave_up || goal.is_out_of_budget() {
            return Tally { dead_ends, ..tally };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A full grid, with more of its cells blanked or spoilt as `case` grows.
    fn puzzle(case: u64) -> Grid {
        let mut rng = fastrand::Rng::with_seed(case);
        let mut values = std::array::from_fn(|i| ((i / 9 * 3 + i / 27 + i) % 9 + 1) as u8);
        (0..case / 2).for_each(|_| values[rng.usize(..81)] = 0);
        (0..case % 2).for_each(|_| values[rng.usize(..81)] = rng.u8(1..=9));
        Grid::from_values(values).unwrap()
    }

    #[test]
    fn each_search_and_any_patience_give_the_same_count() {
        let goal = Goal::count_to(50);
        let count = |puzzle: &Grid, tally: &Tally| {
            assert!(tally.solutions == 0 || tally.first.solves(puzzle), "{puzzle}");
            tally.solutions.min(goal.limit)
        };
        let mut counts = Vec::new();
        for puzzle in (0..300).map(puzzle) {
            let mut focused = Focused::new(&puzzle, goal);
            let settled = std::iter::repeat_with(|| focused.attempt()).find(|tally| !tally.gave_up);
            let expected = count(&puzzle, &settled.unwrap());
            for patience in [1, u64::MAX / 2] {
                search(Backend::best(), &[puzzle], Goal { patience, ..goal }, |_, tally| {
                    assert_eq!(count(&puzzle, tally), expected, "{puzzle}");
                });
            }
            counts.push(expected);
        }
        assert!([0, 1, 2, 50].iter().all(|count| counts.contains(count)));
    }
}

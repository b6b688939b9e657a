//! The search for a puzzle that comes alone: one node at a time, with a box in each lane.
//!
//! Most puzzles have too few nodes to fill the lanes of the batch search. Those that turn out to
//! have enough are handed over to it.

mod boxes;

use grid_core::Grid;

use self::boxes::{Boxes, Finding};
use crate::node::{self, Node};
use crate::tally::{Goal, Tally};
use crate::vector::Square;

/// After this many dead ends and solutions, a puzzle is likely to have nodes for many lanes.
const LEAVES_BEFORE_SHARING: u64 = 8;

/// Room for the guesses of most searches.
const USUAL_DEPTH: usize = 32;

/// The caller's budget is checked once in this many dead ends, which take under a millisecond.
const DEAD_ENDS_PER_CHECK: u64 = 512;

/// Searches into `tally`, and returns the nodes that are left for the lanes to share, oldest first.
#[inline(always)]
pub(crate) fn search<V: Square>(puzzle: &Grid, goal: &Goal, tally: &mut Tally) -> Vec<Node> {
    let mut root = node::BLANK;
    node::load(&mut root, puzzle, goal.pencil_marks);
    let mut boxes = Boxes::<V>::from_node(&root);
    let mut stack = Vec::new();
    let mut is_root = true;
    loop {
        match boxes.deduce(is_root || !goal.share) {
            Finding::Stalled if is_root && boxes.has_crowded_triad() => tally.add_dead_end(goal),
            Finding::Stalled => {
                if is_root {
                    (stack, is_root) = (Vec::with_capacity(USUAL_DEPTH), false);
                }
                stack.push(boxes.guess().store());
                continue;
            }
            Finding::Solved => tally.add_solution(goal, || node::solution(&boxes.to_node())),
            Finding::Failed => {
                tally.add_dead_end(goal);
                let is_due = tally.dead_ends.is_multiple_of(DEAD_ENDS_PER_CHECK);
                tally.gave_up |= is_due && goal.is_out_of_budget();
            }
        }
        if tally.is_final(goal) {
            return Vec::new();
        }
        if goal.share && tally.dead_ends + tally.solutions >= LEAVES_BEFORE_SHARING {
            return stack.into_iter().map(|stored| Boxes::<V>::load(stored).to_node()).collect();
        }
        let Some(stored) = stack.pop() else { return Vec::new() };
        boxes = Boxes::load(stored);
    }
}

//! Judging a queen's numbered board.

use grid_core::QueenBoard;

use crate::answer::{Answer, Check, Fault, Judgement};
use crate::solution::Solution;

/// Judges `numbers`, which are as many as the cells. The marks allow one walk at most: the `answer`.
pub fn check(board: &QueenBoard, numbers: &[u32], answer: &Answer) -> Check {
    let Some(Solution::Walk(walk)) = &answer.solution else {
        let why = answer.cause.as_ref().map_or_else(String::new, |why| format!(": {why}"));
        return Check::wrong(Fault::Claim, Vec::new(), format_args!("the board is wrong{why}"));
    };
    let steps = walk.numbers();
    let Some(cell) = (0..steps.len()).find(|&cell| steps[cell] != numbers[cell]) else {
        return Check::new(Judgement::Right);
    };
    let (at, number, mark) = (board.square(cell), numbers[cell], board.marks()[cell]);
    let cause = match steps[cell] {
        0 => format!("{at} holds {number}, but has no mark"),
        step => {
            format!("{at} holds {number}, but its mark {mark} is number {step} in rising order")
        }
    };
    Check::wrong(Fault::Rule, vec![at], cause)
}

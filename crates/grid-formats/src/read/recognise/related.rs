//! Whether a board is a puzzle of its own, or goes with another.

use grid_core::Board;
use grid_core::text::internals::Found;

/// The fewest digits that do not agree with a puzzle by chance.
pub const FEWEST_BEYOND_CHANCE: usize = 9;

pub fn is_read(found: &Found) -> bool {
    found.record.puzzle().is_ok()
}

pub fn has_clash(found: &Found) -> bool {
    Board::new(found.values().to_vec()).is_ok_and(|board| board.clash().is_some())
}

/// Whether it has a puzzle's share of blanks and no clash, unlike a solution or a mask.
pub fn is_open(found: &Found) -> bool {
    4 * found.blanks() > found.values().len() && has_givens(found) && !has_clash(found)
}

pub fn has_givens(found: &Found) -> bool {
    found.blanks() < found.values().len()
}

/// Whether `board` contradicts `puzzle` and shares few givens with it, or `puzzle` has none.
pub fn differs(board: &Found, puzzle: &Found) -> bool {
    let givens = |found: &Found| found.values().len() - found.blanks();
    let shared = || board.values().iter().zip(puzzle.values()).filter(|&(&a, &b)| a != 0 && b != 0);
    let kept = shared().filter(|(a, b)| a == b).count();
    is_read(puzzle)
        && (board.values().len() != puzzle.values().len()
            || !has_givens(puzzle)
            || kept < shared().count() && 2 * kept < givens(board).min(givens(puzzle)))
}

/// Whether `board` has over three quarters of the digits of `puzzle`, and at least `fewest`, as even
/// a wrong answer has.
pub fn keeps_most_givens(board: &[u8], puzzle: &[u8], fewest: usize) -> bool {
    let givens = || puzzle.iter().zip(board).filter(|(given, _)| **given > 0);
    let kept = givens().filter(|(given, value)| given == value).count();
    kept >= fewest && 4 * kept > 3 * givens().count()
}

/// Whether `board` is `puzzle`, perhaps with more cells filled.
pub fn is_in_play(board: &Found, puzzle: &Found) -> bool {
    let is_kept = |(&given, &value): (&u8, &u8)| given == 0 || given == value;
    has_givens(puzzle) && is_read(board) && puzzle.values().iter().zip(board.values()).all(is_kept)
}

/// Adds `more` to `found`, unless it is just the solution of the last puzzle there, which gets it.
pub fn add_or_pair(found: &mut Vec<Found>, mut more: Vec<Found>) {
    let is_puzzle = |last: &mut Found| matches!(&more[..], [next] if next.is_full && !last.is_full && !last.is_answered() && has_givens(last) && next.extends(last));
    match found.pop_if(is_puzzle) {
        Some(puzzle) => found.push(puzzle.with_answer(more.remove(0))),
        None => found.extend(more),
    }
}

//! The tests of the queen's trace.

use fastrand::Rng;
use grid_core::QueenBoard;
use queen_trace::Generator;

use super::statement::LARGEST_SIDE;

const TOP: u32 = QueenBoard::MAX_MARK;

/// Each has its columns, its `k` and its marks.
const EDGE_CASES: [(usize, u32, &[u32]); 11] = [
    // She never moves, or was never there.
    (1, 0, &[1]),
    (1, 0, &[0]),
    // Equal marks.
    (2, 1, &[5, 5]),
    // She passes over a cell that she has visited, and over one that she will.
    (3, 2, &[20, 10, 30]),
    (3, 2, &[10, 30, 20]),
    // Marks that a 32-bit float cannot tell apart, in one column.
    (1, 1, &[TOP, 0, TOP - 1]),
    // Both diagonals, and marks that sort otherwise as text.
    (2, 3, &[9, 11, 100, 10]),
    // A mark too many, and too few.
    (2, 1, &[1, 2, 3, 0]),
    (3, 4, &[0, 0, 0, 0, 5, 0, 0, 0, 0]),
    // A knight's move, alone and as the last of a walk.
    (3, 1, &[1, 0, 0, 0, 0, 2]),
    (3, 3, &[3, 2, 1, 0, 0, 4]),
];

pub fn board(index: u64, count: u64, rng: &mut Rng) -> QueenBoard {
    let (side, edges) = (LARGEST_SIDE, EDGE_CASES.len() as u64);
    let (rows, columns, is_full, is_wrong) =
        match (count - 1 - index, EDGE_CASES.get(index as usize)) {
            (0, _) if count > 1 => (side, side, true, false),
            (_, Some(&(columns, moves, marks))) => {
                return QueenBoard::new(marks.len() / columns, columns, moves, marks.to_vec())
                    .expect("the edge cases are rectangles");
            }
            (1, _) => (side, side, true, true),
            (2, _) => (side, 1, true, false),
            (3, _) => (1, side, true, false),
            _ => {
                // Cubic growth keeps most boards small enough to read.
                let share = (index - edges + 1) as f64 / (count - edges - 3) as f64;
                let most = 3 + (share * share * share * (side - 3) as f64) as u32;
                let mut side = || rng.u32(most / 2..=most) as usize;
                (side(), side(), rng.u8(..4) == 0, index.is_multiple_of(3))
            }
        };
    let most = rows * columns - 1;
    let moves = if is_full { most } else { rng.u32(..=most as u32) as usize };
    let mut boards = Generator::new(rows, columns, moves, rng.u64(..)).expect("the moves fit");
    if is_wrong { boards.wrong_board() } else { boards.board() }
}

//! Inputs that are a little smaller than a given one, and still keep to the statement.

use std::iter;
use std::ops::Range;

use gridsolve::{Grid, Puzzle, QueenBoard, Solver};

/// The boldest come first.
pub fn smaller(puzzles: Vec<Puzzle>) -> Box<dyn Iterator<Item = Vec<Puzzle>>> {
    if let [Puzzle::Queen(board)] = &puzzles[..] {
        return Box::new(smaller_boards((**board).clone()).map(|board| vec![board.into()]));
    }
    let all = puzzles.clone();
    let fewer =
        stretches(all.len()).map(move |gone| [&all[..gone.start], &all[gone.end..]].concat());
    let fuller = (0..puzzles.len()).flat_map(move |index| {
        let puzzles = puzzles.clone();
        fuller(&puzzles[index])
            .into_iter()
            .map(move |puzzle| [&puzzles[..index], &[puzzle], &puzzles[index + 1..]].concat())
    });
    Box::new(fewer.filter(|rest| !rest.is_empty()).chain(fuller))
}

/// All of `0..length`, then its halves, its quarters, and so on down to single places.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.filter(|&size| size > 0).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// The Sudoku or Tudoku with some blanks filled from its solution.
fn fuller(puzzle: &Puzzle) -> Vec<Puzzle> {
    let solution = Solver::new().solve(puzzle).ok().and_then(|answer| answer.solution);
    let Some((grid, solution)) = puzzle.as_grid().zip(solution) else { return Vec::new() };
    let blanks: Vec<usize> = (0..81).filter(|&cell| grid.values()[cell] == 0).collect();
    let fill = |stretch: Range<usize>| {
        let mut values = *grid.values();
        blanks[stretch].iter().for_each(|&cell| values[cell] = solution.values()[cell]);
        let grid = Grid::from_values(values)?;
        Some(if matches!(puzzle, Puzzle::Tudoku(_)) { Puzzle::Tudoku(grid) } else { grid.into() })
    };
    stretches(blanks.len()).filter_map(fill).collect()
}

/// The board without some rows, some columns or some steps of the walk, or with the least marks that keep its order.
fn smaller_boards(board: QueenBoard) -> impl Iterator<Item = QueenBoard> {
    enum Change {
        Rows(Range<usize>),
        Columns(Range<usize>),
        Steps(Range<usize>),
        Ranks,
    }

    let (rows, columns) = (board.rows(), board.columns());
    let count = |marks: &[u32]| marks.iter().filter(|&&mark| mark != 0).count();
    let mut order: Vec<u32> = board.marks().iter().copied().filter(|&mark| mark != 0).collect();
    order.sort_unstable();
    order.dedup();
    let mut changes: Vec<_> =
        stretches(rows).map(|gone| (gone.len() * columns, Change::Rows(gone))).collect();
    changes.extend(stretches(columns).map(|gone| (gone.len() * rows, Change::Columns(gone))));
    let share = rows * columns / order.len().max(1);
    changes.extend(stretches(order.len()).map(|gone| (gone.len() * share, Change::Steps(gone))));
    changes.push((0, Change::Ranks));
    changes.sort_by_key(|&(cells, _)| std::cmp::Reverse(cells));
    changes.into_iter().filter_map(move |(_, change)| {
        let changed = |(cell, &mark): (usize, &u32)| match (&change, order.binary_search(&mark)) {
            (Change::Rows(gone), _) if gone.contains(&(cell / columns)) => None,
            (Change::Columns(gone), _) if gone.contains(&(cell % columns)) => None,
            (Change::Steps(gone), Ok(step)) if gone.contains(&step) => Some(0),
            (Change::Ranks, Ok(step)) => Some(step as u32 + 1),
            _ => Some(mark),
        };
        let marks: Vec<u32> = board.marks().iter().enumerate().filter_map(changed).collect();
        let columns =
            if let Change::Columns(gone) = &change { columns - gone.len() } else { columns };
        // A count that was right stays right, and a wrong one stays as wrong.
        let moves = (board.moves() as usize + count(&marks)).checked_sub(count(board.marks()))?;
        let is_valid = moves < marks.len() && marks != board.marks();
        is_valid
            .then(|| QueenBoard::new(marks.len() / columns, columns, moves as u32, marks).ok())?
    })
}

#[cfg(test)]
mod tests {
    use gridsolve::contest::{Statement, TestSet};

    use super::*;

    #[test]
    fn each_smaller_input_is_valid_and_new() {
        for statement in [Statement::Tudoku, Statement::Sudoku, Statement::Queen] {
            let (tests, mut tried) = (TestSet::new(statement, 100, 3), 0);
            for puzzles in (0..24).map(|index| tests.puzzles(index).unwrap()) {
                for other in smaller(puzzles.clone()).take(12) {
                    let input = tests.write(&other).unwrap().input;
                    assert_eq!(statement.validate(input.as_bytes()), Ok(()), "{input}");
                    assert_ne!(other, puzzles);
                    tried += 1;
                }
            }
            assert!(tried > 100, "{statement:?}");
        }
    }
}

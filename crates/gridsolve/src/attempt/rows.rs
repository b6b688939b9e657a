//! Where a grid ends, when it may have too few rows or too many.

use std::io::{self, BufRead};

use super::line::Line;
use super::lines::Lines;
use super::symbols::{self, is_meant_for, is_one_grid};

struct Row {
    cells: Vec<u8>,
    /// Whether an empty line stands before it.
    is_parted: bool,
    /// The cursor after it.
    end: usize,
}

/// A row with a few cells too many is still a row, and a line that was cut short is still a line.
pub fn is_row(cells: &[u8], size: usize) -> bool {
    cells.len() < 2 * size
}

/// Reads the rest of the grid whose first row is `first`, and no row of the next.
pub fn read<R: BufRead>(
    lines: &mut Lines<R>,
    first: Vec<u8>,
    givens: &[u8],
) -> io::Result<Vec<Vec<u8>>> {
    let size = givens.len().isqrt();
    let mut rows = vec![Row { cells: first, is_parted: false, end: lines.cursor }];
    let mut is_parted = false;
    // Two grids' worth shows where the second starts, unless the first is sound and stands apart.
    let is_apart = |rows: &[Row]| {
        rows.len() == size + 1
            && rows[size].is_parted
            && is_one_grid(rows[..size].iter().map(|row| &*row.cells), size)
    };
    while rows.len() < 2 * size && !is_apart(&rows) {
        match lines.next()?.map(|text| Line::of(text, size)) {
            Some(Line::Cells(cells)) if is_row(&cells, size) => {
                let is_parted = std::mem::take(&mut is_parted);
                rows.push(Row { cells, is_parted, end: lines.cursor });
            }
            Some(Line::Decoration) => {}
            Some(Line::Empty) => is_parted = true,
            _ => break,
        }
    }
    rows.truncate(height(&rows, givens));
    lines.cursor = rows[rows.len() - 1].end;
    Ok(rows.into_iter().map(|row| row.cells).collect())
}

/// How many of `rows` belong to the first answer.
fn height(rows: &[Row], givens: &[u8]) -> usize {
    let size = givens.len().isqrt();
    let parts: Vec<usize> = rows.chunk_by(|_, next| !next.is_parted).map(<[_]>::len).collect();
    // An empty line may part bands of equal height. Any other ends the grid.
    let band = parts[0];
    let height = match band {
        _ if band < size && size.is_multiple_of(band) => {
            band * parts.iter().take(size / band).take_while(|&&part| part == band).count()
        }
        _ if parts.len() > 1 && band < size + size / 2 => band,
        _ => band.min(size),
    };
    let own = &rows[..height];
    if height < size && own.iter().all(|row| row.cells.len() != size) {
        // These are no grid, but lines that were each cut short.
        return 1;
    }
    let is_grid_at = |start: usize| {
        let grid = rows.get(start..start + size);
        grid.is_some_and(|grid| is_one_grid(grid.iter().map(|row| &*row.cells), size))
    };
    if height > size || is_grid_at(0) {
        return height;
    }
    // A grid that was cut off is followed by a whole one, which does not keep this puzzle's givens.
    let is_foreign = |start: usize| {
        let cells: Vec<u8> = own[start..].iter().flat_map(|row| row.cells.clone()).collect();
        let mut board = vec![b'.'; size * size];
        board[start * size..][..cells.len()].copy_from_slice(&cells);
        let mut givens = givens.to_vec();
        givens[..start * size].fill(0);
        !is_meant_for(&symbols::read(&board, &givens), &givens)
    };
    (1..height).find(|&start| is_grid_at(start) && is_foreign(start)).unwrap_or(height)
}

//! Where one grid ends and the next begins.
//!
//! What stands between rows decides where it can. Where a row is missing or extra and nothing
//! stands between the grids, the digits do, since rows of two grids all but surely clash. Of all
//! ways to cut the rows we take the one that supposes the least damage.

use std::ops::Range;

use super::row::{Gap, PROSE, Row};

// What each kind of damage costs. A grid of eight rows and then one of ten must cost less than
// reading across the gap between them, and that less than two scraps.
const CLASH: u32 = 4;
const ONE_ROW_OFF: u32 = 8;
const TOO_SHORT: u32 = 10;
const TOO_LONG: u32 = 11;
const ACROSS_A_GAP: u32 = 17;

/// Rows that belong together.
#[derive(Debug)]
pub struct Piece {
    pub rows: Range<usize>,
    /// Whether every equally good way to cut gives this piece too.
    pub is_certain: bool,
}

fn gap(rows: &[Row], index: usize) -> Gap {
    rows.get(index).filter(|_| index > 0).map_or(Gap::MAX, |row| row.gap)
}

/// Whether the gaps among the rows are the same from either end, as a frame's are.
fn is_even(rows: &[Row]) -> bool {
    (1..rows.len())
        .all(|index| rows[index].gap == rows[rows.len() - index].gap && rows[index].gap < PROSE)
}

/// Whether the first `size` rows stand closer to each other than to the next.
pub fn is_set_apart(rows: &[Row], size: usize) -> bool {
    rows.len() >= size
        && is_even(&rows[..size])
        && (1..size).all(|index| gap(rows, index) < gap(rows, size))
}

/// Cuts rows into grids of `size` and broken ones. Unless `is_over`, the last rows may be the start
/// of a grid. `is_sound` tells whether rows make a grid with no clash.
pub fn cut(
    rows: &[Row],
    size: usize,
    is_over: bool,
    is_sound: impl Fn(&[Row]) -> bool,
) -> Vec<Piece> {
    // Where nothing is damaged there is no need to weigh every way to cut.
    let is_whole = |grid: &[Row]| grid[1..].iter().all(|row| row.gap == 0) && is_sound(grid);
    if rows.len() >= size
        && (!is_over || rows.len().is_multiple_of(size))
        && rows.chunks_exact(size).all(is_whole)
    {
        let piece = |index| Piece { rows: index * size..(index + 1) * size, is_certain: true };
        return (0..rows.len() / size).map(piece).collect();
    }
    let sound: Vec<bool> = rows.windows(size).map(is_sound).collect();
    let cost = |start: usize, end: usize| {
        let edge = gap(rows, start).min(gap(rows, end));
        let is_banded =
            || edge > 0 && end - start == size && size > 8 && is_even(&rows[start..end]);
        let is_across = (start + 1..end).any(|inner| gap(rows, inner) > edge) && !is_banded();
        let across = if is_across { ACROSS_A_GAP } else { 0 };
        across
            + match end - start {
                length if length == size => CLASH * u32::from(!sound[start]),
                length if length.abs_diff(size) == 1 => ONE_ROW_OFF,
                length if length < size => TOO_SHORT,
                _ => TOO_LONG,
            }
    };
    let ends = |start: usize| start + 1..=rows.len().min(start + size + size / 2);
    let is_end = |index: usize| index == rows.len() || !is_over && index + size > rows.len();

    // The least cost of the rows from each index on.
    let mut least = vec![0; rows.len() + 1];
    for start in (0..rows.len()).rev().filter(|&start| !is_end(start)) {
        least[start] = ends(start).map(|end| cost(start, end) + least[end]).min().unwrap_or(0);
    }
    let best_ends = |start: usize| {
        let least = &least;
        ends(start).filter(move |&end| cost(start, end) + least[end] == least[start])
    };

    // How many of the best pieces hold each row.
    let (mut is_start, mut holders) = (vec![false; rows.len() + 1], vec![0_u32; rows.len()]);
    is_start[0] = true;
    for start in (0..rows.len()).filter(|&start| !is_end(start)) {
        let is_reached = is_start[start];
        for end in best_ends(start).filter(|_| is_reached) {
            is_start[end] = true;
            holders[start..end].iter_mut().for_each(|count| *count += 1);
        }
    }

    let (mut pieces, mut start) = (Vec::<Piece>::new(), 0);
    while let Some(end) = best_ends(start).next_back().filter(|_| !is_end(start)) {
        let is_certain = holders[start..end].iter().all(|&count| count == 1);
        match pieces.last_mut() {
            // Scraps that make about one grid are what is left of one.
            Some(last)
                if last.rows.len().max(end - start) < size
                    && end - last.rows.start < size + 2 * usize::from(rows[start].gap < PROSE) =>
            {
                last.rows.end = end
            }
            _ => pieces.push(Piece { rows: start..end, is_certain }),
        }
        start = end;
    }
    pieces
}

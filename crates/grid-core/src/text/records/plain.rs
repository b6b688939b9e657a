//! The fast paths: classic puzzles written so plainly that they need no thought.
//!
//! Each function looks at the start of the buffer, and gives what it finds there with its length.

use crate::Grid;
use crate::text::{Layout, Record};

/// The longest id that is taken here.
const LONGEST_ID: usize = 24;
/// So many windows of nine rows have no clash only if they are grids, and not parts of two.
const WITNESSES: usize = 16;

/// A line of digits and dots, perhaps with a label after it.
#[inline(always)]
pub fn line(buffer: &[u8]) -> Option<(Grid, usize)> {
    let (cells, rest) = buffer.split_first_chunk()?;
    let label = if rest.first() == Some(&b'\n') { 0 } else { label(rest)? };
    Some((Grid::from_ascii(cells)?, 82 + label))
}

/// A line with any blank, perhaps with an id before it and a solution or a label after.
pub fn record(buffer: &[u8], number: u64) -> Option<(Record, usize)> {
    let id = buffer.iter().take(LONGEST_ID).position(|byte| !byte.is_ascii_hexdigit());
    let id = id.filter(|&end| end > 0 && is_separator(buffer[end])).map(|end| &buffer[..end]);
    let start = id.map_or(0, |id| id.len() + 1);
    let (cells, rest) = buffer[start..].split_first_chunk()?;
    let grid = Grid::from_ascii(cells).or_else(|| with_other_blank(cells))?;
    let mut record = Record::new(number, Ok(grid.into()));
    if let Some(id) = id {
        // Before a full grid, digits may be what is left of its puzzle.
        record = record.with_id(str::from_utf8(id).ok().filter(|_| !grid.is_full())?);
    }
    if let Some(label) = if rest.first() == Some(&b'\n') { Some(0) } else { label(rest) } {
        return Some((record, start + 82 + label));
    }
    let (solution, length) = line(rest.get(1..).filter(|_| is_separator(rest[0]))?)?;
    solution.is_full().then(|| (record.with_solution(solution.into()), start + 82 + length))
}

/// The distance from one cell to the next in the bare or spaced rows that `buffer` starts with.
fn step(buffer: &[u8]) -> usize {
    1 + usize::from(buffer.get(1) == Some(&b' '))
}

/// Whether these are rows of nine, the last of which may be unfinished.
fn are_rows(rows: &[u8], step: usize) -> bool {
    let fits = |(at, &byte): (usize, &u8)| match at {
        _ if at == 8 * step + 1 => byte == b'\n',
        _ if at % step == 1 => byte == b' ',
        _ => byte == b'.' || byte.is_ascii_digit(),
    };
    rows.chunks(8 * step + 2).all(|row| row.iter().enumerate().all(fits))
}

/// Nine bare or spaced rows.
pub fn grid(buffer: &[u8]) -> Option<(Grid, Layout, usize)> {
    let step = step(buffer);
    let width = 8 * step + 2;
    let rows = buffer.get(..9 * width)?;
    let is_exact = |row: &[u8]| {
        row[width - 1] == b'\n'
            && (step == 1 || row[1..16].iter().step_by(2).all(|&byte| byte == b' '))
    };
    if !rows.chunks(width).all(is_exact) {
        return None;
    }
    let cells = std::array::from_fn(|cell| rows[cell / 9 * width + cell % 9 * step]);
    Some((
        Grid::from_ascii(&cells)?,
        if step == 1 { Layout::Grid } else { Layout::Spaced },
        rows.len(),
    ))
}

/// How many plain grids surely start the buffer, or `None` if more must arrive to tell.
///
/// An empty line or a word ends a run of them. Within a run a row may be lost, so a grid counts only
/// if neither it nor the next few have a clash. If the buffer `may_be_all` that its writer sends
/// before an answer, its end ends a run too.
pub fn count_grids(buffer: &[u8], is_last: bool, may_be_all: bool) -> Option<usize> {
    let (mut count, mut rest) = (0_usize, buffer);
    while let Some((grid, _, length)) = grid(rest).filter(|_| count < 16 * WITNESSES) {
        let after = &rest[length..];
        let is_end = after.is_empty() && is_last
            || matches!(
                after,
                [b'\n', ..] | [b'A'..=b'W', b'a'..=b'w', b'a'..=b'w', b'a'..=b'w', ..]
            );
        if !(is_end && count == 0) && has_clash(&grid) {
            return Some(count.saturating_sub(WITNESSES));
        }
        (count, rest) = (count + 1, after);
        if is_end || after.is_empty() && may_be_all {
            return Some(count);
        }
    }
    let is_unfinished = count <= WITNESSES
        && !is_last
        && !buffer.is_empty()
        && rest.len() < 162
        && are_rows(rest, step(rest));
    (!is_unfinished).then_some(count.saturating_sub(WITNESSES))
}

/// As [`Grid::clash`], without saying where, which is several times faster.
fn has_clash(grid: &Grid) -> bool {
    let (mut columns, mut boxes, mut repeats) = ([0_u16; 9], [0_u16; 9], 0);
    for (row, values) in grid.values().chunks_exact(9).enumerate() {
        let mut seen = 0;
        for (column, &value) in values.iter().enumerate() {
            let (bit, in_box) = (1 << value, &mut boxes[row / 3 * 3 + column / 3]);
            repeats |= bit & (seen | columns[column] | *in_box);
            (seen, columns[column], *in_box) = (seen | bit, columns[column] | bit, *in_box | bit);
        }
    }
    repeats > 1
}

fn with_other_blank(cells: &[u8; 81]) -> Option<Grid> {
    let blank = *cells
        .iter()
        .find(|byte| !byte.is_ascii_digit())
        .filter(|blank| b"-_*x".contains(blank))?;
    let count = cells.iter().filter(|&&byte| byte == blank).count();
    Grid::from_ascii(&cells.map(|byte| if byte == blank { b'.' } else { byte }))
        .filter(|_| (2..81).contains(&count))
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'#')
}

/// How much of `rest` comes before the line's end, if that cannot be another board or JSON.
#[inline]
fn label(rest: &[u8]) -> Option<usize> {
    if !is_separator(*rest.first()?) {
        return None;
    }
    let length = memchr::memchr2(b'\n', b'{', &rest[..rest.len().min(81)])
        .filter(|&end| rest[end] == b'\n')?;
    // Even a broken board would fill one of these chunks with cells.
    let is_cell =
        |byte: u8| (b'-'..=b'9').contains(&byte) | (byte == b'_') | (byte == b'*') | (byte == b'x');
    let is_cells = |chunk: &[u8; 16]| chunk.iter().fold(true, |all, &byte| all & is_cell(byte));
    (!rest[..length].as_chunks().0.iter().any(is_cells)).then_some(length)
}

//! Grids: a line for each row, bare or with any separators and frames.

mod board;
mod cut;
mod place;
mod row;
mod shape;
mod split;
mod tidy;

pub use board::{row_with_more, titled, whole_row};
pub use row::{BLANK, Row, rule};
pub use shape::{commonest, is_low, is_small_board};

use super::pair::Found;
use super::values::{Context, side};
use crate::text::Alphabet;
use row::{Gap, PROSE, THICK_RULE};

/// How many rows are held before they are cut into grids.
const WINDOW: usize = 600;
/// The last rows of a window wait for the next one, since what follows may show them differently.
const OVERLAP: usize = 150;

/// Gathers rows, and what stands between them, and makes grids of them.
#[derive(Debug, Default)]
pub struct Grids {
    rows: Vec<Row>,
    gap: Gap,
    title: Option<String>,
    pub found: Vec<Found>,
}

impl Grids {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.rows.is_empty()
    }

    /// Whether no rows wait but those of one classic grid that has ended.
    pub fn is_settled(&self) -> bool {
        let is_whole = self.rows.len() == 9
            && self.rows[1..].iter().all(|row| row.gap == 0 && row.width() == 9);
        self.rows.is_empty() || is_whole && self.gap >= BLANK || self.is_run_of_grids()
    }

    fn is_run_of_grids(&self) -> bool {
        let is_close = |row: &Row| row.gap == 0 && row.cells.len() == 9;
        self.gap == 0
            && self.rows.len().is_multiple_of(9)
            && self.rows.iter().rev().take(9).all(is_close)
    }

    /// Whether the last row ends a grid, as far as one can tell without the next.
    pub fn is_complete(&self, context: Context) -> bool {
        let mut rows = self.rows.clone();
        tidy::tidy(&mut rows);
        let after_gap = rows.iter().rposition(|row| row.gap >= BLANK).map(|start| &rows[start..]);
        let rows = after_gap.filter(|last| last.len() > 3).unwrap_or(&rows);
        let Some(first) = rows.first() else { return false };
        let size = context.hints.size.unwrap_or_else(|| shape::size(rows));
        // Nine lines are a row short if the first numbers the columns.
        size >= 4
            && rows.len().is_multiple_of(size)
            && (size >= 9 || !shape::is_gappy(rows))
            && (!tidy::is_heading(first) || board::is_sound(&rows[..size], size, context))
    }

    /// Takes back a rule that has turned out to be a row.
    pub fn forget_rule(&mut self) {
        self.gap = self.gap.saturating_sub(THICK_RULE);
    }

    /// Whether each row so far could be a whole small board.
    pub fn is_all_low(&self) -> bool {
        self.rows.iter().all(|row| is_low(row.symbols()))
    }

    /// Whether this row would be more of a grid that has begun.
    pub fn goes_on(&self, row: &Row) -> bool {
        let is_high = |last: &&Row| last.width() == row.width() && !is_low(last.symbols());
        self.gap < BLANK && self.rows.iter().rev().take(4).filter(is_high).count() > 1
    }

    /// Notes that a board of this many `cells` follows on one line. If it is the first, a row about
    /// as long before it is a damaged board, and no count or title.
    pub fn expect_line_of(&self, cells: usize, context: &mut Context) {
        if self.rows.last().is_some_and(|row| row.cells.len().abs_diff(cells) <= 2) {
            context.last = context.last.or(side(cells).map(|size| (size, Alphabet::Digits)));
        }
    }

    pub fn push_gap(&mut self, gap: Gap) {
        self.gap = self.gap.saturating_add(gap);
    }

    pub fn push_prose(&mut self, text: &str) {
        self.push_gap(PROSE);
        self.title = Some(text.trim()).filter(|text| text.len() <= 60).map(str::to_owned);
    }

    /// The prose since the last row.
    pub fn take_title(&mut self) -> Option<String> {
        self.title.take()
    }

    pub fn push_row(&mut self, row: Row, context: &mut Context) {
        self.rows.push(Row { gap: std::mem::take(&mut self.gap), title: self.title.take(), ..row });
        if self.rows.len() >= WINDOW {
            self.read(false, context);
        }
    }

    pub fn finish(&mut self, context: &mut Context) {
        if self.is_open() {
            self.read(true, context);
        }
    }

    fn read(&mut self, is_over: bool, context: &mut Context) {
        // The rows that wait are tidied when those after them are known.
        let waiting =
            self.rows.split_off(self.rows.len() - if is_over { 0 } else { self.last_stretch() });
        let is_over = is_over || !waiting.is_empty();
        tidy::tidy(&mut self.rows);
        let end = self.rows.len().saturating_sub(if is_over { 0 } else { OVERLAP });
        let mut start = 0;
        while start < end {
            start += read_some(&self.rows[start..], end - start, is_over, context, &mut self.found);
        }
        self.rows.drain(..start);
        self.rows.extend(waiting);
    }

    /// How many rows follow the last gap that surely lies between two grids, if it is not far back.
    fn last_stretch(&self) -> usize {
        let recent = &self.rows[self.rows.len() - OVERLAP..];
        let is_between = |index: usize| {
            recent[index].gap >= BLANK
                && cut::is_set_apart(&recent[index..], shape::size(&recent[index..]).max(4))
        };
        (0..OVERLAP - 40).rfind(|&index| is_between(index)).map_or(0, |index| OVERLAP - index)
    }
}

/// Reads at least one row, and no grid that starts after `limit`. Gives the number of rows used.
fn read_some(
    rows: &[Row],
    limit: usize,
    is_over: bool,
    context: &mut Context,
    found: &mut Vec<Found>,
) -> usize {
    if let Some(count) = small_boards(rows, context) {
        found.extend(rows[..count].iter().map(|row| whole_row(row, context)));
        return count;
    }
    let size = context.hints.size.unwrap_or_else(|| shape::size(rows)).clamp(1, 32);
    if size >= 4 && cut::is_set_apart(rows, size) {
        found.extend(board::read(&rows[..size], size, true, context));
        return size;
    }
    let end = (1..rows.len())
        .find(|&index| context.hints.size.is_none() && changes_size(rows, index, size));
    let known = *context;
    let is_sound = |rows: &[Row]| board::is_sound(rows, size, known);
    let pieces =
        cut::cut(&rows[..end.unwrap_or(rows.len())], size, is_over || end.is_some(), is_sound);
    let mut used = 1;
    for piece in pieces.into_iter().take_while(|piece| piece.rows.start < limit) {
        used = piece.rows.end;
        found.extend(board::read(&rows[piece.rows], size, piece.is_certain, context));
    }
    used
}

/// Whether the rows from `index` on are plainly not of grids of `size`.
fn changes_size(rows: &[Row], index: usize, size: usize) -> bool {
    rows[index].gap >= BLANK && {
        let other = shape::size(&rows[index..]);
        let follows_scrap = index < 3
            && rows[index - 1].width().abs_diff(other) > 2
            && !shape::is_gappy(shape::head(rows));
        other != size
            && (size < 4 || follows_scrap || cut::is_set_apart(&rows[index..], other.max(4)))
    }
}

/// How many of the first rows are each a whole 4×4 or 5×5, if they are not the rows of one grid.
fn small_boards(rows: &[Row], context: &Context) -> Option<usize> {
    let is_near = |row: &Row, size: usize| row.cells.len().abs_diff(size * size) <= 2;
    let size = [4, 5].into_iter().find(|&size| is_near(&rows[0], size))?;
    let width = size * size;
    let starts_grid = |index: usize| {
        let rows = &rows[index..];
        context.hints.size.is_none()
            && cut::is_set_apart(rows, width)
            && (index == 0 || rows[0].gap >= BLANK && rows[1].gap < BLANK)
    };
    let is_alike = |row: &Row| is_near(row, size) && (row.is_bare() || row.is_uniform());
    let count = (0..rows.len().min(2 * width))
        .take_while(|&index| is_alike(&rows[index]) && !starts_grid(index))
        .count();
    let low = rows[..count].iter().filter(|row| is_low(row.symbols())).count();
    // The rows of one grid have no digit twice in a column, and so many boards all but surely do.
    let digits = |column: usize| {
        rows[..width].iter().filter_map(move |row| row.cells.get(column)?.symbol.digit())
    };
    let is_distinct = |column| {
        digits(column).fold(0_u16, |seen, digit| seen | 1 << digit).count_ones() as usize
            == digits(column).count()
    };
    let may_be_grid = count == width || count > width && (0..width).all(is_distinct);
    let is_small = match context.hints.size {
        Some(wanted) => wanted == size,
        None if count < 8 && context.last_size() == Some(size) => true,
        None => low > 0 && !may_be_grid && 4 * (count - low) <= count.max(4),
    };
    (is_small && count > 0).then_some(count)
}

//! Lines that look like rows and are none: rules in dashes, numbers above grids, coordinates.

use super::row::{BLANK, Gap, PROSE, Row, THIN_RULE};
use super::shape::{commonest, head, is_gappy, size};
use super::split::is_bar;
use crate::text::records::symbol::Symbol;

/// Leaves only the rows of grids.
pub fn tidy(rows: &mut Vec<Row>) {
    drop_rules(rows);
    drop_coordinates(rows);
    drop_numbers(rows);
    restore_empty_rows(rows);
}

/// Turns the rows that have a gap in `gaps` into that gap.
fn demote(rows: &mut Vec<Row>, gaps: Vec<Option<Gap>>) {
    let (mut gaps, mut gap, mut title) = (gaps.into_iter(), 0, None);
    rows.retain_mut(|row| {
        row.gap = row.gap.saturating_add(std::mem::take(&mut gap));
        row.title = row.title.take().or(title.take());
        let Some(own) = gaps.next().flatten() else { return true };
        gap = row.gap.saturating_add(own);
        title = if own == PROSE { Some(row.text.trim().to_owned()) } else { row.title.take() };
        false
    });
}

/// The runs of rows that no empty line or prose breaks.
fn stretches(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|_, next| next.gap < BLANK)
}

fn near(rows: &[Row], index: usize, reach: usize) -> &[Row] {
    &rows[index.saturating_sub(reach)..rows.len().min(index + reach + 1)]
}

/// Whether it is drawn in nothing but dashes, commas or the like, as a rule or a blank row is.
fn is_hollow(row: &Row) -> bool {
    row.symbols()
        .all(|symbol| !symbol.is_given() && !matches!(symbol, Symbol::Char('0' | 'x' | 'X')))
}

/// Whether a hollow row is written as the rows near it write their blanks.
fn blends_in(row: &Row, near: &[Row]) -> bool {
    let mut solid = near.iter().filter(|row| !is_hollow(row)).peekable();
    let has = |other: &Row, mark| other.symbols().any(|symbol| symbol == mark);
    match row.symbols().find(|symbol| symbol.is_blank_mark()) {
        Some(Symbol::Char('.')) if solid.peek().is_none() => {
            row.width() > 3 && near.len() > 3 || matches!(row.width(), 16 | 25)
        }
        Some(Symbol::Char('.')) => solid.any(|other| other.width().abs_diff(row.width()) <= 1),
        Some(mark) => solid.any(|other| other.width() == row.width() && has(other, mark)),
        None => {
            let is_uneven = solid.clone().any(|other| other.width() < 9 || other.has_empty_cells());
            is_uneven
                && 2 * solid.clone().filter(|other| other.has_blank_marks()).count() < solid.count()
        }
    }
}

/// Drops the hollow rows that do not blend in, or that the others add up without.
fn drop_rules(rows: &mut Vec<Row>) {
    let (mut gaps, mut index) = (Vec::new(), 0);
    for stretch in stretches(rows) {
        let is_empty_grid = stretch.len() == 9
            && stretch
                .iter()
                .all(|row| row.text == stretch[0].text && !row.text.trim_matches(' ').is_empty());
        let is_complete = adds_up_without_rules(stretch);
        for row in stretch {
            let is_rule = is_hollow(row)
                && !is_empty_grid
                && (is_complete && may_be_rule(row) || !blends_in(row, near(rows, index, 9)));
            let is_drawn = row.has_blank_marks() || row.text.contains(is_bar);
            gaps.push(is_rule.then_some(if is_drawn { THIN_RULE } else { BLANK }));
            index += 1;
        }
    }
    demote(rows, gaps);
}

/// Whether it is hollow and not drawn in dots, which hardly make a rule.
fn may_be_rule(row: &Row) -> bool {
    is_hollow(row) && !row.symbols().any(|symbol| matches!(symbol, Symbol::Char('.' | '·')))
}

/// Whether what may be rules stands just between bands, or just between grids.
fn adds_up_without_rules(stretch: &[Row]) -> bool {
    let solid = || stretch.iter().filter(|row| !may_be_rule(row));
    let is_marked = solid().take(9).any(Row::has_blank_marks);
    let size = if is_marked { commonest(solid().take(9).map(Row::width)).max(1) } else { 9 };
    let parts = || stretch.split(may_be_rule).map(<[Row]>::len).filter(|&length| length > 0);
    let is_even = parts().all(|length| length % size == 0)
        || parts().all(|length| Some(length) == parts().next());
    let is_barred_edge = parts().count() == 1
        && stretch
            .iter()
            .any(|row| may_be_rule(row) && !row.has_blank_marks() && row.text.contains(is_bar));
    is_even && solid().count() % size == 0 && !is_barred_edge
}

/// Whether nine symbols count up from 0, 1 or A.
fn counts_up(mut symbols: impl Iterator<Item = Symbol>) -> bool {
    let Some(Symbol::Char(first @ ('0' | '1' | 'A' | 'a'))) = symbols.next() else { return false };
    // Rows are often lettered without an I.
    let skipping = ('B'..='H').chain(['J']).map(Symbol::Char);
    let rest: Vec<Symbol> = symbols.collect();
    rest.iter().copied().eq((first..).skip(1).take(8).map(Symbol::Char))
        || rest.into_iter().eq(skipping)
}

/// Drops the numbers or letters along the edges of a 9×9.
fn drop_coordinates(rows: &mut Vec<Row>) {
    let is_labelled = |row: &Row| row.cells.len() == 10 && !row.is_bare();
    for start in 0..rows.len().saturating_sub(8) {
        let is_ten_by_ten = || {
            near(rows, start + 4, 5).iter().any(|row| {
                row.symbols().skip(1).any(|symbol| symbol.is_given() && symbol.digit().is_none())
                    && !is_heading(row)
            })
        };
        let grid = &rows[start..start + 9];
        if grid.iter().all(is_labelled)
            && counts_up(grid.iter().map(|row| row.cells[0].symbol))
            && !is_ten_by_ten()
        {
            rows[start..start + 9].iter_mut().for_each(|row| _ = row.cells.remove(0));
        }
    }
    let mut gaps = Vec::new();
    for stretch in stretches(rows) {
        let is_on_edge = |index: usize| {
            (index == 0 || index == stretch.len() - 1) && is_heading(&stretch[index])
        };
        let rest = (0..stretch.len()).filter(|&index| !is_on_edge(index)).count();
        let is_framed = rest == 9 || rest == 0 && !rows.len().is_multiple_of(9);
        gaps.extend(
            (0..stretch.len()).map(|index| (is_framed && is_on_edge(index)).then_some(BLANK)),
        );
    }
    demote(rows, gaps);
}

pub fn is_heading(row: &Row) -> bool {
    !row.is_bare() && counts_up(row.trimmed().iter().map(|cell| cell.symbol))
}

/// Drops counts, ratings and numbers such as `12.` from between grids whose blanks are written.
fn drop_numbers(rows: &mut Vec<Row>) {
    let (mut gaps, mut height) = (Vec::new(), 0);
    for (index, row) in rows.iter().enumerate() {
        height = if row.gap >= BLANK { 0 } else { height };
        let continues =
            height > 0 && height < row.width() && rows[index - 1].width() == row.width();
        let is_dropped = !continues
            && (row.width() <= 6 || !row.is_uniform())
            && is_beside_grid(rows, index, height);
        gaps.push(is_dropped.then_some(PROSE));
        height = if is_dropped { 0 } else { height + 1 };
    }
    demote(rows, gaps);
}

/// Whether the row at `index`, which `height` rows lead up to, is unlike the grids it stands between.
fn is_beside_grid(rows: &[Row], index: usize, height: usize) -> bool {
    let (row, after) = (&rows[index], &rows[index + 1..]);
    let grid = if after.len() < 4 { near(rows, index, 5) } else { head(after) };
    let size = size(grid).max(1);
    let is_short = row.width() <= (size * 2 / 3).min(size.saturating_sub(2));
    let is_unlike = is_short || row.width().abs_diff(size) > 1 && !row.is_uniform();
    let is_alike = |other: &Row| other.width() == row.width() && other.is_uniform();
    let is_small_grid = row.width() > 3
        && after.iter().take(3).filter(|next| next.gap < BLANK && is_alike(next)).count() == 3;
    let is_last_row = height > 0 && is_gappy(&rows[index - height.min(9)..index]);
    is_unlike
        && height.is_multiple_of(size)
        && !is_last_row
        && !is_small_grid
        && !row.is_dotted()
        && !row.has_empty_cells()
        && !is_gappy(grid)
}

/// Where blanks are left out, a row of them is an empty line.
fn restore_empty_rows(rows: &mut Vec<Row>) {
    let lengths: Vec<usize> = stretches(rows).map(<[Row]>::len).collect();
    let mut end = rows.len();
    for pair in lengths.windows(2).rev() {
        let (start, middle) = (end - pair[0] - pair[1], end - pair[1]);
        let is_alone = [start, end]
            .iter()
            .all(|&edge| edge == 0 || rows.get(edge).is_none_or(|row| row.gap > BLANK));
        if end - start == 8 && is_alone && rows[middle].gap == BLANK && is_gappy(&rows[start..end])
        {
            rows[middle].gap = 0;
            rows.insert(middle, Row::empty(rows[middle].line - 1));
        }
        end = middle;
    }
}

//! Which column each cell of a grid is in.

use super::row::Row;
use super::shape::{commonest, is_gappy};
use super::split::is_bar;
use crate::text::ReadError;
use crate::text::records::symbol::{Cell, Symbol};

/// The `size` cells of each row, one row after another.
pub fn cells(rows: &[Row], size: usize) -> Result<Vec<Cell>, ReadError> {
    let is_gappy =
        is_gappy(rows) && !rows.iter().any(|row| !row.is_delimited && row.has_blank_marks());
    if is_gappy && 2 * rows.iter().filter(|row| row.is_delimited).count() < rows.len() {
        return by_position(rows, size);
    }
    let usual = commonest(rows.iter().map(|row| row.cells.len())).max(size);
    if is_gappy
        && usual == size + 2
        && rows.iter().all(|row| row.symbols().next() == Some(Symbol::Empty))
    {
        return Err(rows[0]
            .source()
            .fault(0, "cannot tell which empty columns are part of the grid"));
    }
    let mut all = Vec::with_capacity(size * size);
    for row in rows {
        let cells = without_padding(row, size, usual, is_gappy);
        let may_be_short = is_gappy && (row.is_delimited || cells.len() <= 1);
        if cells.len() > size || cells.len() < size && !may_be_short {
            return Err(wrong_width(row, cells, size));
        }
        all.extend(cells.iter().copied().chain(std::iter::repeat(blank(row))).take(size));
    }
    Ok(all)
}

/// The cells of a row but for the empty ones that pad it, as they pad the others to a `usual` number.
fn without_padding(row: &Row, size: usize, usual: usize, is_gappy: bool) -> &[Cell] {
    let (cells, beyond) = row.cells.split_at(size.min(row.cells.len()));
    match is_gappy {
        true if row.cells.len() <= usual
            && beyond.iter().all(|cell| cell.symbol == Symbol::Empty) =>
        {
            cells
        }
        false if row.is_delimited && (row.cells.len() != size || usual > size) => row.trimmed(),
        _ => &row.cells,
    }
}

fn blank(row: &Row) -> Cell {
    Cell { symbol: Symbol::Empty, offset: row.text.len() }
}

fn wrong_width(row: &Row, cells: &[Cell], size: usize) -> ReadError {
    let offset = cells.get(size).map_or(row.text.trim_end().len(), |cell| cell.offset);
    row.source().fault(offset, format!("expected {size} cells in a row, found {}", cells.len()))
}

fn column(row: &Row, offset: usize) -> usize {
    row.text[..offset].chars().count()
}

/// Places cells by the text column that they stand in.
fn by_position(rows: &[Row], size: usize) -> Result<Vec<Cell>, ReadError> {
    let used =
        distinct(rows.iter().flat_map(|row| row.cells.iter().map(|cell| column(row, cell.offset))));
    if used.is_empty() {
        return Ok(vec![Cell { symbol: Symbol::Empty, offset: 0 }; size * size]);
    }
    let bars = distinct(
        rows.iter()
            .flat_map(|row| row.text.match_indices(is_bar).map(|(offset, _)| column(row, offset))),
    );
    let has_hole = |row: &Row, columns: &[usize]| {
        let end = row.text.chars().count();
        row.cells.len() < size && columns[row.cells.len()] < end
    };
    // With no space where a blank should be, the rows are merely short.
    let columns = spacing(&used, &bars, size)
        .filter(|columns| 2 * used.len() > size && rows.iter().any(|row| has_hole(row, columns)));
    let Some(columns) = columns else {
        let cause = "cannot tell which column each digit is in; write the blanks as `.`";
        return Err(rows[0].source().fault(0, cause));
    };
    let cell = |row: &Row, at: usize| {
        row.cells.iter().copied().find(|cell| column(row, cell.offset) == at).unwrap_or(blank(row))
    };
    Ok(rows.iter().flat_map(|row| columns.iter().map(|&at| cell(row, at))).collect())
}

fn distinct(columns: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut columns: Vec<usize> = columns.collect();
    columns.sort_unstable();
    columns.dedup();
    columns
}

/// The text columns of the grid's columns, if one even spacing explains the digits and the bars.
fn spacing(used: &[usize], bars: &[usize], size: usize) -> Option<Vec<usize>> {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
    let (width, first) = (size / height, *used.first().filter(|_| used.len() <= size)?);
    let mut fits: Vec<Vec<usize>> = Vec::new();
    for (step, between_boxes) in
        (1..=4).flat_map(|step| (0..=6).map(move |between| (step, between)))
    {
        let place = |index| index * step + index / width * between_boxes;
        for margin in (0..size).filter_map(|index| first.checked_sub(place(index))) {
            let columns: Vec<usize> = (0..size).map(|index| margin + place(index)).collect();
            let is_between_boxes =
                |bar: &usize| columns.binary_search(bar).is_err_and(|cells| cells % width == 0);
            let is_barred =
                |edge: usize| bars.iter().any(|bar| columns.binary_search(bar) == Err(edge));
            if used.iter().all(|at| columns.contains(at))
                && bars.iter().all(is_between_boxes)
                && (bars.len() < height + 1 || is_barred(0) && is_barred(size))
            {
                fits.push(columns);
            }
        }
    }
    // An empty first column is likelier than a margin and an empty last one.
    if fits.iter().any(|columns| columns[0] == 0) {
        fits.retain(|columns| columns[0] == 0);
    }
    let places =
        |columns: &Vec<usize>| used.iter().map(|at| columns.binary_search(at)).collect::<Vec<_>>();
    let is_tight = fits.first().is_some_and(|columns| columns[size - 1] == size - 1);
    let is_unique = fits.iter().all(|columns| places(columns) == places(&fits[0]));
    fits.into_iter().next().filter(|_| is_tight || is_unique)
}

/// The width of the boxes, if bars mark the same ones in every row.
pub fn box_width(rows: &[Row], size: usize) -> Option<usize> {
    let width = |row: &Row| {
        let before = |(bar, _)| row.cells.iter().take_while(|cell| cell.offset < bar).count();
        row.text.match_indices(is_bar).map(before).find(|&cells| cells > 0)
    };
    let first =
        width(&rows[0]).filter(|&first| first > 1 && first < size && size.is_multiple_of(first))?;
    rows.iter().all(|row| width(row) == Some(first)).then_some(first)
}

/// Whether many rows have their bars in other places than the rest.
pub fn has_uneven_walls(rows: &[Row]) -> bool {
    let walls = |row: &Row| {
        let before = |(bar, _)| row.cells.iter().take_while(|cell| cell.offset < bar).count();
        let inner = row
            .text
            .match_indices(is_bar)
            .map(before)
            .filter(|cells| (1..rows.len()).contains(cells));
        inner.fold(0, |walls, cells| walls | 1 << cells)
    };
    let is_whole = |row: &Row| !row.is_delimited && row.cells.len() == rows.len();
    rows.iter().all(is_whole) && rows.iter().any(|row| row.text.contains(is_bar)) && {
        let usual = commonest(rows.iter().map(walls));
        3 * rows.iter().filter(|row| walls(row) != usual).count() > rows.len()
    }
}

//! From the rows of one grid to its record.

use super::place;
use super::row::{PROSE, Row};
use super::shape::{is_gappy, is_low};
use crate::Puzzle;
use crate::text::records::pair::{Found, announces_answer, looks_full};
use crate::text::records::symbol::{Cell, Symbol};
use crate::text::records::values::{Context, PENCIL_MARKS, Reading, record};
use crate::text::{Layout, ReadError, Setting, Style};

/// The record of these rows, unless they are numbers that mean something else.
pub fn read(rows: &[Row], size: usize, is_certain: bool, context: &mut Context) -> Option<Found> {
    let mut reading = board(rows, size, context);
    if reading.is_err() && !is_broken_board(rows, size, context) {
        return None;
    }
    if reading.is_ok() && !is_certain {
        let cause = "a row is missing or extra near here, so it is unclear which are this grid's";
        reading = Err(rows[0].source().fault(0, cause));
    }
    let record = record(rows[0].line, reading, Style::default().with_layout(layout(rows, size)));
    let found = Found::new(
        record,
        !is_gappy(rows) && looks_full(rows.iter().flat_map(Row::trimmed).map(|cell| cell.symbol)),
    );
    Some(titled(found, rows[0].title.as_deref()))
}

/// A grid with what the title above it says: its id, or that it is a solution.
pub fn titled(mut found: Found, title: Option<&str>) -> Found {
    if let Some(id) = title.and_then(id) {
        found.record = found.record.with_id(id);
    }
    found.is_answer = found.is_full && title.is_some_and(announces_answer);
    found
}

/// The record of a board whose cells are all in one row.
pub fn whole_row(row: &Row, context: &mut Context) -> Found {
    let record = record(row.line, one_line(row, context), Style::default());
    Found::new(record, looks_full(row.symbols()))
}

/// The 9×9 of a row that has a field for each cell, and an id before them or a solution after.
pub fn row_with_more(row: &Row, context: &mut Context) -> Option<Found> {
    let mut part = |start: usize| {
        whole_row(&Row { cells: row.cells[start..start + 81].into(), ..row.clone() }, context)
    };
    let is_id = |cell: &Cell| cell.symbol.is_given() && cell.symbol.digit().is_none();
    match row.cells.len() {
        82 if row.is_delimited && is_id(&row.cells[0]) => {
            let id = row.text[..row.cells[1].offset].trim_matches(|c: char| !c.is_alphanumeric());
            Some(part(1).map(|record| record.with_id(id)))
        }
        162 if row.is_delimited && looks_full(row.symbols().skip(81)) => {
            Some(part(0).with_answer(part(81)))
        }
        _ => None,
    }
}

/// Whether the rows make a board whose givens do not clash.
pub fn is_sound(rows: &[Row], size: usize, mut context: Context) -> bool {
    board(rows, size, &mut context).is_ok_and(|(puzzle, _)| match puzzle {
        Puzzle::Grid(grid) => grid.clash().is_none(),
        _ => puzzle.to_board().is_some_and(|board| board.clash().is_none()),
    })
}

fn one_line(row: &Row, context: &mut Context) -> Reading {
    context.read(&row.symbols().collect::<Vec<_>>()).map_err(|flaw| {
        let offset = row.cells.get(flaw.index).map_or(row.text.len(), |cell| cell.offset);
        flaw.at(row.source(), offset)
    })
}

fn board(rows: &[Row], size: usize, context: &mut Context) -> Reading {
    if let [row] = rows
        && row.width() != 9
        && context.last_size() != Some(row.width())
    {
        return one_line(row, context);
    }
    check_shape(rows, size, context)?;
    let cells = place::cells(rows, size)?;
    let symbols: Vec<Symbol> = cells.iter().map(|cell| cell.symbol).collect();
    let (puzzle, alphabet) = context.read(&symbols).map_err(|flaw| {
        let index = flaw.index.min(cells.len() - 1);
        flaw.at(rows[index / size].source(), cells[index].offset)
    })?;
    let width = (size != 9).then(|| place::box_width(rows, size)).flatten();
    let reshaped = width.and_then(|width| puzzle.to_board()?.with_box(size / width, width).ok());
    Ok((reshaped.map_or(puzzle, Puzzle::from), alphabet))
}

fn check_shape(rows: &[Row], size: usize, context: &Context) -> Result<(), ReadError> {
    let has_givens = |row: &Row| row.symbols().any(Symbol::is_given);
    let cause = if rows.iter().filter(|row| row.is_pencilled()).count() > 1 {
        PENCIL_MARKS.to_owned()
    } else if size > 25 {
        "the largest board is 25×25".to_owned()
    } else if size == 18 && rows.len() == 9 {
        "these rows have 18 cells; put grids below each other, not side by side".to_owned()
    } else if rows.len() != size {
        format!("expected {size} rows, found {}", rows.len())
    } else if context.hints.size.is_none()
        && rows.iter().all(|row| is_low(row.symbols()))
        && rows.iter().any(has_givens)
    {
        let cause = format!("this is one {size}×{size} or {size} puzzles of {0}×{0}", size.isqrt());
        return Err(rows[0].source().fault(0, cause).with_setting(Setting::Size));
    } else if place::has_uneven_walls(rows) {
        "the bars differ from row to row, as a jigsaw's do; give its regions in JSON".to_owned()
    } else if rows[1..].iter().filter(|row| row.gap >= PROSE).count() > 2
        && (size < 9 || is_gappy(rows))
    {
        "these numbers are strewn among prose".to_owned()
    } else {
        return Ok(());
    };
    Err(rows[0].source().fault(0, cause))
}

/// Whether rows that make no board are a broken one, rather than versions, dates or other data.
fn is_broken_board(rows: &[Row], size: usize, context: &Context) -> bool {
    let is_as_long_as_before =
        |row: &Row| context.last_size().is_some_and(|last| row.width() >= last.min(9));
    let is_count = |row: &Row| {
        row.line == 1
            && !row.text.starts_with('0')
            && row.text.trim().parse::<u128>().is_ok()
            && row.width() <= 20
    };
    let is_remnant = |row: &Row| {
        row.is_dotted() || row.is_uniform() && is_as_long_as_before(row) && !is_count(row)
    };
    let mut runs = rows.chunk_by(|_, next| next.gap < PROSE);
    rows.iter().any(is_remnant) || runs.any(|run| looks_like_a_grid(run, size))
}

fn looks_like_a_grid(rows: &[Row], size: usize) -> bool {
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let most =
        |test: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let is_in_range =
        |row: &Row| row.symbols().all(|symbol| symbol.number() <= Some(size)) || row.is_pencilled();
    if rows.len() < 3 {
        return count(|row| row.width() == 9 && row.is_uniform() && row.has_blank_marks()) > 1;
    }
    if is_gappy(rows) {
        let is_holed = |row: &Row| {
            row.width() > 1 && (row.has_empty_cells() || row.text.trim_end().contains(' '))
        };
        return count(is_holed) > 3 && count(|row| row.width() > 2) > 2 && most(&is_in_range)
            || count(|row| row.width() >= 8) > 4;
    }
    // A 9×9 that has lost a column has nines in rows of eight.
    size >= 4
        && most(&|row| row.is_uniform() && row.width() == size && (is_in_range(row) || size == 8))
}

fn layout(rows: &[Row], size: usize) -> Layout {
    let is_unframed =
        |row: &Row| row.text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    match rows {
        [_] => Layout::Line,
        _ if !is_gappy(rows) => rows[rows.len() / 2].layout(),
        _ if !rows.iter().all(is_unframed) => Layout::Boxed,
        _ if rows.iter().any(|row| row.text.trim_end().len() > size + 4) => Layout::Spaced,
        _ => Layout::Grid,
    }
}

/// The title as an id, if it is a word or two and a number, as `Grid 01` is.
fn id(title: &str) -> Option<&str> {
    let title = title.trim_matches(|c: char| !c.is_alphanumeric());
    let is_short = title.split_whitespace().count() <= 3 && !title.contains(':');
    (is_short && title.contains(char::is_numeric)).then_some(title)
}

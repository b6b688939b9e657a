//! Which items of a list are the cells or the rows of a board.

use super::node::{Node, Place, Value};
use crate::text::records::grid;
use crate::text::records::pair::{Found, looks_full};
use crate::text::records::symbol::{Symbol, has_long_word, is_quote};
use crate::text::records::values::{Context, Reading, record, side};
use crate::text::style::Spelling;
use crate::text::{Layout, ReadError, Record, Style};

/// A string or a flat list this long is no row.
const LONGER_THAN_A_ROW: usize = 36;
/// So many cells are a 9×9, however they are arranged.
const NEARLY_CLASSIC: usize = 61;

/// What reads the boards in a text that starts on a given line.
pub type TextReader<'a> = &'a dyn Fn(&str, u64) -> Vec<Found>;

/// A stretch of a list.
#[derive(Debug)]
pub enum Part<'a> {
    Board(Found),
    /// An item that is no row or cell of a board, and may hold one.
    Other(&'a Node),
}

/// The boards that the items of `list` make, whole or broken, and the other items between them.
pub fn parts<'a>(list: &'a Node, context: &mut Context, text: TextReader<'_>) -> Vec<Part<'a>> {
    let items = list.items();
    let rows = || items.iter().filter(|item| is_numbered(item));
    let is_drawn =
        |item: &Node| item.scalar().is_some_and(|row| row.len() < 200 && !has_long_word(row));
    if (4..64).contains(&rows().take(64).count()) && rows().all(is_drawn) {
        let found = from_row_strings(list, &rows().collect::<Vec<_>>(), text);
        if !found.is_empty() {
            let others = items.iter().filter(|item| !is_numbered(item)).map(Part::Other);
            return found.into_iter().map(Part::Board).chain(others).collect();
        }
    }
    let mut parts = Vec::new();
    for run in items.chunk_by(|a, b| is_row_or_cell(a) && is_row_or_cell(b)) {
        match is_row_or_cell(&run[0]).then(|| board(list, run, context)).flatten() {
            Some(found) => parts.push(Part::Board(found)),
            None => parts.extend(run.iter().map(Part::Other)),
        }
    }
    parts
}

/// The boards in a string, with any fault shown where the string stands.
pub fn text_boards(string: &Node, text: TextReader<'_>) -> Vec<Found> {
    let cells = string.scalar().filter(|cells| cells.len() >= 16);
    let found = cells.map(|cells| text(cells, string.place.line)).unwrap_or_default();
    found.into_iter().map(|found| moved(found, &string.place, Layout::Line)).collect()
}

/// What was found in a string, as found where the string stands.
pub fn moved(mut found: Found, place: &Place, layout: Layout) -> Found {
    let relocate = |fault: &ReadError| place.source().relocate(place.offset, fault);
    found.faults = found.faults.iter().map(relocate).collect();
    found.map(|record| {
        let plain = Record::new(place.line, record.puzzle().cloned().map_err(relocate))
            .with_style(record.style().with_layout(layout));
        record.solution().into_iter().cloned().fold(plain, Record::with_solution)
    })
}

fn symbol(cell: &Node) -> Symbol {
    cell.scalar().map_or(Symbol::Word, |word| Symbol::of(word.trim()))
}

/// Whether it is an item of a list, or has a key such as `row1`.
fn is_numbered(item: &Node) -> bool {
    item.key.as_ref().is_none_or(|key| key.ends_with(char::is_numeric))
}

fn is_row_or_cell(item: &Node) -> bool {
    let is_cell = |cell: &Node| {
        cell.key.is_none()
            && cell.scalar().is_some_and(|word| {
                word.len() < 16 || symbol(cell) != Symbol::Word && word.contains('e')
            })
    };
    let cells = item.items();
    is_cell(item)
        || (1..LONGER_THAN_A_ROW).contains(&cells.len())
            && is_numbered(item)
            && cells.iter().all(is_cell)
            && !grid::is_small_board(cells.iter().map(symbol))
}

/// Whether most items are like `"53..7...."` or `530070000`, rather than cells or years.
fn are_row_strings(items: &[&Node]) -> bool {
    let is_row = |item: &&&Node| match &item.value {
        Value::Text(row) => row.len() >= 4,
        _ => item.scalar().is_some_and(|row| row.len() >= 7) && symbol(item) != Symbol::Empty,
    };
    2 * items.iter().filter(is_row).count() > items.len()
}

fn from_row_strings(list: &Node, rows: &[&Node], text: TextReader<'_>) -> Vec<Found> {
    let lines: Vec<&str> = rows.iter().filter_map(|row| row.scalar()).collect();
    let found = if are_row_strings(rows) { text(&lines.join("\n"), 1) } else { Vec::new() };
    let place = |found: Found| {
        let line = found.record.puzzle().map_or_else(ReadError::line, |_| found.record.line());
        let row = &rows[rows.len().min(line as usize).saturating_sub(1)].place;
        match found.record.style().layout() {
            Layout::Line => moved(found, row, Layout::Line),
            _ if found.record.puzzle().is_err() => moved(found, row, Layout::List),
            _ => moved(found, &list.place, Layout::List),
        }
    };
    found.into_iter().map(place).collect()
}

/// The board that these rows or cells are, unless they are some other list.
fn board(list: &Node, run: &[Node], context: &mut Context) -> Option<Found> {
    let rows: Vec<&Node> = run.iter().filter(|item| item.scalar().is_none()).collect();
    let cells = run
        .iter()
        .flat_map(|item| item.scalar().map_or(item.items(), |_| std::slice::from_ref(item)));
    let cells: Vec<&Node> = cells.collect();
    let symbols: Vec<Symbol> = cells.iter().map(|cell| symbol(cell)).collect();
    let fits = |symbol: &&Symbol| match **symbol {
        Symbol::Number(number) => number <= 25 || symbol.is_pencil_marks(),
        other => other != Symbol::Word,
    };
    let fitting = symbols.iter().filter(fits).count();
    let width = grid::commonest(rows.iter().take(32).map(|row| row.items().len()));
    let is_shaped = match rows.len() {
        0 => {
            side(fitting).is_some()
                || fitting > 3
                    && list.syntax_fault().is_some()
                    && symbols.iter().any(|symbol| symbol.is_blank_mark())
                    && fitting >= 18
        }
        1 => {
            side(width).is_some() && run.len() == 1
                || width == 9 && (list.syntax_fault().is_some() || fitting == 18)
        }
        _ => width > 3 && (fitting > 11 || width == 9),
    };
    let is_large = fitting >= NEARLY_CLASSIC && (rows.is_empty() || width > 3 || cells.len() == 81);
    // Blanks may be written as any one word, which is then worth a message.
    if !(is_shaped || is_large)
        || 4 * fitting < 3 * cells.len() && (rows.len(), width) != (9, 9)
        || fitting < 4
    {
        return None;
    }
    let mut style = Style::default().with_layout(Layout::List);
    style.spelling = spelling(&cells, &rows);
    let read = |context: &mut Context| -> Reading {
        check_shape(list, run, &rows, context.hints.size.unwrap_or(width))?;
        context.read(&symbols).map_err(|flaw| {
            let place = &cells[flaw.index.min(cells.len() - 1)].place;
            flaw.at(place.source(), place.offset)
        })
    };
    let start = if run.len() == list.items().len() && rows.is_empty() { list } else { &run[0] };
    let record = record(start.place.line, read(context), style);
    Some(Found::new(record, looks_full(symbols.into_iter())))
}

fn check_shape(list: &Node, run: &[Node], rows: &[&Node], size: usize) -> Result<(), ReadError> {
    if let Some(fault) = rows.iter().chain([&list]).find_map(|group| group.syntax_fault()) {
        return Err(fault.clone());
    }
    let (place, cause) = if rows.is_empty() {
        // A flat list with a row on each line, as in MATLAB, must not make up for a short row.
        let lines: Vec<&[Node]> = run.chunk_by(|a, b| a.place.line == b.place.line).collect();
        let odd: Vec<_> = lines.iter().filter(|line| line.len() != lines.len()).collect();
        let [line, _] = odd[..] else { return Ok(()) };
        let cause = format!("expected {} cells in a row, found {}", lines.len(), line.len());
        (Some(&line[0].place).filter(|_| lines.len() > 3), cause)
    } else if let Some(stray) = run.iter().position(|item| item.scalar().is_some()) {
        let cause = if stray == 0 { "this row is not closed" } else { "this cell is in no row" };
        (Some(&run[stray].place), cause.to_owned())
    } else if let Some(row) = rows.iter().find(|row| row.items().len() != size) {
        (Some(&row.place), format!("expected {size} cells in a row, found {}", row.items().len()))
    } else {
        let is_wrong = rows.len() != size && rows.len() > 1;
        (is_wrong.then_some(&list.place), format!("expected {size} rows, found {}", rows.len()))
    };
    place.map_or(Ok(()), |place| Err(place.fault(cause)))
}

/// How the list is punctuated, going by what stands before its second cell and its second row.
fn spelling(cells: &[&Node], rows: &[&Node]) -> Spelling {
    let is_spaced = |items: &[&Node]| {
        let Place { text, offset, .. } = &items.get(1)?.place;
        let before = text.get(..*offset)?;
        before.trim_end_matches(' ').ends_with(',').then(|| before.ends_with(' '))
    };
    let between_cells = is_spaced(cells).unwrap_or(false);
    let Place { text, offset, .. } = &cells[0].place;
    let quote = text.get(*offset..).and_then(|rest| rest.chars().next()).filter(|&c| is_quote(c));
    Spelling {
        quote: quote.map(|quote| if "'‘’‚`´".contains(quote) { b'\'' } else { b'"' }),
        is_spaced: [between_cells, is_spaced(rows).unwrap_or(between_cells)],
    }
}

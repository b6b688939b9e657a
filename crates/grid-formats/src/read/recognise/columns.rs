//! Which columns of a table hold the puzzle and its solution.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use grid_core::text::internals::{Found, Symbol, side};
use grid_core::text::{ReadError, Setting};

use super::names::{NEARLY_CLASSIC, Role, is_other_form};
use super::related::{differs, is_open};

#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub text: Cow<'a, str>,
    /// Where it starts in its row.
    pub offset: usize,
}

/// What a column holds in a sample of rows. Any puzzle there outweighs full grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    Empty,
    Text,
    Broken,
    Full,
    Puzzle,
}

/// One column, or a run of them with a cell in each.
#[derive(Debug)]
pub struct Column {
    pub fields: Range<usize>,
    pub name: String,
    pub role: Role,
    pub content: Content,
    /// What its first row holds.
    pub first: Option<Found>,
}

/// An order of the columns that brings each board's cells together, if they alternate as in `p0,s0,p1,s1`.
pub fn regrouping(names: &[String]) -> Option<Vec<usize>> {
    let mut groups = BTreeMap::<String, Vec<usize>>::new();
    for (column, name) in names.iter().enumerate() {
        groups.entry(name.replace(char::is_numeric, "")).or_default().push(column);
    }
    let mut starts: Vec<usize> = (0..names.len()).collect();
    for board in groups.values().filter(|group| side(group.len()).is_some()) {
        board.iter().for_each(|&column| starts[column] = board[0]);
    }
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&column| starts[column]);
    (!order.is_sorted()).then_some(order)
}

/// `items` in that order, if there is one for each column.
pub fn regrouped<'a, T: Clone>(items: &'a [T], order: Option<&[usize]>) -> Cow<'a, [T]> {
    match order.filter(|order| order.len() == items.len()) {
        Some(order) => order.iter().map(|&column| items[column].clone()).collect(),
        None => items.into(),
    }
}

/// Whether a run of `count` columns that starts with this name has a row of a board in each.
pub fn are_rows(name: &str, count: usize) -> bool {
    let stem = name.trim_end_matches(|c: char| !c.is_alphabetic());
    stem.eq_ignore_ascii_case("row") && (4..=25).contains(&count)
}

/// The columns of each board that has one for each cell, as `r1c1`…`r9c9`, `A1`…`I9` or `0`…`80` are,
/// and each other column on its own.
pub fn spans(names: &[String]) -> Vec<Range<usize>> {
    let stem = |name: &str| match name.as_bytes() {
        [b'A'..=b'I' | b'a'..=b'i', b'1'..=b'9']
            if names.iter().any(|name| name.eq_ignore_ascii_case("b9")) =>
        {
            Some(String::new())
        }
        _ => name.contains(char::is_numeric).then(|| name.replace(char::is_numeric, "")),
    };
    let stems: Vec<Option<String>> = names.iter().take(2000).map(|name| stem(name)).collect();
    let mut spans: Vec<Range<usize>> = Vec::new();
    for run in stems.chunk_by(|a, b| a.is_some() && a == b) {
        let start = spans.last().map_or(0, |last| last.end);
        let is_whole = NEARLY_CLASSIC.contains(&run.len()) || are_rows(&names[start], run.len());
        // A puzzle and its solution may be numbered straight through, and a 9×9 may lack a column.
        let width = [run.len(), run.len().div_ceil(2)]
            .into_iter()
            .find(|&cells| side(cells).is_some() && run.len() % cells == 0)
            .unwrap_or(if is_whole { run.len() } else { 1 });
        spans.extend((start..start + run.len()).step_by(width).map(|first| first..first + width));
    }
    spans
}

/// For each cell of a board, which of these columns holds it. They may be in any order.
pub fn cell_order(names: &[impl AsRef<str>]) -> Vec<usize> {
    let is_lettered = names
        .iter()
        .all(|name| name.as_ref().len() == 2 && name.as_ref().starts_with(char::is_alphabetic));
    let place = |name: &str| {
        let mut numbers: Vec<u32> =
            name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        match name.to_ascii_lowercase().as_bytes() {
            &[row, _] if is_lettered => numbers.insert(0, row.into()),
            [b'c' | b'x', rest @ ..] if rest.contains(&b'r') || rest.contains(&b'y') => {
                numbers.reverse()
            }
            _ => {}
        }
        numbers
    };
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_cached_key(|&column| place(names[column].as_ref()));
    order
}

/// For each board that takes several columns, those columns in the order of its cells or rows.
pub fn board_columns(names: &[String]) -> Vec<Vec<usize>> {
    let order = regrouping(names).unwrap_or_else(|| (0..names.len()).collect());
    let names = regrouped(names, Some(&order));
    let columns = |span: Range<usize>| {
        cell_order(&names[span.clone()]).into_iter().map(|cell| order[span.start + cell]).collect()
    };
    spans(&names).into_iter().filter(|span| span.len() > 1).map(columns).collect()
}

/// Whether these fields could be the cells of one row, and so not those of a whole board.
pub fn is_grid_row(fields: &[Field<'_>]) -> bool {
    let is_high = |field: &Field<'_>| {
        Symbol::of(field.text.trim()).is_given()
            && Symbol::of(field.text.trim()).digit().is_none_or(|digit| digit > 5)
    };
    fields.len() <= 25 && fields.iter().any(is_high)
}

fn is_unnamed(role: Role) -> bool {
    matches!(role, Role::Unknown | Role::Byproduct | Role::PencilMarks | Role::Remark)
}

/// The columns that pass a test, those with the surest names first.
fn all(columns: &[Column], test: impl Fn(Role, Content) -> bool) -> std::vec::IntoIter<&Column> {
    let mut found: Vec<&Column> =
        columns.iter().filter(|column| test(column.role, column.content)).collect();
    found.sort_by_key(|column| column.role);
    found.into_iter()
}

/// Goes by name where the content agrees, then by content, then by either.
pub fn puzzle(columns: &[Column], line: u64) -> Result<Option<&Column>, ReadError> {
    let both = |first: &Column, second: &Column| {
        let cause = format!("columns {:?} and {:?} both hold puzzles", first.name, second.name);
        Err(ReadError::new(line, cause).with_setting(Setting::Column))
    };
    let mut named = all(columns, |role, content| role.is_puzzle() && content > Content::Text);
    if let Some(best) = named.next() {
        // `puzzle_line` and `puzzle_grid` may spell one puzzle twice.
        let is_rival = |other: &&Column| {
            let boards = other.first.as_ref().zip(best.first.as_ref());
            other.role == best.role
                && boards.is_some_and(|(other, best)| is_open(other) && differs(other, best))
        };
        return named.find(is_rival).map_or(Ok(Some(best)), |rival| both(best, rival));
    }
    let shaped = all(columns, |role, content| {
        is_unnamed(role) && matches!(content, Content::Puzzle | Content::Broken)
    });
    let (forms, shaped): (Vec<_>, Vec<_>) = shaped.partition(|column| is_other_form(&column.name));
    if let [first, second, ..] = shaped[..] {
        return both(first, second);
    }
    let first = shaped.first().or(forms.first()).copied();
    let has_boards = columns.iter().any(|column| column.content > Content::Text);
    let mut named = all(columns, |role, content| {
        role.is_surely_puzzle() && (has_boards || content == Content::Empty)
    });
    Ok(first.or_else(|| named.next()).or_else(|| {
        all(columns, |role, content| content >= Content::Full && role != Role::Ignored).next()
    }))
}

/// The column with this name, or this number from 1.
pub fn chosen<'a>(columns: &'a [Column], name: &str, line: u64) -> Result<&'a Column, ReadError> {
    let find = |test: &dyn Fn(&Column) -> bool| columns.iter().find(|column| test(column));
    let numbered = |column: &Column| {
        name.parse().is_ok_and(|number: usize| column.fields.contains(&number.wrapping_sub(1)))
    };
    let column = find(&|column| column.name == name)
        .or_else(|| find(&|column| column.name.eq_ignore_ascii_case(name)))
        .or_else(|| find(&numbered));
    column.ok_or_else(|| {
        let names: Vec<&str> = columns.iter().take(20).map(|column| &*column.name).collect();
        ReadError::new(line, format!("there is no column {name:?}, only {names:?}"))
    })
}

/// The columns that may hold solutions, the likeliest first.
pub fn solutions(columns: &[Column]) -> impl Iterator<Item = &Column> {
    all(columns, |role, content| role == Role::Solution && content > Content::Text)
        .chain(all(columns, |role, content| {
            (is_unnamed(role) || role.is_puzzle()) && content == Content::Full
        }))
        .chain(all(columns, |role, content| role == Role::Solution && content == Content::Empty))
}

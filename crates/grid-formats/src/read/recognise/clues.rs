//! Boards that are given as clues, each a row, a column and a value.

use grid_core::text::Record;
use grid_core::text::internals::{Found, Node, Symbol};
use grid_core::{Board, Puzzle};

use super::wording::{has_word, is_off};

pub const ROW: &str = "row r y i";
pub const COLUMN: &str = "column col c x j";
pub const VALUE: &str = "value val v digit d number num n clue given k";
/// The names of a flag that tells a given from a player's value.
pub const IS_GIVEN: &str = "given fixed locked initial clue";
/// No 9×9 with one solution has fewer clues. So many triples of digits are hardly anything else.
const FEWEST_CLUES: usize = 17;

/// How a cell is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// From 0, row by row.
    Index(usize),
    /// A row and a column, from 0 or from 1.
    Pair(usize, usize),
    /// As in `r1c2` or `A2`, from 1.
    Name(usize, usize),
}

pub fn number(node: &Node) -> Option<usize> {
    Symbol::whole_number(node.scalar()?.trim()).map(|number| number as usize)
}

fn named<'a>(object: &'a Node, names: &str) -> Option<&'a Node> {
    object.items().iter().find(|member| has_word(member.name(), names))
}

impl Position {
    /// Reads `r1c2`, `A2` or `0,1`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim_matches(['(', ')', '[', ']']);
        let pair = |text: &str, between: &[char]| {
            let (row, column) = text.split_once(between)?;
            Some((row.trim().parse::<u8>().ok()?.into(), column.trim().parse::<u8>().ok()?.into()))
        };
        if let Some((row, column)) =
            name.strip_prefix(['r', 'R']).and_then(|rest| pair(rest, &['c', 'C']))
        {
            return Some(Self::Name(row, column));
        }
        match *name.to_ascii_uppercase().as_bytes() {
            [row @ b'A'..=b'I', column @ b'1'..=b'9'] => {
                Some(Self::Name((row - b'@').into(), (column - b'0').into()))
            }
            _ => pair(name, &[',', '-', '_']).map(|(row, column)| Self::Pair(row, column)),
        }
    }

    /// Reads those, an index, `[0, 1]` or `{"row": 0, "col": 1}`.
    pub fn of(cell: &Node) -> Option<Self> {
        match (cell.scalar(), cell.items()) {
            (Some(name), _) => number(cell).map(Self::Index).or_else(|| Self::named(name)),
            (_, [row, column]) if !cell.is_object() => {
                Some(Self::Pair(number(row)?, number(column)?))
            }
            _ => Some(Self::Pair(number(named(cell, ROW)?)?, number(named(cell, COLUMN)?)?)),
        }
    }

    fn pair(self) -> Option<[usize; 2]> {
        if let Self::Pair(row, column) = self { Some([row, column]) } else { None }
    }
}

fn counts_from_zero(cells: &[Position]) -> bool {
    cells.iter().filter_map(|cell| cell.pair()).any(|pair| pair.contains(&0))
}

/// The index of each cell. Rows and columns count from 0 if any is 0, and from 1 if any is `size`.
pub fn indices(cells: &[Position], size: usize) -> Result<Vec<usize>, String> {
    let first = usize::from(!counts_from_zero(cells));
    let highest = cells.iter().filter_map(|cell| cell.pair()).flatten().max();
    if first == 1 && highest.is_some_and(|highest| highest < size) {
        return Err(
            "cannot tell whether rows and columns count from 0 or 1; write cells as r1c1".into()
        );
    }
    let index = |row: usize, column: usize, first| match [row, column]
        .map(|at| at.wrapping_sub(first))
    {
        [row, column] if row < size && column < size => Ok(row * size + column),
        _ => Err(format!(
            "row {row}, column {column} is not on a {size}×{size} board that counts from {first}"
        )),
    };
    let index = |cell: &Position| match *cell {
        Position::Index(index) => Ok(index),
        Position::Pair(row, column) => index(row, column, first),
        Position::Name(row, column) => index(row, column, 1),
    };
    cells.iter().map(index).collect()
}

/// The board with these values in these cells. Unless its size is known, it is the least that fits.
pub fn board(clues: &[(Position, usize)], size: Option<usize>) -> Result<Board, String> {
    let cells: Vec<Position> = clues.iter().map(|clue| clue.0).collect();
    let past = usize::from(counts_from_zero(&cells));
    let needs = |&(cell, value): &(Position, usize)| match cell {
        Position::Index(index) => value.max(index.isqrt() + 1),
        Position::Pair(row, column) => value.max(row.max(column) + past),
        Position::Name(row, column) => value.max(row.max(column)),
    };
    let size = size.or(clues.iter().map(needs).max()).filter(|size| (4..=25).contains(size));
    let size = size.ok_or("these clues fit no board from 4×4 to 25×25")?;
    let mut values = vec![None; size * size];
    for (index, &(_, value)) in indices(&cells, size)?.into_iter().zip(clues) {
        let cell =
            values.get_mut(index).ok_or(format!("a {size}×{size} board has no cell {index}"))?;
        if cell.replace(value.min(255) as u8).is_some() {
            return Err(format!("r{}c{} has two clues", index / size + 1, index % size + 1));
        }
    }
    Board::new(values.into_iter().map(Option::unwrap_or_default).collect())
        .map_err(|error| error.to_string())
}

/// Reads `[0, 4, 2]`, `["r1c5", 2]`, `{"row": 0, "col": 4, "value": 2}` or the member `"r1c5": 2`.
fn clue(item: &Node) -> Option<(Position, usize)> {
    let value = |node: &Node| match Symbol::of(node.scalar()?) {
        symbol if !symbol.is_given() => Some(0),
        _ => number(node),
    };
    match (&item.key, item.items()) {
        (Some(key), _) => Some((Position::named(key)?, value(item)?)),
        // A flag might say that the value is a player's.
        (_, parts) if item.is_object() && parts.len() == 3 => {
            Some((Position::of(item)?, value(named(item, VALUE)?)?))
        }
        (_, parts) if item.is_object() && parts.len() == 4 => {
            let flag = named(item, IS_GIVEN)?;
            let is_digit =
                |part: &&Node| part.name() != flag.name() && has_word(part.name(), VALUE);
            let digit = value(parts.iter().find(is_digit)?)?;
            Some((Position::of(item)?, if is_off(flag.scalar()?) { 0 } else { digit }))
        }
        _ if item.is_object() => None,
        (_, [row, column, digit]) => {
            Some((Position::Pair(number(row)?, number(column)?), value(digit)?))
        }
        (_, [cell, digit]) if number(cell).is_none() => Some((Position::of(cell)?, value(digit)?)),
        _ => None,
    }
}

/// Whether it is a list of objects that each place a value, whatever else they say.
pub fn is_like_clues(list: &Node) -> bool {
    let is_clue = |item: &Node| Position::of(item).is_some() && named(item, VALUE).is_some();
    list.items().len() >= FEWEST_CLUES && list.items().iter().all(is_clue)
}

/// The board that the items of `group` are the clues of. Unless a puzzle `is_expected`, a few
/// triples of numbers are something else.
pub fn read(group: &Node, size: Option<usize>, is_expected: bool) -> Option<Found> {
    let clues: Vec<_> = group
        .items()
        .iter()
        .map(clue)
        .collect::<Option<_>>()
        .filter(|clues: &Vec<_>| clues.len() > 3)?;
    let is_named = group.is_object() || group.items()[0].is_object();
    let board = board(&clues, size);
    let is_likely = clues.len() >= FEWEST_CLUES
        && (is_named || board.as_ref().is_ok_and(|board| board.clash().is_none()));
    let puzzle = group
        .syntax_fault()
        .cloned()
        .map_or_else(|| board.map(Puzzle::from).map_err(|cause| group.place.fault(cause)), Err);
    (is_expected || is_likely).then(|| Found::new(Record::new(group.place.line, puzzle), false))
}

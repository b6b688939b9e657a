//! Cell names, numbers, and the fields of one entry in a list of clues.

use grid_core::variant::{Direction, Margin, Shape};
use serde_json::Value;

/// A row and a column from 1. Both 0 and the size plus 1 are the margin.
pub type Place = (isize, isize);

pub const DIRECTIONS: [(&str, Direction); 4] = [
    ("UL", Direction::UpLeft),
    ("UR", Direction::UpRight),
    ("DL", Direction::DownLeft),
    ("DR", Direction::DownRight),
];

/// The most characters of a faulty value that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// `value` as JSON, cut short if it is long.
pub fn quote(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// Whether a key with this value has no effect.
pub fn is_off(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_on) => !is_on,
        Value::Number(number) => number.as_u64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
    }
}

pub fn is_on(value: &Value) -> Result<bool, String> {
    match value {
        Value::Bool(true) => Ok(true),
        _ if is_off(value) => Ok(false),
        _ => Err(format!("{} is neither true nor false", quote(value))),
    }
}

pub fn list(value: &Value) -> Result<&[Value], String> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_off(value) => Ok(&[]),
        _ => Err(format!("{} is not a list", quote(value))),
    }
}

/// A number written as `17` or `"17"`, unless it is blank.
pub fn number(value: &Value) -> Result<Option<u32>, String> {
    let number = match value {
        Value::Null => return Ok(None),
        Value::String(text) if text.trim().is_empty() => return Ok(None),
        Value::String(text) if text.trim().bytes().all(|byte| byte.is_ascii_digit()) => {
            text.trim().parse().ok()
        }
        _ => value.as_f64().filter(|number| number.fract() == 0.0 && *number >= 0.0),
    };
    match number {
        Some(number) if number <= u32::MAX.into() => Ok(Some(number as u32)),
        Some(_) => Err(format!("{} is too large", quote(value))),
        None => Err(format!("{} is not a whole number", quote(value))),
    }
}

/// A value that a cell of a board of this size can hold.
pub fn digit(value: &Value, size: usize) -> Result<u8, String> {
    let digit = number(value)?.filter(|&digit| (1..=size as u32).contains(&digit));
    digit
        .map(|digit| digit as u8)
        .ok_or_else(|| format!("{} is not from 1 to {size}", quote(value)))
}

/// The place that a name such as `R12C3` stands for.
pub fn place(name: &Value) -> Result<Place, String> {
    let parse = |name: &str| {
        let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some((row.parse::<i16>().ok()?.into(), column.parse::<i16>().ok()?.into()))
    };
    name.as_str().and_then(parse).ok_or_else(|| format!("{} names no cell", quote(name)))
}

pub fn place_of(cell: usize, size: usize) -> Place {
    ((cell / size + 1) as isize, (cell % size + 1) as isize)
}

pub fn margin_place(margin: Margin, size: usize) -> Place {
    let (row, column) = match margin {
        Margin::Top(column) => (0, column + 1),
        Margin::Bottom(column) => (size + 1, column + 1),
        Margin::Left(row) => (row + 1, 0),
        Margin::Right(row) => (row + 1, size + 1),
    };
    (row as isize, column as isize)
}

pub fn name((row, column): Place) -> String {
    format!("R{row}C{column}")
}

pub fn names(cells: &[usize], size: usize) -> Vec<String> {
    cells.iter().map(|&cell| name(place_of(cell, size))).collect()
}

/// One entry of a list such as `killercage`, on a board of some shape.
#[derive(Clone, Copy)]
pub struct Clue<'a> {
    pub entry: &'a Value,
    pub shape: &'a Shape,
}

impl<'a> Clue<'a> {
    fn field(self, key: &str) -> Result<&'a Value, String> {
        self.entry.get(key).ok_or_else(|| format!("it has no {key:?}"))
    }

    pub fn value(self) -> Result<Option<u32>, String> {
        number(&self.entry["value"])
    }

    fn cell_at(self, (row, column): Place) -> Option<usize> {
        self.shape.cell((row - 1).try_into().ok()?, (column - 1).try_into().ok()?)
    }

    fn cell_named(self, cell: &Value) -> Result<usize, String> {
        let (place, size) = (place(cell)?, self.shape.size());
        self.cell_at(place).ok_or_else(|| format!("{} is off the {size}×{size} board", name(place)))
    }

    fn cells_named(self, names: &Value) -> Result<Vec<usize>, String> {
        list(names)?.iter().map(|name| self.cell_named(name)).collect()
    }

    pub fn cell(self) -> Result<usize, String> {
        self.cell_named(self.field("cell")?)
    }

    pub fn cells(self, key: &str) -> Result<Vec<usize>, String> {
        self.cells_named(self.field(key)?)
    }

    pub fn exactly<const N: usize>(self) -> Result<[usize; N], String> {
        let cells = self.cells("cells")?;
        cells.try_into().map_err(|cells: Vec<_>| format!("it needs {N} cells, not {}", cells.len()))
    }

    /// The lines that have any cells.
    pub fn lines(self) -> Result<Vec<Vec<usize>>, String> {
        let lines = list(self.field("lines")?)?.iter().filter(|line| !is_off(line));
        lines.map(|line| self.cells_named(line)).collect()
    }

    pub fn margin(self) -> Result<Margin, String> {
        let (place, size) = (place(self.field("cell")?)?, self.shape.size());
        let sides = [Margin::Top, Margin::Bottom, Margin::Left, Margin::Right];
        let mut margins = (0..size).flat_map(|index| sides.map(|side| side(index)));
        margins
            .find(|&margin| margin_place(margin, size) == place)
            .ok_or_else(|| format!("{} is not in the margin beside a row or column", name(place)))
    }

    /// Where a little killer's diagonal enters the board, and which way it runs.
    pub fn diagonal(self) -> Result<(usize, Direction), String> {
        let (from, word) = (place(self.field("cell")?)?, self.field("direction")?);
        let known = DIRECTIONS.iter().find(|(name, _)| word == name);
        let &(_, direction) = known
            .ok_or_else(|| format!("the direction {} is not UL, UR, DL or DR", quote(word)))?;
        let (down, right) = direction.step();
        let start = self.cell_at((from.0 + down, from.1 + right));
        let start = start.filter(|_| self.cell_at(from).is_none()).ok_or_else(|| {
            format!("{} does not point from the margin into the board", name(from))
        })?;
        // Some programs read only the list, so one that differs leaves the meaning open.
        let [mut listed, mut cells] =
            [self.cells_named(&self.entry["cells"])?, self.shape.diagonal(start, direction)];
        listed.sort_unstable();
        cells.sort_unstable();
        if !listed.is_empty() && listed != cells {
            return Err(format!("its cells are not the diagonal that {} points along", name(from)));
        }
        Ok((start, direction))
    }
}

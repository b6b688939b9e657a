//! Finding the boards in a row that belong to its 9×9 puzzle, however they are spelt.

use std::ops::Range;

use grid_core::Grid;

use super::json;
use super::row::trimmed;
use super::table::unquoted;
use crate::read::{Role, board_columns};

pub const CELLS: usize = 81;
/// What may stand for a blank among digits. A full board needs none, and a frame may have dots.
const BLANKS: [&[u8]; 10] = [b"", b"0.", b"0", b".", b"_", b"*", b"xX", b"-", b"?", b" "];
/// The fewest digits that do not agree with a puzzle by chance.
const TELLING: usize = 9;
/// The longest cell of a list, as in `\"5.0\"`.
const LONGEST_CELL: usize = 8;

#[derive(Debug)]
pub struct Board {
    pub grid: Grid,
    pub cells: Vec<Range<usize>>,
    pub is_mask: bool,
}

pub struct Search<'a> {
    pub bytes: &'a [u8],
    pub puzzle: &'a Grid,
    pub solution: Option<&'a Grid>,
    /// Whether to pass over an id or a `minlex`, which all forms of a puzzle share.
    pub spares_keys: bool,
    pub boards: Vec<Board>,
    /// The strings of candidates, with nine characters for each cell.
    pub candidates: Vec<Range<usize>>,
}

impl Search<'_> {
    fn is_spared(&self, name: &str) -> bool {
        self.spares_keys && (name.ends_with("minlex") || matches!(Role::of(name), Role::Id { .. }))
    }

    /// Looks in each field, and in each run of them with a cell or a row apiece.
    pub fn table(&mut self, names: &[String], fields: &[Range<usize>]) {
        for (column, field) in fields.iter().enumerate().filter(|(_, field)| field.len() >= CELLS) {
            if !names.get(column).is_some_and(|name| self.is_spared(name)) {
                self.text(field.clone());
            }
        }
        if fields.len() < 9 {
            return;
        }
        let runs = match names {
            [] => {
                Vec::from_iter((CELLS..=fields.len()).map(|end| Vec::from_iter(end - CELLS..end)))
            }
            _ => board_columns(names),
        };
        let mut free = 0;
        for run in runs {
            if names.is_empty() && run[0] < free {
                continue;
            }
            let parts = run.iter().map(|&column| match (fields.get(column)?.clone(), run.len()) {
                (field, CELLS) => Some(vec![field]),
                (field, count) => cells(self.bytes, field, CELLS / count),
            });
            let all = parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat());
            // Without names, only a board that is known shows where the run starts.
            if all.is_some_and(|all| self.add(all, names.is_empty())) {
                free = run[0] + CELLS;
            }
        }
    }

    pub fn json(&mut self, value: Range<usize>) {
        let bytes = self.bytes;
        match bytes[value.start] {
            b'[' if !bytes[value.clone()].contains(&b'{') && self.whole(value.clone()) => {}
            b'[' | b'{' => {
                for member in json::members(bytes, value.start).filter(|it| it.value.len() >= CELLS)
                {
                    if !self
                        .is_spared(&String::from_utf8_lossy(&bytes[unquoted(bytes, member.key)]))
                    {
                        self.json(member.value);
                    }
                }
            }
            _ => self.text(unquoted(bytes, value)),
        }
    }

    /// Takes the text for one board, or else looks for boards within it.
    fn text(&mut self, text: Range<usize>) {
        let is_candidate = |(&byte, digit)| byte == b'.' || byte == digit;
        if text.len() == 9 * CELLS
            && self.bytes[text.clone()].iter().zip((b'1'..=b'9').cycle()).all(is_candidate)
        {
            return self.candidates.push(text);
        }
        if text.len() < CELLS || self.whole(text.clone()) {
            return;
        }
        self.known_within(text.clone());
        let mut start = text.start;
        for run in self.bytes[text].split(|byte| !byte.is_ascii_digit() && *byte != b'.') {
            if run.len() == CELLS {
                self.whole(start..start + CELLS);
            }
            start += run.len() + 1;
        }
    }

    /// Finds the puzzle and its solution among other digits, as under `Solve this 9x9 Sudoku.`
    fn known_within(&mut self, text: Range<usize>) {
        let bytes = self.bytes;
        let is_telling =
            |grid: &&Grid| grid.values().iter().filter(|&&it| it > 0).count() >= TELLING;
        for &blank in b".0_*" {
            let is_cell = |&at: &usize| is_given(&bytes[at]) || bytes[at] == blank;
            let cells = Vec::from_iter(text.clone().filter(is_cell).map(|at| at..at + 1));
            let values = Vec::from_iter(cells.iter().flat_map(|cell| value(&bytes[cell.clone()])));
            for known in [self.puzzle].into_iter().chain(self.solution).filter(is_telling) {
                for start in memchr::memmem::find_iter(&values, known.values()) {
                    self.add(cells[start..][..CELLS].to_vec(), true);
                }
            }
        }
    }

    fn whole(&mut self, text: Range<usize>) -> bool {
        cells(self.bytes, text, CELLS).is_some_and(|cells| self.add(cells, false))
    }

    /// Keeps the board with these cells, if it belongs to the puzzle.
    fn add(&mut self, cells: Vec<Range<usize>>, must_be_known: bool) -> bool {
        let values: Option<Vec<u8>> =
            cells.iter().map(|cell| value(&self.bytes[cell.clone()])).collect();
        let Some(grid) = values.and_then(|all| Grid::from_values(all.try_into().ok()?)) else {
            return false;
        };
        let pairs = || self.puzzle.values().iter().zip(grid.values());
        let givens = || pairs().filter(|(given, _)| **given > 0);
        let keeps_givens =
            4 * givens().filter(|(given, value)| given == value).count() > 3 * givens().count();
        // As the puzzle minimized does, or the answers to its blanks alone.
        let filled = || (0..CELLS).filter(|&cell| grid.values()[cell] > 0);
        let known = self.solution.unwrap_or(self.puzzle).values();
        let agreeing = filled().filter(|&cell| grid.values()[cell] == known[cell]).count();
        let is_part = agreeing >= TELLING && 4 * agreeing > 3 * filled().count();
        let marks = |mark: u8| {
            pairs().all(|(&given, &value)| value == if given > 0 { mark } else { 1 - mark })
        };
        let is_known = grid == *self.puzzle || Some(&grid) == self.solution;
        let is_mask = !is_known && (marks(0) || marks(1));
        let belongs = is_known || !must_be_known && (is_mask || keeps_givens || is_part);
        let is_new = self.boards.iter().all(|board| board.cells != cells);
        self.boards.extend((belongs && is_new).then_some(Board { grid, cells, is_mask }));
        belongs
    }
}

pub fn is_given(byte: &u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

/// The digit in a cell such as `5`, `"5"` or `5.0`, or 0 for one such as `.`, `null` or `-1`.
/// In a mask, `true` is 1.
fn value(cell: &[u8]) -> Option<u8> {
    let mut digits = cell.iter().filter(|byte| is_given(byte));
    match (digits.next(), digits.next()) {
        (_, Some(_)) => None,
        _ if cell.len() > LONGEST_CELL => None,
        (Some(digit), _) if !cell.contains(&b'-') => Some(digit - b'0'),
        _ => Some(cell.eq_ignore_ascii_case(b"true").into()),
    }
}

/// The cells in `text`, if it has `count` of them: as the items of lists, or a character each.
fn cells(bytes: &[u8], text: Range<usize>, count: usize) -> Option<Vec<Range<usize>>> {
    let items = |separators: &[u8]| {
        let mut start = text.start;
        let items = bytes[text.clone()].split(|byte| separators.contains(byte)).map(|item| {
            start += item.len() + 1;
            trimmed(bytes, start - 1 - item.len()..start - 1, b"[](){} \t\r\n")
        });
        items.collect::<Vec<_>>()
    };
    let words = || Vec::from_iter(items(b" \t\n").into_iter().filter(|word| !word.is_empty()));
    let are_cells = |cells: &Vec<Range<usize>>| {
        let texts = || cells.iter().map(|cell| &bytes[cell.clone()]);
        // One cell is the pattern for all, so none may have a quote or a bar that is its row's.
        let are_alike = |is_blank: bool| {
            let mut lengths =
                texts().filter(|it| (value(it) == Some(0)) == is_blank).map(<[u8]>::len);
            lengths.next().is_none_or(|first| lengths.all(|length| length == first))
        };
        cells.len() == count
            && texts().all(|it| value(it).is_some())
            && are_alike(true)
            && are_alike(false)
    };
    let characters = |blanks: &[u8]| {
        let places = text.clone().filter(|&at| is_given(&bytes[at]) || blanks.contains(&bytes[at]));
        Vec::from_iter(places.map(|at| at..at + 1))
    };
    let listed = (text.len() > count).then(|| [items(b","), words()]).into_iter().flatten();
    listed.chain(BLANKS.into_iter().map(characters)).find(are_cells)
}

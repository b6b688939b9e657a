//! Finding the boards in a row that belong to its 9×9 puzzle, however they are spelt.

use std::ops::Range;

use grid_core::Grid;

use super::json;
use super::spelling::{BLANKS, cells, characters, digits, marks, value};
use super::table::unquoted;
use crate::read::{FEWEST_BEYOND_CHANCE, Role, board_columns, keeps_most_givens};

pub const CELLS: usize = 81;
/// How many other digits may stand among a board's, such as a number at each end of each row.
const MOST_LABELS: usize = 18;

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
    /// The digits of all that was searched, other than those of its boards.
    pub other_digits: Vec<u8>,
}

impl<'a> Search<'a> {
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
                for member in json::members(bytes, value.start) {
                    let name = &bytes[unquoted(bytes, member.key)];
                    if member.value.len() < CELLS {
                        self.other_digits
                            .extend(digits(bytes, member.value).map(|(digit, _)| digit));
                    } else if !self.is_spared(&String::from_utf8_lossy(name)) {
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
        let before = self.boards.len();
        self.known_within(text.clone());
        self.lines_within(text.clone());
        let mut changed = Vec::from_iter(self.boards[before..].iter().flat_map(|it| &it.cells));
        changed.sort_by_key(|cell| cell.start);
        let is_left = |at: &usize| changed.binary_search_by_key(at, |cell| cell.start).is_err();
        let left = digits(self.bytes, text).filter(|(_, at)| is_left(at));
        self.other_digits.extend(left.map(|(digit, _)| digit));
    }

    /// The puzzle and its solution, unless one has so few digits that any text might hold them.
    fn known(&self) -> impl Iterator<Item = &'a Grid> + use<'a> {
        let has_enough = |grid: &&Grid| filled(grid).count() >= FEWEST_BEYOND_CHANCE;
        [self.puzzle].into_iter().chain(self.solution).filter(has_enough)
    }

    /// Finds the puzzle and its solution among other digits, as under `Solve this 9x9 Sudoku.`
    fn known_within(&mut self, text: Range<usize>) {
        let bytes = self.bytes;
        for blanks in BLANKS {
            let cells = marks(bytes, text.clone(), blanks);
            let value = |cell: &Range<usize>| value(&bytes[cell.clone()]).unwrap_or(u8::MAX);
            let values = Vec::from_iter(cells.iter().map(value));
            for known in self.known() {
                for start in memchr::memmem::find_iter(&values, known.values()) {
                    self.add(cells[start..][..CELLS].to_vec(), true);
                }
            }
        }
    }

    /// Finds each board that is written as one word, which may end a sentence.
    fn lines_within(&mut self, text: Range<usize>) {
        let all = Vec::from_iter(characters(self.bytes, text));
        for word in all.split(|(character, _)| !character.is_ascii_digit() && *character != '.') {
            if let Some((line, rest)) = word.split_at_checked(CELLS)
                && rest.iter().all(|(character, _)| *character == '.')
            {
                self.add(line.iter().map(|(_, place)| place.clone()).collect(), false);
            }
        }
    }

    /// Whether the other digits hold a known board among labels, or a full one that keeps most givens.
    pub fn leaves_stale_board(&self) -> bool {
        let digits = &self.other_digits;
        let starts_with = |digits: &[u8], known: &Grid| {
            let mut near = digits.iter().take(filled(known).count() + MOST_LABELS);
            filled(known).all(|wanted| near.any(|&digit| digit == wanted))
        };
        let is_known = |known| (0..digits.len()).any(|start| starts_with(&digits[start..], known));
        self.known().any(is_known)
            || filled(self.puzzle).count() >= FEWEST_BEYOND_CHANCE
                && digits.windows(CELLS).any(|values| self.keeps_givens(values))
    }

    fn keeps_givens(&self, values: &[u8]) -> bool {
        keeps_most_givens(values, self.puzzle.values(), 0)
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
        // As the puzzle minimized does, or the answers to its blanks alone.
        let known = self.solution.unwrap_or(self.puzzle).values();
        let is_part = keeps_most_givens(known, grid.values(), FEWEST_BEYOND_CHANCE);
        let is_marked = |mark: u8| {
            pairs().all(|(&given, &value)| value == if given > 0 { mark } else { 1 - mark })
        };
        let is_known = grid == *self.puzzle || Some(&grid) == self.solution;
        let is_mask = !is_known && (is_marked(0) || is_marked(1));
        let belongs =
            is_known || !must_be_known && (is_mask || is_part || self.keeps_givens(grid.values()));
        let is_new = self.boards.iter().all(|board| board.cells != cells);
        self.boards.extend((belongs && is_new).then_some(Board { grid, cells, is_mask }));
        belongs
    }
}

/// The digits of `grid`, without its blanks.
fn filled(grid: &Grid) -> impl Iterator<Item = u8> {
    grid.values().iter().copied().filter(|&value| value > 0)
}

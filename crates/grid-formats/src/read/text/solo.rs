//! Game ids and saved games of Simon Tatham's Solo.
//!
//! An id is `PARAMS:GIVENS[,BLOCKS][,CAGES,SUMS]`, such as `2x2:a3b1_2j`.

use std::cell::LazyCell;

use grid_core::text::ReadError;
use grid_core::text::internals::{Source, has_long_word, offset_in};
use grid_core::{Board, Cage, Puzzle};

/// What may stand around an id.
const GAPS: [char; 3] = [' ', '\t', '"'];

/// What comes before the colon.
struct Params<'a> {
    size: usize,
    /// The height of a box.
    rows: usize,
    /// `x`, `j` and `k` are rules. The other letters say how the puzzle was made.
    flags: &'a str,
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u32>().ok()? as usize, rest))
}

impl<'a> Params<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (rows, rest) = number(text)?;
        let alone = (if rest.contains('j') { 1 } else { rows }, rest);
        let (columns, flags) = rest.strip_prefix('x').and_then(number).unwrap_or(alone);
        flags.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(Self {
            size: rows.saturating_mul(columns),
            rows,
            flags,
        })
    }

    fn puzzle(&self, description: &str) -> Result<Puzzle, String> {
        let Self { size, rows, flags } = *self;
        if !(4..=25).contains(&size) {
            return Err("boards run from 4×4 to 25×25".into());
        }
        let mut parts = description.split(',');
        let mut next = |what| parts.next().ok_or(format!("the id ends before its {what}"));
        let givens = numbers(next("givens")?, size, size)?.into_iter().map(|value| value as u8);
        let board = Board::new(givens.collect()).map_err(|error| error.to_string())?;
        let mut board = match flags.contains('j') {
            true => board.with_regions(&areas(next("regions")?, size)?),
            false => board.with_box(rows, size / rows),
        };
        if flags.contains('k') {
            let (areas, sums) =
                (areas(next("cages")?, size)?, numbers(next("sums")?, size, size * size)?);
            let cells =
                |first| (0..areas.len()).filter(|&cell| areas[cell] == first).collect::<Vec<_>>();
            if (0..areas.len()).any(|cell| (areas[cell] == cell) != (sums[cell] > 0)) {
                return Err("each cage needs a sum in its first cell, and in no other".into());
            }
            let cages = (0..areas.len())
                .filter(|&cell| sums[cell] > 0)
                .map(|first| Cage::new(sums[first] as u32, cells(first)));
            board = board.and_then(|board| board.with_cages(cages.collect()));
        }
        match parts.next() {
            Some(_) => Err("the id has more parts than its parameters call for".into()),
            None => Ok(board
                .map_err(|error| error.to_string())?
                .with_diagonals(flags.contains('x'))
                .into()),
        }
    }
}

/// A number for each cell. A letter is a run of blanks, from `a` for one, and `_` parts two numbers.
fn numbers(mut cells: &str, size: usize, highest: usize) -> Result<Vec<usize>, String> {
    let mut values = Vec::new();
    while let Some(first) = cells.chars().next().filter(|_| values.len() <= size * size) {
        let (value, rest) = number(cells)
            .map_or((None, &cells[first.len_utf8()..]), |(value, rest)| (Some(value), rest));
        match (first, value) {
            (_, Some(value)) if (1..=highest).contains(&value) => values.push(value),
            (_, Some(value)) => {
                return Err(format!("{value} is no value of a {size}×{size} board"));
            }
            ('a'..='z', _) => values.extend(('a'..=first).map(|_| 0)),
            ('_', _) => {}
            _ => return Err(format!("{first:?} has no meaning in a game id")),
        }
        cells = rest;
    }
    let found = if cells.is_empty() { values.len().to_string() } else { "more".into() };
    Some(values)
        .filter(|values| values.len() == size * size)
        .ok_or(format!("expected {} cells, found {found}", size * size))
}

/// For each cell, the first cell of the area that walls leave it in.
///
/// The edges are listed between columns row by row, then between rows column by column, and then one
/// wall more. `_` is a wall, and a letter is open edges and a wall. `z` has no wall, and is 26 open
/// edges or 25, whichever gives the right number.
fn areas(edges: &str, size: usize) -> Result<Vec<usize>, String> {
    let inner = size * (size - 1);
    let walls = |longest: usize| {
        let run = |letter| match letter {
            b'z' => Some(vec![false; longest]),
            b'a'..=b'y' => Some([vec![false; usize::from(letter - b'a') + 1], vec![true]].concat()),
            _ => (letter == b'_').then(|| vec![true]),
        };
        let walls =
            edges.bytes().take(2 * inner + 2).map(run).collect::<Option<Vec<_>>>()?.concat();
        (walls.len() == 2 * inner + 1).then_some(walls)
    };
    let walls = walls(26)
        .or_else(|| walls(25))
        .ok_or(format!("the walls do not fit a {size}×{size} board"))?;
    let mut areas: Vec<usize> = (0..size * size).collect();
    for edge in (0..2 * inner).filter(|&edge| !walls[edge]) {
        let (across, along) = (edge % inner / (size - 1), edge % (size - 1));
        let (cell, step) =
            if edge < inner { (across * size + along, 1) } else { (along * size + across, size) };
        let (first, other) =
            (areas[cell].min(areas[cell + step]), areas[cell].max(areas[cell + step]));
        areas.iter_mut().filter(|area| **area == other).for_each(|area| *area = first);
    }
    Ok(areas)
}

/// The puzzle of the id that is a word of the line or ends an address there, unless it is a comment
/// or only labels a board.
pub fn read(source: Source<'_>) -> Option<Result<Puzzle, ReadError>> {
    let line = Some(source.text)
        .filter(|line| line.contains([':', '#', '%']) && !line.trim_start().starts_with('#'))?;
    if line.contains("%3A") || line.contains("%3a") {
        let escapes = [("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ",")];
        let text = escapes.iter().fold(line.to_owned(), |text, (from, to)| text.replace(from, to));
        return read(Source { text: &text, ..source });
    }
    let long_words = LazyCell::new(|| line.split(GAPS).filter(|word| has_long_word(word)).count());
    let mut words =
        line.split(GAPS).map(|word| word.split_once(".html#").map_or(word, |(_, id)| id));
    words.find_map(|word| {
        let (shape, description) = word.split_once([':', '#'])?;
        let params =
            Params::read(shape).filter(|_| *long_words == usize::from(has_long_word(word)))?;
        let is_sure = shape.contains(['x', 'j']) && (4..=25).contains(&params.size);
        let has_runs = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
            && !description.contains("..");
        let puzzle = match word[shape.len()..].starts_with('#') {
            true if is_sure && !description.is_empty() => {
                Err("this is a Solo random seed; only a game id holds the puzzle".into())
            }
            false
                if has_runs
                    || description.contains('_') && is_sure && !has_long_word(description) =>
            {
                params.puzzle(description)
            }
            _ => return None,
        };
        // `4x4:easy` is a title.
        let is_id = is_sure
            && description.contains(|c: char| c.is_ascii_digit() || "z,".contains(c))
            || shape.contains('x') && description.len() > 30;
        (puzzle.is_ok() || is_id)
            .then(|| puzzle.map_err(|cause| source.fault(offset_in(line, word), cause)))
    })
}

/// A saved game is lines of `KEY:length:value`. Its id is `CPARAMS`, a colon and `DESC`.
#[derive(Debug, Default)]
pub struct SavedGame {
    is_open: bool,
    params: String,
}

impl SavedGame {
    /// Whether the last line was one of a saved game.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn read(&mut self, source: Source<'_>) -> Option<Result<Puzzle, ReadError>> {
        self.is_open = (self.is_open || source.text.starts_with("SAVEFILE:"))
            && source.text.get(8..9) == Some(":");
        let (key, rest) = source.text.split_once(':').filter(|_| self.is_open)?;
        let value = rest.split_once(':')?.1.trim_end();
        if key.ends_with("PARAMS ") || key.starts_with("PARAMS") {
            self.params = value.into();
        }
        let params = (key.trim_end() == "DESC").then(|| {
            Params::read(&self.params).ok_or("this is no saved game of Solo".to_owned())
        })?;
        Some(
            params
                .and_then(|params| params.puzzle(value))
                .map_err(|cause| source.fault(offset_in(source.text, value), cause)),
        )
    }
}

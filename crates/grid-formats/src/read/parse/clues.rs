//! A row, a column and a value on each line: `1 5 2`, `given(1,5,2).`, `r1c5=2`, or under a header.

use std::collections::VecDeque;

use grid_core::text::internals::{Found, Source, Symbol, boards};
use grid_core::text::{Hints, Record};

use crate::read::recognise::clues::{self, COLUMN, IS_GIVEN, Position, ROW, VALUE};
use crate::read::recognise::wording::{has_word, is_off, names_a_rule};
use crate::read::stream::{Item, Parser, Unread};

/// So many lines of one pattern are clues, and not the rows of a grid.
const FEWEST: usize = 10;
/// So many cells on a line that is no clue may be a row of a grid.
const ROW_OF_CELLS: usize = 9;

#[derive(Debug)]
pub struct Clues(pub Hints);

/// The clues of one puzzle, or of a stretch of one.
struct Block<'a> {
    start: Source<'a>,
    id: Option<&'a str>,
    clues: Vec<(Position, usize)>,
    damaged: Option<Source<'a>>,
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    words.map(|word| word.parse().unwrap_or(1000).min(1000)).collect()
}

/// What a line has before its first number, which tells `given(1,5,2).` from `size(9).`.
fn lead(line: &str) -> &str {
    line.trim_start().split(|c: char| c.is_ascii_digit()).next().unwrap_or_default()
}

fn fields(line: &str) -> Vec<&str> {
    line.split([',', ';', '\t', ' '])
        .filter(|field| !field.is_empty())
        .map(|field| field.trim_matches('"'))
        .collect()
}

/// Which field holds what.
struct Header {
    /// The row, the column and the value.
    places: [usize; 3],
    id: Option<usize>,
    /// Whether the value is a given, rather than part of the solution.
    flag: Option<usize>,
}

fn header(line: &str) -> Option<Header> {
    let names = Some(fields(line))
        .filter(|names| matches!(names.len(), 3 | 4) && !line.contains(char::is_numeric))?;
    let find = |known, but: Option<usize>| {
        (0..names.len()).find(|&at| Some(at) != but && has_word(names[at], known))
    };
    let flag = find(IS_GIVEN, None).filter(|&flag| find(VALUE, Some(flag)).is_some());
    let places = [find(ROW, flag)?, find(COLUMN, flag)?, find(VALUE, flag)?];
    let id = (0..names.len()).find(|&at| !places.contains(&at) && Some(at) != flag);
    Some(Header { places, id, flag })
}

impl Header {
    /// The row, the column and the value on a line, as far as they are numbers, and its id.
    fn read<'a>(&self, line: &'a str) -> (Vec<usize>, Option<&'a str>) {
        let fields = fields(line);
        let field = |at: Option<usize>| fields.get(at?).copied();
        let number = |&at: &usize| Some(Symbol::whole_number(fields.get(at)?)? as usize);
        let mut clue: Vec<usize> = self.places.iter().filter_map(number).collect();
        if let [_, _, value] = &mut clue[..]
            && field(self.flag).is_some_and(is_off)
        {
            *value = 0;
        }
        (clue, field(self.id))
    }
}

fn is_clue_line(line: &str) -> bool {
    let count = numbers(line).len();
    let is_facts = count > 0 && count == 3 * line.matches(['(', '=']).count();
    (count == 3 || is_facts)
        && !line.contains("..")
        && !line.trim_end_matches('.').contains('.') | is_facts
}

/// Whether these first lines are clues.
pub fn is_sign(lines: &[&str]) -> bool {
    let pattern = |line: &str| line.to_lowercase().replace(|c: char| c.is_ascii_digit(), "");
    let Some(first) =
        lines.iter().take(FEWEST).position(|line| header(line).is_some() || is_clue_line(line))
    else {
        return false;
    };
    let alike = lines[first..].iter().take_while(|line| {
        is_clue_line(line) && lead(line).eq_ignore_ascii_case(lead(lines[first]))
    });
    let is_even = || {
        alike.clone().all(|line| pattern(line) == pattern(lines[first]))
            || lines[first].contains('(')
    };
    let all: Vec<usize> = alike.clone().flat_map(|line| numbers(line)).collect();
    let clues: Vec<_> = all
        .chunks(3)
        .map(|clue| (Position::Pair(clue[0], clue[1]), clue[2]))
        .take(FEWEST + 2)
        .collect();
    let is_named =
        lead(lines[first]).ends_with(['(', 'r', 'R']) && all.iter().all(|&number| number <= 25);
    let is_distinct = |(at, (cell, _)): (usize, &(Position, usize))| {
        clues[..at].iter().all(|other| other.0 != *cell)
    };
    let is_sound = || {
        all.iter().all(|&number| number <= 25)
            && clues.iter().all(|clue| clue.1 > 0) | (all.len() >= 90)
            && clues.iter().enumerate().all(is_distinct)
    };
    header(lines[first]).is_some()
        || clues.len() >= if is_named { 4 } else { FEWEST } && is_even() && (is_named || is_sound())
}

/// Whether a line that starts unlike the clues is one all the same, or a fact such as `cage(1,8).`
fn is_stray(line: &str) -> bool {
    let numbers = numbers(line);
    let is_fact = lead(line).ends_with('(') && !line.contains(":-") && !line.contains("..");
    is_fact && (numbers.len() > 2 || names_a_rule(lead(line)))
        || !line.contains([':', '{'])
            && is_clue_line(line)
            && numbers.iter().all(|&number| number <= 25)
}

/// The clues in `text`, and its other lines, each in its place.
fn blocks(text: &str) -> (Vec<Block<'_>>, String) {
    let is_comment = |line: &str| line.trim_start().starts_with(['#', '%', '/']);
    let data = || text.lines().filter(|line| !is_comment(line));
    let names = data().take(FEWEST).find_map(header);
    let usual = data().find(|line| is_clue_line(line)).map(lead);
    let (mut blocks, mut is_apart, mut rest) = (Vec::<Block<'_>>::new(), true, String::new());
    for (line, whole) in (1..).zip(text.lines()) {
        let text =
            whole.split(['#', '%']).next().filter(|_| !is_comment(whole)).unwrap_or_default();
        let is_usual = usual.is_some_and(|usual| lead(text).eq_ignore_ascii_case(usual));
        let (all, id) = match &names {
            Some(names) => names.read(text),
            None if is_usual => (numbers(text), None),
            None => (Vec::new(), None),
        };
        let cells = text.matches(|c: char| c.is_ascii_digit() || c == '.').count();
        let is_board = !is_clue_line(text)
            && !text.contains(['(', '='])
            && (names.is_none() || all.len() < 3)
            && cells >= if is_apart { ROW_OF_CELLS } else { ROW_OF_CELLS * ROW_OF_CELLS };
        let is_damaged = match names {
            Some(_) => {
                fields(text).len() > 2
                    && text.contains([',', ';', '\t'])
                    && header(text).is_none()
                    && all.len() < 3
            }
            None => !is_usual && is_stray(text),
        };
        // A lone number is a count or a size.
        if is_board || !is_damaged && (all.is_empty() || all.len() == 1 && is_apart) {
            is_apart = true;
            rest.extend([whole, "\n"]);
            continue;
        }
        rest.push('\n');
        let source = Source { line, text: whole };
        if std::mem::take(&mut is_apart) || blocks.last().is_some_and(|last| last.id != id) {
            blocks.push(Block { start: source, id, clues: Vec::new(), damaged: None });
        }
        let Some(block) = blocks.last_mut() else { continue };
        let cell = if lead(text).ends_with(['r', 'R']) && names.is_none() {
            Position::Name
        } else {
            Position::Pair
        };
        block.clues.extend(all.chunks_exact(3).map(|clue| (cell(clue[0], clue[1]), clue[2])));
        block.damaged = block.damaged.or((is_damaged || all.len() % 3 != 0).then_some(source));
    }
    (blocks, rest)
}

impl Parser for Clues {
    fn has_limit(&self) -> bool {
        false
    }

    fn step(&mut self, unread: Unread<'_>, items: &mut VecDeque<Item>) -> Option<usize> {
        let (mut blocks, rest) = blocks(unread.whole()?);
        // Empty lines may part the rows of one puzzle. Two puzzles all but surely share a cell.
        let all: Vec<_> =
            blocks.iter().flat_map(|block| &block.clues).copied().take(1000).collect();
        if blocks.iter().all(|block| block.id.is_none()) && clues::board(&all, self.0.size).is_ok()
        {
            let damaged = blocks.iter().find_map(|block| block.damaged);
            blocks =
                Vec::from_iter(blocks.first().map(|first| Block { clues: all, damaged, ..*first }));
        }
        let mut found = boards(&rest, 1, self.0);
        for Block { start, id, clues, damaged } in blocks {
            let board = match damaged {
                Some(line) => Err(line.fault(0, "expected a row, a column and a value")),
                None => clues::board(&clues, self.0.size).map_err(|cause| start.fault(0, cause)),
            };
            let record = Record::new(start.line, board.map(Into::into));
            found.push(Found::new(id.into_iter().fold(record, Record::with_id), false));
        }
        found.sort_by_key(|found| found.record.line());
        items.extend(found.into_iter().flat_map(Found::into_items));
        Some(unread.bytes.len())
    }
}

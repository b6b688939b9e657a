//! Tells the inputs of Tudoku and the queen's trace, and 0/1 matrices, from Sudoku that start with numbers.

use std::io::{self, Read};

use grid_core::Board;
use grid_core::text::internals::{Found, boards};
use grid_core::text::{Hints, ReadError, Setting, read_queen_board};

use super::head::{Head, Line};
use crate::Kind;
use crate::read::Error;

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Tudoku or queen, if the input starts as theirs do.
pub fn kind<R: Read>(head: &mut Head<'_, R>, hints: Hints) -> Result<Option<Kind>, Error> {
    let Some(first) = head.next()? else { return Ok(None) };
    let words: Vec<&str> = first.text.split_whitespace().take(4).collect();
    let may_be_board = |word: &str| matches!(word.len(), 16 | 25 | 30..);
    Ok(match words[..] {
        _ if words.iter().any(|word| !is_integer(word) || may_be_board(word)) => None,
        [count] => is_tudoku(head, count)?.then_some(Kind::Tudoku),
        [_, columns, _] => {
            is_queen(head, &first, columns.parse().unwrap_or(0), hints)?.then_some(Kind::Queen)
        }
        _ => None,
    })
}

/// Whether the line is nine digits, with at most a stray space among them.
fn is_scenario_row(line: &Line) -> bool {
    let text = line.text.trim();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    digits == 9 && text.len() - digits == text.matches(' ').count().min(1)
}

fn is_tudoku<R: Read>(head: &mut Head<'_, R>, count: &str) -> io::Result<bool> {
    let Some(first) = head.next()? else { return Ok(count == "0") };
    let is_vast_count = count.len() > 10 || !count.starts_with('0') && count.ends_with("000000");
    let may_be_row = count.len() == 9 || count.len() > 7 && !is_vast_count;
    // A long line may be a puzzle whose writer is waiting.
    if may_be_row || count.len() > 3 && first.text.len() == count.len() || first.text.len() > 15 {
        return Ok(false);
    }
    let rest = head.take(9)?;
    let rows = std::iter::once(&first)
        .chain(rest.iter().take(8))
        .filter(|line| is_scenario_row(line))
        .count();
    // Grids that are numbered 1, 2, 3 start with what looks like a count.
    let successor = count.parse::<u32>().map(|count| count.saturating_add(1).to_string());
    let is_numbering = rest.get(8).is_some_and(|tenth| successor.as_ref() == Ok(&tenth.text));
    Ok(2 * rows > rest.len().min(8) && !is_numbering)
}

/// A grid may start with three numbers too, so that reading is tried as well.
fn is_queen<R: Read>(
    head: &mut Head<'_, R>,
    first: &Line,
    columns: usize,
    hints: Hints,
) -> Result<bool, Error> {
    // Whoever types `530 070 000` or `53  7 9` waits for an answer after eight more rows.
    let may_be_row = first.text.len() > "9 3 3".len();
    let lines = head.take(if hints.is_live && may_be_row { 8 } else { 30 })?;
    let seen = String::from_utf8_lossy(&head.seen()[..head.seen().len().min(4096)]);
    let Some(grid) = boards(&seen, 1, hints).into_iter().next().map(|found| found.record) else {
        return Ok(true);
    };
    let starts_first = grid.line() == first.number;
    let board = grid.puzzle().ok().and_then(|puzzle| puzzle.to_board());

    if head.whole().is_some_and(|whole| read_queen_board(whole).is_ok()) {
        let givens = |values: &[u8]| values.iter().filter(|&&value| value > 0).count();
        let is_likely = |board: Board| {
            board.size() >= 9 && board.clash().is_none() && givens(board.values()) > 16
        };
        if starts_first && board.is_some_and(is_likely) {
            let cause = "this is a queen board or a Sudoku with spaces for blanks";
            return Err(ReadError::new(first.number, cause).with_setting(Setting::Kind).into());
        }
        return Ok(true);
    }
    let most = |test: &dyn Fn(&str) -> bool| {
        2 * lines.iter().filter(|line| test(&line.text)).count() > lines.len()
    };
    let has_other_marks = most(&|text| !text.split_whitespace().all(is_integer));
    let is_misshapen = lines.len() > 3 && most(&|text| text.split_whitespace().count() != columns);
    let states_its_boxes = matches!(
        first.text.split_whitespace().flat_map(str::parse).collect::<Vec<u16>>()[..],
        [size, rows @ 2..=5, columns @ 2..=25] if rows <= columns && rows * columns == size
    );
    Ok(!match board {
        Some(_) => starts_first || has_other_marks || is_misshapen && states_its_boxes,
        None => starts_first && is_misshapen && lines.len() > 6,
    })
}

/// Whether the input is rows of 0 and 1, and no Sudoku whose only givens are ones.
pub fn is_matrix<R: Read>(head: &mut Head<'_, R>, hints: Hints) -> io::Result<bool> {
    let (mut width, mut rows, mut with_two_ones) = (None, 0, 0);
    while let Some(line) = head.next()? {
        let cells = line.text.matches(['0', '1']).count();
        let is_row = line.text.bytes().all(|byte| b"01 \t".contains(&byte)) && cells > 2;
        // The last line of the head may be only the start of one.
        let is_cut = head.whole().is_none() && !head.seen().ends_with(b"\n");
        if !is_cut && (!is_row || *width.get_or_insert(cells) != cells) {
            return Ok(false);
        }
        head.may_wait = !hints.is_live;
        rows += 1;
        with_two_ones += usize::from(line.text.matches('1').count() > 1);
    }
    let mut found = boards(&String::from_utf8_lossy(head.seen()), 1, hints);
    found.pop_if(|_| head.whole().is_none() && rows > 25);
    let is_sound = |found: &Found| {
        let board = found.record.puzzle().ok().and_then(|puzzle| puzzle.to_board());
        // One row that clashes is a slip.
        board.is_some_and(|board| with_two_ones == 1 || board.clash().is_none())
    };
    let is_sudoku = !found.is_empty() && found.iter().all(is_sound);
    Ok(rows > 1 && with_two_ones > 0 && !is_sudoku)
}

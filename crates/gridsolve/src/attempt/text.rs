//! Answers in plain text. The puzzle says how much text its answer takes, so a broken one costs no other.

use std::io::{self, BufRead};

use grid_core::QueenBoard;
use serde_json::Value;

use super::line::Line;
use super::lines::Lines;
use super::rows::{self, is_row};
use super::symbols::{self, is_meant_for, is_one_grid};
use super::value::{Attempt, Content};
use crate::puzzle::Puzzle;

pub struct TextAnswers<R> {
    lines: Lines<R>,
    /// How many answers have been asked for.
    count: u64,
    /// How many empty lines stood between the last two answers on single lines.
    usual_gap: Option<usize>,
    /// Whether the last answer was a line, with no heading before it.
    is_by_line: bool,
    /// The side of the last Sudoku.
    size: usize,
}

/// The lines of one Sudoku's answer.
struct Block {
    attempt: Attempt,
    form: Form,
    /// How many empty lines stood before it, and the cursor after the first.
    gap: (usize, usize),
    has_heading: bool,
}

#[derive(PartialEq)]
enum Form {
    OneLine,
    Prose { is_one_word: bool },
    Other,
}

impl<R: BufRead> TextAnswers<R> {
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), count: 0, usual_gap: None, is_by_line: false, size: 9 }
    }

    /// Passes over the header of a table with one column.
    pub fn skip_header(&mut self) -> io::Result<()> {
        self.lines.next()?;
        self.lines.forget();
        Ok(())
    }

    /// The next answer. Without a puzzle it is taken to be for a Sudoku like the last.
    #[inline]
    pub fn next(&mut self, puzzle: Option<&Puzzle>) -> io::Result<Attempt> {
        self.count += 1;
        let attempt = match puzzle {
            Some(Puzzle::Grid(grid) | Puzzle::Tudoku(grid)) => match self.lines.next_grid()? {
                Some(grid) => {
                    (self.is_by_line, self.usual_gap) = (true, (self.count > 1).then_some(0));
                    return Ok(Content::Grid(grid).on_line(self.lines.number()));
                }
                None => self.sudoku(grid.values()),
            },
            Some(Puzzle::Board(board)) => self.sudoku(board.values()),
            Some(Puzzle::Variant(variant)) => self.sudoku(variant.givens()),
            Some(Puzzle::Queen(board)) => self.queen(board),
            Some(Puzzle::Cover(_)) => self.cover(),
            None => self.sudoku(&vec![0; self.size * self.size]),
        };
        self.lines.forget();
        attempt
    }

    /// The next line that is not empty or mere decoration.
    pub fn surplus(&mut self) -> io::Result<Option<u64>> {
        while let Some(text) = self.lines.next()? {
            if !matches!(Line::of(text, self.size), Line::Empty | Line::Decoration | Line::Heading)
            {
                return Ok(Some(self.lines.number()));
            }
            self.lines.forget();
        }
        Ok(None)
    }

    fn sudoku(&mut self, givens: &[u8]) -> io::Result<Attempt> {
        self.size = givens.len().isqrt();
        let Block { attempt, form, gap: (gap, after_first), has_heading } = self.block(givens)?;
        let is_own = gap == 0 || is_meant_for(&attempt.content, givens);
        match form {
            // The empty line is this puzzle's answer, and the board is a later one's.
            Form::OneLine if !is_own && gap > self.expected_gap(&attempt.content, givens)? => {
                self.lines.cursor = after_first;
                return Ok(Content::Missing.on_line(self.lines.number()));
            }
            Form::OneLine => self.usual_gap = (self.count > 1).then_some(gap.min(1)),
            Form::Prose { is_one_word } => {
                let cursor = self.lines.cursor;
                let next = self.block(givens)?.attempt;
                if !is_meant_for(&next.content, givens) {
                    self.lines.cursor = cursor;
                } else if is_one_word && attempt.line == Some(1) {
                    // The header of a table with one column.
                    return Ok(next);
                }
            }
            Form::Other => {}
        }
        self.is_by_line =
            !has_heading && (form == Form::OneLine || self.is_by_line && form != Form::Other);
        Ok(attempt)
    }

    /// How many empty lines this file puts between answers, where `content` does not fit the `givens`.
    fn expected_gap(&mut self, content: &Content, givens: &[u8]) -> io::Result<usize> {
        let size = self.size;
        let is_solution = content.values().is_some_and(|all| is_one_grid(all.chunks(size), size));
        if self.usual_gap.is_some() || self.count == 1 || is_solution {
            return Ok(self.usual_gap.unwrap_or(0));
        }
        // The first gap is as usual if the second is like it.
        let cursor = self.lines.cursor;
        let (gap, _) = self.block(givens)?.gap;
        self.lines.cursor = cursor;
        Ok(gap.min(1))
    }

    fn block(&mut self, givens: &[u8]) -> io::Result<Block> {
        let (size, mut gap) = (self.size, (0, 0));
        let (mut heading, mut bad_heading, mut has_heading) = (None, None, false);
        let (mut attempt, form) = loop {
            let line = self.lines.number() + 1;
            let Some(text) = self.lines.next()? else { break (Attempt::default(), Form::Other) };
            match Line::of(text, size) {
                Line::Heading if !self.is_by_line => has_heading = true,
                // Among bare lines, `Error 42` may stand in an answer's place.
                Line::Empty | Line::Heading if gap.0 == 0 => gap = (1, self.lines.cursor),
                Line::Empty | Line::Heading => gap.0 += 1,
                Line::Decoration => {}
                Line::Scenario(number) if heading.is_some() || number > Some(self.count) => {
                    self.lines.cursor -= 1;
                    break (Content::Missing.on_line(line), Form::Other);
                }
                Line::Scenario(number) => {
                    heading = Some(line);
                    bad_heading = (number != Some(self.count)).then(|| {
                        let (count, found) = (self.count, quoted(text));
                        format!(
                            "expected `Сценарий #{count}:` or `Scenario #{count}:`, found {found}"
                        )
                    });
                }
                Line::Word(word) => break (word.on_line(line), Form::OneLine),
                Line::Prose => {
                    let is_one_word = !text.contains(' ');
                    let cause = format!("expected a board, found {}", quoted(text));
                    break (Content::Malformed(cause).on_line(line), Form::Prose { is_one_word });
                }
                Line::Cells(cells)
                    if !is_row(&cells, size) || self.is_by_line && cells.len() != size =>
                {
                    break (symbols::read(&cells, givens).on_line(line), Form::OneLine);
                }
                Line::Cells(cells) => break (self.rows(cells, givens)?.on_line(line), Form::Other),
            }
        };
        if let Some((line, cause)) = heading.zip(bad_heading) {
            attempt = Content::Malformed(cause).on_line(line);
        }
        has_heading |= heading.is_some();
        Ok(Block { attempt, form, gap: if has_heading { (0, 0) } else { gap }, has_heading })
    }

    /// Reads the rest of the grid whose first row is `first`.
    fn rows(&mut self, first: Vec<u8>, givens: &[u8]) -> io::Result<Content> {
        let (size, rows) = (self.size, rows::read(&mut self.lines, first, givens)?);
        Ok(match &rows[..] {
            [only] => symbols::read(only, givens),
            _ => misshapen(&rows, size, size)
                .unwrap_or_else(|| symbols::read(&rows.concat(), givens)),
        })
    }

    /// The next lines that are not empty, up to `most`, and the number of the first.
    fn paragraph(&mut self, most: impl Fn(&str) -> usize) -> io::Result<(Vec<String>, u64)> {
        let (mut lines, mut first) = (Vec::<String>::new(), 0);
        while lines.first().is_none_or(|line| lines.len() < most(line)) {
            let Some(text) = self.lines.next()? else { break };
            lines.extend((!text.is_empty()).then(|| text.to_owned()));
            if lines.len() == 1 && first == 0 {
                first = self.lines.number();
            }
        }
        Ok((lines, first))
    }

    fn queen(&mut self, board: &QueenBoard) -> io::Result<Attempt> {
        // `1 0; 0 2` and `[[1,0],[0,2]]` are whole boards.
        let is_whole = |line: &str| {
            line.contains(';') || line.ends_with("]]") || Content::of_word(line).is_some()
        };
        let (lines, line) = self.paragraph(|line| if is_whole(line) { 1 } else { board.rows() })?;
        let Some(first) = lines.first() else { return Ok(Attempt::default()) };
        if let Some(word) = Content::of_word(first) {
            return Ok(word.on_line(line));
        }
        let row = |text: &str| -> Result<Vec<u32>, String> {
            let words = text.split([' ', '\t', ',', '[']).filter(|word| !word.is_empty());
            let refusal = |word| format!("expected the number of a step, found {}", quoted(word));
            words.map(|word| word.parse().map_err(|_| refusal(word))).collect()
        };
        let rows = lines.iter().flat_map(|text| text.split([';', ']'])).map(row);
        let rows = rows.filter(|row| !row.as_ref().is_ok_and(Vec::is_empty));
        let content = match rows.collect::<Result<Vec<_>, _>>() {
            Ok(rows) => misshapen(&rows, board.rows(), board.columns())
                .unwrap_or_else(|| Content::Numbers(rows.concat())),
            Err(cause) => Content::Malformed(cause),
        };
        Ok(content.on_line(line))
    }

    /// An option on each line, or all on one with `; ` between them. A line that starts with `|` is a comment.
    /// The record that `solve` writes as JSON will do too.
    fn cover(&mut self) -> io::Result<Attempt> {
        let (mut lines, line) = self.paragraph(|_| usize::MAX)?;
        if let Some(options) = options_in_json(&lines.concat()) {
            return Ok(Content::Options(options).on_line(line));
        }
        lines.retain(|text| !text.starts_with('|'));
        Ok(match &lines[..] {
            [] => Attempt::default(),
            [only] => Content::Options(only.split("; ").map(Into::into).collect()).on_line(line),
            _ => Content::Options(lines).on_line(line),
        })
    }
}

/// Reads `text` as one answer to `puzzle`, and nothing more.
pub fn parse(text: &str, puzzle: &Puzzle) -> Content {
    let mut answers = TextAnswers::new(text.trim_start().as_bytes());
    match (answers.next(Some(puzzle)).map(|attempt| attempt.content), answers.surplus()) {
        (Ok(content), Ok(None)) | (Ok(content @ Content::Malformed(_)), _) => content,
        _ => Content::Malformed("more text follows the answer".into()),
    }
}

/// The options in `{"solution": ["a b", "c"]}`, alone or as a list of one. Without any, its `status` is the answer.
fn options_in_json(text: &str) -> Option<Vec<String>> {
    let json: Value = serde_json::from_str(text).ok()?;
    let record = match json.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        _ => &json,
    };
    let words = match record.get("solution")? {
        Value::Array(options) => options.as_slice(),
        Value::Null => std::slice::from_ref(record.get("status")?),
        _ => return None,
    };
    words.iter().map(|word| word.as_str().map(Into::into)).collect()
}

fn misshapen<T>(rows: &[Vec<T>], height: usize, width: usize) -> Option<Content> {
    let cause = match (1..).zip(rows).find(|(_, row)| row.len() != width) {
        Some((number, row)) => {
            format!("expected {width} cells in row {number}, found {}", row.len())
        }
        None if rows.len() != height => format!("expected {height} rows, found {}", rows.len()),
        None => return None,
    };
    Some(Content::Malformed(cause))
}

fn quoted(text: &str) -> String {
    const MOST_SHOWN: usize = 30;
    format!("{:?}", text.chars().take(MOST_SHOWN).collect::<String>())
}

//! Answers in plain text. The puzzle says how much text its answer takes, so a broken one costs no other.

use std::io::{self, BufRead};

use grid_core::QueenBoard;

use super::line::Line;
use super::lines::Lines;
use super::symbols::{self, is_meant_for};
use super::value::{Attempt, Content};
use crate::puzzle::Puzzle;

pub struct TextAnswers<R> {
    lines: Lines<R>,
    /// How many answers have been asked for.
    count: u64,
    /// How many empty lines stood between the last two answers on single lines.
    usual_gap: usize,
    /// The side of the last Sudoku.
    size: usize,
}

/// The lines of one Sudoku's answer.
struct Block {
    attempt: Attempt,
    form: Form,
    /// How many empty lines stood before it, and the cursor after the first.
    gap: (usize, usize),
}

#[derive(PartialEq)]
enum Form {
    OneLine,
    Prose { is_one_word: bool },
    Other,
}

impl<R: BufRead> TextAnswers<R> {
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), count: 0, usual_gap: 0, size: 9 }
    }

    /// The next answer. Without a puzzle it is taken to be for a Sudoku like the last.
    #[inline]
    pub fn next(&mut self, puzzle: Option<&Puzzle>) -> io::Result<Attempt> {
        self.count += 1;
        let attempt = match puzzle {
            Some(Puzzle::Grid(grid) | Puzzle::Tudoku(grid)) => match self.lines.next_grid()? {
                Some(grid) => return Ok(Content::Grid(grid).on_line(self.lines.number())),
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
            if !matches!(Line::of(text, self.size), Line::Empty | Line::Decoration) {
                return Ok(Some(self.lines.number()));
            }
            self.lines.forget();
        }
        Ok(None)
    }

    fn sudoku(&mut self, givens: &[u8]) -> io::Result<Attempt> {
        self.size = givens.len().isqrt();
        let Block { attempt, form, gap: (gap, after_first) } = self.block(givens)?;
        match form {
            Form::OneLine if gap == 0 => {}
            Form::OneLine if is_meant_for(&attempt.content, givens) => {
                self.usual_gap = if self.count > 1 { gap.min(1) } else { 0 };
            }
            // The empty line is this puzzle's answer, and the board is a later one's.
            Form::OneLine if gap > self.usual_gap => {
                self.lines.cursor = after_first;
                return Ok(Content::Missing.on_line(self.lines.number()));
            }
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
            _ => {}
        }
        Ok(attempt)
    }

    fn block(&mut self, givens: &[u8]) -> io::Result<Block> {
        let (size, mut gap) = (self.size, (0, 0));
        let (mut heading, mut bad_heading) = (None, None);
        let (mut attempt, form) = loop {
            let line = self.lines.number() + 1;
            let Some(text) = self.lines.next()? else { break (Attempt::default(), Form::Other) };
            match Line::of(text, size) {
                Line::Empty if gap.0 == 0 => gap = (1, self.lines.cursor),
                Line::Empty => gap.0 += 1,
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
                Line::Cells(cells) if !is_row(&cells, size) => {
                    break (symbols::read(&cells, givens).on_line(line), Form::OneLine);
                }
                Line::Cells(cells) => break (self.rows(cells, givens)?.on_line(line), Form::Other),
            }
        };
        if let Some((line, cause)) = heading.zip(bad_heading) {
            attempt = Content::Malformed(cause).on_line(line);
        }
        Ok(Block { attempt, form, gap: if heading.is_some() { (0, 0) } else { gap } })
    }

    /// Reads the rest of the grid whose first row is `first`.
    fn rows(&mut self, first: Vec<u8>, givens: &[u8]) -> io::Result<Content> {
        let (size, mut rows, mut end) = (self.size, vec![first], self.lines.cursor);
        let mut band = None;
        while rows.len() < size {
            match self.lines.next()?.map(|text| Line::of(text, size)) {
                Some(Line::Cells(cells)) if is_row(&cells, size) => {
                    rows.push(cells);
                    end = self.lines.cursor;
                }
                Some(Line::Decoration) => {}
                // An empty line may part bands of equal height. Any other ends the grid.
                Some(Line::Empty) => {
                    let band = *band.get_or_insert(rows.len());
                    if !size.is_multiple_of(band) || !rows.len().is_multiple_of(band) {
                        break;
                    }
                }
                _ => break,
            }
        }
        self.lines.cursor = end;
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
    fn cover(&mut self) -> io::Result<Attempt> {
        let (mut lines, line) = self.paragraph(|_| usize::MAX)?;
        lines.retain(|text| !text.starts_with('|'));
        Ok(match &lines[..] {
            [] => Attempt::default(),
            [only] => Content::Options(only.split("; ").map(Into::into).collect()).on_line(line),
            _ => Content::Options(lines).on_line(line),
        })
    }
}

/// A row with a few cells too many is still a row, and a line that was cut short is still a line.
fn is_row(cells: &[u8], size: usize) -> bool {
    cells.len() < 2 * size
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

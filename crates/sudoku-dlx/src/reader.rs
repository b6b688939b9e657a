//! Knuth's DLX text format.

use std::io::{BufRead, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

use grid_core::text::{ReadError, decode};

use crate::builder::{BuildError, Builder};
use crate::file::DlxFile;

/// Room for a first line that names some millions of items.
const MAX_LINE: usize = 64 << 20;
/// The most words in a file: the items, and each mention of one. Knuth's largest have a few million.
const MAX_WORDS: usize = 20_000_000;
/// The most bytes in a file, not counting comments.
const MAX_BYTES: usize = 256 << 20;
/// How many dropped options are each warned of.
const MAX_WARNINGS: usize = 1000;

/// Reads an exact cover problem in Knuth's DLX text format, in any encoding that [`decode`] takes.
///
/// Blank lines and lines that start with `|` are comments. The first other line names the primary items,
/// then perhaps ` | ` and the secondary items. Each later line is an option, in which `item:colour`
/// colours a secondary item.
///
/// A primary item `b|name` is held exactly `b` times, and `a:b|name` from `a` to `b` times. After its first
/// item, an option may hold words `|n`, which add up to its cost.
///
/// Rows of `0` and `1`, spaced or bare, are a matrix instead, with a row for each option. Its columns are
/// primary items, named by their numbers from 1.
///
/// # Errors
/// At the first fault: no line of items, a malformed, unknown or repeated item, a colour on a primary
/// item, bad bounds or costs, a line over 64 MiB, a file over 256 MiB or 20 million words, or a failure to read.
pub fn read_dlx(input: impl Read) -> Result<DlxFile, ReadError> {
    let mut lines = Lines { input: decode(input), line: Line::default(), size: (0, 0) };
    let mut builder = Builder::with_colours();
    let Some(header) = lines.next()? else {
        return Err(ReadError::new(lines.line.number.max(1), "no line names the items"));
    };
    let line = header.number;
    let columns = header.matrix_width();
    let numbers = |columns| (1..=columns).map(|column: usize| format!("{column} ")).collect();
    let names = Line { number: line, text: columns.map_or_else(|| header.text.clone(), numbers) };
    let items = Vec::from_iter(names.text.split_whitespace()).join(" ");
    names.declare_items(&mut builder)?;
    let mut warnings = Vec::new();
    let mut next = if columns.is_some() { Some(header) } else { lines.next()? };
    while let Some(option) = next {
        let warning = match columns {
            Some(columns) => option.add_row(columns, &mut builder)?,
            None => option.add_option(&mut builder)?,
        };
        warnings.extend(warning.filter(|_| warnings.len() < MAX_WARNINGS));
        next = lines.next()?;
    }
    let (problem, names) = builder.build_with_names();
    Ok(DlxFile { problem, line, warnings, names, items: Some(items) })
}

type TextBuilder = Builder<Box<str>, String, Box<str>>;

struct Lines<R> {
    input: R,
    line: Line,
    /// How many words and bytes have been read, not counting comments.
    size: (usize, usize),
}

impl<R: BufRead> Lines<R> {
    /// The next line that is no comment.
    fn next(&mut self) -> Result<Option<&Line>, ReadError> {
        let Line { number, text } = &mut self.line;
        loop {
            let mut bytes = std::mem::take(text).into_bytes();
            bytes.clear();
            let read = self.input.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes);
            if read.map_err(|error| ReadError::new(*number + 1, error.to_string()))? == 0 {
                return Ok(None);
            }
            *number += 1;
            bytes.pop_if(|byte| *byte == b'\n');
            if bytes.len() > MAX_LINE {
                return Err(ReadError::new(*number, "the line is longer than 64 MiB"));
            }
            *text = String::from_utf8(bytes)
                .map_err(|error| ReadError::new(*number, error.to_string()))?;
            if text.trim_start().starts_with(|first| first != '|') {
                // Each column of a matrix's first row is an item, and so is each later 1.
                self.size.0 += match (text.bytes().all(|byte| b"01 ".contains(&byte)), self.size.1)
                {
                    (true, 0) => text.len(),
                    (true, _) => text.matches('1').count().max(1),
                    _ => text.split_whitespace().count(),
                };
                self.size.1 += text.len();
                if self.size.0 > MAX_WORDS || self.size.1 > MAX_BYTES {
                    let cause = "the problem is over the limit of 20 million words or 256 MiB";
                    return Err(ReadError::new(*number, cause));
                }
                return Ok(Some(&self.line));
            }
        }
    }
}

#[derive(Default)]
struct Line {
    number: u64,
    text: String,
}

impl Line {
    fn declare_items(&self, builder: &mut TextBuilder) -> Result<(), ReadError> {
        let mut primary = true;
        // A bar may be joined to the first secondary item.
        let words = self
            .text
            .split_whitespace()
            .map(|word| word.split_at(usize::from(word.starts_with('|'))));
        for word in words.flat_map(<[&str; 2]>::from).filter(|word| !word.is_empty()) {
            let (bounds, name) =
                word.split_once('|').map_or((None, word), |(bounds, name)| (Some(bounds), name));
            let declared = match word {
                "|" if primary => {
                    primary = false;
                    Ok(())
                }
                "|" => return Err(self.fault(word, "a second `|` among the items")),
                _ if name.is_empty() => return Err(self.fault(word, "no name follows the bounds")),
                _ if name.contains(['|', ':']) => {
                    return Err(self.fault(word, "an item's name may not hold `|` or `:`"));
                }
                _ if word.contains(char::is_control) => {
                    return Err(self.fault(word, "an item's name holds a control character"));
                }
                _ if primary => builder.primary_within(
                    name.into(),
                    bounds.map_or(Ok(1..=1), |bounds| self.bounds(bounds))?,
                ),
                _ if bounds.is_some() => {
                    return Err(self.fault(word, "a secondary item takes no bounds"));
                }
                _ => builder.secondary(word.into()),
            };
            declared.map_err(|error| self.fault(word, error.to_string()))?;
        }
        Ok(())
    }

    /// Reads what comes before the bar in `2|name`, `1:3|name` or `:3|name`.
    fn bounds(&self, text: &str) -> Result<RangeInclusive<u32>, ReadError> {
        let (least, most) = text.split_once(':').unwrap_or((text, text));
        let least = if least.is_empty() { Some(0) } else { unsigned(least) };
        least.zip(unsigned(most)).map(|(least, most)| least..=most).ok_or_else(|| {
            let most = u32::MAX;
            self.fault(
                text,
                format!(
                    "expected bounds such as `2|name` or `1:3|name`, with numbers up to {most}"
                ),
            )
        })
    }

    /// The sum of words such as `|25`.
    fn cost(&self, words: &[&str]) -> Result<u64, ReadError> {
        words.iter().try_fold(0u64, |sum, word| {
            let cost = unsigned(&word[1..]).ok_or_else(|| {
                self.fault(
                    word,
                    format!("expected a cost such as `|25`, a whole number from 0 to {}", u64::MAX),
                )
            })?;
            sum.checked_add(cost)
                .ok_or_else(|| self.fault(word, BuildError::<()>::TooCostly.to_string()))
        })
    }

    /// The number of columns, if this is the first row of a matrix. `0 1` names two items.
    fn matrix_width(&self) -> Option<usize> {
        let words: Vec<&str> = self.text.split_whitespace().take(3).collect();
        let is_row = self.text.chars().all(|c| c == '0' || c == '1' || c.is_whitespace());
        let is_names = match words[..] {
            [word] => word.len() == 1,
            [first, second] if first == second => first.len() > 1,
            _ => words.len() == 2 || self.text.split_whitespace().any(|word| word.len() > 1),
        };
        (is_row && !is_names).then(|| self.text.matches(['0', '1']).count())
    }

    /// Adds the option that this row of a matrix is, or gives the warning that drops it.
    fn add_row(
        &self,
        columns: usize,
        builder: &mut TextBuilder,
    ) -> Result<Option<ReadError>, ReadError> {
        let cells = || self.text.matches(|c: char| !c.is_whitespace());
        if let Some(stray) = cells().find(|&cell| cell != "0" && cell != "1") {
            return Err(self.fault(stray, "a matrix holds only 0 and 1"));
        }
        if cells().count() != columns {
            return Err(self.fault(
                &self.text,
                format!("expected {columns} columns, found {}", cells().count()),
            ));
        }
        let ones = (1..).zip(cells()).filter(|&(_, cell)| cell == "1");
        let text: String = ones.map(|(column, _): (usize, _)| format!("{column} ")).collect();
        match text.is_empty() {
            true => Ok(Some(self.fault(&self.text, "the row has no 1, so it is dropped"))),
            false => Self { number: self.number, text }.add_option(builder),
        }
    }

    /// Adds the line's option, or gives the warning that drops it.
    fn add_option(&self, builder: &mut TextBuilder) -> Result<Option<ReadError>, ReadError> {
        let (costs, words): (Vec<&str>, Vec<&str>) =
            self.text.split_whitespace().partition(|word| word.starts_with('|'));
        let cost = self.cost(&costs)?;
        for word in &words {
            match split_colour(word).1 {
                Some("") => return Err(self.fault(word, "no colour follows `:`")),
                Some(colour) if colour.contains(char::is_control) => {
                    return Err(self.fault(word, "a colour holds a control character"));
                }
                _ => {}
            }
        }
        let items = words.iter().map(|word| split_colour(word));
        let items = items.map(|(name, colour)| (name.into(), colour.map(Box::from)));
        let label = Vec::from_iter(self.text.split_whitespace()).join(" ");
        match builder
            .coloured_option(label, items)
            .and_then(|option| builder.set_cost(option, cost))
        {
            Ok(()) => Ok(None),
            Err(error @ BuildError::TooCostly) => Err(self.fault(costs[0], error.to_string())),
            Err(error @ BuildError::NoPrimaryItem) => {
                Ok(Some(self.fault(words[0], format!("{error}, so it is dropped"))))
            }
            Err(error) => Err(self.fault(culprit(&words, &error), error.to_string())),
        }
    }

    /// A fault at `word`, which is a slice of this line.
    fn fault(&self, word: &str, cause: impl Into<String>) -> ReadError {
        let offset = word.as_ptr().addr() - self.text.as_ptr().addr();
        ReadError::new(self.number, cause).with_excerpt(&self.text, offset)
    }
}

/// A number in digits alone; `parse` would take `+5` too.
fn unsigned<N: FromStr>(text: &str) -> Option<N> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn split_colour(word: &str) -> (&str, Option<&str>) {
    word.split_once(':').map_or((word, None), |(name, colour)| (name, Some(colour)))
}

/// The word of an option that `error` is about.
fn culprit<'a>(words: &[&'a str], error: &BuildError<Box<str>>) -> &'a str {
    let mut parts = words.iter().map(|word| (word, split_colour(word)));
    let found = match error {
        BuildError::UnknownItem(item) => parts.find(|(_, (name, _))| *name == &**item),
        BuildError::RepeatedItem(item) => parts.filter(|(_, (name, _))| *name == &**item).nth(1),
        BuildError::ColouredPrimary(item) => {
            parts.find(|(_, (name, colour))| *name == &**item && colour.is_some())
        }
        _ => None,
    };
    found.map_or(words[0], |(word, _)| word)
}

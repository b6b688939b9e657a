//! The tables of Markdown and LaTeX.

use grid_core::text::internals::{Sorter, Source};

use super::rows::Rows;

#[derive(Debug, Default)]
pub struct Markdown {
    /// A line that is a header if a row of dashes follows, and its number.
    header: Option<(String, u64)>,
    is_in_table: bool,
    /// Whether the last line was part of a frame, in which no table starts.
    is_in_frame: bool,
}

/// The cell without the backslashes that keep blanks from being taken for emphasis or a list.
fn unescaped(cell: String) -> String {
    match cell.contains('\\') {
        true => [r"\_", r"\*", r"\.", r"\-"]
            .iter()
            .fold(cell, |cell, escape| cell.replace(escape, &escape[1..])),
        false => cell,
    }
}

fn bar_cells(line: &str) -> Vec<String> {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    let cell = |cell: &str| {
        let cell = cell.trim().trim_matches('`');
        let plain = ["**", "__", "*", "_"]
            .iter()
            .find_map(|mark| cell.strip_prefix(mark)?.strip_suffix(mark));
        plain
            .filter(|plain| {
                plain.chars().all(char::is_alphanumeric) && !plain.is_empty() && plain.len() < 15
            })
            .unwrap_or(cell)
            .replace("&nbsp;", "")
    };
    line.strip_suffix('|').unwrap_or(line).split('|').map(cell).map(unescaped).collect()
}

/// Whether the line is like `|:-:|---|`, which stands below a table's header.
fn is_dashes(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

impl Markdown {
    /// The line that was held back and its number, unless the `next` shows that it is a header.
    pub fn release(&mut self, next: &str) -> Option<(String, u64)> {
        self.header.take_if(|(header, _)| {
            // A row of a grid may be drawn in single dashes too.
            let is_rule = next.contains(':') || next.contains("--") || !header.contains('-');
            !(is_dashes(next) && is_rule && bar_cells(header).len() == bar_cells(next).len())
        })
    }

    /// Gives whether it took the line.
    pub fn read(&mut self, source: Source<'_>, rows: &mut Rows, sorter: &mut Sorter) -> bool {
        let (text, has_bar) = (source.text, source.text.contains('|'));
        if let Some((header, line)) = self.header.take() {
            self.is_in_table = true;
            // A table must have a header, so that of a grid is often left empty.
            let names = bar_cells(&header);
            if names.iter().any(|name| !name.is_empty()) {
                rows.push(names, line, sorter);
            }
            return true;
        }
        if self.is_in_table && has_bar {
            if !is_dashes(text) || !text.contains("--") {
                rows.push(bar_cells(text), source.line, sorter);
            }
            return true;
        }
        if std::mem::take(&mut self.is_in_table) {
            rows.finish(sorter);
        }
        // A line with as many cells as a board may be one, whose writer is waiting.
        let is_short = || {
            text.matches(|c: char| c.is_ascii_digit() || c == '.').count() < 16 && text.len() < 400
        };
        let is_first = has_bar && !self.is_in_frame && is_short() && !text.contains(['[', '{']);
        self.is_in_frame = has_bar || text.contains("-+");
        self.header = is_first.then(|| (text.into(), source.line));
        is_first
    }

    pub fn is_idle(&self) -> bool {
        self.header.is_none() && !self.is_in_table
    }
}

/// Reads `tabular` and its like, and the `sudoku` package's rows, as in `|2|5| | |3| |9| |1|.`
#[derive(Debug, Default)]
pub struct Latex {
    /// What ends a row and what parts its cells, inside an environment.
    marks: Option<(&'static str, char)>,
    /// The row so far, and its line.
    row: (String, u64),
}

/// What follows the groups in braces or brackets that `text` starts with.
fn after_groups(text: &str, most: usize) -> &str {
    let (mut depth, mut groups) = (0, 0);
    let is_past = |c| {
        let is_past = depth == 0 && (groups == most || !"{[".contains(c));
        depth += i32::from("{[".contains(c)) - i32::from("}]".contains(c));
        groups += usize::from(depth == 0);
        is_past
    };
    &text[text.find(is_past).unwrap_or(text.len())..]
}

/// What a cell shows, without its commands.
fn shown(cell: &str) -> String {
    let mut parts = cell.split('\\');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(char::is_alphabetic);
        let command = &part[..part.len() - rest.len()];
        let hides = ["color", "line", "phantom", "rule", "space"].iter();
        let hidden = match command {
            "multicolumn" | "multirow" => 2,
            _ => hides.filter(|end| command.ends_with(*end)).count(),
        };
        text += if part.starts_with("cdot") { "." } else { after_groups(rest, hidden) };
    }
    text.replace(['{', '}', '$', '~'], "").trim().into()
}

/// The marks of the table that `text` starts with, and what follows its name.
fn opening(text: &str) -> Option<((&'static str, char), &str)> {
    let rest = text.strip_prefix("\\begin{")?;
    let (name, rest) = rest.split_at(rest.find(|c: char| !c.is_alphabetic() && !"*-".contains(c))?);
    let is_table =
        ["tabular", "array", "matrix", "longtable", "tblr"].iter().any(|kind| name.contains(kind));
    let marks = if is_table { ("\\\\", '&') } else { ("|.", '|') };
    (is_table || name.starts_with("sudoku")).then_some((marks, rest.strip_prefix('}')?))
}

impl Latex {
    pub fn starts_table(text: &str) -> bool {
        opening(text).is_some()
    }

    /// Reads a line that starts a table or is in one. Gives what follows if the table ends there.
    pub fn read<'a>(
        &mut self,
        source: Source<'a>,
        rows: &mut Rows,
        sorter: &mut Sorter,
    ) -> Option<&'a str> {
        let mut text = source.text;
        if let Some((marks, rest)) = opening(text) {
            self.finish(rows, sorter);
            (self.marks, text) = (Some(marks), after_groups(rest, 3));
        }
        let (row_end, _) = self.marks?;
        let is_stop = |&(at, mark): &(usize, &str)| match mark {
            "%" => !text[..at].ends_with('\\') || text[..at].ends_with("\\\\"),
            _ => text[at..].starts_with("\\end{") || Self::starts_table(&text[at..]),
        };
        let stop = text.match_indices(['%', '\\']).find(is_stop);
        let (text, rest) = text.split_at(stop.map_or(text.len(), |(at, _)| at));
        let rest = match rest.strip_prefix("\\end") {
            Some(name) => Some(after_groups(name, 1)),
            None => rest.starts_with('\\').then_some(rest),
        };
        for (index, piece) in text.split(row_end).enumerate() {
            if index > 0 {
                self.end_row(rows, sorter);
            }
            self.row.1 = if self.row.0.bytes().take(200).any(|byte| b"&|".contains(&byte)) {
                self.row.1
            } else {
                source.line
            };
            self.row.0 +=
                if index > 0 && piece.starts_with('[') { after_groups(piece, 1) } else { piece };
        }
        if rest.is_some() || self.row.0.len() > 1 << 16 {
            self.finish(rows, sorter);
        }
        rest
    }

    fn end_row(&mut self, rows: &mut Rows, sorter: &mut Sorter) {
        let ((row, line), Some((_, separator))) = (std::mem::take(&mut self.row), self.marks)
        else {
            return;
        };
        let cells: Vec<String> =
            row.split(separator).skip(usize::from(separator == '|')).map(shown).collect();
        if cells.len() > 1 || cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(cells, line, sorter);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.marks.is_none()
    }

    pub fn finish(&mut self, rows: &mut Rows, sorter: &mut Sorter) {
        self.end_row(rows, sorter);
        if self.marks.take().is_some() {
            rows.finish(sorter);
        }
    }
}

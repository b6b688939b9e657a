//! Text: lines, grids and lists, and what else may stand among them on lines of its own.

mod headerless;
mod html;
mod lines;
mod marks;
mod markup;
mod rows;
mod solo;
mod stated;

use std::io::Read;

use grid_core::text::internals::{LineFilter, Sorter, Source};
use grid_core::text::{Decoded, Records};

use super::Options;
use super::recognise::{Recogniser, Role};
pub use headerless::Headerless;
use html::Html;
use markup::{Latex, Markdown};
use rows::Rows;

pub fn records<R: Read>(input: Decoded<R>, options: &Options) -> Records<R> {
    let (markdown, latex, html) = Default::default();
    let table = Headerless::find(input.buffer(), options.hints);
    let filter = Filter { rows: Rows::new(options), table, markdown, latex, html, is_hidden: None };
    Records::with_readers(
        input,
        options.hints,
        Box::new(Recogniser::for_text(options)),
        Some(Box::new(filter)),
    )
}

/// Whether the line is an app's id or link, or pencil marks.
pub fn is_puzzle_line(source: Source<'_>) -> bool {
    lines::puzzle(source).is_some()
}

#[derive(Debug)]
struct Filter {
    rows: Rows,
    table: Option<Headerless>,
    markdown: Markdown,
    latex: Latex,
    html: Html,
    /// In a SadMan file, whether the lines are of a section for the state of play.
    is_hidden: Option<bool>,
}

/// The name in a `[Section]` line.
fn section(line: &str) -> Option<String> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| name.to_ascii_lowercase())
}

pub fn is_sadman_section(line: &str) -> bool {
    section(line).is_some_and(|name| ["puzzle", "state", "pencilmarks"].contains(&name.as_str()))
}

fn is_state_of_play(section: &str) -> bool {
    matches!(Role::of(section), Role::Byproduct | Role::PencilMarks | Role::Settings)
        || section.starts_with("colo")
}

/// Whether the line is a move that Simple Sudoku saves below its grid, such as `I002` or `E02001`.
fn is_move(line: &str) -> bool {
    matches!(line.as_bytes(), [b'I', _, _, _] | [b'E', _, _, _, _, _])
        && line[1..].bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the line is like `5,3,0,0,7,0,0,0,0`, which nothing here would take.
fn is_plain_row(line: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_digit() || b".,; \t".contains(&byte);
    line.len() < 60 && line.contains(['0', '.']) && line.bytes().all(is_plain)
}

/// Where the first table in HTML or LaTeX starts.
fn table_start(text: &str) -> Option<usize> {
    let is_start =
        |&at: &usize| html::starts_table(&text[at..]) || Latex::starts_table(&text[at..]);
    let is_comment = text.trim_start().starts_with('%');
    memchr::memchr2_iter(b'<', b'\\', text.as_bytes()).find(is_start).filter(|_| !is_comment)
}

impl Filter {
    /// Whether nothing that takes several lines has begun.
    fn is_between_blocks(&self) -> bool {
        self.is_hidden != Some(true)
            && self.html.is_idle()
            && self.latex.is_idle()
            && self.markdown.is_idle()
            && self.rows.lines.is_idle()
    }

    /// Reads the tables of a line and the text around them. Gives whether it is part of any.
    fn read_tables(&mut self, source: Source<'_>, sorter: &mut Sorter) -> bool {
        let (rows, mut text, mut has_table) = (&mut self.rows, source.text, false);
        loop {
            if self.html.is_idle() && self.latex.is_idle() {
                let start = table_start(text);
                if start.is_none() && !has_table {
                    return false;
                }
                let (before, table) = text.split_at(start.unwrap_or(text.len()));
                if !before.trim().is_empty() {
                    rows.lines.read(Source { text: before, ..source }, sorter);
                }
                if table.is_empty() {
                    return true;
                }
                rows.finish(sorter);
                sorter.close();
                text = table;
            }
            let is_html = !self.html.is_idle() || self.latex.is_idle() && text.starts_with('<');
            let rest = match is_html {
                true => self.html.read(Source { text, ..source }, rows, sorter),
                false => self.latex.read(Source { text, ..source }, rows, sorter),
            };
            let Some(rest) = rest else { return true };
            (text, has_table) = (rest, true);
        }
    }
}

impl LineFilter for Filter {
    fn read(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        let is_free = self.is_between_blocks();
        if is_free
            && !sorter.is_in_literal()
            && self.table.as_mut().is_some_and(|table| table.read(source, sorter))
        {
            return;
        }
        if is_free && is_plain_row(source.text) {
            return sorter.sort(source);
        }
        if let Some(name) = section(source.text)
            .filter(|_| self.is_hidden.is_some() || is_sadman_section(source.text))
        {
            self.is_hidden = Some(is_state_of_play(&name));
        }
        if self.is_hidden == Some(true) || is_move(source.text) {
            return sorter.sort(Source { text: "", ..source });
        }
        if let Some((text, line)) = self.markdown.release(source.text) {
            self.rows.lines.read(Source { line, text: &text }, sorter);
        }
        if sorter.is_in_literal() {
            self.rows.lines.sort(source, sorter);
        } else if self.rows.lines.is_in_map()
            || !(self.read_tables(source, sorter)
                || self.markdown.read(source, &mut self.rows, sorter))
        {
            self.rows.lines.read(source, sorter);
        }
    }

    fn is_idle(&self) -> bool {
        self.is_between_blocks() && self.table.as_ref().is_none_or(Headerless::is_idle)
    }

    fn finish(&mut self, sorter: &mut Sorter) {
        self.html.finish(&mut self.rows, sorter);
        self.latex.finish(&mut self.rows, sorter);
        self.read(Source { line: 0, text: "" }, sorter);
        self.rows.lines.marks.finish(sorter);
        self.rows.lines.stated.finish(sorter);
    }
}

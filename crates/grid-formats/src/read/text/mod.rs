//! Text: lines, grids and lists, and what else may stand among them on lines of its own.

mod html;
mod lines;
mod marks;
mod markup;
mod rows;
mod solo;

use std::io::Read;

use grid_core::text::internals::{LineFilter, Sorter, Source};
use grid_core::text::{Decoded, Records};

use super::Options;
use super::recognise::Recogniser;
use html::Html;
use lines::Lines;
use markup::{Latex, Markdown};
use rows::Rows;

pub fn records<R: Read>(input: Decoded<R>, options: &Options) -> Records<R> {
    let (markdown, latex, html) = Default::default();
    let filter = Filter {
        rows: Rows::new(options),
        markdown,
        latex,
        html,
        lines: Lines::new(options),
        is_hidden: None,
    };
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
    markdown: Markdown,
    latex: Latex,
    html: Html,
    lines: Lines,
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

impl LineFilter for Filter {
    fn read(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        if is_plain_row(source.text) && self.is_idle() {
            return sorter.sort(source);
        }
        if let Some(name) = section(source.text)
            .filter(|_| self.is_hidden.is_some() || is_sadman_section(source.text))
        {
            self.is_hidden = Some(name != "puzzle" && name != "solution");
        }
        if self.is_hidden == Some(true) || is_move(source.text) {
            return sorter.sort(Source { text: "", ..source });
        }
        if let Some((text, line)) = self.markdown.release(source.text) {
            self.lines.read(Source { line, text: &text }, sorter);
        }
        let rows = &mut self.rows;
        if sorter.is_in_literal() {
            sorter.sort(source);
        } else if !(self.html.read(source, rows, sorter)
            || self.latex.read(source, rows, sorter)
            || self.markdown.read(source, rows, sorter))
        {
            self.lines.read(source, sorter);
        }
    }

    fn is_idle(&self) -> bool {
        self.is_hidden != Some(true)
            && self.html.is_idle()
            && self.latex.is_idle()
            && self.markdown.is_idle()
            && self.lines.marks.is_idle()
    }

    fn finish(&mut self, sorter: &mut Sorter) {
        self.html.finish(&mut self.rows, sorter);
        self.latex.finish(&mut self.rows, sorter);
        self.read(Source { line: 0, text: "" }, sorter);
        self.lines.marks.finish(sorter);
    }
}

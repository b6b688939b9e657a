//! Errors, warnings and notes, with their place in the input.

use std::fmt::{Display, Write};
use std::io;
use std::path::Path;

use crate::Error;
use crate::formats::{ReadError, printable};
use crate::grid::text::Setting;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::tally::Exit;

/// Source lines are cut to about this many columns around the fault.
const WIDTH: usize = 120;

#[derive(Clone, Debug)]
pub struct Message {
    level: Level<'static>,
    exit: Exit,
    file: Option<String>,
    line: Option<u64>,
    text: String,
    /// The source line, and the byte offset in it of the fault.
    excerpt: Option<(String, usize)>,
}

impl Message {
    /// Something could not be read or written.
    pub fn error(text: impl Display) -> Self {
        Self::new(Level::ERROR, Exit::Failed, text)
    }

    /// Something is wrong with a puzzle that was read.
    pub fn warning(text: impl Display) -> Self {
        Self::new(Level::WARNING, Exit::Answered, text)
    }

    pub fn note(text: impl Display) -> Self {
        Self::new(Level::NOTE, Exit::Answered, text)
    }

    fn new(level: Level<'static>, exit: Exit, text: impl Display) -> Self {
        Self { level, exit, file: None, line: None, text: text.to_string(), excerpt: None }
    }

    /// A message of the given level about a fault that a reader found.
    pub fn located(level: fn(String) -> Self, fault: &ReadError) -> Self {
        let excerpt = fault.excerpt().map(|(text, offset)| (text.to_owned(), offset));
        Self {
            excerpt,
            ..level(with_advice(fault.cause(), fault.setting())).or_on_line(fault.line())
        }
    }

    /// The library's error, with what to type next.
    pub fn of_error(error: &Error) -> Self {
        match error {
            Error::Read(fault) => Self::located(Self::error, fault),
            Error::Io(error) => Self::error(cause_of(error)),
            Error::NoPuzzle(Some(guess)) => Self::error(with_advice(guess, guess.setting())),
            Error::WrongEngine(limit) => Self::error(format_args!("{limit}; leave out --engine")),
            error => Self::error(error),
        }
    }

    /// The same message with another effect on the exit status.
    pub fn with_exit(self, exit: Exit) -> Self {
        Self { exit, ..self }
    }

    pub fn in_file(self, file: impl Display) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }

    /// Places the message on `line`, unless it has a line already.
    pub fn or_on_line(self, line: u64) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn exit(&self) -> Exit {
        self.exit
    }

    /// The message with its colours, ending in a newline.
    pub fn render(&self) -> String {
        let text = printable(&self.text);
        let title = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: {text}"),
            (Some(file), None) => format!("{file}: {text}"),
            (None, _) => text.into_owned(),
        };
        let mut group = Group::with_title(self.level.clone().primary_title(title));
        if let (Some((source, offset)), Some(line)) = (&self.excerpt, self.line) {
            let cut = (0..=*offset.min(&source.len())).rfind(|&at| source.is_char_boundary(at));
            let (before, after) = source.split_at(cut.unwrap_or(0));
            // A tab is shown as a gap.
            let [before, after] =
                [before, after].map(|text| printable(&text.replace('\t', " ")).into_owned());
            let caret = AnnotationKind::Primary.span(before.len()..before.len());
            let snippet = Snippet::source(before + &after).line_start(line as usize);
            group = group.element(snippet.annotation(caret));
        }
        Renderer::styled().term_width(WIDTH).render(&[group]) + "\n"
    }
}

/// What the system says, without its error number.
pub fn cause_of(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error ").next().unwrap_or_default().to_owned()
}

/// A path as text that cannot steer a terminal, with `\xNN` for each byte that is not UTF-8.
pub fn shown(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        let _ = write!(text, "{}{}", printable(chunk.valid()), chunk.invalid().escape_ascii());
    }
    text
}

/// The library names a setting that would help; this names its flag.
fn with_advice(cause: impl Display, setting: Option<Setting>) -> String {
    let advice = match setting {
        Some(Setting::Kind) => "--kind decides",
        Some(Setting::Size) => "--size decides",
        Some(Setting::Alphabet) => "--alphabet decides",
        Some(Setting::Column) => "--column decides",
        Some(Setting::From) => "--from names the format",
        Some(Setting::Ignore) => "--ignore passes over it",
        _ => return cause.to_string(),
    };
    format!("{cause}; {advice}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rendered(source: &str, offset: usize) -> String {
        let fault = ReadError::new(7, "odd").with_excerpt(source, offset);
        let styled = Message::located(Message::error, &fault).in_file("a.txt").render();
        anstream::adapter::strip_str(&styled).to_string()
    }

    #[test]
    fn the_caret_stands_under_the_fault() {
        assert_eq!(rendered("é1?3", 3), "error: a.txt:7: odd\n  |\n7 | é1?3\n  |   ^\n");
        assert!(rendered("\x1b[2J?", 4).ends_with("7 | \\u{1b}[2J?\n  |          ^\n"));
    }

    #[test]
    fn any_offset_in_any_line_is_shown_briefly() {
        for source in ["", "é", "\t日本", &"é1".repeat(5000)] {
            for offset in [0, 1, 2, 7000, source.len(), usize::MAX] {
                let text = rendered(source, offset);
                assert!(text.starts_with("error: a.txt:7: odd\n") && text.len() < 600, "{text}");
            }
        }
    }
}

//! Lists and objects as source code spells them, in any common language, and JSON that is damaged.
//!
//! No library parses all of those, and what they share is small: brackets, strings, words and keys.
//! Constructors and comments are dropped, and `;` and `|` part cells as a comma does.

use std::sync::Arc;

use super::builder::Builder;
use super::lists::Lists;
use super::node::{Node, Place, Value};
use super::start::{OPENERS, after_colon, after_constructor, after_key};
use crate::text::Hints;
use crate::text::records::symbol::{Source, Symbol, is_quote, offset_in};

const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Opener,
    Comma,
    Key,
    Item,
}

/// A string or a comment that has not ended.
#[derive(Debug)]
struct Quotation {
    /// Empty if any quote ends it, as after a word processor has been at it.
    end: &'static str,
    text: String,
    place: Place,
}

/// Parses literals line by line.
#[derive(Debug)]
pub struct Literal {
    pub tree: Builder,
    previous: Token,
    quotation: Option<Quotation>,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ";|&\\\u{200b}".contains(character)
}

/// The word that `text` starts with, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    let is_end = |c| is_separator(c) || is_quote(c) || ",:=[]{}()".contains(c);
    let end = text.char_indices().skip(1).find(|&(_, c)| is_end(c));
    text.split_at(end.map_or(text.len(), |(end, _)| end))
}

fn is_comment(text: &str) -> bool {
    let is_remark =
        |mark| text.strip_prefix(mark).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    text.starts_with(['#', '%']) && !text.starts_with("%w[")
        || text.starts_with("//")
        || ["-- ", "! "].into_iter().any(is_remark)
}

/// The character that follows a backslash stands for, and the rest.
fn unescape(text: &str) -> (Option<char>, &str) {
    let code = text.strip_prefix('u').and_then(|hex| u32::from_str_radix(hex.get(..4)?, 16).ok());
    let mut rest = text.chars();
    match (code, rest.next()) {
        (Some(code), _) => (char::from_u32(code).or(Some('\u{fffd}')), &text[5..]),
        (_, Some('n')) => (Some('\n'), rest.as_str()),
        (_, Some('t')) => (Some('\t'), rest.as_str()),
        (_, other) => (other.filter(|&other| other != 'r'), rest.as_str()),
    }
}

impl Literal {
    pub fn new(tree: Builder) -> Self {
        Self { tree, previous: Token::Item, quotation: None }
    }

    /// The tree of a text that is one literal.
    pub fn parse(source: Source<'_>) -> Option<Node> {
        let mut literal = Self::new(Builder::new(Box::new(Lists::new(Hints::default(), None))));
        let shared: Arc<str> = source.text.into();
        // In a list that nothing closes, the literal is kept rather than read.
        literal.tree.open(b' ', Place { line: source.line, text: shared.clone(), offset: 0 });
        for line in source.text.lines() {
            let start = offset_in(source.text, line);
            literal.read(
                Source { text: &source.text[..start + line.len()], ..source },
                &shared,
                start,
            );
            literal.end_line();
        }
        literal.tree.abandon(1);
        let mut items = literal.tree.open.pop()?.items;
        items.pop().filter(|_| items.is_empty())
    }

    /// Whether this line is more of the open literal. `has_board` says that it has a board in one word.
    pub fn goes_on(&self, line: &str, has_board: bool) -> bool {
        let (Some(outer), Some(inner)) = (self.tree.open.first(), self.tree.open.last()) else {
            return false;
        };
        let text = line.trim_start();
        if self.tree.too_deep > 0 {
            return false;
        }
        if self.quotation.is_some() || text.is_empty() || is_comment(text) {
            return true;
        }
        // After a line that was cut short, the next record starts no further in than that one did.
        let indent = |line: &str| line.len() - line.trim_start().len();
        let first_line =
            outer.place.text[..outer.place.offset].rsplit('\n').next().unwrap_or_default();
        let is_outdented = indent(line) <= indent(first_line);
        let holds_cells = inner
            .items
            .last()
            .is_some_and(|item| item.items().iter().all(|cell| cell.scalar().is_some()));
        if is_outdented
            && self.previous != Token::Key
            && (text.starts_with("[[") && (holds_cells || self.previous == Token::Item)
                || text.starts_with("{\"")
                    && (holds_cells || inner.is_object())
                    && !inner
                        .items
                        .last()
                        .is_some_and(|item| item.key.is_none() && item.is_object()))
        {
            return false;
        }
        let is_list = !inner.is_object() || self.previous == Token::Key;
        if after_key(text).is_some() {
            return inner.is_object()
                || inner.items.is_empty()
                || inner.opener == b'('
                || text.starts_with(is_quote);
        }
        let (word, rest) = split_word(text);
        match text.starts_with(|c| {
            is_quote(c) || OPENERS.contains(&c) || CLOSERS.contains(&c) || ",/".contains(c)
        }) {
            true => !has_board || self.tree.is_among_objects() || text.starts_with('{'),
            false if after_constructor(text).is_some() => {
                !has_board || self.tree.is_among_objects()
            }
            false if word.starts_with(char::is_alphabetic) && Symbol::of(word) == Symbol::Word => {
                self.previous != Token::Item
                    && rest
                        .trim_start()
                        .chars()
                        .next()
                        .is_none_or(|next| next == ',' || CLOSERS.contains(&next))
            }
            false => is_list && !has_board,
        }
    }

    /// Whether it is an object on one line that may have been cut short, and so never go on.
    pub fn may_be_over(&self, line: u64) -> bool {
        let outer = self.tree.open.first().filter(|outer| outer.is_object());
        outer.is_some_and(|outer| outer.place.line == line)
            && self.previous == Token::Item
            && self.quotation.is_none()
    }

    /// Reads `source` from `start` until the literal there ends, and gives the offset of that end.
    pub fn read(&mut self, source: Source<'_>, shared: &Arc<str>, start: usize) -> usize {
        let mut rest = &source.text[start..];
        loop {
            if self.quotation.is_none() {
                rest = rest.trim_start_matches(is_separator);
            }
            if rest.is_empty() {
                return source.text.len();
            }
            let place = Place {
                line: source.line,
                text: shared.clone(),
                offset: offset_in(source.text, rest),
            };
            rest = if self.quotation.is_some() {
                self.read_quotation(rest)
            } else {
                self.read_token(rest, place)
            };
            if !self.tree.is_open() {
                return source.text.len() - rest.len();
            }
        }
    }

    pub fn end_line(&mut self) {
        match &mut self.quotation {
            Some(Quotation { end: "" | "\"" | "'", place, text }) => {
                self.tree.spoil(place.fault("this quote is not closed"));
                self.tree.push(Value::text(text), place.clone());
                (self.quotation, self.previous) = (None, Token::Item);
            }
            Some(Quotation { text, .. }) => text.push('\n'),
            None => {}
        }
    }

    /// Ends the open literal, which is not closed.
    pub fn finish(&mut self) {
        if let Some(Quotation { text, place, .. }) = self.quotation.take() {
            self.tree.push(Value::text(&text), place);
        }
        let next = self.take_next_record();
        self.tree.abandon(0);
        next.into_iter().for_each(|record| self.tree.push(record.value, record.place));
        self.previous = Token::Item;
    }

    /// A line of JSON Lines that is cut after `[`, `,` or `:` takes the next line for its value.
    fn take_next_record(&mut self) -> Option<Node> {
        let first = self.tree.open.first().filter(|outer| outer.opener == b'{')?.place.line;
        self.tree.open.last_mut()?.items.pop_if(|Node { place, value, .. }| {
            let starts_line = place.offset == 0 || place.text[..place.offset].ends_with('\n');
            starts_line
                && place.line == first + 1
                && matches!(value, Value::Group { opener: b'{', .. })
        })
    }

    fn read_token<'a>(&mut self, text: &'a str, place: Place) -> &'a str {
        if let Some(rest) = after_constructor(text) {
            return rest;
        }
        let (word, rest) = split_word(text);
        let mut characters = text.chars();
        let (first, after) = (characters.next().unwrap_or(' '), characters.as_str());
        match first {
            '[' | '{' | '(' => self.open(first as u8, place),
            ']' | '}' | ')' => self.close(first as u8, place),
            ',' => {
                if (self.previous == Token::Comma
                    || self.tree.open_items().is_empty() && !self.tree.is_sequence)
                    && !self.is_in_object()
                {
                    self.tree.push(Value::word(""), place);
                }
                self.previous = Token::Comma;
            }
            // The key is a cell, as in `{(0, 4): 2}`.
            ':' if self.previous == Token::Item && self.tree.key.is_none() => {
                let cell = self
                    .tree
                    .open
                    .last_mut()
                    .and_then(|inner| inner.items.pop_if(|item| item.key.is_none()));
                self.tree.key = cell.map(|cell| cell.leaves().join(",").into());
                self.previous = Token::Key;
            }
            ':' | '=' => {}
            '+' | '\'' if after.starts_with('(') || first == '+' && word.len() == 1 => {}
            _ if is_comment(text) => return "",
            _ if is_quote(first) || text.starts_with("/*") => {
                let marks = ["\"\"\"", "'''", "/*", "\"", "'", "`"];
                let mark = marks.into_iter().find(|mark| text.starts_with(mark));
                let end = mark.map_or("", |mark| if mark == "/*" { "*/" } else { mark });
                self.quotation = Some(Quotation { end, text: String::new(), place });
                return mark.map_or(after, |mark| &text[mark.len()..]);
            }
            // The prefix of a string, as in `b'5'`.
            _ if first.is_alphabetic() && word.len() < 3 && rest.starts_with(is_quote) => {
                return rest;
            }
            _ => return self.push(Value::word(word), place, rest),
        }
        after
    }

    fn read_quotation<'a>(&mut self, mut rest: &'a str) -> &'a str {
        let Some(mut quotation) = self.quotation.take() else { return rest };
        let end = quotation.end;
        while let Some(at) = rest
            .find(|c| c == '\\' || if end.is_empty() { is_quote(c) } else { end.starts_with(c) })
        {
            quotation.text.push_str(&rest[..at]);
            rest = &rest[at..];
            let escaped = rest.strip_prefix('\\');
            let after =
                if end.is_empty() { rest.strip_prefix(is_quote) } else { rest.strip_prefix(end) };
            match after {
                Some(after) if end == "*/" => return after,
                Some(after) => {
                    return self.push(Value::text(&quotation.text), quotation.place, after);
                }
                None => {
                    let character;
                    (character, rest) = unescape(escaped.unwrap_or(rest));
                    quotation.text.extend(character);
                }
            }
        }
        quotation.text.push_str(rest);
        self.quotation = Some(quotation);
        ""
    }

    fn is_in_object(&self) -> bool {
        self.tree.open.last().is_some_and(|inner| inner.opener == b'{' && inner.is_object())
    }

    /// Takes a scalar, which is a key if a colon starts the `rest`. Gives what is left.
    fn push<'a>(&mut self, value: Value, place: Place, rest: &'a str) -> &'a str {
        let is_quoted = matches!(value, Value::Text(_));
        if let (Value::Word(key) | Value::Text(key), Some(after)) = (&value, after_colon(rest)) {
            if self.tree.key.is_some() && is_quoted {
                self.tree.spoil(place.fault("expected a value, found a key"));
            }
            // The key of a JSON object ends any list that was left open in it.
            let is_in_list = self
                .tree
                .open
                .last()
                .is_some_and(|inner| !inner.items.is_empty() && !inner.is_object());
            let object = self.tree.open.iter().rposition(|open| open.opener == b'{');
            if let Some(object) = object.filter(|_| is_quoted && is_in_list) {
                self.tree.abandon(object + 1);
            }
            (self.tree.key, self.previous) = (Some(key.as_ref().into()), Token::Key);
            return after;
        }
        if self.tree.key.is_some() || !self.is_in_object() {
            self.tree.push(value, place);
        } else if is_quoted {
            self.continue_string(value, &place);
        }
        self.previous = Token::Item;
        rest
    }

    /// Takes a string that has no key: more of the one before, as in `a: "53..7" + "6..19"`, or damage.
    fn continue_string(&mut self, value: Value, place: &Place) {
        let last = self.tree.open.last_mut().and_then(|inner| inner.items.last_mut());
        match (last.map(|last| &mut last.value), value) {
            (Some(Value::Text(text)), Value::Text(more))
                if self.previous == Token::Item
                    && more.starts_with(|c: char| !c.is_alphabetic()) =>
            {
                text.to_mut().push_str(&more);
            }
            _ => self.tree.spoil(place.fault("expected a key and a colon")),
        }
    }

    fn open(&mut self, opener: u8, place: Place) {
        // An object where a key should stand is the next one, after one that was cut short.
        if opener == b'{'
            && self.previous != Token::Key
            && self.tree.key.is_none()
            && self.is_in_object()
        {
            self.tree.abandon(self.tree.open.len() - 1);
        }
        self.tree.open(opener, place);
        self.previous = Token::Opener;
    }

    fn close(&mut self, closer: u8, place: Place) {
        let opener = if closer == b')' { b'(' } else { closer - 2 };
        let Some(depth) = self.tree.open.iter().rposition(|open| open.opener == opener) else {
            return self.tree.spoil(place.fault("this closes nothing"));
        };
        if self.tree.key.is_some() && !self.tree.open[depth].items.is_empty() {
            self.tree.spoil(place.fault("expected a value"));
        }
        if depth + 1 < self.tree.open.len() {
            self.tree.abandon(depth + 1);
        }
        // JavaScript counts no hole after the last comma, but whoever writes `[5,3,,,7,,,,]` does.
        let items = &self.tree.open[depth].items;
        let has_holes =
            || items.iter().any(|item| matches!(&item.value, Value::Word(word) if word.is_empty()));
        if self.previous == Token::Comma && matches!(items.len(), 8 | 80) && has_holes() {
            self.tree.push(Value::word(""), place);
        }
        self.tree.close();
        self.previous = Token::Item;
    }
}

//! JSON and JSON Lines.
//!
//! Valid JSON is read by a JSON parser alone. At a syntax error the parser of source code takes over
//! until the document ends, so that Python's spelling is read, and damage spoils only its own object.

use std::collections::VecDeque;
use std::sync::Arc;

use grid_core::text::Hints;
use grid_core::text::internals::{self as text, Builder, Found, Literal, Place, Source, Value};
use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::offsets::{Offsets, unmarked};
use crate::read::Options;
use crate::read::recognise::Recogniser;
use crate::read::stream::{Item, Parser, Unread, count_lines, take_records};
use crate::same::Container;

enum State {
    BetweenDocuments,
    Strict(LowLevelJsonParser),
    Lenient,
}

pub struct Json {
    state: State,
    literal: Literal,
    hints: Hints,
    /// The lines since the last document, and the number of the first.
    between: (String, u64),
    is_at_line_start: bool,
    /// How many bytes were too few to make progress when last tried, and how many have no line end.
    stalled: (usize, usize),
    offsets: Option<Offsets>,
}

impl std::fmt::Debug for Json {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Json").finish_non_exhaustive()
    }
}

/// Whether `text` starts as JSON with an object first, or `None` if it takes more to tell.
pub fn is_sign(text: &str) -> Option<bool> {
    let inside = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let Some(rest) = inside.strip_prefix('{').map(str::trim_start) else {
        return inside.chars().next().map(|_| false);
    };
    let Some(key) = rest.strip_prefix(['"', '\'', '“', '‘']) else {
        return rest.chars().next().map(|first| "}/".contains(first));
    };
    let after = key.split_once(['"', '\'', '”', '’']).map(|(_, after)| after.trim_start());
    Some(!after.is_some_and(|after| after.starts_with([',', '}'])))
}

impl Json {
    pub fn new(options: &Options) -> Self {
        Self {
            state: State::BetweenDocuments,
            literal: Literal::new(Builder::new(Box::new(Recogniser::for_data(options)))),
            hints: options.hints,
            between: (String::new(), 0),
            is_at_line_start: true,
            stalled: (0, 0),
            offsets: options.keep_rows.then(Offsets::default),
        }
    }

    /// Reads one token, or one line that is no JSON, and gives its length.
    fn read(&mut self, place: Place, is_last: bool) -> Option<usize> {
        let rest = &place.text[place.offset..];
        let (length, tree) = (rest.len(), &mut self.literal.tree);
        let start =
            rest.bytes().position(|byte| !b" \t\n,:\x1a\x1e".contains(&byte)).unwrap_or(length);
        let line_end = || rest.find('\n').or(is_last.then_some(length));
        match &mut self.state {
            State::BetweenDocuments if start > 0 => Some(start),
            State::BetweenDocuments if rest.starts_with(['{', '[']) => {
                self.read_between();
                self.state = State::Strict(LowLevelJsonParser::new().with_max_stack_size(100));
                Some(0)
            }
            State::BetweenDocuments => {
                line_end().inspect(|&end| self.read_other_line(&rest[..end], &place))
            }
            State::Strict(parser) => {
                let result = parser.parse_next(rest.as_bytes(), is_last);
                let line = place.line + count_lines(&rest.as_bytes()[..start]);
                let place =
                    || Place { line, text: place.text.clone(), offset: place.offset + start };
                let marked = || match &self.offsets {
                    Some(offsets) => {
                        Place { line: offsets.marked(line, &rest.as_bytes()[..start]), ..place() }
                    }
                    None => place(),
                };
                match result.event {
                    None => return Some(result.consumed_bytes).filter(|&length| length > 0),
                    Some(Ok(JsonEvent::StartArray)) => tree.open(b'[', marked()),
                    Some(Ok(JsonEvent::StartObject)) => tree.open(b'{', marked()),
                    Some(Ok(JsonEvent::EndArray | JsonEvent::EndObject)) => tree.close(),
                    Some(Ok(JsonEvent::ObjectKey(key))) => tree.key = Some(key.into()),
                    // The cells of one line must keep one line number.
                    Some(Ok(JsonEvent::String(text))) if text.len() >= 16 => {
                        tree.push(Value::text(&text), marked())
                    }
                    Some(Ok(JsonEvent::String(text))) => tree.push(Value::text(&text), place()),
                    Some(Ok(JsonEvent::Number(number))) => tree.push(Value::word(&number), place()),
                    Some(Ok(JsonEvent::Boolean(flag))) => {
                        tree.push(Value::Word(if flag { "true" } else { "false" }.into()), place())
                    }
                    Some(Ok(JsonEvent::Null)) => tree.push(Value::Word("null".into()), place()),
                    Some(Err(_)) => {
                        self.state = State::Lenient;
                        return Some(0);
                    }
                }
                Some(result.consumed_bytes)
            }
            State::Lenient => {
                // A line too long to wait for is read up to its last comma.
                let end = line_end().or_else(|| Some(rest.rfind(',')? + 1))?;
                if self.is_at_line_start
                    && !self.literal.goes_on(&rest[..end], text::has_long_word(&rest[..end]))
                {
                    self.literal.finish();
                    return Some(0);
                }
                let source = Source { line: place.line, text: &place.text[..place.offset + end] };
                let length = self.literal.read(source, &place.text, place.offset) - place.offset;
                let ends_line = rest[length..].starts_with('\n');
                if ends_line {
                    self.literal.end_line();
                }
                Some(length + usize::from(ends_line))
            }
        }
    }

    fn read_other_line(&mut self, line: &str, place: &Place) {
        let (tree, (between, first)) = (&mut self.literal.tree, &mut self.between);
        // Prose may follow the fence that ends a block of code.
        tree.expects_puzzle &= !line.starts_with("```");
        if line.starts_with(['#', '/', '`'])
            || !line.contains(|c: char| c.is_alphanumeric() || c == '.')
        {
            return;
        }
        if text::is_headless_object(line.trim_end()) {
            tree.found.push(Found::broken(
                place.line,
                place.fault("broken JSON: the object has lost its start"),
            ));
        } else if tree.expects_puzzle {
            tree.push(Value::text(line), place.clone());
        } else {
            *first = if between.is_empty() { place.line } else { *first };
            between.extend([line, "\n"]);
        }
    }

    fn give(&mut self, items: &mut VecDeque<Item>) {
        let earlier = items.len();
        take_records(&mut self.literal.tree, items);
        self.offsets.iter_mut().for_each(|offsets| offsets.take_from(items, earlier));
    }

    fn read_between(&mut self) {
        let (between, first) = std::mem::take(&mut self.between);
        self.literal.tree.found.extend(text::boards(&between, first, self.hints));
    }
}

impl Parser for Json {
    fn container(&self) -> Container {
        Container::Json
    }

    fn take_extent(&mut self, _: u64) -> usize {
        self.offsets.as_mut().and_then(|offsets| offsets.found.pop_front()).unwrap_or(0)
    }

    fn has_limit(&self) -> bool {
        false
    }

    fn step(&mut self, unread: Unread<'_>, items: &mut VecDeque<Item>) -> Option<usize> {
        // A token that has not ended is tried again when a line has, or when it has doubled.
        let (bytes, (tried, searched)) = (unread.bytes, self.stalled);
        let lines = memchr::memrchr(b'\n', &bytes[searched..]).map(|end| searched + end + 1);
        self.stalled.1 = bytes.len();
        let end = lines
            .filter(|_| !unread.is_last)
            .or(
                (unread.is_last || tried < 4096 || bytes.len() > 2 * tried).then_some(bytes.len())
            )?;
        let mut place =
            Place { line: unread.line, text: Arc::from(unread.text(0..end)), offset: 0 };
        while place.offset < end
            && let Some(length) = self.read(place.clone(), unread.is_last)
        {
            let read = &bytes[place.offset..place.offset + length];
            let tree = &mut self.literal.tree;
            if !tree.is_open()
                && !matches!(self.state, State::BetweenDocuments)
                && (length > 0 || matches!(self.state, State::Lenient))
            {
                self.state = State::BetweenDocuments;
                // In JSON Lines, each line after a puzzle should be one too.
                tree.expects_puzzle |= tree
                    .found
                    .last()
                    .is_some_and(|last| unmarked(last.record.line()) == place.line);
            }
            self.give(items);
            self.offsets.iter_mut().for_each(|offsets| offsets.advance(read));
            self.is_at_line_start =
                read.last().map_or(self.is_at_line_start, |&last| last == b'\n');
            place.line += count_lines(read);
            place.offset += length;
        }
        self.stalled = if place.offset == 0 { (end, bytes.len()) } else { (0, 0) };
        Some(place.offset).filter(|&length| length > 0)
    }

    fn finish(&mut self, _: u64, items: &mut VecDeque<Item>) {
        self.literal.finish();
        self.read_between();
        self.give(items);
    }
}

//! XML. An element is an object of its attributes and children, and OpenSudoku's `<game>` a puzzle.
//!
//! The parser is given one tag at a time, so that a broken one spoils no other.

use std::borrow::Cow;
use std::collections::VecDeque;

use grid_core::text::internals::{self as text, Builder, Found, Node, Place, Value};
use grid_core::text::{Hints, ReadError};
use quick_xml::events::{BytesStart, Event};

use crate::read::Options;
use crate::read::recognise::wording::has_word;
use crate::read::recognise::{Recogniser, Role, clues};
use crate::read::stream::{Item, Parser, Unread, take_records};

#[derive(Debug)]
pub struct Xml {
    tree: Builder,
    hints: Hints,
    /// The names of the open elements, the innermost last.
    open: Vec<String>,
    /// The innermost element, for as long as it has no child and may turn out to be a plain value.
    leaf: Option<Leaf>,
}

#[derive(Debug)]
struct Leaf {
    name: String,
    attributes: Vec<(String, String)>,
    text: String,
    place: Place,
}

/// Whether `line` is of OpenSudoku's files or, if it `is_first`, starts any XML but a web page.
pub fn is_sign(line: &str, is_first: bool) -> bool {
    let root = line.strip_prefix('<').and_then(|tag| tag.split([' ', '>']).next());
    let is_root =
        root.is_some_and(|name| has_word(name, "xml sudoku sudokus puzzle puzzles grid board"));
    is_first && is_root
        || line.contains("<opensudoku")
        || line.contains("<game") && line.contains("data=")
}

/// Whether an empty element sets a rule, as `<antiknight/>` does. `<thermos/>` is an empty list.
fn is_flag(name: &str) -> bool {
    match Role::of(name) {
        Role::Rule => !name.ends_with('s'),
        role => role == Role::Diagonals,
    }
}

pub fn unescape(text: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(text).unwrap_or(text.into())
}

pub fn attributes(tag: &BytesStart<'_>) -> Vec<(String, String)> {
    let all = tag.html_attributes().flatten();
    all.map(|attribute| (attribute.key.0.to_owned(), unescape(&attribute.value).into_owned()))
        .collect()
}

/// The givens of a game saved in play. Each cell is its value, its notes in as many fields as the
/// version has, and whether the player may change it.
fn saved_givens(data: &str) -> Option<String> {
    let cells = data.strip_prefix("version:")?.trim_start().trim_start_matches(char::is_numeric);
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let width =
        Some(fields.len() / 81).filter(|&width| width > 2 && fields.len().is_multiple_of(81))?;
    Some(
        fields
            .chunks(width)
            .map(|cell| if cell[width - 1] == "0" { cell[0] } else { "0" })
            .collect(),
    )
}

impl Xml {
    pub fn new(options: &Options) -> Self {
        let tree = Builder::new(Box::new(Recogniser::for_data(options)));
        Self { tree, hints: options.hints, open: Vec::new(), leaf: None }
    }

    fn game(&self, data: Option<&str>, place: Place) -> Found {
        let cells = data.map(|data| saved_givens(data).unwrap_or_else(|| data.into()));
        let node = Node { key: None, value: Value::text(&cells.unwrap_or_default()), place };
        let found =
            text::text_boards(&node, &|cells, line| text::boards(cells, line, self.hints)).pop();
        let fault = || node.place.fault("expected a puzzle in a `data` attribute, in quotes");
        found.unwrap_or_else(|| Found::broken(node.place.line, fault()))
    }

    fn start(&mut self, tag: &BytesStart<'_>, place: Place) {
        if let Some(parent) = self.leaf.take() {
            self.open_object(parent);
        }
        let (name, mut attributes) = (tag.name().0.to_owned(), attributes(tag));
        let data = attributes.iter().find(|(name, _)| name == "data" || name == "cells_data");
        let is_game = name == "game"
            && (data.is_some() || self.open.first().is_some_and(|root| root == "opensudoku"));
        if is_game
            || data.is_some_and(|(_, data)| data.len() > 70)
                && self.open.first().is_some_and(|root| root == "opensudoku")
        {
            let found = self.game(data.map(|(_, data)| &**data), place.clone());
            self.tree.found.push(found);
            attributes.clear();
        }
        self.open.push(name.clone());
        self.leaf = Some(Leaf { name, attributes, text: String::new(), place });
    }

    /// Rows and cells are the items of a list, whatever attributes number them.
    fn key(leaf: &mut Leaf) -> Option<Box<str>> {
        let is_item = has_word(&leaf.name, "row r cell c line item");
        let is_clue = [clues::ROW, clues::COLUMN]
            .iter()
            .all(|names| leaf.attributes.iter().any(|(name, _)| has_word(name, names)));
        leaf.attributes
            .retain(|(name, value)| !is_item || is_clue || value.len() > 15 || name == "value");
        (!is_item).then(|| leaf.name.as_str().into())
    }

    fn open_object(&mut self, mut leaf: Leaf) {
        self.tree.key = Self::key(&mut leaf);
        let name = self.tree.key.as_deref().unwrap_or("value").to_owned();
        self.tree.open(b'{', leaf.place.clone());
        let text = Some((name, leaf.text)).filter(|(_, text)| !text.trim().is_empty());
        for (name, value) in leaf.attributes.into_iter().chain(text) {
            self.tree.key = Some(name.into());
            self.tree.push(Value::text(&value), leaf.place.clone());
        }
    }

    fn end(&mut self) {
        self.open.pop();
        let Some(mut leaf) = self.leaf.take() else { return self.tree.close() };
        self.tree.key = Self::key(&mut leaf);
        match &leaf.attributes[..] {
            [] if leaf.name == "game" && leaf.text.is_empty() => self.tree.key = None,
            [] if leaf.text.is_empty() && is_flag(&leaf.name) => {
                self.tree.push(Value::text("set"), leaf.place)
            }
            [] => self.tree.push(Value::text(leaf.text.trim_matches('\n')), leaf.place),
            [(_, value)] if self.tree.key.is_none() => {
                self.tree.push(Value::text(value), leaf.place)
            }
            _ => {
                self.open_object(leaf);
                self.tree.close();
            }
        }
    }

    fn add_text(&mut self, text: &str, place: Place) {
        match &mut self.leaf {
            _ if text.contains("data=") && text.len() > 70 => {
                self.tree.found.push(self.game(None, place))
            }
            Some(leaf) => leaf.text.push_str(text),
            None if !text.trim().is_empty() => self.tree.push(Value::text(text), place),
            None => {}
        }
    }
}

impl Parser for Xml {
    fn step(&mut self, unread: Unread<'_>, items: &mut VecDeque<Item>) -> Option<usize> {
        // No tag holds a `<`, so one that has not ended by the next is broken.
        let bytes = unread.bytes;
        let closer = [("<!--", "-->"), ("<![CDATA[", "]]>")]
            .into_iter()
            .find(|(start, _)| bytes.starts_with(start.as_bytes()));
        let end = match closer {
            Some((_, closer)) => {
                memchr::memmem::find(bytes, closer.as_bytes()).map(|at| at + closer.len())
            }
            None => memchr::memchr(b'<', &bytes[1..]).map(|at| at + 1),
        };
        let end = end.or(unread.is_last.then_some(bytes.len()));
        let piece = unread.text(0..end.or(bytes.ends_with(b">\n").then_some(bytes.len()))?);
        let piece = if piece.is_ascii() {
            piece.into()
        } else {
            Cow::from(piece.replace(['“', '”'], "\""))
        };
        let place = Place { line: unread.line, text: piece.trim_end().into(), offset: 0 };
        let mut reader = quick_xml::Reader::from_str(&piece);
        reader.config_mut().allow_unmatched_ends = true;
        match piece.starts_with('<').then(|| reader.read_event()) {
            Some(Ok(Event::Start(tag))) => self.start(&tag, place.clone()),
            Some(Ok(Event::Empty(tag))) => {
                self.start(&tag, place.clone());
                self.end();
            }
            Some(Ok(Event::End(tag))) => {
                let depth = self.open.iter().rev().take(64).position(|name| name == tag.name().0);
                (0..depth.map_or(0, |depth| depth + 1)).for_each(|_| self.end());
            }
            Some(Ok(Event::CData(text))) => self.add_text(&text, place.clone()),
            Some(Err(_)) if end.is_none() => return None,
            Some(Err(_)) if piece.starts_with("<game") || piece.contains("data=") => {
                self.tree.found.push(self.game(None, place.clone()))
            }
            _ => {}
        }
        self.add_text(
            &unescape(piece.get(reader.buffer_position() as usize..).unwrap_or_default()),
            place,
        );
        take_records(&mut self.tree, items);
        Some(end.unwrap_or(bytes.len()))
    }

    fn finish(&mut self, line: u64, items: &mut VecDeque<Item>) {
        let fault = self
            .open
            .first()
            .map(|root| ReadError::new(line, format!("the input ends before `</{root}>`")));
        (0..self.open.len()).for_each(|_| self.end());
        take_records(&mut self.tree, items);
        items.extend(fault.map(Err));
    }
}

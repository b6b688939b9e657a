//! Finds the puzzles in a tree, however they are nested.

use std::collections::BTreeSet;
use std::mem::discriminant;

use grid_core::text::internals::{
    self as text, Context, Found, Literal, Node, Part, Source, TreeReader, side,
};
use grid_core::text::{Alphabet, Hints, Layout};

use super::members::{Object, Walk};
use super::names::{Names, Role};
use super::related::{add_or_pair, has_clash, is_read};
use super::{clues, kinds, rules, siblings};
use crate::read::Options;

/// How many names are warned of. A file may have a new one for each puzzle.
const MOST_WARNINGS: usize = 20;

#[derive(Debug)]
pub struct Recogniser {
    pub(super) names: Names,
    context: Context,
    pub(super) keep_columns: bool,
    /// Whether a list is answered as a line, as it is in a data file, rather than as a list.
    answers_in_lines: bool,
    is_whole: bool,
    is_in_string: bool,
    warned: BTreeSet<String>,
}

impl Recogniser {
    pub fn for_data(options: &Options) -> Self {
        Self { answers_in_lines: true, ..Self::for_text(options) }
    }

    pub fn for_text(options: &Options) -> Self {
        Self {
            names: Names::new(options),
            context: Context::new(options.hints),
            keep_columns: options.keep_columns,
            answers_in_lines: false,
            is_whole: true,
            is_in_string: false,
            warned: BTreeSet::new(),
        }
    }

    fn string(&mut self, node: &Node, string: &str, role: Role) -> Vec<Found> {
        // Most of a file may be prose, in which no cell could stand.
        let is_prose = || {
            !role.is_puzzle()
                && string
                    .bytes()
                    .filter(|byte| !byte.is_ascii_lowercase() && *byte != b' ')
                    .nth(11)
                    .is_none()
        };
        if string.len() < 16 || is_prose() && !string.contains("xx") {
            return Vec::new();
        }
        let is_line = string.len() == 81 && !string.contains(['/', ':']);
        if let Some(reading) = (!is_line).then(|| kinds::in_text(string)).flatten() {
            // A link is a puzzle's source unless it is all that there is to read.
            let is_meant = reading.is_ok() || role.is_puzzle() || !string.contains('.');
            return Vec::from_iter(is_meant.then(|| kinds::found(reading, &node.place)));
        }
        let is_literal = !self.is_in_string
            && (string.starts_with('[') || text::object_start(string.trim_start()) == Some(0));
        if let Some(tree) = is_literal
            .then(|| Literal::parse(Source { line: node.place.line, text: string }))
            .flatten()
        {
            self.is_in_string = true;
            let found = self.value(&tree, role);
            self.is_in_string = false;
            if !found.is_empty() {
                return found
                    .into_iter()
                    .map(|found| text::moved(found, &node.place, Layout::Line))
                    .collect();
            }
        }
        let read =
            |hints| text::text_boards(node, &|string, line| text::boards(string, line, hints));
        let (found, mut hints) = (read(self.context.hints), self.context.hints);
        // What we write is in digits, which settles any doubt.
        let is_ours = ["givens", "solution"].contains(&node.name())
            && hints.alphabet.replace(Alphabet::Digits).is_none();
        if is_ours && !found.iter().any(is_read) { read(hints) } else { found }
    }

    fn list(&mut self, list: &Node, role: Role) -> Vec<Found> {
        if let Some(found) = nested_cells(list) {
            return vec![found];
        }
        let (mut items, mut found) = (Vec::new(), Vec::new());
        for part in self.parts(list) {
            items.push(match part {
                // Sixteen small numbers are often something else, and then mostly clash.
                Part::Board(board)
                    if !role.is_puzzle()
                        && board.values().len() < 81
                        && has_clash(&board)
                        && (list.key.is_some() || list.items()[0].scalar().is_some()) =>
                {
                    continue;
                }
                Part::Board(board) => (list, vec![board]),
                Part::Other(item) => (item, self.value(item, role)),
            });
        }
        // Where most items hold a puzzle, one that is like them and holds none must keep its place.
        let holders = || items.iter().filter(|(_, within)| !within.is_empty());
        let usual = holders().next().map(|(item, _)| discriminant(&item.value));
        let is_collection =
            2 * holders().count() >= items.len() && (holders().count() > 1 || role.is_puzzle());
        for (item, within) in items {
            let is_alike = Some(discriminant(&item.value)) == usual || siblings::is_empty(item);
            let is_named = |member: &Node| self.names.role(member.name()).is_surely_puzzle();
            if within.is_empty() && is_collection && is_alike {
                found.push(siblings::lost(item));
            } else if item.items().iter().any(is_named) {
                found.extend(within);
            } else {
                add_or_pair(&mut found, within);
            }
        }
        found
    }
}

impl Walk for Recogniser {
    fn value(&mut self, node: &Node, role: Role) -> Vec<Found> {
        match node.scalar() {
            Some(string) => self.string(node, string, role),
            None => match clues::read(node, self.context.hints.size, role.is_puzzle()) {
                Some(found) => vec![found],
                None if node.is_object() => Object::read(self, node),
                None => self.list(node, role),
            },
        }
    }

    fn parts<'a>(&mut self, group: &'a Node) -> Vec<Part<'a>> {
        let hints = self.context.hints;
        text::parts(group, &mut self.context, &|string, line| text::boards(string, line, hints))
    }

    fn names(&mut self) -> &mut Names {
        &mut self.names
    }

    fn hints(&self) -> Hints {
        self.context.hints
    }

    fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn is_code(&self) -> bool {
        !self.answers_in_lines
    }

    fn keeps_columns(&self) -> bool {
        self.keep_columns
    }

    fn is_first_warning(&mut self, name: &str) -> bool {
        self.warned.len() < MOST_WARNINGS
            && !self.warned.contains(name)
            && self.warned.insert(name.into())
    }
}

impl TreeReader for Recogniser {
    fn read(&mut self, tree: &Node, is_whole: bool) -> Vec<Found> {
        self.is_whole = is_whole;
        let found = self.value(tree, Role::Unknown);
        let restyle = |found: Found| {
            let style = found.record.style();
            let is_line = self.answers_in_lines && style.layout() == Layout::List;
            found.map(|record| {
                record.with_style(if is_line { style.with_layout(Layout::Line) } else { style })
            })
        };
        found.into_iter().map(restyle).collect()
    }

    fn states_rule(&mut self, member: &Node) -> bool {
        let mut stated = Vec::new();
        rules::gather(&mut self.names, member, false, &mut stated);
        rules::matter(&stated) && self.value(member, Role::Unknown).is_empty()
    }
}

fn broken(node: &Node, cause: &str) -> Found {
    kinds::found(Err(cause.into()), &node.place)
}

/// What is made of a board with a list or an object for each cell.
fn nested_cells(list: &Node) -> Option<Found> {
    let rows = list.items();
    let is_square = rows.iter().all(|row| row.items().len() == rows.len() && !row.is_object());
    let cells: Vec<&Node> =
        if is_square { rows.iter().flat_map(Node::items).collect() } else { rows.iter().collect() };
    let size = side(cells.len()).filter(|&size| size == 9 || is_square)?;
    let is_small = |cell: &&Node| {
        cell.items().len() <= size + 3
            && cell.items().iter().all(|part| {
                part.scalar().map_or(cell.is_object(), |text| text.len() < 16)
                    && part.items().len() <= size
                    && part.items().iter().all(|inner| inner.scalar().is_some())
            })
    };
    let groups = cells.iter().filter(|cell| cell.scalar().is_none());
    // Nine boards of nine rows have 81 lists too, but of one length, and with blanks.
    let are_rows = groups.clone().all(|cell| cell.items().len() == size && !cell.is_object());
    if groups.count() < size || !cells.iter().all(is_small) || are_rows {
        return None;
    }
    let words: Vec<String> = cells.iter().map(|cell| cell.leaves().concat()).collect();
    let has_value = |cell: &&Node| {
        cell.items().iter().any(|part| super::wording::has_word(part.name(), clues::VALUE))
    };
    match kinds::in_words(&words).filter(|_| !cells[0].is_object()) {
        Some(reading) => Some(kinds::found(reading, &list.place)),
        None if cells.iter().any(has_value) => {
            Some(broken(list, "a board with an object for each cell is not read"))
        }
        None => (is_square && size == 9 && !cells[0].is_object()).then(|| {
            broken(list, "a board with a list for each cell is read only as pencil marks")
        }),
    }
}

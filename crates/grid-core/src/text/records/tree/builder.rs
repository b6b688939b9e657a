//! Builds trees from a parser's events, and has them read before they take too much memory.
//!
//! An object is held until it ends, since its last member may state a rule for its first. The items
//! of an outermost list depend on nothing, and are read one by one.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::node::{Node, Place, Value};
use crate::text::ReadError;
use crate::text::records::pair::Found;

const DEEPEST: usize = 64;
/// More items than any board has cells. What has so many is a collection, and can be read in parts.
const COLLECTION: usize = 1000;
/// How many items of a collection wait for its next part, so that the last part is no tiny one.
const KEPT: usize = 16;
/// About how many bytes of memory an object may take before its collections are read in parts.
const MOST_HELD: usize = 64 << 20;

/// Finds the puzzles in trees.
pub trait TreeReader: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Unless `is_whole`, the tree lacks what was read before and what has yet to arrive.
    fn read(&mut self, tree: &Node, is_whole: bool) -> Vec<Found>;

    /// Whether this member bears on the puzzles beside it.
    fn states_rule(&mut self, member: &Node) -> bool;
}

/// A list or object that has not ended.
#[derive(Clone, Debug)]
pub(super) struct Open {
    key: Option<Box<str>>,
    pub place: Place,
    pub opener: u8,
    pub items: Vec<Node>,
    fault: Option<Box<ReadError>>,
    /// Whether some of it has been read.
    is_partial: bool,
}

impl Open {
    pub fn is_object(&self) -> bool {
        self.items.first().into_iter().chain(self.items.last()).any(|item| item.key.is_some())
    }

    fn into_node(self) -> Node {
        let Self { key, place, opener, items, fault, .. } = self;
        Node { key, place, value: Value::Group { items: items.into(), opener, fault } }
    }

    fn with_items(&self, items: Vec<Node>) -> Node {
        let value = Value::Group { items: items.into(), opener: self.opener, fault: None };
        Node { key: self.key.clone(), place: self.place.clone(), value }
    }
}

#[derive(Debug)]
pub struct Builder {
    reader: Box<dyn TreeReader>,
    /// The innermost is last.
    pub(super) open: Vec<Open>,
    /// The key whose value comes next.
    pub key: Option<Box<str>>,
    /// How many lists are open beyond the deepest that is built.
    pub(super) too_deep: usize,
    held: usize,
    /// Whether the outermost list has given a puzzle, so that the rest of it is no board.
    pub(super) is_sequence: bool,
    /// Whether the last item was an object with a puzzle, so that the next should have one too.
    pub expects_puzzle: bool,
    /// A syntax error that no record has reported yet.
    unreported: Option<ReadError>,
    pub found: Vec<Found>,
    /// Faults in no puzzle's place. They come after `found`.
    pub faults: Vec<ReadError>,
}

impl Builder {
    pub fn new(reader: Box<dyn TreeReader>) -> Self {
        let (open, key, unreported, found, faults) = Default::default();
        let (too_deep, held, is_sequence, expects_puzzle) = Default::default();
        Self {
            reader,
            open,
            key,
            too_deep,
            held,
            is_sequence,
            expects_puzzle,
            unreported,
            found,
            faults,
        }
    }

    #[inline]
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// The items so far of the innermost list or object.
    pub fn open_items(&self) -> &[Node] {
        self.open.last().map_or(&[], |inner| &inner.items)
    }

    /// Whether the lines that follow are more likely members than puzzles of their own.
    pub(super) fn is_among_objects(&self) -> bool {
        let is_object = |open: &Open| open.is_object() || open.key.is_some();
        self.key.is_some() || self.is_sequence || self.open.iter().any(is_object)
    }

    pub fn open(&mut self, opener: u8, place: Place) {
        let key = self.key.take();
        if self.open.len() < DEEPEST {
            let (items, fault) = Default::default();
            return self.open.push(Open { key, place, opener, items, fault, is_partial: false });
        }
        if self.too_deep == 0 {
            let fault = place.fault(format!("this is nested more than {DEEPEST} deep"));
            self.spoil(fault.clone());
            self.found.push(Found::broken(place.line, fault));
        }
        self.too_deep += 1;
    }

    pub fn push(&mut self, value: Value, place: Place) {
        let key = self.key.take();
        self.add(Node { key, value, place });
    }

    pub fn close(&mut self) {
        self.key = None;
        if self.too_deep > 0 {
            return self.too_deep -= 1;
        }
        if self.open.last().is_some_and(|open| open.is_partial) {
            self.read_part(0);
            self.open.pop();
        } else if let Some(open) = self.open.pop() {
            let is_call = open.opener == b'(' && open.key.is_none() && self.is_open();
            let is_braced = open.opener == b'{' && open.key.is_none() && self.is_open();
            let node = open.into_node();
            let is_row = |row: &Node| {
                row.key.is_none()
                    && row
                        .items()
                        .first()
                        .is_some_and(|cell| cell.key.is_none() && cell.scalar().is_some())
            };
            match node.items() {
                // `Some(5)` is a cell, and `.to_vec()` is nothing.
                [] if is_call => {}
                [only] if is_call && only.scalar().is_some() => self.add(only.clone()),
                // C++ puts the rows of a `std::array` in two pairs of braces.
                [only] if is_braced && is_row(only) => self.add(only.clone()),
                _ if self.is_sequence && !self.is_open() => {}
                _ => self.add(node),
            }
        }
        if !self.is_open() {
            self.faults.extend(self.unreported.take().filter(|_| self.is_sequence));
            self.expects_puzzle &= !self.is_sequence;
            (self.held, self.is_sequence) = (0, false);
        }
    }

    /// Notes a syntax error in the innermost list, and in the object that holds it.
    pub fn spoil(&mut self, fault: ReadError) {
        let object = self.open.iter().rposition(Open::is_object);
        for index in object.into_iter().chain(self.open.len().checked_sub(1)) {
            self.open[index].fault.get_or_insert_with(|| fault.clone().into());
        }
        self.unreported.get_or_insert(fault);
    }

    /// Closes all but `depth` of what is open, for want of its closing brackets.
    pub fn abandon(&mut self, depth: usize) {
        self.too_deep = 0;
        while let Some(open) = self.open.last().filter(|_| self.open.len() > depth) {
            let what = if open.is_object() { "object" } else { "list" };
            self.spoil(open.place.fault(format!("the {what} is not closed")));
            self.close();
        }
    }

    fn add(&mut self, node: Node) {
        let depth = self.open.len();
        let Some(parent) = self.open.last_mut() else { return self.read_alone(&node) };
        let is_cell = |node: &Node| node.scalar().is_some_and(|text| text.len() < 8);
        let is_surplus = parent.items.len() > COLLECTION / 2 * 3
            && [&node, &parent.items[0]].iter().all(|item| item.key.is_none() && is_cell(item));
        if self.too_deep > 0 || is_surplus {
            return;
        }
        if depth == 1 && parent.opener == b'[' && node.key.is_none() && self.read_item(&node) {
            return;
        }
        let parent = &mut self.open[depth - 1];
        if parent.is_partial && node.key.is_some() && self.reader.states_rule(&node) {
            let cause = "comes too late for the puzzles before it, which were read without it";
            self.faults.push(node.place.fault(format!("{:?} {cause}", node.name())));
        }
        // Text is held twice, as a value and for the excerpts of errors.
        self.held += size_of::<Node>() + 2 * node.scalar().map_or(0, str::len);
        parent.items.push(node);
        if parent.items.len() >= COLLECTION
            && !parent.items.last().is_some_and(is_cell)
            && (parent.is_partial || self.held > MOST_HELD)
        {
            self.read_part(KEPT);
        }
    }

    /// Reads an item of the outermost list, unless it may be a row or a cell. Gives whether it did.
    fn read_item(&mut self, item: &Node) -> bool {
        let may_be_puzzle = item.is_object()
            || item.items().len() > 30
            || item.items().first().is_some_and(|row| !row.items().is_empty())
            || item
                .items()
                .iter()
                .chain([item])
                .filter_map(Node::scalar)
                .any(|text| text.len() > 70);
        if self.is_sequence {
            self.read_alone(item);
        } else if may_be_puzzle {
            let found = self.reader.read(item, true);
            if found.iter().any(|found| found.record.puzzle().is_ok()) {
                let earlier = std::mem::take(&mut self.open[0].items);
                self.found.extend(self.reader.read(&self.open[0].with_items(earlier), true));
                self.unreported
                    .take_if(|_| self.found.iter().any(|found| found.record.puzzle().is_err()));
                self.is_sequence = true;
                self.give(item, found);
            }
        }
        self.is_sequence
    }

    fn read_alone(&mut self, tree: &Node) {
        let found = self.reader.read(tree, true);
        self.give(tree, found);
    }

    fn give(&mut self, tree: &Node, mut found: Vec<Found>) {
        let fault = self.unreported.take();
        if found.is_empty() && self.expects_puzzle {
            let missing = || tree.place.fault("this holds no puzzle, unlike those beside it");
            found.push(Found::broken(tree.place.line, fault.unwrap_or_else(missing)));
        } else if !found.is_empty() && found.iter().all(|found| found.record.puzzle().is_ok()) {
            self.faults.extend(fault);
        }
        self.expects_puzzle |= !found.is_empty() && tree.is_object() && self.is_open();
        self.found.extend(found);
    }

    /// Reads all that has arrived but the last `kept` items, and keeps only the rules in it.
    fn read_part(&mut self, kept: usize) {
        let mut inner = None;
        for open in self.open.iter_mut().rev() {
            let end = open.items.len().saturating_sub(if inner.is_none() { kept } else { 0 });
            let mut items: Vec<Node> = open.items.drain(..end).collect();
            let rules =
                items.iter().filter(|item| item.key.is_some() && self.reader.states_rule(item));
            open.items.splice(..0, rules.take(KEPT).cloned());
            items.extend(inner);
            open.is_partial = true;
            inner = Some(open.with_items(items));
        }
        self.found.extend(inner.iter().flat_map(|tree| self.reader.read(tree, false)));
        self.is_sequence |= self.open[0].opener == b'[' && !self.found.is_empty();
        self.faults.extend(self.unreported.take());
    }
}

//! YAML, which is read whole. What turns out to be none is read as text.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use grid_core::text::internals::{Builder, Node, Place, Value};
use grid_core::text::{ReadError, decode};
use saphyr_parser::{Event, ScalarStyle};

use crate::read::recognise::{Recogniser, Role};
use crate::read::stream::{Item, Parser, Unread, take_records};
use crate::read::{InputFormat, Options, text};

/// The most values that an alias may stand for. A row is one, and a small file must not explode.
const LARGEST_ALIAS: usize = 100;

#[derive(Debug)]
pub struct Yaml(pub Options);

/// The key that a line of YAML starts with.
fn key(line: &str) -> Option<&str> {
    let (key, value) = line.trim_start().split_once(':')?;
    let is_name =
        key.trim_matches(['"', '\'']).chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    (is_name && !key.is_empty() && (value.is_empty() || value.starts_with(' '))).then_some(key)
}

/// Whether the lines are a map with a short rule such as `Diagonals: true`, whatever its keys are like.
fn is_map_with_rule(lines: &[&str]) -> bool {
    let pairs: Option<Vec<_>> = lines.iter().map(|line| line.split_once(": ")).collect();
    let is_rule = |(key, value): &(&str, &str)| {
        value.len() < 16 && (Role::Box..=Role::Rule).contains(&Role::of(key))
    };
    pairs.is_some_and(|pairs| {
        pairs.iter().any(is_rule) && pairs.iter().skip(1).all(|(key, _)| *key != pairs[0].0)
    })
}

/// Whether these first lines are YAML, rather than puzzles with labels, or rows with `-` for blanks.
pub fn is_sign(lines: &[&str]) -> bool {
    let is_name =
        |key: &str| key.starts_with(char::is_lowercase) && !key.contains(char::is_numeric);
    let item = |line: &str| {
        line.trim_start().strip_prefix("- ").map(|item| item.trim_start_matches("- ").to_owned())
    };
    let is_value = |item: String| {
        key(&item).is_some() || item.starts_with(['[', '{', '&']) || !item.contains(' ')
    };
    let is_nested = |line: &&str| line.starts_with(' ') || item(line).is_some();
    let fits = |line: &&str| {
        is_nested(line)
            || key(line).is_some()
            || line.starts_with("---")
            || ["-", "]", "}"].contains(line)
    };
    let keys: Vec<&str> = lines.iter().filter_map(|line| key(line)).collect();
    let is_flat_map = keys.len() > 1
        && keys.iter().all(|key| is_name(key))
        && (!keys[1..].contains(&keys[0]) || lines.contains(&"---"));
    let is_list = lines.len() > 1
        && lines.iter().filter_map(|line| item(line)).all(is_value)
        && lines.iter().any(|line| {
            line.starts_with("- -")
                || line.starts_with("- [")
                || item(line).is_some_and(|item| key(&item).is_some())
        });
    is_map_with_rule(lines)
        || lines.iter().all(fits)
            && (is_flat_map
                || is_list
                || lines.iter().any(is_nested) && keys.iter().any(|key| is_name(key)))
}

fn parse(text: &str, tree: &mut Builder) -> Result<(), ReadError> {
    let (shared, mut anchors) = (Arc::<str>::from(text), BTreeMap::<usize, Value>::new());
    let starts: Vec<usize> =
        [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
    // Whether each open collection is a mapping, and its anchor.
    let mut open = Vec::new();
    for event in saphyr_parser::Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            ReadError::new(error.marker().line() as u64, format!("broken YAML: {}", error.info()))
        })?;
        let line = span.start.line().clamp(1, starts.len());
        let place = Place {
            line: line as u64,
            text: shared.clone(),
            offset: starts[line - 1] + span.start.col(),
        };
        let is_key = matches!(open.last(), Some((true, _))) && tree.key.is_none();
        match event {
            Event::Scalar(key, ..) if is_key => tree.key = Some(key.into()),
            Event::Scalar(scalar, style, anchor, _) => {
                let scalar = if scalar == "~" { "null" } else { &scalar };
                let value = if style == ScalarStyle::Plain && !scalar.contains([' ', '.']) {
                    Value::word(scalar)
                } else {
                    Value::text(scalar)
                };
                anchors
                    .extend((anchor > 0 && scalar.len() < 1000).then(|| (anchor, value.clone())));
                tree.push(value, place);
            }
            Event::Alias(anchor) => match anchors.get(&anchor) {
                Some(value) => tree.push(value.clone(), place),
                None => tree.spoil(place.fault("an alias is read only for a value or a row")),
            },
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let is_mapping = matches!(event, Event::MappingStart(..));
                open.push((is_mapping, anchor));
                tree.open(if is_mapping { b'{' } else { b'[' }, place);
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let is_row = |items: &&[Node]| {
                    items.len() < LARGEST_ALIAS
                        && items
                            .iter()
                            .all(|item| item.scalar().is_some_and(|cell| cell.len() < 16))
                };
                if let Some(((_, anchor @ 1..), items)) =
                    open.pop().zip(Some(tree.open_items()).filter(is_row))
                {
                    anchors.insert(
                        anchor,
                        Value::Group { items: items.into(), opener: b'[', fault: None },
                    );
                }
                tree.close();
            }
            _ => {}
        }
    }
    Ok(())
}

impl Parser for Yaml {
    fn has_limit(&self) -> bool {
        false
    }

    fn step(&mut self, unread: Unread<'_>, items: &mut VecDeque<Item>) -> Option<usize> {
        let text = unread.whole()?;
        let mut tree = Builder::new(Box::new(Recogniser::for_data(&self.0)));
        // Markdown's fences become comments, and pasted spaces plain ones where YAML needs them.
        let plain = format!("\n{text}").replace("\n```", "\n#").replace(":\u{a0}", ": ");
        let outcome = parse(&plain[1..], &mut tree);
        if self.0.from == Some(InputFormat::Yaml) || outcome.is_ok() && !tree.found.is_empty() {
            take_records(&mut tree, items);
        } else {
            items.extend(text::records(decode(text.as_bytes()), &self.0));
        }
        // Read as text, its rules would be lost without a word.
        let is_told = self.0.from.is_some();
        items.extend(
            outcome
                .err()
                .filter(|_| is_told || !items.is_empty())
                .map(|fault| Err(if is_told { fault } else { fault.into_warning() })),
        );
        Some(text.len())
    }
}

//! The boards in a tree, for a reader that knows no rules.

use super::board::{Part, parts, text_boards};
use super::builder::TreeReader;
use super::node::{Node, Value};
use crate::text::Hints;
use crate::text::records::pair::Found;
use crate::text::records::values::Context;

/// Keys that only describe a puzzle.
const LABELS: &str = "id name title file line status stored error source author date size \
    difficulty level rating clues solution";

type ReadText = fn(&str, u64, Hints) -> Vec<Found>;

/// Reads lists, and those objects in which no key may state a rule.
#[derive(Debug)]
pub struct Lists {
    context: Context,
    /// What reads a string. There is none inside a string, so that strings cannot nest for ever.
    read_text: Option<ReadText>,
}

impl Lists {
    pub fn new(hints: Hints, read_text: Option<ReadText>) -> Self {
        Self { context: Context::new(hints), read_text }
    }
}

impl TreeReader for Lists {
    fn read(&mut self, tree: &Node, _: bool) -> Vec<Found> {
        let (hints, read_text) = (self.context.hints, self.read_text);
        let text = |text: &str, line| read_text.map_or(Vec::new(), |read| read(text, line, hints));
        let (mut found, mut rule) = (text_boards(tree, &text), None);
        for part in parts(tree, &mut self.context, &text) {
            match part {
                Part::Board(board) => found.push(board),
                Part::Other(item) => {
                    let within = self.read(item, true);
                    let is_rule = within.is_empty() || ["regions", "cages"].contains(&item.name());
                    rule = rule.or((is_rule && self.states_rule(item)).then_some(item));
                    found.extend(within);
                }
            }
        }
        let is_object = tree.is_object() && matches!(tree.value, Value::Group { opener: b'{', .. });
        let refuse = |rule: &Node| {
            let cause = "may state a rule, which is not read among plain puzzles";
            rule.place.fault(format!("{:?} {cause}", rule.name()))
        };
        match rule.map(refuse).or(tree.syntax_fault().cloned()) {
            Some(fault) if is_object && !found.is_empty() => {
                vec![Found::broken(tree.place.line, fault)]
            }
            _ => found,
        }
    }

    fn states_rule(&mut self, member: &Node) -> bool {
        let is_off =
            |value: &str| ["false", "null", "none", "0", ""].contains(&&*value.to_lowercase());
        member.key.is_some()
            && !LABELS.split(' ').any(|label| label == member.name())
            && !member.leaves().into_iter().all(is_off)
    }
}

//! A member of a collection that is empty or cut short keeps its place.

use grid_core::text::internals::{Found, Node};

use super::kinds;
use super::members::{Member, Usage};
use super::names::Role;
use super::wording::has_word;

const LEVELS: &str = "easy medium hard expert evil beginner intermediate advanced extreme";
/// No date, version or count has so many digits and dots.
const FEWEST_CELLS: usize = 20;

/// The record of an item that holds nothing, among those that hold a puzzle.
pub fn lost(item: &Node) -> Found {
    kinds::found(Err("this holds no puzzle, unlike those beside it".into()), &item.place)
}

pub fn is_empty(item: &Node) -> bool {
    item.scalar().is_some_and(|text| ["", "null", "None"].contains(&text.trim()))
}

fn is_cut(item: &Node) -> bool {
    item.scalar().is_some_and(|text| {
        text.len() >= FEWEST_CELLS && text.chars().all(|c| c.is_ascii_digit() || c == '.')
    })
}

/// Whether two keys are of one series, as `p1` and `p2` or `easy` and `hard` are.
fn are_alike(key: &str, other: &str) -> bool {
    let stems = [key, other].map(|key| key.trim_end_matches(char::is_numeric));
    stems[0] == stems[1] && stems[0] != key && stems[1] != other
        || stems.iter().all(|stem| has_word(stem, LEVELS))
}

/// Gives a record to each member of a map of boards that has lost its own. Unlike a list, a map may
/// hold other data too, such as `"author": ""`, so the member's key, place or cells must tell.
pub fn keep_places(members: &mut [Member<'_>]) {
    let is_holder = |member: &Member<'_>| member.usage == Usage::Puzzles && member.is_board;
    let (Some(first), Some(last)) =
        (members.iter().position(is_holder), members.iter().rposition(is_holder))
    else {
        return;
    };
    let (model, role) = (members[first].node, members[first].role);
    // A puzzle and its solution make no collection.
    let is_collection =
        first < last && members[first].found[0].is_full == members[last].found[0].is_full;
    for (at, member) in members.iter_mut().enumerate() {
        let node = member.node;
        if member.usage == Usage::Unread
            && (member.role == role || member.role == Role::Unknown)
            && (is_empty(node) || is_cut(node))
            && (are_alike(node.name(), model.name())
                || is_collection
                    && member.role == role
                    && (is_cut(node) || (first..last).contains(&at)))
        {
            (member.found, member.is_board, member.usage) =
                (vec![lost(node)], true, Usage::Puzzles);
        }
    }
}

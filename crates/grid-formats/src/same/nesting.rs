//! Which value of JSON is a record's row: the one that goes when the record is dropped.

use grid_core::text::Record;

use super::json;
use super::row::{APART, Content, Form, Holds, Row, spells};
use super::tape::line_end;

pub const NOT_ALONE: &str = "this puzzle is not alone in an object, or in an item of a list";
const DAMAGED: &str = "the JSON is damaged here";
const IN_STEP: &str = "another list has an item for each puzzle, and would fall out of step";

/// The brackets that are open after the last row.
#[derive(Debug, Default)]
pub struct Nesting {
    open: Vec<u8>,
}

/// A list or object of JSON that has started since the last row.
#[derive(Clone, Copy)]
struct Opened {
    bracket: usize,
    /// Where its key starts, or else its bracket.
    start: usize,
}

impl Nesting {
    pub fn is_outside(&self) -> bool {
        self.open.is_empty()
    }

    /// The row around the value at `at`, with no bytes yet, and its end. The text starts at `first`.
    pub fn row(
        &mut self,
        record: &Record,
        bytes: &[u8],
        first: usize,
        at: usize,
    ) -> Result<(Row, usize), &'static str> {
        let mut opened = self.follow_brackets(bytes, first, at).ok_or(NOT_ALONE)?;
        let mut row = opened.pop().expect("the value itself is last");
        let puzzle = record.puzzle().ok().map(|puzzle| puzzle.values());
        let (content, mut end) = match (bytes.get(at), json::value_end(bytes, at), puzzle) {
            (Some(b'{'), Some(end), _) if json::is_punctuated(bytes, at) => (Content::Object, end),
            (Some(b'{'), _, Some(_)) => return Err(DAMAGED),
            (_, Some(end), Some(_)) => (Content::Board, end),
            (_, _, None) if self.is_outside() => (Content::Damaged, line_end(bytes, at).0),
            (Some(b'[' | b'{'), ..) | (_, None, _) => return Err(DAMAGED),
            (_, Some(end), None) => (Content::Damaged, end),
        };
        let is_part = |open: &[u8], row: Opened, end: usize| match content {
            // In `{"id": 7, "data": {"puzzle": …}}` the row is the outer object.
            Content::Object => {
                open.last() == Some(&b'{') && !has_like_sibling(bytes, row.bracket, end)
            }
            // A list of rows is found at its first.
            Content::Board => puzzle.is_some_and(|values| {
                let text = &bytes[row.bracket..end];
                text[0] == b'[' && (text.len() < 2 * values.len() || !spells(text, values))
            }),
            Content::Damaged => false,
        };
        while is_part(&self.open, row, end)
            && let Some(outer) = opened.pop()
            && let Some(outer_end) = json::value_end(bytes, outer.bracket)
        {
            (row, end) = (outer, outer_end);
            self.open.pop();
        }
        let (text, is_item) = (row.start..end, !self.is_outside());
        let lacks = |values| !spells(&bytes[text.clone()], values);
        let is_bare = content == Content::Board;
        if is_bare && (self.open.last() == Some(&b'{') || puzzle.is_some_and(lacks)) {
            return Err(NOT_ALONE);
        }
        if (is_bare || self.open.len() > 1)
            && record.solution().is_some_and(|it| lacks(it.values()))
        {
            return Err(APART);
        }
        if is_bare
            && matches!(opened[..], [.., outer, list] if has_list_in_step(bytes, outer.bracket, list.bracket))
        {
            return Err(IN_STEP);
        }
        let mut lead = text.start;
        if is_item {
            lead -=
                bytes[..lead].iter().rev().take_while(|byte| b", \t\r\n".contains(byte)).count();
            let is_first = matches!(bytes[..lead].last(), Some(b'[' | b'{'));
            if bytes[lead..text.start].contains(&b',') == is_first {
                return Err(DAMAGED);
            }
        } else if let after = json::skip(bytes, end, b" \t")
            && line_end(bytes, after).0 == after
        {
            end = line_end(bytes, after).1;
        }
        let form = Form::Json { value: row.bracket, content, is_item };
        Ok((Row { bytes: Vec::new(), lead, text, form, holds: Holds::default() }, end))
    }

    /// Notes the brackets up to `end`. Gives those that open there and stay open, and then the value at
    /// `end`, unless that is within a string.
    fn follow_brackets(&mut self, bytes: &[u8], mut at: usize, end: usize) -> Option<Vec<Opened>> {
        let (mut opened, mut key) = (Vec::new(), None);
        while at < end {
            match bytes[at] {
                bracket @ (b'{' | b'[') => {
                    opened.push(Opened { bracket: at, start: key.take().unwrap_or(at) });
                    self.open.push(bracket);
                }
                b'}' | b']' => (_, _, key) = (opened.pop(), self.open.pop(), None),
                b',' => key = None,
                b'"' | b'\'' if self.open.last() == Some(&b'{') => key = key.or(Some(at)),
                _ => {}
            }
            at = json::token_end(bytes, at).unwrap_or_else(|| line_end(bytes, at).1);
        }
        opened.push(Opened { bracket: end, start: key.unwrap_or(end) });
        (at == end).then_some(opened)
    }
}

/// Whether the object from `start` to `end` is one of a map: the next member starts with the same key.
fn has_like_sibling(bytes: &[u8], start: usize, end: usize) -> bool {
    let first_key = |object: usize| {
        let member = json::member(bytes, object + 1, true).filter(|_| bytes[object] == b'{')?;
        Some(&bytes[member.key])
    };
    let next = json::member(bytes, end, true).and_then(|next| first_key(next.value.start));
    next.is_some() && next == first_key(start)
}

/// Whether the bare puzzles at `list` have others of as many items beside them, as in
/// `{"ids": [7, 8], "puzzles": ["…", "…"]}`. An object would hold its own id.
fn has_list_in_step(bytes: &[u8], outer: usize, list: usize) -> bool {
    let count = |at: usize| json::members(bytes, at).count();
    let is_other = |at: &usize| *at != list && bytes[*at] == b'[';
    let others = json::members(bytes, outer).map(|member| member.value.start).filter(is_other);
    bytes[outer] == b'{' && others.map(count).any(|items| items > 1 && items == count(list))
}

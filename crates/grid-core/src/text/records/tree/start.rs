//! Where a literal starts among prose or code.

use crate::text::records::symbol::{Symbol, is_mark, is_quote, offset_in};

pub const OPENERS: [char; 3] = ['[', '{', '('];
/// How many brackets of a line are tried. Code has a few before its data, as in `int g[9][9] = {`.
const TRIED: usize = 12;

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_.!$".contains(character)
}

/// What follows a constructor such as `vec!`, `listOf<Int>`, `new int[]` or `[]int`, if `text`
/// starts with one and its bracket follows.
pub fn after_constructor(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix("new ").or(text.strip_prefix('%')).unwrap_or(text);
    for _ in 0..TRIED {
        let sized = rest.strip_prefix('[').map(|size| size.trim_start_matches(char::is_numeric));
        rest = match sized.and_then(|size| size.strip_prefix(']')) {
            Some(after) => after,
            None if rest.starts_with(|c: char| c.is_alphabetic() || c == '.') => {
                let after = rest.trim_start_matches(|c| is_in_name(c) || "<>?".contains(c));
                after.strip_prefix("::").unwrap_or(after)
            }
            None => break,
        };
    }
    let name = &text[..offset_in(text, rest)];
    let is_type = name.ends_with([']', '>']) || name.starts_with("new ");
    let rest = if is_type { rest.trim_start() } else { rest };
    (rest.starts_with(OPENERS) && name.contains(char::is_alphabetic)).then_some(rest)
}

/// What follows the `:`, `=` or `=>` that `text` starts with.
pub fn after_colon(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let rest = [":", "=>", "="].iter().find_map(|colon| text.strip_prefix(colon))?;
    (!rest.starts_with([':', '=']) && !rest.starts_with("//")).then_some(rest)
}

/// What follows the key that `text` starts with, in quotes or bare.
pub fn after_key(text: &str) -> Option<&str> {
    let is_quoting = |c| is_quote(c) || c == '\\';
    let rest = match text.starts_with(is_quoting) {
        true => text
            .trim_start_matches(is_quoting)
            .split_once(is_quote)?
            .1
            .trim_start_matches(is_quoting),
        false => {
            Some(text.trim_start_matches(is_in_name)).filter(|rest| rest.len() < text.len())?
        }
    };
    after_colon(rest)
}

/// The brackets of a line, each with the run of them that it starts and the text after that.
fn openings(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    text.match_indices(OPENERS).take(TRIED).map(move |(start, _)| {
        let (mut depth, mut inside) = (0, &text[start..]);
        while let Some(rest) = inside.strip_prefix(OPENERS).filter(|_| depth < 100) {
            let rest = rest.trim_start_matches([' ', '|', '&']);
            (depth, inside) = (depth + 1, after_constructor(rest).unwrap_or(rest));
        }
        (start, depth, inside)
    })
}

/// Where an object starts on this line, or a list of objects.
pub fn object_start(text: &str) -> Option<usize> {
    let is_object = |&(start, _, inside): &(usize, usize, &str)| {
        let brackets = &text[start..offset_in(text, inside)];
        let is_quoted = inside.starts_with(|c| is_quote(c) || c == '\\');
        let is_cell = inside
            .split_once(')')
            .is_some_and(|(cell, rest)| cell.len() < 7 && rest.starts_with(':'));
        brackets.contains('{') && is_cell
            || (brackets.contains('{') || is_quoted && brackets.contains('['))
                && after_key(inside).is_some()
    };
    openings(text).find(is_object).map(|(start, ..)| start)
}

/// Whether `line` is an object that has lost its start, or some of it.
pub fn is_headless_object(line: &str) -> bool {
    let is_opened = |before: &str| before.contains('{') && before.contains('"');
    line.ends_with('}') && line.split_once("\":").is_some_and(|(before, _)| !is_opened(before))
}

/// Where a list of cells starts on this line, or a list of such lists, or what may become either.
pub fn list_start(text: &str) -> Option<usize> {
    let is_list = |&(start, depth, inside): &(usize, usize, &str)| {
        let before = &text[..start];
        let word = inside.split([',', ' ', ';']).next().unwrap_or_default();
        let is_cell =
            inside.starts_with(|c| is_mark(c) || is_quote(c)) || Symbol::of(word) == Symbol::Empty;
        let is_assigned = before.trim_end().ends_with(['=', '-']);
        let is_comment =
            inside.starts_with(['#', '/', '%']) && text[..offset_in(text, inside)].ends_with(' ');
        match inside.is_empty() || is_comment {
            true => !text[start..].starts_with('(') || is_assigned || before.ends_with(is_in_name),
            false if is_cell => {
                // In `g[9][9] = {…}` the list starts at the brace.
                let items = inside.split([']', '}', ')']).next().unwrap_or_default();
                let separators = if is_assigned { &[',', ';', ' '][..] } else { &[',', ';'] };
                depth > 1 || items.matches(separators).nth(2).is_some()
            }
            false => depth >= 64,
        }
    };
    openings(text).find(is_list).map(|(start, ..)| start)
}

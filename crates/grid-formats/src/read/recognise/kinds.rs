//! Puzzles that are more than cells: variants, pencil marks and queen boards.

use grid_core::text::UnreadSolution;
use grid_core::text::internals::{Found, Node, Place, Symbol, Value, side};
use grid_core::text::{Layout, Record, Style, read_queen_board};
use grid_core::{Puzzle, Variant, pencil_marks};
use serde_json::Value as Json;

use super::names::is_our_finding;
use crate::{fpuzzles, link};

/// A puzzle and its stored solution, or why there is none.
pub type Reading = Result<(Puzzle, Option<Puzzle>), String>;

/// Whether a member is part of the puzzle that its object is.
type Uses = fn(&Node) -> bool;

pub fn found(reading: Reading, place: &Place) -> Found {
    let record = match reading {
        Ok((puzzle, solution)) => {
            solution.into_iter().fold(Record::new(place.line, Ok(puzzle)), Record::with_solution)
        }
        Err(cause) => Record::new(place.line, Err(place.fault(cause))),
    };
    Found::new(record, false)
}

fn alone(variant: Result<Variant, String>) -> Reading {
    variant.map(|variant| (variant.into(), None))
}

fn f_puzzle(object: &Json) -> Reading {
    fpuzzles::read(object).map(|(variant, solution)| (variant.into(), solution))
}

/// The puzzle in a line or a string that is a link, or pencil marks.
pub fn in_text(text: &str) -> Option<Reading> {
    let linked = link::read(text).map(|object| f_puzzle(&object?));
    linked.or_else(|| pencil_marks::read_line(text).map(alone))
}

/// The pencil marks in the words of 81 cells, or of another square number of them.
pub fn in_words(words: &[String]) -> Option<Reading> {
    let rows = words.chunks(side(words.len())?).map(|row| pencil_marks::Row::read(&row.join(" ")));
    let rows: Vec<_> = rows.collect::<Option<_>>()?;
    rows.iter().any(pencil_marks::Row::has_marks).then(|| alone(pencil_marks::read_grid(&rows)))
}

pub fn to_json(node: &Node) -> Json {
    match &node.value {
        Value::Text(text) => text.as_ref().into(),
        Value::Word(word) if Symbol::of(word) == Symbol::Empty && word != "-1" => Json::Null,
        Value::Word(word) => {
            serde_json::from_str(&word.to_lowercase()).unwrap_or_else(|_| word.as_ref().into())
        }
        Value::Group { items, opener, .. }
            if node.is_object() || items.is_empty() && *opener == b'{' =>
        {
            items.iter().map(|member| (member.name(), to_json(member))).collect()
        }
        Value::Group { items, .. } => items.iter().map(to_json).collect(),
    }
}

/// The puzzle that an object is as a whole, and whether it takes up a member of a given name.
pub fn in_object(object: &Node, is_ignored: &mut dyn FnMut(&str) -> bool) -> Option<(Found, Uses)> {
    let (reading, uses): (_, Uses) = if is_f_puzzle(object) {
        // There, an unknown flag or list is a rule. Only strings and numbers are the user's own.
        let uses = |member: &Node| {
            fpuzzles::is_known_key(member.name())
                || member.scalar().is_none_or(|flag| flag.eq_ignore_ascii_case("true"))
                    && !is_our_finding(member.name())
        };
        let members =
            object.items().iter().filter(|member| uses(member) && !is_ignored(member.name()));
        (f_puzzle(&members.map(|member| (member.name(), to_json(member))).collect()), uses)
    } else if let Some(variant) = own_variant(object) {
        (alone(variant), |member| ["givens", "variant"].contains(&member.name()))
    } else {
        let mut found = found(queen(object)?, &object.place);
        found.record = found.record.with_style(Style::default().with_layout(Layout::Spaced));
        return Some((found, |member| ["givens", "moves", "solution"].contains(&member.name())));
    };
    Some((found(reading, &object.place), uses))
}

fn is_f_puzzle(object: &Node) -> bool {
    let first_cell = || object.member("grid")?.items().first()?.items().first();
    first_cell().is_some_and(|cell| cell.scalar().is_none())
        && fpuzzles::is_puzzle(&to_json(object))
}

/// What we write for a variant: its `givens`, and its rules as an object under `variant`.
fn own_variant(object: &Node) -> Option<Result<Variant, String>> {
    let rules = object
        .member("variant")
        .filter(|rules| matches!(rules.value, Value::Group { opener: b'{', .. }))?;
    let both = Json::from_iter([
        ("givens", to_json(object.member("givens")?)),
        ("variant", to_json(rules)),
    ]);
    Some(serde_json::from_value(both).map_err(|error| format!("in \"variant\": {error}")))
}

/// The queen board that an object with a number of `moves` and rows of `givens` is.
fn queen(object: &Node) -> Option<Reading> {
    let moves = object
        .member("moves")?
        .scalar()
        .filter(|moves| moves.starts_with(|c: char| c.is_ascii_digit() || c == '-'))?;
    let rows = object.member("givens")?.items();
    let columns = rows.first().map(|row| row.items().len()).filter(|&columns| columns > 0)?;
    let marks: Vec<String> = rows.iter().map(|row| row.leaves().join(" ")).collect();
    let text = format!("{} {columns} {moves}\n{}", rows.len(), marks.join("\n"));
    Some(
        read_queen_board(text.as_bytes())
            .map(|board| (board.into(), None))
            .map_err(|fault| fault.cause().into()),
    )
}

/// What a field that holds no board says of the solution. Where we write none, our `status` says why.
pub fn unread_solution(text: &str, status: Option<&str>) -> UnreadSolution {
    let status = status.filter(|word| ["none", "multiple", "invalid"].contains(word));
    UnreadSolution::Text(status.filter(|_| ["", "null"].contains(&text)).unwrap_or(text).to_owned())
}

/// `puzzle` with its stored solution, which takes the regions of a variant.
pub fn with_solution(puzzle: Found, mut solution: Found) -> Found {
    if let Ok(Puzzle::Variant(variant)) = puzzle.record.puzzle()
        && let Ok(filled) = variant.filled_with(solution.values().to_vec())
    {
        solution.record = Record::new(solution.record.line(), Ok(filled.into()));
    }
    puzzle.with_answer(solution)
}

//! Reading one puzzle's object.

use grid_core::{Puzzle, Variant};
use serde_json::Value;

use super::clue::{is_off, quote};
use super::{drawings, grid, rules};

const BOARD_KEYS: [&str; 6] = ["size", "grid", "title", "author", "ruleset", "solution"];
/// How the editor and its solver were set up.
const EDITOR_KEYS: [&str; 3] = ["highlightConflicts", "disabledlogic", "truecandidatesoptions"];

/// Whether `value` is meant as an f-puzzles puzzle: it has a `size`, and a `grid` of objects.
pub fn is_puzzle(value: &Value) -> bool {
    value.get("size").is_some() && grid::cells(value).next().is_some_and(Value::is_object)
}

/// Whether the format defines `key`. [`read`] refuses any other that is not empty.
pub fn is_known_key(key: &str) -> bool {
    let known = BOARD_KEYS.into_iter().chain(EDITOR_KEYS).chain(rules::keys());
    known.chain(drawings::SHAPES).chain(drawings::SETTINGS).any(|known| known == key)
}

/// The puzzle that an object states, and its stored solution, unchecked.
///
/// # Errors
/// When a rule is unknown or malformed.
pub fn read(puzzle: &Value) -> Result<(Variant, Option<Puzzle>), String> {
    let members = puzzle.as_object().ok_or("an f-puzzles puzzle is a JSON object")?;
    let board = grid::read(puzzle)?;
    if let Some((key, _)) = members.iter().find(|(key, value)| !is_off(value) && !is_known_key(key))
    {
        return Err(format!("{} is no rule that we know", quote(&key.as_str().into())));
    }
    drawings::check_metadata(puzzle)?;
    let variant = rules::add(board, puzzle)?;
    let stored = [puzzle["solution"].clone(), drawings::metadata(puzzle, "solution")];
    let solution = stored.iter().find_map(|stored| grid::solution(stored, &variant));
    let notes = drawings::read(puzzle, &variant)?;
    Ok((variant.with_notes(notes), solution))
}

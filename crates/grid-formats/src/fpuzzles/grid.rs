//! Reading `size`, `grid` and `solution`.

use grid_core::variant::{Shape, Variant};
use grid_core::{Candidates, Puzzle, ValueSet};
use serde_json::Value;

use super::clue::{digit, is_off, is_on, list, name, number, place_of, quote};

/// The keys of a cell that hold the colours that the setter gave it.
pub const COLOUR_KEYS: [&str; 2] = ["c", "cArray"];
const RULE_KEYS: [&str; 4] = ["value", "given", "givenPencilMarks", "region"];
/// A player's notes and colours, and the editor's leftovers.
const IGNORED_KEYS: [&str; 5] =
    ["centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray", "parity"];

/// The objects of the cells, row by row.
pub fn cells(puzzle: &Value) -> impl Iterator<Item = &Value> {
    puzzle["grid"].as_array().into_iter().flatten().filter_map(Value::as_array).flatten()
}

/// The regions, givens and pencil marks.
pub fn read(puzzle: &Value) -> Result<Variant, String> {
    let size = number(&puzzle["size"]).map_err(|cause| format!("in \"size\": {cause}"))?;
    let size = size.ok_or("it has no \"size\"")? as usize;
    let default = Shape::new(size).map_err(|error| error.to_string())?;
    let has_size = |list: &Value| list.as_array().is_some_and(|items| items.len() == size);
    if !has_size(&puzzle["grid"]) || !list(&puzzle["grid"])?.iter().all(has_size) {
        return Err(format!("\"grid\" is not {size} rows of {size} cells"));
    }
    let (mut regions, mut givens, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, object) in cells(puzzle).enumerate() {
        let within = |cause| format!("in {}: {cause}", name(place_of(cell, size)));
        check_keys(object).map_err(within)?;
        regions.push(match object.get("region") {
            None => default.region_of(cell),
            Some(label) => region(label, size).map_err(within)?,
        });
        givens.push(given(object, size).map_err(within)?);
        marks.push(pencil_marks(object, givens[cell], size).map_err(within)?);
    }
    let build = || {
        let marks = Candidates::new(marks)?;
        Variant::new(as_boxes(Shape::jigsaw(&regions)?))
            .with_givens(givens)?
            .with_pencil_marks(marks)
    };
    build().map_err(|error| error.to_string())
}

fn check_keys(cell: &Value) -> Result<(), String> {
    let members = cell.as_object().ok_or_else(|| format!("{} is not an object", quote(cell)))?;
    let is_known = |key| [&RULE_KEYS[..], &COLOUR_KEYS, &IGNORED_KEYS].concat().contains(&key);
    match members.iter().find(|(key, value)| !is_off(value) && !is_known(key.as_str())) {
        Some((key, _)) => Err(format!("{} is no rule that we know", quote(&key.as_str().into()))),
        None => Ok(()),
    }
}

fn region(label: &Value, size: usize) -> Result<Option<usize>, String> {
    match number(label)?.map(|region| region as usize) {
        Some(region) if region >= size => {
            Err(format!("regions go from 0 to {}, not to {region}", size - 1))
        }
        region => Ok(region),
    }
}

/// A value that is not marked as given is a player's entry.
fn given(cell: &Value, size: usize) -> Result<u8, String> {
    if !is_on(&cell["given"])? || matches!(number(&cell["value"])?, None | Some(0)) {
        return Ok(0);
    }
    digit(&cell["value"], size)
}

/// An empty list allows everything, and so does one that the cell's given overrides.
fn pencil_marks(cell: &Value, given: u8, size: usize) -> Result<ValueSet, String> {
    let marks = list(&cell["givenPencilMarks"])?.iter().map(|mark| digit(mark, size));
    let marks: ValueSet = marks.collect::<Result<_, _>>()?;
    let applies = if given == 0 { !marks.is_empty() } else { marks.contains(given) };
    Ok(if applies { marks } else { ValueSet::up_to(size) })
}

/// The format states boxes of any shape but the default as it does a jigsaw.
fn as_boxes(jigsaw: Shape) -> Shape {
    let (size, regions) = (jigsaw.size(), jigsaw.regions());
    let heights = (1..=size).filter(|&rows| size.is_multiple_of(rows));
    let mut boxes = heights.filter_map(|rows| Shape::boxes(rows, size / rows).ok());
    boxes.find(|boxes| boxes.regions() == regions).unwrap_or(jigsaw)
}

/// A stored solution, unchecked: a list, or a string with or without commas. Setters put `.`, `?`
/// or `X` where any value will do, so whatever is no value is a blank.
pub fn solution(stored: &Value, variant: &Variant) -> Option<Puzzle> {
    let value = |entry: &Value| digit(entry, variant.size()).unwrap_or(0);
    let values: Vec<u8> = match stored {
        Value::Array(entries) => entries.iter().map(value).collect(),
        Value::String(text) if text.contains(',') => {
            text.split(',').map(|entry| value(&entry.into())).collect()
        }
        _ => stored
            .as_str()?
            .trim()
            .chars()
            .map(|symbol| value(&symbol.to_digit(36).into()))
            .collect(),
    };
    let has_values = values.iter().any(|&value| value != 0);
    variant.filled_with(values).ok().filter(|_| has_values).map(Puzzle::from)
}

//! Reading what is no rule: words for people, drawings, and settings for the player's app.

use std::collections::HashSet;

use grid_core::variant::{Drawing, Notes, Variant};
use serde_json::{Value, json};

use super::clue::{Place, is_off, list, name, place, place_of};
use super::{grid, pictures, rules};

/// The keys that hold a list of drawings.
pub const SHAPES: [&str; 5] = ["line", "cage", "text", "circle", "rectangle"];
/// The keys for the player's app. Each is kept whole, as one drawing.
pub const SETTINGS: [&str; 5] =
    ["successMessage", "metadata", "fogofwar", "foglight", "triggereffect"];
/// The kind of drawing that holds one cell's name and colours.
pub const COLOUR: &str = "colour";
/// The keys with which user scripts mark their pictures of a clue.
const PICTURE_TAGS: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

/// The names in SudokuPad's metadata that add no rule. So do those that start with `msg`.
const HARMLESS_METADATA: [&str; 7] =
    ["title", "author", "rules", "solution", "source", "foglight", "foglink"];
/// The names there that switch a rule on or off.
const RULE_METADATA: [&str; 4] = ["antiknight", "antiking", "nonconsecutive", "norowcol"];

fn is_harmless(name: &str) -> bool {
    HARMLESS_METADATA.contains(&name) || name.starts_with("msg")
}

/// Refuses a rule that only the metadata states, as in `"metadata": {"antiknight": true}`.
pub fn check_metadata(puzzle: &Value) -> Result<(), String> {
    let is_set = |value: &Value| !is_off(value) && value != "false";
    match RULE_METADATA.iter().find(|name| is_set(&metadata(puzzle, name)) && is_off(&puzzle[name]))
    {
        Some(name) => {
            Err(format!("the metadata states the rule {name:?}, which is not read from there"))
        }
        None => Ok(()),
    }
}

/// The notes of `puzzle`, whose rules `variant` already has.
pub fn read(puzzle: &Value, variant: &Variant) -> Result<Notes, String> {
    let words = |key: &str, metadata_name| {
        let stated = [puzzle[key].clone(), metadata(puzzle, metadata_name)];
        stated.into_iter().find_map(|value| match value {
            Value::String(text) => Some(text).filter(|text| !text.trim().is_empty()),
            _ => (!is_off(&value)).then(|| value.to_string()),
        })
    };
    let mut notes = Notes::default();
    notes.title = words("title", "title");
    notes.author = words("author", "author");
    notes.rule_text = words("ruleset", "rules");
    notes.drawings = shapes(puzzle, variant)?;
    notes.drawings.extend(colours(puzzle, variant.size()));
    let settings = SETTINGS.into_iter().filter(|key| !is_off(&puzzle[key]));
    notes.drawings.extend(settings.map(|key| {
        let mut names = puzzle[key].as_object().into_iter().flat_map(|members| members.keys());
        let is_explained = key != "metadata" || names.all(|name| is_harmless(name));
        Drawing::new(key, puzzle[key].to_string(), is_explained)
    }));
    if list(&puzzle["negative"])?.iter().any(|name| name == "foglight") {
        notes.drawings.push(Drawing::new("negative", json!("foglight").to_string(), true));
    }
    Ok(notes)
}

/// What SudokuPad is told under `name`, in `metadata` or by a cage labelled `name: text`.
pub fn metadata(puzzle: &Value, name: &str) -> Value {
    let cages = ["cage", "killercage"].into_iter().filter_map(|key| puzzle[key].as_array());
    let labelled = cages.flatten().filter_map(setting).find(|setting| setting.0 == name);
    labelled.map_or_else(|| puzzle["metadata"][name].clone(), |(_, text)| text.trim().into())
}

fn setting(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    (name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_lowercase())).then_some((name, text))
}

fn shapes(puzzle: &Value, variant: &Variant) -> Result<Vec<Drawing>, String> {
    let (mut outlines, mut ours) = (Outlines::default(), HashSet::new());
    for (key, entry) in variant.rules().iter().flat_map(|rule| pictures::of(rule, variant.size())) {
        outlines.add(key, &entry);
        ours.insert((key, entry.to_string()));
    }
    let labelled = list(&puzzle["killercage"])?.iter().filter(|cage| rules::is_labelled(cage));
    let labels: Vec<Value> = labelled.map(pictures::label).collect();
    let mut drawings = Vec::new();
    for key in SHAPES {
        let entries = list(&puzzle[key]).map_err(|cause| format!("in {key:?}: {cause}"))?;
        for entry in entries.iter().chain(labels.iter().filter(|_| key == "cage")) {
            // The writer draws its own pictures again, so they need not be kept.
            if !ours.contains(&(key, entry.to_string())) {
                let is_explained = is_explained(key, entry, &outlines);
                drawings.push(Drawing::new(key, entry.to_string(), is_explained));
            }
        }
    }
    Ok(drawings)
}

fn colours(puzzle: &Value, size: usize) -> impl Iterator<Item = Drawing> {
    grid::cells(puzzle).enumerate().filter_map(move |(cell, object)| {
        let mut keys = grid::COLOUR_KEYS.into_iter().filter(|key| !is_off(&object[key])).peekable();
        keys.peek()?;
        let mut entry = json!({ "cell": name(place_of(cell, size)) });
        keys.for_each(|key| entry[key] = object[key].clone());
        Some(Drawing::new(COLOUR, entry.to_string(), false))
    })
}

pub fn places(names: &Value) -> Option<Vec<Place>> {
    names.as_array()?.iter().map(|name| place(name).ok()).collect()
}

/// Where some drawings lie.
#[derive(Default)]
pub struct Outlines {
    /// Each line, in both directions.
    lines: HashSet<Vec<Place>>,
    /// The places of the shapes, texts and cages, by key.
    marks: HashSet<(String, Place)>,
}

impl Outlines {
    pub fn add(&mut self, key: &str, entry: &Value) {
        for line in list(&entry["lines"]).unwrap_or_default().iter().filter_map(places) {
            self.lines.insert(line.iter().rev().copied().collect());
            self.lines.insert(line);
        }
        let places = places(&entry["cells"]).into_iter().flatten();
        self.marks.extend(places.map(|place| (key.to_owned(), place)));
    }

    /// Whether a drawing of the same kind lies wherever this one does.
    pub fn cover(&self, key: &str, entry: &Value) -> bool {
        match key {
            "line" => entry["lines"].as_array().is_some_and(|lines| {
                lines.iter().all(|line| places(line).is_some_and(|line| self.lines.contains(&line)))
            }),
            _ => places(&entry["cells"]).is_some_and(|places| {
                !places.is_empty()
                    && places.iter().all(|&at| self.marks.contains(&(key.into(), at)))
            }),
        }
    }
}

/// Whether a drawing is a setting, or a picture of a rule. A tag alone is not believed: a puzzle
/// may have the picture of a rule and not its key.
fn is_explained(key: &str, entry: &Value, pictures: &Outlines) -> bool {
    let is_lamp = matches!(entry["value"].as_str(), Some("FOW" | "FOGLIGHT"));
    let is_setting =
        key == "cage" && (is_lamp || setting(entry).is_some_and(|(name, _)| is_harmless(name)));
    let is_tagged = PICTURE_TAGS.iter().any(|tag| !is_off(&entry[tag]));
    let is_bare_shape = !matches!(key, "cage" | "text") && is_off(&entry["value"]);
    is_setting || ((is_tagged || is_bare_shape) && pictures.cover(key, entry))
}

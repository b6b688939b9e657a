//! Writing one puzzle's object.

use grid_core::variant::{Exhaustive, Margin, Rule, Shape, Variant};
use serde_json::{Map, Value, json};

use super::clue::{DIRECTIONS, margin_place, name, names, place, place_of};
use super::drawings::{COLOUR, Outlines, SETTINGS, SHAPES};
use super::{grid, pictures};

/// What the format cannot state.
type Lost = &'static str;

/// The puzzle as one line of JSON.
pub fn write(variant: &Variant, solution: Option<&[u8]>) -> Result<String, Lost> {
    let (notes, size) = (variant.notes(), variant.size());
    let mut cells = cells(variant)?;
    let mut object = Map::new();
    let words = [("title", &notes.title), ("author", &notes.author), ("ruleset", &notes.rule_text)];
    for (key, text) in words {
        object.extend(text.as_deref().map(|text| (key.into(), text.into())));
    }
    for rule in variant.rules() {
        match clue(rule, variant.shape())? {
            (key, Value::Bool(true)) => object.extend([(key.into(), true.into())]),
            (key, entry) => push(&mut object, key, entry),
        }
    }
    add_drawings(variant, &mut object, &mut cells)?;
    object.insert("grid".into(), cells.chunks(size).collect());
    object.extend(solution.map(|values| ("solution".into(), values.into())));
    // The size comes first, as in every link that the editor makes.
    Ok(format!(r#"{{"size":{size},{}"#, &Value::from(object).to_string()[1..]))
}

fn push(object: &mut Map<String, Value>, key: &str, entry: Value) {
    if let Value::Array(entries) = object.entry(key).or_insert_with(|| json!([])) {
        entries.push(entry);
    }
}

fn cells(variant: &Variant) -> Result<Vec<Value>, Lost> {
    let (shape, size) = (variant.shape(), variant.size());
    let default = Shape::new(size).map_err(|_| "size")?;
    // An empty list would allow everything, and a given would override its marks.
    if variant.candidates().cells().iter().any(|cell| cell.is_empty()) {
        return Err("cell without candidates");
    }
    let cell = |(cell, &given): (usize, &u8)| {
        let (mut object, marks) = (json!({}), variant.pencil_marks().cells()[cell]);
        if given != 0 {
            object = json!({ "value": given, "given": true });
        }
        if marks.len() < size {
            object["givenPencilMarks"] = marks.iter().collect();
        }
        if shape.region_of(cell) != default.region_of(cell) {
            object["region"] = shape.region_of(cell).into();
        }
        object
    };
    Ok(variant.givens().iter().enumerate().map(cell).collect())
}

/// Adds the setter's drawings, and a picture of each rule that needs one and has none.
fn add_drawings(
    variant: &Variant,
    object: &mut Map<String, Value>,
    cells: &mut [Value],
) -> Result<(), Lost> {
    let (size, mut drawn) = (variant.size(), Outlines::default());
    for drawing in &variant.notes().drawings {
        let entry: Value = serde_json::from_str(drawing.json()).map_err(|_| "drawings")?;
        if drawing.is_explained() {
            drawn.add(drawing.kind(), &entry);
        }
        match drawing.kind() {
            key if SHAPES.contains(&key) => push(object, key, entry),
            key if SETTINGS.contains(&key) => object.extend([(key.into(), entry)]),
            "negative" if entry == "foglight" => push(object, "negative", entry),
            COLOUR => {
                let at = place(&entry["cell"]).ok();
                let cell = (0..cells.len()).find(|&cell| Some(place_of(cell, size)) == at);
                let cell = &mut cells[cell.ok_or("drawings")?];
                let keys = grid::COLOUR_KEYS.into_iter().filter(|key| entry.get(key).is_some());
                keys.for_each(|key| cell[key] = entry[key].clone());
            }
            _ => return Err("drawings"),
        }
    }
    let pictures = variant.rules().iter().flat_map(|rule| pictures::of(rule, size));
    for (key, entry) in pictures.filter(|(key, entry)| !drawn.cover(key, entry)) {
        push(object, key, entry);
    }
    Ok(())
}

/// The key of `rule`, and `true` or its entry in that key's list.
fn clue(rule: &Rule, shape: &Shape) -> Result<(&'static str, Value), Lost> {
    let size = shape.size();
    let on = || json!(true);
    let at = |cell: &usize| json!({ "cell": name(place_of(*cell, size)) });
    let over = |cells: &[usize]| json!({ "cells": names(cells, size) });
    let along = |line: &[usize]| json!({ "lines": [names(line, size)] });
    let beside = |margin: &Margin| json!({ "cell": name(margin_place(*margin, size)) });
    let dot = |cells: &[usize], value: u32, usual: u32| {
        if value == usual { over(cells) } else { valued(over(cells), value) }
    };
    Ok(match rule.exhaustive() {
        // The format reads a sum of 0 as no sum.
        Exhaustive::Cage { sum: Some(0), .. } | Exhaustive::LittleKiller { sum: 0, .. } => {
            return Err("sum of 0");
        }
        Exhaustive::RisingDiagonal => ("diagonal+", on()),
        Exhaustive::FallingDiagonal => ("diagonal-", on()),
        Exhaustive::AntiKnight => ("antiknight", on()),
        Exhaustive::AntiKing => ("antiking", on()),
        Exhaustive::DisjointGroups => ("disjointgroups", on()),
        Exhaustive::NonConsecutive => ("nonconsecutive", on()),
        Exhaustive::NegativeDifference => ("negative", "difference".into()),
        Exhaustive::NegativeRatio => ("negative", "ratio".into()),
        Exhaustive::NegativeXv => ("negative", "xv".into()),
        Exhaustive::Cage { cells, sum: None } => ("killercage", over(cells)),
        Exhaustive::Cage { cells, sum: Some(sum) } => ("killercage", valued(over(cells), sum)),
        Exhaustive::ExtraRegion { cells } => ("extraregion", over(cells)),
        Exhaustive::Odd { cell } => ("odd", at(cell)),
        Exhaustive::Even { cell } => ("even", at(cell)),
        Exhaustive::Minimum { cell } => ("minimum", at(cell)),
        Exhaustive::Maximum { cell } => ("maximum", at(cell)),
        Exhaustive::Difference { cells, difference } => ("difference", dot(cells, *difference, 1)),
        Exhaustive::Ratio { cells, ratio } => ("ratio", dot(cells, *ratio, 2)),
        Exhaustive::X { cells } => ("xv", valued(over(cells), "X")),
        Exhaustive::V { cells } => ("xv", valued(over(cells), "V")),
        Exhaustive::Quadruple { cells, values } => {
            ("quadruple", json!({ "cells": names(cells, size), "values": values }))
        }
        Exhaustive::Clone { cells, copy } => {
            ("clone", json!({ "cells": names(cells, size), "cloneCells": names(copy, size) }))
        }
        Exhaustive::Arrow { bulb, lines } => {
            let lines: Vec<_> = lines.iter().map(|line| names(line, size)).collect();
            ("arrow", json!({ "cells": names(bulb, size), "lines": lines }))
        }
        Exhaustive::RowIndexer { cell } => ("rowindexer", over(&[*cell])),
        Exhaustive::ColumnIndexer { cell } => ("columnindexer", over(&[*cell])),
        Exhaustive::BoxIndexer { cell } => ("boxindexer", over(&[*cell])),
        Exhaustive::LittleKiller { start, direction, sum } => {
            let ((row, column), (down, right)) = (place_of(*start, size), direction.step());
            let entry = json!({
                "cell": name((row - down, column - right)),
                "cells": names(&shape.diagonal(*start, *direction), size),
                "direction": DIRECTIONS.iter().find(|known| known.1 == *direction).map(|known| known.0),
            });
            ("littlekillersum", valued(entry, sum))
        }
        Exhaustive::Sandwich { margin, sum } => ("sandwichsum", valued(beside(margin), sum)),
        Exhaustive::XSum { margin, sum } => ("xsum", valued(beside(margin), sum)),
        Exhaustive::Skyscraper { margin, count } => ("skyscraper", valued(beside(margin), count)),
        Exhaustive::Thermometer { line } => ("thermometer", along(line)),
        Exhaustive::SlowThermometer { line } => ("slowthermometer", along(line)),
        Exhaustive::Palindrome { line } => ("palindrome", along(line)),
        Exhaustive::Between { line } => ("betweenline", along(line)),
        Exhaustive::Lockout { line } => ("lockout", along(line)),
        Exhaustive::Renban { line } => ("renban", along(line)),
        Exhaustive::Nabner { line } => ("nabner", along(line)),
        Exhaustive::Whispers { line, difference } => ("whispers", valued(along(line), difference)),
        Exhaustive::RegionSum { line } => ("regionsumline", along(line)),
        Exhaustive::Entropic { line } => ("entropicline", along(line)),
        Exhaustive::Modular { line } => ("modularline", along(line)),
        Exhaustive::Zipper { line } => ("zipperline", along(line)),
        Exhaustive::DoubleArrow { line } => ("doublearrow", along(line)),
    })
}

/// The editor keeps a clue's value as a string.
fn valued(mut entry: Value, value: impl ToString) -> Value {
    entry["value"] = value.to_string().into();
    entry
}

//! Drawings for the rules that came to the format through user scripts. Neither f-puzzles.com nor
//! SudokuPad knows their keys, so a player sees only these.

use grid_core::variant::{Exhaustive, Rule};
use serde_json::{Value, json};

use super::clue::{margin_place, name, names};
use crate::palette;

/// The pictures of `rule` on a board of this size, each with its key.
pub fn of(rule: &Rule, size: usize) -> Vec<(&'static str, Value)> {
    let colour = format!("#{:06X}", palette::colour(rule, size));
    let line = |line: &[usize], width: f64| {
        ("line", json!({ "lines": [names(line, size)], "outlineC": colour, "width": width }))
    };
    let shape = |key, cell: usize, fill: &str, side: f64, angle: u32| {
        let entry = json!({
            "cells": names(&[cell], size), "baseC": fill, "outlineC": colour,
            "width": side, "height": side, "angle": angle,
        });
        (key, entry)
    };
    let with_ends = |cells: &[usize], key, side, angle| {
        let end = |cell| shape(key, cell, "#FFFFFF", side, angle);
        vec![line(cells, 0.15), end(cells[0]), end(cells[cells.len() - 1])]
    };
    let outside = |margin, frame: &str, value: &u32| {
        let cells = [name(margin_place(margin, size))];
        let text = |value: &str, size: f64| {
            ("text", json!({ "cells": cells, "value": value, "fontC": "#000000", "size": size }))
        };
        vec![text(frame, 1.2), text(&value.to_string(), 0.6)]
    };
    let mut pictures = match rule.exhaustive() {
        Exhaustive::Renban { line: cells }
        | Exhaustive::Nabner { line: cells }
        | Exhaustive::Whispers { line: cells, .. }
        | Exhaustive::RegionSum { line: cells }
        | Exhaustive::Entropic { line: cells }
        | Exhaustive::Modular { line: cells }
        | Exhaustive::Zipper { line: cells } => vec![line(cells, 0.35)],
        Exhaustive::SlowThermometer { line: cells } => {
            vec![line(cells, 0.5), shape("circle", cells[0], &colour, 0.75, 0)]
        }
        Exhaustive::Lockout { line } => with_ends(line, "rectangle", 0.6, 45),
        Exhaustive::DoubleArrow { line } => with_ends(line, "circle", 0.8, 0),
        Exhaustive::XSum { margin, sum } => outside(*margin, "◯", sum),
        Exhaustive::Skyscraper { margin, count } => outside(*margin, "▯", count),
        Exhaustive::RowIndexer { cell }
        | Exhaustive::ColumnIndexer { cell }
        | Exhaustive::BoxIndexer { cell } => {
            vec![(
                "cage",
                json!({ "cells": names(&[*cell], size), "outlineC": colour, "fontC": colour }),
            )]
        }
        Exhaustive::RisingDiagonal
        | Exhaustive::FallingDiagonal
        | Exhaustive::AntiKnight
        | Exhaustive::AntiKing
        | Exhaustive::DisjointGroups
        | Exhaustive::NonConsecutive
        | Exhaustive::NegativeDifference
        | Exhaustive::NegativeRatio
        | Exhaustive::NegativeXv
        | Exhaustive::Cage { .. }
        | Exhaustive::ExtraRegion { .. }
        | Exhaustive::Odd { .. }
        | Exhaustive::Even { .. }
        | Exhaustive::Minimum { .. }
        | Exhaustive::Maximum { .. }
        | Exhaustive::Difference { .. }
        | Exhaustive::Ratio { .. }
        | Exhaustive::X { .. }
        | Exhaustive::V { .. }
        | Exhaustive::Quadruple { .. }
        | Exhaustive::Clone { .. }
        | Exhaustive::Arrow { .. }
        | Exhaustive::LittleKiller { .. }
        | Exhaustive::Sandwich { .. }
        | Exhaustive::Thermometer { .. }
        | Exhaustive::Palindrome { .. }
        | Exhaustive::Between { .. } => Vec::new(),
    };
    // The user scripts drop tagged drawings on loading, and draw the rule themselves.
    for (_, entry) in &mut pictures {
        entry["fromConstraint"] = rule.name().into();
    }
    pictures
}

/// A killer cage's text, as a drawn cage.
pub fn label(cage: &Value) -> Value {
    json!({ "cells": cage["cells"], "value": cage["value"], "outlineC": "#000000", "fontC": "#000000" })
}

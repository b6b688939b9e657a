//! What the page shows of a puzzle without solving it.

use gridsolve::formats::print::screen::{self, Overlay, Theme};
use gridsolve::grid::variant::Margin;
use gridsolve::logic::coach::rule_name;
use gridsolve::{Puzzle, Rule, Variant, play, queen};
use serde::Deserialize;
use serde_json::{Value, json};

use super::edit::{SWITCHES, cells_of};
use crate::document::Loaded;
use crate::problem::Result;

pub fn view(loaded: &Loaded) -> Value {
    let sudoku = loaded.sudoku().ok().map(|variant| {
        let (size, shape, rules) = (variant.size(), variant.shape(), variant.rules());
        let clue = |rule: &Rule| {
            // A clue in the margin belongs to its row or column.
            let margin = Margin::deserialize(&json!(rule)["margin"]);
            let cells = margin.map_or_else(|_| cells_of(rule), |margin| shape.seen_from(margin));
            json!({ "rule": rule, "name": rule_name(rule, size), "cells": cells })
        };
        let regions = (0..shape.cell_count()).map(|cell| shape.region_of(cell));
        let switch = |(label, rule): &(&str, Rule)| {
            json!({ "rule": rule, "label": label, "isOn": rules.contains(rule) })
        };
        let clues = rules.iter().filter(|&rule| SWITCHES.iter().all(|(_, other)| rule != other));
        json!({
            "size": size,
            "symbols": Vec::from_iter((1..=size as u8).map(|it| loaded.alphabet.spell(it))),
            "givens": variant.givens(),
            "jigsaw": shape.box_size().is_none().then(|| Vec::from_iter(regions)),
            "caveat": caveat(variant),
            "clues": Vec::from_iter(clues.map(clue)),
            "switches": Vec::from_iter(SWITCHES.iter().map(switch)),
        })
    });
    let notes = loaded.notes().cloned().unwrap_or_default();
    json!({
        "document": loaded.document(),
        "label": label(loaded),
        "title": notes.title.unwrap_or_default(),
        "author": notes.author.unwrap_or_default(),
        "ruleText": notes.rule_text.unwrap_or_default(),
        "sudoku": sudoku,
    })
}

/// What to add to a verdict on a puzzle without one solution, if it has words or drawings of its own.
pub fn caveat(puzzle: &Variant) -> Option<String> {
    Some(format!("A rule may be missing, as we did not use {}.", puzzle.notes().unused()?))
}

/// What a puzzle without a title is called.
pub fn label(loaded: &Loaded) -> String {
    let variant = match (&loaded.puzzle, loaded.sudoku()) {
        (Puzzle::Queen(board), _) => {
            return format!("Queen's trace, {}×{}", board.rows(), board.columns());
        }
        (Puzzle::Tudoku(_), _) | (_, Err(_)) => return "Tudoku".into(),
        (_, Ok(variant)) => variant,
    };
    let kind = match variant.rules() {
        [] if variant.shape().box_size().is_none() => "Jigsaw Sudoku",
        [] => "Sudoku",
        rules if rules.iter().all(|rule| matches!(rule, Rule::Cage { .. })) => "Killer Sudoku",
        _ => "Variant Sudoku",
    };
    match variant.size() {
        9 => kind.into(),
        size => format!("{kind}, {size}×{size}"),
    }
}

/// A Sudoku with `overlay` and its conflicts, or a queen's board with this many squares of her path.
pub fn draw(loaded: &Loaded, mut overlay: Overlay, moves: usize, theme: Theme) -> Result<Value> {
    if let Puzzle::Queen(board) = &loaded.puzzle {
        let walk = queen::solve(board).ok();
        let path = Vec::from_iter(walk.iter().flat_map(|walk| walk.squares()).take(moves));
        let picture = screen::queen(board, &path, theme)?;
        return Ok(json!({ "picture": picture, "key": [], "conflicts": [], "isSolved": false }));
    }
    let variant = loaded.sudoku()?;
    let conflicts = play::conflicts(variant, &overlay.entries);
    overlay.faults.extend(&conflicts);
    Ok(json!({
        "picture": screen::sudoku(variant, loaded.alphabet, &overlay, theme),
        "key": screen::key(variant, theme),
        "conflicts": conflicts,
        "isSolved": variant.is_solved_by(&play::filled(variant, &overlay.entries)),
    }))
}

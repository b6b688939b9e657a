//! The boxes, regions, diagonals and cages that a member describes.

use grid_core::text::internals::{Node, Symbol, side};
use grid_core::{Board, Cage, Regions};

use super::clues::{self, Position};
use super::names::Role;
use super::wording::has_word;

pub fn with_rule(board: Board, role: Role, member: &Node) -> Result<Board, String> {
    let size = board.size();
    // A length beyond the board's side measures something else, such as its pixels.
    let has_boxes = matches!(board.regions(), Regions::Boxes { .. });
    let length = clues::number(member).filter(|&length| has_boxes && (2..size).contains(&length));
    let ruled = match (role, length) {
        (Role::BoxHeight, Some(rows)) => board.with_box(rows, size / rows),
        (Role::BoxWidth, Some(columns)) => board.with_box(size / columns, columns),
        (Role::Box, _) => match box_sides(member)[..] {
            [length] if length >= size || !has_boxes => Ok(board),
            [length] => board.with_box(length, length),
            [rows, columns] => board.with_box(rows, columns),
            _ => return Err(format!("`{}` must be [rows, columns]", member.name())),
        },
        (Role::Regions, _) => board.with_regions(&labels(member)),
        (Role::Diagonals, _)
            if member.scalar().is_some_and(|on| on == "1" || has_word(on, "true yes")) =>
        {
            Ok(board.with_diagonals(true))
        }
        (Role::Diagonals, _) => return Err("`diagonals` must be true or false".into()),
        (Role::Cages, _) => board.with_cages(cages(member, size)?),
        _ => Ok(board),
    };
    ruled.map_err(|error| error.to_string())
}

/// The numbers in `3`, `[2, 3]`, `"2x3"` or `{"width": 3, "height": 2}`, rows first.
pub fn box_sides(member: &Node) -> Vec<usize> {
    let sides = member.leaves().into_iter().flat_map(|sides| sides.split(|c| "xX×,* ".contains(c)));
    let sides = sides
        .filter(|side| !side.is_empty())
        .map(|side| Some(Symbol::whole_number(side)? as usize));
    let mut sides: Vec<usize> = sides.collect::<Option<_>>().unwrap_or_default();
    if member.items().first().is_some_and(|first| has_word(first.name(), "width w cols columns x"))
    {
        sides.reverse();
    }
    sides
}

/// A label for each cell: the items of a list or of its rows, or else their words or characters.
fn labels(member: &Node) -> Vec<&str> {
    let leaves = member.leaves();
    let words = || {
        leaves.iter().flat_map(|text| text.split([' ', ',', '\n'])).filter(|word| !word.is_empty())
    };
    match words().count() {
        count if side(count).is_some() && words().all(|word| word.len() < 4) => words().collect(),
        _ if side(leaves.len()).is_some()
            && leaves.iter().all(|label| label.len() != leaves.len()) =>
        {
            leaves
        }
        _ => words().flat_map(|word| word.split_inclusive(|_| true)).collect(),
    }
}

/// Whether it gives each of n labels to n cells.
pub fn is_region_map(member: &Node) -> bool {
    let mut labels = labels(member);
    labels.sort_unstable();
    side(labels.len())
        .is_some_and(|size| labels.chunk_by(|a, b| a == b).all(|region| region.len() == size))
}

/// The sum and the cells of `{"sum": 9, "cells": […]}`, `[9, […]]` or `[[…], 9]`.
fn cage(cage: &Node) -> Result<(u32, Vec<Position>), String> {
    let is_foreign = |member: &&Node| {
        member.name().starts_with("op")
            || member.scalar().is_some_and(|flag| has_word(flag, "true false"))
    };
    if let Some(member) = cage.items().iter().find(is_foreign) {
        return Err(format!("has {:?}, a rule that is not read", member.name()));
    }
    let named = |names| {
        cage.items().iter().filter(move |part| {
            part.key.is_none() && cage.items().len() == 2 || has_word(part.name(), names)
        })
    };
    let sum = named("sum total target value clue").find_map(clues::number).map(|sum| sum as u32);
    let cells = named("cells squares coords coordinates positions")
        .filter(|part| clues::number(part).is_none())
        .find_map(|cells| match cells.scalar() {
            // Names may run together, as in `r1c1r1c2`.
            Some(names) => names
                .replace(['r', 'R'], " r")
                .split([' ', ',', ';'])
                .filter(|name| !name.is_empty())
                .map(Position::named)
                .collect(),
            None => cells.items().iter().map(Position::of).collect(),
        });
    sum.zip(cells)
        .ok_or("needs a `sum` and its `cells`, as numbers from 0, [row, column] or \"r1c1\"".into())
}

fn cages(member: &Node, size: usize) -> Result<Vec<Cage>, String> {
    let numbered =
        |(number, item): (usize, _)| cage(item).map_err(|cause| format!("cage {number} {cause}"));
    let cages: Vec<_> = (1..).zip(member.items()).map(numbered).collect::<Result<_, _>>()?;
    if cages.is_empty() {
        return Err("`cages` must be a list".into());
    }
    let mut cells =
        clues::indices(&cages.iter().flat_map(|cage| &cage.1).copied().collect::<Vec<_>>(), size)?
            .into_iter();
    Ok(cages
        .iter()
        .map(|(sum, own)| Cage::new(*sum, Vec::from_iter(cells.by_ref().take(own.len()))))
        .collect())
}

/// The size of the board that the cages in `member` fill, if they fill one.
pub fn caged_size(member: &Node) -> Option<usize> {
    side(member.items().iter().map(|item| Some(cage(item).ok()?.1.len())).sum::<Option<usize>>()?)
}

//! The rules that the members of an object or the fields of a row state: those we read, and those
//! we must refuse.

use grid_core::text::internals::{Node, Symbol, side};
use grid_core::text::{ReadError, Setting};
use grid_core::{Board, Cage, Puzzle, Regions};

use super::clues::{self, Position};
use super::names::{Names, Role};
use super::wording::{adds_a_rule, has_word, is_kept, is_off, names_a_rule, names_a_variant};

/// A member that may state a rule.
pub type Stated<'a> = (Role, &'a Node);

/// The role of a member, by its name and its value.
pub fn role(names: &mut Names, member: &Node) -> Role {
    match names.role(member.name()) {
        Role::MaybeRegions | Role::Rule if is_region_map(member) => Role::Regions,
        Role::MaybeRegions => Role::Unknown,
        Role::Unknown | Role::PencilMarks if member.scalar().is_some_and(adds_a_rule) => {
            Role::Remark
        }
        role => role,
    }
}

/// Adds what `member` and the objects in it may state. In one that `holds_rules`, anything set does.
pub fn gather<'a>(
    names: &mut Names,
    member: &'a Node,
    holds_rules: bool,
    stated: &mut Vec<Stated<'a>>,
) {
    let role = match role(names, member) {
        Role::Unknown if holds_rules => Role::Rule,
        role => role,
    };
    let holds_rules = matches!(role, Role::Rule | Role::RuleText);
    if member.is_object() && (holds_rules || matches!(role, Role::Settings | Role::Unknown)) {
        member.items().iter().for_each(|inner| gather(names, inner, holds_rules, stated));
    } else if role.may_state_rule() && !member.scalar().map_or(member.items().is_empty(), is_off) {
        stated.push((role, member));
    }
}

/// `puzzle` under the rules that are stated for it.
pub fn apply(puzzle: &Puzzle, stated: &[Stated<'_>]) -> Result<Puzzle, ReadError> {
    let Some(mut board) = puzzle.to_board() else {
        let rule =
            stated.iter().find(|(role, _)| *role <= Role::Rule && !puzzle.values().is_empty());
        return rule
            .map_or_else(|| Ok(puzzle.clone()), |(_, rule)| Err(unknown(rule.name(), rule)));
    };
    // A board's own boxes outrank those of its collection.
    let has_shape =
        Board::new(board.values().to_vec()).is_ok_and(|plain| plain.regions() != board.regions());
    for &(role, member) in stated.iter().filter(|(role, _)| !has_shape || *role > Role::BoxWidth) {
        if role == Role::Regions
            && stated.iter().any(|(_, other)| other.name().eq_ignore_ascii_case("box"))
        {
            return Err(member.place.fault("give `box` or `regions`, not both"));
        }
        board = with_rule(board, role, member).map_err(|cause| member.place.fault(cause))?;
    }
    for &(role, member) in stated.iter().filter(|(role, _)| !role.is_known_rule()) {
        let text = member.leaves().join(" ");
        let is_rule = match role {
            Role::Rule => !is_kept(member.name(), &board),
            Role::Label => names_a_rule(&text) && !is_kept(&text, &board),
            Role::Remark => {
                (adds_a_rule(&text) || names_a_variant(&text)) && !is_kept(&text, &board)
            }
            _ => !is_kept(&text, &board),
        };
        if is_rule {
            return Err(unknown(
                member
                    .scalar()
                    .filter(|name| role > Role::Rule && name.len() < 30)
                    .unwrap_or(member.name()),
                member,
            ));
        }
    }
    let is_unchanged = puzzle.to_board().as_ref() == Some(&board);
    Ok(if is_unchanged { puzzle.clone() } else { board.into() })
}

pub fn unknown(name: &str, member: &Node) -> ReadError {
    let cause = match name == member.name() {
        true => format!("{name:?} states a rule that is not read"),
        false => format!("{:?} states a rule that is not read, {name:?}", member.name()),
    };
    member.place.fault(cause).with_setting(Setting::Ignore)
}

fn with_rule(board: Board, role: Role, member: &Node) -> Result<Board, String> {
    let size = board.size();
    // A length that cannot be a box's side measures something else, such as its pixels.
    let has_boxes = matches!(board.regions(), Regions::Boxes { .. });
    let length = clues::number(member)
        .filter(|&length| has_boxes && (2..size).contains(&length) && size.is_multiple_of(length));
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
fn box_sides(member: &Node) -> Vec<usize> {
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
            Some(names) => names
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

/// `puzzle`, if it has the rule that the name of `member` says. Nothing has what `is_map` draws.
pub fn require(puzzle: &Puzzle, member: &Node, is_map: bool) -> Result<Puzzle, ReadError> {
    let is_stated = !is_map && puzzle.to_board().is_none_or(|board| is_kept(member.name(), &board));
    is_stated.then(|| puzzle.clone()).ok_or_else(|| unknown(member.name(), member))
}

/// Whether they would change a classic puzzle, or have it refused.
pub fn matter(stated: &[Stated<'_>]) -> bool {
    let sized = |size: usize| Board::new(vec![0; size * size]).map(Puzzle::from);
    let changes = |puzzle: Puzzle| apply(&puzzle, stated).ok() != Some(puzzle);
    !stated.is_empty() && [6, 9, 12].into_iter().flat_map(sized).any(changes)
}

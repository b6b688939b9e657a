//! The rules that the members of an object or the fields of a row state: those we read, and those
//! we must refuse.

use std::collections::BTreeMap;

use grid_core::text::internals::Node;
use grid_core::text::{ReadError, Record, Setting};
use grid_core::{Board, Puzzle, Regions};

use super::clues;
use super::names::{Names, Role};
use super::shapes::{box_sides, is_region_map, with_rule};
use super::wording::{adds_a_rule, has_word, is_kept, is_off, names_a_rule, names_a_variant};

/// A longer string, in bytes, is a picture or a transcript, and slow to search for a variant's name.
const LONGEST_PROSE: usize = 4096;

/// A member that may state a rule.
pub type Stated<'a> = (Role, &'a Node);

/// The role of a member, by its name and its value.
pub fn role(names: &mut Names, member: &Node) -> Role {
    match names.role(member.name()) {
        Role::MaybeRegions | Role::Rule if is_region_map(member) => Role::Regions,
        Role::MaybeRegions if is_box_shape(member) => Role::Box,
        Role::MaybeRegions => Role::Unknown,
        Role::Rule if is_namesake(member) => Role::Unknown,
        Role::Unknown | Role::PencilMarks if member.scalar().is_some_and(adds_a_rule) => {
            Role::Remark
        }
        role => role,
    }
}

/// Whether it is like `"boxes": "3x2"`.
fn is_box_shape(member: &Node) -> bool {
    has_word(member.name(), "block blocks boxes subgrid region")
        && matches!(box_sides(member)[..], [2..=12, 2..=12])
}

/// Whether it only shares a rule's name, as the count of a solving technique or a file's signature does.
fn is_namesake(member: &Node) -> bool {
    let is_signature = |text: &str| !has_word(text, "true yes on square") && text != "1";
    has_word(member.name(), "skyscraper skyscrapers") && clues::number(member).is_some()
        || member.name() == "magic" && member.scalar().is_some_and(is_signature)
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

/// The rules that are stated for some puzzles.
pub struct Rules<'a> {
    stated: &'a [Stated<'a>],
    /// What is wrong with their words for a board with or without boxes, cages and diagonals. A long
    /// text may stand beside many puzzles.
    verdicts: BTreeMap<[bool; 3], Result<(), ReadError>>,
}

impl<'a> Rules<'a> {
    pub fn new(stated: &'a [Stated<'a>]) -> Self {
        Self { stated, verdicts: BTreeMap::new() }
    }

    /// `puzzle` under these rules.
    pub fn apply(&mut self, puzzle: &Puzzle) -> Result<Puzzle, ReadError> {
        let stated = self.stated;
        let Some(mut board) = puzzle.to_board() else {
            let rule =
                stated.iter().find(|(role, _)| *role <= Role::Rule && !puzzle.values().is_empty());
            return rule
                .map_or_else(|| Ok(puzzle.clone()), |(_, rule)| Err(unknown(rule.name(), rule)));
        };
        // A board's own boxes outrank those of its collection.
        let has_shape = Board::new(board.values().to_vec())
            .is_ok_and(|plain| plain.regions() != board.regions());
        for &(role, member) in
            stated.iter().filter(|(role, _)| !has_shape || *role > Role::BoxWidth)
        {
            if role == Role::Regions
                && stated.iter().any(|(_, other)| other.name().eq_ignore_ascii_case("box"))
            {
                return Err(member.place.fault("give `box` or `regions`, not both"));
            }
            board = with_rule(board, role, member).map_err(|cause| member.place.fault(cause))?;
        }
        self.verdicts
            .entry(extras(&board))
            .or_insert_with(|| check_words(stated, &board))
            .clone()?;
        let is_unchanged = puzzle.to_board().as_ref() == Some(&board);
        Ok(if is_unchanged { puzzle.clone() } else { board.into() })
    }
}

/// Whether the board is a jigsaw, is a killer, and has diagonals.
fn extras(board: &Board) -> [bool; 3] {
    let is_jigsaw = !matches!(board.regions(), Regions::Boxes { .. });
    [is_jigsaw, !board.cages().is_empty(), board.has_diagonals()]
}

/// Refuses the first key or text that speaks of a rule that `board` lacks.
fn check_words(stated: &[Stated<'_>], board: &Board) -> Result<(), ReadError> {
    for &(role, member) in stated.iter().filter(|(role, _)| !role.is_known_rule()) {
        let text = member.leaves().join(" ");
        let is_rule = match role {
            Role::Rule => !is_kept(member.name(), board),
            Role::Label => names_a_rule(&text) && !is_kept(&text, board),
            Role::Remark => {
                (adds_a_rule(&text) || names_a_variant(&text)) && !is_kept(&text, board)
            }
            _ => !is_kept(&text, board) && !text.eq_ignore_ascii_case("default"),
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
    Ok(())
}

/// Whether a title, a prompt or the like hints at a variant that `record` is not read as.
pub fn hints_at_variant(role: Role, name: &str, text: &str, record: &Record) -> bool {
    let is_hint = match role {
        _ if text.len() > LONGEST_PROSE => false,
        Role::Remark => names_a_rule(text),
        // We write the `file` ourselves, and its other puzzles may be variants.
        Role::Unknown | Role::Id { .. } | Role::Settings => name != "file" && names_a_variant(text),
        _ => false,
    };
    let board = || record.puzzle().ok()?.to_board();
    is_hint && board().is_some_and(|board| extras(&board) == [false; 3])
}

pub fn variant_warning(member: &Node) -> ReadError {
    let cause = format!("{:?} may name a variant, whose rules are not read", member.name());
    member.place.fault(cause).with_setting(Setting::Ignore).into_warning()
}

pub fn unknown(name: &str, member: &Node) -> ReadError {
    let cause = match name == member.name() {
        true => format!("{name:?} states a rule that is not read"),
        false => format!("{:?} states a rule that is not read, {name:?}", member.name()),
    };
    member.place.fault(cause).with_setting(Setting::Ignore)
}

/// `puzzle`, if it has the rule that the name of `member` says. Nothing has what `is_map` draws.
pub fn require(puzzle: &Puzzle, member: &Node, is_map: bool) -> Result<Puzzle, ReadError> {
    let is_stated = !is_map && puzzle.to_board().is_none_or(|board| is_kept(member.name(), &board));
    is_stated.then(|| puzzle.clone()).ok_or_else(|| unknown(member.name(), member))
}

/// Whether they would change a classic puzzle, or have it refused.
pub fn matter(stated: &[Stated<'_>]) -> bool {
    let sized = |size: usize| Board::new(vec![0; size * size]).map(Puzzle::from);
    let changes = |puzzle: Puzzle| Rules::new(stated).apply(&puzzle).ok() != Some(puzzle);
    !stated.is_empty() && [6, 9, 12].into_iter().flat_map(sized).any(changes)
}

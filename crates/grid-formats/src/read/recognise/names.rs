//! What the name of a column or a key says about its content.

use std::collections::BTreeMap;
use std::ops::Range;

use super::wording::{has_word, names_a_rule, words};
use crate::read::Options;

/// The names of puzzles, the surest first.
const PUZZLES: &str = "givens puzzle puzzles quizzes quiz question questions problem problems \
    mission initial unsolved original start input sudoku sudokus board boards \
    grid grids clues cells";
const SOLUTIONS: &str = "solution solutions answer answers solved output target expected";
const PENCIL_MARKS: &str = "candidates pencil pencilmarks notes marks";
/// What a player has made of a puzzle, or a program has worked out about it.
const BYPRODUCTS: &str =
    "state current user progress mask steps hints diagnosis history moves techniques";
const REGIONS: &str =
    "region regions area areas zones groups boxes block blocks subgrid shapes nonominoes layout";
/// How the name of a box's size or side begins, as in `region_width` or `subRows`.
const BOXES: [&str; 5] = ["box", "block", "region", "subgrid", "sub"];
/// The names of puzzles from `board` on say so little that `board_regions` are regions.
const LAST_CLEAR_RANK: usize = 30;
/// The lengths of a 9×9 that has lost or gained less than a row.
pub const NEARLY_CLASSIC: Range<usize> = 72..90;
const REMARKS: &str = "description instruction instructions comment comments note text tags";
const SETTINGS: &str =
    "settings options config configuration flags params parameters meta metadata";
/// How many names are remembered. A file may have a new one for each puzzle.
const REMEMBERED: usize = 256;

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The lower the rank, the surer it is.
    Puzzle {
        rank: usize,
    },
    Solution,
    Id {
        rank: usize,
    },
    PencilMarks,
    Byproduct,
    Settings,
    Unknown,
    Ignored,
    Box,
    BoxHeight,
    BoxWidth,
    Regions,
    Diagonals,
    Cages,
    /// `areas` or the like, which are regions if their value is a map of them.
    MaybeRegions,
    /// A rule that we do not read.
    Rule,
    /// `variant` or `rules`, in which anything but a wording of classic Sudoku is a rule.
    RuleText,
    /// `type`, `kind` or `mode`, which may name a variant and mostly do not.
    Label,
    /// Free text, which may state a rule.
    Remark,
}

impl Role {
    /// That of the column or key that the caller chose.
    pub const CHOSEN: Self = Self::Puzzle { rank: 0 };

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle { .. })
    }

    /// Whether it is `givens` or `puzzle`, which would hardly name anything else.
    pub fn is_surely_puzzle(self) -> bool {
        self <= Self::Puzzle { rank: 3 }
    }

    pub fn is_known_rule(self) -> bool {
        (Self::Box..=Self::Cages).contains(&self)
    }

    pub fn may_state_rule(self) -> bool {
        self >= Self::Box
    }

    pub fn of(name: &str) -> Self {
        let words: Vec<String> = words(name).map(str::to_lowercase).collect();
        let has = |known: &str| has_word(name, known);
        let puzzle = PUZZLES
            .split(' ')
            .position(has)
            .map(|rank| 1 + 2 * rank + usize::from(words.len() > 1));
        let joined = words.concat();
        let of_box = BOXES.iter().find_map(|start| joined.strip_prefix(start));
        match (joined.as_str(), of_box, words.last().map_or("", String::as_str)) {
            ("box", ..) | (_, Some("size" | "shape" | "dims" | "dimensions"), _) => Self::Box,
            (_, Some("height" | "h" | "rows"), _) => Self::BoxHeight,
            (_, Some("width" | "w" | "cols" | "columns"), _) => Self::BoxWidth,
            ("redundant" | "gridsolveredundant", ..) => Self::Byproduct,
            ("regions", ..) => Self::Regions,
            ("diagonals", ..) => Self::Diagonals,
            ("cages" | "killercages", ..) => Self::Cages,
            ("variants" | "rule" | "ruleset" | "ruletext" | "rulestext" | "constraints", ..)
            | (.., "variant" | "rules") => Self::RuleText,
            (.., "id" | "uuid" | "hash") => Self::Id { rank: words.len() },
            ("name" | "title", ..) => Self::Id { rank: usize::MAX },
            // A diagonal symmetry is no rule.
            _ if joined.contains("symmetr") || joined.starts_with("sym") => Self::Unknown,
            ("isx" | "hasx" | "usex" | "xmode", ..) => Self::Rule,
            (.., "type" | "kind" | "mode" | "category" | "genre") => Self::Label,
            _ if words.len() > 1 && has_word(&words[0], "num n") => Self::Unknown,
            (.., "count" | "time" | "url" | "size" | "number" | "name") => Self::Unknown,
            _ if has(SOLUTIONS) => Self::Solution,
            _ if names_a_rule(name) => Self::Rule,
            _ if has(PENCIL_MARKS) => Self::PencilMarks,
            _ if has(BYPRODUCTS) && !has("initial start") => Self::Byproduct,
            _ if has(REGIONS) && puzzle.is_none_or(|rank| rank > LAST_CLEAR_RANK) => {
                Self::MaybeRegions
            }
            (.., last) if has_word(last, SETTINGS) => Self::Settings,
            _ if puzzle.is_none() && has(REMARKS) => Self::Remark,
            _ => puzzle.map_or(Self::Unknown, |rank| Self::Puzzle { rank }),
        }
    }
}

/// Whether we add a field of this name beside a puzzle, for another form of the same.
pub fn is_other_form(name: &str) -> bool {
    ["minlex", "minimized", "candidates"].iter().any(|form| name.ends_with(form))
}

/// Whether we add a list or a flag of this name beside a puzzle, which is no rule.
pub fn is_our_finding(name: &str) -> bool {
    let name = name.strip_prefix("gridsolve_").unwrap_or(name);
    ["at_limit", "steps", "redundant", "cells"].contains(&name)
}

/// What `puzzle2` shares with `solution2`, and `hard` with `hard_solution`.
pub fn qualifier(name: &str) -> String {
    let known = words(name).filter(|word| has_word(word, PUZZLES) || has_word(word, SOLUTIONS));
    let rest = known.take(2).fold(name.to_owned(), |rest, word| rest.replacen(word, "", 1));
    rest.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The roles of one input's names, under the caller's choices.
#[derive(Debug)]
pub struct Names {
    pub chosen: Option<String>,
    pub answers: Option<String>,
    ignored: Vec<String>,
    known: BTreeMap<Box<str>, Role>,
}

impl Names {
    pub fn new(options: &Options) -> Self {
        Self {
            chosen: options.column.clone(),
            answers: options.answer_column.clone(),
            ignored: options.ignore.clone(),
            known: BTreeMap::new(),
        }
    }

    pub fn role(&mut self, name: &str) -> Role {
        if let Some(&role) = self.known.get(name) {
            return role;
        }
        let role = match name {
            _ if self.chosen.as_deref() == Some(name) => Role::CHOSEN,
            _ if self.answers.as_deref() == Some(name) => Role::Solution,
            _ if self.answers.is_some() && Role::of(name) == Role::Solution => Role::Ignored,
            _ if self.ignored.iter().any(|ignored| ignored.eq_ignore_ascii_case(name)) => {
                Role::Ignored
            }
            _ if !name.contains(char::is_alphabetic) => return Role::Unknown,
            _ => Role::of(name),
        };
        self.known.extend((self.known.len() < REMEMBERED).then(|| (name.into(), role)));
        role
    }
}

//! Sorts the members of an object into puzzles, solutions, their companions and the rest.

use grid_core::text::Hints;
use grid_core::text::internals::{self as text, Found, Node, PENCIL_MARKS, Part, Value};

use super::names::{NEARLY_CLASSIC, Names, Role, is_other_form};
use super::related::{differs, has_givens, is_in_play, is_open, is_read};
use super::wording::has_word;
use super::{clues, kinds, rules};

/// So many cells are a broken puzzle under any name: three quarters of a 9×9.
pub const MOST_OF_A_PUZZLE: usize = 60;
/// So many are a broken solution: a 4×4.
const SMALLEST_BOARD: usize = 16;

/// What an object needs of the walk through its tree.
pub trait Walk {
    /// The puzzles in a value that stands under a name of this role.
    fn value(&mut self, node: &Node, role: Role) -> Vec<Found>;
    fn parts<'a>(&mut self, group: &'a Node) -> Vec<Part<'a>>;
    fn names(&mut self) -> &mut Names;
    fn hints(&self) -> Hints;
    /// Whether the tree has all of its items.
    fn is_whole(&self) -> bool;
    /// Whether the tree stands among prose or code, rather than in a data file.
    fn is_code(&self) -> bool;
    fn keeps_columns(&self) -> bool;
    fn is_first_warning(&mut self, name: &str) -> bool;
}

pub struct Member<'a> {
    pub node: &'a Node,
    pub role: Role,
    pub found: Vec<Found>,
    /// Whether its value is one board, and no collection or further object.
    pub is_board: bool,
    pub usage: Usage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    Puzzles,
    Solutions,
    /// A game in play, a mask, or part of a puzzle that the whole object is.
    Companion,
    Unread,
}

pub struct Object<'a, W> {
    pub walk: &'a mut W,
    pub node: &'a Node,
    pub members: Vec<Member<'a>>,
}

fn has_object(node: &Node) -> bool {
    node.is_object() || node.items().iter().any(has_object)
}

impl<'a, W: Walk> Object<'a, W> {
    pub fn new(walk: &'a mut W, node: &'a Node) -> Self {
        let mut object = Self { walk, node, members: Vec::with_capacity(node.items().len()) };
        object.read_members();
        object.tell_puzzles_from_companions();
        object
    }

    pub fn with_usage(
        &self,
        usage: Usage,
    ) -> impl Iterator<Item = &Member<'a>> + Clone + use<'_, 'a, W> {
        self.members.iter().filter(move |member| member.usage == usage)
    }

    fn add_board(&mut self, node: &'a Node, role: Role, found: Found) {
        self.members.push(Member {
            node,
            role,
            found: vec![found],
            is_board: true,
            usage: Usage::Puzzles,
        });
    }

    fn read_members(&mut self) {
        let names = self.walk.names();
        let whole = kinds::in_object(self.node, &mut |name| names.role(name) == Role::Ignored);
        let uses = whole.as_ref().map(|whole| whole.1);
        whole.into_iter().for_each(|(found, _)| self.add_board(self.node, Role::CHOSEN, found));
        let has_choice = self.walk.names().chosen.is_some();
        // Beside `givens`, a second puzzle is a column that passed through.
        let is_about_one = uses.is_some() || self.node.member("givens").is_some();
        for part in self.walk.parts(self.node) {
            let node = match part {
                Part::Other(node) => node,
                Part::Board(found) => {
                    self.add_board(self.node, Role::Unknown, found);
                    continue;
                }
            };
            let (role, is_used) =
                (rules::role(self.walk.names(), node), uses.is_some_and(|uses| uses(node)));
            let may_hold = match role {
                _ if is_used => false,
                Role::Unknown if is_other_form(node.name()) && self.has_puzzle() => false,
                Role::Solution | Role::CHOSEN => true,
                Role::Id { .. }
                    if node.scalar().is_some_and(|id| NEARLY_CLASSIC.contains(&id.len())) =>
                {
                    !has_choice && !is_about_one
                }
                Role::Id { .. } | Role::Ignored | Role::PencilMarks => false,
                _ if role.is_known_rule() => false,
                _ if has_choice => has_object(node),
                _ => !is_about_one || node.name() == "givens",
            };
            let mut found = if may_hold { self.boards_in(node, role) } else { Vec::new() };
            // Under any other name, only what is long enough counts as a broken puzzle.
            let cells = || {
                node.leaves()
                    .concat()
                    .matches(|c: char| c.is_numeric() || ".-_*x".contains(c))
                    .count()
            };
            let least = if role == Role::Solution { SMALLEST_BOARD } else { MOST_OF_A_PUZZLE };
            if !role.is_puzzle()
                && !found.is_empty()
                && !found.iter().any(is_read)
                && !has_object(node)
                && cells() < least
            {
                found.clear();
            }
            let usage = match found.is_empty() {
                true if is_used => Usage::Companion,
                true => Usage::Unread,
                false => Usage::Puzzles,
            };
            let is_board = found.len() == 1 && !has_object(node);
            self.members.push(Member { node, role, found, is_board, usage });
        }
    }

    /// Whether a member so far holds a puzzle, or any is named for one.
    fn has_puzzle(&self) -> bool {
        self.with_usage(Usage::Puzzles).next().is_some()
            || self.node.items().iter().any(|member| Role::of(member.name()).is_puzzle())
    }

    /// The boards in a member. Its key may be a puzzle itself, with the solution as its value.
    fn boards_in(&mut self, member: &Node, role: Role) -> Vec<Found> {
        let found = self.walk.value(member, role);
        if !NEARLY_CLASSIC.contains(&member.name().len()) || member.is_object() {
            return found;
        }
        let key =
            Node { key: None, value: Value::text(member.name()), place: member.place.clone() };
        match self.walk.value(&key, role).pop() {
            Some(puzzle) => vec![found.into_iter().fold(puzzle, Found::with_answer)],
            None => found,
        }
    }

    /// Decides what each member with boards is for. With `P` and `Q` for puzzles, and `S` for the
    /// solution of `P`:
    ///
    /// | object | outcome |
    /// |---|---|
    /// | `{"puzzle": P, "answer": S}` | `S` is the solution |
    /// | `{"easy": P, "two_solutions": Q}` | two puzzles, since `Q` is open and unlike `P` |
    /// | `{"puzzle": P, "board": P in play, "fixed": a mask}` | one puzzle and two companions |
    /// | `{"puzzle": P, "evil": Q}` | two puzzles |
    /// | `{"puzzle": P, "even": a mask}` | the mask is left unread, for the rules to refuse |
    /// | `{"name": Q, "hard": P}` | two puzzles, but beside `"puzzle": P` a name is only its id |
    fn tell_puzzles_from_companions(&mut self) {
        if self.with_usage(Usage::Puzzles).all(|member| member.role <= Role::Puzzle { rank: 1 }) {
            return;
        }
        let has_chosen_answers = self.walk.names().answers.is_some();
        let is_plain =
            |member: &&Member<'_>| member.role.is_puzzle() || member.role == Role::Unknown;
        let plain = self.with_usage(Usage::Puzzles).filter(is_plain);
        let best = plain
            .clone()
            .filter(|member| member.is_board && member.role.is_puzzle())
            .min_by_key(|member| member.role);
        let has_lost_one = plain.clone().next().is_none() && self.missing().is_some();
        let is_new = |board: &Found| {
            !has_lost_one
                && is_open(board)
                && plain.clone().take(8).all(|other| differs(board, &other.found[0]))
        };
        let usage = |member: &Member<'_>| {
            let Some(first) =
                member.found.iter().find(|found| is_read(found)).or(member.found.first())
            else {
                return member.usage;
            };
            let has_own_puzzle = || {
                member.node.is_object()
                    && is_open(first)
                    && member.node.items().iter().any(|inner| Role::of(inner.name()).is_puzzle())
            };
            let is_apart = |puzzle: &Found| {
                member
                    .found
                    .iter()
                    .any(|other| !is_read(other) || has_givens(other) && !is_in_play(other, puzzle))
            };
            match (member.role, best) {
                (Role::Solution, _) if has_chosen_answers => Usage::Solutions,
                (Role::Solution, _) if has_own_puzzle() => Usage::Puzzles,
                (Role::Solution, Some(best)) if best.role.is_surely_puzzle() => Usage::Solutions,
                (Role::Solution | Role::Byproduct, _) if is_new(first) => Usage::Puzzles,
                (Role::Solution, _) => Usage::Solutions,
                (Role::Byproduct, _) => Usage::Companion,
                (Role::Id { .. }, None) if is_new(first) => Usage::Puzzles,
                (Role::Id { .. }, _) => Usage::Unread,
                (Role::Rule | Role::RuleText, _)
                    if !is_open(first) && (best.is_some() || !has_object(member.node)) =>
                {
                    Usage::Unread
                }
                // Cages under `constraints` are no killer of their own.
                (Role::Rule | Role::RuleText | Role::Settings, _)
                    if member.node.is_object() && !has_givens(first) =>
                {
                    Usage::Unread
                }
                (_, None) => Usage::Puzzles,
                (role, Some(best)) if role == best.role => Usage::Puzzles,
                (_, Some(_)) if member.is_board && !is_read(first) => Usage::Unread,
                (_, Some(best))
                    if member.is_board && is_open(first) && differs(first, &best.found[0]) =>
                {
                    Usage::Puzzles
                }
                (_, Some(_)) if member.is_board => Usage::Companion,
                (_, Some(best)) if is_apart(&best.found[0]) => Usage::Puzzles,
                (_, Some(_)) if !has_givens(first) => Usage::Unread,
                _ => Usage::Companion,
            }
        };
        let usages: Vec<Usage> = self.members.iter().map(usage).collect();
        drop(plain);
        self.members.iter_mut().zip(usages).for_each(|(member, usage)| member.usage = usage);
    }

    /// The broken record of an object that should hold a puzzle and does not.
    pub fn missing(&self) -> Option<Found> {
        // In code, `{puzzle: name}` and `{puzzle: []}` are no data. A list may be only a part of one.
        let is_data = |member: &&Member<'_>| match &member.node.value {
            Value::Group { .. } => {
                self.walk.is_whole() && (!self.walk.is_code() || member.node.leaves().len() > 15)
            }
            Value::Word(word) if self.walk.is_code() => {
                word == "null" && member.node.name() == "givens"
            }
            Value::Word(text) | Value::Text(text) => {
                !self.walk.is_code() || text.contains(char::is_numeric)
            }
        };
        self.with_usage(Usage::Unread).filter(is_data).find_map(|&Member { node, role, .. }| {
            let text = node.scalar().unwrap_or_default();
            let is_file = text
                .rsplit_once('.')
                .is_some_and(|(_, end)| has_word(end, "txt csv json sdk sdm ss in"));
            let cells = || node.leaves().concat().matches(char::is_numeric).count();
            let cause = match role {
                Role::PencilMarks if cells() > 80 => {
                    let cells = if node.items().len() > 25 {
                        node.items().iter().collect()
                    } else {
                        Vec::from_iter(node.items().iter().flat_map(Node::items))
                    };
                    let marks = kinds::in_text(text).or_else(|| {
                        kinds::in_words(&Vec::from_iter(
                            cells.iter().map(|cell| cell.leaves().concat()),
                        ))
                    });
                    return Some(kinds::found(
                        marks.unwrap_or(Err(PENCIL_MARKS.into())),
                        &node.place,
                    ));
                }
                Role::Puzzle { .. } if clues::is_like_clues(node) => {
                    "a clue is read only with a row, a column, a value and whether it is given"
                        .into()
                }
                _ if !role.is_surely_puzzle() || is_file || node.is_object() && cells() < 17 => {
                    return None;
                }
                _ => text::rounded(text)
                    .unwrap_or_else(|| format!("expected a puzzle in {:?}", node.name())),
            };
            Some(kinds::found(Err(cause), &node.place))
        })
    }
}

//! The puzzles of one object, with the solutions, rules, id and other data that stand beside them.

use std::sync::Arc;

use grid_core::Board;
use grid_core::text::internals::{self as text, Found, Node, PENCIL_MARKS, Part, Value};
use grid_core::text::{Hints, Record, Setting};

use super::kinds;
use super::names::{Names, Role};
use super::related::{add_or_pair, differs, has_clash, has_givens, is_in_play, is_open, is_read};
use super::rules::{self, Stated};
use super::wording::has_word;

/// What we write beside each puzzle. It is no data of the user's.
const OURS: [&str; 5] = ["file", "line", "status", "solution", "error"];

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

struct Member<'a> {
    node: &'a Node,
    role: Role,
    found: Vec<Found>,
    /// Whether its value is one board, and no collection or further object.
    is_board: bool,
    usage: Usage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Usage {
    Puzzles,
    Solutions,
    /// A game in play, a mask, or part of a puzzle that the whole object is.
    Companion,
    Unread,
}

pub struct Object<'a, W> {
    walk: &'a mut W,
    node: &'a Node,
    members: Vec<Member<'a>>,
}

fn has_object(node: &Node) -> bool {
    node.is_object() || node.items().iter().any(has_object)
}

impl<'a, W: Walk> Object<'a, W> {
    pub fn read(walk: &'a mut W, node: &'a Node) -> Vec<Found> {
        let mut object = Self { walk, node, members: Vec::with_capacity(node.items().len()) };
        object.read_members();
        object.tell_puzzles_from_companions();
        let holders = || object.with_usage(Usage::Puzzles);
        let is_single = holders().all(|holder| holder.is_board) && holders().count() < 2;
        let has_board = holders().any(|holder| holder.is_board);
        let mut found = object.take_puzzles();
        let mut stated = Vec::new();
        for member in object.members.iter().filter(|member| member.usage == Usage::Unread) {
            rules::gather(object.walk.names(), member.node, false, &mut stated);
        }
        if found.is_empty() {
            found.extend(object.without_givens(&stated));
        }
        let Some(first) = found.first_mut() else { return found };
        object.warn_of_unread(&stated, first);
        let fault = node.syntax_fault().filter(|_| has_board || is_single);
        let (id, count) = (object.id(), found.len());
        let finish = |record: Record| {
            let line = if is_single { node.place.line } else { record.line() };
            let puzzle = match fault.map_or(record.puzzle(), Err) {
                Ok(puzzle) if !stated.is_empty() => rules::apply(puzzle, &stated),
                other => other.cloned().map_err(Clone::clone),
            };
            let named = id.and_then(Node::scalar).filter(|_| count == 1).into_iter();
            let record = named.fold(record.with_puzzle(line, puzzle), Record::with_id);
            if is_single && object.walk.keeps_columns() {
                object.with_columns(record, id)
            } else {
                record
            }
        };
        let found = found.into_iter().map(|found| found.map(finish)).collect();
        let place = object.members.iter().find(|member| is_single && member.role == Role::Solution);
        let place = place.map(|member| member.node);
        let mut found = object.with_solutions(found);
        if let Some(place) = place
            && let [only] = &mut found[..]
            && !only.is_answered()
        {
            let rows = || {
                Vec::from_iter(place.items().iter().map(|row| row.leaves().join(" "))).join("; ")
            };
            let text = place.scalar().map_or_else(rows, str::to_owned);
            let unread =
                || kinds::unread_solution(&text, node.member("status").and_then(Node::scalar));
            only.record = only.record.clone().with_unread_solution(unread);
        }
        found
    }

    fn with_usage(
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
                Role::Solution | Role::CHOSEN => true,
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
            let least = if role == Role::Solution { 16 } else { 60 };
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

    /// The boards in a member. Its key may be a puzzle itself, with the solution as its value.
    fn boards_in(&mut self, member: &Node, role: Role) -> Vec<Found> {
        let found = self.walk.value(member, role);
        if !(72..90).contains(&member.name().len()) || member.is_object() {
            return found;
        }
        let key =
            Node { key: None, value: Value::text(member.name()), place: member.place.clone() };
        match self.walk.value(&key, role).pop() {
            Some(puzzle) => vec![found.into_iter().fold(puzzle, Found::with_answer)],
            None => found,
        }
    }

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

    /// The puzzles. Where several members hold one each, their keys are their ids.
    fn take_puzzles(&mut self) -> Vec<Found> {
        let is_map = |member: &&Member<'_>| {
            member.is_board
                && member.role != Role::Byproduct
                && has_clash(&member.found[0])
                && rules::is_region_map(member.node)
        };
        let map = self.with_usage(Usage::Companion).find(is_map).map(|member| member.node);
        let mut keys = self.with_usage(Usage::Puzzles).map(|member| member.node.name());
        let is_keyed = keys.next().is_some_and(|first| keys.any(|other| other != first));
        drop(keys);
        let mut all = Vec::new();
        for member in self.members.iter_mut().filter(|member| member.usage == Usage::Puzzles) {
            let (node, is_alone) = (member.node, member.found.len() == 1);
            let label = |mut record: Record| {
                // A board that is filed under a variant's name must state that rule itself.
                if let Some(rule) = map.or((member.role == Role::Rule).then_some(node)) {
                    let puzzle = record
                        .puzzle()
                        .map_err(Clone::clone)
                        .and_then(|puzzle| rules::require(puzzle, rule, map.is_some()));
                    record = record.clone().with_puzzle(record.line(), puzzle);
                }
                let is_id = is_keyed
                    && is_alone
                    && record.id().is_none()
                    && (1..72).contains(&node.name().len());
                if is_id { record.with_id(node.name()) } else { record }
            };
            let found = std::mem::take(&mut member.found).into_iter().map(|found| found.map(label));
            match member.role.is_puzzle() {
                true => all.extend(found),
                false => add_or_pair(&mut all, found.collect()),
            }
        }
        all
    }

    /// The killer that has nothing but cages, or else what is wrong with having no puzzle.
    fn without_givens(&self, stated: &[Stated<'_>]) -> Option<Found> {
        let cages =
            stated.iter().find(|(role, cages)| *role == Role::Cages && !cages.items().is_empty());
        let is_lost = |member: &Member<'_>| {
            member.role.is_surely_puzzle() && member.node.leaves().concat().len() > 4
        };
        let Some((_, cages)) = cages.filter(|_| !self.members.iter().any(is_lost)) else {
            return self.missing();
        };
        let size =
            self.node.member("size").and_then(super::clues::number).or(self.walk.hints().size);
        let size = size.or_else(|| rules::caged_size(cages)).unwrap_or(9).min(26);
        let board = Board::new(vec![0; size * size]).map_err(|error| error.to_string());
        Some(kinds::found(board.map(|board| (board.into(), None)), &cages.place))
    }

    /// The broken record of an object that should hold a puzzle and does not.
    fn missing(&self) -> Option<Found> {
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
                _ if !role.is_surely_puzzle() || is_file || node.is_object() && cells() < 17 => {
                    return None;
                }
                _ => text::rounded(text)
                    .unwrap_or_else(|| format!("expected a puzzle in {:?}", node.name())),
            };
            Some(kinds::found(Err(cause), &node.place))
        })
    }

    fn id(&self) -> Option<&'a Node> {
        let is_id = |member: &&Member<'_>| {
            matches!(member.role, Role::Id { .. })
                && member
                    .node
                    .scalar()
                    .is_some_and(|id| id != "null" || matches!(member.node.value, Value::Text(_)))
        };
        self.with_usage(Usage::Unread)
            .filter(is_id)
            .min_by_key(|member| member.role)
            .map(|member| member.node)
    }

    fn with_solutions(self, mut found: Vec<Found>) -> Vec<Found> {
        for member in self.members.into_iter().filter(|member| member.usage == Usage::Solutions) {
            let is_in_step =
                member.found.iter().zip(&found).all(|(solution, puzzle)| solution.extends(puzzle));
            if found.len() > 1
                && found.len() != member.found.len()
                && !is_in_step
                && self.walk.is_whole()
            {
                let cause = format!("{} solutions for {} puzzles", member.found.len(), found.len());
                found[0].faults.push(member.node.place.fault(cause));
                continue;
            }
            let mut solutions = member.found.into_iter();
            let answer = |puzzle: Found| match solutions.next() {
                Some(solution) if is_read(&puzzle) && !puzzle.is_answered() => {
                    kinds::with_solution(puzzle, solution)
                }
                _ => puzzle,
            };
            found = found.into_iter().map(answer).collect();
        }
        found
    }

    /// Warns of each list or object that is not read, once in a file.
    fn warn_of_unread(&mut self, stated: &[Stated<'_>], first: &mut Found) {
        for Member { node, role, found, .. } in
            self.members.iter().filter(|member| member.usage == Usage::Unread)
        {
            let is_stated = || {
                stated
                    .iter()
                    .any(|(_, rule)| node.items().iter().any(|inner| std::ptr::eq(inner, *rule)))
            };
            let is_unknown = (*role == Role::Unknown || role.is_puzzle())
                && node.key.is_some()
                && is_read(first);
            if is_unknown
                && !(node.items().is_empty() && found.is_empty())
                && !is_stated()
                && self.walk.is_first_warning(node.name())
            {
                let cause = format!(
                    "{:?} is not read; if it states a rule, the answer does not keep it",
                    node.name()
                );
                first
                    .faults
                    .push(node.place.fault(cause).with_setting(Setting::Ignore).into_warning());
            }
        }
    }

    /// `record` with the scalars beside it that are the user's own.
    fn with_columns(&self, record: Record, id: Option<&Node>) -> Record {
        let is_ours =
            ["file", "line", "givens"].iter().all(|name| self.node.member(name).is_some());
        let (mut columns, mut bare) = (Vec::new(), Vec::new());
        for &Member { node, role, .. } in self.with_usage(Usage::Unread) {
            let is_taken = role.is_known_rule()
                || role.is_surely_puzzle()
                || id.is_some_and(|id| std::ptr::eq(id, node))
                || is_ours && OURS.contains(&node.name());
            let (Some(name), Some(value), false) = (node.key.as_deref(), node.scalar(), is_taken)
            else {
                continue;
            };
            let name: Arc<str> = name.into();
            let is_bare = matches!(node.value, Value::Word(_))
                && serde_json::from_str::<serde::de::IgnoredAny>(value).is_ok();
            bare.extend(is_bare.then(|| name.clone()));
            columns.push((name, value.to_owned()));
        }
        if columns.is_empty() {
            record
        } else {
            record.with_columns(columns).with_bare_columns(bare)
        }
    }
}

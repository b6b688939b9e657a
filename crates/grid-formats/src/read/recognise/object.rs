//! The puzzles of one object, with the solutions, rules, id and other data that stand beside them.

use std::collections::BTreeMap;
use std::sync::Arc;

use grid_core::Board;
use grid_core::text::internals::{Found, Node, Value};
use grid_core::text::{Record, Setting};

use super::members::{Member, Object, Usage, Walk};
use super::names::{NEARLY_CLASSIC, Role, qualifier};
use super::related::{FEWEST_BEYOND_CHANCE, add_or_pair, has_clash, is_read, keeps_most_givens};
use super::rules::{self, Rules, Stated};
use super::{kinds, shapes, siblings};

/// What we write beside each puzzle. It is no data of the user's.
const OURS: [&str; 5] = ["file", "line", "status", "solution", "error"];

impl<'a, W: Walk> Object<'a, W> {
    pub fn read(walk: &'a mut W, node: &'a Node) -> Vec<Found> {
        let mut object = Self::new(walk, node);
        siblings::keep_places(&mut object.members);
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
        let mut rules = Rules::new(&stated);
        let mut finish = |record: Record| {
            let line = if is_single { node.place.line } else { record.line() };
            let puzzle = match fault.map_or(record.puzzle(), Err) {
                Ok(puzzle) if !stated.is_empty() => rules.apply(puzzle),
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
        let mut found: Vec<Found> = found.into_iter().map(|found| found.map(&mut finish)).collect();
        object.warn_of_variants(&mut found[0]);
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

    /// The puzzles. Where several members hold one each, their keys are their ids.
    fn take_puzzles(&mut self) -> Vec<Found> {
        let is_attempt = |board: &Found| {
            let mut puzzles = self.with_usage(Usage::Puzzles).flat_map(|it| it.found.first());
            puzzles.any(|puzzle| {
                keeps_most_givens(board.values(), puzzle.values(), FEWEST_BEYOND_CHANCE)
            })
        };
        let is_map = |member: &&Member<'_>| {
            member.is_board
                && member.role != Role::Byproduct
                && has_clash(&member.found[0])
                && shapes::is_region_map(member.node)
                && !is_attempt(&member.found[0])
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
                    && (1..NEARLY_CLASSIC.start).contains(&node.name().len());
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
        let size = size.or_else(|| shapes::caged_size(cages)).unwrap_or(9).min(26);
        let board = Board::new(vec![0; size * size]).map_err(|error| error.to_string());
        Some(kinds::found(board.map(|board| (board.into(), None)), &cages.place))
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
        let mut places = BTreeMap::new();
        if found.len() > 1 && self.with_usage(Usage::Solutions).any(|member| member.is_board) {
            let ids = found.iter().map(|puzzle| qualifier(puzzle.record.id().unwrap_or_default()));
            places.extend(ids.zip(0..).filter(|(id, _)| !id.is_empty()));
        }
        for member in self.members.into_iter().filter(|member| member.usage == Usage::Solutions) {
            // `solution2` answers `puzzle2`, wherever it stands.
            if let [solution] = &member.found[..]
                && !places.is_empty()
                && let Some(&place) = places.get(&qualifier(member.node.name()))
            {
                if is_read(&found[place]) {
                    found[place] = kinds::with_solution(found[place].clone(), solution.clone());
                }
                continue;
            }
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

    /// Warns of each string that hints at a variant, once in a file.
    fn warn_of_variants(&mut self, first: &mut Found) {
        for &Member { node, role, .. } in
            self.members.iter().filter(|member| member.usage == Usage::Unread)
        {
            let is_hint = |text| rules::hints_at_variant(role, node.name(), text, &first.record);
            if node.leaves().into_iter().any(is_hint) && self.walk.is_first_warning(node.name()) {
                first.faults.push(rules::variant_warning(node));
            }
        }
    }

    /// `record` with the scalars beside it that are the user's own.
    fn with_columns(&self, record: Record, id: Option<&Node>) -> Record {
        let is_ours =
            ["file", "line", "givens"].iter().all(|name| self.node.member(name).is_some());
        let (mut columns, mut bare) = (Vec::new(), Vec::new());
        let stored = self.with_usage(Usage::Solutions).next();
        // A prompt or a prediction holds a board, and is the user's own even so.
        let passes_through = |member: &&Member<'_>| match member.usage {
            Usage::Puzzles => false,
            Usage::Solutions => stored.is_some_and(|stored| !std::ptr::eq(stored, *member)),
            Usage::Companion => member.is_board,
            Usage::Unread => true,
        };
        for &Member { node, role, .. } in self.members.iter().filter(passes_through) {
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

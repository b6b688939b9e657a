//! The coach's steps in words. Nothing here deduces anything.
//!
//! A step reads `Title: argument. Conclusion.`, as a rated step does.

mod clues;
mod names;
mod rules;

use std::fmt;

use grid_core::ValueSet;
use grid_core::text::Alphabet;
use grid_core::variant::Rule;

use self::names::{Names, capital};
use super::position::Effect;
use super::rules::GroupName;
use super::step::{Reason, Seen, Step};
use super::technique::Technique;
use super::values::total;
use crate::wording::phrases::all;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} {}", self.title(), self.argument(), self.conclusion())
    }
}

/// What a player calls `rule` on a board of this size, such as `the 12 cage at r1c1`.
#[doc(hidden)]
pub fn rule_name(rule: &Rule, size: usize) -> String {
    Names { size, alphabet: Alphabet::Numbers }.rule(rule, &[])
}

impl Step {
    /// Where to look, such as `box 4` or `the 12 cage at r1c1`. It gives no digit away.
    pub fn place(&self) -> String {
        match &self.reason {
            Reason::HiddenSingle { house: group, .. }
            | Reason::Intersection { house: group, .. }
            | Reason::Subset { group, .. }
            | Reason::NakedSingle { home: group, .. }
            | Reason::Contradiction { home: group, .. }
            | Reason::Reveal { home: group } => self.names().group(group),
            Reason::Clue { clue, .. } => self.names().clue(clue),
        }
    }

    /// The technique as a person names it, such as `Hidden single` or `Thermometer`.
    pub fn title(&self) -> String {
        match (self.technique(), self.rule()) {
            (Technique::Rule, Some(rule)) => capital(rule.name()),
            (Technique::RuleOf45, _) => format!("Rule of {}", total(ValueSet::up_to(self.size))),
            (technique, _) => capital(&technique.as_str().replace('-', " ")),
        }
    }

    fn names(&self) -> Names {
        let alphabet = if self.has_arithmetic { Alphabet::Numbers } else { self.alphabet };
        Names { size: self.size, alphabet }
    }

    /// The one digit that the step is about, if there is one.
    fn digit(&self, names: Names) -> String {
        match (&self.reason, &self.effect) {
            (
                Reason::HiddenSingle { value, .. }
                | Reason::Intersection { value, .. }
                | Reason::Contradiction { value, .. },
                _,
            )
            | (_, Effect::Place(_, value)) => names.digit(*value),
            _ => String::new(),
        }
    }

    fn argument(&self) -> String {
        let (names, place) = (self.names(), self.place());
        let cells = names.cells(&self.cells);
        let value = self.digit(names);
        match &self.reason {
            Reason::HiddenSingle { .. } if self.technique() == Technique::LastCell => {
                format!("{place} lacks only {value}.")
            }
            Reason::HiddenSingle { seen, .. } => {
                let mut causes =
                    Vec::from_iter(seen.needs_marks.then(|| "earlier removals".into()));
                let plural = if self.cells.len() > 1 { "s" } else { "" };
                causes
                    .extend(self.cells.first().map(|_| format!("the {value}{plural} at {cells}")));
                let verb =
                    if seen.needs_marks || self.cells.len() > 1 { "leave" } else { "leaves" };
                let unusual = self.sights(seen, |group| {
                    matches!(group, GroupName::Disjoint(_) | GroupName::Rule(_))
                });
                let mind = unusual.first().map(|_| format!(" (mind {})", all(&unusual)));
                let (causes, mind) = (causes.join(" and "), mind.unwrap_or_default());
                format!("{causes} {verb} one place for {value} in {place}{mind}.")
            }
            Reason::NakedSingle { cell, seen, .. } => {
                let mut causes = self.sights(seen, |_| true);
                causes.extend(seen.needs_marks.then(|| "earlier removals".into()));
                format!(
                    "every other digit is ruled out of {} by {}.",
                    names.cell(*cell),
                    all(causes)
                )
            }
            Reason::Intersection { cover, .. } => {
                let sequel = cover.as_ref().map_or_else(
                    || {
                        format!(
                            "in no cell that sees {} of those",
                            if self.cells.len() == 2 { "both" } else { "all" }
                        )
                    },
                    |cover| format!("nowhere else in {}", names.group(cover)),
                );
                format!("{place} has room for {value} only in {cells}, so {value} is {sequel}.")
            }
            Reason::Subset { values, is_hidden: false, .. } => {
                format!(
                    "{cells} can hold only {}, so they use those up in {place}.",
                    names.digits(*values)
                )
            }
            Reason::Subset { values, is_hidden: true, .. } => {
                let values = names.digits(*values);
                format!("{place} has room for {values} only in {cells}, so they fill those cells.")
            }
            Reason::Clue { clue, sets, ways, needed } => {
                clues::argument(names, clue, sets, ways, *needed, &self.effect)
            }
            Reason::Contradiction { cell, proof, .. } => {
                let lines: String =
                    proof.iter().map(|step| format!("\n  {}", step.link(names))).collect();
                let cell = names.cell(*cell);
                let other = self
                    .placements()
                    .map(|it| format!(", and only {} is left", names.digit(it.digit)));
                let other: String = other.collect();
                format!(
                    "suppose that {cell} is {value}. Then:{lines}\nSo {cell} is not {value}{other}."
                )
            }
            Reason::Reveal { .. } => {
                "no short argument was found here, so this digit comes from the solution.".into()
            }
        }
    }

    /// The ways in which a single's filled cells see it, of the groups only those `wanted`.
    fn sights(&self, seen: &Seen, wanted: fn(&GroupName) -> bool) -> Vec<String> {
        let groups = seen.groups.iter().filter(|group| wanted(group));
        let moves = [(seen.by_knight, "knight's moves"), (seen.by_king, "king's moves")];
        let moves = moves.into_iter().filter(|it| it.0).map(|it| it.1.to_owned());
        groups.map(|group| self.names().group(group)).chain(moves).collect()
    }

    /// The step in brief, as one line of a contradiction.
    fn link(&self, names: Names) -> String {
        let (value, place) = (self.digit(names), self.place());
        match (&self.reason, &self.effect) {
            (Reason::HiddenSingle { .. }, &Effect::Place(cell, _)) => {
                format!("{} is {value}, as {place} has no other place for it;", names.cell(cell))
            }
            (Reason::NakedSingle { .. }, &Effect::Place(cell, _)) => {
                format!("{} is {value}, its last candidate;", names.cell(cell))
            }
            (_, &Effect::Place(cell, _)) => {
                format!("{} is {value}, by {place};", names.cell(cell))
            }
            (_, Effect::Remove(lost)) => {
                let left = lost.iter().zip(&self.left);
                let left =
                    left.map(|(it, &set)| format!("{} is {}", names.cell(it.0), names.either(set)));
                format!("{}, by {place};", all(left))
            }
            (Reason::HiddenSingle { .. }, Effect::DeadEnd) => {
                format!("but now {value} has no place in {place}.")
            }
            (Reason::NakedSingle { cell, .. }, Effect::DeadEnd) => {
                format!("but now {} has no candidate.", names.cell(*cell))
            }
            (_, Effect::DeadEnd) => format!("but now nothing fits {place}."),
        }
    }

    /// Says what stays in a cell, or what goes, whichever is less to write.
    fn conclusion(&self) -> String {
        let names = self.names();
        let lost = match &self.effect {
            &Effect::Place(cell, value) => {
                let (digit, symbol) = (names.digit(value), self.alphabet.spell(value));
                let written = (symbol != digit).then(|| format!(" (written {symbol})"));
                return format!(
                    "Place {digit}{} in {}.",
                    written.unwrap_or_default(),
                    names.cell(cell)
                );
            }
            Effect::Remove(lost) => lost,
            Effect::DeadEnd => return String::new(),
        };
        let count =
            |sets: &mut dyn Iterator<Item = ValueSet>| sets.map(ValueSet::len).sum::<usize>();
        let keeps = matches!(self.reason, Reason::Clue { needed: None, .. })
            && count(&mut self.left.iter().copied()) < count(&mut lost.iter().map(|it| it.1));
        let mut clauses: Vec<(ValueSet, Vec<usize>)> = Vec::new();
        for (&(cell, gone), &left) in lost.iter().zip(&self.left) {
            let values = if keeps { left } else { gone };
            match clauses.iter_mut().find(|clause| clause.0 == values) {
                Some(clause) => clause.1.push(cell),
                None => clauses.push((values, vec![cell])),
            }
        }
        let (verb, preposition) = if keeps { ("Keep only", "in") } else { ("Remove", "from") };
        let clause = |(values, mut cells): (ValueSet, Vec<usize>)| {
            cells.sort_unstable();
            format!("{} {preposition} {}", names.digits(values), names.cells(&cells))
        };
        format!("{verb} {}.", clauses.into_iter().map(clause).collect::<Vec<_>>().join("; "))
    }
}

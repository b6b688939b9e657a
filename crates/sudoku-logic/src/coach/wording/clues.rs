//! Why a clue rules something out: what it demands, what is known of its cells, and what is left.

use std::ops::Range;

use grid_core::ValueSet;
use grid_core::variant::Rule;

use super::names::Names;
use super::rules::statement;
use crate::coach::position::Effect;
use crate::coach::rules::{Clue, Relation, Source, combinations, ranges};
use crate::coach::step::Ways;
use crate::coach::values::{Values, total, union};
use crate::wording::phrases::{all, any};

/// The longest list of combinations, stretches or cells' candidates that is worth reading.
const LONGEST_LIST: usize = 6;

pub fn argument(
    names: Names,
    clue: &Clue,
    sets: &[ValueSet],
    ways: &Ways,
    needed: Option<u8>,
    effect: &Effect,
) -> String {
    let facts = Facts { names, clue, sets, ways, effect };
    let mut sentences = vec![statement(names, clue)];
    sentences.extend(match needed {
        Some(value) => facts.needing(value),
        None => facts.narrowing(),
    });
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(". ") + "."
}

/// Each method gives sentences without their full stop, empty if there is nothing to say.
struct Facts<'a> {
    names: Names,
    clue: &'a Clue,
    sets: &'a [ValueSet],
    ways: &'a Ways,
    effect: &'a Effect,
}

impl Facts<'_> {
    fn needing(&self, value: u8) -> Vec<String> {
        let places = self.cells(|place| self.sets[place].contains(value));
        let sequel =
            if places.len() > 1 { ", so no cell that sees all of those is one" } else { "" };
        let lead = if self.ways.combinations.is_some() { "That always takes" } else { "They need" };
        let article = if matches!(value, 8 | 11 | 18) { "an" } else { "a" };
        let places = self.names.cells(&places);
        let need = format!("{lead} {article} {value}, which fits only in {places}{sequel}");
        vec![self.known(|place| self.is_settled(place)), self.combinations(), need]
    }

    fn narrowing(&self) -> Vec<String> {
        let open = self.cells(|place| !self.is_settled(place)).len();
        let settled = || self.known(|place| self.is_settled(place));
        let everything = || self.known(|_| true);
        let is_changed = |place: usize| self.changed() == [self.clue.cells[place]];
        let places = matches!(self.effect, Effect::Place(..));
        let is_search = self.ways.is_search;
        match (&self.clue.relation, &self.ways.combinations) {
            (Relation::Cage(_) | Relation::Equal(_), _) if open <= 1 => vec![settled()],
            (Relation::Index(place), _) => vec![self.index(*place)],
            (_, Some(sets)) if self.follows_from(union(sets)) => {
                let known = self.known(|at| self.is_settled(at) || places && is_changed(at));
                vec![known, self.combinations()]
            }
            // What a cell could be before it loses some candidates is no part of the reason.
            (Relation::OneOf(_) | Relation::Chain { .. }, _) if self.sets.len() <= 2 => {
                vec![self.known(|place| places || !is_changed(place))]
            }
            (Relation::Chain { followers, .. }, _) if self.is_rising() && !is_search => {
                vec![settled(), self.rise(followers)]
            }
            (Relation::Sandwich(_) | Relation::XSum(_), _) if !is_search => {
                vec![settled(), self.stretches()]
            }
            (Relation::Chain { reach: 2, .. } | Relation::SameValues, _) if !is_search => {
                vec![everything()]
            }
            _ if open <= 1 => vec![everything()],
            _ if self.ways.fillings.is_some() && open <= LONGEST_LIST => {
                vec![everything(), self.fillings()]
            }
            (Relation::Equal(_), _) if !is_search => vec![everything(), self.bounds()],
            _ => vec![everything(), self.combinations(), self.no_way()],
        }
    }

    fn is_rising(&self) -> bool {
        let Source::Rule(rule) = &self.clue.source else { return false };
        matches!(**rule, Rule::Thermometer { .. } | Rule::SlowThermometer { .. })
    }

    /// The least and the most that the cells of a thermometer can be.
    fn rise(&self, followers: &[ValueSet]) -> String {
        let after = |value: u8| followers[usize::from(value) - 1];
        let (mut least, mut most) = (Vec::<u8>::new(), Vec::<u8>::new());
        for &set in self.sets {
            least.push(least.last().map_or(set, |&last| set & after(last)).lowest());
        }
        for set in self.sets.iter().rev() {
            let fits = |&value: &u8| most.last().is_none_or(|&next| after(value).contains(next));
            most.push(set.each().filter(fits).last().unwrap_or(0));
        }
        let (least, most) = (all(least), all(most.iter().rev()));
        format!("With their candidates, they are at least {least} and at most {most}")
    }

    fn is_settled(&self, place: usize) -> bool {
        self.sets[place].len() == 1
    }

    /// The cells in the `wanted` places, once each.
    fn cells(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        self.places(wanted).map(|place| self.clue.cells[place]).collect()
    }

    fn places(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
        let cells = &self.clue.cells;
        (0..cells.len()).filter(move |&at| wanted(at) && !cells[..at].contains(&cells[at]))
    }

    /// The cells that the step changes.
    fn changed(&self) -> Vec<usize> {
        match self.effect {
            Effect::Place(cell, _) => vec![*cell],
            Effect::Remove(lost) => lost.iter().map(|(cell, _)| *cell).collect(),
            Effect::DeadEnd => Vec::new(),
        }
    }

    /// Whether the step removes nothing but what is outside `values`.
    fn follows_from(&self, values: ValueSet) -> bool {
        match *self.effect {
            Effect::Place(cell, _) => {
                let mut places = self.places(|place| self.clue.cells[place] == cell);
                places.all(|place| (self.sets[place] & values).len() == 1)
            }
            Effect::Remove(ref lost) => lost.iter().all(|(_, gone)| !gone.meets(values)),
            Effect::DeadEnd => true,
        }
    }

    /// `Here r1c1 is 5 and r1c2 is 1 or 2`. Of many cells, those with most candidates are left out.
    fn known(&self, wanted: impl Fn(usize) -> bool) -> String {
        let every = ValueSet::up_to(self.names.size);
        // In one row or cage, it goes without saying that a cell is not what another one is.
        let may_repeat = matches!(self.clue.relation, Relation::Equal(_) | Relation::Chain { .. });
        let taken = self.sets.iter().filter_map(|set| set.single()).filter(|_| !may_repeat);
        let expected = every.without(taken.collect());
        let is_news =
            |at: usize| self.is_settled(at) || !expected.without(self.sets[at]).is_empty();
        let mut places: Vec<_> = self.places(|at| wanted(at) && is_news(at)).collect();
        if places.iter().filter(|&&place| !self.is_settled(place)).count() > LONGEST_LIST {
            places.retain(|&place| self.sets[place].len() <= self.names.size / 2);
        }
        let fact = |&place: &usize| {
            let (cell, set) = (self.names.cell(self.clue.cells[place]), self.sets[place]);
            match every.without(set) {
                missing if missing.len() <= 2 && set.len() > 3 => {
                    format!("{cell} is not {}", self.names.either(missing))
                }
                _ if set.len() == 1 => format!("{cell} is {}", self.names.either(set)),
                _ => format!("{cell} can be {}", self.names.either(set)),
            }
        };
        let facts: Vec<_> = places.iter().map(fact).collect();
        match facts.len() {
            0 => String::new(),
            _ if places.iter().all(|&place| self.is_settled(place)) => {
                format!("Here {}", all(facts))
            }
            _ => format!("Here {}", facts.join("; ")),
        }
    }

    fn combinations(&self) -> String {
        let Some(found) = &self.ways.combinations else { return String::new() };
        if self.clue.relation == Relation::Run {
            let runs = found.iter().map(|run| format!("{}–{}", run.lowest(), run.highest()));
            return format!("The run can only be {}", any(runs));
        }
        self.sums(self.sets, found)
    }

    /// The combinations, without the digits that are settled.
    fn sums(&self, sets: &[ValueSet], found: &[ValueSet]) -> String {
        let settled: ValueSet = sets.iter().filter_map(|set| set.single()).collect();
        let rests: Vec<_> = found.iter().map(|values| values.without(settled)).collect();
        let Some(sum) = rests.first().map(|&rest| total(rest)).filter(|_| rests[0].len() > 1)
        else {
            return String::new();
        };
        let lead = if settled.is_empty() {
            "Their candidates make"
        } else {
            "The other cells' candidates make"
        };
        if rests.len() > LONGEST_LIST {
            return format!(
                "{lead} {sum} in {} ways, from {}",
                rests.len(),
                self.names.digits(union(&rests))
            );
        }
        let terms =
            |rest: &ValueSet| rest.each().map(|v| v.to_string()).collect::<Vec<_>>().join("+");
        format!("{lead} {sum} only as {}", any(rests.iter().map(terms)))
    }

    fn fillings(&self) -> String {
        let open: Vec<_> = self.places(|place| !self.is_settled(place)).collect();
        let filling = |values: &Vec<u8>| {
            let values: Vec<_> =
                open.iter().map(|&place| self.names.digit(values[place])).collect();
            format!("({})", values.join(", "))
        };
        let cells = self.names.cells(&self.cells(|place| !self.is_settled(place)));
        let fillings = any(self.ways.fillings.iter().flatten().map(filling));
        format!("So {cells}, in that order, can only be {fillings}")
    }

    fn no_way(&self) -> String {
        let rest = "leaves no way to fill the rest";
        match self.effect {
            Effect::Place(cell, _) => {
                format!("Any other digit in {} {rest}", self.names.cell(*cell))
            }
            Effect::Remove(lost) => {
                let (cell, gone) = (self.names.cell(lost[0].0), lost[0].1);
                let more = if lost.len() > 1 { ", and so on" } else { "" };
                format!("Trying {} in {cell} {rest}{more}", self.names.either(gone))
            }
            Effect::DeadEnd => String::new(),
        }
    }

    fn bounds(&self) -> String {
        let Relation::Equal(equal) = &self.clue.relation else { return String::new() };
        let mut sides = ranges(equal, self.sets).map(|(cells, range)| (cells, range.into_inner()));
        let (Some((_, (low, high))), Some((cells, other))) = (sides.next(), sides.next()) else {
            return String::new();
        };
        if cells == 0 {
            let (over, under) = (other.0 - low, high - other.0);
            let (bound, end) = if over <= under { (low, "least") } else { (high, "most") };
            return format!(
                "They come to at {end} {bound}, which leaves {} to spare",
                over.min(under)
            );
        }
        match (low.max(other.0), high.min(other.1)) {
            (low, high) if low == high => format!("So both sides come to {low}"),
            (low, high) => format!("So both sides come to between {low} and {high}"),
        }
    }

    fn stretches(&self) -> String {
        let (relation, stretches) = (&self.clue.relation, &self.ways.stretches);
        let cell = |place: usize| self.names.cell(self.clue.cells[place]);
        let mut lengths: Vec<_> = stretches.iter().map(Range::len).collect();
        lengths.sort_unstable();
        lengths.dedup();
        let cells = if lengths == [1] { "cell" } else { "cells" };
        let mut text = format!("With the candidates left, that takes {} {cells}", any(lengths));
        if matches!(relation, Relation::Sandwich(_)) && stretches.len() <= LONGEST_LIST {
            let ends =
                stretches.iter().map(|it| format!("{} and {}", cell(it.start - 1), cell(it.end)));
            let ends = ends.collect::<Vec<_>>().join(", or in ");
            text += &format!(", with 1 and {} in {ends}", self.names.size);
        }
        if let [stretch] = &stretches[..]
            && let Some((sets, sum, _)) = relation.stretch(self.sets, stretch.clone())
            && let Some(found) = combinations(&sets, sum)
            && let sums = self.sums(&sets, &found)
            && !sums.is_empty()
        {
            text += &format!(". {sums}");
        }
        text
    }

    fn index(&self, place: usize) -> String {
        let (number, verb) =
            (place as u8 + 1, if self.is_settled(place) { "is" } else { "can be" });
        let homes = self.names.cells(&self.cells(|at| self.sets[at].contains(number)));
        let cell = self.names.cell(self.clue.cells[place]);
        format!(
            "Here {cell} {verb} {}, and the {number} fits only in {homes}",
            self.names.either(self.sets[place])
        )
    }
}

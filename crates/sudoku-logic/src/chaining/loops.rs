//! Where cycles may lie, and the easiest of them as a step of its own.
//!
//! A cycle is a chain "if a is false, then b is true" whose ends conflict. Either all its odd
//! candidates are true or all its even ones, so whatever sees its digit in both cases is false.

use super::bits::Bits;
use super::graph::Graph;
use super::marks::{CELL, Id, Ids, Marks, Statement};
use super::proof::{Argument, Found, Line, Links, Proof, Why, rate};
use super::walk::strong_kinds;
use crate::Rating;
use crate::cell_set::CellSet;

pub const SHORTEST: usize = 4;

/// The part of a graph that may hold a cycle that removes something.
pub struct Loops<'a, const WORDS: usize> {
    pub graph: &'a Graph<'a, WORDS>,
    /// The nodes that may lie on one. No chain leaves these and comes back to them.
    pub nodes: Bits<WORDS>,
    /// The nodes that one may remove.
    pub exposed: Bits<WORDS>,
}

/// The candidates outside a cycle's cells that see their digit in both of its directions.
pub fn victims(marks: &Marks, cycle: impl Iterator<Item = Statement>) -> impl Iterator<Item = Id> {
    let (mut cells, mut seen) = (CellSet::EMPTY, [[CellSet::EMPTY; 2]; 9]);
    for Statement { id, holds } in cycle {
        cells |= id.cell();
        seen[id.index() % 9][usize::from(holds)] |= CellSet::peers(id.cell());
    }
    let exposed = seen.into_iter().enumerate().flat_map(move |(digit, [one, other])| {
        ((one & other) - cells).iter().map(move |cell| Id::new(9 * cell.index() + digit))
    });
    exposed.filter(|id| marks.slots(id.group(CELL)) & id.homes()[CELL].1 != 0)
}

impl<'a, const WORDS: usize> Loops<'a, WORDS> {
    /// A victim sees two nodes of its digit, each of which is true just when the other is false.
    pub fn new(graph: &'a Graph<'a, WORDS>) -> Self {
        let falls_with = &graph.falls_with;
        let (mut seeds, mut exposed) = (Bits::EMPTY, Bits::EMPTY);
        for a in graph.linked.iter() {
            let seen = graph.rivals[a] & falls_with[a] & graph.same_digit(a);
            if seen.is_empty() {
                continue;
            }
            let opposed = graph.partners[a].gather(falls_with) & graph.linked & graph.same_digit(a);
            for b in opposed.iter().filter(|&b| b != a && falls_with[a].meets(&graph.partners[b])) {
                exposed |= seen & graph.rivals[b];
                seeds.insert_if(a, seen.meets(&graph.rivals[b]));
            }
        }
        let mut nodes = Bits::EMPTY;
        while let Some(seed) = (seeds - nodes).pop() {
            let alike = (falls_with[seed] & graph.linked).iter();
            nodes |= alike.filter(|&other| falls_with[other].contains(seed)).collect();
        }
        Self { graph, nodes, exposed }
    }

    /// The nodes from which to look for a cycle of these links.
    pub fn starts(&self, links: Links) -> Bits<WORDS> {
        let digits = self.exposed.iter().map(|node| self.graph.same_digit(node));
        match links {
            Links::OneDigit => self.nodes & digits.fold(Bits::EMPTY, |all, digit| all | digit),
            Links::Pairs | Links::All => self.nodes,
        }
    }

    /// The nodes that a statement about `node` settles the other way.
    #[inline]
    fn implied(&self, links: Links, node: usize, holds: bool) -> Bits<WORDS> {
        let graph = self.graph;
        let all = self.nodes & if holds { graph.rivals[node] } else { graph.partners[node] };
        match links {
            Links::All => all,
            Links::Pairs if !holds => all - graph.same_digit(node),
            _ => all & graph.same_digit(node),
        }
    }

    /// The easiest cycle, if it is no harder than a chain of the `rival` rating and length. Between
    /// equals, the end that comes first in reading order decides.
    pub fn easiest(&self, open: &Ids, rival: (Rating, usize)) -> Option<Proof> {
        let (graph, mut fronts) = (self.graph, Vec::with_capacity(32));
        let mut best: Option<(Links, Vec<Statement>)> = None;
        let mut bar = (rival, Links::All, Id(u16::MAX));
        for links in [Links::OneDigit, Links::Pairs, Links::All] {
            let mut starts: Vec<usize> = self.starts(links).iter().collect();
            starts.sort_unstable_by_key(|&node| self.digit_first(node));
            for start in starts {
                let rivals = self.implied(links, start, true);
                let mut seen = [Bits::only(start), Bits::EMPTY];
                fronts.clear();
                fronts.push(seen[0]);
                while !fronts[fronts.len() - 1].is_empty() {
                    let (length, holds) = (fronts.len() + 1, fronts.len() % 2 == 1);
                    let cost = (rate(links.cycle_base(), length), length);
                    if cost > bar.0 {
                        break;
                    }
                    let next = fronts[length - 2].iter().map(|it| self.implied(links, it, !holds));
                    let front =
                        next.fold(Bits::EMPTY, |all, some| all | some) - seen[usize::from(holds)];
                    seen[usize::from(holds)] |= front;
                    for end in (front & rivals).iter().filter(|_| holds && length >= SHORTEST) {
                        let rank = (cost, links, graph.ids[end]);
                        if rank < bar
                            && let Some(cycle) = self.productive(links, &fronts, end)
                        {
                            (bar, best) = (rank, Some((links, cycle)));
                        }
                    }
                    fronts.push(front);
                }
            }
        }
        best.map(|(links, cycle)| prove(graph.marks, open, links, &cycle))
    }

    fn digit_first(&self, node: usize) -> (usize, Id) {
        (self.graph.ids[node].index() % 9, self.graph.ids[node])
    }

    /// A cycle from a true `end` through one node of each front, if it removes something.
    fn productive(
        &self,
        links: Links,
        fronts: &[Bits<WORDS>],
        end: usize,
    ) -> Option<Vec<Statement>> {
        let (mut node, mut cycle) = (end, Vec::with_capacity(fronts.len() + 1));
        for (distance, &front) in fronts.iter().enumerate().rev() {
            // Every implication runs both ways.
            let holds = distance % 2 == 1;
            let causes = self.implied(links, node, holds) & front;
            node = causes.iter().min_by_key(|&cause| self.digit_first(cause))?;
            cycle.push(self.graph.ids[node].is(holds));
        }
        cycle.push(self.graph.ids[end].is(true));
        cycle.reverse();
        let is_productive = victims(self.graph.marks, cycle.iter().copied()).next().is_some();
        is_productive.then_some(cycle)
    }
}

/// The proof of a `cycle` that starts with a true statement. That comes again as the last line.
pub fn prove(marks: &Marks, open: &Ids, links: Links, cycle: &[Statement]) -> Proof {
    let mut lines = vec![Line { statement: cycle[0], why: Why::Supposed }];
    for (before, &statement) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
        let mut groups = strong_kinds(links).map(|kind| statement.id.group(kind));
        let why = match groups.find(|&it| marks.count(it) == 2 && before.id.is_in(it)) {
            Some(link) if statement.holds => Why::Last(link),
            _ => Why::Rival(before.id),
        };
        lines.push(Line { statement, why });
    }
    let (length, conclusion) = (cycle.len(), cycle[0]);
    let argument =
        Argument::Cycle { links, last: cycle[length - 2].id, closing: cycle[length - 1].id };
    Proof::new(Found { argument, conclusion, length }, links.cycle_base(), vec![lines], open)
}

//! Forcing chains, and all the cycles inside a supposition.
//!
//! Whatever conflicts with both ends of a chain "if a is false, then b is true" implies its own
//! opposite. So does a itself, if b is a.

use super::bits::Bits;
use super::graph::Graph;
use super::loops::{self, Loops};
use super::marks::{Id, Ids, Marks};
use super::proof::{Argument, Found, Links, Proof, rate};
use super::shortlist::{Rank, Shortlist};
use super::walk::{Walk, strong_kinds};
use crate::Rating;

fn cost(base: Rating, length: usize) -> u32 {
    u32::from(rate(base, length).0) << 16 | length as u32
}

/// The scale tries each candidate for cycles, then as true, then as false.
fn order(start: Id, turn: usize) -> u32 {
    u32::from(start.0) << 16 | turn as u32
}
const AS_TRUE: usize = 0xfffe;
const AS_FALSE: usize = 0xffff;

/// Offers the shortest forcing chain to each conclusion. Without one there is no useful cycle.
pub fn forcing_chains<const WORDS: usize>(graph: &Graph<WORDS>, shortlist: &mut Shortlist) {
    let rows = graph.falls_with.iter().zip(&graph.rivals);
    let victims = rows.fold(Bits::EMPTY, |all, (&falls, &rivals)| all | (falls & rivals));
    if victims.is_empty() {
        return;
    }
    let is_forced = |&node: &usize| graph.falls_with[node].meets(&graph.partners[node]);
    let forced = graph.linked.iter().filter(is_forced).map(|node| (node, true));
    for (node, holds) in victims.iter().map(|node| (node, false)).chain(forced) {
        let conclusion = graph.ids[node].is(holds);
        let (first, ends) = match holds {
            true => (Bits::only(node), graph.partners[node]),
            false => (graph.rivals[node], Bits::only(node)),
        };
        for (links, within) in [(Links::OneDigit, graph.same_digit(node)), (Links::All, Bits::ALL)]
        {
            let (limit, base) = (shortlist.limit(conclusion), links.chain_base());
            let lengths = (2..).step_by(2).take_while(|&length| cost(base, length) <= limit);
            let mut layers = lengths.zip(graph.layers(first, within));
            if let Some((length, _)) = layers.find(|(_, layer)| layer.meets(&ends)) {
                let order = order(conclusion.id, if holds { AS_FALSE } else { AS_TRUE });
                let rank = Rank { cost: cost(base, length), kind: links as u8, order };
                let argument = Argument::Chain(links);
                shortlist.offer(rank, Found { argument, conclusion, length });
            }
        }
    }
}

/// Offers every cycle that may beat the forcing chains, which must have been offered.
pub fn cycles<const WORDS: usize>(graph: &Graph<WORDS>, shortlist: &mut Shortlist) {
    let loops = Loops::new(graph);
    let Some(first) = loops.nodes.iter().next() else { return };
    let among = Marks::of(loops.nodes.iter().map(|node| graph.ids[node]));
    for links in [Links::OneDigit, Links::Pairs, Links::All] {
        let limits = loops.exposed.iter().map(|node| shortlist.limit(graph.ids[node].is(false)));
        let limit = limits.max().unwrap_or(0);
        let lengths = (loops::SHORTEST..=2 * graph.partners.len()).step_by(2);
        let cheap = lengths.take_while(|&length| cost(links.cycle_base(), length) <= limit);
        let Some(longest) = cheap.last() else { continue };
        let mut walk = Walk::new(graph.marks, links, graph.ids[first].is(true));
        for start in loops.starts(links).iter() {
            let digits = if links == Links::OneDigit { graph.same_digit(start) } else { Bits::ALL };
            // A cycle comes back to the start by another way than it left.
            let may_close = |closing| {
                let first = graph.rivals[start] - Bits::only(closing);
                let mut layers = graph.layers(first, loops.nodes & digits).take(longest / 2);
                layers.any(|layer| layer.contains(closing))
            };
            if graph.partners[start].iter().any(may_close) {
                walk.restart(&among, graph.ids[start].is(true));
                cycles_from(graph.marks, links, &mut walk, longest, shortlist);
            }
        }
    }
}

/// Offers every cycle from the start of a new `walk`, up to a length.
fn cycles_from(
    marks: &Marks,
    links: Links,
    walk: &mut Walk,
    longest: usize,
    shortlist: &mut Shortlist,
) {
    let start = walk.reached[0].statement.id;
    let groups = strong_kinds(links).map(|kind| start.group(kind));
    let pairs = groups.filter(|&group| marks.count(group) == 2);
    let partners = pairs.flat_map(|group| marks.members(group)).filter(|&id| id != start);
    let partners: Vec<Id> = partners.collect();
    while !partners.is_empty()
        && let Some(index) = walk.advance()
    {
        let (last, length) = (walk.reached[index].statement, walk.reached[index].length + 1);
        let length = usize::from(length);
        if length > longest {
            return;
        }
        for &closing in partners.iter().filter(|&&it| last.holds && index > 0 && it != last.id) {
            let mut weak_kinds = usize::from(links == Links::OneDigit)..4;
            let Some(kind) = weak_kinds.find(|&it| closing.group(it) == last.id.group(it)) else {
                continue;
            };
            let path = walk.ancestry(index).map(|it| it.statement);
            if path.clone().any(|it| it == closing.is(false)) {
                continue;
            }
            let order = order(start, 4 * index + kind);
            let rank = Rank { cost: cost(links.cycle_base(), length), kind: links as u8, order };
            let argument = Argument::Cycle { links, last: last.id, closing };
            let found = Found { argument, conclusion: start.is(true), length };
            for victim in loops::victims(marks, path.chain([closing.is(false)])) {
                shortlist.offer_for(victim, rank, found);
            }
        }
    }
}

pub fn prove(marks: &Marks, open: &Ids, found: Found) -> Proof {
    let conclusion = found.conclusion;
    match found.argument {
        Argument::Cycle { links, last, closing } => {
            let lines = Walk::new(marks, links, conclusion).lines_to(last.is(true));
            let cycle: Vec<_> =
                lines.iter().map(|it| it.statement).chain([closing.is(false)]).collect();
            loops::prove(marks, open, links, &cycle)
        }
        Argument::Chain(links) => {
            let lines = Walk::new(marks, links, conclusion.opposite()).lines_to(conclusion);
            Proof::new(found, links.chain_base(), vec![lines], open)
        }
        _ => unreachable!("these searches find only chains and cycles"),
    }
}

//! Cell and region forcing chains: one member of a group is true, so if a plain chain leads from
//! each of them to the same conclusion, that holds.

use super::bits::Bits;
use super::graph::Graph;
use super::marks::{CELL, Group, Ids, Marks, Statement};
use super::proof::{Argument, Found, Links, Proof};
use super::shortlist::{Rank, Shortlist};
use super::walk::Walk;
use crate::Rating;

pub const BASE: Rating = Rating(80);
/// Two cases are a plain chain. The scale also passes over a unit whose first place is a cell of
/// two candidates; without the same blind spot, puzzles from 8.4 up come out too low.
const LEAST_CASES: usize = 3;

/// No plain chain may remove anything, so no case contradicts itself.
pub fn search<const WORDS: usize>(graph: &Graph<WORDS>, shortlist: &mut Shortlist) {
    let denied: Vec<_> = (0..graph.ids.len()).map(|node| graph.denied_by(node)).collect();
    let mut conclusions: Vec<(usize, Statement)> = Vec::new();
    for (turn, group) in (0..).zip(graph.marks.splits(LEAST_CASES)) {
        let starts = graph.marks.members(group).map(|id| graph.node(id));
        let common = starts.clone().fold(Bits::ALL, |common, start| common & denied[start]);
        if common.is_empty() {
            continue;
        }
        // A node that is true in every case has all its rivals false in every case.
        let forced = (common & graph.linked).gather(&graph.partners).iter().filter(|&node| {
            (graph.rivals[node] - common).is_empty()
                && starts.clone().all(|start| denied[start].meets(&graph.partners[node]))
        });
        let ends = forced.map(|node| (node, true)).chain(common.iter().map(|node| (node, false)));
        conclusions.clear();
        conclusions.extend(ends.map(|(node, holds)| (0, graph.ids[node].is(holds))));
        starts.for_each(|start| add_lengths(graph, start, &mut conclusions));
        conclusions.retain(|&(length, conclusion)| length as u32 <= shortlist.limit(conclusion));
        offer(graph.marks, group, turn, &conclusions, shortlist);
    }
}

/// Adds to each conclusion's length that of the shortest chain to it from a true `start`.
fn add_lengths<const WORDS: usize>(
    graph: &Graph<WORDS>,
    start: usize,
    conclusions: &mut [(usize, Statement)],
) {
    let mut waiting = conclusions.len();
    for (layer, length) in graph.layers(graph.rivals[start], Bits::ALL).zip((2..).step_by(2)) {
        for index in (0..waiting).rev() {
            let (total, Statement { id, holds }) = &mut conclusions[index];
            let node = graph.node(*id);
            if if *holds { layer.meets(&graph.partners[node]) } else { layer.contains(node) } {
                *total += length + usize::from(*holds);
                waiting -= 1;
                conclusions.swap(index, waiting);
            }
        }
        if waiting == 0 {
            return;
        }
    }
}

/// Of one split's conclusions, equally long ones go true before false, in the first case's order.
fn offer(
    marks: &Marks,
    group: Group,
    turn: u32,
    conclusions: &[(usize, Statement)],
    shortlist: &mut Shortlist,
) {
    let Some(first) = marks.members(group).next() else { return };
    let mut walk = None;
    for &(length, conclusion) in conclusions {
        let is_tied = conclusions.iter().any(|it| it.0 == length && it.1 != conclusion);
        let start = || Walk::new(marks, Links::All, first.is(true));
        let place = if is_tied { walk.get_or_insert_with(start).find(conclusion) } else { 0 };
        let order = turn << 16 | u32::from(!conclusion.holds) << 15 | place as u32;
        let rank = Rank { cost: length as u32, kind: u8::from(group.kind() != CELL), order };
        shortlist.offer(rank, Found { argument: Argument::Cases(group), conclusion, length });
    }
}

pub fn prove(marks: &Marks, open: &Ids, found: Found) -> Proof {
    let Argument::Cases(group) = found.argument else { unreachable!("this search finds cases") };
    let walks = marks.members(group).map(|id| Walk::new(marks, Links::All, id.is(true)));
    Proof::new(found, BASE, walks.map(|mut walk| walk.lines_to(found.conclusion)).collect(), open)
}

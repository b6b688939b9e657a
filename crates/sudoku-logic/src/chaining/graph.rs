//! Where plain chains lead, for all candidates at once.
//!
//! Bit sets tell which chains exist and how long they are; a `Walk` builds one. Candidates are
//! numbered afresh as nodes, those in a strong link first, so that the sets are a few words long.

use super::bits::Bits;
use super::marks::{CANDIDATES, GROUPS, Group, Id, Ids, Marks};

pub struct Graph<'a, const WORDS: usize> {
    pub marks: &'a Marks,
    /// The candidate of each node, and the node of each candidate.
    pub ids: Vec<Id>,
    nodes: [u16; CANDIDATES],
    /// The nodes in a strong link: a group of two.
    pub linked: Bits<WORDS>,
    digits: [Bits<WORDS>; 9],
    /// For each node, those that share a group with it.
    pub rivals: Vec<Bits<WORDS>>,
    /// For each linked node, those that are true if it is false.
    pub partners: Vec<Bits<WORDS>>,
    /// For each linked node, the rivals of its partners.
    next: Vec<Bits<WORDS>>,
    /// For each linked node, all that are false if it is false.
    pub falls_with: Vec<Bits<WORDS>>,
}

/// Evaluates `$body` with the narrowest [`Graph`] that holds the `$open` candidates.
macro_rules! with_graph {
    ($marks:expr, $open:expr, |$graph:ident| $body:expr) => {
        match $open.len() {
            0..=128 => with_graph!(2, $marks, $open, |$graph| $body),
            129..=256 => with_graph!(4, $marks, $open, |$graph| $body),
            _ => with_graph!(12, $marks, $open, |$graph| $body),
        }
    };
    ($words:literal, $marks:expr, $open:expr, |$graph:ident| $body:expr) => {{
        let $graph = &$crate::chaining::graph::Graph::<$words>::new($marks, $open);
        $body
    }};
}
pub(super) use with_graph;

impl<'a, const WORDS: usize> Graph<'a, WORDS> {
    pub fn new(marks: &'a Marks, open: &Ids) -> Self {
        let links = strong_links(marks);
        let in_link: Ids = links.iter().flatten().map(|id| id.index()).collect();
        let mut ids = Vec::with_capacity(Bits::<WORDS>::CAPACITY);
        ids.extend(in_link.iter().map(Id::new));
        let link_count = ids.len();
        ids.extend((*open - in_link).iter().map(Id::new));

        let (mut nodes, mut members) = ([0; CANDIDATES], [Bits::EMPTY; GROUPS]);
        let mut digits = [Bits::EMPTY; 9];
        for (node, id) in ids.iter().enumerate() {
            digits[id.index() % 9].insert(node);
            nodes[id.index()] = node as u16;
            id.homes().iter().for_each(|(group, _)| members[group.index()].insert(node));
        }
        let rivals_of = |(node, id): (usize, &Id)| {
            let groups = id.homes().iter().map(|(group, _)| members[group.index()]);
            groups.fold(Bits::EMPTY, |all, group| all | group) - Bits::only(node)
        };
        let rivals: Vec<_> = ids.iter().enumerate().map(rivals_of).collect();

        let mut partners = vec![Bits::EMPTY; link_count];
        let mut next = partners.clone();
        for [a, b] in links.iter().map(|link| link.map(|id| usize::from(nodes[id.index()]))) {
            for (node, partner) in [(a, b), (b, a)] {
                partners[node].insert(partner);
                next[node] |= rivals[partner];
            }
        }
        let linked = (0..link_count).collect();
        let falls_with = closure(&next, linked);
        Self { marks, ids, nodes, linked, digits, rivals, partners, next, falls_with }
    }

    pub fn node(&self, id: Id) -> usize {
        self.nodes[id.index()].into()
    }

    #[inline]
    pub fn same_digit(&self, node: usize) -> Bits<WORDS> {
        self.digits[self.ids[node].index() % 9]
    }

    /// All the nodes that are false if `node` is true.
    pub fn denied_by(&self, node: usize) -> Bits<WORDS> {
        self.rivals[node] | (self.rivals[node] & self.linked).gather(&self.falls_with)
    }

    /// The nodes found false at each distance from `first`, by chains that stay `within` a set.
    /// Each layer is two statements further on.
    pub fn layers(
        &self,
        first: Bits<WORDS>,
        within: Bits<WORDS>,
    ) -> impl Iterator<Item = Bits<WORDS>> {
        let (mut unseen, mut last) = (within, None::<Bits<WORDS>>);
        std::iter::from_fn(move || {
            let layer = last.map_or(first, |last| (last & self.linked).gather(&self.next)) & unseen;
            unseen -= layer;
            last = Some(layer);
            last.filter(|layer| !layer.is_empty())
        })
    }
}

fn strong_links(marks: &Marks) -> Vec<[Id; 2]> {
    let (mut groups, mut count) = ([Group(0); GROUPS + 1], 0);
    for group in (0..GROUPS as u16).map(Group) {
        groups[count] = group;
        count += usize::from(marks.count(group) == 2);
    }
    let ends = |&group: &Group| {
        let slots = marks.slots(group);
        [slots.trailing_zeros(), slots.ilog2()].map(|slot| group.member(slot as usize))
    };
    groups[..count].iter().map(ends).collect()
}

/// The transitive closure of `next`. A row that is finished brings in all that it reaches at once.
fn closure<const WORDS: usize>(next: &[Bits<WORDS>], linked: Bits<WORDS>) -> Vec<Bits<WORDS>> {
    let mut rows = next.to_vec();
    // For each node, those that need no visit once its row has been taken in.
    let mut settles: Vec<Bits<WORDS>> = (0..rows.len()).map(Bits::only).collect();
    for node in 0..rows.len() {
        let (mut row, mut unvisited) = (rows[node], linked - settles[node]);
        while let Some(other) = (row & unvisited).pop() {
            row |= rows[other];
            unvisited -= settles[other];
        }
        rows[node] = row;
        settles[node] |= row;
    }
    rows
}

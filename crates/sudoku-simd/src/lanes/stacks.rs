//! A stack of unexplored nodes for each lane.

use std::cell::Cell;
use std::marker::PhantomData;

use super::state::State;
use crate::node::{self, Node, STRIPS};
use crate::vector::{MAX_LANES, Strip, Vector};

/// The stacks share one vector, level by level: a lane's nodes are `V::LANES` apart.
/// The top of each stack is the node that its lane is working on.
pub(super) struct Stacks<V> {
    nodes: Vec<Node>,
    tops: [usize; MAX_LANES],
    /// Nodes below these were given to other lanes.
    bottoms: [usize; MAX_LANES],
    vector: PhantomData<V>,
}

impl<V: Vector> Stacks<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let lanes = std::array::from_fn(|lane| lane);
        let mut nodes = Vec::with_capacity(16 * V::LANES);
        nodes.resize(V::LANES, node::BLANK);
        Self { nodes, tops: lanes, bottoms: lanes, vector: PhantomData }
    }

    #[inline(always)]
    pub(super) fn top(&mut self, lane: usize) -> &mut Node {
        &mut self.nodes[self.tops[lane]]
    }

    /// Drops the lane's nodes, and returns the place of its next one.
    #[inline(always)]
    pub(super) fn restart(&mut self, lane: usize) -> &mut Node {
        (self.tops[lane], self.bottoms[lane]) = (lane, lane);
        self.top(lane)
    }

    /// Drops the top node, and says whether the lane has another.
    #[inline(always)]
    pub(super) fn pop(&mut self, lane: usize) -> bool {
        let has_spare = self.has_spare(lane);
        self.tops[lane] -= usize::from(has_spare) * V::LANES;
        has_spare
    }

    /// Guesses the lowest candidate of the chosen cell, leaving the other candidates underneath.
    #[inline(always)]
    pub(super) fn guess(&mut self, lane: usize) {
        let (below, above) = (self.tops[lane], self.tops[lane] + V::LANES);
        if above >= self.nodes.len() {
            self.grow();
        }
        let [rest, guess] = self.nodes.get_disjoint_mut([below, above]).expect("two levels");
        node::split(rest, guess);
        self.tops[lane] = above;
    }

    /// Puts a node on top of the lane's others.
    #[inline(always)]
    pub(super) fn push(&mut self, lane: usize, node: &Node) {
        self.tops[lane] += V::LANES;
        if self.tops[lane] >= self.nodes.len() {
            self.grow();
        }
        *self.top(lane) = *node;
    }

    #[cold]
    fn grow(&mut self) {
        self.nodes.resize(self.nodes.len() + V::LANES, node::BLANK);
    }

    #[inline(always)]
    pub(super) fn has_spare(&self, lane: usize) -> bool {
        self.tops[lane] != self.bottoms[lane]
    }

    /// Moves the oldest spare node of `donor`, likely its largest task, to an idle lane.
    #[inline(always)]
    pub(super) fn hand_over(&mut self, donor: usize, idle: usize) {
        *self.restart(idle) = self.nodes[self.bottoms[donor]];
        self.bottoms[donor] += V::LANES;
    }

    #[inline(always)]
    pub(super) fn tops(&mut self) -> Tops<'_> {
        let strips = Cell::from_mut(self.nodes.as_flattened_mut()).as_slice_of_cells();
        let nodes = strips.as_chunks::<STRIPS>().0;
        let mut tops = [&nodes[0]; MAX_LANES];
        for (top, &index) in tops.iter_mut().zip(&self.tops[..V::LANES]) {
            *top = &nodes[index];
        }
        Tops(tops)
    }
}

/// The top node of each lane. Cells allow a reference to all at once, so that a step checks bounds once.
pub(super) struct Tops<'a>([&'a [Cell<Strip>; STRIPS]; MAX_LANES]);

impl Tops<'_> {
    /// Transposes the nodes into the lanes.
    #[inline(always)]
    pub(super) fn load<V: Vector>(&self, state: &mut State<V>) {
        for (strip, vectors) in state.strips.iter_mut().enumerate() {
            *vectors = V::gather(|lane| self.0[lane][strip].get());
        }
    }

    /// Transposes the lanes back into the nodes.
    #[inline(always)]
    pub(super) fn store<V: Vector>(&self, state: &State<V>) {
        for (strip, &vectors) in state.strips.iter().enumerate() {
            V::scatter(vectors, |lane, words| self.0[lane][strip].set(words));
        }
    }
}

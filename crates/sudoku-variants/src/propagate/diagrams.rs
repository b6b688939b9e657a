//! Decision diagrams: a digit stays if some whole path uses it.

use fearless_simd::{mask16x32, prelude::*};

use super::vector::{LaneSet, Nodes, zero_lanes};
use crate::diagram::Diagram;

/// A diagram with each layer's edges gathered by their digits.
#[derive(Debug)]
pub(super) struct Paths {
    cells: Vec<u8>,
    layers: Vec<Vec<Label>>,
    starts: usize,
    ends: usize,
    nodes: usize,
}

#[derive(Debug)]
struct Label {
    digits: u16,
    edges: Box<[(u32, u32)]>,
}

impl Paths {
    pub fn new(diagram: &Diagram) -> Self {
        let layers = diagram.layers.iter().map(|layer| {
            let labels = layer.edges.chunk_by(|a, b| a.digits == b.digits).map(|edges| Label {
                digits: edges[0].digits as u16,
                edges: edges.iter().map(|edge| (edge.from, edge.to)).collect(),
            });
            labels.collect()
        });
        let Diagram { starts, ends, nodes, .. } = *diagram;
        Self {
            cells: diagram.layers.iter().map(|layer| layer.cell as u8).collect(),
            layers: layers.collect(),
            starts,
            ends,
            nodes,
        }
    }

    pub fn cost(&self) -> usize {
        let labels = self.layers.iter().flatten();
        labels.map(|label| 10 + 8 * label.edges.len()).sum()
    }

    /// For each node of the diagram, finds the lanes that reach it, and then those that also get on to an end.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, nodes: &mut Nodes<'_, S>, scratch: &mut Vec<LaneSet>) {
        scratch.clear();
        scratch.resize(2 * self.nodes, 0);
        let (reached, live) = scratch.split_at_mut(self.nodes);
        reached[..self.starts].fill(!0);
        for (cell, labels) in self.cells.iter().zip(&self.layers) {
            let digits = nodes.get(*cell);
            for label in labels {
                let open = !zero_lanes(digits & label.digits);
                for &(from, to) in &label.edges {
                    reached[to as usize] |= reached[from as usize] & open;
                }
            }
        }
        nodes.fail(!reached[self.ends..].iter().fold(0, |any, lanes| any | lanes), &self.cells);
        live[self.ends..].fill(!0);
        for (cell, labels) in self.cells.iter().zip(&self.layers).rev() {
            let digits = nodes.get(*cell);
            let mut allowed = nodes.splat(0);
            for label in labels {
                let open = !zero_lanes(digits & label.digits);
                let mut used = 0;
                for &(from, to) in &label.edges {
                    let lanes = reached[from as usize] & open & live[to as usize];
                    live[from as usize] |= lanes;
                    used |= lanes;
                }
                let used = mask16x32::from_bitmask(nodes.simd, used.into());
                allowed = used.select(allowed | label.digits, allowed);
            }
            nodes.set(*cell, digits & allowed);
        }
    }
}

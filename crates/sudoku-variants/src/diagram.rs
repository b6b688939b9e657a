//! A rule as a layered graph, in which each path spells digits that the rule allows.

use crate::digits::{self, Mask};

/// The most edges that an equation may need and still be one diagram.
const MOST_EDGES: i64 = 200_000;

/// These share no factor, so a number below their product is 0 if it is a multiple of each.
const MODULI: [i64; 9] = [16, 9, 7, 11, 13, 17, 19, 23, 25];

/// A decision diagram with a layer of edges for each of its cells.
///
/// Nodes are numbered layer by layer. Those before `starts` begin a path, and those from `ends` on finish one.
#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    pub layers: Vec<Layer>,
    pub starts: usize,
    pub ends: usize,
    pub nodes: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub cell: usize,
    /// Sorted, so that edges with the same digits are together.
    pub edges: Vec<Edge>,
}

/// A path may go this way if the layer's cell holds one of `digits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge {
    pub digits: Mask,
    pub from: u32,
    pub to: u32,
}

impl Diagram {
    /// Unrolls an automaton along `cells`. Gives nothing if it accepts no digits of the `domains`.
    ///
    /// `moves(index, state, go)` calls `go(digits, next)` for each way on from `state` at `cells[index]`.
    pub fn unroll<S: Copy + Ord>(
        cells: &[usize],
        domains: &[Mask],
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(usize, S, &mut dyn FnMut(Mask, S)),
        accepts: impl Fn(S) -> bool,
    ) -> Option<Self> {
        let mut states = Vec::from_iter(starts);
        let mut diagram = Self { layers: Vec::new(), starts: states.len(), ends: 0, nodes: 0 };
        let mut found = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            for (from, &state) in (diagram.ends as u32..).zip(&states) {
                moves(index, state, &mut |digits, next| {
                    if digits & domains[cell] != 0 {
                        found.push((next, digits & domains[cell], from));
                    }
                });
            }
            diagram.ends += states.len();
            states.clear();
            found.sort_unstable_by_key(|&(next, ..)| next);
            let edges = found.drain(..).map(|(next, digits, from)| {
                if states.last() != Some(&next) {
                    states.push(next);
                }
                Edge { digits, from, to: (diagram.ends + states.len() - 1) as u32 }
            });
            diagram.layers.push(Layer { cell, edges: edges.collect() });
        }
        diagram.nodes = diagram.ends + states.len();
        let mut leads_to_end = vec![false; diagram.ends];
        leads_to_end.extend(states.into_iter().map(accepts));
        for layer in diagram.layers.iter_mut().rev() {
            layer.edges.retain(|edge| leads_to_end[edge.to as usize]);
            layer.edges.iter().for_each(|edge| leads_to_end[edge.from as usize] = true);
            layer.edges.sort_unstable();
        }
        leads_to_end[..diagram.starts].contains(&true).then(|| diagram.keeping(&leads_to_end))
    }

    /// Diagrams which together say that folding the digits of `cells`, from 0, gives `total`.
    ///
    /// `fold(index, number, digit)` must be linear in `number`, and end within `range` of `total`. If
    /// that range is too wide for one diagram, each of several follows the number's remainder by one modulus.
    pub fn equation<'a>(
        cells: &'a [usize],
        domains: &'a [Mask],
        fold: impl Fn(usize, i64, i64) -> i64 + 'a,
        total: i64,
        range: i64,
    ) -> impl Iterator<Item = Option<Self>> + 'a {
        let choices: i64 = cells.iter().map(|&cell| i64::from(domains[cell].count_ones())).sum();
        let enough = (0..MODULI.len()).find(|&len| MODULI[..len].iter().product::<i64>() > range);
        let moduli = match choices * range <= MOST_EDGES {
            true => vec![range + 1],
            false => MODULI[..enough.unwrap_or(MODULI.len())].to_vec(),
        };
        moduli.into_iter().map(move |modulus| {
            let moves = |index: usize, number, go: &mut dyn FnMut(Mask, i64)| {
                for digit in digits::each(domains[cells[index]]) {
                    go(digits::only(digit), fold(index, number, digit as i64).rem_euclid(modulus));
                }
            };
            Self::unroll(cells, domains, [0], moves, |number| number == total.rem_euclid(modulus))
        })
    }

    /// Numbers the nodes afresh, without those that no edge touches any longer.
    fn keeping(mut self, is_kept: &[bool]) -> Self {
        let mut kept_before = vec![0];
        for (node, &is_kept) in is_kept.iter().enumerate() {
            kept_before.push(kept_before[node] + u32::from(is_kept));
        }
        for edge in self.layers.iter_mut().flat_map(|layer| &mut layer.edges) {
            (edge.from, edge.to) = (kept_before[edge.from as usize], kept_before[edge.to as usize]);
        }
        [self.starts, self.ends, self.nodes] =
            [self.starts, self.ends, self.nodes].map(|node| kept_before[node] as usize);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(diagram: &Diagram, values: [usize; 3]) -> bool {
        let mut reached = Vec::from_iter((0..diagram.nodes).map(|node| node < diagram.starts));
        for layer in &diagram.layers {
            for edge in layer
                .edges
                .iter()
                .filter(|edge| edge.digits & digits::only(values[layer.cell]) != 0)
            {
                reached[edge.to as usize] |= reached[edge.from as usize];
            }
        }
        reached[diagram.ends..].contains(&true)
    }

    #[test]
    fn an_equation_holds_as_one_diagram_or_as_remainders() {
        let domains = [digits::up_to(12); 3];
        for (scale, is_split) in [(1, false), (100_000, true)] {
            let weights = [144 * scale, -16 * scale, 7];
            let fold = |index: usize, number, digit| number + weights[index] * digit;
            let total = 128 * scale + 35;
            let diagrams = Diagram::equation(&[0, 1, 2], &domains, fold, total, 2000 * scale);
            let diagrams = Vec::from_iter(diagrams.map(Option::unwrap));
            assert_eq!(diagrams.len() > 1, is_split);
            let all =
                (0..12 * 12 * 12).map(|case| [case / 144 + 1, case / 12 % 12 + 1, case % 12 + 1]);
            let accepted =
                all.filter(|&values| diagrams.iter().all(|diagram| accepts(diagram, values)));
            assert_eq!(Vec::from_iter(accepted), [[1, 1, 5], [2, 10, 5]]);
        }
    }
}

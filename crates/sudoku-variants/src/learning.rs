//! The search that learns clauses: a problem as a formula for `sudoku-sat`.

use grid_core::{GaveUp, Meter};
use sudoku_sat::{Encoding, Lit};

use crate::diagram::Diagram;
use crate::digits::{self, Mask};
use crate::problem::{Cell, Pair, Problem, Solution, Sum};

pub(crate) struct Learning {
    encoding: Encoding,
}

/// How a turn ended.
pub(crate) enum Outcome {
    Found(Solution),
    NoMore,
    Paused,
}

impl Learning {
    pub fn new(problem: &Problem, meter: &Meter) -> Result<Self, GaveUp> {
        // Conflicts are charged to `meter` turn by turn, so the formula watches only the clock and the signal.
        let budget = meter.remaining().with_nodes(u64::MAX);
        let mut learning = Self { encoding: Encoding::of_candidates(&problem.domains, &budget) };
        for group in &problem.groups {
            meter.check()?;
            learning.encoding.add_group(&group.cells, group.sets.as_deref(), &problem.regions);
        }
        for &[first, second] in &problem.unequal {
            for digit in digits::each(problem.domains[first] & problem.domains[second]) {
                learning.add([first, second].map(|cell| !learning.encoding.holds(cell, digit)));
            }
        }
        for pair in &problem.pairs {
            meter.check()?;
            learning.add_supports(pair, &problem.domains);
            learning.add_supports(&pair.reversed(), &problem.domains);
        }
        for sum in &problem.sums {
            learning.add_sum(sum, problem, meter)?;
        }
        for diagram in &problem.diagrams {
            learning.add_diagram(diagram, &problem.domains, meter)?;
        }
        Ok(learning)
    }

    /// Searches for at most so many conflicts.
    pub fn run(&mut self, conflicts: u64, meter: &mut Meter) -> Result<Outcome, GaveUp> {
        let formula = &mut self.encoding.formula;
        let spent = formula.spent();
        let answer = formula.solve_within(conflicts.min(meter.remaining().nodes()))?;
        meter.spend(formula.spent() - spent)?;
        Ok(match answer {
            Some(true) => Outcome::Found(self.encoding.model()),
            Some(false) => Outcome::NoMore,
            None => Outcome::Paused,
        })
    }

    pub fn propagations(&self) -> u64 {
        self.encoding.formula.propagations()
    }

    pub fn forbid(&mut self, solution: &[u8]) {
        self.encoding.forbid(solution);
    }

    /// Forbids the solutions in which no cell holds one of its `wanted` digits.
    pub fn require_any(&mut self, wanted: &[Mask]) {
        let literals =
            wanted.iter().enumerate().flat_map(|(cell, &digits)| self.literals(cell, digits));
        self.add(Vec::from_iter(literals));
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.encoding.formula.at_least_one(clause);
    }

    fn literals(&self, cell: Cell, digits: Mask) -> Vec<Lit> {
        digits::each(digits).map(|digit| self.encoding.holds(cell, digit)).collect()
    }

    /// Each digit of the first cell needs one that goes with it in the second.
    fn add_supports(&mut self, pair: &Pair, domains: &[Mask]) {
        let [first, second] = pair.cells;
        for digit in digits::each(domains[first]) {
            let (held, allowed) = (self.encoding.holds(first, digit), pair.table[digit - 1]);
            let banned = domains[second] & !allowed;
            // A short list of bans, as for non-consecutive cells, makes shorter clauses.
            if banned.count_ones() <= 3 {
                self.literals(second, banned)
                    .into_iter()
                    .for_each(|other| self.add([!held, !other]));
            } else {
                self.add(self.literals(second, allowed).into_iter().chain([!held]));
            }
        }
    }

    fn add_sum(&mut self, sum: &Sum, problem: &Problem, meter: &Meter) -> Result<(), GaveUp> {
        let cells = sum.cells();
        let range = sum.terms.iter().map(|(_, weight)| weight.abs() * problem.size as i64).sum();
        let fold = |index: usize, number, digit| number + sum.terms[index].1 * digit;
        for diagram in Diagram::equation(&cells, &problem.domains, fold, sum.total, range) {
            match diagram {
                Some(diagram) => self.add_diagram(&diagram, &problem.domains, meter)?,
                None => self.add([]),
            }
        }
        Ok(())
    }

    /// A variable for each node says that the path goes through it. It needs a node before and after.
    fn add_diagram(
        &mut self,
        diagram: &Diagram,
        domains: &[Mask],
        meter: &Meter,
    ) -> Result<(), GaveUp> {
        let nodes = Vec::from_iter((0..diagram.nodes).map(|_| self.encoding.formula.variable()));
        self.add(nodes[..diagram.starts].iter().copied());
        for layer in &diagram.layers {
            meter.check()?;
            let forward = layer.edges.iter().map(|edge| (edge.from, edge.digits, edge.to));
            let backward = forward.clone().map(|(from, digits, to)| (to, digits, from));
            for mut edges in [Vec::from_iter(forward), Vec::from_iter(backward)] {
                edges.sort_unstable();
                for edges in edges.chunk_by(|a, b| a.0 == b.0) {
                    let absent = !nodes[edges[0].0 as usize];
                    let beyond = |digits: Mask| {
                        let edges = edges.iter().filter(move |edge| edge.1 & digits != 0);
                        edges.map(|edge| nodes[edge.2 as usize]).chain([absent])
                    };
                    self.add(beyond(!0));
                    let is_one_way = edges.iter().all(|edge| edge.2 == edges[0].2);
                    let used = edges.iter().fold(0, |used, edge| used | edge.1);
                    self.add(self.literals(layer.cell, used).into_iter().chain([absent]));
                    for digit in digits::each(used & domains[layer.cell]).filter(|_| !is_one_way) {
                        let held = self.encoding.holds(layer.cell, digit);
                        self.add(beyond(digits::only(digit)).chain([!held]));
                    }
                }
            }
        }
        Ok(())
    }
}

//! Marks on and between cells, and the rules about where there is none.

use std::collections::BTreeSet;

use grid_core::variant::{Rule, Shape};

use crate::diagram::Diagram;
use crate::digits::{self, Mask};
use crate::problem::{Cell, Pair, Problem};

/// What some rules need to know of the others.
#[derive(Default)]
pub(super) struct Marks {
    pub minima: BTreeSet<Cell>,
    pub maxima: BTreeSet<Cell>,
    /// With the earlier cell first.
    dotted: BTreeSet<[Cell; 2]>,
    lettered: BTreeSet<[Cell; 2]>,
    /// What neighbours may not have, unless they are dotted or lettered.
    banned_differences: BTreeSet<u32>,
    banned_ratios: BTreeSet<u32>,
    bans_xv: bool,
}

impl Marks {
    pub fn of(rules: &[Rule]) -> Self {
        let mut marks = Self { bans_xv: rules.contains(&Rule::NegativeXv), ..Self::default() };
        let in_order = |[a, b]: [Cell; 2]| [a.min(b), a.max(b)];
        for rule in rules {
            match *rule {
                Rule::Minimum { cell } => marks.minima.extend([cell]),
                Rule::Maximum { cell } => marks.maxima.extend([cell]),
                Rule::X { cells } | Rule::V { cells } => marks.lettered.extend([in_order(cells)]),
                Rule::Difference { cells, difference } => {
                    marks.dotted.insert(in_order(cells));
                    marks.banned_differences.insert(difference);
                }
                Rule::Ratio { cells, ratio } => {
                    marks.dotted.insert(in_order(cells));
                    marks.banned_ratios.insert(ratio);
                }
                _ => {}
            }
        }
        if !rules.contains(&Rule::NegativeDifference) {
            marks.banned_differences.clear();
        }
        if rules.contains(&Rule::NonConsecutive) {
            marks.banned_differences.insert(1);
        }
        if !rules.contains(&Rule::NegativeRatio) {
            marks.banned_ratios.clear();
        } else if marks.banned_ratios.is_empty() {
            marks.banned_ratios.insert(2);
        }
        marks
    }

    pub fn add_negative_rules(&self, problem: &mut Problem, shape: &Shape) {
        if !self.banned_differences.is_empty() || !self.banned_ratios.is_empty() {
            ban_unless_marked(problem, shape, &self.dotted, |a, b| {
                self.banned_differences.contains(&(a.abs_diff(b) as u32))
                    || ratio(a, b).is_some_and(|ratio| self.banned_ratios.contains(&ratio))
            });
        }
        if self.bans_xv {
            ban_unless_marked(problem, shape, &self.lettered, |a, b| a + b == 5 || a + b == 10);
        }
    }
}

fn ban_unless_marked(
    problem: &mut Problem,
    shape: &Shape,
    marked: &BTreeSet<[Cell; 2]>,
    is_banned: impl Fn(usize, usize) -> bool,
) {
    let table = Pair::table(problem.size, |a, b| !is_banned(a, b));
    let unmarked = steps_apart(shape, &[(0, 1), (1, 0)]).filter(|cells| !marked.contains(cells));
    problem.pairs.extend(unmarked.map(|cells| Pair { cells, table: table.clone() }));
}

/// The larger digit over the smaller, if that is whole.
pub(super) fn ratio(a: usize, b: usize) -> Option<u32> {
    a.max(b).is_multiple_of(a.min(b)).then(|| (a.max(b) / a.min(b)) as u32)
}

/// Each two cells that are one of `steps` apart.
pub(super) fn steps_apart(
    shape: &Shape,
    steps: &[(isize, isize)],
) -> impl Iterator<Item = [Cell; 2]> {
    (0..shape.cell_count()).flat_map(move |cell| {
        steps.iter().filter_map(move |&step| Some([cell, shape.step(cell, step)?]))
    })
}

/// The neighbours of `cell` that are not `exempt`.
pub(super) fn beside(
    shape: &Shape,
    cell: Cell,
    exempt: &BTreeSet<Cell>,
) -> impl Iterator<Item = Cell> {
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    steps.filter_map(move |step| shape.step(cell, step)).filter(|other| !exempt.contains(other))
}

/// The state has a bit for each of `values` that is still missing.
pub(super) fn quadruple(problem: &mut Problem, cells: &[Cell], values: &[u8]) {
    let values = Vec::from_iter(values.iter().map(|&value| digits::only(value.into())));
    let moves = |_, missing: u8, go: &mut dyn FnMut(Mask, u8)| {
        let mut wanted = 0;
        for (place, &value) in values.iter().enumerate() {
            if missing & 1 << place != 0 && wanted & value == 0 {
                go(value, missing ^ 1 << place);
                wanted |= value;
            }
        }
        go(!wanted, missing);
    };
    let all_missing = (1 << values.len()) - 1;
    let diagram =
        Diagram::unroll(cells, &problem.domains, [all_missing], moves, |missing| missing == 0);
    problem.add_diagram(diagram);
    problem.implied_digits.push((cells.to_vec(), values.iter().fold(0, |all, value| all | value)));
}

//! Lines that compare their digits.

use crate::diagram::Diagram;
use crate::digits::{self, Mask};
use crate::problem::{Cell, Problem};

pub(super) fn each_step(
    problem: &mut Problem,
    line: &[Cell],
    allows: impl Fn(usize, usize) -> bool,
) {
    line.windows(2).for_each(|step| problem.add_pair(step[0], step[1], &allows));
}

/// The two ends, which are one cell on the shortest line, and the cells between.
pub(super) fn split_ends(line: &[Cell]) -> ([Cell; 2], &[Cell]) {
    let last = line.len() - 1;
    ([line[0], line[last]], line.get(1..last).unwrap_or_default())
}

pub(super) fn between(problem: &mut Problem, line: &[Cell]) {
    if line.len() > 2 {
        by_ends(problem, line, 2, |low, high| digits::up_to(high - 1) & !digits::up_to(low));
    }
}

pub(super) fn lockout(problem: &mut Problem, line: &[Cell]) {
    by_ends(problem, line, problem.size / 2, |low, high| {
        digits::up_to(low - 1) | !digits::up_to(high)
    });
}

/// The ends differ by at least `gap`, and `inside(low, high)` gives the digits that they leave the other cells.
///
/// The state is the first end's digit, and after the second end those digits.
fn by_ends(
    problem: &mut Problem,
    line: &[Cell],
    gap: usize,
    inside: impl Fn(usize, usize) -> Mask,
) {
    let ([first, last], inner) = split_ends(line);
    let size = problem.size;
    let moves = |index, state: Mask, go: &mut dyn FnMut(Mask, Mask)| match index {
        0 => (1..=size).for_each(|digit| go(digits::only(digit), digits::only(digit))),
        1 => {
            let other = digits::lowest(state);
            for digit in (1..=size).filter(|digit| digit.abs_diff(other) >= gap) {
                go(digits::only(digit), inside(digit.min(other), digit.max(other)));
            }
        }
        _ => go(state, state),
    };
    let cells = [&[first, last], inner].concat();
    problem.add_diagram(Diagram::unroll(&cells, &problem.domains, [0], moves, |_| true));
    problem.unequal.push([first, last]);
    problem.unequal.extend(inner.iter().flat_map(|&cell| [[first, cell], [cell, last]]));
}

pub(super) fn renban(problem: &mut Problem, line: &[Cell]) {
    let starts = 0..(problem.size + 1).saturating_sub(line.len());
    problem.add_group(line, Some(starts.map(|below| digits::up_to(line.len()) << below).collect()));
}

pub(super) fn nabner(problem: &mut Problem, line: &[Cell]) {
    let sets = digits::sets_with_gaps(problem.size, line.len());
    if sets.is_none() || line.len() < 4 {
        for (place, &first) in line.iter().enumerate() {
            line[..place]
                .iter()
                .for_each(|&other| problem.add_pair(first, other, |a, b| a.abs_diff(b) > 1));
        }
    }
    problem.add_group(line, sets.filter(|_| line.len() > 2));
}

/// Any three cells in a row hold one digit of each class, so the classes repeat in one of six orders.
pub(super) fn three_classes(
    problem: &mut Problem,
    line: &[Cell],
    class_of: impl Fn(usize) -> usize,
) {
    let [a, b, c] =
        [0, 1, 2].map(|class| digits::matching(problem.size, |digit| class_of(digit) == class));
    let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
    let moves =
        |index: usize, order: [Mask; 3], go: &mut dyn FnMut(Mask, _)| go(order[index % 3], order);
    problem.add_diagram(Diagram::unroll(line, &problem.domains, orders, moves, |_| true));
    for (place, &cell) in line.iter().enumerate() {
        let other_classes = line[place..].iter().enumerate().filter(|(apart, _)| apart % 3 != 0);
        let within_reach = other_classes.take(problem.size);
        problem.unequal.extend(within_reach.map(|(_, &other)| [cell, other]));
    }
}

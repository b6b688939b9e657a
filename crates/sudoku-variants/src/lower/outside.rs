//! Clues that look along a row or column, as diagrams. Each relies on that line having no repeat.

use crate::diagram::Diagram;
use crate::digits::{self, Mask};
use crate::problem::{Cell, Problem};

/// Cells in a row that must make a sum, and what is known of their digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    /// The digits that the cells may hold, and those left to the rest of the line.
    inside: Mask,
    outside: Mask,
    cells_left: usize,
    /// Nothing if `inside` is a set that makes the sum, so that there is no need to add.
    sum_left: Option<i64>,
}

impl Run {
    /// The ways for `count` digits of `pool` to make `sum`: one for each set, unless there are too many.
    fn all(pool: Mask, count: usize, sum: i64) -> Vec<Self> {
        let of_set =
            |inside| Self { inside, outside: pool & !inside, cells_left: count, sum_left: None };
        match digits::sets_with_sum(pool, count, sum) {
            Some(sets) => sets.into_iter().map(of_set).collect(),
            None => vec![Self { outside: pool, sum_left: Some(sum), ..of_set(pool) }],
        }
    }

    /// The ways to fill the next cell.
    fn advance(self, mut go: impl FnMut(Mask, Self)) {
        let cells_left = self.cells_left - 1;
        let Some(sum) = self.sum_left else { return go(self.inside, Self { cells_left, ..self }) };
        let (count, highest) = (cells_left as i64, digits::highest(self.inside) as i64);
        let reach = count * (count + 1) / 2..=count * (2 * highest + 1 - count) / 2;
        for digit in
            digits::each(self.inside).filter(|&digit| reach.contains(&(sum - digit as i64)))
        {
            go(
                digits::only(digit),
                Self { cells_left, sum_left: Some(sum - digit as i64), ..self },
            );
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Before(Run),
    Within(Run),
    /// With the digits that are left.
    After(Mask),
}

pub(super) fn sandwich(problem: &mut Problem, line: &[Cell], sum: u32) {
    let crusts = digits::only(1) | digits::only(problem.size);
    let pool = problem.all_digits() & !crusts;
    let runs = (0..line.len() - 1).flat_map(|count| Run::all(pool, count, sum.into()));
    let moves = |index: usize, stage, go: &mut dyn FnMut(Mask, Stage)| match stage {
        Stage::Before(run) if index + run.cells_left + 2 > line.len() => {}
        Stage::Before(run) => {
            go(run.outside, stage);
            go(crusts, Stage::Within(run));
        }
        Stage::Within(run) if run.cells_left == 0 => go(crusts, Stage::After(run.outside)),
        Stage::Within(run) => run.advance(|digits, run| go(digits, Stage::Within(run))),
        Stage::After(digits) => go(digits, stage),
    };
    let is_after = |stage| matches!(stage, Stage::After(_));
    problem.add_diagram(Diagram::unroll(
        line,
        &problem.domains,
        runs.map(Stage::Before),
        moves,
        is_after,
    ));
}

/// The state is the first digit, and the run that follows it.
pub(super) fn x_sum(problem: &mut Problem, line: &[Cell], sum: u32) {
    let starts = (1..=line.len()).flat_map(|first| {
        let pool = problem.all_digits() & !digits::only(first);
        let runs = Run::all(pool, first - 1, i64::from(sum) - first as i64);
        runs.into_iter().map(move |run| (first, run))
    });
    let moves = |index, (first, run): (usize, Run), go: &mut dyn FnMut(Mask, _)| match index {
        0 => go(digits::only(first), (first, run)),
        _ if run.cells_left == 0 => go(run.outside, (first, run)),
        _ => run.advance(|digits, run| go(digits, (first, run))),
    };
    problem.add_diagram(Diagram::unroll(line, &problem.domains, starts, moves, |_| true));
}

/// The state is the tallest digit so far, and how many have been seen.
pub(super) fn skyscraper(problem: &mut Problem, line: &[Cell], count: u32) {
    let size = problem.size;
    let moves = |index, (tallest, seen): (usize, u32), go: &mut dyn FnMut(Mask, _)| {
        // Behind the tallest, a digit needs one below it that the cells so far have left.
        if tallest > index {
            go(digits::up_to(tallest - 1), (tallest, seen));
        }
        if seen < count {
            (tallest + 1..=size).for_each(|digit| go(digits::only(digit), (digit, seen + 1)));
        }
    };
    let diagram =
        Diagram::unroll(line, &problem.domains, [(0, 0)], moves, |end| end == (size, count));
    problem.add_diagram(diagram);
}

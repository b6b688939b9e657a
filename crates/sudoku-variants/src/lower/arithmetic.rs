//! Lines whose parts add up to each other.

use grid_core::variant::Shape;
use grid_core::{GaveUp, Meter};

use crate::diagram::Diagram;
use crate::problem::{Cell, Problem, Sum};

/// Each piece of a line is tied to this many of the shortest. A tie to every other piece prunes little more.
const TIES: usize = 3;

/// `shaft` adds up to the digits of `bulb`, written one after another.
pub(super) fn arrow(
    problem: &mut Problem,
    bulb: &[Cell],
    shaft: &[Cell],
    meter: &Meter,
) -> Result<(), GaveUp> {
    let append = |number: i64, digit: i64| {
        number.saturating_mul(if digit < 10 { 10 } else { 100 }).saturating_add(digit)
    };
    let all_of = |digit| bulb.iter().fold(0, |number, _| append(number, digit));
    let most = (shaft.len() * problem.size) as i64;
    if all_of(1) > most {
        problem.refute();
    } else if problem.size < 10 || bulb.len() == 1 {
        let places = bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -(10_i64.pow(place))));
        problem.add_sum(Sum::new(shaft.iter().map(|&cell| (cell, 1)).chain(places), 0));
    } else {
        // A digit's weight depends on how many places those after it take, so this is no weighted sum.
        let fold = |index, number, digit| {
            if index < bulb.len() { append(number, digit) } else { number - digit }
        };
        let (cells, domains) = ([bulb, shaft].concat(), problem.domains.clone());
        for diagram in
            Diagram::equation(&cells, &domains, fold, 0, most.max(all_of(problem.size as i64)))
        {
            meter.check()?;
            problem.add_diagram(diagram);
        }
    }
    Ok(())
}

pub(super) fn region_sum(problem: &mut Problem, line: &[Cell], shape: &Shape) {
    let cells =
        Vec::from_iter(line.iter().copied().filter(|&cell| shape.region_of(cell).is_some()));
    let pieces = cells.chunk_by(|&a, &b| shape.region_of(a) == shape.region_of(b));
    same_sum(problem, pieces.map(<[_]>::to_vec).collect());
}

pub(super) fn zipper(problem: &mut Problem, line: &[Cell]) {
    let (half, last) = (line.len() / 2, line.len() - 1);
    let pairs = (0..half).map(|place| vec![line[place], line[last - place]]);
    same_sum(problem, pairs.chain((line.len() % 2 == 1).then(|| vec![line[half]])).collect());
}

fn same_sum(problem: &mut Problem, mut pieces: Vec<Vec<Cell>>) {
    pieces.sort_by_key(Vec::len);
    // A lone cell holds the sum itself, so one tie says it all.
    let ties = if pieces.first().is_some_and(|piece| piece.len() == 1) { 1 } else { TIES };
    for (index, piece) in pieces.iter().enumerate() {
        for shorter in &pieces[..index.min(ties)] {
            problem.add_sum(Sum::balance(shorter, piece));
        }
    }
}

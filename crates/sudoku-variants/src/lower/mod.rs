//! Lowers each of a setter's rules to the constraints of a [`Problem`].

mod arithmetic;
mod lines;
mod marks;
mod outside;

use grid_core::variant::{Direction, Exhaustive, Margin, Shape};
use grid_core::{GaveUp, Meter, Variant};

use self::marks::Marks;
use crate::problem::{Cell, Problem, Sum};

// Steps that reach each pair of cells once.
const KNIGHT_STEPS: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const CORNER_STEPS: [(isize, isize); 2] = [(1, -1), (1, 1)];

pub(crate) fn lower(variant: &Variant, meter: &Meter) -> Result<Problem, GaveUp> {
    let (shape, size) = (variant.shape(), variant.size());
    let domains = variant.candidates().cells().iter().map(|values| values.bits()).collect();
    let mut problem = Problem::new(shape, domains);
    let lines = (0..size).map(Margin::Left).chain((0..size).map(Margin::Top));
    let mut houses = Vec::from_iter(lines.map(|margin| shape.seen_from(margin)));
    let regions = shape.regions().into_iter().filter(|region| !houses.contains(region));
    houses.extend(Vec::from_iter(regions));
    houses.iter().for_each(|house| problem.add_group(house, None));

    let marks = Marks::of(variant.rules());
    marks.add_negative_rules(&mut problem, shape);
    for rule in variant.rules() {
        meter.check()?;
        if !problem.is_refuted() {
            add_rule(&mut problem, rule.exhaustive(), shape, &marks, meter)?;
        }
    }
    Ok(problem)
}

fn add_rule(
    problem: &mut Problem,
    rule: Exhaustive<'_>,
    shape: &Shape,
    marks: &Marks,
    meter: &Meter,
) -> Result<(), GaveUp> {
    use Exhaustive::*;
    let size = shape.size();
    match rule {
        RisingDiagonal => problem.add_group(&shape.diagonal(size - 1, Direction::DownLeft), None),
        FallingDiagonal => problem.add_group(&shape.diagonal(0, Direction::DownRight), None),
        AntiKnight => problem.unequal.extend(marks::steps_apart(shape, &KNIGHT_STEPS)),
        AntiKing => problem.unequal.extend(marks::steps_apart(shape, &CORNER_STEPS)),
        DisjointGroups => {
            let regions = shape.regions();
            for place in 0..size {
                problem.add_group(&Vec::from_iter(regions.iter().map(|cells| cells[place])), None);
            }
        }
        // These depend on each other and on the dots, so `Marks` adds them together.
        NonConsecutive | NegativeDifference | NegativeRatio | NegativeXv => {}

        Cage { cells, sum: &Some(sum) } => problem.add_cage(cells, sum.into()),
        Cage { cells, sum: None } | ExtraRegion { cells } => problem.add_group(cells, None),
        Odd { cell } => problem.restrict(*cell, |digit| digit % 2 == 1),
        Even { cell } => problem.restrict(*cell, |digit| digit % 2 == 0),
        Minimum { cell } => marks::beside(shape, *cell, &marks.minima)
            .for_each(|other| problem.add_pair(*cell, other, |a, b| a < b)),
        Maximum { cell } => marks::beside(shape, *cell, &marks.maxima)
            .for_each(|other| problem.add_pair(*cell, other, |a, b| a > b)),
        Difference { cells: &[first, second], difference } => {
            problem.add_pair(first, second, |a, b| a.abs_diff(b) as u32 == *difference);
        }
        Ratio { cells: &[first, second], ratio } => {
            problem.add_pair(first, second, |a, b| marks::ratio(a, b) == Some(*ratio));
        }
        X { cells } => problem.add_sum(Sum::of(cells, 10)),
        V { cells } => problem.add_sum(Sum::of(cells, 5)),
        Quadruple { cells, values } => marks::quadruple(problem, cells, values),
        Clone { cells, copy } => equal(problem, cells.iter().zip(copy)),
        Arrow { bulb, lines } => {
            for line in lines.iter().filter(|line| line.len() > 1) {
                arithmetic::arrow(problem, bulb, &line[1..], meter)?;
            }
        }
        RowIndexer { cell } => indexer(problem, *cell, &shape.seen_from(Margin::Top(cell % size))),
        ColumnIndexer { cell } => {
            indexer(problem, *cell, &shape.seen_from(Margin::Left(cell / size)));
        }
        BoxIndexer { cell } => {
            if let Some(region) = shape.region_of(*cell) {
                indexer(problem, *cell, &shape.regions()[region]);
            }
        }

        LittleKiller { start, direction, sum } => {
            problem.add_sum(Sum::of(&shape.diagonal(*start, *direction), (*sum).into()));
        }
        Sandwich { margin, sum } => outside::sandwich(problem, &shape.seen_from(*margin), *sum),
        XSum { margin, sum } => outside::x_sum(problem, &shape.seen_from(*margin), *sum),
        Skyscraper { margin, count } => {
            outside::skyscraper(problem, &shape.seen_from(*margin), *count);
        }

        Thermometer { line } => {
            problem.add_group(line, None);
            lines::each_step(problem, line, |a, b| a < b);
        }
        SlowThermometer { line } => lines::each_step(problem, line, |a, b| a <= b),
        Palindrome { line } => {
            equal(problem, line.iter().zip(line.iter().rev()).take(line.len() / 2))
        }
        Between { line } => lines::between(problem, line),
        Lockout { line } => lines::lockout(problem, line),
        Renban { line } => lines::renban(problem, line),
        Nabner { line } => lines::nabner(problem, line),
        Whispers { line, difference } => {
            lines::each_step(problem, line, |a, b| a.abs_diff(b) as u32 >= *difference);
        }
        RegionSum { line } => arithmetic::region_sum(problem, line, shape),
        Entropic { line } => {
            let third = (size + 1) / 3;
            let band = |digit| usize::from(digit > third) + usize::from(digit > size - third);
            lines::three_classes(problem, line, band);
        }
        Modular { line } => lines::three_classes(problem, line, |digit| digit % 3),
        Zipper { line } => arithmetic::zipper(problem, line),
        DoubleArrow { line } => {
            let (ends, inner) = lines::split_ends(line);
            problem.add_sum(Sum::balance(&ends, inner));
        }
    }
    Ok(())
}

fn equal<'a>(problem: &mut Problem, pairs: impl Iterator<Item = (&'a Cell, &'a Cell)>) {
    pairs.for_each(|(&first, &second)| problem.add_pair(first, second, |a, b| a == b));
}

/// The digit of `cell` says which cell of `house` holds the place of `cell` in it.
fn indexer(problem: &mut Problem, cell: Cell, house: &[Cell]) {
    let own_place = 1 + house.iter().take_while(|&&other| other != cell).count();
    for (place, &other) in (1..).zip(house) {
        problem.add_pair(cell, other, |a, b| (a == place) == (b == own_place));
    }
}

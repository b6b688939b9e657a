//! Judging a Sudoku's values.

use grid_core::variant::Broken;
use grid_core::{Clash, Grid, Square, Status, ValueSet, Variant};

use crate::answer::{Answer, Check, Fault, Judgement};
use crate::attempt::Content;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solver::settings::Solver;
use crate::solver::verdict::Goal;

#[inline]
pub fn givens(puzzle: &Puzzle) -> Option<&[u8]> {
    match puzzle {
        Puzzle::Grid(grid) | Puzzle::Tudoku(grid) => Some(grid.values()),
        Puzzle::Board(board) => Some(board.values()),
        Puzzle::Variant(variant) => Some(variant.givens()),
        Puzzle::Queen(_) | Puzzle::Cover(_) => None,
    }
}

#[inline]
pub fn is_solved(puzzle: &Puzzle, content: &Content, values: &[u8]) -> bool {
    match (content, puzzle.as_grid()) {
        (Content::Grid(grid), Some(givens)) => grid.solves(givens),
        _ => puzzle.to_variant().is_some_and(|rules| rules.is_solved_by(values)),
    }
}

/// Judges `values`, which are as many as the cells and no solution. `answer` is the solver's.
pub fn check(
    solver: &Solver,
    puzzle: &Puzzle,
    values: &[u8],
    answer: Result<Answer>,
) -> Result<Check> {
    let givens = givens(puzzle).expect("only a Sudoku has values");
    // Work in progress may leave the givens out, though a solution may not.
    let filled: Vec<u8> = values
        .iter()
        .zip(givens)
        .map(|(&value, &given)| if value == 0 { given } else { value })
        .collect();
    let broken = broken_rule(puzzle, givens, &filled);
    let (possible, status) = match answer.and_then(|answer| possible(solver, puzzle, &answer)) {
        Ok(found) => found,
        // A broken rule stands, even if the cells cannot be scored in time.
        Err(error) => return broken.ok_or(error),
    };
    let entered = || (0..givens.len()).filter(|&cell| givens[cell] == 0 && values[cell] != 0);
    let is_possible =
        |&cell: &usize| possible.get(cell).is_some_and(|set| set.contains(values[cell]));
    let dead_end = |cells, cause| Check::wrong(Fault::DeadEnd, cells, cause);
    let check = match (broken, entered().find(|cell| !is_possible(cell))) {
        (Some(check), _) => check,
        _ if possible.is_empty() => dead_end(Vec::new(), "the puzzle has no solution".to_owned()),
        (_, Some(cell)) => {
            let (at, value) = (square(cell, givens), values[cell]);
            dead_end(vec![at], format!("{at} holds {value}, which leads to no solution"))
        }
        _ if status == Status::Multiple && !can_be_completed(solver, puzzle, &filled)? => {
            dead_end(Vec::new(), "each value is in some solution, but none has them all".to_owned())
        }
        _ => Check::new(Judgement::Partial),
    };
    Ok(Check { correct: Some(entered().filter(is_possible).count()), ..check })
}

fn broken_rule(puzzle: &Puzzle, givens: &[u8], filled: &[u8]) -> Option<Check> {
    if puzzle.as_grid().is_some()
        && let Some(grid) = filled.try_into().ok().and_then(Grid::from_values)
    {
        return broken_classic_rule(givens, &grid);
    }
    let violation = puzzle.to_variant()?.check(filled).err()?;
    let fault = if violation.broken() == Broken::Given { Fault::Given } else { Fault::Rule };
    let cells = violation.cells().iter().map(|&cell| square(cell, givens)).collect();
    Some(Check::wrong(fault, cells, violation))
}

/// The same without building a variant, as a data set may hold a million wrong answers.
fn broken_classic_rule(givens: &[u8], grid: &Grid) -> Option<Check> {
    let values = grid.values();
    if let Some(cell) = (0..81).find(|&cell| givens[cell] != 0 && values[cell] != givens[cell]) {
        let (at, value, given) = (square(cell, givens), values[cell], givens[cell]);
        let cause = format_args!("{at} holds {value}, not its given {given}");
        return Some(Check::wrong(Fault::Given, vec![at], cause));
    }
    let Clash { unit, digit, cells, .. } = grid.clash()?;
    let [first, second] = cells.map(|cell| square(cell.index(), givens));
    let cause = format_args!("{unit} holds {digit} twice, at {first}, {second}");
    Some(Check::wrong(Fault::Rule, vec![first, second], cause))
}

/// The values that each cell takes in some solution, or nothing if there is none.
fn possible(solver: &Solver, puzzle: &Puzzle, answer: &Answer) -> Result<(Vec<ValueSet>, Status)> {
    let cells = match &answer.solution {
        Some(only) => only.values().iter().map(|&value| ValueSet::of(value)).collect(),
        None if answer.status == Status::Multiple => {
            solver.candidates(puzzle)?.candidates.map_or_else(Vec::new, |all| all.cells().to_vec())
        }
        None => Vec::new(),
    };
    Ok((cells, answer.status))
}

fn can_be_completed(solver: &Solver, puzzle: &Puzzle, filled: &[u8]) -> Result<bool> {
    let begun: Option<Variant> =
        puzzle.to_variant().and_then(|rules| rules.with_givens(filled).ok());
    let Some(begun) = begun else { return Ok(false) };
    Ok(solver.solve_variant(&begun, Goal::First)?.solution().is_some())
}

fn square(cell: usize, givens: &[u8]) -> Square {
    let size = givens.len().isqrt();
    Square::new(cell / size, cell % size)
}

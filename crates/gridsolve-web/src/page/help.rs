//! Help for a player, in stages: each frame gives more away than the one before.

use gridsolve::formats::print::screen::Overlay;
use gridsolve::grid::variant::Margin;
use gridsolve::play::{self, Position};
use gridsolve::{Attempt, Flaw, HintLevel, HintStep, Judgement, Solver, Status, Variant};

use super::explain::diagnose;
use super::frame::{Frame, sentence};
use super::view::caveat;
use crate::document::Loaded;
use crate::package::input::Progress;
use crate::package::steps::Step;
use crate::problem::{Problem, Result};
use crate::write::only_solution;

const MISTAKE: &str = "There is a mistake";
const DEAD_END: &str = "The puzzle cannot be finished from here.";
const LOST_MARK: &str = "No digit is wrong, but the pencil marks rule out one that is right.";

pub fn hint(loaded: &Loaded, progress: &Progress, solver: &Solver) -> Result<Vec<Frame>> {
    let variant = loaded.sudoku()?;
    let has_all_marks = has_all_marks(variant, progress)?;
    let counted =
        Progress { marks: progress.marks.clone().filter(|_| has_all_marks), ..progress.clone() };
    let marks = counted.candidates(variant)?;
    let hint = solver.hint_from(&loaded.puzzle, &marks)?.with_alphabet(loaded.alphabet);
    if let Some(found) = hint.diagnosis()
        && let Flaw::WrongMarks { entries, .. } = found.flaw()
    {
        // A check judges only digits, so it has just found no mistake.
        let text = if entries.is_empty() { LOST_MARK } else { DEAD_END };
        return Ok(vec![
            Frame::new(MISTAKE, text, own(progress)),
            Frame::of_diagnosis(MISTAKE, found, variant.size(), own(progress)),
        ]);
    }
    if hint.status() != Status::Unique {
        return Ok(Vec::from_iter(diagnose(loaded, solver)?));
    }
    let Some(first) = hint.steps().first() else {
        return Ok(vec![Frame::new("Solved", hint, own(progress))]);
    };
    let gentle = [HintLevel::Where, HintLevel::Technique].map(|level| {
        let overlay = Overlay { focus: place(first, variant), ..own(progress) };
        Frame::new("Hint", hint.clone().with_level(level), overlay)
    });
    let position = Position::new(variant, Some(&marks), only_solution(loaded, solver)?.values())
        .ok_or_else(|| Problem::argument("the entries rule out the solution"))?;
    Ok(gentle.into_iter().chain(Frame::of_steps(hint.steps(), position, has_all_marks)).collect())
}

pub fn check(loaded: &Loaded, progress: &Progress, solver: &Solver) -> Result<Vec<Frame>> {
    let variant = loaded.sudoku()?;
    let filled = progress.filled(variant)?;
    let check = solver.check(&loaded.puzzle, &Attempt::from_values(&filled))?;
    let frame = |title, text: &str| Frame::new(title, text, own(progress));
    // Any solution passes, even one that breaks a rule that was only drawn or put in words.
    if matches!(check.verdict, Judgement::Right | Judgement::Partial)
        && let Some(caveat) = caveat(variant)
        && solver.solve(&loaded.puzzle).is_ok_and(|it| it.status == Status::Multiple)
    {
        let text = format!("The digits fit one of several solutions. {caveat}");
        return Ok(vec![frame("No mistake that we can see", &text)]);
    }
    Ok(match check.verdict {
        Judgement::Right => vec![frame("Solved", "Every digit is right.")],
        Judgement::Partial => {
            let blanks = filled.iter().filter(|&&value| value == 0).count();
            let cells = if blanks == 1 { "cell is" } else { "cells are" };
            vec![frame("No mistakes so far", &format!("{blanks} {cells} still blank."))]
        }
        _ => {
            let mut told = frame(MISTAKE, &sentence(check.cause.unwrap_or_default()));
            let cells = check.cells.iter().map(|it| it.row * variant.size() + it.column);
            told.overlay.faults = cells.collect();
            vec![frame(MISTAKE, DEAD_END), told]
        }
    })
}

/// Marks each blank with the digits that are no conflict there. What the player has struck out stays out.
pub fn fill_marks(puzzle: &Variant, progress: &Progress) -> Result<Vec<Vec<u8>>> {
    let (allowed, own) = (play::allowed(puzzle, &progress.filled(puzzle)?), own(progress).marks);
    let keeps_own = has_all_marks(puzzle, progress)?;
    let is_kept = |cell: usize, digit| !keeps_own || own[cell].contains(&digit);
    let in_cell = |cell: usize| allowed[cell].iter().filter(|&it| is_kept(cell, it)).collect();
    Ok((0..allowed.len()).map(in_cell).collect())
}

/// Many players mark only a few digits, and do not mean to rule out the rest. So marks count as
/// candidates only once every blank has some.
fn has_all_marks(puzzle: &Variant, progress: &Progress) -> Result<bool> {
    let filled = progress.filled(puzzle)?;
    let marks = progress.marks.as_ref().filter(|marks| marks.len() == filled.len());
    Ok(marks.is_some_and(|marks| marks.iter().zip(filled).all(|(it, v)| v != 0 || !it.is_empty())))
}

/// The board as the player has it.
fn own(progress: &Progress) -> Overlay {
    let Progress { entries, marks } = progress.clone();
    let (entries, marks) = (entries.unwrap_or_default(), marks.unwrap_or_default());
    Overlay { entries, marks, ..Overlay::default() }
}

/// The cells of where to look: the house that the step names, or the clue that it follows from.
fn place(step: &HintStep, puzzle: &Variant) -> Vec<usize> {
    let (name, shape) = (step.place(), puzzle.shape());
    let house = name.split_once(' ').and_then(|(kind, number)| {
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        match kind {
            "row" => Some(shape.seen_from(Margin::Left(index))),
            "column" => Some(shape.seen_from(Margin::Top(index))),
            "box" | "region" => shape.regions().into_iter().nth(index),
            _ => None,
        }
    });
    house.unwrap_or_else(|| match step {
        HintStep::Coached(coached) if coached.rule().is_some() => {
            Step::new(step, puzzle.size()).cells
        }
        _ => Vec::new(),
    })
}

//! The calls of the npm package. Their answers are its public types, in `npm/src/types.ts`.

mod generate;
pub mod input;
pub mod steps;

use std::num::NonZeroU64;

use gridsolve::formats::Format;
use gridsolve::{Attempt, Flaw, HintLevel, Solver, play};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::problem::{Problem, Result};
use crate::read::{Item, Settings, read};
use crate::write;
use input::{Input, Progress};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Call {
    Read { settings: Settings },
    Describe { puzzle: Input },
    Solve { puzzle: Input },
    Count { puzzle: Input, limit: NonZeroU64 },
    Candidates { puzzle: Input },
    Grade { puzzle: Input },
    Steps { puzzle: Input },
    Hint { puzzle: Input, progress: Progress },
    Check { puzzle: Input, progress: Progress },
    Conflicts { puzzle: Input, progress: Progress },
    Generate(generate::Request),
    Write { puzzle: Input, format: Layout },
    Svg { puzzle: Input, solved: bool },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Line,
    Boxed,
    Fpuzzles,
    Link,
}

pub fn answer(call: Call, input: &[u8], solver: &Solver) -> Result<Value> {
    Ok(match call {
        Call::Read { settings } => {
            let (records, warnings) = read(input, settings, usize::MAX, record)?;
            json!({ "records": records, "warnings": warnings })
        }
        Call::Describe { puzzle } => describe(&puzzle)?,
        Call::Solve { puzzle } => {
            let answer = solver.solve(&puzzle.load()?.puzzle)?;
            let solution = answer.solution.as_ref().map(|solution| solution.values());
            json!({ "status": answer.status, "solution": solution })
        }
        Call::Count { puzzle, limit } => {
            let count = solver.count(&puzzle.load()?.puzzle, limit.get())?;
            json!({ "count": count.count, "atLimit": count.at_limit })
        }
        Call::Candidates { puzzle } => {
            let found = solver.candidates(&puzzle.load()?.puzzle)?.candidates;
            json!(found.map(|found| steps::digits(found.cells())))
        }
        Call::Grade { puzzle } => {
            let grade = solver.grade(&puzzle.load()?.puzzle)?.grade;
            let is_exact = grade.rating().tenths().is_some();
            json!({
                "rating": grade.rating().lower_bound().tenths().map(|it| f64::from(it) / 10.0),
                "isLowerBound": !is_exact,
                "difficulty": is_exact.then(|| grade.difficulty()),
                "technique": is_exact.then(|| grade.label()),
            })
        }
        Call::Steps { puzzle } => steps::all(&puzzle.load()?, solver)?,
        Call::Hint { puzzle, progress } => hint(&puzzle, &progress, solver)?,
        Call::Check { puzzle, progress } => {
            let loaded = puzzle.load()?;
            let variant = loaded.sudoku()?;
            let attempt = Attempt::from_values(&progress.filled(variant)?);
            let check = solver.check(&loaded.puzzle, &attempt)?;
            let cells = check.cells.iter().map(|it| it.row * variant.size() + it.column);
            json!({ "verdict": check.verdict, "cells": Vec::from_iter(cells), "cause": check.cause })
        }
        Call::Conflicts { puzzle, progress } => {
            let loaded = puzzle.load()?;
            json!(play::conflicts(loaded.sudoku()?, &progress.filled(loaded.sudoku()?)?))
        }
        Call::Generate(request) => json!(request.make(solver)?.text()),
        Call::Write { puzzle, format } => json!(write::text(&puzzle.load()?, format.into(), None)?),
        Call::Svg { puzzle, solved } => {
            json!(write::svg(&puzzle.load()?, solved.then_some(solver))?)
        }
    })
}

fn record(Item { line, id, puzzle }: Item) -> Value {
    let text = puzzle.and_then(|loaded| loaded.sudoku().map(|_| loaded.text()));
    let problem: Option<&Problem> = text.as_ref().err();
    json!({ "line": line, "id": id, "puzzle": text.as_ref().ok(), "problem": problem })
}

fn describe(puzzle: &Input) -> Result<Value> {
    let loaded = puzzle.load()?;
    let variant = loaded.sudoku()?;
    let (shape, notes) = (variant.shape(), variant.notes());
    let marks = variant.has_pencil_marks().then(|| steps::digits(variant.candidates().cells()));
    Ok(json!({
        "size": variant.size(),
        "givens": variant.givens(),
        "regions": Vec::from_iter((0..shape.cell_count()).map(|cell| shape.region_of(cell))),
        "rules": variant.rules(),
        "pencilMarks": marks,
        "title": notes.title,
        "author": notes.author,
        "ruleText": notes.rule_text,
    }))
}

fn hint(puzzle: &Input, progress: &Progress, solver: &Solver) -> Result<Value> {
    let loaded = puzzle.load()?;
    let variant = loaded.sudoku()?;
    let hint = solver.hint_from(&loaded.puzzle, &progress.candidates(variant)?)?;
    let texts = match (hint.steps(), hint.diagnosis()) {
        ([], Some(diagnosis)) => vec![diagnosis.to_string()],
        ([], None) => vec![hint.to_string()],
        _ => HintLevel::ALL.iter().map(|&it| hint.clone().with_level(it).to_string()).collect(),
    };
    let is_mistake =
        hint.diagnosis().is_some_and(|it| matches!(it.flaw(), Flaw::WrongMarks { .. }));
    Ok(json!({
        "status": if is_mistake { "mistake" } else { hint.status().as_str() },
        "stages": Vec::from_iter(texts.iter().map(|text| text.trim_end())),
        "steps": Vec::from_iter(hint.steps().iter().map(|it| steps::Step::new(it, variant.size()))),
    }))
}

impl From<Layout> for Format {
    fn from(layout: Layout) -> Self {
        match layout {
            Layout::Line => Self::Line,
            Layout::Boxed => Self::Boxed,
            Layout::Fpuzzles => Self::Fpuzzles,
            Layout::Link => Self::Link,
        }
    }
}

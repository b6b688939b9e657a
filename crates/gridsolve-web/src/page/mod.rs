//! The calls that only the page makes. Their types are in `page/src/engine/calls.ts`.

mod collection;
mod edit;
mod explain;
mod frame;
mod help;
mod view;

use gridsolve::formats::Format;
use gridsolve::formats::print::screen::{Overlay, Theme};
use gridsolve::{Shape, Solver, Variant};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::document::{Document, Loaded};
use crate::package::input::Progress;
use crate::problem::Result;
use crate::read::{Settings, read};
use crate::write;

/// A longer list would take more memory than a phone has to spare.
const MOST_PUZZLES: usize = 100_000;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Call {
    Open { settings: Settings },
    Blank { size: usize },
    View { document: Document },
    Draw { document: Document, overlay: Overlay, moves: usize, theme: Theme },
    Edit { document: Document, edit: edit::Edit },
    Help { document: Document, progress: Progress },
    Review { document: Document, progress: Progress },
    FillMarks { document: Document, progress: Progress },
    Explain { document: Document },
    Diagnose { document: Document },
    Judge { file: String, items: Vec<collection::Listed> },
    Export { document: Document, to: Export },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Export {
    Link,
    Text,
    Svg,
    SolvedSvg,
}

pub fn answer(call: Call, input: &[u8], solver: &Solver) -> Result<Value> {
    Ok(match call {
        Call::Open { settings } => {
            let (items, warnings) = read(input, settings, MOST_PUZZLES, collection::listed)?;
            json!({ "items": items, "warnings": warnings })
        }
        Call::Blank { size } => json!(Loaded::from(Variant::new(Shape::new(size)?)).document()),
        Call::View { document } => view::view(&document.load()?),
        Call::Draw { document, overlay, moves, theme } => {
            view::draw(&document.load()?, overlay, moves, theme)?
        }
        Call::Edit { document, edit } => {
            let loaded = document.load()?;
            view::view(&loaded.edited(edit.apply(loaded.sudoku()?.clone())?))
        }
        Call::Help { document, progress } => {
            json!(help::hint(&document.load()?, &progress, solver)?)
        }
        Call::Review { document, progress } => {
            json!(help::check(&document.load()?, &progress, solver)?)
        }
        Call::FillMarks { document, progress } => {
            json!(help::fill_marks(document.load()?.sudoku()?, &progress)?)
        }
        Call::Explain { document } => json!(explain::explain(&document.load()?, solver)?),
        Call::Diagnose { document } => json!(explain::diagnose(&document.load()?, solver)?),
        Call::Judge { file, items } => collection::judge(&file, &items, solver)?,
        Call::Export { document, to } => json!(export(&document.load()?, to, solver)?),
    })
}

fn export(loaded: &Loaded, to: Export, solver: &Solver) -> Result<String> {
    match to {
        Export::Link => {
            write::text(loaded, Format::Link, write::only_solution(loaded, solver).ok())
        }
        // A line where that loses nothing, not even a title.
        Export::Text => {
            let line =
                write::text(loaded, Format::Line, None).ok().filter(|_| loaded.notes().is_none());
            Ok(line.unwrap_or_else(|| loaded.text()))
        }
        Export::Svg => write::svg(loaded, None),
        Export::SolvedSvg => write::svg(loaded, Some(solver)),
    }
}

//! A list of puzzles, with a verdict and a rating for each.

use std::time::Duration;

use gridsolve::formats::{self, Entry, Format, ReadError, Writer};
use gridsolve::{Budget, Solver, Status};
use serde::Deserialize;
use serde_json::{Value, json};

use super::view::label;
use crate::document::Document;
use crate::problem::Result;
use crate::read::Item;

/// No further puzzle is begun after this long, so that the list fills in as one watches.
const TURN: Duration = Duration::from_millis(200);

#[derive(Debug, Deserialize)]
pub struct Listed {
    line: u64,
    id: Option<String>,
    document: Option<Document>,
}

pub fn listed(Item { line, id, puzzle }: Item) -> Value {
    let loaded = puzzle.as_ref().ok();
    let title = loaded.and_then(|it| it.notes()?.title.clone());
    json!({
        "line": line,
        "name": title.or(id.clone()).or(loaded.map(label)),
        "id": id,
        "document": loaded.map(|it| it.document()),
        "problem": puzzle.as_ref().err(),
    })
}

/// The verdicts of the first of `items`: at least one. Each has its row of the command's CSV.
pub fn judge(file: &str, items: &[Listed], solver: &Solver) -> Result<Value> {
    let turn = Budget::new().with_time(TURN).started();
    let (mut header, mut verdicts) = (Vec::new(), Vec::new());
    for item in items {
        let loaded = item.document.as_ref().map(Document::load).transpose()?;
        let answer = loaded.as_ref().map(|loaded| solver.solve(&loaded.puzzle));
        let (status, solution) = match answer {
            Some(Ok(answer)) => (answer.status, answer.solution.and_then(|it| it.to_filled())),
            Some(Err(error)) => (error.status(), None),
            None => (Status::Unreadable, None),
        };
        let grade = loaded.as_ref().and_then(|it| Some(solver.grade(&it.puzzle).ok()?.grade));
        let fields = [
            ("rating", json!(grade.map(|grade| grade.rating()))),
            ("technique", json!(grade.map(|grade| grade.label()))),
            ("difficulty", json!(grade.map(|grade| grade.difficulty()))),
        ];
        let puzzle = loaded.map(|loaded| loaded.to_written()).transpose()?;
        let unreadable = || ReadError::new(item.line, Status::Unreadable.as_str());
        let mut record = formats::Record::new(item.line, puzzle.ok_or_else(unreadable));
        if let Some(id) = &item.id {
            record = record.with_id(id);
        }
        let entry =
            Entry::new(file, &record).with_answer(status, solution.as_ref()).with_fields(&fields);
        let (writer, mut row) =
            (Writer::new(Some(Format::Csv)).with_columns_of(&entry), Vec::new());
        if header.is_empty() {
            writer.header(None, &mut header);
        }
        writer.write(&entry, &mut row)?;
        verdicts.push(json!({
            "status": status,
            "rating": fields[0].1,
            "difficulty": fields[2].1,
            "row": String::from_utf8_lossy(&row),
        }));
        if turn.check().is_err() {
            break;
        }
    }
    Ok(json!({ "header": String::from_utf8_lossy(&header), "verdicts": verdicts }))
}

//! A puzzle as text, a link or a picture.

use gridsolve::formats::{self, Entry, Format, Writer};
use gridsolve::grid::text::Style;
use gridsolve::{Error, Puzzle, Solution, Solver};

use crate::document::Loaded;
use crate::problem::Result;

/// The puzzle, unsolved. A link stores any `solution`, for SudokuPad to check answers by.
pub fn text(loaded: &Loaded, format: Format, solution: Option<Solution>) -> Result<String> {
    let style = Style::default().with_alphabet(loaded.alphabet);
    let mut record = formats::Record::new(1, Ok(loaded.to_written()?)).with_style(style);
    if let Some(filled) = solution.and_then(|solution| solution.to_filled()) {
        record = record.with_solution(filled);
    }
    let mut out = Vec::new();
    Writer::new(Some(format)).write(&Entry::new("", &record), &mut out)?;
    Ok(String::from_utf8_lossy(out.trim_ascii_end()).into_owned())
}

/// A whole SVG file. With a solver, it shows the only solution.
pub fn svg(loaded: &Loaded, solver: Option<&Solver>) -> Result<String> {
    let solution = solver.map(|solver| only_solution(loaded, solver)).transpose()?;
    let drawn = match loaded.notes() {
        // Only a variant has a place for a title.
        Some(_) => &Puzzle::Variant(Box::new(loaded.sudoku()?.clone())),
        None => &loaded.puzzle,
    };
    Ok(drawn.to_figure(solution.as_ref())?.with_alphabet(loaded.alphabet).to_svg())
}

pub fn only_solution(loaded: &Loaded, solver: &Solver) -> Result<Solution> {
    let answer = solver.solve(&loaded.puzzle)?;
    let error = answer.cause.map_or(Error::NotUnique(answer.status), Error::WrongBoard);
    Ok(answer.solution.ok_or(error)?)
}

//! A whole solution as frames, or why there is none.

use gridsolve::formats::print::screen::{Mark, Overlay};
use gridsolve::play::Position;
use gridsolve::{Error, Grid, HintStep, Puzzle, QueenBoard, Solver, Status, queen, tudoku};
use serde::Serialize;

use super::frame::{Frame, sentence};
use super::view::caveat;
use crate::document::Loaded;
use crate::package::steps::{digits, listed};
use crate::problem::{Problem, Result};

#[derive(Debug, Default, Serialize)]
pub struct Explained {
    /// The verdict, and the rating if there is one.
    summary: String,
    frames: Vec<Frame>,
    /// The frame of the first step that is as hard as any.
    hardest: Option<usize>,
    /// The frame to show first.
    first: usize,
    /// How many frames at the start are no steps, such as a queen's board before she moves.
    uncounted: usize,
}

pub fn explain(loaded: &Loaded, solver: &Solver) -> Result<Explained> {
    match &loaded.puzzle {
        Puzzle::Queen(board) => Ok(queen_s_path(board)),
        Puzzle::Tudoku(grid) => by_tudoku_s_rule(loaded, grid, solver),
        _ => by_logic(loaded, solver),
    }
}

/// What keeps a Sudoku from having one solution, if anything does.
pub fn diagnose(loaded: &Loaded, solver: &Solver) -> Result<Option<Frame>> {
    let (puzzle, variant) = (&loaded.puzzle, loaded.sudoku()?);
    let status = solver.solve(puzzle)?.status;
    let title = match status {
        Status::Unique => return Ok(None),
        Status::Multiple => "More than one solution",
        _ => "No solution",
    };
    let mut overlay = Overlay::default();
    if status == Status::Multiple {
        let found = in_time(solver.candidates(puzzle))?.and_then(|it| it.candidates);
        let cells = found.as_ref().map_or(&[][..], |found| found.cells());
        overlay.entries = cells.iter().map(|digits| digits.single().unwrap_or(0)).collect();
        overlay.marks = digits(cells);
    }
    let mut frame = match in_time(solver.diagnose(puzzle))?.flatten() {
        Some(found) => {
            let found = found.with_alphabet(loaded.alphabet);
            Frame::of_diagnosis(title, &found, variant.size(), overlay)
        }
        None => Frame::new(title, "Time ran out before the cause was found.", overlay),
    };
    if let Some(clash) = puzzle.clash() {
        frame.text = format!("{}\n{}", sentence(clash), frame.text);
    }
    if let Some(caveat) = caveat(variant) {
        frame.text += &format!("\n{caveat}");
    }
    Ok(Some(frame))
}

fn in_time<T>(answer: gridsolve::Result<T>) -> Result<Option<T>> {
    match answer {
        Err(Error::GaveUp(_)) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}

fn by_logic(loaded: &Loaded, solver: &Solver) -> Result<Explained> {
    let explanation = match solver.explain(&loaded.puzzle) {
        Err(Error::NotUnique(_)) => {
            let frames = Vec::from_iter(diagnose(loaded, solver)?);
            return Ok(Explained { frames, ..Explained::default() });
        }
        explanation => explanation?.with_alphabet(loaded.alphabet),
    };
    let (steps, solution) = (listed(&explanation), explanation.solution().values().to_vec());
    let position = Position::new(loaded.sudoku()?, None, &solution)
        .ok_or_else(|| Problem::argument("the solution does not solve the puzzle"))?;
    let hardness = |step: &HintStep| (step.rating(), step.difficulty());
    let most = steps.iter().map(hardness).max();
    let hardest = steps.iter().position(|step| Some(hardness(step)) == most);
    let difficulty = explanation.difficulty().map(|it| it.to_string()).unwrap_or_default();
    let (summary, ending) = match explanation.grade().map(|grade| grade.rating()) {
        Some(rating) if rating.tenths().is_none() => (
            format!("One solution. Rated {rating}: {difficulty}."),
            "The steps stop here, as time ran out. A search found the rest.",
        ),
        Some(rating) => {
            (format!("One solution. Rated {rating}: {difficulty}."), "The grid is full.")
        }
        None => (
            format!("One solution. {}, by our own coarse measure.", capital(&difficulty)),
            "The grid is full.",
        ),
    };
    let mut frames = Frame::of_steps(&steps, position, loaded.sudoku()?.has_pencil_marks());
    frames.push(solved(ending, solution));
    Ok(Explained { summary, frames, hardest, ..Explained::default() })
}

fn capital(word: &str) -> String {
    sentence(word).trim_end_matches('.').to_owned()
}

fn solved(text: &str, entries: Vec<u8>) -> Frame {
    Frame::new("Solved", text, Overlay { entries, ..Overlay::default() })
}

/// The rule's steps. Where it stalls, Sudoku's techniques go on.
fn by_tudoku_s_rule(loaded: &Loaded, grid: &Grid, solver: &Solver) -> Result<Explained> {
    let (mut steps, mut frames) = (tudoku::steps(grid), Vec::new());
    while let Some(step) = steps.next() {
        let placed = Mark { cell: step.cell.index(), digit: step.digit.get() };
        let unit = step.unit.cells().map(|cell| cell.index());
        let overlay = Overlay {
            entries: steps.grid().values().to_vec(),
            focus: unit.into_iter().filter(|&cell| cell != placed.cell).collect(),
            placed: Some(placed),
            ..Overlay::default()
        };
        frames.push(Frame::new("Eight digits", sentence(step), overlay));
    }
    let unfinished = match steps.finish() {
        Ok(full) => {
            frames.push(solved("The grid is full.", full.values().to_vec()));
            let summary = "One solution. Tudoku's rule finishes it.".into();
            return Ok(Explained { summary, frames, ..Explained::default() });
        }
        Err(unfinished) => unfinished,
    };
    let overlay = Overlay { entries: unfinished.grid.values().to_vec(), ..Overlay::default() };
    frames.push(Frame::new("The rule stops", sentence(unfinished.cause), overlay));
    // A diagnosis must blame the givens, not the rule's digits.
    let rest = match diagnose(loaded, solver)? {
        Some(frame) => Explained { frames: vec![frame], ..Explained::default() },
        None => by_logic(&Puzzle::Grid(unfinished.grid).into(), solver)?,
    };
    let hardest = rest.hardest.map(|index| index + frames.len());
    frames.extend(rest.frames);
    let summary = format!("Tudoku's rule does not finish it. {}", rest.summary);
    Ok(Explained { summary, frames, hardest, ..Explained::default() })
}

fn queen_s_path(board: &QueenBoard) -> Explained {
    let frame = |title, text: String, moves| Frame {
        moves,
        ..Frame::new(title, sentence(text), Overlay::default())
    };
    let walk = match queen::solve(board) {
        Ok(walk) => walk,
        Err(wrong) => {
            let frames = vec![frame("Wrong board", wrong.to_string(), 0)];
            return Explained { frames, ..Explained::default() };
        }
    };
    let mut frames = vec![frame("Her marks", "The board as the queen left it".into(), 0)];
    frames.extend(walk.squares().take(1).map(|at| frame("Start", format!("Start at {at}"), 1)));
    frames.extend((2..).zip(walk.moves()).map(|(stops, it)| frame("Move", it.to_string(), stops)));
    let moves = walk.moves().len();
    let summary = format!("One path, of {moves} move{}.", if moves == 1 { "" } else { "s" });
    Explained {
        summary,
        first: frames.len() - 1,
        uncounted: frames.len() - moves,
        frames,
        hardest: None,
    }
}

//! One picture of the board, with its words. Hints, checks and explanations are lists of them.

use std::fmt::Display;

use gridsolve::formats::print::screen::Overlay;
use gridsolve::play::Position;
use gridsolve::{Diagnosis, Flaw, HintStep};
use serde::Serialize;

use crate::package::steps::{Step, digits, index};

#[derive(Debug, Default, Serialize)]
pub struct Frame {
    pub title: String,
    pub text: String,
    /// The step's rating, or else its difficulty.
    pub level: Option<String>,
    pub overlay: Overlay,
    /// How many squares of a queen's path are drawn.
    pub moves: usize,
}

impl Frame {
    pub fn new(title: impl Display, text: impl Display, overlay: Overlay) -> Self {
        let text = text.to_string().trim_end().to_owned();
        Self { title: title.to_string(), text, overlay, ..Self::default() }
    }

    /// A frame for each of `steps`. Singles need no pencil marks, so those come with the first step
    /// that does, unless `shows_marks` already.
    pub fn of_steps(
        steps: &[HintStep],
        mut position: Position,
        mut shows_marks: bool,
    ) -> Vec<Self> {
        let size = position.values().len().isqrt();
        let frame = |source: &HintStep| {
            let step = Step::new(source, size);
            shows_marks |= step.placement.is_none() || !step.chains.is_empty();
            let mut overlay = Overlay {
                entries: position.values().to_vec(),
                marks: if shows_marks { digits(position.marks()) } else { Vec::new() },
                focus: step.cells,
                placed: step.placement,
                removed: step.eliminations,
                ..Overlay::default()
            };
            for mut chain in step.chains {
                let start = overlay.chain.len();
                chain.iter_mut().flat_map(|it| &mut it.premises).for_each(|place| *place += start);
                overlay.chain.append(&mut chain);
            }
            if !overlay.chain.is_empty() {
                // Its discs mark its cells, so only a dead end needs a tint.
                overlay.focus = dead_end(source, size).unwrap_or_default();
            } else if let Some(placed) = step.placement {
                overlay.entries[placed.cell] = placed.digit;
                overlay.marks.iter_mut().skip(placed.cell).take(1).for_each(Vec::clear);
            }
            position.take(source);
            let level =
                source.rating().map_or(source.difficulty().to_string(), |it| it.to_string());
            // The words start with the title and any rating, which the page shows apart.
            let starts = [format!("{} ({level}): ", step.title), format!("{}: ", step.title)];
            let text = starts.iter().find_map(|start| step.text.strip_prefix(start));
            let text = text.unwrap_or(&step.text);
            Self { level: Some(level), ..Self::new(&step.title, sentence(text), overlay) }
        };
        steps.iter().map(frame).collect()
    }

    /// What is wrong, with its cells marked on `overlay`.
    pub fn of_diagnosis(title: &str, found: &Diagnosis, size: usize, mut overlay: Overlay) -> Self {
        let cells = |cells: &[_]| Vec::from_iter(cells.iter().map(|&cell| index(cell, size)));
        let givens = |givens: &[gridsolve::logic::coach::Candidate]| {
            Vec::from_iter(givens.iter().map(|given| index(given.cell, size)))
        };
        (overlay.faults, overlay.focus) = match found.flaw() {
            Flaw::WrongGiven { likely, others, .. } => (givens(likely), givens(others)),
            Flaw::WrongGivens { givens: wrong, .. } => (givens(wrong), Vec::new()),
            Flaw::WrongMarks { entries, marks, .. } => (cells(entries), cells(marks)),
            Flaw::ImpossibleMarks { cells: wrong, .. } => (cells(wrong), Vec::new()),
            Flaw::OpenCells { cells: open, .. } => (Vec::new(), cells(open)),
            _ => Default::default(),
        };
        Self::new(title, found, overlay)
    }
}

fn dead_end(step: &HintStep, size: usize) -> Option<Vec<usize>> {
    let HintStep::Coached(step) = step else { return None };
    Some(step.supposition()?.1.last()?.cells().map(|cell| index(cell, size)).collect())
}

/// `the rule stalls` becomes `The rule stalls.` A cell's name, such as `r1c2`, stays as it is.
pub fn sentence(phrase: impl Display) -> String {
    let mut text = phrase.to_string().trim_end().to_owned();
    let is_cell = text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    if let Some(first) = text.get_mut(..1).filter(|_| !is_cell) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', ':']) {
        text.push('.');
    }
    text
}

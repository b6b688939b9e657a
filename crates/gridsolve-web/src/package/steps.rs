//! Steps as data, with cells by number.

use gridsolve::formats::print::screen::{Inference, Mark};
use gridsolve::grid::ValueSet;
use gridsolve::logic::coach::{self, Candidate, Cell};
use gridsolve::{Difficulty, Error, Explanation, GaveUp, HintStep, Solver, Technique};
use serde::Serialize;
use serde_json::{Value, json};

use crate::document::Loaded;
use crate::problem::Result;

#[derive(Debug, Serialize)]
pub struct Step {
    technique: &'static str,
    pub title: String,
    pub text: String,
    difficulty: Difficulty,
    rating: Option<f64>,
    pub cells: Vec<usize>,
    pub placement: Option<Mark>,
    pub eliminations: Vec<Mark>,
    pub chains: Vec<Vec<Inference>>,
}

impl Step {
    pub fn new(step: &HintStep, size: usize) -> Self {
        Self {
            technique: step.technique(),
            title: step.title(),
            text: step.to_string(),
            difficulty: step.difficulty(),
            rating: step.rating().and_then(|it| it.tenths()).map(|it| f64::from(it) / 10.0),
            cells: step.cells().into_iter().map(|cell| index(cell, size)).collect(),
            placement: step.placement().map(|it| mark(it, size)),
            eliminations: step.eliminations().into_iter().map(|it| mark(it, size)).collect(),
            chains: match step {
                HintStep::Rated(step) => chains(step),
                HintStep::Coached(step) => Vec::from_iter(contradiction(step, size)),
                _ => Vec::new(),
            },
        }
    }
}

fn chains(step: &gridsolve::Step) -> Vec<Vec<Inference>> {
    // In a Nishio a statement follows from any number of the earlier ones, and none is named.
    let is_linear = step.technique() != Technique::Nishio;
    let inferences = |chain: &gridsolve::logic::Chain| {
        let inference = |(place, it): (usize, &gridsolve::logic::Inference)| Inference {
            cells: it.cells().map(|cell| cell.index()).collect(),
            digit: it.digit().get(),
            holds: it.holds(),
            premises: match chain.premises(place) {
                Some(premises) => premises.to_vec(),
                None => place.checked_sub(1).filter(|_| is_linear).into_iter().collect(),
            },
        };
        chain.inferences().iter().enumerate().map(inference).collect()
    };
    step.chains().iter().map(inferences).collect()
}

/// What follows from a supposed digit. A placed digit's premises are the earlier ones among the
/// cells that justify it.
fn contradiction(step: &coach::Step, size: usize) -> Option<Vec<Inference>> {
    let (supposed, proof) = step.supposition()?;
    let inference = |it: Candidate, holds, premises| Inference {
        cells: vec![index(it.cell, size)],
        digit: it.digit,
        holds,
        premises,
    };
    let mut chain = vec![inference(supposed, true, Vec::new())];
    for step in proof {
        let cells = Vec::from_iter(step.cells().map(|cell| index(cell, size)));
        let justifies = |&at: &usize| chain[at].holds && cells.contains(&chain[at].cells[0]);
        let premises = Vec::from_iter((0..chain.len()).filter(justifies));
        chain.extend(step.placements().map(|it| inference(it, true, premises.clone())));
        chain.extend(step.eliminations().map(|it| inference(it, false, Vec::new())));
    }
    Some(chain)
}

/// The steps of any Sudoku's explanation.
pub fn listed(explanation: &Explanation) -> Vec<HintStep> {
    let rated = explanation.steps().iter().cloned().map(HintStep::Rated);
    rated.chain(explanation.coached_steps().iter().cloned().map(HintStep::Coached)).collect()
}

pub fn all(loaded: &Loaded, solver: &Solver) -> Result<Value> {
    let (variant, steps) = (loaded.sudoku()?, listed(&solver.explain(&loaded.puzzle)?));
    let blanks = variant.givens().iter().filter(|&&given| given == 0).count();
    // When time runs out, the library gives the rated steps so far.
    if steps.iter().filter_map(HintStep::placement).count() < blanks {
        return Err(Error::GaveUp(GaveUp::Time).into());
    }
    Ok(json!(Vec::from_iter(steps.iter().map(|step| Step::new(step, variant.size())))))
}

pub fn index(cell: Cell, size: usize) -> usize {
    cell.row * size + cell.column
}

pub fn mark(candidate: Candidate, size: usize) -> Mark {
    Mark { cell: index(candidate.cell, size), digit: candidate.digit }
}

pub fn digits(cells: &[ValueSet]) -> Vec<Vec<u8>> {
    cells.iter().map(|set| set.iter().collect()).collect()
}

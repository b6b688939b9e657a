//! A setter's changes to a puzzle.

use gridsolve::grid::variant::Notes;
use gridsolve::{Rule, Shape, Variant};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::problem::{Problem, Result};

/// The rules for the whole board that the page offers.
pub const SWITCHES: [(&str, Rule); 4] = [
    ("Rising diagonal", Rule::RisingDiagonal),
    ("Falling diagonal", Rule::FallingDiagonal),
    ("Anti-knight", Rule::AntiKnight),
    ("Anti-king", Rule::AntiKing),
];

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Edit {
    /// A digit of 0 clears the cells.
    Given {
        cells: Vec<usize>,
        digit: u8,
    },
    /// `cells` are in the order in which they were selected. Only a cage has a `sum`.
    Draw {
        tool: Tool,
        cells: Vec<usize>,
        sum: Option<u32>,
    },
    Add(Rule),
    Remove(Rule),
    Title(String),
    Author(String),
    RuleText(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Cage,
    Thermometer,
    Arrow,
    WhiteDot,
    BlackDot,
    X,
    V,
    Whispers,
    Renban,
    Odd,
    Even,
}

impl Edit {
    pub fn apply(self, puzzle: Variant) -> Result<Variant> {
        let (mut rules, mut notes) = (puzzle.rules().to_vec(), puzzle.notes().clone());
        let mut givens = puzzle.givens().to_vec();
        let words = |text: String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        match self {
            Self::Given { cells, digit } => {
                let chosen = givens.iter_mut().enumerate().filter(|it| cells.contains(&it.0));
                chosen.for_each(|(_, given)| *given = digit);
            }
            Self::Draw { tool, cells, sum } => {
                for rule in tool.rules(cells, sum, puzzle.shape())? {
                    rules.retain(|old| !replaces(&rule, old));
                    rules.push(rule);
                }
            }
            Self::Add(rule) if rules.contains(&rule) => {}
            Self::Add(rule) => rules.push(rule),
            Self::Remove(rule) => {
                rules.retain(|old| *old != rule);
                drop_pictures_of_rules(&mut notes);
            }
            Self::Title(text) => notes.title = words(text),
            Self::Author(text) => notes.author = words(text),
            Self::RuleText(text) => notes.rule_text = words(text),
        }
        let blank = Variant::new(puzzle.shape().clone()).with_notes(notes);
        let marked = blank.with_pencil_marks(puzzle.pencil_marks().clone())?;
        Ok(marked.with_givens(givens)?.with_rules(rules)?)
    }
}

/// A link holds a renban line twice: as a rule, and as a drawing for SudokuPad. The drawing must
/// not outlive its rule, and the writer draws the remaining rules anew.
fn drop_pictures_of_rules(notes: &mut Notes) {
    const PICTURES: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
    notes.drawings.retain(|it| !(it.is_explained() && PICTURES.contains(&it.kind())));
}

impl Tool {
    fn rules(self, mut cells: Vec<usize>, sum: Option<u32>, shape: &Shape) -> Result<Vec<Rule>> {
        let size = shape.size();
        let steps = Vec::from_iter(cells.windows(2).map(|pair| {
            [(pair[0] / size).abs_diff(pair[1] / size), (pair[0] % size).abs_diff(pair[1] % size)]
        }));
        let require = |holds: bool, advice| holds.then_some(()).ok_or(Problem::argument(advice));
        let pair = || {
            let is_pair = matches!(steps[..], [[0, 1] | [1, 0]]);
            require(is_pair, "select two cells that share a side")?;
            Ok::<_, Problem>([cells[0].min(cells[1]), cells[0].max(cells[1])])
        };
        let line = || {
            let is_line = !steps.is_empty() && steps.iter().flatten().all(|&step| step <= 1);
            require(is_line, "select two or more cells in order, each touching the one before")?;
            Ok::<_, Problem>(cells.clone())
        };
        require(!cells.is_empty(), "select some cells first")?;
        Ok(vec![match self {
            Self::Cage => {
                require(
                    cells.len() <= size,
                    "a cage cannot have more cells than there are digits",
                )?;
                require(sum != Some(0), "a cage's sum is 1 or more; leave it empty for no sum")?;
                cells.sort_unstable();
                Rule::Cage { cells, sum }
            }
            Self::Thermometer => Rule::Thermometer { line: line()? },
            Self::Arrow => Rule::Arrow { bulb: vec![cells[0]], lines: vec![line()?] },
            Self::WhiteDot => Rule::Difference { cells: pair()?, difference: 1 },
            Self::BlackDot => Rule::Ratio { cells: pair()?, ratio: 2 },
            Self::X => Rule::X { cells: pair()? },
            Self::V => Rule::V { cells: pair()? },
            Self::Whispers => Rule::Whispers { line: line()?, difference: size.div_ceil(2) as u32 },
            Self::Renban => Rule::Renban { line: line()? },
            Self::Odd => return Ok(cells.iter().map(|&cell| Rule::Odd { cell }).collect()),
            Self::Even => return Ok(cells.iter().map(|&cell| Rule::Even { cell }).collect()),
        }])
    }
}

/// Whether `new` takes the place of `old`, as a cage with another sum does, or a dot on an X.
fn replaces(new: &Rule, old: &Rule) -> bool {
    use Rule::{Cage, Difference, Even, Odd, Ratio, V, X};

    let is_on_edge =
        |rule| matches!(rule, &(Difference { .. } | Ratio { .. } | X { .. } | V { .. }));
    let is_alike = is_on_edge(new) && is_on_edge(old)
        || matches!(
            (new, old),
            (Cage { .. }, Cage { .. }) | (Odd { .. } | Even { .. }, Odd { .. } | Even { .. })
        );
    new == old || is_alike && cells_of(new) == cells_of(old)
}

/// The cells that a rule's JSON names, in order.
pub fn cells_of(rule: &Rule) -> Vec<usize> {
    fn numbers(value: &Value) -> Vec<usize> {
        match value.as_array() {
            Some(list) => list.iter().flat_map(numbers).collect(),
            None => Vec::from_iter(value.as_u64().map(|cell| cell as usize)),
        }
    }
    let (fields, keys) = (json!(rule), ["cell", "cells", "copy", "line", "lines", "bulb", "start"]);
    let mut cells = Vec::from_iter(keys.into_iter().flat_map(|key| numbers(&fields[key])));
    cells.sort_unstable();
    cells.dedup();
    cells
}

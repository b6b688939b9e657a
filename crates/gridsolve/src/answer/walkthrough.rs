//! A whole solution by the coach, for a board that the rating scale does not cover.

use std::fmt;

use grid_core::Status;
use grid_core::text::Alphabet;
use serde::{Serialize, Serializer};
use sudoku_logic::coach::{Step, Technique};
use sudoku_logic::{Difficulty, Rating};

use crate::solution::Solution;

/// As wide as a step's number.
const INDENT: &str = "\n     ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walkthrough {
    pub solution: Solution,
    pub steps: Vec<Step>,
}

impl Walkthrough {
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        let steps = self.steps.into_iter().map(|step| step.with_alphabet(alphabet)).collect();
        Self { steps, ..self }
    }

    /// The first of the hardest steps, and its number.
    fn hardest(&self) -> Option<(usize, &Step)> {
        let hardness = |step: &Step| (step.difficulty(), step.technique() == Technique::Reveal);
        let most = self.steps.iter().map(hardness).max()?;
        (1..).zip(&self.steps).find(|(_, step)| hardness(step) == most)
    }

    pub fn difficulty(&self) -> Difficulty {
        self.hardest().map_or(Difficulty::Easy, |(_, step)| step.difficulty())
    }
}

impl fmt::Display for Walkthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((hardest, _)) = self.hardest() else { return writeln!(f, "The grid is full.") };
        for (number, step) in (1..).zip(&self.steps) {
            writeln!(f, "{number:3}. {}", step.to_string().replace('\n', INDENT))?;
        }
        let difficulty = self.difficulty();
        writeln!(f, "\nDifficulty: {difficulty} (our own coarse measure), set by step {hardest}")
    }
}

/// The fields of a rated explanation, so that both kinds fit one table.
#[derive(Serialize)]
#[serde(rename = "Explanation")]
struct Fields<'a> {
    status: Status,
    solution: &'a Solution,
    rating: Option<Rating>,
    technique: Option<&'static str>,
    difficulty: Difficulty,
    steps: &'a [Step],
}

impl Serialize for Walkthrough {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            status: Status::Unique,
            solution: &self.solution,
            rating: None,
            technique: self.hardest().map(|(_, step)| step.technique().as_str()),
            difficulty: self.difficulty(),
            steps: &self.steps,
        };
        fields.serialize(serializer)
    }
}

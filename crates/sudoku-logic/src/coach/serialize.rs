//! The coach's steps for programs, with the field names of the rated steps.

use serde::{Serialize, Serializer};

use super::{Candidate, Cell, Step};
use crate::Difficulty;

#[derive(Serialize)]
#[serde(rename = "Step")]
struct StepFields {
    technique: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    difficulty: Difficulty,
    cells: Vec<Cell>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    text: String,
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = StepFields {
            technique: self.technique().as_str(),
            rule: self.rule().map(|rule| rule.name()),
            difficulty: self.difficulty(),
            cells: self.cells().collect(),
            placements: self.placements().collect(),
            eliminations: self.eliminations().collect(),
            text: self.to_string(),
        };
        fields.serialize(serializer)
    }
}

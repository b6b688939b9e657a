//! Steps and ratings for programs. Cells, ratings and names are the strings they display as.

use std::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Candidate, Chain, Difficulty, Inference, InnerStep, Rating, Step, Technique};

struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serializes a type as the value of an expression.
macro_rules! serialize_as {
    ($type:ty, |$value:ident| $form:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                $form.serialize(serializer)
            }
        }
    };
}

type Cells = Vec<Text<grid_core::Cell>>;

#[derive(Serialize)]
#[serde(rename = "Candidate")]
struct CandidateFields {
    cell: Text<grid_core::Cell>,
    digit: u8,
}

#[derive(Serialize)]
#[serde(rename = "Inference")]
struct InferenceFields<'a> {
    cells: Cells,
    digit: u8,
    holds: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    premises: Option<&'a [usize]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inner: Option<&'a InnerStep>,
}

impl InferenceFields<'_> {
    fn new(inference: &Inference) -> Self {
        let (digit, holds) = (inference.digit().get(), inference.holds());
        Self {
            cells: inference.cells().map(Text).collect(),
            digit,
            holds,
            premises: None,
            inner: None,
        }
    }
}

fn inferences(chain: &Chain) -> Vec<InferenceFields<'_>> {
    let fields = |(index, inference)| InferenceFields {
        premises: chain.premises(index),
        inner: chain.inner_step(index),
        ..InferenceFields::new(inference)
    };
    chain.inferences().iter().enumerate().map(fields).collect()
}

#[derive(Serialize)]
#[serde(rename = "InnerStep")]
struct InnerStepFields<'a> {
    technique: Technique,
    cells: Cells,
    chains: &'a [Chain],
}

#[derive(Serialize)]
#[serde(rename = "Step")]
struct StepFields<'a> {
    technique: Technique,
    rating: Rating,
    cells: Cells,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    chains: &'a [Chain],
    text: Text<&'a Step>,
}

serialize_as!(Rating, |rating| Text(rating));
serialize_as!(Difficulty, |band| band.as_str());
serialize_as!(Technique, |technique| technique.as_str());
serialize_as!(Chain, |chain| inferences(chain));
serialize_as!(Candidate, |it| CandidateFields { cell: Text(it.cell), digit: it.digit.get() });
serialize_as!(Inference, |inference| InferenceFields::new(inference));
serialize_as!(InnerStep, |inner| InnerStepFields {
    technique: inner.technique(),
    cells: inner.cells().map(Text).collect(),
    chains: inner.chains(),
});
serialize_as!(Step, |step| StepFields {
    technique: step.technique(),
    rating: step.rating(),
    cells: step.cells().map(Text).collect(),
    placements: step.placements().collect(),
    eliminations: step.eliminations().collect(),
    chains: step.chains(),
    text: Text(step),
});

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Difficulty {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

//! The answer to "what next".

use std::fmt;

use grid_core::Status;
use grid_core::text::Alphabet;
use queen_trace::Walk;
use serde::{Serialize, Serializer};
use sudoku_logic::coach::{Candidate, Technique};

use super::diagnosis::Diagnosis;
use super::hint_step::HintStep;
use super::steps::{Steps, Ungraded, write_moves};

/// How much of a [`Hint`] is told. Each level gives more away than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HintLevel {
    /// `where`: where to look.
    Where,
    /// `technique`: where to look, and what for.
    Technique,
    /// `steps`: the steps themselves.
    #[default]
    Steps,
}

impl HintLevel {
    /// Every level, gentlest first.
    pub const ALL: &[Self] = &[Self::Where, Self::Technique, Self::Steps];
}

impl fmt::Display for HintLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Where => "where",
            Self::Technique => "technique",
            Self::Steps => "steps",
        })
    }
}

/// What [`Solver::hint`](crate::Solver::hint) found: a Sudoku's next steps, or why it has none; or a
/// queen's first move.
///
/// It displays in words, and gives no more of the solution away. Every line ends with a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(crate) next: Next,
    pub(crate) level: HintLevel,
    alphabet: Alphabet,
}

/// What [`Solver::next_step`](crate::Solver::next_step) found. It displays as a [`Hint`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextStep(pub(crate) Hint);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Steps(Vec<HintStep>),
    Move(Walk),
    /// There is no diagnosis if the budget ran out after the status was known.
    Stuck(Status, Option<Diagnosis>),
}

impl Hint {
    pub(crate) fn new(next: Next) -> Self {
        Self { next, level: HintLevel::Steps, alphabet: Alphabet::Numbers }
    }

    /// Sets how much is displayed and serialized.
    #[must_use]
    pub fn with_level(self, level: HintLevel) -> Self {
        Self { level, ..self }
    }

    /// Words digits in the symbols in which the puzzle is written. A classic 9×9's steps keep to
    /// 1 to 9, and a last line translates them.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        let next = match self.next {
            Next::Steps(steps) => {
                Next::Steps(steps.into_iter().map(|step| step.with_alphabet(alphabet)).collect())
            }
            Next::Stuck(status, why) => {
                Next::Stuck(status, why.map(|it| it.with_alphabet(alphabet)))
            }
            Next::Move(walk) => Next::Move(walk),
        };
        Self { next, alphabet, ..self }
    }

    /// `unique`, unless there is no step because the puzzle, with its marks, has no single solution.
    pub fn status(&self) -> Status {
        if let Next::Stuck(status, _) = self.next { status } else { Status::Unique }
    }

    /// A Sudoku's next steps: none if it is full, or has no single solution.
    pub fn steps(&self) -> &[HintStep] {
        if let Next::Steps(steps) = &self.next { steps } else { &[] }
    }

    /// The digit that the last step places, and its cell.
    pub fn placement(&self) -> Option<Candidate> {
        self.steps().last()?.placement()
    }

    /// What is wrong, if the status is not `unique` and the budget was enough to find out.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        if let Next::Stuck(_, diagnosis) = &self.next { diagnosis.as_ref() } else { None }
    }

    fn listed(&self) -> Option<Steps<'_>> {
        match &self.next {
            Next::Steps(steps) => Some(Steps::Hint(steps)),
            Next::Move(walk) => Some(Steps::Queen(walk, 1)),
            Next::Stuck(..) => None,
        }
    }

    fn write_gently(&self, first: &HintStep, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Look at {}.", first.place())?;
        if first.technique() == Technique::Reveal.as_str() {
            write!(f, " No short argument was found, so the full hint gives a digit away.")?;
        } else if self.level == HintLevel::Technique {
            write!(f, " Technique: {}.", first.title())?;
        }
        match self.steps().len() {
            1 => writeln!(f),
            count => writeln!(f, " It is the first of {count} steps to the next digit."),
        }
    }

    /// Rated steps speak of 1 to 9, which cannot be typed into a puzzle in `A` to `I` or 0 to 8.
    fn write_symbols(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = [1, 9].map(|digit| self.alphabet.spell(digit));
        if first == "1" || !matches!(self.steps().first(), Some(HintStep::Rated(_))) {
            return Ok(());
        }
        write!(f, "Here 1 to 9 stand for the puzzle's {first} to {last}")?;
        if let Some(Candidate { cell, digit }) = self.placement() {
            write!(f, ", so write {} in {cell}", self.alphabet.spell(digit))?;
        }
        writeln!(f, ".")
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.next, self.steps().first()) {
            (Next::Move(walk), _) => write_moves(walk, 1, f),
            (Next::Stuck(status, why), _) => {
                writeln!(f, "{status}")?;
                why.iter().try_for_each(|diagnosis| diagnosis.fmt(f))
            }
            (_, None) => writeln!(f, "The grid is full."),
            (_, Some(first)) if self.level < HintLevel::Steps => self.write_gently(first, f),
            _ => {
                self.steps().iter().try_for_each(|step| writeln!(f, "{step}"))?;
                self.write_symbols(f)
            }
        }
    }
}

#[derive(Serialize)]
#[serde(rename = "Hint")]
struct Fields<'a> {
    status: Status,
    place: Option<String>,
    technique: Option<&'static str>,
    steps: Option<Steps<'a>>,
    diagnosis: Option<&'a Diagnosis>,
}

/// What the level keeps back is null.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let first = self.steps().first();
        let fields = Fields {
            status: self.status(),
            place: first.map(HintStep::place),
            technique: first
                .filter(|_| self.level >= HintLevel::Technique)
                .map(HintStep::technique),
            steps: self.listed().filter(|_| self.level == HintLevel::Steps || first.is_none()),
            diagnosis: self.diagnosis(),
        };
        fields.serialize(serializer)
    }
}

impl NextStep {
    /// A Sudoku's next step, unless it is full.
    pub fn step(&self) -> Option<&HintStep> {
        self.0.steps().first()
    }

    /// As [`Hint::with_alphabet`].
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self(self.0.with_alphabet(alphabet))
    }
}

impl fmt::Display for NextStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for NextStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = self.0.listed().unwrap_or(Steps::Hint(&[]));
        Ungraded { status: Status::Unique, solution: None, steps }.serialize(serializer)
    }
}

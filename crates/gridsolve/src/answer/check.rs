//! The answer to "is this right".

use std::fmt;

use grid_core::Square;
use serde::{Serialize, Serializer};

/// What [`Solver::check`](crate::Solver::check) found. Of a Sudoku it never tells a digit of the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// The verdict.
    pub verdict: Judgement,
    /// How many cells the puzzle leaves blank, if it is a Sudoku.
    pub blanks: Option<usize>,
    /// How many of those the answer fills with a value that they take in some solution.
    pub correct: Option<usize>,
    /// What kind of fault makes the answer wrong.
    pub fault: Option<Fault>,
    /// The cells at fault. They serialize as `r1c2 r1c7`.
    #[serde(serialize_with = "by_name")]
    pub cells: Vec<Square>,
    /// Why the answer is wrong or malformed, in words.
    pub cause: Option<String>,
}

/// The verdict on an answer. It displays and serializes as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Judgement {
    /// It is a solution, or says truly that there is none or that there are several.
    Right,
    /// It breaks a rule, or cannot be completed.
    Wrong,
    /// It is unfinished, and can be completed.
    Partial,
    /// It is not a board of the puzzle's size.
    Malformed,
    /// There is no answer.
    Missing,
}

/// How an answer is wrong. It serializes in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// It changes a given.
    Given,
    /// It breaks a rule.
    Rule,
    /// It breaks no rule yet, but no solution agrees with it.
    DeadEnd,
    /// It is mistaken about whether the puzzle has no solution, or several.
    Claim,
}

impl Judgement {
    /// Every verdict.
    pub const ALL: &[Self] =
        &[Self::Right, Self::Wrong, Self::Partial, Self::Malformed, Self::Missing];

    /// Its name.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Partial => "partial",
            Self::Malformed => "malformed",
            Self::Missing => "missing",
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Check {
    #[inline]
    pub(crate) fn new(verdict: Judgement) -> Self {
        Self { verdict, blanks: None, correct: None, fault: None, cells: Vec::new(), cause: None }
    }

    pub(crate) fn malformed(cause: impl fmt::Display) -> Self {
        Self { cause: Some(cause.to_string()), ..Self::new(Judgement::Malformed) }
    }

    pub(crate) fn wrong(fault: Fault, cells: Vec<Square>, cause: impl fmt::Display) -> Self {
        let cause = Some(cause.to_string());
        Self { fault: Some(fault), cells, cause, ..Self::new(Judgement::Wrong) }
    }
}

/// The verdict, then any cause after a colon.
impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.verdict.fmt(f)?;
        self.cause.iter().try_for_each(|cause| write!(f, ": {cause}"))
    }
}

fn by_name<S: Serializer>(cells: &[Square], to: S) -> Result<S::Ok, S::Error> {
    let names: Vec<_> = cells.iter().map(Square::to_string).collect();
    (!names.is_empty()).then(|| names.join(" ")).serialize(to)
}

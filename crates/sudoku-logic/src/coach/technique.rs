//! The coach's techniques by name.

use std::fmt;

/// A kind of [`Step`](super::Step). It displays as its name in lower case, with hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A row, column or region has one blank.
    LastCell,
    /// A digit has one place in a row, column or region.
    HiddenSingle,
    /// A cell has one candidate.
    NakedSingle,
    /// A cell sees every place that a digit has in a row, column or region.
    Intersection,
    /// Two cells that must differ have two candidates in all.
    NakedPair,
    /// Three cells that must differ have three candidates in all.
    NakedTriple,
    /// Four cells that must differ have four candidates in all.
    NakedQuad,
    /// Two digits have two places in all.
    HiddenPair,
    /// Three digits have three places in all.
    HiddenTriple,
    /// Four digits have four places in all.
    HiddenQuad,
    /// Only some sets of digits make a cage's sum.
    CageCombination,
    /// Rows, columns or regions have a known sum, so the cells that cages leave over do too.
    RuleOf45,
    /// Where jigsaw regions nearly cover some rows or columns, the cells left over on each side
    /// hold the same digits.
    Leftovers,
    /// What one variant rule allows: see [`Step::rule`](super::Step::rule).
    Rule,
    /// A candidate leads to a dead end in a few steps.
    Contradiction,
    /// No deduction: the digit is taken from the solution.
    Reveal,
}

impl Technique {
    /// The name, such as `hidden-single`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::LastCell => "last-cell",
            Self::HiddenSingle => "hidden-single",
            Self::NakedSingle => "naked-single",
            Self::Intersection => "intersection",
            Self::NakedPair => "naked-pair",
            Self::NakedTriple => "naked-triple",
            Self::NakedQuad => "naked-quad",
            Self::HiddenPair => "hidden-pair",
            Self::HiddenTriple => "hidden-triple",
            Self::HiddenQuad => "hidden-quad",
            Self::CageCombination => "cage-combination",
            Self::RuleOf45 => "rule-of-45",
            Self::Leftovers => "law-of-leftovers",
            Self::Rule => "rule",
            Self::Contradiction => "contradiction",
            Self::Reveal => "reveal",
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

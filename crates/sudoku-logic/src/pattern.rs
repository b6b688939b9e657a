//! What a technique saw, in enough detail to put it into words.

use grid_core::{Cell, Digit, DigitSet, Unit};

use crate::Candidate;
use crate::cell_set::CellSet;
use crate::chain::Chain;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    LastCell(Unit),
    /// The digit fits none of the unit's `others`, its other blank cells.
    HiddenSingle {
        unit: Unit,
        others: CellSet,
    },
    NakedSingle,
    /// The places of `digit` in `base` all lie in `cover`. If it is direct, it leaves a hidden
    /// single in `single`.
    Intersection {
        digit: Digit,
        base: Unit,
        cover: Unit,
        single: Option<Unit>,
    },
    NakedSubset(Subset),
    HiddenSubset(Subset),
    /// The places of `digit` in the `bases` all lie in as many `covers`.
    Fish {
        digit: Digit,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
    },
    /// If the first end of the chain is false, the last is true.
    StrongLinks(Chain),
    Wing(Wing),
    AlmostLocked(AlmostLocked),
    /// The `ring` of cells must not be left with just `digits`.
    UniqueLoop {
        ring: Vec<Cell>,
        digits: DigitSet,
        escape: Escape,
    },
    /// The grid must not be left with two candidates in every cell.
    Grave(Escape),
    /// Each way to fill the cells, with an eliminated candidate in the first, is excluded.
    Aligned {
        cells: Vec<Cell>,
        exclusions: Vec<Exclusion>,
    },
    /// The last inference leads back to the first.
    Cycle(Chain),
    /// The last inference denies the first.
    ForcingChain(Chain),
    /// The last inference denies an earlier one.
    Nishio(Chain),
    /// One of the assumptions is true, and all end alike. They are the places of a digit in
    /// `unit`, or else the candidates of a cell.
    Cases {
        unit: Option<Unit>,
        chains: Vec<Chain>,
    },
    /// One chain whose last inference denies an earlier one, or else cases as in `Cases`. The two
    /// cases may also be one candidate, true and false.
    Dynamic {
        unit: Option<Unit>,
        chains: Vec<Chain>,
    },
}

/// An XY-Wing or XYZ-Wing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wing {
    pub pivot: Cell,
    pub pivot_digits: DigitSet,
    /// Each wing, and the digit of the pivot that would force `digit` into it.
    pub wings: [(Cell, Digit); 2],
    pub digit: Digit,
}

/// Some cells of a unit with one candidate to spare, and a cell with two of their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlmostLocked {
    pub set: Subset,
    pub wing: Cell,
    /// If the wing takes this digit, the set loses it.
    pub link: Digit,
    /// The wing's other digit.
    pub other: Digit,
    /// The cells of the set that have `link`, and those that have `other`.
    pub places: [CellSet; 2],
    /// Whether the set loses `other` in the same way.
    pub both_link: bool,
}

/// The candidates that save a puzzle from a second solution, and what follows from one being true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Escape {
    pub extras: Vec<Candidate>,
    pub kind: EscapeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EscapeKind {
    /// They are all in one cell.
    OneCell,
    /// They are all one digit.
    OneDigit,
    /// They are in two cells, which are the only places of `digit` in `unit`.
    Conjugate { unit: Unit, digit: Digit },
    /// The true one makes a naked subset with these cells.
    Naked(Subset),
    /// Their two cells have room for just one of these digits, so these cells take the others.
    Hidden(Subset),
}

impl EscapeKind {
    /// The cells that the argument needs besides the deadly pattern's own.
    pub fn helpers(self) -> CellSet {
        match self {
            Self::Naked(subset) | Self::Hidden(subset) => subset.cells,
            _ => CellSet::EMPTY,
        }
    }
}

/// Digits for the first few aligned cells that would leave `emptied` no candidate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Exclusion {
    pub digits: Vec<Digit>,
    pub emptied: Cell,
}

/// Some cells of a unit, and their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subset {
    pub unit: Unit,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Pattern {
    pub fn chains(&self) -> &[Chain] {
        match self {
            Self::StrongLinks(chain)
            | Self::Cycle(chain)
            | Self::ForcingChain(chain)
            | Self::Nishio(chain) => std::slice::from_ref(chain),
            Self::Cases { chains, .. } | Self::Dynamic { chains, .. } => chains,
            _ => &[],
        }
    }
}

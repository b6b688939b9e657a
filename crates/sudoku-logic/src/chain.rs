//! Lines of reasoning from an assumption.

use grid_core::{Cell, Digit, DigitSet, Unit};

use crate::cell_set::CellSet;
use crate::{Candidate, Technique};

/// An assumption and what follows from it, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chain {
    pub(crate) inferences: Vec<Inference>,
    /// One for each inference of a dynamic or inner chain; else none.
    pub(crate) grounds: Vec<Grounds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grounds {
    pub premises: Vec<usize>,
    pub inner: Option<InnerStep>,
}

impl Chain {
    pub(crate) fn plain(inferences: Vec<Inference>) -> Self {
        Self { inferences, grounds: Vec::new() }
    }

    /// The assumption, then its consequences. Each follows from the one before it; in a Nishio,
    /// from any number of those before it; in a dynamic chain, from its [premises](Self::premises).
    pub fn inferences(&self) -> &[Inference] {
        &self.inferences
    }

    /// The indices of the earlier inferences from which the one at `index` follows. Dynamic chains
    /// have them, and so do the chains of their inner steps.
    pub fn premises(&self, index: usize) -> Option<&[usize]> {
        self.grounds.get(index).map(|grounds| &grounds.premises[..])
    }

    /// The pattern or chain that leads from its premises to the inference at `index`, if a single
    /// is not enough.
    pub fn inner_step(&self, index: usize) -> Option<&InnerStep> {
        self.grounds.get(index)?.inner.as_ref()
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.inferences.iter().map(|inference| inference.cells).collect()
    }

    /// With those of its inner steps.
    pub(crate) fn all_cells(&self) -> CellSet {
        let inner = self.grounds.iter().flat_map(|grounds| &grounds.inner);
        inner.fold(self.cells(), |cells, inner| cells | inner.cells)
    }
}

/// A technique used inside a supposition. It holds among the candidates that are left once the
/// premises of its [`Inference`] are gone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InnerStep {
    pub(crate) technique: Technique,
    pub(crate) cells: CellSet,
    /// A pattern's digits.
    pub(crate) digits: DigitSet,
    /// A pattern's bases and then its covers, or the unit whose places are the cases.
    pub(crate) units: Vec<Unit>,
    pub(crate) chains: Vec<Chain>,
}

impl InnerStep {
    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The cells of its pattern or chains, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }

    /// Its chains; an intersection, a pair or an X-Wing has none.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }
}

/// One statement of a [`Chain`]: a digit is in one of some cells, or in none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Inference {
    pub(crate) cells: CellSet,
    pub(crate) digit: Digit,
    pub(crate) holds: bool,
    pub(crate) cause: Cause,
}

/// Why an [`Inference`] follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Assumed,
    /// The cell has no other candidate left, or holds another digit.
    Cell,
    /// The unit has no other place left for the digit, or holds it elsewhere.
    Unit(Unit),
    /// An [`InnerStep`] removes it.
    Inner,
}

impl Inference {
    pub(crate) fn about(candidate: Candidate, holds: bool, cause: Cause) -> Self {
        Self { cells: candidate.cell.into(), digit: candidate.digit, holds, cause }
    }

    /// The cells, row by row. There is just one, except at the end of a grouped strong link.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells.iter()
    }

    /// The digit.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// Whether the digit is in one of the cells, rather than in none.
    pub fn holds(&self) -> bool {
        self.holds
    }
}

//! The levels of dynamic chains, and the tools that each may use inside a supposition.

use crate::{Rating, Technique};

/// A level is tried only when every lower one has no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(pub u8);

/// A kind of chain inside a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Inner {
    /// Cycles and forcing chains.
    Plain,
    /// Cell and region forcing chains.
    Cases,
    Dynamic(Level),
}

const STATIC: &[Inner] = &[Inner::Plain, Inner::Cases];
const DYNAMIC: &[Inner] = &[
    Inner::Dynamic(Level(0)),
    Inner::Dynamic(Level(1)),
    Inner::Dynamic(Level(2)),
    Inner::Dynamic(Level(3)),
];
/// The first level with dynamic chains inside. Those above are its retries, at the same base.
const NESTED_DYNAMIC: u8 = 4;

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NESTED_DYNAMIC + DYNAMIC.len() as u8).map(Self)
    }

    /// The rating before a step's length is counted: 8.5, 9.0, 9.5, 10.0, then 10.5.
    pub fn base(self) -> Rating {
        Rating(85).plus(5 * usize::from(self.0.min(NESTED_DYNAMIC)))
    }

    pub fn technique(self) -> Technique {
        match self.0 {
            0 => Technique::DynamicChain,
            1 => Technique::DynamicChainPlus,
            _ => Technique::NestedChain,
        }
    }

    /// Whether intersections, pairs and X-Wings are tried, before any inner chain.
    pub fn has_patterns(self) -> bool {
        self.0 > 0
    }

    /// In the order in which they are tried.
    pub fn inner_chains(self) -> &'static [Inner] {
        match self.0.checked_sub(NESTED_DYNAMIC) {
            Some(retries) => &DYNAMIC[..=retries.into()],
            None => &STATIC[..self.0.saturating_sub(1).into()],
        }
    }

    /// Whether this level only adds tools to `lower`, so that it may go on where that stopped.
    pub fn continues(self, lower: Self) -> bool {
        lower <= self && self.inner_chains().starts_with(lower.inner_chains())
    }
}

//! The instruction sets, and the choice among them.

use std::fmt;
use std::str::FromStr;

use grid_core::Grid;

use crate::lanes::Batch;
use crate::node::Node;
use crate::tally::{Goal, Tally};
use crate::vector;

/// An instruction set that the search is compiled for.
///
/// It parses from and displays as `avx512`, `avx2` or `portable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// 32 lanes, on x86-64 with AVX-512 F, BW and VL.
    Avx512,
    /// 16 lanes, on x86-64 with AVX2.
    Avx2,
    /// 8 lanes, on any CPU.
    Portable,
}

/// A string names no [`Backend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not avx512, avx2 or portable")]
pub struct ParseBackendError(String);

/// This CPU cannot run a [`Backend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this CPU cannot run the {0} back end")]
pub struct Unavailable(pub(crate) Backend);

impl Backend {
    /// Every back end, fastest first.
    pub const ALL: &[Self] = &[Self::Avx512, Self::Avx2, Self::Portable];

    /// The fastest that this CPU can run.
    pub fn best() -> Self {
        Self::ALL.iter().copied().find(|backend| backend.is_available()).unwrap_or(Self::Portable)
    }

    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => vector::avx512::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => vector::avx2::is_available(),
            _ => self == Self::Portable,
        }
    }

    pub(crate) fn search(self, batch: Batch<'_>) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => vector::avx512::search(batch),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => vector::avx2::search(batch),
            _ => vector::portable::search(batch),
        }
    }

    pub(crate) fn search_alone(self, puzzle: &Grid, goal: &Goal, tally: &mut Tally) -> Vec<Node> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => vector::avx512::search_alone(puzzle, goal, tally),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => vector::avx2::search_alone(puzzle, goal, tally),
            _ => vector::portable::search_alone(puzzle, goal, tally),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }
}

impl FromStr for Backend {
    type Err = ParseBackendError;

    fn from_str(name: &str) -> Result<Self, ParseBackendError> {
        let found = Self::ALL.iter().copied().find(|backend| backend.name() == name);
        found.ok_or_else(|| ParseBackendError(name.to_owned()))
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

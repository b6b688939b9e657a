//! What a search has found and spent, and when it must stop.

use grid_core::{GaveUp, Meter};

/// Why a search returned before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It stands at the solution that filled the quota, and can go on.
    AtQuota,
    /// It has had its nodes for now, and can go on.
    Paused,
    GaveUp(GaveUp),
}

impl From<GaveUp> for Stop {
    fn from(why: GaveUp) -> Self {
        Self::GaveUp(why)
    }
}

#[derive(Debug)]
pub(crate) struct Counter {
    pub meter: Meter,
    /// The solutions passed since the search began.
    pub found: u64,
    /// The value of `found` at which to stop.
    pub quota: u64,
    /// The nodes spent at which to pause.
    pub pause_at: u64,
}

impl Counter {
    pub fn new(meter: Meter) -> Self {
        Self { meter, found: 0, quota: 0, pause_at: 0 }
    }

    #[inline]
    pub fn pause_if_due(&self) -> Result<(), Stop> {
        if self.meter.spent() < self.pause_at { Ok(()) } else { Err(Stop::Paused) }
    }

    /// Counts the solution at which the search stands.
    #[inline]
    pub fn add_solution(&mut self) -> Result<(), Stop> {
        self.found += 1;
        if self.found < self.quota { Ok(()) } else { Err(Stop::AtQuota) }
    }

    /// Counts solutions without a visit, unless the search has to stop at one of them.
    #[inline]
    pub fn skip(&mut self, solutions: u64) -> bool {
        let fits = solutions < self.quota - self.found;
        if fits {
            self.found += solutions;
        }
        fits
    }
}

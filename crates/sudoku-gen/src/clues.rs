//! Meeting a number of givens when they come and go in whole orbits.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::random::pick;
use crate::symmetry::Orbit;

/// The numbers of givens that a puzzle may have, and that its orbits can make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clues {
    /// Ascending, and not empty.
    totals: Vec<usize>,
    /// With no upper end, as few givens are wanted as the lower end allows.
    is_open: bool,
    full: Stock,
}

/// The givens on a board: some that are fixed, and orbits of 1, 2, 4 and 8 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stock {
    fixed: usize,
    orbits: [usize; 4],
}

/// A board on its way down to a number of givens.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quota {
    left: Stock,
    target: usize,
}

impl Stock {
    /// Whether some of the orbits bring the givens to `total`. As each length divides the next, it
    /// never hurts to take the longest first.
    fn can_make(self, total: usize) -> bool {
        let take =
            |rest: usize, power: usize| rest - (self.orbits[power].min(rest >> power) << power);
        total.checked_sub(self.fixed).is_some_and(|rest| (0..4).rev().fold(rest, take) == 0)
    }

    fn without(mut self, orbit: &Orbit) -> Self {
        self.orbits[orbit.len().ilog2() as usize] -= 1;
        self
    }
}

impl Clues {
    /// For a board of `cells`, of which those outside `orbits` are always given. Nothing if no
    /// number in `range` fits and leaves a blank.
    pub fn new(range: RangeInclusive<usize>, cells: usize, orbits: &[Orbit]) -> Option<Self> {
        let full = Stock {
            fixed: cells - orbits.iter().map(Vec::len).sum::<usize>(),
            orbits: [1, 2, 4, 8].map(|len| orbits.iter().filter(|it| it.len() == len).count()),
        };
        let fits = |total: &usize| range.contains(total) && full.can_make(*total);
        let totals: Vec<_> = (0..cells).filter(fits).collect();
        (!totals.is_empty()).then_some(Self { totals, is_open: *range.end() >= cells, full })
    }

    /// Chooses the number for one attempt.
    pub fn target(&self, rng: &mut Rng) -> usize {
        if self.is_open { self.totals[0] } else { *pick(rng, &self.totals) }
    }

    /// For one attempt that starts from a full board.
    pub fn quota(&self, rng: &mut Rng) -> Quota {
        Quota { left: self.full, target: self.target(rng) }
    }

    pub fn allow(&self, givens: &[u8]) -> bool {
        self.totals.contains(&count(givens))
    }
}

impl Quota {
    /// Whether the target can still be met without `orbit`. Under a half turn, an odd target keeps
    /// the centre.
    pub fn can_spare(&self, orbit: &Orbit) -> bool {
        self.left.without(orbit).can_make(self.target)
    }

    pub fn remove(&mut self, orbit: &Orbit) {
        self.left = self.left.without(orbit);
    }
}

pub(crate) fn count(givens: &[u8]) -> usize {
    givens.iter().filter(|&&value| value != 0).count()
}

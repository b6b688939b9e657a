//! What the first solutions of a search prove.

use grid_core::{GaveUp, Verdict};

/// How far [`Solver::solve`](crate::Solver::solve) searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Until the solution is proved to be the only one. Its status is `unique`.
    #[default]
    Prove,
    /// Until there is a solution. Its status is `solved`.
    First,
}

impl Goal {
    /// Takes as many of `solutions` as this goal needs.
    pub(super) fn verdict<S, E: Into<GaveUp>>(
        self,
        mut solutions: impl Iterator<Item = Result<S, E>>,
    ) -> Result<Verdict<S>, GaveUp> {
        let mut next = || solutions.next().transpose().map_err(Into::into);
        let Some(first) = next()? else { return Ok(Verdict::NoSolution) };
        if self == Self::Prove && next()?.is_some() {
            return Ok(Verdict::Multiple);
        }
        Ok(self.reached(first))
    }

    /// The verdict on a puzzle that has `solution` and no other that this goal would find.
    #[inline]
    pub(super) fn reached<S>(self, solution: S) -> Verdict<S> {
        match self {
            Self::Prove => Verdict::Unique(solution),
            Self::First => Verdict::Solved(solution),
        }
    }
}

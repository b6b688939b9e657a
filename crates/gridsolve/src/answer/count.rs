//! The answer to "how many solutions".

use std::fmt;

use grid_core::Status;
use serde::Serialize;

/// What [`Solver::count`](crate::Solver::count) found. It displays as `12`, or at the limit as `12+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// What the count proves. One solution at a limit of one is `solved`, not `unique`.
    pub status: Status,
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// Whether counting stopped at the limit, so that there may be more.
    pub at_limit: bool,
}

impl Count {
    pub(crate) fn new(count: u64, limit: u64, has_clash: impl FnOnce() -> bool) -> Self {
        let status = match count {
            0 if has_clash() => Status::Invalid,
            0 => Status::NoSolution,
            1 if limit == 1 => Status::Solved,
            1 => Status::Unique,
            _ => Status::Multiple,
        };
        Self { status, count, at_limit: count == limit }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, if self.at_limit { "+" } else { "" })
    }
}

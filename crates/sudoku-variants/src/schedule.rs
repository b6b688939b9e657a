//! When each search runs. Work is counted in the lanes' vector instructions, about five to a nanosecond.

use fearless_simd::Level;

use crate::problem::Problem;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    /// The instruction set of the lanes.
    pub level: Level,
    /// The lanes' work before learning has its first turn. It is more than writing the clauses costs.
    pub head_start: u64,
    /// What a literal propagated by learning counts as. The more, the smaller its share of the time.
    pub work_per_propagation: u64,
    /// The conflicts of learning's next turn. Each turn is a quarter longer than the last.
    pub turn: u64,
    /// The lanes' steps before they first think of starting again.
    pub first_restart: u64,
}

/// For a 9×9 board on which the searches are about equally likely to win, and so get about equal time.
impl Default for Schedule {
    fn default() -> Self {
        Self {
            level: Level::new(),
            head_start: 20_000_000,
            work_per_propagation: 500,
            turn: 500,
            first_restart: 20,
        }
    }
}

impl Schedule {
    /// Learning often wins where the rules only keep digits apart, and hardly ever on sums.
    ///
    /// The longer the odds, the more clauses the rules take too, so they count twice in the head start.
    pub fn fitted_to(self, problem: &Problem) -> Self {
        let has_sums = !(problem.sums.is_empty() && problem.implied_sums.is_empty());
        let odds = if has_sums {
            16
        } else if problem.reads_digits() {
            4
        } else {
            1
        };
        let clauses = (problem.size.pow(3) as u64).div_ceil(9 * 9 * 9);
        Self {
            head_start: self.head_start.saturating_mul(odds * odds * clauses),
            work_per_propagation: self.work_per_propagation * odds,
            ..self
        }
    }
}

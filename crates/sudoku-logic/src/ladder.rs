//! The order in which techniques are tried.

use crate::position::Position;
use crate::techniques::*;
use crate::{Rating, Step, chaining};

/// The lowest rating that a search can give, and the search.
type Rung = (Rating, fn(&Position) -> Option<Step>);

/// Ascending. A rung's dearest step may rate above the next rung's cheapest; it is still taken
/// first, as published ratings require.
const LADDER: &[Rung] = &[
    (last_cell::RATING, last_cell::find),
    (hidden_single::IN_BOX, hidden_single::find),
    (intersection::DIRECT_POINTING, intersection::find_direct),
    (hidden_subset::direct_rating(2), hidden_subset::find_direct::<2>),
    (naked_single::RATING, naked_single::find),
    (hidden_subset::direct_rating(3), hidden_subset::find_direct::<3>),
    (intersection::POINTING, intersection::find),
    (naked_subset::rating(2), naked_subset::find::<2>),
    (fish::rating(2), fish::find::<2>),
    (hidden_subset::rating(2), hidden_subset::find::<2>),
    (naked_subset::rating(3), naked_subset::find::<3>),
    (fish::rating(3), fish::find::<3>),
    (hidden_subset::rating(3), hidden_subset::find::<3>),
    (strong_links::rating(2), strong_links::find::<2>),
    (xy_wing::XY, xy_wing::find_xy),
    (xy_wing::XYZ, xy_wing::find_xyz),
    (unique_loop::RATING, unique_loop::find),
    (naked_subset::rating(4), naked_subset::find::<4>),
    (fish::rating(4), fish::find::<4>),
    (hidden_subset::rating(4), hidden_subset::find::<4>),
    (strong_links::rating(3), strong_links::find::<3>),
    (large_wing::rating(4), large_wing::find::<4>),
    (grave::RATING, grave::find),
    (large_wing::rating(5), large_wing::find::<5>),
    (aligned_exclusion::rating(2), aligned_exclusion::find_pair),
    (chaining::LOWEST_CHAIN, chaining::find_chain),
    (aligned_exclusion::rating(3), aligned_exclusion::find_triple),
    (nishio::RATING, nishio::find),
    (chaining::LOWEST_CASES, chaining::find_cases),
];

pub const LOWEST: Rating = last_cell::RATING;

/// The step of the lowest rung that has one, trying no rung that begins above `cap`.
pub fn next_step(position: &Position, cap: Rating) -> Option<Step> {
    LADDER.iter().take_while(|(lowest, _)| *lowest <= cap).find_map(|(_, find)| find(position))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rungs_ascend_so_that_a_cap_may_stop_the_climb() {
        assert!(LADDER.is_sorted_by_key(|(lowest, _)| lowest));
    }
}

//! Which item to branch on, when each has two options or more.

use crate::engine::links::Links;

/// The first item with the fewest options.
#[inline]
pub(super) fn shortest(links: &Links) -> u32 {
    let (mut best, mut least) = (0, u32::MAX);
    for item in links.items_to_compare() {
        let length = links.length(item);
        if length < least {
            (best, least) = (item, length);
            if length == 2 {
                break;
            }
        }
    }
    best
}

/// The first item with the fewest options for its weight.
#[inline]
pub(super) fn shortest_by_weight(links: &Links, weights: &[u32]) -> u32 {
    let (mut best, mut least, mut heaviest) = (0, 1, 0);
    for item in links.items_to_compare() {
        let (length, weight) = (u64::from(links.length(item)), u64::from(weights[item as usize]));
        if length * heaviest < least * weight {
            (best, least, heaviest) = (item, length, weight);
        }
    }
    best
}

//! Sets of up to nine things: the cells of a unit, the digits, or parallel lines.

use std::iter;

/// Bit `i` stands for the `i`th of nine things.
pub type Mask = u16;

/// A table, because the baseline x86-64 has no instruction that counts bits.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut mask = 0;
    while mask < sizes.len() {
        sizes[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

pub fn size(mask: Mask) -> usize {
    SIZES[usize::from(mask) % SIZES.len()].into()
}

pub fn is_single(mask: Mask) -> bool {
    (mask != 0) & (mask & mask.wrapping_sub(1) == 0)
}

/// The indices of the set bits, ascending.
pub fn members(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let index = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

/// Which of `masks` pass `test`.
#[inline]
pub fn select(masks: &[Mask; 9], test: impl Fn(Mask) -> bool) -> Mask {
    masks.iter().rev().fold(0, |chosen, &mask| chosen << 1 | Mask::from(test(mask)))
}

/// Offers `visit` each choice of `count` masks that have just `count` members between them, and
/// those members, until it returns something. Masks of fewer than two members are never chosen.
///
/// Naked subsets, hidden subsets and fish are all this search, over different views of the grid.
pub fn find_locked<T>(
    masks: &[Mask; 9],
    count: usize,
    visit: impl FnMut(Mask, Mask) -> Option<T>,
) -> Option<T> {
    find_covered(masks, count, count, visit)
}

/// Like [`find_locked`], for masks that have just `members` members between them.
#[inline]
pub fn find_covered<T>(
    masks: &[Mask; 9],
    count: usize,
    members: usize,
    visit: impl FnMut(Mask, Mask) -> Option<T>,
) -> Option<T> {
    let open = select(masks, |mask| (2..=members).contains(&size(mask)));
    if size(open) < count {
        return None;
    }
    Search { masks, members, visit }.extend(count, open, 0, 0)
}

struct Search<'a, F> {
    masks: &'a [Mask; 9],
    members: usize,
    visit: F,
}

impl<T, F: FnMut(Mask, Mask) -> Option<T>> Search<'_, F> {
    fn extend(&mut self, missing: usize, mut open: Mask, chosen: Mask, union: Mask) -> Option<T> {
        while size(open) >= missing {
            let index = open.trailing_zeros() as usize;
            open &= open - 1;
            let (chosen, union) = (chosen | 1 << index, union | self.masks[index]);
            let found = if missing == 1 {
                if size(union) == self.members { (self.visit)(chosen, union) } else { None }
            } else {
                // Sifting them all without a branch is quicker than trying them one by one.
                let fitting = open & select(self.masks, |mask| size(union | mask) <= self.members);
                if size(fitting) + 1 < missing {
                    continue;
                }
                self.extend(missing - 1, fitting, chosen, union)
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }
}

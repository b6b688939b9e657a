//! Sets of digits as bit masks.

/// A set of digits, with bit `d - 1` for the digit `d`.
pub(crate) type Mask = u32;

pub(crate) fn only(digit: usize) -> Mask {
    1 << (digit - 1)
}

/// The digits from 1 to `last`.
pub(crate) fn up_to(last: usize) -> Mask {
    (1 << last) - 1
}

/// The digits from 1 to `size` that pass `test`.
pub(crate) fn matching(size: usize, test: impl Fn(usize) -> bool) -> Mask {
    (1..=size).filter(|&digit| test(digit)).fold(0, |mask, digit| mask | only(digit))
}

pub(crate) fn lowest(mask: Mask) -> usize {
    mask.trailing_zeros() as usize + 1
}

pub(crate) fn highest(mask: Mask) -> usize {
    (Mask::BITS - mask.leading_zeros()) as usize
}

/// The digits of `mask`, rising.
pub(crate) fn each(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let digit = (mask != 0).then(|| lowest(mask))?;
        mask &= mask - 1;
        Some(digit)
    })
}

/// The most sets that a rule is listed as. Past this, scanning them costs more than it prunes.
pub(crate) const MOST_SETS: usize = 100;

/// Each set of `count` digits from `pool` that adds up to `total`, unless there are too many.
pub(crate) fn sets_with_sum(pool: Mask, count: usize, total: i64) -> Option<Vec<Mask>> {
    let mut sets = Vec::new();
    let digits = Vec::from_iter(each(pool).map(|digit| digit as i64));
    extend(&digits, count, total, 0, &mut sets);
    (sets.len() <= MOST_SETS).then_some(sets)
}

fn extend(digits: &[i64], count: usize, total: i64, chosen: Mask, sets: &mut Vec<Mask>) {
    let Some(spare) = digits.len().checked_sub(count) else { return };
    let reach = digits[..count].iter().sum::<i64>()..=digits[spare..].iter().sum();
    if !reach.contains(&total) || sets.len() > MOST_SETS {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    extend(&digits[1..], count - 1, total - digits[0], chosen | only(digits[0] as usize), sets);
    extend(&digits[1..], count, total, chosen, sets);
}

/// Each set of `count` digits up to `size` with no two consecutive, unless there are too many.
pub(crate) fn sets_with_gaps(size: usize, count: usize) -> Option<Vec<Mask>> {
    let mut sets: Vec<Mask> = vec![0];
    for later in (0..count).rev() {
        let grow = |&set: &Mask| {
            let first = if set == 0 { 1 } else { highest(set) + 2 };
            (first..=size.saturating_sub(2 * later)).map(move |digit| set | only(digit))
        };
        sets = sets.iter().flat_map(grow).collect();
        if sets.len() > MOST_SETS {
            return None;
        }
    }
    Some(sets)
}

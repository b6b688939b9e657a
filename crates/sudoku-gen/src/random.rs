//! Random choices that are the same on every machine.

use fastrand::Rng;

/// A generator whose stream has nothing in common with that of any other `key`.
pub(crate) fn stream(key: &[u64]) -> Rng {
    key.iter().fold(Rng::with_seed(0), |mut rng, &part| Rng::with_seed(rng.u64(..) ^ part).fork())
}

/// `Rng::shuffle` draws numbers of the machine's word size, and so differs between machines.
pub(crate) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, below(rng, last + 1));
    }
}

/// A number below `count`, which is above 0.
pub(crate) fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u32(..count as u32) as usize
}

/// One of `items`, which is not empty.
pub(crate) fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[below(rng, items.len())]
}

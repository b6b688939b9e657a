//! Locked candidates, for any cells that must hold a digit.

use super::cell_set::CellSet;
use super::peers::Peers;
use crate::problem::Cell;

/// A digit that some cells must hold, and that none of `elsewhere` can, leaves the `targets`.
///
/// For a row, `elsewhere` may be its six cells outside a box; the targets are then the box's other six.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lock {
    pub elsewhere: CellSet,
    pub targets: CellSet,
}

/// The locks of `cells`, for the targets that see at least `fewest_seen` of them.
pub(crate) fn of(cells: &[Cell], peers: &Peers, fewest_seen: usize) -> Vec<Lock> {
    let all = CellSet::of(cells);
    // The cells that see at least one of them, at least two, and so on.
    let mut seeing = vec![CellSet::default(); fewest_seen];
    for &cell in cells {
        let mut more = peers.seen_by(cell);
        for level in &mut seeing {
            (*level, more) = (*level | more, *level & more);
        }
    }
    let mut locks = Vec::<Lock>::new();
    for target in (seeing[fewest_seen - 1] - all).iter() {
        let elsewhere = all - peers.seen_by(target);
        match locks.iter_mut().find(|lock| lock.elsewhere == elsewhere) {
            Some(lock) => lock.targets.insert(target),
            None => locks.push(Lock { elsewhere, targets: CellSet::of(&[target]) }),
        }
    }
    locks
}

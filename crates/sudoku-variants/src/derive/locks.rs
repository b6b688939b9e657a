//! Locked candidates, for any cells that must hold a digit.

use super::cell_set::CellSet;
use super::peers::Peers;
use crate::problem::{Cell, Problem};

/// A digit that some cells must hold, and that none of `elsewhere` can, leaves the `targets`.
///
/// For a row, `elsewhere` may be its six cells outside a box; the targets are then the box's other six.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lock {
    pub elsewhere: CellSet,
    pub targets: CellSet,
}

/// The row, the column and the box of each cell, or nothing on a jigsaw.
pub(crate) struct Crossings(Vec<[CellSet; 3]>);

impl Crossings {
    pub fn of(problem: &Problem) -> Self {
        let Some((height, width)) = problem.box_size else { return Self(Vec::new()) };
        let size = problem.size;
        let numbers = (0..size).flat_map(|row| {
            (0..size).map(move |column| {
                [row, size + column, 2 * size + row / height * height + column / width]
            })
        });
        let (numbers, mut houses) = (Vec::from_iter(numbers), vec![CellSet::default(); 3 * size]);
        for (cell, numbers) in numbers.iter().enumerate() {
            numbers.iter().for_each(|&number| houses[number].insert(cell));
        }
        Self(
            numbers
                .iter()
                .map(|&[row, column, square]| [houses[row], houses[column], houses[square]])
                .collect(),
        )
    }

    /// A `lock` of `house`, unless it only says what the crossing of a line and a box does.
    pub fn beyond(&self, lock: Lock, house: CellSet) -> Option<Lock> {
        let seen = house - lock.elsewhere;
        let Some(&[row, column, square]) = self.0.get(seen.iter().next()?) else {
            return Some(lock);
        };
        let is_crossing =
            |&line: &CellSet| seen == line & square && [line, square].contains(&house);
        let line = [row, column].into_iter().find(is_crossing);
        let targets = line.map_or(lock.targets, |line| lock.targets - line - square);
        (!targets.is_empty()).then_some(Lock { targets, ..lock })
    }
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

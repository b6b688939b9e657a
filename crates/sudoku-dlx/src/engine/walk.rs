//! A search in progress, which can stop after any solution or any number of nodes.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use grid_core::{GaveUp, Meter};

use super::counter::{Counter, Stop};
use super::matrix::Matrix;

/// A search tree, and a place in it. Every call takes the matrix that it was made for.
pub(crate) trait Tree: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Goes on to the end of the tree, unless `counter` stops it.
    fn resume(&mut self, matrix: &Matrix, counter: &mut Counter) -> Result<(), Stop>;

    /// The options of the solution at which it stopped, in no particular order.
    fn solution(&self, matrix: &Matrix) -> Vec<u32>;

    /// The branches from the root to here.
    fn path(&self) -> Vec<Turn>;
}

/// One branch on the way down a tree.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    /// How many children have been entered. The search is in the last of them.
    pub entered: u32,
    pub children: u32,
}

#[derive(Debug)]
pub(crate) struct Walk<T: ?Sized = dyn Tree> {
    counter: Counter,
    is_over: bool,
    pub tree: T,
}

impl<T> Walk<T> {
    pub fn new(tree: T, meter: Meter) -> Self {
        Self { counter: Counter::new(meter), is_over: false, tree }
    }

    /// Starts counting again, for a tree that is back at its root.
    pub fn restart(&mut self, meter: Meter) {
        (self.counter, self.is_over) = (Counter::new(meter), false);
    }
}

impl<T: Tree + ?Sized> Walk<T> {
    /// The options of the next solution, in no particular order.
    pub fn next_solution(&mut self, matrix: &Matrix) -> Option<Result<Vec<u32>, GaveUp>> {
        let next = self.found() + 1;
        let found = self.count(matrix, next);
        found.map(|found| (found == next).then(|| self.tree.solution(matrix))).transpose()
    }

    /// Goes on until `limit` solutions have been found in all, or to the end, and says how many.
    pub fn count(&mut self, matrix: &Matrix, limit: u64) -> Result<u64, GaveUp> {
        self.advance(matrix, limit, u64::MAX).map(|_| self.found())
    }

    /// As [`count`](Self::count), but pauses after `nodes`. Says whether it did.
    pub fn advance(&mut self, matrix: &Matrix, limit: u64, nodes: u64) -> Result<bool, GaveUp> {
        if self.is_over || self.found() >= limit {
            return Ok(false);
        }
        self.counter.quota = limit;
        self.counter.pause_at = self.counter.meter.spent().saturating_add(nodes);
        let stop = self.tree.resume(matrix, &mut self.counter).err();
        self.is_over = matches!(stop, None | Some(Stop::GaveUp(_)));
        match stop {
            Some(Stop::GaveUp(why)) => Err(why),
            _ => Ok(stop == Some(Stop::Paused)),
        }
    }

    pub fn found(&self) -> u64 {
        self.counter.found
    }

    pub fn meter(&self) -> &Meter {
        &self.counter.meter
    }

    /// How many branches lie between the root and here.
    pub fn depth(&self) -> u64 {
        self.tree.path().len() as u64
    }

    /// The share of the tree that lies behind, if all the children of a node are equally large.
    pub fn share_done(&self) -> f64 {
        let path = self.tree.path();
        if path.is_empty() {
            return if self.meter().spent() == 0 { 0.0 } else { 1.0 };
        }
        path.iter().rev().fold(0.0, |below, turn| {
            (f64::from(turn.entered.saturating_sub(1)) + below) / f64::from(turn.children.max(1))
        })
    }
}

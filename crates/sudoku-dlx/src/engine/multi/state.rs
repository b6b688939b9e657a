//! What the search needs to know of the options that are left.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::engine::matrix::Matrix;

/// The bounds that let a search be shown, sent to a thread and kept across a panic.
pub(super) trait Plain: Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

/// The open item that can spare the fewest options. An item is open until it has its least number.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tightest {
    /// No item is open.
    Satisfied,
    /// An item has fewer live options than it needs.
    Starved,
    /// The first such item, and how many more live options it has than it needs.
    Item { item: u32, spare: u32 },
}

/// The live options, and how often each item is held.
pub(super) trait State: Plain {
    /// A point to come back to.
    type Mark: Plain;

    fn new(matrix: &Matrix) -> Self;

    fn tightest(&self, matrix: &Matrix) -> Tightest;

    /// How many live options hold `item`.
    fn length(&self, item: u32) -> u32;

    fn live_count(&self) -> u32;

    fn is_live(&self, option: u32) -> bool;

    /// The first live option that holds `item`. There must be one.
    fn first_holder(&self, matrix: &Matrix, item: u32) -> u32;

    /// The first live option. There must be one, and none before `from`.
    fn first_live(&self, from: u32) -> u32;

    /// Drops a live option.
    fn drop_option(&mut self, matrix: &Matrix, option: u32);

    /// Drops the live options from `first` on.
    fn drop_from(&mut self, matrix: &Matrix, first: u32);

    fn mark(&self) -> Self::Mark;

    /// Adds an option that was just dropped to the solution, and drops those that no longer fit.
    fn take(&mut self, matrix: &Matrix, option: u32);

    /// Undoes the last [`take`](Self::take), and every drop since `mark`, which was made just before it.
    fn give_back(&mut self, matrix: &Matrix, option: u32, mark: &Self::Mark);
}

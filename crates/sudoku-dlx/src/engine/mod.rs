//! The searches themselves, on numbered items and options.
//!
//! A [`Walk`] goes through a search tree of a [`Matrix`]. The tree is [`exact`] where every primary item
//! is held once, and else [`multi`], on which [`cheapest`] and [`estimate`] are built too. Both run on
//! [`links`] or on bit [`set`]s, and a [`Cut`] gives a walk its part of either.

mod cheapest;
mod conflicts;
mod counter;
mod cut;
mod estimate;
mod exact;
mod links;
mod matrix;
mod multi;
mod prices;
mod query;
mod set;
mod strategy;
mod walk;

pub(crate) use cheapest::cheapest;
pub(crate) use cut::Cut;
pub use estimate::Estimate;
pub(crate) use estimate::{Effort, estimate};
pub(crate) use exact::ExactTree;
pub(crate) use matrix::{Bounds, Entry, Matrix};
pub(crate) use query::Query;
pub use strategy::Strategy;
pub(crate) use walk::Walk;

//! The search for problems that hold each primary item exactly once.
//!
//! It is Algorithm X on dancing links, and hands each subproblem that is small enough to [`bits`].

mod bits;
mod branch;
mod tree;

pub(crate) use tree::ExactTree;

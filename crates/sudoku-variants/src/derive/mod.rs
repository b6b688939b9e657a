//! What follows from a problem's constraints, worked out once before the search. For boards up to 16×16.

pub(crate) mod cell_set;
pub(crate) mod locks;
pub(crate) mod peers;
pub(crate) mod sums;
pub(crate) mod unions;

//! The ways to search.

/// How a [`Search`](crate::Search) goes about its work.
///
/// With multiplicities there is no weighting, so `Weighted` is then the same as `Links`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Branch on the item with the fewest options: on dancing links, and on bit sets wherever what is
    /// left is small enough. The fastest way to count.
    #[default]
    Auto,
    /// The same rule on dancing links alone.
    Links,
    /// Dancing links alone, favouring the items that have run out of options before. It finds the knot
    /// in a puzzle where the plain rule would try everything else first.
    Weighted,
}

//! Every rule, as a setter states it.

use super::shape::{Direction, Margin};

/// Declares [`Rule`], to which a later release may add, and its twin [`Exhaustive`], from one list.
macro_rules! rules {
    ($(
        $(#[$doc:meta])*
        $variant:ident $({ $($field:ident: $type:ty),* })? = $name:literal,
    )*) => {
        /// One clue, or one rule for the whole board. Below, N is the board's size.
        ///
        /// Cells are numbered from 0, row by row. Values may repeat unless a rule forbids it. A
        /// `line` is taken as listed: it may step anywhere, and is a loop only if it lists a cell
        /// again. A line that branches is a rule for each branch. *Neighbours* share a side.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(
            feature = "serde",
            serde(tag = "rule", rename_all = "snake_case", deny_unknown_fields)
        )]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each rule explains its fields")]
        pub enum Rule {
            $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
        }

        /// A [`Rule`], borrowed, that can be matched without a wildcard arm. The crates of this
        /// workspace match on it, so that a new rule fails to compile wherever it is not handled.
        /// It is no part of the public interface: any release may add to it.
        #[derive(Clone, Copy, Debug)]
        #[doc(hidden)]
        pub enum Exhaustive<'a> {
            $($variant $({ $($field: &'a $type),* })?,)*
        }

        impl Rule {
            /// The name of every kind of rule.
            #[doc(hidden)]
            pub const NAMES: &[&str] = &[$($name),*];

            /// What players call it, such as `thermometer`.
            pub const fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $name,)*
                }
            }

            #[doc(hidden)]
            pub fn exhaustive(&self) -> Exhaustive<'_> {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        Exhaustive::$variant $({ $($field),* })?
                    })*
                }
            }
        }
    };
}

rules! {
    /// No value repeats from the bottom left corner to the top right.
    RisingDiagonal = "rising diagonal",
    /// No value repeats from the top left corner to the bottom right.
    FallingDiagonal = "falling diagonal",
    /// Cells a knight's move apart differ.
    AntiKnight = "anti-knight rule",
    /// Cells that touch at a corner differ.
    AntiKing = "anti-king rule",
    /// For each k, the k-th cells of all regions differ, counting a region's cells row by row.
    /// Every cell must lie in a region.
    DisjointGroups = "disjoint groups rule",
    /// Neighbours that no [`Difference`](Self::Difference) or [`Ratio`](Self::Ratio) dot joins do
    /// not differ by 1.
    NonConsecutive = "non-consecutive rule",
    /// Neighbours that no dot of either kind joins have none of the differences that the puzzle's
    /// [`Difference`](Self::Difference) dots have.
    NegativeDifference = "negative difference rule",
    /// Neighbours that no dot of either kind joins have none of the ratios that the puzzle's
    /// [`Ratio`](Self::Ratio) dots have, or not 2 if there is no such dot.
    NegativeRatio = "negative ratio rule",
    /// Neighbours that no [`X`](Self::X) or [`V`](Self::V) joins add up to neither 5 nor 10.
    NegativeXv = "negative XV rule",

    /// No value repeats in `cells`, and they add up to `sum` if there is one. Cages may overlap.
    Cage { cells: Vec<usize>, sum: Option<u32> } = "killer cage",
    /// No value repeats in `cells`, of which there may be fewer than N.
    ExtraRegion { cells: Vec<usize> } = "extra region",
    /// The value is odd.
    Odd { cell: usize } = "odd cell",
    /// The value is even.
    Even { cell: usize } = "even cell",
    /// The value is less than that of each neighbour that is no minimum itself.
    Minimum { cell: usize } = "minimum cell",
    /// The value is greater than that of each neighbour that is no maximum itself.
    Maximum { cell: usize } = "maximum cell",
    /// A white dot: the values differ by exactly `difference`.
    Difference { cells: [usize; 2], difference: u32 } = "difference dot",
    /// A black dot: one value is `ratio` times the other.
    Ratio { cells: [usize; 2], ratio: u32 } = "ratio dot",
    /// The values add up to 10.
    X { cells: [usize; 2] } = "X clue",
    /// The values add up to 5.
    V { cells: [usize; 2] } = "V clue",
    /// Each of `values` occurs in `cells` at least as often as it is listed.
    Quadruple { cells: [usize; 4], values: Vec<u8> } = "quadruple",
    /// Each of `cells` equals the cell at the same place in `copy`.
    Clone { cells: Vec<usize>, copy: Vec<usize> } = "clone",
    /// Each of `lines` starts on a cell of `bulb`, and the rest of it, if any, adds up to the
    /// bulb's number. That is its values written one after another: 1 and 12 make 112.
    Arrow { bulb: Vec<usize>, lines: Vec<Vec<usize>> } = "arrow",
    /// If the cell, in row r, holds v, then the cell of its column in row v holds r.
    RowIndexer { cell: usize } = "row indexer",
    /// If the cell, in column c, holds v, then the cell of its row in column v holds c.
    ColumnIndexer { cell: usize } = "column indexer",
    /// If the cell, the i-th of its region, holds v, then the region's v-th cell holds i. It says
    /// nothing of a cell in no region.
    BoxIndexer { cell: usize } = "box indexer",

    /// The diagonal that enters the board at `start` adds up to `sum`.
    LittleKiller { start: usize, direction: Direction, sum: u32 } = "little killer",
    /// The values between the 1 and the N of the row or column add up to `sum`, which may be 0.
    Sandwich { margin: Margin, sum: u32 } = "sandwich sum",
    /// If the nearest value is x, the nearest x values add up to `sum`.
    XSum { margin: Margin, sum: u32 } = "X-sum",
    /// Exactly `count` values are greater than all those nearer the clue.
    Skyscraper { margin: Margin, count: u32 } = "skyscraper clue",

    /// The values rise from the first cell, the bulb.
    Thermometer { line: Vec<usize> } = "thermometer",
    /// The values never fall from the first cell, the bulb.
    SlowThermometer { line: Vec<usize> } = "slow thermometer",
    /// The values read the same from both ends.
    Palindrome { line: Vec<usize> } = "palindrome",
    /// Each inner value lies strictly between those at the ends.
    Between { line: Vec<usize> } = "between line",
    /// The ends differ by at least N/2, rounded down, and no inner value equals one or lies
    /// between them.
    Lockout { line: Vec<usize> } = "lockout line",
    /// The values are consecutive, in any order, and none repeats.
    Renban { line: Vec<usize> } = "renban line",
    /// Any two values on the line differ by 2 or more.
    Nabner { line: Vec<usize> } = "nabner line",
    /// Values next to each other on the line differ by `difference` or more. On a 9×9 board, German
    /// whispers have 5 and Dutch whispers 4.
    Whispers { line: Vec<usize>, difference: u32 } = "whispers line",
    /// Cut wherever the region changes, the line has pieces of one sum. Cells in no region are
    /// skipped.
    RegionSum { line: Vec<usize> } = "region sum line",
    /// Values one or two places apart lie in different bands. With t = (N + 1) / 3, rounded down,
    /// the bands are the t lowest values, the t highest, and the rest.
    Entropic { line: Vec<usize> } = "entropic line",
    /// Values one or two places apart leave different remainders when divided by 3.
    Modular { line: Vec<usize> } = "modular line",
    /// Pairs equally far from the middle have one sum, which a middle cell holds.
    Zipper { line: Vec<usize> } = "zipper line",
    /// The ends add up to the same as the inner values.
    DoubleArrow { line: Vec<usize> } = "double arrow",
}

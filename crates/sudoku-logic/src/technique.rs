//! The names of the techniques.

use std::fmt;

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal $title:literal,)*) => {
        /// A way of making progress. It displays as one hyphenated word, such as `hidden-single`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The technique's name as one word.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The name as it opens a sentence.
            pub(crate) const fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)*
                }
            }
        }
    };
}

techniques! {
    /// A unit has one blank cell left.
    LastCell "last-cell" "Last cell",
    /// A digit has one place left in a unit.
    HiddenSingle "hidden-single" "Hidden single",
    /// Pointing that leaves a hidden single at once.
    DirectPointing "direct-pointing" "Direct pointing",
    /// Claiming that leaves a hidden single at once.
    DirectClaiming "direct-claiming" "Direct claiming",
    /// A hidden pair that leaves a hidden single at once.
    DirectHiddenPair "direct-hidden-pair" "Direct hidden pair",
    /// A cell has one candidate left.
    NakedSingle "naked-single" "Naked single",
    /// A hidden triple that leaves a hidden single at once.
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple",
    /// A digit's places in a box all lie in one line.
    Pointing "pointing" "Pointing",
    /// A digit's places in a line all lie in one box.
    Claiming "claiming" "Claiming",
    /// Two cells of a unit have two candidates between them.
    NakedPair "naked-pair" "Naked pair",
    /// A digit's places in two lines lie in two crossing lines.
    XWing "x-wing" "X-Wing",
    /// Two digits have two places between them in a unit.
    HiddenPair "hidden-pair" "Hidden pair",
    /// Three cells of a unit have three candidates between them.
    NakedTriple "naked-triple" "Naked triple",
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish "swordfish" "Swordfish",
    /// Three digits have three places between them in a unit.
    HiddenTriple "hidden-triple" "Hidden triple",
    /// Two strong links on one digit, in parallel lines.
    Skyscraper "skyscraper" "Skyscraper",
    /// Two strong links on one digit, in a row and a column.
    TwoStringKite "two-string-kite" "Two-string kite",
    /// Any other two strong links on one digit, plain or grouped.
    TwoStrongLinks "two-strong-links" "Two strong links",
    /// A cell of two candidates, either of which forces the same digit into one of two others.
    XyWing "xy-wing" "XY-Wing",
    /// An XY-Wing whose pivot may hold the forced digit itself.
    XyzWing "xyz-wing" "XYZ-Wing",
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle "unique-rectangle" "Unique rectangle",
    /// Six cells or more must not be left with two digits that could swap.
    UniqueLoop "unique-loop" "Unique loop",
    /// Four cells of a unit have four candidates between them.
    NakedQuad "naked-quad" "Naked quad",
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish "jellyfish" "Jellyfish",
    /// Four digits have four places between them in a unit.
    HiddenQuad "hidden-quad" "Hidden quad",
    /// Three strong links on one digit, plain or grouped.
    ThreeStrongLinks "three-strong-links" "Three strong links",
    /// Three cells of a unit with four candidates, tied to a cell with two of them.
    WxyzWing "wxyz-wing" "WXYZ-Wing",
    /// The grid must not be left with two candidates in every cell, each twice in every unit.
    BivalueUniversalGrave "bivalue-universal-grave" "Bivalue universal grave",
    /// Four cells of a unit with five candidates, tied to a cell with two of them.
    VwxyzWing "vwxyz-wing" "VWXYZ-Wing",
    /// Every way to fill two cells with some candidate empties a third.
    AlignedPairExclusion "aligned-pair-exclusion" "Aligned pair exclusion",
    /// A closed loop of implications, which holds in one direction or the other.
    Cycle "cycle" "Cycle",
    /// An assumption implies its own opposite.
    ForcingChain "forcing-chain" "Forcing chain",
    /// Every way to fill three cells with some candidate empties a fourth.
    AlignedTripleExclusion "aligned-triple-exclusion" "Aligned triple exclusion",
    /// Placing a digit leaves no room for the rest of that digit.
    Nishio "nishio" "Nishio",
    /// Every candidate of a cell implies the same thing.
    CellForcingChains "cell-forcing-chains" "Cell forcing chains",
    /// Every place of a digit in a unit implies the same thing.
    RegionForcingChains "region-forcing-chains" "Region forcing chains",
    /// Suppositions that remember their removals lead to a contradiction, or agree.
    DynamicChain "dynamic-chain" "Dynamic chain",
    /// A dynamic chain that uses intersections, pairs or X-Wings inside a supposition.
    DynamicChainPlus "dynamic-chain-plus" "Dynamic chain plus",
    /// A dynamic chain that uses other chains inside a supposition.
    NestedChain "nested-chain" "Nested chain",
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

//! Why a variant cannot be built.

use crate::BoardError;

/// Why a shape, givens or rules make no [`Variant`](super::Variant).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The size is not from 4 to 25.
    #[error("the size is {0}, but boards go from 4×4 to 25×25")]
    Size(usize),
    /// The regions, givens or pencil marks do not fit the board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// There are more than this many rules.
    #[error("a puzzle may have at most {0} rules")]
    TooManyRules(usize),
    /// A rule is not well formed.
    #[error("the {name} (rule {}) {cause}", index + 1)]
    #[non_exhaustive]
    Rule {
        /// Its place among the variant's rules, from 0.
        index: usize,
        /// Its [name](super::Rule::name).
        name: &'static str,
        /// What is wrong, as in `names r1c1 twice`.
        cause: String,
    },
}

//! Symmetries of the pattern of givens.

use std::fmt;
use std::str::FromStr;

/// Cells that are given or blank together, ascending.
pub(crate) type Orbit = Vec<usize>;

/// How the givens of a generated puzzle are arranged. It parses from and displays as its name in
/// lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Anywhere.
    #[default]
    None,
    /// Alike after a half turn, as in most newspapers.
    Rotate180,
    /// Alike after a quarter turn.
    Rotate90,
    /// The left mirrors the right.
    Mirror,
    /// The top mirrors the bottom.
    Flip,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
    /// Mirrored in the diagonal from the top right.
    Antidiagonal,
    /// All of these at once.
    Dihedral,
}

/// A word that names no [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a symmetry")]
pub struct ParseSymmetryError(String);

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Antidiagonal,
        Self::Dihedral,
    ];

    /// The symmetry's name.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::Antidiagonal => "antidiagonal",
            Self::Dihedral => "dihedral",
        }
    }

    /// The orbits of a board with this side, in the order of their first cells.
    pub(crate) fn orbits(self, size: usize) -> Vec<Orbit> {
        let orbit = |cell| {
            let mut orbit = self.images(cell, size);
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == cell).then_some(orbit)
        };
        (0..size * size).filter_map(orbit).collect()
    }

    /// The cell itself, then where each turn or reflection takes it. They may coincide.
    pub(crate) fn images(self, cell: usize, size: usize) -> Vec<usize> {
        let (r, c) = (cell / size, cell % size);
        let (up, back) = (size - 1 - r, size - 1 - c);
        let images: &[_] = match self {
            Self::None => &[],
            Self::Rotate180 => &[(up, back)],
            Self::Rotate90 => &[(c, up), (up, back), (back, r)],
            Self::Mirror => &[(r, back)],
            Self::Flip => &[(up, c)],
            Self::Diagonal => &[(c, r)],
            Self::Antidiagonal => &[(back, up)],
            Self::Dihedral => {
                &[(c, up), (up, back), (back, r), (r, back), (up, c), (c, r), (back, up)]
            }
        };
        [(r, c)].iter().chain(images).map(|(row, column)| row * size + column).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    fn from_str(word: &str) -> Result<Self, ParseSymmetryError> {
        let symmetry = Self::ALL.iter().find(|symmetry| symmetry.as_str() == word);
        symmetry.copied().ok_or_else(|| ParseSymmetryError(word.to_owned()))
    }
}

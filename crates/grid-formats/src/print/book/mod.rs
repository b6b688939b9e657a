//! Many figures as a PDF. Lengths are in points.

mod assemble;
mod booklet;
mod check;
mod font;
mod front;
mod geometry;
mod labels;
mod page;
mod pdf;
mod size;
#[cfg(test)]
mod tests;
mod typeset;

pub use booklet::Booklet;
pub use font::Font;
pub use geometry::PerPage;
pub use labels::{Label, Labels};
pub use size::{Length, Margins, PageSize, Paper, ParseSizeError};

//! Many figures as a PDF.

mod booklet;
mod encoding;
mod pdf;
#[cfg(test)]
mod tests;

pub use booklet::{Booklet, Paper, PerPage};

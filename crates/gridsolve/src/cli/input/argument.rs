//! A puzzle given as the argument itself.

use std::path::Path;

use crate::{Options, Reader};

/// A name this long that ends like a file's is more likely a board whose last cells are letters.
const LONGEST_FILE_NAME: usize = 80;

/// The text of `argument`, which names no file, if it is a puzzle or nearly one.
///
/// A mistyped path must not pass for a puzzle, even if it is `old/0000000000000001` or
/// `1234000000000000.txt`.
pub fn as_puzzle<'a>(argument: &'a Path, options: &Options) -> Option<&'a str> {
    let text = argument.to_str()?;
    let is_in_folder = argument.parent().is_some_and(Path::is_dir);
    let has_ending = text.len() <= LONGEST_FILE_NAME
        && text.rsplit_once('.').is_some_and(|(_, ending)| {
            ending.starts_with(|first: char| first.is_ascii_alphabetic())
                && ending.chars().all(|symbol| symbol.is_ascii_alphanumeric())
        });
    let has_record = || {
        Reader::new(text.as_bytes(), options).is_ok_and(|mut items| items.any(|item| item.is_ok()))
    };
    (!is_in_folder && !has_ending && has_record()).then_some(text)
}

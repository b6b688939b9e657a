//! The puzzles of a file or of pasted text.

use std::fmt::Display;
use std::str::FromStr;

use gridsolve::{Error, Options, Reader};
use serde::Deserialize;

use crate::document::Loaded;
use crate::problem::{Problem, Result};

/// The command's flags of the same names.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    kind: Option<String>,
    from: Option<String>,
    size: Option<usize>,
    alphabet: Option<String>,
    column: Option<String>,
    ignore: Vec<String>,
}

/// One puzzle's place in the input.
#[derive(Debug)]
pub struct Item {
    pub line: u64,
    pub id: Option<String>,
    pub puzzle: Result<Loaded>,
}

/// A word of an option, such as `killer`, as the library's type.
pub fn word<T: FromStr<Err: Display>>(word: Option<&str>) -> Result<Option<T>> {
    word.map(str::parse).transpose().map_err(Problem::argument)
}

impl Settings {
    fn options(self) -> Result<Options> {
        let mut options = Options::default();
        options.kind = word(self.kind.as_deref())?;
        options.from = word(self.from.as_deref())?;
        options.hints.size = self.size;
        options.hints.alphabet = word(self.alphabet.as_deref())?;
        (options.column, options.ignore) = (self.column, self.ignore);
        Ok(options)
    }
}

/// Passes up to `most` items through `keep`. Also gives the faults that are in no puzzle's place.
/// An input with no item is an error.
pub fn read<T>(
    input: &[u8],
    settings: Settings,
    most: usize,
    keep: impl Fn(Item) -> T,
) -> Result<(Vec<T>, Vec<Problem>)> {
    let mut reader = Reader::new(input, &settings.options()?)?;
    let (mut items, mut warnings) = (Vec::new(), Vec::<Problem>::new());
    for record in reader.by_ref() {
        match record {
            Ok(record) if items.len() == most => {
                let line = record.line();
                let left = format!("only {most} puzzles are taken; the rest start on line {line}");
                warnings.push(Problem::unsupported(left));
                break;
            }
            Ok(record) => items.push(keep(Item {
                line: record.line(),
                id: record.details().and_then(|it| it.id()).map(str::to_owned),
                puzzle: Loaded::of_record(&record),
            })),
            Err(error) => warnings.push(error.into()),
        }
    }
    warnings.extend(reader.take_warnings().into_iter().map(Problem::from));
    if items.is_empty() {
        return Err(warnings.into_iter().next().unwrap_or_else(|| Error::NoPuzzle(None).into()));
    }
    Ok((items, warnings))
}

//! Reading the setter's layout of `--rules`.

use std::io::{self, Read};
use std::path::Path;

use crate::{Error, Options, Reader, Variant};

use crate::cli::input::as_puzzle;
use crate::cli::report::{Message, Report, shown};

/// A layout, and where it was read.
pub struct Layout {
    pub variant: Variant,
    name: String,
    line: u64,
}

impl Layout {
    /// The one Sudoku of a file, of standard input (`-`) or of the argument itself. If there is not
    /// just one, `report` is told why.
    pub fn read(argument: &Path, report: &mut Report) -> Option<Self> {
        let options = Options::default();
        let text = as_puzzle(argument, &options).filter(|_| !argument.exists());
        let (name, read) = match text {
            _ if argument == Path::new("-") => {
                ("<stdin>".into(), only(Reader::new(io::stdin(), &options)))
            }
            Some(text) => ("<argument>".into(), only(Reader::new(text.as_bytes(), &options))),
            None => (shown(argument), only(Reader::open(argument, &options))),
        };
        match read {
            Ok((variant, line, warnings)) => {
                warnings.into_iter().for_each(|warning| report.say(&warning.in_file(&name)));
                Some(Self { variant, name, line })
            }
            Err(message) => {
                report.say(&(*message).in_file(name));
                None
            }
        }
    }

    /// `message`, pointing at the layout.
    pub fn locate(&self, message: Message) -> Message {
        message.in_file(&self.name).or_on_line(self.line)
    }
}

/// The Sudoku, its line, and warnings of what it holds that is taken for no rule.
fn only(
    reader: crate::Result<Reader<impl Read>>,
) -> Result<(Variant, u64, Vec<Message>), Box<Message>> {
    let failed = |error: Error| Box::new(Message::of_error(&error));
    let mut reader = reader.map_err(failed)?;
    let record = reader.single().map_err(failed)?;
    // The record's own puzzle still has the setter's notes.
    let variant = record.details().and_then(|details| details.puzzle().ok()?.to_variant());
    let variant = variant.ok_or_else(|| Message::error("--rules takes a Sudoku"))?;
    let passed_over = reader.take_warnings();
    let passed_over = passed_over.iter().map(|fault| Message::located(Message::warning, fault));
    let unused = variant.notes().unused().map(|unused| {
        let text = format!("the givens take no account of {unused}");
        Message::note(text).or_on_line(record.line())
    });
    Ok((variant, record.line(), passed_over.chain(unused).collect()))
}

//! Why a call has no answer.

use std::fmt::Display;

use gridsolve::Error;
use gridsolve::formats::print::PrintError;
use gridsolve::formats::{ReadError, WriteError};
use gridsolve::grid::text::Setting;
use gridsolve::grid::variant::VariantError;
use serde::Serialize;

/// How many characters of a line are shown on each side of its fault.
const CONTEXT: usize = 28;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    code: Code,
    message: String,
    line: Option<u64>,
    /// The line up to the fault, and from the fault on.
    excerpt: Option<Box<[String; 2]>>,
    /// The reading option that would settle it.
    setting: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Code {
    Unreadable,
    Unsupported,
    NotUnique,
    Timeout,
    Argument,
}

impl Problem {
    fn new(code: Code, message: impl Display) -> Self {
        Self { code, message: message.to_string(), line: None, excerpt: None, setting: None }
    }

    pub fn argument(message: impl Display) -> Self {
        Self::new(Code::Argument, message)
    }

    pub fn unsupported(message: impl Display) -> Self {
        Self::new(Code::Unsupported, message)
    }

    fn with_setting(self, setting: Option<Setting>) -> Self {
        let setting = match setting {
            Some(Setting::Kind) => Some("kind"),
            Some(Setting::Size) => Some("size"),
            Some(Setting::Alphabet) => Some("alphabet"),
            Some(Setting::Column) => Some("column"),
            Some(Setting::From) => Some("from"),
            Some(Setting::Ignore) => Some("ignore"),
            _ => None,
        };
        Self { setting, ..self }
    }
}

impl From<ReadError> for Problem {
    fn from(fault: ReadError) -> Self {
        let excerpt = fault.excerpt().map(|(text, offset)| {
            let before = text.char_indices().take_while(|&(at, _)| at < offset).count();
            let part = |start, end| text.chars().take(end).skip(start).collect();
            Box::new([part(before.saturating_sub(CONTEXT), before), part(before, before + CONTEXT)])
        });
        let problem = Self::new(Code::Unreadable, fault.cause()).with_setting(fault.setting());
        Self { line: Some(fault.line()), excerpt, ..problem }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = match &error {
            Error::Read(fault) => return (**fault).clone().into(),
            Error::NoPuzzle(Some(guess)) => {
                return Self::new(Code::Unreadable, guess).with_setting(guess.setting());
            }
            Error::NoPuzzle(None) | Error::Io(_) => Code::Unreadable,
            Error::GaveUp(_) | Error::Unfinished(_) => Code::Timeout,
            Error::NotUnique(_) | Error::WrongBoard(_) => Code::NotUnique,
            _ => Code::Unsupported,
        };
        Self::new(code, error)
    }
}

impl From<VariantError> for Problem {
    fn from(error: VariantError) -> Self {
        Self::argument(error)
    }
}

impl From<WriteError> for Problem {
    fn from(error: WriteError) -> Self {
        Self::unsupported(error)
    }
}

impl From<PrintError> for Problem {
    fn from(error: PrintError) -> Self {
        Self::unsupported(error)
    }
}

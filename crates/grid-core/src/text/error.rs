//! A fault in the input, with its place.

/// Something that could not be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: u64,
    cause: String,
    excerpt: Option<(String, usize)>,
    setting: Option<Setting>,
    is_warning: bool,
}

/// What a caller can state about an input, where its content does not settle how to read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The problem that it poses.
    Kind,
    /// The side of its boards.
    Size,
    /// The symbols of its boards.
    Alphabet,
    /// The column or key that holds its puzzles.
    Column,
    /// Its file format.
    From,
    /// The keys to pass over.
    Ignore,
}

impl ReadError {
    /// A fault on `line`, counted from 1.
    pub fn new(line: u64, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into(), excerpt: None, setting: None, is_warning: false }
    }

    /// Adds the source line, and the byte offset in it of the fault.
    #[must_use]
    pub fn with_excerpt(self, text: impl Into<String>, offset: usize) -> Self {
        Self { excerpt: Some((text.into(), offset)), ..self }
    }

    /// Names the setting that would resolve the fault.
    #[must_use]
    pub fn with_setting(self, setting: Setting) -> Self {
        Self { setting: Some(setting), ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    #[doc(hidden)]
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    /// The same fault, said to lie in `part` of a record.
    #[must_use]
    pub fn within(self, part: &str) -> Self {
        Self { cause: format!("in {part}: {}", self.cause), ..self }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong, as a phrase for a person.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The setting that would resolve the fault, if one would.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    /// The source line and the byte offset in it of the fault.
    pub fn excerpt(&self) -> Option<(&str, usize)> {
        self.excerpt.as_ref().map(|(text, offset)| (text.as_str(), *offset))
    }
}

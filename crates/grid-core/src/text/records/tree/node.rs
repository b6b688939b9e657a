//! A value of JSON, YAML, XML or source code, and where it stands.

use std::borrow::Cow;
use std::sync::Arc;

use crate::text::ReadError;
use crate::text::records::symbol::Source;

/// A place in the input.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: u64,
    /// Some of the input around it.
    pub text: Arc<str>,
    pub offset: usize,
}

impl Place {
    pub fn source(&self) -> Source<'_> {
        Source { line: self.line, text: &self.text }
    }

    pub fn fault(&self, cause: impl Into<String>) -> ReadError {
        self.source().fault(self.offset, cause)
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Its name in the object that holds it.
    pub key: Option<Box<str>>,
    pub value: Value,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// A number, `true`, `None` or anything else without quotes, as it is written.
    Word(Cow<'static, str>),
    /// What a string says.
    Text(Cow<'static, str>),
    /// A list or an object, and what is wrong with its syntax.
    Group { items: Box<[Node]>, opener: u8, fault: Option<Box<ReadError>> },
}

impl Value {
    pub fn word(text: &str) -> Self {
        Self::Word(copy(text))
    }

    pub fn text(text: &str) -> Self {
        Self::Text(copy(text))
    }
}

/// Most values are cells, which are not worth an allocation each.
fn copy(text: &str) -> Cow<'static, str> {
    const CELLS: &str = "./0123456789";
    match *text.as_bytes() {
        [cell @ b'.'..=b'9'] => CELLS[usize::from(cell - b'.')..][..1].into(),
        _ => text.to_owned().into(),
    }
}

impl Node {
    pub fn name(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    pub fn scalar(&self) -> Option<&str> {
        match &self.value {
            Value::Word(text) | Value::Text(text) => Some(text),
            Value::Group { .. } => None,
        }
    }

    /// The items of a list or the members of an object. A scalar has none.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::Group { items, .. } => items,
            _ => &[],
        }
    }

    pub fn is_object(&self) -> bool {
        self.items().iter().any(|item| item.key.is_some())
    }

    pub fn member(&self, name: &str) -> Option<&Self> {
        self.items().iter().find(|member| member.name() == name)
    }

    /// The scalars in it, at any depth.
    pub fn leaves(&self) -> Vec<&str> {
        self.scalar().into_iter().chain(self.items().iter().flat_map(Self::leaves)).collect()
    }

    pub fn syntax_fault(&self) -> Option<&ReadError> {
        match &self.value {
            Value::Group { fault, .. } => fault.as_deref(),
            _ => None,
        }
    }
}

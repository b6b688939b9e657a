//! One input, before it is opened.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::cli::report::{Extent, Message, shown};

/// A file to read, standard input, or a puzzle on the command line.
#[derive(Debug)]
pub struct Input {
    pub path: PathBuf,
    pub origin: Origin,
    /// Why it will not be read.
    pub obstacle: Option<Box<Message>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Stdin,
    /// The text of an argument that is itself a puzzle.
    Argument(Box<str>),
    /// A regular file named on the command line.
    Named,
    /// Any other file named there, such as a pipe.
    Pipe,
    /// A file this many levels below a named directory.
    Found {
        depth: usize,
    },
}

impl Input {
    pub(super) fn new(path: PathBuf, origin: Origin) -> Self {
        Self { path, origin, obstacle: None }
    }

    pub(super) fn stdin() -> Self {
        Self::new("<stdin>".into(), Origin::Stdin)
    }

    pub(super) fn argument(text: &str, number: usize) -> Self {
        Self::new(format!("<argument-{number}>").into(), Origin::Argument(text.into()))
    }

    pub(super) fn with_obstacle(self, obstacle: Message) -> Self {
        Self { obstacle: Some(Box::new(obstacle)), ..self }
    }

    /// The path as text, for a writer that escapes it in its own way.
    pub fn name(&self) -> String {
        self.path.to_str().map_or_else(|| shown(&self.path), str::to_owned)
    }

    /// The path below the directory that was named, or else the file's name.
    pub fn relative_path(&self) -> &Path {
        let depth = if let Origin::Found { depth } = self.origin { depth } else { 1 };
        let root = self.path.ancestors().nth(depth);
        root.and_then(|root| self.path.strip_prefix(root).ok()).unwrap_or(&self.path)
    }

    /// Whether reading may have to wait for a person or a program.
    pub(super) fn is_live(&self) -> bool {
        match &self.origin {
            Origin::Stdin => !Path::new("/dev/stdin").is_file(),
            origin => *origin == Origin::Pipe,
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shown(&self.path))
    }
}

/// How much there is to read, where the bytes read so far say how far the work has come.
pub fn extent(inputs: &[Input]) -> Extent {
    /// A few small files are read at once, so their bytes say nothing of how long answering takes.
    const LARGE: u64 = 2 << 20;
    const MANY: usize = 16;

    let size = |input: &Input| match input.origin {
        Origin::Stdin | Origin::Pipe => None,
        _ => Some(input.path.metadata().map_or(0, |file| file.len())),
    };
    match inputs.iter().map(size).sum() {
        Some(bytes) if bytes >= LARGE || inputs.len() >= MANY => Extent::Bytes(bytes),
        _ => Extent::Unknown,
    }
}

//! From the paths on the command line to the files to read.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf, is_separator};
use std::str::FromStr;

use crate::Options;
use glob::{MatchOptions, Pattern, PatternError};
use walkdir::{DirEntry, WalkDir};

use super::argument;
use super::file::{Input, Origin};
use super::file_id::FileId;
use crate::cli::report::{Message, cause_of};

/// The endings of the files that hold answers.
const ANSWERS: [&str; 4] = [".out", ".ans", ".expected", ".snap"];

const IS_OUTPUT: &str = "this file is also the output";

/// A `--glob` pattern.
#[derive(Clone, Debug)]
pub struct Glob {
    pattern: Pattern,
    excludes: bool,
}

impl FromStr for Glob {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let negated = text.strip_prefix('!');
        Ok(Self { pattern: Pattern::new(negated.unwrap_or(text))?, excludes: negated.is_some() })
    }
}

impl Glob {
    /// A pattern with a `/` is for the path, whole or below its directory; any other is for the name.
    fn matches(&self, input: &Input) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let matches = |path: &Path| self.pattern.matches_with(&path.to_string_lossy(), options);
        match self.pattern.as_str().contains('/') {
            true => matches(input.relative_path()) || matches(&input.path),
            false => input.path.file_name().is_some_and(|name| matches(name.as_ref())),
        }
    }
}

pub struct Walk<'a> {
    globs: &'a [Glob],
    /// The canonical path of the `--out` directory.
    out: Option<PathBuf>,
    stdout: Option<FileId>,
    options: &'a Options,
}

impl<'a> Walk<'a> {
    pub fn new(globs: &'a [Glob], out: Option<&Path>, options: &'a Options) -> Self {
        Self {
            globs,
            out: out.and_then(|out| out.canonicalize().ok()),
            stdout: FileId::of_stream(io::stdout()),
            options,
        }
    }

    /// The inputs in order. What cannot or will not be read keeps its place, to be reported there.
    pub fn inputs(&self, paths: &[PathBuf]) -> Vec<Input> {
        let mut inputs: Vec<Input> = Vec::new();
        for (number, path) in (1..).zip(paths) {
            if path == Path::new("-") {
                let is_first = inputs.iter().all(|input| input.origin != Origin::Stdin);
                inputs.extend(is_first.then(|| self.stdin()));
                continue;
            }
            let named = Input::new(path.clone(), Origin::Named);
            match fs::metadata(path) {
                Ok(found) if found.is_dir() => self.descend(path, &mut inputs),
                Ok(found) if self.is_stdout(&found) => {
                    inputs.push(named.with_obstacle(Message::error(IS_OUTPUT)));
                }
                Ok(found) if !found.is_file() => inputs.push(Input::new(named.path, Origin::Pipe)),
                Ok(_) => inputs.push(named),
                // If it is no puzzle either, opening it will say what is wrong.
                Err(_) => inputs.push(
                    argument::as_puzzle(path, self.options)
                        .map_or(named, |text| Input::argument(text, number)),
                ),
            }
        }
        if paths.is_empty() { vec![self.stdin()] } else { inputs }
    }

    fn stdin(&self) -> Input {
        match self.stdout.is_some() && self.stdout == FileId::of_stream(io::stdin()) {
            true => Input::stdin().with_obstacle(Message::error(IS_OUTPUT)),
            false => Input::stdin(),
        }
    }

    fn descend(&self, root: &Path, inputs: &mut Vec<Input>) {
        // Siblings sort by path as they do by name, and that saves finding the name.
        let by_path = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
        let walk = WalkDir::new(root).follow_links(true).sort_by(by_path).into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || self.enters(entry)) {
            inputs.extend(match entry {
                Ok(entry) => self.file(entry),
                Err(error) => self.obstacle(&error, root),
            });
        }
    }

    fn enters(&self, entry: &DirEntry) -> bool {
        let is_out = |out: &PathBuf| entry.path().canonicalize().is_ok_and(|path| path == *out);
        !(is_hidden(entry.path()) || entry.file_type().is_dir() && self.out.iter().any(is_out))
    }

    fn file(&self, entry: DirEntry) -> Option<Input> {
        let (kind, depth) = (entry.file_type(), entry.depth());
        let is_stdout = self.stdout.is_some_and(|id| id.may_be(&entry))
            && entry.metadata().is_ok_and(|found| self.is_stdout(&found));
        let input = Input::new(entry.into_path(), Origin::Found { depth });
        (!kind.is_dir() && !is_stdout && self.wants(&input)).then(|| match kind.is_file() {
            true => input,
            false => input.with_obstacle(Message::note("skipped: not a regular file")),
        })
    }

    fn obstacle(&self, error: &walkdir::Error, root: &Path) -> Option<Input> {
        let path = error.path().unwrap_or(root);
        let input = Input::new(path.to_owned(), Origin::Found { depth: error.depth() });
        let message = match error.io_error() {
            _ if error.depth() > 0 && is_hidden(path) => return None,
            Some(_) if !path.is_dir() && !self.wants(&input) => return None,
            Some(cause) if !is_link_loop(cause) => Message::error(cause_of(cause)),
            _ => Message::note("skipped: symbolic links lead round in a loop"),
        };
        Some(input.with_obstacle(message))
    }

    fn wants(&self, input: &Input) -> bool {
        let name = input.path.as_os_str().as_encoded_bytes();
        let of_kind = |excludes| self.globs.iter().filter(move |glob| glob.excludes == excludes);
        let matches = |glob: &Glob| glob.matches(input);
        !ANSWERS.iter().any(|ending| name.ends_with(ending.as_bytes()))
            && !of_kind(true).any(matches)
            && (of_kind(false).next().is_none() || of_kind(false).any(matches))
    }

    /// To read the file that standard output goes to might never end.
    fn is_stdout(&self, file: &Metadata) -> bool {
        self.stdout.is_some() && self.stdout == FileId::of(file)
    }
}

fn is_hidden(path: &Path) -> bool {
    // `Path::file_name` is slow enough to show in a walk of many small files.
    let mut parts = path.as_os_str().as_encoded_bytes().rsplit(|&byte| is_separator(byte.into()));
    parts.next().is_some_and(|name| name.starts_with(b"."))
}

fn is_link_loop(error: &io::Error) -> bool {
    #[cfg(unix)]
    return rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::LOOP);
    #[cfg(not(unix))]
    return error.raw_os_error() == Some(1921); // ERROR_CANT_RESOLVE_FILENAME
}

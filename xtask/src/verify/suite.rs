//! Finding the cases in folders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xtask::workspace_root;

use super::case::{Case, Solver, has_extension};

/// Files that say something about a case, and are no input.
const COMPANIONS: [&str; 5] = ["out", "ans", "expected", "args", "snap"];

/// Everything found in the folders.
#[derive(Debug, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The names and paths of snapshots and answers whose case is gone.
    pub leftovers: Vec<(String, PathBuf)>,
    /// The names of the folders in which no case was found.
    pub without_cases: Vec<String>,
}

impl Suite {
    pub fn find(folders: &[PathBuf], strict: bool, filter: &str) -> Result<Self> {
        let mut suite = Self::default();
        let mut every_case = Vec::new();
        for folder in folders {
            let folder = Folder::open(folder, strict)?;
            let files = folder.files()?;
            let cases = folder.cases(&files);
            if folder.strict {
                let used: BTreeSet<_> = cases.iter().flat_map(Case::files).collect();
                let unused = files.into_iter().filter(|file| !used.contains(file));
                suite.leftovers.extend(unused.map(|file| (folder.name_of(&file), file)));
            }
            if cases.is_empty() {
                suite.without_cases.push(folder.shown.display().to_string());
            }
            every_case.extend(cases);
        }
        suite.leftovers.retain(|(name, _)| name.contains(filter));
        suite.cases = every_case.into_iter().filter(|case| case.name.contains(filter)).collect();
        if suite.cases.is_empty() && suite.without_cases.is_empty() {
            suite.without_cases.push(format!("--filter {filter}"));
        }
        Ok(suite)
    }

    /// Says how many of a user's cases were judged by the rules alone.
    pub fn print_unanswered(&self) {
        match self.cases.iter().filter(|case| !case.strict && case.answers.is_empty()).count() {
            0 => {}
            1 => println!("1 case had no expected output"),
            count => println!("{count} cases had no expected output"),
        }
    }
}

/// A key that sorts `2.in` before `10.in`.
fn in_order(name: &str) -> Vec<(usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { 0 }, run)).collect()
}

struct Folder {
    path: PathBuf,
    /// The path as reports spell it.
    shown: PathBuf,
    strict: bool,
}

impl Folder {
    fn open(given: &Path, strict: bool) -> Result<Self> {
        let path =
            given.canonicalize().with_context(|| format!("cannot open {}", given.display()))?;
        let root = workspace_root().canonicalize()?;
        Ok(match path.strip_prefix(root).ok().filter(|inner| inner.starts_with("fixtures")) {
            Some(inner) => Self { shown: inner.to_owned(), path, strict: true },
            None => Self { shown: given.to_owned(), path, strict },
        })
    }

    fn files(&self) -> Result<Vec<PathBuf>> {
        let is_hidden = |entry: &walkdir::DirEntry| {
            entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(&self.path).follow_links(true).sort_by_file_name();
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            let entry = entry?;
            if entry.file_type().is_file() && !has_extension(entry.path(), &["md", "new"]) {
                files.push(entry.into_path());
            }
        }
        Ok(files)
    }

    /// Each input is a case, and so is each `.args` file that stands beside no input.
    fn cases(&self, files: &[PathBuf]) -> Vec<Case> {
        let inputs = files.iter().filter(|file| !has_extension(file, &COMPANIONS));
        let mut cases: Vec<_> = inputs.map(|input| self.case(input)).collect();
        cases.retain(|case| self.strict || case.is_declared());
        let answers: BTreeSet<_> = cases.iter().flat_map(|case| case.answers.clone()).collect();
        cases.retain(|case| !case.input.as_ref().is_some_and(|input| answers.contains(input)));
        let used: BTreeSet<_> = cases.iter().flat_map(Case::files).collect();
        let alone = files.iter().filter(|file| has_extension(file, &["args"]));
        cases.extend(alone.filter(|file| !used.contains(*file)).map(|file| self.case(file)));
        cases.sort_by(|a, b| in_order(&a.name).cmp(&in_order(&b.name)));
        cases
    }

    fn case(&self, file: &Path) -> Case {
        // The folder's own name counts, also when it was given as `.`.
        let own_name = self.path.file_name().into_iter();
        let inner = file.parent().and_then(|parent| parent.strip_prefix(&self.path).ok());
        let folders = self.shown.iter().filter(|_| self.shown.starts_with("fixtures"));
        let mut names = folders.chain(own_name).chain(inner.into_iter().flatten());
        let solver = names.find_map(|name| Solver::of_folder(name.to_str()?));
        Case::new(self.name_of(file), file, solver.unwrap_or(Solver::Any), self.strict)
    }

    fn name_of(&self, file: &Path) -> String {
        self.shown.join(file.strip_prefix(&self.path).unwrap_or(file)).display().to_string()
    }
}

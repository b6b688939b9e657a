//! One case: its files, the command that runs it, and what it expects.

use std::fmt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridsolve::contest::{answer_names, is_named_as_input};
use xtask::{Outcome, Programs};

use super::answers::{Puzzles, normalized};
use super::diff::diff;

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|&extension| path.extension() == Some(extension.as_ref()))
}

/// What a case's folder names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Tudoku,
    SudokuDlx,
    QueenTrace,
    /// `gridsolve convert`.
    Formats,
    /// `gridsolve solve`.
    Any,
}

impl Solver {
    pub fn of_folder(name: &str) -> Option<Self> {
        match name {
            "tudoku" => Some(Self::Tudoku),
            "sudoku-dlx" => Some(Self::SudokuDlx),
            "queen-trace" => Some(Self::QueenTrace),
            "formats" => Some(Self::Formats),
            _ => None,
        }
    }

    /// The program, and the arguments that it gets unless the case gives a command.
    fn command(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Tudoku => ("tudoku", &[]),
            Self::SudokuDlx => ("sudoku-dlx", &[]),
            Self::QueenTrace => ("queen-trace", &[]),
            Self::Formats => ("gridsolve", &["convert", "--to", "line"]),
            Self::Any => ("gridsolve", &["solve"]),
        }
    }

    pub fn is_judge(self) -> bool {
        !matches!(self, Self::Formats | Self::Any)
    }
}

#[derive(Debug)]
pub struct Case {
    pub name: String,
    /// Whether the rules of fixtures/ apply.
    pub strict: bool,
    solver: Solver,
    pub input: Option<PathBuf>,
    /// The files of expected output.
    pub answers: Vec<PathBuf>,
    /// The path that companions add their extension to.
    stem: PathBuf,
}

impl Case {
    /// The case of `file`, which is an input or an `.args` file without one.
    pub fn new(name: String, file: &Path, solver: Solver, strict: bool) -> Self {
        let input = (!has_extension(file, &["args"])).then(|| file.to_owned());
        let stem = match has_extension(file, &["in", "args"]) {
            true => file.with_extension(""),
            false => file.to_owned(),
        };
        let mut case = Self { name, strict, solver, input, answers: Vec::new(), stem };
        case.answers.extend([".out", ".ans"].map(|suffix| case.beside(suffix)));
        case.answers.retain(|path| path.exists());
        if !strict && case.answers.is_empty() {
            case.answers.extend(answer_names(file).into_iter().find(|path| path.is_file()));
        }
        case
    }

    /// Whether anything but its being there makes this file a case.
    pub fn is_declared(&self) -> bool {
        self.input.as_ref().is_some_and(|input| is_named_as_input(input))
            || self.companions().any(|path| path.exists())
    }

    /// Every path that may belong to this case.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.input.clone().into_iter().chain(self.companions())
    }

    fn companions(&self) -> impl Iterator<Item = PathBuf> {
        let (folder, name) = self.snapshot();
        let snapshot = folder.join(format!("{name}.snap"));
        self.answers.clone().into_iter().chain([self.beside(".args"), snapshot])
    }

    /// The snapshot's folder and name.
    pub fn snapshot(&self) -> (PathBuf, String) {
        let name = self.stem.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (self.stem.with_file_name("snapshots"), name)
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        let mut path = self.stem.clone().into_os_string();
        path.push(suffix);
        path.into()
    }

    /// Reads the `.args` file, if there is one.
    pub fn invocation(&self) -> Result<Invocation> {
        let path = self.beside(".args");
        let text = if path.exists() { fs::read_to_string(&path)? } else { String::new() };
        let (mut args, mut status) = (Vec::new(), None);
        for line in text.lines().map(str::trim).filter(|line| !line.starts_with('#')) {
            match line.split_once(':') {
                Some(("args", words)) => args.extend(words.split_whitespace().map(str::to_owned)),
                Some(("exit", code)) => status = Some(code.trim().parse().context("bad `exit:`")?),
                None if line.is_empty() => {}
                _ => bail!("{}: {line:?} is neither `args:` nor `exit:`", path.display()),
            }
        }
        let (program, default) = self.solver.command();
        if args.first().is_none_or(|first| first.starts_with('-')) {
            args.splice(..0, default.iter().map(|&word| word.to_owned()));
        }
        Ok(Invocation {
            solver: self.solver,
            program,
            args,
            folder: self.stem.parent().context("a case has a folder")?.to_owned(),
            input: self.input.as_deref().and_then(Path::file_name).map(PathBuf::from),
            status,
        })
    }

    pub fn check_status(&self, invocation: &Invocation, outcome: &Outcome) -> Result<()> {
        // A user's answer file that says `none` has said all that status 1 does.
        let implied = !self.strict && outcome.status == 1 && !self.answers.is_empty();
        let expected = invocation.status.unwrap_or(implied.into());
        let Outcome { status, stderr, .. } = outcome;
        ensure!(*status == expected, "exit status {status}, not {expected}\n{stderr}");
        Ok(())
    }

    /// Compares the output with each expected one. Unless `is_exact`, two right answers agree.
    pub fn check_answers(
        &self,
        invocation: &Invocation,
        outcome: &Outcome,
        is_exact: bool,
    ) -> Result<()> {
        for path in &self.answers {
            let (expected, name) =
                (fs::read(path)?, path.file_name().unwrap_or_default().display());
            let differs = |why: &str| {
                let diff = diff(&expected, &outcome.stdout);
                anyhow!("the output (+) differs from {name} (-){why}\n{diff}")
            };
            if is_exact || self.strict {
                ensure!(expected == outcome.stdout, differs(""));
            } else if normalized(&expected) != normalized(&outcome.stdout) {
                let input = self.input.as_ref().filter(|_| invocation.solves());
                let puzzles = input.and_then(|input| Puzzles::read(input, None).ok());
                let puzzles = puzzles.ok_or_else(|| differs(""))?;
                for (place, text) in [("that file", &expected), ("the output", &outcome.stdout)] {
                    if let Some(objection) = puzzles.objection(text) {
                        return Err(differs(&format!("; in {place}, {}", objection.cause)));
                    }
                }
            }
        }
        Ok(())
    }
}

/// How a case is run.
#[derive(Debug)]
pub struct Invocation {
    pub solver: Solver,
    program: &'static str,
    pub args: Vec<String>,
    pub folder: PathBuf,
    /// The input's name within the folder, so that messages are the same on every machine.
    pub input: Option<PathBuf>,
    status: Option<i32>,
}

impl Invocation {
    pub fn command(&self, programs: &Programs) -> Result<Command> {
        let mut command = programs.command(self.program);
        command.current_dir(&self.folder).args(&self.args);
        match &self.input {
            Some(input) if self.solver.is_judge() => {
                command.stdin(File::open(self.folder.join(input))?)
            }
            input => command.args(input),
        };
        Ok(command)
    }

    /// Whether the output is the answers to the input's puzzles.
    pub fn solves(&self) -> bool {
        self.solver.is_judge() || self.args[0] == "solve"
    }

    /// Whether `flag` is among the arguments, with or without a value.
    pub fn has_flag(&self, flag: &str) -> bool {
        self.args.iter().any(|arg| arg.split('=').next() == Some(flag))
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.program)?;
        self.args.iter().try_for_each(|arg| write!(f, " {arg}"))?;
        let redirect = if self.solver.is_judge() { "< " } else { "" };
        self.input.iter().try_for_each(|input| write!(f, " {redirect}{}", input.display()))
    }
}

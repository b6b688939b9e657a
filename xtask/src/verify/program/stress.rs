//! `--stress`: the program on generated inputs, until it is wrong.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gridsolve::contest::{Statement, TestCase, TestSet};
use gridsolve::grid::text::{Lang, Layout, Style};
use gridsolve::{Options, Puzzle, Reader};
use rayon::prelude::*;

use super::judge::{Judge, Ruling, Verdict};
use super::shrink::smaller;

/// Each try at a smaller input may take the whole time limit, so the tries get a limit of their own.
const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// An input of up to this many bytes is shown.
const MOST_SHOWN: usize = 600;

pub struct Stress<'a> {
    pub judge: &'a Judge<'a>,
    pub count: u64,
    pub seed: u64,
    pub is_exact: bool,
    /// Where a failing input is saved.
    pub folder: &'a Path,
}

struct Failure {
    puzzles: Vec<Puzzle>,
    case: TestCase,
    ruling: Ruling,
}

impl Stress<'_> {
    pub fn run(&self) -> Result<ExitCode> {
        let statement = self
            .judge
            .kind
            .and_then(Statement::of)
            .context("--stress takes --kind tudoku, sudoku or queen")?;
        let tests = TestSet::new(statement, self.count, self.seed);
        let tests = self.list_style().into_iter().fold(tests, TestSet::with_style);
        let inputs = (0..self.count).map(|index| Ok(tests.puzzles(index)?));
        if let Some((index, failure)) = self.first_failure(&tests, inputs, None)? {
            let (number, verdict) = (index + 1, failure.ruling.verdict);
            println!("input {number} of {}, seed {}: {verdict}", self.count, self.seed);
            self.save(&self.shrunk(&tests, failure)?)?;
            return Ok(ExitCode::FAILURE);
        }
        println!(
            "{} passed, 0 failed; another --seed than {} gives other inputs",
            self.count, self.seed
        );
        Ok(ExitCode::SUCCESS)
    }

    /// The statement allows Python's spelling and JSON's. The folder's own cases show which the program reads.
    fn list_style(&self) -> Option<Style> {
        let style = |path: PathBuf| {
            let record = Reader::open(path, &Options::default()).ok()?.next()?.ok()?;
            Some(record.details()?.style()).filter(|style| style.layout() == Layout::List)
        };
        let paths = fs::read_dir(self.folder).ok()?.flatten().map(|entry| entry.path());
        paths
            .filter(|path| gridsolve::contest::is_named_as_input(path) && path.is_file())
            .min()
            .and_then(style)
    }

    fn failure(&self, tests: &TestSet, puzzles: Vec<Puzzle>) -> Result<Option<Failure>> {
        let [russian, english] =
            [Lang::Ru, Lang::En].map(|lang| tests.clone().with_lang(lang).write(&puzzles));
        let (russian, english) = (russian?, english?);
        let input = tempfile::NamedTempFile::new()?;
        fs::write(&input, &russian.input)?;
        let expected = [&russian, &english].map(|case| case.output.clone().into_bytes());
        let ruling = self.judge.rule(input.path(), &expected, self.is_exact)?;
        let is_english =
            ruling.output.starts_with(b"Scenario") || ruling.output.starts_with(b"Wrong");
        let case = if is_english { english } else { russian };
        Ok((ruling.verdict != Verdict::Right).then_some(Failure { puzzles, case, ruling }))
    }

    /// The first of `inputs` on which the program fails, with `verdict` if one is given, and its index.
    fn first_failure(
        &self,
        tests: &TestSet,
        inputs: impl Iterator<Item = Result<Vec<Puzzle>>>,
        verdict: Option<Verdict>,
    ) -> Result<Option<(usize, Failure)>> {
        let mut inputs = inputs.enumerate().peekable();
        while inputs.peek().is_some() {
            let round: Vec<_> = inputs.by_ref().take(rayon::current_num_threads()).collect();
            let try_one =
                |(index, puzzles): (usize, Result<_>)| Ok((index, self.failure(tests, puzzles?)?));
            for (index, failure) in
                round.into_par_iter().map(try_one).collect::<Result<Vec<_>>>()?
            {
                let is_wanted =
                    |failure: &Failure| verdict.is_none_or(|v| v == failure.ruling.verdict);
                if let Some(failure) = failure.filter(is_wanted) {
                    return Ok(Some((index, failure)));
                }
            }
        }
        Ok(None)
    }

    /// Takes a smaller input that earns the same verdict, again and again.
    fn shrunk(&self, tests: &TestSet, mut failure: Failure) -> Result<Failure> {
        let (start, mut tried) = (Instant::now(), 0);
        loop {
            // The bolder cuts before the one that last worked will mostly fail again, so they wait for the next pass.
            let inputs = smaller(failure.puzzles.clone()).skip(tried);
            let inputs = inputs.take_while(|_| start.elapsed() < SHRINKING_TIME).map(Ok);
            match self.first_failure(tests, inputs, Some(failure.ruling.verdict))? {
                Some((index, next)) => (tried, failure) = (tried + index, next),
                None if tried > 0 => tried = 0,
                None => return Ok(failure),
            }
        }
    }

    fn save(&self, Failure { case, ruling, .. }: &Failure) -> Result<()> {
        let paths =
            |number| ["in", "out"].map(|end| self.folder.join(format!("stress-{number}.{end}")));
        let is_free = |[input, output]: &[PathBuf; 2]| {
            !input.exists() && !output.exists()
                || fs::read(input).is_ok_and(|old| old == case.input.as_bytes())
        };
        let [input, output] = (1..).map(paths).find(is_free).expect("there is no end of numbers");
        fs::create_dir_all(self.folder)
            .and_then(|()| fs::write(&input, &case.input))
            .and_then(|()| fs::write(&output, &case.output))
            .with_context(|| format!("cannot write {}", input.display()))?;
        ruling.print(&input.display().to_string());
        if case.input.len() <= MOST_SHOWN {
            println!("the input, saved with its answer:\n{}", case.input.trim_end());
        }
        Ok(())
    }
}

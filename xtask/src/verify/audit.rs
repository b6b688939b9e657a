//! The checks that need no expected answer: the engines agree, and what they say is true.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xtask::{Outcome, Programs};

use super::case::{Invocation, Solver, has_extension};
use super::check::{self, Record};
use super::diff::diff;

const BACKENDS: [&str; 3] = ["avx512", "avx2", "portable"];

/// The flags that decide how a file is read, each of which takes a value.
const READING_FLAGS: [&str; 6] =
    ["--kind", "--size", "--alphabet", "--column", "--from", "--ignore"];

pub struct Auditor {
    programs: Programs,
    limit: Duration,
    available: Vec<&'static str>,
    /// How many puzzles were audited, and how many of those the checker read for itself.
    puzzles: AtomicUsize,
    reread: AtomicUsize,
}

impl Auditor {
    /// Asks `gridsolve` which SIMD back ends this CPU runs.
    pub fn new(programs: &Programs, limit: Duration) -> Result<Self> {
        let mut available = Vec::new();
        for backend in BACKENDS {
            let mut version = programs.command("gridsolve");
            let outcome =
                Outcome::of(version.arg("--version").env("GRIDSOLVE_ISA", backend), limit)?;
            if outcome.status == 0 {
                available.push(backend);
            }
        }
        ensure!(!available.is_empty(), "gridsolve runs with no back end");
        Ok(Self {
            programs: programs.clone(),
            limit,
            available,
            puzzles: 0.into(),
            reread: 0.into(),
        })
    }

    /// A line that says which engines are compared, and which cannot be.
    pub fn coverage(&self) -> String {
        let tried = format!("engines: dlx, {}", self.available.join(", "));
        let missing: Vec<_> =
            BACKENDS.into_iter().filter(|b| !self.available.contains(b)).collect();
        match missing.is_empty() {
            true => tried,
            false => format!("{tried}; not tried, as this CPU lacks it: {}", missing.join(", ")),
        }
    }

    /// A line that says how far a misread would have shown.
    pub fn reading(&self) -> String {
        let [reread, all] =
            [&self.reread, &self.puzzles].map(|count| count.load(Ordering::Relaxed));
        format!("givens: {reread} of {all} puzzles read again by the checker")
    }

    /// Audits a case that solves its input, and passes any other.
    pub fn audit(&self, invocation: &Invocation, outcome: &Outcome) -> Result<()> {
        match &invocation.input {
            _ if !invocation.solves() || invocation.has_flag("--timeout") => Ok(()),
            None => Ok(()),
            Some(input) if has_extension(input, &["dlx"]) => {
                self.audit_cover(&invocation.folder.join(input), invocation, outcome)
            }
            Some(_) => self.audit_grids(invocation, outcome),
        }
    }

    fn audit_cover(&self, input: &Path, invocation: &Invocation, outcome: &Outcome) -> Result<()> {
        // The checker reads only UTF-8.
        let Ok(problem) = fs::read_to_string(input) else { return Ok(()) };
        if is_partial(invocation, outcome) {
            return Ok(());
        }
        let record = serde_json::from_slice(&self.solve(invocation, "auto", self.available[0])?)?;
        check::cover_output(&problem, &record, &String::from_utf8_lossy(&outcome.stdout))
    }

    fn audit_grids(&self, invocation: &Invocation, outcome: &Outcome) -> Result<()> {
        let reference = self.solve(invocation, "auto", self.available[0])?;
        for backend in &self.available[1..] {
            let other = self.solve(invocation, "auto", backend)?;
            let first = self.available[0];
            ensure!(
                other == reference,
                "{first} and {backend} disagree\n{}",
                diff(&reference, &other)
            );
        }
        let records = checked_records(&reference)?;
        // The checker reads only UTF-8, and knows nothing of flags that change the reading.
        let input = invocation.input.iter().filter(|_| !invocation.has_flag("--alphabet"));
        for text in input.filter_map(|input| fs::read_to_string(invocation.folder.join(input)).ok())
        {
            self.reread.fetch_add(check::givens(&text, &records)?, Ordering::Relaxed);
        }
        let read = records.iter().filter(|record| record.status != "unreadable").count();
        self.puzzles.fetch_add(read, Ordering::Relaxed);
        if records.iter().all(Record::is_classic) {
            let by_links = checked_records(&self.solve(invocation, "dlx", self.available[0])?)?;
            // Under --first the two may rightly pick different solutions, and each was checked.
            let [simd, dlx] = [&records, &by_links].map(|records| verdicts(records));
            ensure!(
                simd == dlx,
                "simd and dlx disagree\n{}",
                diff(simd.as_bytes(), dlx.as_bytes())
            );
        }
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        match invocation.solver {
            _ if is_partial(invocation, outcome) => Ok(()),
            Solver::Tudoku => check::tudoku_output(&records, &stdout),
            // Another engine may rightly find another solution first.
            Solver::SudokuDlx if invocation.has_flag("--first") => {
                let by_links = self.solve(invocation, "dlx", self.available[0])?;
                check::output_shows(&checked_records(&by_links)?, &stdout)
            }
            _ if invocation.has_flag("--first") && invocation.has_flag("--engine") => Ok(()),
            _ => check::output_shows(&records, &stdout),
        }
    }

    /// The case's puzzles with their answers, as JSON Lines.
    fn solve(&self, invocation: &Invocation, engine: &str, backend: &str) -> Result<Vec<u8>> {
        let mut command = self.programs.command("gridsolve");
        command.current_dir(&invocation.folder).env("GRIDSOLVE_ISA", backend);
        command.args(["solve", "--quiet", "--jobs=1", "--to=jsonl", "--engine", engine]);
        command.args(match invocation.solver {
            Solver::Tudoku => Some("--kind=tudoku"),
            Solver::SudokuDlx => Some("--kind=sudoku"),
            Solver::QueenTrace => Some("--kind=queen"),
            Solver::Formats | Solver::Any => None,
        });
        let mut args = invocation.args.iter();
        while let Some(arg) = args.next() {
            match arg.split_once('=') {
                None if arg == "--first" => command.arg(arg),
                None if READING_FLAGS.contains(&&**arg) => command.arg(arg).args(args.next()),
                Some((flag, _)) if READING_FLAGS.contains(&flag) => command.arg(arg),
                _ => continue,
            };
        }
        let outcome = Outcome::of(command.args(&invocation.input), self.limit)?;
        ensure!(outcome.status <= 2, "{engine} on {backend} crashed\n{}", outcome.stderr);
        Ok(outcome.stdout)
    }
}

/// A run that refuses or drops records prints fewer answers than there are puzzles.
fn is_partial(invocation: &Invocation, outcome: &Outcome) -> bool {
    outcome.status == 2 || invocation.has_flag("--only")
}

fn checked_records(jsonl: &[u8]) -> Result<Vec<Record>> {
    let records = serde_json::Deserializer::from_slice(jsonl).into_iter::<Record>();
    let check = |record: serde_json::Result<Record>| {
        let record = record.context("gridsolve wrote bad JSON Lines")?;
        record.check().with_context(|| format!("the checker rejects line {}", record.line))?;
        Ok(record)
    };
    records.map(check).collect()
}

fn verdicts(records: &[Record]) -> String {
    let describe = |record: &Record| {
        let solution = record.solution.as_str().filter(|_| record.status == "unique");
        format!("line {}: {} {}\n", record.line, record.status, solution.unwrap_or_default())
    };
    records.iter().map(describe).collect()
}

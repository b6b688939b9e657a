//! From one run of the program to its verdict.

use std::fmt;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use gridsolve::Kind;

use super::family;
use super::process::{Ending, Run};
use crate::verify::answers::{Puzzles, headings, normalized};
use crate::verify::diff::{diff, visible};

/// An output may be this many bytes, and [`GROWTH`] times the size of its input and expected output.
const MOST_BYTES: usize = 1 << 20;
/// A grid in a frame is several times as long as its line.
const GROWTH: usize = 8;
/// Enough for a panic's message or the end of a traceback.
const STDERR_LINES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    WrongAnswer,
    Crash,
    TooSlow,
    /// We can neither read the input nor compare the output with anything.
    NotJudged,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Right => "right",
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::TooSlow => "too slow",
            Self::NotJudged => "not judged",
        })
    }
}

pub struct Ruling {
    pub verdict: Verdict,
    /// Why, in any number of lines.
    pub detail: String,
    pub elapsed: Duration,
    pub output: Vec<u8>,
}

impl Ruling {
    pub fn print(&self, name: &str) {
        println!("{:<12} {:>7.3}s  {name}", self.verdict, self.elapsed.as_secs_f64());
        self.detail.lines().for_each(|line| println!("    {line}"));
    }
}

/// A program, and what it is held to.
pub struct Judge<'a> {
    script: &'a str,
    time: Duration,
    pub kind: Option<Kind>,
}

impl<'a> Judge<'a> {
    pub fn new(script: &'a str, time: Duration, kind: Option<Kind>) -> Result<Self> {
        family::prepare().context("cannot prepare to run the program")?;
        Ok(Self { script, time, kind })
    }

    /// Runs the program on `input`. With `is_exact`, only the bytes of one of `expected` are right.
    pub fn rule(&self, input: &Path, expected: &[Vec<u8>], is_exact: bool) -> Result<Ruling> {
        let file = File::open(input).with_context(|| format!("cannot open {}", input.display()))?;
        let known = file.metadata()?.len() as usize + expected.first().map_or(0, Vec::len);
        let most_bytes = MOST_BYTES + GROWTH * known;
        let Run { ending, stdout, stderr, elapsed } =
            Run::of(self.script, file, self.time, most_bytes).context("cannot run the program")?;
        let (verdict, detail) = match ending {
            Ending::OutOfTime => (Verdict::TooSlow, format!("still running after {:?}", self.time)),
            Ending::Flooded => {
                (Verdict::WrongAnswer, format!("stopped after {most_bytes} bytes of output"))
            }
            Ending::Exited(status) if !status.success() => {
                (Verdict::Crash, format!("{status}\n{}", last_lines(&stderr)))
            }
            Ending::Exited(_) => self.weigh(input, &stdout, expected, is_exact),
        };
        Ok(Ruling { verdict, detail, elapsed, output: stdout })
    }

    fn weigh(
        &self,
        input: &Path,
        output: &[u8],
        expected: &[Vec<u8>],
        is_exact: bool,
    ) -> (Verdict, String) {
        let differs = |expected: &[u8], output: &[u8]| {
            let diff = diff(expected, output);
            (Verdict::WrongAnswer, format!("the output (+) differs from the expected (-)\n{diff}"))
        };
        if is_exact && !expected.is_empty() && !expected.iter().any(|bytes| bytes == output) {
            let alike = expected.iter().find(|bytes| bytes.first() == output.first());
            return differs(alike.unwrap_or(&expected[0]), output);
        }
        let expected = expected.first();
        let is_expected = || expected.is_some_and(|bytes| normalized(bytes) == normalized(output));
        let puzzles = match (Puzzles::read(input, self.kind), expected) {
            (Ok(puzzles), _) => puzzles,
            (Err(_), _) if is_expected() => return (Verdict::Right, String::new()),
            (Err(_), Some(bytes)) => {
                return differs(normalized(bytes).as_bytes(), normalized(output).as_bytes());
            }
            (Err(error), None) => return (Verdict::NotJudged, format!("in the input: {error}")),
        };
        let (verdict, mut detail) = match (puzzles.objection(output), expected) {
            (Some(objection), _) if objection.is_certain || !is_expected() => {
                (Verdict::WrongAnswer, objection.cause + "\n")
            }
            (None, Some(bytes)) if headings(output) < headings(bytes) => {
                let cause = "a heading is missing: `Сценарий #1:` or `Scenario #1:`, in UTF-8\n";
                (Verdict::WrongAnswer, cause.to_owned())
            }
            (None, _) if puzzles.is_misspelt(output) && !is_expected() => {
                let cause = "expected rows of numbers, `wrong board` or `Wrong Board`\n";
                (Verdict::WrongAnswer, cause.to_owned())
            }
            _ => (Verdict::Right, String::new()),
        };
        let flaw =
            expected.and_then(|bytes| puzzles.objection(bytes)).filter(|flaw| flaw.is_certain);
        detail.extend(flaw.map(|flaw| format!("note: in the expected output, {}", flaw.cause)));
        (verdict, detail)
    }
}

fn last_lines(stderr: &[u8]) -> String {
    let text = visible(stderr);
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..].join("\n")
}

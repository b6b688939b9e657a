//! The program on a folder of cases.

use std::collections::BTreeMap;
use std::fs;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use super::judge::{Judge, Ruling, Verdict};
use crate::verify::case::Case;
use crate::verify::suite::Suite;

/// Prints each case's verdict as soon as those before it are known.
pub fn run(judge: &Judge, suite: &Suite, is_exact: bool) -> ExitCode {
    let cases: Vec<&Case> = suite.cases.iter().filter(|case| case.input.is_some()).collect();
    let state = Mutex::new((BTreeMap::new(), Vec::new()));
    cases.iter().enumerate().par_bridge().for_each(|(index, case)| {
        let ruling = rule(judge, case, is_exact).unwrap_or_else(|error| Ruling {
            verdict: Verdict::NotJudged,
            detail: format!("{error:#}"),
            elapsed: Duration::ZERO,
            output: Vec::new(),
        });
        let (waiting, printed) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.insert(index, Ruling { output: Vec::new(), ..ruling });
        while let Some(ruling) = waiting.remove(&printed.len()) {
            ruling.print(&cases[printed.len()].name);
            printed.push(ruling.verdict);
        }
    });
    let (_, mut verdicts) = state.into_inner().unwrap_or_else(PoisonError::into_inner);
    suite.without_cases.iter().for_each(|name| println!("no case found: {name}"));
    suite.print_unanswered();
    verdicts.sort_unstable();
    let counts = verdicts.chunk_by(Verdict::eq).filter(|same| same[0] != Verdict::Right);
    let counts: Vec<_> = counts.map(|same| format!("{} {}", same.len(), same[0])).collect();
    let passed = verdicts.iter().filter(|&&verdict| verdict == Verdict::Right).count();
    let failed = verdicts.len() - passed + suite.without_cases.len();
    let details =
        if counts.is_empty() { String::new() } else { format!(" ({})", counts.join(", ")) };
    println!("{passed} passed, {failed} failed{details}");
    if failed == 0 && passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn rule(judge: &Judge, case: &Case, is_exact: bool) -> Result<Ruling> {
    let expected = case.answers.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let input = case.input.as_deref().expect("the cases without an input were left out");
    judge.rule(input, &expected, is_exact || case.strict)
}

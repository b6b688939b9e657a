//! `gridsolve check`

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::{Attempt, Attempts, Check, Error, Judgement, Options, Puzzle, Record, Result};
use anyhow::{bail, ensure};

use crate::cli::command::Command;
use crate::cli::flags::{
    GlobalFlags, HELP, IoFlags, SolverFlags, Solvers, TextLayout, Timeout, one_of,
};
use crate::cli::input::{AnswerPlace, Answers, Batch, Input, Origin, drop_answers};
use crate::cli::outcome::{Outcome, Selector};
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{Exit, Message, Report, Score, cause_of, shown};
use crate::cli::runner::Runner;

/// The fields of [`Check`], for the records that have none.
const FIELDS: [&str; 6] = ["verdict", "blanks", "correct", "fault", "cells", "cause"];

#[derive(Debug, clap::Args)]
#[command(
    help_template = HELP,
    override_usage = "gridsolve check [OPTIONS] [PUZZLES] [ANSWERS]",
    after_help = "Example: ./mine < 1.in | gridsolve check 1.in -",
    mut_arg("paths", |paths| paths.help("The puzzles, then the answers [default: the stored ones]")),
    mut_arg("from", |from| from.help("The puzzles' format [default: detected]")),
    mut_arg("out", |out| out.hide(true)),
    mut_arg("only", |only| only.value_parser(one_of(&selectors()))
        .help("Keep only these verdicts, such as wrong,missing"))
)]
pub struct Flags {
    /// The column or JSON key that holds the answers
    #[arg(long, value_name = "KEY")]
    answer_column: Option<String>,
    /// Time for each puzzle, or none [default: 60]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<Timeout>,
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

fn selectors() -> Vec<Selector> {
    Judgement::ALL.iter().copied().map(Selector::Verdict).collect()
}

pub fn run(mut flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    ensure!(flags.io.output.out.is_none(), "check writes no files under --out; use -o FILE");
    let place = match &mut flags.io.input.paths {
        paths if paths.len() > 2 => {
            bail!("check takes the puzzles and their answers; for many files, name their directory")
        }
        paths if paths.len() == 2 => place_of(paths.remove(1), &paths[0])?,
        _ if flags.answer_column.is_some() => AnswerPlace::Stored,
        _ => AnswerPlace::Nearby,
    };
    let solvers = Solvers::new(&SolverFlags { timeout: flags.timeout, ..Default::default() })?;
    let mut runner = Runner::of(global, flags.io)?;
    if let AnswerPlace::File(path) | AnswerPlace::Mirror(path) = &place {
        runner.spare(path)?;
    }
    let explains = !runner.settings.is_data();
    let mut options = Options::default();
    match place {
        AnswerPlace::Stored => runner.options.answer_column = flags.answer_column,
        _ => {
            options.column = flags.answer_column;
            Arc::get_mut(&mut runner.inputs).into_iter().for_each(drop_answers);
        }
    }
    let is_found = |input: &Input| matches!(input.origin, Origin::Found { .. });
    if let AnswerPlace::File(path) = &place {
        let refusal = format!("the puzzles are a directory, so {} must be one too", shown(path));
        ensure!(!runner.inputs.iter().any(is_found), refusal);
    }
    if matches!(place, AnswerPlace::Nearby) {
        runner.inputs.iter().filter_map(other_answers).for_each(|note| report.say(&note));
    }
    let is_stored = matches!(place, AnswerPlace::Stored | AnswerPlace::Nearby);
    runner.answers = Some(Answers { place, options });
    runner.run(&Checker { solvers, explains }, report)?;
    if is_stored && report.tally().scores.are_all_missing() {
        let advice = "found no answers; name their file after the puzzles, or their key with --answer-column";
        report.say(&Message::note(advice));
    }
    if report.tally().puzzles == 0 {
        report.say(&Message::warning("there was nothing to check").with_exit(Exit::Faulty));
    }
    Ok(())
}

/// A data set may hold a model's predictions beside the true solutions, which would score 100%.
fn other_answers(input: &Input) -> Option<Message> {
    // A pipe cannot be read twice.
    let is_named_file = input.origin == Origin::Named && input.path.is_file();
    let names = Attempts::columns(is_named_file.then(|| File::open(&input.path))?.ok()?);
    let text = format_args!(
        "there are answers in each of {names:?}, and only the stored solutions are checked; \
         choose with --answer-column"
    );
    (names.len() > 1).then(|| Message::note(text).in_file(input))
}

fn place_of(answers: PathBuf, puzzles: &Path) -> anyhow::Result<AnswerPlace> {
    let is_stdin = |path: &Path| path == Path::new("-");
    ensure!(
        !(is_stdin(&answers) && is_stdin(puzzles)),
        "only one of the two can be standard input"
    );
    // A board of the smallest size has 16 cells, and few file names are that many digits and dots.
    let is_board = |text: &&str| {
        text.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'.').count() >= 16
            && !text.contains('/')
    };
    Ok(match (answers.metadata(), answers.to_str().filter(is_board)) {
        _ if is_stdin(&answers) => AnswerPlace::File(answers),
        (Ok(found), _) if found.is_dir() => AnswerPlace::Mirror(answers),
        (Ok(_), _) => AnswerPlace::File(answers),
        (Err(_), Some(text)) => AnswerPlace::Argument(text.to_owned()),
        (Err(error), None) => bail!("{}: {}", shown(&answers), cause_of(&error)),
    })
}

struct Checker {
    solvers: Solvers,
    /// JSON and CSV carry each cause themselves.
    explains: bool,
}

impl Checker {
    fn check(&self, puzzles: &[Puzzle], attempts: &[Attempt]) -> Vec<Result<(Check, Option<u64>)>> {
        // An exact cover problem ends its batch, and the classic grids before it need no time limit.
        let Some(last) = puzzles.last() else { return Vec::new() };
        let checks = self.solvers.of(last).check_batch(puzzles, attempts);
        let line = |index: usize| attempts.get(index).and_then(Attempt::line);
        (0..).zip(checks).map(|(index, check)| Ok((check?, line(index)))).collect()
    }
}

impl Command for Checker {
    /// With the line of the answer in its own file.
    type Answer = (Check, Option<u64>);

    fn batch_size(&self) -> BatchSize {
        self.solvers.batch_size()
    }

    fn fields(&self) -> &'static [&'static str] {
        &FIELDS
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Self::Answer>> {
        self.check(puzzles, &[])
    }

    fn answer_batch(&self, batch: &Batch) -> Vec<Result<Self::Answer>> {
        self.check(&batch.puzzles, &batch.attempts)
    }

    #[inline]
    fn judge(&self, _: &Record, _: &Puzzle, (check, line): &mut Self::Answer) -> Outcome {
        let mut outcome = Outcome { score: Some(Score::of(check)), ..Outcome::default() };
        if check.verdict != Judgement::Right {
            outcome.exit = Exit::Faulty;
        }
        if let Some(cause) = check.cause.as_ref().filter(|_| self.explains) {
            let place = line.map_or_else(String::new, |line| format!(" on line {line}"));
            let text = format_args!("the answer{place} is {}: {cause}", check.verdict);
            outcome.messages.push(Message::warning(text));
        }
        outcome
    }

    #[inline]
    fn write(&self, _: &Puzzle, (check, _): &Self::Answer, out: &mut RecordWriter) -> Result<()> {
        match out.is_data() {
            true => out.facts(check),
            false => out.line(Spacing::Line, check.verdict),
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        match out.is_data() {
            true => out.no_answer(error, &FIELDS),
            false => out.line(Spacing::Line, error.status()),
        }
    }
}

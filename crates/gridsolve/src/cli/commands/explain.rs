//! `gridsolve explain`

use crate::{Error, Explanation, NextStep, Puzzle, Record, Result, Solver, Status};

use crate::cli::command::Command;
use crate::cli::flags::{
    GlobalFlags, HELP, IoFlags, RatingFlags, SolverFlags, Solvers, TextLayout,
};
use crate::cli::outcome::Outcome;
use crate::cli::output::{RecordWriter, Spacing};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::Report;
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve explain --hint puzzle.txt")]
pub struct Flags {
    /// Give only the next step
    #[arg(long, conflicts_with = "max_rating")]
    hint: bool,
    #[command(flatten)]
    limits: RatingFlags,
    #[command(flatten)]
    io: IoFlags<TextLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let limit = SolverFlags { timeout: flags.limits.timeout, ..Default::default() };
    let boards = Solvers::new(&limit)?.boards;
    let explain = Explain { solver: flags.limits.solver()?, boards, is_one_step: flags.hint };
    Runner::of(global, flags.io)?.run(&explain, report)
}

struct Explain {
    solver: Solver,
    /// With a time limit, for the searches that other boards than the classic 9×9 may need.
    boards: Solver,
    is_one_step: bool,
}

enum Steps {
    All(Explanation),
    Next(NextStep),
}

impl Command for Explain {
    type Answer = Steps;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 64)
    }

    fn fields(&self) -> &'static [&'static str] {
        match self.is_one_step {
            true => &["status", "steps"],
            false => &["status", "rating", "technique", "difficulty", "steps"],
        }
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Steps>> {
        let steps = |puzzle: &Puzzle| {
            let solver = if puzzle.as_grid().is_some() { &self.solver } else { &self.boards };
            match self.is_one_step {
                true => solver.next_step(puzzle).map(Steps::Next),
                false => solver.explain(puzzle).map(Steps::All),
            }
        };
        puzzles.iter().map(steps).collect()
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, steps: &mut Steps) -> Outcome {
        if puzzle.as_grid().is_none() {
            *steps = match steps {
                Steps::All(all) => Steps::All(all.clone().with_alphabet(record.alphabet())),
                Steps::Next(next) => Steps::Next(next.clone().with_alphabet(record.alphabet())),
            };
        }
        Outcome::judged(Status::Unique, record, puzzle)
    }

    fn write(&self, _: &Puzzle, steps: &Steps, out: &mut RecordWriter) -> Result<()> {
        match (steps, out.is_data()) {
            (Steps::All(all), true) => out.data(Status::Unique, Some(&all.solution()), all),
            (Steps::All(all), false) => out.text(Spacing::Paragraph, all),
            (Steps::Next(next), true) => out.data(Status::Unique, None, next),
            (Steps::Next(next), false) => out.text(Spacing::Paragraph, next),
        }
        Ok(())
    }

    fn write_error(&self, puzzle: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        let fields = &self.fields()[1..];
        let faulty = puzzle.filter(|_| matches!(error, Error::NotUnique(_)) && !self.is_one_step);
        let diagnosis = faulty.and_then(|puzzle| self.boards.diagnose(puzzle).ok()?);
        match (error, diagnosis.map(|it| it.with_alphabet(out.record().alphabet()))) {
            (_, diagnosis) if out.is_data() => out.diagnosed(error, fields, diagnosis.as_ref()),
            (Error::WrongBoard(_), _) => out.line(Spacing::Paragraph, error),
            (_, Some(why)) => {
                out.text(Spacing::Paragraph, format_args!("{}\n{why}", error.status()))
            }
            _ => out.line(Spacing::Paragraph, error.status()),
        }
    }
}

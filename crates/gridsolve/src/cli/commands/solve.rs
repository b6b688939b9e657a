//! `gridsolve solve`

use crate::grid::text::UnreadSolution;
use crate::{Answer, Goal, Grid, Puzzle, Record, Result, Solution, Solver, Status, Stored};
use anyhow::ensure;

use crate::cli::command::Command;
use crate::cli::flags::{BoardLayout, GlobalFlags, HELP, IoFlags, SolverFlags, Solvers};
use crate::cli::outcome::{Outcome, Selector};
use crate::cli::output::RecordWriter;
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{Exit, Message, Report};
use crate::cli::runner::Runner;

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve solve puzzles/ --out answers/")]
pub struct Flags {
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    solver: SolverFlags,
    #[command(flatten)]
    io: IoFlags<BoardLayout>,
}

pub fn run(flags: Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    check_only(&flags.io.only, flags.first)?;
    let goal = if flags.first { Goal::First } else { Goal::Prove };
    let solvers = Solvers::new(&flags.solver)?.map(|solver| solver.with_goal(goal));
    Runner::of(global, flags.io)?.run(&Solve(solvers), report)
}

/// Refuses a filter that no puzzle could pass, as its empty output would look like a finding.
fn check_only(only: &[Selector], first: bool) -> anyhow::Result<()> {
    let (absent, why): (&[_], _) = match first {
        false => (&[Status::Solved], "only --first gives the status `solved`"),
        true => (&[Status::Unique, Status::Multiple], "with --first the status is `solved`"),
    };
    let is_absent =
        |word: &Selector| absent.iter().any(|&status| *word == Selector::Status(status));
    ensure!(only.is_empty() || !only.iter().all(is_absent), "--only would keep nothing: {why}");
    Ok(())
}

struct Solve(Solvers);

impl Command for Solve {
    type Answer = Answer;

    fn batch_size(&self) -> BatchSize {
        self.0.batch_size()
    }

    fn fields(&self) -> &'static [&'static str] {
        &["status", "solution", "stored"]
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Answer>> {
        self.0.answer(puzzles, Solver::solve_batch)
    }

    #[inline]
    fn judge(&self, record: &Record, puzzle: &Puzzle, answer: &mut Answer) -> Outcome {
        let mut outcome = Outcome::judged(answer.status, record, puzzle);
        if let Some(blanks) = answer.stalled {
            let sequel = match answer.solution {
                Some(_) => "finished by search",
                None => "a search does not finish it either",
            };
            let text = format_args!("the rule stalls with {blanks} cells blank; {sequel}");
            outcome.messages.push(Message::note(text));
        }
        answer.audit(record);
        let complaint = match &answer.stored {
            Some(Stored::Wrong(how)) => Some(format!("the stored solution is wrong: {how}")),
            Some(Stored::Malformed(cause)) => {
                outcome.is_malformed = true;
                // Of one that is nearly a board the reader speaks, and shows the place.
                let unread = record.details().and_then(|record| record.unread_solution());
                let is_told = matches!(unread, Some(UnreadSolution::Broken(_)));
                (!is_told).then(|| format!("the stored solution is malformed: {cause}"))
            }
            stored => {
                outcome.is_missing = *stored == Some(Stored::Missing);
                outcome.is_stored_right = *stored == Some(Stored::Right);
                return outcome;
            }
        };
        outcome.messages.extend(complaint.map(Message::warning));
        (outcome.is_mismatch, outcome.exit) = (true, Exit::Faulty);
        outcome
    }

    #[inline]
    fn write(&self, _: &Puzzle, answer: &Answer, out: &mut RecordWriter) -> Result<()> {
        out.answer(answer)
    }

    #[inline]
    fn plain_line<'a>(_: &Puzzle, answer: &'a Answer) -> Option<(&'a Grid, Option<Status>)> {
        let Some(Solution::Grid(solution)) = &answer.solution else { return None };
        Some((solution, Some(answer.status)))
    }
}

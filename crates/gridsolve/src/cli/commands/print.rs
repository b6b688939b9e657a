//! `gridsolve print`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::formats::print::{Booklet, Figure, Paper, PerPage};
use crate::{
    Answer, Error, Grade, Puzzle, Rating, Record, Result, Solution, Solver, Status, formats,
};
use anyhow::{anyhow, bail, ensure};

use crate::cli::command::Command;
use crate::cli::flags::{
    GlobalFlags, HELP, InputFlags, SolverFlags, Solvers, Timeout, max_rating, one_of,
};
use crate::cli::lock::lock;
use crate::cli::outcome::Outcome;
use crate::cli::output::{self, AtomicFile, OutputSettings, RecordWriter};
use crate::cli::pipeline::BatchSize;
use crate::cli::report::{Message, Report, cause_of, shown};
use crate::cli::runner::Runner;

/// Above this a rating takes tens to thousands of times longer, and changes no difficulty.
const MAX_RATING: &str = "8.7";

#[derive(Debug, clap::Args)]
#[command(
    help_template = HELP,
    after_help = "Example: gridsolve print puzzles.txt -o book.pdf --per-page 6 --solutions"
)]
pub struct Flags {
    /// A .pdf, or an .svg for one board
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Boards to a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", value_parser = one_of(PerPage::ALL), default_value_t)]
    #[arg(hide_possible_values = true)]
    per_page: PerPage,
    /// a4 or letter
    #[arg(long, value_parser = one_of(Paper::ALL), default_value_t, hide_possible_values = true)]
    paper: Paper,
    /// A heading for each page of a PDF
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add the solutions: at the back, or in an SVG
    #[arg(long)]
    solutions: bool,
    /// Rate no higher; above R, print a +
    #[arg(long, value_name = "R", value_parser = max_rating, default_value = MAX_RATING)]
    max_rating: Rating,
    /// Time to solve each board, or none [default: 60]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<Timeout>,
    #[command(flatten)]
    input: InputFlags,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Pdf,
    Svg,
}

pub fn run(flags: &Flags, global: &GlobalFlags, report: &mut Report) -> anyhow::Result<()> {
    let solver =
        Solvers::new(&SolverFlags { timeout: flags.timeout, ..Default::default() })?.boards;
    let runner = Runner::new(global, &flags.input, OutputSettings::default());
    output::refuse_to_overwrite([flags.output.as_path()], &*runner.inputs)?;
    let medium = Medium::of(&flags.output)?;
    ensure!(flags.title.is_none() || medium == Medium::Pdf, "an SVG has no --title; use a .pdf");
    let refusal = |error| anyhow!("cannot write {}: {}", shown(&flags.output), cause_of(&error));
    output::clean_up_on_signals()?;
    let mut file = AtomicFile::create(&flags.output).map_err(refusal)?;

    let solver = solver.with_max_rating(flags.max_rating);
    let draw = Draw { solver, solutions: flags.solutions, figures: Mutex::default() };
    runner.run(&draw, report)?;
    let name = shown(&flags.output);
    ensure!(
        !report.has_lost_records(),
        "cannot write {name}: an input broke off, so any older file is kept"
    );
    let bytes = medium.render(flags, &lock(&draw.figures))?;
    file.write_all(&bytes).and_then(|()| file.commit()).map_err(refusal)
}

impl Medium {
    fn of(path: &Path) -> anyhow::Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("pdf") => Ok(Self::Pdf),
            Some("svg") => Ok(Self::Svg),
            _ => bail!("{} should end in .pdf or .svg", shown(path)),
        }
    }

    fn render(self, flags: &Flags, figures: &[Figure]) -> anyhow::Result<Vec<u8>> {
        ensure!(!figures.is_empty(), "there is nothing to print");
        match (self, figures) {
            (Self::Svg, [figure]) => Ok(figure.to_svg().into_bytes()),
            (Self::Svg, _) => bail!("an SVG holds one board, not {}; use a .pdf", figures.len()),
            (Self::Pdf, _) => {
                let booklet = Booklet::new().with_paper(flags.paper).with_per_page(flags.per_page);
                Ok(flags.title.iter().fold(booklet, Booklet::with_title).to_pdf(figures)?)
            }
        }
    }
}

struct Draw {
    solver: Solver,
    solutions: bool,
    figures: Mutex<Vec<Figure>>,
}

/// What is found out about a puzzle before it is drawn.
#[derive(Default)]
struct Findings {
    answer: Option<Answer>,
    grade: Option<Grade>,
}

impl Command for Draw {
    type Answer = Findings;

    const IS_SEQUENTIAL: bool = true;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Findings>> {
        let findings = |puzzle: &Puzzle| match puzzle {
            Puzzle::Cover(_) => Err(puzzle.unsupported("it cannot be drawn")),
            // Such a board has no rating, and may take a minute to solve.
            Puzzle::Board(_) | Puzzle::Variant(_) if !self.solutions => Ok(Findings::default()),
            _ => {
                let grade = self.solver.grade(puzzle).ok().map(|grading| grading.grade);
                Ok(Findings { answer: Some(self.solver.solve(puzzle)?), grade })
            }
        };
        puzzles.iter().map(findings).collect()
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, found: &mut Findings) -> Outcome {
        let Some(Answer { status, .. }) = found.answer else { return Outcome::default() };
        let mut outcome = Outcome::judged(status, record, puzzle);
        match (status, puzzle) {
            (_, Puzzle::Queen(_)) => {}
            (Status::Multiple, _) => {
                outcome.messages.push(Message::warning("printed, but it has several solutions"))
            }
            (Status::NoSolution, _) => {
                outcome.messages.push(Message::warning("printed, but it has no solution"))
            }
            _ => {}
        }
        outcome
    }

    fn write(&self, puzzle: &Puzzle, found: &Findings, out: &mut RecordWriter) -> Result<()> {
        match self.figure(puzzle, found, out.record()) {
            Ok(figure) => lock(&self.figures).push(figure),
            Err(error) => out.say(Message::error(error)),
        }
        Ok(())
    }

    /// A board that could not be solved in time is still drawn.
    fn write_error(&self, puzzle: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        if let (Some(puzzle), Error::GaveUp(_)) = (puzzle, error) {
            let _ = self.write(puzzle, &Findings::default(), out);
        }
    }
}

impl Draw {
    fn figure(&self, puzzle: &Puzzle, found: &Findings, record: &Record) -> anyhow::Result<Figure> {
        let status = found.answer.as_ref().map(|answer| answer.status);
        let solution = found.answer.as_ref().and_then(|answer| answer.solution.as_ref());
        let alphabet = record.details().map(|record| record.style().alphabet()).unwrap_or_default();
        // A classic with a title is solved as a classic, and drawn as it was stated.
        let stated = match record.details().and_then(|record| record.puzzle().ok()) {
            Some(formats::Puzzle::Variant(variant)) => Some(Puzzle::Variant(variant.clone())),
            _ => None,
        };
        let mut figure = match (stated.as_ref().unwrap_or(puzzle), solution) {
            (Puzzle::Queen(board), Some(Solution::Walk(walk))) => {
                return Ok(Figure::queen((**board).clone(), walk.squares())?);
            }
            (Puzzle::Queen(board), _) => {
                return Ok(Figure::queen((**board).clone(), [])?.with_note("Wrong board"));
            }
            (Puzzle::Grid(grid) | Puzzle::Tudoku(grid), _) => Figure::sudoku(*grid),
            (Puzzle::Board(board), _) => Figure::sudoku((**board).clone()).with_alphabet(alphabet),
            (Puzzle::Variant(variant), _) => {
                Figure::variant((**variant).clone()).with_alphabet(alphabet)
            }
            _ => bail!("this kind of puzzle cannot be drawn"),
        };
        if let Some(solved) =
            solution.filter(|_| self.solutions).and_then(|s| s.to_filled()?.to_board())
        {
            figure = figure.with_solution(&solved)?;
        }
        Ok(note(status, found.grade).into_iter().fold(figure, Figure::with_note))
    }
}

/// What stands under a Sudoku: its rating, or that it has no single solution.
fn note(status: Option<Status>, grade: Option<Grade>) -> Option<String> {
    Some(match status? {
        Status::Multiple => "Several solutions".into(),
        Status::NoSolution => "No solution".into(),
        Status::Invalid => "The givens clash".into(),
        _ => {
            let mut note = format!("{} {}", grade?.difficulty(), grade?.rating());
            note[..1].make_ascii_uppercase();
            note
        }
    })
}

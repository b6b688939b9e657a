//! Proving each board unique, once, and wording its caption.

use crate::formats::print::{Figure, Label, Labels};
use crate::{Board, Difficulty, Error, Puzzle, Rating, Result, Solution, Solver, Status};

use super::boards::Entry;
use super::book::difficulty_in;
use super::flags::{Flags, Hidden};
use crate::cli::flags::{SolverFlags, Solvers};
use crate::cli::outcome::Outcome;
use crate::cli::report::Message;

/// A board with its caption.
pub struct Proved {
    pub input: usize,
    pub figure: Figure,
    /// The only one, if solutions are wanted.
    pub solution: Option<Board>,
}

pub struct Prover<'a> {
    flags: &'a Flags,
    labels: Labels,
    solver: Solver,
}

struct Findings {
    status: Status,
    solution: Option<Solution>,
    difficulty: Option<Difficulty>,
    rating: Option<Rating>,
}

impl<'a> Prover<'a> {
    pub fn new(flags: &'a Flags) -> anyhow::Result<Self> {
        let solvers = Solvers::new(&SolverFlags { timeout: flags.timeout, ..Default::default() })?;
        let for_rating = if flags.shows(Hidden::Rating) { flags.max_rating } else { Rating::ZERO };
        // A difficulty is known only once the hard band is passed, whatever --max-rating says.
        let hardest = *Difficulty::Hard.ratings().end();
        let enough =
            if flags.shows(Hidden::Difficulty) { for_rating.max(hardest) } else { for_rating };
        Ok(Self { flags, labels: flags.labels(), solver: solvers.boards.with_max_rating(enough) })
    }

    /// A board without a single solution is drawn too, with its fault in place of a difficulty.
    pub fn prove(&self, entry: &Entry) -> anyhow::Result<(Proved, Outcome)> {
        let Entry { input, record, puzzle, figure, .. } = entry;
        let proved = |figure, solution| Proved { input: *input, figure, solution };
        let noted = |label| proved(figure.clone().with_note(self.labels.get(label)), None);
        let found = match self.find(entry) {
            Ok(found) => found,
            Err(error) => {
                return Ok((noted(Label::Unproved), Outcome::failed(&error, record, Some(puzzle))));
            }
        };
        let mut outcome = Outcome::judged(found.status, record, puzzle);
        let mut warn = |fault| {
            outcome.messages.push(Message::warning(format_args!("printed, but it has {fault}")))
        };
        let proved = match (puzzle, &found.solution, found.status) {
            (Puzzle::Queen(_), Some(walk), _) => {
                proved(puzzle.to_figure(Some(walk))?.with_id(self.flags.id_of(record)), None)
            }
            (Puzzle::Queen(_), ..) => noted(Label::WrongBoard),
            (_, Some(solution), _) => {
                let solution = solution.to_filled().and_then(|filled| filled.to_board());
                let figure = figure.clone().with_note(self.note(entry, &found));
                proved(figure, solution.filter(|_| self.flags.has_solutions()))
            }
            (_, None, Status::Invalid) => noted(Label::Invalid),
            (_, None, Status::Multiple) => {
                warn("several solutions");
                noted(Label::Multiple)
            }
            (_, None, _) => {
                warn("no solution");
                noted(Label::NoSolution)
            }
        };
        Ok((proved, outcome))
    }

    fn find(&self, Entry { puzzle, difficulty: stated, .. }: &Entry) -> Result<Findings> {
        let bare = |status, solution| Findings { status, solution, difficulty: None, rating: None };
        if puzzle.as_grid().is_none() {
            let answer = self.solver.solve(puzzle)?;
            let is_wanted = stated.is_none() && self.flags.shows(Hidden::Difficulty);
            let variant = puzzle.to_variant().filter(|_| is_wanted && answer.solution.is_some());
            let difficulty = variant.and_then(|variant| self.solver.coarse_difficulty(&variant));
            return Ok(Findings { difficulty, ..bare(answer.status, answer.solution) });
        }
        match self.solver.grade(puzzle) {
            Ok(grading) => Ok(Findings {
                difficulty: Some(grading.grade.difficulty()),
                rating: Some(grading.grade.rating()),
                ..bare(Status::Unique, Some(Solution::Grid(grading.solution)))
            }),
            Err(Error::NotUnique(status)) => Ok(bare(status, None)),
            Err(error) => Err(error),
        }
    }

    /// Such as "Hard 4.2".
    fn note(&self, entry: &Entry, found: &Findings) -> String {
        let word = entry.difficulty.as_deref().or(found.difficulty.map(Difficulty::as_str));
        let word = word.filter(|_| self.flags.shows(Hidden::Difficulty)).unwrap_or_default();
        let rating = found.rating.filter(|_| self.flags.shows(Hidden::Rating));
        let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
        format!("{} {rating}", difficulty_in(&self.labels, word)).trim().to_owned()
    }
}

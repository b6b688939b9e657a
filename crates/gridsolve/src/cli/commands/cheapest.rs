//! `gridsolve list --cheapest`

use crate::{Cheapest, Error, Puzzle, Record, Result, Solver};

use crate::cli::command::Command;
use crate::cli::outcome::Outcome;
use crate::cli::output::RecordWriter;
use crate::cli::pipeline::BatchSize;

pub struct ListCheapest {
    pub solver: Solver,
    pub wanted: usize,
}

impl Command for ListCheapest {
    type Answer = Cheapest;

    fn batch_size(&self) -> BatchSize {
        BatchSize::between(1, 256)
    }

    fn answer(&self, puzzles: &[Puzzle]) -> Vec<Result<Cheapest>> {
        puzzles.iter().map(|puzzle| self.solver.cheapest(puzzle, self.wanted)).collect()
    }

    fn judge(&self, record: &Record, puzzle: &Puzzle, cheapest: &mut Cheapest) -> Outcome {
        Outcome::solvable(cheapest.status, record, puzzle)
    }

    fn write(&self, _: &Puzzle, cheapest: &Cheapest, out: &mut RecordWriter) -> Result<()> {
        if cheapest.solutions.is_empty() {
            out.no_answer(&Error::NotUnique(cheapest.status), &["cost"]);
        }
        for costed in &cheapest.solutions {
            match out.is_data() {
                true => out.data(cheapest.status, Some(&costed.solution), costed),
                false => out.solution(cheapest.status, Some(&costed.solution))?,
            }
            out.flush_if_due();
        }
        Ok(())
    }

    fn write_error(&self, _: Option<&Puzzle>, error: &Error, out: &mut RecordWriter) {
        out.no_answer(error, &["cost"]);
    }
}

//! From `--engine`, `--timeout` and `GRIDSOLVE_ISA` to the library's solvers.

use std::env;
use std::time::Duration;

use crate::{Budget, Engine, Puzzle, Solver};
use anyhow::{Context, Result};

use super::values::{Timeout, engine};
use crate::cli::pipeline::BatchSize;

/// An exact cover problem has no such default, as it may rightly take days.
const BOARD_TIMEOUT: Duration = Duration::from_secs(60);
/// Enough grids to keep the SIMD lanes full, and few enough to stay in the cache.
const BATCH: usize = 1024;

#[derive(Debug, Default, clap::Args)]
pub struct SolverFlags {
    /// auto, dlx or simd [default: auto]
    #[arg(long, value_parser = engine(), default_value = "auto", hide_default_value = true)]
    #[arg(hide_possible_values = true)]
    pub engine: Engine,
    /// Time for each puzzle, or none [default: 60 a board]
    #[arg(long, value_name = "SECONDS")]
    pub timeout: Option<Timeout>,
}

/// A solver on the SIMD back end that `GRIDSOLVE_ISA` names, or else the fastest.
pub fn solver() -> Result<Solver> {
    let Some(name) = env::var_os("GRIDSOLVE_ISA").filter(|name| !name.is_empty()) else {
        return Ok(Solver::new());
    };
    let backend = name.to_string_lossy().parse().context("GRIDSOLVE_ISA")?;
    Solver::new().with_backend(backend).context("GRIDSOLVE_ISA")
}

/// One solver for exact cover problems and one for the rest, since their default timeouts differ.
pub struct Solvers {
    pub boards: Solver,
    pub covers: Solver,
    engine: Engine,
}

impl Solvers {
    pub fn new(flags: &SolverFlags) -> Result<Self> {
        let solver = solver()?.with_engine(flags.engine);
        let limited = |default| {
            let time = flags.timeout.map_or(default, |Timeout(time)| time);
            solver.clone().with_budget(time.into_iter().fold(Budget::new(), Budget::with_time))
        };
        Ok(Self {
            boards: limited(Some(BOARD_TIMEOUT)),
            covers: limited(None),
            engine: flags.engine,
        })
    }

    /// Changes a setting of both.
    pub fn map(self, change: impl Fn(Solver) -> Solver) -> Self {
        Self { boards: change(self.boards), covers: change(self.covers), ..self }
    }

    pub fn of(&self, puzzle: &Puzzle) -> &Solver {
        if is_cover(puzzle) { &self.covers } else { &self.boards }
    }

    /// Puts a batch to `call`. An exact cover problem ends its batch, so only the last can be one.
    pub fn answer<T>(
        &self,
        puzzles: &[Puzzle],
        call: impl Fn(&Solver, &[Puzzle]) -> Vec<T>,
    ) -> Vec<T> {
        let covers = usize::from(puzzles.last().is_some_and(is_cover));
        let (boards, covers) = puzzles.split_at(puzzles.len() - covers);
        let mut answers = call(&self.boards, boards);
        if !covers.is_empty() {
            answers.extend(call(&self.covers, covers));
        }
        answers
    }

    /// The batch size for work that is mostly solving.
    pub fn batch_size(&self) -> BatchSize {
        BatchSize::between(if self.engine == Engine::Dlx { 1 } else { BATCH }, BATCH)
    }
}

fn is_cover(puzzle: &Puzzle) -> bool {
    matches!(puzzle, Puzzle::Cover(_))
}

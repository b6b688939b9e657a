//! The libraries, timed in memory.

use std::time::Duration;

use anyhow::Result;
use rayon::ThreadPoolBuilder;
use sudoku_dlx::{Budget, Strategy, read_dlx};
use sudoku_gen::{Generator, canonical};
use sudoku_simd::Verdict;

use super::Bench;
use super::corpus::{Set, lines};
use super::peer::Role;
use super::race::{Entrant, Table};

const DLX_PATIENCE: Duration = Duration::from_secs(1);
const GENERATED: usize = 3000;

/// Each back end and DLX on each set, as given and permuted.
pub fn batches(bench: &Bench) -> Result<()> {
    let mut table = Table::new("a puzzle, in a batch", bench.args.rounds);
    for set in &bench.corpus.sets {
        let sample = set.sample(bench.args.sample);
        let permuted = sample.permuted(sample.puzzles.len());
        for Set { name, puzzles } in [&sample, &permuted] {
            let mut entrants = Vec::new();
            for solver in &bench.solvers {
                let work = move || Ok(solver.solve_batch(puzzles).iter().map(solutions).sum());
                entrants.push(Entrant::counting(solver.backend(), work));
            }
            let mut dlx = sudoku_dlx::Solver::new();
            dlx.set_budget(Budget::new().with_time(DLX_PATIENCE));
            let work = move || puzzles.iter().map(|puzzle| Ok(dlx.count(puzzle, 2)?)).sum();
            entrants.push(Entrant::counting("dlx", work));
            entrants.extend(bench.peers(Role::Sudoku, &bench.write("input", lines(puzzles))?));
            table.race(name, puzzles.len(), entrants)?;
        }
    }
    Ok(())
}

/// Each back end with one call for each puzzle.
pub fn single_boards(bench: &Bench) -> Result<()> {
    let mut table = Table::new("a puzzle, alone", bench.args.rounds);
    for set in &bench.corpus.sets {
        let Set { name, puzzles } = &set.sample(bench.args.sample);
        let mut entrants = Vec::new();
        for solver in &bench.solvers {
            let work =
                move || Ok(puzzles.iter().map(|puzzle| solutions(&solver.solve(puzzle))).sum());
            entrants.push(Entrant::counting(solver.backend(), work));
        }
        entrants.extend(bench.peers(Role::Sudoku, &bench.write("input", lines(puzzles))?));
        table.race(name, puzzles.len(), entrants)?;
    }
    Ok(())
}

fn solutions(verdict: &Verdict) -> u64 {
    match verdict {
        Verdict::Unique(_) => 1,
        Verdict::Multiple => 2,
        _ => 0,
    }
}

pub fn exact_cover(bench: &Bench) -> Result<()> {
    let mut table = Table::new("counting exact covers", bench.args.rounds);
    let pair = ThreadPoolBuilder::new().num_threads(2).build()?;
    for (name, text) in &bench.corpus.covers {
        let problem = read_dlx(text.as_bytes())?.problem;
        let count = |strategy| Ok(problem.search().with_strategy(strategy).count(u64::MAX)?);
        let in_parallel = || Ok(pair.install(|| problem.search().par_count(u64::MAX))?);
        let mut entrants = vec![
            Entrant::counting("two threads", in_parallel),
            Entrant::counting("one thread", || count(Strategy::Auto)),
            Entrant::counting("links alone", || count(Strategy::Links)),
        ];
        entrants.extend(bench.peers(Role::Cover, &bench.write("input.dlx", text)?));
        table.race(name, 1, entrants)?;
    }
    Ok(())
}

/// Generating, and the canonical form.
pub fn publishing(bench: &Bench) -> Result<()> {
    let mut table = Table::new("a puzzle", bench.args.rounds);
    let generate = || Ok(Generator::new(1).puzzles(0..GENERATED as u64)?);
    let mut entrants = vec![Entrant::working("sudoku-gen", generate)];
    entrants.extend(bench.peers(Role::Generate, &bench.write("input", GENERATED.to_string())?));
    table.race("generating", GENERATED, entrants)?;

    for set in &bench.corpus.sets {
        let Set { name, puzzles } = &set.sample(bench.args.sample);
        let work = || Ok(puzzles.iter().map(canonical).collect::<Vec<_>>());
        let entrants = vec![Entrant::working("time", work)];
        table.race(&format!("canonical form, {name}"), puzzles.len(), entrants)?;
    }
    Ok(())
}

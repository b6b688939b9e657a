//! The minlex form beside the canonical one, on puzzles and on their solutions.

use anyhow::Result;
use grid_core::Grid;
use sudoku_gen::{canonical, minlex};
use sudoku_simd::Solver;

use super::Bench;
use super::corpus::Set;
use super::race::{Entrant, Table};

pub fn forms(bench: &Bench) -> Result<()> {
    let mut table = Table::new("a form", bench.args.rounds);
    let mut race = |label: &str, grids: &[Grid]| {
        let entrant = |name, form: fn(&Grid) -> Grid| {
            Entrant::working(name, move || Ok(grids.iter().map(form).collect::<Vec<_>>()))
        };
        let entrants = vec![entrant("minlex", minlex), entrant("canonical", canonical)];
        table.race(label, grids.len(), entrants)
    };
    for set in &bench.corpus.sets {
        // Collections are often kept in minlex form, which would flatter the search.
        let sample = set.sample(bench.args.sample);
        let Set { name, puzzles } = sample.permuted(sample.puzzles.len());
        race(&name, &puzzles)?;
        let verdicts = Solver::new().solve_batch(&puzzles);
        let full: Vec<_> = verdicts.iter().filter_map(|it| it.solution().copied()).collect();
        if !full.is_empty() {
            race(&format!("{name}, solved"), &full)?;
        }
    }
    Ok(())
}

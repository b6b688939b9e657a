//! Grading, by band of the scale.

use anyhow::Result;
use grid_core::Grid;
use sudoku_logic::{Puzzle, Rating};

use super::Bench;
use super::corpus::{Set, lines};
use super::peer::Role;
use super::race::{Entrant, Table};

/// The lowest and highest rating of each band of dynamic chains, in tenths.
const BANDS: [(u8, u8); 4] = [(88, 92), (93, 99), (100, 109), (110, 119)];
/// Other raters take seconds for a puzzle of those bands, so a set's are thinned to this many.
const MOST_HARD: u32 = 24;

pub fn grading(bench: &Bench) -> Result<()> {
    let mut table = Table::new("grading a puzzle", bench.args.rounds);
    let mut race = |label: String, grids: &[Grid]| {
        if grids.is_empty() {
            return Ok(());
        }
        let grade = |puzzle: Puzzle| puzzle.grade();
        let work = || Ok(Puzzle::batch(grids).into_iter().flatten().map(grade).collect::<Vec<_>>());
        let mut entrants = vec![Entrant::working("sudoku-logic", work)];
        entrants.extend(bench.peers(Role::Rate, &bench.write("input", lines(grids))?));
        table.race(&label, grids.len(), entrants)
    };
    for set in &bench.corpus.sets {
        let Set { name, puzzles } = set.sample(bench.args.sample);
        if Puzzle::batch(&puzzles).iter().any(Result::is_err) {
            continue;
        }
        let (easy, hard): (Vec<Grid>, _) =
            puzzles.iter().partition(|&&grid| is_below(grid, BANDS[0].0));
        if hard.len() <= MOST_HARD as usize {
            race(name.clone(), &puzzles)?;
        } else {
            race(format!("{name}, up to 8.7"), &easy)?;
        }
        if hard.is_empty() {
            continue;
        }
        let mut hard = Set { name: name.clone(), puzzles: hard }.sample(MOST_HARD).puzzles;
        for (low, high) in BANDS {
            let band: Vec<Grid> = hard.extract_if(.., |grid| is_below(*grid, high + 1)).collect();
            let [low, high] = [low, high].map(Rating::from_tenths);
            race(format!("{name}, {} rated {low} to {high}", band.len()), &band)?;
        }
    }
    Ok(())
}

fn is_below(grid: Grid, tenths: u8) -> bool {
    Puzzle::assume_unique(grid).grade_up_to(Rating::from_tenths(tenths - 1)).is_some()
}

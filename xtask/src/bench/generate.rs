//! Making each kind of board, with its difficulty, on one thread.

use anyhow::Result;
use gridsolve::VariantKind::{Diagonal, Jigsaw, Killer};
use gridsolve::{Difficulty, Series, Solver};

use super::Bench;
use super::race::{Entrant, Table};

pub fn boards(bench: &Bench) -> Result<()> {
    let any = || Series::new(1);
    let [easy, hard] =
        [Difficulty::Easy, Difficulty::Hard].map(|it| move || any().with_difficulty(it));
    let rows = [
        ("9×9, easy, 36 to 45 givens", easy().with_clues(36..=45), 3000),
        ("6×6", any().with_size(6), 300),
        ("12×12", any().with_size(12), 20),
        ("16×16", any().with_size(16), 5),
        ("16×16, easy", easy().with_size(16), 20),
        ("16×16, hard", hard().with_size(16), 2),
        ("diagonal", any().with_variant(Diagonal), 50),
        ("jigsaw", any().with_variant(Jigsaw), 50),
        ("killer", any().with_variant(Killer), 100),
        ("killer, easy", easy().with_variant(Killer), 20),
        ("killer, hard", hard().with_variant(Killer), 10),
    ];
    let mut table = Table::new("generating a puzzle", bench.args.rounds);
    for (name, series, count) in rows {
        let make = || Ok(Solver::new().generate_batch(&series, 0..count as u64)?);
        table.race(name, count, vec![Entrant::working("time", make)])?;
    }
    Ok(())
}

//! Inputs for the judges of Tudoku and of the queen's trace.

use std::io::Write;

use crate::{queen, tudoku};
use anyhow::{Result, ensure};

use super::flags::{Flags, Size};
use crate::cli::output;
use crate::cli::report::Report;

pub fn tudoku(count: u64, seed: u64, report: &mut Report) -> Result<()> {
    let mut out = output::stdout();
    let puzzles = tudoku::Generator::new(seed).inspect(|_| report.count_made(1));
    tudoku::write_input(&mut out, count, puzzles)?;
    Ok(out.flush()?)
}

pub fn queen(flags: &Flags, seed: u64, report: &mut Report) -> Result<()> {
    ensure!(
        flags.count == 1,
        "a queen input holds one board; --size sets how large, and --seed which"
    );
    let Size { rows, columns } = flags.size.unwrap_or(Size { rows: 8, columns: 8 });
    let moves = flags.moves.unwrap_or(rows.saturating_mul(columns) / 2);
    let mut generator = queen::Generator::new(rows, columns, moves, seed)?;
    let mut out = output::stdout();
    write!(out, "{}", if flags.wrong { generator.wrong_board() } else { generator.board() })?;
    report.count_made(1);
    Ok(out.flush()?)
}

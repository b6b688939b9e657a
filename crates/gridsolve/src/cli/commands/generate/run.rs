//! Choosing the seed and the kind.

use std::hash::{BuildHasher, RandomState};

use crate::Kind;
use anyhow::Result;

use super::flags::Flags;
use super::{judges, sudoku, test_set};
use crate::cli::flags::GlobalFlags;
use crate::cli::report::{Extent, Message, Progress, Report};

pub fn run(flags: &Flags, global: &GlobalFlags, report: &mut Report) -> Result<()> {
    flags.refuse_those_of_other_kinds()?;
    let seed = flags.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32);
    if flags.seed.is_none() {
        report.say(&Message::note(format_args!("--seed {seed} repeats this run")));
    }
    if !global.quiet {
        let count = flags.count;
        Progress::watch(move || Extent::Puzzles(count));
    }
    if let Some(folder) = &flags.out {
        return test_set::run(flags, folder, seed, report);
    }
    match flags.kind {
        Kind::Tudoku => {
            flags.open_output().and_then(|()| judges::tudoku(flags.count, seed, report))
        }
        Kind::Queen => flags.open_output().and_then(|()| judges::queen(flags, seed, report)),
        _ => sudoku::run(flags, seed, global, report),
    }
}

//! `generate --out`: a numbered set of tests for a contest problem.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::contest::{Statement, TestSet};
use crate::formats::Format;
use crate::grid::text::{Layout, Style};
use anyhow::{Context, Result, anyhow, bail, ensure};

use super::flags::Flags;
use crate::cli::flags::To;
use crate::cli::output::{AtomicFile, clean_up_on_signals};
use crate::cli::report::{Report, cause_of, shown};

pub fn run(flags: &Flags, folder: &Path, seed: u64, report: &mut Report) -> Result<()> {
    let layout = match flags.to {
        None | Some(To::Format(Format::List)) => Layout::List,
        Some(To::Format(Format::Line)) => Layout::Line,
        Some(To::Format(Format::Grid)) => Layout::Grid,
        Some(To::Format(Format::Spaced)) => Layout::Spaced,
        Some(other) => bail!("tests are written as list, line, grid or spaced, not as {other}"),
    };
    let statement = Statement::of(flags.kind).context("this kind is no contest problem")?;
    let tests = TestSet::new(statement, flags.count, seed)
        .with_lang(flags.lang.unwrap_or_default())
        .with_style(Style::default().with_layout(layout));
    let width = flags.count.to_string().len().max(2);
    let paths =
        |index: u64| ["in", "out"].map(|end| folder.join(format!("{:0width$}.{end}", index + 1)));
    let texts = |index| tests.write(&tests.puzzles(index)?).map(|case| [case.input, case.output]);
    // A setter's own tests may have these names, and nothing could bring them back.
    for index in (0..flags.count).filter(|&index| paths(index).iter().any(|path| path.exists())) {
        for (path, text) in paths(index).iter().zip(texts(index)?) {
            let is_lost = fs::read(path).is_ok_and(|old| old != text.as_bytes());
            ensure!(
                !is_lost,
                "{} holds another test; delete it or choose another directory",
                shown(path)
            );
        }
    }
    let refusal =
        |path: &Path, error| anyhow!("cannot write {}: {}", shown(path), cause_of(&error));
    fs::create_dir_all(folder).map_err(|error| refusal(folder, error))?;
    clean_up_on_signals()?;
    for index in 0..flags.count {
        for (path, text) in paths(index).iter().zip(texts(index)?) {
            write(path, &text).map_err(|error| refusal(path, error))?;
        }
        report.count_made(1);
    }
    Ok(())
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

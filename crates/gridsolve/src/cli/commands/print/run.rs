//! The order of the work: check the flags, read, prove, write.

use std::io::{self, Write};
use std::path::Path;

use crate::formats::print::Figure;
use anyhow::{Result, anyhow, bail, ensure};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::boards::{self, Entry};
use super::book::{Book, with_advice};
use super::flags::Flags;
use super::proof::{Proved, Prover};
use crate::cli::flags::GlobalFlags;
use crate::cli::input::Input;
use crate::cli::output::{self, AtomicFile, OutputSettings};
use crate::cli::report::{Message, Report, Tally, cause_of, counted, shown};
use crate::cli::runner::Runner;

/// How many boards are proved between two reports of progress.
const BATCH: usize = 128;
const MISSING_CHARACTER: &str = "a character is missing from its fonts; take it out of the input, \
    add a font that has it with --font FILE (for an emoji, one without colour), \
    or write SVG with --out DIR";

enum Target {
    Pdf(Box<Book>, AtomicFile),
    Svg(AtomicFile),
    Folder,
}

pub fn run(flags: &Flags, global: &GlobalFlags, report: &mut Report) -> Result<()> {
    let prover = Prover::new(flags)?;
    let mut runner = Runner::new(global, &flags.input, OutputSettings::default());
    runner.options.keep_columns = true;
    let path = flags.output.as_ref().or(flags.out.as_ref()).expect("clap requires one");
    output::clean_up_on_signals()?;
    let target = Target::new(flags, path, &runner.inputs)?;

    let entries = boards::read(flags, &runner, report)?;
    let name = shown(path);
    ensure!(
        !report.has_lost_records(),
        "cannot write {name}: an input broke off, so any older file is kept"
    );
    ensure!(!entries.is_empty(), "there is nothing to print");
    let place = |entry: &Entry, message: Message| {
        message.in_file(&runner.inputs[entry.input]).or_on_line(entry.record.line())
    };
    match (&target, entries.len()) {
        (Target::Svg(_), count @ 2..) => {
            bail!("an SVG holds one board, not {count}; use a .pdf, or --out DIR")
        }
        (Target::Pdf(book, _), _) => {
            let checks = book.booklet.check_figures(entries.iter().map(|entry| &entry.figure));
            for (entry, check) in entries.iter().zip(&checks) {
                if let Err(error) = check {
                    let cause = format!("in the puzzle's own words: {error}");
                    report.say(&place(entry, Message::error(cause)));
                }
            }
            ensure!(checks.iter().all(Result::is_ok), "cannot write {name}: {MISSING_CHARACTER}");
        }
        _ => {}
    }

    let pool = ThreadPoolBuilder::new().num_threads(global.threads().get()).build()?;
    let mut boards = Vec::new();
    for batch in entries.chunks(BATCH) {
        let proofs: Vec<_> = pool.install(|| batch.par_iter().map(|it| prover.prove(it)).collect());
        let mut tally = Tally::default();
        for (entry, proof) in batch.iter().zip(proofs) {
            let (proved, mut outcome) = proof?;
            outcome.messages.drain(..).for_each(|message| report.say(&place(entry, message)));
            outcome.add_to(&mut tally);
            boards.push(proved);
        }
        report.add(&tally);
    }

    match target {
        Target::Pdf(book, file) => finish(file, path, &pdf(&book, &boards)?),
        Target::Svg(file) => finish(file, path, svg(flags, &solved(&boards[0])?).as_bytes()),
        Target::Folder => write_folder(flags, path, &boards, &runner.inputs, report),
    }
}

impl Target {
    fn new(flags: &Flags, path: &Path, inputs: &[Input]) -> Result<Self> {
        output::refuse_to_overwrite([path], inputs)?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_folder = flags.out.is_some();
        if extension == "pdf" && !is_folder {
            return Ok(Self::Pdf(Box::new(Book::new(flags, inputs)?), create(path)?));
        }
        let name = shown(path);
        ensure!(
            is_folder || extension == "svg",
            "{name} should end in .pdf or .svg; for a directory use --out"
        );
        if let Some(flag) = flags.book.any_given() {
            bail!("an SVG has no {flag}; use a .pdf");
        }
        ensure!(
            !is_folder || path.is_dir() || !path.exists(),
            "cannot write in {name}: it is not a directory"
        );
        Ok(if is_folder { Self::Folder } else { Self::Svg(create(path)?) })
    }
}

fn solved(Proved { figure, solution, .. }: &Proved) -> Result<Figure> {
    Ok(solution.iter().try_fold(figure.clone(), Figure::with_solution)?)
}

fn pdf(Book { booklet, chapters }: &Book, boards: &[Proved]) -> Result<Vec<u8>> {
    if chapters.is_empty() {
        let figures = boards.iter().map(solved).collect::<Result<Vec<_>>>()?;
        return booklet.to_pdf(&figures).map_err(with_advice);
    }
    let mut figures = vec![Vec::new(); chapters.len()];
    for board in boards {
        figures[board.input].push(solved(board)?);
    }
    let chapters = chapters.iter().zip(&figures).map(|(name, figures)| (&**name, &**figures));
    booklet.chapters_to_pdf(&chapters.collect::<Vec<_>>()).map_err(with_advice)
}

fn svg(flags: &Flags, figure: &Figure) -> String {
    if flags.black { figure.to_black_svg() } else { figure.to_svg() }
}

fn write_folder(
    flags: &Flags,
    folder: &Path,
    boards: &[Proved],
    inputs: &[Input],
    report: &mut Report,
) -> Result<()> {
    let (mut files, mut stale) = (Vec::new(), Vec::new());
    for (number, board) in (u64::from(flags.first_number)..).zip(boards) {
        let path = |kind| folder.join(format!("{kind}-{number:04}.svg"));
        files.push((path("puzzle"), board.figure.clone()));
        if board.solution.is_some() {
            files.push((path("solution"), solved(board)?));
        } else if path("solution").exists() {
            stale.push(path("solution"));
        }
    }
    output::refuse_to_overwrite(files.iter().map(|(path, _)| path.as_path()), inputs)?;
    for (path, figure) in &files {
        finish(create(path)?, path, svg(flags, figure).as_bytes())?;
    }
    if let Some(first) = stale.first() {
        report.say(&Message::warning(format_args!(
            "{} of an earlier run may not fit the new puzzles, starting with {}",
            counted(stale.len() as u64, "solution"),
            shown(first)
        )));
    }
    Ok(())
}

fn create(path: &Path) -> Result<AtomicFile> {
    AtomicFile::create(path).map_err(|error| refusal(path, &error))
}

fn finish(mut file: AtomicFile, path: &Path, bytes: &[u8]) -> Result<()> {
    file.write_all(bytes).and_then(|()| file.commit()).map_err(|error| refusal(path, &error))
}

fn refusal(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot write {}: {}", shown(path), cause_of(error))
}

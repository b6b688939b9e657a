//! `cargo xtask bench`: times the solvers, and outside ones beside them, in one interleaved run.

mod book;
mod cliffs;
mod corpus;
mod generate;
mod libraries;
mod minlex;
mod peer;
mod processes;
mod race;
mod ratings;
mod variant_corpus;
mod variants;

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use sudoku_simd::{Backend, Solver};
use tempfile::TempDir;
use xtask::workspace_root;

use self::corpus::Corpus;
use self::peer::Peer;

/// Time the engines and programs, and any outside solvers beside them
///
/// docs/performance.md describes the parts, and what a peer's command must do.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Folders of corpora: .txt files with a puzzle a line, .dlx files, and variants in .json or .jsonl files [default: generated]
    #[arg(value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// An outside solver. ROLE is sudoku (the default), cover, generate, rate, tudoku, queen or variants
    #[arg(long = "peer", value_name = "[ROLE:]NAME=COMMAND")]
    peers: Vec<Peer>,
    /// The parts to run [default: all]
    #[arg(long = "part", value_name = "PART", value_delimiter = ',')]
    parts: Vec<Part>,
    /// Use only the corpora whose names contain one of these
    #[arg(long = "set", value_name = "TEXT", value_delimiter = ',')]
    sets: Vec<String>,
    /// Thin each set evenly to at most this many puzzles
    #[arg(long, default_value_t = 5000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    sample: u32,
    /// Keep the best of at least this many interleaved rounds
    #[arg(long, default_value_t = 7, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// How many times the climb part starts from a new puzzle
    #[arg(long, default_value_t = 20, value_name = "N")]
    climbs: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    Engine,
    Board,
    Worst,
    Climb,
    Process,
    Python,
    Judges,
    Cover,
    Publish,
    Book,
    Generate,
    Rate,
    Minlex,
    Variants,
}

/// What every part works with.
struct Bench<'a> {
    args: &'a Args,
    corpus: Corpus,
    /// One for each back end that this CPU can run.
    solvers: Vec<Solver>,
    scratch: TempDir,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if cfg!(debug_assertions) {
        return rerun_optimised();
    }
    let corpus = Corpus::gather(&args.folders, &args.sets)?;
    let has_variants =
        || variant_corpus::read(&args.folders, &args.sets).map(|sets| !sets.is_empty());
    ensure!(
        !corpus.sets.is_empty() || !corpus.covers.is_empty() || has_variants()?,
        "found no corpus"
    );
    println!("CPU: {}. Back end: {}.", cpu_name(), Backend::best());
    let solver =
        |&backend| Solver::with_backend(backend).inspect_err(|e| println!("Not timed: {e}.")).ok();
    let solvers = Backend::ALL.iter().filter_map(solver).collect();
    println!("Ratios are to the fastest peer in the row or, with none, to the last column.");
    let bench = Bench { args, corpus, solvers, scratch: tempfile::tempdir()? };

    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::Engine => libraries::batches(&bench),
            Part::Board => libraries::single_boards(&bench),
            Part::Worst => cliffs::slowest_lines(&bench),
            Part::Climb => cliffs::climb(&bench),
            Part::Process => processes::gridsolve(&bench),
            Part::Python => processes::python(&bench),
            Part::Judges => processes::judges(&bench),
            Part::Cover => libraries::exact_cover(&bench),
            Part::Rate => ratings::grading(&bench),
            Part::Publish => libraries::publishing(&bench),
            Part::Book => book::run(&bench),
            Part::Generate => generate::boards(&bench),
            Part::Minlex => minlex::forms(&bench),
            Part::Variants => variants::run(&bench),
        }?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Bench<'_> {
    /// Writes a scratch file, in place of any earlier one of that name.
    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

/// `cargo xtask` builds with the dev profile, whose timings would mean nothing.
fn rerun_optimised() -> Result<ExitCode> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--quiet", "--release", "--package=xtask", "--manifest-path"]);
    cargo.arg(workspace_root().join("Cargo.toml")).arg("--").args(env::args_os().skip(1));
    let status = cargo.status().context("cannot run cargo")?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::from(2) })
}

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(env::consts::ARCH, |(_, name)| name.trim()).to_owned()
}

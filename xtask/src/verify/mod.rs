//! `cargo xtask verify`: runs cases through the programs that users run.

mod answers;
mod audit;
mod case;
mod check;
mod diff;
mod program;
mod snapshot;
mod suite;

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gridsolve::Kind;
use rayon::prelude::*;
use xtask::{Build, Outcome, Programs, workspace_root};

use self::audit::Auditor;
use self::case::{Case, Invocation};
use self::program::{Judge, Stress};
use self::suite::Suite;

/// Run the cases under fixtures/, or in your own folders of NAME.in and NAME.out
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  cargo xtask verify --filter queen\n  cargo xtask verify tests/ --program 'python3 mine.py'"
)]
pub struct Args {
    /// Folders of cases [default: fixtures]
    #[arg(value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Run only the cases whose path holds this text
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    filter: String,
    /// Write new and changed snapshots, and delete those of no case
    #[arg(long)]
    bless: bool,
    /// Hold DIR to the rules of fixtures/: every file is a case, and has a snapshot
    #[arg(long)]
    strict: bool,
    /// Test a release build, for large cases
    #[arg(long)]
    release: bool,
    /// Test the programs in this folder instead of building them
    #[arg(long, value_name = "DIR", conflicts_with = "release")]
    bin_dir: Option<PathBuf>,
    /// Fail a case whose program runs for longer [default: 120, or 5 with --program]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Accept only the expected output's very bytes
    #[arg(long)]
    exact: bool,
    /// Judge this shell command, which reads each input on standard input
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["bless", "strict"])]
    program: Option<String>,
    /// Run the program on N generated inputs, and save in DIR a small one on which it fails
    #[arg(long, value_name = "N", requires_all = ["program", "kind"], conflicts_with = "filter")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    stress: Option<u64>,
    /// The program's problem: tudoku, sudoku or queen [default: detected]
    #[arg(long, requires = "program")]
    kind: Option<Kind>,
    /// Which inputs --stress generates
    #[arg(long, value_name = "S", default_value_t = 1, requires = "stress")]
    seed: u64,
    /// How many cases run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// Our own programs are tested unoptimised, and on large cases.
const OUR_TIME: Duration = Duration::from_secs(120);
/// Judges allow a second or two, and an interpreter needs more.
const PROGRAM_TIME: Duration = Duration::from_secs(5);

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// What became of one case.
struct Verdict {
    name: String,
    faults: Vec<String>,
    elapsed: Duration,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let jobs = args.jobs.map_or(0, NonZeroUsize::get);
    rayon::ThreadPoolBuilder::new().num_threads(jobs).build_global()?;
    if let Some(script) = &args.program {
        return judge_program(script, args);
    }
    if let Some(status) = snapshot::rerun_with_settings(args.bless)? {
        return Ok(status);
    }
    let fixtures = [workspace_root().join("fixtures")];
    let folders = if args.folders.is_empty() { &fixtures[..] } else { &args.folders };
    let suite = Suite::find(folders, args.strict, &args.filter)?;
    let programs = match &args.bin_dir {
        Some(folder) => Programs::at(folder)?,
        None => Programs::build(if args.release { Build::Release } else { Build::Dev })?,
    };
    let limit = args.timeout.unwrap_or(OUR_TIME);
    let runner = Runner { auditor: Auditor::new(&programs, limit)?, programs, limit, args };
    println!("{}", runner.auditor.coverage());

    let mut verdicts: Vec<_> = suite.cases.par_iter().map(|case| runner.judge(case)).collect();
    println!("{}", runner.auditor.reading());
    suite.print_unanswered();
    if let Some(slowest) = verdicts.iter().max_by_key(|verdict| verdict.elapsed) {
        println!("slowest: {} ({:.0?})", slowest.name, slowest.elapsed);
    }
    for (name, path) in suite.leftovers {
        if args.bless && snapshot::is_snapshot(&path) {
            fs::remove_file(&path).with_context(|| format!("cannot delete {name}"))?;
        } else {
            let faults = vec!["unreferenced: this file belongs to no case".to_owned()];
            verdicts.push(Verdict { name, faults, elapsed: Duration::ZERO });
        }
    }
    for name in suite.without_cases {
        let faults = vec!["no case found".to_owned()];
        verdicts.push(Verdict { name, faults, elapsed: Duration::ZERO });
    }
    Ok(report(&verdicts))
}

fn judge_program(script: &str, args: &Args) -> Result<ExitCode> {
    let judge = Judge::new(script, args.timeout.unwrap_or(PROGRAM_TIME), args.kind)?;
    let Some(count) = args.stress else {
        ensure!(!args.folders.is_empty(), "--program needs a folder of cases, or --stress");
        let suite = Suite::find(&args.folders, false, &args.filter)?;
        return Ok(program::run(&judge, &suite, args.exact));
    };
    let scratch = workspace_root().join("target").join("stress");
    let folder = args.folders.first().unwrap_or(&scratch);
    Stress { judge: &judge, count, seed: args.seed, is_exact: args.exact, folder }.run()
}

fn report(verdicts: &[Verdict]) -> ExitCode {
    let failures: Vec<_> = verdicts.iter().filter(|verdict| !verdict.faults.is_empty()).collect();
    for Verdict { name, faults, .. } in &failures {
        println!("FAIL {name}");
        faults.iter().flat_map(|fault| fault.lines()).for_each(|line| println!("    {line}"));
    }
    println!("{} passed, {} failed", verdicts.len() - failures.len(), failures.len());
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

struct Runner<'a> {
    programs: Programs,
    auditor: Auditor,
    limit: Duration,
    args: &'a Args,
}

impl Runner<'_> {
    fn judge(&self, case: &Case) -> Verdict {
        let name = case.name.clone();
        let ran = case.invocation().and_then(|invocation| {
            Ok((Outcome::of(&mut invocation.command(&self.programs)?, self.limit)?, invocation))
        });
        match ran {
            Ok((outcome, invocation)) => {
                let faults = self.faults(case, &invocation, &outcome);
                Verdict { name, faults, elapsed: outcome.elapsed }
            }
            Err(error) => Verdict { name, faults: vec![describe(error)], elapsed: Duration::ZERO },
        }
    }

    fn faults(&self, case: &Case, invocation: &Invocation, outcome: &Outcome) -> Vec<String> {
        let checks = [
            case.check_status(invocation, outcome),
            case.check_answers(invocation, outcome, self.args.exact),
            self.auditor.audit(invocation, outcome),
        ];
        let mut faults: Vec<_> = checks.into_iter().filter_map(Result::err).map(describe).collect();
        // Output that is known to be wrong must not become a snapshot.
        if !self.args.bless || faults.is_empty() {
            faults.extend(snapshot::check(case, invocation, outcome).err().map(describe));
        }
        faults
    }
}

fn describe(error: anyhow::Error) -> String {
    format!("{error:#}")
}

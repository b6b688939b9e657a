//! The list of commands.

use std::ffi::OsString;
use std::{panic, process};

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use crate::cli::commands::{
    augment, candidates, check, convert, count, dedup, explain, generate, grade, hint, list,
    minimize, minlex, print, solve, validate,
};
use crate::cli::flags::{self, GlobalFlags, HELP};
use crate::cli::output;
use crate::cli::report::{self, Exit, Report};

/// Solves whole directories of Sudoku, Tudoku, queen and exact cover puzzles
#[derive(Debug, Parser)]
#[command(
    version,
    help_template = "{about}\n{usage-heading} {usage}\n\n{subcommands}\n\n{options}{after-help}",
    after_help = "Example: gridsolve solve puzzles/ --out answers/"
)]
struct Cli {
    #[command(subcommand)]
    command: Subcommand,
    #[command(flatten)]
    global: GlobalFlags,
}

#[derive(Debug, clap::Subcommand)]
// Only the chosen command's flags are set up, which makes the process start sooner.
#[command(defer = true)]
enum Subcommand {
    /// Answer each puzzle, and prove that it has no other answer
    Solve(solve::Flags),
    /// Count each puzzle's solutions
    Count(count::Flags),
    /// Print each puzzle's solutions
    List(list::Flags),
    /// Show the digits that each cell takes in some solution
    Candidates(candidates::Flags),
    /// Judge anyone's answers by the rules
    Check(check::Flags),
    /// Hold a contest input to its statement's layout and bounds
    Validate(validate::Flags),
    /// Write the puzzles in another layout
    Convert(convert::Flags),
    /// Rate each 9×9 Sudoku on the Sudoku Explainer scale
    Grade(grade::Flags),
    /// Solve step by step, for a person
    Explain(explain::Flags),
    /// Help a person who is stuck to the next digit
    Hint(hint::Flags),
    /// Make new puzzles, each with exactly one solution
    Generate(generate::Flags),
    /// Drop each 9×9 Sudoku that is an earlier one in disguise
    Dedup(dedup::Flags),
    /// Write each 9×9 Sudoku in its least disguise
    Minlex(minlex::Flags),
    /// Write each 9×9 Sudoku and its solution in random disguises
    Augment(augment::Flags),
    /// Drop the givens that each Sudoku does not need
    Minimize(minimize::Flags),
    /// Prove the puzzles unique, and draw them in a PDF book or as SVG
    Print(print::Flags),
    /// Print a completion script for a shell
    Completions(CompletionFlags),
}

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: source <(gridsolve completions bash)")]
struct CompletionFlags {
    /// bash, elvish, fish, powershell or zsh
    #[arg(hide_possible_values = true)]
    shell: Shell,
}

/// Runs the command and ends the process. The first argument is the program's name.
pub fn main(arguments: Vec<OsString>) -> ! {
    // Threads wait for each other's results, so none may die alone.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        process::exit(101);
    }));
    match run(arguments) {
        Ok(exit) => process::exit(exit as i32),
        Err(error) => report::abort(&format!("{error:#}")),
    }
}

fn run(arguments: Vec<OsString>) -> Result<Exit> {
    let Cli { command, global } = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) if error.kind() == ErrorKind::DisplayVersion => return print_version(),
        Err(error) => error.exit(),
    };
    // Of valid inputs there is nothing to say.
    let mut report = Report::start(global.quiet || matches!(command, Subcommand::Validate(_)));
    match command {
        Subcommand::Solve(flags) => solve::run(flags, &global, &mut report)?,
        Subcommand::Count(flags) => count::run(flags, &global, &mut report)?,
        Subcommand::List(flags) => list::run(flags, &global, &mut report)?,
        Subcommand::Candidates(flags) => candidates::run(flags, &global, &mut report)?,
        Subcommand::Check(flags) => check::run(flags, &global, &mut report)?,
        Subcommand::Validate(flags) => validate::run(&flags, &mut report),
        Subcommand::Convert(flags) => convert::run(flags, &global, &mut report)?,
        Subcommand::Grade(flags) => grade::run(flags, &global, &mut report)?,
        Subcommand::Explain(flags) => explain::run(flags, &global, &mut report)?,
        Subcommand::Generate(flags) => generate::run(&flags, &global, &mut report)?,
        Subcommand::Dedup(flags) => dedup::run(flags, &global, &mut report)?,
        Subcommand::Hint(flags) => hint::run(flags, &global, &mut report)?,
        Subcommand::Minlex(flags) => minlex::run(flags, &global, &mut report)?,
        Subcommand::Augment(flags) => augment::run(flags, &global, &mut report)?,
        Subcommand::Minimize(flags) => minimize::run(flags, &global, &mut report)?,
        Subcommand::Print(flags) => print::run(&flags, &global, &mut report)?,
        Subcommand::Completions(flags) => return Ok(print_completions(flags.shell)),
    }
    output::commit(&mut report);
    Ok(report.finish())
}

fn print_version() -> Result<Exit> {
    let (version, backend) = (env!("CARGO_PKG_VERSION"), flags::solver()?.backend());
    output::print(format!("gridsolve {version} ({backend})\n").as_bytes());
    Ok(Exit::Answered)
}

fn print_completions(shell: Shell) -> Exit {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridsolve", &mut script);
    output::print(&script);
    Exit::Answered
}

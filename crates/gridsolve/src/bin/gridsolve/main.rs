//! The `gridsolve` command: it parses flags, walks files, keeps order and reports. The library does the rest.

mod cli;
mod command;
mod commands;
mod flags;
mod input;
mod lock;
mod outcome;
mod output;
mod pipeline;
mod report;
mod runner;

use std::process::{self, ExitCode};

fn main() -> ExitCode {
    // Threads wait for each other's results, so none may die alone.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        process::exit(101);
    }));
    cli::run().unwrap_or_else(|error| report::abort(&format!("{error:#}")))
}

//! The workspace's own tasks, run as `cargo xtask`.

mod bench;
mod python;
mod verify;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// Tasks for those who work on this workspace.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Verify(verify::Args),
    Bench(bench::Args),
    Python(python::Args),
    Web(web::Args),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Verify(args) => verify::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Python(args) => python::run(&args),
        Task::Web(args) => web::run(&args),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

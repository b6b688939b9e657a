//! The `gridsolve` command: it parses flags, walks files, keeps order and reports. The library does the rest.
//!
//! It is a module so that the Python package can run it too.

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
mod subcommands;

pub use subcommands::main;

//! `gridsolve validate`

use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

use crate::contest::Statement;
use crate::{Kind, Options};

use crate::cli::flags::{HELP, one_of};
use crate::cli::input::{Glob, Input, Origin, Walk, drop_answers, is_test};
use crate::cli::report::{Exit, Message, Report, cause_of};

#[derive(Debug, clap::Args)]
#[command(help_template = HELP, after_help = "Example: gridsolve validate --kind queen tests/")]
pub struct Flags {
    /// Inputs, or directories of them [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// In directories, read only these (or not: !GLOB)
    #[arg(long = "glob", value_name = "GLOB")]
    globs: Vec<Glob>,
    /// sudoku, tudoku or queen [default: by the first line]
    #[arg(long, value_parser = one_of(&[Kind::Sudoku, Kind::Tudoku, Kind::Queen]))]
    #[arg(hide_possible_values = true)]
    kind: Option<Kind>,
}

pub fn run(flags: &Flags, report: &mut Report) {
    let mut inputs = Walk::new(&flags.globs, None, &Options::default()).inputs(&flags.paths);
    drop_answers(&mut inputs);
    if inputs.is_empty() {
        report.say(&Message::error("found no file to read"));
    }
    let has_tests = inputs.iter().any(is_test);
    for input in &inputs {
        if has_tests && matches!(input.origin, Origin::Found { .. }) && !is_test(input) {
            report
                .say(&Message::note("skipped: not named like the tests beside it").in_file(input));
            continue;
        }
        for message in complaints(input, flags.kind.and_then(Statement::of)) {
            report.say(&message.in_file(input));
        }
    }
}

fn complaints(input: &Input, statement: Option<Statement>) -> Vec<Message> {
    if let Some(obstacle) = &input.obstacle {
        return vec![(**obstacle).clone()];
    }
    let bytes = match contents(input) {
        Ok(bytes) => bytes,
        Err(error) => return vec![Message::error(cause_of(&error))],
    };
    let faults = statement.unwrap_or_else(|| Statement::detect(&bytes)).validate(&bytes).err();
    let message = |fault| Message::located(Message::error, fault).with_exit(Exit::Faulty);
    faults.iter().flatten().map(message).collect()
}

fn contents(input: &Input) -> io::Result<Vec<u8>> {
    match &input.origin {
        Origin::Stdin => {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes).map(|_| bytes)
        }
        Origin::Argument(text) => Ok(format!("{text}\n").into_bytes()),
        _ => fs::read(&input.path),
    }
}

//! Outside solvers, given as commands.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

use super::Bench;
use super::race::{Entrant, Lap, timed};

/// What a peer does with its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Role {
    /// Looks for two solutions of each line.
    Sudoku,
    /// Counts the solutions of a `.dlx` file.
    Cover,
    /// Makes as many minimal puzzles as its input says.
    Generate,
    /// Rates each line on the Sudoku Explainer scale.
    Rate,
    /// Answers the judge's input.
    Tudoku,
    /// Answers the judge's input.
    Queen,
    /// Looks for two solutions of each puzzle in the files that it is given, and prints its own times.
    Variants,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peer {
    role: Role,
    pub name: String,
    words: Vec<String>,
}

impl FromStr for Peer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('=').filter(|(_, command)| !command.trim().is_empty());
        let (label, command) = parts.ok_or("expected NAME=COMMAND")?;
        let (role, name) = label.split_once(':').unwrap_or(("sudoku", label));
        Ok(Self {
            role: Role::from_str(role, false)?,
            name: name.to_owned(),
            words: command.split_whitespace().map(str::to_owned).collect(),
        })
    }
}

impl Peer {
    /// What it prints, given all of `files` in place of `{}`.
    pub(super) fn output(&self, files: &[PathBuf]) -> Result<String> {
        let mut command = Command::new(&self.words[0]);
        for word in &self.words[1..] {
            if word == "{}" {
                command.args(files)
            } else {
                command.arg(word)
            };
        }
        let output = command
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("cannot run {}", self.name))?;
        ensure!(output.status.success(), "{} ended with {}", self.name, output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

impl Bench<'_> {
    pub(super) fn peers_in(&self, role: Role) -> impl Iterator<Item = &Peer> {
        self.args.peers.iter().filter(move |peer| peer.role == role)
    }

    /// The peers in `role`. Each gets `input` on standard input, and its path in place of `{}`.
    pub(super) fn peers(&self, role: Role, input: &Path) -> Vec<Entrant<'static>> {
        let entrant = |peer: &Peer| {
            let mut words = peer.words.iter().map(|w| if w == "{}" { input } else { Path::new(w) });
            let mut command = Command::new(words.next().expect("a command has a word"));
            command.args(words);
            Entrant { is_peer: true, ..self.process(&peer.name, command, input) }
        };
        self.peers_in(role).map(entrant).collect()
    }

    /// Times `command` from file to file, unless it times itself.
    pub(super) fn process(
        &self,
        name: &str,
        mut command: Command,
        input: &Path,
    ) -> Entrant<'static> {
        let (input, output): (PathBuf, _) = (input.into(), self.scratch.path().join("output"));
        Entrant::ours(name, move || {
            command.stdin(File::open(&input)?).stdout(File::create(&output)?).stderr(Stdio::null());
            let (time, status) = timed(|| command.status());
            let status =
                status.with_context(|| format!("cannot run {:?}", command.get_program()))?;
            // Solvers exit with 1 for a puzzle without a unique solution.
            if !matches!(status.code(), Some(0 | 1)) {
                bail!("it ended with {status}");
            }
            let short = (fs::metadata(&output)?.len() < 100).then(|| fs::read_to_string(&output));
            Ok(short
                .and_then(|text| own_report(&text.ok()?))
                .unwrap_or(Lap { time, solutions: None }))
        })
    }
}

/// Reads `seconds S`, or `seconds S solutions N`.
fn own_report(text: &str) -> Option<Lap> {
    let (seconds, solutions) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["seconds", seconds] => (seconds, None),
        ["seconds", seconds, "solutions", count] => (seconds, Some(count.parse().ok()?)),
        _ => return None,
    };
    Some(Lap { time: Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?, solutions })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_has_a_role_a_name_and_a_command() {
        let words = ["./count", "--x=1", "{}"].map(str::to_owned).into();
        let peer = Peer { role: Role::Cover, name: "other".to_owned(), words };
        assert_eq!("cover:other=./count --x=1 {}".parse(), Ok(peer));
        assert_eq!("a=b".parse::<Peer>().map(|peer| peer.role), Ok(Role::Sudoku));
        assert!(["a", "a= ", "chess:a=b"].iter().all(|text| text.parse::<Peer>().is_err()));
    }

    #[test]
    fn a_peer_may_time_itself() {
        let lap = own_report("seconds 0.25 solutions 7\n").unwrap();
        assert_eq!((lap.time, lap.solutions), (Duration::from_millis(250), Some(7)));
        assert!(own_report("seconds -1").is_none() && own_report("123456789").is_none());
    }
}

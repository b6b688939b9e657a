//! `gridsolve` as a user runs it. What one input prints is pinned by the workspace's fixtures; these
//! tests are for what takes several files, a pipe, a terminal or a signal.

mod arguments;
mod array;
mod augment;
mod batches;
mod check;
mod contest;
mod cover;
mod flags;
mod generate;
mod one_file;
mod out;
mod print;
mod released;
mod same;
#[cfg(unix)]
mod streams;
mod walk;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

const PUZZLES: [&str; 3] = [
    "....9....5..6.839..1..72...4.6..32....8...4....29..7.5...43..2..817.6..4....1....\n",
    "...1.3...1.9..673.3.8..7.1.89.3.....4.......3.....2.74.1.6..4.7.734..6.2...2.9...\n",
    ".4...821...1..79.6...3....5....9..2.1.......3.9..8....7....5...4.27..1...154...7.\n",
];
const SOLUTIONS: [&str; 3] = [
    "643591872527648391819372546476153289958267413132984765765439128381726954294815637\n",
    "762183549149526738358947216897364125421795863536812974215638497973451682684279351\n",
    "346958217581247936927361485678193524154672893293584761739815642462739158815426379\n",
];
const QUEEN: &str = "1 3 1\n9 0 4\n";

/// A line that starts with `cells` and is blank from there.
fn line(cells: &str) -> String {
    format!("{cells:.<81}\n")
}

/// `text` with the puzzles for `P0` to `P2`, and their solutions for `S0` to `S2`.
fn filled(text: &str) -> String {
    (0..3).fold(text.to_owned(), |text, at| {
        let text = text.replace(&format!("P{at}"), PUZZLES[at].trim_end());
        text.replace(&format!("S{at}"), SOLUTIONS[at].trim_end())
    })
}

/// A scratch folder to run commands in.
struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file below `name`, hidden ones too.
    fn files(&self, name: &str) -> Vec<String> {
        let root = self.path(name);
        let entries = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().flatten();
        let files = entries.filter(|entry| !entry.file_type().is_dir());
        let name =
            |path: &Path| path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        files.map(|file| name(file.path())).collect()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridsolve"));
        command.args(args.split_whitespace()).current_dir(&self.0).stdin(Stdio::null());
        for setting in ["GRIDSOLVE_ISA", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(setting);
        }
        command
    }

    fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    fn gives(self, status: i32, stdout: &str) -> Self {
        assert_eq!((self.status, &*self.stdout), (status, stdout), "{}", self.stderr);
        self
    }

    #[track_caller]
    fn says(self, phrase: &str) -> Self {
        assert!(self.stderr.contains(phrase), "no {phrase:?} in\n{}", self.stderr);
        self
    }

    fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

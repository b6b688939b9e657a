//! Standard output, or the file that `-o` puts in its place.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, is_separator};
use std::process;
use std::sync::Mutex;

use anyhow::{Result, anyhow, ensure};

use super::atomic::AtomicFile;
use super::signals::clean_up_on_signals;
use crate::cli::lock::lock;
use crate::cli::report::{self, Message, Progress, Report, cause_of, shown};

/// The file of `-o` and its name, until it is committed.
static FILE: Mutex<Option<(AtomicFile, String)>> = Mutex::new(None);

/// Sends all that is printed from now on to a file, which appears on [`commit`].
pub fn redirect(path: &Path) -> Result<()> {
    let name = shown(path);
    let is_folder = path.is_dir() || name.ends_with(is_separator);
    ensure!(!is_folder, "{name} is a directory; -o takes a file, and --out a directory");
    let file = AtomicFile::create(path);
    let file = file.map_err(|error| anyhow!("cannot write {name}: {}", cause_of(&error)))?;
    // Not before, as opening a named pipe may wait.
    clean_up_on_signals()?;
    *lock(&FILE) = Some((file, name));
    Ok(())
}

/// Refuses to print bytes that are no text where a person would see them.
pub fn refuse_terminal() -> Result<()> {
    let is_shown = lock(&FILE).is_none() && io::stdout().is_terminal();
    ensure!(!is_shown, "a NumPy array is not for a terminal; give -o FILE.npy, or use a pipe");
    Ok(())
}

/// Gives the file of `-o` its name, unless part of the input is missing from it.
pub fn commit(report: &mut Report) {
    let Some((file, name)) = lock(&FILE).take() else { return };
    let cause = match report.has_lost_inputs() {
        true => Some("an input was not read to its end, so any older file is kept".into()),
        false => file.commit().err().map(|error| cause_of(&error)),
    };
    if let Some(cause) = cause {
        report.say(&Message::error(format_args!("cannot write {name}: {cause}")));
    }
}

/// Writes to standard output at once. If that fails, nothing else is worth doing: the process ends.
pub fn print(bytes: &[u8]) {
    let mut stdout = io::stdout();
    let mut file = lock(&FILE);
    let (written, name) = match &mut *file {
        Some((file, name)) => (file.write_all(bytes), name.as_str()),
        None => {
            let write = || stdout.write_all(bytes).and_then(|()| stdout.flush());
            (Progress::hidden_from_stdout(write), "the output")
        }
    };
    match written {
        Ok(()) => {}
        // The reader has all it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            Progress::clear();
            process::exit(0)
        }
        Err(error) => report::abort(&format!("cannot write {name}: {}", cause_of(&error))),
    }
}

/// Standard output by way of [`print()`], so it never fails. Short pieces are gathered into one write.
pub fn stdout() -> BufWriter<Stdout> {
    BufWriter::with_capacity(32 << 10, Stdout)
}

pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        print(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

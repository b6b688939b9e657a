//! Standard output.

use std::io::{self, BufWriter, Write};
use std::process;

use crate::cli::report::{self, Progress, cause_of};

/// Writes to standard output at once. If that fails, nothing else is worth doing: the process ends.
pub fn print(bytes: &[u8]) {
    let mut stdout = io::stdout();
    match Progress::hidden_from_stdout(|| stdout.write_all(bytes).and_then(|()| stdout.flush())) {
        Ok(()) => {}
        // The reader has all it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            Progress::clear();
            process::exit(0)
        }
        Err(error) => report::abort(&format!("cannot write the output: {}", cause_of(&error))),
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

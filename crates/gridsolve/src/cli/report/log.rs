//! Writing messages and the summary, and keeping the exit status.

use std::io::Write;
use std::process;
use std::time::Instant;

use super::message::Message;
use super::progress::Progress;
use super::tally::{Exit, Tally};

/// The running account of one command.
pub struct Report {
    tally: Tally,
    start: Instant,
    quiet: bool,
}

impl Report {
    pub fn start(quiet: bool) -> Self {
        Self { tally: Tally::default(), start: Instant::now(), quiet }
    }

    pub fn add(&mut self, tally: &Tally) {
        self.tally.add(tally);
        Progress::set_puzzles(self.tally.puzzles);
    }

    pub fn count_made(&mut self, puzzles: u64) {
        self.tally.puzzles += puzzles;
        Progress::set_puzzles(self.tally.puzzles);
    }

    /// Leaves what came before out of the summary, though not out of the exit status.
    pub fn forget_counts(&mut self) {
        let exit = std::mem::take(&mut self.tally).exit();
        self.tally.raise(exit);
    }

    /// Shows `message`, and counts it towards the exit status.
    pub fn say(&mut self, message: &Message) {
        self.tally.raise(message.exit());
        Progress::hidden(|| print(&message.render()));
    }

    /// Tells a person at a terminal what to do.
    pub fn prompt(&self, text: &str) {
        if !self.quiet {
            print(&format!("{text}\n"));
        }
    }

    /// Whether an input has ended early, as a truncated gzip does.
    pub fn has_lost_records(&self) -> bool {
        self.tally.broken_off > 0
    }

    /// The same, or whether one could not be opened or held no puzzle.
    pub fn has_lost_inputs(&self) -> bool {
        self.has_lost_records() || self.tally.failed > 0
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Shows the summary, and gives the exit status.
    pub fn finish(self) -> Exit {
        Progress::clear();
        if !self.quiet {
            print(&format!("{}\n", self.tally.summary(self.start.elapsed())));
        }
        self.tally.exit()
    }
}

/// Ends the process with an error, whatever its other threads are doing.
pub fn abort(cause: &str) -> ! {
    let _no_more_files = crate::cli::output::remove_temporary_files();
    show_fatal(cause);
    process::exit(Exit::Failed as i32)
}

/// Shows the error that is about to end the process.
pub fn show_fatal(cause: &str) {
    Progress::clear();
    print(&Message::error(cause).render());
}

/// Writes to standard error in one piece, in colour if that is a terminal which wants it.
fn print(styled: &str) {
    let mut stderr = std::io::stderr();
    // There is nowhere left to report a failure.
    let _ = match anstream::AutoStream::choice(&stderr) {
        anstream::ColorChoice::Never => {
            stderr.write_all(anstream::adapter::strip_str(styled).to_string().as_bytes())
        }
        _ => anstream::stderr().write_all(styled.as_bytes()),
    };
}

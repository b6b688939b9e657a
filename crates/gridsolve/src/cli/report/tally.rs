//! What happened, counted: the exit status and the closing summary.

use std::time::Duration;

use crate::Status;

use super::score::Scores;

/// The exit status. A higher one outranks a lower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Answered = 0,
    /// A puzzle has no single solution, or not the one stored beside it.
    Faulty = 1,
    /// Something could not be read or written.
    Failed = 2,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub files: u64,
    /// The files that hold no puzzle.
    pub skipped: u64,
    /// The files that could not be opened, or hold no puzzle though they were named.
    pub failed: u64,
    /// The files that ended early, as a truncated gzip does.
    pub broken_off: u64,
    pub puzzles: u64,
    pub right_solutions: u64,
    pub wrong_solutions: u64,
    pub malformed_solutions: u64,
    pub missing_solutions: u64,
    pub repeats: u64,
    pub scores: Scores,
    statuses: [u64; Status::ALL.len()],
    exit: Exit,
}

impl Tally {
    /// Counts a puzzle, with its status if it was judged.
    #[inline]
    pub fn count(&mut self, status: Option<Status>) {
        self.puzzles += 1;
        if let Some(status) = status {
            self.statuses[status as usize] += 1;
        }
    }

    #[inline]
    pub fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub fn exit(&self) -> Exit {
        self.exit
    }

    pub fn add(&mut self, other: &Self) {
        self.files += other.files;
        self.skipped += other.skipped;
        self.failed += other.failed;
        self.broken_off += other.broken_off;
        self.puzzles += other.puzzles;
        self.right_solutions += other.right_solutions;
        self.wrong_solutions += other.wrong_solutions;
        self.malformed_solutions += other.malformed_solutions;
        self.missing_solutions += other.missing_solutions;
        self.repeats += other.repeats;
        self.scores.add(&other.scores);
        self.statuses.iter_mut().zip(other.statuses).for_each(|(sum, count)| *sum += count);
        self.raise(other.exit);
    }

    /// In one file that stores solutions, each puzzle without one lacks it. Among several files, which
    /// may be of other kinds, only an empty field shows that.
    fn missing_solutions(&self) -> u64 {
        match self.right_solutions + self.wrong_solutions + self.malformed_solutions {
            stored @ 1.. if self.files == 1 => {
                let solvable = [Status::Unique, Status::Solved].map(|s| self.statuses[s as usize]);
                self.missing_solutions.max(solvable.iter().sum::<u64>().saturating_sub(stored))
            }
            _ => self.missing_solutions,
        }
    }

    /// One line, whose timing follows the last `; `.
    pub fn summary(&self, elapsed: Duration) -> String {
        let statuses = Status::ALL.iter().map(|&s| (self.statuses[s as usize], s.as_str()));
        let troubles = [(self.skipped, "skipped"), (self.failed, "not read")];
        let missing = self.missing_solutions();
        let parts = [
            (self.files, counted(self.files, "file") + &details(troubles)),
            (1, counted(self.puzzles, "puzzle") + &details(self.scores.verdicts().chain(statuses))),
            (self.wrong_solutions, counted(self.wrong_solutions, "wrong stored solution")),
            (
                self.malformed_solutions,
                counted(self.malformed_solutions, "malformed stored solution"),
            ),
            (missing, counted(missing, "missing stored solution")),
            (self.repeats, counted(self.repeats, "repeat")),
        ];
        let parts = parts.into_iter().filter(|part| part.0 > 0).map(|part| part.1);
        let parts: Vec<_> = parts.chain(self.scores.accuracy(self.puzzles)).collect();
        let rate = grouped((self.puzzles as f64 / elapsed.as_secs_f64() + 0.5) as u64);
        format!("done: {}; {elapsed:.1?}, {rate} puzzles/s", parts.join(", "))
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The counts above zero, in brackets.
fn details<'a>(counts: impl IntoIterator<Item = (u64, &'a str)>) -> String {
    let present = counts.into_iter().filter(|&(count, _)| count > 0);
    let parts: Vec<_> = present.map(|(count, word)| format!("{count} {word}")).collect();
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_names_only_what_happened() {
        let mut tally = Tally { files: 3, skipped: 1, wrong_solutions: 1, ..Tally::default() };
        for status in [Status::Unique, Status::NoSolution, Status::Unique] {
            tally.count(Some(status));
        }
        assert_eq!(
            tally.summary(Duration::from_millis(2)),
            "done: 3 files (1 skipped), 3 puzzles (2 unique, 1 none), 1 wrong stored solution; \
             2.0ms, 1,500 puzzles/s"
        );
    }
}

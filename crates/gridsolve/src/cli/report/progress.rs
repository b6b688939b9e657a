//! The progress bar. There is one terminal, so there is one of these.
//!
//! It is drawn here because `indicatif` links the maths library, which slows the start of every run.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

use super::tally::grouped;
use crate::cli::lock::lock;

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const GAUGE: u64 = 20;

static PUZZLES: AtomicU64 = AtomicU64::new(0);
static BYTES: AtomicU64 = AtomicU64::new(0);
static BAR: Mutex<Bar> = Mutex::new(Bar { width: 0, is_over: false });
/// The count of an exact cover problem that the bar shows, in place of the inputs.
static COUNT: Mutex<Option<crate::Progress>> = Mutex::new(None);

struct Bar {
    /// The columns that it takes up now.
    width: usize,
    is_over: bool,
}

impl Bar {
    /// Writes `text` over whatever was shown, and leaves the cursor at the start of the line.
    fn show(&mut self, text: &str) {
        let width = std::mem::replace(&mut self.width, text.len());
        if width > 0 || !text.is_empty() {
            let _ = io::stderr().write_all(format!("\r{text:width$}\r").as_bytes());
        }
    }
}

/// How much there is to do.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    Bytes(u64),
    Puzzles(u64),
    Unknown,
}

pub struct Progress;

impl Progress {
    /// Shows a bar on a terminal if the work lasts. Only then is `extent` called.
    pub fn watch(extent: impl FnOnce() -> Extent + Send + 'static) {
        static WATCHING: Once = Once::new();
        if io::stderr().is_terminal() {
            // The work can do without a bar, should there be no thread to spare.
            WATCHING.call_once(|| drop(thread::Builder::new().spawn(|| draw(extent))));
        }
    }

    pub(super) fn set_puzzles(puzzles: u64) {
        PUZZLES.store(puzzles, Ordering::Relaxed);
    }

    pub fn count_bytes(bytes: usize) {
        BYTES.fetch_add(bytes as u64, Ordering::Relaxed);
    }

    /// As [`hidden`](Self::hidden), if standard output is a terminal too.
    pub fn hidden_from_stdout<T>(write: impl FnOnce() -> T) -> T {
        static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
        if *IS_TERMINAL { Self::hidden(write) } else { write() }
    }

    /// Takes the bar off the terminal while `write` writes there.
    pub fn hidden<T>(write: impl FnOnce() -> T) -> T {
        let mut bar = lock(&BAR);
        bar.show("");
        write()
    }

    pub fn clear() {
        let mut bar = lock(&BAR);
        bar.show("");
        bar.is_over = true;
    }
}

/// One count's claim on the bar. Of several at a time, the first is shown until it is dropped.
#[derive(Default)]
pub struct CountProgress {
    is_shown: bool,
}

impl CountProgress {
    pub fn set(&mut self, progress: crate::Progress) {
        let mut shown = lock(&COUNT);
        self.is_shown |= shown.is_none();
        if self.is_shown {
            *shown = Some(progress);
        }
    }
}

impl Drop for CountProgress {
    fn drop(&mut self) {
        lock(&COUNT).take_if(|_| self.is_shown);
    }
}

fn draw(extent: impl FnOnce() -> Extent) {
    let start = Instant::now();
    thread::sleep(DELAY);
    let extent = extent();
    loop {
        let [puzzles, bytes] = [&PUZZLES, &BYTES].map(|count| count.load(Ordering::Relaxed));
        let puzzles_done = |gauge| format!("{gauge} {} puzzles", grouped(puzzles));
        let done = match (*lock(&COUNT), extent) {
            (Some(count), _) => {
                let gauge = gauge((count.share_done * 100.0) as u64, 100);
                format!("{gauge} {} solutions so far", grouped(count.solutions))
            }
            (None, Extent::Bytes(all)) => puzzles_done(gauge(bytes, all)),
            (None, Extent::Puzzles(all)) => puzzles_done(gauge(puzzles, all)),
            (None, Extent::Unknown) => puzzles_done(shuttle(start.elapsed())),
        };
        let text = format!("{done}, {} s", start.elapsed().as_secs());
        match &mut *lock(&BAR) {
            Bar { is_over: true, .. } => return,
            bar => bar.show(&text),
        }
        thread::sleep(TICK);
    }
}

fn gauge(done: u64, all: u64) -> String {
    // Reading runs ahead of answering, so while the bar is shown the work is not complete.
    let percent = (done.saturating_mul(100) / all.max(1)).min(99);
    let filled = "=".repeat((percent * GAUGE / 100) as usize) + ">";
    format!("[{filled:0$}] {percent:2}%", GAUGE as usize)
}

/// A mark that goes round, for work of unknown length.
fn shuttle(elapsed: Duration) -> String {
    let gap = " ".repeat((elapsed.div_duration_f32(TICK) as u64 % GAUGE) as usize);
    format!("[{:1$}]", gap + "=", GAUGE as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_keeps_its_width() {
        assert_eq!(gauge(0, 0), "[>                   ]  0%");
        assert_eq!(gauge(1, 4), "[=====>              ] 25%");
        assert_eq!(gauge(5, 4), "[===================>] 99%");
        assert!((0..50).all(|ticks| shuttle(TICK * ticks).len() == 22));
    }
}

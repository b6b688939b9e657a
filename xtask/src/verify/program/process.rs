//! One run of a program that may hang, crash or print without end.

use std::fs::File;
use std::io::{self, Read};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::family;

/// How much of the end of standard error is kept, which is where a crash explains itself.
const LAST_WORDS: usize = 2048;
/// How long to wait for the rest of a pipe that something which we could not end still holds open.
const PIPE_WAIT: Duration = Duration::from_secs(2);

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    /// It printed more than it may.
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: Vec<u8>,
    pub elapsed: Duration,
}

impl Run {
    /// Runs the shell command `script` on `input`, and leaves none of its processes behind.
    pub fn of(script: &str, input: File, time: Duration, most_bytes: usize) -> io::Result<Self> {
        let mut child = family::spawn(script, |command| {
            command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        })?;
        let start = Instant::now();
        let stdout = Pipe::drain(child.stdout.take(), move |kept| kept.len() <= most_bytes);
        let stderr = Pipe::drain(child.stderr.take(), |kept| {
            kept.drain(..kept.len().saturating_sub(LAST_WORDS));
            true
        });
        let ending = loop {
            match child.try_wait() {
                Ok(None) if start.elapsed() > time => break Ok(Ending::OutOfTime),
                Ok(None) if stdout.length() > most_bytes => break Ok(Ending::Flooded),
                Ok(None) => thread::sleep(Duration::from_millis(1)),
                Ok(Some(status)) => break Ok(Ending::Exited(status)),
                Err(error) => break Err(error),
            }
        };
        let elapsed = start.elapsed();
        family::end(&mut child);
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        // A flood usually dies of the closed pipe before the loop has seen it.
        let ending = if stdout.len() > most_bytes { Ending::Flooded } else { ending? };
        Ok(Self { ending, stdout, stderr, elapsed })
    }
}

/// A pipe that a thread of its own keeps empty.
struct Pipe {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the thread ends.
    done: mpsc::Receiver<()>,
}

impl Pipe {
    /// After each read, `goes_on` may trim what is kept, and says whether to read more.
    fn drain(
        pipe: Option<impl Read + Send + 'static>,
        goes_on: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> Self {
        let mut pipe = pipe.expect("the stream was piped");
        let (kept, (alive, done)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let shared = Arc::clone(&kept);
        thread::spawn(move || {
            let (_alive, mut buffer) = (alive, vec![0; 1 << 16]);
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend_from_slice(&buffer[..length]);
                if !goes_on(&mut kept) {
                    break;
                }
            }
        });
        Self { kept, done }
    }

    fn length(&self) -> usize {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    fn finish(self) -> Vec<u8> {
        let _ = self.done.recv_timeout(PIPE_WAIT);
        mem::take(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

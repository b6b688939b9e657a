//! Pipes and terminals.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::{Folder, PUZZLES, SOLUTIONS};

/// Kills `child` unless the result is dropped first, so that output held back fails a test.
fn watchdog(child: &Child) -> Sender<()> {
    let (pid, (guard, dropped)) = (Pid::from_child(child), mpsc::channel());
    std::thread::spawn(move || {
        if dropped.recv_timeout(Duration::from_secs(120)) == Err(RecvTimeoutError::Timeout) {
            kill_process(pid, Signal::KILL).unwrap();
        }
    });
    guard
}

#[test]
fn a_program_that_waits_gets_each_answer_at_once() {
    let folder = Folder::with(&[("a", PUZZLES[2])]);
    for args in ["solve a - --jobs 1", "solve a - --jobs 3", "solve a /dev/stdin"] {
        let mut command = folder.command(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let _watchdog = watchdog(&child);
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut expect =
            |answer: &str| assert_eq!(answers.next().unwrap().unwrap(), answer.trim_end());
        expect(SOLUTIONS[2]);
        let (head, tail) = PUZZLES[2].split_at(40);
        for (question, answer) in [
            (PUZZLES[0].to_owned(), SOLUTIONS[0]),
            (format!("{}\n# more to come\n{head}", PUZZLES[1]), SOLUTIONS[1]),
            (tail.to_owned(), SOLUTIONS[2]),
            (PUZZLES[0][1..].to_owned(), "unreadable"),
        ] {
            stdin.write_all(question.as_bytes()).unwrap();
            expect(answer);
        }
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[("a", &PUZZLES[0].repeat(5000))]);
    for args in ["convert a", "generate -n 999999999 --seed 1 --kind tudoku"] {
        let mut command = folder.command(args);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::with(&[("a", PUZZLES[0])]);
    let full = File::options().write(true).open("/dev/full").unwrap();
    crate::Run::of(folder.command("solve a").stdout(full)).gives(2, "").says("cannot write");
}

/// The person's side of a new terminal, and the program's.
fn pseudo_terminal() -> (File, File) {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap();
    (screen.into(), File::options().read(true).write(true).open(name.to_str().unwrap()).unwrap())
}

/// What `command` shows on a terminal. Its input stays open until `awaited` has appeared there.
fn on_terminal(mut command: Command, awaited: &str) -> String {
    let (screen, terminal) = pseudo_terminal();
    command.env("TERM", "xterm").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(terminal);
    let mut child = command.spawn().unwrap();
    let _watchdog = watchdog(&child);
    // It holds the terminal open, which would hide the child's end.
    drop(command);
    child.stdin.as_ref().unwrap().write_all(PUZZLES[0].as_bytes()).unwrap();
    let mut shown = Vec::new();
    for byte in BufReader::new(screen).bytes() {
        shown.push(byte.unwrap());
        if shown.ends_with(awaited.as_bytes()) {
            drop(child.stdin.take());
        }
        if shown.ends_with(b"puzzles/s") {
            break;
        }
    }
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    let folder = Folder::with(&[]);
    let has_colour = |text: String| text.lines().next().unwrap().contains("\x1b[");
    let mut plain = folder.command("solve gone -");
    plain.env("NO_COLOR", "1");
    assert!(has_colour(on_terminal(folder.command("solve gone -"), "gone")));
    assert!(!has_colour(on_terminal(plain, "gone")));
    assert!(!has_colour(folder.run("solve gone").stderr));
}

#[test]
fn long_work_shows_progress_until_the_summary() {
    let shown = on_terminal(Folder::with(&[]).command("solve"), "puzzles, ");
    let last = shown.rsplit('\r').next().unwrap();
    assert!(last.starts_with("done: 1 file, 1 puzzle (1 unique); "), "{shown:?}");
}

#[test]
fn standard_input_is_not_read_while_it_is_written() {
    let folder = Folder::with(&[("a", PUZZLES[0])]);
    let mut command = folder.command("solve");
    command.stdin(File::open(folder.path("a")).unwrap());
    command.stdout(File::options().append(true).open(folder.path("a")).unwrap());
    crate::Run::of(&mut command).gives(2, "").says("also the output");
    assert_eq!(folder.read("a"), PUZZLES[0]);
}

#[test]
fn a_person_is_prompted_and_answered_after_the_last_row() {
    let (keyboard, terminal) = pseudo_terminal();
    let folder = Folder::with(&[]);
    let mut command = folder.command("solve");
    let mut child =
        command.stdin(terminal).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let _watchdog = watchdog(&child);
    let prompt = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(prompt.contains("Ctrl-D"), "{prompt}");
    for row in PUZZLES[0].trim_end().as_bytes().chunks(9) {
        (&keyboard).write_all(&[row, b"\n"].concat()).unwrap();
    }
    let rows = BufReader::new(child.stdout.take().unwrap()).lines().take(9);
    assert_eq!(rows.map(Result::unwrap).collect::<String>(), SOLUTIONS[0].trim_end());
    (&keyboard).write_all(b"\x04").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

//! `--out`: a mirror of the input, each file whole or absent.

use crate::{Folder, PUZZLES, QUEEN, SOLUTIONS, line};

const ONE: &str = PUZZLES[0];

#[test]
fn the_tree_is_mirrored() {
    let folder = Folder::with(&[
        ("d/a/b.txt", ONE),
        ("d/a/1.in", QUEEN),
        ("d/README", "No puzzles here.\n"),
        ("e/named.sdm", &line("")),
        ("o/a/1.out", "stale\n"),
    ]);
    folder.run("solve d e/named.sdm --out o").gives(1, "");
    assert_eq!(folder.files("o"), ["a/1.out", "a/b.txt.out", "named.sdm.out"]);
    let answers = ["o/a/1.out", "o/a/b.txt.out", "o/named.sdm.out"].map(|name| folder.read(name));
    assert_eq!(answers, ["2 0 1\n", SOLUTIONS[0], "multiple\n"]);
}

#[test]
fn each_file_is_what_its_input_alone_prints() {
    let folder = Folder::with(&[
        ("d/big", &PUZZLES.concat().repeat(400)),
        ("d/small", &[ONE, &line("11")].concat()),
        ("d/table", &format!("puzzle,by\n{},me\n", ONE.trim_end())),
    ]);
    for args in ["--to csv", "--to json", "--to tudoku", "--to json --only invalid"] {
        folder.run(&format!("convert d --out o -j3 {args}")).gives(0, "");
        for name in ["big", "small", "table"] {
            let alone = folder.run(&format!("convert d/{name} {args}")).stdout;
            assert!(folder.read(format!("o/{name}.out")) == alone, "{name} {args}");
        }
    }
}

#[test]
fn an_output_directory_inside_the_input_is_not_read() {
    let folder = Folder::with(&[("d/a", ONE), ("d/o/old.txt", ONE)]);
    for _ in 0..2 {
        folder.run("solve d --out d/../d/o").gives(0, "").says("done: 1 file, 1 puzzle");
        assert_eq!(folder.files("d"), ["a", "o/a.out", "o/old.txt"]);
    }
}

#[test]
fn a_clash_of_names_is_refused_before_any_work() {
    let names = ["d/0", "d/1", "d/1.in", "e/0", "f/x", "f/x.out/y"];
    let folder = Folder::with(&names.map(|name| (name, ONE)));
    folder.run("solve d --out o").gives(2, "").says("would both be answered in");
    folder.run("solve d/0 e --out o").gives(2, "").says("would both be answered in");
    folder.run("solve f --out o").gives(2, "").says("the name of a folder");
    assert!(!folder.path("o").exists());
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::with(&[("1.in", ONE), ("1.out", PUZZLES[1])]);
    for args in
        ["solve 1.in 1.out --out .", "dedup 1.in --against 1.out --out .", "print 1.out -o 1.out"]
    {
        folder.run(args).gives(2, "").says("would overwrite the input 1.out");
    }
    assert_eq!(folder.files(""), ["1.in", "1.out"]);
    assert_eq!(folder.read("1.out"), PUZZLES[1]);
}

#[test]
fn a_file_that_cannot_be_written_does_not_stop_the_rest() {
    let folder =
        Folder::with(&[("d/a/x", ONE), ("d/b", ONE), ("d/c", ONE), ("o/a", ""), ("o/b.out/k", "")]);
    folder.run("solve d --out o").gives(2, "").says("x.out: ").says("b.out: ");
    assert_eq!(folder.files("o"), ["a", "b.out/k", "c.out"]);
    folder.run("solve d --out o/a").gives(2, "").says("cannot create o/a");
}

#[cfg(unix)]
#[test]
fn running_out_of_space_leaves_the_old_file() {
    let folder =
        Folder::with(&[("d/big", &ONE.repeat(1500)), ("d/small", ONE), ("o/big.out", "old")]);
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -f 8; exec \"$0\" convert d --out o",
        env!("CARGO_BIN_EXE_gridsolve"),
    ]);
    crate::Run::of(limited.current_dir(folder.path("")))
        .gives(2, "")
        .says("cannot write o/big.out");
    assert_eq!(folder.files("o"), ["big.out", "small.out"]);
    assert_eq!(folder.read("o/big.out"), "old");
}

#[cfg(target_os = "linux")]
#[test]
fn a_kill_leaves_no_half_file() {
    use std::io::Write;
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    // A child would inherit an ignored SIGINT, as in a script's background job, but not a caught one.
    let acts_as_default = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(libc::SIGINT, acts_as_default).unwrap();
    for (signal, status) in [(Signal::TERM, Some(2)), (Signal::INT, None), (Signal::KILL, None)] {
        let folder = Folder::with(&[("a", ONE)]);
        let mut command = folder.command("convert a - --out o --jobs 1");
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        // This is more than a pipe holds, so by its end much has been answered.
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(ONE.repeat(5000).as_bytes()).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), status);
        assert_eq!(folder.files("o"), ["a.out"]);
    }
}

/// A gzip of `text`, stored without compression, that breaks off after its last byte.
fn truncated_gzip(text: &str) -> Vec<u8> {
    let length = u16::try_from(text.len()).unwrap();
    let header = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3, 0];
    [&header[..], &length.to_le_bytes(), &(!length).to_le_bytes(), text.as_bytes()].concat()
}

#[test]
fn an_input_that_breaks_off_replaces_no_file() {
    let olds = ["o/a.gz.out", "o/a.dlx.gz.out", "book.pdf"];
    let folder = Folder::with(&olds.map(|name| (name, "old")));
    folder.write("d/whole", ONE);
    std::fs::write(folder.path("d/a.gz"), truncated_gzip(&ONE.repeat(700))).unwrap();
    std::fs::write(folder.path("d/a.dlx.gz"), truncated_gzip(&"a\n".repeat(9000))).unwrap();
    folder.run("solve d --out o").gives(2, "").says("cannot write o/a.gz.out: its input broke off");
    folder.run("print d/a.gz -o book.pdf").gives(2, "").says("cannot write book.pdf");
    std::fs::write(folder.path("early.gz"), truncated_gzip(&ONE[..30])).unwrap();
    folder.run("print d/whole early.gz -o book.pdf").gives(2, "").says("cannot write book.pdf");
    assert_eq!(olds.map(|name| folder.read(name)), ["old"; 3]);
    assert_eq!(folder.read("o/whole.out"), SOLUTIONS[0]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_a_link_stays_a_link() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let names = ["d/private", "d/linked", "d/dangling", "d/null", "o/private.out", "kept/real"];
    let folder = Folder::with(&names.map(|name| (name, ONE)));
    let links = [("linked", "../kept/real"), ("dangling", "../kept/new"), ("null", "/dev/null")];
    for (name, target) in links {
        symlink(target, folder.path(format!("o/{name}.out"))).unwrap();
    }
    for name in ["o/private.out", "kept/real"] {
        fs::set_permissions(folder.path(name), Permissions::from_mode(0o600)).unwrap();
    }
    folder.run("solve d --out o").gives(0, "");
    assert!(links.iter().all(|(name, _)| folder.path(format!("o/{name}.out")).is_symlink()));
    assert_eq!(folder.read("kept/new"), SOLUTIONS[0]);
    for name in ["o/private.out", "kept/real"] {
        let mode = fs::metadata(folder.path(name)).unwrap().permissions().mode();
        assert_eq!((mode & 0o777, &*folder.read(name)), (0o600, SOLUTIONS[0]));
    }
    folder.write("d/twin", ONE);
    symlink("private.out", folder.path("o/twin.out")).unwrap();
    folder.run("solve d --out o").gives(2, "").says("would both be answered in");
}

#[cfg(unix)]
#[test]
fn an_interrupt_that_the_parent_ignores_is_ignored() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    let folder = Folder::with(&[]);
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' INT; exec \"$0\" convert -q --out o",
        env!("CARGO_BIN_EXE_gridsolve"),
    ]);
    let mut child = shell.current_dir(folder.path("")).stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // Each write is more than a pipe holds, so the program is at work before and after the signal.
    stdin.write_all(ONE.repeat(5000).as_bytes()).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    stdin.write_all(ONE.repeat(5000).as_bytes()).unwrap();
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(folder.read("o/stdin.out").lines().count(), 10_000);
}

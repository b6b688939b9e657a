//! `generate --out` and `validate` on whole directories.

use crate::Folder;

#[test]
fn a_test_set_is_valid_and_right_and_reaches_the_largest() {
    let folder = Folder::with(&[]);
    for (kind, first, last) in [
        ("queen", "1 1 0\n", "300 300 89999\n"),
        ("tudoku", "1\n", "1000\n"),
        ("sudoku", "[[", "[["),
    ] {
        folder
            .run(&format!("generate --kind {kind} --out {kind} -n 4 --seed 1 --lang en"))
            .gives(0, "");
        assert_eq!(folder.files(kind).len(), 8);
        assert!(folder.read(format!("{kind}/01.in")).starts_with(first));
        assert!(folder.read(format!("{kind}/04.in")).starts_with(last));
        assert_eq!(folder.run(&format!("validate {kind}")).gives(0, "").stderr, "");
        assert_eq!(folder.run(&format!("check {kind}")).status, 0);
    }
    assert_eq!(folder.read("queen/02.out"), "Wrong Board\n");
    folder.write("queen/03.in", "1 1 0\r\n5\r\n");
    folder
        .run("validate queen")
        .gives(1, "")
        .says("03.in:1: expected the end of the line, found a carriage return");
    folder.run("validate --kind queen tudoku/01.in").gives(1, "");
    folder.run("validate absent").gives(2, "");
}

#[test]
fn a_test_set_may_be_written_again_but_replaces_no_other() {
    let folder = Folder::with(&[]);
    folder.run("generate --out t --seed 1").gives(0, "");
    folder.run("generate --out t --seed 1").gives(0, "");
    assert_eq!(folder.files("t").len(), 50);
    let before = folder.read("t/01.in");
    folder.run("generate --out t --seed 2").gives(2, "").says("holds another test");
    assert_eq!(folder.read("t/01.in"), before);
}

//! The DLX text format.

use std::io::{self, Read};

use sudoku_dlx::read_dlx;

const SEATS: &str =
    "ann bob | table\nann table:round\nbob table:round\nbob table:long\nbob table\n";

fn count(text: &str) -> u64 {
    read_dlx(text.as_bytes()).unwrap().problem.search().count(u64::MAX).unwrap()
}

#[test]
fn an_item_is_shared_only_in_one_colour() {
    let file = read_dlx(SEATS.as_bytes()).unwrap();
    let verdict = file.problem.search().solve();
    assert_eq!(verdict.solution().unwrap(), &["ann table:round", "bob table:round"]);
}

#[test]
fn equal_options_count_separately() {
    assert_eq!(count("a b\na\na\nb\nb\nb a\n"), 5);
    assert_eq!(count("a b |\na\n"), 0);
}

#[test]
fn a_bar_may_be_joined_to_the_first_secondary_item() {
    assert_eq!(count("a b |x y\na x\nb x\nb y\n"), 1);
}

#[test]
fn rows_of_zeros_and_ones_are_a_matrix() {
    assert_eq!(count("1 0 1\n0 1 0\n1 1 1\n"), 2);
    let file = read_dlx("101\n000\n010\n".as_bytes()).unwrap();
    assert_eq!((file.to_string().as_str(), file.warnings.len()), ("1 2 3\n1 3\n2\n", 1));
    // Two words that differ are the names of items.
    assert_eq!(count("0 1\n0\n1\n"), 1);
    for (text, cause) in [
        ("101\n10\n", "expected 3 columns, found 2"),
        ("101\n121\n", "a matrix holds only 0 and 1"),
    ] {
        assert_eq!(read_dlx(text.as_bytes()).unwrap_err().cause(), cause);
    }
}

#[test]
fn a_problem_over_the_limit_is_refused_before_it_is_built() {
    let row = io::repeat(b'1').take(20_000_001);
    assert!(read_dlx(row).unwrap_err().cause().contains("limit of 20 million words"));
}

#[test]
fn comments_spacing_and_encodings_change_nothing() {
    let loose =
        format!("| seats\n\n  | for two\n{}", SEATS.replace(' ', " \t").replace('\n', " \n\n"));
    let utf16: Vec<u8> =
        format!("\u{feff}{loose}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", SEATS.trim_end().replace('\n', "\r\n"));
    for bytes in [loose.as_bytes(), &utf16, windows.as_bytes()] {
        assert_eq!(read_dlx(bytes).unwrap().to_string(), SEATS);
    }
    assert_eq!(read_dlx(loose.as_bytes()).unwrap().line, 4);
}

#[test]
fn an_option_without_a_primary_item_is_dropped_with_a_warning() {
    let file = read_dlx("a | x\nx:1\na x:2\n".as_bytes()).unwrap();
    let warnings = Vec::from_iter(file.warnings.iter().map(ToString::to_string));
    assert_eq!(warnings, ["line 2: the option has no primary item, so it is dropped"]);
    assert_eq!(file.to_string(), "a | x\na x:2\n");
}

#[test]
fn a_fault_has_its_line_and_word() {
    let faults = [
        ("a b a", "line 1: item \"a\" is declared twice", 4),
        ("a | b | c", "line 1: a second `|` among the items", 6),
        ("a b|c", "line 1: an item's name may not hold `|` or `:`", 2),
        ("a | x:1", "line 1: an item's name may not hold `|` or `:`", 4),
        ("a \x1b[2J", "line 1: an item's name holds a control character", 2),
        ("| note\né\n\né b", "line 4: unknown item \"b\"", 3),
        ("a | x\nx y", "line 2: unknown item \"y\"", 2),
        ("a | x\nx:1 a x:2", "line 2: item \"x\" is twice in one option", 6),
        ("a b\nb a:1", "line 2: item \"a\" is primary, so it takes no colour", 2),
        ("a | x\na x:", "line 2: no colour follows `:`", 2),
        ("a | x\na x:\x07", "line 2: a colour holds a control character", 2),
    ];
    for (text, message, offset) in faults {
        let error = read_dlx(text.as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(error.excerpt(), Some((text.lines().last().unwrap(), offset)));
    }
}

#[test]
fn input_with_no_items_or_no_end_is_refused() {
    assert_eq!(read_dlx(io::empty()).unwrap_err().to_string(), "line 1: no line names the items");
    let endless = b"a\n".chain(io::repeat(b'a'));
    assert_eq!(
        read_dlx(endless).unwrap_err().to_string(),
        "line 2: the line is longer than 64 MiB"
    );
}

//! The DLX text format.

use std::io::{self, Read};

use sudoku_dlx::{Builder, DlxFile, read_dlx};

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
fn bounds_and_costs_are_read_and_written_back() {
    let text = "2|a :1|b 1:2|c | x\na |3 c |4\na x |1\na b c\n";
    let file = read_dlx(text.as_bytes()).unwrap();
    let costs =
        Vec::from_iter(file.problem.search().cheapest(9).unwrap().iter().map(|found| found.cost));
    assert_eq!((costs, &*file.to_string()), (vec![1, 7, 8], text));
    assert_eq!(count("0:2|a\na\na\na\n"), 1 + 3 + 3);
    assert_eq!(count("4294967295|a 0:4294967295|b\na b\n"), 0);
}

#[test]
fn a_built_problem_is_written_so_that_it_reads_back() {
    let mut builder = Builder::with_colours();
    builder.primary("10".to_string()).unwrap();
    builder.secondary("a:b".into()).unwrap();
    builder.primary_within("(1, 2)".into(), 0..=2).unwrap();
    let items = [("a:b", Some(String::new())), ("10", None), ("(1, 2)", None)];
    let option =
        builder.coloured_option("mine".into(), items.map(|(item, colour)| (item.into(), colour)));
    builder.set_cost(option.unwrap(), 7).unwrap();
    let file = DlxFile::from(builder);
    assert_eq!(file.to_string(), "1|10 0:2|(1,%202) | a%3Ab\na%3Ab:% 10 (1,%202) |7\n");
    assert_eq!((count(&file.to_string()), file.item_name(1)), (1, Some("a:b")));
    assert_eq!(file.problem.search().first(), Ok(Some(vec![&"mine".to_string()])));
}

#[test]
fn a_fault_has_its_line_and_word() {
    const BAD_BOUNDS: &str =
        "line 1: item \"b\" needs an upper bound of at least 1, and no less than its lower bound";
    const NO_BOUNDS: &str =
        "line 1: expected bounds such as `2|name` or `1:3|name`, with numbers up to 4294967295";
    const NO_COST: &str =
        "line 2: expected a cost such as `|25`, a whole number from 0 to 18446744073709551615";
    let faults = [
        ("a b a", "line 1: item \"a\" is declared twice", 4),
        ("a | b | c", "line 1: a second `|` among the items", 6),
        ("a 2|b|c", "line 1: an item's name may not hold `|` or `:`", 2),
        ("a 0|b", BAD_BOUNDS, 2),
        ("a 3:2|b", BAD_BOUNDS, 2),
        ("a b|c", NO_BOUNDS, 2),
        ("a 1:|b", NO_BOUNDS, 2),
        ("a -1:2|b", NO_BOUNDS, 2),
        ("a 1:2:3|b", NO_BOUNDS, 2),
        ("a 4294967296|b", NO_BOUNDS, 2),
        ("a 2| b", "line 1: no name follows the bounds", 2),
        ("a | 2|x", "line 1: a secondary item takes no bounds", 4),
        ("a\na |-1", NO_COST, 2),
        ("a\na |+1", NO_COST, 2),
        ("a\na |1.5", NO_COST, 2),
        ("a\na | 1", NO_COST, 2),
        (
            "a\na |18446744073709551615 |1",
            "line 2: the costs add up to more than 18446744073709551615",
            24,
        ),
        (
            "a\na |18446744073709551615\na |1",
            "line 3: the costs add up to more than 18446744073709551615",
            2,
        ),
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

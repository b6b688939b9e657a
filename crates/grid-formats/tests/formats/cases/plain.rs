//! Lines, grids and lists.

use grid_formats::{Alphabet, Kind, Options};

use super::{check, check_with, expand, grid, spaced};
use crate::{PUZZLE, SOLUTION, read, read_with};

#[test]
fn lines() {
    let (start, end) = PUZZLE.split_at(40);
    check(&[
        ("99999999999999999999\n<p>", &["p"]),
        ("easy-<p>\n<p>_<s>\n<p>-12", &["p", "p+", "p"]),
        ("<s>,<p>\n<p><s>", &["p+", "p+"]),
        ("# <p>\n<p> // 5", &["p"]),
        ("0c9e7f30-0061-4000-8000-000000000001 <p>", &["p"]),
        (&format!("{} <p>", "0123456789abcdef".repeat(4)), &["p"]),
        (&format!("{}\n<p>\n{0}", "-".repeat(81)), &["p"]),
        (&PUZZLE.replace('.', " "), &["p"]),
        (&PUZZLE.replace(['.', '9'], " "), &[&PUZZLE.replace('9', ".")]),
        (&PUZZLE[1..].replace(['.', '9'], " "), &["expected 81 cells, found 80"]),
        (&format!("{start} {end}\n{start}#{}", &end[1..]), &["p", "line 2: '#' is neither"]),
        (&format!("{} 3", &PUZZLE[1..]), &["line 1: expected 81 cells, found 80"]),
        (&format!("{},<s>\n<p>", &PUZZLE[..20]), &["expected 81 cells, found 20", "p"]),
        (
            &format!("<p>\n{}\n<p>", &PUZZLE[..12]),
            &["p", "line 2: expected 81 cells, found 12", "p"],
        ),
        (&format!("<p>\n{}\n<p>", &PUZZLE[..27]), &["p", "found 27", "p"]),
        (&format!("<p>\n{}", &PUZZLE[..64].replace('9', "8")), &["p", "found 64"]),
        (&PUZZLE.replacen('5', "x", 1), &["'x' is neither"]),
        ("<p><p>\n<p>", &["expected 81 cells, found 162", "p"]),
        (&format!("<p> {}", &SOLUTION[1..]), &["p", "in the stored solution: expected 81 cells"]),
        ("<p>\nmultiple\n<p>", &["p", "the verdict `multiple`", "p"]),
        ("<p>\n2024-01-31 12:00:00\n0.123456789\n<p>", &["p", "p"]),
    ]);
}

#[test]
fn full_grids_are_solutions_only_in_a_file_that_alternates() {
    let other = SOLUTION
        .replace('1', "0")
        .replace('2', "1")
        .replace('0', "2")
        .chars()
        .rev()
        .collect::<String>();
    check(&[
        ("<p>\n<s>", &["p+"]),
        ("<s>\n<s>\n<p>", &["s", "s", "p"]),
        ("<p>\n<p>\n<p>\n<s>", &["p", "p", "p", "s"]),
        (&format!("<p>\n{other}"), &["p", &other]),
        (&format!("<p>\nSolution:\n{other}"), &["p+"]),
        (&format!("<p>\n{other}\n<p>\n<s>"), &["p+", "p+"]),
        ("<P>\n\n<S>\n\n<P>\n\n<P>\n\n<S>", &["p+", "p", "p+"]),
        ("<P>\n<S>\n<P>\n<S>", &["p+", "p+"]),
        ("<P>\n\n<S>.\n\n<P>\n\n<S>", &["p", "p+", "in the stored solution"]),
    ]);
}

#[test]
fn grids() {
    let labelled =
        grid(|row, cells| format!("{} | {}", char::from(b'A' + row as u8), spaced(cells, " ")));
    let indexed = grid(|row, cells| format!("{row},{}", spaced(&cells.replace('.', "0"), ",")));
    let ruined = grid(|row, cells| if row == 4 { "sorry, lost this".into() } else { cells.into() });
    let ragged = grid(|_, cells| spaced(cells, ",").replace('.', "").trim_end_matches(',').into());
    let trimmed = grid(|_, cells| cells.replace('.', " ").trim_end().into());
    let with_empty_row = trimmed.replace("4  8 3  1", "");
    check(&[
        ("1\n<P>\n2\n<P>\n3.\n<P>", &["p", "p", "p"]),
        ("9 9\n<P>\n2009-09-16", &["p"]),
        (&grid(|_, cells| format!("{cells}   {cells}")), &["side by side"]),
        (&grid(|_, cells| format!("{}  <- checked", spaced(cells, " "))), &["p"]),
        (&grid(|_, cells| format!("{cells}\n")), &["p"]),
        (&grid(|row, cells| format!("{cells} # row {row}")), &["p"]),
        (&grid(|_, cells| format!("\t{}", spaced(cells, "\t"))), &["p"]),
        (&grid(|_, cells| spaced(cells, ".0,").replace("..0", "0").replace(",.", ",0")), &["p"]),
        (&grid(|_, cells| spaced(cells, " ").replace('.', "-1")), &["p"]),
        (&format!("    1 2 3 4 5 6 7 8 9\n{labelled}"), &["p"]),
        (&format!(",0,1,2,3,4,5,6,7,8\n{indexed}"), &["p"]),
        (&format!("Puzzle 1,,,,,,,,\n{ragged},,,,,,,,\n{ragged}"), &["p", "p"]),
        (&format!("{ruined}\n<P>"), &["expected 9 rows, found 8", "p"]),
        ("<P>\n\n53..7....\n6..1", &["p", "line 11: expected 9 rows, found 2"]),
        (&with_empty_row, &[&PUZZLE.replace("4..8.3..1", ".........")]),
        (&expand("<S>").replacen('5', " ", 1), &[&SOLUTION.replacen('5', ".", 1)]),
        (&expand("<S>").replacen('2', "", 1), &["line 1: expected 9 cells in a row, found 8"]),
        (&".........\n".repeat(9), &[&".".repeat(81)]),
        (&"---------\n".repeat(9), &[&".".repeat(81)]),
        (&",,,,,,,,\n".repeat(9), &[&".".repeat(81)]),
        (&grid(|_, cells| cells[1..].into()), &["expected 8 rows, found 9"]),
        ("[Puzzle]\n<P>\n[State]\n<S>\n[Solution]\n<S>", &["p+"]),
        ("#A me\n<P>\n[State]\n<P>", &["p"]),
    ]);
}

#[test]
fn lists() {
    let list = expand("<l>");
    check(&[
        ("board = np.array(<l>, dtype=int)\nprint(board[0], (1, 2, 3, 4))", &["p"]),
        (&format!("{}\n<l>", &list[..list.len() - 1]), &["line 1: the list is not closed", "p"]),
        (&format!("{}\n<l>", list.replacen("], [", ", [", 1)), &["is not closed", "p"]),
        (&format!("{}\n<l>", list.replacen("], [", "], ", 1)), &["in no row", "p"]),
        (&format!("{}\n<l>", &list[..100]), &["not closed", "p"]),
        (&"[".repeat(100_000), &["nested more than 64 deep"]),
        ("[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]", &["4 Boxes"]),
    ]);
}

#[test]
fn other_sizes() {
    let sparse = |symbols: &str| format!("{symbols:.<16}\n{}", "................\n".repeat(15));
    check(&[
        (
            "1..4.4....2.2..3\n1.........2....3\n1..4.4....2.2..3 easy",
            &["4 Boxes", "4 Boxes", "4 Boxes"],
        ),
        (
            "1..4.4....2.2..3\n1..4.4....2.2.3\n1..4.4....2.2..5",
            &["4 Boxes", "found 15", "'5' is no value"],
        ),
        (
            "12|..|..\n..|..|..\n..|3.|..\n--+--+--\n..|..|.6\n..|..|..\n5.|..|..",
            &["rows: 3, columns: 2"],
        ),
        (&sparse("19G"), &["digits"]),
        (&sparse("09f"), &["hex"]),
        (&sparse("AP"), &["letters"]),
        (&sparse("19F"), &["fit both"]),
        (&sparse("123"), &["or 16 puzzles of 4×4"]),
        (&format!("{}\n", ".".repeat(25) + "1").repeat(26), &["largest board is 25×25"]),
        ("2x3:1zh6\n2x2x:1o", &["rows: 2, columns: 3", "4 Boxes"]),
    ]);
    let mut options = Options::default();
    (options.hints.size, options.hints.alphabet) = (Some(16), Some(Alphabet::Hex));
    check_with(&options, &[(&sparse("123"), &["hex"]), ("<p>", &["expected 256 cells, found 81"])]);
}

#[test]
fn a_row_may_have_a_label() {
    for (before, after) in
        [("Row #: ", ""), ("> ", ""), ("  - \"", "\""), ("<row n='#'>", "</row>")]
    {
        let whole = grid(|at, row| format!("{before}{row}{after}").replace('#', &at.to_string()));
        check(&[(&whole, &["p"]), (&whole.replacen("6..195", "6.195", 1), &["expected"])]);
    }
}

#[test]
fn a_damaged_small_board_keeps_its_place() {
    for sound in ["0030320043212043", "1.....2..3.....4"] {
        for (first, cause) in [
            (sound[1..].to_owned(), "line 1: expected 16 cells, found 15"),
            (format!("{sound}1"), "line 1: expected 16 cells, found 17"),
            (sound.replacen('3', "Z", 1), "line 1: 'Z' is no value"),
        ] {
            check(&[(&format!("{first}\n{sound}\n{sound}"), &[cause, "4 Boxes", "4 Boxes"])]);
        }
    }
    for first in ["1", "1,0", "1,0,0"] {
        let input = format!("<l>\n[[{first}],[0,0,2,0],[0,3,0,0],[0,0,0,4]]");
        check(&[(&input, &["p", "line 2: expected 4 cells in a row"])]);
    }
}

#[test]
fn a_small_grid_may_have_spaces_for_blanks() {
    let also_a_queen = "3 2   4\n  4   2\n4   2\n2   4\n";
    check(&[(also_a_queen, &["queen"]), ("1     4\n  4\n    2\n2     3\n", &["4 Boxes"])]);
    let mut options = Options::default();
    options.kind = Some(Kind::Sudoku);
    let (records, _) = read_with(also_a_queen.as_bytes(), &options);
    assert_eq!(crate::puzzles(&records), crate::puzzles(&read("32.4.4.24.2.2.4.").0));
}

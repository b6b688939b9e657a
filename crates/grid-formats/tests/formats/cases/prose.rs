//! What stands beside boards in a text: markup, words about rules, and assignments.

use grid_formats::{Kind, Options, Reader};

use super::{check, check_with, grid, spaced};
use crate::{PUZZLE, read};

/// The puzzle as an HTML table on one line, with each cell written by `cell`.
fn html(cell: impl Fn(&str) -> String) -> String {
    let cell = |c: char| format!("<td>{}</td>", cell(&c.to_string().replace('.', "")));
    let rows = grid(|_, row| format!("<tr>{}</tr>", row.chars().map(cell).collect::<String>()));
    format!("<table>{}</table>", rows.replace('\n', ""))
}

#[test]
fn a_table_takes_only_its_own_span() {
    let table = html(str::to_owned);
    let rows = grid(|_, row| spaced(row, "&") + r"\\").replace('\n', "");
    let tabular = format!(r"\begin{{tabular}}{{ccccccccc}}{rows}\end{{tabular}}");
    check(&[
        (&format!(r"{tabular} \quad {tabular} <p>"), &["p"; 3]),
        (&format!(r"\[ {tabular} \]"), &["p"]),
        (&tabular.replacen('5', r"\multicolumn{1}{|c}{5}", 1), &["p"]),
        (&format!("<html><pre><p></pre>{table}{table}<pre><p></pre>"), &["p"; 4]),
        ("<table><tr><td><a href=\"s?p=<p>\">a</a>\n<tr><td>b</table>", &["p"]),
        (&table.replacen("<tr>", "<script>if (a<b) p = '<p>';</script><tr>", 1), &["p"; 2]),
    ]);
}

#[test]
fn a_cell_is_what_it_shows() {
    check(&[
        (&html(|cell| format!("<img src=\"a.gif\" alt=\"{cell}\">")), &["p"]),
        (&html(|cell| format!("<b hidden><b>2</b>3</b>{cell}")), &["p"]),
        (&html(|cell| format!("<input value=\"{cell}\"><input type=hidden value=4>")), &["p"]),
        (&format!("| id | puzzle |\n|---|---|\n| 1 | {} |", PUZZLE.replace('.', r"\_")), &["p"]),
    ]);
}

#[test]
fn a_data_set_may_start_with_a_row_that_has_no_board() {
    let table = "| id | grid | variant |\n|---|---|---|\n| 1 | TBD | |\n| 2 | <p> | thermo |\n| 3 | <p> | |";
    check(&[(table, &["TBD", "thermo", "p"])]);
}

#[test]
fn a_further_rule_in_prose_is_refused() {
    check(&[
        ("Cells a knight's move apart cannot contain the same digit.\n<P>", &["go beyond"]),
        ("Rules: Both main diagonals must also contain 1-9.\n<P>", &["rule"]),
        ("Classic rules apply.\n\nAdjacent cells\nmay not be consecutive.\n<P>", &["go beyond"]),
        ("Digits in cages sum to the clue.\n<p>\nA classic one\n<p>", &["go beyond", "p"]),
        (&format!("<html><b>Digits in cages sum to 9.</b>{}", html(str::to_owned)), &["go beyond"]),
    ]);
}

#[test]
fn a_hint_of_a_rule_gets_a_warning() {
    check(&[
        ("<P>\n\nDigits along a green line differ by 5.\n", &["p", "go beyond"]),
        ("Sudoku X\n<P>", &["p", "speaks of"]),
        ("Killer\n<P>", &["p", "speaks of"]),
        ("<P>\n\n8 = r1c1 + r1c2\n", &["p", "speaks of"]),
        ("[[puzzle]]\ngrid = \"<p>\"\ndiagonals = true\n", &["p", "speaks of"]),
    ]);
}

#[test]
fn classic_rules_pass_in_any_words() {
    check(&[
        ("Each row must contain the digits 1 to 9, which sum to 45.\n<P>", &["p"]),
        ("Diagonal symmetry\nNeeds a Skyscraper and an X-Wing\n<P>", &["p"]),
        ("BOX_SIZE = 3\nbox_width = 60\ndiagonals = False\ngrid = \"<p>\"", &["p"]),
        (
            r#"{"puzzle":"<p>","rules":"Fill in the missing numbers. Dots mark empty cells."}"#,
            &["p"],
        ),
        (r#"{"puzzle":"<p>","rules":"Each row, column and window has 1-9."}"#, &["rule"]),
    ]);
}

#[test]
fn a_map_of_regions_is_no_board() {
    let rows = grid(|row, _| format!("{}|", vec![(row + 1).to_string(); 9].join(",")));
    let text = format!("start = <l>;\nregions = [|{}];\n<p>", rows.trim_end());
    check(&[(&text, &["p", "p", "speaks of"])]);
}

#[test]
fn pieces_of_markup_in_any_order_hide_no_later_board() {
    let pieces: Vec<&str> = r"<table>|</table>|</table|<tr>|<td>|<script>|</script>|<b hidden>|é|%|\begin{array}{c}|\end{array}|\\|&|5|regions = [|]|box = 2".split('|').collect();
    for mut rng in crate::seeds(300) {
        let noise: String =
            (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let text = format!("{noise}\n\\end{{array}}\n{PUZZLE}\n");
        assert!(crate::puzzles(&read(&text).0).iter().any(Option::is_some), "{text}");
    }
}

#[test]
fn an_explanation_states_no_rule() {
    check(&[
        ("The solutions differ in 47 cells\n<p>", &["p"]),
        ("The cells r1c1 and r1c2 cannot differ\n<p>", &["p"]),
    ]);
}

#[test]
fn rules_in_text_may_be_ignored() {
    let mut options = Options::default();
    options.ignore.push("rules".into());
    let text = "Killer\ndiagonals = true\nDigits in cages sum to the clue.\n<p>";
    check_with(&options, &[(text, &["p"])]);
}

#[test]
fn assignments_before_the_first_board_hold_for_it() {
    let board = |text: &str| read(text).0[0].puzzle().unwrap().to_board().unwrap();
    assert!(board(&format!("const diagonals = true;\nconst p = \"{PUZZLE}\";")).has_diagonals());
    let six = "1....6..2.3..3..1..5..4..1.5..6....2";
    let tall = board(six).with_box(3, 2).unwrap();
    for setting in ["box_size = (3, 2)", "box_height = 3; box_width = 2;"] {
        assert_eq!(board(&format!("{setting}\ngrid = \"{six}\"")), tall);
    }
    check(&[("variant = \"killer\"\ngrid = \"<p>\"", &["killer"])]);
}

#[test]
fn no_board_vanishes() {
    let id = "3x3%3A5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";
    check(&[
        (&format!("<p>\n{}\n<p>", PUZZLE.replace('.', "O")), &["p", "p", "looks like a board"]),
        (&format!("https://example.org/solo.html#{id}"), &["p"]),
        ("[Puzzle]\n<p>\n[Hard]\n<p>\n[State]\n<p>", &["p"; 2]),
        ("puzzles = [\n \"<p>\",\n \"\",\n \"<p>\",\n]", &["p", "holds no puzzle", "p"]),
    ]);
}

#[test]
fn the_first_row_may_share_the_line_of_its_assignment() {
    let strings = |end: &str| grid(|_, row| format!("\"{row}\"{end}"));
    check(&[
        (&format!("String p = {}", strings(" +")), &["p"]),
        (&format!("p = ({})", strings("").trim_end()), &["p"]),
        ("p = \"\"\"<P>\"\"\"", &["p"]),
    ]);
}

#[test]
fn a_square_of_zeros_and_ones_that_clash_is_a_matrix() {
    let matrix = "1 0 0 1\n0 1 1 0\n1 1 0 0\n0 0 1 1\n".as_bytes();
    assert_eq!(Reader::new(matrix, &Options::default()).unwrap().kind(), Kind::Cover);
}

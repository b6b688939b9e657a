//! Source code, markup, YAML, XML, NumPy and lists of clues.

use std::io::{Cursor, Write};

use grid_formats::{Entry, Format, InputFormat, Options, Writer};

use super::{check, check_with, expand, grid, spaced};
use crate::{PUZZLE, SOLUTION, outline, puzzles, read, read_with};

/// The puzzle's rows, each with `blank`, `between` its cells, and in the place of `@` in `row`.
fn rows(blank: &str, between: &str, row: &str) -> String {
    grid(|_, cells| row.replace('@', &spaced(cells, "¦").replace('.', blank).replace('¦', between)))
}

/// Each given in the place of `R`, `C` and `V` in `clue`, counting from `first`.
pub fn clues(clue: &str, first: usize) -> String {
    let givens = PUZZLE.char_indices().filter(|&(_, value)| value != '.');
    let write = |(cell, value): (usize, char)| {
        let placed = clue.replace('R', &(cell / 9 + first).to_string());
        placed.replace('C', &(cell % 9 + first).to_string()).replace('V', &value.to_string())
    };
    givens.map(write).collect()
}

fn check_each(inputs: &[String], expected: &[&str]) {
    check(&inputs.iter().map(|input| (input.as_str(), expected)).collect::<Vec<_>>());
}

#[test]
fn array_literals_of_any_language() {
    let literal = |start: &str, blank, between, row, end: &str| {
        format!("{start}{}{end}", rows(blank, between, row))
    };
    check_each(
        &[
            literal(
                "class A {\n  int[][] g = new int[][] {\n",
                "0",
                ", ",
                "new int[] {@},",
                "};\n}",
            ),
            literal(
                "int main() {\n int g[9][9] = { // easy\n",
                "0",
                ",",
                "{@}, /* a */",
                "};\n solve(g);\n}",
            ),
            literal("g := [9][9]int{\n", "0", ", ", "[9]int{@},", "}"),
            literal("val g = listOf(\n", "null", ", ", "listOf<Int?>(@),", ")"),
            literal("let g = [\n", "None", ", ", "[@].to_vec(),", "];").replace("5,", "Some(5),"),
            literal("g = np.array([\n", "np.nan", ", ", "[@],", "], dtype=float)"),
            literal("const g = [\n", "", ",", "[@],", "];"),
            literal("g = [", "0", " ", "@", "]"),
            literal("g <- matrix(c(\n", "NA", ", ", "@,", "), nrow = 9, byrow = TRUE)"),
            literal("let g = [|\n", "0", "; ", "[|@|];", "|]"),
            literal("(define g '(\n", "0", " ", "(@)", "))").replacen("'(\n", "'(", 1),
            literal("problem(1, [", "_", ",", "[@],", "])."),
            literal("$g = array(\n", "0", ", ", "array(@),", ");"),
            literal("start = array2d(1..9, 1..9, [\n", "_", ", ", "@,", "]);"),
            literal("std::array g = {{\n", "0", ",", "{{@}},", "}};"),
            literal("G = [\n", "0", " ", "%w[@],", "]"),
            literal("g = reshape([ &\n", "0", ", ", "@, &", "], [9, 9])"),
            literal("x = [|\n", "0", ", ", "@ |", "];"),
            literal("", "0", ", ", "grid.add(List.of(@));", ""),
            literal("g = [\n", "#", "", "'@',", "]"),
            literal("const p = {\n id: 1,\n grid: `\n", ".", "", "@", "`,\n};"),
        ],
        &["p"],
    );
    let typescript = format!(
        "export const all: Game[] = [\n{0}{0}];",
        format!(
            "  {{\n    level: Level.Easy,\n    puzzle: [\n{}],\n    solution: '<s>',\n  }},\n",
            rows("undefined", ", ", "[@],")
        )
    );
    let uneven =
        literal("g = [", "0", " ", "@;", "]").replacen("0;", ";", 1).replacen("6 0", "6 0 0", 1);
    check(&[
        (&typescript, &["p+", "p+"]),
        (&uneven, &["expected 9 cells in a row, found 8"]),
        (&literal("g = [\n", "HOLE", ", ", "[@],", "]"), &["neither a value nor a blank"]),
    ]);
}

#[test]
fn tables_in_markup() {
    let dashes = format!("{}|\n", "|---".repeat(9));
    check_each(
        &[
            rows(" ", " | ", "| @ |")
                .replacen('\n', &format!("\n{dashes}"), 1)
                .replace('7', "**7**"),
            format!(
                "| | A | B | C | D | E | F | G | H | I |\n|-{dashes}{}",
                rows(" ", "|", "| r1 |@|")
            ),
            format!(
                "<TABLE border=1>{}</TABLE>",
                rows("&nbsp;", "<td>", "<tr><td>@").replace('\n', "")
            ),
            format!(
                "<table>\n{}</table>",
                rows("", "\"></td>\n<td><input value=\"", "<tr><td><input value=\"@\"></td></tr>")
            ),
            "<html><table><tr><td>Menu<tr><td><pre>\n<P>\n</pre></table></html>".into(),
            format!(
                "\\begin{{tabular}}{{|c|c|}}\\hline\n{}\\end{{tabular}}",
                rows(" ", " & ", "@ \\\\ \\cline{1-9}").replace('7', "\\textbf{7}")
            ),
        ],
        &["p"],
    );
    check_each(
        &[
            "| id | puzzle | solution |\n|---|---|---|\n| a | `<p>` | <s> |\n| b | | |\n".into(),
            "<table><tr><th>puzzle<th>solution<tr><td><p!><td><s!><tr><td><td>x</table>"
                .replace("<p!>", PUZZLE)
                .replace("<s!>", SOLUTION),
        ],
        &["p+", "found nothing"],
    );
}

#[test]
fn yaml_and_xml() {
    let list = rows("~", ", ", "    - [@]");
    check(&[
        (
            &format!("puzzles:\n- id: a\n  grid:\n{list}  solution: <s>\n- id: b\n  grid: <p>\n"),
            &["p+", "p"],
        ),
        (&format!("name: a\npuzzle: |\n{}", rows(".", " ", "  @")), &["p"]),
        ("puzzle: <p>\nantiknight: true\n", &["states a rule"]),
        (
            &format!(
                "<?xml version='1.0'?>\n<sudoku id='3'>\n{}</sudoku>",
                rows("0", "", "<row>@</row>")
            ),
            &["p"],
        ),
        (
            &format!("<sudoku>{}</sudoku>", rows("", "</cell><cell>", "<row><cell>@</cell></row>")),
            &["p"],
        ),
        (&format!("<sudoku>{}</sudoku>", clues("<cell row='R' col='C'>V</cell>", 0)), &["p"]),
        (
            "<puzzles><puzzle id='1'><givens><p></givens><solution><s></solution></puzzle></puzzles>",
            &["p+"],
        ),
    ]);
    let mut options = Options::default();
    options.from = Some(InputFormat::Yaml);
    check_with(&options, &[("Grid: <p>", &["p"]), ("a: [<p>", &["broken YAML"])]);
}

#[test]
fn clues_as_row_column_and_value() {
    check_each(
        &[
            clues("R C V\n", 1),
            clues("R,C,V\n", 0),
            format!("value;col;row\n{}", clues("V;C;R\n", 1)),
            format!("% a puzzle\nsize(9).\n{}", clues("cell(R,C,V).\n", 1)),
            clues("rRcC=V\n", 1),
            clues("initial(R,C,V). ", 1),
            format!("clues = [{}]", clues("(R, C, V), ", 0)),
            format!("givens = {{{}}}", clues("(R, C): V, ", 0)),
            format!("{{\"clues\": [{}]}}", clues("{\"row\": R, \"col\": C, \"value\": V},", 1)),
        ],
        &["p"],
    );
    let one = clues("R,C,V\n", 1);
    check(&[
        (&format!("{one}\n{one}"), &["p", "p"]),
        (
            &format!("id,row,col,value\n{}{}", clues("a,R,C,V\n", 0), clues("b,R,C,V\n", 0)),
            &["p", "p"],
        ),
        (&format!("{one}4,4\n"), &["expected a row, a column and a value"]),
        (&format!("{one}1,1,4\n"), &["r1c1 has two clues"]),
    ]);
}

#[test]
fn rules_may_be_spelt_in_many_ways() {
    let same = |spellings: &[&str]| {
        let read = |members| puzzles(&read(&format!("{{{members}}}")).0);
        assert!(matches!(read(spellings[0])[..], [Some(_)]));
        spellings
            .iter()
            .for_each(|members| assert_eq!(read(members), read(spellings[0]), "{members}"));
    };
    same(&[
        r#""givens":"................","cages":[{"sum":3,"cells":[0,15]}]"#,
        r#""size":4,"cages":[{"sum":3,"cells":[[0,0],[3,3]]}]"#,
        r#""size":4,"cages":[{"total":3,"cells":[{"row":1,"col":1},{"row":4,"col":4}]}]"#,
        r#""size":4,"type":"killer","cages":[[3,["r1c1","R4C4"]]]"#,
        r#""size":4,"constraints":{"cages":[{"sum":"3","cells":"A1 D4"}]}"#,
    ]);
    let six = |rule: &str| format!(r#""puzzle":"1{}",{rule}"#, ".".repeat(35));
    let boxes =
        [r#""box":[3,2]"#, r#""box_size":"3x2""#, r#""config":{"boxSize":{"width":2,"height":3}}"#];
    same(&boxes.map(six).each_ref().map(String::as_str));
    check(&[
        (r#"{"cages":[{"sum":3,"cells":[[1,1],[1,2]]}]}"#, &["count from 0 or 1"]),
        (r#"{"puzzle":"<p>","rules":"Place 1-9 once in each row, column and 3x3 box."}"#, &["p"]),
        (
            r#"{"puzzle":"<p>","about":"Normal sudoku rules apply. Cages show sums."}"#,
            &["states a rule"],
        ),
        ("Normal sudoku rules apply. Digits along a line increase.\n<p>\n<p>", &["go beyond"; 2]),
        ("Normal sudoku rules apply. Good luck!\n<p>", &["p"]),
        (
            "{\"puzzle\":\"<p>\",\"worms\":[[1]]}\n{\"puzzle\":\"<p>\",\"worms\":[[2]]}",
            &["p", "p", "\"worms\" is not read"],
        ),
    ]);
    let mut options = Options::default();
    options.ignore = vec!["worms".into(), "Thermos".into()];
    check_with(
        &options,
        &[
            (r#"{"puzzle":"<p>","worms":[[1]],"thermos":[1]}"#, &["p"]),
            ("puzzle,thermos\n<p>,1", &["p"]),
        ],
    );
}

#[test]
fn a_column_for_each_cell() {
    let reversed = |row: &str| row.rsplit(',').collect::<Vec<_>>().join(",");
    let names =
        |stem: &str| (0..81).map(|cell| format!("{stem}{cell}")).collect::<Vec<_>>().join(",");
    let (puzzle, solution) = (spaced(PUZZLE, ",").replace('.', ""), spaced(SOLUTION, ","));
    let table =
        format!("level,{},{}\neasy,{puzzle},{solution}\nhard,{puzzle}\n", names("p"), names("s"));
    check(&[
        (&table, &["p+", "expected 163 fields"]),
        (&format!("{}\n{}\n", reversed(&names("c")), reversed(&puzzle)), &["p"]),
        (&format!("id,{}\n1,{}\n", &names("c")[3..], &puzzle[2..]), &["found 80"]),
        (&format!("{puzzle},{solution}\n"), &["p+"]),
        (&format!("a,{puzzle}\n1,{puzzle}\n"), &["p", "found 82"]),
    ]);
}

#[test]
fn rare_blanks_and_digits() {
    for blank in ["#", "+", "o"] {
        let empty_first = format!("{}\n{}", blank.repeat(9), &rows(blank, "", "@")[10..]);
        check_each(
            &[
                rows(blank, "", "@"),
                rows(blank, " ", "@"),
                format!("7 {}", PUZZLE.replace('.', blank)),
            ],
            &["p"],
        );
        check(&[(&empty_first, &[&format!(".........{}", &PUZZLE[9..])])]);
    }
    check_each(
        &[
            "#########\n<P>\n#########".into(),
            rows("0", ".000e+00,", "@.000e+00"),
            rows("．", "　", "@").replace('5', "５"),
        ],
        &["p"],
    );
}

#[test]
fn the_users_own_data_passes_through_unchanged() {
    let mut options = Options::default();
    options.keep_columns = true;
    let note = "a\u{2028}b\u{a0}c\u{200b}";
    for (input, members) in [
        (format!("puzzle,note\n<p>,{note}\n"), format!(r#""note":"{note}"}}"#)),
        (
            format!(r#"{{"puzzle":"<p>","note":"{note}","elo":1.50,"new":true}}"#),
            format!(r#""note":"{note}","elo":1.50,"new":true}}"#),
        ),
    ] {
        let (records, mut out) = (read_with(expand(&input).as_bytes(), &options).0, Vec::new());
        Writer::new(Some(Format::Jsonl)).write(&Entry::new("", &records[0]), &mut out).unwrap();
        let written = String::from_utf8(out).unwrap();
        assert!(written.trim_end().ends_with(&members), "{written}");
    }
}

pub fn npy(kind: &str, order: &str, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header = format!("{{'descr': '{kind}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    let start = [&b"\x93NUMPY\x01\0"[..], &(header.len() as u16).to_le_bytes(), header.as_bytes()];
    start.concat().into_iter().chain(data).collect()
}

#[test]
fn numpy_arrays_and_archives() {
    let values =
        |cells: &str| cells.bytes().map(|cell| cell.saturating_sub(b'0')).collect::<Vec<_>>();
    let (puzzle, expected) = (values(PUZZLE), puzzles(&read(PUZZLE).0));
    let read = |bytes: &[u8]| read_with(bytes, &Options::default());
    let plain = npy("|u1", "False", "(1, 81)", puzzle.clone());
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, array) in
        [("y.npy", npy("|u1", "False", "(1, 81)", values(SOLUTION))), ("x.npy", plain.clone())]
    {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(&array).unwrap();
    }
    let archive = archive.finish().unwrap().into_inner();
    assert!(read(&archive).0[0].solution().is_some());
    for array in [
        npy(
            ">i4",
            "False",
            "(9, 9)",
            puzzle.iter().flat_map(|&value| i32::from(value).to_be_bytes()),
        ),
        npy(
            "<f8",
            "True",
            "(1, 9, 9)",
            (0..81).flat_map(|at| f64::from(puzzle[at % 9 * 9 + at / 9]).to_le_bytes()),
        ),
        npy("<U81", "False", "(1,)", PUZZLE.bytes().flat_map(|cell| [cell, 0, 0, 0])),
        archive,
    ] {
        let (records, faults) = read(&array);
        assert!(
            puzzles(&records) == expected && faults.is_empty(),
            "{:?} {faults:?}",
            outline(&records)
        );
    }
    assert!(read(&plain[..plain.len() - 1]).1[0].contains("cut short"));
    assert!(read(&npy("<i8", "False", "(5, 7)", [])).1[0].contains("shape [5, 7]"));
    assert!(read(&npy("<i8", "False", "(99999999999, 81)", [])).1[0].contains("cut short"));
}

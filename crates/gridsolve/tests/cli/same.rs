//! `--to same`: the input's own rows, with only the command's fields added.

use crate::{Folder, Run, filled};

fn run(command: &str, input: &str) -> Run {
    Folder::with(&[("a", &filled(input))]).run(&format!("{command} a --to same"))
}

#[track_caller]
fn assert_gives(command: &str, input: &str, status: i32, output: &str) {
    run(command, input).gives(status, &filled(output));
}

/// Each has a place for rows, and says how a row is spelt and what parts two of them.
const FILES: [(&str, &str, &str); 13] = [
    ("id,puzzle,n\n@\n", "1,PZ,1.50", "\n"),
    ("\u{feff}\"id\";\"puzzle\";\"note\"\r\n@\r\n", "\"é\";\"PZ\";\"a;\"\"b\"\"\r\nc\"", "\r\n"),
    ("Our set\n\n# made by hand\nquiz\tn\n@\n\n# the end", "PZ\t12345678901234567890", "\n"),
    ("puzzle\r@\r", "PZ", "\r"),
    ("@\n", "7,PZ,easy", "\n"),
    ("# a list\n@\n", "PZ", "\n"),
    ("\u{feff}@\r\n", r#"{"z": 1.50, "puzzle": "PZ", "a": {"b": [1e3, "}\""]}}"#, "\r\n"),
    ("@\n", r#"{"id":NaN,"data":{"puzzle":"PZ"}}"#, "\n"),
    ("[@]", r#"{"é":"{","puzzle":"PZ"}"#, ","),
    ("[@]", r#"{"n": NaN, "puzzle": "PZ"}"#, ", "),
    ("[\r\n\t@\r\n]\r\n", "{\r\n\t\t\"puzzle\": \"PZ\"\r\n\t}", ",\r\n\t"),
    (r#"{"v": [{"a": 1}], "puzzles": [@], "end": 1.0}"#, r#"{"puzzle": "PZ"}"#, ", "),
    ("{\n  @\n}\n", r#""key": {"puzzle": "PZ", "n": 1}"#, ",\n  "),
];

fn file((frame, row, separator): (&str, &str, &str), puzzles: &[usize]) -> String {
    let rows = Vec::from_iter(puzzles.iter().map(|at| row.replace("PZ", &format!("P{at}"))));
    frame.replace('@', &rows.join(separator))
}

#[test]
fn a_filter_keeps_every_byte_of_what_it_keeps() {
    for shape in FILES {
        // Enough rows for several reads and batches.
        let long = file(shape, &[0, 1, 2].repeat(400));
        assert_gives("convert -j3", &long, 0, &long);
        assert_gives("dedup", &long, 0, &file(shape, &[0, 1, 2]));
        if !shape.0.starts_with('\u{feff}') || shape.0.contains("id") {
            assert_gives(
                "dedup --repeats",
                &file(shape, &[0, 1, 1, 2, 0]),
                0,
                &file(shape, &[1, 0]),
            );
        }
    }
}

#[test]
fn bare_puzzles_of_json_are_filtered_but_take_no_fields() {
    for shape in [("[@]\n", "\"PZ\"", ","), ("{\"puzzles\": [\n @\n]}", "\"PZ\"", ",\n ")] {
        assert_gives("dedup", &file(shape, &[0, 0, 1, 0]), 0, &file(shape, &[0, 1]));
        assert_eq!(run("count", &file(shape, &[0, 1])).says("in no object").status, 2);
    }
    let [one, two] =
        ["[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]", "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"];
    assert_gives("convert --only unique", &format!("[{two},{one},{two}]"), 0, &format!("[{one}]"));
}

#[test]
fn a_second_run_adds_nothing() {
    for shape in FILES.into_iter().filter(|shape| (shape.0.to_owned() + shape.1).contains('z')) {
        for command in
            ["solve", "grade --full", "count", "minlex", "minimize", "hint", "candidates"]
        {
            let input = file(shape, &[0, 1, 2]);
            let once = run(command, &input).stdout;
            assert!(once.len() > filled(&input).len(), "{command} {input}");
            assert_gives(command, &once, 0, &once);
        }
    }
}

#[test]
fn a_table_gains_only_the_last_commands_columns() {
    let folder = Folder::with(&[(
        "a",
        &filled("source,question,answer,rating\nx,P0,S0,9\ny,P0,S0,8\nz,P1,S1,\n"),
    )]);
    for args in ["convert a -o b", "dedup b -o c", "grade c -o d"] {
        folder.run(&format!("{args} --to same")).gives(0, "");
    }
    let graded = "source,question,answer,rating,status,gridsolve_rating,technique,difficulty\n\
        x,P0,S0,9,unique,1.2,hidden-single,easy\nz,P1,S1,,unique,2.0,direct-hidden-pair,medium\n";
    assert_eq!(folder.read("d"), filled(graded));
}

#[test]
fn no_value_of_the_users_is_overwritten() {
    assert_gives(
        "solve",
        "puzzle;solution;gridsolve_status\nP0;S0;old\nP1;S2;\n",
        1,
        "puzzle;solution;gridsolve_status;gridsolve_solution;stored\nP0;S0;unique;S0;right\nP1;S2;unique;S1;wrong\n",
    );
    assert_gives(
        "minimize --list",
        "{\"puzzle\":\"1.....2..3.....4\"}\n{\"status\":7,\"puzzle\":\"1.....2..3.....4\"}",
        0,
        "{\"puzzle\":\"1.....2..3.....4\",\"status\":\"unique\",\"redundant\":[]}\n\
         {\"status\":7,\"puzzle\":\"1.....2..3.....4\",\"gridsolve_status\":\"unique\",\"redundant\":[]}",
    );
    let graded = run("solve", "puzzle,solution,status\nP0,S0,unique\nP1,S2,unique\n").stdout;
    assert!(
        graded.starts_with("puzzle,solution,status,gridsolve_status,gridsolve_solution,stored\n")
    );
    let edited = "puzzle,status,count,at_limit\nP0,unique,1,false\nP1,unique,5,false\n";
    let refused = run("count", edited).says("a:3: the column \"count\"");
    assert_eq!(refused.status, 2);
}

#[test]
fn new_members_are_spaced_like_the_old() {
    assert_gives(
        "count",
        "{\"all\": [\n  {\n    \"puzzle\" : \"P0\"\n  }\n]}",
        0,
        "{\"all\": [\n  {\n    \"puzzle\" : \"P0\",\n    \"status\" : \"unique\",\n    \"count\" : 1,\n    \"at_limit\" : false\n  }\n]}",
    );
}

#[test]
fn a_bad_row_keeps_its_place() {
    let table = "id,puzzle,n\n1,P0,a\n2,oops,b\n3\n,,\n5,P1,c,extra\n";
    assert_gives("dedup", table, 2, table);
    assert_gives(
        "count",
        table,
        2,
        "id,puzzle,n,status,count,at_limit\n1,P0,a,unique,1,false\n2,oops,b,unreadable,,\n3,,,unreadable,,\n\
         ,,,unreadable,,\n5,P1,c,unique,1,false,extra\n",
    );
    assert_gives("count --only none", table, 2, "id,puzzle,n,status,count,at_limit\n");
    assert_gives(
        "check",
        "puzzle,solution\nP0,S0\nP1x,S1\n",
        2,
        "puzzle,solution,verdict,blanks,correct,fault,cells,cause\nP0,S0,right,53,53,,,\nP1x,S1,unreadable,,,,,\n",
    );
    let lines = "{\"puzzle\":\"P0\"}\n{\"puzzle\":\"12\n{\"puzzle\":null}\n{\"puzzle\":\"P0\"}\n";
    let counted = run("count", lines).says("a:3:").stdout;
    assert_eq!(
        Vec::from_iter(counted.lines().skip(1).take(2)),
        [
            "{\"puzzle\":\"12",
            r#"{"puzzle":null,"status":"unreadable","count":null,"at_limit":null}"#
        ]
    );
    let list = r#"[{"puzzle":"P0"},null,{"puzzle":"P0"},{"puzzle":"1"}]"#;
    run("dedup", list).gives(2, &filled(r#"[{"puzzle":"P0"},null,{"puzzle":"1"}]"#)).says("a:1:");
}

#[test]
fn inputs_share_an_output_only_if_they_are_alike() {
    let files = [
        ("a", "id,puzzle\n1,P0"),
        ("b", "\u{feff}id,puzzle\n2,P1\n"),
        ("c", "puzzle,id\nP2,3\n"),
        ("d", "{\"puzzle\":\"P0\"}"),
        ("e", "[{\"puzzle\":\"P1\"}]"),
    ];
    let folder = Folder::with(&[]);
    files.iter().for_each(|(name, text)| folder.write(name, &filled(text)));
    folder.run("convert a b --to same").gives(0, &filled("id,puzzle\n1,P0\n2,P1\n"));
    folder.run("convert d d --to same").gives(0, &[&*folder.read("d"); 2].join("\n"));
    for inputs in ["a c", "a d", "d e", "e e"] {
        folder.run(&format!("convert {inputs} --to same -o o")).gives(2, "").says("--out DIR");
        assert!(!folder.path("o").exists());
    }
    folder.run("convert a b c d e --to same --out all").gives(0, "");
    files.iter().for_each(|(name, _)| {
        assert_eq!(folder.read(format!("all/{name}.out")), folder.read(name))
    });
}

#[test]
fn what_has_no_rows_is_refused() {
    for input in [
        "1...\n..2.\n.3..\n...4\n",
        "P0\nS0\nP1\nS1\n",
        r#"{"ids": [7, 8], "puzzles": ["P0", "P1"]}"#,
        r#"{"easy": "P0", "hard": "P1"}"#,
        "puzzles:\n  - id: 1\n    puzzle: P0\n",
        r#"{"puzzles": ["P0", "P1"], "solutions": ["S0", "S1"]}"#,
        r#"{"puzzles": [{"puzzle": "P0"}, {"puzzle": "P1"}], "solutions": ["S0", "S1"]}"#,
        r#"[{"puzzle": "P0"} {"puzzle": "P1"}]"#,
        r#"[{"puzzle": "P0", "note": ""a"}, {"puz"zle": "P1"}]"#,
        crate::QUEEN,
    ] {
        let folder = Folder::with(&[("a", &filled(input))]);
        folder.run("convert a --to same -o o").gives(2, "").says("--to same stops");
        assert_eq!(folder.files(""), ["a"], "{input}");
    }
}

#[test]
fn a_leak_is_told_with_its_match() {
    let folder = Folder::with(&[
        ("train", &filled("P2\nP1\n")),
        ("test", &filled("id,puzzle\na,P0\nb,P1\nc,P0\n")),
    ]);
    let dedup = |args: &str| folder.run(&format!("dedup test --against train {args}"));
    dedup("").gives(0, &filled("P0\n")).says("note: test:3: matches train:2\n");
    dedup("--repeats").gives(0, &filled("P1\nP0\n")).says("test:3: matches train:2");
    dedup("--repeats --to same")
        .gives(0, &filled("id,puzzle,match_file,match_line\nb,P1,train,2\nc,P0,test,2\n"));
    let leak = &dedup("--repeats --to jsonl").json_lines()[0];
    assert_eq!((&leak["match_file"], &leak["match_line"]), (&"train".into(), &2.into()));
    for layout in ["csv", "json"] {
        dedup(&format!("--repeats -o leaks.{layout}"));
        let read = folder.run(&format!("convert -q leaks.{layout}")).gives(0, &filled("P1\nP0\n"));
        assert_eq!(read.stderr, "");
    }
}

#[test]
fn lines_with_no_header_read_back_or_are_refused() {
    let puzzles = filled("P0\nP1\n");
    let reads_back = |text: &str| Folder::with(&[("a", text)]).run("convert a").gives(0, &puzzles);
    for input in ["P0\nP1\n", "P0,S0\nP1,S2\n", "7 P0 S0\n8 P1\n"] {
        for command in ["solve", "count", "grade --full", "check"] {
            reads_back(&run(command, input).stdout);
        }
        for command in ["minlex", "minimize", "minimize --list", "candidates", "hint", "explain"] {
            run(command, input).gives(2, "").says("give the input a header");
        }
    }
    assert_gives(
        "solve",
        "P0,S0\nP1,S2\nP2,\n",
        1,
        "P0,S0,unique,,right\nP1,S2,unique,,wrong\nP2,,unique,S2,\n",
    );
    run("list", "P0,S0\n").gives(2, "").says("with \"solution\" added");
    let named = run("minlex", "data\nP0\nP1\n").stdout;
    assert!(named.starts_with("data,minlex\n"));
    reads_back(&named);
}

#[test]
fn links_and_ids_are_filtered_but_take_no_fields() {
    let link = Folder::with(&[("a", &filled("P0,S0\n"))]).run("convert a --to link").stdout;
    for line in [&link, "2x2:1e2b3e4\n"] {
        let folder = Folder::with(&[("a", &line.repeat(2))]);
        folder.run("convert a --to same").gives(0, &line.repeat(2));
        folder.run("count a --to same").gives(2, "").says("a link or an id");
    }
}

#[test]
fn an_f_puzzles_object_reads_back_with_any_fields() {
    let object = Folder::with(&[("a", &filled("P0,S1\n"))]).run("convert a --to fpuzzles").stdout;
    for command in ["count --limit 1", "hint", "explain", "minimize --list", "check"] {
        let folder = Folder::with(&[("a", &run(command, &object).stdout)]);
        folder.run("convert a").gives(0, &filled("P0\n"));
    }
}

#[test]
fn our_own_fields_read_back_without_a_word() {
    let (open, dense) =
        (format!("{:.<81}\n", "1"), filled("S0\n").replacen(char::is_numeric, ".", 1));
    for (command, input, puzzle) in [
        ("candidates", format!("id,q\n1,{open}"), &open),
        ("minimize --list", format!("{{\"puzzle\":\"{}\"}}", dense.trim_end()), &dense),
    ] {
        let folder = Folder::with(&[("a", &run(command, &input).stdout)]);
        assert_eq!(folder.run("convert -q a").gives(0, puzzle).stderr, "");
    }
}

#[test]
fn row_names_that_the_header_skips_shift_no_value() {
    let counted = "puzzle,n,status,count,at_limit\na,P0,3,unique,1,false\nb,P1,4,unique,1,false\n";
    assert_gives("count", "puzzle,n\na,P0,3\nb,P1,4\n", 0, counted);
    assert_gives("count", counted, 0, counted);
    let surplus_last = "id,puzzle,note,status,count,at_limit\na,P0,easy,unique,1,false, by me\n";
    assert_gives("count", "id,puzzle,note\na,P0,easy, by me\n", 0, surplus_last);
}

#[test]
fn row_names_are_a_column_with_no_name() {
    for rows in [
        "puzzle,solution,n\n\"1\",P0,S0,3\n",
        "n,solution,puzzle\n\"1\",3,S0,P0\n",
        "n,puzzle,solution,clues\n\"1\",3,P0,S0,24\n",
        "model,puzzle,n\n\"1\",S0,P0,3\n",
    ] {
        let convert = |table: &str| {
            Folder::with(&[("a", &filled(table))]).run("convert -q a --to jsonl").json_lines()
        };
        let records = convert(rows);
        assert_eq!(records, convert(&format!("\"\",{rows}")));
        assert_eq!(records[0]["n"], "3");
        assert_eq!(records[0]["givens"], filled("P0"));
    }
    for (surplus_last, puzzle) in [
        ("clues,puzzle,model\n24,P0,S0,\n", "P0\n"),
        ("id,solution\n1,P0,S0\n", "P0\n"),
        ("id,puzzle\n1,P0,P1\n", "P0\n"),
        ("n,puzzle\n1,S0,x\n", "S0\n"),
    ] {
        Folder::with(&[("a", &filled(surplus_last))]).run("convert -q a").gives(0, &filled(puzzle));
    }
    let answers = filled("pred,solution\n1,S1,S0\n2,S1,S1\n");
    let folder = Folder::with(&[("p", &filled("P0\nP1\n")), ("a", &answers)]);
    let verdicts = folder.run("check p a --answer-column pred --to jsonl").json_lines();
    assert_eq!(Vec::from_iter(verdicts.iter().map(|it| &it["verdict"])), ["wrong", "right"]);
}

#[test]
fn an_output_named_like_its_input_points_to_same() {
    let folder = Folder::with(&[("a.csv", &filled("id,puzzle\n1,P0\n"))]);
    folder.run("dedup -q a.csv -o b.csv").gives(0, "").says("--to same keeps the input's");
    for args in ["--to csv -o b.csv", "--to same -o b.csv", "-o b.json"] {
        assert_eq!(folder.run(&format!("dedup -q a.csv {args}")).gives(0, "").stderr, "");
    }
}

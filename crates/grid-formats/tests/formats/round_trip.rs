//! What is written can be read back, and is safe to open.

use fastrand::Rng;
use grid_core::text::Style;
use grid_core::{Board, Cage, QueenBoard, Status};
use grid_formats::{Alphabet, Entry, Format, Options, Puzzle, Record, Writer};

use crate::{PUZZLE, SOLUTION, outline, puzzles, random_board, read, read_with, seeds};

const DATA: [Format; 3] = [Format::Json, Format::Jsonl, Format::Csv];

fn write(format: Option<Format>, records: &[Record]) -> String {
    let entries: Vec<Entry<'_>> =
        records.iter().map(|record| Entry::new("a.txt", record)).collect();
    let (writer, mut out) = (Writer::new(format).with_columns_of(&entries[0]), Vec::new());
    writer.header(Some(records.len() as u64), &mut out);
    for (index, (record, entry)) in records.iter().zip(&entries).enumerate() {
        out.extend(if index > 0 { writer.separator(record) } else { b"" });
        writer.write(entry, &mut out).unwrap();
    }
    writer.footer(&mut out);
    String::from_utf8(out).unwrap()
}

fn record(puzzle: impl Into<Puzzle>) -> Record {
    Record::new(1, Ok(puzzle.into()))
}

fn assert_round_trip(format: Format, records: &[Record]) -> Vec<Record> {
    let text = write(Some(format), records);
    let (back, faults) = read(&text);
    assert!(
        puzzles(&back) == puzzles(records) && faults.is_empty(),
        "{faults:?} {:?}\n{text}",
        outline(&back)
    );
    back
}

#[test]
fn classic_puzzles_come_back_from_every_format() {
    for mut rng in seeds(10) {
        let mut records: Vec<Record> =
            (0..rng.usize(1..20)).map(|_| record(random_board(9, &mut rng).0)).collect();
        let mut sparse = vec![0; 81];
        (0..rng.usize(..4)).for_each(|_| sparse[rng.usize(..81)] = rng.u8(1..10));
        records.insert(rng.usize(..=records.len()), record(Board::new(sparse).unwrap()));
        for &format in Format::ALL {
            assert_round_trip(format, &records);
        }
    }
}

#[test]
fn every_size_comes_back_in_its_alphabet() {
    let alphabets = [
        (16, Alphabet::Hex),
        (16, Alphabet::Letters),
        (25, Alphabet::Letters),
        (16, Alphabet::Numbers),
        (12, Alphabet::Numbers),
        (9, Alphabet::Letters),
    ];
    for mut rng in seeds(1) {
        for (size, alphabet) in (4..=25).map(|size| (size, Alphabet::Digits)).chain(alphabets) {
            let styled =
                |board: Board| record(board).with_style(Style::default().with_alphabet(alphabet));
            let records: Vec<Record> =
                (0..2).map(|_| styled(random_board(size, &mut rng).0)).collect();
            for &format in Format::ALL.iter().filter(|&&format| format != Format::Tudoku) {
                assert_round_trip(format, &records);
            }
            let text = write(Some(Format::Spaced), &records);
            assert_eq!(write(None, &read(&text).0), text);
        }
    }
}

#[test]
fn an_empty_board_of_any_size_comes_back() {
    for size in 4..=25 {
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Tudoku) {
            assert_round_trip(format, &[record(Board::new(vec![0; size * size]).unwrap())]);
        }
    }
}

fn variant(rng: &mut Rng) -> Board {
    let size = [4, 6, 9, 16][rng.usize(..4)];
    let mut labels: Vec<usize> = (0..size * size).map(|cell| cell % size).collect();
    rng.shuffle(&mut labels);
    let board = random_board(size, rng).0;
    let board = match rng.u8(..3) {
        0 => board.with_regions(&labels),
        1 => board.with_box(size, 1),
        _ => board.with_cages(vec![Cage::new(rng.u32(..40), [0, 1, size])]),
    };
    board.unwrap().with_diagonals(rng.bool())
}

#[test]
fn rules_come_back_from_data_formats_and_the_others_refuse_them() {
    for mut rng in seeds(20) {
        let queen =
            QueenBoard::new(2, 3, rng.u32(..), (0..6).map(|_| rng.u32(..)).collect()).unwrap();
        let records = [record(variant(&mut rng)), record(queen), record(variant(&mut rng))];
        for &format in Format::ALL {
            if DATA.contains(&format) {
                assert_round_trip(format, &records);
                continue;
            } else if [Format::Fpuzzles, Format::Link].contains(&format) {
                continue;
            }
            let mut out = Vec::new();
            assert!(
                Writer::new(Some(format)).write(&Entry::new("", &records[0]), &mut out).is_err()
            );
            assert!(out.is_empty());
        }
    }
}

#[test]
fn a_small_board_with_rules_or_a_queen_comes_back_alone() {
    let board = Board::new(vec![0; 16]).unwrap().with_diagonals(true);
    let queen = QueenBoard::new(1, 2, 1, vec![1, 2]).unwrap();
    for format in DATA {
        assert_round_trip(format, &[record(board.clone())]);
        assert_round_trip(format, &[record(queen.clone())]);
    }
}

#[test]
fn sparse_large_grids_are_not_taken_for_small_boards() {
    for size in [16, 25] {
        let mut values = vec![0; size * size];
        (values[0], values[3 * size]) = (1, size as u8);
        let records = vec![record(Board::new(values).unwrap()); 3];
        for format in [Format::Grid, Format::Spaced, Format::Boxed] {
            assert_round_trip(format, &records);
        }
    }
}

#[test]
fn a_frame_shows_boxes_of_any_shape_and_none_of_a_jigsaw() {
    for (rows, columns) in [(3, 2), (4, 2), (2, 6), (8, 2)] {
        let board = random_board(rows * columns, &mut Rng::with_seed(0)).0;
        assert_round_trip(Format::Boxed, &[record(board.with_box(rows, columns).unwrap())]);
    }
    let (records, _) = read(r#"{"givens":"1..4.4....2.2..3","regions":"aaabcabbccbdcddd"}"#);
    let entry = Entry::new("", &records[0]).with_answer(Status::Unique, records[0].puzzle().ok());
    let mut out = Vec::new();
    Writer::new(Some(Format::Boxed)).write(&entry, &mut out).unwrap();
    assert_eq!(
        String::from_utf8(out).unwrap(),
        "+---------+\n| 1 . . 4 |\n| . 4 . . |\n| . . 2 . |\n| 2 . . 3 |\n+---------+\n"
    );
}

#[test]
fn an_unreadable_record_keeps_its_place() {
    let (records, _) = read(&format!("{0}\n{PUZZLE}\n{0}\n{PUZZLE}", &PUZZLE[1..]));
    for &format in Format::ALL {
        assert!(write(Some(format), &records).contains("unreadable"));
        assert_round_trip(format, &records);
    }
}

#[test]
fn a_list_is_answered_in_its_own_spelling() {
    for (list, answer) in [
        (
            "grid=[['1', '.', '3', '4'], ['3', '4', '1', '2'], ['2', '1', '4', '3'], ['4', '3', '2', '1']]",
            "[['1', '.', '3', '4'], ['3', ",
        ),
        (
            "[[“1”,“”,“3”,“4”],\n[“3”,“4”,“1”,“2”],\n[“2”,“1”,“4”,“3”],\n[“4”,“3”,“2”,“1”]]",
            r#"[["1",".","3","4"],["3","#,
        ),
        ("[[1,null,3,4], [3,4,1,2], [2,1,4,3], [4,3,2,1]]", "[[1,0,3,4], [3,"),
    ] {
        let written = write(None, &read(list).0);
        assert!(written.starts_with(answer), "{written}");
    }
}

#[test]
fn an_answer_is_a_board_or_a_word() {
    let (records, _) = read(PUZZLE);
    let solution = Puzzle::Grid(SOLUTION.parse().unwrap());
    let answer = |format, status, solution| {
        let mut out = Vec::new();
        let entry = Entry::new("a", &records[0]).with_answer(status, solution).with_number(7);
        Writer::new(Some(format)).write(&entry, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(answer(Format::Boxed, Status::Multiple, None), "multiple\n");
    assert_eq!(answer(Format::Tudoku, Status::NoSolution, None), "Сценарий #7:\nnone\n\n");
    assert_eq!(
        answer(Format::Csv, Status::Unique, Some(&solution)),
        format!("a,1,,{PUZZLE},unique,{SOLUTION},\n")
    );
}

#[test]
fn columns_pass_through_as_harmless_text() {
    let mut options = Options::default();
    options.keep_columns = true;
    let table =
        format!("id,puzzle,status,=note,gain\n=1+1,{PUZZLE},\"a,\"\"b\",\u{1b}[2J\u{9b},-1.5\n");
    let (records, _) = read_with(table.as_bytes(), &options);
    let header = "file,line,id,givens,status,solution,puzzle,source_status,\"'=note\",gain,other";
    let row = format!(r#"a.txt,2,"'=1+1",{PUZZLE},,,{PUZZLE},"a,""b","\u{{1b}}[2J\u{{9b}}",-1.5,"#);
    assert_eq!(write(Some(Format::Csv), &records), format!("{header}\n{row}\n"));
    assert!(write(Some(Format::Jsonl), &records).contains(r#""=note":"\u001b[2J\u009b""#));
}

//! Input that is endless, slow, compressed or failing.

use std::collections::BTreeSet;
use std::io::{self, Read, Write};

use flate2::{Compression, write::GzEncoder};
use grid_formats::{Options, Reader};

use crate::spellings::{Spelling, rows};
use crate::{PUZZLE, SOLUTION, outline, random_board, read, read_with, seeds};

/// Gives a few bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = out.len().min(self.1);
        self.0.read(&mut out[..length])
    }
}

/// A writer that waits for its answer, and would wait for ever.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader asked for more input");
    }
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_puzzle_on_one_line_is_given_at_once() {
    let mut options = Options::default();
    options.hints.is_live = true;
    for text in [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r"),
        format!("{SOLUTION}\n"),
        format!("3\n7 {PUZZLE} easy\n# more to come\n\n12"),
        format!("{}\n", &PUZZLE[1..]),
        format!("{{\"givens\":\"{PUZZLE}\"}}\n"),
        format!("7 {{\"givens\":\"{PUZZLE}\",\"diagonals\":true}}\n"),
        format!("7 {{\"givens\":\"{PUZZLE}\"\n"),
        format!("1,{PUZZLE},easy\n"),
        format!("{PUZZLE},{SOLUTION}\n"),
        format!(",{SOLUTION}\n"),
        format!("id,puzzle\n1,{PUZZLE}\n"),
        format!("{:?}\n", [[0; 9]; 9]),
        format!("{}\n", ["0"; 81].join(" ")),
        format!("{}\n", ".".repeat(81)),
        format!("{}\n", ".".repeat(256)),
        "1...............\n".into(),
        "2x2:1o\n".into(),
    ] {
        println!("{text}");
        let mut reader = Reader::new(text.as_bytes().chain(Waiting), &options).unwrap();
        assert!(reader.next().is_some_and(|item| item.is_ok()), "{text}");
        assert!(reader.next_buffered().is_none());
    }
}

#[test]
fn a_grid_is_given_once_its_last_row_is_typed() {
    let mut options = Options::default();
    options.hints.is_live = true;
    let puzzle = random_board(9, &mut fastrand::Rng::with_seed(1)).0;
    let small = ["1 . . 4\n. 4 . .\n. . 2 .\n2 . . 3".to_owned(), "1004\n0400\n0020\n2003".into()];
    let shapes: BTreeSet<_> =
        Spelling::all().map(|spelling| spelling.shape.write(&rows(&puzzle))).collect();
    for text in shapes.into_iter().chain(small).map(|text| text + "\n") {
        println!("{text}");
        let lines = text.split_inclusive('\n').map(str::as_bytes);
        let typed = lines
            .rfold(Box::new(Waiting) as Box<dyn Read>, |rest, line| Box::new(line.chain(rest)));
        let record = Reader::new(typed, &options).unwrap().next().unwrap().unwrap();
        assert_eq!(record.puzzle(), read(&text).0[0].puzzle());
    }
}

#[test]
fn how_the_input_is_cut_into_reads_does_not_matter() {
    for mut rng in seeds(1) {
        for spelling in Spelling::all() {
            let boards = [0; 2]
                .map(|_| random_board(9, &mut rng))
                .map(|(puzzle, solution)| (rows(&puzzle), rows(&solution)));
            let text = spelling.write(&boards);
            let trickle = Trickle(text.as_bytes(), rng.usize(1..90));
            assert_eq!(read_with(trickle, &Options::default()), read(&text), "{text}");
        }
    }
}

#[test]
fn records_come_long_before_the_end_of_the_input() {
    let grid = format!("{}\n", "1........\n.........\n..2......\n".repeat(3));
    for (start, record) in [
        ("", format!("{PUZZLE}\n{SOLUTION}\n")),
        ("", grid),
        ("[", format!("\"{PUZZLE}\",")),
        ("[", format!("{{\"puzzle\":\"{PUZZLE}\"}},")),
        ("puzzle,n\n", format!("{PUZZLE},1\n")),
        ("<opensudoku>", format!("<game data=\"{PUZZLE}\"/>")),
    ] {
        let text = start.to_owned() + &record.repeat(1_200_000 / record.len());
        let mut reader = Reader::new(text.as_bytes().chain(Waiting), &Options::default()).unwrap();
        assert!(reader.next().unwrap().unwrap().puzzle().is_ok(), "{record}");
    }
}

#[test]
fn a_line_over_the_limit_is_one_unreadable_record() {
    for header in ["# lines", "puzzle,n"] {
        let (records, faults) =
            read(&format!("{header}\n{PUZZLE},1\n{}\n{PUZZLE},1", "1".repeat(1_200_000)));
        let found = outline(&records);
        assert!(found[1].contains("limit of 1048576 bytes") && faults.is_empty(), "{found:?}");
        assert_eq!([&found[0], &found[2]], ["2", "4"]);
    }
}

#[test]
fn a_fault_keeps_only_a_piece_of_a_long_line() {
    let broken = format!("{{\"puzzle\":\"{}\"}}", &PUZZLE[1..]);
    let (records, _) = read(&format!("{{\"all\":[{}]}}", vec![broken; 100].join(",")));
    assert_eq!(records.len(), 100);
    assert!(
        records
            .iter()
            .all(|record| record.puzzle().unwrap_err().excerpt().unwrap().0.len() <= 2048)
    );
}

#[test]
fn gzip_is_read_to_its_last_member_and_a_cut_one_is_a_fault() {
    let text = format!("{PUZZLE}\n").repeat(3);
    let both = [gzip(&text), gzip(&text)].concat();
    assert_eq!(read_with(Trickle(&both, 1), &Options::default()), read(&text.repeat(2)));
    let (records, faults) = read_with(&both[..both.len() - 4], &Options::default());
    assert!(records.len() >= 3 && faults.len() == 1, "{faults:?}");
    for (bytes, is_cut) in
        [(both[..both.len() - 4].to_vec(), true), ([&both[..], &[0; 700]].concat(), false)]
    {
        let mut reader = Reader::new(&bytes[..], &Options::default()).unwrap();
        assert_eq!(reader.by_ref().any(|item| item.is_err()), is_cut);
        assert_eq!(reader.has_broken_off(), is_cut);
    }
}

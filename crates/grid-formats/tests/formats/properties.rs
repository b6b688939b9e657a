//! What holds for any mixture of boards, however it is written and however it arrives.

use fastrand::Rng;
use grid_formats::{Entry, Format, Options, Puzzle, Record, Writer};

use crate::spellings::{Spelling, rows};
use crate::{PUZZLE, outline, puzzles, random_board, read, read_with, seeds};

fn line(puzzle: &Puzzle) -> String {
    puzzle.values().iter().map(|&value| char::from_digit(value.into(), 36).unwrap()).collect()
}

#[test]
fn any_mix_of_sizes_survives_every_layout() {
    for mut rng in seeds(60) {
        let sizes: Vec<usize> = (0..rng.usize(2..7))
            .map(|_| [4, 4, 6, 6, 9, 9, 9, rng.usize(4..=25)][rng.usize(..8)])
            .collect();
        let records: Vec<Record> = sizes
            .iter()
            .map(|&size| Record::new(1, Ok(random_board(size, &mut rng).0.into())))
            .collect();
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Tudoku) {
            let (writer, mut out) = (Writer::new(Some(format)), Vec::new());
            writer.header(None, &mut out);
            for (index, record) in records.iter().enumerate() {
                out.extend(if index > 0 { writer.separator(record) } else { b"" });
                writer.write(&Entry::new("", record), &mut out).unwrap();
            }
            writer.footer(&mut out);
            let text = String::from_utf8(out).unwrap();
            let (back, faults) = read(&text);
            assert!(
                puzzles(&back) == puzzles(&records) && faults.is_empty(),
                "{sizes:?} {faults:?} {:?}\n{text}",
                outline(&back)
            );
        }
    }
}

/// A document whose puzzles each have `padding` bytes of other data beside them.
fn document(count: usize, padding: usize, rng: &mut Rng) -> String {
    let padding = "z".repeat(padding);
    let item = |_| match rng.u8(..20) {
        0 => format!(r#"{{"uuid":"{padding}"}}"#),
        1 => format!(r#"{{"puzzle":"12","uuid":"{padding}"}}"#),
        _ => {
            format!(r#"{{"puzzle":"{}","uuid":"{padding}"}}"#, line(&random_board(6, rng).0.into()))
        }
    };
    let items = (0..count).map(item).collect::<Vec<_>>().join(",\n");
    let rule =
        [r#""box_width":2"#, r#""config":{"box":[3,2]}"#, r#""antiking":true"#, r#""title":"a""#]
            [rng.usize(..4)];
    let key = ["puzzles", "history", "easy"][rng.usize(..3)];
    format!(
        "{{{rule},\"today\":{{\"puzzle\":\"{}\"}},\"set\":{{\"{key}\":[\n{items}]}}}}",
        ".".repeat(35) + "1"
    )
}

#[test]
fn a_document_reads_the_same_whole_or_streamed() {
    for rng in seeds(1) {
        // The large one is past what is held in memory.
        let [small, large] =
            [0, 30_000].map(|padding| read(&document(1300, padding, &mut rng.clone())));
        assert!(small.0.len() > 1000);
        assert_eq!((outline(&large.0), large.1), (outline(&small.0), small.1));
        assert!(puzzles(&large.0) == puzzles(&small.0));
    }
}

#[test]
fn a_rule_after_its_puzzles_is_kept_or_else_reported() {
    let read = |padding: usize| {
        let item = format!(r#"{{"puzzle":"{PUZZLE}","uuid":"{}"}},"#, "z".repeat(padding));
        read_with(
            format!(r#"{{"puzzles":[{}],"diagonals":true}}"#, item.repeat(1200)).as_bytes(),
            &Options::default(),
        )
    };
    let (records, faults) = read(2000);
    assert!(
        faults.is_empty()
            && records.iter().all(|record| matches!(record.puzzle(), Ok(Puzzle::Board(_))))
    );
    let (records, faults) = read(40_000);
    assert!(
        records.len() == 1200 && matches!(&faults[..], [late] if late.contains("too late")),
        "{faults:?}"
    );
}

const NOISE: &[&str] = &[
    "Have fun (really) with these [1].",
    "def solve(grid):\n    return [row[:] for row in grid]",
    "int main(void) {\n    puts(\"it's ok\");\n}",
    "# Rating: 7.2",
    "config = {\"debug\": true, \"sizes\": [4, 6, 9]}",
    "| name | score |\n|---|---|\n| ann | 12 |",
    "<p class=\"a\">2024-01-31</p>",
    "See https://example.org/a?b=1#c",
    "oops {",
    "\"unclosed",
    "x = [1, 2,",
];

#[test]
fn puzzles_among_noise_give_their_records_or_a_message() {
    let shapes: Vec<_> = Spelling::all().map(|spelling| spelling.shape).collect();
    for mut rng in seeds(300) {
        let boards: Vec<_> = (0..rng.usize(1..5)).map(|_| random_board(9, &mut rng).0).collect();
        let mut text = "Puzzles\n".to_owned();
        for board in &boards {
            (0..rng.usize(1..3))
                .for_each(|_| text += &format!("{}\n\n", NOISE[rng.usize(..NOISE.len())]));
            text += &format!("{}\n\n", shapes[rng.usize(..shapes.len())].write(&rows(board)));
        }
        let (records, faults) = read(&text);
        let (found, all) =
            (puzzles(&records), Vec::from_iter(boards.into_iter().map(|board| Some(board.into()))));
        let has_message = !faults.is_empty() || found.contains(&None);
        let is_invented = found.iter().any(|puzzle| puzzle.is_some() && !all.contains(puzzle));
        assert!(!is_invented && (found == all || has_message), "{:?}\n{text}", outline(&records));
    }
}

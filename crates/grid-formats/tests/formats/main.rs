//! Reads and writes through the public API.

mod cases;
mod damage;
mod properties;
mod round_trip;
mod spellings;
mod streaming;

use fastrand::Rng;
use grid_core::Board;
use grid_formats::{Options, Puzzle, Reader, Record};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// How many times each property is tried. `CASES` asks for a longer run.
fn seeds(usual: u64) -> impl Iterator<Item = Rng> {
    let count = std::env::var("CASES").map_or(usual, |cases| cases.parse().unwrap());
    (0..count).map(Rng::with_seed)
}

/// A puzzle with about half its cells given, and a solution of it.
fn random_board(size: usize, rng: &mut Rng) -> (Board, Board) {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap();
    let width = size / height;
    let mut labels: Vec<u8> = (1..=size as u8).collect();
    rng.shuffle(&mut labels);
    let value =
        |row: usize, column: usize| labels[(row % height * width + row / height + column) % size];
    let full: Vec<u8> = (0..size * size).map(|cell| value(cell / size, cell % size)).collect();
    let givens = full.iter().map(|&value| if rng.u8(..9) < 4 { value } else { 0 }).collect();
    (Board::new(givens).unwrap(), Board::new(full).unwrap())
}

/// The records of an input, and the faults that stand in no puzzle's place.
fn read_with(input: impl std::io::Read, options: &Options) -> (Vec<Record>, Vec<String>) {
    let (mut records, mut faults) = (Vec::new(), Vec::new());
    let mut options = options.clone();
    options.explain = true;
    match Reader::new(input, &options) {
        Ok(reader) => reader.for_each(|item| match item {
            Ok(record) => records.push(record),
            Err(fault) => faults.push(fault.to_string()),
        }),
        Err(fault) => faults.push(fault.to_string()),
    }
    (records, faults)
}

fn read(text: &str) -> (Vec<Record>, Vec<String>) {
    read_with(text.as_bytes(), &Options::default())
}

fn puzzles(records: &[Record]) -> Vec<Option<Puzzle>> {
    records.iter().map(|record| record.puzzle().ok().cloned()).collect()
}

/// Each record in brief: its line, or its error.
fn outline(records: &[Record]) -> Vec<String> {
    let brief = |record: &Record| {
        record.puzzle().map_or_else(ToString::to_string, |_| record.line().to_string())
    };
    records.iter().map(brief).collect()
}

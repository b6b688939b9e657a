//! Compares this crate's ratings with published ones.
//!
//! Each line of standard input has a puzzle and then its rating, or its ER/EP/ED, among any other
//! words: `cargo run --release --example agreement < hard.txt`. Each difference is listed.

use std::error::Error;
use std::io;
use std::ops::RangeInclusive;

use sudoku_logic::{Puzzle, Rating};

/// A published rating, and this crate's.
type Pair = (Rating, Rating);

fn main() -> Result<(), Box<dyn Error>> {
    let mut pairs = Vec::new();
    for (number, line) in (1..).zip(io::stdin().lines()) {
        pairs.push(compare(&line?).map_err(|error| format!("line {number}: {error}"))?);
    }
    let within = |limit| {
        move |(theirs, ours): Pair| {
            theirs
                .tenths()
                .zip(ours.tenths())
                .is_some_and(|(theirs, ours)| theirs.abs_diff(ours) <= limit)
        }
    };
    report(&pairs, "up to 4.4, the same", 0..=44, within(0));
    report(&pairs, "4.5 to 8.7, the same", 45..=87, within(0));
    report(&pairs, "4.5 to 8.7, within 0.3", 45..=87, within(3));
    report(&pairs, "8.8 up, the same", 88..=254, within(0));
    report(&pairs, "8.8 up, within 0.1", 88..=254, within(1));
    let (theirs, ours): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    println!("rank correlation: {:.4}", correlation(&ranks(&theirs), &ranks(&ours)));
    Ok(())
}

fn compare(line: &str) -> Result<Pair, Box<dyn Error>> {
    let mut words = line.split_whitespace();
    let givens = words.find_map(|word| word.parse().ok()).ok_or("expected a puzzle")?;
    let rating = words.next().and_then(|word| word.split('/').next()).ok_or("expected a rating")?;
    let (theirs, ours) = (rating.parse()?, Puzzle::new(givens)?.grade());
    if theirs != ours.rating() {
        println!("{givens} is published as {theirs}, and here {ours}");
    }
    Ok((theirs, ours.rating()))
}

fn report(pairs: &[Pair], title: &str, tenths: RangeInclusive<u8>, agree: impl Fn(Pair) -> bool) {
    let band =
        pairs.iter().filter(|(theirs, _)| theirs.tenths().is_some_and(|it| tenths.contains(&it)));
    let agreeing = band.clone().filter(|&&pair| agree(pair)).count();
    println!("{title}: {agreeing} of {}", band.count());
}

/// Each rating's rank, less the mean rank. Equal ratings share the mean of their ranks.
fn ranks(ratings: &[Rating]) -> Vec<f64> {
    let mut sorted = ratings.to_vec();
    sorted.sort();
    let rank = |rating| {
        let below = sorted.partition_point(|other| other < rating);
        let above = sorted.len() - sorted.partition_point(|other| other <= rating);
        (below as f64 - above as f64) / 2.0
    };
    ratings.iter().map(rank).collect()
}

/// Pearson's coefficient of two series whose means are zero.
fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

//! The variant engine, a puzzle at a time, beside peers that time themselves.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grid_core::{Budget, GaveUp, Variant};
use sudoku_variants::Solver;

use super::Bench;
use super::peer::Role;
use super::race::{Table, readable, timed};
use super::variant_corpus::{self, VariantSet};

/// A puzzle that takes longer is unfinished, and counts as taking this long.
const CAP: Duration = Duration::from_secs(20);

/// A puzzle is not run again once it has used this much time.
const PATIENCE: Duration = Duration::from_millis(200);

/// A puzzle is hard for a peer that needs more seconds than this. Below that, set-up takes much of the time.
const HARD: f64 = 0.01;

/// The best time for a puzzle, and its solutions up to two if the solver finished.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Timing {
    seconds: f64,
    solutions: Option<u64>,
}

pub fn run(bench: &Bench) -> Result<()> {
    let mut folders = bench.args.folders.clone();
    if folders.is_empty() {
        folders.push(bench.write("killers.jsonl", variant_corpus::generated_killers()?)?);
    }
    let solver = Solver::new().with_budget(Budget::new().with_time(CAP));
    let mut table = Table::new("variants", bench.args.rounds);
    for (name, set) in variant_corpus::read(&folders, &bench.args.sets)? {
        let count = |(_, puzzle): &(_, Variant)| best_of(bench, || solver.count(puzzle, 2));
        let ours = Vec::from_iter(set.puzzles.iter().map(count));
        let finished =
            set.puzzles.iter().zip(&ours).filter(|(_, timing)| timing.solutions.is_some());
        let candidates = finished
            .map(|((_, puzzle), _)| best_of(bench, || solver.candidates(puzzle).map(|_| 0)));
        let mut cells = vec![("puzzles".to_owned(), ours.len().to_string())];
        cells.extend(summary("", &ours));
        cells.push(("median for candidates".to_owned(), median(&Vec::from_iter(candidates))));
        for peer in bench.peers_in(Role::Variants) {
            let theirs = peer_timings(&peer.output(&set.files)?)
                .with_context(|| format!("cannot read {}'s times", peer.name))?;
            cells.extend(comparison(&peer.name, &set, &ours, &theirs)?);
        }
        table.row(&name, cells);
    }
    Ok(())
}

fn best_of(bench: &Bench, work: impl Fn() -> Result<u64, GaveUp>) -> Timing {
    let (mut best, solutions) = timed(&work);
    let mut used = best;
    for _ in 1..bench.args.rounds {
        if used < PATIENCE {
            let time = timed(&work).0;
            (best, used) = (best.min(time), used + time);
        }
    }
    Timing { seconds: best.as_secs_f64(), solutions: solutions.ok() }
}

fn median(timings: &[Timing]) -> String {
    let mut seconds = Vec::from_iter(timings.iter().map(|timing| timing.seconds));
    seconds.sort_by(f64::total_cmp);
    seconds.get(seconds.len() / 2).map_or("–".to_owned(), |&seconds| readable(seconds))
}

fn summary(prefix: &str, timings: &[Timing]) -> [(String, String); 3] {
    let unfinished = timings.iter().filter(|timing| timing.solutions.is_none()).count();
    [
        (format!("{prefix}unfinished"), unfinished.to_string()),
        (format!("{prefix}in all"), readable(timings.iter().map(|timing| timing.seconds).sum())),
        (format!("{prefix}median"), median(timings)),
    ]
}

/// Over the puzzles that the peer reports. It is an error if both finish one and the counts differ.
fn comparison(
    peer: &str,
    set: &VariantSet,
    ours: &[Timing],
    theirs: &BTreeMap<String, Timing>,
) -> Result<Vec<(String, String)>> {
    let (mut timings, mut ratios, mut hard_ratios) = (Vec::new(), Vec::new(), Vec::new());
    for ((name, _), ours) in set.puzzles.iter().zip(ours) {
        let Some(&theirs) = theirs.get(name) else { continue };
        let agree = ours.solutions.zip(theirs.solutions).is_none_or(|(a, b)| a == b);
        ensure!(
            agree,
            "{name}: counts differ: {:?} and {peer}'s {:?}",
            ours.solutions,
            theirs.solutions
        );
        timings.push(theirs);
        ratios.push(theirs.seconds / ours.seconds);
        hard_ratios.extend(ratios.last().filter(|_| theirs.seconds > HARD));
    }
    let mut cells = Vec::from(summary(&format!("{peer}: "), &timings));
    cells.push(("our speed: geometric mean (least)".to_owned(), spread(&ratios)));
    cells.push((format!("where it needs over {}", readable(HARD)), spread(&hard_ratios)));
    Ok(cells)
}

fn spread(ratios: &[f64]) -> String {
    let Some(least) = ratios.iter().copied().reduce(f64::min) else { return "–".to_owned() };
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    format!("{mean:.1}× ({least:.1}×) on {}", ratios.len())
}

/// Reads a heading, then lines that start `NAME COUNT MILLISECONDS`. A line with no time is passed over.
///
/// A count is a number, perhaps with `+`. Anything else, such as `timeout`, means unfinished.
fn peer_timings(text: &str) -> Result<BTreeMap<String, Timing>> {
    let timing = |line: &str| {
        let [name, count, milliseconds, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let solutions = count.trim_end_matches('+').parse().ok().map(|count: u64| count.min(2));
        Some((
            name.to_owned(),
            Timing { seconds: milliseconds.parse::<f64>().ok()? / 1e3, solutions },
        ))
    };
    let timings = BTreeMap::from_iter(text.lines().filter_map(timing));
    ensure!(!timings.is_empty(), "no line has a name, a count and milliseconds, with tabs between");
    Ok(timings)
}

#[cfg(test)]
mod tests {
    use grid_core::Grid;

    use super::*;

    #[test]
    fn a_peer_is_compared_by_its_own_times_and_must_agree() {
        let theirs =
            peer_timings("name\tcount\tms\na\t2+\t8\t-\nb\ttimeout:0\t32\nc\tunsupported\t-\n")
                .unwrap();
        let puzzles = ["a", "b", "c"].map(|name| (name.to_owned(), Grid::EMPTY.into()));
        let set = VariantSet { files: Vec::new(), puzzles: puzzles.into() };
        let ours = |count| [Timing { seconds: 0.004, solutions: Some(count) }; 3];
        let cells = comparison("peer", &set, &ours(2), &theirs).unwrap();
        let cells = Vec::from_iter(cells.iter().map(|(_, cell)| cell));
        assert_eq!(cells, ["1", "40.0 ms", "32.0 ms", "4.0× (2.0×) on 2", "8.0× (8.0×) on 1"]);
        assert!(comparison("peer", &set, &ours(1), &theirs).is_err());
        assert!(peer_timings("seconds 3").is_err());
    }
}

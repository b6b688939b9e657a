//! The pictures of docs/variants.md. `UPDATE_PICTURES=1` draws them anew.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use grid_core::variant::{Direction, Margin, Rule, Shape, Variant};
use grid_core::{Candidates, ValueSet};
use grid_formats::print::Figure;

/// A picture's name, its rules on a 6×6, and the cells in which it shows a solution.
type Example = (&'static str, Vec<Rule>, Vec<usize>);

fn examples() -> Vec<Example> {
    let all = || (0..36).collect::<Vec<_>>();
    let whole = |name, rule| (name, vec![rule], all());
    let over = |name, cells: &[usize], rule: fn(Vec<usize>) -> Rule| {
        (name, vec![rule(cells.to_vec())], cells.to_vec())
    };
    let outside = |name, rule| (name, vec![rule], (12..18).collect());
    let (long, short, margin) = ([25, 19, 14, 15, 10], [19, 14, 15, 10], Margin::Left(2));
    let white = Rule::Difference { cells: [7, 8], difference: 1 };
    let black = Rule::Ratio { cells: [15, 21], ratio: 2 };
    let letters = vec![Rule::X { cells: [7, 8] }, Rule::V { cells: [15, 21] }];
    let arrows = vec![
        Rule::Arrow { bulb: vec![7], lines: vec![vec![7, 8, 3]] },
        Rule::Arrow { bulb: vec![24, 25], lines: vec![vec![25, 26, 21, 22]] },
    ];
    let diagonals = vec![Rule::RisingDiagonal, Rule::FallingDiagonal];
    vec![
        ("diagonals", diagonals, (0..6).flat_map(|row| [7 * row, 5 * row + 5]).collect()),
        whole("anti-knight", Rule::AntiKnight),
        whole("anti-king", Rule::AntiKing),
        ("disjoint-groups", vec![Rule::DisjointGroups], vec![0, 3, 12, 15, 24, 27]),
        whole("non-consecutive", Rule::NonConsecutive),
        all_marked("negative-difference", Rule::NegativeDifference, |cells, low, high| {
            (high - low == 1).then_some(Rule::Difference { cells, difference: 1 })
        }),
        all_marked("negative-ratio", Rule::NegativeRatio, |cells, low, high| {
            (high == 2 * low).then_some(Rule::Ratio { cells, ratio: 2 })
        }),
        all_marked("negative-xv", Rule::NegativeXv, |cells, low, high| match low + high {
            10 => Some(Rule::X { cells }),
            5 => Some(Rule::V { cells }),
            _ => None,
        }),
        over("cage", &[7, 8, 14], |cells| Rule::Cage { cells, sum: Some(11) }),
        over("extra-region", &[8, 9, 14, 15, 20, 21], |cells| Rule::ExtraRegion { cells }),
        ("parity", vec![Rule::Odd { cell: 7 }, Rule::Even { cell: 22 }], vec![7, 22]),
        (
            "fortress",
            vec![Rule::Minimum { cell: 7 }, Rule::Maximum { cell: 22 }],
            vec![1, 6, 7, 8, 13, 16, 21, 22, 23, 28],
        ),
        ("dots", vec![white, black], vec![7, 8, 15, 21]),
        ("xv", letters, vec![7, 8, 15, 21]),
        over("quadruple", &[8, 9, 14, 15], |_| Rule::Quadruple {
            cells: [8, 9, 14, 15],
            values: vec![2, 2, 5],
        }),
        (
            "clone",
            vec![Rule::Clone { cells: vec![6, 7, 13], copy: vec![21, 22, 28] }],
            vec![6, 7, 13, 21, 22, 28],
        ),
        ("arrow", arrows, vec![7, 8, 3, 24, 25, 26, 21, 22]),
        (
            "row-indexer",
            vec![Rule::RowIndexer { cell: 2 }],
            (0..6).map(|row| 6 * row + 2).collect(),
        ),
        outside("column-indexer", Rule::ColumnIndexer { cell: 12 }),
        ("box-indexer", vec![Rule::BoxIndexer { cell: 12 }], vec![12, 13, 14, 18, 19, 20]),
        over("little-killer", &[12, 7, 2], |_| Rule::LittleKiller {
            start: 12,
            direction: Direction::UpRight,
            sum: 11,
        }),
        outside("sandwich", Rule::Sandwich { margin, sum: 7 }),
        outside("x-sum", Rule::XSum { margin, sum: 9 }),
        outside("skyscraper", Rule::Skyscraper { margin, count: 3 }),
        over("thermometer", &short, |line| Rule::Thermometer { line }),
        over("slow-thermometer", &long, |line| Rule::SlowThermometer { line }),
        over("palindrome", &[25, 20, 15, 10, 4], |line| Rule::Palindrome { line }),
        over("between", &short, |line| Rule::Between { line }),
        over("lockout", &short, |line| Rule::Lockout { line }),
        over("renban", &short, |line| Rule::Renban { line }),
        over("nabner", &short[1..], |line| Rule::Nabner { line }),
        over("whispers", &long, |line| Rule::Whispers { line, difference: 3 }),
        over("region-sum", &long, |line| Rule::RegionSum { line }),
        over("entropic", &long, |line| Rule::Entropic { line }),
        over("modular", &long, |line| Rule::Modular { line }),
        over("zipper", &long, |line| Rule::Zipper { line }),
        over("double-arrow", &short, |line| Rule::DoubleArrow { line }),
    ]
}

/// A negative rule, with the `mark` of each two neighbours in one solved board.
fn all_marked(
    name: &'static str,
    rule: Rule,
    mark: fn([usize; 2], u8, u8) -> Option<Rule>,
) -> Example {
    let values = b"625143143562416235532614264351351426".map(|digit| digit - b'0');
    let shape = Shape::new(6).unwrap();
    let pair = |cell: usize, step| {
        let other = shape.step(cell, step)?;
        mark([cell, other], values[cell].min(values[other]), values[cell].max(values[other]))
    };
    let marks = (0..36).flat_map(|cell| [pair(cell, (0, 1)), pair(cell, (1, 0))]).flatten();
    (name, marks.chain([rule]).collect(), (0..36).collect())
}

/// Fills the blanks among `cells`, trying the values in a seeded order.
fn fill(variant: &Variant, cells: &[usize], values: &mut [u8], order: &[[u8; 6]]) -> bool {
    let Some(&cell) = cells.iter().find(|&&cell| values[cell] == 0) else { return true };
    for value in order[cell] {
        values[cell] = value;
        if variant.check(values).is_ok() && fill(variant, cells, values, order) {
            return true;
        }
    }
    values[cell] = 0;
    false
}

fn blank() -> Variant {
    Variant::new(Shape::new(6).unwrap())
}

fn puzzle((name, rules, shown): Example) -> (&'static str, Variant) {
    let mut random = fastrand::Rng::with_seed(1);
    let shuffled = |_| {
        let mut values = [1, 2, 3, 4, 5, 6];
        values.sort_by_cached_key(|_| random.u32(..));
        values
    };
    let order: Vec<_> = (0..36).map(shuffled).collect();
    let (variant, mut values) = (blank().with_rules(rules).unwrap(), [0; 36]);
    let cells: Vec<usize> = shown.iter().copied().chain(0..36).collect();
    assert!(fill(&variant, &cells, &mut values, &order), "{name} has no solution");
    let givens: Vec<_> =
        (0..36).map(|cell| if shown.contains(&cell) { values[cell] } else { 0 }).collect();
    (name, variant.with_givens(givens).unwrap())
}

fn pencil_marks() -> (&'static str, Variant) {
    let mut marks = vec![ValueSet::up_to(6); 36];
    (marks[7], marks[22]) = (ValueSet::from_iter([1, 2, 6]), ValueSet::from_iter([3, 5]));
    ("pencil-marks", blank().with_pencil_marks(Candidates::new(marks).unwrap()).unwrap())
}

#[test]
fn every_rule_has_a_picture() {
    let shown: BTreeSet<_> =
        examples().iter().flat_map(|example| &example.1).map(Rule::name).collect();
    assert_eq!(shown, Rule::NAMES.iter().copied().collect());
}

#[test]
fn the_pictures_are_current_and_on_the_page() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let page = fs::read_to_string(docs.join("variants.md")).unwrap();
    let puzzles: Vec<_> = examples().into_iter().map(puzzle).chain([pencil_marks()]).collect();
    for (name, variant) in &puzzles {
        let (file, svg) =
            (format!("variants/{name}.svg"), Figure::variant(variant.clone()).to_svg());
        if env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(docs.join(&file), &svg).unwrap();
        }
        let stored = fs::read_to_string(docs.join(&file)).unwrap_or_default();
        assert!(stored.lines().eq(svg.lines()), "{file} is stale: set UPDATE_PICTURES=1");
        assert!(page.contains(&file), "the page does not show {file}");
    }
    assert_eq!(fs::read_dir(docs.join("variants")).unwrap().count(), puzzles.len());
}

//! Seeded variants that are well formed, and as odd as the model allows.

use fastrand::Rng;
use grid_core::variant::{Direction, Margin, Notes, Rule, Shape, Variant};
use grid_core::{Candidates, ValueSet};

const WORDS: [&str; 5] =
    ["Plain", "a \"quote\", and; more", "two\nlines\u{1b}[0m", "=1+1", "Яé◯🦀 <&> \u{202e}"];

/// A variant with about one in `rarity` of the kinds of rule.
pub fn variant(seed: u64, rarity: usize) -> Variant {
    let random = &mut Rng::with_seed(seed);
    let shape = shape(random);
    let (size, cells) = (shape.size(), shape.cell_count());
    let value = |random: &mut Rng| random.u8(1..=size as u8);
    let givens: Vec<u8> =
        (0..cells).map(|_| if random.u8(..5) == 0 { value(random) } else { 0 }).collect();
    let has_marks = random.bool();
    let mark = |&given: &u8| match has_marks && given == 0 && random.bool() {
        true => (0..3).map(|_| value(random)).collect(),
        false => ValueSet::up_to(size),
    };
    let marks = Candidates::new(givens.iter().map(mark).collect()).unwrap();
    let mut rules = every_rule(&shape, random);
    rules.retain(|rule| *rule != Rule::DisjointGroups || shape.regions().len() == size);
    rules.retain(|_| random.usize(..rarity) == 0);
    let mut notes = Notes::default();
    for words in [&mut notes.title, &mut notes.author, &mut notes.rule_text] {
        *words = WORDS.get(random.usize(..2 * WORDS.len())).map(|&words| words.into());
    }
    let variant = Variant::new(shape).with_givens(givens).unwrap().with_notes(notes);
    variant.with_pencil_marks(marks).unwrap().with_rules(rules).unwrap()
}

fn shape(random: &mut Rng) -> Shape {
    let size = [4, 5, 6, 8, 9, 9, 12, 16, 25][random.usize(..9)];
    let regions = size - random.usize(..2) * random.usize(..=size);
    let mut labels: Vec<_> =
        (0..size * size).map(|cell| Some(cell % size).filter(|&label| label < regions)).collect();
    random.shuffle(&mut labels);
    match random.u8(..4) {
        0 => Shape::jigsaw(&labels),
        1 if size % 2 == 0 => Shape::boxes(size / 2, 2),
        _ => Shape::new(size),
    }
    .unwrap()
}

/// One rule of each kind, in the order in which the f-puzzles reader gives them.
pub fn every_rule(shape: &Shape, random: &mut Rng) -> Vec<Rule> {
    let (size, count) = (shape.size(), shape.cell_count());
    let [mut lines, mut sets, mut numbers, mut places] = [(); 4].map(|()| random.fork());
    let mut line = || (0..lines.usize(1..8)).map(|_| lines.usize(..count)).collect::<Vec<_>>();
    let mut set = |length| sets.choose_multiple(0..count, length);
    let mut number = || [1, 2, numbers.u32(1..50), u32::MAX][numbers.usize(..4)];
    let sides = [Margin::Top, Margin::Bottom, Margin::Left, Margin::Right];
    let mut margin = || sides[places.usize(..4)](places.usize(..size));
    let (start, direction) = [
        (random.usize(..size), Direction::DownLeft),
        (size * random.usize(..size), Direction::DownRight),
        (size * random.usize(..size), Direction::UpRight),
        (count - 1 - random.usize(..size), Direction::UpLeft),
    ][random.usize(..4)];
    let bulb = set(random.usize(1..4));
    let shafts = (0..random.usize(..3)).map(|_| [&bulb[..1], &line()[1..]].concat()).collect();
    let values = (0..random.usize(..5)).map(|_| random.u8(1..=size as u8)).collect();
    vec![
        Rule::RisingDiagonal,
        Rule::FallingDiagonal,
        Rule::AntiKnight,
        Rule::AntiKing,
        Rule::DisjointGroups,
        Rule::NonConsecutive,
        Rule::NegativeDifference,
        Rule::NegativeRatio,
        Rule::NegativeXv,
        Rule::Cage { cells: set(random.usize(1..7)), sum: Some(number()) },
        Rule::Cage { cells: set(3), sum: None },
        Rule::ExtraRegion { cells: set(size) },
        Rule::Odd { cell: set(1)[0] },
        Rule::Even { cell: set(1)[0] },
        Rule::Minimum { cell: set(1)[0] },
        Rule::Maximum { cell: set(1)[0] },
        Rule::Difference { cells: set(2).try_into().unwrap(), difference: number() - 1 },
        Rule::Ratio { cells: set(2).try_into().unwrap(), ratio: number() },
        Rule::X { cells: set(2).try_into().unwrap() },
        Rule::V { cells: set(2).try_into().unwrap() },
        Rule::Quadruple { cells: set(4).try_into().unwrap(), values },
        Rule::Clone { cells: set(3), copy: set(3) },
        Rule::Arrow { bulb, lines: shafts },
        Rule::RowIndexer { cell: set(1)[0] },
        Rule::ColumnIndexer { cell: set(1)[0] },
        Rule::BoxIndexer { cell: set(1)[0] },
        Rule::LittleKiller { start, direction, sum: number() },
        Rule::Sandwich { margin: margin(), sum: number() - 1 },
        Rule::XSum { margin: margin(), sum: number() - 1 },
        Rule::Skyscraper { margin: margin(), count: number() - 1 },
        Rule::Thermometer { line: line() },
        Rule::SlowThermometer { line: line() },
        Rule::Palindrome { line: line() },
        Rule::Between { line: line() },
        Rule::Lockout { line: line() },
        Rule::Renban { line: line() },
        Rule::Nabner { line: line() },
        Rule::Whispers { line: line(), difference: number() - 1 },
        Rule::RegionSum { line: line() },
        Rule::Entropic { line: line() },
        Rule::Modular { line: line() },
        Rule::Zipper { line: line() },
        Rule::DoubleArrow { line: line() },
    ]
}

#[test]
fn every_kind_of_rule_is_made() {
    let rules = every_rule(&Shape::new(9).unwrap(), &mut Rng::with_seed(0));
    let mut names: Vec<_> = rules.iter().map(Rule::name).collect();
    names.dedup();
    assert_eq!(names, Rule::NAMES);
}

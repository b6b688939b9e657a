use std::collections::BTreeSet;

use super::*;
use crate::{Board, Cage, Candidates, Grid, Puzzle, ValueSet};

/// The first cells of a board; the rest are blank.
fn starting(size: usize, cells: &str) -> Vec<u8> {
    let value = |symbol: char| symbol.to_digit(26).unwrap_or(0) as u8;
    let mut values: Vec<u8> = cells.chars().filter(|&symbol| symbol != ' ').map(value).collect();
    values.resize(size * size, 0);
    values
}

fn with(size: usize, rules: impl IntoIterator<Item = Rule>) -> Variant {
    Variant::new(Shape::new(size).unwrap()).with_rules(rules).unwrap()
}

/// Rules of a 9×9, then values that obey them, and values that break the last.
fn cases() -> Vec<(Vec<Rule>, &'static str, &'static str)> {
    use Rule::*;
    let line = |length| (0..length).collect::<Vec<usize>>();
    let (cells, margin) = ([0, 1], Margin::Left(0));
    let below = "......... ......... ......... ";
    let far = |first: &str, fourth: &str| &*format!("{first}{}{fourth}", &below[10..]).leak();
    vec![
        (vec![FallingDiagonal], far("1........", "...2"), far("1........", "...1")),
        (vec![RisingDiagonal], far("........1", "...1"), far("........1", ".....1")),
        (vec![AntiKnight], "..1...... ...1", "..1...... ....1"),
        (vec![AntiKing], "..1...... ....1", "..1...... ...1"),
        (vec![DisjointGroups], far("1........", "....1"), far("1........", "...1")),
        (vec![Ratio { cells, ratio: 2 }, NonConsecutive], "124", "123"),
        (vec![X { cells: [1, 2] }, NonConsecutive], "146", "346"),
        (vec![Difference { cells, difference: 3 }, NegativeDifference], "145", "147"),
        (vec![NegativeRatio], "13", "63"),
        (vec![Ratio { cells, ratio: 3 }, NegativeRatio], "136", "139"),
        (vec![V { cells }, NegativeXv], "145", "146"),
        (vec![Difference { cells, difference: 1 }, NegativeXv], "34", "23"),
        (vec![Cage { cells: line(3), sum: Some(7) }], "4.2", "4.3"),
        (vec![Cage { cells: vec![0, 13], sum: None }], "1........ ....2", "1........ ....1"),
        (vec![ExtraRegion { cells: vec![0, 13] }], "1........ ....2", "1........ ....1"),
        (vec![Odd { cell: 0 }], "3", "4"),
        (vec![Even { cell: 0 }], "4", "3"),
        (vec![Minimum { cell: 0 }, Minimum { cell: 1 }], "134", "132"),
        (vec![Maximum { cell: 0 }, Maximum { cell: 1 }], "932", "934"),
        (vec![Difference { cells, difference: 2 }], "53", "54"),
        (vec![Ratio { cells, ratio: 3 }], "62", "63"),
        (vec![X { cells }], "37", "36"),
        (vec![V { cells }], "32", "5"),
        (
            vec![Quadruple { cells: [2, 3, 11, 12], values: vec![1, 1] }],
            "..12..... ..3",
            "..12..... ..34",
        ),
        (vec![Clone { cells: vec![0], copy: vec![13] }], "1........ ....1", "1........ ....2"),
        (vec![Arrow { bulb: vec![0], lines: vec![line(3), vec![0]] }], "523", "524"),
        (vec![Arrow { bulb: vec![1, 0], lines: vec![vec![1, 2, 3]] }], "2157", "1257"),
        (vec![RowIndexer { cell: 0 }], "2........ 1", "2........ 3"),
        (vec![ColumnIndexer { cell: 1 }], ".32", ".31"),
        (vec![BoxIndexer { cell: 4 }], "....4.... ...2", "....4.... ...1"),
        (
            vec![LittleKiller { start: 1, direction: Direction::DownLeft, sum: 5 }],
            ".2....... 3",
            ".2....... 4",
        ),
        (vec![Sandwich { margin, sum: 5 }], "49231", "9241"),
        (vec![Sandwich { margin, sum: 0 }], "19", "1.9"),
        (vec![XSum { margin: Margin::Right(0), sum: 7 }], ".......52", "......523"),
        (vec![Skyscraper { margin, count: 3 }], "2159", "2359"),
        (vec![Skyscraper { margin, count: 2 }], "21", "12"),
        (vec![Thermometer { line: vec![2, 12] }], "..1...... ...2", "..1...... ...1"),
        (vec![SlowThermometer { line: vec![2, 12] }], "..2...... ...2", "..2...... ...1"),
        (vec![Palindrome { line: vec![2, 3, 12] }], "..15..... ...1", "..15..... ...2"),
        (vec![Between { line: line(3) }], "742", "782"),
        (vec![Lockout { line: line(3) }], "783", "6.3"),
        (vec![Lockout { line: line(3) }], "782", "742"),
        (vec![Renban { line: line(3) }], "534", "5.2"),
        (vec![Nabner { line: line(3) }], "153", "152"),
        (vec![Whispers { line: line(3), difference: 5 }], "172", "173"),
        (vec![RegionSum { line: vec![1, 2, 3, 11] }], ".123", ".124"),
        (vec![RegionSum { line: vec![1, 2, 3, 11] }], ".123..... ..3", ".123..... ..4"),
        (vec![Entropic { line: line(4) }], "3471", "346"),
        (vec![Modular { line: line(4) }], "1234", "124"),
        (vec![Zipper { line: line(5) }], "12534", "12634"),
        (vec![Zipper { line: line(4) }], "1234", "1235"),
        (vec![DoubleArrow { line: line(4) }], "1234", "1235"),
    ]
}

#[test]
fn every_rule_is_obeyed_and_broken() {
    let mut tested = BTreeSet::new();
    for (rules, good, bad) in cases() {
        let (variant, last) = (with(9, rules.clone()), rules.len() - 1);
        let broken = |cells| variant.check(&starting(9, cells)).err().map(|fault| fault.broken());
        assert_eq!((broken(good), broken(bad)), (None, Some(Broken::Rule(last))), "{rules:?}");
        tested.insert(rules[last].name());
    }
    assert_eq!(tested, Rule::NAMES.iter().copied().collect());
}

#[test]
fn taking_values_away_never_breaks_a_rule() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rules, good, _) in cases() {
        let variant = with(9, rules);
        for _ in 0..20 {
            let values: Vec<u8> =
                starting(9, good).iter().map(|value| value * random.u8(..2)).collect();
            assert_eq!(variant.check(&values), Ok(()));
        }
    }
}

#[test]
fn a_pill_joins_values_of_two_digits() {
    let arrow = Rule::Arrow { bulb: vec![0, 1], lines: vec![(1..10).collect()] };
    let variant = with(25, [arrow]);
    // 1 and 12 make 112, which is 10 + 11 + 13 + 14 + 15 + 16 + 9 + 24.
    assert_eq!(variant.check(&starting(25, "1C ABDEFG9O")), Ok(()));
    assert!(variant.check(&starting(25, "1C ABDEFG9N")).is_err());
}

#[test]
fn a_violation_names_its_cause_and_cells() {
    let mut marks = vec![ValueSet::up_to(4); 16];
    marks[15] = ValueSet::of(1);
    let variant = with(4, [Rule::X { cells: [4, 9] }]).with_givens(starting(4, "1")).unwrap();
    let variant = variant.with_pencil_marks(Candidates::new(marks).unwrap()).unwrap();
    let fault = |cells| variant.check(&starting(4, cells)).unwrap_err();
    assert_eq!(fault("15").to_string(), "r1c2 holds 5, but values stop at 4");
    assert_eq!(fault("2").to_string(), "r1c1 holds 2, not its given 1");
    assert_eq!(
        fault(".... .... .... ...2").to_string(),
        "r4c4 holds 2, which its pencil marks rule out"
    );
    assert_eq!(fault("1..1").to_string(), "row 1 holds 1 twice, at r1c1, r1c4");
    assert_eq!(fault("1... .... 1").to_string(), "column 1 holds 1 twice, at r1c1, r3c1");
    assert_eq!(fault("1... .1").to_string(), "box 1 holds 1 twice, at r1c1, r2c2");
    assert_eq!(fault(".... 4").cells(), [4]);
    assert_eq!(variant.check(&[1]).unwrap_err().to_string(), "1 values for 16 cells");
    assert_eq!(variant.clash(), None, "a rule that no given takes part in is no clash");
}

#[test]
fn a_malformed_rule_is_refused_with_its_cause() {
    let cause = |rule| with(4, [Rule::AntiKing]).with_rule(rule).unwrap_err().to_string();
    assert_eq!(
        cause(Rule::Odd { cell: 16 }),
        "the odd cell (rule 2) names cell 16, but the last cell is 15"
    );
    for (rule, end) in [
        (Rule::Renban { line: vec![] }, "has no cells"),
        (Rule::Renban { line: vec![0; 33] }, "lists more than 32 cells"),
        (Rule::X { cells: [1, 1] }, "names r1c2 twice"),
        (Rule::Ratio { cells: [0, 1], ratio: 0 }, "has a ratio of 0"),
        (Rule::Quadruple { cells: [0, 1, 4, 5], values: vec![5] }, "values go from 1 to 4"),
        (Rule::Clone { cells: vec![0, 1], copy: vec![2] }, "pairs 2 cells with 1"),
        (Rule::Arrow { bulb: vec![0], lines: vec![vec![1, 2]] }, "starts at r1c2, off its bulb"),
        (Rule::LittleKiller { start: 5, direction: Direction::UpLeft, sum: 1 }, "enters the board"),
        (Rule::XSum { margin: Margin::Top(4), sum: 1 }, "faces no row or column"),
    ] {
        assert!(cause(rule.clone()).ends_with(end), "{}", cause(rule));
    }
    let crowded = with(4, vec![Rule::AntiKing; 10_000]).with_rule(Rule::AntiKing);
    assert_eq!(crowded, Err(VariantError::TooManyRules(10_000)));
    assert_eq!(Shape::new(3), Err(VariantError::Size(3)));
    assert!(Shape::jigsaw(&[Some(0); 16]).is_err());
    let boxless = Variant::new(Shape::jigsaw(&[None::<u8>; 16]).unwrap());
    assert!(boxless.with_rule(Rule::DisjointGroups).is_err());
}

#[test]
fn a_board_comes_back_whole() {
    let plain = Board::new(starting(6, "12")).unwrap();
    let rows: Vec<_> = (0..36).map(|cell| cell / 6).collect();
    for board in [
        plain.clone().with_box(3, 2).unwrap().with_diagonals(true),
        plain.clone().with_regions(&rows).unwrap(),
        plain.with_cages(vec![Cage::new(9, [8, 7]), Cage::new(0, [0])]).unwrap(),
    ] {
        assert_eq!(Puzzle::from(Variant::from(&board)), Puzzle::from(board));
    }
    assert_eq!(Puzzle::from(Variant::from(Grid::EMPTY)), Puzzle::Grid(Grid::EMPTY));
}

#[test]
fn no_rule_is_dropped_on_the_way_to_a_board() {
    let cage = |sum| Rule::Cage { cells: vec![0, 1], sum };
    let marks = Candidates::new(vec![ValueSet::up_to(3); 16]).unwrap();
    for variant in [
        with(4, [Rule::RisingDiagonal]),
        with(4, [cage(None)]),
        with(4, [cage(Some(3)), cage(Some(4))]),
        with(4, [Rule::AntiKing]),
        Variant::from(marks),
        Variant::new(Shape::jigsaw(&[None::<u8>; 16]).unwrap()),
    ] {
        assert_eq!(Puzzle::from(variant).to_board(), None);
    }
}

#[test]
fn a_plain_board_solves_a_variant() {
    let solution = Puzzle::from(Board::new(starting(4, "1234 3412 2143 4321")).unwrap());
    assert!(solution.solves(&with(4, [Rule::Odd { cell: 0 }]).into()));
    assert!(!solution.solves(&with(4, [Rule::Even { cell: 0 }]).into()));
    assert!(!solution.solves(&with(6, [Rule::Odd { cell: 0 }]).into()));
}

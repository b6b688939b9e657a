//! What each rule demands.

use super::filling::{Filling, Outcome};
use crate::variant::rule::Rule;
use crate::variant::shape::{Direction, Margin};

// Steps that reach each pair of cells once, from the earlier cell.
const KNIGHT_STEPS: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const CORNER_STEPS: [(isize, isize); 2] = [(1, -1), (1, 1)];
const SIDE_STEPS: [(isize, isize); 2] = [(0, 1), (1, 0)];

/// Checks `rule`, one of the puzzle's `rules`.
pub fn check(rule: &Rule, rules: &[Rule], board: Filling<'_>) -> Outcome {
    let (shape, size, highest) = (board.shape, board.shape.size(), board.highest());
    match rule {
        Rule::RisingDiagonal => board.distinct(&shape.diagonal(size - 1, Direction::DownLeft)),
        Rule::FallingDiagonal => board.distinct(&shape.diagonal(0, Direction::DownRight)),
        Rule::AntiKnight => board.each_pair(&KNIGHT_STEPS, |pair| board.distinct(&pair)),
        Rule::AntiKing => board.each_pair(&CORNER_STEPS, |pair| board.distinct(&pair)),
        Rule::DisjointGroups => {
            let regions = shape.regions();
            let group = |place| regions.iter().map(|cells| cells[place]).collect::<Vec<_>>();
            (0..size).try_for_each(|place: usize| board.distinct(&group(place)))
        }
        Rule::NonConsecutive => negative(board, rules, dot, |a, b| a.abs_diff(b) == 1),
        Rule::NegativeDifference => {
            let difference = |rule: &Rule| match *rule {
                Rule::Difference { difference, .. } => Some(u64::from(difference)),
                _ => None,
            };
            let used: Vec<u64> = rules.iter().filter_map(difference).collect();
            negative(board, rules, dot, |a, b| used.contains(&a.abs_diff(b)))
        }
        Rule::NegativeRatio => {
            let ratio = |rule: &Rule| match *rule {
                Rule::Ratio { ratio, .. } => Some(ratio),
                _ => None,
            };
            let used: Vec<u32> = rules.iter().filter_map(ratio).collect();
            let ratios = if used.is_empty() { vec![2] } else { used };
            negative(board, rules, dot, |a, b| ratios.iter().any(|&ratio| has_ratio(a, b, ratio)))
        }
        Rule::NegativeXv => negative(board, rules, letter, |a, b| a + b == 5 || a + b == 10),

        Rule::Cage { cells, sum } => {
            board.distinct(cells)?;
            sum.map_or(Ok(()), |sum| board.adds_up_to(sum, cells))
        }
        Rule::ExtraRegion { cells } => board.distinct(cells),
        &Rule::Odd { cell } => board.when_filled([cell], |[value]| value % 2 == 1),
        &Rule::Even { cell } => board.when_filled([cell], |[value]| value % 2 == 0),
        &Rule::Minimum { cell } => neighbours(board, cell)
            .filter(|&cell| !rules.contains(&Rule::Minimum { cell }))
            .try_for_each(|other| board.when_filled([cell, other], |[a, b]| a < b)),
        &Rule::Maximum { cell } => neighbours(board, cell)
            .filter(|&cell| !rules.contains(&Rule::Maximum { cell }))
            .try_for_each(|other| board.when_filled([cell, other], |[a, b]| a > b)),
        &Rule::Difference { cells, difference } => {
            board.when_filled(cells, |[a, b]| a.abs_diff(b) == u64::from(difference))
        }
        &Rule::Ratio { cells, ratio } => board.when_filled(cells, |[a, b]| has_ratio(a, b, ratio)),
        Rule::X { cells } => board.adds_up_to(10, cells),
        Rule::V { cells } => board.adds_up_to(5, cells),
        Rule::Quadruple { cells, values } => quadruple(board, cells, values),
        Rule::Clone { cells, copy } => mirrored(board, cells, copy.iter()),
        Rule::Arrow { bulb, lines } => {
            lines.iter().map(|line| &line[1..]).filter(|rest| !rest.is_empty()).try_for_each(
                |rest| board.equal(&[board.number(bulb), board.sum(rest)], &[bulb, rest].concat()),
            )
        }
        &Rule::RowIndexer { cell } => {
            indexer(board, cell, &shape.seen_from(Margin::Top(cell % size)))
        }
        &Rule::ColumnIndexer { cell } => {
            indexer(board, cell, &shape.seen_from(Margin::Left(cell / size)))
        }
        &Rule::BoxIndexer { cell } => shape
            .region_of(cell)
            .map_or(Ok(()), |region| indexer(board, cell, &shape.regions()[region])),

        &Rule::LittleKiller { start, direction, sum } => {
            board.adds_up_to(sum, &shape.diagonal(start, direction))
        }
        &Rule::Sandwich { margin, sum } => sandwich(board, &shape.seen_from(margin), sum),
        &Rule::XSum { margin, sum } => {
            let seen = shape.seen_from(margin);
            board.get(seen[0]).map_or(Ok(()), |x| board.adds_up_to(sum, &seen[..x as usize]))
        }
        &Rule::Skyscraper { margin, count } => skyscraper(board, &shape.seen_from(margin), count),

        Rule::Thermometer { line } => board.within(line.len(), line, |a, b| a < b),
        Rule::SlowThermometer { line } => board.within(line.len(), line, |a, b| a <= b),
        Rule::Palindrome { line } => mirrored(board, line, line.iter().rev()),
        Rule::Between { line } => {
            by_ends(board, line, |low, value, high| low < value && value < high)
        }
        Rule::Lockout { line } => {
            board.when_filled(ends(line), |[a, b]| a.abs_diff(b) >= highest / 2)?;
            by_ends(board, line, |low, value, high| value < low || high < value)
        }
        Rule::Renban { line } => {
            board.within(line.len(), line, |a, b| (1..line.len() as u64).contains(&a.abs_diff(b)))
        }
        Rule::Nabner { line } => board.within(line.len(), line, |a, b| a.abs_diff(b) >= 2),
        Rule::Whispers { line, difference } => {
            board.within(1, line, |a, b| a.abs_diff(b) >= u64::from(*difference))
        }
        Rule::RegionSum { line } => {
            let mut cells = line.clone();
            cells.retain(|&cell| shape.region_of(cell).is_some());
            let pieces = cells.chunk_by(|&a, &b| shape.region_of(a) == shape.region_of(b));
            board.equal(&pieces.map(|piece| board.sum(piece)).collect::<Vec<_>>(), &cells)
        }
        Rule::Entropic { line } => {
            let third = (highest + 1) / 3;
            let band = |value| (value > third, value > highest - third);
            board.within(2, line, |a, b| band(a) != band(b))
        }
        Rule::Modular { line } => board.within(2, line, |a, b| a % 3 != b % 3),
        Rule::Zipper { line } => {
            let pairs = line.iter().zip(line.iter().rev()).take(line.len() / 2);
            let mut sums: Vec<_> = pairs.map(|(&a, &b)| board.sum(&[a, b])).collect();
            sums.extend((line.len() % 2 == 1).then(|| board.sum(&[line[line.len() / 2]])));
            board.equal(&sums, line)
        }
        Rule::DoubleArrow { line } => {
            board.equal(&[board.sum(&ends(line)), board.sum(inner(line))], line)
        }
    }
}

fn has_ratio(a: u64, b: u64, ratio: u32) -> bool {
    a.min(b) * u64::from(ratio) == a.max(b)
}

fn dot(rule: &Rule) -> Option<[usize; 2]> {
    match *rule {
        Rule::Difference { cells, .. } | Rule::Ratio { cells, .. } => Some(cells),
        _ => None,
    }
}

fn letter(rule: &Rule) -> Option<[usize; 2]> {
    match *rule {
        Rule::X { cells } | Rule::V { cells } => Some(cells),
        _ => None,
    }
}

/// Forbids some values to all neighbours that no `mark` joins.
fn negative(
    board: Filling<'_>,
    rules: &[Rule],
    mark: fn(&Rule) -> Option<[usize; 2]>,
    is_forbidden: impl Fn(u64, u64) -> bool,
) -> Outcome {
    let marked: Vec<_> = rules.iter().filter_map(mark).collect();
    board.each_pair(&SIDE_STEPS, |[first, second]| {
        let is_marked = || marked.contains(&[first, second]) || marked.contains(&[second, first]);
        board.when_filled([first, second], |[a, b]| !is_forbidden(a, b) || is_marked())
    })
}

fn neighbours(board: Filling<'_>, cell: usize) -> impl Iterator<Item = usize> {
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
    steps.into_iter().filter_map(move |step| board.shape.step(cell, step))
}

fn quadruple(board: Filling<'_>, cells: &[usize], values: &[u8]) -> Outcome {
    let mut missing = values.to_vec();
    for &cell in cells {
        if let Some(place) = missing.iter().position(|&value| value == board.values[cell]) {
            missing.remove(place);
        }
    }
    let blanks = cells.iter().filter(|&&cell| board.get(cell).is_none()).count();
    board.require(missing.len() <= blanks, cells)
}

fn mirrored<'a>(
    board: Filling<'_>,
    cells: &[usize],
    images: impl Iterator<Item = &'a usize>,
) -> Outcome {
    cells.iter().zip(images).try_for_each(|(&a, &b)| board.when_filled([a, b], |[a, b]| a == b))
}

/// The value of `cell` says which cell of `unit` holds the place of `cell` in it.
fn indexer(board: Filling<'_>, cell: usize, unit: &[usize]) -> Outcome {
    let Some(value) = board.get(cell) else { return Ok(()) };
    board.when_filled([cell, unit[value as usize - 1]], |[_, place]| {
        unit[place as usize - 1] == cell
    })
}

fn sandwich(board: Filling<'_>, seen: &[usize], sum: u32) -> Outcome {
    let place = |value| seen.iter().position(|&cell| board.get(cell) == Some(value));
    let (Some(low), Some(high)) = (place(1), place(board.highest())) else { return Ok(()) };
    let sandwich = &seen[low.min(high)..=low.max(high)];
    board.require(board.sum(inner(sandwich)).contains(&sum.into()), sandwich)
}

fn skyscraper(board: Filling<'_>, seen: &[usize], count: u32) -> Outcome {
    let (mut tallest, mut visible) = (0, 0);
    for value in seen.iter().map_while(|&cell| board.get(cell)) {
        visible += u32::from(value > tallest);
        tallest = tallest.max(value);
    }
    // Until the highest value is reached, at least that one is still to be seen.
    let holds = if tallest == board.highest() { visible == count } else { visible < count };
    board.require(holds, seen)
}

fn ends(line: &[usize]) -> [usize; 2] {
    [line[0], line[line.len() - 1]]
}

fn inner(line: &[usize]) -> &[usize] {
    line.get(1..line.len() - 1).unwrap_or_default()
}

/// Requires `holds` of the lower end, each inner value, and the higher end. No rule of this kind
/// lets an inner value equal an end, which shows before the other end is filled.
fn by_ends(board: Filling<'_>, line: &[usize], holds: impl Fn(u64, u64, u64) -> bool) -> Outcome {
    let [first, last] = ends(line);
    inner(line).iter().try_for_each(|&cell| {
        board.distinct(&[first, cell])?;
        board.distinct(&[cell, last])?;
        board.when_filled([first, cell, last], |[a, value, b]| holds(a.min(b), value, a.max(b)))
    })
}

//! Random rules of every kind, odd ones too: lines that revisit cells, arrows through their own bulb.

use fastrand::Rng;
use grid_core::variant::{Direction, Margin, Rule};

use super::boards::Sample;

/// One of each kind. Sums are mostly those of `grid`.
pub(super) fn one_of_each(sample: &Sample, grid: &[u8], rng: &mut Rng) -> Vec<Rule> {
    use Rule::*;
    let (shape, size) = (sample.puzzle.shape(), sample.puzzle.size());
    let longest = [3, 4, 6, size][rng.usize(..4)];
    let line = Vec::from_iter((0..rng.usize(1..=longest)).map(|_| sample.cell(rng)));
    let mut apart = Vec::new();
    while apart.len() < line.len().max(4) {
        let cell = sample.cell(rng);
        apart.extend((!apart.contains(&cell)).then_some(cell));
    }
    let (cell, pair, set) = (line[0], [apart[0], apart[1]], apart[..line.len()].to_vec());
    let four = [apart[0], apart[1], apart[2], apart[3]];
    let values = (0..rng.usize(..=4)).map(|_| grid[four[rng.usize(..4)]]).collect();

    let error = [1, u32::MAX].get(rng.usize(..12)).copied().unwrap_or(0);
    let sum = |cells: &[usize]| {
        cells.iter().map(|&cell| u32::from(grid[cell])).sum::<u32>().saturating_add(error)
    };
    let (row, column) = (cell / size, cell % size);
    let margins =
        [Margin::Left(row), Margin::Right(row), Margin::Top(column), Margin::Bottom(column)];
    let margin = margins[rng.usize(..4)];
    let seen = shape.seen_from(margin);
    let is_crust = |&cell: &usize| [1, size].contains(&grid[cell].into());
    let filling = seen.split(is_crust).nth(1).unwrap();
    let direction = [Direction::DownLeft, Direction::DownRight][rng.usize(..2)];
    let bulb = apart[..[1, 1, 2, 2, 3][rng.usize(..5)]].to_vec();
    let lines = vec![[&bulb[..1], &line].concat(), [&bulb[..1], &set[..rng.usize(..2)]].concat()];
    let small = rng.u32(..=size as u32 / 2 + 1);
    vec![
        RisingDiagonal,
        FallingDiagonal,
        AntiKnight,
        AntiKing,
        DisjointGroups,
        NonConsecutive,
        NegativeDifference,
        NegativeRatio,
        NegativeXv,
        Cage { cells: set.clone(), sum: (rng.u8(..5) > 0).then(|| sum(&set)) },
        ExtraRegion { cells: set.clone() },
        Odd { cell },
        Even { cell },
        Minimum { cell },
        Maximum { cell },
        Difference { cells: pair, difference: small },
        Ratio { cells: pair, ratio: small.max(1) },
        X { cells: pair },
        V { cells: pair },
        Quadruple { cells: four, values },
        Clone { cells: line.clone(), copy: set },
        Arrow { bulb, lines },
        RowIndexer { cell },
        ColumnIndexer { cell },
        BoxIndexer { cell },
        LittleKiller { start: column, direction, sum: sum(&shape.diagonal(column, direction)) },
        Sandwich { margin, sum: sum(filling) },
        XSum { margin, sum: sum(&seen[..grid[seen[0]].into()]) },
        Skyscraper { margin, count: small },
        Thermometer { line: line.clone() },
        SlowThermometer { line: line.clone() },
        Palindrome { line: line.clone() },
        Between { line: line.clone() },
        Lockout { line: line.clone() },
        Renban { line: line.clone() },
        Nabner { line: line.clone() },
        Whispers { line: line.clone(), difference: small },
        RegionSum { line: line.clone() },
        Entropic { line: line.clone() },
        Modular { line: line.clone() },
        Zipper { line: line.clone() },
        DoubleArrow { line },
    ]
}

/// A mark on each two neighbours of `grid` that a negative rule would forbid, but for a few.
pub(super) fn marks_for(rule: &Rule, sample: &Sample, grid: &[u8], rng: &mut Rng) -> Vec<Rule> {
    let shape = sample.puzzle.shape();
    let steps = (0..grid.len()).flat_map(|cell| [(cell, (0, 1)), (cell, (1, 0))]);
    let neighbours = steps.filter_map(|(cell, step)| Some([shape.step(cell, step)?, cell]));
    let marks = neighbours.filter_map(|cells| {
        let [a, b] = cells.map(|cell| u32::from(grid[cell]));
        match rule {
            Rule::NonConsecutive if a.abs_diff(b) == 1 => {
                Some(Rule::Difference { cells, difference: 1 })
            }
            Rule::NegativeDifference if a.abs_diff(b) == 3 => {
                Some(Rule::Difference { cells, difference: 3 })
            }
            Rule::NegativeRatio if a.max(b) == 3 * a.min(b) => {
                Some(Rule::Ratio { cells, ratio: 3 })
            }
            Rule::NegativeXv if a + b == 10 => Some(Rule::X { cells }),
            Rule::NegativeXv if a + b == 5 => Some(Rule::V { cells }),
            _ => None,
        }
    });
    marks.filter(|_| rng.u8(..16) > 0).collect()
}

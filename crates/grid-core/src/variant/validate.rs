//! Whether a rule is well formed. One that no values can obey still is: it has no solution.

use super::rule::Rule;
use super::shape::Shape;

/// How many times the board's cells a list may hold. A loop through every cell needs just over one.
const LONGEST_LIST_IN_BOARDS: usize = 2;

/// Says what is wrong with `rule`, in words that follow its name.
pub fn validate(rule: &Rule, shape: &Shape) -> Result<(), String> {
    let size = shape.size();
    match rule {
        Rule::RisingDiagonal
        | Rule::FallingDiagonal
        | Rule::AntiKnight
        | Rule::AntiKing
        | Rule::NonConsecutive
        | Rule::NegativeDifference
        | Rule::NegativeRatio
        | Rule::NegativeXv => Ok(()),
        Rule::DisjointGroups => {
            require(shape.regions().len() == size, || "needs every cell to lie in a region".into())
        }
        Rule::Cage { cells, .. } | Rule::ExtraRegion { cells } => set(cells, shape),
        Rule::Odd { cell }
        | Rule::Even { cell }
        | Rule::Minimum { cell }
        | Rule::Maximum { cell }
        | Rule::RowIndexer { cell }
        | Rule::ColumnIndexer { cell }
        | Rule::BoxIndexer { cell } => list(&[*cell], shape),
        Rule::Ratio { ratio: 0, .. } => Err("has a ratio of 0".into()),
        Rule::Difference { cells, .. }
        | Rule::Ratio { cells, .. }
        | Rule::X { cells }
        | Rule::V { cells } => set(cells, shape),
        Rule::Quadruple { cells, values } => {
            set(cells, shape)?;
            require(values.len() <= cells.len(), || "lists more than 4 values".into())?;
            values.iter().try_for_each(|&value| {
                let fits = (1..=size).contains(&value.into());
                require(fits, || format!("lists {value}, but values go from 1 to {size}"))
            })
        }
        Rule::Clone { cells, copy } => {
            list(cells, shape)?;
            list(copy, shape)?;
            require(cells.len() == copy.len(), || {
                format!("pairs {} cells with {}", cells.len(), copy.len())
            })
        }
        Rule::Arrow { bulb, lines } => {
            set(bulb, shape)?;
            lines.iter().try_for_each(|line| {
                list(line, shape)?;
                require(bulb.contains(&line[0]), || {
                    format!("has a line that starts at {}, off its bulb", shape.name(line[0]))
                })
            })
        }
        Rule::LittleKiller { start, direction, .. } => {
            list(&[*start], shape)?;
            let (down, right) = direction.step();
            require(shape.step(*start, (-down, -right)).is_none(), || {
                format!("starts at {}, not where its diagonal enters the board", shape.name(*start))
            })
        }
        Rule::Sandwich { margin, .. }
        | Rule::XSum { margin, .. }
        | Rule::Skyscraper { margin, .. } => {
            require(!shape.seen_from(*margin).is_empty(), || "faces no row or column".into())
        }
        Rule::Thermometer { line }
        | Rule::SlowThermometer { line }
        | Rule::Palindrome { line }
        | Rule::Between { line }
        | Rule::Lockout { line }
        | Rule::Renban { line }
        | Rule::Nabner { line }
        | Rule::Whispers { line, .. }
        | Rule::RegionSum { line }
        | Rule::Entropic { line }
        | Rule::Modular { line }
        | Rule::Zipper { line }
        | Rule::DoubleArrow { line } => list(line, shape),
    }
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

/// At least one cell, all on the board.
fn list(cells: &[usize], shape: &Shape) -> Result<(), String> {
    let (last, longest) = (shape.cell_count() - 1, LONGEST_LIST_IN_BOARDS * shape.cell_count());
    require(!cells.is_empty(), || "has no cells".into())?;
    require(cells.len() <= longest, || format!("lists more than {longest} cells"))?;
    cells.iter().try_for_each(|&cell| {
        require(cell <= last, || format!("names cell {cell}, but the last cell is {last}"))
    })
}

/// A [`list`] that names no cell twice.
fn set(cells: &[usize], shape: &Shape) -> Result<(), String> {
    list(cells, shape)?;
    cells.iter().enumerate().try_for_each(|(place, cell)| {
        require(!cells[..place].contains(cell), || format!("names {} twice", shape.name(*cell)))
    })
}

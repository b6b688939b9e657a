//! What cells, digits, groups and clues are called.

use grid_core::ValueSet;
use grid_core::text::Alphabet;
use grid_core::variant::{Exhaustive, Margin, Rule};

use crate::coach::rules::{Clue, GroupName, Source};
use crate::coach::step::Cell;
use crate::coach::values::{Values, span};
use crate::wording::phrases::{all, any};

/// From this many consecutive digits on, `3 to 6` is easier to read than a list.
const SHORTEST_RANGE: usize = 4;

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// Names on a board of one size.
#[derive(Clone, Copy)]
pub struct Names {
    pub size: usize,
    pub alphabet: Alphabet,
}

impl Names {
    pub fn digit(self, value: u8) -> String {
        self.alphabet.spell(value)
    }

    /// `1, 2 and 4`
    pub fn digits(self, values: ValueSet) -> String {
        self.range(values).unwrap_or_else(|| all(values.each().map(|value| self.digit(value))))
    }

    /// `1, 2 or 4`
    pub fn either(self, values: ValueSet) -> String {
        self.range(values).unwrap_or_else(|| any(values.each().map(|value| self.digit(value))))
    }

    fn range(self, values: ValueSet) -> Option<String> {
        let (low, high) = (values.lowest(), values.highest());
        let is_range = values.len() >= SHORTEST_RANGE && values == span(low, high);
        is_range.then(|| format!("{} to {}", self.digit(low), self.digit(high)))
    }

    pub fn cell(self, cell: usize) -> Cell {
        Cell::at(cell, self.size)
    }

    pub fn cells(self, cells: &[usize]) -> String {
        all(cells.iter().map(|&cell| self.cell(cell)))
    }

    /// `r1c1 + r1c2`
    pub fn sum(self, cells: &[usize]) -> String {
        cells.iter().map(|&cell| self.cell(cell).to_string()).collect::<Vec<_>>().join(" + ")
    }

    pub fn group(self, group: &GroupName) -> String {
        match group {
            GroupName::Row(row) => format!("row {}", row + 1),
            GroupName::Column(column) => format!("column {}", column + 1),
            GroupName::Box(index) => format!("box {}", index + 1),
            GroupName::Region(cell) => format!("the region of {}", self.cell(*cell)),
            GroupName::Disjoint(place) => format!("the group of every box's cell {}", place + 1),
            GroupName::Rule(rule) => self.rule(rule, &[]),
        }
    }

    /// Houses of one kind, of which rows and columns follow each other.
    pub fn area(self, houses: &[GroupName]) -> String {
        let numbers = |first: usize, last: usize| match last - first {
            1 => format!("{} and {}", first + 1, last + 1),
            _ => format!("{} to {}", first + 1, last + 1),
        };
        match *houses {
            [GroupName::Row(first), .., GroupName::Row(last)] => {
                format!("rows {}", numbers(first, last))
            }
            [GroupName::Column(first), .., GroupName::Column(last)] => {
                format!("columns {}", numbers(first, last))
            }
            [GroupName::Box(a), GroupName::Box(b)] => format!("boxes {} and {}", a + 1, b + 1),
            _ => all(houses.iter().map(|house| self.group(house))),
        }
    }

    pub fn clue(self, clue: &Clue) -> String {
        match &clue.source {
            Source::Rule(rule) => self.rule(rule, &clue.cells),
            Source::Total { houses, .. } | Source::Leftovers(houses) => self.area(houses),
        }
    }

    /// `piece` is the part of a rule for the whole board, or of a long line, that is meant.
    pub fn rule(self, rule: &Rule, piece: &[usize]) -> String {
        let name = rule.name();
        let at = |cell: usize| format!("the {name} at {}", self.cell(cell));
        match rule.exhaustive() {
            Exhaustive::RisingDiagonal
            | Exhaustive::FallingDiagonal
            | Exhaustive::AntiKnight
            | Exhaustive::AntiKing
            | Exhaustive::DisjointGroups => format!("the {name}"),
            Exhaustive::NonConsecutive
            | Exhaustive::NegativeDifference
            | Exhaustive::NegativeRatio
            | Exhaustive::NegativeXv => match piece {
                [] => format!("the {name}"),
                _ => format!("the {name} for {}", self.cells(piece)),
            },
            Exhaustive::Difference { cells, .. }
            | Exhaustive::Ratio { cells, .. }
            | Exhaustive::X { cells }
            | Exhaustive::V { cells } => format!("the {name} between {}", self.cells(cells)),
            Exhaustive::Clone { cells: line, .. }
            | Exhaustive::Palindrome { line }
            | Exhaustive::Whispers { line, .. }
            | Exhaustive::Entropic { line }
            | Exhaustive::Modular { line } => match piece {
                [] => at(line[0]),
                _ => format!("the {name} at {}", self.cells(piece)),
            },
            Exhaustive::Cage { cells, sum } => {
                let corner = self.cell(cells.iter().copied().min().unwrap_or(0));
                let sum = sum.map(|sum| format!("{sum} ")).unwrap_or_default();
                format!("the {sum}cage at {corner}")
            }
            Exhaustive::Odd { cell: &cell }
            | Exhaustive::Even { cell: &cell }
            | Exhaustive::Minimum { cell: &cell }
            | Exhaustive::Maximum { cell: &cell }
            | Exhaustive::RowIndexer { cell: &cell }
            | Exhaustive::ColumnIndexer { cell: &cell }
            | Exhaustive::BoxIndexer { cell: &cell }
            | Exhaustive::Quadruple { cells: &[cell, ..], .. } => at(cell),
            Exhaustive::LittleKiller { start: &start, sum, .. } => {
                format!("the {name} {sum} from {}", self.cell(start))
            }
            Exhaustive::Sandwich { margin: &margin, sum: number }
            | Exhaustive::XSum { margin: &margin, sum: number }
            | Exhaustive::Skyscraper { margin: &margin, count: number } => {
                let (side, line) = match margin {
                    Margin::Top(column) => ("above", GroupName::Column(column)),
                    Margin::Bottom(column) => ("below", GroupName::Column(column)),
                    Margin::Left(row) => ("left of", GroupName::Row(row)),
                    Margin::Right(row) => ("right of", GroupName::Row(row)),
                };
                format!("the {name} {number} {side} {}", self.group(&line))
            }
            Exhaustive::ExtraRegion { cells } | Exhaustive::Arrow { bulb: cells, .. } => {
                at(cells[0])
            }
            Exhaustive::Thermometer { line }
            | Exhaustive::SlowThermometer { line }
            | Exhaustive::Between { line }
            | Exhaustive::Lockout { line }
            | Exhaustive::Renban { line }
            | Exhaustive::Nabner { line }
            | Exhaustive::RegionSum { line }
            | Exhaustive::Zipper { line }
            | Exhaustive::DoubleArrow { line } => {
                let [first, last] = [line[0], line[line.len() - 1]].map(|cell| self.cell(cell));
                format!("the {name} from {first} to {last}")
            }
        }
    }
}

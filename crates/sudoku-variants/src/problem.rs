//! A puzzle lowered to the five kinds of constraint that the searches know.

use grid_core::variant::Shape;

use crate::diagram::Diagram;
use crate::digits::{self, Mask};

/// Any later one becomes a cage of every digit, so that each digit of each house has a 16-bit number.
const MOST_HOUSES: usize = 1024;

/// A cell's number, row by row from 0.
pub(crate) type Cell = usize;

/// A digit for each cell.
pub(crate) type Solution = Vec<u8>;

/// The solutions are the ways to give each cell a digit of its domain that meet every constraint.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub size: usize,
    pub domains: Vec<Mask>,
    /// A label for each cell, which those of one region share. It only guides the encoding as clauses.
    pub regions: Vec<usize>,
    /// The height and width of the regions, if they are boxes and no mere lines.
    pub box_size: Option<(usize, usize)>,
    pub groups: Vec<Group>,
    /// Two cells that hold different digits.
    pub unequal: Vec<[Cell; 2]>,
    pub pairs: Vec<Pair>,
    pub sums: Vec<Sum>,
    pub diagrams: Vec<Diagram>,
    /// Implied by the constraints, and kept to derive others from: the total of a cage or an X.
    pub implied_sums: Vec<Sum>,
    /// Implied likewise: digits that are somewhere in the cells.
    pub implied_digits: Vec<(Vec<Cell>, Mask)>,
}

/// Cells with no repeat. One that has as many cells as there are digits is a *house*.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub cells: Vec<Cell>,
    /// If given, the cells hold just the digits of one of these.
    pub sets: Option<Vec<Mask>>,
}

/// Any rule about two different cells.
#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub cells: [Cell; 2],
    /// For each digit of the first cell, from 1, what the second may be.
    pub table: Vec<Mask>,
}

/// Digits times weights add up to `total`. The cells rise, and no weight is 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum {
    pub terms: Vec<(Cell, i64)>,
    pub total: i64,
}

impl Pair {
    pub fn table(size: usize, allows: impl Fn(usize, usize) -> bool) -> Vec<Mask> {
        (1..=size).map(|digit| digits::matching(size, |other| allows(digit, other))).collect()
    }

    /// The same rule, seen from the second cell.
    pub fn reversed(&self) -> Self {
        let mut table = vec![0; self.table.len()];
        for (index, &row) in self.table.iter().enumerate() {
            digits::each(row).for_each(|digit| table[digit - 1] |= 1 << index);
        }
        Self { cells: [self.cells[1], self.cells[0]], table }
    }
}

impl Sum {
    /// A cell may come more than once.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i64)>, total: i64) -> Self {
        let mut terms = Vec::from_iter(terms);
        terms.sort_unstable();
        terms.dedup_by(|later, kept| {
            kept.1 += if later.0 == kept.0 { later.1 } else { 0 };
            later.0 == kept.0
        });
        terms.retain(|&(_, weight)| weight != 0);
        Self { terms, total }
    }

    pub fn of(cells: &[Cell], total: i64) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total)
    }

    /// Whether every weight is 1.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, weight)| weight == 1)
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// Says that the digits of `left` and of `right` have the same sum.
    pub fn balance(left: &[Cell], right: &[Cell]) -> Self {
        let left = left.iter().map(|&cell| (cell, 1));
        Self::new(left.chain(right.iter().map(|&cell| (cell, -1))), 0)
    }
}

impl Problem {
    /// With no constraint yet, not even the houses.
    pub fn new(shape: &Shape, domains: Vec<Mask>) -> Self {
        let size = shape.size();
        Self {
            size,
            regions: (0..domains.len())
                .map(|cell| shape.region_of(cell).unwrap_or(size + cell))
                .collect(),
            domains,
            box_size: shape.box_size().filter(|&(height, width)| height > 1 && width > 1),
            groups: Vec::new(),
            unequal: Vec::new(),
            pairs: Vec::new(),
            sums: Vec::new(),
            diagrams: Vec::new(),
            implied_sums: Vec::new(),
            implied_digits: Vec::new(),
        }
    }

    pub fn all_digits(&self) -> Mask {
        digits::up_to(self.size)
    }

    pub fn houses(&self) -> impl Iterator<Item = &[Cell]> {
        let is_house = |group: &&Group| group.cells.len() == self.size && group.sets.is_none();
        self.groups.iter().filter(is_house).map(|group| &group.cells[..])
    }

    /// Whether any constraint says more than that some cells differ.
    pub fn reads_digits(&self) -> bool {
        !(self.pairs.is_empty() && self.sums.is_empty() && self.diagrams.is_empty())
            || self.groups.iter().any(|group| group.sets.is_some())
    }

    /// Leaves no solution.
    pub fn refute(&mut self) {
        self.domains[0] = 0;
    }

    pub fn is_refuted(&self) -> bool {
        self.domains.contains(&0)
    }

    pub fn restrict(&mut self, cell: Cell, test: impl Fn(usize) -> bool) {
        self.domains[cell] &= digits::matching(self.size, test);
    }

    pub fn add_group(&mut self, cells: &[Cell], sets: Option<Vec<Mask>>) {
        let repeats = || (0..cells.len()).any(|index| cells[..index].contains(&cells[index]));
        if cells.len() > self.size || repeats() {
            return self.refute();
        }
        let is_placed = |domain: &Mask| domain.is_power_of_two();
        let domains = cells.iter().map(|&cell| self.domains[cell]);
        let placed = domains.filter(is_placed).fold(0, |placed, digit| placed | digit);
        for &cell in cells {
            self.domains[cell] &= if is_placed(&self.domains[cell]) { !0 } else { !placed };
        }
        if let Some(sets) = &sets {
            let used = sets.iter().fold(0, |used, set| used | set);
            cells.iter().for_each(|&cell| self.domains[cell] &= used);
        }
        if cells.len() > 1 {
            let sets = match cells.len() == self.size {
                true => (self.groups.len() >= MOST_HOUSES).then(|| vec![self.all_digits()]),
                false => sets,
            };
            self.groups.push(Group { cells: cells.to_vec(), sets });
        }
    }

    /// Cells with no repeat that add up to `total`.
    pub fn add_cage(&mut self, cells: &[Cell], total: i64) {
        let pool = cells.iter().fold(0, |pool, &cell| pool | self.domains[cell]);
        let sets = digits::sets_with_sum(pool, cells.len(), total);
        match &sets {
            Some(sets) if sets.is_empty() => return self.refute(),
            Some(_) => self.implied_sums.push(Sum::of(cells, total)),
            None => self.add_sum(Sum::of(cells, total)),
        }
        self.add_group(cells, sets);
    }

    /// The two cells may be one.
    pub fn add_pair(&mut self, first: Cell, second: Cell, allows: impl Fn(usize, usize) -> bool) {
        if first == second {
            return self.restrict(first, |digit| allows(digit, digit));
        }
        self.pairs.push(Pair { cells: [first, second], table: Pair::table(self.size, allows) });
    }

    pub fn add_sum(&mut self, sum: Sum) {
        let (total, size) = (sum.total, self.size as i64);
        let ends = sum.terms.iter().map(|&(_, weight)| (weight, weight * size));
        let least: i64 = ends.clone().map(|(one, other)| one.min(other)).sum();
        let most: i64 = ends.map(|(one, other)| one.max(other)).sum();
        if !(least..=most).contains(&total) {
            return self.refute();
        }
        match sum.terms[..] {
            [] => {}
            [(cell, weight)] => self.restrict(cell, |digit| digit as i64 * weight == total),
            [(first, a), (second, b)] => {
                self.add_pair(first, second, |x, y| a * x as i64 + b * y as i64 == total);
                self.implied_sums.push(sum);
            }
            _ => self.sums.push(sum),
        }
    }

    pub fn add_diagram(&mut self, diagram: Option<Diagram>) {
        match diagram {
            Some(diagram) => self.diagrams.push(diagram),
            None => self.refute(),
        }
    }
}

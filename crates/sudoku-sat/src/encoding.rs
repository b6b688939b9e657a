//! A board as a formula.
//!
//! There is a variable for each value that the givens leave to each cell. Where two groups of cells cross,
//! as a row and a box do, another says that the value is somewhere in that *segment*. Propagation then
//! finds locked candidates, and one literal of a learnt clause stands for several cells.

use std::collections::{BTreeMap, HashMap};

use grid_core::{Board, Budget, GaveUp};

use crate::formula::{Formula, Lit};
use crate::{spare::Spare, sum};

/// On larger boards, segments cost more in propagation than they save in conflicts.
const LARGEST_WITH_SEGMENTS: usize = 16;

/// For each value from 1, whether it is in some place.
type Values = Vec<Lit>;

pub(crate) struct Encoding {
    pub formula: Formula,
    cells: Vec<Values>,
    segments: HashMap<Vec<usize>, Values>,
    size: usize,
}

impl Encoding {
    /// The formula whose models are the solutions of `board` that have the `spare` values in order.
    pub fn new(board: &Board, spare: &Spare, budget: &Budget) -> Self {
        let mut formula = Formula::new(budget);
        let (size, units) = (board.size(), board.units());
        let cells = add_cells(&mut formula, board, &units);
        spare.put_in_order(&mut formula, &cells[..size]);
        let mut encoding = Self { formula, cells, segments: HashMap::new(), size };
        encoding.add_units(board, &units);
        encoding.add_cages(board, &units[2 * size..3 * size]);
        encoding
    }

    fn add_units(&mut self, board: &Board, units: &[Vec<usize>]) {
        let (size, all) = (self.size, self.all_values());
        for (index, unit) in units.iter().enumerate() {
            let is_region = index / size == 2;
            if size > LARGEST_WITH_SEGMENTS {
                self.divide(unit, &all, |cell| cell);
            } else if is_region {
                self.divide(unit, &all, |cell| cell / size);
                self.divide(unit, &all, |cell| cell % size);
            } else {
                self.divide(unit, &all, |cell| board.region_of(cell));
            }
        }
    }

    fn add_cages(&mut self, board: &Board, regions: &[Vec<usize>]) {
        // A cage goes by the number of its first cell, and a cell outside the cages by its own.
        let mut cage_of = Vec::from_iter(0..self.cells.len());
        for cage in board.cages() {
            cage.cells.iter().for_each(|&cell| cage_of[cell] = cage.cells[0]);
            let values = self.values_in(cage.cells.clone());
            self.divide(&cage.cells, &values, |cell| board.region_of(cell));
            sum::add(&mut self.formula, &values, cage);
        }
        if !board.cages().is_empty() {
            let all = self.all_values();
            regions.iter().for_each(|region| self.divide(region, &all, |cell| cage_of[cell]));
        }
    }

    fn all_values(&self) -> Values {
        vec![self.formula.constant(true); self.size]
    }

    /// Divides `group` into segments by `key`. Each of its `values` is in one of them, and the others in none.
    fn divide(&mut self, group: &[usize], values: &[Lit], key: impl Fn(usize) -> usize) {
        let mut segments = BTreeMap::<_, Vec<_>>::new();
        group.iter().for_each(|&cell| segments.entry(key(cell)).or_default().push(cell));
        let segments = Vec::from_iter(segments.into_values().map(|cells| self.values_in(cells)));
        for (index, &held) in values.iter().enumerate() {
            self.formula.exactly_one(segments.iter().map(|segment| segment[index]).chain([!held]));
        }
    }

    /// The values in `cells`, which may not hold one twice.
    fn values_in(&mut self, mut cells: Vec<usize>) -> Values {
        cells.sort_unstable();
        let values = self.segments.entry(cells).or_insert_with_key(|cells| {
            let places =
                |index: usize| Vec::from_iter(cells.iter().map(|&at| self.cells[at][index]));
            (0..self.size).map(|index| self.formula.one_of(places(index))).collect()
        });
        values.clone()
    }

    /// The values of a model not given before, if there is one.
    pub fn next_model(&mut self) -> Result<Option<Vec<u8>>, GaveUp> {
        if !self.formula.solve()? {
            return Ok(None);
        }
        let candidates = self.cells.iter().flat_map(|values| (1..=u8::MAX).zip(values));
        let (values, placed): (Vec<u8>, Vec<&Lit>) =
            candidates.filter(|&(_, &literal)| self.formula.is_true(literal)).unzip();
        self.formula.at_least_one(placed.into_iter().map(|&literal| !literal));
        Ok(Some(values))
    }
}

/// Gives each cell exactly one of the values that no given in its units has.
fn add_cells(formula: &mut Formula, board: &Board, units: &[Vec<usize>]) -> Vec<Values> {
    let givens = board.values();
    let mut seen = vec![0u32; givens.len()];
    for unit in units {
        let taken = unit.iter().fold(0, |taken, &cell| taken | 1 << givens[cell]);
        unit.iter().for_each(|&cell| seen[cell] |= taken);
    }
    let cell = |(&given, seen): (&u8, u32)| {
        let literal = |value: u8| match given == 0 && seen >> value & 1 == 0 {
            true => formula.variable(),
            false => formula.constant(value == given),
        };
        let values: Values = (1..=board.size() as u8).map(literal).collect();
        formula.exactly_one(values.iter().copied());
        values
    };
    givens.iter().zip(seen).map(cell).collect()
}

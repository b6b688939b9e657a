//! A board as a formula.
//!
//! There is a variable for each value that the givens leave to each cell. Where two groups of cells cross,
//! as a row and a box do, another says that the value is somewhere in that *segment*. Propagation then
//! finds locked candidates, and one literal of a learnt clause stands for several cells.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use grid_core::{Board, Budget, GaveUp};

use crate::formula::{Formula, Lit};
use crate::{spare::Spare, sum};

/// On larger boards, segments cost more in propagation than they save in conflicts.
const LARGEST_WITH_SEGMENTS: usize = 16;

/// For each value from 1, whether it is in some place.
type Values = Vec<Lit>;

/// The cells' variables and the segments. Public for `sudoku-variants`, which adds the clauses of its own rules.
#[allow(missing_debug_implementations, reason = "the solver has none")]
pub struct Encoding {
    /// The clauses so far.
    pub formula: Formula,
    cells: Vec<Values>,
    segments: HashMap<Vec<usize>, Values>,
    size: usize,
}

impl Encoding {
    /// The formula whose models are the solutions of `board` that have the `spare` values in order.
    pub(crate) fn new(board: &Board, spare: &Spare, budget: &Budget) -> Self {
        let mut formula = Formula::new(budget);
        let (size, units) = (board.size(), board.units());
        let cells =
            candidates(board).into_iter().map(|values| add_cell(&mut formula, size, values));
        let cells = Vec::from_iter(cells);
        spare.put_in_order(&mut formula, &cells[..size]);
        let mut encoding = Self { formula, cells, segments: HashMap::new(), size };
        encoding.add_units(board, &units);
        encoding.add_cages(board, &units[2 * size..3 * size]);
        encoding
    }

    /// Cells that each hold one of their `candidates`, with bit 0 for the value 1, and no other rule yet.
    pub fn of_candidates(candidates: &[u32], budget: &Budget) -> Self {
        let (mut formula, size) = (Formula::new(budget), candidates.len().isqrt());
        let cells = candidates.iter().map(|&values| add_cell(&mut formula, size, values)).collect();
        Self { formula, cells, segments: HashMap::new(), size }
    }

    /// Whether `cell` holds `value`.
    pub fn holds(&self, cell: usize, value: usize) -> Lit {
        self.cells[cell][value - 1]
    }

    /// Forbids a repeat in `group`, which holds one of `sets` if there are any. `regions` labels every cell.
    pub fn add_group(&mut self, group: &[usize], sets: Option<&[u32]>, regions: &[usize]) {
        let size = self.size;
        let is_full = group.len() == size;
        let values = if is_full { self.all_values() } else { self.values_in(group.to_vec()) };
        let mut needs_dividing = is_full;
        let keys: [&dyn Fn(usize) -> usize; 3] =
            [&|cell| regions[cell], &|cell| cell / size, &|cell| cell % size];
        for key in keys {
            let segments = BTreeSet::from_iter(group.iter().map(|&cell| key(cell))).len();
            if size <= LARGEST_WITH_SEGMENTS && (2..group.len()).contains(&segments) {
                self.divide(group, &values, key);
                needs_dividing = false;
            }
        }
        if needs_dividing {
            self.divide(group, &values, |cell| cell);
        }
        if let Some(sets) = sets {
            sum::add_sets(&mut self.formula, &values, sets);
        }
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

    /// Whether a full grid is a model. If so, it becomes the last one.
    pub(crate) fn accepts(&mut self, values: &[u8]) -> Result<bool, GaveUp> {
        let held = values.iter().enumerate().map(|(cell, &value)| self.holds(cell, value.into()));
        self.formula.solve_assuming(&Vec::from_iter(held))
    }

    /// The values of the last model.
    pub fn model(&self) -> Vec<u8> {
        let candidates = self.cells.iter().flat_map(|values| (1..=u8::MAX).zip(values));
        candidates
            .filter(|&(_, &held)| self.formula.is_true(held))
            .map(|(value, _)| value)
            .collect()
    }

    /// Rules out one full grid.
    pub fn forbid(&mut self, values: &[u8]) {
        let held = self.cells.iter().zip(values).map(|(cell, &value)| cell[usize::from(value - 1)]);
        self.formula.at_least_one(held.map(|held| !held));
    }
}

/// For each cell, its given or the values that no given in its units has, with bit 0 for the value 1.
pub(crate) fn candidates(board: &Board) -> Vec<u32> {
    let givens = board.values();
    let mut seen = vec![0u32; givens.len()];
    for unit in board.units() {
        let taken = unit.iter().fold(0, |taken, &cell| taken | 1 << givens[cell]);
        unit.iter().for_each(|&cell| seen[cell] |= taken);
    }
    let candidates =
        |(&given, seen): (&u8, u32)| if given == 0 { !seen >> 1 } else { 1 << (given - 1) };
    givens.iter().zip(seen).map(candidates).collect()
}

fn add_cell(formula: &mut Formula, size: usize, candidates: u32) -> Values {
    let literal = |bit: usize| match candidates >> bit & 1 == 1 {
        true if !candidates.is_power_of_two() => formula.variable(),
        is_candidate => formula.constant(is_candidate),
    };
    let values: Values = (0..size).map(literal).collect();
    formula.exactly_one(values.iter().copied());
    values
}

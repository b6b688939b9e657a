//! A Sudoku part way through: what a player's digits break, and the pencil marks between steps.
//! It is public for the browser page only. Cells count from 0, row by row, and 0 is a blank.

use grid_core::{Candidates, ValueSet, Variant};
use sudoku_logic::coach::{Candidate, Coach};

use crate::answer::HintStep;

/// The givens, and `entries` in the other cells.
pub fn filled(puzzle: &Variant, entries: &[u8]) -> Vec<u8> {
    let entries = entries.iter().copied().chain(std::iter::repeat(0));
    let pick = |(&given, entry)| if given == 0 { entry } else { given };
    puzzle.givens().iter().zip(entries).map(pick).collect()
}

/// The filled cells that break a rule whatever the blanks hold, in order. Nothing is searched.
pub fn conflicts(puzzle: &Variant, entries: &[u8]) -> Vec<usize> {
    let (rules, all) = (without_givens(puzzle), filled(puzzle, entries));
    let mut found = Vec::new();
    // The checker names one violation at a time, so a cell of each is lifted until none is left.
    let mut settle = |values: &mut [u8], kept: Option<usize>| {
        while let Err(violation) = rules.check(values) {
            found.extend_from_slice(violation.cells());
            let Some(&cell) = violation.cells().iter().rfind(|&&cell| Some(cell) != kept) else {
                break;
            };
            values[cell] = 0;
        }
    };
    let mut sound = all.clone();
    settle(&mut sound, None);
    // A 5 that was lifted for its row may hide another 5 in its column.
    for lifted in (0..all.len()).filter(|&cell| sound[cell] != all[cell]) {
        let mut values = sound.clone();
        values[lifted] = all[lifted];
        settle(&mut values, Some(lifted));
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// For each blank, the digits that would be no [conflict](conflicts) there. A filled cell has none.
pub fn allowed(puzzle: &Variant, entries: &[u8]) -> Vec<ValueSet> {
    let (rules, all) = (without_givens(puzzle), filled(puzzle, entries));
    let mut values = all.clone();
    conflicts(puzzle, entries).into_iter().for_each(|cell| values[cell] = 0);
    let in_cell = |cell: usize| {
        let mut values = values.clone();
        let fits = |&digit: &u8| {
            values[cell] = digit;
            all[cell] == 0 && rules.check(&values).is_ok()
        };
        ValueSet::up_to(puzzle.size()).iter().filter(fits).collect()
    };
    (0..all.len()).map(in_cell).collect()
}

fn without_givens(puzzle: &Variant) -> Variant {
    let blank = vec![0; puzzle.givens().len()];
    puzzle.clone().with_givens(blank).expect("the size is the same")
}

/// The digits and pencil marks that the steps of a hint or an explanation start from.
#[derive(Clone, Debug)]
pub struct Position {
    puzzle: Variant,
    solution: Vec<u8>,
    values: Vec<u8>,
    marks: Vec<ValueSet>,
}

impl Position {
    /// Starts from a player's `marks`, in which a cell with one is filled in. `None` if they or
    /// the puzzle rule `solution` out.
    pub fn new(puzzle: &Variant, marks: Option<&Candidates>, solution: &[u8]) -> Option<Self> {
        let own = puzzle.candidates();
        let theirs = marks.map_or(own.cells(), Candidates::cells);
        let entries = marks.iter().flat_map(|it| it.cells()).map(|set| set.single().unwrap_or(0));
        let mut position = Self {
            puzzle: puzzle.clone(),
            solution: solution.to_vec(),
            values: filled(puzzle, &Vec::from_iter(entries)),
            marks: own.cells().iter().zip(theirs).map(|(&a, &b)| a & b).collect(),
        };
        position.remove_seen_digits()?;
        Some(position)
    }

    /// The givens and every digit placed since.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The candidates of each cell. A filled cell has its digit alone.
    pub fn marks(&self) -> &[ValueSet] {
        &self.marks
    }

    /// Takes the next step of the same puzzle.
    pub fn take(&mut self, step: &HintStep) {
        let size = self.puzzle.size();
        let index = |it: Candidate| it.cell.row * size + it.cell.column;
        for removed in step.eliminations() {
            let marks = &mut self.marks[index(removed)];
            *marks = marks.iter().filter(|&digit| digit != removed.digit).collect();
        }
        if let Some(placed) = step.placement() {
            self.values[index(placed)] = placed.digit;
            self.remove_seen_digits().expect("a step keeps the solution");
        }
    }

    /// The coach knows which cells see each other, under every rule.
    fn remove_seen_digits(&mut self) -> Option<()> {
        let marks = Candidates::new(self.marks.clone()).ok()?;
        let now = self.puzzle.clone().with_givens(self.values.clone()).ok()?;
        let coach = Coach::new(&now.with_pencil_marks(marks).ok()?, &self.solution).ok()?;
        self.marks = coach.candidates().cells().to_vec();
        Some(())
    }
}

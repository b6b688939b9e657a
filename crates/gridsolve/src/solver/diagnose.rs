//! Why a Sudoku has no solution, or several, and what would mend it.

use std::cmp::Reverse;

use grid_core::{Candidates, Status, Variant};
use sudoku_logic::coach::{Candidate, rule_name};

use super::givens::{Trials, if_budget_allows};
use super::settings::Solver;
use crate::answer::{Diagnosis, Flaw};
use crate::error::Result;
use crate::puzzle::Puzzle;

/// Up to this size a search is quick enough to try every pair of givens, or every digit in a cell.
const LARGEST_TRIED_IN_FULL: usize = 9;
/// On a larger board, only so many digits are tried as the one given that settles it.
const MOST_SINGLE_GIVENS: usize = 100;

impl Solver {
    /// What keeps a Sudoku from having one solution, or `None` if it has one.
    ///
    /// # Errors
    /// When the puzzle is no Sudoku, or the budget runs out.
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Option<Diagnosis>> {
        let trials = Trials::of(puzzle, self, "only a Sudoku can be diagnosed")?;
        let status = trials.solve(puzzle)?.status;
        (status != Status::Unique).then(|| trials.diagnose(status)).transpose()
    }
}

impl Trials {
    /// `status` is that of the puzzle as it stands, and is not `unique`.
    pub(super) fn diagnose(&self, status: Status) -> Result<Diagnosis> {
        if status == Status::Multiple {
            return self.open_cells().map(Diagnosis::new);
        }
        if self.variant.has_pencil_marks() {
            let bare = self.without_marks();
            let answer = bare.solve(&bare.without(&[]))?;
            match (answer.status, answer.solution) {
                (Status::Unique, Some(solution)) => {
                    let flaw = self.wrong_marks(&self.variant.candidates(), solution.values());
                    return Ok(Diagnosis::new(flaw.expect("the marks allow no solution")));
                }
                (Status::Multiple, _) => {}
                (status, _) => return bare.diagnose(status),
            }
        }
        for find in [Self::wrong_given, Self::wrong_clue, Self::impossible_marks, Self::wrong_pair]
        {
            if let Some(flaw) = find(self)? {
                return Ok(Diagnosis::new(flaw));
            }
        }
        self.wrong_givens().map(Diagnosis::new)
    }

    /// Where `marks` rule out the solution, if anywhere.
    pub(super) fn wrong_marks(&self, marks: &Candidates, solution: &[u8]) -> Option<Flaw> {
        let wrong = |is_entry: bool| -> Vec<_> {
            let cells = marks.cells().iter().zip(solution).enumerate();
            let wrong = cells.filter(|(_, (set, value))| !set.contains(**value));
            wrong
                .filter(|(_, (set, _))| (set.len() == 1) == is_entry)
                .map(|it| self.cell(it.0))
                .collect()
        };
        let (entries, marks) = (wrong(true), wrong(false));
        (entries.len() + marks.len() > 0).then_some(Flaw::WrongMarks { entries, marks })
    }

    fn is_small(&self) -> bool {
        self.variant.size() <= LARGEST_TRIED_IN_FULL
    }

    fn wrong_given(&self) -> Result<Option<Flaw>> {
        // Givens that the puzzle can do without; givens with a digit to take their place; the rest.
        let mut ranks: [Vec<Candidate>; 3] = Default::default();
        for cell in self.given_cells() {
            match self.solve(&self.without(&[cell]))?.status {
                Status::Unique => ranks[0].push(self.given(cell)),
                Status::Multiple => {
                    ranks[if self.can_be_retyped(cell)? { 1 } else { 2 }].push(self.given(cell))
                }
                _ => {}
            }
        }
        let [mut likely, retyped, others] = ranks;
        likely.extend(retyped);
        if likely.is_empty() && others.is_empty() {
            return Ok(None);
        }
        // Taking out a sound given often makes room for a mistyped sum, so the clues are suspect too.
        let clues = if_budget_allows(self.suspect_clues())?.unwrap_or_default();
        Ok(Some(Flaw::WrongGiven { likely, others, clues }))
    }

    fn can_be_retyped(&self, cell: usize) -> Result<bool> {
        for value in (1..=self.variant.size() as u8).filter(|_| self.is_small()) {
            if self.is_unique(&self.with([(cell, value)]))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn wrong_clue(&self) -> Result<Option<Flaw>> {
        let clues = self.suspect_clues()?;
        Ok((!clues.is_empty()).then_some(Flaw::WrongClue { clues }))
    }

    /// The names of the rules without any one of which there is a solution.
    fn suspect_clues(&self) -> Result<Vec<String>> {
        let (variant, mut clues) = (&self.variant, Vec::new());
        let blank = Variant::new(variant.shape().clone()).with_givens(variant.givens());
        let blank = blank.and_then(|it| it.with_pencil_marks(variant.pencil_marks().clone()));
        let blank = blank.expect("the board is the same");
        for (index, rule) in variant.rules().iter().enumerate() {
            let mut rules = variant.rules().to_vec();
            rules.remove(index);
            let without = blank.clone().with_rules(rules).expect("the rules were well formed");
            if self.first(&without.into())?.is_some() {
                clues.push(rule_name(rule, variant.size()));
            }
        }
        Ok(clues)
    }

    /// The pencil marks to ignore, where the puzzle has solutions without any.
    fn impossible_marks(&self) -> Result<Option<Flaw>> {
        if !self.variant.has_pencil_marks() {
            return Ok(None);
        }
        let all = 0..self.givens().len();
        let without = |cells: &[usize]| self.ignoring_marks(cells).into();
        let cells = match self.best_to_go(all.clone().map(|cell| vec![cell]), without)? {
            None => self.must_go(all.collect(), without)?,
            one => one,
        };
        let named = |cells: Vec<usize>| cells.into_iter().map(|cell| self.cell(cell)).collect();
        Ok(cells.map(|cells| Flaw::ImpossibleMarks { cells: named(cells) }))
    }

    fn wrong_pair(&self) -> Result<Option<Flaw>> {
        let cells = &if self.is_small() { self.given_cells() } else { Vec::new() };
        let pairs = (0..cells.len()).flat_map(|b| (0..b).map(move |a| vec![cells[a], cells[b]]));
        Ok(self.best_to_go(pairs, |pair| self.without(pair))?.map(|pair| self.blame(pair)))
    }

    fn wrong_givens(&self) -> Result<Flaw> {
        let cells = self.must_go(self.given_cells(), |cells| self.without(cells))?;
        Ok(cells.map_or(Flaw::ImpossibleRules, |cells| self.blame(cells)))
    }

    fn blame(&self, cells: Vec<usize>) -> Flaw {
        Flaw::WrongGivens { givens: cells.into_iter().map(|cell| self.given(cell)).collect() }
    }

    /// The first of `choices` `without` which there is one solution, or else several.
    fn best_to_go(
        &self,
        choices: impl Iterator<Item = Vec<usize>>,
        without: impl Fn(&[usize]) -> Puzzle,
    ) -> Result<Option<Vec<usize>>> {
        let mut found = None;
        for cells in choices {
            match self.solve(&without(&cells))?.status {
                Status::Unique => return Ok(Some(cells)),
                Status::Multiple => found = found.or(Some(cells)),
                _ => {}
            }
        }
        Ok(found)
    }

    /// Does `without` what all of `cells` hold, and puts back each with which there is still a
    /// solution. Gives the rest, or `None` if there is no solution even without them all.
    fn must_go(
        &self,
        cells: Vec<usize>,
        without: impl Fn(&[usize]) -> Puzzle,
    ) -> Result<Option<Vec<usize>>> {
        let Some(mut solution) = self.first(&without(&cells))? else { return Ok(None) };
        let (allowed, mut out) = (self.variant.candidates(), cells.clone());
        for cell in cells {
            let fewer: Vec<_> = out.iter().copied().filter(|&other| other != cell).collect();
            if allowed.cells()[cell].contains(solution.values()[cell]) {
                out = fewer;
            } else if let Some(another) = self.first(&without(&fewer))? {
                (out, solution) = (fewer, another);
            }
        }
        Ok(Some(out))
    }

    fn open_cells(&self) -> Result<Flaw> {
        let possible = self.solver.variant_engine().candidates(&self.variant)?;
        let possible = possible.cells();
        let mut open: Vec<_> = (0..possible.len()).filter(|&c| possible[c].len() > 1).collect();
        let cells = open.iter().map(|&cell| self.cell(cell)).collect();
        // A cell with many digits splits the solutions most finely.
        open.sort_by_key(|&cell| Reverse(possible[cell].len()));
        let singles = open.iter().flat_map(|&c| possible[c].iter().map(move |value| (c, value)));
        let mut added = None;
        for given in singles.take(if self.is_small() { usize::MAX } else { MOST_SINGLE_GIVENS }) {
            if self.is_unique(&self.with([given]))? {
                added = Some(vec![given]);
                break;
            }
        }
        let mut added = added.map_or_else(|| self.several_givens(&open), Ok)?;
        added.sort_unstable();
        let given = |(cell, digit)| Candidate { cell: self.cell(cell), digit };
        Ok(Flaw::OpenCells { cells, settled_by: added.into_iter().map(given).collect() })
    }

    /// Fills the `open` cells from one solution, and takes out again each that is not needed.
    fn several_givens(&self, open: &[usize]) -> Result<Vec<(usize, u8)>> {
        let solution = self.first(&self.without(&[]))?.expect("there are several solutions");
        let mut added: Vec<_> = open.iter().map(|&cell| (cell, solution.values()[cell])).collect();
        for index in (0..added.len()).rev() {
            let given = added.remove(index);
            if !self.is_unique(&self.with(added.iter().copied()))? {
                added.insert(index, given);
            }
        }
        Ok(added)
    }
}

//! The variant itself, and its conversions to and from a board.

use super::error::VariantError;
use super::notes::Notes;
use super::rule::Rule;
use super::shape::Shape;
use super::validate::validate;
use crate::{Board, BoardError, Cage, Candidates, Grid};

/// Some rules depend on all the others, so checking takes time as the square of their number. A
/// 25×25 with a dot on every edge has 1,200.
const MOST_RULES: usize = 10_000;

/// A Sudoku with any [`Rule`]s, besides that no value repeats in a row, column or region.
///
/// Its rules are always well formed. They may contradict each other, and its givens may break them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    shape: Shape,
    givens: Vec<u8>,
    pencil_marks: Candidates,
    rules: Vec<Rule>,
    notes: Notes,
}

impl Variant {
    /// A blank board with no further rule.
    pub fn new(shape: Shape) -> Self {
        let givens = vec![0; shape.cell_count()];
        let pencil_marks = Candidates::of_values(&givens);
        Self { shape, givens, pencil_marks, rules: Vec::new(), notes: Notes::default() }
    }

    /// Replaces the givens: a value for each cell, row by row, 0 for a blank.
    ///
    /// # Errors
    /// When there is not one value a cell, or one is above the board's size.
    pub fn with_givens(self, givens: impl Into<Vec<u8>>) -> Result<Self, VariantError> {
        let givens = givens.into();
        self.expect_cells(givens.len())?;
        Ok(Self { givens: Board::new(givens)?.values().to_vec(), ..self })
    }

    /// Replaces the pencil marks: the values to which the setter limits each cell.
    ///
    /// # Errors
    /// When they are for a board of another size.
    pub fn with_pencil_marks(self, pencil_marks: Candidates) -> Result<Self, VariantError> {
        self.expect_cells(pencil_marks.cells().len())?;
        Ok(Self { pencil_marks, ..self })
    }

    fn expect_cells(&self, found: usize) -> Result<(), BoardError> {
        let expected = self.givens.len();
        if found == expected { Ok(()) } else { Err(BoardError::ValueCount { found, expected }) }
    }

    /// Adds a rule. One that cannot be obeyed is no error: the puzzle then has no solution.
    ///
    /// # Errors
    /// When the rule is not well formed: it leaves the board, say, or has no cells. Or when there
    /// are 10,000 rules already.
    pub fn with_rule(mut self, rule: Rule) -> Result<Self, VariantError> {
        let (index, name) = (self.rules.len(), rule.name());
        if index == MOST_RULES {
            return Err(VariantError::TooManyRules(MOST_RULES));
        }
        validate(&rule, &self.shape).map_err(|cause| VariantError::Rule { index, name, cause })?;
        self.rules.push(rule);
        Ok(self)
    }

    /// Adds rules.
    ///
    /// # Errors
    /// As [`with_rule`](Self::with_rule).
    pub fn with_rules(self, rules: impl IntoIterator<Item = Rule>) -> Result<Self, VariantError> {
        rules.into_iter().try_fold(self, Self::with_rule)
    }

    /// Replaces the notes.
    #[must_use]
    pub fn with_notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// The size and regions.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The length of a side, which is also the highest value.
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// The givens row by row, 0 for a blank.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The values to which the setter limits each cell: all of them, in a cell without marks.
    pub fn pencil_marks(&self) -> &Candidates {
        &self.pencil_marks
    }

    /// Whether the pencil marks rule out something that the givens do not.
    pub fn has_pencil_marks(&self) -> bool {
        self.candidates() != Candidates::of_values(&self.givens)
    }

    /// The values that each cell's own given and pencil marks allow. No rule is applied.
    pub fn candidates(&self) -> Candidates {
        Candidates::of_values(&self.givens).intersection(&self.pencil_marks)
    }

    /// The rules, in the order in which they were added.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The title, author, rule text and drawings.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The same puzzle as a [`Board`], if one can hold every rule. The notes are left behind.
    pub fn to_board(&self) -> Option<Board> {
        let (mut rising, mut falling, mut cages) = (false, false, Vec::new());
        for rule in &self.rules {
            match rule {
                Rule::RisingDiagonal => rising = true,
                Rule::FallingDiagonal => falling = true,
                Rule::Cage { cells, sum } => cages.push(Cage::new((*sum)?, cells.clone())),
                _ => return None,
            }
        }
        if rising != falling || self.has_pencil_marks() {
            return None;
        }
        self.shape.board(self.givens.clone())?.with_diagonals(rising).with_cages(cages).ok()
    }

    /// The same puzzle as a [`Grid`], if it is a plain 9×9. The notes are left behind.
    pub fn to_grid(&self) -> Option<Grid> {
        self.to_board()?.to_grid()
    }

    /// A board that holds `values`, such as a solution, and none of the rules. It has this
    /// puzzle's regions, or the default boxes if a cell lies in none.
    ///
    /// # Errors
    /// When the values do not fit this puzzle's board.
    pub fn filled_with(&self, values: Vec<u8>) -> Result<Board, BoardError> {
        self.expect_cells(values.len())?;
        self.shape.board(values.clone()).map_or_else(|| Board::new(values), Ok)
    }
}

/// [`Variant::to_board`] gives the same board back.
impl From<&Board> for Variant {
    fn from(board: &Board) -> Self {
        let mut rules = Vec::new();
        if board.has_diagonals() {
            rules.extend([Rule::RisingDiagonal, Rule::FallingDiagonal]);
        }
        let cage = |cage: &Cage| Rule::Cage { cells: cage.cells.clone(), sum: Some(cage.sum) };
        rules.extend(board.cages().iter().map(cage));
        Self { givens: board.values().to_vec(), rules, ..Self::new(board.into()) }
    }
}

impl From<Board> for Variant {
    fn from(board: Board) -> Self {
        Self::from(&board)
    }
}

impl From<Grid> for Variant {
    fn from(grid: Grid) -> Self {
        Board::from(grid).into()
    }
}

/// A pencil-mark puzzle with the default boxes. A cell with one candidate becomes a given.
impl From<Candidates> for Variant {
    fn from(candidates: Candidates) -> Self {
        let givens = candidates.cells().iter().map(|cell| cell.single().unwrap_or(0)).collect();
        let board = Board::new(givens).expect("candidates always fit a board");
        Self { pencil_marks: candidates, ..board.into() }
    }
}

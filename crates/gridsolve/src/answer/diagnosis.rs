//! The answer to "why has it no single solution".

use std::fmt;

use grid_core::text::Alphabet;
use serde::{Serialize, Serializer};
use sudoku_logic::coach::{Candidate, Cell};

/// More open cells than this are listed a row to a line.
const MOST_CELLS_IN_A_SENTENCE: usize = 24;

/// What [`Solver::diagnose`](crate::Solver::diagnose) found.
///
/// It displays in words. Every line ends with a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    flaw: Flaw,
    alphabet: Alphabet,
}

/// Why a Sudoku has no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Flaw {
    /// Without any one of these givens, the puzzle has a solution.
    #[non_exhaustive]
    WrongGiven {
        /// Those whose removal leaves exactly one solution, and then those for which another digit
        /// would, as after a typing error.
        likely: Vec<Candidate>,
        /// The rest.
        others: Vec<Candidate>,
        /// The names of the cages and other clues that could each go in place of a given. They
        /// are looked for last, and left out if the budget runs out.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        clues: Vec<String>,
    },
    /// No one given is to blame. Without all of these, the puzzle has a solution.
    #[non_exhaustive]
    WrongGivens {
        /// None of them can be put back alone. Another set may do as well.
        givens: Vec<Candidate>,
    },
    /// No one given is to blame. Without any one of these clues, the puzzle has a solution.
    #[non_exhaustive]
    WrongClue {
        /// Their names, such as `the 12 cage at r1c1`.
        clues: Vec<String>,
    },
    /// The rules have no solution even with no givens, and no one clue is to blame.
    ImpossibleRules,
    /// The givens have one solution, and the player's entries or pencil marks rule it out.
    #[non_exhaustive]
    WrongMarks {
        /// The cells that hold a wrong digit.
        entries: Vec<Cell>,
        /// The cells whose pencil marks lack the right digit.
        marks: Vec<Cell>,
    },
    /// The givens have several solutions, and the pencil marks rule them all out.
    #[non_exhaustive]
    ImpossibleMarks {
        /// Without the marks of all these cells there is a solution. Another set may do as well.
        cells: Vec<Cell>,
    },
    /// There are several solutions.
    #[non_exhaustive]
    OpenCells {
        /// The cells in which they differ.
        cells: Vec<Cell>,
        /// Givens that together leave one solution: just one, if one was found that does.
        settled_by: Vec<Candidate>,
    },
}

impl Diagnosis {
    pub(crate) fn new(flaw: Flaw) -> Self {
        Self { flaw, alphabet: Alphabet::Numbers }
    }

    /// What is wrong, as data.
    pub fn flaw(&self) -> &Flaw {
        &self.flaw
    }

    /// Words digits in the symbols in which the puzzle is written, not in numbers from 1.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// `the 5 in r1c1 or the 2 in r4c4`
    fn givens(&self, givens: &[Candidate], conjunction: &str) -> String {
        let name = |it: &Candidate| format!("the {} in {}", self.alphabet.spell(it.digit), it.cell);
        list(givens.iter().map(name), conjunction)
    }
}

fn list(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Ends a sentence with `cells`, which are in reading order.
fn write_cells(cells: &[Cell], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if cells.len() <= MOST_CELLS_IN_A_SENTENCE {
        return writeln!(f, "{}.", list(cells, "and"));
    }
    writeln!(f, "{} cells:", cells.len())?;
    cells.chunk_by(|a, b| a.row == b.row).try_for_each(|row| {
        let row: Vec<_> = row.iter().map(Cell::to_string).collect();
        writeln!(f, "  {}", row.join(" "))
    })
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MENDS: &str = "There is a solution if you take out";
        match &self.flaw {
            Flaw::WrongGiven { likely, others, clues } => {
                let first = if likely.is_empty() { others } else { likely };
                writeln!(f, "A digit may be mistyped. {MENDS} {}.", self.givens(first, "or"))?;
                if !likely.is_empty() && !others.is_empty() {
                    writeln!(f, "Less likely, it is {}.", self.givens(others, "or"))?;
                }
                if !clues.is_empty() {
                    writeln!(f, "There is also a solution without {}.", list(clues, "or"))?;
                }
                Ok(())
            }
            Flaw::WrongGivens { givens } => {
                writeln!(f, "No one digit is to blame. {MENDS} {}.", self.givens(givens, "and"))
            }
            Flaw::WrongClue { clues } => {
                writeln!(f, "A clue may be mistyped. {MENDS} {}.", list(clues, "or"))
            }
            Flaw::ImpossibleRules => {
                writeln!(
                    f,
                    "The rules cannot be obeyed even with no givens. Check the regions and clues."
                )
            }
            Flaw::WrongMarks { entries, marks } => {
                writeln!(f, "The puzzle is sound, but it cannot be finished from here.")?;
                if !entries.is_empty() {
                    writeln!(f, "There is a wrong digit in {}.", list(entries, "and"))?;
                }
                if !marks.is_empty() {
                    let cells = list(marks, "and");
                    writeln!(f, "The pencil marks of {cells} have lost the right digit.")?;
                }
                Ok(())
            }
            Flaw::ImpossibleMarks { cells } => {
                let cells = list(cells, "and");
                writeln!(
                    f,
                    "The pencil marks allow no solution. There is one without those of {cells}."
                )
            }
            Flaw::OpenCells { cells, settled_by } => {
                write!(f, "A given may be missing or mistyped. The solutions differ in ")?;
                write_cells(cells, f)?;
                let given =
                    |it: &Candidate| format!("{} in {}", self.alphabet.spell(it.digit), it.cell);
                let givens = list(settled_by.iter().map(given), "and");
                writeln!(f, "One way to settle it is to add {givens}.")
            }
        }
    }
}

/// The fields of its [`Flaw`], and `text`.
impl Serialize for Diagnosis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            flaw: &'a Flaw,
            text: &'a str,
        }
        Fields { flaw: &self.flaw, text: self.to_string().trim_end() }.serialize(serializer)
    }
}

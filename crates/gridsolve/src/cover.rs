//! An exact cover problem as a puzzle.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use sudoku_dlx::{Builder, DlxFile, Problem, ScarceItem, read_dlx};

use crate::error::{Error, Result};

/// An exact cover problem. It parses from and displays as Knuth's DLX text, and is cheap to clone.
///
/// ```
/// use gridsolve::{Cover, Solver, exact_cover::Builder};
///
/// let mut builder = Builder::with_colours();
/// builder.primary_within("shift".to_string(), 2..=3)?;
/// for (name, wage) in [("Ada", 30), ("Bo", 10), ("Cy", 15)] {
///     let option = builder.option(name.to_string(), ["shift".to_string()])?;
///     builder.set_cost(option, wage)?;
/// }
/// let best = &Solver::new().cheapest(&Cover::from(builder).into(), 1)?.solutions[0];
/// assert_eq!((best.cost, &*best.solution.to_string()), (25, "Bo\nCy\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cover(pub(crate) Arc<DlxFile>);

impl Cover {
    /// The problem. Each option's label is its line, or the one that the builder was given.
    pub fn problem(&self) -> &Problem<String> {
        &self.0.problem
    }

    /// Names the items that are in too few options for there to be a solution, if there are any.
    pub fn scarce_items(&self) -> Option<String> {
        /// The rest are only counted, so that the message stays a line.
        const NAMED: usize = 5;

        let scarce = self.problem().scarce_items();
        let describe = |&ScarceItem { index, options, needed, .. }: &ScarceItem| {
            let name = self.0.item_name(index).unwrap_or_default();
            match options {
                0 => format!("item {name:?} is in no option"),
                _ => format!("item {name:?} needs {needed} options and is in {options}"),
            }
        };
        let mut causes: Vec<String> = scarce.iter().take(NAMED).map(describe).collect();
        causes.extend(
            (scarce.len() > NAMED).then(|| format!("and so for {} more", scarce.len() - NAMED)),
        );
        (!causes.is_empty()).then(|| causes.join("; "))
    }
}

/// Items, labels and colours are all text. Solutions name the options by their labels.
impl From<Builder<String, String, String>> for Cover {
    fn from(builder: Builder<String, String, String>) -> Self {
        DlxFile::from(builder).into()
    }
}

impl From<DlxFile> for Cover {
    fn from(file: DlxFile) -> Self {
        Self(Arc::new(file))
    }
}

impl FromStr for Cover {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_dlx(text.as_bytes())?.into())
    }
}

impl fmt::Display for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl PartialEq for Cover {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.problem().options().eq(other.problem().options())
                && self.to_string() == other.to_string()
    }
}

impl Eq for Cover {}

//! Checking what is asked for, and deciding how to make it.

use grid_core::variant::Shape;
use sudoku_logic::coach::Reached;
use sudoku_logic::{Difficulty, Rating};

use super::description::{Level, Series};
use super::effort::{Effort, LARGEST_IN_LANES};
use super::judge::{LARGEST_SEARCHED, Standard};
use super::kind::VariantKind::{Diagonal, Jigsaw, Killer};
use super::setter::{self, Setter};
use crate::Symmetry;
use crate::clues::{Clues, count};
use crate::error::{GenerateError, refuse};
use crate::symmetry::Orbit;

const LARGEST: usize = 16;
/// On a larger board, cages alone make an easy killer too seldom.
const LARGEST_EASY_KILLER: usize = 12;
/// The most work for one proof that a given can go: up to [`LARGEST_SEARCHED`], and above.
const SMALL_PROOF: usize = 8000;
const LARGE_PROOF: usize = 2000;
/// Unless told otherwise, an easy puzzle has this share of its cells given, in percent.
const EASY_SHARE: usize = 45;

/// A series whose parts fit together.
pub(super) struct Plan {
    pub series: Series,
    /// The cells that may be blank.
    pub orbits: Vec<Orbit>,
    pub clues: Option<Clues>,
    pub standard: Standard,
    pub setter: Option<Setter>,
}

impl Plan {
    pub fn new(series: &Series, effort: &mut Effort) -> Result<Self, GenerateError> {
        check_board(series)?;
        check_level(series)?;
        let (mut orbits, mut setter) = (series.symmetry.orbits(series.size()), None);
        if let Some(layout) = &series.layout {
            let is_blank = |cell: &usize| layout.givens()[*cell] == 0;
            let tied = orbits.extract_if(.., |orbit| !orbit.iter().all(is_blank));
            setter =
                Some(Setter::survey(layout, tied.flatten().filter(is_blank).collect(), effort)?);
            check_layout_is_hard_enough(series, effort)?;
        }
        let standard = standard(series, setter.as_ref());
        let clues = clues(series, &standard, &orbits)?;
        Ok(Self { series: series.clone(), orbits, clues, standard, setter })
    }

    /// Whether each attempt is long, or hardly any succeeds: a small board with a symmetry seldom
    /// needs a triple.
    pub fn is_slow(&self) -> bool {
        let series = &self.series;
        let largest_quick = if series.is(Killer) { LARGEST_SEARCHED } else { LARGEST_IN_LANES };
        let is_rare = series.is_plain()
            && series.size() <= LARGEST_SEARCHED
            && series.symmetry != Symmetry::None
            && series.coached() == Some(Difficulty::Hard);
        series.size() > largest_quick || is_rare
    }

    /// What is sought, in words. A limit on the difficulty is named even if it was not asked for.
    pub fn describe(&self) -> String {
        match (&self.series.level, &self.standard) {
            (None, Standard::Logic(cap)) => {
                format!("{} that is at most {cap}", self.series.describe())
            }
            _ => self.series.describe(),
        }
    }
}

fn check_board(series: &Series) -> Result<(), GenerateError> {
    let size = series.size();
    if series.layout.is_some() {
        if series.size.is_some_and(|asked| asked != size) || !series.kinds.is_empty() {
            return refuse("a setter's layout has its own size and rules, and takes no others");
        }
        return Ok(());
    }
    let Some(shape) = Shape::new(size).ok().filter(|_| size <= LARGEST) else {
        return refuse(format!(
            "boards are made from 4×4 to {LARGEST}×{LARGEST}, not {size}×{size}"
        ));
    };
    let has_boxes = shape.box_size().is_some_and(|(rows, columns)| rows.min(columns) > 1);
    match (has_boxes, size <= LARGEST_SEARCHED) {
        (true, _) => Ok(()),
        (false, true) if series.is(Jigsaw) => Ok(()),
        (false, true) => refuse(format!("no boxes fit {size}×{size}: only a jigsaw has that size")),
        (false, false) => refuse(format!(
            "no boxes fit {size}×{size}, and a jigsaw above {LARGEST_SEARCHED}×{LARGEST_SEARCHED} \
             is cut from boxes"
        )),
    }
}

fn check_level(series: &Series) -> Result<(), GenerateError> {
    match &series.level {
        Some(Level::Rated(_)) if !series.is_classic() => {
            refuse("only a classic 9×9 Sudoku has a rating: ask for a difficulty instead")
        }
        Some(Level::Rated(band)) if series.clues.is_some() || series.layout.is_some() => {
            let (lowest, low, high) = (Rating::from_tenths(10), *band.start(), *band.end());
            let top = high.tenths().map_or(Rating::HIGHEST, |_| high.min(Rating::HIGHEST));
            if low.lower_bound().max(lowest) <= top {
                return Ok(());
            }
            let scale = format!("the scale runs from {lowest} to {}", Rating::HIGHEST);
            refuse(format!("no puzzle is rated {low} to {high}: {scale}"))
        }
        Some(Level::Named(asked))
            if series.is_plain() && series.size() == 4 && *asked > Difficulty::Easy =>
        {
            refuse(format!("no 4×4 Sudoku is {asked}: singles solve them all"))
        }
        // A triple needs a house with no digit in it yet, and no long search has met one.
        Some(Level::Named(Difficulty::Hard)) if series.is_plain() && series.size() == 6 => {
            refuse("no search has yet found a hard 6×6 Sudoku: ask for medium or diabolical")
        }
        Some(Level::Named(Difficulty::Easy))
            if series.is(Killer)
                && series.size() > LARGEST_EASY_KILLER
                && series.clues.is_none() =>
        {
            let wanted = series.describe();
            refuse(format!(
                "an {wanted} takes too long to find without givens: ask for some, such as 60"
            ))
        }
        _ => Ok(()),
    }
}

fn check_layout_is_hard_enough(series: &Series, effort: &mut Effort) -> Result<(), GenerateError> {
    let (Some(layout), Some(asked)) = (&series.layout, series.coached()) else { return Ok(()) };
    match effort.grade(layout, Difficulty::Hard)? {
        Reached::Solved(found) if found < asked => {
            refuse(format!("the layout is {found} as it stands, and no givens make it {asked}"))
        }
        _ => Ok(()),
    }
}

fn standard(series: &Series, setter: Option<&Setter>) -> Standard {
    let is_small = series.size() <= LARGEST_SEARCHED;
    let cap = series.level.as_ref().map(|level| *level.ratings().end());
    if let Some(cap) = cap.filter(|cap| series.is_classic() && cap.tenths().is_some()) {
        return Standard::Rated(cap);
    }
    match (series.coached(), setter) {
        (Some(Difficulty::Easy), None) if !series.is(Killer) => Standard::Beginner,
        (Some(cap), _) if cap < Difficulty::Diabolical => Standard::Logic(cap),
        (_, Some(setter)) if setter.known.is_all => Standard::Among(setter.known.solutions.clone()),
        (_, Some(_)) if is_small => Standard::Search(setter::SEARCH),
        (None, _) if !is_small => Standard::Logic(Difficulty::Medium),
        (None, _) if series.is(Killer) => Standard::Logic(Difficulty::Hard),
        _ => Standard::Search(if is_small { SMALL_PROOF } else { LARGE_PROOF }),
    }
}

fn clues(
    series: &Series,
    standard: &Standard,
    orbits: &[Orbit],
) -> Result<Option<Clues>, GenerateError> {
    let (size, cells) = (series.size(), series.size().pow(2));
    let (low, high) = match (&series.clues, standard) {
        (Some(asked), _) => asked.clone().into_inner(),
        (None, Standard::Beginner) => ((cells * EASY_SHARE).div_ceil(100), cells),
        (None, _) if series.is(Killer) => (0, 0),
        (None, _) => return Ok(None),
    };
    let fewest = match size {
        _ if series.is(Killer) => 0,
        9 if series.is_classic() => 17,
        _ if series.layout.is_some() => 0,
        // Two digits that are never given could change places.
        _ if series.is(Jigsaw) || series.is(Diagonal) => size - 1,
        4 => 4,
        6 => 8,
        _ => size - 1,
    };
    let fixed = series.layout.as_ref().map_or(0, |layout| count(layout.givens()));
    let because = match Clues::new(low.max(fewest)..=high, cells, orbits) {
        // A blank that is no single shares its row and its column with others.
        Some(_) if cells - low < 4 && series.needs_more_than_last_cells() => {
            "singles fill so few blanks".into()
        }
        Some(clues) => return Ok(Some(clues)),
        None if low > high => "the range is empty".into(),
        None if low >= cells => format!("the board has {cells} cells, and one must be blank"),
        None if high < fixed => format!("the layout has {fixed} already"),
        None if high < fewest => format!("one solution takes at least {fewest}"),
        None => "no such number fits the symmetry".into(),
    };
    refuse(format!("there is no {}: {because}", series.describe()))
}

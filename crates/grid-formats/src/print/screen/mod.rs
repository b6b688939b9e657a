//! Boards for a screen: light or dark, with a player's digits and a step's reasoning over them.
//! It is public for the browser page only.

mod chain;
mod dark;
mod overlay;

use grid_core::text::Alphabet;
use grid_core::{Candidates, QueenBoard, Square, ValueSet, Variant};
use serde::{Deserialize, Serialize};

use super::drawing::{CELL, Colour, Drawing, Point};
use super::{Figure, PrintError, queen, svg, variant};
pub use overlay::{Inference, Mark, Overlay};

/// Room for the outer half of the border.
const MARGIN: f32 = 2.0;
/// A tint lies over the clues, which must show through it.
const TINT_OPACITY: f32 = 0.24;

/// The colour of the page behind the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark ink on white.
    #[default]
    Light,
    /// Light ink on dark grey.
    Dark,
}

/// An SVG element, and where its cells are.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Picture {
    /// It has no size of its own.
    pub svg: String,
    /// The width over the height.
    pub aspect: f32,
    /// The left, top, width and height of the cells, as fractions of the picture's.
    pub cells: [f32; 4],
}

/// One kind of rule, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct KeyEntry {
    /// Such as `X: a sum of 10.`
    pub words: String,
    /// The colour of its lines or cells as `#rrggbb`, if that is what tells it from others.
    pub colour: Option<String>,
}

/// Draws a Sudoku. What `overlay` says of a cell or digit that the board lacks is passed over.
pub fn sudoku(puzzle: &Variant, alphabet: Alphabet, overlay: &Overlay, theme: Theme) -> Picture {
    let (board, origin) = variant::without_words(&uncovered(puzzle, overlay), alphabet);
    let cells = Point(CELL, CELL) * puzzle.size() as f32;
    let [tints, front] = overlay.draw(puzzle, alphabet).map(|layer| {
        let mut moved = Drawing::new(board.size);
        moved.append(layer, origin);
        moved
    });
    picture(board, tints, front, [origin, cells], theme)
}

/// Draws a queen's board with her path so far. With an empty path it shows her marks.
///
/// # Errors
/// As [`Figure::queen`].
pub fn queen(board: &QueenBoard, path: &[Square], theme: Theme) -> Result<Picture, PrintError> {
    Figure::queen(board.clone(), path.iter().copied())?;
    let board = queen::draw(board, path);
    let (size, nothing) = (board.size, Drawing::new(board.size));
    Ok(picture(board, nothing.clone(), nothing, [Point(0.0, 0.0), size], theme))
}

/// Each kind of rule that `puzzle` has.
pub fn key(puzzle: &Variant, theme: Theme) -> Vec<KeyEntry> {
    let entry = |(words, colour): (String, Option<Colour>)| KeyEntry {
        words,
        colour: colour.map(|colour| hex(theme.colour(colour))),
    };
    variant::key_words(puzzle).map(entry).collect()
}

/// `puzzle` without the setter's pencil marks in the cells that `overlay` writes in.
fn uncovered(puzzle: &Variant, overlay: &Overlay) -> Variant {
    let all = ValueSet::up_to(puzzle.size());
    let marks = puzzle.pencil_marks().cells().iter().enumerate();
    let marks = marks.map(|(cell, &marks)| if overlay.writes_in(cell) { all } else { marks });
    let marks = Candidates::new(marks.collect()).expect("they came from a board");
    puzzle.clone().with_pencil_marks(marks).expect("the size is the same")
}

fn picture(
    mut board: Drawing,
    tints: Drawing,
    mut front: Drawing,
    [origin, cells]: [Point; 2],
    theme: Theme,
) -> Picture {
    if theme == Theme::Dark {
        dark::recolour(&mut board);
        dark::recolour(&mut front);
    }
    let (width, height) = (board.size.0 + 2.0 * MARGIN, board.size.1 + 2.0 * MARGIN);
    let paper = hex(theme.colour(Colour::PAPER));
    let [board, tints, front] = [board, tints, front].map(|layer| svg::elements(&layer));
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">
<rect width="{width}" height="{height}" fill="{paper}"/>
<g transform="translate({MARGIN} {MARGIN})">
<g class="puzzle">{board}</g>
<g class="tints" opacity="{TINT_OPACITY}">{tints}</g>
<g class="overlay">{front}</g>
</g>
</svg>
"#
    );
    let Point(left, top) = origin + Point(MARGIN, MARGIN);
    let cells = [left / width, top / height, cells.0 / width, cells.1 / height];
    Picture { svg, aspect: width / height, cells }
}

impl Theme {
    fn colour(self, colour: Colour) -> Colour {
        match self {
            Self::Light => colour,
            Self::Dark => dark::colour(colour),
        }
    }
}

fn hex(colour: Colour) -> String {
    format!("#{:06x}", colour.0)
}

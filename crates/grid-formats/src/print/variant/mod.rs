//! A variant Sudoku, with each rule as players know it.

mod areas;
mod canvas;
mod caption;
mod clues;
mod key;
mod lines;
mod rules;
mod russian;
mod setter;

use grid_core::Variant;
use grid_core::text::{Alphabet, Lang};
use grid_core::variant::Rule;

use super::drawing::{CELL, Colour, Drawing, Point, Style, rectangle};
use super::sudoku::{BORDER, draw_grid_lines, draw_regions, draw_values, symbol};
use areas::Cages;
use canvas::{Canvas, Layer};
pub(super) use caption::below;

/// The side of the square in which a cell's pencil marks stand.
const MARKS_SIDE: f32 = 30.0;

/// Draws the puzzle with `values` in its cells.
pub(super) fn draw(variant: &Variant, values: &[u8], alphabet: Alphabet) -> Drawing {
    layers(variant, values, alphabet).finish()
}

/// The puzzle alone, and where its top left cell starts.
pub(super) fn without_words(variant: &Variant, alphabet: Alphabet) -> (Drawing, Point) {
    let canvas = layers(variant, variant.givens(), alphabet);
    let origin = canvas.origin();
    (canvas.finish(), origin)
}

/// Each kind of rule in words, with the colour that tells it from others.
pub(super) fn key_words(variant: &Variant) -> impl Iterator<Item = (String, Option<Colour>)> {
    let entries = key::entries(variant.rules(), variant.size(), Lang::En);
    entries.into_iter().map(|it| (it.words, it.swatch))
}

fn layers<'a>(variant: &'a Variant, values: &[u8], alphabet: Alphabet) -> Canvas<'a> {
    let (size, mut canvas) = (variant.size(), Canvas::new(variant.shape()));
    let mut cages = Cages::new(&canvas);
    setter::draw(&mut canvas, &mut cages, &variant.notes().drawings);
    rules::draw(&mut canvas, &mut cages, variant, alphabet);

    let grid = canvas.on(Layer::Grid);
    draw_grid_lines(grid, size);
    draw_regions(grid, &variant.shape().regions(), size);
    grid.path(rectangle(Point(0.0, 0.0), Point(CELL, CELL) * size as f32), BORDER, Colour::INK);

    let has_cages = variant.rules().iter().any(|rule| matches!(rule, Rule::Cage { .. }));
    draw_values(canvas.on(Layer::Values), variant.givens(), values, alphabet, has_cages);
    for cell in (0..values.len()).filter(|&cell| values[cell] == 0) {
        draw_pencil_marks(&mut canvas, variant, cell, alphabet);
    }
    canvas
}

/// Each value has its own place in the cell, as on a keypad.
fn draw_pencil_marks(canvas: &mut Canvas<'_>, variant: &Variant, cell: usize, alphabet: Alphabet) {
    let (marks, size) = (variant.pencil_marks().cells()[cell], variant.size());
    if marks.len() == size {
        return;
    }
    let (centre, across) = (canvas.centre(cell), (size - 1).isqrt() + 1);
    let pitch = MARKS_SIDE / across as f32;
    let style = Style::regular(pitch.min(12.0), Colour::INK);
    let offset = |place: usize, count: usize| (place as f32 - (count - 1) as f32 / 2.0) * pitch;
    for value in marks.iter() {
        let place = usize::from(value - 1);
        let at =
            Point(offset(place % across, across), offset(place / across, size.div_ceil(across)));
        canvas.on(Layer::Values).label(symbol(value, alphabet), centre + at, pitch, style);
    }
    if marks.is_empty() {
        canvas.on(Layer::Values).label("none".into(), centre, MARKS_SIDE, style);
    }
}

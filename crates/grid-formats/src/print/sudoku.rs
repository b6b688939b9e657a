//! A Sudoku of any size, with its regions, diagonals and cages.

use grid_core::Board;
use grid_core::text::Alphabet;

use super::drawing::{
    Anchor, CELL, Colour, Drawing, Paint, Point, Style, cell_square, line, rectangle,
};
use super::outline::{is_split, outline};

pub(super) const CAGE_INSET: f32 = 3.8;
pub(super) const BORDER: Paint = Paint::Stroke(2.4);
const REGION_NAME: Style = Style::regular(9.0, Colour::QUIET);
const SUM: Style = Style::bold(10.5, Colour::INK);
/// A PDF's font may have wider digits than Helvetica, and no dash should touch them.
const SUM_SLACK: f32 = 1.15;

/// Draws the givens in bold, and the rest of `values` lightly.
pub(super) fn draw(board: &Board, values: &[u8], alphabet: Alphabet) -> Drawing {
    let size = board.size();
    let mut drawing = Drawing::new(Point(CELL, CELL) * size as f32);
    let shaded = (0..size * size).filter(|&cell| is_shaded(board, cell));
    drawing.path(
        shaded.flat_map(|cell| cell_square(cell / size, cell % size)),
        Paint::Fill,
        Colour::SHADE,
    );
    let outlines = board.cages().iter().flat_map(|cage| outline(&cage.cells, size, CAGE_INSET));
    drawing.path(outlines, Paint::Dashed(0.7), Colour::QUIET);
    for cage in board.cages() {
        let Some(&cell) = cage.cells.iter().min() else { continue };
        let corner = Point((cell % size) as f32, (cell / size) as f32) * CELL;
        let ground = if is_shaded(board, cell) { Colour::SHADE } else { Colour::PAPER };
        draw_sum(&mut drawing, corner, &cage.sum.to_string(), ground);
    }
    draw_grid_lines(&mut drawing, size);
    draw_regions(&mut drawing, &board.units()[2 * size..3 * size], size);
    draw_values(&mut drawing, board.values(), values, alphabet, !board.cages().is_empty());
    drawing
}

fn is_shaded(board: &Board, cell: usize) -> bool {
    let (row, column) = (cell / board.size(), cell % board.size());
    board.has_diagonals() && (row == column || row + column + 1 == board.size())
}

pub(super) fn draw_grid_lines(drawing: &mut Drawing, size: usize) {
    let side = size as f32 * CELL;
    let rules = (1..size).map(|index| index as f32 * CELL).flat_map(|at| {
        [line(Point(at, 0.0), Point(at, side)), line(Point(0.0, at), Point(side, at))]
    });
    drawing.path(rules.flatten(), Paint::Stroke(0.7), Colour::RULE);
}

/// Draws the borders. They cannot show which pieces make up a split region, so that gets a letter.
pub(super) fn draw_regions(drawing: &mut Drawing, regions: &[Vec<usize>], size: usize) {
    let mut borders = Vec::new();
    for (cells, name) in regions.iter().zip('a'..) {
        let border = outline(cells, size, 0.0);
        if is_split(&border) {
            for cell in cells {
                let at = Point::centre_of(cell / size, cell % size) + Point(14.5, 14.5);
                drawing.text(name, at, Anchor::End, REGION_NAME);
            }
        }
        borders.extend(border);
    }
    drawing.path(borders, BORDER, Colour::INK);
}

/// Writes a cage's sum in the `corner` of a cell, in a gap of the dashed line, and gives its width.
pub(super) fn draw_sum(drawing: &mut Drawing, corner: Point, sum: &str, ground: Colour) -> f32 {
    let style = SUM.fitting(sum, (CELL - 2.0 * CAGE_INSET) / SUM_SLACK);
    let gap = Point(SUM_SLACK * style.width(sum) + 3.0, style.cap_height() + 3.8);
    drawing.path(rectangle(corner + Point(1.5, 1.5), gap), Paint::Fill, ground);
    drawing.text(sum, corner + Point(2.8, 3.0 + style.cap_height()), Anchor::Start, style);
    gap.0
}

/// Among cages, a value is smaller and makes way for the sum above it.
pub(super) fn draw_values(
    drawing: &mut Drawing,
    givens: &[u8],
    values: &[u8],
    alphabet: Alphabet,
    has_cages: bool,
) {
    let size = values.len().isqrt();
    let (height, drop) = if has_cages { (21.0, 2.0) } else { (25.0, 0.0) };
    for (cell, (&value, &given)) in values.iter().zip(givens).enumerate() {
        let style = match (value, given) {
            (0, _) => continue,
            (_, 0) => Style::regular(height, Colour::ANSWER),
            _ => Style::bold(height, Colour::INK),
        };
        let centre = Point::centre_of(cell / size, cell % size) + Point(0.0, drop);
        drawing.label(symbol(value, alphabet), centre, 0.75 * CELL, style);
    }
}

pub(super) fn symbol(value: u8, alphabet: Alphabet) -> String {
    let place = match alphabet {
        Alphabet::Numbers => return value.to_string(),
        Alphabet::Hex => value - 1,
        Alphabet::Letters => value + 9,
        _ => value,
    };
    char::from_digit(place.into(), 36).iter().map(char::to_ascii_uppercase).collect()
}

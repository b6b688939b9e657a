//! The small clues between cells, and those in the margin.

use grid_core::variant::{Direction, Margin};

use super::canvas::{Canvas, Layer, mean};
use super::lines::head;
use crate::print::drawing::{CELL, Colour, Paint, Point, Style, circle, line, rectangle};

const EDGE: (f32, Colour) = (1.0, Colour::INK);
const OUTSIDE: Style = Style::bold(15.0, Colour::INK);
/// Half the side of the room that a clue takes in the margin.
const OUTSIDE_RADIUS: f32 = 14.0;

/// Where a clue for `cells` stands. If they do not all touch that place, thin lines lead to them.
fn between(canvas: &mut Canvas<'_>, cells: &[usize]) -> Point {
    let centres = canvas.centres(cells);
    let (middle, aside) = (mean(&centres), (centres[1] - centres[0]).unit().left() * 12.0);
    let at = canvas.take(|tries| middle + aside * [0.0, 1.0, -1.0][tries % 3]);
    let farthest = if cells.len() == 2 { 0.6 * CELL } else { 0.75 * CELL };
    if centres.iter().any(|&centre| (centre - middle).length() > farthest) {
        let leaders = centres.into_iter().flat_map(|centre| line(at, centre));
        canvas.on(Layer::ThinLines).path(leaders, Paint::Dashed(1.0), Colour::INK);
    }
    at
}

/// A black or a white dot, with a number if it has not the usual one.
pub fn dot(canvas: &mut Canvas<'_>, cells: &[usize], fill: Colour, number: Option<u32>) {
    let at = between(canvas, cells);
    canvas.framed(Layer::Clues, circle(at, if number.is_some() { 6.0 } else { 4.5 }), fill, EDGE);
    if let Some(number) = number {
        let ink = if fill == Colour::INK { Colour::PAPER } else { Colour::INK };
        canvas.on(Layer::Clues).label(number.to_string(), at, 9.5, Style::bold(9.0, ink));
    }
}

pub fn letter(canvas: &mut Canvas<'_>, cells: &[usize], letter: &str) {
    let at = between(canvas, cells);
    let clues = canvas.on(Layer::Clues);
    clues.path(circle(at, 6.5), Paint::Fill, Colour::PAPER);
    clues.label(letter.into(), at, CELL, Style::bold(12.5, Colour::INK));
}

pub fn quadruple(canvas: &mut Canvas<'_>, cells: &[usize], symbols: &[String]) {
    let at = between(canvas, cells);
    canvas.framed(Layer::Clues, circle(at, 11.0), Colour::PAPER, EDGE);
    let rows = symbols.chunks(2);
    let top = -4.0 * (rows.len() as f32 - 1.0);
    for (row, symbols) in rows.enumerate() {
        let (at, style) = (at + Point(0.0, top + 8.0 * row as f32), Style::bold(8.5, Colour::INK));
        canvas.on(Layer::Clues).label(symbols.join(" "), at, 16.0, style);
    }
}

/// What tells one kind of clue in the margin from another.
#[derive(Clone, Copy)]
pub enum Frame {
    None,
    Circle,
    Square,
}

/// Takes room in the margin a step before `cell`, or further out if another clue is there.
fn before(canvas: &mut Canvas<'_>, cell: usize, step: Point) -> Point {
    let centre = canvas.centre(cell);
    let at = canvas.take(|tries| centre - step * (1.0 + 0.7 * tries as f32));
    canvas.reach(at, OUTSIDE_RADIUS);
    at
}

pub fn outside(canvas: &mut Canvas<'_>, margin: Margin, number: u32, frame: Frame) {
    let seen = canvas.shape.seen_from(margin);
    let at = before(canvas, seen[0], canvas.centre(seen[1]) - canvas.centre(seen[0]));
    let border: Vec<_> = match frame {
        Frame::None => Vec::new(),
        Frame::Circle => circle(at, 13.0).collect(),
        Frame::Square => rectangle(at - Point(11.5, 11.5), Point(23.0, 23.0)).collect(),
    };
    canvas.on(Layer::Clues).path(border, Paint::Stroke(1.0), Colour::QUIET);
    canvas.on(Layer::Clues).label(number.to_string(), at, 21.0, OUTSIDE);
}

pub fn little_killer(canvas: &mut Canvas<'_>, start: usize, direction: Direction, sum: u32) {
    let (down, right) = direction.step();
    let step = Point(right as f32, down as f32);
    let at = before(canvas, start, step * CELL);
    let (tail, tip) = (at + step * 9.5, at + step * 17.0);
    let clues = canvas.on(Layer::Clues);
    clues.path(
        line(tail, tip).into_iter().chain(head(tip, step, 5.0)),
        Paint::Round(1.3),
        Colour::INK,
    );
    clues.label(sum.to_string(), at, 21.0, OUTSIDE);
}

//! The rules that run along a line of cells.

use std::collections::HashMap;

use super::canvas::{Canvas, Layer};
use crate::print::drawing::{Colour, Paint, Point, Segment, Style, circle, polygon, polyline};

pub const WIDE: f32 = 10.0;
pub const TAG: Style = Style::bold(7.5, Colour::INK);
const THIN: f32 = 2.0;
const ARROW: Colour = Colour(0x858c96);
const BULB_RADIUS: f32 = 16.0;
const DIAMOND_RADIUS: f32 = 18.0;

/// The wide lines drawn so far: the colour on top of each step, and how wide it is.
#[derive(Default)]
pub struct WideLines(HashMap<[usize; 2], (Colour, f32)>);

impl WideLines {
    /// Draws a line, narrower than any of another colour that it runs along, so that both show.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, line: &[usize], colour: Colour) {
        let steps = || line.windows(2).map(|step| [step[0].min(step[1]), step[0].max(step[1])]);
        let below = steps().filter_map(|step| self.0.get(&step));
        let room = below.map(|&(other, width)| if other == colour { width } else { width / 2.0 });
        let width = room.fold(WIDE, f32::min).max(1.0);
        self.0.extend(steps().map(|step| (step, (colour, width))));
        let path = path(canvas.centres(line));
        canvas.on(Layer::WideLines).path(path, Paint::Round(width), colour);
    }

    pub fn thermometer(&mut self, canvas: &mut Canvas<'_>, line: &[usize], colour: Colour) {
        let bulb = circle(canvas.centre(line[0]), 14.5);
        canvas.on(Layer::WideLines).path(bulb, Paint::Fill, colour);
        self.draw(canvas, line, colour);
    }
}

/// With round ends, a line of one point shows as a dot.
fn path(mut points: Vec<Point>) -> impl Iterator<Item = Segment> {
    if let [only] = points[..] {
        points.push(only);
    }
    polyline(points)
}

/// Names a line on its first step, for a page without colour.
pub fn tag(canvas: &mut Canvas<'_>, line: &[usize], tag: &str) {
    let points = canvas.centres(line);
    let step = *points.get(1).unwrap_or(&points[0]) - points[0];
    let at = canvas.take(|tries| points[0] + step * [0.33, 0.67][tries % 2]);
    canvas.on(Layer::Clues).label(tag.into(), at, 2.0 * WIDE, TAG);
}

/// The centres of the cells, without a step that goes nowhere.
fn course(canvas: &Canvas<'_>, line: &[usize]) -> Vec<Point> {
    let mut points = canvas.centres(line);
    points.dedup();
    points
}

/// Moves the first point towards the second, by as much as `length` gives for that direction.
fn shorten(points: &mut [Point], length: impl Fn(Point) -> f32) {
    if let [first, second, ..] = points {
        let direction = (*second - *first).unit();
        *first = *first + direction * length(direction);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Circle,
    Diamond,
}

/// A thin line from one hollow shape to another.
pub fn between(canvas: &mut Canvas<'_>, line: &[usize], end: End, colour: Colour) {
    let mut points = course(canvas, line);
    for cell in [line[0], line[line.len() - 1]] {
        let centre = canvas.centre(cell);
        let corners =
            [0.0, 90.0, 180.0, 270.0].map(|turn| centre + Point(DIAMOND_RADIUS, 0.0).turned(turn));
        let shape: Vec<_> = match end {
            End::Circle => circle(centre, BULB_RADIUS).collect(),
            End::Diamond => polygon(corners).collect(),
        };
        canvas.on(Layer::ThinLines).path(shape, Paint::Stroke(THIN), colour);
        shorten(&mut points, |Point(x, y)| match end {
            End::Circle => BULB_RADIUS,
            End::Diamond => DIAMOND_RADIUS / (x.abs() + y.abs()),
        });
        points.reverse();
    }
    canvas.on(Layer::ThinLines).path(polyline(points), Paint::Round(1.5 * THIN), colour);
}

/// A circle, or a pill whose cells are numbered if they are not in reading order, and its arrows.
pub fn arrow(canvas: &mut Canvas<'_>, bulb: &[usize], lines: &[Vec<usize>], givens: &[u8]) {
    for (side, colour) in [(THIN, ARROW), (-THIN, Colour::PAPER)] {
        let pill = path(canvas.centres(bulb));
        canvas.on(Layer::HollowBulbs).path(pill, Paint::Round(2.0 * BULB_RADIUS + side), colour);
    }
    if !bulb.is_sorted() {
        (1..).zip(bulb).for_each(|(place, &cell)| canvas.tag(cell, format!("#{place}")));
    }
    for line in lines {
        let mut points = course(canvas, line);
        let [.., before, last] = points[..] else { continue };
        // A given would hide a head in the middle of its cell.
        let beyond = if givens[line[line.len() - 1]] == 0 { 0.0 } else { BULB_RADIUS };
        let tip = last + (last - before).unit() * beyond;
        shorten(&mut points, |_| BULB_RADIUS);
        points.extend((beyond > 0.0).then_some(tip));
        let path = polyline(points).chain(head(tip, last - before, 9.0));
        canvas.on(Layer::ThinLines).path(path, Paint::Round(THIN), ARROW);
    }
}

/// The two barbs of an arrow that reaches `tip` along `step`.
pub fn head(tip: Point, step: Point, length: f32) -> impl Iterator<Item = Segment> {
    let barb = |degrees| tip - step.unit().turned(degrees) * length;
    polyline([barb(35.0), tip, barb(-35.0)])
}

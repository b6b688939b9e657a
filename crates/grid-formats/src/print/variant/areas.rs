//! The rules that mark whole cells: cages, shaded areas, parity and fortresses.

use std::collections::HashSet;

use super::canvas::{Canvas, Layer};
use crate::print::drawing::{CELL, Colour, Paint, Point, Segment, circle, polyline, rectangle};
use crate::print::outline::{is_split, outline};
use crate::print::sudoku::{CAGE_INSET, draw_sum};

const GREY: Colour = Colour(0xcfd2d6);
pub const EXTRA_REGION: Colour = Colour(0xdde1e7);
pub const CLONE: Colour = Colour(0xf3e7c4);
/// Leaves a white seam between two shaded areas that touch.
const SHADE_INSET: f32 = 2.0;
/// How much further in a cage is drawn for each one that it overlaps, up to three.
const CAGE_STEP: f32 = 2.2;

/// The cages drawn so far, for the next to make way for.
pub struct Cages {
    /// How many lie over each cell.
    depths: Vec<u8>,
    /// How much of each cell's top edge their sums have taken.
    widths: Vec<f32>,
}

impl Cages {
    pub fn new(canvas: &Canvas<'_>) -> Self {
        let cells = canvas.shape.cell_count();
        Self { depths: vec![0; cells], widths: vec![0.0; cells] }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, cells: &[usize], label: &str, colour: Colour) {
        let Some(&first) = cells.iter().min() else { return };
        let depth = cells.iter().map(|&cell| self.depths[cell]).max().unwrap_or(0).min(3);
        cells.iter().for_each(|&cell| self.depths[cell] = depth + 1);
        let inset = CAGE_INSET + CAGE_STEP * f32::from(depth);
        let border = outline(cells, canvas.shape.size(), inset);
        if is_split(&border) {
            name_cells(canvas, cells);
        }
        canvas.on(Layer::Cages).path(border, Paint::Dashed(0.7), colour);
        if !label.is_empty() {
            // The sum of an inner cage stands on its own line.
            let inwards = CAGE_STEP * f32::from(depth);
            let indent = Point(self.widths[first].max(inwards), inwards);
            let corner = canvas.centre(first) - Point(CELL, CELL) * 0.5 + indent;
            self.widths[first] =
                indent.0 + draw_sum(canvas.on(Layer::Clues), corner, label, Colour::PAPER);
        }
    }
}

fn name_cells(canvas: &mut Canvas<'_>, cells: &[usize]) {
    let letter = canvas.next_letter();
    cells.iter().for_each(|&cell| canvas.tag(cell, &letter));
}

pub fn shade(canvas: &mut Canvas<'_>, cells: &[usize], colour: Colour) {
    let area = outline(cells, canvas.shape.size(), SHADE_INSET);
    canvas.on(Layer::Shading).path(area, Paint::Fill, colour);
}

/// Shading cannot show a region that is in pieces or `meets_another`, so that gets a letter.
pub fn extra_region(canvas: &mut Canvas<'_>, cells: &[usize], meets_another: bool) {
    shade(canvas, cells, EXTRA_REGION);
    if meets_another || is_split(&outline(cells, canvas.shape.size(), 0.0)) {
        name_cells(canvas, cells);
    }
}

/// Both halves get one letter. Unless the copy is merely moved, each pair gets a number too.
pub fn clone(canvas: &mut Canvas<'_>, cells: &[usize], copy: &[usize]) {
    shade(canvas, cells, CLONE);
    shade(canvas, copy, CLONE);
    let steps: Vec<_> =
        cells.iter().zip(copy).map(|(&a, &b)| canvas.centre(b) - canvas.centre(a)).collect();
    let is_moved =
        steps.iter().all(|&step| step == steps[0]) && !cells.iter().any(|cell| copy.contains(cell));
    let letter = canvas.next_letter();
    for (number, (&cell, &twin)) in (1..).zip(cells.iter().zip(copy)) {
        let tag = if is_moved { letter.clone() } else { format!("{letter}{number}") };
        canvas.tag(cell, &tag);
        canvas.tag(twin, tag);
    }
}

pub fn odd(canvas: &mut Canvas<'_>, cell: usize) {
    parity(canvas, circle(canvas.centre(cell), 14.5).collect());
}

pub fn even(canvas: &mut Canvas<'_>, cell: usize) {
    parity(canvas, rectangle(canvas.centre(cell) - Point(14.0, 14.0), Point(28.0, 28.0)).collect());
}

/// The edge tells it from a thermometer's bulb, and shows over any line.
fn parity(canvas: &mut Canvas<'_>, shape: Vec<Segment>) {
    canvas.on(Layer::WideLines).path(shape.clone(), Paint::Fill, GREY);
    canvas.on(Layer::ThinLines).path(shape, Paint::Stroke(0.8), Colour::QUIET);
}

/// A grey cell with a chevron towards the lower value on each side that is compared. `outwards`
/// is 1 for a maximum and -1 for a minimum, and `alike` are the cells of the same kind.
pub fn fortress(canvas: &mut Canvas<'_>, cell: usize, outwards: f32, alike: &HashSet<usize>) {
    let (centre, area) = (canvas.centre(cell), outline(&[cell], canvas.shape.size(), 0.0));
    canvas.on(Layer::Shading).path(area, Paint::Fill, GREY);
    for step in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
        if canvas.shape.step(cell, step).is_some_and(|other| !alike.contains(&other)) {
            let out = Point(step.1 as f32, step.0 as f32);
            let [base, tip] = [-1.6, 1.6].map(|along| centre + out * (15.5 + along * outwards));
            let chevron = polyline([base + out.left() * 4.5, tip, base - out.left() * 4.5]);
            canvas.on(Layer::Clues).path(chevron, Paint::Round(1.2), Colour::INK);
        }
    }
}

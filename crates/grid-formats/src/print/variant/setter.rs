//! The setter's own drawings, which may show a rule that only the rule text explains.

use grid_core::variant::Drawing as Stated;
use serde_json::Value;

use super::areas::Cages;
use super::canvas::{Canvas, Layer, mean};
use crate::fpuzzles::{COLOUR, place, places};
use crate::print::drawing::{
    Anchor, CELL, Colour, Item, Paint, Point, Style, circle, polyline, rectangle,
};
use crate::print::font::one_line;

/// The editor's units for a line's `width` and a text's `size`.
const LINE_UNIT: f32 = CELL / 2.0;
const TEXT_UNIT: f32 = 0.8 * CELL;

/// Draws all but the pictures of rules, which we draw ourselves. A malformed one is left out.
pub fn draw(canvas: &mut Canvas<'_>, cages: &mut Cages, drawings: &[Stated]) {
    for drawing in drawings.iter().filter(|drawing| !drawing.is_explained()) {
        let entry: Value = serde_json::from_str(drawing.json()).unwrap_or_default();
        match drawing.kind() {
            COLOUR => shade(canvas, &entry),
            "line" => lines(canvas, &entry),
            "cage" => cage(canvas, cages, &entry),
            kind => shape(canvas, kind, &entry),
        };
    }
}

/// The centres of some places on the board or in its margin.
fn centres(canvas: &mut Canvas<'_>, names: &Value) -> Option<Vec<Point>> {
    let near = 0..=canvas.shape.size() as isize + 1;
    let centre = |(row, column)| {
        let centre = Point(column as f32 - 0.5, row as f32 - 0.5) * CELL;
        (near.contains(&row) && near.contains(&column)).then_some(centre)
    };
    let centres: Vec<Point> = places(names)?.into_iter().map(centre).collect::<Option<_>>()?;
    centres.iter().for_each(|&centre| canvas.reach(centre, CELL / 2.0));
    Some(centres).filter(|centres| !centres.is_empty())
}

fn cell(canvas: &Canvas<'_>, name: &Value) -> Option<usize> {
    let (row, column) = place(name).ok()?;
    canvas.shape.cell((row - 1).try_into().ok()?, (column - 1).try_into().ok()?)
}

/// A number of cells or of degrees, within reason.
fn number(value: &Value, default: f32) -> f32 {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
    number.filter(|number| number.abs() <= 360.0).map_or(default, |number| number as f32)
}

fn label(entry: &Value) -> String {
    match &entry["value"] {
        Value::String(text) => one_line(text),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// `#RGB`, `#RRGGBB` or either with an opacity, as it looks on paper at this `strength`.
fn colour(value: &Value, strength: f32) -> Option<Colour> {
    let hex = value.as_str()?.strip_prefix('#')?;
    let digits: Vec<u32> = hex.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    let channels: Vec<u32> = match digits.len() {
        3 | 4 => digits.iter().map(|digit| digit * 0x11).collect(),
        6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
        _ => return None,
    };
    let opacity = strength * channels.get(3).map_or(1.0, |&alpha| alpha as f32 / 255.0);
    let blend = |channel: &u32| 255 - ((255 - channel) as f32 * opacity) as u32;
    let rgb = channels[..3].iter().fold(0, |rgb, channel| rgb << 8 | blend(channel));
    (opacity > 0.0).then_some(Colour(rgb))
}

fn shade(canvas: &mut Canvas<'_>, entry: &Value) -> Option<()> {
    let corner = canvas.centre(cell(canvas, &entry["cell"])?) - Point(CELL, CELL) * 0.5;
    // At full strength a dark colour would hide the digit.
    let fill =
        [&entry["c"], &entry["cArray"][0]].into_iter().find_map(|stated| colour(stated, 0.6));
    let square = rectangle(corner, Point(CELL, CELL));
    canvas.on(Layer::Shading).path(square, Paint::Fill, fill.unwrap_or(Colour::SHADE));
    Some(())
}

fn lines(canvas: &mut Canvas<'_>, entry: &Value) -> Option<()> {
    let paint = Paint::Round(number(&entry["width"], 0.25).clamp(0.02, 2.0) * LINE_UNIT);
    let ink = colour(&entry["outlineC"], 1.0).unwrap_or(Colour::RULE);
    for line in entry["lines"].as_array()? {
        let path = polyline(centres(canvas, line).unwrap_or_default());
        canvas.on(Layer::WideLines).path(path, paint, ink);
    }
    Some(())
}

fn cage(canvas: &mut Canvas<'_>, cages: &mut Cages, entry: &Value) -> Option<()> {
    let cells = entry["cells"].as_array()?.iter().map(|name| cell(canvas, name));
    let cells: Vec<usize> = cells.collect::<Option<_>>()?;
    let ink = colour(&entry["outlineC"], 1.0).unwrap_or(Colour::QUIET);
    cages.draw(canvas, &cells, &label(entry), ink);
    Some(())
}

/// A circle, a rectangle or a text, amid its cells.
fn shape(canvas: &mut Canvas<'_>, kind: &str, entry: &Value) -> Option<()> {
    let cells = centres(canvas, &entry["cells"])?;
    let (centre, degrees) = (mean(&cells), number(&entry["angle"], 0.0));
    let [width, height] = ["width", "height"].map(|key| number(&entry[key], 0.5) * CELL);
    let unit: Vec<_> = match kind {
        "circle" => circle(Point(0.0, 0.0), 0.5).collect(),
        "rectangle" => rectangle(Point(-0.5, -0.5), Point(1.0, 1.0)).collect(),
        _ => Vec::new(),
    };
    let moved = |Point(x, y)| centre + Point(x * width, y * height).turned(degrees);
    // A small shape between cells covers the grid, as a dot does.
    let layer = if cells.len() > 1 && width < CELL { Layer::Clues } else { Layer::WideLines };
    for (key, paint) in [("baseC", Paint::Fill), ("outlineC", Paint::Stroke(1.0))] {
        if let Some(colour) = colour(&entry[key], 1.0) {
            canvas.on(layer).path(unit.iter().map(|part| part.map(moved)), paint, colour);
        }
    }
    let size = if unit.is_empty() {
        number(&entry["size"], 0.5) * TEXT_UNIT
    } else {
        0.7 * width.min(height)
    };
    let style = Style::regular(
        size.clamp(1.0, 2.0 * CELL),
        colour(&entry["fontC"], 1.0).unwrap_or(Colour::INK),
    );
    let at = centre + Point(0.0, style.cap_height() / 2.0).turned(degrees);
    let text = Some(label(entry)).filter(|text| !text.is_empty())?;
    canvas.on(Layer::Values).items.push(Item::Text {
        text,
        at,
        anchor: Anchor::Middle,
        style,
        degrees,
    });
    Some(())
}

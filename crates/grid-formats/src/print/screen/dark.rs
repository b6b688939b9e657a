//! The same drawing on a dark page.

use crate::print::drawing::{CELL, Colour, Drawing, Item, Paint, Point, Segment};

/// What white and black become, in red, green and blue.
const PAPER: [f32; 3] = [28.0, 31.0, 37.0];
const INK: [f32; 3] = [230.0, 232.0, 236.0];
/// The eye tells dark tones apart less well than light ones, so they are raised by this power.
const LIFT: f32 = 0.85;
/// A black or white disc up to this radius is a dot. Larger ones are grounds for digits.
const LARGEST_DOT: f32 = 0.2 * CELL;

/// Turns the lightness over and keeps the hue, so that a green line stays green.
pub fn colour(colour: Colour) -> Colour {
    let [_, channels @ ..] = colour.0.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    let [least, most] =
        [f32::min, f32::max].map(|pick| channels.into_iter().fold(channels[0], pick));
    let [red, green, blue] = [0, 1, 2].map(|index| {
        let turned = (channels[index] + 1.0 - least - most).max(0.0).powf(LIFT);
        (PAPER[index] + turned * (INK[index] - PAPER[index])).round() as u8
    });
    Colour(u32::from_be_bytes([0, red, green, blue]))
}

/// Recolours everything but dots and their numbers: a white dot that turned black would state
/// another rule.
pub fn recolour(drawing: &mut Drawing) {
    let mut last_dot: Option<(Point, f32)> = None;
    for index in 0..drawing.items.len() {
        let dot = dot(&drawing.items[index..]);
        last_dot = dot.or(last_dot);
        match &mut drawing.items[index] {
            Item::Path { .. } if dot.is_some() => {}
            Item::Path { colour: paint, .. } => *paint = colour(*paint),
            Item::Text { at, style, .. } => {
                if last_dot.is_none_or(|(centre, radius)| (*at - centre).length() > radius) {
                    style.colour = colour(style.colour);
                }
            }
        }
    }
}

/// The centre and radius of the dot that `items` start with: a small black or white disc, and then
/// its edge. The white disc behind an X has no edge.
fn dot(items: &[Item]) -> Option<(Point, f32)> {
    let [
        Item::Path { segments, paint: Paint::Fill, colour: Colour::INK | Colour::PAPER },
        Item::Path { segments: edge, .. },
        ..,
    ] = items
    else {
        return None;
    };
    let [Segment::Move(right), _, Segment::Curve([.., left]), _, _, Segment::Close] = segments[..]
    else {
        return None;
    };
    let radius = (right - left).length() / 2.0;
    (segments == edge && radius <= LARGEST_DOT).then_some(((right + left) * 0.5, radius))
}

#[cfg(test)]
mod tests {
    use grid_core::text::Alphabet;
    use grid_core::variant::{Rule, Shape, Variant};

    use crate::print::screen::{Overlay, Theme, sudoku};

    #[test]
    fn only_dots_stay_black_and_white() {
        let black_and_white = |rule| {
            let puzzle = Variant::new(Shape::new(4).unwrap()).with_rule(rule).unwrap();
            let svg = sudoku(&puzzle, Alphabet::Digits, &Overlay::default(), Theme::Dark).svg;
            ["#000000", "#ffffff"].map(|colour| svg.matches(colour).count())
        };
        assert_eq!(black_and_white(Rule::Ratio { cells: [0, 1], ratio: 2 }), [1, 0]);
        assert_eq!(black_and_white(Rule::Ratio { cells: [0, 1], ratio: 3 }), [1, 1]);
        assert_eq!(black_and_white(Rule::Difference { cells: [0, 1], difference: 1 }), [0, 1]);
        assert_eq!(black_and_white(Rule::X { cells: [0, 1] }), [0, 0]);
    }
}

//! A drawing for a press with one ink.

use super::drawing::{Colour, Drawing, Item, Paint};

/// A line under this width would break up into dots if it were grey.
const THIN: f32 = 1.0;
/// A line from this width is a region's border, which must stand out from the cells' lines.
const THICK: f32 = 2.0;
const THICKENING: f32 = 1.25;
const THICK_TO_THIN: f32 = 3.0;
/// A press may drop a tint under 10%, so none is lighter than 12%.
const LIGHTEST_TINT: u32 = 0xe0;

impl Drawing {
    /// Makes text and thin lines solid black and the rest grey, with no line under `thinnest` wide.
    pub(super) fn in_black(mut self, thinnest: f32) -> Self {
        for item in &mut self.items {
            match item {
                Item::Text { style, .. } => style.colour = style.colour.solid(),
                Item::Path { paint: Paint::Fill, colour, .. } => *colour = colour.grey(),
                Item::Path {
                    paint: Paint::Stroke(width) | Paint::Dashed(width) | Paint::Round(width),
                    colour,
                    ..
                } => {
                    let is_border = *width >= THICK && *colour == Colour::INK;
                    *colour = if *width < THIN { colour.solid() } else { colour.grey() };
                    *width = match is_border {
                        true => (THICKENING * *width).max(THICK_TO_THIN * thinnest),
                        false => width.max(thinnest),
                    };
                }
            }
        }
        self
    }
}

impl Colour {
    fn solid(self) -> Self {
        if self == Self::PAPER { self } else { Self::INK }
    }

    fn grey(self) -> Self {
        let [_, red, green, blue] = self.0.to_be_bytes().map(u32::from);
        let lightness = (30 * red + 59 * green + 11 * blue) / 100;
        if self == Self::PAPER { self } else { Self(lightness.min(LIGHTEST_TINT) * 0x010101) }
    }
}

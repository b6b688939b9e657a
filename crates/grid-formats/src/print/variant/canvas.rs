//! A board in the making: its layers, and the room that its clues have taken.

use std::collections::HashSet;

use grid_core::variant::Shape;

use crate::print::drawing::{Anchor, CELL, Colour, Drawing, Item, Paint, Point, Segment, Style};

/// From back to front.
#[derive(Clone, Copy)]
pub enum Layer {
    Shading,
    /// White shapes, which would hide any line behind them.
    HollowBulbs,
    WideLines,
    ThinLines,
    Grid,
    Cages,
    Clues,
    Values,
}

const LAYERS: usize = Layer::Values as usize + 1;
const CELL_TAG: Style = Style::regular(7.5, Colour::QUIET);
/// How many clues may make way for each other at one place. Any more overlap.
const DEEPEST_STACK: usize = 4;
/// How much wider than a line the white beneath it is.
const RIM: f32 = 3.0;

pub struct Canvas<'a> {
    pub shape: &'a Shape,
    layers: [Drawing; LAYERS],
    /// The top left and bottom right of all that is drawn. The board starts at the origin.
    bounds: [Point; 2],
    taken: HashSet<(i32, i32)>,
    /// Letters for the bottom left corner of each cell.
    tags: Vec<Vec<String>>,
    letters_used: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(shape: &'a Shape) -> Self {
        let size = Point(CELL, CELL) * shape.size() as f32;
        Self {
            shape,
            layers: std::array::from_fn(|_| Drawing::new(size)),
            bounds: [Point(0.0, 0.0), size],
            taken: HashSet::new(),
            tags: vec![Vec::new(); shape.cell_count()],
            letters_used: 0,
        }
    }

    pub fn on(&mut self, layer: Layer) -> &mut Drawing {
        &mut self.layers[layer as usize]
    }

    pub fn centre(&self, cell: usize) -> Point {
        Point::centre_of(cell / self.shape.size(), cell % self.shape.size())
    }

    pub fn centres(&self, cells: &[usize]) -> Vec<Point> {
        cells.iter().map(|&cell| self.centre(cell)).collect()
    }

    /// Fills a shape, and draws a line around it.
    pub fn framed(
        &mut self,
        layer: Layer,
        shape: impl IntoIterator<Item = Segment>,
        fill: Colour,
        (width, edge): (f32, Colour),
    ) {
        let shape: Vec<_> = shape.into_iter().collect();
        self.on(layer).path(shape.clone(), Paint::Fill, fill);
        self.on(layer).path(shape, Paint::Stroke(width), edge);
    }

    /// Widens the margins to hold all within `radius` of `point`.
    pub fn reach(&mut self, Point(x, y): Point, radius: f32) {
        let [low, high] = self.bounds;
        self.bounds = [
            Point(low.0.min(x - radius), low.1.min(y - radius)),
            Point(high.0.max(x + radius), high.1.max(y + radius)),
        ];
    }

    /// Takes the first of `places` that no other clue has.
    pub fn take(&mut self, places: impl Fn(usize) -> Point) -> Point {
        let mut tried = (0..DEEPEST_STACK).map(&places);
        let free = tried.find(|place| self.taken.insert((place.0 as i32, place.1 as i32)));
        free.unwrap_or_else(|| places(0))
    }

    /// A name for cells that belong together and do not look it: A to Z, then A' to Z', and so on.
    pub fn next_letter(&mut self) -> String {
        let (round, place) = (self.letters_used / 26, self.letters_used % 26);
        self.letters_used += 1;
        format!("{}{}", char::from(b'A' + place as u8), "'".repeat(round.min(DEEPEST_STACK)))
    }

    pub fn tag(&mut self, cell: usize, tag: impl Into<String>) {
        self.tags[cell].push(tag.into());
    }

    /// Where the board's top left corner will be in the finished drawing.
    pub fn origin(&self) -> Point {
        Point(0.0, 0.0) - self.bounds[0]
    }

    /// Clears the shading around wide lines and bulbs, which may be of the same grey.
    fn rim_wide_lines(&mut self) {
        if self.on(Layer::Shading).items.is_empty() {
            return;
        }
        for item in self.on(Layer::WideLines).items.clone() {
            let (segments, width) = match item {
                Item::Path { segments, paint: Paint::Round(width), .. } => (segments, width),
                Item::Path { segments, paint: Paint::Fill, .. } => (segments, 0.0),
                _ => continue,
            };
            self.on(Layer::Shading).path(segments, Paint::Round(width + RIM), Colour::PAPER);
        }
    }

    pub fn finish(mut self) -> Drawing {
        self.rim_wide_lines();
        for cell in 0..self.tags.len() {
            let (text, at) = (self.tags[cell].join(" "), self.centre(cell) + Point(-14.5, 14.5));
            self.on(Layer::Values).text(
                &text,
                at,
                Anchor::Start,
                CELL_TAG.fitting(&text, 0.6 * CELL),
            );
        }
        let [low, high] = self.bounds;
        let mut drawing = Drawing::new(high - low);
        self.layers.into_iter().for_each(|layer| drawing.append(layer, Point(0.0, 0.0) - low));
        drawing
    }
}

pub fn mean(points: &[Point]) -> Point {
    points.iter().fold(Point(0.0, 0.0), |sum, &point| sum + point) * (points.len() as f32).recip()
}

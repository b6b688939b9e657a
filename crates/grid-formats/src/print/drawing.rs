//! Shapes and text, which both PDF and SVG can show.

use std::ops::{Add, Mul, Sub};

/// The side of a cell in a figure's own units.
pub(super) const CELL: f32 = 40.0;

/// A place or a step: rightwards, then downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point(pub f32, pub f32);

impl Point {
    pub fn centre_of(row: usize, column: usize) -> Self {
        Self(column as f32 + 0.5, row as f32 + 0.5) * CELL
    }

    pub fn length(self) -> f32 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// This step after a quarter turn to the left.
    pub fn left(self) -> Self {
        Self(self.1, -self.0)
    }

    /// This step turned clockwise.
    pub fn turned(self, degrees: f32) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        self * cosine - self.left() * sine
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// Keeps files short: a hundredth of a unit is too fine to see.
pub(super) fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub u32);

impl Colour {
    pub const PAPER: Self = Self(0xffffff);
    pub const SHADE: Self = Self(0xe6eaf0);
    pub const RULE: Self = Self(0x9aa1ab);
    pub const QUIET: Self = Self(0x555c66);
    pub const INK: Self = Self(0x000000);
    /// What was worked out rather than given. It stays legible in greyscale.
    pub const ANSWER: Self = Self(0x24589f);
    pub const START: Self = Self(0xb5402a);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points and the end.
    Curve([Point; 3]),
    Close,
}

impl Segment {
    pub fn map(self, moved: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(to) => Self::Move(moved(to)),
            Self::Line(to) => Self::Line(moved(to)),
            Self::Curve(points) => Self::Curve(points.map(moved)),
            Self::Close => Self::Close,
        }
    }
}

pub(super) fn line(from: Point, to: Point) -> [Segment; 2] {
    [Segment::Move(from), Segment::Line(to)]
}

pub(super) fn polyline(corners: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Segment> {
    let mut corners = corners.into_iter();
    let start = corners.next().map(Segment::Move);
    start.into_iter().chain(corners.map(Segment::Line))
}

pub(super) fn polygon(corners: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Segment> {
    polyline(corners).chain([Segment::Close])
}

pub(super) fn rectangle(corner: Point, size: Point) -> impl Iterator<Item = Segment> {
    polygon([Point(0.0, 0.0), Point(size.0, 0.0), size, Point(0.0, size.1)].map(|to| corner + to))
}

pub(super) fn cell_square(row: usize, column: usize) -> impl Iterator<Item = Segment> {
    rectangle(Point(column as f32, row as f32) * CELL, Point(CELL, CELL))
}

pub(super) fn circle(centre: Point, radius: f32) -> impl Iterator<Item = Segment> {
    /// How far out a control point lies for a curve to be a quarter circle.
    const REACH: f32 = 0.5523;
    let spokes = [Point(1.0, 0.0), Point(0.0, -1.0), Point(-1.0, 0.0), Point(0.0, 1.0)];
    let quarters = spokes.map(|spoke| {
        let (from, to) = (spoke * radius, spoke.left() * radius);
        Segment::Curve([from + to * REACH, to + from * REACH, to].map(|point| centre + point))
    });
    [Segment::Move(centre + Point(radius, 0.0))].into_iter().chain(quarters).chain([Segment::Close])
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Paint {
    Fill,
    /// A line of this width.
    Stroke(f32),
    /// A line of this width, in dashes of [`Paint::DASH`].
    Dashed(f32),
    /// A line of this width with round ends and corners.
    Round(f32),
}

impl Paint {
    /// The lengths of a dash and of a gap.
    pub const DASH: [f32; 2] = [2.6, 1.9];
}

/// Which part of a text stands at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub size: f32,
    pub is_bold: bool,
    pub colour: Colour,
}

impl Style {
    pub const fn regular(size: f32, colour: Colour) -> Self {
        Self { size, is_bold: false, colour }
    }

    pub const fn bold(size: f32, colour: Colour) -> Self {
        Self { size, is_bold: true, colour }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Path {
        segments: Vec<Segment>,
        paint: Paint,
        colour: Colour,
    },
    /// `at` is on the baseline, and the text is turned clockwise about it by `degrees`.
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        style: Style,
        degrees: f32,
    },
}

/// Items from back to front, in a rectangle whose top left is the origin.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Drawing {
    pub size: Point,
    pub items: Vec<Item>,
}

impl Drawing {
    pub fn new(size: Point) -> Self {
        Self { size, items: Vec::new() }
    }

    pub fn path(&mut self, path: impl IntoIterator<Item = Segment>, paint: Paint, colour: Colour) {
        let segments: Vec<_> = path.into_iter().collect();
        if !segments.is_empty() {
            self.items.push(Item::Path { segments, paint, colour });
        }
    }

    pub fn text(&mut self, text: impl Into<String>, at: Point, anchor: Anchor, style: Style) {
        let text = text.into();
        if !text.is_empty() {
            self.items.push(Item::Text { text, at, anchor, style, degrees: 0.0 });
        }
    }

    /// Adds the items of `other`, moved by `step`.
    pub fn append(&mut self, mut other: Self, step: Point) {
        for item in &mut other.items {
            match item {
                Item::Path { segments, .. } => {
                    segments.iter_mut().for_each(|part| *part = part.map(|point| point + step));
                }
                Item::Text { at, .. } => *at = *at + step,
            }
        }
        self.items.append(&mut other.items);
    }

    /// Writes digits or capitals around `centre`, smaller if they would be over `room` wide.
    pub fn label(&mut self, text: String, centre: Point, room: f32, style: Style) {
        let style = style.fitting(&text, room);
        self.text(text, centre + Point(0.0, style.cap_height() / 2.0), Anchor::Middle, style);
    }
}

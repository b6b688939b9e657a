//! Drawings as the pages of a PDF.

use std::num::NonZeroU32;

use krilla::SerializeSettings;
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::{NumberingStyle, PageLabel, PageSettings};
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::typeset::{Line, Typesetter};
use crate::print::PrintError;
use crate::print::drawing::{
    Anchor, Colour, Drawing, Item, Paint, Point, Segment, Style, circle, rounded,
};

/// The line around a glyph that stands in for a bold font, in font sizes.
const THICKENING: f32 = 0.03;

/// A drawing, and where its top left corner goes on a page.
pub struct Placed {
    pub drawing: Drawing,
    pub corner: Point,
    pub scale: f32,
}

pub struct Page {
    pub number: u64,
    pub parts: Vec<Placed>,
}

pub struct Bookmark {
    pub name: String,
    /// Counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

/// A PDF in the making. It holds no date, so equal pages give equal bytes.
pub struct Document<'a> {
    pdf: krilla::Document,
    paper: Point,
    typesetter: &'a Typesetter<'a>,
}

impl<'a> Document<'a> {
    pub fn new(paper: Point, typesetter: &'a Typesetter<'a>) -> Self {
        let settings = SerializeSettings { enable_tagging: false, ..Default::default() };
        Self { pdf: krilla::Document::new_with(settings), paper, typesetter }
    }

    pub fn add_page(&mut self, Page { number, parts }: &Page) -> Result<(), PrintError> {
        let settings =
            PageSettings::from_wh(self.paper.0, self.paper.1).expect("paper has an area");
        // A PDF's integers have 32 bits and a sign.
        let start = i32::try_from(*number).ok().and_then(|it| NonZeroU32::new(it.unsigned_abs()));
        let label = PageLabel::new(Some(NumberingStyle::Arabic), None, start);
        let mut page = self.pdf.start_page_with(settings.with_page_label(label));
        let mut surface = page.surface();
        for &Placed { ref drawing, corner: Point(x, y), scale } in parts {
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            let drawn =
                drawing.items.iter().try_for_each(|item| draw(&mut surface, item, self.typesetter));
            surface.pop();
            drawn?;
        }
        Ok(())
    }

    pub fn finish(
        mut self,
        title: &str,
        author: &str,
        bookmarks: Vec<Bookmark>,
    ) -> Result<Vec<u8>, PrintError> {
        let mut metadata = Metadata::new();
        if !title.is_empty() {
            metadata = metadata.title(title.into());
        }
        if !author.is_empty() {
            metadata = metadata.authors(vec![author.into()]);
        }
        self.pdf.set_metadata(metadata);
        let mut outline = Outline::new();
        bookmarks.into_iter().for_each(|bookmark| outline.push_child(node(bookmark)));
        self.pdf.set_outline(outline);
        self.pdf.finish().map_err(|error| match error {
            KrillaError::Font(_, cause) => PrintError::Font(cause),
            error => unreachable!("there are no images, tags or standards to fail: {error:?}"),
        })
    }
}

fn node(Bookmark { name, page, children }: Bookmark) -> OutlineNode {
    let mut parent =
        OutlineNode::new(name, XyzDestination::new(page, geom::Point::from_xy(0.0, 0.0)));
    children.into_iter().for_each(|child| parent.push_child(node(child)));
    parent
}

/// A grey is DeviceGray, which a press prints with black ink alone.
fn ink(colour: Colour) -> krilla::paint::Paint {
    match colour.0.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: ink(colour), ..Fill::default() }
}

fn stroke(paint: Paint, colour: Colour) -> Option<Stroke> {
    let plain = |width| Stroke { paint: ink(colour), width, ..Stroke::default() };
    Some(match paint {
        Paint::Fill => return None,
        Paint::Stroke(width) => plain(width),
        Paint::Round(width) => {
            Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..plain(width) }
        }
        Paint::Dashed(width) => Stroke {
            dash: Some(StrokeDash { array: Paint::DASH.into(), offset: 0.0 }),
            ..plain(width)
        },
    })
}

fn draw(
    surface: &mut Surface<'_>,
    item: &Item,
    typesetter: &Typesetter<'_>,
) -> Result<(), PrintError> {
    match *item {
        Item::Path { ref segments, paint, colour } => {
            let dot = dot(segments, paint);
            let (segments, paint) = dot.as_ref().map_or((segments, paint), |it| (it, Paint::Fill));
            surface.set_fill((paint == Paint::Fill).then(|| fill(colour)));
            surface.set_stroke(stroke(paint, colour));
            path(segments).inspect(|path| surface.draw_path(path));
        }
        Item::Text { ref text, at, anchor, style, degrees } => {
            let line = typesetter.line(text, style.is_bold)?;
            let before = match anchor {
                Anchor::Start => 0.0,
                Anchor::Middle => line.width * style.size / 2.0,
                Anchor::End => line.width * style.size,
            };
            surface.push_transform(&Transform::from_rotate_at(degrees, at.0, at.1));
            draw_line(surface, &line, at - Point(before, 0.0), style);
            surface.pop();
        }
    }
    Ok(())
}

/// The outline of a round line that has no length, such as an arrow's circle. krilla would skip the line.
fn dot(segments: &[Segment], paint: Paint) -> Option<Vec<Segment>> {
    let (Paint::Round(width), &[Segment::Move(start), ref rest @ ..]) = (paint, segments) else {
        return None;
    };
    let is_dot = !rest.is_empty() && rest.iter().all(|&step| step == Segment::Line(start));
    is_dot.then(|| circle(start, width / 2.0).collect())
}

fn path(segments: &[Segment]) -> Option<geom::Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match segment.map(|Point(x, y)| Point(rounded(x), rounded(y))) {
            Segment::Move(Point(x, y)) => path.move_to(x, y),
            Segment::Line(Point(x, y)) => path.line_to(x, y),
            Segment::Curve([a, b, end]) => path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn draw_line(surface: &mut Surface<'_>, line: &Line, Point(mut x, y): Point, style: Style) {
    surface.set_fill(Some(fill(style.colour)));
    for run in &line.runs {
        let edge = Paint::Round(THICKENING * style.size);
        surface.set_stroke(stroke(edge, style.colour).filter(|_| run.needs_thickening));
        let start = geom::Point::from_xy(rounded(x), rounded(y));
        surface.draw_glyphs(start, &run.glyphs, run.font.clone(), &run.text, style.size, false);
        x += run.width * style.size;
    }
}

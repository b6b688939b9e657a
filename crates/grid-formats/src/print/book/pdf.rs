//! Drawings as the pages of a PDF.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::LineCapStyle::RoundCap;
use pdf_writer::types::LineJoinStyle::RoundJoin;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::encoding;
use crate::print::PrintError;
use crate::print::drawing::{Anchor, Colour, Drawing, Item, Paint, Point, Segment, Style, rounded};

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);
/// Regular, then bold.
const FONTS: [(Name<'_>, Ref); 2] =
    [(Name(b"Helvetica"), Ref::new(4)), (Name(b"Helvetica-Bold"), Ref::new(5))];

/// A drawing, and where its top left corner goes on a page.
pub(super) struct Placed {
    pub drawing: Drawing,
    pub corner: Point,
    pub scale: f32,
}

/// A PDF in the making. It holds no date, so equal pages give equal bytes.
pub(super) struct Document {
    pdf: Pdf,
    paper: Point,
    pages: Vec<Ref>,
    unused: Ref,
}

impl Document {
    pub fn new(paper: Point) -> Self {
        Self { pdf: Pdf::new(), paper, pages: Vec::new(), unused: Ref::new(6) }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn add_page(&mut self, parts: &[Placed]) -> Result<(), PrintError> {
        let mut content = Content::new();
        for &Placed { ref drawing, corner: Point(x, y), scale } in parts {
            // A PDF's y runs upwards.
            content.save_state().transform([scale, 0.0, 0.0, -scale, x, self.paper.1 - y]);
            drawing.items.iter().try_for_each(|item| draw(&mut content, item))?;
            content.restore_state();
        }
        let (page_id, content_id) = (self.unused.bump(), self.unused.bump());
        self.pdf.stream(content_id, &deflate(&content.finish())).filter(Filter::FlateDecode);
        let mut page = self.pdf.page(page_id);
        page.parent(PAGE_TREE).contents(content_id);
        page.media_box(Rect::new(0.0, 0.0, self.paper.0, self.paper.1));
        page.resources().fonts().pairs(FONTS);
        self.pages.push(page_id);
        Ok(())
    }

    pub fn finish(mut self, title: &str) -> Vec<u8> {
        self.pdf.catalog(CATALOG).pages(PAGE_TREE);
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.document_info(INFO).title(TextStr(title));
        for (name, id) in FONTS {
            self.pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        self.pdf.finish()
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes any write")
}

fn rgb(colour: Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| rounded(f32::from((colour.0 >> shift) as u8) / 255.0))
}

fn draw(content: &mut Content, item: &Item) -> Result<(), PrintError> {
    match item {
        Item::Path { segments, paint, colour } => draw_path(content, segments, *paint, *colour),
        Item::Text { text, at, anchor, style, degrees } => {
            let before = match anchor {
                Anchor::Start => 0.0,
                Anchor::Middle => style.width(text) / 2.0,
                Anchor::End => style.width(text),
            };
            let along = Point(1.0, 0.0).turned(*degrees);
            draw_text(content, &encoding::encode(text)?, *at - along * before, along, *style);
        }
    }
    Ok(())
}

fn draw_path(content: &mut Content, segments: &[Segment], paint: Paint, colour: Colour) {
    let [red, green, blue] = rgb(colour);
    match paint {
        Paint::Fill => trace(content.set_fill_rgb(red, green, blue), segments).fill_nonzero(),
        Paint::Round(width) => {
            content.save_state().set_line_cap(RoundCap).set_line_join(RoundJoin);
            draw_path(content, segments, Paint::Stroke(rounded(width)), colour);
            content.restore_state()
        }
        Paint::Stroke(width) | Paint::Dashed(width) => {
            let dashes = Paint::DASH.into_iter().filter(|_| matches!(paint, Paint::Dashed(_)));
            content.set_stroke_rgb(red, green, blue).set_line_width(width);
            trace(content.set_dash_pattern(dashes, 0.0), segments).stroke()
        }
    };
}

fn trace<'a>(content: &'a mut Content, segments: &[Segment]) -> &'a mut Content {
    segments.iter().fold(content, |content, segment| match *segment {
        Segment::Move(Point(x, y)) => content.move_to(rounded(x), rounded(y)),
        Segment::Line(Point(x, y)) => content.line_to(rounded(x), rounded(y)),
        Segment::Curve(points) => {
            let [a, b, end] = points.map(|Point(x, y)| Point(rounded(x), rounded(y)));
            content.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1)
        }
        Segment::Close => content.close_path(),
    })
}

fn draw_text(content: &mut Content, text: &[u8], Point(x, y): Point, along: Point, style: Style) {
    let [red, green, blue] = rgb(style.colour);
    content.set_fill_rgb(red, green, blue).begin_text();
    content.set_font(FONTS[usize::from(style.is_bold)].0, rounded(style.size));
    content.set_text_matrix([along.0, along.1, along.1, -along.0, x, y].map(rounded));
    content.show(Str(text)).end_text();
}

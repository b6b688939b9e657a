//! Laying figures out on pages. Lengths are in points.

use std::fmt;
use std::str::FromStr;

use super::pdf::{Document, Placed};
use crate::names::{ParseNameError, named};
use crate::print::drawing::{Anchor, CELL, Colour, Drawing, Paint, Point, Style, line};
use crate::print::font::one_line;
use crate::print::{Figure, PrintError};

const MARGIN: f32 = 50.0;
/// From the top of the page to the rule under its title, and to its first caption.
const HEAD_RULE: f32 = 54.0;
const BODY_TOP: f32 = 72.0;
const GUTTER: Point = Point(30.0, 18.0);
const CAPTION_HEIGHT: f32 = 18.0;
/// Keeps a board of a few cells from filling a page.
const LARGEST_CELL: f32 = 64.0;
/// Solutions up to this size are legible six to a page.
const LARGEST_COMPACT: usize = 12;

named! {
    /// The size of a booklet's pages.
    #[derive(Default)]
    Paper {
        /// 210 × 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 × 11 inches.
        Letter = "letter",
    }
}

named! {
    /// How many puzzles share a page.
    #[derive(Default)]
    PerPage {
        /// the width of the page.
        One = "1",
        /// one above the other.
        Two = "2",
        /// two rows of two.
        #[default]
        Four = "4",
        /// three rows of two.
        Six = "6",
    }
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => Point(595.28, 841.89),
            Self::Letter => Point(612.0, 792.0),
        }
    }
}

impl PerPage {
    fn rows_and_columns(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (2, 1),
            Self::Four => (2, 2),
            Self::Six => (3, 2),
        }
    }
}

/// How figures become a PDF: numbered from 1, with the solutions of those that have one at the back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Booklet {
    title: String,
    paper: Paper,
    per_page: PerPage,
}

/// A figure's number, its note and its board.
type Entry<'a> = (usize, &'a str, Drawing);

impl Booklet {
    /// A4, four puzzles to a page, and no title.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the title at the head of each page.
    #[must_use]
    pub fn with_title(self, title: impl AsRef<str>) -> Self {
        Self { title: one_line(title.as_ref()), ..self }
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets how many puzzles share a page. Solutions go six to a page, unless one is above 12×12.
    #[must_use]
    pub fn with_per_page(self, per_page: PerPage) -> Self {
        Self { per_page, ..self }
    }

    /// The bytes of the PDF.
    ///
    /// # Errors
    /// When there is no figure, or the title or a note has a character that cannot be printed.
    pub fn to_pdf(&self, figures: &[Figure]) -> Result<Vec<u8>, PrintError> {
        if figures.is_empty() {
            return Err(PrintError::Empty);
        }
        let mut document = Document::new(self.paper.size());
        let numbered = || (1..).zip(figures);
        let puzzles = numbered().map(|(number, figure)| (number, &*figure.note, figure.draw()));
        self.add_section(&mut document, "Puzzles", self.per_page, puzzles)?;

        let mut solved = figures.iter().filter_map(Figure::solution);
        let is_compact = solved.all(|values| values.len().isqrt() <= LARGEST_COMPACT);
        let per_page = if is_compact { PerPage::Six } else { self.per_page };
        let solutions = numbered()
            .filter_map(|(number, figure)| Some((number, &*figure.note, figure.draw_solution()?)));
        self.add_section(&mut document, "Solutions", per_page, solutions)?;
        Ok(document.finish(&self.title))
    }

    fn add_section<'a>(
        &self,
        document: &mut Document,
        section: &str,
        per_page: PerPage,
        entries: impl Iterator<Item = Entry<'a>>,
    ) -> Result<(), PrintError> {
        let (slots, room) = slots(self.paper, per_page);
        let mut entries = entries.peekable();
        while entries.peek().is_some() {
            let mut parts = vec![self.frame(section, document.page_count() + 1)];
            parts
                .extend(slots.iter().zip(&mut entries).flat_map(|(&at, one)| place(one, at, room)));
            document.add_page(&parts)?;
        }
        Ok(())
    }

    /// The head and foot of a page.
    fn frame(&self, section: &str, page: usize) -> Placed {
        let Point(width, height) = self.paper.size();
        let mut drawing = Drawing::new(self.paper.size());
        let (left, right) = (Point(MARGIN, HEAD_RULE), Point(width - MARGIN, HEAD_RULE));
        let (title, aside) = match self.title.as_str() {
            "" => (section, ""),
            title => (title, section),
        };
        let (quiet, lift) = (Style::regular(10.0, Colour::QUIET), Point(0.0, -7.0));
        let room = right.0 - left.0 - quiet.width(aside) - GUTTER.0;
        let loud = Style::bold(14.0, Colour::INK).fitting(title, room);
        drawing.text(title, left + lift, Anchor::Start, loud);
        drawing.text(aside, right + lift, Anchor::End, quiet);
        drawing.path(line(left, right), Paint::Stroke(0.5), Colour::RULE);
        drawing.text(page.to_string(), Point(width / 2.0, height - 28.0), Anchor::Middle, quiet);
        Placed { drawing, corner: Point(0.0, 0.0), scale: 1.0 }
    }
}

/// The top left corner of each place on a page, and the size of one.
fn slots(paper: Paper, per_page: PerPage) -> (Vec<Point>, Point) {
    let (rows, columns) = per_page.rows_and_columns();
    let body = paper.size() - Point(2.0 * MARGIN, BODY_TOP + MARGIN);
    let height = (body.1 + GUTTER.1) / rows as f32 - GUTTER.1;
    // Side by side, square boards stand flush with the margins.
    let width = match columns {
        1 => body.0,
        _ => ((body.0 - GUTTER.0) / 2.0).min(height - CAPTION_HEIGHT),
    };
    let pitch = Point(body.0 - width, height + GUTTER.1);
    let corner = |slot: usize| {
        let (row, column) = ((slot / columns) as f32, (slot % columns) as f32);
        Point(MARGIN + column * pitch.0, BODY_TOP + row * pitch.1)
    };
    ((0..rows * columns).map(corner).collect(), Point(width, height))
}

/// A caption and its board, as large as fits a slot and a little above its middle.
fn place((number, note, drawing): Entry<'_>, slot: Point, room: Point) -> [Placed; 2] {
    let room = room - Point(0.0, CAPTION_HEIGHT);
    let scale = (room.0 / drawing.size.0).min(room.1 / drawing.size.1).min(LARGEST_CELL / CELL);
    let size = drawing.size * scale;
    let corner = slot + Point((room.0 - size.0) / 2.0, CAPTION_HEIGHT + (room.1 - size.1) * 0.35);

    let (bold, quiet) = (Style::bold(12.0, Colour::INK), Style::regular(9.5, Colour::QUIET));
    let number = number.to_string();
    let taken = bold.width(&number) + bold.size;
    // A narrow board's caption juts out on both sides.
    let width = (taken + quiet.width(note)).min(room.0).max(size.0);
    let mut caption = Drawing::new(Point(width, CAPTION_HEIGHT));
    caption.text(number, Point(0.0, 12.0), Anchor::Start, bold);
    caption.text(note, Point(width, 12.0), Anchor::End, quiet.fitting(note, width - taken));
    let above = corner - Point((width - size.0) / 2.0, CAPTION_HEIGHT);
    [Placed { drawing: caption, corner: above, scale: 1.0 }, Placed { drawing, corner, scale }]
}

//! What a page of boards shows: its head, its number, and each board under its caption.

use super::booklet::Booklet;
use super::geometry::{Frame, HEAD, Slots};
use super::pdf::{Page, Placed};
use super::typeset::{LEADING, Typesetter};
use crate::print::drawing::{Anchor, CELL, Colour, Drawing, Paint, Point, Style, line};
use crate::print::{Figure, PrintError};

/// Keeps a board of a few cells from filling a page: an inch, or on a poster this part of its
/// shorter side.
const LARGEST_CELL: f32 = 72.0;
const LARGEST_CELL_SHARE: f32 = 1.0 / 9.0;
/// In a smaller cell a digit is under a millimetre high.
const SMALLEST_CELL: f32 = 5.0;
/// How far a board's border reaches beyond its drawing, at most.
const BORDER_REACH: f32 = 2.0;
/// The thinnest line of a book in black.
const THINNEST_LINE: f32 = 0.5;
/// A board stands a little above the middle of its slot, where the eye expects it.
const SHARE_ABOVE: f32 = 0.42;

const QUIET: Style = Style::regular(9.5, Colour::QUIET);
const HEADING: Style = Style::bold(14.0, Colour::INK);
const OPENING: Style = Style::bold(18.0, Colour::INK);

/// Lays out the pages of one booklet.
pub struct Pages<'a> {
    pub booklet: &'a Booklet,
    pub frame: Frame,
    pub typesetter: &'a Typesetter<'a>,
}

impl Pages<'_> {
    /// The number of the page that has `index` pages before it.
    pub fn number(&self, index: usize) -> u64 {
        u64::from(self.booklet.first_page.get()) + index as u64
    }

    /// A page of `words` that fill the frame, and of `boards` that are placed in it.
    pub fn page(&self, index: usize, words: Drawing, boards: Vec<Placed>) -> Page {
        let number = self.number(index);
        let words = Placed { drawing: words, corner: Point(0.0, 0.0), scale: 1.0 };
        let finish = |Placed { mut drawing, corner, scale }| {
            if self.booklet.is_black {
                // Only a queen's board can be smaller, and thick lines would blot it out.
                drawing = drawing.in_black(THINNEST_LINE / f32::max(scale, SMALLEST_CELL / CELL));
            }
            Placed { drawing, corner: corner + self.frame.corner(number), scale }
        };
        Page { number, parts: [words].into_iter().chain(boards).map(finish).collect() }
    }

    /// The head and foot of a page. One that `opens` a section has that name as its heading.
    pub fn head_and_foot(&self, index: usize, section: &str, opens: bool) -> Drawing {
        let (number, Point(width, height)) = (self.number(index), self.frame.size);
        let mut drawing = Drawing::new(self.frame.size);
        let title = self.booklet.title.as_str();
        // After a title page, a reader needs no loud title on every page.
        let is_quiet = self.booklet.has_title_page;
        let (heading, style, aside) = if opens {
            (section, OPENING, if is_quiet { "" } else { title })
        } else if title.is_empty() {
            (section, HEADING, "")
        } else {
            (title, if is_quiet { QUIET } else { HEADING }, section)
        };
        let mut sides = [(0.0, Anchor::Start), (width, Anchor::End)];
        if is_quiet && !opens && self.frame.is_left_hand(number) {
            sides.reverse();
        }
        let taken = self.in_head(&mut drawing, aside, QUIET, sides[1], 0.4 * width);
        self.in_head(&mut drawing, heading, style, sides[0], 0.95 * width - taken);
        let (weight, colour) = if opens { (1.2, Colour::INK) } else { (0.5, Colour::RULE) };
        drawing.path(line(Point(0.0, HEAD), Point(width, HEAD)), Paint::Stroke(weight), colour);
        drawing.text(number.to_string(), Point(width / 2.0, height - 2.5), Anchor::Middle, QUIET);
        drawing
    }

    /// Writes `text` just above the head's rule, and gives its width.
    fn in_head(
        &self,
        drawing: &mut Drawing,
        text: &str,
        style: Style,
        (x, anchor): (f32, Anchor),
        room: f32,
    ) -> f32 {
        let (lines, style) = self.typesetter.paragraph(text, style, Point(room, HEAD - 1.0));
        let (last, pitch) = (HEAD - if lines.len() > 1 { 3.5 } else { 6.0 }, LEADING * style.size);
        let first = (last - pitch * (lines.len() as f32 - 1.0)).max(0.95 * style.size);
        for (index, line) in lines.iter().enumerate() {
            drawing.text(line, Point(x, first + index as f32 * pitch), anchor, style);
        }
        lines.iter().map(|line| self.typesetter.width(&style, line)).fold(0.0, f32::max)
    }

    /// The caption and drawing of each numbered figure, as large as fits its slot.
    ///
    /// # Errors
    /// When a Sudoku would be too small to read.
    pub fn place(
        &self,
        figures: &[(u64, &Figure)],
        drawings: Vec<Drawing>,
        slots: &Slots,
    ) -> Result<Vec<Placed>, PrintError> {
        let room = slots.room;
        let outer = |drawing: &Drawing| drawing.size + Point(2.0, 2.0) * BORDER_REACH;
        let paper = self.frame.paper;
        let largest = LARGEST_CELL.max(LARGEST_CELL_SHARE * paper.0.min(paper.1)) / CELL;
        let scale = |Point(width, height)| (room.0 / width).min(room.1 / height).min(largest);
        // Captions stand level, even if one board has rules below it.
        let tallest =
            drawings.iter().map(outer).map(|size| size.1 * scale(size)).fold(0.0, f32::max);
        let mut parts = Vec::new();
        for ((&(number, figure), drawing), &slot) in
            figures.iter().zip(drawings).zip(&slots.corners)
        {
            let scale = scale(outer(&drawing));
            if figure.side().is_some() && scale * CELL < SMALLEST_CELL {
                return Err(PrintError::TooSmall { number, per_page: slots.corners.len() });
            }
            let top = slot + Point(room.0 / 2.0, (room.1 - tallest) * SHARE_ABOVE);
            let width = drawing.size.0 * scale;
            let caption = self.caption(number, figure, width, slots);
            let corner = top - Point(caption.size.0 / 2.0, 0.0);
            parts.push(Placed { drawing: caption, corner, scale: 1.0 });
            let corner = top + Point(-width / 2.0, slots.caption_height() + BORDER_REACH * scale);
            parts.push(Placed { drawing, corner, scale });
        }
        Ok(parts)
    }

    /// The number and id on the left, and the note on the right.
    fn caption(&self, number: u64, figure: &Figure, board_width: f32, slots: &Slots) -> Drawing {
        let (number, size) = (self.booklet.labels.numbered(number), slots.caption_size);
        let (bold, quiet) =
            (Style::bold(size, Colour::INK), Style { size: (0.8 * size).max(7.0), ..QUIET });
        let measure = |style, text| self.typesetter.width(style, text);
        let indent = measure(&bold, &number) + size / 2.0;
        let wanted = indent + measure(&quiet, &figure.id) + size + measure(&quiet, &figure.note);
        // A narrow board's caption juts out on both sides.
        let width = wanted.min(slots.room.0).max(board_width);
        let shrink = (width / wanted).min(1.0);
        let [bold, quiet] = [bold, quiet].map(|style| Style { size: style.size * shrink, ..style });
        let mut caption = Drawing::new(Point(width, slots.caption_height()));
        let baseline = 1.1 * size;
        caption.text(&number, Point(0.0, baseline), Anchor::Start, bold);
        caption.text(&figure.id, Point(indent * shrink, baseline), Anchor::Start, quiet);
        caption.text(&figure.note, Point(width, baseline), Anchor::End, quiet);
        caption
    }
}

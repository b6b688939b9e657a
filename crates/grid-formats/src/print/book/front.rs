//! The pages before the first puzzle.

use super::labels::Label;
use super::page::Pages;
use super::pdf::Page;
use super::typeset::{LEADING, keep_direction};
use crate::print::drawing::{Anchor, Colour, Drawing, Paint, Point, Style, line};
use crate::print::wrap::wrap;

const BODY: Style = Style::regular(12.0, Colour::INK);
const ENTRY_PITCH: f32 = 26.0;
const LINE_PITCH: f32 = 17.0;

impl Pages<'_> {
    /// The title and subtitle meet at a rule above the middle, and the author stands low.
    pub fn title_page(&self) -> Page {
        let (booklet, Point(width, height)) = (self.booklet, self.frame.size);
        let mut drawing = Drawing::new(self.frame.size);
        let (size, rule) = (width.min(height) / 10.0, 0.38 * height);
        let gap = 0.035 * height;
        // `share_above` is 1 for text that ends at `y`, and 0 for text that starts there.
        let mut write = |text: &str, style, y: f32, share_above: f32, room: f32| {
            let room = Point(0.94 * width, room * height);
            let (lines, style) = self.typesetter.paragraph(text, style, room);
            let pitch = LEADING * style.size;
            let first = y - share_above * pitch * lines.len() as f32 + style.size;
            for (index, line) in lines.into_iter().enumerate() {
                let at = Point(width / 2.0, first + index as f32 * pitch);
                drawing.text(line, at, Anchor::Middle, style);
            }
        };
        write(&booklet.title, Style::bold(size, Colour::INK), rule - gap, 1.0, 0.32);
        write(&booklet.subtitle, Style::regular(0.48 * size, Colour::INK), rule + gap, 0.0, 0.25);
        write(&booklet.author, Style::regular(0.42 * size, Colour::INK), 0.82 * height, 0.5, 0.2);
        if !booklet.subtitle.is_empty() {
            let ends = line(Point(0.35 * width, rule), Point(0.65 * width, rule));
            drawing.path(ends, Paint::Stroke(1.2), Colour::INK);
        }
        self.page(0, drawing, Vec::new())
    }

    /// The pages of the introduction, of which the first has `first` pages before it.
    pub fn intro_pages(&self, first: usize) -> Vec<Page> {
        let (width, (top, height)) = (self.frame.size.0, self.frame.body());
        let heading = self.booklet.labels.get(Label::Intro);
        let (mut pages, mut y): (Vec<Drawing>, _) = (Vec::new(), f32::INFINITY);
        for paragraph in self.booklet.intro.lines() {
            let mut lines = wrap(paragraph, width, |part| self.typesetter.width(&BODY, part));
            let is_rtl = keep_direction(paragraph, &mut lines);
            let (x, anchor) = if is_rtl { (width, Anchor::End) } else { (0.0, Anchor::Start) };
            y += if lines.is_empty() { 0.0 } else { LINE_PITCH / 2.0 };
            for line in lines {
                y += LINE_PITCH;
                if y > top + height {
                    pages.push(self.head_and_foot(first + pages.len(), heading, pages.is_empty()));
                    y = top + LINE_PITCH;
                }
                let style = self.typesetter.fitting(BODY, &line, width);
                let page = pages.last_mut().expect("the first line starts a page");
                page.text(line, Point(x, y), anchor, style);
            }
        }
        (first..).zip(pages).map(|(index, words)| self.page(index, words, Vec::new())).collect()
    }

    pub fn entries_per_page(&self) -> usize {
        ((self.frame.body().1 / ENTRY_PITCH) as usize).max(1)
    }

    /// A page of the table of contents. An entry is a name and the index of its page.
    pub fn contents_page(&self, index: usize, entries: &[(&str, usize)], opens: bool) -> Page {
        let mut drawing =
            self.head_and_foot(index, self.booklet.labels.get(Label::Contents), opens);
        let (width, (top, _)) = (self.frame.size.0, self.frame.body());
        for (row, &(name, page)) in entries.iter().enumerate() {
            let (number, y) =
                (self.number(page).to_string(), top + (row as f32 + 0.8) * ENTRY_PITCH);
            let end = width - self.typesetter.width(&BODY, &number) - BODY.size / 2.0;
            let style = self.typesetter.fitting(BODY, name, end.max(1.0));
            drawing.text(name, Point(0.0, y), Anchor::Start, style);
            let start = self.typesetter.width(&style, name) + BODY.size / 2.0;
            if start < end {
                drawing.path(
                    line(Point(start, y), Point(end, y)),
                    Paint::Dashed(0.5),
                    Colour::RULE,
                );
            }
            drawing.text(number, Point(width, y), Anchor::End, BODY);
        }
        self.page(index, drawing, Vec::new())
    }
}

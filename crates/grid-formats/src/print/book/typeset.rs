//! From text to glyphs: the order of mixed directions, a font for each character, and shaping.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{BufferFlags, Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::font::{Face, Font};
use crate::print::PrintError;
use crate::print::drawing::{Point, Style};
use crate::print::wrap::wrap;

/// From one baseline to the next, in font sizes.
pub const LEADING: f32 = 1.25;
/// What a size or a width is multiplied by for the next try.
const STEP: f32 = 0.95;
/// Left to right, and right to left.
const DIRECTION_MARKS: [char; 2] = ['\u{200e}', '\u{200f}'];

/// Shaped text. Lengths are in font sizes.
pub struct Line {
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
    /// The first character that no font has.
    missing: Option<char>,
}

/// Glyphs of one font, script and direction.
pub struct Run {
    pub font: krilla::text::Font,
    /// Whether bold is wanted of a font that is not.
    pub needs_thickening: bool,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

pub struct Typesetter<'a> {
    faces: Vec<Face<'a>>,
    /// The order in which to try them, for regular and for bold text.
    orders: [Vec<usize>; 2],
    /// Most of a book's text is the same few digits.
    shaped: [RefCell<HashMap<String, Rc<Line>>>; 2],
}

impl<'a> Typesetter<'a> {
    /// Each character comes from the first of `fonts` that has it, and else from the default font.
    pub fn new(fonts: &'a [Font]) -> Self {
        let faces: Vec<_> = fonts.iter().map(Font::face).chain(Face::defaults()).collect();
        let orders = [false, true].map(|is_bold| {
            let mut order: Vec<usize> = (0..faces.len()).collect();
            order.sort_by_key(|&face| (face >= fonts.len(), faces[face].is_bold() != is_bold));
            order
        });
        Self { faces, orders, shaped: Default::default() }
    }

    /// # Errors
    /// When no font has one of the characters.
    pub fn line(&self, text: &str, is_bold: bool) -> Result<Rc<Line>, PrintError> {
        let line = self.cached(text, is_bold);
        line.missing.map_or(Ok(line), |character| Err(PrintError::Character(character)))
    }

    pub fn width(&self, style: &Style, text: &str) -> f32 {
        self.cached(text, style.is_bold).width * style.size
    }

    /// `style`, made smaller if `text` would be over `room` wide.
    pub fn fitting(&self, style: Style, text: &str, room: f32) -> Style {
        Style { size: style.size * (room / self.width(&style, text)).min(1.0), ..style }
    }

    /// Lines of about equal length that fit `room`, and the largest style up to `style` that allows it.
    pub fn paragraph(&self, text: &str, mut style: Style, room: Point) -> (Vec<String>, Style) {
        let wrapped = |style: Style, width| wrap(text, width, |part| self.width(&style, part));
        let fits = |style: Style, lines: &[String]| {
            lines.len() as f32 * LEADING * style.size <= room.1
                && lines.iter().all(|line| self.width(&style, line) <= room.0)
        };
        while !fits(style, &wrapped(style, room.0)) {
            style.size *= STEP;
        }
        let (mut lines, mut width) = (wrapped(style, room.0), room.0);
        while lines.len() > 1 && width > room.0 / 2.0 {
            width *= STEP;
            match wrapped(style, width) {
                narrower if narrower.len() == lines.len() => lines = narrower,
                _ => break,
            }
        }
        keep_direction(text, &mut lines);
        (lines, style)
    }

    fn cached(&self, text: &str, is_bold: bool) -> Rc<Line> {
        let mut shaped = self.shaped[usize::from(is_bold)].borrow_mut();
        if let Some(line) = shaped.get(text) {
            return Rc::clone(line);
        }
        let line = Rc::new(self.shape(text, is_bold));
        shaped.insert(text.to_owned(), Rc::clone(&line));
        line
    }

    fn shape(&self, text: &str, is_bold: bool) -> Line {
        let mut line = Line { runs: Vec::new(), width: 0.0, missing: None };
        if text.is_empty() {
            return line;
        }
        let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for span in spans {
            let is_rtl = levels[span.start].is_rtl();
            let text = text[span].trim_start_matches(DIRECTION_MARKS);
            let mut parts = self.split(text, is_bold);
            if is_rtl {
                parts.reverse();
            }
            for (part, face) in parts {
                let run = shape_run(&self.faces[face], &text[part], is_rtl, is_bold);
                let blank = run.glyphs.iter().find(|glyph| glyph.glyph_id.to_u32() == 0);
                line.missing = line.missing.or_else(|| {
                    let mut cluster = run.text[blank?.text_range.clone()].chars();
                    let first = cluster.clone().next();
                    cluster.find(|&character| !self.faces[face].has(character)).or(first)
                });
                line.width += run.width;
                line.runs.push(run);
            }
        }
        line
    }

    /// The stretches of `text` that are of one face and one script.
    fn split(&self, text: &str, is_bold: bool) -> Vec<(Range<usize>, usize)> {
        let order = &self.orders[usize::from(is_bold)];
        let mut parts: Vec<(Range<usize>, usize)> = Vec::new();
        let mut current = None;
        for (start, character) in text.char_indices() {
            let (end, script) = (start + character.len_utf8(), character.script());
            let has_it = |&face: &usize| self.faces[face].has(character);
            let last = parts.last().map(|part| part.1);
            // An accent or a joiner stays with its letter.
            let kept = last.filter(|face| script == Script::Inherited && has_it(face));
            let face = kept.or_else(|| order.iter().copied().find(has_it)).or(last).unwrap_or(0);
            let script =
                Some(script).filter(|it| !matches!(it, Script::Common | Script::Inherited));
            let is_same_script = script.zip(current).is_none_or(|(new, old)| new == old);
            match parts.last_mut() {
                Some((part, last)) if *last == face && is_same_script => part.end = end,
                _ => parts.push((start..end, face)),
            }
            current = script.or(current);
        }
        parts
    }
}

/// Makes the `lines` of a paragraph run its way, and tells whether that is from right to left. A line
/// would take its direction from its first letter, which may be in a foreign word.
pub fn keep_direction(paragraph: &str, lines: &mut [String]) -> bool {
    let bidi = ParagraphBidiInfo::new(paragraph, None);
    let is_rtl = bidi.paragraph_level.is_rtl();
    if !bidi.is_pure_ltr {
        lines.iter_mut().for_each(|line| line.insert(0, DIRECTION_MARKS[usize::from(is_rtl)]));
    }
    is_rtl
}

fn shape_run(face: &Face<'_>, text: &str, is_rtl: bool, is_bold: bool) -> Run {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    let shaped = rustybuzz::shape(&face.shaper, &[], buffer);

    // Each glyph names the text that it stands for, so that the PDF can be searched.
    let mut starts: Vec<usize> =
        shaped.glyph_infos().iter().map(|it| it.cluster as usize).collect();
    starts.sort_unstable();
    let cluster = |start: usize| {
        start..*starts.get(starts.partition_point(|&other| other <= start)).unwrap_or(&text.len())
    };
    let scaled = |units: i32| units as f32 / face.embedded.units_per_em();
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
        let [advance, right, up] = [at.x_advance, at.x_offset, at.y_offset].map(scaled);
        let text = cluster(info.cluster as usize);
        KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, right, up, 0.0, text, None)
    });
    let glyphs: Vec<KrillaGlyph> = glyphs.collect();
    Run {
        font: face.embedded.clone(),
        needs_thickening: is_bold && !face.is_bold(),
        text: text.to_owned(),
        width: glyphs.iter().map(|glyph| glyph.x_advance).sum(),
        glyphs,
    }
}

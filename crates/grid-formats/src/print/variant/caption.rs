//! The words below a board: its title, a key to its rules, and the setter's rule text.

use grid_core::Variant;
use grid_core::text::Lang;

use super::{key, lines};
use crate::print::drawing::{Anchor, Colour, Drawing, Paint, Point, Style, rectangle};
use crate::print::font::Measure;
use crate::print::wrap::wrap;

/// The size of the words below a 9×9. They grow with a larger board, which a page shrinks more.
const TEXT_SIZE: f32 = 10.5;
const LINE_PITCH: f32 = 1.3;
/// More lines than this of a setter's text would leave no room for the board.
const MOST_LINES: usize = 40;

struct Caption<'a> {
    drawing: Drawing,
    size: f32,
    lang: Lang,
    measure: Measure<'a>,
}

/// The board with its words below it.
pub fn below(board: Drawing, variant: &Variant, lang: Lang, measure: Measure<'_>) -> Drawing {
    let size = TEXT_SIZE * (variant.size() as f32 / 9.0).max(1.0);
    let (notes, bottom) = (variant.notes(), board.size.1);
    let mut caption = Caption { drawing: board, size, lang, measure };
    caption.skip();
    let by =
        notes.author.as_ref().map(|author| format!("{} {author}", caption.either("by", "автор:")));
    let heading: Vec<&str> =
        [&notes.title, &by].into_iter().flatten().map(String::as_str).collect();
    caption.paragraph(&heading.join(", "), 0.0, Style::bold(size, Colour::INK));
    let mut entries = key::entries(variant.rules(), variant.size(), lang);
    entries.retain(|entry| !entry.is_familiar || notes.rule_text.is_none());
    for entry in entries {
        let indent = entry.swatch.map_or(0.0, |colour| caption.swatch(colour, entry.tag));
        caption.paragraph(&entry.words, indent, Style::regular(size, Colour::INK));
    }
    if variant.has_pencil_marks() {
        let words = caption.either(
            "Small digits are all that their cell may hold.",
            "В клетке может стоять только одна из её мелких цифр.",
        );
        caption.paragraph(words, 0.0, Style::regular(size, Colour::INK));
    }
    if let Some(text) = &notes.rule_text {
        caption.skip();
        caption.paragraph(text, 0.0, Style::regular(size, Colour::QUIET));
    }
    let has_words = caption.drawing.size.1 > bottom + size;
    caption.drawing.size.1 = if has_words { caption.drawing.size.1.ceil() } else { bottom };
    caption.drawing
}

impl Caption<'_> {
    fn either(&self, english: &'static str, russian: &'static str) -> &'static str {
        if self.lang == Lang::Ru { russian } else { english }
    }

    fn skip(&mut self) {
        self.drawing.size.1 += self.size / 2.0;
    }

    /// Draws a patch of colour at the start of the next line, and gives the room that it takes.
    fn swatch(&mut self, colour: Colour, tag: Option<key::Tag>) -> f32 {
        let corner = Point(0.0, self.drawing.size.1 + 0.15 * self.size);
        let patch = Point(1.7, 1.0) * self.size;
        self.drawing.path(rectangle(corner, patch), Paint::Fill, colour);
        let style = Style { size: 0.75 * self.size, ..lines::TAG };
        self.drawing.label(
            tag.map(|tag| tag.text).unwrap_or_default(),
            corner + patch * 0.5,
            patch.0,
            style,
        );
        patch.0 + 0.4 * self.size
    }

    fn paragraph(&mut self, text: &str, indent: f32, style: Style) {
        let room = self.drawing.size.0 - indent;
        let width = |text: &str| (self.measure)(&style, text);
        let mut lines: Vec<String> =
            text.lines().flat_map(|line| wrap(line, room, width)).collect();
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES);
            lines.push(
                self.either("(The rest is too long to show.)", "(Остальное не поместилось.)")
                    .into(),
            );
        }
        for line in lines {
            let baseline = Point(indent, self.drawing.size.1 + self.size);
            let size = style.size * (room / width(&line)).min(1.0);
            self.drawing.text(line, baseline, Anchor::Start, Style { size, ..style });
            self.drawing.size.1 += LINE_PITCH * self.size;
        }
    }
}

//! A drawing as SVG.

use super::drawing::{Anchor, Colour, Drawing, Item, Paint, Point, Segment, Style, rounded};

const MARGIN: f32 = 12.0;
const NOTE: Style = Style::regular(13.0, Colour::QUIET);
/// In black: half a point where a cell is 7 mm wide.
const THINNEST_LINE: f32 = 1.0;

/// A whole file, on white so that it reads on a dark page too.
pub(super) fn document(drawing: &Drawing, id: &str, note: &str) -> String {
    file(drawing, &caption(drawing.size.0, id, note))
}

pub(super) fn black_document(drawing: Drawing, id: &str, note: &str) -> String {
    let caption = caption(drawing.size.0, id, note);
    file(&drawing.in_black(THINNEST_LINE), &caption.in_black(THINNEST_LINE))
}

/// What stands above a board of this `width`.
fn caption(width: f32, id: &str, note: &str) -> Drawing {
    let mut caption = Drawing::new(Point(width, 0.0));
    let style = NOTE.fitting(format!("{id}   {note}").trim(), width);
    caption.text(id, Point(0.0, -8.0), Anchor::Start, style);
    caption.text(note, Point(width, -8.0), Anchor::End, style);
    caption
}

fn file(drawing: &Drawing, caption: &Drawing) -> String {
    let top = if caption.items.is_empty() { MARGIN } else { MARGIN + NOTE.size + 5.0 };
    let (width, height) = (drawing.size.0 + 2.0 * MARGIN, drawing.size.1 + top + MARGIN);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">
<rect width="{width}" height="{height}" fill="white"/>
<g transform="translate({MARGIN} {top})">
{}{}</g>
</svg>
"#,
        elements(drawing),
        elements(caption),
    )
}

pub(super) fn elements(drawing: &Drawing) -> String {
    let element = |item: &Item| match item {
        Item::Path { segments, paint, colour } => {
            let data: String = segments.iter().map(command).collect();
            format!("<path {} d=\"{data}\"/>\n", painted(*paint, *colour))
        }
        Item::Text { text, at, anchor, style, degrees } => {
            text_element(text, *at, *anchor, *style, *degrees)
        }
    };
    drawing.items.iter().map(element).collect()
}

fn command(segment: &Segment) -> String {
    let spelled = |Point(x, y)| format!("{} {}", rounded(x), rounded(y));
    match *segment {
        Segment::Move(to) => format!("M{}", spelled(to)),
        Segment::Line(to) => format!("L{}", spelled(to)),
        Segment::Curve(points) => format!("C{}", points.map(spelled).join(" ")),
        Segment::Close => "Z".to_owned(),
    }
}

fn painted(paint: Paint, colour: Colour) -> String {
    let (rgb, [dash, gap]) = (format!("#{:06x}", colour.0), Paint::DASH);
    match paint {
        Paint::Fill => format!(r#"fill="{rgb}""#),
        Paint::Stroke(width) => format!(r#"fill="none" stroke="{rgb}" stroke-width="{width}""#),
        Paint::Round(width) => {
            let stroke = painted(Paint::Stroke(rounded(width)), colour);
            format!(r#"{stroke} stroke-linecap="round" stroke-linejoin="round""#)
        }
        Paint::Dashed(width) => {
            format!(r#"{} stroke-dasharray="{dash} {gap}""#, painted(Paint::Stroke(width), colour))
        }
    }
}

fn text_element(
    text: &str,
    Point(x, y): Point,
    anchor: Anchor,
    style: Style,
    degrees: f32,
) -> String {
    let [x, y, size] = [x, y, style.size].map(rounded);
    let fill = painted(Paint::Fill, style.colour);
    let weight = if style.is_bold { r#" font-weight="bold""# } else { "" };
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let turn = if degrees == 0.0 {
        String::new()
    } else {
        format!(r#" transform="rotate({degrees} {x} {y})""#)
    };
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}"{weight} text-anchor="{anchor}" {fill}{turn}>{text}</text>"#
    ) + "\n"
}

//! Puzzles on one line, with an id before them and labels or a solution after.

mod span;

pub use span::NEARLY;

use super::pair::{Found, looks_full};
use super::symbol::{Source, Symbol, is_mark, is_quote};
use super::values::{Context, PENCIL_MARKS, Reading, record};

use crate::text::{Setting, Style};
use span::{Span, boards, is_in_word};

/// Whether the text is a 9×9 with spaces for blanks, or nearly one.
pub fn is_spaced_out(text: &str) -> bool {
    let is_drawn = || text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let is_candidates = || {
        text.split_whitespace().count() == 9
            && text
                .split_whitespace()
                .all(|word| word.len() == 1 || Symbol::of(word).is_pencil_marks())
    };
    (60..=90).contains(&text.len())
        && is_drawn()
        && text.contains("  ")
        && text.replace(' ', "").len() > 16
        && text.split_whitespace().any(|word| word.len() > 1)
        && !is_candidates()
}

/// Whether the line gives candidates: 81 lists of digits, or a HoDoKu library entry.
fn is_pencilled(text: &str) -> bool {
    let fields = || text.split([' ', ',', ';', '|', '\t']).filter(|field| !field.is_empty());
    let lists = || fields().filter(|field| Symbol::of(field).is_pencil_marks()).count();
    let is_library = text.starts_with(':') && text.matches(':').count() >= 6;
    text.len() > 81 && (is_library || text.len() > 161 && fields().count() == 81 && lists() > 1)
}

/// Whether each digit stands at its own place in a group of nine, as in a row of a Sukaku.
fn is_candidate_row(symbols: &[Symbol]) -> bool {
    let is_in_place = |(place, symbol): (usize, &Symbol)| {
        symbol.digit().is_none_or(|digit| digit == place % 9 + 1)
    };
    symbols.iter().enumerate().all(is_in_place)
        && symbols.iter().filter_map(|symbol| symbol.digit()).count() > 9
}

/// Whether the words of a span are groups of cells, rather than what a stray character has parted.
fn is_grouped(span: &Span, text: &str) -> bool {
    let is_even = span.words.len() > 2 && span.words.iter().all(|&word| word == span.words[0]);
    let has_stray_spaces =
        span.words.len() > 1 && span.cells() == 81 && span.words.iter().all(|&word| word >= 9);
    is_even || has_stray_spaces && text.chars().all(|c| c == ' ' || is_in_word(c))
}

/// Whether the length is far likelier to be that of a damaged 9×9 than of another size.
fn is_suspect(span: &Span, text: &str, context: &Context) -> bool {
    let has_no_high_value = span.cells() > 81 && text.chars().all(is_mark) && text.contains('9');
    let is_among_classics = context.last_size() == Some(9) && context.hints.size.is_none();
    let is_sound = || {
        let symbols: Vec<Symbol> = text.chars().map(Symbol::Char).collect();
        let board = { *context }.read(&symbols).ok().and_then(|(puzzle, _)| puzzle.to_board());
        let givens = symbols.iter().filter(|symbol| symbol.is_given()).count();
        board.is_some_and(|board| board.clash().is_none() && givens >= board.size() - 1)
    };
    is_among_classics
        && span.is_whole()
        && (matches!(span.cells(), 25 | 49 | 64) || has_no_high_value)
        && !is_sound()
}

fn read_span(source: Source<'_>, span: &Span, context: &mut Context) -> Reading {
    let (start, text) = (span.range.start, &source.text[span.range.clone()]);
    if is_suspect(span, text, context) {
        let cause = format!("expected 81 cells as before, found {}", span.cells());
        return Err(source.fault(span.range.end, cause).with_setting(Setting::Size));
    }
    let (is_grouped, has_spaces) = (is_grouped(span, text), is_spaced_out(text));
    let cells = || text.char_indices().filter(|&(_, c)| !is_grouped || is_in_word(c));
    if let Some((offset, stray)) = cells().find(|&(_, c)| !is_in_word(c) && !has_spaces) {
        return Err(
            source.fault(start + offset, format!("{stray:?} is neither a digit nor a blank"))
        );
    }
    let symbols: Vec<Symbol> =
        cells().map(|(_, c)| if c == ' ' { Symbol::Empty } else { Symbol::Char(c) }).collect();
    if is_grouped && is_candidate_row(&symbols) {
        return Err(source.fault(start, PENCIL_MARKS));
    }
    context.read(&symbols).map_err(|flaw| {
        let offset = cells().nth(flaw.index).map_or(text.len(), |(offset, _)| offset);
        flaw.at(source, start + offset)
    })
}

/// The id that `before` gives the puzzle after it.
fn id(before: &str) -> Option<&str> {
    let is_padding = |c: char| c.is_whitespace() || is_quote(c) || ",;:|=-_#[({".contains(c);
    Some(before.trim_matches(is_padding).trim_end_matches(['.', ')'])).filter(|id| !id.is_empty())
}

/// The records of a line, and faults in the solutions beside them. Prose has none.
pub fn read(source: Source<'_>, context: &mut Context) -> Vec<Found> {
    let text = source.text;
    if is_pencilled(text) {
        return vec![Found::broken(source.line, source.fault(0, PENCIL_MARKS))];
    }
    let spans = match is_spaced_out(text) {
        true => vec![Span { range: 0..text.len(), words: vec![text.len()] }],
        false => boards(text, context),
    };
    let mut found: Vec<Found> = Vec::new();
    for span in &spans {
        let mut record = record(source.line, read_span(source, span, context), Style::default());
        if let Some(id) = id(&text[..span.range.start]).filter(|_| found.is_empty()) {
            record = record.with_id(id);
        }
        // In `PUZZLE,` the field for the solution is there, and empty.
        if spans.len() == 1 && text[span.range.end..].trim_end() == "," {
            record =
                record.with_unread_solution(|| crate::text::UnreadSolution::Text(String::new()));
        }
        let symbols = text[span.range.clone()].chars().map(Symbol::Char);
        found.push(Found::new(record, looks_full(symbols)));
    }
    mark_answers(&mut found, &spans);
    found
}

/// Marks each board that is the solution of the one before it on the line.
fn mark_answers(found: &mut [Found], spans: &[Span]) {
    if let [first, second] = found
        && first.is_full
        && !second.is_full
        && first.extends(second)
    {
        if let Some(id) = first.record.id() {
            second.record = second.record.clone().with_id(id);
        }
        std::mem::swap(first, second);
    }
    for index in 1..found.len() {
        let (before, this) = (&found[index - 1], &found[index]);
        let is_piece = spans[index].cells() < 72 && this.record.puzzle().is_err();
        let is_like = this.is_full && !before.is_full || found.len() == 2 && this.extends(before);
        found[index].is_answer = is_piece || !before.is_answer && is_like;
    }
}

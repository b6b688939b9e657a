//! What each layout has no place for.

use grid_core::variant::Shape;
use grid_core::{Board, Puzzle, Regions, ValueSet, Variant};

use crate::Format;

/// What `format` has no place for. The f-puzzles writer finds its own few gaps.
#[inline]
pub fn loss(puzzle: &Puzzle, format: Format) -> Option<&'static str> {
    match (puzzle, format) {
        (Puzzle::Grid(_), _)
        | (_, Format::Json | Format::Jsonl | Format::Csv | Format::Fpuzzles | Format::Link)
        | (Puzzle::Queen(_), Format::Spaced) => None,
        (Puzzle::Board(board), _) => board_loss(board, format),
        (Puzzle::Variant(variant), _) => variant_loss(variant, format),
        _ => Some("shape"),
    }
}

fn board_loss(board: &Board, format: Format) -> Option<&'static str> {
    match format {
        _ if !board.cages().is_empty() => Some("cages"),
        _ if board.has_diagonals() => Some("diagonals"),
        Format::Boxed if has_drawn_boxes(board) => None,
        _ if !board.is_plain() => Some("regions"),
        Format::Tudoku if board.size() != 9 => Some("size"),
        _ => None,
    }
}

/// Whether a frame tells the shape of its boxes. One around each row or column does not.
fn has_drawn_boxes(board: &Board) -> bool {
    matches!(board.regions(), Regions::Boxes { rows: 2.., columns: 2.. })
}

/// A title is no rule, but a drawing that nothing explains may well be one.
fn variant_loss(variant: &Variant, format: Format) -> Option<&'static str> {
    let lost = match (variant.to_board(), variant.rules().first()) {
        (Some(board), _) => board_loss(&board, format),
        (None, Some(rule)) => Some(rule.name()),
        (None, None) if variant.has_pencil_marks() => Some("pencil marks"),
        (None, None) => Some("regions"),
    };
    lost.or_else(|| has_unexplained_drawings(variant).then_some("drawings"))
}

fn has_unexplained_drawings(variant: &Variant) -> bool {
    variant.notes().drawings.iter().any(|drawing| !drawing.is_explained())
}

/// A puzzle whose only further rule is its pencil marks, as a line or a frame of candidates.
pub fn as_candidates(variant: &Variant, format: Format) -> Option<String> {
    let is_plain = variant.rules().is_empty()
        && Shape::new(variant.size()).as_ref() == Ok(variant.shape())
        && !has_unexplained_drawings(variant);
    let candidates = variant.candidates();
    // With an empty cell the text might be taken for a board with blanks.
    if !is_plain || !variant.has_pencil_marks() || candidates.cells().contains(&ValueSet::EMPTY) {
        return None;
    }
    match (format, variant.shape().box_size()?) {
        (Format::Line, _) => Some(candidates.to_line() + "\n"),
        (Format::Boxed, (rows, columns)) => Some(candidates.to_framed(rows, columns)),
        _ => None,
    }
}

//! Breaking text into lines.

use super::font::{is_wide, one_line};

/// Chinese and Japanese signs that may not start a line, and those that may not end one.
const CLOSING: &str = "、。，．・：；！？）」』】》〉ー々";
const OPENING: &str = "（「『【《〈";

/// Lines no wider than `room`, unless one word is.
pub(super) fn wrap(text: &str, room: f32, width: impl Fn(&str) -> f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut taken = 0.0;
    for word in one_line(text).split(' ').filter(|word| !word.is_empty()) {
        for (index, piece) in pieces(word).into_iter().enumerate() {
            let space = if index == 0 { " " } else { "" };
            taken += width(space) + width(piece);
            match lines.last_mut() {
                Some(line) if taken <= room => line.extend([space, piece]),
                _ => {
                    lines.push(piece.into());
                    taken = width(piece);
                }
            }
        }
    }
    lines
}

/// The word, cut wherever a script without spaces allows a new line.
fn pieces(word: &str) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (before, (at, after)) in word.chars().zip(word.char_indices().skip(1)) {
        let is_open = !OPENING.contains(before) && !CLOSING.contains(after);
        if is_wide(before) && is_wide(after) && is_open {
            pieces.push(&word[start..at]);
            start = at;
        }
    }
    pieces.push(&word[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_between_ideographs() {
        let lines = |text| wrap(text, 4.0, |part| part.chars().count() as f32);
        assert_eq!(lines("a  bc d\nlonger e\u{a0}f gh"), ["a bc", "d", "longer", "e\u{a0}f", "gh"]);
        assert_eq!(lines("数独入門、初級編"), ["数独入", "門、初級", "編"]);
    }
}

//! Where the cells of a 9×9 stand in a text, and what they hold.

use std::iter;
use std::ops::Range;

use super::row::trimmed;

/// What may stand for a blank among digits. A full board needs none, and a frame may have dots.
pub const BLANKS: [&str; 12] = ["", "0.", "0", ".", "_", "*", "xX", "-", "?", "·•", "–—", "□"];
/// The longest cell of a list, as in `\"5.0\"`.
const LONGEST_CELL: usize = 8;

/// Each character of `text`, and its place. A JSON escape is one: `\u00b7` is `·`, and holds no 7.
pub fn characters(bytes: &[u8], text: Range<usize>) -> impl Iterator<Item = (char, Range<usize>)> {
    let mut at = text.start;
    iter::from_fn(move || {
        let rest = &bytes[at..text.end];
        let (character, length) = match *rest.first()? {
            b'\\' => escape(rest),
            byte if byte.is_ascii() => (byte.into(), 1),
            _ => {
                let first = rest[..rest.len().min(4)].utf8_chunks().next()?.valid().chars().next();
                first.map_or((char::REPLACEMENT_CHARACTER, 1), |it| (it, it.len_utf8()))
            }
        };
        at += length;
        Some((character, at - length..at))
    })
}

/// The character that these backslashes start, and its length. JSON within JSON doubles them.
fn escape(text: &[u8]) -> (char, usize) {
    let slashes = text.iter().take_while(|&&byte| byte == b'\\').count();
    let hex =
        text[slashes..].strip_prefix(b"u").and_then(|rest| str::from_utf8(rest.get(..4)?).ok());
    let Some(code) = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()) else {
        return ('\\', slashes);
    };
    // An escape has 1, 2 or 4 of its own, so `\\\u00b7` is a backslash and then `·`.
    let own = 1 << slashes.trailing_zeros();
    if own < slashes {
        return ('\\', slashes - own);
    }
    let character = char::from_u32(code).filter(|it| !it.is_ascii());
    (character.unwrap_or(char::REPLACEMENT_CHARACTER), slashes + "u0000".len())
}

/// Each digit from 1 to 9 in `text`, and where it stands.
pub fn digits(bytes: &[u8], text: Range<usize>) -> impl Iterator<Item = (u8, usize)> {
    let givens = characters(bytes, text).filter(|(character, _)| is_given(*character));
    givens.map(|(character, place)| (character as u8 - b'0', place.start))
}

fn is_given(character: char) -> bool {
    matches!(character, '1'..='9')
}

/// The places of the digits and of these `blanks`. `-1` is one blank too, but not in `5-1` or `-198`.
pub fn marks(bytes: &[u8], text: Range<usize>, blanks: &str) -> Vec<Range<usize>> {
    let is_mark = |character: char| is_given(character) || blanks.chars().any(|it| it == character);
    let is_joined = |byte: &u8| *byte == b'-' || byte.is_ascii() && is_mark(char::from(*byte));
    let with_sign = |(_, place): (char, Range<usize>)| {
        let is_negative = !is_mark('-')
            && bytes[text.start..place.end].strip_suffix(b"-1").is_some_and(|before| {
                !before.last().into_iter().chain(bytes[place.end..text.end].first()).any(is_joined)
            });
        place.start - usize::from(is_negative)..place.end
    };
    characters(bytes, text.clone()).filter(|it| is_mark(it.0)).map(with_sign).collect()
}

/// The digit in a cell such as `5`, `"5"` or `5.0`, or 0 for one such as `.`, `null` or `-1`.
/// In a mask, `true` is 1.
pub fn value(cell: &[u8]) -> Option<u8> {
    // Nearly every cell is one byte, and this is asked of each several times.
    if let &[byte] = cell {
        return Some(if is_given(byte.into()) { byte - b'0' } else { 0 });
    }
    let mut digits = digits(cell, 0..cell.len());
    match (digits.next(), digits.next()) {
        (_, Some(_)) => None,
        _ if cell.len() > LONGEST_CELL => None,
        (Some((digit, _)), _) if !cell.contains(&b'-') => Some(digit),
        _ => Some(cell.eq_ignore_ascii_case(b"true").into()),
    }
}

/// The cells in `text`, if it has `count` of them: as the items of lists, or a character each.
pub fn cells(bytes: &[u8], text: Range<usize>, count: usize) -> Option<Vec<Range<usize>>> {
    let items = |separators: &[u8]| {
        let mut start = text.start;
        let items = bytes[text.clone()].split(|byte| separators.contains(byte)).map(|item| {
            start += item.len() + 1;
            trimmed(bytes, start - 1 - item.len()..start - 1, b"[](){} \t\r\n")
        });
        items.collect::<Vec<_>>()
    };
    let words = || Vec::from_iter(items(b" \t\n").into_iter().filter(|word| !word.is_empty()));
    let are_cells = |cells: &Vec<Range<usize>>| {
        let texts = || cells.iter().map(|cell| &bytes[cell.clone()]);
        // One cell is the pattern for all, so none may have a quote or a bar that is its row's.
        let are_alike = |is_blank: bool| {
            let mut lengths =
                texts().filter(|it| (value(it) == Some(0)) == is_blank).map(<[u8]>::len);
            lengths.next().is_none_or(|first| lengths.all(|length| length == first))
        };
        cells.len() == count
            && texts().all(|it| value(it).is_some())
            && are_alike(true)
            && are_alike(false)
    };
    let listed = (text.len() > count).then(|| [items(b","), words()]).into_iter().flatten();
    let single = BLANKS.into_iter().chain([" "]).map(|blanks| marks(bytes, text.clone(), blanks));
    listed.chain(single).find(are_cells)
}

//! From an answer's symbols to its values. The puzzle settles the size, and its givens the alphabet.

use grid_core::text::Alphabet;

use super::value::Content;

pub fn is_blank(symbol: u8) -> bool {
    b".-_*?".contains(&symbol)
}

/// The symbol of `value` in the alphabet of digits.
pub fn symbol_of(value: u32) -> Option<u8> {
    char::from_digit(value, 36).map(|symbol| symbol.to_ascii_uppercase() as u8)
}

/// The answer that `symbols`, one for each cell, give to the puzzle with these `givens`.
pub fn read(symbols: &[u8], givens: &[u8]) -> Content {
    if symbols.len() != givens.len() {
        let (expected, found) = (givens.len(), symbols.len());
        return Content::Malformed(format!("expected {expected} cells, found {found}"));
    }
    let size = givens.len().isqrt();
    let zeros = symbols.iter().filter(|&&symbol| symbol == b'0').count();
    // Of equally good readings the last wins. Zeros are values only if there are few enough.
    let alphabets: &[Alphabet] = match size {
        ..=9 => &[Alphabet::Letters, Alphabet::Digits],
        _ if (1..=size).contains(&zeros) => &[Alphabet::Letters, Alphabet::Digits, Alphabet::Hex],
        _ => &[Alphabet::Hex, Alphabet::Letters, Alphabet::Digits],
    };
    let reading = |&alphabet: &Alphabet| -> Option<Vec<u8>> {
        symbols.iter().map(|&symbol| value(symbol, alphabet, size)).collect()
    };
    let fit = |values: &Vec<u8>| {
        (kept(values, givens), values.iter().all(|&value| usize::from(value) <= size))
    };
    match alphabets.iter().filter_map(reading).max_by_key(fit) {
        Some(values) => Content::of_values(&values),
        None => {
            let is_odd = |&&symbol: &&u8| value(symbol, Alphabet::Digits, size).is_none();
            let odd = symbols.iter().find(is_odd).map_or('?', |&symbol| symbol.into());
            Content::Malformed(format!("{odd:?} is no value of a {size}×{size} board"))
        }
    }
}

fn value(symbol: u8, alphabet: Alphabet, size: usize) -> Option<u8> {
    if is_blank(symbol) || size <= 9 && symbol.eq_ignore_ascii_case(&b'x') {
        return Some(0);
    }
    let digit = char::from(symbol).to_digit(36)? as u8;
    match alphabet {
        Alphabet::Hex => Some(digit + 1),
        Alphabet::Letters if digit == 0 => Some(0),
        Alphabet::Letters => digit.checked_sub(10).map(|letter| letter + 1),
        _ => (size > 9 || digit <= 9).then_some(digit),
    }
}

fn kept(values: &[u8], givens: &[u8]) -> usize {
    values.iter().zip(givens).filter(|&(value, &given)| given != 0 && *value == given).count()
}

/// Whether `content` keeps most of `givens`, which the answer to another puzzle does not.
pub fn is_meant_for(content: &Content, givens: &[u8]) -> bool {
    let count = givens.iter().filter(|&&given| given != 0).count();
    content.values().is_some_and(|values| 4 * kept(values, givens) >= 3 * count)
}

/// Whether no column of these `rows` repeats a symbol. Rows from two grids all but never pass.
pub fn is_one_grid<'a>(rows: impl Iterator<Item = &'a [u8]> + Clone, size: usize) -> bool {
    let has_no_repeat = |column: usize| {
        let mut is_seen = [false; 256];
        rows.clone().all(|row| !std::mem::replace(&mut is_seen[usize::from(row[column])], true))
    };
    rows.clone().all(|row| row.len() == size) && (0..size).all(has_no_repeat)
}

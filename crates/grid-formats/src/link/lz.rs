//! Expanding LZ-string's base64 form. The `lz-str` crate does this too, but without a limit, and
//! what a payload expands to can grow as the square of its length.

use std::ops::Range;

/// The most UTF-16 units that a payload may expand to. A 25×25 with every cell marked takes 60,000.
const LONGEST_TEXT: usize = 4_000_000;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
// The first three codes. Each later one stands for a phrase that has been output.
const NARROW_UNIT: usize = 0;
const WIDE_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// Why a payload gives no text, in words that follow "the link".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("holds {0:?}, which is no part of its encoding")]
    Symbol(char),
    #[error("is cut short")]
    CutShort,
    #[error("is damaged")]
    Damaged,
    #[error("is damaged, or followed by other text")]
    Trailing,
    #[error("expands to more than {LONGEST_TEXT} characters, which no puzzle needs")]
    TooLong,
}

/// The six bits of each symbol, high bit first.
struct Bits<'a> {
    symbols: std::str::Chars<'a>,
    current: usize,
    left: u32,
}

impl Bits<'_> {
    /// A number of `width` bits, low bit first.
    fn read(&mut self, width: u32) -> Result<usize, Error> {
        let mut number = 0;
        for place in 0..width {
            if self.left == 0 {
                let symbol = self.symbols.next().ok_or(Error::CutShort)?;
                let value = ALPHABET.iter().position(|&known| char::from(known) == symbol);
                (self.current, self.left) = (value.ok_or(Error::Symbol(symbol))?, 6);
            }
            self.left -= 1;
            number |= (self.current >> self.left & 1) << place;
        }
        Ok(number)
    }
}

/// The text of `payload`. What follows its end mark is an error unless it is padding.
pub fn decompress(payload: &str) -> Result<String, Error> {
    let mut bits = Bits { symbols: payload.trim_end_matches('=').chars(), current: 0, left: 0 };
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = Vec::new();
    // Where the output of the last code starts.
    let mut previous = None;
    loop {
        let (start, codes) = (text.len(), FIRST_PHRASE + phrases.len());
        match bits.read(codes.ilog2() + 1)? {
            END => break,
            code @ (NARROW_UNIT | WIDE_UNIT) => {
                text.push(bits.read(if code == NARROW_UNIT { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            code if code < codes => text.extend_from_within(phrases[code - FIRST_PHRASE].clone()),
            // The phrase that is about to be added: the last output, and its own first unit.
            code => {
                let previous = previous.filter(|_| code == codes).ok_or(Error::Damaged)?;
                text.extend_from_within(previous..);
                text.push(text[previous]);
            }
        }
        if text.len() > LONGEST_TEXT {
            return Err(Error::TooLong);
        }
        phrases.extend(previous.map(|previous| previous..start + 1));
        previous = Some(start);
    }
    // Two links run together must not pass for the first alone.
    if bits.symbols.any(|symbol| symbol != 'A') {
        return Err(Error::Trailing);
    }
    Ok(String::from_utf16_lossy(&text))
}

#[cfg(test)]
mod tests {
    use lz_str::compress_to_base64;

    use super::*;

    #[test]
    fn it_undoes_the_library_s_compression() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..300 {
            let symbols = ['a', 'a', 'a', 'b', 'é', '◯', '🦀'];
            let text: String =
                (0..length).map(|_| symbols[random.usize(..symbols.len())]).collect();
            assert_eq!(decompress(&compress_to_base64(&text)), Ok(text));
        }
    }

    #[test]
    fn a_short_payload_cannot_fill_the_memory() {
        // After one `a`, each code asks for the last output and one more.
        let mut codes = vec![(NARROW_UNIT, 2), (usize::from(b'a'), 8)];
        codes.extend((4..100_000).map(|code: usize| (code, code.ilog2() + 1)));
        let bits: Vec<usize> = codes
            .iter()
            .flat_map(|&(code, width)| (0..width).map(move |bit| code >> bit & 1))
            .collect();
        let symbol = |bits: &[usize]| ALPHABET[bits.iter().fold(0, |value, bit| 2 * value + bit)];
        let payload: String = bits.chunks_exact(6).map(symbol).map(char::from).collect();
        assert_eq!(decompress(&payload), Err(Error::TooLong));
    }
}

//! Holding an input to its statement, byte for byte. The readers forgive; this does not.

use std::ops::RangeInclusive;

use grid_core::{Grid, QueenBoard, Verdict};
use grid_formats::ReadError;
use tudoku::Cause;

use super::statement::{LARGEST_SIDE, Statement};

type Result<T> = std::result::Result<T, ReadError>;

impl Statement {
    /// Holds `input` to the statement's exact layout and bounds. Tudoku's rule must finish each board,
    /// and a Sudoku must have one solution. A queen's board that has no walk is a valid input.
    ///
    /// ```
    /// use gridsolve::contest::Statement;
    ///
    /// assert!(Statement::Queen.validate(b"1 2 1\n5 5\n").is_ok());
    /// let faults = Statement::Queen.validate(b"1 2 1\n5 7 \n").unwrap_err();
    /// assert_eq!(faults[0].to_string(), "line 2: expected the end of the line, found a space");
    /// ```
    ///
    /// # Errors
    /// Each board that breaks the statement's promise, up to the first fault in the layout or bounds.
    pub fn validate(self, input: &[u8]) -> std::result::Result<(), Vec<ReadError>> {
        let (mut text, mut faults) = (Text { input, at: 0, line: 1 }, Vec::new());
        let layout = match self {
            Self::Tudoku => tudoku(&mut text, &mut faults),
            Self::Sudoku => sudoku(&mut text, &mut faults),
            Self::Queen => queen(&mut text),
        };
        faults.extend(layout.and_then(|()| text.end()).err());
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }
}

fn tudoku(text: &mut Text, faults: &mut Vec<ReadError>) -> Result<()> {
    let count = text.number("the number of scenarios", 1..=u32::MAX.into())?;
    text.end_line()?;
    for scenario in 1..=count {
        let (line, mut values) = (text.line, [0; 81]);
        let within = |fault: ReadError| fault.within(&format!("scenario {scenario} of {count}"));
        for row in values.chunks_mut(9) {
            for value in row {
                *value = text.one_of(b"0123456789", "a digit").map_err(within)? - b'0';
            }
            text.end_line().map_err(within)?;
        }
        let cause = match Grid::from_values(values).as_ref().map(tudoku::solve) {
            Some(Err(unfinished)) => Some::<Cause>(unfinished.cause),
            _ => None,
        };
        faults.extend(cause.map(|cause| within(ReadError::new(line, cause.to_string()))));
        text.one_of(b"\n", "an empty line").map_err(within)?;
    }
    Ok(())
}

fn queen(text: &mut Text) -> Result<()> {
    let rows = text.number("n", 1..=LARGEST_SIDE as u64)?;
    text.one_of(b" ", "a space and m")?;
    let columns = text.number("m", 1..=LARGEST_SIDE as u64)?;
    text.one_of(b" ", "a space and k")?;
    text.number("k", 0..=rows * columns - 1)?;
    text.end_line()?;
    let next_mark = format!("a space and more marks, as m is {columns}");
    for _ in 0..rows {
        for column in 0..columns {
            if column > 0 {
                text.one_of(b" ", &next_mark)?;
            }
            text.number("a mark", 0..=QueenBoard::MAX_MARK.into())?;
        }
        text.end_line()?;
    }
    Ok(())
}

fn sudoku(text: &mut Text, faults: &mut Vec<ReadError>) -> Result<()> {
    let _ = text.skip("grid=") || text.skip("grid = ");
    let puzzle = lists(text)?;
    let solution = if text.skip(" → ") { Some(lists(text)?) } else { None };
    let cause = match sudoku_simd::Solver::new().solve(&puzzle) {
        Verdict::Unique(only) => solution
            .filter(|stored| *stored != only)
            .map(|_| "the solution after the arrow is wrong".to_owned()),
        Verdict::Multiple => Some("the puzzle has more than one solution".to_owned()),
        _ => Some(match puzzle.clash() {
            Some(clash) => format!("the givens clash: {clash}"),
            None => "the puzzle has no solution".to_owned(),
        }),
    };
    faults.extend(cause.map(|cause| ReadError::new(1, cause)));
    text.end_line()
}

/// Nine lists of nine strings, all in the same quotes. Python and JSON allow white space between them.
fn lists(text: &mut Text) -> Result<Grid> {
    let (mut symbols, mut quotes) = ([0; 81], &b"'\""[..]);
    text.one_of(b"[", "`[`, which opens the nine lists")?;
    for (row, symbols) in symbols.chunks_mut(9).enumerate() {
        if row > 0 {
            text.token(b",", "a comma and the next of nine rows")?;
        }
        text.token(b"[", "`[`, which opens a row")?;
        for (column, symbol) in symbols.iter_mut().enumerate() {
            if column > 0 {
                text.token(b",", "a comma and the next of nine cells")?;
            }
            quotes = if text.token(quotes, "a cell in quotes")? == b'"' { b"\"" } else { b"'" };
            *symbol = text.one_of(b".123456789", "a digit from 1 to 9, or `.`")?;
            text.one_of(quotes, "the closing quote")?;
        }
        text.token(b"]", "`]` after nine cells")?;
    }
    text.token(b"]", "`]` after nine rows")?;
    Ok(Grid::from_ascii(&symbols).expect("each symbol was checked"))
}

/// An input, and how far it has been accepted.
struct Text<'a> {
    input: &'a [u8],
    at: usize,
    line: u64,
}

impl Text<'_> {
    fn one_of(&mut self, bytes: &[u8], expected: &str) -> Result<u8> {
        let byte = self.input.get(self.at).filter(|byte| bytes.contains(byte));
        let byte = *byte.ok_or_else(|| self.unexpected(expected))?;
        self.at += 1;
        self.line += u64::from(byte == b'\n');
        Ok(byte)
    }

    /// As [`one_of`](Self::one_of), after any spaces and line breaks.
    fn token(&mut self, bytes: &[u8], expected: &str) -> Result<u8> {
        while matches!(self.input.get(self.at), Some(b' ' | b'\n')) {
            self.one_of(b" \n", expected)?;
        }
        self.one_of(bytes, expected)
    }

    fn skip(&mut self, text: &str) -> bool {
        let is_next = self.input[self.at..].starts_with(text.as_bytes());
        self.at += if is_next { text.len() } else { 0 };
        is_next
    }

    fn number(&mut self, name: &str, bounds: RangeInclusive<u64>) -> Result<u64> {
        let rest = &self.input[self.at..];
        let sign = usize::from(rest.starts_with(b"-"));
        let digits = rest[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let spelling = String::from_utf8_lossy(&rest[..sign + digits]);
        let number = spelling.parse().ok().filter(|number| bounds.contains(number));
        let (low, high) = bounds.into_inner();
        match number {
            _ if digits == 0 => Err(self.unexpected(name)),
            None => Err(self.fault(format!("{name} is {spelling:.30}, not from {low} to {high}"))),
            Some(_) if digits > 1 && rest[0] == b'0' => {
                Err(self.fault(format!("{name} has a leading zero")))
            }
            Some(number) => {
                self.at += digits;
                Ok(number)
            }
        }
    }

    fn end_line(&mut self) -> Result<()> {
        match self.at == self.input.len() {
            true => Err(self.fault("the last line has no line break".to_owned())),
            false => self.one_of(b"\n", "the end of the line").map(drop),
        }
    }

    fn end(&self) -> Result<()> {
        if self.at == self.input.len() {
            Ok(())
        } else {
            Err(self.unexpected("the end of the input"))
        }
    }

    fn unexpected(&self, expected: &str) -> ReadError {
        let rest = &self.input[self.at..];
        let is_line_start = self.input[..self.at].last().is_none_or(|&byte| byte == b'\n');
        let found = match rest.utf8_chunks().next().map(|chunk| chunk.valid().chars().next()) {
            None => "the end of the input".to_owned(),
            Some(None) => "a byte that is not UTF-8".to_owned(),
            Some(Some('\n')) if is_line_start => "an empty line".to_owned(),
            Some(Some('\n')) => "the end of the line".to_owned(),
            Some(Some('\r')) => "a carriage return".to_owned(),
            Some(Some('\u{feff}')) => "a byte order mark".to_owned(),
            Some(Some(' ')) => "a space".to_owned(),
            Some(Some('\t')) => "a tab".to_owned(),
            Some(Some(symbol)) => format!("{symbol:?}"),
        };
        self.fault(format!("expected {expected}, found {found}"))
    }

    fn fault(&self, cause: String) -> ReadError {
        /// How many bytes of the line are kept on either side of the fault.
        const REACH: usize = 200;

        let is_break = |byte: &u8| *byte == b'\n';
        let before = self.input[self.at.saturating_sub(REACH)..self.at].rsplit(is_break).next();
        let after =
            self.input[self.at..self.input.len().min(self.at + REACH)].split(is_break).next();
        let [before, after] =
            [before, after].map(|part| String::from_utf8_lossy(part.unwrap_or_default()));
        ReadError::new(self.line, cause).with_excerpt(format!("{before}{after}"), before.len())
    }
}

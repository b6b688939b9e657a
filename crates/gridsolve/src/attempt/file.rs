//! Where answers come from: a file of them, a piece of text, or a puzzle's own record.

use std::fmt;
use std::io::{BufRead, Cursor, Read};

use grid_core::text::{Setting, UnreadSolution};
use grid_formats::{InputFormat, Kind, Options, ReadError};

use super::columns::{ANSWER_NAMES, is_answer_name, with_answers};
use super::json::{JsonAnswers, Sample};
use super::text::{TextAnswers, parse};
use super::value::{Attempt, Content};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::record::Record;

/// Enough of a file to hold its first records, even if each has a long prompt in it.
const HEAD: u64 = 1 << 16;

type Input<'a> = Box<dyn Read + Send + 'a>;
type Text<'a> = Box<dyn BufRead + Send + 'a>;

/// The answers in one file, in the order of their puzzles: a program's output, or a table or JSON.
///
/// ```
/// use gridsolve::{Attempts, Judgement, Options, Puzzle, Solver};
///
/// let queen: Puzzle = "1 3 1\n9 0 4\n".parse()?;
/// let mut answers = Attempts::new("2 0 1\r\n".as_bytes(), &Options::default())?;
/// let check = Solver::new().check(&queen, &answers.next_for(&queen)?)?;
/// assert_eq!((check.verdict, answers.surplus()?), (Judgement::Right, None));
/// # Ok::<(), gridsolve::Error>(())
/// ```
pub struct Attempts<'a>(Source<'a>);

enum Source<'a> {
    Text(TextAnswers<Text<'a>>),
    Json(JsonAnswers<Text<'a>>),
    /// With the column that the caller chose.
    Records(Box<grid_formats::Reader<Input<'a>>>, Option<String>),
}

impl<'a> Attempts<'a> {
    /// Starts on `input`. In a table or JSON, an answer is a record's solution if it has a place for
    /// one, and otherwise its board; [`Options::column`] names another place.
    ///
    /// # Errors
    /// When the input fails or is not text, or several columns or keys hold answers and none is named.
    pub fn new(mut input: impl Read + Send + 'a, options: &Options) -> Result<Self> {
        let head = head_of(&mut input)?;
        let (text, is_cover) = (text_of(&head), options.kind == Some(Kind::Cover));
        let sample = Sample::of(if is_cover { "" } else { &text });
        let first_line = text.lines().next().map(|line| line.trim_matches('"'));
        let has_records = match (options.from, &options.column) {
            _ if is_cover => false,
            (Some(format), _) => format != InputFormat::Text,
            // In a table of one column an empty line is a row, as it is in plain text.
            (None, Some(name)) => first_line != Some(name),
            (None, None) => has_records(&head, &text),
        };
        let key = match &options.column {
            None if has_records => only_column(columns(&head, &sample))?,
            name => name.clone(),
        };
        let input: Input<'a> = Box::new(Cursor::new(head.clone()).chain(input));
        // A queen's row may be as long as a Sudoku, and our own `status` may stand for the answer.
        let is_list = sample.is_list_of_answers() && options.kind != Some(Kind::Queen);
        let is_ours = options.column.is_none() && sample.has_key("givens");
        let is_keyed = key.as_ref().is_some_and(|key| sample.has_key(key)) && !is_ours;
        if (is_list || is_keyed) && options.from != Some(InputFormat::Text) {
            return Ok(Self(Source::Json(sample.reader(Box::new(decoded(input)?), key))));
        }
        if !has_records {
            let mut answers = TextAnswers::<Text<'a>>::new(Box::new(decoded(input)?));
            if first_line.is_some_and(|line| {
                key.as_deref() == Some(line) || is_answer_name(line) && !is_cover
            }) {
                answers.skip_header()?;
            }
            return Ok(Self(Source::Text(answers)));
        }
        let mut options = options.clone();
        options.kind = None;
        options.explain = true;
        if options.column.is_none() {
            options.column = lone_key(&head, &options);
        }
        Ok(Self(Source::Records(
            Box::new(grid_formats::Reader::new(input, &options)?),
            options.column,
        )))
    }

    /// The columns or keys that hold answers at the start of `input`.
    #[doc(hidden)]
    pub fn columns(mut input: impl Read) -> Vec<String> {
        let head = head_of(&mut input).unwrap_or_default();
        let text = text_of(&head);
        if has_records(&head, &text) { columns(&head, &Sample::of(&text)) } else { Vec::new() }
    }

    /// The answer to `puzzle`, which is the next. After the last one, each is missing.
    ///
    /// # Errors
    /// When the input fails.
    #[inline]
    pub fn next_for(&mut self, puzzle: &Puzzle) -> Result<Attempt> {
        let (records, column) = match &mut self.0 {
            Source::Text(text) => return Ok(text.next(Some(puzzle))?),
            Source::Json(json) => return Ok(json.next(puzzle)?),
            Source::Records(records, column) => (records, column),
        };
        let Some(record) = next_record(records)? else { return Ok(Attempt::default()) };
        let stored = stored(&record, puzzle).filter(|_| column.is_none());
        let content = stored.unwrap_or_else(|| match record.puzzle() {
            // Its marks are the puzzle, not an answer.
            Ok(grid_core::Puzzle::Queen(_)) => Content::Missing,
            Ok(board) => of_board(board),
            Err(fault) => of_fault(fault.cause()),
        });
        Ok(content.on_line(record.line()))
    }

    /// Passes over the answer to a puzzle that could not be read.
    ///
    /// # Errors
    /// When the input fails.
    pub fn skip(&mut self) -> Result<()> {
        match &mut self.0 {
            Source::Text(text) => drop(text.next(None)?),
            Source::Json(json) => drop(json.next_item()?),
            Source::Records(records, _) => drop(next_record(records)?),
        }
        Ok(())
    }

    /// The line on which the file goes on after the last puzzle's answer, if it does.
    ///
    /// # Errors
    /// When the input fails.
    pub fn surplus(self) -> Result<Option<u64>> {
        match self.0 {
            Source::Text(mut text) => Ok(text.surplus()?),
            Source::Json(mut json) => Ok(json.next_item()?.map(|(line, _)| line)),
            Source::Records(mut records, _) => {
                Ok(next_record(&mut records)?.map(|next| next.line()))
            }
        }
    }
}

impl fmt::Debug for Attempts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Attempts").finish_non_exhaustive()
    }
}

impl Attempt {
    /// Reads `text` as one answer to `puzzle`: a board in any plain layout, a word such as `none` or
    /// `wrong board`, or the options of an exact cover.
    pub fn parse(text: &str, puzzle: &Puzzle) -> Self {
        parse(text, puzzle).into()
    }

    /// The answer that is stored in `record` beside its `puzzle`.
    #[inline]
    pub fn stored_in(record: &Record, puzzle: &Puzzle) -> Self {
        record.details().and_then(|record| stored(record, puzzle)).unwrap_or_default().into()
    }
}

/// What stands in the record's place for a solution, if it has one.
#[inline]
fn stored(record: &grid_formats::Record, puzzle: &Puzzle) -> Option<Content> {
    Some(match (record.solution(), record.unread_solution()) {
        (Some(board), _) => of_board(board),
        (None, Some(UnreadSolution::Broken(cause))) => Content::Malformed(cause.clone()),
        (None, Some(UnreadSolution::Text(text))) => parse(text, puzzle),
        (None, None) => return None,
    })
}

#[inline]
fn of_board(board: &grid_core::Puzzle) -> Content {
    match board {
        grid_core::Puzzle::Grid(grid) => Content::Grid(*grid),
        sudoku => Content::of_values(sudoku.values()),
    }
}

/// A field that is no board may be empty, or a word such as `none`.
fn of_fault(cause: &str) -> Content {
    let word = match cause.strip_prefix("expected a puzzle, found ") {
        Some("nothing") => Some(Content::Missing),
        found => found.and_then(|text| Content::of_word(text.trim_matches('"'))),
    };
    word.unwrap_or_else(|| Content::Malformed(cause.to_owned()))
}

/// The columns or keys that hold answers.
fn columns(head: &[u8], sample: &Sample) -> Vec<String> {
    const ROWS: usize = 50;

    let keys = sample.keys_with_answers();
    if !keys.is_empty() {
        return keys;
    }
    let mut options = Options::default();
    options.keep_columns = true;
    let rows = grid_formats::Reader::new(head, &options).into_iter().flatten().take(ROWS);
    with_answers(Vec::from_iter(rows.flatten()).iter().flat_map(|row| row.columns()))
}

/// To guess between the true solutions and a model's predictions could give it a perfect score.
fn only_column(mut names: Vec<String>) -> Result<Option<String>> {
    if names.len() > 1 {
        let cause = format!("there are answers in each of {names:?}");
        return Err(ReadError::new(1, cause).with_setting(Setting::Column).into());
    }
    Ok(names.pop())
}

/// Faults in no record's place are passed over, unless they lose records.
fn next_record(
    records: &mut grid_formats::Reader<Input<'_>>,
) -> Result<Option<grid_formats::Record>> {
    loop {
        match records.next() {
            Some(Err(grid_formats::Error::Read(_) | grid_formats::Error::Warning(_)))
                if !records.has_broken_off() => {}
            item => return Ok(item.transpose()?),
        }
    }
}

/// The key of answers that stand beside no puzzle, as in `{"id": 1, "output": "…"}`. The reader takes
/// them for stored solutions, and would find no record.
fn lone_key(head: &[u8], options: &Options) -> Option<String> {
    let finds_record = |key: Option<&str>| {
        let mut options = options.clone();
        options.column = key.map(Into::into);
        grid_formats::Reader::new(head, &options)
            .is_ok_and(|mut items| items.any(|item| item.is_ok()))
    };
    let mut keys = ANSWER_NAMES.into_iter();
    (!finds_record(None)).then(|| keys.find(|key| finds_record(Some(key))))?.map(Into::into)
}

/// The text of `input`, whatever its encoding and compression.
fn decoded<R: Read + Send>(input: R) -> Result<impl BufRead + Send> {
    // An exact cover problem is the one kind that the reader hands over unread.
    let mut options = Options::default();
    options.kind = Some(Kind::Cover);
    options.explain = true;
    let text = grid_formats::Reader::new(input, &options)?.into_text();
    Ok(text.ok_or(grid_formats::Error::NoPuzzle)?)
}

fn head_of(input: &mut impl Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

fn text_of(head: &[u8]) -> String {
    let mut bytes = Vec::new();
    // A head may end in the middle of a character or of a gzip block. What came before is enough.
    let _ = decoded(head).map(|text| text.take(HEAD).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Whether a file that starts with `head`, decoded as `text`, is JSON, XML, NumPy's or a table with a header.
fn has_records(head: &[u8], text: &str) -> bool {
    /// More than a cell and its quotes, so that `["1234…` is a list of boards and `["12"` a row.
    const LONG_STRING: usize = 6;

    if head.starts_with(b"\x93NUMPY") || head.starts_with(b"PK\x03\x04") {
        return true;
    }
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(LONG_STRING + 2).collect();
    let first = text.lines().next().unwrap_or_default();
    let names = first.split([',', ';', '\t']);
    let is_name = |name: &str| {
        let name = name.trim_matches('"');
        name.is_empty()
            || name.chars().filter(|c| c.is_alphabetic()).count() * 2 > name.len().max(3)
    };
    ["{\"", "[{", "[[[", "<?"].iter().any(|opening| start.starts_with(opening))
        || start.strip_prefix("[\"").is_some_and(|string| !string.contains('"'))
        || names.clone().count() > 1 && names.clone().all(is_name) && !first.contains(", ")
}

//! Tells from the first lines what an input holds.
//!
//! Nothing is read beyond the first line that holds a whole puzzle, since its writer may be waiting.

mod contest;
mod head;

use std::io::{self, Read};

use grid_core::Grid;
use grid_core::text::internals::{boards, is_headless_object, rounded};
use grid_core::text::{Decoded, Setting, read_queen_board};

use super::parse::clues::{self, Clues};
use super::parse::csv::{Csv, Header, numbers_cells};
use super::parse::json::{self, Json};
use super::parse::xml::{self, Xml};
use super::parse::yaml::{self, Yaml};
use super::stream::Parser;
use super::{Error, InputFormat, Options, OtherContent, text};
use crate::Kind;
use head::{Head, Line};

/// How much of a table is read to see what its columns hold, in bytes.
const SAMPLE: usize = 4000;

/// How many lines may come before the sign of a format, not counting blank lines and comments.
const PREAMBLE: usize = 40;

#[derive(Debug)]
pub enum Detected {
    /// Lines, grids and lists, and what the input seems to be if it has none.
    Text(Option<OtherContent>),
    /// Text whose grids are answered as lines.
    SadMan,
    /// A container, by its parser and its name.
    Parsed(Box<dyn Parser>, InputFormat),
    /// Another problem than Sudoku.
    Other(Kind),
}

pub fn detect<R: Read>(input: &mut Decoded<R>, options: &Options) -> Result<Detected, Error> {
    let mut head = Head::new(input);
    let start = head.fill(|bytes| !bytes.is_empty())?;
    // Cells before a quote are what is left of a JSON string.
    let is_plain =
        start.first_chunk().and_then(Grid::from_ascii).is_some() && start.get(81) != Some(&b'"');
    let is_table = matches!(options.from, Some(InputFormat::Csv | InputFormat::Tsv));
    match (options.kind, options.from) {
        _ if !is_plain && is_binary(start) => return Err(Error::NoPuzzle),
        (Some(kind), _) if kind != Kind::Sudoku => return Ok(Detected::Other(kind)),
        (_, Some(format)) if !is_table => return Ok(parsed(format, options)),
        _ if is_plain && options.column.is_none() && options.answer_column.is_none() => {
            // The rest of the line shows whether it is a table's row.
            head.fill(|bytes| bytes.contains(&b'\n'))?;
            return Ok(Detected::Text(None));
        }
        (None, None)
            if options.hints.size.is_none() && contest::is_matrix(&mut head, options.hints)? =>
        {
            return Ok(Detected::Other(Kind::Cover));
        }
        _ => {}
    }
    head.may_wait = true;
    head.rewind();
    if options.kind.is_none() && !is_table && options.hints.size.is_none_or(|size| size == 9) {
        let kind = contest::kind(&mut head, options.hints)?;
        head.rewind();
        match kind {
            // A line of three numbers starts a list of clues too.
            Some(Kind::Queen)
                if head.whole().is_none_or(|whole| read_queen_board(whole).is_err())
                    && is_all(&head.take(30)?, clues::is_sign) => {}
            Some(kind) => return Ok(Detected::Other(kind)),
            None => {}
        }
        head.rewind();
    }
    sudoku_format(&mut head, options)
}

fn parsed(format: InputFormat, options: &Options) -> Detected {
    let parser: Box<dyn Parser> = match format {
        InputFormat::Json | InputFormat::Jsonl => Box::new(Json::new(options)),
        InputFormat::Yaml => Box::new(Yaml(options.clone())),
        InputFormat::Xml => Box::new(Xml::new(options)),
        InputFormat::Clues => Box::new(Clues(options.hints)),
        InputFormat::SadMan => return Detected::SadMan,
        _ => return Detected::Text(None),
    };
    Detected::Parsed(parser, format)
}

fn is_binary(head: &[u8]) -> bool {
    let head = &head[..head.len().min(512)];
    head.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 2 + head.len() / 32
}

fn is_all(lines: &[Line], is_sign: fn(&[&str]) -> bool) -> bool {
    let indented =
        |line: &Line| if line.indent > 0 { format!(" {}", line.text) } else { line.text.clone() };
    let lines: Vec<String> = lines
        .iter()
        .filter(|line| !line.is_comment() && !line.text.starts_with('%'))
        .map(indented)
        .collect();
    is_sign(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Whether a line may hold a whole board, as one long word or as a list.
fn may_hold_board(line: &str) -> bool {
    let is_board = |word: &str| {
        let cells = word.bytes().filter(|&byte| !byte.is_ascii_lowercase() || byte == b'x').count();
        word.len() >= 16
            && 2 * cells > word.len()
            && word.contains(|c: char| c.is_ascii_alphanumeric() || c == '.')
    };
    let is_list =
        line.matches([',', ' ']).count() >= 15 && (line.len() > 150 || line.contains("[["));
    line.split(|c: char| !c.is_ascii_alphanumeric() && !".-_*".contains(c)).any(is_board)
        || is_list && line.matches(char::is_numeric).count() > 3
}

/// Whether a line may be a row of a grid, or part of a list.
fn may_be_row(line: &str) -> bool {
    let cells = line.matches(|c: char| c.is_numeric() || "._*|".contains(c)).count();
    cells > 3 && line.matches(char::is_lowercase).count() < cells || line.contains("[[")
}

fn sudoku_format<R: Read>(head: &mut Head<'_, R>, options: &Options) -> Result<Detected, Error> {
    let (mut header, mut seen, mut other) = (None::<Header>, Vec::new(), None);
    let is_told =
        options.from.is_some() || options.column.is_some() || options.answer_column.is_some();
    while let Some(line) = head.next()?.filter(|_| seen.len() < PREAMBLE) {
        let has_board = may_hold_board(&line.text);
        if line.is_comment() && !(has_board && header.is_some()) {
            continue;
        }
        let is_puzzle = has_board
            && !numbers_cells(&line.text)
            && !boards(&line.text, 1, options.hints).is_empty();
        let is_puzzle = is_puzzle || text::is_puzzle_line(line.source());
        if let Some(format) =
            sign(head, &line, &seen, is_puzzle)?.filter(|_| options.from.is_none())
        {
            return Ok(parsed(format, options));
        }
        // Bare lists are read as text, which does not tell where each one starts.
        if options.keep_rows
            && seen.is_empty()
            && line.text.starts_with('[')
            && options.from.is_none()
        {
            return Ok(parsed(InputFormat::Json, options));
        }
        other = other.or_else(|| other_content(&line.text));
        let names = Header::read(line.source(), options).filter(|_| !is_puzzle);
        let is_open = line.text.matches('"').count() % 2 == 1;
        let is_data = names.is_none() || is_open || line.text.contains(char::is_numeric);
        let numbered = || {
            (is_puzzle && options.column.is_some() && !line.text.contains(": "))
                .then(|| Header::numbered(line.source(), options))
        };
        let fits = is_data && header.as_mut().is_some_and(|header| header.fits(&line.text));
        if let Some(header) = header.clone().filter(|_| fits).or_else(numbered) {
            if !(options.hints.is_live && (has_board || may_be_row(&line.text)) && !is_open) {
                head.fill(|bytes| bytes.len() > line.start + SAMPLE)?;
            }
            let seems = format!(
                "a table with no boards in its columns {:?}",
                &header.names[..header.names.len().min(8)]
            );
            let is_row = |above: &Line| {
                text::Headerless::find(head.unread(&line).bytes, options.hints)
                    .is_some_and(|mut table| table.is_lost_row(&above.text))
            };
            let has_header = is_told || !seen.last().is_some_and(is_row);
            if has_header && let Some(table) = Csv::new(header, head.unread(&line), options)? {
                return Ok(Detected::Parsed(Box::new(table), InputFormat::Csv));
            }
            let is_first = seen.len() == 1 && other.is_none();
            other = other.or(is_first.then(|| {
                OtherContent::new(seems, "a board is one field, or a field for each cell")
                    .with_setting(Setting::Column)
            }));
        }
        // After a puzzle, only a format in which more may follow is worth waiting for.
        head.may_wait &=
            !(options.hints.is_live && (is_puzzle || names.is_none() && may_be_row(&line.text)));
        let is_done = is_puzzle && !line.text.contains(": ") && !line.text.starts_with("- ");
        header = names.or(header.filter(|_| !line.text.contains(char::is_alphanumeric)));
        seen.push(line);
        if is_done {
            break;
        }
    }
    let has_colon_or_dash =
        seen.first().is_some_and(|first| first.text.contains(':') || first.text.starts_with('-'));
    Ok(match other {
        _ if has_colon_or_dash && is_all(&seen, yaml::is_sign) => {
            parsed(InputFormat::Yaml, options)
        }
        _ if (seen.len() > 3 || seen.iter().any(|line| line.text.ends_with(").")))
            && is_all(&seen, clues::is_sign) =>
        {
            parsed(InputFormat::Clues, options)
        }
        Some(picture)
            if seen.iter().any(|line| line.text.contains("<svg"))
                && !seen.iter().any(|line| line.text.contains("html")) =>
        {
            return Err(picture.into());
        }
        other => Detected::Text(other),
    })
}

/// The format that has such a line.
fn sign<R: Read>(
    head: &mut Head<'_, R>,
    line: &Line,
    before: &[Line],
    is_puzzle: bool,
) -> io::Result<Option<InputFormat>> {
    let (text, is_first) = (&line.text, before.is_empty());
    let is_prose = |line: &Line| line.text.contains([' ', ':']) && !may_be_row(&line.text);
    let may_be_json =
        is_first || text.starts_with("{\"") && line.indent == 0 && before.iter().all(is_prose);
    if may_be_json && is_json(head, line)? || is_headless_object(text) && (is_puzzle || is_first) {
        return Ok(Some(InputFormat::Json));
    }
    let is_page = |bytes: &[u8]| {
        ["<html", "<svg"].iter().any(|tag| memchr::memmem::find(bytes, tag.as_bytes()).is_some())
    };
    if text.contains('<') && xml::is_sign(text, is_first) && !is_page(head.bytes()) {
        return Ok(Some(InputFormat::Xml));
    }
    Ok(text::is_sadman_section(text).then_some(InputFormat::SadMan))
}

/// What a text with this line is, if it turns out to hold no puzzle.
fn other_content(line: &str) -> Option<OtherContent> {
    let starts =
        |start: &str| line.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    Some(match line {
        _ if starts("version https://git-lfs") => {
            OtherContent::new("a Git LFS pointer", "fetch the file with `git lfs pull`")
        }
        _ if starts("<!doctype html") || starts("<html") => OtherContent::new(
            "a web page with no board in its text",
            "save the raw file, not the page that shows it",
        ),
        _ if line.starts_with('<') && line.contains("<svg") => OtherContent::new(
            "an SVG drawing",
            "pictures are not read, so type its digits, a row on each line",
        ),
        _ if starts("p cnf ") => {
            OtherContent::new("a formula in DIMACS form", "give the puzzle that it encodes")
        }
        _ if starts("| ") && line.matches('|').count() == 1 => {
            OtherContent::new("an exact cover problem", "name the file *.dlx")
                .with_setting(Setting::Kind)
        }
        _ if line.split([',', ';', '\t']).any(|field| rounded(field).is_some()) => {
            OtherContent::new(
                "a spreadsheet's export, in which long numbers were rounded",
                "export again with the column formatted as text",
            )
        }
        _ => return None,
    })
}

fn is_json<R: Read>(head: &mut Head<'_, R>, line: &Line) -> io::Result<bool> {
    let sign = |bytes: &[u8]| {
        json::is_sign(&String::from_utf8_lossy(
            &bytes[line.start..bytes.len().min(line.start + 1024)],
        ))
    };
    Ok(line.text.starts_with(['{', '['])
        && sign(head.fill(|bytes| sign(bytes).is_some())?) == Some(true))
}

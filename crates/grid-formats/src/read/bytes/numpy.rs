//! NumPy's `.npy` and `.npz`, written out as a line for each board.
//!
//! A header is a Python literal, for which there is a parser already.

use std::io::{self, Cursor, Read};

use grid_core::text::Setting;
use grid_core::text::internals::{Literal, Source, boards, side};
use zip::ZipArchive;

use crate::read::recognise::{Names, Role};
use crate::read::{Options, OtherContent};

const NPY: &[u8] = b"\x93NUMPY";
pub const MAGICS: [&[u8]; 2] = [NPY, b"PK\x03\x04"];
/// The most bytes in a header, or in one item of an array.
const LONGEST: usize = 1 << 16;
/// The cells in a row of the largest board.
const LONGEST_ROW: usize = 25;

/// Boards as text of one length, one after another.
struct Boards {
    text: Vec<u8>,
    length: usize,
    /// Whether the array has an item for each cell, rather than strings.
    has_cells: bool,
}

impl Boards {
    fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.text.chunks(self.length)
    }
}

fn other(seems: impl Into<String>, advice: &'static str) -> io::Error {
    io::Error::other(OtherContent::new(seems, advice))
}

/// Refuses an archive for an array that the caller may choose to pass over.
fn unread(seems: String) -> io::Error {
    io::Error::other(
        OtherContent::new(seems, "that array is not read").with_setting(Setting::Ignore),
    )
}

/// The lines, and the size of their boards if sixteen of them could pass for the rows of one.
pub fn lines(mut input: impl Read, options: &Options) -> io::Result<(Vec<u8>, Option<usize>)> {
    let mut start = [0];
    input.read_exact(&mut start)?;
    let mut input = start.chain(input);
    let (puzzles, solutions) = if start[0] == NPY[0] {
        (read_array(io::BufReader::new(input), options)?, None)
    } else {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        read_archive(ZipArchive::new(Cursor::new(bytes))?, options)?
    };
    let (mut lines, mut solutions) = (Vec::new(), solutions.iter().flat_map(Boards::iter));
    for puzzle in puzzles.iter() {
        let solution = solutions.next();
        // A string such as `n/a` must keep its place. A short one may be a row of a grid.
        let has_board = || {
            puzzle.iter().all(|cell| cell.is_ascii_digit() || *cell == b'.')
                || !boards(&String::from_utf8_lossy(puzzle), 1, options.hints).is_empty()
        };
        if puzzle.trim_ascii().is_empty() || puzzle.len() > LONGEST_ROW && !has_board() {
            lines.extend_from_slice(b"unreadable\n");
            continue;
        }
        lines.extend_from_slice(puzzle.trim_ascii_end());
        lines.extend(
            solution.iter().flat_map(|solution| b",".iter().chain(solution.trim_ascii_end())),
        );
        lines.push(b'\n');
    }
    Ok((lines, (puzzles.has_cells && puzzles.length == 16).then_some(4)))
}

/// The puzzles of an `.npz`, and their solutions.
fn read_archive(
    mut archive: ZipArchive<Cursor<Vec<u8>>>,
    options: &Options,
) -> io::Result<(Boards, Option<Boards>)> {
    let (mut names, mut arrays) = (Names::new(options), Vec::new());
    let mut refusal = other("a zip archive", "unpack it first");
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        drop(file);
        if name.starts_with("xl/") || name == "content.xml" {
            return Err(other(
                "a spreadsheet",
                "save it as CSV, with the puzzles' column formatted as text",
            ));
        }
        let Some(name) = name.strip_suffix(".npy").filter(|name| names.role(name) != Role::Ignored)
        else {
            continue;
        };
        let role = match names.role(name) {
            // Here `x` is a model's input, and no variant.
            Role::Rule if name.eq_ignore_ascii_case("x") => Role::Unknown,
            role => role,
        };
        let array = read_array(io::BufReader::new(archive.by_index(index)?), options);
        // `groups` of another shape than a board's are no regions.
        if (Role::Box..=Role::RuleText).contains(&role)
            && (role != Role::MaybeRegions || array.is_ok())
        {
            return Err(unread(format!("an archive in which {name:?} states a rule")));
        }
        match array {
            Ok(boards) => arrays.push((role, name.to_owned(), boards)),
            Err(error) if error.kind() == io::ErrorKind::Other && !role.is_surely_puzzle() => {
                refusal = error
            }
            Err(error) => return Err(error),
        }
    }
    // Sixteen ratings have the shape of a 4×4.
    let longest = arrays.iter().map(|(_, _, boards)| boards.length).max();
    arrays.retain(|(role, _, boards)| *role <= Role::Solution || Some(boards.length) == longest);
    let is_solved = |(role, _, boards): &(Role, String, Boards)| {
        *role == Role::Solution
            || *role != Role::CHOSEN && !boards.text.iter().any(|cell| b".0".contains(cell))
    };
    let solutions =
        arrays.iter().rposition(is_solved).filter(|_| arrays.len() > 1).map(|at| arrays.remove(at));
    arrays.retain(|(role, ..)| options.column.is_none() || *role == Role::CHOSEN);
    if let [(_, first, _), (_, second, _), ..] = &arrays[..] {
        let seems = format!("an archive with boards in both {first:?} and {second:?}");
        return Err(io::Error::other(
            OtherContent::new(seems, "choose the puzzles").with_setting(Setting::Column),
        ));
    }
    let (_, _, puzzles) = arrays.pop().ok_or(refusal)?;
    let Some((_, name, solutions)) = solutions else { return Ok((puzzles, None)) };
    let (count, wanted) = (solutions.iter().len(), puzzles.iter().len());
    if count != wanted {
        return Err(unread(format!("an archive with {wanted} puzzles, but {count} in {name:?}")));
    }
    Ok((puzzles, Some(solutions)))
}

/// The type of an array's items, such as `<i8`, its shape, and whether its first index runs fastest.
fn read_header(input: &mut impl Read) -> io::Result<(String, Vec<usize>, bool)> {
    let (mut start, mut length) = ([0; 8], [0; 4]);
    input.read_exact(&mut start)?;
    input.read_exact(&mut length[..if start[6] == 1 { 2 } else { 4 }])?;
    let header =
        io::read_to_string(input.take(u64::from(u32::from_le_bytes(length)).min(LONGEST as u64)))?;
    let header =
        Literal::parse(Source { line: 1, text: &header }).filter(|_| start.starts_with(NPY));
    let fields = header.and_then(|header| {
        let shape = header
            .member("shape")?
            .leaves()
            .iter()
            .map(|side| side.parse().ok())
            .collect::<Option<_>>()?;
        let kind = header.member("descr")?.scalar().unwrap_or("named fields").to_owned();
        Some((kind, shape, header.member("fortran_order")?.scalar()? == "True"))
    });
    fields.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "the NumPy header is damaged"))
}

fn read_array(mut input: impl Read, options: &Options) -> io::Result<Boards> {
    let (kind, shape, is_fortran) = read_header(&mut input)?;
    let refuse = || {
        other(
            format!("a NumPy array of shape {shape:?} and type {kind}"),
            "save integers of shape (N, 81) or (N, 9, 9), or strings",
        )
    };
    let width = kind
        .get(2..)
        .and_then(|width| width.parse().ok())
        .filter(|width| (1..LONGEST).contains(width));
    let (&[order, class, ..], Some(width)) = (kind.as_bytes(), width) else { return Err(refuse()) };
    // A last axis of one, as a network's input has, changes nothing.
    let axes = shape.strip_suffix(&[1]).unwrap_or(&shape);
    let length = match (class, width, axes) {
        (b'S' | b'U', 2.., _) => width,
        _ if width > 8 || class == b'f' && width != 4 && width != 8 => return Err(refuse()),
        (b'i' | b'u' | b'f' | b'S' | b'U', _, [.., rows, columns])
            if rows == columns
                && (4..=25).contains(rows)
                && options.hints.size.is_none_or(|size| size == *rows) =>
        {
            rows * columns
        }
        (b'i' | b'u' | b'f' | b'S' | b'U', _, [.., cells]) if side(*cells).is_some() => *cells,
        _ => return Err(refuse()),
    };
    let count = shape
        .iter()
        .try_fold(1_usize, |count, &side| count.checked_mul(side))
        .ok_or_else(refuse)?;
    let (mut text, mut item) = (Vec::new(), vec![0; if class == b'U' { 4 * width } else { width }]);
    let blank = if width == 1 { b'.' } else { b' ' };
    let printable = |&byte: &u8| if byte <= b' ' { blank } else { byte };
    for _ in 0..count {
        input
            .read_exact(&mut item)
            .map_err(|error| io::Error::new(error.kind(), "the NumPy array is cut short"))?;
        match class {
            b'S' => text.extend(item.iter().map(printable)),
            b'U' => text.extend(item.chunks(4).filter_map(|unit| unit.iter().max()).map(printable)),
            _ => text.push(symbol(&mut item, order, class)),
        }
    }
    if length > 16 && text.contains(&b'1') && text.iter().all(|cell| b"01".contains(cell)) {
        return Err(other(
            "a NumPy array of masks or one-hot digits",
            "save the digits themselves",
        ));
    }
    if axes == [16, 16]
        && options.hints.size.is_none()
        && text.iter().all(|cell| b".01234".contains(cell))
    {
        let seems = "a NumPy array of one 16×16, or of 16 puzzles of 4×4";
        let unsure = OtherContent::new(seems, "its values fit both").with_setting(Setting::Size);
        return Err(io::Error::other(unsure));
    }
    let has_cells = text.len() == count;
    let text = if is_fortran { in_row_order(&text, &shape, count) } else { text };
    Ok(Boards { text, length, has_cells })
}

/// A number in the alphabet of digits, with `0` for a blank.
fn symbol(item: &mut [u8], order: u8, class: u8) -> u8 {
    if order != b'>' {
        item.reverse();
    }
    let bits = item.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let number = match (class, item.len()) {
        (b'f', 4) => f32::from_bits(bits as u32).into(),
        (b'f', _) => f64::from_bits(bits),
        (b'i', _) if item.iter().all(|&byte| byte == 0xff) => -1.0,
        _ => bits as f64,
    };
    match number {
        _ if number.is_nan() || number == -1.0 => b'0',
        0.0..=25.0 if number.fract() == 0.0 => b"0123456789ABCDEFGHIJKLMNOP"[number as usize],
        _ => b'Z',
    }
}

fn in_row_order(text: &[u8], shape: &[usize], count: usize) -> Vec<u8> {
    let item = |mut index: usize| {
        let mut stored = 0;
        for side in shape.iter().rev() {
            (stored, index) = (stored * side + index % side, index / side);
        }
        let width = text.len() / count;
        &text[stored * width..][..width]
    };
    (0..count).flat_map(item).copied().collect()
}

//! Links to f-puzzles.com and SudokuPad, which hold a whole puzzle as compressed JSON. It is public
//! for the sibling crates and the fuzz targets only. An error is a cause, for the caller to place
//! on its line.

mod lz;

use serde_json::Value;

/// How a JSON object begins once it is compressed.
const PAYLOAD_START: &str = "N4Ig";
/// No board fits in a shorter payload, so a shorter word is something else, such as an id.
const SHORTEST_PAYLOAD: usize = 32;
const SUDOKUPAD_HOSTS: [&str; 2] = ["sudokupad.app", "app.crackingthecryptic.com"];
const SHORTENERS: [&str; 4] = ["tinyurl.com", "bit.ly", "git.io", "t.co"];

const SHORT: &str = "this short link names a puzzle on a server, and we use no network; \
    open it in a browser, and give the long link or the f-puzzles JSON";
const DRAWINGS_ONLY: &str = "this is SudokuPad's own scl format, which holds lines, arrows and dots \
    only as drawings, not as rules; give the puzzle's f-puzzles link";
const PACKED: &str = "this is SudokuPad's packed scf format, which we do not read; \
    give the puzzle's f-puzzles link";
const SUDOKU_MAKER: &str =
    "this is a Sudoku Maker link, which we do not read; give an f-puzzles link";
const PENPA: &str =
    "this is a Penpa+ link, which holds rules only as drawings; give an f-puzzles link";
const OUR_PAGE: &str =
    "this link is for the gridsolve page; open it there, and give the text from Share";

/// The f-puzzles object in a link or a bare payload, or why it gives none. `None` means that
/// `text` is no link to a puzzle.
pub fn read(text: &str) -> Option<Result<Value, String>> {
    // Chats and Markdown put a link in angle brackets.
    let text = text.trim();
    let text = text.strip_prefix('<').and_then(|link| link.strip_suffix('>')).unwrap_or(text);
    Some(payload(text)?.map_err(String::from).and_then(|payload| expand(&payload)))
}

/// A SudokuPad link to the puzzle that `json` states.
pub(crate) fn write(json: &str) -> String {
    format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(json))
}

fn payload(text: &str) -> Option<Result<String, &'static str>> {
    if let Some(found) = sudokupad_id(text).filter(|_| is_bare(text)) {
        return Some(found);
    }
    if is_for_our_page(text) {
        return Some(Err(OUR_PAGE));
    }
    let is_web =
        |scheme: &str| ["https", "http"].iter().any(|web| web.eq_ignore_ascii_case(scheme));
    let address = text.split_once("://").filter(|(scheme, _)| is_web(scheme));
    let address = address.map_or(text, |(_, address)| address);
    let (host, path) = address.split_at(address.find(['/', '?'])?);
    let (host, path) = (host.to_ascii_lowercase(), path.trim_start_matches('/'));
    let is_on = |site: &str| {
        host.strip_suffix(site).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    };
    // Neither a site's front page nor a sentence that ends in a link is a puzzle.
    if path.is_empty() || host.contains(char::is_whitespace) {
        None
    } else if is_on("f-puzzles.com") {
        let short = || parameter(path, "id").map(|_| Err(SHORT));
        parameter(path, "load").map(|data| Ok(unescape(data))).or_else(short)
    } else if SUDOKUPAD_HOSTS.into_iter().any(is_on) {
        let id = parameter(path, "puzzleid").or(path.strip_prefix("sudoku/")).unwrap_or(path);
        sudokupad_id(id).or(Some(Err(SHORT)))
    } else if SHORTENERS.into_iter().any(is_on) {
        Some(Err(SHORT))
    } else if is_on("sudokumaker.app") {
        Some(Err(SUDOKU_MAKER))
    } else {
        (host.contains('.') && path.starts_with("penpa-edit")).then_some(Err(PENPA))
    }
}

/// Whether `text` is an address such as `…#v=1&k=tudoku&p=…`, whose digits alone would be another
/// puzzle. With nothing but `#v=1&p=` before them, they are read as any line is.
fn is_for_our_page(text: &str) -> bool {
    let Some((address, fields)) = text.split_once("#v=") else { return false };
    let is_alone = !address.contains('#') && !text.contains([' ', '\t', ',', ';', '|']);
    let has_version = fields.split('&').next().is_some_and(|it| it.parse::<u32>().is_ok());
    let is_plain = fields.strip_prefix("1&p=").is_some_and(|line| !line.contains(['&', '%']));
    let has_puzzle = parameter(fields, "p").or(parameter(fields, "z")).is_some();
    is_alone && has_version && has_puzzle && !is_plain
}

/// Whether `text` is a payload with no address, perhaps after the name of its format.
fn is_bare(text: &str) -> bool {
    let prefixes = ["", "fpuzzles", "fpuz", "scl", "ctc"];
    prefixes
        .iter()
        .filter_map(|prefix| text.strip_prefix(prefix))
        .any(|data| data.starts_with(PAYLOAD_START))
}

/// The payload of an id that holds its puzzle. A short id may start with any letters, even `scl`.
fn sudokupad_id(id: &str) -> Option<Result<String, &'static str>> {
    let id = unescape(id);
    if let Some(data) = id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz")) {
        return Some(Ok(data.to_owned()));
    }
    match id.get(..3).filter(|_| id.len() >= SHORTEST_PAYLOAD)? {
        "scl" | "ctc" => Some(Err(DRAWINGS_ONLY)),
        "scf" => Some(Err(PACKED)),
        _ => id.starts_with(PAYLOAD_START).then_some(Ok(id)),
    }
}

/// What follows `name=` in the query of `path`.
fn parameter<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    path.split(['?', '&']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// The payload at the start of `data`. A space is a `+` that a form decoder has been at.
fn unescape(data: &str) -> String {
    let mut data = data.split(['&', '?', '#']).next().unwrap_or_default().replace(' ', "+");
    for (escape, symbol) in [("%2B", "+"), ("%20", "+"), ("%2F", "/"), ("%3D", "=")] {
        data = data.replace(escape, symbol).replace(&escape.to_ascii_lowercase(), symbol);
    }
    data
}

fn expand(payload: &str) -> Result<Value, String> {
    let text = lz::decompress(payload).map_err(|error| format!("the link {error}"))?;
    match serde_json::from_str::<Value>(&text) {
        Ok(object) if object.get("grid").is_some() => Ok(object),
        Ok(object) if object.get("cells").is_some() => Err(DRAWINGS_ONLY.into()),
        // SudokuPad's shorthand is no JSON, and calls its cells `ce`.
        Err(_) if text.contains("ce:") => Err(DRAWINGS_ONLY.into()),
        Ok(_) => Err("the link holds no f-puzzles puzzle".into()),
        Err(error) => Err(format!("the link holds no valid JSON: {error}")),
    }
}

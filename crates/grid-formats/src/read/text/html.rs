//! The tables of HTML. The rest of a page is read as text, so that its scripts and `<pre>` are.

use grid_core::text::internals::{Sorter, Source, Symbol};
use quick_xml::events::{BytesStart, Event};

use super::rows::{Row, Rows};
use crate::read::parse::xml::{attributes, unescape};
use crate::read::recognise::wording::has_word;
use crate::read::stream::count_lines;

type Table = Vec<Row>;

#[derive(Debug, Default)]
pub struct Html {
    /// The lines since the outermost open table began, and the number of the first.
    held: (String, u64),
    depth: usize,
}

/// Whether `text` starts with this opening of a tag, in either case.
fn starts_tag(text: &str, tag: &str) -> bool {
    text.split_at_checked(tag.len()).is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case(tag) && !rest.starts_with(char::is_alphanumeric)
    })
}

pub fn starts_table(text: &str) -> bool {
    starts_tag(text, "<table")
}

impl Html {
    /// Reads a line that starts a table or is in one. Gives what follows if the table ends there.
    pub fn read<'a>(
        &mut self,
        source: Source<'a>,
        rows: &mut Rows,
        sorter: &mut Sorter,
    ) -> Option<&'a str> {
        let text = source.text;
        if self.depth == 0 {
            self.held.1 = source.line;
        }
        for (at, _) in text.match_indices('<') {
            self.depth += usize::from(starts_table(&text[at..]));
            self.depth -= usize::from(self.depth > 0 && starts_tag(&text[at..], "</table"));
            if self.depth == 0 {
                let (table, rest) = text.split_at(at + "</table".len());
                self.held.0.extend([table, ">"]);
                self.finish(rows, sorter);
                return Some(rest.strip_prefix('>').unwrap_or(rest));
            }
        }
        self.held.0.extend([text, "\n"]);
        None
    }

    pub fn is_idle(&self) -> bool {
        self.depth == 0
    }

    pub fn finish(&mut self, rows: &mut Rows, sorter: &mut Sorter) {
        let (text, line) = std::mem::take(self).held;
        let (markup, scripts) = without_scripts(&text, line);
        let mut tables = tables(&markup, line);
        tables.retain(|table| {
            table.iter().any(|(cells, _)| {
                cells.len() > 3 || cells.iter().any(|cell| !cell.trim().is_empty())
            }) || table.len() == 3
        });
        if !tables.iter().any(|table| table.len() > 1) {
            return rows.read_text(&text, line, sorter);
        }
        let count = sorter.pairs.count;
        for table in boxes_joined(&tables) {
            for (cells, line) in table.into_iter().filter(|(cells, _)| !cells.is_empty()) {
                let trimmed = |cell: &String| {
                    if cell.trim().contains('\n') { cell.clone() } else { cell.trim().into() }
                };
                rows.push(cells.iter().map(trimmed).collect(), line, sorter);
            }
            rows.finish(sorter);
        }
        sorter.close();
        // A table that only lays a page out may have boards in its links and attributes.
        let rest = if sorter.pairs.count == count { vec![(&*text, line)] } else { scripts };
        rest.into_iter().for_each(|(text, line)| rows.read_text(text, line, sorter));
    }
}

/// `text` with only the line ends of its scripts, whose `<` starts no tag, and each with its line.
fn without_scripts(mut text: &str, mut line: u64) -> (String, Vec<(&str, u64)>) {
    let find = |text: &str, tag| {
        text.match_indices('<').map(|(at, _)| at).find(|&at| starts_tag(&text[at..], tag))
    };
    let (mut markup, mut scripts) = (String::new(), Vec::new());
    while let Some(start) = find(text, "<script") {
        let (before, rest) = text.split_at(start);
        let (script, after) = rest.split_at(find(rest, "</script").unwrap_or(rest.len()));
        markup.extend([before].into_iter().chain(script.matches('\n')));
        line += count_lines(before.as_bytes());
        scripts.push((script, line));
        (text, line) = (after, line + count_lines(script.as_bytes()));
    }
    (markup + text, scripts)
}

fn attribute(tag: &BytesStart<'_>, wanted: &str) -> Option<String> {
    let mut all = attributes(tag).into_iter();
    all.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
}

/// Whether an element is out of sight, or holds a player's notes.
fn is_hidden(tag: &BytesStart<'_>) -> bool {
    attributes(tag).iter().any(|(name, value)| match &*name.to_lowercase() {
        "hidden" => true,
        "type" => has_word(value, "hidden checkbox radio submit"),
        "class" => value
            .split(' ')
            .any(|class| ["hidden", "notes", "candidates", "pencilmarks"].contains(&class)),
        "style" => {
            let style = value.replace(' ', "");
            style.contains("display:none") || style.contains("visibility:hidden")
        }
        _ => false,
    })
}

/// The cell that an image shows, by its `alt` or by a name such as `5.gif`.
fn pictured(tag: &BytesStart<'_>) -> Option<String> {
    let is_cell = |text: &String| !text.is_empty() && Symbol::of(text) != Symbol::Word;
    let is_number = |text: &String| text.parse::<u8>().is_ok();
    let stem = || Some(attribute(tag, "src")?.rsplit('/').next()?.split('.').next()?.to_owned());
    attribute(tag, "alt").filter(is_cell).or_else(|| stem().filter(is_number))
}

/// The tables of `text`, each before any that holds it.
fn tables(text: &str, mut line: u64) -> Vec<Table> {
    let (mut open, mut done, mut counted) = (Vec::<Table>::new(), Vec::new(), 0);
    // The name of the element that hides what is read now, and how many of that name are open.
    let mut hiding = None::<(String, usize)>;
    let mut reader = quick_xml::Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
        let end = text.len().min(reader.buffer_position() as usize);
        line += count_lines(&text.as_bytes()[std::mem::replace(&mut counted, end)..end]);
        hiding = hiding_after(&event, hiding);
        let shown = match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                match (&*tag.name().0.to_lowercase(), open.last_mut()) {
                    ("table", _) => {
                        open.push(Vec::new());
                        continue;
                    }
                    ("tr", Some(table)) => {
                        table.push((Vec::new(), line));
                        continue;
                    }
                    ("td" | "th", Some(table)) => {
                        table
                            .last_mut()
                            .into_iter()
                            .for_each(|(cells, _)| cells.push(String::new()));
                        continue;
                    }
                    ("br", _) => "\n".into(),
                    ("input", _) if !is_hidden(tag) => attribute(tag, "value").unwrap_or_default(),
                    ("img", _) if !is_hidden(tag) => pictured(tag).unwrap_or_default(),
                    _ => continue,
                }
            }
            Event::End(tag) if tag.name().0.eq_ignore_ascii_case("table") => {
                done.extend(open.pop());
                continue;
            }
            Event::Text(text) => text.to_string(),
            Event::GeneralRef(name) => unescape(&format!("&{};", &**name)).replace("&nbsp;", " "),
            _ => continue,
        };
        let cell = open.last_mut().and_then(|table| table.last_mut()?.0.last_mut());
        if let Some(cell) = cell.filter(|_| hiding.is_none()) {
            *cell += &shown;
        }
    }
    done.into_iter().chain(open.into_iter().rev()).collect()
}

/// What hides the text after `event`. Nothing does beyond the end of its cell.
fn hiding_after(event: &Event<'_>, hiding: Option<(String, usize)>) -> Option<(String, usize)> {
    match (event, hiding) {
        (Event::Start(tag), hiding) => match (&*tag.name().0.to_lowercase(), hiding) {
            ("table" | "tr" | "td" | "th", _) => None,
            ("input" | "img" | "br", hiding) => hiding,
            (name, Some((hider, depth))) => {
                let depth = depth + usize::from(name == hider);
                Some((hider, depth))
            }
            (name, None) => is_hidden(tag).then(|| (name.to_owned(), 1)),
        },
        (Event::End(tag), Some((hider, depth))) if tag.name().0.eq_ignore_ascii_case(&hider) => {
            (depth > 1).then(|| (hider, depth - 1))
        }
        (_, hiding) => hiding,
    }
}

/// The tables, with one grid for any nine of 3×3 and the one of 3×3 that holds them as its boxes.
fn boxes_joined(mut tables: &[Table]) -> Vec<Table> {
    let is_box =
        |table: &Table| table.len() == 3 && table.iter().all(|(cells, _)| cells.len() == 3);
    let mut joined = Vec::new();
    while let Some(first) = tables.first() {
        let boxes = tables.get(..10).filter(|boxes| boxes.iter().all(is_box));
        let row = |row: usize| {
            let parts = tables[row / 3 * 3..][..3].iter().map(|table| &table[row % 3]);
            (parts.flat_map(|(cells, _)| cells.clone()).collect(), tables[row / 3 * 3][row % 3].1)
        };
        joined.push(if boxes.is_some() { (0..9).map(row).collect() } else { first.clone() });
        tables = &tables[boxes.map_or(1, <[_]>::len)..];
    }
    joined
}

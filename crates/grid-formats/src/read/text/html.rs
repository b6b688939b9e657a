//! The tables of HTML. The rest of a page is read as text, so that its scripts and `<pre>` are.

use grid_core::text::internals::{Sorter, Source};
use quick_xml::events::Event;

use super::rows::Rows;
use crate::read::parse::xml::{attributes, unescape};
use crate::read::stream::count_lines;

/// The cells of each row, and its line.
type Table = Vec<(Vec<String>, u64)>;

#[derive(Debug, Default)]
pub struct Html {
    /// The lines since the outermost open table began, and the number of the first.
    held: (String, u64),
    depth: usize,
}

impl Html {
    /// Gives whether it took the line.
    pub fn read(&mut self, source: Source<'_>, rows: &mut Rows, sorter: &mut Sorter) -> bool {
        let count = |name: &str| {
            let is_named = |(at, _): &(usize, &str)| {
                source
                    .text
                    .get(at + 1..at + 1 + name.len())
                    .is_some_and(|tag| tag.eq_ignore_ascii_case(name))
            };
            source.text.match_indices('<').filter(is_named).count()
        };
        if self.depth == 0 {
            self.held.1 = source.line;
        }
        self.depth += count("table");
        if self.depth == 0 {
            return false;
        }
        self.held.0.extend([source.text, "\n"]);
        self.depth = self.depth.saturating_sub(count("/table"));
        if self.depth == 0 {
            self.finish(rows, sorter);
        }
        true
    }

    pub fn is_idle(&self) -> bool {
        self.depth == 0
    }

    pub fn finish(&mut self, rows: &mut Rows, sorter: &mut Sorter) {
        let (text, line) = std::mem::take(self).held;
        let mut tables = tables(&text, line);
        tables.retain(|table| {
            table.iter().any(|(cells, _)| {
                cells.len() > 3 || cells.iter().any(|cell| !cell.trim().is_empty())
            }) || table.len() == 3
        });
        if !tables.iter().any(|table| table.len() > 1) {
            return (line..)
                .zip(text.lines())
                .for_each(|(line, text)| sorter.sort(Source { line, text }));
        }
        for table in boxes_joined(&tables).map_or(tables, |grid| vec![grid]) {
            for (cells, line) in table.into_iter().filter(|(cells, _)| !cells.is_empty()) {
                let trimmed = |cell: &String| {
                    if cell.trim().contains('\n') { cell.clone() } else { cell.trim().into() }
                };
                rows.push(cells.iter().map(trimmed).collect(), line, sorter);
            }
            rows.finish(sorter);
        }
    }
}

/// The tables of `text`, each before any that holds it.
fn tables(text: &str, mut line: u64) -> Vec<Table> {
    let (mut open, mut done, mut counted) = (Vec::<Table>::new(), Vec::new(), 0);
    let mut reader = quick_xml::Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
        let end = text.len().min(reader.buffer_position() as usize);
        line += count_lines(&text.as_bytes()[std::mem::replace(&mut counted, end)..end]);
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
                    ("input", _) => {
                        attributes(tag)
                            .into_iter()
                            .find(|(name, _)| name.eq_ignore_ascii_case("value"))
                            .unwrap_or_default()
                            .1
                    }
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
        if let Some(cell) = open.last_mut().and_then(|table| table.last_mut()?.0.last_mut()) {
            *cell += &shown;
        }
    }
    done.into_iter().chain(open.into_iter().rev()).collect()
}

/// The grid that nine tables of 3×3 make, as the boxes in a table that holds them.
fn boxes_joined(tables: &[Table]) -> Option<Table> {
    let is_box =
        |table: &Table| table.len() == 3 && table.iter().all(|(cells, _)| cells.len() == 3);
    let row = |row: usize| {
        let parts = tables[row / 3 * 3..][..3].iter().map(|table| &table[row % 3]);
        (parts.flat_map(|(cells, _)| cells.clone()).collect(), tables[row / 3 * 3][row % 3].1)
    };
    (tables.len() == 10 && tables.iter().all(is_box)).then(|| (0..9).map(row).collect())
}

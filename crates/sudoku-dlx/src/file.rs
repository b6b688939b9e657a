//! A problem with the names of its items, which can be written in Knuth's DLX text format.

use std::fmt::{self, Write};

use grid_core::text::ReadError;

use crate::builder::{Builder, Names};
use crate::engine::Bounds;
use crate::problem::{OptionId, Problem};

/// What [`read_dlx`](crate::read_dlx) found. It displays in the same format, without comments or dropped options.
#[derive(Clone, Debug)]
pub struct DlxFile {
    /// The problem. Each option's label is its line, with single spaces.
    pub problem: Problem<String>,
    /// The line that names the items, counted from 1.
    pub line: u64,
    /// The options that were dropped for having no primary item, or the first thousand of them.
    pub warnings: Vec<ReadError>,
    pub(crate) names: Names,
    /// The line of items as it was read. Without it, the labels are not lines either.
    pub(crate) items: Option<String>,
}

impl DlxFile {
    /// The name of the item that was declared after `index` others.
    pub fn item_name(&self, index: usize) -> Option<&str> {
        self.names.items.get(index).map(|name| &**name)
    }

    fn item_line(&self) -> String {
        let matrix = &self.problem.matrix;
        let (mut primary, mut secondary) = (Vec::new(), Vec::new());
        for (item, name) in (0..).zip(&self.names.items) {
            let name = Word(name).to_string();
            match matrix.bounds(item) {
                _ if !matrix.is_primary(item) => secondary.push(name),
                // A line such as `10 11` could be taken for a row of a matrix.
                Bounds::ONCE if item > 0 || name.contains(|c| c != '0' && c != '1') => {
                    primary.push(name)
                }
                Bounds { least, most } if least == most => primary.push(format!("{most}|{name}")),
                Bounds { least, most } => primary.push(format!("{least}:{most}|{name}")),
            }
        }
        primary.extend((!secondary.is_empty()).then(|| format!("| {}", secondary.join(" "))));
        primary.join(" ")
    }

    fn write_option(&self, f: &mut fmt::Formatter<'_>, option: OptionId) -> fmt::Result {
        for (place, entry) in self.problem.matrix.option(option.0).iter().enumerate() {
            let gap = if place == 0 { "" } else { " " };
            write!(f, "{gap}{}", Word(&self.names.items[entry.item as usize]))?;
            if let Some(tint) = entry.tint_index() {
                write!(f, ":{}", Word(&self.names.colours[tint]))?;
            }
        }
        match self.problem.cost(option) {
            0 => writeln!(f),
            cost => writeln!(f, " |{cost}"),
        }
    }
}

/// The options keep the labels that they were given. In the text, a character that a name may not hold is
/// written as in a URL, so `(1, 2)` becomes `(1,%202)`.
impl From<Builder<String, String, String>> for DlxFile {
    fn from(builder: Builder<String, String, String>) -> Self {
        let (problem, names) = builder.build_with_names();
        Self { problem, line: 1, warnings: Vec::new(), names, items: None }
    }
}

impl fmt::Display for DlxFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut options = self.problem.options();
        if let Some(items) = &self.items {
            writeln!(f, "{items}")?;
            return options.try_for_each(|(_, line)| writeln!(f, "{line}"));
        }
        writeln!(f, "{}", self.item_line())?;
        options.try_for_each(|(option, _)| self.write_option(f, option))
    }
}

/// Any text as one word of the format. Different texts give different words.
struct Word<'a>(&'a str);

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_char('%');
        }
        self.0.chars().try_for_each(|c| {
            match c.is_whitespace() || c.is_control() || "|:%".contains(c) {
                true => {
                    c.encode_utf8(&mut [0; 4]).bytes().try_for_each(|byte| write!(f, "%{byte:02X}"))
                }
                false => f.write_char(c),
            }
        })
    }
}

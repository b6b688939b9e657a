//! One line as a row of cells.

use super::split::{
    after_label, before_remark, compartments, fields, has_even_words, in_last_brackets, is_date,
    is_frame, is_row, visible,
};
use crate::text::Layout;
use crate::text::records::symbol::{Cell, Source, Symbol, is_blank_mark, words};

/// How far apart two rows stand: the sum of what lies between them.
pub type Gap = u16;
pub const THIN_RULE: Gap = 1;
pub const THICK_RULE: Gap = 2;
pub const BLANK: Gap = 8;
pub const PROSE: Gap = 64;

/// A line that may be a row of a grid.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: u64,
    pub text: String,
    pub cells: Vec<Cell>,
    /// Whether a separator ends each cell, so that one may be empty.
    pub is_delimited: bool,
    /// How far it stands from the row before.
    pub gap: Gap,
    /// The prose just before it.
    pub title: Option<String>,
}

/// The gap that a line makes if it is a rule: no value on it, and not a row of blanks either.
pub fn rule(text: &str) -> Option<Gap> {
    let is_drawn = |c| is_frame(c) || is_blank_mark(c) && !c.is_alphabetic() || "~#".contains(c);
    let has_stroke = text.contains(['=', '~', '#', '─', '━', '═', '+'])
        || text.contains('-') && text.contains(['.', '*', '\'', ':']);
    let is_thick = text.contains(['=', '~', '*', '#']) && !text.contains(['+', '|']);
    (has_stroke && text.chars().all(is_drawn)).then_some(if is_thick {
        THICK_RULE
    } else {
        THIN_RULE
    })
}

impl Row {
    pub fn read(source: Source<'_>) -> Option<Self> {
        let end = [" #", "\t#", " //"].iter().filter_map(|mark| source.text.find(mark)).min();
        let text = &source.text[..end.unwrap_or(source.text.len())];
        let labelled = after_label(text).and_then(|rest| Self::of(source.line, rest));
        if let Some(row) =
            labelled.filter(|row| row.width() == 9 && row.is_uniform() || row.is_dotted())
        {
            return Some(row);
        }
        // A row that code assigns, as in `grid[0] = new int[] {5, 3, 0, …};`, has a puzzle's blanks.
        let is_puzzle_row = |row: &Self| {
            let digits = || row.symbols().filter_map(Symbol::digit);
            let kinds = digits().fold(0_u16, |seen, digit| seen | 1 << digit).count_ones();
            row.cells.len() == 9
                && kinds as usize == digits().count()
                && kinds < 8
                && row.is_uniform()
        };
        let assigned = in_last_brackets(text).and_then(|cells| Self::of(source.line, cells));
        if let Some(row) = assigned.filter(is_puzzle_row) {
            return Some(row);
        }
        // One word after nine cells is a remark, and no slip.
        let ends_in_word =
            |row: &Self| row.cells.len() == 10 && row.cells[9].symbol == Symbol::Word;
        Self::of(source.line, text)
            .filter(|row| !ends_in_word(row) || before_remark(text).is_none())
            .or_else(|| {
                let row = Self::of(source.line, before_remark(text)?)?;
                (row.width() == 9 && row.is_uniform() && (row.is_dotted() || !row.is_bare()))
                    .then_some(row)
            })
    }

    fn of(line: u64, text: &str) -> Option<Self> {
        let delimited = fields(text).or_else(|| compartments(text));
        let is_delimited = delimited.is_some();
        let cells = delimited.unwrap_or_else(|| visible(text));
        (is_row(text, &cells) && !is_date(text)).then(|| Self {
            cells,
            is_delimited,
            text: text.into(),
            ..Self::empty(line)
        })
    }

    pub fn empty(line: u64) -> Self {
        Self {
            line,
            text: String::new(),
            cells: Vec::new(),
            is_delimited: false,
            gap: 0,
            title: None,
        }
    }

    pub fn source(&self) -> Source<'_> {
        Source { line: self.line, text: &self.text }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.cells.iter().map(|cell| cell.symbol)
    }

    /// Its cells without the empty ones at either end.
    pub fn trimmed(&self) -> &[Cell] {
        let is_filled = |cell: &Cell| cell.symbol != Symbol::Empty;
        let end = self.cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
        &self.cells[self.cells.iter().position(is_filled).unwrap_or(0)..end]
    }

    /// The number of cells, where blanks are written.
    pub fn width(&self) -> usize {
        if self.is_delimited { self.trimmed().len() } else { self.cells.len() }
    }

    pub fn has_blank_marks(&self) -> bool {
        self.symbols().any(Symbol::is_blank_mark)
    }

    pub fn has_empty_cells(&self) -> bool {
        self.symbols().any(|symbol| symbol == Symbol::Empty)
    }

    /// Whether it lists candidates, in words or each in its own place.
    pub fn is_pencilled(&self) -> bool {
        self.width() == 27 && !self.is_bare()
            || self.width() == 9 && self.symbols().any(Symbol::is_pencil_marks)
    }

    /// Whether it has one kind of blank and evenly cut words, as dates and measurements do not.
    pub fn is_uniform(&self) -> bool {
        let mut marks = self.symbols().filter(|symbol| symbol.is_blank_mark());
        let first = marks.next();
        let is_cut_evenly =
            has_even_words(&self.text) || words(&self.text, is_frame).count() == self.width();
        marks.all(|mark| Some(mark) == first)
            && is_cut_evenly
            && !self.text.contains([':', '/', '('])
    }

    /// Whether it has givens among runs of blanks, as little but a puzzle does.
    pub fn is_dotted(&self) -> bool {
        let is_dot = |symbol: Symbol| {
            symbol.is_blank_mark() && (symbol != Symbol::Char('0') || self.width() > 20)
        };
        let has_run =
            self.cells.windows(2).any(|pair| is_dot(pair[0].symbol) && is_dot(pair[1].symbol));
        let digits = self.symbols().filter_map(Symbol::digit).count();
        let givens = self.symbols().filter(|symbol| symbol.is_given()).count();
        has_run
            && self.width() > 4
            && digits > 0
            && givens - digits <= usize::from(self.width() > 8)
            && self.is_uniform()
    }

    /// Whether a single word holds all its cells.
    pub fn is_bare(&self) -> bool {
        !self.text.trim().contains(is_frame)
    }

    pub fn layout(&self) -> Layout {
        let text = self.text.trim();
        match words(text, is_frame).count() {
            _ if text.contains(|c| c != ' ' && is_frame(c)) => Layout::Boxed,
            ..=1 => Layout::Grid,
            count if count == self.cells.len() => Layout::Spaced,
            _ => Layout::Boxed,
        }
    }
}

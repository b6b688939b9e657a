//! Data sets: a header, then a row for each puzzle.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use grid_core::text::internals::{
    self as text, Context, Found, Literal, Node, Place, Source, Symbol, Value,
};
use grid_core::text::{ReadError, Record, Style};
use grid_core::{Grid, Status};

use super::columns::{self, Column, Content, Field};
use super::members::{MOST_OF_A_PUZZLE, Walk};
use super::names::{NEARLY_CLASSIC, Role};
use super::related::is_read;
use super::values::Recogniser;
use super::wording::is_off;
use super::{kinds, rules};
use crate::read::Options;

#[derive(Debug)]
pub struct Table {
    names: Vec<Arc<str>>,
    puzzle: Range<usize>,
    solution: Option<Range<usize>>,
    status: Option<usize>,
    id: Option<usize>,
    /// The columns that may state a rule.
    rules: Vec<usize>,
    /// The columns whose text may name a variant.
    texts: Vec<(usize, Role)>,
    /// The order in which the columns are taken, if it is not the file's.
    order: Option<Vec<usize>>,
    /// The order of the cells in each run of columns, by its first.
    cell_orders: BTreeMap<usize, Vec<usize>>,
    recogniser: Recogniser,
}

impl Table {
    /// The table with this header on `line` and these first rows, if it holds puzzles.
    pub fn new(
        names: &[String],
        line: u64,
        sample: &[Vec<Field<'_>>],
        options: &Options,
    ) -> Result<Option<Self>, ReadError> {
        let order = columns::regrouping(names);
        let names = &*columns::regrouped(names, order.as_deref());
        let sample: Vec<_> = sample
            .iter()
            .map(|row| columns::regrouped(row, order.as_deref()).into_owned())
            .collect();
        let mut table = Self {
            order,
            texts: Vec::new(),
            names: names.iter().map(|name| name.as_str().into()).collect(),
            puzzle: 0..0,
            solution: None,
            status: None,
            id: None,
            rules: Vec::new(),
            cell_orders: BTreeMap::new(),
            recogniser: Recogniser::for_data(options),
        };
        let mut columns: Vec<Column> =
            columns::spans(names).into_iter().map(|span| table.survey(span, &sample)).collect();
        let answers =
            options.answer_column.as_ref().map(|name| columns::chosen(&columns, name, line));
        let answers = answers.transpose()?.map(|column| column.fields.clone());
        columns.retain(|column| Some(&column.fields) != answers.as_ref());
        let puzzle = match &options.column {
            Some(name) => Some(columns::chosen(&columns, name, line)?),
            None => columns::puzzle(&columns, line)?,
        };
        let Some(puzzle) = puzzle.map(|column| column.fields.clone()) else { return Ok(None) };
        let others = || columns.iter().filter(|column| column.fields != puzzle);
        let ids = others().filter(|column| matches!(column.role, Role::Id { .. }));
        table.id = ids.min_by_key(|column| column.role).map(|column| column.fields.start);
        table.rules = others()
            .filter(|column| column.role.may_state_rule())
            .map(|column| column.fields.start)
            .collect();
        table.texts = others()
            .filter(|column| column.content <= Content::Text)
            .map(|column| (column.fields.start, column.role))
            .collect();
        let named = |wanted: &str| names.iter().position(|name| name == wanted);
        table.status = named("status");
        // In our own layout the column may hold a queen's rows, which are no board.
        let ours = named("solution").filter(|_| table.status.and(named("givens")).is_some());
        // There a full board under another name, such as a prediction, has only passed through.
        let likely = columns::solutions(&columns)
            .filter(|column| ours.is_none() || column.role == Role::Solution)
            .map(|column| column.fields.clone());
        table.solution = answers.into_iter().chain(likely).find(|fields| *fields != puzzle);
        table.solution = table.solution.or(ours.map(|column| column..column + 1));
        Ok(Some(Self { puzzle, ..table }))
    }

    fn survey(&mut self, span: Range<usize>, sample: &[Vec<Field<'_>>]) -> Column {
        let name = self.names[span.start].to_string();
        let role = self.recogniser.names.role(&name);
        // The labels of regions look like a full grid.
        let may_hold = !(Role::Box..=Role::Rule).contains(&role);
        let rows = || sample.iter().filter_map(|row| row.get(span.clone())).filter(|_| may_hold);
        let is_grid = match columns::are_rows(&name, span.len()) {
            true => rows().flatten().all(|field| field.text.len() < span.len()),
            false => span.len() > 1 && rows().any(columns::is_grid_row),
        };
        let first = rows()
            .next()
            .map(|fields| self.board(Source { line: 1, text: "" }, fields, span.start));
        let content = |fields: &[Field<'_>]| {
            let found = self.board(Source { line: 1, text: "" }, fields, span.start);
            match fields[0].text.trim() {
                _ if is_grid => Content::Text,
                _ if is_read(&found) && found.is_full => Content::Full,
                _ if is_read(&found) => Content::Puzzle,
                _ if fields.len() > 1 => Content::Broken,
                "" => Content::Empty,
                text if text::rounded(text).is_some()
                    || role.is_puzzle() && kinds::in_text(text).is_some() =>
                {
                    Content::Broken
                }
                text if text.len() > MOST_OF_A_PUZZLE
                    && !text::boards(text, 1, self.recogniser.hints()).is_empty() =>
                {
                    Content::Broken
                }
                _ => Content::Text,
            }
        };
        let content = rows().map(content).max().unwrap_or(Content::Empty);
        Column { fields: span, name, role, content, first }
    }

    /// Whether these fields are a row by themselves, so that they cannot be more of a quoted field.
    pub fn is_row(&self, fields: &[Field<'_>]) -> bool {
        let has_board = |field: &Field<'_>| {
            field.text.len() >= NEARLY_CLASSIC.start
                && !text::boards(&field.text, 1, self.recogniser.hints()).is_empty()
        };
        fields.len() >= self.names.len() && fields.get(self.puzzle.start).is_some_and(has_board)
    }

    /// Whether a line is no row: it is empty, a remark, a total, or the header again.
    fn is_aside(&self, row: &str, fields: &[Field<'_>]) -> bool {
        let puzzle = fields.get(self.puzzle.start).map_or("", |field| field.text.trim());
        let Some(first) =
            fields.iter().map(|field| field.text.trim()).find(|text| !text.is_empty())
        else {
            return true;
        };
        let has_board = || !text::boards(row, 1, self.recogniser.hints()).is_empty();
        let is_comment = || match self.puzzle.start {
            0 => !self.is_row(fields) || !has_board(),
            // `#2` is an id, and `# 2 more` is not.
            _ => !self.is_row(fields) && (fields.len() == 1 || first == "#" || first.contains(' ')),
        };
        row.starts_with('#') && is_comment()
            || first.eq_ignore_ascii_case("total") && puzzle.len() < 16
            || puzzle == &*self.names[self.puzzle.start]
                && fields
                    .iter()
                    .zip(&self.names)
                    .skip(1)
                    .take(3)
                    .all(|(field, name)| field.text.trim() == &**name)
            || fields.len() == 1
                && self.names.len() > 1
                && (first.contains(' ') || first == "end" || first.starts_with("```"))
                && !has_board()
    }

    fn node(&self, row: Source<'_>, field: &Field<'_>, column: usize) -> Node {
        let place = Place { line: row.line, text: row.text.into(), offset: field.offset };
        Node {
            key: Some(self.names[column].as_ref().into()),
            value: Value::text(&field.text),
            place,
        }
    }

    /// The board that a field, or a field for each cell, is meant to be.
    fn board(&mut self, row: Source<'_>, fields: &[Field<'_>], column: usize) -> Found {
        let hints = self.recogniser.hints();
        let [field] = fields else {
            let order = self
                .cell_orders
                .entry(column)
                .or_insert_with(|| columns::cell_order(&self.names[column..][..fields.len()]));
            if columns::are_rows(&self.names[column], fields.len()) {
                let rows = Vec::from_iter(order.iter().map(|&row| &*fields[row].text));
                let grid = Field { text: rows.join("\n").into(), offset: fields[0].offset };
                return self.board(row, &[grid], column);
            }
            let symbols: Vec<Symbol> = order
                .iter()
                .map(|&cell| &fields[cell])
                .map(|field| Symbol::of(field.text.trim()))
                .collect();
            let reading = Context::new(hints).read(&symbols).map_err(|flaw| {
                let offset = order.get(flaw.index).map_or(0, |&cell| fields[cell].offset);
                flaw.at(row, offset)
            });
            return Found::new(text::record(row.line, reading, Style::default()), false);
        };
        let grid = field.text.as_bytes().try_into().ok().and_then(Grid::from_ascii);
        if let Some(grid) = grid.filter(|_| hints.size.is_none() && hints.alphabet.is_none()) {
            return Found::new(Record::new(row.line, Ok(grid.into())), false);
        }
        let node = self.node(row, field, column);
        let mut boards = self.recogniser.value(&node, Role::CHOSEN);
        let cause = match (boards.len(), field.text.trim()) {
            (1, _) => return boards.remove(0),
            (0, "") => "expected a puzzle, found nothing".to_owned(),
            (0, text) => text::rounded(text).unwrap_or_else(|| {
                format!("expected a puzzle, found {:?}", text.chars().take(24).collect::<String>())
            }),
            (count, _) => format!("expected one puzzle, found {count}"),
        };
        kinds::found(Err(cause), &node.place)
    }

    fn puzzle(&mut self, row: Source<'_>, fields: &[Field<'_>]) -> Found {
        let found =
            fields.get(self.puzzle.clone()).map(|cells| self.board(row, cells, self.puzzle.start));
        // With a field missing, the solution may have slid into the puzzle's column.
        let is_shifted = |found: &Found| match fields.len().cmp(&self.names.len()) {
            std::cmp::Ordering::Equal => false,
            _ if self.puzzle.len() > 1 => true,
            std::cmp::Ordering::Less => self.solution.is_some() && found.is_full,
            std::cmp::Ordering::Greater => !is_read(found),
        };
        found.filter(|found| !is_shifted(found)).unwrap_or_else(|| {
            let cause = format!("expected {} fields, found {}", self.names.len(), fields.len());
            Found::broken(row.line, row.fault(row.text.len(), cause))
        })
    }

    /// `record` under the rules that its row states.
    fn with_rules(&mut self, record: Record, row: Source<'_>, fields: &[Field<'_>]) -> Record {
        let member = |&column: &usize| {
            let field = fields.get(column).filter(|field| !is_off(&field.text))?;
            let tree = field
                .text
                .trim_start()
                .starts_with(['[', '{', '('])
                .then(|| Literal::parse(Source { line: row.line, text: &field.text }));
            let node = self.node(row, field, column);
            Some(Node {
                value: tree
                    .flatten()
                    .filter(|tree| tree.syntax_fault().is_none())
                    .map_or(node.value, |tree| tree.value),
                ..node
            })
        };
        let (members, mut stated): (Vec<Node>, _) =
            (self.rules.iter().filter_map(member).collect(), Vec::new());
        members.iter().for_each(|member| {
            rules::gather(&mut self.recogniser.names, member, false, &mut stated)
        });
        match record
            .puzzle()
            .ok()
            .filter(|_| !stated.is_empty())
            .map(|puzzle| rules::Rules::new(&stated).apply(puzzle))
        {
            Some(puzzle) => record.with_puzzle(row.line, puzzle),
            None => record,
        }
    }

    /// The record of a row. Every row has one.
    pub fn read(&mut self, row: Source<'_>, fields: &[Field<'_>]) -> Option<Found> {
        let fields = &*columns::regrouped(fields, self.order.as_deref());
        if self.is_aside(row.text, fields) {
            return None;
        }
        let mut found = self.puzzle(row, fields).map(|record| self.with_rules(record, row, fields));
        for &(column, role) in &self.texts {
            let name = &self.names[column];
            if let Some(field) = fields.get(column)
                && rules::hints_at_variant(role, name, &field.text, &found.record)
                && self.recogniser.is_first_warning(name)
            {
                found.faults.push(rules::variant_warning(&self.node(row, field, column)));
            }
        }
        let is_absent = |field: &Field<'_>| {
            field.text.len() < 16
                && (is_off(&field.text)
                    || field.text.parse::<Status>().is_ok()
                    || !field.text.contains(char::is_numeric))
        };
        if let Some(columns) = self.solution.clone().filter(|_| !found.values().is_empty())
            && let Some(cells) =
                fields.get(columns.clone()).filter(|cells| !cells.iter().all(is_absent))
        {
            found = kinds::with_solution(found, self.board(row, cells, columns.start));
        }
        if let Some(columns) = &self.solution {
            let text = |column: usize| fields.get(column).map(|field| field.text.trim());
            let unread = || {
                kinds::unread_solution(
                    text(columns.start).unwrap_or_default(),
                    self.status.and_then(text),
                )
            };
            found = found.map(|record| record.with_unread_solution(unread));
        }
        let id = self.id.and_then(|column| fields.get(column)).filter(|id| !id.text.is_empty());
        let found = found.map(|record| {
            id.iter().fold(record, |record, id| record.with_id(id.text.trim_matches(' ')))
        });
        let values = fields
            .iter()
            .map(|field| field.text.to_string())
            .chain(std::iter::repeat(String::new()));
        let columns = self.names.iter().cloned().zip(values);
        Some(if self.recogniser.keep_columns {
            found.map(|record| record.with_columns(columns))
        } else {
            found
        })
    }
}

//! The names under which a command's fields are added to a row, and their spelling there.

use std::ops::Range;

use serde_json::Value;

use super::json::{self, Member};
use super::row::{Edit, Holds, Row};
use super::table::{Table, unquoted};
use crate::read::Role;

/// Goes before a name that is taken. What has it is ours, so it is replaced.
const PREFIX: &str = "gridsolve_";
/// The field that a row has only if it stores a solution.
const STORED: &str = "stored";
/// The fields that would read as a puzzle or a rule if they had no name.
const NEED_NAMES: [&str; 5] = ["minlex", "minimized", "candidates", "steps", "redundant"];

#[derive(Debug)]
pub struct Names {
    /// That of each field in the output, or none if it is left out.
    names: Vec<Option<String>>,
    /// Whether the command says if a stored solution is right, so that its own is not needed.
    judges_stored: bool,
}

/// A column or member of the first row.
struct Old {
    position: usize,
    /// Whether it holds what the command would write.
    is_same: bool,
}

impl Names {
    /// Settles the names by an output's first row, in which `old` finds a name for the field with an index.
    fn new(fields: &[&str], has_stored: bool, old: impl Fn(&str, usize) -> Option<Old>) -> Self {
        let prefixed = |index: usize| format!("{PREFIX}{}", fields[index]);
        let same = |index: usize| old(fields[index], index).filter(|old| old.is_same);
        let positions = (0..fields.len())
            .filter(|&index| fields[index] != STORED)
            .map(|index| Some(old(&prefixed(index), index).or_else(|| same(index))?.position));
        // A user's right `solution` and a later `status` are not in the order in which `solve` adds them.
        let is_second_run =
            positions.collect::<Option<Vec<_>>>().is_some_and(|all| all.is_sorted());
        let name = |(index, &field): (usize, &&str)| match old(field, index) {
            _ if old(&prefixed(index), index).is_some() => Some(prefixed(index)),
            Some(old) if is_second_run && old.is_same => Some(field.into()),
            Some(_) => Some(prefixed(index)),
            None if field == STORED && (is_second_run || !has_stored) => None,
            None => Some(field.into()),
        };
        let names = fields.iter().enumerate().map(name).collect();
        Self { names, judges_stored: fields.contains(&STORED) }
    }

    /// For a table. If it keeps no row, there is no `first`.
    pub fn in_table(fields: &[&str], table: &Table, first: Option<(&Row, &[Value])>) -> Self {
        let is_stored = |(_, values): (&Row, &[Value])| {
            fields.iter().zip(values).any(|(field, value)| *field == STORED && !value.is_null())
        };
        let has_stored = first.is_some_and(is_stored)
            || table.names.iter().any(|name| Role::of(name) == Role::Solution);
        Self::new(fields, has_stored, |name, index| {
            let column = table.names.iter().position(|it| it == name)?;
            let is_same = first.is_some_and(|(row, values)| {
                let field = table.fields(&row.bytes, row.text.clone()).get(column).cloned();
                field.is_some_and(|field| holds(&row.bytes, field, &values[index]))
            });
            Some(Old { position: column, is_same })
        })
    }

    pub fn in_object(fields: &[&str], bytes: &[u8], object: usize, values: &[Value]) -> Self {
        Self::new(fields, true, |name, index| {
            let member = json::members(bytes, object).find(|it| it.is_named(bytes, name))?;
            Some(Old {
                position: member.key.start,
                is_same: is(&bytes[member.value], &values[index]),
            })
        })
    }

    /// What is added to a table's header.
    pub fn heading(&self, table: &Table) -> Vec<u8> {
        let new = self.names.iter().flatten().filter(|name| !table.names.contains(name));
        new.flat_map(|name| [table.delimiter].into_iter().chain(name.bytes())).collect()
    }

    /// Puts `values` into a row of a table that has `width` columns.
    ///
    /// # Errors
    /// When a column that seemed to be from an earlier run holds another value, or the row has no
    /// header and would not read back.
    pub fn edit_row(
        &self,
        row: &Row,
        table: &Table,
        width: usize,
        values: &[Value],
    ) -> Result<Vec<Edit>, String> {
        let fields = table.fields(&row.bytes, row.text.clone());
        let (mut edits, mut added) =
            (Vec::new(), vec![Vec::new(); width.saturating_sub(fields.len())]);
        for (name, mut value) in self.named(values) {
            if table.names.is_empty() && !self.fits_nameless(name, row.holds)? {
                value = &Value::Null;
            }
            let column = table.names.iter().position(|it| it == name);
            let new = table.spell(&text_of(value));
            match column.map(|column| (column, fields.get(column).cloned())) {
                None => added.push(new),
                Some((column, None)) => added[column - fields.len()] = new,
                Some((_, Some(old))) if holds(&row.bytes, old.clone(), value) => {}
                Some((_, Some(old))) if old.is_empty() || name.starts_with(PREFIX) => {
                    edits.push((old, new))
                }
                Some(_) => {
                    return Err(format!(
                        "the column {name:?} matches this command's in the first row but not here; \
                         rename it, or call it {PREFIX}{name} to have it replaced"
                    ));
                }
            }
        }
        // Under a header, the new fields stay in their columns even in a row that has too many.
        let last = fields.get(width - 1).filter(|_| !table.names.is_empty());
        let end = last.map_or(row.text.end, |last| last.end);
        let added = added.into_iter().flat_map(|field| [table.delimiter].into_iter().chain(field));
        edits.push((end..end, added.collect()));
        edits.sort_by_key(|(old, _)| old.start);
        Ok(edits)
    }

    /// Whether a line with no header takes this field's value, or leaves it empty.
    fn fits_nameless(&self, name: &str, holds: Holds) -> Result<bool, String> {
        let is_second_solution = name == "solution" && holds == Holds::Solution;
        match holds {
            Holds::Link => {
                Err("a link or an id would not read back with fields; use --to csv".into())
            }
            _ if is_second_solution && self.judges_stored => Ok(false),
            _ if is_second_solution || NEED_NAMES.contains(&name) => Err(format!(
                "a line with no header would not read back with {name:?} added; \
                 give the input a header, or use --to csv"
            )),
            _ => Ok(true),
        }
    }

    /// Puts `values` into the object at `object`, spaced as its own members are.
    pub fn edit_object(&self, bytes: &[u8], object: usize, values: &[Value]) -> Vec<Edit> {
        let members: Vec<Member> = json::members(bytes, object).collect();
        let colon =
            members.first().map_or(&b":"[..], |first| &bytes[first.key.end..first.value.start]);
        let comma = match &members[..] {
            [.., before, last] => bytes[before.value.end..last.key.start].to_vec(),
            [only] if only.key.start > object + 1 => {
                [b",", &bytes[object + 1..only.key.start]].concat()
            }
            _ => if colon.ends_with(b" ") { ", " } else { "," }.into(),
        };
        let find = |name: &str| members.iter().find(|member| member.is_named(bytes, name));
        let (mut edits, mut added) = (Vec::new(), Vec::new());
        for (name, value) in self.named(values) {
            let name = match find(name) {
                Some(old) if is(&bytes[old.value.clone()], value) => continue,
                None if name == STORED && value.is_null() => continue,
                Some(_) if !name.starts_with(PREFIX) => &format!("{PREFIX}{name}"),
                _ => name,
            };
            let new = value.to_string().into_bytes();
            match find(name) {
                Some(old) => edits.push((old.value.clone(), new)),
                None => {
                    if !members.is_empty() || !added.is_empty() {
                        added.extend_from_slice(&comma);
                    }
                    added.extend([b"\"", name.as_bytes(), b"\"", colon, &new].concat());
                }
            }
        }
        let end = members.last().map_or(object + 1, |last| last.value.end);
        edits.push((end..end, added));
        edits.sort_by_key(|(old, _)| old.start);
        edits
    }

    fn named<'a>(&'a self, values: &'a [Value]) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.names.iter().zip(values).filter_map(|(name, value)| Some((name.as_deref()?, value)))
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}

/// Whether a table's field holds `value`, however it is quoted.
fn holds(bytes: &[u8], field: Range<usize>, value: &Value) -> bool {
    bytes[unquoted(bytes, field)] == *text_of(value).replace('"', "\"\"").as_bytes()
}

/// Whether JSON text spells `value`.
fn is(text: &[u8], value: &Value) -> bool {
    serde_json::from_slice::<Value>(text).is_ok_and(|old| old == *value)
}

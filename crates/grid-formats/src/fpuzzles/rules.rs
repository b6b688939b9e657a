//! Reading the keys that state rules.

use grid_core::variant::{Margin, Rule, Variant, VariantError};
use serde_json::{Map, Value};

use super::clue::{Clue, digit, is_off, is_on, list, quote};

type Rules = Result<Vec<Rule>, String>;
type ReadClue = fn(Clue<'_>) -> Rules;

/// The keys that `true` turns on.
const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// The keys that hold a list of clues, and the rules that one clue makes.
const CLUES: &[(&str, ReadClue)] = &[
    ("killercage", cage),
    ("extraregion", |clue| {
        let cells = Some(clue.cells("cells")?).filter(|cells| !cells.is_empty());
        Ok(Vec::from_iter(cells.map(|cells| Rule::ExtraRegion { cells })))
    }),
    ("odd", |clue| Ok(vec![Rule::Odd { cell: clue.cell()? }])),
    ("even", |clue| Ok(vec![Rule::Even { cell: clue.cell()? }])),
    ("minimum", |clue| Ok(vec![Rule::Minimum { cell: clue.cell()? }])),
    ("maximum", |clue| Ok(vec![Rule::Maximum { cell: clue.cell()? }])),
    ("difference", |clue| {
        Ok(vec![Rule::Difference {
            cells: clue.exactly()?,
            difference: clue.value()?.unwrap_or(1),
        }])
    }),
    ("ratio", |clue| {
        Ok(vec![Rule::Ratio { cells: clue.exactly()?, ratio: clue.value()?.unwrap_or(2) }])
    }),
    ("xv", letter),
    ("quadruple", |clue| {
        let values =
            list(&clue.entry["values"])?.iter().map(|value| digit(value, clue.shape.size()));
        Ok(vec![Rule::Quadruple {
            cells: clue.exactly()?,
            values: values.collect::<Result<_, _>>()?,
        }])
    }),
    ("clone", |clue| {
        Ok(vec![Rule::Clone { cells: clue.cells("cells")?, copy: clue.cells("cloneCells")? }])
    }),
    ("arrow", |clue| {
        let lines = if is_off(&clue.entry["lines"]) { Vec::new() } else { clue.lines()? };
        Ok(vec![Rule::Arrow { bulb: clue.cells("cells")?, lines }])
    }),
    ("rowindexer", |clue| each_cell(clue, |cell| Rule::RowIndexer { cell })),
    ("columnindexer", |clue| each_cell(clue, |cell| Rule::ColumnIndexer { cell })),
    ("boxindexer", |clue| each_cell(clue, |cell| Rule::BoxIndexer { cell })),
    ("littlekillersum", |clue| {
        let Some(sum @ 1..) = clue.value()? else { return Ok(Vec::new()) };
        let (start, direction) = clue.diagonal()?;
        Ok(vec![Rule::LittleKiller { start, direction, sum }])
    }),
    ("sandwichsum", |clue| outside(clue, |margin, sum| Rule::Sandwich { margin, sum })),
    ("xsum", |clue| outside(clue, |margin, sum| Rule::XSum { margin, sum })),
    ("skyscraper", |clue| outside(clue, |margin, count| Rule::Skyscraper { margin, count })),
    ("thermometer", |clue| each_line(clue, |line| Rule::Thermometer { line })),
    ("slowthermometer", |clue| each_line(clue, |line| Rule::SlowThermometer { line })),
    ("palindrome", |clue| each_line(clue, |line| Rule::Palindrome { line })),
    ("betweenline", |clue| each_line(clue, |line| Rule::Between { line })),
    ("lockout", |clue| each_line(clue, |line| Rule::Lockout { line })),
    ("renban", |clue| each_line(clue, |line| Rule::Renban { line })),
    ("nabner", |clue| each_line(clue, |line| Rule::Nabner { line })),
    ("whispers", |clue| whispers(clue, clue.value()?.unwrap_or(german_difference(clue)))),
    ("germanwhispers", |clue| whispers(clue, german_difference(clue))),
    ("dutchwhispers", |clue| whispers(clue, german_difference(clue) - 1)),
    ("regionsumline", |clue| each_line(clue, |line| Rule::RegionSum { line })),
    ("entropicline", |clue| each_line(clue, |line| Rule::Entropic { line })),
    ("modularline", |clue| each_line(clue, |line| Rule::Modular { line })),
    ("zipperline", |clue| each_line(clue, |line| Rule::Zipper { line })),
    ("doublearrow", |clue| each_line(clue, |line| Rule::DoubleArrow { line })),
];

/// The fields that a clue is read from. A quadruple has `values` in place of `value`.
const CLUE_FIELDS: [&str; 7] =
    ["cell", "cells", "lines", "value", "values", "direction", "cloneCells"];
/// The fields that only say how a clue looks.
const STYLE_FIELDS: [&str; 9] =
    ["outlineC", "fontC", "baseC", "color", "width", "height", "size", "angle", "fromConstraint"];

/// Refuses a field that would change the clue unseen, as `sum` for a cage's `value` would.
fn check_fields(key: &str, clue: &Map<String, Value>) -> Result<(), String> {
    let is_harmless = |field: &str, value: &Value| match field {
        // A cage's digits differ anyway, and `false` would allow repeats.
        "unique" => *value != false,
        "value" if key == "quadruple" => is_off(value),
        _ => is_off(value) || CLUE_FIELDS.contains(&field) || STYLE_FIELDS.contains(&field),
    };
    match clue.iter().find(|(field, value)| !is_harmless(field, value)) {
        Some((field, _)) => {
            Err(format!("{} is no field that we know", quote(&field.as_str().into())))
        }
        None => Ok(()),
    }
}

pub fn keys() -> impl Iterator<Item = &'static str> {
    SWITCHES
        .iter()
        .map(|switch| switch.0)
        .chain(["negative"])
        .chain(CLUES.iter().map(|clue| clue.0))
}

/// Adds the rules of `puzzle`, in the order of [`keys`].
pub fn add(mut variant: Variant, puzzle: &Value) -> Result<Variant, String> {
    for (key, rule) in &SWITCHES {
        let rules = is_on(&puzzle[key]).map(|is_on| Vec::from_iter(is_on.then(|| rule.clone())));
        variant = extend(variant, rules).map_err(|cause| format!("in {key:?}: {cause}"))?;
    }
    variant = extend(variant, negative(&puzzle["negative"]))
        .map_err(|cause| format!("in \"negative\": {cause}"))?;
    let shape = &variant.shape().clone();
    for (key, read) in CLUES {
        let entries = list(&puzzle[key]).map_err(|cause| format!("in {key:?}: {cause}"))?;
        for (number, entry) in (1..).zip(entries) {
            let rules = match entry {
                Value::Object(fields) => {
                    check_fields(key, fields).and_then(|()| read(Clue { entry, shape }))
                }
                _ => Err(format!("{} is not an object", quote(entry))),
            };
            variant =
                extend(variant, rules).map_err(|cause| format!("in {key:?} {number}: {cause}"))?;
        }
    }
    Ok(variant)
}

fn extend(variant: Variant, rules: Rules) -> Result<Variant, String> {
    variant.with_rules(rules?).map_err(|error| match error {
        VariantError::Rule { cause, .. } => format!("it {cause}"),
        _ => error.to_string(),
    })
}

fn negative(names: &Value) -> Rules {
    let rule = |name: &Value| match name.as_str() {
        Some("difference") => Some(Ok(Rule::NegativeDifference)),
        Some("ratio") => Some(Ok(Rule::NegativeRatio)),
        Some("xv") => Some(Ok(Rule::NegativeXv)),
        Some("foglight") => None,
        _ => Some(Err(format!("{} is no rule that we know", quote(name)))),
    };
    list(names)?.iter().filter_map(rule).collect()
}

/// Whether a killer cage has text such as `>3` where its sum belongs. That is kept as a drawing.
pub fn is_labelled(cage: &Value) -> bool {
    let text = cage["value"].as_str().unwrap_or_default();
    !text.trim().bytes().all(|byte| byte.is_ascii_digit())
}

fn cage(clue: Clue<'_>) -> Rules {
    let sum = if is_labelled(clue.entry) { None } else { clue.value()?.filter(|&sum| sum != 0) };
    // A cage without cells is how some programs carry a title or a solution.
    if sum.is_none() && is_off(&clue.entry["cells"]) {
        return Ok(Vec::new());
    }
    Ok(vec![Rule::Cage { cells: clue.cells("cells")?, sum }])
}

fn letter(clue: Clue<'_>) -> Rules {
    let value = &clue.entry["value"];
    match value.as_str().map(str::trim) {
        Some("X" | "x") => Ok(vec![Rule::X { cells: clue.exactly()? }]),
        Some("V" | "v") => Ok(vec![Rule::V { cells: clue.exactly()? }]),
        _ if is_off(value) => Ok(Vec::new()),
        _ => Err(format!("{} is neither X nor V", quote(value))),
    }
}

fn each_cell(clue: Clue<'_>, rule: fn(usize) -> Rule) -> Rules {
    Ok(clue.cells("cells")?.into_iter().map(rule).collect())
}

fn each_line(clue: Clue<'_>, rule: impl Fn(Vec<usize>) -> Rule) -> Rules {
    Ok(clue.lines()?.into_iter().map(rule).collect())
}

fn outside(clue: Clue<'_>, rule: fn(Margin, u32) -> Rule) -> Rules {
    clue.value()?.into_iter().map(|value| Ok(rule(clue.margin()?, value))).collect()
}

fn german_difference(clue: Clue<'_>) -> u32 {
    clue.shape.size().div_ceil(2) as u32
}

fn whispers(clue: Clue<'_>, difference: u32) -> Rules {
    each_line(clue, |line| Rule::Whispers { line, difference })
}

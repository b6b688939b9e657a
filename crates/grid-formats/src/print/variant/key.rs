//! Each rule in words, and the mark by which a page names it.

use grid_core::text::Lang;
use grid_core::variant::{Exhaustive, Rule};

use super::{areas, russian};
use crate::palette;
use crate::print::drawing::Colour;

/// One entry of the key below a board. Clues of one kind have equal entries.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub words: String,
    /// The colour of a rule that nothing else tells from others.
    pub swatch: Option<Colour>,
    pub tag: Option<Tag>,
    /// Whether players know the rule by its mark, so that a setter's own text is enough.
    pub is_familiar: bool,
}

/// What tells a line from others of its form, on a page without colour.
#[derive(Clone, PartialEq)]
pub struct Tag {
    pub text: String,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    Bulb,
    Circles,
}

pub fn colour(rule: &Rule, size: usize) -> Colour {
    Colour(palette::colour(rule, size))
}

/// The entry of `rule` on a board of this size.
pub fn entry(rule: &Rule, size: usize) -> Entry {
    let plain =
        |words: &str| Entry { words: words.into(), swatch: None, tag: None, is_familiar: false };
    let familiar = |words: &str| Entry { is_familiar: true, ..plain(words) };
    let shaded = |colour, words: &str| Entry { swatch: Some(colour), ..plain(words) };
    let coloured = |words: &str| shaded(colour(rule, size), words);
    let tagged = |form, text: &str, words: &str| Entry {
        tag: Some(Tag { text: text.into(), form }),
        ..coloured(words)
    };
    let line = |text: &str, words: &str| tagged(Form::Plain, text, words);
    match rule.exhaustive() {
        Exhaustive::RisingDiagonal | Exhaustive::FallingDiagonal => {
            familiar("Diagonal: no repeats on a marked diagonal.")
        }
        Exhaustive::AntiKnight => plain("Anti-knight: cells a knight's move apart differ."),
        Exhaustive::AntiKing => plain("Anti-king: cells that touch at a corner differ."),
        Exhaustive::DisjointGroups => {
            plain("Disjoint groups: cells at the same place in their regions differ.")
        }
        Exhaustive::NonConsecutive => {
            plain("Non-consecutive: neighbours without a dot do not differ by 1.")
        }
        Exhaustive::NegativeDifference => {
            plain("Neighbours without a dot have no difference that a white dot has.")
        }
        Exhaustive::NegativeRatio => plain(
            "Neighbours without a dot have no ratio that a black dot has (2, if there is none).",
        ),
        Exhaustive::NegativeXv => plain("Neighbours without an X or V add up to neither 10 nor 5."),
        Exhaustive::Cage { .. } => familiar("Cage: no repeats; a number gives its sum."),
        Exhaustive::ExtraRegion { .. } => shaded(areas::EXTRA_REGION, "Extra region: no repeats."),
        Exhaustive::Odd { .. } => familiar("Grey circle: odd."),
        Exhaustive::Even { .. } => familiar("Grey square: even."),
        Exhaustive::Minimum { .. } | Exhaustive::Maximum { .. } => {
            familiar("Fortress: each chevron points to the lower of two neighbours.")
        }
        Exhaustive::Difference { .. } => {
            familiar("White dot: a difference of 1, or of its number.")
        }
        Exhaustive::Ratio { .. } => familiar("Black dot: a ratio of 2, or of its number."),
        Exhaustive::X { .. } => familiar("X: a sum of 10."),
        Exhaustive::V { .. } => familiar("V: a sum of 5."),
        Exhaustive::Quadruple { .. } => {
            familiar("Quadruple: its digits lie in the four cells around it.")
        }
        Exhaustive::Clone { .. } => shaded(
            areas::CLONE,
            "Clone: areas with one letter hold the same digits in the same places.",
        ),
        Exhaustive::Arrow { .. } => {
            familiar("Arrow: it adds up to the number in its circle or pill.")
        }
        Exhaustive::RowIndexer { .. } => {
            coloured("Row indexer (r): the row in which this column holds this row's number.")
        }
        Exhaustive::ColumnIndexer { .. } => {
            coloured("Column indexer (c): the column in which this row holds this column's number.")
        }
        Exhaustive::BoxIndexer { .. } => {
            coloured("Box indexer (b): the place at which this box holds this place's number.")
        }
        Exhaustive::LittleKiller { .. } => {
            familiar("Little killer: the sum of the diagonal that it points along.")
        }
        Exhaustive::Sandwich { .. } => {
            plain(&format!("Sandwich (plain number): the sum between the 1 and the {size}."))
        }
        Exhaustive::XSum { .. } => {
            plain("X-sum (in a circle): the sum of the first X digits, where X is the first.")
        }
        Exhaustive::Skyscraper { .. } => {
            plain("Skyscraper (in a square): how many digits are higher than all before them.")
        }
        Exhaustive::Thermometer { .. } => {
            tagged(Form::Bulb, "T", "Thermometer: digits rise from the bulb.")
        }
        Exhaustive::SlowThermometer { .. } => {
            tagged(Form::Bulb, "S", "Slow thermometer: digits never fall from the bulb.")
        }
        Exhaustive::Palindrome { .. } => line("P", "Palindrome: the same from both ends."),
        Exhaustive::Between { .. } => tagged(
            Form::Circles,
            "B",
            "Between line: digits lie strictly between those in its circles.",
        ),
        Exhaustive::Lockout { .. } => coloured(&format!(
            "Lockout: its diamonds differ by {} or more, and the line lies outside their range.",
            size / 2
        )),
        Exhaustive::Renban { .. } => line("R", "Renban: consecutive digits in any order."),
        Exhaustive::Nabner { .. } => line("N", "Nabner: any two digits differ by 2 or more."),
        Exhaustive::Whispers { difference, .. } => line(
            &format!("W{difference}"),
            &format!("Whispers: each step changes by {difference} or more."),
        ),
        Exhaustive::RegionSum { .. } => line("=", "Region sum: one sum on each visit to a region."),
        Exhaustive::Entropic { .. } => {
            let third = (size + 1) / 3;
            let high = size - third + 1;
            line(
                "E",
                &format!(
                    "Entropic: any three in a row are low (to {third}), middle and high (from {high})."
                ),
            )
        }
        Exhaustive::Modular { .. } => line("M", "Modular: any three in a row differ modulo 3."),
        Exhaustive::Zipper { .. } => line(
            "Z",
            "Zipper: pairs equally far from the middle have one sum, which a middle cell holds.",
        ),
        Exhaustive::DoubleArrow { .. } => {
            tagged(Form::Circles, "D", "Double arrow: the line adds up to the sum of its circles.")
        }
    }
}

/// The entries of `rules`, each once. Tags are needed only where two rules could be confused.
pub fn entries(rules: &[Rule], size: usize, lang: Lang) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for rule in rules {
        let mut entry = entry(rule, size);
        if lang == Lang::Ru {
            entry.words = russian::words(rule, size);
        }
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    let forms: Vec<Form> =
        entries.iter().filter_map(|entry| Some(entry.tag.as_ref()?.form)).collect();
    for entry in &mut entries {
        entry.tag.take_if(|tag| forms.iter().filter(|&&form| form == tag.form).count() == 1);
    }
    entries
}

//! What each clue demands, in a sentence that names its cells.

use grid_core::ValueSet;
use grid_core::variant::{Exhaustive, Rule};

use super::names::Names;
use crate::coach::rules::{Clue, GroupName, Relation, Source, ranges};
use crate::coach::values::{Values, span, total};
use crate::wording::phrases::all;

/// It starts in lower case, and has no full stop.
pub fn statement(names: Names, clue: &Clue) -> String {
    match &clue.source {
        Source::Rule(rule) => of_rule(names, rule, clue),
        Source::Total { houses, sums, inside, outside } => {
            rule_of_45(names, houses, sums, [inside, outside])
        }
        Source::Leftovers(houses) => {
            let (inside, outside) = clue.cells.split_at(clue.cells.len() / 2);
            let (regions, cover, stick) = match houses.len() {
                1 => ("one region".to_owned(), "covers", "sticks"),
                count => (format!("{count} regions"), "cover", "stick"),
            };
            let plural = if inside.len() > 1 { "s" } else { "" };
            let (area, inside, outside) =
                (names.area(houses), names.cells(inside), names.cells(outside));
            format!(
                "{regions} {cover} {area} but for {inside}, and {stick} out at {outside}, \
                 so what is left out holds the same digit{plural} as what sticks out"
            )
        }
    }
}

/// The cells of each side of an equation.
fn sides(clue: &Clue) -> Vec<&[usize]> {
    let Relation::Equal(sides) = &clue.relation else { return vec![&clue.cells] };
    let (mut cells, any_sets) = (&clue.cells[..], vec![ValueSet::of(1); clue.cells.len()]);
    ranges(sides, &any_sets).filter_map(|(count, _)| cells.split_off(..count)).collect()
}

fn rule_of_45(
    names: Names,
    houses: &[GroupName],
    sums: &[i64],
    [inside, outside]: [&[usize]; 2],
) -> String {
    let whole = total(ValueSet::up_to(names.size)) * houses.len() as i64;
    let caged: i64 = sums.iter().sum();
    let terms = sums.iter().map(i64::to_string).collect::<Vec<_>>().join(" + ");
    let cages = match sums {
        [sum] => format!("The {sum} cage covers"),
        _ => format!("Cages of {terms} = {caged} cover"),
    };
    let stick = if sums.len() == 1 { "sticks" } else { "stick" };
    let (adds, it) = if houses.len() == 1 { ("adds", "it") } else { ("add", "them") };
    let (ins, outs) = (names.sum(inside), names.sum(outside));
    let but = format!("but for {}", names.cells(inside));
    let out = format!("and {stick} out at {}", names.cells(outside));
    let rest = match (inside, outside, whole - caged) {
        (_, [], missing) => format!("{but}, so {ins} = {missing}"),
        ([], _, missing) => format!("{out}, so {outs} = {}", -missing),
        (_, _, 0) => format!("{but}, {out}, so {ins} = {outs}"),
        (_, _, missing @ 1..) => format!("{but}, {out}, so {ins} = {outs} + {missing}"),
        (_, _, missing) => format!("{but}, {out}, so {outs} = {ins} + {}", -missing),
    };
    format!("{} {adds} up to {whole}. {cages} {it} {rest}", names.area(houses))
}

fn of_rule(names: Names, rule: &Rule, clue: &Clue) -> String {
    let (size, place, cells) = (names.size, names.clue(clue), names.cells(&clue.cells));
    let [first, last] = [0, clue.cells.len() - 1].map(|index| names.cell(clue.cells[index]));
    let sides = sides(clue);
    let equation = sides.iter().map(|side| names.sum(side)).collect::<Vec<_>>().join(" = ");
    let inner = names.cells(clue.cells.get(1..clue.cells.len() - 1).unwrap_or_default());
    let indexer = |cell: usize, kind: &str, house: String| {
        let number = clue.cells.iter().position(|&other| other == cell).unwrap_or(0) + 1;
        format!("{} tells which {kind} holds the {number} of {house}", names.cell(cell))
    };
    match rule.exhaustive() {
        Exhaustive::RisingDiagonal
        | Exhaustive::FallingDiagonal
        | Exhaustive::AntiKnight
        | Exhaustive::AntiKing
        | Exhaustive::DisjointGroups
        | Exhaustive::ExtraRegion { .. }
        | Exhaustive::Cage { sum: None, .. } => format!("{cells} differ"),
        Exhaustive::NonConsecutive => format!("the neighbours {cells} may not be consecutive"),
        Exhaustive::NegativeDifference => {
            format!("no dot joins {cells}, so they do not differ as cells with a white dot do")
        }
        Exhaustive::NegativeRatio => {
            format!("no dot joins {cells}, so they are not in the ratio of a black dot")
        }
        Exhaustive::NegativeXv => {
            format!("no X or V joins {cells}, so they add up to neither 5 nor 10")
        }
        Exhaustive::Cage { sum: Some(sum), .. } if first == last => {
            format!("{first} alone makes {sum}")
        }
        Exhaustive::Cage { sum: Some(sum), .. } => {
            format!("{cells} add up to {sum} with no repeat")
        }
        Exhaustive::Odd { .. } => format!("{first} is odd"),
        Exhaustive::Even { .. } => format!("{first} is even"),
        Exhaustive::Minimum { .. } => format!("{first} is less than its neighbour {last}"),
        Exhaustive::Maximum { .. } => format!("{first} is greater than its neighbour {last}"),
        Exhaustive::Difference { difference, .. } => format!("{cells} differ by {difference}"),
        Exhaustive::Ratio { ratio: 2, .. } => format!("one of {cells} is twice the other"),
        Exhaustive::Ratio { ratio, .. } => format!("one of {cells} is {ratio} times the other"),
        Exhaustive::X { .. } => format!("{cells} add up to 10"),
        Exhaustive::V { .. } => format!("{cells} add up to 5"),
        Exhaustive::Quadruple { values, .. } => format!("{cells} must include {}", all(values)),
        Exhaustive::Clone { .. } | Exhaustive::Palindrome { .. } => {
            format!("{cells} hold the same digit")
        }
        Exhaustive::Arrow { bulb, .. } => {
            let number = if bulb.len() > 1 { "the number in " } else { "the bulb " };
            format!("{} equals {number}{}", names.sum(sides[sides.len() - 1]), names.cells(bulb))
        }
        Exhaustive::RowIndexer { cell: &cell } => {
            indexer(cell, "row", names.group(&GroupName::Column(cell % size)))
        }
        Exhaustive::ColumnIndexer { cell: &cell } => {
            indexer(cell, "column", names.group(&GroupName::Row(cell / size)))
        }
        Exhaustive::BoxIndexer { cell: &cell } => indexer(cell, "cell", "its box".into()),
        Exhaustive::LittleKiller { sum, .. } => format!("{} = {sum}", names.sum(&clue.cells)),
        Exhaustive::Sandwich { .. } => format!("{place} adds up the digits between 1 and {size}"),
        Exhaustive::XSum { .. } => {
            format!("{place} adds up as many of the nearest digits as {first} says")
        }
        Exhaustive::Skyscraper { .. } => {
            format!("{place} counts the digits that are higher than all before them")
        }
        Exhaustive::Thermometer { .. } => format!("the digits rise along {cells}"),
        Exhaustive::SlowThermometer { .. } => format!("the digits never fall along {cells}"),
        Exhaustive::Between { .. } => {
            format!("{inner} must lie strictly between the ends, {first} and {last}")
        }
        Exhaustive::Lockout { .. } => {
            let ends = format!("the ends, {first} and {last}, differ by {} or more", size / 2);
            if inner.is_empty() {
                ends
            } else {
                format!("{ends}, and {inner} must lie outside their range")
            }
        }
        Exhaustive::Renban { .. } => format!("{cells} hold consecutive digits in some order"),
        Exhaustive::Nabner { .. } => format!("no two of {cells} are equal or consecutive"),
        Exhaustive::Whispers { difference, .. } if clue.cells.len() == 2 => {
            format!("{cells} differ by {difference} or more")
        }
        Exhaustive::Whispers { difference, .. } => {
            format!("{inner} differs from both {first} and {last} by {difference} or more")
        }
        Exhaustive::RegionSum { .. } => {
            format!("the line has one sum in each region, so {equation}")
        }
        Exhaustive::Entropic { .. } => {
            let (top, third) = (size as u8, (size as u8 + 1) / 3);
            let [low, high] = [span(1, third), span(top - third + 1, top)]
                .map(|band| format!("{}–{}", band.lowest(), band.highest()));
            format!(
                "any three in a row of {cells} are one low ({low}), one middle and one high ({high})"
            )
        }
        Exhaustive::Modular { .. } => {
            format!("any three in a row of {cells} leave different remainders when divided by 3")
        }
        Exhaustive::Zipper { .. } => {
            format!("cells equally far from the middle have one sum, so {equation}")
        }
        Exhaustive::DoubleArrow { .. } => {
            format!("the ends add up to the same as the rest, so {equation}")
        }
    }
}

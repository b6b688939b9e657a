//! Which mark each rule gets.

use std::collections::HashSet;

use grid_core::Variant;
use grid_core::text::{Alphabet, Lang};
use grid_core::variant::{Exhaustive, Rule};

use super::areas::{self, Cages};
use super::canvas::{Canvas, Layer};
use super::clues::{self, Frame};
use super::key;
use super::lines::{self, End, WideLines};
use crate::print::drawing::{CELL, Colour, Paint, Point, line};
use crate::print::sudoku::symbol;

const DIAGONAL: Colour = Colour(0x5fb0e0);

pub fn draw(canvas: &mut Canvas<'_>, cages: &mut Cages, variant: &Variant, alphabet: Alphabet) {
    let (size, rules) = (variant.size(), variant.rules());
    let side = size as f32 * CELL;
    let tags: Vec<_> =
        key::entries(rules, size, Lang::En).into_iter().filter_map(|entry| entry.tag).collect();
    let cells_of = |rule: fn(usize) -> Rule| -> HashSet<usize> {
        (0..size * size).filter(|&cell| rules.contains(&rule(cell))).collect()
    };
    let minimums = cells_of(|cell| Rule::Minimum { cell });
    let maximums = cells_of(|cell| Rule::Maximum { cell });
    let mut extra_regions = vec![0; size * size];
    for rule in rules {
        if let Rule::ExtraRegion { cells } = rule {
            cells.iter().for_each(|&cell| extra_regions[cell] += 1);
        }
    }
    let mut wide = WideLines::default();
    for rule in rules {
        let colour = key::colour(rule, size);
        let tag = |canvas: &mut Canvas<'_>, line: &[usize]| {
            if let Some(tag) = key::entry(rule, size).tag.filter(|tag| tags.contains(tag)) {
                lines::tag(canvas, line, &tag.text);
            }
        };
        match rule.exhaustive() {
            // Only the words below the board show these.
            Exhaustive::AntiKnight
            | Exhaustive::AntiKing
            | Exhaustive::DisjointGroups
            | Exhaustive::NonConsecutive
            | Exhaustive::NegativeDifference
            | Exhaustive::NegativeRatio
            | Exhaustive::NegativeXv => {}
            Exhaustive::RisingDiagonal => diagonal(canvas, Point(0.0, side), Point(side, 0.0)),
            Exhaustive::FallingDiagonal => diagonal(canvas, Point(0.0, 0.0), Point(side, side)),
            Exhaustive::Cage { cells, sum } => {
                let label = sum.map(|sum| sum.to_string()).unwrap_or_default();
                cages.draw(canvas, cells, &label, Colour::QUIET);
            }
            Exhaustive::ExtraRegion { cells } => {
                let meets_another = |&cell: &usize| {
                    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
                    let mut sides = steps.filter_map(|step| variant.shape().step(cell, step));
                    extra_regions[cell] > 1
                        || sides.any(|side| extra_regions[side] > 0 && !cells.contains(&side))
                };
                areas::extra_region(canvas, cells, cells.iter().any(meets_another));
            }
            Exhaustive::Odd { cell } => areas::odd(canvas, *cell),
            Exhaustive::Even { cell } => areas::even(canvas, *cell),
            Exhaustive::Minimum { cell } => areas::fortress(canvas, *cell, -1.0, &minimums),
            Exhaustive::Maximum { cell } => areas::fortress(canvas, *cell, 1.0, &maximums),
            Exhaustive::Difference { cells, difference } => {
                clues::dot(canvas, cells, Colour::PAPER, Some(*difference).filter(|&by| by != 1));
            }
            Exhaustive::Ratio { cells, ratio } => {
                clues::dot(canvas, cells, Colour::INK, Some(*ratio).filter(|&by| by != 2));
            }
            Exhaustive::X { cells } => clues::letter(canvas, cells, "X"),
            Exhaustive::V { cells } => clues::letter(canvas, cells, "V"),
            Exhaustive::Quadruple { cells, values } => {
                let symbols: Vec<_> = values.iter().map(|&value| symbol(value, alphabet)).collect();
                clues::quadruple(canvas, cells, &symbols);
            }
            Exhaustive::Clone { cells, copy } => areas::clone(canvas, cells, copy),
            Exhaustive::Arrow { bulb, lines } => {
                lines::arrow(canvas, bulb, lines, variant.givens())
            }
            Exhaustive::RowIndexer { cell } => indexer(canvas, *cell, "r", colour),
            Exhaustive::ColumnIndexer { cell } => indexer(canvas, *cell, "c", colour),
            Exhaustive::BoxIndexer { cell } => indexer(canvas, *cell, "b", colour),
            Exhaustive::LittleKiller { start, direction, sum } => {
                clues::little_killer(canvas, *start, *direction, *sum);
            }
            Exhaustive::Sandwich { margin, sum } => {
                clues::outside(canvas, *margin, *sum, Frame::None)
            }
            Exhaustive::XSum { margin, sum } => {
                clues::outside(canvas, *margin, *sum, Frame::Circle)
            }
            Exhaustive::Skyscraper { margin, count } => {
                clues::outside(canvas, *margin, *count, Frame::Square);
            }
            Exhaustive::Thermometer { line } | Exhaustive::SlowThermometer { line } => {
                wide.thermometer(canvas, line, colour);
                tag(canvas, line);
            }
            Exhaustive::Between { line } | Exhaustive::DoubleArrow { line } => {
                lines::between(canvas, line, End::Circle, colour);
                tag(canvas, line);
            }
            Exhaustive::Lockout { line } => lines::between(canvas, line, End::Diamond, colour),
            Exhaustive::Palindrome { line }
            | Exhaustive::Renban { line }
            | Exhaustive::Nabner { line }
            | Exhaustive::Whispers { line, .. }
            | Exhaustive::RegionSum { line }
            | Exhaustive::Entropic { line }
            | Exhaustive::Modular { line }
            | Exhaustive::Zipper { line } => {
                wide.draw(canvas, line, colour);
                tag(canvas, line);
            }
        }
    }
}

fn diagonal(canvas: &mut Canvas<'_>, from: Point, to: Point) {
    canvas.on(Layer::ThinLines).path(line(from, to), Paint::Stroke(1.2), DIAGONAL);
}

fn indexer(canvas: &mut Canvas<'_>, cell: usize, letter: &str, colour: Colour) {
    areas::shade(canvas, &[cell], colour);
    canvas.tag(cell, letter);
}

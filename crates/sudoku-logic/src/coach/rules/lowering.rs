//! Each rule as groups and clues.
//!
//! A line is cut into the smallest pieces that a person would look at, so that a step can name the
//! two or three cells that matter.

use std::sync::Arc;

use grid_core::variant::{Direction, Exhaustive, Margin, Rule, Shape};
use grid_core::{ValueSet, Variant};

use super::clue::{Clue, Source};
use super::groups::{GroupName, Groups, Sight};
use super::relation::Relation;
use super::sums::Side;

// Steps that reach each pair of cells once.
const KNIGHT_STEPS: &[(isize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
const CORNER_STEPS: &[(isize, isize)] = &[(1, -1), (1, 1)];
const SIDE_STEPS: &[(isize, isize)] = &[(0, 1), (1, 0)];

/// Adds the puzzle's groups to `groups`, and returns its clues.
pub fn lower(puzzle: &Variant, groups: &mut Groups) -> Vec<Clue> {
    let (mut clues, mut equations) = (Vec::new(), Vec::new());
    for rule in puzzle.rules() {
        let rule = Arc::new(rule.clone());
        Lowering { puzzle, rule, groups, clues: &mut clues, equations: &mut equations }.lower();
    }
    // Sums come last, as they need to know every pair of cells that differ.
    for (source, sides) in equations {
        let sides: Vec<_> = sides.iter().map(|(cells, plus)| (&cells[..], *plus)).collect();
        clues.push(Clue::equal_sums(source, &sides, groups));
    }
    clues
}

/// Sides with one sum: cells, and a number to add to them.
type Equation = (Source, Vec<(Vec<usize>, i64)>);

struct Lowering<'a> {
    puzzle: &'a Variant,
    rule: Arc<Rule>,
    groups: &'a mut Groups,
    clues: &'a mut Vec<Clue>,
    equations: &'a mut Vec<Equation>,
}

impl Lowering<'_> {
    fn lower(&mut self) {
        let (rule, shape) = (Arc::clone(&self.rule), self.puzzle.shape());
        let (size, rules) = (shape.size(), self.puzzle.rules());
        let parity = |rest| Relation::OneOf((1..=size as u8).filter(|v| v % 2 == rest).collect());
        match rule.exhaustive() {
            Exhaustive::RisingDiagonal => {
                self.group(&shape.diagonal(size - 1, Direction::DownLeft));
            }
            Exhaustive::FallingDiagonal => self.group(&shape.diagonal(0, Direction::DownRight)),
            Exhaustive::AntiKnight => self.link(KNIGHT_STEPS, Sight::Knight),
            Exhaustive::AntiKing => self.link(CORNER_STEPS, Sight::King),
            Exhaustive::DisjointGroups => {
                let regions = shape.regions();
                for place in 0..size {
                    let cells = regions.iter().map(|cells| cells[place]).collect();
                    self.groups.add(GroupName::Disjoint(place), cells);
                }
            }
            Exhaustive::NonConsecutive => self.negative(dot, |a, b| a.abs_diff(b) == 1),
            Exhaustive::NegativeDifference => {
                let used: Vec<_> = rules.iter().filter_map(difference).collect();
                self.negative(dot, |a, b| used.contains(&a.abs_diff(b)));
            }
            Exhaustive::NegativeRatio => {
                let used: Vec<_> = rules.iter().filter_map(ratio).collect();
                let used = if used.is_empty() { vec![2] } else { used };
                self.negative(dot, |a, b| used.iter().any(|&ratio| has_ratio(a, b, ratio)));
            }
            Exhaustive::NegativeXv => self.negative(letter, |a, b| a + b == 5 || a + b == 10),

            Exhaustive::Cage { cells, sum } => {
                self.group(cells);
                sum.iter().for_each(|&sum| self.clue(cells, Relation::Cage(sum.into())));
            }
            Exhaustive::ExtraRegion { cells } => self.group(cells),
            Exhaustive::Odd { cell: &cell } => self.clue(&[cell], parity(1)),
            Exhaustive::Even { cell: &cell } => self.clue(&[cell], parity(0)),
            Exhaustive::Minimum { cell: &cell } => neighbours(shape, cell)
                .filter(|&cell| !rules.contains(&Rule::Minimum { cell }))
                .for_each(|other| self.chain(&[cell, other], 1, |a, b| a < b)),
            Exhaustive::Maximum { cell: &cell } => neighbours(shape, cell)
                .filter(|&cell| !rules.contains(&Rule::Maximum { cell }))
                .for_each(|other| self.chain(&[cell, other], 1, |a, b| a > b)),
            Exhaustive::Difference { cells, difference: &difference } => {
                self.chain(cells, 1, |a, b| a.abs_diff(b) == difference);
            }
            Exhaustive::Ratio { cells, ratio: &ratio } => {
                self.chain(cells, 1, |a, b| has_ratio(a, b, ratio));
            }
            Exhaustive::X { cells } => self.chain(cells, 1, |a, b| a + b == 10),
            Exhaustive::V { cells } => self.chain(cells, 1, |a, b| a + b == 5),
            Exhaustive::Quadruple { cells, values } => {
                self.clue(cells, Relation::Contains(values.clone()));
            }
            Exhaustive::Clone { cells, copy } => self.copies(cells.iter().zip(copy)),
            Exhaustive::Arrow { bulb, lines } => {
                let shafts = lines.iter().map(|line| &line[1..]).filter(|shaft| !shaft.is_empty());
                shafts.for_each(|shaft| self.arrow(bulb, shaft));
            }
            Exhaustive::RowIndexer { cell: &cell } => {
                self.index(cell, &shape.seen_from(Margin::Top(cell % size)));
            }
            Exhaustive::ColumnIndexer { cell: &cell } => {
                self.index(cell, &shape.seen_from(Margin::Left(cell / size)));
            }
            Exhaustive::BoxIndexer { cell: &cell } => {
                shape.regions().iter().for_each(|region| self.index(cell, region));
            }

            Exhaustive::LittleKiller { start: &start, direction: &direction, sum: &sum } => {
                self.equation([(shape.diagonal(start, direction), 0), (Vec::new(), sum.into())]);
            }
            Exhaustive::Sandwich { margin: &margin, sum: &sum } => {
                self.clue(&shape.seen_from(margin), Relation::Sandwich(sum.into()));
            }
            Exhaustive::XSum { margin: &margin, sum: &sum } => {
                self.clue(&shape.seen_from(margin), Relation::XSum(sum.into()));
            }
            Exhaustive::Skyscraper { margin: &margin, count: &count } => {
                self.clue(&shape.seen_from(margin), Relation::Skyscraper(count));
            }

            Exhaustive::Thermometer { line } => {
                self.group(line);
                self.chain(line, 1, |a, b| a < b);
            }
            Exhaustive::SlowThermometer { line } => self.chain(line, 1, |a, b| a <= b),
            Exhaustive::Palindrome { line } => {
                self.copies(line.iter().zip(line.iter().rev()).take(line.len() / 2));
            }
            Exhaustive::Between { line } => self.clue(line, Relation::Between),
            Exhaustive::Lockout { line } => self.clue(line, Relation::Lockout(size as u8 / 2)),
            Exhaustive::Renban { line } => {
                self.group(line);
                self.clue(line, Relation::Run);
            }
            Exhaustive::Nabner { line } => {
                self.group(line);
                self.chain(line, line.len(), |a, b| a.abs_diff(b) >= 2);
            }
            Exhaustive::Whispers { line, difference: &difference } => {
                for cells in line.windows(2).chain(line.windows(3)) {
                    self.chain(cells, 1, |a, b| a.abs_diff(b) >= difference);
                }
            }
            Exhaustive::RegionSum { line } => {
                let mut cells = line.clone();
                cells.retain(|&cell| shape.region_of(cell).is_some());
                let pieces = cells.chunk_by(|&a, &b| shape.region_of(a) == shape.region_of(b));
                self.equal_pieces(&pieces.map(<[usize]>::to_vec).collect::<Vec<_>>());
            }
            Exhaustive::Entropic { line } => {
                let third = (size as u32 + 1) / 3;
                self.classes(line, |v| u32::from(v > third) + u32::from(v > size as u32 - third));
            }
            Exhaustive::Modular { line } => self.classes(line, |value| value % 3),
            Exhaustive::Zipper { line } => {
                let pairs = line.iter().zip(line.iter().rev()).take(line.len() / 2);
                let middle = (line.len() % 2 == 1).then(|| vec![line[line.len() / 2]]);
                let pieces = middle.into_iter().chain(pairs.map(|(&a, &b)| vec![a, b]));
                self.equal_pieces(&pieces.collect::<Vec<_>>());
            }
            Exhaustive::DoubleArrow { line } => {
                if let [first, inner @ .., last] = &line[..] {
                    self.equation([(vec![*first, *last], 0), (inner.to_vec(), 0)]);
                }
            }
        }
    }

    fn source(&self) -> Source {
        Source::Rule(Arc::clone(&self.rule))
    }

    fn group(&mut self, cells: &[usize]) {
        self.groups.add(GroupName::Rule(Arc::clone(&self.rule)), cells.to_vec());
    }

    fn link(&mut self, steps: &[(isize, isize)], sight: Sight) {
        pairs(self.puzzle.shape(), steps).for_each(|[a, b]| self.groups.link(a, b, sight));
    }

    fn clue(&mut self, cells: &[usize], relation: Relation) {
        self.clues.push(Clue { source: self.source(), cells: cells.to_vec(), relation });
    }

    /// Each value and the next `reach` are `allowed`.
    fn chain(&mut self, cells: &[usize], reach: usize, allowed: impl Fn(u32, u32) -> bool) {
        let values = ValueSet::up_to(self.puzzle.size()).iter();
        let after = |a: u8| values.clone().filter(|&b| allowed(a.into(), b.into())).collect();
        self.clue(cells, Relation::Chain { followers: values.clone().map(after).collect(), reach });
    }

    /// Forbids some values to all neighbours that no `mark` joins.
    fn negative(
        &mut self,
        mark: fn(&Rule) -> Option<[usize; 2]>,
        is_forbidden: impl Fn(u32, u32) -> bool,
    ) {
        let marked: Vec<_> = self.puzzle.rules().iter().filter_map(mark).collect();
        for [a, b] in pairs(self.puzzle.shape(), SIDE_STEPS) {
            if !marked.contains(&[a, b]) && !marked.contains(&[b, a]) {
                self.chain(&[a, b], 1, |a, b| !is_forbidden(a, b));
            }
        }
    }

    fn copies<'a>(&mut self, pairs: impl Iterator<Item = (&'a usize, &'a usize)>) {
        pairs.for_each(|(&a, &b)| self.chain(&[a, b], 1, |a, b| a == b));
    }

    /// Values one or two places apart are in different classes, of which there are three. Four
    /// cells are the fewest to show that the classes repeat.
    fn classes(&mut self, line: &[usize], class: impl Fn(u32) -> u32) {
        for cells in line.windows(line.len().min(3)).chain(line.windows(4)) {
            self.chain(cells, 2, |a, b| class(a) != class(b));
        }
    }

    fn index(&mut self, cell: usize, house: &[usize]) {
        if let Some(place) = house.iter().position(|&other| other == cell) {
            self.clue(house, Relation::Index(place));
        }
    }

    fn equation(&mut self, sides: impl IntoIterator<Item = (Vec<usize>, i64)>) {
        self.equations.push((self.source(), sides.into_iter().collect()));
    }

    fn arrow(&mut self, bulb: &[usize], shaft: &[usize]) {
        if bulb.len() == 1 {
            return self.equation([(bulb.to_vec(), 0), (shaft.to_vec(), 0)]);
        }
        let parts = self.groups.parts(shaft);
        let sum = Side::Sum { runs: parts.iter().map(Vec::len).collect(), plus: 0 };
        let relation = Relation::Equal(vec![Side::Number(bulb.len()), sum]);
        self.clue(&[bulb, &parts.concat()].concat(), relation);
    }

    /// Equates the pieces two by two: each with the next few, which on any real line is all.
    fn equal_pieces(&mut self, pieces: &[Vec<usize>]) {
        for (place, piece) in pieces.iter().enumerate() {
            for other in pieces[place + 1..].iter().take(self.puzzle.size()) {
                self.equation([(piece.clone(), 0), (other.clone(), 0)]);
            }
        }
    }
}

fn pairs(shape: &Shape, steps: &[(isize, isize)]) -> impl Iterator<Item = [usize; 2]> {
    let from = move |cell| steps.iter().filter_map(move |&by| Some([cell, shape.step(cell, by)?]));
    (0..shape.cell_count()).flat_map(from)
}

fn neighbours(shape: &Shape, cell: usize) -> impl Iterator<Item = usize> {
    [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |step| shape.step(cell, step))
}

fn has_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a.min(b).checked_mul(ratio) == Some(a.max(b))
}

fn difference(rule: &Rule) -> Option<u32> {
    if let Rule::Difference { difference, .. } = *rule { Some(difference) } else { None }
}

fn ratio(rule: &Rule) -> Option<u32> {
    if let Rule::Ratio { ratio, .. } = *rule { Some(ratio) } else { None }
}

fn dot(rule: &Rule) -> Option<[usize; 2]> {
    let (Rule::Difference { cells, .. } | Rule::Ratio { cells, .. }) = *rule else { return None };
    Some(cells)
}

fn letter(rule: &Rule) -> Option<[usize; 2]> {
    let (Rule::X { cells } | Rule::V { cells }) = *rule else { return None };
    Some(cells)
}

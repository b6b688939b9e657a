//! What stands over a puzzle: a player's digits and pencil marks, and one step's reasoning.

use grid_core::Variant;
use grid_core::text::Alphabet;
use grid_core::variant::Rule;
use serde::{Deserialize, Serialize};

use super::chain;
use crate::print::drawing::{
    CELL, Colour, Drawing, Paint, Point, Style, cell_square, circle, line,
};
use crate::print::sudoku::{draw_values, symbol};

const FOCUS: Colour = Colour(0xf2b100);
const FAULT: Colour = Colour(0xf0382b);
const PLACED: Colour = Colour(0x14a85a);
const REMOVED_DISC: Colour = Colour(0xffc4be);
const REMOVED_STROKE: Colour = Colour(0xc22418);

/// Cells count from 0, row by row, and digits from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overlay {
    /// A digit for each cell, 0 for none.
    pub entries: Vec<u8>,
    /// The pencil marks of each cell. A filled cell's are not drawn.
    pub marks: Vec<Vec<u8>>,
    /// The cells to look at.
    pub focus: Vec<usize>,
    /// The cells where something is wrong.
    pub faults: Vec<usize>,
    /// The digit that the step writes in. The cell's other marks stay, as a chain may need them.
    pub placed: Option<Mark>,
    /// The pencil marks that the step strikes out.
    pub removed: Vec<Mark>,
    /// The step's chains, one after another.
    pub chain: Vec<Inference>,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Mark {
    pub cell: usize,
    pub digit: u8,
}

/// One statement of a chain: `digit` is in one of `cells` if it `holds`, and else in none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the type explains its fields")]
pub struct Inference {
    pub cells: Vec<usize>,
    pub digit: u8,
    pub holds: bool,
    /// The places in [`Overlay::chain`] of the statements that it follows from.
    pub premises: Vec<usize>,
}

/// Where pencil marks stand: each digit has its own place in a cell, as on a keypad.
pub(super) struct Keypad {
    size: usize,
    across: usize,
    pitch: f32,
    /// How far the marks move down, to make way for a cage's sum.
    drop: f32,
}

impl Keypad {
    fn new(size: usize, has_cages: bool) -> Self {
        let (side, drop) = if has_cages { (24.6, 3.4) } else { (34.5, 0.0) };
        let across = (size - 1).isqrt() + 1;
        Self { size, across, pitch: side / across as f32, drop }
    }

    /// The centre of a mark, if the board has it.
    pub fn place(&self, Mark { cell, digit }: Mark) -> Option<Point> {
        let index = usize::from(digit).checked_sub(1).filter(|&index| index < self.size)?;
        let offset = |place, count| (place as f32 - (count - 1) as f32 / 2.0) * self.pitch;
        let across = offset(index % self.across, self.across);
        let down = offset(index / self.across, self.size.div_ceil(self.across)) + self.drop;
        let centre = Point::centre_of(cell / self.size, cell % self.size);
        (cell < self.size * self.size).then_some(centre + Point(across, down))
    }

    /// Of the disc behind a mark.
    pub fn radius(&self) -> f32 {
        0.5 * self.pitch.min(12.0)
    }
}

impl Overlay {
    pub(super) fn writes_in(&self, cell: usize) -> bool {
        self.entries.get(cell).is_some_and(|&entry| entry != 0)
            || self.marks.get(cell).is_some_and(|marks| !marks.is_empty())
    }

    /// The tints, and what stands in front of them.
    pub(super) fn draw(&self, puzzle: &Variant, alphabet: Alphabet) -> [Drawing; 2] {
        let (size, givens) = (puzzle.size(), puzzle.givens());
        let has_cages = puzzle.rules().iter().any(|rule| matches!(rule, Rule::Cage { .. }));
        let keypad = Keypad::new(size, has_cages);
        let mut entries = vec![0; givens.len()];
        for (cell, &entry) in self.entries.iter().enumerate().take(givens.len()) {
            if givens[cell] == 0 && usize::from(entry) <= size {
                entries[cell] = entry;
            }
        }
        let mut front = Drawing::new(Point(CELL, CELL) * size as f32);
        let tints = self.tints(front.clone(), size);
        draw_values(&mut front, givens, &entries, alphabet, has_cages);
        chain::draw(&mut front, &keypad, &self.chain);
        self.draw_conclusion(&mut front, &keypad);
        let style = Style::regular((keypad.pitch * 0.95).min(10.5), Colour::QUIET);
        for (cell, digits) in self.marks.iter().enumerate().take(givens.len()) {
            for &digit in digits.iter().filter(|_| givens[cell] == 0 && entries[cell] == 0) {
                let Some(at) = keypad.place(Mark { cell, digit }) else { continue };
                let style = match self.mentions(Mark { cell, digit }) {
                    true => Style::bold(style.size, Colour::INK),
                    false => style,
                };
                front.label(symbol(digit, alphabet), at, keypad.pitch, style);
            }
        }
        [tints, front]
    }

    fn mentions(&self, mark: Mark) -> bool {
        self.placed == Some(mark)
            || self.removed.contains(&mark)
            || self.chain.iter().any(|it| it.digit == mark.digit && it.cells.contains(&mark.cell))
    }

    fn tints(&self, mut drawing: Drawing, size: usize) -> Drawing {
        let placed = Vec::from_iter(self.placed.map(|mark| mark.cell));
        for (cells, colour) in [(&self.focus, FOCUS), (&placed, PLACED), (&self.faults, FAULT)] {
            let cells = cells.iter().filter(|&&cell| cell < size * size);
            let squares = cells.flat_map(|cell| cell_square(cell / size, cell % size));
            drawing.path(squares, Paint::Fill, colour);
        }
        drawing
    }

    /// A ring and a stroke tell the two apart without colour.
    fn draw_conclusion(&self, drawing: &mut Drawing, keypad: &Keypad) {
        let radius = keypad.radius();
        let is_marked = |mark: &Mark| self.marks.get(mark.cell).is_some_and(|it| !it.is_empty());
        if let Some(at) = self.placed.filter(is_marked).and_then(|mark| keypad.place(mark)) {
            drawing.path(circle(at, radius), Paint::Stroke(1.4), PLACED);
        }
        let removed = || self.removed.iter().filter_map(|&mark| keypad.place(mark));
        drawing.path(removed().flat_map(|at| circle(at, radius)), Paint::Fill, REMOVED_DISC);
        let half = Point(0.75, -0.75) * radius;
        let strokes = removed().flat_map(|at| line(at - half, at + half));
        drawing.path(strokes, Paint::Round(0.9), REMOVED_STROKE);
    }
}

#[cfg(test)]
mod tests {
    use grid_core::variant::{Margin, Shape};

    use super::*;
    use crate::print::screen::{Theme, sudoku};

    fn blank() -> Variant {
        Variant::new(Shape::new(4).unwrap())
    }

    #[test]
    fn what_the_board_lacks_is_passed_over() {
        let beyond = Overlay {
            entries: [vec![5; 16], vec![1]].concat(),
            marks: vec![vec![0, 5]; 17],
            focus: vec![16],
            faults: vec![usize::MAX],
            placed: Some(Mark { cell: 16, digit: 1 }),
            removed: vec![Mark { cell: 0, digit: 0 }],
            chain: vec![Inference { cells: vec![99], digit: 1, holds: true, premises: vec![7] }],
        };
        let draw = |overlay| sudoku(&blank(), Alphabet::Digits, overlay, Theme::Light);
        assert_eq!(draw(&beyond), draw(&Overlay::default()));
    }

    #[test]
    fn the_cells_make_way_for_a_clue_in_the_margin() {
        let puzzle = blank().with_rule(Rule::Sandwich { margin: Margin::Left(0), sum: 5 }).unwrap();
        let picture = sudoku(&puzzle, Alphabet::Digits, &Overlay::default(), Theme::Light);
        let [left, top, width, height] = picture.cells;
        assert!(left > 0.1 && top < 0.02 && left + width > 0.98, "{:?}", picture.cells);
        assert!((width * picture.aspect - height).abs() < 1e-6);
    }
}

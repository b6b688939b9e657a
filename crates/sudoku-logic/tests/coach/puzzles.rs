//! Random puzzles, each built around its solution. The model's checker says which clues are true.

use fastrand::Rng;
use grid_core::variant::{Direction, Margin, Rule, Shape};
use grid_core::{Candidates, ValueSet, Variant};
use sudoku_variants::Solver;

pub struct Case {
    pub puzzle: Variant,
    pub solution: Vec<u8>,
}

pub fn shapes() -> Vec<Shape> {
    let jigsaw = |rows: &str| {
        let labels = rows.chars().filter(|&c| c != ' ').map(|c| (c != '.').then_some(c));
        Shape::jigsaw(&labels.collect::<Vec<_>>()).unwrap()
    };
    let mut shapes = [4, 5, 6, 9, 12].map(|size| Shape::new(size).unwrap()).to_vec();
    shapes.push(jigsaw("aaaabb acabbb ccccbd eecddd eeefdd efffff"));
    shapes.push(jigsaw("aaa... aaa... ...... ...... ...bbb ...bbb"));
    shapes
}

/// Rules for the whole board, which a solution must be made to obey.
pub fn board_rules() -> Vec<Vec<Rule>> {
    let white = |difference| Rule::Difference { cells: [0, 1], difference };
    vec![
        vec![Rule::RisingDiagonal, Rule::FallingDiagonal],
        vec![Rule::AntiKnight],
        vec![Rule::AntiKing],
        vec![Rule::DisjointGroups],
        vec![Rule::NonConsecutive, white(1)],
        vec![Rule::NegativeDifference, white(3)],
        vec![Rule::NegativeRatio, Rule::Ratio { cells: [1, 0], ratio: 2 }],
        vec![Rule::NegativeXv, Rule::V { cells: [0, 1] }],
    ]
}

impl Case {
    /// A blank board, and a random solution.
    pub fn new(shape: &Shape, rules: &[Rule], rng: &mut Rng) -> Self {
        let puzzle = Variant::new(shape.clone()).with_rules(rules.to_vec()).unwrap();
        let solve = |_| {
            let mut givens = vec![0; shape.cell_count()];
            (0..3).for_each(|_| givens[rng.usize(..shape.cell_count())] = rng.u8(1..=4));
            let verdict = Solver::new().first(&puzzle.clone().with_givens(givens).unwrap());
            Some(verdict.unwrap().solution()?.values().to_vec())
        };
        let solution = (0..100).find_map(solve).expect("the board has a solution");
        Self { puzzle, solution }
    }

    /// Gives each cell away with a chance of so many in a hundred.
    pub fn with_givens(self, percent: u8, rng: &mut Rng) -> Self {
        let given = |&value: &u8| if rng.u8(..100) < percent { value } else { 0 };
        let givens: Vec<_> = self.solution.iter().map(given).collect();
        Self { puzzle: self.puzzle.with_givens(givens).unwrap(), ..self }
    }

    pub fn with_marks(self, rng: &mut Rng) -> Self {
        let every = ValueSet::up_to(self.puzzle.size());
        let marks = |&value: &u8| ValueSet::from_bits(rng.u32(..)) & every | ValueSet::of(value);
        let marks = Candidates::new(self.solution.iter().map(marks).collect()).unwrap();
        Self { puzzle: self.puzzle.with_pencil_marks(marks).unwrap(), ..self }
    }

    /// Covers the board with small cages, as a newspaper's killer is.
    pub fn with_cages(mut self, rng: &mut Rng) -> Self {
        let mut is_free = vec![true; self.solution.len()];
        while let Some(start) = is_free.iter().position(|&is_free| is_free) {
            let mut cells = vec![start];
            for _ in 0..rng.usize(2..6) {
                let step = rng.choice([(0, 1), (1, 0), (0, -1)]).unwrap();
                let next = self.puzzle.shape().step(cells[cells.len() - 1], step);
                let repeats =
                    |n: usize| cells.iter().any(|&c| self.solution[c] == self.solution[n]);
                cells.extend(next.filter(|&next| is_free[next] && !repeats(next)));
            }
            cells.iter().for_each(|&cell| is_free[cell] = false);
            let sum = Some(self.sum(&cells));
            self.puzzle = self.puzzle.with_rule(Rule::Cage { cells, sum }).unwrap();
        }
        self
    }

    /// Adds up to `count` true clues, of the kinds that are `wanted`.
    pub fn with_clues(
        mut self,
        count: usize,
        wanted: impl Fn(&Rule) -> bool,
        rng: &mut Rng,
    ) -> Self {
        let goal = self.puzzle.rules().len() + count;
        for _ in 0..count * 10 {
            let mut guesses = self.guesses(rng);
            rng.shuffle(&mut guesses);
            let with = |rule| self.puzzle.clone().with_rule(rule).ok();
            let mut puzzles = guesses.into_iter().filter(&wanted).filter_map(with);
            if let Some(puzzle) = puzzles.find(|puzzle| puzzle.is_solved_by(&self.solution)) {
                self.puzzle = puzzle;
            }
            if self.puzzle.rules().len() == goal {
                break;
            }
        }
        self
    }

    fn sum(&self, cells: &[usize]) -> u32 {
        cells.iter().map(|&cell| u32::from(self.solution[cell])).sum()
    }

    /// Clues of every kind, many of them false. Lines jump about, and may visit a cell twice.
    fn guesses(&self, rng: &mut Rng) -> Vec<Rule> {
        let (shape, size) = (self.puzzle.shape(), self.puzzle.size());
        let mut cells = |count: usize| -> Vec<usize> {
            (0..count).map(|_| rng.usize(..shape.cell_count())).collect()
        };
        let (five, copy) = (cells(5), cells(2));
        let line = five[..rng.usize(1..=5)].to_vec();
        let (cell, pair, four) =
            (five[0], [five[0], five[1]], [five[0], five[1], five[2], five[3]]);
        let number = rng.u32(..=size as u32 / 2);
        let sides = [Margin::Top, Margin::Bottom, Margin::Left, Margin::Right];
        let margin = rng.choice(sides).unwrap()(cell % size);
        let seen = shape.seen_from(margin);
        let place = |value| seen.iter().position(|&at| self.solution[at] == value).unwrap();
        let (one, top) = (place(1), place(size as u8));
        let (start, direction) = (cell % size, Direction::DownLeft);
        let values = four[..rng.usize(..=4)].iter().map(|&at| self.solution[at]).collect();
        let pill = shape.seen_from(Margin::Left(cell / size))[..2].to_vec();
        let mut guesses = vec![
            Rule::Cage { cells: line.clone(), sum: Some(self.sum(&line)) },
            Rule::Cage { cells: line.clone(), sum: None },
            Rule::ExtraRegion { cells: line.clone() },
            Rule::Odd { cell },
            Rule::Even { cell },
            Rule::Minimum { cell },
            Rule::Maximum { cell },
            Rule::Difference { cells: pair, difference: number },
            Rule::Ratio { cells: pair, ratio: number },
            Rule::X { cells: pair },
            Rule::V { cells: pair },
            Rule::Quadruple { cells: four, values },
            Rule::Clone { cells: vec![cell], copy: copy[..1].to_vec() },
            Rule::Arrow { bulb: vec![cell], lines: vec![five[..3].to_vec(), vec![cell]] },
            Rule::Arrow { lines: vec![[&pill[..1], &five, &copy].concat()], bulb: pill },
            Rule::RowIndexer { cell },
            Rule::ColumnIndexer { cell },
            Rule::BoxIndexer { cell },
            Rule::LittleKiller {
                start,
                direction,
                sum: self.sum(&shape.diagonal(start, direction)),
            },
            Rule::Sandwich { margin, sum: self.sum(&seen[one.min(top) + 1..one.max(top)]) },
            Rule::XSum { margin, sum: self.sum(&seen[..self.solution[seen[0]].into()]) },
            Rule::Skyscraper { margin, count: number },
            Rule::Whispers { line: line.clone(), difference: number },
        ];
        let lines: [fn(Vec<usize>) -> Rule; 12] = [
            |line| Rule::Thermometer { line },
            |line| Rule::SlowThermometer { line },
            |line| Rule::Palindrome { line },
            |line| Rule::Between { line },
            |line| Rule::Lockout { line },
            |line| Rule::Renban { line },
            |line| Rule::Nabner { line },
            |line| Rule::RegionSum { line },
            |line| Rule::Entropic { line },
            |line| Rule::Modular { line },
            |line| Rule::Zipper { line },
            |line| Rule::DoubleArrow { line },
        ];
        guesses.extend(lines.map(|rule| rule(line.clone())));
        guesses
    }
}

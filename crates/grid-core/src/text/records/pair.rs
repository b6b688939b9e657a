//! Tells the solutions that a file stores from its puzzles.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::symbol::Symbol;
use crate::Puzzle;
use crate::text::{Alphabet, Layout, ReadError, Record, UnreadSolution};

/// How many boards it takes, at most, to decide whether a file stores solutions.
const WINDOW: usize = 12;

/// A board as it was found: a puzzle, or perhaps the solution of the one before.
#[derive(Clone, Debug)]
pub struct Found {
    pub record: Record,
    /// Whether it has no blank. That can be told of a broken board too.
    pub is_full: bool,
    /// Whether the text calls it a solution, or puts it where only one stands.
    pub is_answer: bool,
    /// What is said after its record, such as a fault in the solution stored for it.
    pub faults: Vec<ReadError>,
    has_broken_answer: bool,
}

impl Found {
    /// `looks_full` counts only if the record is broken.
    pub fn new(record: Record, looks_full: bool) -> Self {
        let is_full = record.puzzle().map_or(looks_full, |puzzle| !puzzle.values().contains(&0));
        Self { record, is_full, is_answer: false, faults: Vec::new(), has_broken_answer: false }
    }

    pub fn broken(line: u64, fault: ReadError) -> Self {
        Self::new(Record::new(line, Err(fault)), false)
    }

    /// With `answer` as its stored solution, or with the fault in that.
    pub fn with_answer(mut self, answer: Self) -> Self {
        match answer.record.puzzle() {
            Ok(solution) => self.record = self.record.with_solution(solution.clone()),
            Err(fault) => {
                self.faults.push(fault.clone().within("the stored solution"));
                let broken = || UnreadSolution::Broken(fault.cause().to_owned());
                self.record = self.record.with_unread_solution(broken);
            }
        }
        self.has_broken_answer = answer.record.puzzle().is_err();
        self.faults.extend(answer.faults);
        self
    }

    pub fn map(self, change: impl FnOnce(Record) -> Record) -> Self {
        Self { record: change(self.record), ..self }
    }

    pub fn size_and_alphabet(&self) -> Option<(usize, Alphabet)> {
        Some((self.values().len().isqrt(), self.record.style().alphabet()))
            .filter(|&(size, _)| size > 0)
    }

    /// Its record, then its faults.
    pub fn into_items(self) -> impl Iterator<Item = Result<Record, ReadError>> {
        std::iter::once(Ok(self.record)).chain(self.faults.into_iter().map(Err))
    }

    pub fn is_answered(&self) -> bool {
        self.has_broken_answer || self.record.solution().is_some()
    }

    /// Whether it may be meant as the solution of `puzzle`, right or wrong.
    fn may_answer(&self, puzzle: &Self) -> bool {
        let sizes = [self, puzzle].map(|found| found.values().len());
        let is_nearly_full = self.blanks() < 9 && (puzzle.is_full || puzzle.blanks() > 18);
        !puzzle.is_answered()
            && (sizes[0] == sizes[1] || sizes.contains(&0))
            && (self.is_full && !puzzle.is_full || is_nearly_full && self.extends(puzzle))
    }

    /// Whether it has fewer blanks than `puzzle` and keeps most of its givens, which chance does not.
    pub fn extends(&self, puzzle: &Self) -> bool {
        let givens = || puzzle.values().iter().zip(self.values()).filter(|&(&given, _)| given != 0);
        let kept = givens().filter(|(given, value)| given == value).count();
        self.values().len() == puzzle.values().len()
            && 4 * kept > 3 * givens().count()
            && (self.is_full || self.blanks() < puzzle.blanks())
    }

    pub fn values(&self) -> &[u8] {
        self.record.puzzle().map_or(&[], |puzzle| puzzle.values())
    }

    pub fn blanks(&self) -> usize {
        self.values().iter().filter(|&&value| value == 0).count()
    }
}

/// Whether a broken board was full. The damage itself may pass for a blank.
pub fn looks_full(symbols: impl Iterator<Item = Symbol>) -> bool {
    symbols.filter(|symbol| !symbol.is_given()).count() <= 1
}

/// Whether a title, or the text between two lists, announces a solution.
pub fn announces_answer(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let first = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    ["solution", "answer", "output", "expected", "решение", "ответ"].contains(&first)
}

/// What a text says of the boards that follow.
pub trait Ruling: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// `puzzle` under the rules, or why it is refused.
    fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, ReadError>;
}

/// The boards found so far, on their way to becoming records.
#[derive(Debug, Default)]
pub struct Pairs {
    waiting: VecDeque<Found>,
    /// Whether puzzles and solutions alternate. It is decided once for the file.
    alternate: Option<bool>,
    /// The faults that come before the waiting boards.
    faults: VecDeque<ReadError>,
    pub ruling: Option<Box<dyn Ruling>>,
    /// How many boards there have been. Plain lines that need no thought are not counted.
    pub count: u64,
    /// The number of cells of the last one.
    pub last_cells: usize,
    /// The first grid, if it was given before its solution could arrive.
    early: Option<Found>,
}

impl Pairs {
    pub fn push_fault(&mut self, fault: ReadError) {
        match self.waiting.back_mut() {
            Some(last) => last.faults.push(fault),
            None => self.faults.push_back(fault),
        }
    }

    /// Decides by the boards so far, whose writer may be waiting.
    pub fn decide_early(&mut self) {
        let is_grid = |last: &&Found| {
            !last.is_full && !matches!(last.record.style().layout(), Layout::Line | Layout::List)
        };
        let first =
            self.waiting.front().filter(|_| self.alternate.is_none() && self.waiting.len() == 1);
        self.early = first.filter(is_grid).cloned().or(self.early.take());
        self.decide();
    }

    pub fn push(&mut self, mut found: Found) {
        (self.count, self.last_cells) = (self.count + 1, found.values().len());
        if let Some((ruling, puzzle)) = self.ruling.as_ref().zip(found.record.puzzle().ok()) {
            let (line, ruled) = (found.record.line(), ruling.apply(puzzle));
            found = found.map(|record| record.with_puzzle(line, ruled));
        }
        if let Some(early) = self.early.take().filter(|early| found.is_full && found.extends(early))
        {
            self.alternate = Some(true);
            let pair = found.record.puzzle().ok().zip(early.record.puzzle().ok());
            let fault = ReadError::new(found.record.line(), "the stored solution is wrong");
            return self
                .faults
                .extend(pair.filter(|(solution, puzzle)| !solution.solves(puzzle)).map(|_| fault));
        }
        let shares_line =
            |last: &mut Found| found.is_answer && last.record.line() == found.record.line();
        let puzzle = self
            .waiting
            .back_mut()
            .is_some_and(shares_line)
            .then(|| self.waiting.pop_back())
            .flatten();
        self.waiting.push_back(match puzzle {
            Some(puzzle) => puzzle.with_answer(found),
            None => found,
        });
        let is_three_puzzles =
            self.waiting.len() == 3 && self.waiting.iter().all(|found| !found.is_full);
        if self.waiting.len() >= WINDOW || is_three_puzzles {
            self.decide();
        }
    }

    /// Whether a puzzle found now could be handed over at once.
    #[inline]
    pub fn is_clear(&self) -> bool {
        self.alternate == Some(false)
            && self.waiting.is_empty()
            && self.faults.is_empty()
            && self.ruling.is_none()
    }

    /// Decides by the boards so far, if there are any and it is not decided.
    pub fn decide(&mut self) {
        if self.alternate.is_some() || self.waiting.is_empty() {
            return;
        }
        let boards = &*self.waiting.make_contiguous();
        let is_pair = |pair: &[Found]| !pair[0].is_full && pair[1].may_answer(&pair[0]);
        let pairs = || boards.windows(2).filter(|pair| is_pair(pair));
        let puzzles = boards.iter().filter(|found| !found.is_full).count();
        let broken =
            boards.iter().filter(|found| !found.is_full && found.values().is_empty()).count();
        let is_related = pairs().any(|pair| pair[1].is_answer || pair[1].extends(&pair[0]));
        self.alternate = Some(match pairs().count() {
            0 => false,
            1 => is_related && puzzles <= 2 && is_pair(boards),
            count => count == puzzles || is_related && 2 * count > puzzles - broken,
        });
    }

    /// The next record, or the fault in the solution of the last, once nothing can change it.
    pub fn pop(&mut self, is_over: bool) -> Option<Result<Record, ReadError>> {
        if let Some(fault) = self.faults.pop_front() {
            return Some(Err(fault));
        }
        let alternate = self.alternate?;
        if alternate && self.waiting.len() < 2 && !is_over {
            return None;
        }
        let mut puzzle = self.waiting.pop_front()?;
        if self
            .waiting
            .front()
            .is_some_and(|next| next.is_answer || alternate && next.may_answer(&puzzle))
        {
            puzzle = puzzle.with_answer(self.waiting.pop_front()?);
        }
        self.faults.extend(puzzle.faults);
        Some(Ok(puzzle.record))
    }
}

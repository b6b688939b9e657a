//! Algorithm X on dancing links, as a loop that can pause after any solution.

use super::bits::{Bits, Size};
use super::branch;
use crate::engine::counter::{Counter, Stop};
use crate::engine::cut::Cut;
use crate::engine::links::Links;
use crate::engine::matrix::Matrix;
use crate::engine::strategy::Strategy;
use crate::engine::walk::{Tree, Turn};

#[derive(Debug)]
pub(crate) struct ExactTree {
    links: Links,
    chosen: Vec<u32>,
    levels: Vec<Level>,
    state: State,
    rule: Rule,
    cut: Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    AtRoot,
    OnLinks,
    OnBits,
}

/// What each [`Strategy`] keeps.
#[derive(Debug)]
enum Rule {
    Auto(Box<Bits>),
    Links,
    /// For each item, one more than the times it has run out of options.
    Weighted(Vec<u32>),
}

/// One covered item, whose options are being tried in turn.
#[derive(Clone, Copy, Debug)]
struct Level {
    item: u32,
    /// The node of the option being tried; at first, the item's head.
    node: u32,
    /// The place of `node` in the item's list.
    entered: u32,
    scarce: Marks,
    /// The length of the list of scarce items once `item` was covered.
    covered: usize,
    /// The fan of the nodes below; see [`Cut`].
    fan: u64,
    /// Whether each option starts a part of the [`Cut`].
    at_cut: bool,
}

/// How far the list of scarce items has been dealt with.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    /// The items before this are all held.
    held: usize,
    /// The items before this were seen to have an option.
    checked: usize,
}

impl Tree for ExactTree {
    fn resume(&mut self, matrix: &Matrix, counter: &mut Counter) -> Result<(), Stop> {
        loop {
            if let (State::OnBits, Rule::Auto(bits)) = (self.state, &mut self.rule) {
                bits.resume(matrix, counter)?;
                self.state = State::OnLinks;
            }
            counter.pause_if_due()?;
            if self.state != State::AtRoot && !self.try_next_option(matrix) {
                return Ok(());
            }
            self.state = State::OnLinks;
            counter.meter.tick()?;
            if self.visit(matrix) {
                counter.add_solution()?;
            }
        }
    }

    fn solution(&self, matrix: &Matrix) -> Vec<u32> {
        let mut options = self.chosen.clone();
        options.extend(self.levels.iter().map(|level| self.links.option_of(matrix, level.node)));
        if let (State::OnBits, Rule::Auto(bits)) = (self.state, &self.rule) {
            bits.extend_solution(&mut options);
        }
        options
    }

    fn path(&self) -> Vec<Turn> {
        // The list of a covered item stays as it was.
        let turn = |level: &Level| Turn {
            entered: level.entered,
            children: self.links.length(level.item),
        };
        let mut path = self.levels.iter().map(turn).collect();
        if let (State::OnBits, Rule::Auto(bits)) = (self.state, &self.rule) {
            bits.extend_path(&mut path);
        }
        path
    }
}

impl ExactTree {
    /// A search for the solutions that hold `chosen`, which must not exclude each other.
    pub fn new(matrix: &Matrix, chosen: &[u32], strategy: Strategy, cut: Cut) -> Self {
        let mut links = Links::new(matrix);
        for &option in chosen {
            links.select(matrix, option);
        }
        let rule = match strategy {
            Strategy::Auto => Rule::Auto(Box::new(Bits::new(matrix))),
            Strategy::Links => Rule::Links,
            Strategy::Weighted => Rule::Weighted(vec![1; matrix.item_count() as usize]),
        };
        let (chosen, levels) = (chosen.to_vec(), Vec::new());
        Self { links, chosen, levels, state: State::AtRoot, rule, cut }
    }

    /// Starts again with other options chosen, after dancing the links back to where they began.
    pub fn restart(&mut self, matrix: &Matrix, chosen: &[u32], cut: Cut) {
        while let Some(level) = self.levels.pop() {
            if level.node != level.item {
                self.links.uncommit(matrix, level.node);
            }
            self.links.uncover(level.item);
        }
        self.links.deselect_all(matrix, &self.chosen);
        chosen.clone_into(&mut self.chosen);
        for &option in chosen {
            self.links.select(matrix, option);
        }
        if let Rule::Weighted(weights) = &mut self.rule {
            weights.fill(1);
        }
        (self.state, self.cut) = (State::AtRoot, cut);
    }

    /// Backtracks to the deepest level with an option left, if there is one, and chooses that option.
    #[inline]
    fn try_next_option(&mut self, matrix: &Matrix) -> bool {
        while let Some(level) = self.levels.last_mut() {
            if level.node != level.item {
                self.links.uncommit(matrix, level.node);
            }
            (level.node, level.entered) = (self.links.below(level.node), level.entered + 1);
            while level.at_cut && level.node != level.item && !self.cut.take_part() {
                (level.node, level.entered) = (self.links.below(level.node), level.entered + 1);
            }
            if level.node != level.item {
                self.links.scarce.truncate(level.covered);
                self.links.commit(matrix, level.node);
                return true;
            }
            self.links.uncover(level.item);
            self.levels.pop();
        }
        false
    }

    /// Says whether the options chosen are a solution, and if they may yet grow into one, opens a level.
    #[inline]
    fn visit(&mut self, matrix: &Matrix) -> bool {
        let (mut scarce, fan) =
            self.levels.last().map_or((Marks::default(), 1), |level| (level.scarce, level.fan));
        let above_cut = self.cut.is_above(fan);
        if self.links.open_count() == 0 {
            return !above_cut || self.cut.take_part();
        }
        if self.is_dead_end(&mut scarce) {
            return false;
        }
        let item = match self.forced_item(&mut scarce) {
            Some(item) => item,
            // Above the cut all workers must branch alike, whatever they have met below it.
            None if above_cut => branch::shortest(&self.links),
            None if self.hand_to_bits(matrix) => return false,
            None => match &self.rule {
                Rule::Weighted(weights) => branch::shortest_by_weight(&self.links, weights),
                Rule::Auto(_) | Rule::Links => branch::shortest(&self.links),
            },
        };
        let fan = fan.saturating_mul(self.links.length(item).into());
        let at_cut = above_cut && !self.cut.is_above(fan);
        self.links.cover(item);
        let covered = self.links.scarce.len();
        self.levels.push(Level { item, node: item, entered: 0, scarce, covered, fan, at_cut });
        false
    }

    /// Whether an open item has lost its last option.
    #[inline]
    fn is_dead_end(&mut self, marks: &mut Marks) -> bool {
        let links = &self.links;
        let mut unchecked = links.scarce[marks.checked..].iter();
        marks.checked = links.scarce.len();
        let starved = unchecked.find(|&&item| links.length(item) == 0 && !links.is_held(item));
        if let (Some(&item), Rule::Weighted(weights)) = (starved, &mut self.rule) {
            weights[item as usize] = weights[item as usize].saturating_add(1);
        }
        starved.is_some()
    }

    /// An open item with one option.
    #[inline]
    fn forced_item(&self, marks: &mut Marks) -> Option<u32> {
        let waiting = &self.links.scarce[marks.held..];
        let held = waiting.iter().take_while(|&&item| self.links.is_held(item)).count();
        marks.held += held;
        waiting.get(held).copied()
    }

    /// Moves what is left of the problem to bit sets, if they will have it.
    fn hand_to_bits(&mut self, matrix: &Matrix) -> bool {
        let (Rule::Auto(bits), links) = (&mut self.rule, &self.links) else { return false };
        let size = Size { items: links.open_count(), options: links.live_count() };
        let taken = bits.offer(matrix, size, |rest| {
            rest.items.extend(links.open_items());
            rest.options.extend(links.open_items().flat_map(|item| links.options_of(matrix, item)));
            rest.options.sort_unstable();
            rest.options.dedup();
        });
        if taken {
            self.state = State::OnBits;
        }
        taken
    }
}

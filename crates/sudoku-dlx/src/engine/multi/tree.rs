//! The search with multiplicities, as a loop that can pause after any node.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use grid_core::{GaveUp, Meter};

use super::bound::Bound;
use super::state::{State, Tightest};
use crate::engine::counter::{Counter, Stop};
use crate::engine::cut::Cut;
use crate::engine::matrix::Matrix;
use crate::engine::walk::{Tree, Turn};

/// What this tree can do beyond any other.
pub(crate) trait Multi: Tree {
    /// Passes over whatever `bound` proves too dear. It must be set before the search begins.
    fn set_bound(&mut self, matrix: &Matrix, bound: Bound);

    /// Changes the ceiling of the bound.
    fn lower_ceiling(&mut self, ceiling: i128);

    /// Follows one random path from the root, and comes back. Gives Knuth's estimate of the solutions: each
    /// one on the path stands for the product of the numbers of children above it.
    fn sample(&mut self, matrix: &Matrix, rng: &mut Rng, meter: &mut Meter) -> Result<f64, GaveUp>;
}

#[derive(Debug)]
pub(super) struct MultiTree<S: State> {
    state: S,
    chosen: Vec<u32>,
    branches: Vec<Branch<S::Mark>>,
    is_at_root: bool,
    bound: Option<Bound>,
    cut: Cut,
    /// The instruction set, which changes nothing but the speed.
    level: Level,
}

#[derive(Debug)]
struct Branch<Mark> {
    /// The item whose options are tried. With none, the node is a solution and every live option is tried.
    item: Option<u32>,
    turn: Turn,
    /// The last option tried, and whether it is in the solution now.
    option: u32,
    is_taken: bool,
    /// The state before it was taken.
    mark: Mark,
    /// The fan of the nodes below; see [`Cut`].
    fan: u64,
    /// Whether each option starts a part of the [`Cut`].
    at_cut: bool,
}

impl<S: State> Tree for MultiTree<S> {
    fn resume(&mut self, matrix: &Matrix, counter: &mut Counter) -> Result<(), Stop> {
        dispatch!(self.level, _ => self.search(matrix, counter))
    }

    fn solution(&self, _: &Matrix) -> Vec<u32> {
        let taken = self.branches.iter().filter(|branch| branch.is_taken);
        self.chosen.iter().copied().chain(taken.map(|branch| branch.option)).collect()
    }

    fn path(&self) -> Vec<Turn> {
        self.branches.iter().map(|branch| branch.turn).collect()
    }
}

impl<S: State> Multi for MultiTree<S> {
    fn set_bound(&mut self, matrix: &Matrix, mut bound: Bound) {
        self.chosen.iter().for_each(|&option| bound.take(matrix, option));
        self.bound = Some(bound);
    }

    fn lower_ceiling(&mut self, ceiling: i128) {
        if let Some(bound) = &mut self.bound {
            bound.ceiling = ceiling;
        }
    }

    fn sample(&mut self, matrix: &Matrix, rng: &mut Rng, meter: &mut Meter) -> Result<f64, GaveUp> {
        let (mut solutions, mut weight) = (0.0, 1.0);
        let mut taken = Vec::new();
        let mut from = 0;
        loop {
            meter.tick()?;
            let (item, children) = match self.state.tightest(matrix) {
                Tightest::Starved => break,
                Tightest::Satisfied => (None, self.state.live_count()),
                Tightest::Item { item, spare } => (Some(item), spare + 1),
            };
            solutions += if item.is_none() { weight } else { 0.0 };
            if children == 0 {
                break;
            }
            weight *= f64::from(children);
            let (mark, mut option) = (self.state.mark(), 0);
            for _ in 0..=rng.u32(..children) {
                option = drop_next(&mut self.state, matrix, item, from);
                from = if item.is_none() { option } else { 0 };
            }
            self.state.take(matrix, option);
            taken.push((option, mark));
        }
        for (option, mark) in taken.iter().rev() {
            self.state.give_back(matrix, *option, mark);
        }
        Ok(solutions)
    }
}

impl<S: State> MultiTree<S> {
    pub fn new(matrix: &Matrix, chosen: &[u32], cut: Cut) -> Self {
        let mut state = S::new(matrix);
        for &option in chosen {
            state.drop_option(matrix, option);
            state.take(matrix, option);
        }
        let (chosen, branches) = (chosen.to_vec(), Vec::new());
        // Among very many items, the search might not look at a hopeless one until all the others were held.
        let is_at_root = !chosen.is_empty()
            || (0..matrix.item_count()).all(|item| state.length(item) >= matrix.bounds(item).least);
        Self { state, chosen, branches, is_at_root, bound: None, cut, level: Level::new() }
    }

    /// Everything below is inlined, so that it is compiled for each instruction set.
    #[inline(always)]
    fn search(&mut self, matrix: &Matrix, counter: &mut Counter) -> Result<(), Stop> {
        loop {
            counter.pause_if_due()?;
            if !std::mem::take(&mut self.is_at_root) && !self.take_next_option(matrix) {
                return Ok(());
            }
            counter.meter.tick()?;
            if self.visit(matrix) {
                counter.add_solution()?;
            }
        }
    }

    /// Backtracks to the deepest branch with a child left, if there is one, and enters that child.
    #[inline(always)]
    fn take_next_option(&mut self, matrix: &Matrix) -> bool {
        while let Some(branch) = self.branches.last_mut() {
            if std::mem::take(&mut branch.is_taken) {
                self.state.give_back(matrix, branch.option, &branch.mark);
                if let Some(bound) = &mut self.bound {
                    bound.give_back(matrix, branch.option);
                }
            }
            if branch.turn.entered == branch.turn.children {
                self.branches.truncate(self.branches.len() - 1);
                continue;
            }
            branch.turn.entered += 1;
            branch.option = drop_next(&mut self.state, matrix, branch.item, branch.option);
            if !branch.at_cut || self.cut.take_part() {
                (branch.mark, branch.is_taken) = (self.state.mark(), true);
                self.state.take(matrix, branch.option);
                if let Some(bound) = &mut self.bound {
                    bound.take(matrix, branch.option);
                }
                return true;
            }
        }
        false
    }

    /// Says whether the options taken are a solution, and if more may join them, opens a branch.
    #[inline(always)]
    fn visit(&mut self, matrix: &Matrix) -> bool {
        if let Some(bound) = &self.bound
            && !bound.prune(matrix, &mut self.state)
        {
            return false;
        }
        let (item, children) = match self.state.tightest(matrix) {
            Tightest::Starved => return false,
            Tightest::Satisfied => (None, self.state.live_count()),
            // One of the first `spare + 1` must be taken, or too few would be left.
            Tightest::Item { item, spare } => (Some(item), spare + 1),
        };
        let parent = self.branches.last();
        let fan = parent.map_or(1, |parent| parent.fan);
        let above_cut = self.cut.is_above(fan);
        if children > 0 {
            // Below a branch on every option, none is live before the one that it took.
            let option =
                parent.filter(|parent| parent.item.is_none()).map_or(0, |parent| parent.option);
            let fan = fan.saturating_mul(children.into());
            let at_cut = above_cut && !self.cut.is_above(fan);
            let (turn, mark) = (Turn { entered: 0, children }, self.state.mark());
            self.branches.push(Branch { item, turn, option, is_taken: false, mark, fan, at_cut });
        }
        item.is_none() && (!above_cut || self.cut.take_part())
    }
}

/// Drops the first live option of `item`, or else the first of all, which is not before `from`.
#[inline(always)]
fn drop_next(state: &mut impl State, matrix: &Matrix, item: Option<u32>, from: u32) -> u32 {
    let option = match item {
        Some(item) => state.first_holder(matrix, item),
        None => state.first_live(from),
    };
    state.drop_option(matrix, option);
    option
}

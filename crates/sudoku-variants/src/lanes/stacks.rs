//! Each lane's stack of nodes, and their way into the lanes and back.

use fearless_simd::prelude::*;

use crate::propagate::blame::Demand;
use crate::propagate::vector::{LANES, LaneSet, Row, Rows, Vector, each_lane};

/// What a stack keeps beside a node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin {
    /// The demand of the last guess that led here.
    pub demand: Option<Demand>,
    /// The guesses that led here.
    pub depth: u16,
}

/// A node is each cell's candidates, in as many rows as that takes.
#[derive(Debug, Default)]
struct Stack {
    /// Only grows, and always has room for a node, so that an idle lane has one to load.
    rows: Vec<Row>,
    origins: Vec<Origin>,
    /// The nodes below this have been given to other lanes.
    bottom: usize,
    top: usize,
}

#[derive(Debug)]
pub(super) struct Stacks {
    rows_in_node: usize,
    lanes: [Stack; LANES],
    busy: LaneSet,
}

impl Stacks {
    pub fn new(cells: usize) -> Self {
        let rows_in_node = cells.div_ceil(LANES);
        let stack = |_| Stack {
            rows: vec![Row::ZERO; rows_in_node],
            origins: vec![Origin::default()],
            ..Stack::default()
        };
        Self { rows_in_node, lanes: std::array::from_fn(stack), busy: 0 }
    }

    /// The lanes that have a node.
    pub fn busy(&self) -> LaneSet {
        self.busy
    }

    #[inline(always)]
    fn top(&self, lane: usize) -> &[Row] {
        let stack = &self.lanes[lane];
        &stack.rows[stack.top * self.rows_in_node..][..self.rows_in_node]
    }

    /// The top node's candidates, with padding after the last cell.
    pub fn digits(&self, lane: usize) -> impl Iterator<Item = u16> {
        self.top(lane).iter().flat_map(|row| row.0)
    }

    #[inline(always)]
    pub fn digits_of(&self, lane: usize, cell: usize) -> u16 {
        self.top(lane)[cell / LANES].0[cell % LANES]
    }

    #[inline(always)]
    pub fn origin(&self, lane: usize) -> Origin {
        self.lanes[lane].origins[self.lanes[lane].top]
    }

    /// Gives `lane` this one node.
    pub fn start(&mut self, lane: usize, domains: &[u16]) {
        let stack = &mut self.lanes[lane];
        (stack.bottom, stack.top, stack.origins[0]) = (0, 0, Origin::default());
        for (row, domains) in stack.rows.iter_mut().zip(domains.chunks(LANES)) {
            row.0[..domains.len()].copy_from_slice(domains);
        }
        self.busy |= 1 << lane;
    }

    pub fn clear(&mut self, lanes: LaneSet) {
        self.busy &= !lanes;
    }

    #[inline(always)]
    pub fn pop(&mut self, lane: usize) {
        let stack = &mut self.lanes[lane];
        let is_last = stack.top == stack.bottom;
        stack.top -= usize::from(!is_last);
        self.busy &= !(LaneSet::from(is_last) << lane);
    }

    /// Splits the top node in two. The new top has just `digits` in `cell`, and the other has the rest.
    #[inline(always)]
    pub fn split(&mut self, lane: usize, demand: Demand, cell: u8, digits: u16) {
        let (stack, len) = (&mut self.lanes[lane], self.rows_in_node);
        if stack.top + 1 == stack.origins.len() {
            stack.grow();
        }
        let origin = Origin { demand: Some(demand), depth: stack.origins[stack.top].depth + 1 };
        stack.origins[stack.top..][..2].fill(origin);
        let (rest, guess) = stack.rows[stack.top * len..][..2 * len].split_at_mut(len);
        guess.copy_from_slice(rest);
        let (row, word) = (usize::from(cell) / LANES, usize::from(cell) % LANES);
        guess[row].0[word] = digits;
        rest[row].0[word] &= !digits;
        stack.top += 1;
    }

    /// Gives an idle lane the spare node that is nearest the root, and says which lane had it.
    #[inline(always)]
    pub fn share_with(&mut self, idle: usize) -> Option<usize> {
        let donors =
            each_lane(self.busy).filter(|&lane| self.lanes[lane].bottom < self.lanes[lane].top);
        let donor =
            donors.min_by_key(|&lane| self.lanes[lane].origins[self.lanes[lane].bottom].depth)?;
        let [from, to] = self.lanes.get_disjoint_mut([donor, idle]).ok()?;
        let len = self.rows_in_node;
        to.rows[..len].copy_from_slice(&from.rows[from.bottom * len..][..len]);
        (to.bottom, to.top, to.origins[0]) = (0, 0, from.origins[from.bottom]);
        from.bottom += 1;
        self.busy |= 1 << idle;
        Some(donor)
    }

    /// The share of the whole tree that is still on the stacks, if each guess halves it.
    pub fn share_left(&self) -> f64 {
        let stacks = each_lane(self.busy).map(|lane| &self.lanes[lane]);
        let origins = stacks.flat_map(|stack| &stack.origins[stack.bottom..=stack.top]);
        origins.map(|origin| 1.0 / (1_u64 << origin.depth.min(63)) as f64).sum()
    }

    /// Puts the top nodes in the lanes.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, rows: &mut Rows) {
        for (index, block) in
            rows.as_chunks_mut::<LANES>().0[..self.rows_in_node].iter_mut().enumerate()
        {
            for (row, stack) in block.iter_mut().zip(&self.lanes) {
                *row = stack.rows[stack.top * self.rows_in_node + index];
            }
            transpose(simd, block);
        }
    }

    /// Puts the nodes in the lanes back on top, and spoils `rows`.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, simd: S, rows: &mut Rows) {
        for (index, block) in
            rows.as_chunks_mut::<LANES>().0[..self.rows_in_node].iter_mut().enumerate()
        {
            transpose(simd, block);
            for (row, stack) in block.iter().zip(&mut self.lanes) {
                stack.rows[stack.top * self.rows_in_node + index] = *row;
            }
        }
    }
}

impl Stack {
    #[cold]
    fn grow(&mut self) {
        self.rows.resize(4 * self.rows.len(), Row::ZERO);
        self.origins.resize(4 * self.origins.len(), Origin::default());
    }
}

/// Interleaving rows that differ in one bit of their number moves that bit to the bottom of the column's number, and
/// the column's top bit into its place. Doing so for each bit from the top swaps rows and columns.
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: &mut [Row; LANES]) {
    for first in 0..4 {
        interleave::<S, 8>(simd, rows, first, 4);
    }
    for first in 0..8 {
        interleave::<S, 4>(simd, rows, 4 * first, 1);
    }
}

/// Takes `COUNT` rows, `stride` apart, through all their stages at once, so that they stay in registers.
#[inline(always)]
fn interleave<S: Simd, const COUNT: usize>(
    simd: S,
    rows: &mut [Row; LANES],
    first: usize,
    stride: usize,
) {
    let mut vectors = [Vector::splat(simd, 0); COUNT];
    for index in 0..COUNT {
        vectors[index] = rows[first + index * stride].load(simd);
    }
    for stage in 0..COUNT.ilog2() {
        let bit = (COUNT / 2) >> stage;
        for index in 0..COUNT {
            if index & bit == 0 {
                (vectors[index], vectors[index | bit]) =
                    vectors[index].interleave(vectors[index | bit]);
            }
        }
    }
    for index in 0..COUNT {
        rows[first + index * stride].store(vectors[index]);
    }
}

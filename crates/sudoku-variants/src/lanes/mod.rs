//! Backtracking search with a node in each of 32 lanes.
//!
//! A step puts the top node of each lane's stack in the lanes, narrows them all at once, puts them back, and
//! then pops or splits each. A lane that runs dry takes a node from another.

mod scores;
mod stacks;
mod targets;

use fearless_simd::{Level, dispatch, prelude::*};
use grid_core::{GaveUp, Meter};

use self::scores::Scores;
use self::stacks::Stacks;
use self::targets::Targets;
use crate::derive::peers::Peers;
use crate::digits::Mask;
use crate::problem::Problem;
use crate::propagate::Propagators;
use crate::propagate::vector::{LaneSet, Nodes, Row, Rows, Vector, each_lane, zero_lanes};

#[derive(Debug)]
pub(crate) struct Lanes {
    level: Level,
    root: Vec<u16>,
    propagators: Propagators,
    rows: Box<Rows>,
    stacks: Stacks,
    scores: Scores,
    /// Set while the search is for candidates.
    targets: Option<Targets>,
    work_per_round: u64,
    pub rounds: u64,
    steps: u64,
    next_restart: u64,
}

/// What narrowing found. Busy lanes in none of the three are still making progress.
struct Findings {
    failed: LaneSet,
    solved: LaneSet,
    stalled: LaneSet,
}

impl Lanes {
    pub fn new(
        problem: &Problem,
        peers: &Peers,
        level: Level,
        first_restart: u64,
        meter: &Meter,
    ) -> Result<Self, GaveUp> {
        let propagators = Propagators::new(problem, peers, meter)?;
        let mut lanes = Self {
            level,
            root: problem.domains.iter().map(|&domain| domain as u16).collect(),
            work_per_round: (propagators.cost() + 30 * problem.domains.len()) as u64,
            propagators,
            rows: Box::new([Row::ZERO; _]),
            stacks: Stacks::new(problem.domains.len()),
            scores: Scores::new(problem),
            targets: None,
            rounds: 0,
            steps: 0,
            next_restart: first_restart,
        };
        lanes.restart();
        Ok(lanes)
    }

    /// About how many vector instructions it has run.
    pub fn work(&self) -> u64 {
        self.rounds * self.work_per_round
    }

    pub fn is_done(&self) -> bool {
        self.stacks.busy() == 0
    }

    pub fn is_restart_due(&self) -> bool {
        self.steps >= self.next_restart
    }

    /// The first guesses were made before any score was known. So now and then, unless the search is well on its
    /// way, it goes back to the root with the scores that it has. Says whether it did.
    pub fn restart_if_due(&mut self) -> bool {
        if !self.is_restart_due() {
            return false;
        }
        self.next_restart = (self.steps as f32 * 2.0) as u64 + 1;
        let is_stuck = self.stacks.share_left() > 0.9;
        if is_stuck {
            self.restart();
        }
        is_stuck
    }

    /// From now on seeks only solutions that put one of the `wanted` digits in its cell.
    pub fn want(&mut self, wanted: &[Mask]) {
        if self.targets.is_none() {
            self.targets.insert(Targets::new(wanted.len())).want(wanted);
            self.restart();
        }
        self.targets.iter_mut().for_each(|targets| targets.want(wanted));
    }

    fn restart(&mut self) {
        self.stacks.clear(!0);
        match &mut self.targets {
            None => self.stacks.start(0, &self.root),
            Some(targets) => {
                targets.restart();
                targets.reassign(&mut self.stacks, &mut self.root);
            }
        }
    }

    /// Adds any solutions that it meets to `found`, and returns the number of guesses.
    pub fn step(&mut self, found: &mut Vec<Vec<u8>>) -> u32 {
        dispatch!(self.level, simd => self.step_with(simd, found))
    }

    #[inline(always)]
    fn step_with<S: Simd>(&mut self, simd: S, found: &mut Vec<Vec<u8>>) -> u32 {
        self.stacks.load(simd, &mut self.rows);
        let mut nodes = Nodes { simd, rows: &mut self.rows, broken: Vector::splat(simd, 0) };
        let findings = narrow(
            &mut self.propagators,
            &mut nodes,
            self.root.len(),
            self.stacks.busy(),
            &mut self.rounds,
        );
        let choices = self.scores.choose(&nodes).to_array();
        self.stacks.store(simd, &mut self.rows);

        for lane in each_lane(findings.solved) {
            let digits = self.stacks.digits(lane).take(self.root.len());
            found.push(digits.map(|digit| digit.trailing_zeros() as u8 + 1).collect());
            self.targets.iter_mut().for_each(|targets| targets.meet(&self.stacks, lane));
            self.stacks.pop(lane);
        }
        for lane in each_lane(findings.failed) {
            if let Some(cell) = self.stacks.origin(lane).guessed {
                self.scores.blame(cell);
            }
            self.stacks.pop(lane);
        }
        self.scores.age();
        self.steps += 1;
        if findings.stalled == 1 && self.targets.is_none() && self.stacks.origin(0).depth == 0 {
            self.root
                .iter_mut()
                .zip(self.stacks.digits(0))
                .for_each(|(root, digits)| *root = digits);
        }
        for lane in each_lane(findings.stalled) {
            let cell = choices[lane] as u8;
            let digits = self.stacks.digits_of(lane, cell.into());
            let rest = digits & (digits - 1);
            let wanted =
                self.targets.as_ref().map_or(0, |targets| digits & targets.wanted(cell.into()));
            self.stacks.split(
                lane,
                cell,
                if wanted != 0 { wanted & wanted.wrapping_neg() } else { digits ^ rest },
            );
        }
        if let Some(targets) = &mut self.targets {
            targets.reassign(&mut self.stacks, &mut self.root);
        }
        for idle in each_lane(!self.stacks.busy()) {
            let Some(donor) = self.stacks.share_with(idle) else { break };
            self.targets.iter_mut().for_each(|targets| targets.share(donor, idle));
        }
        findings.stalled.count_ones()
    }
}

#[inline(always)]
fn narrow<S: Simd>(
    propagators: &mut Propagators,
    nodes: &mut Nodes<'_, S>,
    cells: usize,
    busy: LaneSet,
    rounds: &mut u64,
) -> Findings {
    let mut before = census(nodes, cells).0;
    loop {
        *rounds += 1;
        propagators.round(nodes, true);
        let (after, least) = census(nodes, cells);
        let sound = busy & zero_lanes(nodes.broken) & !zero_lanes(least);
        // A grid is a solution only once every propagator has seen it full.
        let solved = sound & zero_lanes(before ^ cells as u16);
        let open = sound & !zero_lanes(after ^ cells as u16);
        let stalled = open & zero_lanes((before - after).saturating_sub(2));
        if ((sound & !solved & !stalled).count_ones() as f32) <= busy.count_ones() as f32 * 0.6 {
            return Findings { failed: busy & !sound, solved, stalled };
        }
        before = after;
    }
}

/// The number of candidates, and the least mask, which is zero if a cell is empty.
#[inline(always)]
fn census<S: Simd>(nodes: &Nodes<'_, S>, cells: usize) -> (Vector<S>, Vector<S>) {
    let (mut count, mut least) = (nodes.splat(0), nodes.splat(1));
    for row in &nodes.rows[..cells] {
        count += row.load(nodes.simd).count_ones();
        least = least.min(row.load(nodes.simd));
    }
    (count, least)
}

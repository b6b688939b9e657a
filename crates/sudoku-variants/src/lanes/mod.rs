//! Backtracking search with a node in each of 32 lanes.
//!
//! A step puts the top node of each lane's stack in the lanes, narrows them all at once, puts them back, and
//! then pops or splits each. A lane that runs dry takes a node from another.

mod guess;
mod stacks;
mod targets;

use fearless_simd::{Level, dispatch, prelude::*};
use grid_core::{GaveUp, Meter};

use self::guess::Guesser;
use self::stacks::Stacks;
use self::targets::Targets;
use crate::derive::peers::Peers;
use crate::digits::Mask;
use crate::problem::{Problem, Solution};
use crate::propagate::Propagators;
use crate::propagate::blame::{Blame, Demand, GUESS_BLAME};
use crate::propagate::vector::{LaneSet, Nodes, Row, Rows, Vector, each_lane, zero_lanes};
use crate::schedule::Schedule;

/// A search with more than this share of its tree left may start again.
const STUCK_SHARE: f64 = 0.45;

/// A lane that loses no more candidates than this in a round gains more from a guess than from another round.
const STALLED_PROGRESS: u16 = 4;

/// A step ends once one in this many busy lanes has a finding. The others carry on in the next.
const LANES_PER_FINDING: u32 = 4;

/// For moving nodes in and out of the lanes, choosing and guessing.
const WORK_PER_CELL_AND_STEP: u64 = 70;

#[derive(Debug)]
pub(crate) struct Lanes {
    level: Level,
    root: Vec<u16>,
    propagators: Propagators,
    rows: Box<Rows>,
    stacks: Stacks,
    guesser: Guesser,
    blame: Blame,
    /// Set while the search is for candidates.
    targets: Option<Targets>,
    work_per_round: u64,
    rounds: u64,
    steps: u64,
    next_restart: u64,
}

/// What narrowing found. Busy lanes in none of the three are still making progress.
struct Findings {
    failed: LaneSet,
    solved: LaneSet,
    stalled: LaneSet,
    rounds: u64,
}

impl Lanes {
    pub fn new(
        problem: &Problem,
        peers: &Peers,
        schedule: &Schedule,
        meter: &Meter,
    ) -> Result<Self, GaveUp> {
        let propagators = Propagators::new(problem, peers, meter)?;
        let mut lanes = Self {
            level: schedule.level,
            root: problem.domains.iter().map(|&domain| domain as u16).collect(),
            work_per_round: (propagators.cost() + 4 * problem.domains.len()) as u64,
            propagators,
            rows: Box::new([Row::ZERO; _]),
            stacks: Stacks::new(problem.domains.len()),
            guesser: Guesser::new(problem),
            blame: Blame::new(guess::first_weights(problem)),
            targets: None,
            rounds: 0,
            steps: 0,
            next_restart: schedule.first_restart,
        };
        lanes.restart();
        Ok(lanes)
    }

    /// About how many vector instructions it has run.
    pub fn work(&self) -> u64 {
        self.rounds * self.work_per_round
            + self.steps * WORK_PER_CELL_AND_STEP * self.root.len() as u64
    }

    pub fn is_done(&self) -> bool {
        self.stacks.busy() == 0
    }

    /// An estimate, from 1 down to 0.
    pub fn share_left(&self) -> f64 {
        self.stacks.share_left()
    }

    pub fn is_restart_due(&self) -> bool {
        self.steps >= self.next_restart
    }

    /// The first guesses were made before any blame was known. So now and then, unless the search is well on its
    /// way, it goes back to the root with the blame that it has. Says whether it did.
    pub fn restart_if_due(&mut self) -> bool {
        if !self.is_restart_due() {
            return false;
        }
        self.next_restart = 2 * self.steps;
        let is_stuck = self.share_left() > STUCK_SHARE;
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
    pub fn step(&mut self, found: &mut Vec<Solution>) -> u32 {
        dispatch!(self.level, simd => self.step_with(simd, found))
    }

    #[inline(always)]
    fn step_with<S: Simd>(&mut self, simd: S, found: &mut Vec<Solution>) -> u32 {
        self.stacks.load(simd, &mut self.rows);
        let mut nodes =
            Nodes { simd, rows: &mut self.rows, sound: self.stacks.busy(), blame: &mut self.blame };
        let findings = narrow(&mut self.propagators, &mut nodes, self.root.len());
        let demands = self.guesser.choose(&nodes, findings.stalled).to_array();
        self.stacks.store(simd, &mut self.rows);
        self.rounds += findings.rounds;
        self.steps += 1;

        for lane in each_lane(findings.solved) {
            let digits = self.stacks.digits(lane).take(self.root.len());
            found.push(digits.map(|digit| digit.trailing_zeros() as u8 + 1).collect());
            self.targets.iter_mut().for_each(|targets| targets.meet(&self.stacks, lane));
            self.stacks.pop(lane);
        }
        for lane in each_lane(findings.failed) {
            if let Some(demand) = self.stacks.origin(lane).demand {
                self.blame.add(demand, GUESS_BLAME);
            }
            self.stacks.pop(lane);
        }
        self.blame.fade();
        // What is deduced before the first guess need not be deduced again after a restart.
        if findings.stalled == 1 && self.targets.is_none() && self.stacks.origin(0).depth == 0 {
            self.root
                .iter_mut()
                .zip(self.stacks.digits(0))
                .for_each(|(root, digits)| *root = digits);
        }
        for lane in each_lane(findings.stalled) {
            self.guess(lane, demands[lane]);
        }
        self.employ_idle_lanes();
        findings.stalled.count_ones()
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, demand: Demand) {
        let digits_of = |cell: u8| self.stacks.digits_of(lane, cell.into());
        let Some((cell, digits)) = self.guesser.split(demand, &self.blame, digits_of) else {
            return;
        };
        // A solution that shows more new candidates saves searches.
        let wanted = self
            .targets
            .as_ref()
            .map_or(0, |targets| digits_of(cell) & targets.wanted(cell.into()));
        self.stacks.split(
            lane,
            demand,
            cell,
            if wanted == 0 { digits } else { wanted & wanted.wrapping_neg() },
        );
    }

    #[inline(always)]
    fn employ_idle_lanes(&mut self) {
        if let Some(targets) = &mut self.targets {
            targets.reassign(&mut self.stacks, &mut self.root);
        }
        for idle in each_lane(!self.stacks.busy()) {
            let Some(donor) = self.stacks.share_with(idle) else { break };
            self.targets.iter_mut().for_each(|targets| targets.share(donor, idle));
        }
    }
}

/// Runs rounds of deduction until enough lanes have a finding.
#[inline(always)]
fn narrow<S: Simd>(
    propagators: &mut Propagators,
    nodes: &mut Nodes<'_, S>,
    cells: usize,
) -> Findings {
    let (busy, mut rounds) = (nodes.sound, 0);
    let mut before = census(nodes, cells).0;
    loop {
        propagators.round(nodes);
        rounds += 1;
        let (after, least) = census(nodes, cells);
        let sound = nodes.sound & !zero_lanes(least);
        // A grid is a solution only once every propagator has seen it full.
        let solved = sound & zero_lanes(before ^ cells as u16);
        let open = sound & !zero_lanes(after ^ cells as u16);
        let stalled = open & zero_lanes((before - after).saturating_sub(STALLED_PROGRESS));
        let moving = sound & !solved & !stalled;
        if (busy & !moving).count_ones() * LANES_PER_FINDING >= busy.count_ones() {
            return Findings { failed: busy & !sound, solved, stalled, rounds };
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

//! The two searches together, taking turns by counted work.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use grid_core::{Budget, GaveUp, Meter, Variant};
use sudoku_sat::Spare;

use crate::derive::{self, peers::Peers};
use crate::digits::{self, Mask};
use crate::lanes::Lanes;
use crate::learning::{Learning, Outcome};
use crate::lower::lower;
use crate::problem::{Problem, Solution};
use crate::propagate::vector::LARGEST;
use crate::schedule::Schedule;
use crate::symmetry;

/// Once the lanes have met this many solutions, they are left alone to list the rest.
const MANY_SOLUTIONS: usize = 64;

/// Candidates come from a list of all solutions while there seem to be no more than this.
const MOST_LISTED: f64 = 2000.0;

/// The lanes' work between looks at the clock and the cancel signal: about a fifth of a millisecond.
const WORK_PER_CHECK: u64 = 1 << 20;

pub(crate) struct Search {
    problem: Problem,
    /// Each solution of `problem` stands for all its shuffles of these digits.
    spare: Spare,
    /// The last one, and the shuffles of it that are still to be given.
    unshuffled: (Solution, Range<u64>),
    schedule: Schedule,
    meter: Meter,
    /// Nothing on a board too large for them.
    lanes: Option<Lanes>,
    /// Nothing until its first turn.
    learning: Option<Learning>,
    /// The solutions that a restart or the other search may meet again.
    known: BTreeSet<Solution>,
    /// Those of them that `learning` has yet to forbid.
    unforbidden: Vec<Solution>,
    /// The solutions that the lanes have met since they last started.
    met_in_lanes: usize,
    /// If set, only the solutions that put one of these digits in its cell are sought.
    wanted: Option<Vec<Mask>>,
    ready: VecDeque<Solution>,
    is_done: bool,
}

impl Search {
    pub fn new(variant: &Variant, budget: &Budget, schedule: Schedule) -> Result<Self, GaveUp> {
        // The clock is read by work, since a node's cost depends on the rules.
        let meter = Meter::start(budget, u64::MAX);
        meter.check()?;
        let mut problem = lower(variant, &meter)?;
        let schedule = schedule.fitted_to(&problem);
        let spare = symmetry::break_in(&mut problem);
        let mut lanes = None;
        if problem.size <= LARGEST && !problem.is_refuted() {
            match Peers::of(&problem) {
                Some(peers) => {
                    derive::unions::add(&mut problem, &peers, &meter)?;
                    derive::sums::add(&mut problem, &peers, &meter)?;
                    lanes = Some(Lanes::new(&problem, &peers, &schedule, &meter)?);
                }
                None => problem.refute(),
            }
        }
        Ok(Self {
            is_done: problem.is_refuted(),
            problem,
            spare,
            unshuffled: (Vec::new(), 0..0),
            schedule,
            meter,
            lanes,
            learning: None,
            known: BTreeSet::new(),
            unforbidden: Vec::new(),
            met_in_lanes: 0,
            wanted: None,
            ready: VecDeque::new(),
        })
    }

    /// A solution not given before, if there is one.
    pub fn next(&mut self) -> Result<Option<Solution>, GaveUp> {
        if self.unshuffled.1.is_empty() {
            let Some(solution) = self.next_in_order()? else { return Ok(None) };
            self.unshuffled = (solution, 0..self.spare.shuffles());
        } else {
            self.meter.check()?;
            self.meter.tick()?;
        }
        let (solution, shuffles) = &mut self.unshuffled;
        Ok(shuffles.next().map(|number| self.spare.shuffle(solution, number)))
    }

    /// The number of solutions up to `limit`, and one of them.
    pub fn count(mut self, limit: u64) -> Result<(u64, Option<Solution>), GaveUp> {
        let (mut count, mut example) = (0_u64, None);
        while count < limit {
            let Some(solution) = self.next_in_order()? else { break };
            (count, example) = (count.saturating_add(self.spare.shuffles()), Some(solution));
        }
        Ok((count.min(limit), example))
    }

    /// A solution not given before that has the spare digits in order.
    fn next_in_order(&mut self) -> Result<Option<Solution>, GaveUp> {
        while self.ready.is_empty() && !self.is_done {
            self.meter.check()?;
            match self.is_turn_of_learning() {
                true => self.run_learning()?,
                false => self.run_lanes()?,
            }
        }
        Ok(self.ready.pop_front())
    }

    /// The digits that each cell has in some solution.
    ///
    /// Listing is quickest when solutions are few. When they are many, each digit still missing is sought by itself.
    pub fn candidates(mut self) -> Result<Vec<Mask>, GaveUp> {
        let mut seen = vec![0; self.problem.domains.len()];
        let mut listed = 0;
        let spare =
            digits::matching(self.problem.size, |digit| self.spare.0.contains(&(digit as u8)));
        while let Some(solution) = self.next_in_order()? {
            for (seen, digit) in seen.iter_mut().zip(solution) {
                let digit = digits::only(digit.into());
                *seen |= if digit & spare == 0 { digit } else { spare };
            }
            listed += 1;
            if self.wanted.is_some() || self.has_too_many_to_list(listed) {
                let wanted =
                    self.problem.domains.iter().zip(&seen).map(|(domain, seen)| domain & !seen);
                let wanted = self.wanted.insert(wanted.collect());
                self.lanes.iter_mut().for_each(|lanes| lanes.want(wanted));
            }
        }
        Ok(seen)
    }

    fn has_too_many_to_list(&self, listed: usize) -> bool {
        self.lanes.as_ref().is_none_or(|lanes| {
            listed.is_multiple_of(MANY_SOLUTIONS)
                && listed as f64 > MOST_LISTED * (1.0 - lanes.share_left())
        })
    }

    fn is_listing_many(&self) -> bool {
        self.met_in_lanes >= MANY_SOLUTIONS && self.wanted.is_none()
    }

    fn is_turn_of_learning(&self) -> bool {
        let Some(lanes) = &self.lanes else { return true };
        let propagations = self.learning.as_ref().map_or(0, Learning::propagations);
        let Schedule { head_start, work_per_propagation, .. } = self.schedule;
        !self.is_listing_many()
            && lanes.work() >= head_start.saturating_add(propagations * work_per_propagation)
    }

    fn run_lanes(&mut self) -> Result<(), GaveUp> {
        let may_restart = !self.is_listing_many();
        let Some(lanes) = &mut self.lanes else { return Ok(()) };
        if may_restart && lanes.restart_if_due() {
            self.met_in_lanes = 0;
        }
        let mut found = Vec::new();
        let until = lanes.work() + WORK_PER_CHECK.min(self.schedule.head_start.max(1));
        while found.is_empty()
            && !lanes.is_done()
            && lanes.work() < until
            && !(may_restart && lanes.is_restart_due())
        {
            self.meter.spend(lanes.step(&mut found).into())?;
        }
        self.is_done = lanes.is_done();
        self.met_in_lanes += found.len();
        found.into_iter().for_each(|solution| self.offer(solution));
        Ok(())
    }

    fn run_learning(&mut self) -> Result<(), GaveUp> {
        let learning = match &mut self.learning {
            Some(learning) => learning,
            empty => empty.insert(Learning::new(&self.problem, &self.meter)?),
        };
        self.unforbidden.drain(..).for_each(|solution| learning.forbid(&solution));
        if let Some(wanted) = &self.wanted {
            learning.require_any(wanted);
        }
        let turn = if self.lanes.is_some() { self.schedule.turn } else { u64::MAX };
        match learning.run(turn, &mut self.meter)? {
            Outcome::Found(solution) => self.offer(solution),
            Outcome::NoMore => self.is_done = true,
            Outcome::Paused => self.schedule.turn += turn.div_ceil(4),
        }
        Ok(())
    }

    fn offer(&mut self, solution: Solution) {
        if self.known.contains(&solution) {
            return;
        }
        if !self.is_listing_many() && self.wanted.is_none() {
            self.known.insert(solution.clone());
            self.unforbidden.push(solution.clone());
        }
        self.ready.push_back(solution);
    }
}

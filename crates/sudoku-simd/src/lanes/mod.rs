//! The search with one node in each lane.
//!
//! Each step transposes the top node of every lane's stack into vectors, deduces on all of them
//! at once without a branch, transposes them back, and then pops or pushes lane by lane.

mod choose;
mod stacks;
mod state;

use grid_core::Grid;

use self::stacks::Stacks;
use self::state::{Findings, State};
use crate::node::{self, Node};
use crate::tally::{Goal, Tally};
use crate::vector::{Lanes, MAX_LANES, Vector};

/// The caller's budget is checked once in this many steps, which take under a millisecond.
const STEPS_PER_CHECK: u64 = 256;

pub(crate) struct Batch<'a> {
    pub(crate) puzzles: &'a [Grid],
    pub(crate) goal: Goal<'a>,
    /// The tally and unexplored nodes, oldest first, of a lone puzzle that is part of the way through.
    pub(crate) resume: Option<(&'a Tally, &'a [Node])>,
    /// Takes a puzzle's index and its tally. Called once a puzzle.
    pub(crate) report: &'a mut dyn FnMut(usize, &Tally),
}

#[inline(always)]
pub(crate) fn search<V: Vector>(batch: Batch<'_>) {
    let mut search = Search::<V>::new(batch);
    search.resume();
    let mut state = State::<V>::new();
    for step in 1_u64.. {
        search.start_puzzles();
        if search.started == search.batch.puzzles.len() {
            search.spread_last_puzzles();
        }
        if search.busy.is_empty() {
            break;
        }
        let tops = search.stacks.tops();
        tops.load(&mut state);
        let mut findings = state.deduce(search.busy, !search.batch.goal.share);
        if !findings.stalled.is_empty() {
            findings.stalled = findings.stalled & choose::choose(&mut state);
        }
        tops.store(&state);
        search.follow(findings);
        if step.is_multiple_of(STEPS_PER_CHECK) && search.batch.goal.is_out_of_budget() {
            search.give_up();
        }
    }
    for flight in &search.flights {
        (search.batch.report)(flight.index, &flight.tally);
    }
}

/// A puzzle in flight.
#[derive(Clone, Copy)]
struct Flight {
    index: usize,
    tally: Tally,
}

struct Search<'a, V> {
    batch: Batch<'a>,
    /// How many of the puzzles have entered a lane.
    started: usize,
    stacks: Stacks<V>,
    busy: Lanes,
    /// By the lane that the puzzle entered.
    flights: Vec<Flight>,
    /// The flight that each lane works for: its own, until it helps another.
    owners: [usize; MAX_LANES],
}

impl<'a, V: Vector> Search<'a, V> {
    const ALL: Lanes = Lanes::first(V::LANES);

    #[inline(always)]
    fn new(batch: Batch<'a>) -> Self {
        Self {
            batch,
            started: 0,
            stacks: Stacks::new(),
            busy: Lanes::first(0),
            flights: Vec::with_capacity(V::LANES),
            owners: std::array::from_fn(|lane| lane),
        }
    }

    /// Gives the first lane the nodes to resume from, if there are any.
    #[inline(always)]
    fn resume(&mut self) {
        let Some((&tally, [oldest, others @ ..])) = self.batch.resume else { return };
        *self.stacks.restart(0) = *oldest;
        for node in others {
            self.stacks.push(0, node);
        }
        self.flights.push(Flight { index: 0, tally });
        (self.started, self.busy) = (1, Lanes::first(1));
    }

    /// Gives idle lanes new puzzles. No lane helps another yet, so an idle lane's puzzle is done.
    #[inline(always)]
    fn start_puzzles(&mut self) {
        for (lane, puzzle) in (Self::ALL - self.busy).zip(&self.batch.puzzles[self.started..]) {
            let flight = Flight { index: self.started, tally: Tally::NEW };
            match self.flights.get_mut(lane) {
                Some(done) => {
                    (self.batch.report)(done.index, &done.tally);
                    *done = flight;
                }
                None => self.flights.push(flight),
            }
            node::load(self.stacks.restart(lane), puzzle, self.batch.goal.pencil_marks);
            self.busy.set(lane, true);
            self.started += 1;
        }
    }

    /// With no puzzle left to start, moves spare nodes to idle lanes.
    #[inline(always)]
    fn spread_last_puzzles(&mut self) {
        if !self.batch.goal.share {
            return;
        }
        for lane in self.busy {
            self.busy.set(lane, !self.flights[self.owners[lane]].tally.is_final(&self.batch.goal));
        }
        let mut idle = Self::ALL - self.busy;
        for donor in self.busy {
            while self.stacks.has_spare(donor) {
                let Some(lane) = idle.next() else { return };
                self.stacks.hand_over(donor, lane);
                self.owners[lane] = self.owners[donor];
                self.busy.set(lane, true);
            }
        }
    }

    #[cold]
    fn give_up(&mut self) {
        for lane in self.busy {
            self.flights[self.owners[lane]].tally.gave_up = true;
        }
        self.busy = Lanes::first(0);
    }

    /// Takes each kind of finding in a loop of its own, so that no branch depends on a node.
    #[inline(always)]
    fn follow(&mut self, findings: Findings) {
        let goal = &self.batch.goal;
        for lane in findings.solved {
            let tally = &mut self.flights[self.owners[lane]].tally;
            tally.add_solution(goal, || node::solution(self.stacks.top(lane)));
            self.busy.set(lane, self.stacks.pop(lane) & !tally.is_final(goal));
        }
        for lane in findings.failed {
            let tally = &mut self.flights[self.owners[lane]].tally;
            tally.add_dead_end(goal);
            self.busy.set(lane, self.stacks.pop(lane) & !tally.gave_up);
        }
        for lane in findings.stalled {
            self.stacks.guess(lane);
        }
    }
}

//! One supposition and its consequences, in the order in which the scale derives them.
//!
//! A statement keeps the reason with which it was first derived. True statements are followed up at
//! once and false ones in turn, and a candidate leaves the marks only when its turn comes.

use std::sync::Arc;

use super::locked::{Finder, Locked, Shape};
use super::marks::{CANDIDATES, Group, Id, Ids, Marks, Statement};
use super::proof::Round;
use crate::mask;

/// The candidates in which suppositions are made.
pub struct Start {
    pub marks: Marks,
    pub open: Ids,
    /// Each open candidate's rivals, one list after another, and where each list begins.
    rivals: Vec<Id>,
    offsets: [u16; CANDIDATES + 1],
}

impl Start {
    pub fn new(marks: Marks, open: Ids) -> Self {
        let (mut rivals, mut offsets) = (Vec::with_capacity(4096), [0; CANDIDATES + 1]);
        for index in open.iter() {
            offsets[index] = rivals.len() as u16;
            marks.for_each_rival(Id::new(index), |rival| rivals.push(rival));
            offsets[index + 1] = rivals.len() as u16;
        }
        Self { marks, open, rivals, offsets }
    }

    #[inline]
    pub fn rivals(&self, id: Id) -> &[Id] {
        &self.rivals[self.offsets[id.index()].into()..self.offsets[id.index() + 1].into()]
    }
}

/// Why a statement holds.
#[derive(Clone, Copy)]
pub enum Reason {
    Supposed,
    Rival(Id),
    Last(Group),
    /// The index of a [`Tool`].
    Tool(u16),
}

/// What removed a candidate once the singles had run out.
pub enum Tool {
    Locked(Locked),
    /// The removal with this index.
    Inner(Arc<Round>, usize),
}

/// A candidate's truth and [`Reason`], packed so that a trail is quick to clear and to write.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Known(u16);

impl Known {
    const UNKNOWN: Self = Self(0);
    const HOLDS: u16 = 1 << 15;
    const INDEX_BITS: u16 = 10;

    #[inline]
    fn new(holds: bool, reason: Reason) -> Self {
        let (tag, index) = match reason {
            Reason::Supposed => (1, 0),
            Reason::Rival(Id(index)) => (2, index),
            Reason::Last(Group(index)) => (3, index),
            Reason::Tool(index) => (4, index),
        };
        Self(if holds { Self::HOLDS } else { 0 } | tag << Self::INDEX_BITS | index)
    }

    #[inline]
    fn holds(self) -> bool {
        self.0 >= Self::HOLDS
    }

    #[inline]
    fn reason(self) -> Reason {
        let index = self.0 % (1 << Self::INDEX_BITS);
        match (self.0 % Self::HOLDS) >> Self::INDEX_BITS {
            2 => Reason::Rival(Id(index)),
            3 => Reason::Last(Group(index)),
            4 => Reason::Tool(index),
            _ => Reason::Supposed,
        }
    }
}

/// A new statement whose opposite is known. It is not among the consequences.
#[derive(Clone, Copy)]
pub struct Clash {
    pub statement: Statement,
    pub reason: Reason,
}

pub struct Trail {
    pub marks: Marks,
    known: [Known; CANDIDATES],
    /// The candidates found false, and those found true, in order.
    pub lists: [Vec<Id>; 2],
    /// The same as sets, as of the last `propagate`.
    pub sets: [Ids; 2],
    /// How many of each list have been followed up.
    taken: [usize; 2],
    /// For each [`Shape`], how many false candidates there were when it was last looked for.
    searched: [usize; 4],
    pub tools: Vec<Tool>,
    pub clash: Option<Clash>,
}

impl Trail {
    pub fn new(start: &Start, supposition: Statement) -> Box<Self> {
        let mut trail = Box::new(Self {
            marks: start.marks.clone(),
            known: [Known::UNKNOWN; CANDIDATES],
            lists: [Vec::with_capacity(256), Vec::with_capacity(64)],
            sets: [Ids::EMPTY; 2],
            taken: [0; 2],
            searched: [0; 4],
            tools: Vec::new(),
            clash: None,
        });
        trail.learn(supposition, Reason::Supposed);
        trail
    }

    /// The reason for what is known of `id`.
    #[inline]
    pub fn reason(&self, id: Id) -> Reason {
        self.known[id.index()].reason()
    }

    #[inline]
    fn learn(&mut self, Statement { id, holds }: Statement, reason: Reason) {
        self.known[id.index()] = Known::new(holds, reason);
        self.lists[usize::from(holds)].push(id);
    }

    /// The candidates still in doubt.
    pub fn open(&self, start: &Start) -> Ids {
        start.open - self.sets[0] - self.sets[1]
    }

    /// Follows up every statement that waits, unless there is a clash.
    pub fn propagate(&mut self, start: &Start) {
        if self.clash.is_none() {
            let before = self.taken;
            self.clash = self.take_all(start).err();
            for ((set, list), before) in self.sets.iter_mut().zip(&self.lists).zip(before) {
                list[before..].iter().for_each(|id| set.insert(id.index()));
            }
        }
    }

    fn take_all(&mut self, start: &Start) -> Result<(), Clash> {
        loop {
            while let Some(&id) = self.lists[1].get(self.taken[1]) {
                self.taken[1] += 1;
                self.take_true(start, id)?;
            }
            let Some(&id) = self.lists[0].get(self.taken[0]) else { return Ok(()) };
            self.taken[0] += 1;
            self.take_false(id)?;
        }
    }

    #[inline]
    fn take_true(&mut self, start: &Start, id: Id) -> Result<(), Clash> {
        // Whether a rival is new is a coin toss, so every one is written, and only new ones kept.
        let (mut new, mut count, mut outcome) = ([id; 32], 0, Ok(()));
        let reason = Reason::Rival(id);
        let denied = Known::new(false, reason);
        for &rival in start.rivals(id) {
            let known = &mut self.known[rival.index()];
            if known.holds() {
                outcome = Err(Clash { statement: rival.is(false), reason });
                break;
            }
            let is_new = *known == Known::UNKNOWN;
            *known = std::hint::select_unpredictable(is_new, denied, *known);
            new[count % 32] = rival;
            count += usize::from(is_new);
        }
        let falses = &mut self.lists[0];
        let length = falses.len() + count;
        falses.extend_from_slice(&new);
        falses.truncate(length);
        outcome
    }

    #[inline]
    fn take_false(&mut self, id: Id) -> Result<(), Clash> {
        for &(group, slot) in id.homes() {
            let left = self.marks.strike(group, slot);
            let last = group.member((left | 1 << 8).trailing_zeros() as usize);
            let known = self.known[last.index()];
            // One rare branch, as most groups that come down to one member have it true already.
            let doubt = Known::HOLDS & known.0 | left & left.wrapping_sub(1);
            if doubt == 0 && mask::is_single(left) {
                let (statement, reason) = (last.is(true), Reason::Last(group));
                if known != Known::UNKNOWN {
                    return Err(Clash { statement, reason });
                }
                self.learn(statement, reason);
            }
        }
        Ok(())
    }

    /// Queues the removals of the first kind of pattern that has any, and says whether one had.
    pub fn use_patterns(&mut self, start: &Start) -> bool {
        Shape::ALL.into_iter().any(|shape| {
            let searched = &mut self.searched[shape as usize];
            let removed = &self.lists[0][std::mem::replace(searched, self.lists[0].len())..];
            let finder = Finder { before: &start.marks, marks: &self.marks, found: Vec::new() };
            let instances = finder.find(shape, removed);
            for locked in &instances {
                locked.victims(&self.marks).for_each(|id| self.remove(id, Tool::Locked(*locked)));
            }
            !instances.is_empty()
        })
    }

    pub fn use_round(&mut self, round: &Arc<Round>) {
        for (index, id) in round.removals().enumerate() {
            self.remove(id, Tool::Inner(Arc::clone(round), index));
        }
    }

    /// A true candidate has no rivals left, so no tool removes one.
    fn remove(&mut self, id: Id, tool: Tool) {
        if self.known[id.index()] == Known::UNKNOWN {
            self.learn(id.is(false), Reason::Tool(self.tools.len() as u16));
            self.tools.push(tool);
        }
    }
}

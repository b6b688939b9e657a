//! A short search that learns clauses, with the demands built in instead of written out as clauses.

use grid_core::{GaveUp, Meter};

use super::clauses::Clauses;
use super::cover::{Cover, Placement};
use super::trail::{Conflict, Literal, Reason, Trail};

/// So few conflicts need no restart, and no clause need be dropped.
const CONFLICTS: usize = 1500;

/// How much more each conflict counts than the one before. Its power of [`CONFLICTS`] fits an `f32`.
const BUMP_GROWTH: f32 = 1.03;

pub(super) enum Outcome {
    /// The placements made.
    Solved(Vec<Placement>),
    Refuted,
    Unfinished,
}

/// What the analysis of one conflict knows of a placement.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from those that are.
    Implied,
    NotImplied,
}

pub(super) struct Search<'a> {
    cover: &'a Cover,
    trail: Trail,
    /// How much of the trail has been followed.
    followed: usize,
    clauses: Clauses,
    /// How much each placement has had to do with recent conflicts.
    activity: Vec<f32>,
    bump: f32,
    marks: Vec<Mark>,
}

impl<'a> Search<'a> {
    pub fn new(cover: &'a Cover) -> Self {
        Self {
            cover,
            trail: Trail::new(cover),
            followed: 0,
            clauses: Clauses::new(cover),
            activity: vec![1.0; cover.links.len()],
            bump: 1.0,
            marks: vec![Mark::Unseen; cover.links.len()],
        }
    }

    pub fn is_open(&self, placement: Placement) -> bool {
        self.trail.is_open(placement)
    }

    /// Makes an open placement for good.
    pub fn assume(&mut self, placement: Placement) {
        self.trail.push(self.cover, Literal::new(placement, true), Reason::Guess);
    }

    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.literals.get(self.followed) {
            self.followed += 1;
            self.trail.follow(self.cover, literal)?;
            self.clauses.follow(self.cover, &mut self.trail, literal)?;
        }
        Ok(())
    }

    /// Searches for at most [`CONFLICTS`], each of which is a node.
    pub fn run(mut self, meter: &mut Meter) -> Result<Outcome, GaveUp> {
        for _ in 0..CONFLICTS {
            let found = loop {
                if let Err(found) = self.propagate() {
                    break found;
                }
                let Some(placement) = self.most_active() else {
                    let made = self.trail.literals.iter().filter(|literal| literal.is_made());
                    return Ok(Outcome::Solved(made.map(|literal| literal.placement()).collect()));
                };
                self.trail.guess(self.cover, Literal::new(placement, true));
            };
            meter.tick()?;
            if self.trail.level() == 0 {
                return Ok(Outcome::Refuted);
            }
            self.learn(found);
            self.bump *= BUMP_GROWTH;
        }
        Ok(Outcome::Unfinished)
    }

    fn most_active(&self) -> Option<Placement> {
        // Positive floats order as their bits do. With the placement in the lowest bits, the
        // choice is one maximum, which vectorises.
        const PLACEMENT_BITS: i32 = (25_u32 * 25 * 25).next_power_of_two() as i32 - 1;
        let ranks = self.activity.iter().zip(self.trail.openness()).enumerate();
        let ranks = ranks.map(|(placement, (activity, is_open))| {
            (activity.to_bits() as i32 & !PLACEMENT_BITS | placement as i32) & -i32::from(is_open)
        });
        let best = ranks.fold(0, i32::max);
        (best != 0).then_some((best & PLACEMENT_BITS) as Placement)
    }

    /// Learns the clause of the first unique implication point, and goes back to where it applies.
    fn learn(&mut self, conflict: Conflict) {
        let (last, mut earlier) = self.trace(conflict);
        let mut marks = std::mem::take(&mut self.marks);
        earlier.retain(|&placement| !self.follows_from_marked(placement, &mut marks));
        marks.fill(Mark::Unseen);
        self.marks = marks;

        // The clause is watched by its two latest literals.
        let latest = (0..earlier.len()).max_by_key(|&at| self.trail.level_of(earlier[at]));
        let level = latest.map_or(0, |at| {
            earlier.swap(0, at);
            self.trail.level_of(earlier[0])
        });
        let denial = |at: Placement| Literal::new(at, self.trail.holds(Literal::new(at, false)));
        let clause = Vec::from_iter([last].into_iter().chain(earlier).map(denial));
        let asserted = clause[0];
        self.trail.backtrack(self.cover, level);
        self.followed = self.trail.literals.len();
        self.trail.push(self.cover, asserted, self.clauses.add(clause));
    }

    /// Traces a conflict back to one placement settled since the last guess, and some settled before.
    fn trace(&mut self, Conflict(placement, mut reason): Conflict) -> (Placement, Vec<Placement>) {
        let Self { cover, trail, clauses, activity, bump, marks, .. } = self;
        let (mut earlier, mut pending) = (Vec::new(), 0);
        let mut unread = trail.literals.iter().rev().map(|literal| literal.placement());
        let mut start = Some(placement);
        loop {
            for cause in causes(cover, clauses, reason).chain(start.take()) {
                let (index, level) = (usize::from(cause), trail.level_of(cause));
                if marks[index] == Mark::Unseen && level > 0 {
                    marks[index] = Mark::Implied;
                    activity[index] += *bump;
                    if level == trail.level() { pending += 1 } else { earlier.push(cause) }
                }
            }
            let latest = unread.find(|&at| marks[usize::from(at)] == Mark::Implied);
            let latest = latest.expect("a conflict follows from the last guess");
            pending -= 1;
            if pending == 0 {
                return (latest, earlier);
            }
            reason = trail.reason_of(latest);
        }
    }

    /// Whether the clause can do without `placement`. Recurses at most once for each on the trail.
    fn follows_from_marked(&self, placement: Placement, marks: &mut [Mark]) -> bool {
        let reason = self.trail.reason_of(placement);
        let mut others = causes(self.cover, &self.clauses, reason).filter(|&at| at != placement);
        !matches!(reason, Reason::Guess)
            && others.all(|cause| {
                let index = usize::from(cause);
                if marks[index] == Mark::Unseen {
                    let follows =
                        self.trail.level_of(cause) == 0 || self.follows_from_marked(cause, marks);
                    marks[index] = if follows { Mark::Implied } else { Mark::NotImplied };
                }
                marks[index] == Mark::Implied
            })
    }
}

/// The placements that a reason speaks of, which may include the one that it settles.
fn causes<'a>(
    cover: &'a Cover,
    clauses: &'a Clauses,
    reason: Reason,
) -> impl Iterator<Item = Placement> + 'a {
    let (rival, demand, clause): (_, &[_], &[_]) = match reason {
        Reason::Guess => (None, &[], &[]),
        Reason::Rival(rival) => (Some(rival), &[], &[]),
        Reason::Last(demand) => (None, &cover.demands[usize::from(demand)], &[]),
        Reason::Clause(clause) => (None, &[], clauses.literals(clause)),
    };
    rival.into_iter().chain(demand.iter().copied()).chain(clause.iter().map(|it| it.placement()))
}

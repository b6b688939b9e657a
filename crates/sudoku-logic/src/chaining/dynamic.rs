//! Dynamic chains: every supposition is followed with the tools of a level, and the steps that
//! their consequences allow are measured.

use std::collections::HashMap;
use std::sync::Arc;

use grid_core::{Budget, GaveUp};

use super::graph::with_graph;
use super::level::{Inner, Level};
use super::marks::{CANDIDATES, CELL, Id, Ids, Marks, Statement};
use super::proof::{Argument, Found, Proof, Prover, Round};
use super::shortlist::{Rank, Shortlist};
use super::support::{Branch, InnerChains, Supports, inner_length};
use super::trail::{Start, Trail};
use super::{cases, plain};

/// What inner chains remove from the sets of candidates met so far. Different suppositions often
/// come to the same set, and so does one supposition before and after a step.
#[derive(Debug, Default)]
pub struct Memory(HashMap<(Inner, Ids), Option<Arc<Round>>>);

/// A copy starts empty: it is no less right, and far cheaper.
impl Clone for Memory {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Memory {
    /// Forgets the sets that cannot come again now that only `open` are left.
    pub fn keep_within(&mut self, open: &Ids) {
        self.0.retain(|(_, ids), _| (*ids - *open).is_empty());
    }

    /// The scale ignores an inner chain that rests on none of the supposition's removals. There is
    /// none to ignore: it would have been a step of a lower level.
    fn round(
        &mut self,
        inner: Inner,
        marks: &Marks,
        open: Ids,
        budget: &Budget,
    ) -> Result<Option<Arc<Round>>, GaveUp> {
        if let Some(known) = self.0.get(&(inner, open)) {
            return Ok(known.clone());
        }
        budget.check()?;
        let mut shortlist = Shortlist::best_for_each(marks);
        let prover: Prover = match inner {
            Inner::Plain => {
                with_graph!(marks, &open, |graph| {
                    plain::forcing_chains(graph, &mut shortlist);
                    if !shortlist.is_empty() {
                        plain::cycles(graph, &mut shortlist);
                    }
                });
                plain::prove
            }
            Inner::Cases => {
                with_graph!(marks, &open, |graph| cases::search(graph, &mut shortlist));
                cases::prove
            }
            Inner::Dynamic(level) => {
                Search::new(marks.clone(), open, self, budget).run(level, &mut shortlist)?;
                prove
            }
        };
        let round = (!shortlist.is_empty())
            .then(|| Arc::new(Round::new(marks, open, prover, shortlist.into_removals())));
        self.0.insert((inner, open), round.clone());
        Ok(round)
    }
}

/// Inner proofs are a few suppositions each, too short to need a budget.
fn prove(marks: &Marks, open: &Ids, found: Found) -> Proof {
    let (mut memory, budget) = (Memory::default(), Budget::new());
    let mut search = Search::new(marks.clone(), *open, &mut memory, &budget);
    search.prove(found).expect("the budget has no limit")
}

struct Followed {
    level: Level,
    trail: Box<Trail>,
    supports: Option<Box<Supports>>,
}

/// The suppositions of one position.
pub struct Search<'a> {
    start: Start,
    /// For each candidate, its supposition as false and as true.
    followed: Vec<[Option<Followed>; 2]>,
    memory: &'a mut Memory,
    budget: &'a Budget,
    chains: InnerChains,
}

/// Between equally long steps, in this order.
enum Kind {
    Double,
    Cell,
    Region,
    Contradiction,
}

impl<'a> Search<'a> {
    pub fn new(marks: Marks, open: Ids, memory: &'a mut Memory, budget: &'a Budget) -> Self {
        let followed = (0..CANDIDATES).map(|_| [None, None]).collect();
        Self { start: Start::new(marks, open), followed, memory, budget, chains: Vec::new() }
    }

    /// Offers the steps of `level`. No lower level may have one.
    pub fn run(&mut self, level: Level, shortlist: &mut Shortlist) -> Result<(), GaveUp> {
        let ids = self.start.open.iter().map(Id::new);
        for id in ids.clone() {
            self.follow(id.is(true), level)?;
            self.contradiction(id.is(true), level, shortlist);
        }
        for id in ids {
            let may_double = self.start.marks.count(id.group(CELL)) > 2;
            if self.may_matter_as_false(id, may_double) {
                self.follow(id.is(false), level)?;
                self.contradiction(id.is(false), level, shortlist);
                if may_double {
                    let argument = Argument::Double(level, id);
                    self.agreement(argument, Kind::Double, id.0.into(), shortlist);
                }
            }
        }
        for (turn, group) in (0..).zip(self.start.marks.splits(2)) {
            self.budget.check()?;
            let kind = if group.kind() == CELL { Kind::Cell } else { Kind::Region };
            self.agreement(Argument::Split(level, group), kind, turn, shortlist);
        }
        Ok(())
    }

    /// Follows a supposition until it clashes or the tools of `level` yield nothing.
    fn follow(&mut self, supposition: Statement, level: Level) -> Result<(), GaveUp> {
        self.budget.check()?;
        let slot = &mut self.followed[supposition.id.index()][usize::from(supposition.holds)];
        let mut trail = match slot.take() {
            Some(earlier) if level.continues(earlier.level) => earlier.trail,
            _ => Trail::new(&self.start, supposition),
        };
        'propagate: loop {
            trail.propagate(&self.start);
            if trail.clash.is_some() || !level.has_patterns() {
                break;
            }
            if trail.use_patterns(&self.start) {
                continue;
            }
            for &inner in level.inner_chains() {
                let open = trail.open(&self.start);
                if let Some(round) = self.memory.round(inner, &trail.marks, open, self.budget)? {
                    trail.use_round(&round);
                    continue 'propagate;
                }
            }
            break;
        }
        *slot = Some(Followed { level, trail, supports: None });
        Ok(())
    }

    fn trail(&self, Statement { id, holds }: Statement) -> &Trail {
        &self.followed[id.index()][usize::from(holds)].as_ref().expect("it was followed").trail
    }

    /// A true rival makes `id` false, so it has all the consequences of that. Unless every rival
    /// clashes, or they all agree with a true `id` on something, there is no step to be had.
    fn may_matter_as_false(&self, id: Id, may_double: bool) -> bool {
        let rivals = self.start.rivals(id).iter().map(|rival| self.trail(rival.is(true)));
        let mut whole = rivals.filter(|trail| trail.clash.is_none()).peekable();
        let agree =
            |[falses, trues]: [Ids; 2], it: &Trail| [falses & it.sets[0], trues & it.sets[1]];
        whole.peek().is_none()
            || may_double && whole.fold(self.trail(id.is(true)).sets, agree) != [Ids::EMPTY; 2]
    }

    fn contradiction(&mut self, supposition: Statement, level: Level, shortlist: &mut Shortlist) {
        let Some(clash) = self.trail(supposition).clash else { return };
        self.chains.clear();
        let (branch, supports, chains) = self.measuring(supposition);
        let length = supports.measure(branch, clash.statement.id, chains)
            + supports.measure_new(branch, clash.statement.id, clash.reason, chains)
            + inner_length(chains);
        let order = 2 * u32::from(supposition.id.0) + u32::from(!supposition.holds);
        let rank = Rank { cost: length as u32, kind: Kind::Contradiction as u8, order };
        let (argument, conclusion) = (Argument::Contradiction(level), supposition.opposite());
        shortlist.offer(rank, Found { argument, conclusion, length });
    }

    /// Offers every statement that all the branches of `argument` lead to.
    fn agreement(&mut self, argument: Argument, kind: Kind, turn: u32, shortlist: &mut Shortlist) {
        let branches = argument.cases(&self.start.marks);
        let (Some(first), kind) = (branches.clone().next(), kind as u8) else { return };
        for holds in [true, false] {
            let sets = branches.clone().map(|it| &self.trail(it).sets[usize::from(holds)]);
            let common = sets.fold(Ids::ALL, |common, set| common & *set);
            for conclusion in common.iter().map(|index| Id::new(index).is(holds)) {
                let limit = shortlist.limit(conclusion) as usize;
                let Some(length) = self.length(branches.clone(), conclusion.id, limit) else {
                    continue;
                };
                let list = &self.trail(first).lists[usize::from(holds)];
                let place = list.iter().position(|&id| id == conclusion.id).unwrap_or(0);
                let order = turn << 16 | u32::from(!holds) << 15 | place as u32;
                let rank = Rank { cost: length as u32, kind, order };
                shortlist.offer(rank, Found { argument, conclusion, length });
            }
        }
    }

    /// The length of the proofs about `id` in all the branches, if it is at most `limit`.
    fn length(
        &mut self,
        branches: impl Iterator<Item = Statement>,
        id: Id,
        limit: usize,
    ) -> Option<usize> {
        self.chains.clear();
        let (mut statements, mut length) = (0, 0);
        for supposition in branches {
            let (branch, supports, chains) = self.measuring(supposition);
            statements += supports.measure(branch, id, chains);
            length = statements + inner_length(chains);
            if length > limit {
                return None;
            }
        }
        Some(length)
    }

    fn measuring(&mut self, it: Statement) -> (Branch<'_>, &mut Supports, &mut InnerChains) {
        let followed = self.followed[it.id.index()][usize::from(it.holds)].as_mut();
        let Followed { trail, supports, .. } = followed.expect("it was followed");
        let branch = Branch { start: &self.start, trail };
        (branch, supports.get_or_insert_with(Supports::new), &mut self.chains)
    }

    pub fn prove(&mut self, found: Found) -> Result<Proof, GaveUp> {
        let (conclusion, mut branches) = (found.conclusion, Vec::new());
        let level = found.argument.level().expect("this search finds dynamic chains");
        let refuted =
            (found.argument == Argument::Contradiction(level)).then(|| conclusion.opposite());
        for supposition in found.argument.cases(&self.start.marks).chain(refuted) {
            self.follow(supposition, level)?;
            let trail = self.trail(supposition);
            let branch = Branch { start: &self.start, trail };
            let known = |it: Statement| branch.lines(it, trail.reason(it.id));
            match refuted.and(trail.clash) {
                Some(clash) => branches.extend([
                    known(clash.statement.opposite()),
                    branch.lines(clash.statement, clash.reason),
                ]),
                None => branches.push(known(conclusion)),
            }
        }
        Ok(Proof::new(found, level.base(), branches, &self.start.open))
    }
}

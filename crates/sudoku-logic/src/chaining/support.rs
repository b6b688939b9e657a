//! What a statement of a trail rests on: the length of its proof, and that proof.

use std::sync::Arc;

use super::marks::{CANDIDATES, Id, Ids, Statement};
use super::proof::{Line, Why};
use super::trail::{Reason, Start, Tool, Trail};

/// The statements that one rests on, itself included.
#[derive(Clone, Copy)]
struct Support {
    ids: Ids,
    count: usize,
}

/// The supports that have been worked out in one trail. A rival's is its parent's and one more, so
/// none is kept for it.
pub struct Supports {
    /// For each candidate, one more than its place in `known`, or 0.
    places: [u16; CANDIDATES],
    known: Vec<Support>,
    /// Those candidates met so far that an inner chain removed.
    by_inner_chain: Ids,
}

/// The inner chains that a step uses: each one's identity and length.
pub type InnerChains = Vec<(u64, usize)>;

/// The length of all the distinct inner chains.
pub fn inner_length(chains: &mut InnerChains) -> usize {
    chains.sort_unstable();
    chains.dedup_by_key(|(identity, _)| *identity);
    chains.iter().map(|(_, length)| length).sum()
}

/// A trail, and where it began.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    pub start: &'a Start,
    pub trail: &'a Trail,
}

impl Branch<'_> {
    /// Visits the statements that are `reason` for one about `id`.
    #[inline]
    fn for_each_premise(self, id: Id, reason: Reason, mut visit: impl FnMut(Statement)) {
        let absent = match reason {
            Reason::Supposed => return,
            Reason::Rival(rival) => return visit(rival.is(true)),
            Reason::Last(group) => {
                let others = self.start.marks.members(group).filter(|&other| other != id);
                return others.for_each(|other| visit(other.is(false)));
            }
            Reason::Tool(index) => match &self.trail.tools[usize::from(index)] {
                Tool::Locked(locked) => locked.absent(),
                Tool::Inner(round, index) => round.proof(*index).absent,
            },
        };
        (absent & self.start.open).iter().for_each(|index| visit(Id::new(index).is(false)));
    }

    /// The proof of `statement`, each line after those that it rests on.
    pub fn lines(self, statement: Statement, reason: Reason) -> Vec<Line> {
        let mut lines = Vec::new();
        self.write(statement, reason, &mut Ids::EMPTY.clone(), &mut lines);
        lines
    }

    fn write(self, statement: Statement, reason: Reason, written: &mut Ids, lines: &mut Vec<Line>) {
        self.for_each_premise(statement.id, reason, |premise| {
            if !written.contains(premise.id.index()) {
                written.insert(premise.id.index());
                self.write(premise, self.trail.reason(premise.id), written, lines);
            }
        });
        let why = match reason {
            Reason::Supposed => Why::Supposed,
            Reason::Rival(rival) => Why::Rival(rival),
            Reason::Last(group) => Why::Last(group),
            Reason::Tool(index) => match &self.trail.tools[usize::from(index)] {
                Tool::Locked(locked) => Why::Locked(*locked),
                Tool::Inner(round, index) => Why::Inner(Arc::clone(round.proof(*index))),
            },
        };
        lines.push(Line { statement, why });
    }
}

impl Supports {
    pub fn new() -> Box<Self> {
        let known = Vec::with_capacity(16);
        Box::new(Self { places: [0; CANDIDATES], known, by_inner_chain: Ids::EMPTY })
    }

    /// The number of statements in the proof of what the trail knows of `id`. The inner chains
    /// that it uses are added to `chains`.
    pub fn measure(&mut self, branch: Branch, id: Id, chains: &mut InnerChains) -> usize {
        let (place, extra) = self.place(branch, id);
        self.list_chains(branch, &self.known[place].ids, chains);
        self.known[place].count + extra
    }

    /// The same for a statement that is not in the trail.
    pub fn measure_new(
        &mut self,
        branch: Branch,
        id: Id,
        reason: Reason,
        chains: &mut InnerChains,
    ) -> usize {
        let premises = self.premises(branch, id, reason);
        self.list_chains(branch, &premises, chains);
        premises.len() + 1
    }

    fn list_chains(&self, branch: Branch, ids: &Ids, chains: &mut InnerChains) {
        if branch.trail.tools.is_empty() {
            return;
        }
        for id in (*ids & self.by_inner_chain).iter().map(Id::new) {
            if let Reason::Tool(tool) = branch.trail.reason(id)
                && let Tool::Inner(round, index) = &branch.trail.tools[usize::from(tool)]
            {
                let proof = round.proof(*index);
                chains.push((proof.identity, proof.found.length));
            }
        }
    }

    /// Where the support of `id` is kept, and 1 if that is its parent's, which lacks `id` itself.
    #[inline]
    fn place(&mut self, branch: Branch, id: Id) -> (usize, usize) {
        let (owner, extra) = match branch.trail.reason(id) {
            Reason::Rival(parent) => (parent, 1),
            _ => (id, 0),
        };
        if self.places[owner.index()] == 0 {
            self.work_out(branch, owner);
        }
        (usize::from(self.places[owner.index()]) - 1, extra)
    }

    fn work_out(&mut self, branch: Branch, id: Id) {
        let reason = branch.trail.reason(id);
        if let Reason::Tool(tool) = reason
            && let Tool::Inner(..) = branch.trail.tools[usize::from(tool)]
        {
            self.by_inner_chain.insert(id.index());
        }
        let mut ids = self.premises(branch, id, reason);
        ids.insert(id.index());
        self.known.push(Support { ids, count: ids.len() });
        self.places[id.index()] = self.known.len() as u16;
    }

    /// All that a statement about `id` rests on, without itself.
    fn premises(&mut self, branch: Branch, id: Id, reason: Reason) -> Ids {
        let (mut direct, mut indirect) = (Ids::EMPTY, Ids::EMPTY);
        branch.for_each_premise(id, reason, |premise| {
            direct.insert(premise.id.index());
            let (place, _) = self.place(branch, premise.id);
            indirect |= self.known[place].ids;
        });
        direct | indirect
    }
}

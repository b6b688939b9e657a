//! What a search finds, and the proof that is built if it is needed.

use std::sync::{Arc, OnceLock};

use super::level::Level;
use super::locked::Locked;
use super::marks::{CELL, Group, Id, Ids, Marks, Statement};
use crate::Rating;

/// The rating of a proof of `length` statements: 0.1 more past each of 6, 8, 10, 14, 18, 26, 34…
pub fn rate(base: Rating, length: usize) -> Rating {
    // Less two, the limits are 4 and 6 and their doubles: the two leading bits count them.
    let Some(excess) = length.checked_sub(3).filter(|&excess| excess >= 4) else { return base };
    let log = excess.ilog2() as usize;
    base.plus(2 * log - 3 + (excess >> (log - 1) & 1))
}

/// Which implications a plain chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Links {
    /// Those within one digit: an X-chain.
    OneDigit,
    /// Those through cells of two candidates: a Y-chain.
    Pairs,
    All,
}

impl Links {
    /// The rating of a cycle before its length is counted.
    pub const fn cycle_base(self) -> Rating {
        Rating(if matches!(self, Self::All) { 70 } else { 65 })
    }

    /// The same for a forcing chain. The scale rates one through pairs as a mixed one.
    pub fn chain_base(self) -> Rating {
        Rating(if self == Self::OneDigit { 66 } else { 70 })
    }
}

/// How a conclusion is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A plain chain leads from its opposite to it.
    Chain(Links),
    /// A plain chain leads from it to a true `last`, a false `closing`, and back to it. The cycle's
    /// removals take the place of a conclusion.
    Cycle { links: Links, last: Id, closing: Id },
    /// A plain chain leads to it from each member of the group.
    Cases(Group),
    /// It follows whether the candidate is true or false.
    Double(Level, Id),
    /// It follows from each member of the group.
    Split(Level, Group),
    /// Its opposite clashes.
    Contradiction(Level),
}

impl Argument {
    /// The level of a dynamic chain.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Double(level, _) | Self::Split(level, _) | Self::Contradiction(level) => {
                Some(level)
            }
            Self::Chain(_) | Self::Cycle { .. } | Self::Cases(_) => None,
        }
    }

    /// The suppositions of which one must be right, if it argues by cases.
    pub fn cases(self, marks: &Marks) -> impl Iterator<Item = Statement> + Clone + use<> {
        let (group, slots, denied) = match self {
            Self::Double(_, id) => (id.group(CELL), id.homes()[CELL].1, Some(id.is(false))),
            Self::Cases(group) | Self::Split(_, group) => (group, marks.slots(group), None),
            _ => (Group(0), 0, None),
        };
        group.pick(slots).map(|id| id.is(true)).chain(denied)
    }
}

/// A step without its proof. Following its suppositions again gives that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub argument: Argument,
    pub conclusion: Statement,
    pub length: usize,
}

/// A statement of a proof.
#[derive(Clone, Debug)]
pub struct Line {
    pub statement: Statement,
    pub why: Why,
}

#[derive(Clone, Debug)]
pub enum Why {
    Supposed,
    /// It shares a group with this true candidate.
    Rival(Id),
    /// The rest of this group is false.
    Last(Group),
    Locked(Locked),
    Inner(Arc<Proof>),
}

#[derive(Debug)]
pub struct Proof {
    pub found: Found,
    pub rating: Rating,
    /// Each starts with its supposition, and has every line after those that it rests on.
    pub branches: Vec<Vec<Line>>,
    /// The candidates that had to be gone before the proof began.
    pub absent: Ids,
    /// A hash of the branches' statements. The scale counts equal inner chains once.
    pub identity: u64,
}

impl Proof {
    /// `open` are the candidates among which it was found.
    pub fn new(found: Found, base: Rating, branches: Vec<Vec<Line>>, open: &Ids) -> Self {
        let mut needed = match found.argument {
            Argument::Cases(group) | Argument::Split(_, group) => group.member_set(),
            _ => Ids::EMPTY,
        };
        for line in branches.iter().flatten() {
            match &line.why {
                // Run backwards, a cycle has the rival true, and the scale puts that down to this group.
                Why::Rival(rival) if matches!(found.argument, Argument::Cycle { .. }) => {
                    needed |= rival.shared_group(line.statement.id).member_set();
                }
                Why::Supposed | Why::Rival(_) => {}
                Why::Last(group) => needed |= group.member_set(),
                Why::Locked(locked) => needed |= locked.absent(),
                Why::Inner(proof) => needed |= proof.absent,
            }
        }
        let code = |it: Statement| 2 * u64::from(it.id.0) + u64::from(it.holds);
        let hash_of = |lines: &Vec<Line>| hash(lines.iter().map(|line| code(line.statement)));
        let identity = hash(branches.iter().map(hash_of));
        Self { found, rating: rate(base, found.length), branches, absent: needed - *open, identity }
    }
}

/// A hash that ignores order: the sum of each item's SplitMix64.
fn hash(items: impl Iterator<Item = u64>) -> u64 {
    let mix = |item: u64| {
        let item = item.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let item = (item ^ item >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let item = (item ^ item >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        item ^ item >> 31
    };
    items.map(mix).fold(0, u64::wrapping_add)
}

/// Builds the proof of a step that was found among these candidates.
pub type Prover = fn(&Marks, &Ids, Found) -> Proof;

/// All that one kind of inner chain removes from one set of candidates.
#[derive(Debug)]
pub struct Round {
    marks: Marks,
    open: Ids,
    prover: Prover,
    /// Best first, each with the best chain that removes it. Few of their proofs are ever needed.
    removals: Vec<(Id, Found, OnceLock<Arc<Proof>>)>,
}

impl Round {
    pub fn new(marks: &Marks, open: Ids, prover: Prover, removals: Vec<(Id, Found)>) -> Self {
        let removals = removals.into_iter().map(|(id, found)| (id, found, OnceLock::new()));
        Self { marks: marks.clone(), open, prover, removals: removals.collect() }
    }

    pub fn removals(&self) -> impl Iterator<Item = Id> + '_ {
        self.removals.iter().map(|&(id, ..)| id)
    }

    /// The proof of the removal with this index.
    pub fn proof(&self, index: usize) -> &Arc<Proof> {
        let (_, found, proof) = &self.removals[index];
        proof.get_or_init(|| Arc::new((self.prover)(&self.marks, &self.open, *found)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_costs_a_tenth_at_each_limit() {
        let steps = (1..1100).filter(|&at| rate(Rating(70), at) < rate(Rating(70), at + 1));
        let limits = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026];
        assert_eq!(steps.collect::<Vec<_>>(), limits);
        assert_eq!(rate(Rating(70), 6), Rating(70));
    }
}

//! Learnt clauses, each watched by its first two literals.

use std::mem;

use super::cover::Cover;
use super::trail::{Conflict, Literal, Reason, Trail};

#[derive(Clone, Copy)]
struct Watch {
    clause: u16,
    /// Another of the clause's literals. While it holds, the clause need not be read.
    blocker: Literal,
}

/// None is ever dropped, as a search is short.
pub(super) struct Clauses {
    clauses: Vec<Vec<Literal>>,
    /// By the literal whose holding makes the watched one false.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(cover: &Cover) -> Self {
        Self { clauses: Vec::new(), watches: vec![Vec::new(); 2 * cover.links.len()] }
    }

    pub fn literals(&self, clause: u16) -> &[Literal] {
        &self.clauses[usize::from(clause)]
    }

    /// Adds a clause, and returns the reason that it gives its first literal.
    pub fn add(&mut self, literals: Vec<Literal>) -> Reason {
        let clause = u16::try_from(self.clauses.len()).expect("a search is short");
        if let [first, second, ..] = literals[..] {
            self.watches[first.opposite().index()].push(Watch { clause, blocker: second });
            self.watches[second.opposite().index()].push(Watch { clause, blocker: first });
        }
        self.clauses.push(literals);
        Reason::Clause(clause)
    }

    /// Pushes what the clauses make of `literal`, which has come to hold.
    #[inline]
    pub fn follow(
        &mut self,
        cover: &Cover,
        trail: &mut Trail,
        literal: Literal,
    ) -> Result<(), Conflict> {
        if self.watches[literal.index()].is_empty() {
            return Ok(());
        }
        let mut watches = mem::take(&mut self.watches[literal.index()]);
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || outcome.is_err() {
                return true;
            }
            let clause = &mut self.clauses[usize::from(watch.clause)];
            let other = clause[usize::from(clause[0] == literal.opposite())];
            watch.blocker = other;
            if trail.holds(other) {
                return true;
            }
            if let Some(at) = clause[2..].iter().position(|next| !trail.holds(next.opposite())) {
                (clause[0], clause[1], clause[2 + at]) =
                    (other, clause[2 + at], literal.opposite());
                self.watches[clause[1].opposite().index()].push(*watch);
                return false;
            }
            if trail.holds(other.opposite()) {
                outcome = Err(Conflict(other.placement(), Reason::Clause(watch.clause)));
            } else {
                trail.push(cover, other, Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[literal.index()] = watches;
        outcome
    }
}

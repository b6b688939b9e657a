//! The placements made and ruled out so far, in order, each with its reason.

use super::cover::{Cover, Demand, Placement};

/// A placement made, or ruled out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub fn new(placement: Placement, is_made: bool) -> Self {
        Self(placement << 1 | u16::from(is_made))
    }

    pub fn placement(self) -> Placement {
        self.0 >> 1
    }

    pub fn is_made(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Why a literal holds.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Guess,
    /// This placement was made, and meets one of the same demands.
    Rival(Placement),
    /// No other placement is left for this demand.
    Last(Demand),
    /// The rest of the learnt clause with this index is false.
    Clause(u16),
}

/// A placement that a reason would give the opposite of its present state.
pub(super) struct Conflict(pub Placement, pub Reason);

#[derive(Clone)]
pub(super) struct Trail {
    pub literals: Vec<Literal>,
    /// Where each guess stands in `literals`.
    guesses: Vec<usize>,
    /// By literal.
    holds: Vec<bool>,
    /// By placement: how many guesses came before it was settled, and why it was.
    causes: Vec<(u16, Reason)>,
    /// By demand: the positions of the placements that are not ruled out.
    left: Vec<u32>,
}

impl Trail {
    /// Makes each placement that is alone in meeting a demand. What follows is not yet propagated.
    pub fn new(cover: &Cover) -> Self {
        let mut trail = Self {
            literals: Vec::new(),
            guesses: Vec::new(),
            holds: vec![false; 2 * cover.links.len()],
            causes: vec![(0, Reason::Guess); cover.links.len()],
            left: cover.demands.iter().map(|placements| (1 << placements.len()) - 1).collect(),
        };
        for (demand, placements) in (0..).zip(&cover.demands) {
            match placements[..] {
                [only] if trail.is_open(only) => {
                    trail.push(cover, Literal::new(only, true), Reason::Last(demand));
                }
                _ => {}
            }
        }
        trail
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub fn is_open(&self, placement: Placement) -> bool {
        !(self.holds(Literal::new(placement, false)) | self.holds(Literal::new(placement, true)))
    }

    /// [`is_open`](Self::is_open) for every placement.
    pub fn openness(&self) -> impl Iterator<Item = bool> {
        self.holds.as_chunks().0.iter().map(|&[ruled_out, made]| !(ruled_out | made))
    }

    /// The number of guesses in force.
    pub fn level(&self) -> u16 {
        self.guesses.len() as u16
    }

    pub fn level_of(&self, placement: Placement) -> u16 {
        self.causes[usize::from(placement)].0
    }

    pub fn reason_of(&self, placement: Placement) -> Reason {
        self.causes[usize::from(placement)].1
    }

    pub fn guess(&mut self, cover: &Cover, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(cover, literal, Reason::Guess);
    }

    /// Settles an open placement.
    #[inline(always)]
    pub fn push(&mut self, cover: &Cover, literal: Literal, reason: Reason) {
        let placement = usize::from(literal.placement());
        self.holds[literal.index()] = true;
        self.causes[placement] = (self.level(), reason);
        self.literals.push(literal);
        if !literal.is_made() {
            for link in cover.links[placement] {
                self.left[usize::from(link.demand)] &= !(1 << link.position);
            }
        }
    }

    /// Pushes what the four demands of `literal`'s placement make of it.
    #[inline]
    pub fn follow(&mut self, cover: &Cover, literal: Literal) -> Result<(), Conflict> {
        let placement = literal.placement();
        for link in cover.links[usize::from(placement)] {
            let demand = usize::from(link.demand);
            let mut others = self.left[demand] & !(1 << link.position);
            let lowest = |others: u32| cover.demands[demand][others.trailing_zeros() as usize];
            if literal.is_made() {
                while others != 0 {
                    let rival = lowest(others);
                    if self.holds(Literal::new(rival, true)) {
                        return Err(Conflict(rival, Reason::Rival(placement)));
                    }
                    self.push(cover, Literal::new(rival, false), Reason::Rival(placement));
                    others &= others - 1;
                }
            } else if others & others.wrapping_sub(1) == 0 {
                if others == 0 {
                    return Err(Conflict(placement, Reason::Last(link.demand)));
                }
                let last = Literal::new(lowest(others), true);
                if !self.holds(last) {
                    self.push(cover, last, Reason::Last(link.demand));
                }
            }
        }
        Ok(())
    }

    /// Takes back all guesses but the first `level`, and what followed from them.
    pub fn backtrack(&mut self, cover: &Cover, level: u16) {
        let Some(&kept) = self.guesses.get(usize::from(level)) else { return };
        self.guesses.truncate(usize::from(level));
        for literal in self.literals.drain(kept..) {
            self.holds[literal.index()] = false;
            for link in cover.links[usize::from(literal.placement())] {
                self.left[usize::from(link.demand)] |= 1 << link.position;
            }
        }
    }
}

//! The steps worth keeping, of all that a search finds.

use super::marks::{CANDIDATES, CELL, Id, Marks, Statement};
use super::proof::Found;

/// Which of two steps comes first: the lesser. The fields count in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// The length, after the rating where that does not follow from the length.
    pub cost: u32,
    pub kind: u8,
    /// When the scale's search would meet it.
    pub order: u32,
}

/// The best step of all, or the best for each candidate that some step removes.
pub struct Shortlist<'a> {
    marks: &'a Marks,
    /// For each candidate, its place in `kept`. Absent if only the best of all is wanted.
    places: Option<[u16; CANDIDATES]>,
    kept: Vec<(Rank, Id, Found)>,
}

const NOT_KEPT: u16 = u16::MAX;

impl<'a> Shortlist<'a> {
    pub fn best_of_all(marks: &'a Marks) -> Self {
        Self { marks, places: None, kept: Vec::new() }
    }

    pub fn best_for_each(marks: &'a Marks) -> Self {
        Self { marks, places: Some([NOT_KEPT; CANDIDATES]), kept: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// A true conclusion removes the other candidates of its cell.
    fn victims(&self, Statement { id, holds }: Statement) -> impl Iterator<Item = Id> + use<> {
        let (cell, slot) = id.homes()[CELL];
        cell.pick(if holds { self.marks.slots(cell) & !slot } else { slot })
    }

    fn place(&self, victim: Id) -> usize {
        self.places.as_ref().map_or(0, |places| places[victim.index()].into())
    }

    /// The highest cost at which a step with this conclusion might be kept.
    pub fn limit(&self, conclusion: Statement) -> u32 {
        let kept = |victim| self.kept.get(self.place(victim));
        let limit = |victim| kept(victim).map_or(u32::MAX, |(rank, ..)| rank.cost);
        self.victims(conclusion).map(limit).max().unwrap_or(0)
    }

    pub fn offer(&mut self, rank: Rank, found: Found) {
        self.victims(found.conclusion).for_each(|victim| self.offer_for(victim, rank, found));
    }

    pub fn offer_for(&mut self, victim: Id, rank: Rank, found: Found) {
        let place = self.place(victim);
        match self.kept.get_mut(place) {
            Some(kept) if rank < kept.0 => *kept = (rank, victim, found),
            Some(_) => {}
            None => {
                if let Some(places) = &mut self.places {
                    places[victim.index()] = self.kept.len() as u16;
                }
                self.kept.push((rank, victim, found));
            }
        }
    }

    pub fn into_best(self) -> Option<Found> {
        self.kept.into_iter().min_by_key(|&(rank, ..)| rank).map(|(.., found)| found)
    }

    /// Best first, and one step's removals in reading order.
    pub fn into_removals(mut self) -> Vec<(Id, Found)> {
        self.kept.sort_unstable_by_key(|&(rank, victim, _)| (rank, victim));
        self.kept.into_iter().map(|(_, victim, found)| (victim, found)).collect()
    }
}

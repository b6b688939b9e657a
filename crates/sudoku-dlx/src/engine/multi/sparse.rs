//! The live options as dancing links, for a problem of any size.

use super::state::{State, Tightest};
use crate::engine::links::{FULL_SCAN, Links, SECONDARY};
use crate::engine::matrix::{Matrix, PLAIN};

#[derive(Debug)]
pub(super) struct Sparse {
    links: Links,
    /// For each item, how many more options must hold it; below zero, how many are beyond the least.
    needs: Vec<i64>,
    is_live: Vec<bool>,
    /// The options in the order they were dropped.
    dropped: Vec<u32>,
    /// Where in `dropped` the last option taken began to drop others.
    recent: usize,
    /// No option from here on is live.
    end: u32,
}

impl State for Sparse {
    /// The length of `dropped`, and `end`.
    type Mark = (usize, u32);

    fn new(matrix: &Matrix) -> Self {
        let (mut links, items) = (Links::new(matrix), 0..matrix.item_count());
        for item in items.clone() {
            if matrix.is_primary(item) && matrix.bounds(item).least == 0 {
                links.close(item);
            }
        }
        let needs = items.map(|item| matrix.bounds(item).least.into()).collect();
        let end = matrix.option_count();
        Self {
            links,
            needs,
            is_live: vec![true; end as usize],
            dropped: Vec::new(),
            recent: 0,
            end,
        }
    }

    fn tightest(&self, matrix: &Matrix) -> Tightest {
        let spare = |item| i64::from(self.links.length(item)) - self.needs[item as usize];
        // Where it cannot compare all the items, those that have just lost an option matter most.
        let recent =
            if self.links.open_count() > FULL_SCAN { &self.dropped[self.recent..] } else { &[] };
        let losers =
            recent.iter().flat_map(|&option| matrix.option(option)).map(|entry| entry.item);
        let losers = losers.filter(|&item| self.needs[item as usize] > 0);
        match self.links.items_to_compare().chain(losers).map(|item| (spare(item), item)).min() {
            None => Tightest::Satisfied,
            Some((..0, _)) => Tightest::Starved,
            Some((spare, item)) => Tightest::Item { item, spare: spare as u32 },
        }
    }

    fn length(&self, item: u32) -> u32 {
        self.links.length(item) & !SECONDARY
    }

    fn live_count(&self) -> u32 {
        self.links.live_count()
    }

    fn is_live(&self, option: u32) -> bool {
        self.is_live[option as usize]
    }

    fn first_holder(&self, matrix: &Matrix, item: u32) -> u32 {
        self.links.option_of(matrix, self.links.below(item))
    }

    fn first_live(&self, from: u32) -> u32 {
        (from..self.end).find(|&option| self.is_live(option)).expect("an option is live")
    }

    fn drop_option(&mut self, matrix: &Matrix, option: u32) {
        self.links.hide(matrix, option);
        self.is_live[option as usize] = false;
        self.dropped.push(option);
    }

    fn drop_from(&mut self, matrix: &Matrix, first: u32) {
        while self.end > first {
            self.end -= 1;
            if self.is_live(self.end) {
                self.drop_option(matrix, self.end);
            }
        }
    }

    fn mark(&self) -> Self::Mark {
        (self.dropped.len(), self.end)
    }

    fn take(&mut self, matrix: &Matrix, option: u32) {
        self.recent = self.dropped.len();
        for &entry in matrix.option(option) {
            let (item, bounds) = (entry.item, matrix.bounds(entry.item));
            let need = &mut self.needs[item as usize];
            *need -= 1;
            if *need == 0 {
                self.links.close(item);
            }
            // Of the holders in one colour, the first drops all that disagree.
            if *need == i64::from(bounds.least) - i64::from(bounds.most) {
                let mut node = self.links.below(item);
                while node != item {
                    if entry.tint == PLAIN || entry.tint != self.links.tint_of(matrix, node) {
                        self.drop_option(matrix, self.links.option_of(matrix, node));
                    }
                    node = self.links.below(node);
                }
            }
        }
    }

    fn give_back(&mut self, matrix: &Matrix, option: u32, &(dropped, end): &Self::Mark) {
        for other in self.dropped.drain(dropped..).rev() {
            self.links.unhide(matrix, other);
            self.is_live[other as usize] = true;
        }
        (self.recent, self.end) = (dropped, end);
        for entry in matrix.option(option).iter().rev() {
            if self.needs[entry.item as usize] == 0 {
                self.links.reopen(entry.item);
            }
            self.needs[entry.item as usize] += 1;
        }
    }
}

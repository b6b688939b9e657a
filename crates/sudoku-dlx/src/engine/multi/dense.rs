//! The live options as a bit set of `W` words, and the open items as one of `V`.

use std::hint::select_unpredictable;

use super::state::{State, Tightest};
use crate::engine::conflicts::Conflicts;
use crate::engine::matrix::{Bounds, Matrix};
use crate::engine::set::Set;

/// Items have a place here other than their number: those that a solution needs come first.
#[derive(Debug)]
pub(super) struct Dense<const W: usize, const V: usize> {
    live: Set<W>,
    open: Set<V>,
    /// For each place, its item, and for each item, its place.
    names: Vec<u32>,
    places: Vec<u32>,
    items: Vec<Item<W>>,
    options: Vec<Effect<W, V>>,
}

#[derive(Debug)]
struct Item<const W: usize> {
    holders: Set<W>,
    /// How many more options must hold it; below zero, how many are beyond the least.
    /// It is kept up only if several options may share the item.
    need: i64,
    /// The `need` at which it has its most.
    full: i64,
}

/// What follows from taking an option.
#[derive(Debug)]
struct Effect<const W: usize, const V: usize> {
    /// The options that it rules out by itself.
    conflicts: Set<W>,
    /// The items that need no other option.
    closes: Set<V>,
    /// The places of its items that several options may share.
    shared: Vec<u16>,
}

impl<const W: usize, const V: usize> State for Dense<W, V> {
    type Mark = (Set<W>, Set<V>);

    fn new(matrix: &Matrix) -> Self {
        let (mut names, optional): (Vec<u32>, Vec<u32>) =
            (0..matrix.item_count()).partition(|&item| matrix.bounds(item).least > 0);
        let open = Set::below(names.len());
        names.extend(optional);
        let mut places = vec![0; names.len()];
        (0..).zip(&names).for_each(|(place, &item)| places[item as usize] = place);
        let item = |&item: &u32| {
            let Bounds { least, most } = matrix.bounds(item);
            Item {
                holders: Set::EMPTY,
                need: least.into(),
                full: i64::from(least) - i64::from(most),
            }
        };
        let effect = |option| {
            let mut effect =
                Effect { conflicts: Set::EMPTY, closes: Set::EMPTY, shared: Vec::new() };
            for entry in matrix.option(option) {
                let (bounds, place) = (matrix.bounds(entry.item), places[entry.item as usize]);
                if bounds.least == 1 {
                    effect.closes.insert(place as usize);
                }
                if bounds.most > 1 {
                    effect.shared.push(place as u16);
                }
            }
            effect
        };
        let mut items: Vec<_> = names.iter().map(item).collect();
        let all: Vec<u32> = (0..matrix.option_count()).collect();
        let mut options: Vec<_> = all.iter().copied().map(effect).collect();
        let mut marks = Conflicts::new(matrix);
        for (word, group) in all.chunks(64).enumerate() {
            marks.mark(matrix, group);
            for (item, &name) in items.iter_mut().zip(&names) {
                item.holders.0[word] = marks.holders(name);
                if matrix.bounds(name).most > 1 {
                    marks.share(name);
                }
            }
            for (effect, &option) in options.iter_mut().zip(&all) {
                effect.conflicts.0[word] = marks.with(matrix, option);
            }
            marks.unmark(matrix, group);
        }
        Self { live: Set::below(all.len()), open, names, places, items, options }
    }

    #[inline(always)]
    fn tightest(&self, _: &Matrix) -> Tightest {
        // The spare options above the place, so that one comparison orders by both.
        let mut best = i64::MAX;
        for word in 0..V {
            let mut open = self.open.0[word];
            while open != 0 {
                let place = 64 * word + open.trailing_zeros() as usize;
                let item = &self.items[place];
                let spare = i64::from(self.live.common(&item.holders)) - item.need;
                if spare < 0 {
                    return Tightest::Starved;
                }
                best = best.min(spare << 16 | place as i64);
                open &= open - 1;
            }
        }
        match best {
            i64::MAX => Tightest::Satisfied,
            _ => Tightest::Item {
                item: self.names[best as usize & 0xffff],
                spare: (best >> 16) as u32,
            },
        }
    }

    #[inline(always)]
    fn length(&self, item: u32) -> u32 {
        self.live.common(self.holders(item))
    }

    #[inline(always)]
    fn live_count(&self) -> u32 {
        self.live.len()
    }

    #[inline(always)]
    fn is_live(&self, option: u32) -> bool {
        self.live.contains(option as usize)
    }

    #[inline(always)]
    fn first_holder(&self, _: &Matrix, item: u32) -> u32 {
        (self.live & *self.holders(item)).first().expect("the item has a live option") as u32
    }

    #[inline(always)]
    fn first_live(&self, _: u32) -> u32 {
        self.live.first().expect("an option is live") as u32
    }

    #[inline(always)]
    fn drop_option(&mut self, _: &Matrix, option: u32) {
        self.live.remove(option as usize);
    }

    #[inline(always)]
    fn drop_from(&mut self, _: &Matrix, first: u32) {
        self.live = self.live & Set::below(first as usize);
    }

    #[inline(always)]
    fn mark(&self) -> Self::Mark {
        (self.live, self.open)
    }

    #[inline(always)]
    fn take(&mut self, _: &Matrix, option: u32) {
        let effect = &self.options[option as usize];
        let (mut live, mut open) = (self.live - effect.conflicts, self.open - effect.closes);
        for &place in &effect.shared {
            let (place, item) = (usize::from(place), &mut self.items[usize::from(place)]);
            item.need -= 1;
            // Branches here would be a coin's toss each.
            let if_full = select_unpredictable(item.need == item.full, u64::MAX, 0);
            live = live - (item.holders & Set([if_full; W]));
            open.0[place / 64 % V] &= !(u64::from(item.need == 0) << (place % 64));
        }
        (self.live, self.open) = (live, open);
    }

    #[inline(always)]
    fn give_back(&mut self, _: &Matrix, option: u32, mark: &Self::Mark) {
        for &place in &self.options[option as usize].shared {
            self.items[usize::from(place)].need += 1;
        }
        (self.live, self.open) = *mark;
    }
}

impl<const W: usize, const V: usize> Dense<W, V> {
    #[inline(always)]
    fn holders(&self, item: u32) -> &Set<W> {
        &self.items[self.places[item as usize] as usize].holders
    }
}

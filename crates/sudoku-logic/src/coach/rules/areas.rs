//! Clues that no setter draws, from laying cages or regions over an area of whole houses: the rule
//! of 45, and the jigsaw's law of leftovers.

use std::collections::HashSet;

use grid_core::variant::Rule;
use grid_core::{ValueSet, Variant};

use super::clue::{Clue, Source};
use super::groups::{GroupName, Groups};
use super::relation::Relation;
use crate::coach::values::total;

/// With more cells than this left over, nobody would do the sum, even once most are filled.
const MOST_CELLS: usize = 8;

/// Houses that share no cell.
struct Area {
    houses: Vec<GroupName>,
    holds: Vec<bool>,
}

pub fn clues(puzzle: &Variant, groups: &Groups) -> Vec<Clue> {
    let cages = puzzle.rules().iter().filter_map(|rule| {
        let Rule::Cage { cells, sum: Some(sum) } = rule else { return None };
        Some((&cells[..], i64::from(*sum)))
    });
    let (cages, regions): (Vec<_>, _) = (cages.collect(), puzzle.shape().regions());
    let mut clues = Vec::new();
    for area in areas(groups) {
        // The cages wholly inside; all that reach in; and those that are mostly inside.
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, out| out == 0, |inside, _| inside > 0, |inside, out| inside > out];
        clues.extend(choices.iter().filter_map(|&takes| area.total(&cages, takes, groups)));
        if puzzle.shape().box_size().is_none() {
            clues.extend(area.leftovers(&regions));
        }
    }
    let mut known = HashSet::new();
    clues.retain(|clue| clue.cells.len() <= MOST_CELLS && known.insert(clue.cells.clone()));
    clues
}

/// Each house, runs of rows or columns up to half the board, and pairs of regions that touch.
fn areas(groups: &Groups) -> Vec<Area> {
    let (size, name) = (groups.size, |house: usize| &groups.all[house].name);
    let those = |is: fn(&GroupName) -> bool| -> Vec<usize> {
        groups.houses().filter(|&house| is(name(house))).collect()
    };
    let mut lists: Vec<Vec<usize>> = groups.houses().map(|house| vec![house]).collect();
    let rows = those(|name| matches!(name, GroupName::Row(_)));
    let columns = those(|name| matches!(name, GroupName::Column(_)));
    for count in 2..=size.div_ceil(2) {
        lists.extend(rows.windows(count).chain(columns.windows(count)).map(<[usize]>::to_vec));
    }
    let regions = those(|name| matches!(name, GroupName::Box(_) | GroupName::Region(_)));
    let adjoin =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    for (place, &first) in regions.iter().enumerate() {
        for &second in &regions[place + 1..] {
            let [ours, theirs] = [first, second].map(|region| &groups.all[region].cells);
            if ours.iter().any(|&a| theirs.iter().any(|&b| adjoin(a, b))) {
                lists.push(vec![first, second]);
            }
        }
    }
    let area = |houses: Vec<usize>| {
        let mut holds = vec![false; size * size];
        houses.iter().flat_map(|&house| &groups.all[house].cells).for_each(|&c| holds[c] = true);
        Area { houses: houses.iter().map(|&house| name(house).clone()).collect(), holds }
    };
    lists.into_iter().map(area).collect()
}

impl Area {
    /// How many of `cells` are inside, and how many outside.
    fn split(&self, cells: &[usize]) -> (usize, usize) {
        let inside = cells.iter().filter(|&&cell| self.holds[cell]).count();
        (inside, cells.len() - inside)
    }

    /// The area's cells that are not `covered`, and the covered cells that are not the area's.
    fn left_over(&self, covered: &[bool]) -> [Vec<usize>; 2] {
        [true, false].map(|inside| {
            let differs = |&cell: &usize| self.holds[cell] == inside && covered[cell] != inside;
            (0..covered.len()).filter(differs).collect()
        })
    }

    fn total(
        &self,
        cages: &[(&[usize], i64)],
        takes: fn(usize, usize) -> bool,
        groups: &Groups,
    ) -> Option<Clue> {
        let (mut covered, mut sums) = (vec![false; self.holds.len()], Vec::new());
        for &(cells, sum) in cages {
            let (inside, outside) = self.split(cells);
            if takes(inside, outside) && cells.iter().all(|&cell| !covered[cell]) {
                cells.iter().for_each(|&cell| covered[cell] = true);
                sums.push(sum);
            }
        }
        let [inside, outside] = self.left_over(&covered);
        if sums.is_empty() || !(1..=MOST_CELLS).contains(&(inside.len() + outside.len())) {
            return None;
        }
        let whole = total(ValueSet::up_to(groups.size)) * self.houses.len() as i64;
        let missing = whole - sums.iter().sum::<i64>();
        let sides = if inside.is_empty() {
            [(&outside[..], 0), (&[][..], -missing)]
        } else {
            [(&inside[..], 0), (&outside[..], missing)]
        };
        let (houses, inside, outside) = (self.houses.clone(), inside.clone(), outside.clone());
        Some(Clue::equal_sums(Source::Total { houses, sums, inside, outside }, &sides, groups))
    }

    fn leftovers(&self, regions: &[Vec<usize>]) -> Option<Clue> {
        let mut regions: Vec<_> = regions.iter().collect();
        regions.sort_by_key(|cells| self.split(cells).1);
        let mut covered = vec![false; self.holds.len()];
        let nearest = regions.get(..self.houses.len())?;
        nearest.iter().copied().flatten().for_each(|&cell| covered[cell] = true);
        let cells = self.left_over(&covered).concat();
        let source = Source::Leftovers(self.houses.clone());
        (!cells.is_empty()).then_some(Clue { source, cells, relation: Relation::SameValues })
    }
}

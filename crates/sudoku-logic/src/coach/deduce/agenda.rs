//! Which probes a person would try, and how hard each is.

use super::probe::Probe;
use crate::Difficulty;
use crate::coach::position::Position;
use crate::coach::rules::{Relation, Rules, Source};
use crate::coach::values::Values;

/// A clue with at most this many blanks can be taken in at once.
const FEW_BLANKS: usize = 3;
/// With more blanks than this, nobody lists the ways to fill a clue, or uses the rule of 45.
pub const MANY_BLANKS: usize = 5;
const LARGEST_SUBSET: usize = 4;

/// Every probe worth putting until the next value is placed.
pub fn easiest_first(rules: &Rules, position: &Position) -> Vec<Probe> {
    let groups = &rules.groups;
    let open = |cells: &[usize]| blanks(cells, position);
    let values = |cells: &[usize]| {
        let open = cells.iter().filter(|&&cell| position.is_open(cell));
        open.fold(Default::default(), |all: grid_core::ValueSet, &c| all | position.candidates[c])
    };
    let mut houses: Vec<_> = groups.houses().collect();
    houses.sort_by_key(|&house| open(&groups.all[house].cells) > 1);
    let in_houses = houses.iter().flat_map(|&house| {
        values(&groups.all[house].cells).each().map(move |value| (house, value))
    });
    let mut probes: Vec<_> = in_houses.clone().map(|(at, v)| Probe::HiddenSingle(at, v)).collect();
    probes.extend(position.open_cells().map(Probe::NakedSingle));

    let mut clues: Vec<_> =
        (0..rules.clues.len()).map(|at| (open(&rules.clues[at].cells), at)).collect();
    clues.retain(|&(blanks, at)| {
        blanks > 0
            && (blanks <= MANY_BLANKS || !matches!(rules.clues[at].source, Source::Total { .. }))
    });
    clues.sort_by_key(|&(blanks, at)| (blanks, rules.clues[at].cells.len()));
    probes.extend(clues.iter().map(|&(_, clue)| Probe::Glance(clue)));
    probes.extend(in_houses.map(|(house, value)| Probe::Intersection(house, value)));
    for size in 2..=LARGEST_SUBSET {
        let roomy = |&group: &usize| open(&groups.all[group].cells) > size;
        let subset = |is_hidden| move |group| Probe::Subset { group, size, is_hidden };
        probes.extend((0..groups.all.len()).filter(roomy).map(subset(false)));
        probes.extend(groups.houses().filter(roomy).map(subset(true)));
    }
    for &(blanks, index) in &clues {
        let clue = &rules.clues[index];
        if matches!(clue.relation, Relation::Cage(_) | Relation::Run | Relation::Contains(_)) {
            probes.extend(values(&clue.cells).each().map(|value| Probe::Needed(index, value)));
        }
        // A glance says all there is to say of two cells, or of an indexer.
        if (3..=MANY_BLANKS).contains(&blanks) && !matches!(clue.relation, Relation::Index(_))
            || blanks == 2 && matches!(clue.relation, Relation::Equal(_))
        {
            probes.push(Probe::Search(index));
        }
    }
    probes.sort_by_cached_key(|probe| difficulty(probe, rules, position));
    probes
}

pub fn blanks(cells: &[usize], position: &Position) -> usize {
    cells.iter().filter(|&&cell| position.is_open(cell)).count()
}

pub fn difficulty(probe: &Probe, rules: &Rules, position: &Position) -> Difficulty {
    let of_clue = |index: usize, at_a_glance: bool| {
        let clue = &rules.clues[index];
        let blanks = blanks(&clue.cells, position);
        let is_simple = matches!(
            clue.relation,
            Relation::Chain { reach: 1, .. } | Relation::Contains(_) | Relation::Index(_)
        );
        match clue.source {
            Source::Rule(_) if at_a_glance && (is_simple || blanks <= FEW_BLANKS) => {
                Difficulty::Easy
            }
            Source::Rule(_) if at_a_glance || blanks <= FEW_BLANKS => Difficulty::Medium,
            Source::Total { .. } | Source::Leftovers(_) if blanks <= 2 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    };
    match *probe {
        Probe::HiddenSingle(..) | Probe::NakedSingle(_) => Difficulty::Easy,
        Probe::Intersection(..) | Probe::Subset { size: 2, .. } => Difficulty::Medium,
        Probe::Subset { .. } => Difficulty::Hard,
        Probe::Glance(clue) => of_clue(clue, true),
        Probe::Needed(clue, _) => of_clue(clue, true).max(Difficulty::Medium),
        Probe::Search(clue) => of_clue(clue, false),
        Probe::Suppose(..) | Probe::Reveal(..) => Difficulty::Diabolical,
    }
}

//! Aligned pair and triple exclusion: try every way to fill two or three cells. A way is out if it
//! puts a digit twice in a unit, or takes every candidate of a witness, a cell that sees them all.
//! A candidate with no way left goes.

use grid_core::{Cell, Digit, DigitSet};

use crate::cell_set::CellSet;
use crate::mask::{self, Mask};
use crate::pattern::{Exclusion, Pattern};
use crate::position::Position;
use crate::step::Finding;
use crate::{Rating, Step, Technique};

pub const fn rating(size: usize) -> Rating {
    Rating([62, 75][size - 2])
}

// One witness alone shows nothing that a subset or a wing does not, so both searches ask for two.

/// The witnesses hold the digit that goes, and between them all the digits of the other cell.
pub fn find_pair(position: &Position) -> Option<Step> {
    let pairs = position.cells_with(2);
    let mut partners = [CellSet::EMPTY; 81];
    for places in Digit::all().map(|digit| position.places(digit)) {
        for victim in (places & (pairs & places).seen_twice()).iter() {
            let witnesses = pairs & places & CellSet::peers(victim);
            let digits = position.digits_among(witnesses);
            let others = (witnesses.seen_twice() & position.blanks()) - victim;
            for other in others.iter().filter(|&it| (position.digits(it) - digits).is_empty()) {
                partners[victim.min(other).index()] |= victim.max(other);
            }
        }
    }
    position.blanks().iter().find_map(|first| {
        partners[first.index()].iter().find_map(|second| {
            let witnesses = pairs & CellSet::peers(first) & CellSet::peers(second);
            Group { position, cells: [first, second], witnesses }.conclude()
        })
    })
}

pub fn find_triple(position: &Position) -> Option<Step> {
    let witnesses = position.cells_with(2) | position.cells_with(3);
    // For each set of digits, the witnesses that have no other.
    let mut within = vec![witnesses];
    for digit in Digit::all() {
        within.extend_from_within(..);
        let half = within.len() / 2;
        within[..half].iter_mut().for_each(|cells| *cells -= position.places(digit));
    }
    for (first, later, witnesses) in choices(position.blanks(), witnesses) {
        for (second, later, witnesses) in choices(later, witnesses) {
            let digits = position.digits(first) | position.digits(second);
            for (third, _, witnesses) in choices(later, witnesses) {
                let witnesses =
                    witnesses & within[usize::from((digits | position.digits(third)).bits())];
                if witnesses.has_several()
                    && let Some(step) =
                        (Group { position, cells: [first, second, third], witnesses }).conclude()
                {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// Each `open` cell that sees two `witnesses`, with the later such cells and the witnesses it sees.
fn choices(open: CellSet, witnesses: CellSet) -> impl Iterator<Item = (Cell, CellSet, CellSet)> {
    let mut later = open & witnesses.seen_twice();
    later.iter().map(move |cell| {
        later -= cell;
        (cell, later, witnesses & CellSet::peers(cell))
    })
}

struct Group<'a, const SIZE: usize> {
    position: &'a Position,
    cells: [Cell; SIZE],
    witnesses: CellSet,
}

impl<const SIZE: usize> Group<'_, SIZE> {
    fn conclude(mut self) -> Option<Step> {
        let possible = self.possible();
        let lost = |index: usize| self.position.digits(self.cells[index]) - possible[index];
        let (index, gone) = (0..SIZE).map(|at| (at, lost(at))).find(|(_, it)| !it.is_empty())?;
        self.cells[..=index].rotate_right(1);
        Some(self.step(gone))
    }

    /// For each cell, the digits that it takes in some way that is not out.
    fn possible(&self) -> [DigitSet; 3] {
        // For each digit, those that would empty a witness of two with it. For each two, the same
        // with a witness of three.
        let (mut with_one, mut with_two) = ([0; 9], [[0; 9]; 9]);
        for digits in self.witnesses.iter().map(|cell| self.position.digits(cell).bits()) {
            let (low, high) = (digits.trailing_zeros() as usize, digits.ilog2() as usize);
            let middle = (digits & (digits - 1)).trailing_zeros() as usize;
            if middle == high {
                with_one[low] |= 1 << high;
                with_one[high] |= 1 << low;
                continue;
            }
            for [a, b, c] in [[low, middle, high], [middle, high, low], [high, low, middle]] {
                with_two[a][b] |= 1 << c;
                with_two[b][a] |= 1 << c;
            }
        }
        // A pair gets a third cell that sees nothing and holds a tenth digit.
        let digits = |at| self.cells.get(at).map_or(1 << 9, |&it| self.position.digits(it).bits());
        let sees = |a: usize, b| {
            self.cells.get(b).is_some_and(|&b| CellSet::peers(self.cells[a]).contains(b))
        };
        let [ab, ac, bc] = [sees(0, 1), sees(0, 2), sees(1, 2)].map(Mask::from);
        let mut possible = [0; 3];
        for a in mask::members(digits(0)) {
            let thirds = digits(2) & !(with_one[a] | ac << a);
            for b in mask::members(digits(1) & !(with_one[a] | ab << a)) {
                let thirds = thirds & !(with_one[b] | bc << b | with_two[a][b]);
                possible[0] |= Mask::from(thirds != 0) << a;
                possible[1] |= Mask::from(thirds != 0) << b;
                possible[2] |= thirds;
            }
        }
        possible.map(DigitSet::from_bits)
    }

    /// The step that removes `gone` from the first cell.
    fn step(&self, gone: DigitSet) -> Step {
        let mut exclusions = Vec::new();
        for digit in gone {
            self.excludes(&mut [digit; SIZE], 1, &mut |digits, emptied| {
                exclusions.push(Exclusion { digits: digits.to_vec(), emptied });
            });
        }
        let techniques = [Technique::AlignedPairExclusion, Technique::AlignedTripleExclusion];
        let finding = Finding {
            technique: techniques[SIZE - 2],
            rating: rating(SIZE),
            cells: exclusions.iter().map(|way| way.emptied).chain(self.cells).collect(),
            pattern: Pattern::Aligned { cells: self.cells.to_vec(), exclusions },
        };
        finding.eliminates(self.position.candidates(self.cells[0].into(), gone))
    }

    /// Whether every way is out that begins with the first `filled` of `digits`. `note` hears of
    /// each way that empties a witness.
    fn excludes(
        &self,
        digits: &mut [Digit; SIZE],
        filled: usize,
        note: &mut impl FnMut(&[Digit], Cell),
    ) -> bool {
        let taken: DigitSet = digits[..filled].iter().copied().collect();
        let is_emptied =
            |&cell: &Cell| filled > 1 && (self.position.digits(cell) - taken).is_empty();
        if let Some(emptied) = self.witnesses.iter().find(is_emptied) {
            note(&digits[..filled], emptied);
            return true;
        }
        let Some(&next) = self.cells.get(filled) else { return false };
        let seen = (0..filled).filter(|&index| CellSet::peers(next).contains(self.cells[index]));
        let free = self.position.digits(next) - seen.map(|index| digits[index]).collect();
        free.iter().all(|digit| {
            digits[filled] = digit;
            self.excludes(digits, filled + 1, note)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn every_way_with_the_candidate_empties_a_witness() {
        let position = sketch("r1c1: 19; r1c2: 123; r1c7: 12; r2c3: 13");
        assert_eq!(
            outcome(find_pair(&position)),
            "6.2 aligned-pair-exclusion: Remove 1 from r1c1."
        );
        let position =
            sketch("r1c1: 19; r1c2: 23; r1c3: 45; r1c5: 124; r1c7: 125; r2c1: 134; r3c1: 135");
        assert_eq!(
            outcome(find_triple(&position)),
            "7.5 aligned-triple-exclusion: Remove 1 from r1c1."
        );
        let position = sketch("r1c1: 19; r1c2: 23; r1c3: 45; r1c5: 124; r1c7: 125; r2c1: 134");
        assert_eq!(outcome(find_triple(&position)), "nothing");
    }
}

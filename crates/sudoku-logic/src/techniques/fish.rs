//! X-Wing, swordfish and jellyfish: if a digit's places in n parallel lines lie in n crossing
//! lines, it leaves the rest of the crossing lines.

use std::array;

use grid_core::Digit;
use grid_core::UnitKind::{self, Column, Row};

use super::unit_at;
use crate::cell_set::CellSet;
use crate::pattern::Pattern;
use crate::position::Position;
use crate::step::Finding;
use crate::{Rating, Step, Technique, mask};

pub const fn rating(size: usize) -> Rating {
    Rating([32, 38, 52][size - 2])
}

pub fn find<const SIZE: usize>(position: &Position) -> Option<Step> {
    let digits = || Digit::all().filter(|&digit| !position.misfits(digit).is_empty());
    [(Column, Row), (Row, Column)]
        .into_iter()
        .find_map(|kinds| digits().find_map(|digit| find_for::<SIZE>(position, digit, kinds)))
}

fn find_for<const SIZE: usize>(
    position: &Position,
    digit: Digit,
    (base, cover): (UnitKind, UnitKind),
) -> Option<Step> {
    let lines = array::from_fn(|line| position.slots(unit_at(base, line))[digit.index()]);
    mask::find_locked(&lines, SIZE, |bases, covers| {
        if mask::select(&lines, |slots| slots & covers != 0) == bases {
            return None;
        }
        let units = |kind, lines| mask::members(lines).map(move |line| unit_at(kind, line));
        let (bases, covers) = (units(base, bases), units(cover, covers));
        let cells = position.places(digit) & bases.clone().collect::<CellSet>();
        let gone = position.candidates(covers.clone().collect::<CellSet>() - cells, digit);
        let finding = Finding {
            technique: [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][SIZE - 2],
            rating: rating(SIZE),
            cells,
            pattern: Pattern::Fish { digit, bases: bases.collect(), covers: covers.collect() },
        };
        Some(finding.eliminates(gone))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn two_rows_take_a_digit_from_two_columns() {
        let position = sketch(
            "5 in row 1: r1c1 r1c5; 5 in row 5: r5c1 r5c5; 5 in column 1: r1c1 r5c1 r9c1; \
             5 in column 5: r1c5 r5c5 r8c5",
        );
        assert_eq!(outcome(find::<2>(&position)), "3.2 x-wing: Remove 5 from r8c5 and r9c1.");
    }

    #[test]
    fn larger_fish_need_not_fill_every_crossing() {
        let position = sketch(
            "5 in column 1: r1c1 r4c1; 5 in column 4: r4c4 r7c4; 5 in column 7: r1c7 r7c7; \
             5 in row 1: r1c1 r1c7 r1c9; 5 in row 4: r4c1 r4c4; 5 in row 7: r7c4 r7c7",
        );
        assert_eq!(outcome(find::<3>(&position)), "3.8 swordfish: Remove 5 from r1c9.");
        let position = sketch(
            "5 in column 1: r1c1 r2c1; 5 in column 4: r2c4 r4c4; 5 in column 7: r4c7 r7c7; \
             5 in column 8: r1c8 r7c8; 5 in row 1: r1c1 r1c5 r1c8; 5 in row 2: r2c1 r2c4; \
             5 in row 4: r4c4 r4c7; 5 in row 7: r7c7 r7c8",
        );
        assert_eq!(outcome(find::<4>(&position)), "5.2 jellyfish: Remove 5 from r1c5.");
    }
}

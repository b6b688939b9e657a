//! The ways to place one digit in all the rows that lack it.
//!
//! Fish, strong links and Nishio look at one digit alone, so they can remove only places that lie in
//! no such template. Most digits have none, and need no search.

use crate::cell_set::CellSet;

/// Those of a digit's `places` that lie in no template.
pub fn misfits(places: CellSet) -> CellSet {
    let rows = places.rows();
    let (mut unproved, mut misfits) = (places, CellSet::EMPTY);
    while let Some(cell) = unproved.first() {
        let open = places - misfits - CellSet::peers(cell) - cell;
        match complete(open, rows - CellSet::row_of(cell), unproved) {
            Some(template) => unproved -= template,
            None => misfits |= cell,
        }
        unproved -= cell;
    }
    misfits
}

/// One of the `open` cells in each of `rows`, none seeing another. It prefers `wanted` cells, so
/// that a few templates account for all the places.
fn complete(open: CellSet, rows: CellSet, wanted: CellSet) -> Option<CellSet> {
    let Some(row) = rows.first().map(CellSet::row_of) else { return Some(CellSet::EMPTY) };
    let mut choices = open & row;
    while let Some(cell) = (choices & wanted).first().or(choices.first()) {
        if let Some(rest) = complete(open - CellSet::peers(cell), rows - row, wanted) {
            return Some(rest | cell);
        }
        choices -= cell;
    }
    None
}

#[cfg(test)]
mod tests {
    use grid_core::Digit;

    use super::*;
    use crate::sketch::sketch;

    #[test]
    fn an_x_wing_leaves_the_rest_of_its_columns_in_no_template() {
        let places = |clauses| sketch(clauses).places(Digit::new(5).unwrap());
        let x_wing = places("5 in row 1: r1c1 r1c5; 5 in row 5: r5c1 r5c5");
        let in_columns = x_wing.iter().filter(|cell| [0, 4].contains(&cell.column()));
        let expected = in_columns.filter(|cell| ![0, 4].contains(&cell.row())).collect();
        assert_eq!(misfits(x_wing), expected);
        assert_eq!(misfits(places("5 in row 1: r1c1 r1c5")), CellSet::EMPTY);
    }
}

//! The border of a region or a cage.

use std::collections::BTreeSet;

use super::drawing::{CELL, Point, Segment, polygon};

/// A row and a column, or a step in them.
type Place = (i32, i32);

/// Right, down, left, up: each is a right turn from the one before.
const HEADINGS: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Closed lines around some cells of a board, `inset` inside their edges. The cells may be in
/// several pieces and have holes.
pub(super) fn outline(cells: &[usize], size: usize, inset: f32) -> Vec<Segment> {
    let inside: BTreeSet<Place> =
        cells.iter().map(|cell| ((cell / size) as i32, (cell % size) as i32)).collect();
    // An edge is a cell and a heading, with the outside on the left.
    let mut edges: BTreeSet<(Place, usize)> = inside
        .iter()
        .flat_map(|&cell| (0..4).map(move |heading| (cell, heading)))
        .filter(|&(cell, heading)| !inside.contains(&step(cell, heading + 3)))
        .collect();
    let mut segments = Vec::new();
    while let Some(&(mut cell, mut heading)) = edges.first() {
        let mut corners = Vec::new();
        while edges.remove(&(cell, heading)) {
            let ahead = step(cell, heading);
            if !inside.contains(&ahead) {
                corners.push(corner(cell, heading, -inset, inset));
                heading = (heading + 1) % 4;
            } else if inside.contains(&step(ahead, heading + 3)) {
                corners.push(corner(cell, heading, inset, inset));
                (cell, heading) = (step(ahead, heading + 3), (heading + 3) % 4);
            } else {
                cell = ahead;
            }
        }
        segments.extend(polygon(corners));
    }
    segments
}

/// Whether an outline is more than one line, so that it cannot show what belongs together.
pub(super) fn is_split(outline: &[Segment]) -> bool {
    outline.iter().filter(|&&segment| segment == Segment::Close).count() > 1
}

fn step((row, column): Place, heading: usize) -> Place {
    let (down, across) = HEADINGS[heading % 4];
    (row + down, column + across)
}

/// The end of an edge, `beyond` its cell and `inset` from the outside.
fn corner((row, column): Place, heading: usize, beyond: f32, inset: f32) -> Point {
    let forward = Point(HEADINGS[heading].1 as f32, HEADINGS[heading].0 as f32);
    Point::centre_of(row as usize, column as usize)
        + forward * (CELL / 2.0 + beyond)
        + forward.left() * (CELL / 2.0 - inset)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_corner_is_inset_too() {
        let corners = [(76, 4), (76, 36), (36, 36), (36, 76), (4, 76), (4, 4)];
        let expected = polygon(corners.map(|(x, y)| Point(x as f32, y as f32)));
        assert_eq!(outline(&[0, 1, 4], 4, 4.0), expected.collect::<Vec<_>>());
    }

    #[test]
    fn each_piece_and_hole_has_its_own_line() {
        let lines = |cells| outline(cells, 4, 4.0).iter().filter(|&&s| s == Segment::Close).count();
        assert_eq!(lines(&[0, 5]), 2, "touching at a corner");
        assert_eq!(lines(&[3, 4]), 2, "at the ends of two rows");
        assert_eq!(lines(&[0, 1, 2, 4, 6, 8, 9, 10]), 2, "a ring");
    }
}

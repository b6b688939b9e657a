//! The techniques, one to a file. Each searches a position and returns a step; none changes it.
//! The private modules are what several of them share.

pub mod aligned_exclusion;
mod escape;
pub mod fish;
pub mod grave;
pub mod hidden_single;
pub mod hidden_subset;
pub mod intersection;
pub mod large_wing;
pub mod last_cell;
mod links;
pub mod naked_single;
pub mod naked_subset;
pub mod nishio;
pub mod strong_links;
pub mod unique_loop;
pub mod xy_wing;

use grid_core::{Unit, UnitKind};

/// The unit of this kind at this position, 0–8.
fn unit_at(kind: UnitKind, position: usize) -> Unit {
    let first = match kind {
        UnitKind::Row => 0,
        UnitKind::Column => 9,
        UnitKind::Box => 18,
    };
    Unit::new(first + position).expect("a position among nine units")
}

fn units_of(kind: UnitKind) -> impl Iterator<Item = Unit> + Clone {
    (0..9).map(move |position| unit_at(kind, position))
}

/// The boxes, the columns, then the rows. The order decides between equally easy steps.
fn units() -> impl Iterator<Item = Unit> + Clone {
    static ORDER: [Unit; 27] = {
        let mut order = [Unit::new(0).unwrap(); 27];
        let mut index = 0;
        while index < 27 {
            order[index] = Unit::new(18 - index / 9 * 9 + index % 9).unwrap();
            index += 1;
        }
        order
    };
    ORDER.iter().copied()
}

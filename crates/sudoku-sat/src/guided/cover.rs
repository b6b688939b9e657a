//! A board as exact cover: each placement of a value in a cell meets four demands.

use grid_core::Board;

/// An index into [`Cover::placements`].
pub(super) type Placement = u16;

/// An index into [`Cover::demands`].
pub(super) type Demand = u16;

/// A demand that a placement meets, and the placement's position among those that do.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub demand: Demand,
    pub position: u8,
}

/// Each cell demands a value, and each row, column and region demands each value.
pub(super) struct Cover {
    /// The cell and value of each placement, by region and then by value.
    pub placements: Vec<(usize, u8)>,
    /// The demands of each placement's cell, row, column and region.
    pub links: Vec<[Link; 4]>,
    /// The placements that meet each demand.
    pub demands: Vec<Vec<Placement>>,
}

impl Cover {
    /// `candidates` has a mask for each cell, with bit 0 for the value 1.
    pub fn new(board: &Board, candidates: &[u32]) -> Self {
        let size = board.size();
        let mut placements = Vec::new();
        for (cell, mask) in candidates.iter().enumerate() {
            let values = (1..=size as u8).filter(|value| mask >> (value - 1) & 1 == 1);
            placements.extend(values.map(|value| (cell, value)));
        }
        placements.sort_by_key(|&(cell, value)| (board.region_of(cell), value));

        let mut demands = vec![Vec::new(); 4 * size * size];
        let links_of = |(placement, &(cell, value)): (Placement, &(usize, u8))| {
            let of_unit = |unit: usize| (size + unit) * size + usize::from(value - 1);
            let units = [cell / size, size + cell % size, 2 * size + board.region_of(cell)];
            let [row, column, region] = units.map(of_unit);
            [cell, row, column, region].map(|demand| {
                demands[demand].push(placement);
                Link { demand: demand as Demand, position: demands[demand].len() as u8 - 1 }
            })
        };
        let links = (0..).zip(&placements).map(links_of).collect();
        Self { placements, links, demands }
    }
}

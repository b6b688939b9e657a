//! Which cells must differ.

use std::sync::Arc;

use grid_core::variant::{Margin, Rule, Shape};

/// Rows, columns, boxes and places are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupName {
    Row(usize),
    Column(usize),
    Box(usize),
    /// The jigsaw region that starts at this cell.
    Region(usize),
    /// The cells in this place of their regions.
    Disjoint(usize),
    Rule(Arc<Rule>),
}

#[derive(Clone, Debug)]
pub struct Group {
    pub name: GroupName,
    pub cells: Vec<usize>,
}

/// Why two cells differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    /// They share this group.
    Group(u32),
    Knight,
    King,
}

#[derive(Clone, Debug)]
pub struct Groups {
    pub size: usize,
    /// Regions come first, as people look at them first.
    pub all: Vec<Group>,
    /// For each cell, the houses that it is in.
    pub houses_of: Vec<Vec<usize>>,
    /// For each cell, the cells that it sees.
    pub peers: Vec<Vec<usize>>,
    sights: Vec<Option<Sight>>,
}

impl Groups {
    /// The regions, rows and columns.
    pub fn new(shape: &Shape) -> Self {
        let (size, cells) = (shape.size(), shape.cell_count());
        let mut groups = Self {
            size,
            all: Vec::new(),
            houses_of: vec![Vec::new(); cells],
            peers: vec![Vec::new(); cells],
            sights: vec![None; cells * cells],
        };
        let line = |margin| shape.seen_from(margin);
        for (index, cells) in shape.regions().into_iter().enumerate() {
            // A puzzle without boxes is written with a region for each row.
            if cells != line(Margin::Left(cells[0] / size)) {
                let jigsaw = GroupName::Region(cells[0]);
                groups.add(shape.box_size().map_or(jigsaw, |_| GroupName::Box(index)), cells);
            }
        }
        (0..size).for_each(|row| groups.add(GroupName::Row(row), line(Margin::Left(row))));
        (0..size).for_each(|at| groups.add(GroupName::Column(at), line(Margin::Top(at))));
        groups
    }

    pub fn add(&mut self, name: GroupName, cells: Vec<usize>) {
        let index = self.all.len();
        for (place, &cell) in cells.iter().enumerate() {
            for &other in &cells[..place] {
                self.link(cell, other, Sight::Group(index as u32));
            }
            if cells.len() == self.size {
                self.houses_of[cell].push(index);
            }
        }
        self.all.push(Group { name, cells });
    }

    /// Makes two cells see each other, if they do not yet.
    pub fn link(&mut self, a: usize, b: usize, sight: Sight) {
        if !self.sees(a, b) {
            for (from, to) in [(a, b), (b, a)] {
                self.sights[from * self.peers.len() + to] = Some(sight);
                self.peers[from].push(to);
            }
        }
    }

    pub fn sight(&self, a: usize, b: usize) -> Option<Sight> {
        self.sights[a * self.peers.len() + b]
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.sight(a, b).is_some()
    }

    /// The groups that hold every value.
    pub fn houses(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.all.len()).filter(|&group| self.all[group].cells.len() == self.size)
    }

    /// Splits `cells` into parts within which all cells see each other.
    pub fn parts(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for &cell in cells {
            match parts.iter_mut().find(|part| part.iter().all(|&other| self.sees(cell, other))) {
                Some(part) => part.push(cell),
                None => parts.push(vec![cell]),
            }
        }
        parts
    }
}

//! A grid as exact cover: 729 placements, each meeting four of 324 demands.

use grid_core::{Cell, Grid};

use super::triads;

/// Each cell wants a digit, and each row, column and box wants each digit.
pub(super) const DEMANDS: usize = 324;

/// The value in [`Cover::choices`] of a demand that is met.
pub(super) const MET: u8 = u8::MAX;

/// A digit in a cell, as `cell * 9 + digit`, both from 0.
pub(super) type Placement = u16;

/// An index below [`DEMANDS`].
pub(super) type Demand = u16;

static DEMANDS_OF: [[Demand; 4]; 729] = {
    let mut table = [[0; 4]; 729];
    let mut placement = 0;
    while placement < 729 {
        let (cell, digit) = (placement / 9, placement % 9);
        let units = Cell::new(cell).expect("a placement is on the grid").units();
        table[placement][0] = cell as Demand;
        let mut kind = 0;
        while kind < 3 {
            table[placement][1 + kind] = (81 + units[kind].index() * 9 + digit) as Demand;
            kind += 1;
        }
        placement += 1;
    }
    table
};

static PLACEMENTS_OF: [[Placement; 9]; DEMANDS] = {
    let (mut table, mut known) = ([[0; 9]; DEMANDS], [0; DEMANDS]);
    let mut entry = 0;
    while entry < 729 * 4 {
        let demand = DEMANDS_OF[entry / 4][entry % 4] as usize;
        table[demand][known[demand]] = (entry / 4) as Placement;
        known[demand] += 1;
        entry += 1;
    }
    table
};

/// A search node in which every forced placement has been made.
#[derive(Clone)]
pub(super) struct Cover {
    open: [bool; 729],
    /// For each demand, the number of open placements that meet it, or [`MET`].
    pub(super) choices: [u8; DEMANDS],
    values: [u8; 81],
}

/// A demand that nothing can meet.
pub(super) struct Unmet(pub(super) Demand);

impl Cover {
    /// The root of the search. Only here are triads counted: below, that has not paid.
    pub(super) fn of(
        puzzle: &Grid,
        pencil_marks: Option<&[u16; 81]>,
        forced: &mut Vec<Demand>,
    ) -> Result<Self, Unmet> {
        let mut cover = Self { open: [true; 729], choices: [9; DEMANDS], values: [0; 81] };
        for (cell, marks) in pencil_marks.into_iter().flatten().enumerate() {
            for digit in (0..9).filter(|digit| marks >> digit & 1 == 0) {
                cover.close((cell * 9 + digit) as Placement, forced)?;
            }
        }
        for (cell, digit) in puzzle.filled() {
            let placement = cell.index() * 9 + digit.index();
            if !cover.open[placement] {
                return Err(Unmet(cell.index() as Demand));
            }
            cover.meet(placement as Placement, forced)?;
        }
        cover.follow(forced)?;
        cover.count_triads(forced).map(|()| cover)
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::from_values(self.values).expect("every value is a digit or a blank")
    }

    pub(super) fn placements(&self, demand: Demand) -> impl Iterator<Item = Placement> {
        let all = PLACEMENTS_OF[usize::from(demand)].into_iter();
        all.filter(|&placement| self.open[usize::from(placement)])
    }

    /// Makes a placement and all that it forces. `forced` is scratch space.
    pub(super) fn place(
        &mut self,
        placement: Placement,
        forced: &mut Vec<Demand>,
    ) -> Result<(), Unmet> {
        forced.clear();
        self.meet(placement, forced)?;
        self.follow(forced)
    }

    /// Rules a placement out, and makes all that this forces. `forced` is scratch space.
    pub(super) fn exclude(
        &mut self,
        placement: Placement,
        forced: &mut Vec<Demand>,
    ) -> Result<(), Unmet> {
        forced.clear();
        self.close(placement, forced)?;
        self.follow(forced)
    }

    /// Applies [`triads::narrow`] and all that it forces, until nothing changes.
    fn count_triads(&mut self, forced: &mut Vec<Demand>) -> Result<(), Unmet> {
        loop {
            let before = self.candidates();
            let mut after = before;
            triads::narrow(&mut after);
            if after == before {
                return Ok(());
            }
            forced.clear();
            for cell in (0..81).filter(|&cell| after[cell] != before[cell]) {
                if after[cell] == 0 {
                    return Err(Unmet(cell as Demand));
                }
                for digit in (0..9).filter(|digit| (before[cell] ^ after[cell]) >> digit & 1 == 1) {
                    self.close((cell * 9 + digit) as Placement, forced)?;
                }
            }
            self.follow(forced)?;
        }
    }

    /// Each cell's digit or open digits, as a mask.
    fn candidates(&self) -> [u16; 81] {
        std::array::from_fn(|cell| {
            let open = self.open[cell * 9..][..9].iter();
            open.rfold(0, |mask, &open| mask << 1 | u16::from(open)) | 1 << self.values[cell] >> 1
        })
    }

    fn follow(&mut self, forced: &mut Vec<Demand>) -> Result<(), Unmet> {
        let mut next = 0;
        while let Some(&demand) = forced.get(next) {
            next += 1;
            if self.choices[usize::from(demand)] != MET {
                let only = self.placements(demand).next().ok_or(Unmet(demand))?;
                self.meet(only, forced)?;
            }
        }
        Ok(())
    }

    fn meet(&mut self, placement: Placement, forced: &mut Vec<Demand>) -> Result<(), Unmet> {
        let demands = DEMANDS_OF[usize::from(placement)];
        self.values[usize::from(placement / 9)] = (placement % 9 + 1) as u8;
        self.open[usize::from(placement)] = false;
        for demand in demands {
            for rival in PLACEMENTS_OF[usize::from(demand)] {
                if self.open[usize::from(rival)] {
                    self.close(rival, forced)?;
                }
            }
        }
        for demand in demands {
            self.choices[usize::from(demand)] = MET;
        }
        Ok(())
    }

    fn close(&mut self, placement: Placement, forced: &mut Vec<Demand>) -> Result<(), Unmet> {
        self.open[usize::from(placement)] = false;
        for demand in DEMANDS_OF[usize::from(placement)] {
            let choices = &mut self.choices[usize::from(demand)];
            *choices -= 1;
            match *choices {
                0 => return Err(Unmet(demand)),
                1 => forced.push(demand),
                _ => {}
            }
        }
        Ok(())
    }
}

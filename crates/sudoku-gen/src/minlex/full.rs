//! A head start for full grids, where every row and all 1,296 column orders tie on the first row.
//!
//! That row becomes `123456789`, so a digit's label is the place of its column there. To make the
//! second row least, each digit read from it sends that column to the earliest place left for it.

type Rows = [[u8; 9]; 9];

const OPEN: u8 = u8::MAX;

/// Whether each row holds 1 to 9.
pub fn has_every_digit(rows: &Rows) -> bool {
    rows.iter().all(|row| row.iter().fold(0, |seen, value| seen | 1 << value) == 0x3fe_u16)
}

/// Each view and order of its columns with which some two rows make the least start.
pub fn best_column_orders(views: [&Rows; 2]) -> Vec<(u8, [u8; 9])> {
    let mut search = Search { view: 0, above: [0; 9], least: u64::MAX, orders: Vec::new() };
    for (view, rows) in (0..).zip(views) {
        for (top, second) in (0..9).flat_map(|r| [1, 2].map(|by| (r, r / 3 * 3 + (r + by) % 3))) {
            let column_of = |value| rows[top].iter().position(|&other| other == value);
            search.above = rows[second].map(|value| column_of(value).unwrap_or(0));
            search.view = view;
            search.fill(Order { columns: [OPEN; 9], places: [OPEN; 9], stacks: [OPEN; 3] }, 0, 0);
        }
    }
    search.orders.sort_unstable();
    search.orders.dedup();
    search.orders
}

/// Some columns in their places.
#[derive(Clone, Copy)]
struct Order {
    columns: [u8; 9],
    places: [u8; 9],
    stacks: [u8; 3],
}

impl Order {
    fn fits(&self, column: usize, place: usize) -> bool {
        let (stack, there) = (column as u8 / 3, self.stacks[place / 3]);
        (self.columns[place], self.places[column]) == (OPEN, OPEN)
            && (there == stack || there == OPEN && !self.stacks.contains(&stack))
    }

    fn with(mut self, column: usize, place: usize) -> Self {
        self.columns[place] = column as u8;
        self.places[column] = place as u8;
        self.stacks[place / 3] = column as u8 / 3;
        self
    }
}

struct Search {
    view: u8,
    /// For each column, the column in which the first row has the second row's digit.
    above: [usize; 9],
    least: u64,
    orders: Vec<(u8, [u8; 9])>,
}

impl Search {
    /// `image` holds the second row's labels before `place`, four bits each.
    fn fill(&mut self, mut order: Order, place: usize, image: u64) {
        if place == 9 {
            if image < self.least {
                self.least = image;
                self.orders.clear();
            }
            return self.orders.push((self.view, order.columns));
        }
        if order.columns[place] == OPEN {
            for column in (0..9).filter(|&column| order.fits(column, place)) {
                self.fill(order.with(column, place), place, image);
            }
            return;
        }
        let above = self.above[usize::from(order.columns[place])];
        if let Some(earliest) = (place..9).find(|&place| order.fits(above, place)) {
            order = order.with(above, earliest);
        }
        let image = image << 4 | u64::from(order.places[above]);
        if image <= self.least >> (4 * (8 - place)) {
            self.fill(order, place + 1, image);
        }
    }
}

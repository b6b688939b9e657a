//! The minlex form, built a row at a time from all the arrangements that tie so far.
//!
//! Columns that have been blank in every row so far are left unordered, and so are blank stacks.
//! A sparse grid therefore branches only where a row brings several givens to such columns.

mod full;

use std::{array, mem};

use grid_core::Grid;

/// The orders of none, one, two and three things.
const ORDERS: [&[[usize; 3]]; 4] = [
    &[[0, 1, 2]],
    &[[0, 1, 2]],
    &[[0, 1, 2], [1, 0, 2]],
    &[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]],
];
const ALL_COLUMNS: u16 = 0x1ff;

/// The least grid that is equivalent to `grid`, read row by row with 0 for a blank.
///
/// This is the form by which collectors list puzzles, and it is the same in every release. Any
/// grid has one, even one whose digits clash.
///
/// ```
/// let grid = format!("{:.<81}", "7..3").parse()?;
/// assert_eq!(sudoku_gen::minlex(&grid).to_string(), format!("{:.>81}", "1..2"));
/// # Ok::<(), grid_core::ParseGridError>(())
/// ```
pub fn minlex(grid: &Grid) -> Grid {
    let views = [View::new(grid, 9, 1), View::new(grid, 1, 9)];
    let mut tied = if views.iter().all(|view| full::has_every_digit(&view.rows)) {
        let orders = full::best_column_orders(views.each_ref().map(|view| &view.rows));
        orders.into_iter().map(|(view, order)| Partial::new(view, order, ALL_COLUMNS)).collect()
    } else {
        [0, 1].map(|view| Partial::new(view, array::from_fn(|column| column as u8), 0)).to_vec()
    };
    let (mut values, mut next) = ([0; 81], NextRow { least: 0, tied: Vec::with_capacity(32) });
    let mut rows = Vec::with_capacity(32);
    for row in values.chunks_exact_mut(9) {
        next.least = u64::MAX;
        most_blank_rows(&tied, &views, &mut rows);
        for &(index, row) in &rows {
            let partial = tied[index];
            next.choose_stack(partial, &views[usize::from(partial.view)], row, 0, 0);
        }
        for (column, value) in row.iter_mut().enumerate() {
            *value = (next.least >> (4 * (8 - column)) & 0xf) as u8;
        }
        mem::swap(&mut tied, &mut next.tied);
    }
    Grid::from_values(values).expect("labels are digits")
}

/// Lists the next rows that can start with the most blanks, each after its index in `tied`. This
/// costs little, and spares most rows from being arranged.
fn most_blank_rows(tied: &[Partial], views: &[View; 2], rows: &mut Vec<(usize, usize)>) {
    rows.clear();
    let mut most = 0;
    for (index, partial) in tied.iter().enumerate() {
        let (view, next_rows) = (&views[usize::from(partial.view)], partial.next_rows());
        let mut left = next_rows;
        while left != 0 {
            let row = left.trailing_zeros() as usize;
            left &= left - 1;
            let blanks = partial.leading_blanks(view.givens[row]);
            if blanks >= most && view.twins[row] & next_rows == 0 {
                if blanks > most {
                    most = blanks;
                    rows.clear();
                }
                rows.push((index, row));
            }
        }
    }
}

/// How many columns of one stack a set holds. Not every target has an instruction for it.
fn count(columns: u16) -> usize {
    [0, 1, 1, 2, 1, 2, 2, 3][usize::from((columns | columns >> 3 | columns >> 6) & 0o7)]
}

/// The grid, or its transpose.
struct View {
    rows: [[u8; 9]; 9],
    /// For each row, the columns of its givens.
    givens: [u16; 9],
    /// For each row, the earlier rows of its band that equal it. Swapping those changes nothing.
    twins: [u16; 9],
}

impl View {
    fn new(grid: &Grid, down: usize, across: usize) -> Self {
        let rows: [[u8; 9]; 9] =
            array::from_fn(|r| array::from_fn(|c| grid.values()[r * down + c * across]));
        let givens = rows.map(|row| (0..9).map(|c| u16::from(row[c] != 0) << c).sum());
        let twins =
            array::from_fn(|r| (r / 3 * 3..r).map(|o| u16::from(rows[o] == rows[r]) << o).sum());
        Self { rows, givens, twins }
    }

    fn has_equal_columns(&self, a: u8, b: u8) -> bool {
        self.rows.iter().all(|row| row[usize::from(a)] == row[usize::from(b)])
    }
}

/// An arrangement of the first few rows.
#[derive(Clone, Copy)]
struct Partial {
    view: u8,
    used_rows: u16,
    /// The columns whose place is settled. The others come first in their stack, in any order, and
    /// stacks with no settled column come first, in any order.
    settled: u16,
    stacks: [[u8; 3]; 3],
    labels: [u8; 10],
    label_count: u8,
}

impl Partial {
    fn new(view: u8, columns: [u8; 9], settled: u16) -> Self {
        let stacks = array::from_fn(|stack| array::from_fn(|place| columns[3 * stack + place]));
        Self { view, used_rows: 0, settled, stacks, labels: [0; 10], label_count: 0 }
    }

    /// The rest of a band that has been started, or else every unused row.
    fn next_rows(&self) -> u16 {
        let unused = !self.used_rows & 0x1ff;
        let is_started = |band: &u16| self.used_rows & band != 0 && unused & band != 0;
        unused & [0o7, 0o70, 0o700].into_iter().find(is_started).unwrap_or(unused)
    }

    /// The columns of the stack in this place.
    fn stack(&self, place: usize) -> u16 {
        0o7 << (self.stacks[place][0] / 3 * 3)
    }

    /// The most blanks with which a row can start, if it has `givens` in these columns.
    fn leading_blanks(&self, givens: u16) -> usize {
        let (mut blank_stacks, mut in_next_stack) = (0, None);
        for place in 0..3 {
            let stack = self.stack(place);
            if stack & self.settled == 0 {
                match count(stack & givens) {
                    0 => blank_stacks += 1,
                    givens => in_next_stack = in_next_stack.max(Some(3 - givens)),
                }
            } else if in_next_stack.is_some() {
                break;
            } else if stack & givens & !self.settled != 0 {
                return 3 * place + count(stack & !givens & !self.settled);
            } else if stack & givens != 0 {
                let is_blank = |column: &&u8| givens >> **column & 1 == 0;
                return 3 * place + self.stacks[place].iter().take_while(is_blank).count();
            } else {
                blank_stacks += 1;
            }
        }
        3 * blank_stacks + in_next_stack.unwrap_or(0)
    }

    /// Appends the labels of one stack of `row` to `image`, naming new digits as they appear.
    fn read(&mut self, row: &[u8; 9], place: usize, image: u64) -> u64 {
        self.stacks[place].into_iter().fold(image, |image, column| {
            let value = row[usize::from(column)];
            let label = &mut self.labels[usize::from(value)];
            let is_new = u8::from((value != 0) & (*label == 0));
            self.label_count += is_new;
            *label += is_new * self.label_count;
            image << 4 | u64::from(*label)
        })
    }
}

/// The least next row found so far, four bits to a cell, and the arrangements that give it.
struct NextRow {
    least: u64,
    tied: Vec<Partial>,
}

impl NextRow {
    /// Fills the stacks from `place` on. `image` holds the row's labels in the earlier ones.
    fn choose_stack(&mut self, mut at: Partial, view: &View, row: usize, place: usize, image: u64) {
        if place == 3 {
            if image < self.least {
                self.least = image;
                self.tied.clear();
            }
            at.used_rows |= 1 << row;
            at.settled |= view.givens[row];
            return self.tied.push(at);
        }
        if at.stack(place) & at.settled != 0 {
            return self.order_stack(at, view, row, place, image);
        }
        let free = (place..3).filter(|&other| at.stack(other) & at.settled == 0);
        let givens = |other| count(at.stack(other) & view.givens[row]);
        let fewest = free.clone().map(givens).min().unwrap_or(0);
        let choices = free.filter(|&other| givens(other) == fewest);
        for other in choices.take(if fewest == 0 { 1 } else { 3 }) {
            let mut swapped = at;
            swapped.stacks.swap(place, other);
            self.order_stack(swapped, view, row, place, image);
        }
    }

    /// Tries each order of the columns in this stack to which `row` brings a first given.
    fn order_stack(&mut self, mut at: Partial, view: &View, row: usize, place: usize, image: u64) {
        let stack = at.stack(place);
        let new = stack & view.givens[row] & !at.settled;
        if new == 0 {
            return self.read_stack(at, view, row, place, image);
        }
        let blank = stack & !new & !at.settled;
        let (mut columns, mut free) = ([0; 3], 0);
        for mut set in [blank, new] {
            while set != 0 {
                columns[free] = set.trailing_zeros() as u8;
                (set, free) = (set & (set - 1), free + 1);
            }
        }
        let (blank, new) = columns[..free].split_at(count(blank));
        at.stacks[place][..blank.len()].copy_from_slice(blank);
        for order in ORDERS[new.len()] {
            let ordered = &mut at.stacks[place][blank.len()..free];
            ordered.iter_mut().zip(order).for_each(|(column, &index)| *column = new[index]);
            let swaps_twins =
                |two: &[u8]| two[0] > two[1] && view.has_equal_columns(two[0], two[1]);
            if !ordered.windows(2).any(swaps_twins) {
                self.read_stack(at, view, row, place, image);
            }
        }
    }

    #[inline]
    fn read_stack(&mut self, mut at: Partial, view: &View, row: usize, place: usize, image: u64) {
        let image = at.read(&view.rows[row], place, image);
        if image <= self.least >> (12 * (2 - place)) {
            self.choose_stack(at, view, row, place + 1, image);
        }
    }
}

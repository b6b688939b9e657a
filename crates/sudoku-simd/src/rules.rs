//! Deduction and the merit of a guess, for the box that each lane of nine vectors holds.
//!
//! Both vector searches use these. They differ in what else the lanes hold: the same box of other
//! nodes, or the other boxes of the same node.

use crate::vector::Words;

/// The candidates of a box's cells, row by row.
pub(crate) type Cells<V> = [V; 9];

/// For each row (or column) of one box, the union of its three cells' candidates.
pub(crate) type Triads<V> = [V; 3];

/// A cell's merit counts in these units. The bits below hold its index, inverted.
pub(crate) const POINT: u16 = 128;

/// What each candidate, and each tied candidate again, takes from a cell's merit.
const CANDIDATE: u16 = 4 * POINT;

/// Keeps the merit of every open cell above zero.
const BASE: u16 = 19 * CANDIDATE;

/// A box after [`narrow`].
pub(crate) struct Narrowed<V> {
    pub(crate) cells: Cells<V>,
    /// The digits that have found their cell.
    pub(crate) placed: V,
    /// Not zero if a digit is placed twice.
    pub(crate) repeats: V,
    /// Any other digit has no cell, or shares its only cell with another such digit.
    pub(crate) possible: V,
}

/// Applies locked candidates, hidden singles and naked singles to a box, given its [`open_lines`].
#[inline(always)]
pub(crate) fn narrow<V: Words>(
    mut cells: Cells<V>,
    open_rows: Triads<V>,
    open_columns: Triads<V>,
) -> Narrowed<V> {
    for (i, cell) in cells.iter_mut().enumerate() {
        *cell = cell.and(open_rows[i / 3]).and(open_columns[i % 3]);
    }

    let (rows, columns) = triads_of(&cells);
    let in_several_cells = in_several(rows).or(in_several(columns));
    let mut singles = cells;
    let (mut placed, mut sum) = (V::splat(0), V::splat(0));
    for (cell, single) in cells.iter_mut().zip(&mut singles) {
        *cell = cell.without_unless_emptied(in_several_cells);
        *single = cell.if_single();
        (placed, sum) = (placed.or(*single), sum.add(*single));
    }

    for (cell, single) in cells.iter_mut().zip(singles) {
        *cell = cell.without(placed).or(single);
    }
    Narrowed { cells, placed, repeats: placed.xor(sum), possible: placed.or(in_several_cells) }
}

/// How good a guess each cell makes: zero if it is settled, and otherwise different for every cell
/// of the grid. `corner` is the index of the box's first cell.
///
/// Few candidates are best. Among those, a guess tells the neighbouring boxes most when its digits
/// are not yet tied to a row or column of the box, and when its two triads hold many digits.
#[inline(always)]
pub(crate) fn merits<V: Words>(
    mut cells: Cells<V>,
    (mut rows, mut columns): (Triads<V>, Triads<V>),
    corner: V,
) -> Cells<V> {
    let loose = in_several(rows).and(in_several(columns));
    for line in 0..3 {
        let base = V::splat(BASE + POINT - 1 - 9 * line as u16).sub(corner);
        rows[line] = points(rows[line]).add(base);
        columns[line] = points(columns[line]).sub(V::splat(line as u16));
    }
    for (i, cell) in cells.iter_mut().enumerate() {
        let cost = cell.count_digits_with(cell.without(loose)).mul(V::splat(CANDIDATE));
        *cell = rows[i / 3].add(columns[i % 3]).sub(cost).where_nonzero(cell.without_lowest());
    }
    cells
}

#[inline(always)]
fn points<V: Words>(triad: V) -> V {
    triad.count_digits_with(V::splat(0)).mul(V::splat(POINT))
}

/// A box's triads, by row and by column.
#[inline(always)]
pub(crate) fn triads_of<V: Words>(
    &[a, b, c, d, e, f, g, h, i]: &Cells<V>,
) -> (Triads<V>, Triads<V>) {
    ([a.or3(b, c), d.or3(e, f), g.or3(h, i)], [a.or3(d, g), b.or3(e, h), c.or3(f, i)])
}

/// The digits found in at least two of the triads.
#[inline(always)]
pub(crate) fn in_several<V: Words>([a, b, c]: Triads<V>) -> V {
    a.and(b).or(a.or(b).and(c))
}

/// The digits that each line of a box may keep: those that the other two boxes along those lines
/// can take in the other two.
#[inline(always)]
pub(crate) fn open_lines<V: Words>([a0, a1, a2]: Triads<V>, [b0, b1, b2]: Triads<V>) -> Triads<V> {
    [a1.and(b2).or(a2.and(b1)), a2.and(b0).or(a0.and(b2)), a0.and(b1).or(a1.and(b0))]
}

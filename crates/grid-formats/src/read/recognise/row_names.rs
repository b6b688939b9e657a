//! R's tables, whose header skips the first field of each row: `puzzle,n` over `1,PUZZLE,3`.

use std::cmp::Ordering;

use grid_core::text::internals::boards;

use super::columns::Field;
use super::names::{Names, Role};
use crate::read::Options;

/// Whether rows of one width start with a name that the header lacks. A field too many may as well be
/// the last, so this goes by where the puzzle and the solution stand under their names.
pub fn skips_row_names(names: &[String], sample: &[Vec<Field<'_>>], options: &Options) -> bool {
    let Some(first) = sample.first().filter(|row| row.len() == names.len() + 1) else {
        return false;
    };
    let mut known = Names::new(options);
    let roles = Vec::from_iter(names.iter().map(|name| known.role(name)));
    // `clues` names the puzzle only where nothing surer does.
    let surest = roles.iter().copied().min().filter(|role| role.is_puzzle());
    // `None` if the field holds no board.
    let is_full = |field: &Field<'_>| {
        boards(&field.text, 1, options.hints).first().map(|found| found.is_full)
    };
    // A board under an id's name outweighs one that fits: in `id,solution` over `1,PUZZLE,SOLUTION`,
    // the 1 is no row name.
    let fit = |(&role, field): (&Role, &Field<'_>)| match (role, is_full(field)) {
        (Role::Solution, Some(true)) => 2,
        (Role::Id { .. }, Some(_)) => -3,
        (_, Some(false)) if Some(role) == surest => 2,
        (_, Some(true)) if Some(role) == surest => 1,
        _ => 0,
    };
    let fitting = |skipped: usize| -> i32 {
        sample.iter().flat_map(|row| roles.iter().zip(&row[skipped..])).map(fit).sum()
    };
    match fitting(1).cmp(&fitting(0)) {
        // A board is no row name, and an empty last field is a trailing comma.
        Ordering::Equal => {
            first.iter().position(|field| is_full(field).is_some()).is_some_and(|at| at > 0)
                && sample.iter().flat_map(|row| row.last()).any(|last| !last.text.is_empty())
        }
        order => order.is_gt(),
    }
}

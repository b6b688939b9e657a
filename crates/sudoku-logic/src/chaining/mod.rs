//! Chains from 8.5 up, and the plain chains that they use inside a supposition.
//!
//! The scale rates a step by the proof that its own search happens to meet first, so the order of
//! every loop here matters. The speed comes from doing less in that same order: bit sets decide
//! which inner chains exist and how long they are, a proof is built only when a length depends on
//! it, and what inner chains remove from a set of candidates is worked out once.

mod bits;
mod cases;
mod dynamic;
mod export;
mod graph;
mod level;
mod locked;
mod loops;
mod marks;
mod plain;
mod proof;
mod shortlist;
mod support;
mod trail;
mod walk;

use grid_core::{Budget, GaveUp};
use sudoku_simd::Solver;

pub use self::cases::BASE as LOWEST_CASES;
pub use self::dynamic::Memory;
use self::dynamic::Search;
use self::graph::with_graph;
use self::level::Level;
use self::loops::Loops;
use self::marks::Marks;
pub use self::proof::rate;
use self::proof::{Argument, Links};
use self::shortlist::Shortlist;
use crate::position::Position;
use crate::{Rating, Step};

pub const LOWEST_CHAIN: Rating = Links::OneDigit.cycle_base();

/// The easiest cycle or forcing chain.
pub fn find_chain(position: &Position) -> Option<Step> {
    let marks = Marks::new(position);
    let (open, mut shortlist) = (marks.open(), Shortlist::best_of_all(&marks));
    let proof = with_graph!(&marks, &open, |graph| {
        plain::forcing_chains(graph, &mut shortlist);
        let found = shortlist.into_best()?;
        let Argument::Chain(links) = found.argument else { unreachable!("no cycle was offered") };
        let rival = (rate(links.chain_base(), found.length), found.length);
        Loops::new(graph)
            .easiest(&open, rival)
            .unwrap_or_else(|| plain::prove(&marks, &open, found))
    });
    Some(export::step(&proof, &marks))
}

/// The shortest cell or region forcing chains. There must be no forcing chain.
pub fn find_cases(position: &Position) -> Option<Step> {
    let marks = Marks::new(position);
    let (open, mut shortlist) = (marks.open(), Shortlist::best_of_all(&marks));
    with_graph!(&marks, &open, |graph| cases::search(graph, &mut shortlist));
    Some(export::step(&cases::prove(&marks, &open, shortlist.into_best()?), &marks))
}

/// The budget ran out while looking for a step that rates `at_least` so much.
#[derive(Clone, Copy, Debug)]
pub struct Interrupted {
    pub at_least: Rating,
    pub why: GaveUp,
}

/// The shortest step of the lowest level that has one, trying no level whose base is above `cap`.
/// No easier technique may have a step.
pub fn find_dynamic(
    position: &Position,
    cap: Rating,
    memory: &mut Memory,
    budget: &Budget,
) -> Result<Option<Step>, Interrupted> {
    let mut levels = Level::all().take_while(|level| level.base() <= cap).peekable();
    // With several solutions no level need have a step, and the deepest would take days to say so.
    if levels.peek().is_none() || Solver::new().count(position.grid(), 2) != 1 {
        return Ok(None);
    }
    let marks = Marks::new(position);
    let open = marks.open();
    memory.keep_within(&open);
    let mut search = Search::new(marks.clone(), open, memory, budget);
    for level in levels {
        let interrupted = |why| Interrupted { at_least: level.base(), why };
        let mut shortlist = Shortlist::best_of_all(&marks);
        search.run(level, &mut shortlist).map_err(interrupted)?;
        if let Some(found) = shortlist.into_best() {
            return Ok(Some(export::step(&search.prove(found).map_err(interrupted)?, &marks)));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{outcome, sketch};

    #[test]
    fn a_ring_of_pairs_is_a_cycle() {
        let position = sketch(
            "r1c1: 12; r1c5: 23; r5c5: 34; r5c1: 14; 2 in row 1: r1c1 r1c5 r1c9; \
             3 in column 5: r1c5 r5c5; 4 in row 5: r5c1 r5c5; 1 in column 1: r1c1 r5c1 r9c1",
        );
        assert_eq!(outcome(find_chain(&position)), "6.6 cycle: Remove 1 from r9c1; 2 from r1c9.");
    }

    #[test]
    fn one_digit_is_cheaper_than_several() {
        let position = sketch("5 in row 1: r1c2 r1c7; 5 in column 1: r2c1 r7c1");
        assert_eq!(outcome(find_chain(&position)), "6.6 forcing-chain: Remove 5 from r7c7.");
        let position = sketch("r1c1: 12; r1c5: 13; r5c1: 23");
        assert_eq!(outcome(find_chain(&position)), "7.1 forcing-chain: Remove 3 from r5c5.");
    }

    #[test]
    fn links_that_do_not_join_give_nothing() {
        let position = sketch("5 in row 1: r1c2 r1c7; r9c9: 12");
        assert_eq!(outcome(find_chain(&position)), "nothing");
    }

    #[test]
    fn every_candidate_of_a_cell_leads_to_one_removal() {
        let position = sketch("r1c1: 123; r1c5: 13; r2c2: 23");
        assert_eq!(outcome(find_cases(&position)), "8.2 cell-forcing-chains: Remove 3 from r1c2.");
    }

    #[test]
    fn every_place_in_a_unit_leads_to_one_removal() {
        let position = sketch("5 in box 1: r1c2 r1c3 r2c1; 5 in column 7: r1c7 r7c7");
        assert_eq!(
            outcome(find_cases(&position)),
            "8.2 region-forcing-chains: Remove 5 from r7c1."
        );
    }
}

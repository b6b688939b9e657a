//! Chains in words, one implication to a line.

use grid_core::Unit;

use super::phrases::{all, any};
use crate::chain::{Cause, Chain, Inference};

/// `r4c7 is 5`, `r4c7 is not 5`, or the same of a group.
pub fn statement(&Inference { cells, digit, holds, .. }: &Inference) -> String {
    match (cells.only(), holds) {
        (Some(cell), true) => format!("{cell} is {digit}"),
        (Some(cell), false) => format!("{cell} is not {digit}"),
        (None, true) => format!("{} is {digit}", any(cells.iter())),
        (None, false) => format!("{} are not {digit}", all(cells.iter())),
    }
}

/// The statement, and why it follows.
fn reasoned(inference: &Inference) -> String {
    let statement = statement(inference);
    match (inference.cause, inference.holds) {
        (Cause::Assumed | Cause::Inner, _) => statement,
        (Cause::Cell, false) => format!("{statement} (same cell)"),
        (Cause::Cell, true) => format!("{statement} (its only other candidate)"),
        (Cause::Unit(unit), true) => format!("{statement} (nowhere else in {unit})"),
        (Cause::Unit(unit), false) => format!("{statement} (same {})", unit.kind()),
    }
}

/// The assumption, then a line for each digit that it forces.
fn lines(chain: &Chain) -> String {
    let mut text = String::new();
    for line in chain.inferences().split_inclusive(|inference| inference.holds) {
        let clauses: Vec<String> = line.iter().map(reasoned).collect();
        let opening = if text.is_empty() { "\nSuppose" } else { "\n  then" };
        text += &format!("{opening} {}", clauses.join(", so "));
    }
    text + "."
}

/// A chain's assumption and its last inference.
pub fn ends(chain: &Chain) -> (&Inference, &Inference) {
    let inferences = chain.inferences();
    (&inferences[0], &inferences[inferences.len() - 1])
}

pub fn strong_links(chain: &Chain) -> String {
    let (&Inference { cells, digit, .. }, last) = ends(chain);
    let either = any((cells | last.cells).iter());
    format!("follow the {digit}s.{}\nSo {either} is {digit}.", lines(chain))
}

pub fn cycle(chain: &Chain) -> String {
    let (first, last) = ends(chain);
    let truths = |holds| {
        let alike = chain.inferences().iter().filter(|inference| inference.holds == holds);
        all(alike.map(|&inference| statement(&Inference { holds: true, ..inference })))
    };
    format!(
        "a chain that runs both ways.{}\n\
         If instead {}, then {}, and the chain runs backwards.\n\
         So either {};\n  or {}.\n\
         A candidate that sees its digit in both cases is false.",
        lines(chain),
        statement(&Inference { holds: true, ..*first }),
        statement(&Inference { holds: false, ..*last }),
        truths(true),
        truths(false),
    )
}

pub fn forcing_chain(chain: &Chain) -> String {
    format!("a supposition that refutes itself.{}\nThat is a contradiction.", lines(chain))
}

/// Each true inference on a line, with what rules out the other places in its unit.
pub fn nishio(chain: &Chain) -> String {
    let inferences = chain.inferences();
    let (first, last) = ends(chain);
    let mut text = format!("follow the {}s.\nSuppose {}", first.digit, statement(first));
    for (index, inference) in inferences.iter().enumerate() {
        if let (Cause::Unit(unit), true) = (inference.cause, inference.holds) {
            let earlier = &inferences[..index];
            let in_unit = |it: &&Inference| (it.cells - inference.cells).meets(unit.into());
            let lost = earlier.iter().filter(in_unit).map(|lost| ruled_out(lost, earlier));
            text += &format!(
                "\n  then {} (nowhere else in {unit}: {})",
                statement(inference),
                all(lost)
            );
        }
    }
    let denial = inferences.iter().find(|it| it.cells == last.cells && !it.holds).unwrap_or(last);
    format!("{text}.\nBut {}, a contradiction.", ruled_out(denial, inferences))
}

/// Why a false inference of a Nishio is false, given the inferences before it.
fn ruled_out(lost: &Inference, earlier: &[Inference]) -> String {
    let Cause::Unit(unit) = lost.cause else { return statement(lost) };
    let holder = earlier.iter().find(|it| it.holds && (it.cells - lost.cells).meets(unit.into()));
    let holder = all(holder.iter().flat_map(|holder| holder.cells()));
    format!("{} sees {holder}", all(lost.cells()))
}

pub fn cases(unit: Option<Unit>, chains: &[Chain]) -> String {
    let cases: String = chains.iter().map(lines).collect();
    format!("{}.{cases}\n{}", choices(unit, chains), common_end(chains))
}

/// That one of the chains' assumptions is right.
pub fn choices(unit: Option<Unit>, chains: &[Chain]) -> String {
    let (first, _) = ends(&chains[0]);
    let starts = chains.iter().map(|chain| ends(chain).0);
    match unit {
        Some(unit) => {
            format!("in {unit}, {} is in {}", first.digit, any(starts.flat_map(Inference::cells)))
        }
        None if starts.clone().any(|it| !it.holds) => format!("{}, or it is not", statement(first)),
        None => format!("{} is {}", all(first.cells()), any(starts.map(Inference::digit))),
    }
}

pub fn common_end(chains: &[Chain]) -> String {
    format!("In every case {}.", statement(ends(&chains[0]).1))
}

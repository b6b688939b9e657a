//! Dynamic chains as a tree. Under a supposition come the things that it forces, and under each of
//! those its reasons. An inner chain is a tree of its own, behind a bar.

use grid_core::Unit;

use super::chains::{self, statement};
use super::phrases::all;
use crate::Technique;
use crate::chain::{Cause, Chain, Inference, InnerStep};

/// The argument of a dynamic step. `unit` is the one whose places are its cases.
pub fn argument(unit: Option<Unit>, chains: &[Chain]) -> String {
    let trees: String = chains.iter().map(tree).collect();
    let [chain] = chains else {
        let (choices, end) = (chains::choices(unit, chains), chains::common_end(chains));
        return format!("{choices}.{trees}\n{end}");
    };
    let (_, clash) = chains::ends(chain);
    let (cell, digit) = (all(clash.cells()), clash.digit);
    format!(
        "a supposition that leads to a contradiction.{trees}\n\
         So {cell} both is and is not {digit}, which is impossible."
    )
}

/// Each line has a newline before it.
fn tree(chain: &Chain) -> String {
    let (first, last) = chains::ends(chain);
    let mut text = format!("\nSuppose {}", statement(first));
    for (index, inference) in chain.inferences().iter().enumerate().skip(1) {
        if let Some(earlier) = same_step_earlier(chain, index) {
            let (claim, earlier) = (statement(inference), statement(earlier));
            text += &format!("\n  then {claim} (by the step that showed {earlier})");
            continue;
        }
        let why = match (chain.inner_step(index), inference.cause) {
            (Some(inner), _) => inner_summary(inner),
            (_, Cause::Unit(unit)) if inference.holds => format!("nowhere else in {unit}"),
            _ if inference.holds => "its last candidate".to_owned(),
            // What a rival rules out is told where it is used, unless it is what the chain is after.
            _ => {
                if (inference.cells, inference.digit) == (last.cells, last.digit) {
                    text += &format!("\n  then {}", ruled_out(chain, index));
                }
                continue;
            }
        };
        text += &format!("\n  then {} ({why})", statement(inference));
        text += &reasons(chain, index);
        for line in chain.inner_step(index).map(inner_chains).unwrap_or_default().lines() {
            text += &format!("\n    | {line}");
        }
    }
    text
}

/// The first inference that the same inner step gave, if the one at `index` is not the first.
fn same_step_earlier(chain: &Chain, index: usize) -> Option<&Inference> {
    chain.inner_step(index)?;
    let first = chain.grounds.iter().position(|grounds| *grounds == chain.grounds[index])?;
    (first < index).then(|| &chain.inferences()[first])
}

/// A line for each premise that has none of its own, and one line for all the others.
fn reasons(chain: &Chain, index: usize) -> String {
    let has_line =
        |at: &usize| matches!(chain.inferences()[*at].cause, Cause::Assumed | Cause::Inner);
    let premises = chain.grounds[index].premises.iter().copied();
    let (told, untold): (Vec<usize>, Vec<usize>) = premises.partition(has_line);
    let told = all(told.into_iter().map(|at| statement(&chain.inferences()[at])));
    let told = (!told.is_empty()).then(|| format!("{told} (see above)"));
    let lines = untold.into_iter().map(|at| ruled_out(chain, at)).chain(told);
    lines.map(|line| format!("\n    since {line}")).collect()
}

/// A false inference, and the true one that rules it out.
fn ruled_out(chain: &Chain, index: usize) -> String {
    let inference = &chain.inferences()[index];
    let rival = &chain.inferences()[chain.grounds[index].premises[0]];
    let why = match inference.cause {
        Cause::Unit(unit) => format!("same {} as {}", unit.kind(), all(rival.cells())),
        _ => format!("it is {}", rival.digit),
    };
    format!("{} ({why})", statement(inference))
}

/// What an inner step sees, or just its name if its chains follow.
fn inner_summary(inner: &InnerStep) -> String {
    let (cells, digits) = (all(inner.cells.iter()), all(inner.digits));
    let seen = match (inner.technique, &inner.units[..]) {
        (Technique::Pointing | Technique::Claiming, [base, cover]) => {
            format!("in {base}, {digits} now fits only in {cover}")
        }
        (Technique::HiddenPair, [unit]) => format!("in {unit}, {digits} now fit only in {cells}"),
        (Technique::NakedPair, _) => format!("{cells} can now hold only {digits}"),
        (Technique::XWing, [a, b, c, d]) => {
            format!("in {a} and {b}, {digits} now fits only in {c} and {d}")
        }
        _ => return format!("by the {} below", inner.technique.title().to_lowercase()),
    };
    format!("{}: {seen}", inner.technique.title())
}

/// An inner step's chains in words, if it has any.
fn inner_chains(inner: &InnerStep) -> String {
    let unit = inner.units.first().copied();
    let refuted = |argument: String, chain| {
        let (&first, _) = chains::ends(chain);
        format!("{argument} So {}.", statement(&Inference { holds: !first.holds, ..first }))
    };
    let argument = match (inner.technique, &inner.chains[..]) {
        (_, []) => return String::new(),
        (Technique::Cycle, [chain]) => chains::cycle(chain),
        (Technique::ForcingChain, [chain]) => refuted(chains::forcing_chain(chain), chain),
        (Technique::CellForcingChains | Technique::RegionForcingChains, cases) => {
            chains::cases(unit, cases)
        }
        (_, [chain]) => refuted(argument(unit, &inner.chains), chain),
        (_, cases) => argument(unit, cases),
    };
    format!("{}: {argument}", inner.technique.title())
}

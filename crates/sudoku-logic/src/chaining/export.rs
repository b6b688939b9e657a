//! From a proof to the step that a caller sees.

use grid_core::DigitSet;

use super::locked::{Locked, Shape};
use super::loops;
use super::marks::{BOX, CELL, Group, Id, Ids, Marks};
use super::proof::{Argument, Found, Line, Proof, Why};
use crate::candidate::CandidateSet;
use crate::cell_set::CellSet;
use crate::chain::{Cause, Chain, Grounds, Inference, InnerStep};
use crate::pattern::Pattern;
use crate::step::Finding;
use crate::{Step, Technique};

/// `marks` are the candidates among which the proof was found.
pub fn step(proof: &Proof, marks: &Marks) -> Step {
    let InnerStep { technique, cells, units, mut chains, .. } = inner_chain(proof);
    let Found { argument, conclusion, .. } = proof.found;
    if argument.level().is_none() {
        chains.iter_mut().for_each(|chain| chain.grounds.clear());
    }
    let unit = units.first().copied();
    let pattern = match argument {
        Argument::Chain(_) => Pattern::ForcingChain(chains.remove(0)),
        Argument::Cycle { .. } => Pattern::Cycle(chains.remove(0)),
        Argument::Cases(_) => Pattern::Cases { unit, chains },
        _ => Pattern::Dynamic { unit, chains },
    };
    let finding = Finding { technique, rating: proof.rating, cells, pattern };
    if technique != Technique::Cycle {
        return finding.proves(conclusion.id.into(), conclusion.holds);
    }
    let mut gone = CandidateSet::EMPTY;
    let cycle = proof.branches[0].iter().map(|line| line.statement);
    loops::victims(marks, cycle).for_each(|id| gone.insert(id.into()));
    finding.eliminates(gone)
}

fn inner_chain(proof: &Proof) -> InnerStep {
    let argument = proof.found.argument;
    let chains = match argument {
        Argument::Contradiction(_) => vec![chain(proof.branches.iter().flatten())],
        // Its first line comes round again as its last.
        Argument::Cycle { .. } => vec![chain(proof.branches[0].iter().skip(1))],
        _ => proof.branches.iter().map(|lines| chain(lines.iter())).collect(),
    };
    let technique = match argument {
        Argument::Chain(_) => Technique::ForcingChain,
        Argument::Cycle { .. } => Technique::Cycle,
        Argument::Cases(group) if group.kind() == CELL => Technique::CellForcingChains,
        Argument::Cases(_) => Technique::RegionForcingChains,
        Argument::Double(level, _) | Argument::Split(level, _) | Argument::Contradiction(level) => {
            level.technique()
        }
    };
    let units = match argument {
        Argument::Cases(group) | Argument::Split(_, group) => Vec::from_iter(group.unit()),
        _ => Vec::new(),
    };
    let cells = chains.iter().map(Chain::all_cells).collect();
    InnerStep { technique, cells, digits: DigitSet::EMPTY, units, chains }
}

fn inner_pattern(locked: &Locked) -> InnerStep {
    let Locked { shape, bases, covers, .. } = *locked;
    let union = |[a, b]: [Group; 2]| a.member_set() | b.member_set();
    let shared = (union(bases) & union(covers)).iter().map(Id::new);
    let mut units: Vec<_> = bases.into_iter().chain(covers).filter_map(Group::unit).collect();
    units.dedup();
    let technique = match shape {
        Shape::Intersection if bases[0].kind() == BOX => Technique::Pointing,
        Shape::Intersection => Technique::Claiming,
        Shape::HiddenPair => Technique::HiddenPair,
        Shape::NakedPair => Technique::NakedPair,
        Shape::XWing => Technique::XWing,
    };
    let cells: CellSet = shared.clone().map(Id::cell).collect();
    InnerStep { technique, cells, digits: shared.map(Id::digit).collect(), units, chains: vec![] }
}

/// The chain of these lines, each kept where it first comes.
fn chain<'a>(lines: impl Iterator<Item = &'a Line>) -> Chain {
    let mut kept: Vec<&Line> = Vec::new();
    let (mut inferences, mut grounds) = (Vec::new(), Vec::new());
    for line in lines {
        if kept.iter().any(|earlier| earlier.statement == line.statement) {
            continue;
        }
        let id = line.statement.id;
        let in_group = |group: Group| group.unit().map_or(Cause::Cell, Cause::Unit);
        let (cause, needed, inner) = match &line.why {
            Why::Supposed => (Cause::Assumed, Ids::EMPTY, None),
            _ if kept.is_empty() => (Cause::Assumed, Ids::EMPTY, None),
            Why::Rival(rival) => (in_group(rival.shared_group(id)), Ids::only(rival.index()), None),
            Why::Last(group) => {
                (in_group(*group), group.member_set() - Ids::only(id.index()), None)
            }
            Why::Locked(locked) => (Cause::Inner, locked.absent(), Some(inner_pattern(locked))),
            Why::Inner(proof) => (Cause::Inner, proof.absent, Some(inner_chain(proof))),
        };
        let wanted = matches!(line.why, Why::Rival(_));
        let is_premise =
            |it: &Line| it.statement.holds == wanted && needed.contains(it.statement.id.index());
        let premises = (0..kept.len()).filter(|&index| is_premise(kept[index])).collect();
        inferences.push(Inference::about(id.into(), line.statement.holds, cause));
        grounds.push(Grounds { premises, inner });
        kept.push(line);
    }
    Chain { inferences, grounds }
}

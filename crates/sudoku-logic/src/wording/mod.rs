//! Steps in words. Nothing here deduces anything.
//!
//! A step reads `Title (rating): argument. Conclusion.`, and each argument ends with a full stop.

mod basics;
mod board;
mod chains;
mod dynamic;
pub(crate) mod phrases;
mod uniqueness;
mod walkthrough;
mod wings;

use std::fmt;

pub use self::phrases::conclusion;
use crate::Step;
use crate::pattern::Pattern;

/// As wide as a step's number.
const INDENT: &str = "     ";

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, rating) = (self.technique.title(), self.rating);
        write!(f, "{title} ({rating}): {} {}", argument(self), conclusion(self))
    }
}

fn argument(step: &Step) -> String {
    match &step.pattern {
        Pattern::LastCell(unit) => basics::last_cell(step, *unit),
        Pattern::HiddenSingle { unit, others } => basics::hidden_single(step, *unit, *others),
        Pattern::NakedSingle => basics::naked_single(step),
        Pattern::Intersection { digit, base, cover, single } => {
            basics::intersection(step, *digit, [*base, *cover], *single)
        }
        Pattern::NakedSubset(subset) => basics::naked_subset(subset),
        Pattern::HiddenSubset(subset) => basics::hidden_subset(step, subset),
        Pattern::Fish { digit, bases, covers } => basics::fish(*digit, bases, covers),
        Pattern::Wing(wing) => wings::wing(wing),
        Pattern::AlmostLocked(pattern) => wings::almost_locked(pattern),
        Pattern::Aligned { cells, exclusions } => wings::aligned(cells, exclusions),
        Pattern::UniqueLoop { ring, digits, escape } => uniqueness::ring(ring, *digits, escape),
        Pattern::Grave(escape) => uniqueness::grave(escape),
        Pattern::StrongLinks(chain) => chains::strong_links(chain),
        Pattern::Cycle(chain) => chains::cycle(chain),
        Pattern::ForcingChain(chain) => chains::forcing_chain(chain),
        Pattern::Nishio(chain) => chains::nishio(chain),
        Pattern::Cases { unit, chains } => chains::cases(*unit, chains),
        Pattern::Dynamic { unit, chains } => dynamic::argument(*unit, chains),
    }
}

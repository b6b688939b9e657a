//! What a setter wrote for people, and no solver reads.

/// A puzzle's words and drawings. They are kept for writing it back, and never solved by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Notes {
    /// The puzzle's name.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// The rules in words. They may add to the puzzle's [`Rule`](super::Rule)s, or redefine them.
    pub rule_text: Option<String>,
    /// Lines, shapes, labels and colours that are no rules.
    pub drawings: Vec<Drawing>,
}

/// Something on the board that is no rule, kept as the f-puzzles format states it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Drawing {
    kind: String,
    json: String,
    is_explained: bool,
}

impl Drawing {
    #[doc(hidden)]
    pub fn new(kind: impl Into<String>, json: impl Into<String>, is_explained: bool) -> Self {
        Self { kind: kind.into(), json: json.into(), is_explained }
    }

    /// Its key in the f-puzzles format, such as `line`, `circle` or `text`.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Its entry under that key.
    pub fn json(&self) -> &str {
        &self.json
    }

    /// Whether it is known to add no rule: it is the picture of one that the puzzle has, or a
    /// setting such as fog. Any other drawing may stand for a rule that only the text explains.
    pub fn is_explained(&self) -> bool {
        self.is_explained
    }
}

impl Notes {
    /// What may hold a rule and is not solved by, as in `the rule text and 3 drawings (2 line, 1
    /// text)`. It is worth telling a person whose puzzle has no solution, or several.
    pub fn unused(&self) -> Option<String> {
        let mut kinds: Vec<(&str, usize)> = Vec::new();
        for drawing in self.drawings.iter().filter(|drawing| !drawing.is_explained) {
            match kinds.iter_mut().find(|(kind, _)| *kind == drawing.kind) {
                Some((_, count)) => *count += 1,
                None => kinds.push((&drawing.kind, 1)),
            }
        }
        let counts: Vec<_> = kinds.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
        let drawings = match kinds.iter().map(|(_, count)| count).sum() {
            0 => None,
            1 => Some(format!("1 drawing ({})", kinds[0].0)),
            total @ 2usize.. => Some(format!("{total} drawings ({})", counts.join(", "))),
        };
        let text = self.rule_text.as_ref().map(|_| "the rule text".to_owned());
        text.into_iter().chain(drawings).reduce(|text, drawings| format!("{text} and {drawings}"))
    }
}

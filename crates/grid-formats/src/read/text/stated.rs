//! Rules that a text states beside its boards, in prose or as `name = value`.

use grid_core::text::internals::{Node, Place, Ruling, Sorter, Source, Value, has_long_word};
use grid_core::text::{ReadError, Setting};
use grid_core::{Board, Puzzle};

use crate::read::Options;
use crate::read::recognise::wording::{adds_a_rule, has_word, names_a_variant, titles_a_variant};
use crate::read::recognise::{Names, Role, rules};

/// A rule that more lines of prose than this part from the next board is hardly about it.
const FARTHEST: usize = 12;
/// The most of a sentence that is carried over a line's end, in bytes.
const LONGEST_SENTENCE: usize = 300;
/// No board has more rules and sides of boxes than this.
const MOST_SETTINGS: usize = 8;

#[derive(Clone, Debug, Default)]
struct InForce {
    refusal: Option<ReadError>,
    /// The assignments before the first board.
    settings: Vec<(Role, Node)>,
}

impl Ruling for InForce {
    fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, ReadError> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        self.settings.iter().try_fold(puzzle.clone(), |puzzle, (role, setting)| {
            // A box that does not fit the board measures something else.
            rules::Rules::new(&[(*role, setting)])
                .apply(&puzzle)
                .or_else(|fault| if *role <= Role::BoxWidth { Ok(puzzle) } else { Err(fault) })
        })
    }
}

#[derive(Debug)]
pub struct Stated {
    names: Names,
    in_force: InForce,
    /// How many boards came before the refusal, and how many lines of prose have followed it.
    refused_at: (u64, usize),
    /// The sentence that a line left unfinished, and that line.
    sentence: (String, u64),
    has_warned: bool,
}

fn has_words(text: &str) -> bool {
    // The symbols of a board end at `P`, but for the largest.
    let is_letter = |byte: &u8| matches!(byte, b'a'..=b'w' | b'Q'..=b'W');
    text.bytes().any(|byte| is_letter(&byte))
        && text.bytes().filter(u8::is_ascii_alphabetic).nth(3).is_some()
}

/// Whether the line is like `8 = r1c1 + r1c2`.
fn is_cage(text: &str) -> bool {
    let mut words =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let is_cell = |word: &str| matches!(word.as_bytes(), [b'r' | b'R', _, b'c' | b'C', _]);
    words.next().is_some_and(|sum| sum.parse::<u8>().is_ok())
        && words.clone().nth(1).is_some()
        && words.all(is_cell)
}

impl Stated {
    pub fn new(options: &Options) -> Self {
        let (in_force, refused_at, sentence, has_warned) = Default::default();
        Self { names: Names::new(options), in_force, refused_at, sentence, has_warned }
    }

    pub fn read(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        let text = source.text.trim();
        let is_object = text.contains('{') && text.contains(':') && !text.contains("</");
        if !has_words(text) || is_object || self.names.role("rules") == Role::Ignored {
            return;
        }
        // A section or an item of a list has settings of its own.
        let is_section = text.starts_with('[') && text.ends_with(']') || text.starts_with("- ");
        if is_section && !self.in_force.settings.is_empty() {
            sorter.close();
            self.in_force.settings.retain(|_| sorter.pairs.count == 0);
            self.publish(sorter);
        }
        let mut is_setting = false;
        for statement in text.split(';').take(MOST_SETTINGS) {
            is_setting |= self.read_assignment(source, statement, sorter);
        }
        if !is_setting {
            self.read_prose(source, sorter);
        }
    }

    /// Gives whether the statement assigns to the name of a rule.
    fn read_assignment(&mut self, source: Source<'_>, text: &str, sorter: &mut Sorter) -> bool {
        let parts = text.split_once('=').or_else(|| text.split_once(':'));
        let Some((left, value)) = parts.filter(|(left, _)| left.len() < 60 && !left.contains('('))
        else {
            return false;
        };
        let names = left.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
        let mut roles = names.map(|name| (self.names.role(name), name));
        let Some((role, name)) =
            roles.rfind(|(role, _)| role.may_state_rule() || *role == Role::Ignored)
        else {
            return false;
        };
        let is_list = value.trim_start().starts_with(['[', '{']);
        let value = value.split(['#', '%', '/']).next().unwrap_or_default();
        let value = value.trim_matches(|c| " \t,\"'()[]".contains(c));
        let is_on = ["true", "yes", "1"].iter().any(|on| value.eq_ignore_ascii_case(on));
        let is_variant = |text| names_a_variant(text) || titles_a_variant(text);
        let is_set = match role {
            Role::Ignored => return true,
            Role::Box | Role::BoxHeight | Role::BoxWidth => {
                value.chars().all(|c| c.is_ascii_digit() || "x×, ".contains(c))
            }
            Role::Diagonals if is_on => true,
            Role::Regions | Role::Diagonals | Role::Cages if is_list || value.len() > 15 => {
                self.warn(source, sorter);
                return true;
            }
            Role::Rule => is_on && is_variant(&name.replace('_', " ")),
            Role::RuleText | Role::Label => is_variant(value),
            _ => false,
        };
        if is_set {
            let place = Place { line: source.line, text: source.text.into(), offset: 0 };
            let setting = Node { key: Some(name.into()), value: Value::text(value), place };
            self.set((role, setting), sorter);
        }
        is_set || role <= Role::Rule && !value.contains(' ')
    }

    fn set(&mut self, setting: (Role, Node), sorter: &mut Sorter) {
        sorter.close();
        let settings = &mut self.in_force.settings;
        let count = settings.len();
        settings.retain(|(_, other)| other.name() != setting.1.name());
        if sorter.pairs.count == 0 && settings.len() < MOST_SETTINGS {
            settings.push(setting);
        } else {
            // It may belong to the board before it or to the one after, so it is given to neither.
            let (is_replaced, place) = (settings.len() < count, setting.1.place.clone());
            let is_box = setting.0 <= Role::BoxWidth;
            let alone = InForce { refusal: None, settings: vec![setting] };
            let changes = |board: Puzzle| alone.apply(&board).ok() != Some(board);
            let last = Board::new(vec![0; sorter.pairs.last_cells]).map(Puzzle::from);
            if is_replaced || !is_box || last.is_ok_and(changes) {
                self.warn(place.source(), sorter);
            }
        }
        self.publish(sorter);
    }

    fn read_prose(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        let (start, line) = std::mem::take(&mut self.sentence);
        let start = if line + 1 == source.line { &start } else { "" };
        let text = format!("{start} {}", source.text);
        // A comment in code speaks of how the code works, unless it says that it gives rules.
        let is_comment = source.text.trim_start().starts_with(['#', '/', '*', '%']);
        let is_rule = adds_a_rule(&text);
        if is_rule && (!is_comment || has_word(&text, "rule rules")) {
            sorter.close();
            let cause = "these \"rules\" go beyond classic Sudoku, and are not read";
            self.in_force.refusal = Some(source.fault(0, cause).with_setting(Setting::Ignore));
            self.refused_at = (sorter.pairs.count, 0);
            return self.publish(sorter);
        }
        if self.in_force.refusal.is_some() {
            sorter.close();
            self.refused_at.1 += 1;
            let is_over = match sorter.pairs.count > self.refused_at.0 {
                true => has_word(source.text, "classic normal standard regular"),
                false => self.refused_at.1 > FARTHEST,
            };
            if is_over {
                self.finish(sorter);
            }
        }
        let is_titled = || !has_long_word(source.text) && titles_a_variant(source.text);
        if !self.has_warned
            && (is_rule || names_a_variant(source.text) || is_titled() || is_cage(source.text))
        {
            self.warn(source, sorter);
        }
        let unfinished = text.rsplit(['.', '!', '?', ';']).next().unwrap_or_default();
        if unfinished.len() < LONGEST_SENTENCE {
            self.sentence = (unfinished.into(), source.line);
        }
    }

    fn warn(&mut self, source: Source<'_>, sorter: &mut Sorter) {
        if !std::mem::replace(&mut self.has_warned, true) {
            let fault =
                source.fault(0, "this speaks of \"rules\" that the boards are read without");
            sorter.pairs.push_fault(fault.with_setting(Setting::Ignore).into_warning());
        }
    }

    fn publish(&self, sorter: &mut Sorter) {
        let is_any = self.in_force.refusal.is_some() || !self.in_force.settings.is_empty();
        sorter.pairs.ruling = is_any.then(|| Box::new(self.in_force.clone()) as _);
    }

    /// Ends the refusal. If no board has met it, it becomes a warning.
    pub fn finish(&mut self, sorter: &mut Sorter) {
        sorter.close();
        let unmet =
            self.in_force.refusal.take().filter(|_| sorter.pairs.count == self.refused_at.0);
        if let Some(fault) = unmet.filter(|_| !std::mem::replace(&mut self.has_warned, true)) {
            sorter.pairs.push_fault(fault.into_warning());
        }
        self.publish(sorter);
    }
}

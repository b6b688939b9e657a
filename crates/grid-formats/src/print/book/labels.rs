//! A book's own words.

use std::fmt;
use std::str::FromStr;

use grid_core::text::Lang;

use crate::names::{ParseNameError, named};
use crate::print::font::one_line;

named! {
    /// Something that a book has a word for.
    Label {
        /// the heading of the puzzles, where there are no chapters.
        Puzzles = "puzzles",
        /// the heading of the solutions.
        Solutions = "solutions",
        /// the heading of the table of contents.
        Contents = "contents",
        /// the heading of the introduction.
        Intro = "intro",
        /// a puzzle's number, which stands in place of `{}`, or else after the words.
        Number = "number",
        /// a difficulty.
        Easy = "easy",
        /// a difficulty.
        Medium = "medium",
        /// a difficulty.
        Hard = "hard",
        /// a difficulty.
        Diabolical = "diabolical",
        /// a board with several solutions.
        Multiple = "multiple",
        /// a board with no solution.
        NoSolution = "none",
        /// a board whose givens clash.
        Invalid = "invalid",
        /// a board that was not solved in time.
        Unproved = "unproved",
        /// a queen's board with no walk.
        WrongBoard = "wrong-board",
    }
}

impl Label {
    fn english_and_russian(self) -> (&'static str, &'static str) {
        match self {
            Self::Puzzles => ("Puzzles", "Задачи"),
            Self::Solutions => ("Solutions", "Ответы"),
            Self::Contents => ("Contents", "Содержание"),
            Self::Intro => ("How to play", "Правила"),
            Self::Number => ("{}", "{}"),
            Self::Easy => ("Easy", "Легко"),
            Self::Medium => ("Medium", "Средне"),
            Self::Hard => ("Hard", "Сложно"),
            Self::Diabolical => ("Diabolical", "Очень сложно"),
            Self::Multiple => ("Several solutions", "Несколько решений"),
            Self::NoSolution => ("No solution", "Нет решения"),
            Self::Invalid => ("The givens clash", "Противоречие в условии"),
            Self::Unproved => ("Not proved unique", "Единственность не доказана"),
            Self::WrongBoard => ("Wrong board", "Неверная доска"),
        }
    }
}

/// The words for each [`Label`]. The default is English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    lang: Lang,
    own: Vec<(Label, String)>,
}

impl Default for Labels {
    fn default() -> Self {
        Self::new(Lang::En)
    }
}

impl Labels {
    /// The words of this language.
    pub fn new(lang: Lang) -> Self {
        Self { lang, own: Vec::new() }
    }

    /// Sets other words for one label.
    #[must_use]
    pub fn with(mut self, label: Label, words: impl AsRef<str>) -> Self {
        self.own.retain(|(other, _)| *other != label);
        self.own.push((label, one_line(words.as_ref())));
        self
    }

    /// The words for `label`.
    pub fn get(&self, label: Label) -> &str {
        let (english, russian) = label.english_and_russian();
        let usual = if self.lang == Lang::Ru { russian } else { english };
        self.own.iter().find(|(other, _)| *other == label).map_or(usual, |(_, words)| words)
    }

    pub(super) fn numbered(&self, number: u64) -> String {
        match self.get(Label::Number) {
            pattern if pattern.contains("{}") => pattern.replace("{}", &number.to_string()),
            words => format!("{words} {number}").trim_start().to_owned(),
        }
    }
}

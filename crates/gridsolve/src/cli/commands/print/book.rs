//! From the flags to a booklet and its chapters' names, all checked before any input is read.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Difficulty;
use crate::formats::print::{Booklet, Font, Label, Labels, PrintError};
use anyhow::{Context, Result, anyhow, ensure};

use super::flags::Flags;
use crate::cli::input::{Input, Origin};
use crate::cli::report::{cause_of, counted, shown};

pub struct Book {
    pub booklet: Booklet,
    /// A name for each input, or none at all.
    pub chapters: Vec<String>,
}

impl Book {
    pub fn new(flags: &Flags, inputs: &[Input]) -> Result<Self> {
        let (book, booklet) = (&flags.book, booklet(flags)?);
        booklet.check_room().map_err(with_advice)?;
        let check = |place: &dyn Display, text: &str| {
            booklet
                .check_text(text)
                .map_err(|error| in_text(error, text))
                .context(place.to_string())
        };
        let texts = [
            ("--title", &book.title),
            ("--subtitle", &book.subtitle),
            ("--author", &book.author),
            ("--intro", &book.intro),
        ];
        for (flag, text) in texts {
            check(&flag, text.as_deref().unwrap_or_default())?;
        }
        for (label, words) in &flags.own_labels {
            check(&format_args!("--label {label}"), words)?;
        }

        let (mut chapters, labels) = (book.chapter_names.clone(), flags.labels());
        if book.chapters && chapters.is_empty() {
            chapters = inputs.iter().map(|input| chapter_name(input, &labels)).collect();
        }
        ensure!(
            chapters.is_empty() || chapters.len() == inputs.len(),
            "--chapter is needed once for each input file, but found {} for {}",
            counted(chapters.len() as u64, "name"),
            counted(inputs.len() as u64, "file")
        );
        for (name, input) in chapters.iter().zip(inputs) {
            check(&format_args!("the chapter of {input}"), name)?;
        }
        Ok(Self { booklet, chapters })
    }
}

fn booklet(flags: &Flags) -> Result<Booklet> {
    let book = &flags.book;
    let mut booklet = Booklet::new()
        .with_title(book.title.as_deref().unwrap_or_default())
        .with_intro(book.intro.as_deref().unwrap_or_default())
        .with_contents(book.contents)
        .with_page_size(flags.paper)
        .with_gutter(book.gutter.unwrap_or_default())
        .with_per_page(flags.per_page)
        .with_first_number(flags.first_number)
        .with_black(flags.black)
        .with_labels(flags.labels());
    booklet = book.margin.into_iter().fold(booklet, Booklet::with_margins);
    booklet = book.first_page.into_iter().fold(booklet, Booklet::with_first_page);
    booklet = book.solutions_per_page.into_iter().fold(booklet, Booklet::with_solutions_per_page);
    if book.title_page || book.subtitle.is_some() || book.author.is_some() {
        let [subtitle, author] =
            [&book.subtitle, &book.author].map(|it| it.as_deref().unwrap_or_default());
        booklet = booklet.with_title_page(subtitle, author);
    }
    for path in &book.fonts {
        booklet = booklet.with_font(font(path).with_context(|| format!("--font {}", shown(path)))?);
    }
    Ok(booklet)
}

/// `noto.ttc#2` is the third face of a collection.
fn font(path: &Path) -> Result<Font> {
    let split = path.to_str().filter(|_| !path.exists()).and_then(|path| path.rsplit_once('#'));
    let face = split.and_then(|(file, index)| Some((PathBuf::from(file), index.parse().ok()?)));
    let (file, index) = face.unwrap_or((path.to_owned(), 0));
    Ok(Font::new(fs::read(file).map_err(|error| anyhow!(cause_of(&error)))?, index)?)
}

/// `2-very_hard.txt` gives "Very hard", and `hard.txt` the label of that difficulty.
fn chapter_name(input: &Input, labels: &Labels) -> String {
    if matches!(input.origin, Origin::Stdin | Origin::Argument(_)) {
        return labels.get(Label::Puzzles).to_owned();
    }
    let file = input.path.file_name().unwrap_or_default().to_string_lossy();
    let stem = Path::new(file.trim_end_matches(".gz")).file_stem().unwrap_or_default();
    let stem = stem.to_string_lossy().replace(['_', '-'], " ");
    let is_ordinal = |word: &str| word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    let name =
        stem.split_once(' ').filter(|(first, _)| is_ordinal(first)).map_or(&*stem, |it| it.1);
    let mut letters = name.trim().chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let name: String = first.chain(letters).collect();
    difficulty_in(labels, &name).to_owned()
}

/// The label of the difficulty that `word` names, or else `word` itself.
pub fn difficulty_in<'a>(labels: &'a Labels, word: &'a str) -> &'a str {
    let name = word.to_lowercase();
    let label = name.parse::<Difficulty>().ok().and_then(|_| name.parse().ok());
    label.map_or(word, |label| labels.get(label))
}

fn in_text(error: PrintError, text: &str) -> anyhow::Error {
    let PrintError::Character(missing) = error else { return with_advice(error) };
    let line = text.lines().find(|line| line.contains(missing)).unwrap_or(text);
    let place = line.chars().take_while(|&character| character != missing).count() + 1;
    with_advice(error).context(format!("character {place} of \"{line}\""))
}

/// The error, with what to type next.
pub fn with_advice(error: PrintError) -> anyhow::Error {
    match error {
        PrintError::Character(_) => anyhow!("{error}; name a font that has it with --font FILE"),
        PrintError::NoRoom { .. } | PrintError::TooSmall { .. } => {
            anyhow!("{error}; use a larger --paper, less --margin or --gutter, or fewer to a page")
        }
        error => error.into(),
    }
}

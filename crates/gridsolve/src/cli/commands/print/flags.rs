//! The flags of `print`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use crate::formats::print::{Label, Labels, Length, Margins, PageSize, PerPage};
use crate::grid::text::Lang;
use crate::{Rating, Record};

use crate::cli::flags::{InputFlags, Timeout, max_rating, one_of};

/// Above this a rating takes tens to thousands of times longer, and changes no difficulty.
const MAX_RATING: &str = "8.7";

/// A line for each flag would not fit a screen. A test holds this to the flags below.
const HELP: &str = "\
{about}
{usage-heading} gridsolve print [OPTIONS] <-o FILE|--out DIR> [PATH]...

  -o, --output FILE     A .pdf, or an .svg for one board
  --out DIR             An SVG for each board and each solution instead
  --solutions           Add the solutions: at the back, or in an SVG
  --per-page N, --solutions-per-page N   1, 2, 4, 6, 9 or 12 [default: 4, 6]
  --paper SIZE          a4, a5, letter…, or 6x9in, 148x210mm [default: a4]
  --margin LENGTH       0.5in, 12mm, or TOP,SIDES,BOTTOM such as 15,12,20mm
  --gutter LENGTH       More margin at the binding, on facing pages
  --title TEXT          A heading for each page
  --title-page, --subtitle TEXT, --author TEXT   Start with a title page
  --chapters            A chapter for each input file, named after the file
  --chapter NAME        The same with your own names: once for each file
  --intro TEXT, --contents   Add a page of rules; a table of contents
  --first-number N, --first-page N   The first puzzle's and page's numbers
  --black               Black ink only
  --font FILE           A .ttf, .otf or .ttc; again for bold or another script
  --lang LANG           The labels' language: en or ru [default: en]
  --label KEY=TEXT      Your own word for solutions, number, easy, hard…
  --hide WHAT, --ids    Leave out rating or difficulty; show the puzzles' ids
  --max-rating R        Rate no higher; above R, print a + [default: 8.7]
  --timeout SECONDS     Time to solve each board, or none [default: 60]
  As for solve: PATH, --glob, --kind, --from, --size, --alphabet, --column,
  --ignore, -j or --jobs, -q or --quiet, -h or --help

Example: gridsolve print puzzles.txt -o book.pdf --per-page 6 --solutions";

#[derive(Debug, clap::Args)]
#[command(help_template = HELP)]
pub struct Flags {
    /// A .pdf, or an .svg for one board
    #[arg(short, long, value_name = "FILE", required_unless_present = "out")]
    pub output: Option<PathBuf>,
    /// An SVG for each board and each solution
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    pub out: Option<PathBuf>,
    /// Add the solutions
    #[arg(long)]
    pub solutions: bool,
    /// Boards to a page
    #[arg(long, value_name = "N", value_parser = one_of(PerPage::ALL), default_value_t)]
    pub per_page: PerPage,
    /// The size of a page
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    pub paper: PageSize,
    #[command(flatten)]
    pub book: BookFlags,
    /// The first puzzle's number
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub first_number: u32,
    /// Black ink only
    #[arg(long)]
    pub black: bool,
    /// The labels' language
    #[arg(long, default_value = "en")]
    pub lang: Lang,
    /// Your own word for a label
    #[arg(long = "label", value_name = "KEY=TEXT", value_parser = own_label)]
    pub own_labels: Vec<(Label, String)>,
    /// What to leave out of the captions
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    pub hide: Vec<Hidden>,
    /// Show the puzzles' ids
    #[arg(long)]
    pub ids: bool,
    /// Rate no higher
    #[arg(long, value_name = "R", value_parser = max_rating, default_value = MAX_RATING)]
    pub max_rating: Rating,
    /// Time to solve each board
    #[arg(long, value_name = "SECONDS")]
    pub timeout: Option<Timeout>,
    #[command(flatten)]
    pub input: InputFlags,
}

// What only a PDF has.
#[derive(Debug, clap::Args)]
pub struct BookFlags {
    /// Solutions to a page
    #[arg(long, value_name = "N", value_parser = one_of(PerPage::ALL))]
    pub solutions_per_page: Option<PerPage>,
    /// The blank edges of a page
    #[arg(long, value_name = "LENGTH")]
    pub margin: Option<Margins>,
    /// More margin at the binding
    #[arg(long, value_name = "LENGTH")]
    pub gutter: Option<Length>,
    /// A heading for each page
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Start with a title page
    #[arg(long, requires = "title")]
    pub title_page: bool,
    /// A subtitle for the title page
    #[arg(long, value_name = "TEXT", requires = "title")]
    pub subtitle: Option<String>,
    /// The author, for the title page
    #[arg(long, value_name = "TEXT", requires = "title")]
    pub author: Option<String>,
    /// A chapter for each input file
    #[arg(long)]
    pub chapters: bool,
    /// The name of the next file's chapter
    #[arg(long = "chapter", value_name = "NAME")]
    pub chapter_names: Vec<String>,
    /// A text before the puzzles, such as the rules
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub intro: Option<String>,
    /// Add a table of contents
    #[arg(long)]
    pub contents: bool,
    /// The first page's number
    #[arg(long, value_name = "N", value_parser = page_number)]
    pub first_page: Option<NonZeroU32>,
    /// A font to embed
    #[arg(long = "font", value_name = "FILE")]
    pub fonts: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Hidden {
    Rating,
    Difficulty,
}

impl Flags {
    pub fn labels(&self) -> Labels {
        let own = self.own_labels.iter();
        own.fold(Labels::new(self.lang), |labels, (label, words)| labels.with(*label, words))
    }

    pub fn shows(&self, what: Hidden) -> bool {
        !self.hide.contains(&what)
    }

    /// Empty unless it is to be shown.
    pub fn id_of<'a>(&self, record: &'a Record) -> &'a str {
        record.details().and_then(|record| record.id()).filter(|_| self.ids).unwrap_or_default()
    }

    pub fn has_solutions(&self) -> bool {
        self.solutions || self.book.solutions_per_page.is_some()
    }
}

impl BookFlags {
    /// One of these flags that was given, if any was.
    pub fn any_given(&self) -> Option<&'static str> {
        let given = [
            ("--title", self.title.is_some()),
            ("--solutions-per-page", self.solutions_per_page.is_some()),
            ("--margin", self.margin.is_some()),
            ("--gutter", self.gutter.is_some()),
            ("--chapters", self.has_chapters()),
            ("--intro", self.intro.is_some()),
            ("--contents", self.contents),
            ("--first-page", self.first_page.is_some()),
            ("--font", !self.fonts.is_empty()),
        ];
        given.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn has_chapters(&self) -> bool {
        self.chapters || !self.chapter_names.is_empty()
    }
}

fn own_label(text: &str) -> Result<(Label, String), String> {
    let (key, words) =
        text.split_once('=').ok_or("expected KEY=TEXT, such as solutions=Answers")?;
    Ok((key.parse().map_err(|error| format!("{error}"))?, words.to_owned()))
}

fn page_number(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse().map_err(|_| "expected a page number, from 1")
}

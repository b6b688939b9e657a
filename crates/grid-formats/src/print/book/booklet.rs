//! The settings of a book.

use std::num::NonZeroU32;

use super::font::Font;
use super::geometry::{Frame, PerPage};
use super::labels::Labels;
use super::page::Pages;
use super::pdf::Document;
use super::size::{Length, Margins, PageSize, Paper};
use super::typeset::Typesetter;
use crate::print::font::one_line;
use crate::print::{Figure, PrintError};

/// How figures become a PDF: numbered, with the solutions of those that have one at the back.
///
/// Its fonts are embedded and subset, and the same figures give the same bytes.
///
/// ```
/// use grid_core::Board;
/// use grid_formats::print::{Booklet, Figure, PerPage};
///
/// let booklet = Booklet::new()
///     .with_title("Неделя 1")
///     .with_page_size("6x9in".parse()?)
///     .with_gutter("0.25in".parse()?)
///     .with_per_page(PerPage::Two);
/// let figure = Figure::sudoku(Board::new(vec![0; 36])?);
/// assert!(booklet.to_pdf(&[figure])?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Booklet {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) author: String,
    pub(super) intro: String,
    pub(super) has_title_page: bool,
    pub(super) has_contents: bool,
    pub(super) per_page: PerPage,
    pub(super) solutions_per_page: Option<PerPage>,
    pub(super) first_number: u32,
    pub(super) first_page: NonZeroU32,
    pub(super) is_black: bool,
    pub(super) labels: Labels,
    paper: PageSize,
    margins: Option<Margins>,
    gutter: Length,
    pub(super) fonts: Vec<Font>,
}

impl Default for Booklet {
    fn default() -> Self {
        Self::new()
    }
}

impl Booklet {
    /// A4, four puzzles to a page, in English, and no title.
    pub fn new() -> Self {
        Self {
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            intro: String::new(),
            has_title_page: false,
            has_contents: false,
            per_page: PerPage::default(),
            solutions_per_page: None,
            first_number: 1,
            first_page: NonZeroU32::MIN,
            is_black: false,
            labels: Labels::default(),
            paper: PageSize::default(),
            margins: None,
            gutter: Length::default(),
            fonts: Vec::new(),
        }
    }

    /// Sets the title at the head of each page.
    #[must_use]
    pub fn with_title(self, title: impl AsRef<str>) -> Self {
        Self { title: one_line(title.as_ref()), ..self }
    }

    /// Starts with a page for the title, a subtitle and the author. Either may be empty.
    #[must_use]
    pub fn with_title_page(self, subtitle: impl AsRef<str>, author: impl AsRef<str>) -> Self {
        let [subtitle, author] = [subtitle.as_ref(), author.as_ref()].map(one_line);
        Self { subtitle, author, has_title_page: true, ..self }
    }

    /// Sets whether a table of contents comes before the puzzles.
    #[must_use]
    pub fn with_contents(self, has_contents: bool) -> Self {
        Self { has_contents, ..self }
    }

    /// Sets a text, such as the rules, for pages before the puzzles. Each of its lines is a paragraph.
    #[must_use]
    pub fn with_intro(self, intro: impl AsRef<str>) -> Self {
        Self { intro: intro.as_ref().to_owned(), ..self }
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        self.with_page_size(paper.into())
    }

    /// Sets any size of page.
    #[must_use]
    pub fn with_page_size(self, paper: PageSize) -> Self {
        Self { paper, ..self }
    }

    /// Sets the blank edges. Headings and page numbers stay out of them too.
    #[must_use]
    pub fn with_margins(self, margins: Margins) -> Self {
        Self { margins: Some(margins), ..self }
    }

    /// Widens the margin at the binding: the left of an odd page, and the right of an even one.
    #[must_use]
    pub fn with_gutter(self, gutter: Length) -> Self {
        Self { gutter, ..self }
    }

    /// Sets how many puzzles share a page.
    #[must_use]
    pub fn with_per_page(self, per_page: PerPage) -> Self {
        Self { per_page, ..self }
    }

    /// Sets how many solutions share a page. By default it is six where that is legible, and as many
    /// as of puzzles if one is above 12×12.
    #[must_use]
    pub fn with_solutions_per_page(self, per_page: PerPage) -> Self {
        Self { solutions_per_page: Some(per_page), ..self }
    }

    /// Sets the number of the first puzzle; 1 by default.
    #[must_use]
    pub fn with_first_number(self, first_number: u32) -> Self {
        Self { first_number, ..self }
    }

    /// Sets the number of the PDF's first page, which may be the title page; 1 by default.
    #[must_use]
    pub fn with_first_page(self, first_page: NonZeroU32) -> Self {
        Self { first_page, ..self }
    }

    /// Sets whether to use black ink alone, with no line under half a point wide.
    #[must_use]
    pub fn with_black(self, is_black: bool) -> Self {
        Self { is_black, ..self }
    }

    /// Sets the words of the headings and numbers.
    #[must_use]
    pub fn with_labels(self, labels: Labels) -> Self {
        Self { labels, ..self }
    }

    /// Adds a font. Each character comes from the first that has it, and else from DejaVu Sans
    /// Condensed. Bold text prefers a bold font, and thickens any other.
    #[must_use]
    pub fn with_font(mut self, font: Font) -> Self {
        self.fonts.push(font);
        self
    }

    /// The bytes of the PDF.
    ///
    /// # Errors
    /// When there is no figure, no font has one of the characters, or a board has too little room.
    pub fn to_pdf(&self, figures: &[Figure]) -> Result<Vec<u8>, PrintError> {
        self.write(&[(None, figures)])
    }

    /// As [`to_pdf`](Self::to_pdf), with a new page and a heading for each named chapter. One
    /// without figures is left out.
    ///
    /// # Errors
    /// As [`to_pdf`](Self::to_pdf).
    pub fn chapters_to_pdf(&self, chapters: &[(&str, &[Figure])]) -> Result<Vec<u8>, PrintError> {
        let names: Vec<String> = chapters.iter().map(|(name, _)| one_line(name)).collect();
        let named = names.iter().zip(chapters).map(|(name, chapter)| (Some(&**name), chapter.1));
        self.write(&named.collect::<Vec<_>>())
    }

    fn write(&self, chapters: &[(Option<&str>, &[Figure])]) -> Result<Vec<u8>, PrintError> {
        let typesetter = Typesetter::new(&self.fonts);
        let pages = self.pages(&typesetter);
        let mut document = Document::new(pages.frame.paper, &typesetter);
        let bookmarks = pages.assemble(chapters, |page| document.add_page(page))?;
        document.finish(&self.title, &self.author, bookmarks)
    }

    pub(super) fn pages<'a>(&'a self, typesetter: &'a Typesetter<'a>) -> Pages<'a> {
        Pages { booklet: self, frame: self.frame(), typesetter }
    }

    pub(super) fn frame(&self) -> Frame {
        Frame::new(self.paper, self.margins, self.gutter)
    }
}

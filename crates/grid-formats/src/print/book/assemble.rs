//! The order of a book: the title page, the introduction, the contents, each chapter, and the solutions.

use super::geometry::{PerPage, Slots};
use super::labels::Label;
use super::page::Pages;
use super::pdf::{Bookmark, Page};
use crate::print::drawing::Drawing;
use crate::print::{Figure, PrintError};

/// Solutions up to this size go six to a page, unless the page is too small for that.
const LARGEST_COMPACT: usize = 12;
/// A cell of this side has digits of about 7 points.
const LEGIBLE_CELL: f32 = 11.0;
/// In a smaller cell, cages and their sums only blur the digits of a solution.
const CELL_FOR_CAGES: f32 = 22.0;

/// Boards that start on a new page.
struct Section<'a> {
    name: &'a str,
    /// Each with its number.
    figures: Vec<(u64, &'a Figure)>,
    slots: Slots,
    is_solutions: bool,
}

impl Section<'_> {
    fn pages(&self) -> std::slice::Chunks<'_, (u64, &Figure)> {
        self.figures.chunks(self.slots.corners.len())
    }
}

impl Pages<'_> {
    /// Gives each page to `add` in turn, and returns the bookmarks. A lone chapter may have no name.
    pub fn assemble(
        &self,
        chapters: &[(Option<&str>, &[Figure])],
        mut add: impl FnMut(&Page) -> Result<(), PrintError>,
    ) -> Result<Vec<Bookmark>, PrintError> {
        let (booklet, sections) = (self.booklet, self.sections(chapters)?);
        let (front, mut bookmarks) = self.front_matter(&sections);
        front.iter().try_for_each(&mut add)?;

        let has_openings = booklet.has_title_page || chapters[0].0.is_some();
        let mut first = front.len();
        for section in &sections {
            let (name, mut children) = (section.name, Vec::new());
            for (index, figures) in (first..).zip(section.pages()) {
                let words = self.head_and_foot(index, name, has_openings && index == first);
                let drawings = figures.iter().map(|(_, figure)| self.draw(figure, section));
                let boards = self.place(figures, drawings.collect(), &section.slots)?;
                let names = figures.iter().map(|&(number, _)| booklet.labels.numbered(number));
                children.extend(names.map(|name| bookmark(&name, index)));
                add(&self.page(index, words, boards))?;
            }
            bookmarks.push(Bookmark { children, ..bookmark(name, first) });
            first += section.pages().len();
        }
        Ok(bookmarks)
    }

    fn draw(&self, figure: &Figure, section: &Section<'_>) -> Drawing {
        if !section.is_solutions {
            return figure.draw_measured(&|style, text| self.typesetter.width(style, text));
        }
        let is_small = figure.side().is_some_and(|side| section.slots.cell(side) < CELL_FOR_CAGES);
        let bare = is_small.then(|| figure.without_cages()).flatten();
        bare.as_ref().unwrap_or(figure).draw_with(figure.solution(), false)
    }

    fn front_matter(&self, sections: &[Section<'_>]) -> (Vec<Page>, Vec<Bookmark>) {
        let (booklet, mut pages, mut bookmarks) = (self.booklet, Vec::new(), Vec::new());
        let mut append = |pages: &mut Vec<Page>, name: &str, more: Vec<Page>| {
            bookmarks.extend(more.first().map(|_| bookmark(name, pages.len())));
            pages.extend(more);
        };
        if booklet.has_title_page {
            append(&mut pages, &booklet.title, vec![self.title_page()]);
        }
        let intro = self.intro_pages(pages.len());
        append(&mut pages, booklet.labels.get(Label::Intro), intro);
        if booklet.has_contents {
            let mut next = pages.len() + sections.len().div_ceil(self.entries_per_page());
            let mut entries = Vec::new();
            for section in sections {
                entries.push((section.name, next));
                next += section.pages().len();
            }
            let contents = (pages.len()..).zip(entries.chunks(self.entries_per_page()));
            let contents = contents
                .map(|(index, entries)| self.contents_page(index, entries, index == pages.len()));
            let contents = contents.collect();
            append(&mut pages, booklet.labels.get(Label::Contents), contents);
        }
        (pages, bookmarks)
    }

    fn sections<'a>(
        &'a self,
        chapters: &[(Option<&'a str>, &'a [Figure])],
    ) -> Result<Vec<Section<'a>>, PrintError> {
        let (labels, mut numbers) = (&self.booklet.labels, u64::from(self.booklet.first_number)..);
        let mut sections = Vec::new();
        for &(name, figures) in chapters.iter().filter(|(_, figures)| !figures.is_empty()) {
            sections.push(Section {
                name: name.unwrap_or(labels.get(Label::Puzzles)),
                figures: figures
                    .iter()
                    .zip(&mut numbers)
                    .map(|(it, number)| (number, it))
                    .collect(),
                slots: self.frame.slots(self.booklet.per_page)?,
                is_solutions: false,
            });
        }
        let all = sections.iter().flat_map(|section| section.figures.iter().copied());
        let figures: Vec<_> = all.filter(|(_, figure)| figure.solution().is_some()).collect();
        if let Some(side) = figures.iter().filter_map(|(_, figure)| figure.side()).max() {
            let (name, slots) = (labels.get(Label::Solutions), self.solution_slots(side)?);
            sections.push(Section { name, figures, slots, is_solutions: true });
        }
        if sections.is_empty() { Err(PrintError::Empty) } else { Ok(sections) }
    }

    /// The places for solutions of up to `side` cells across.
    fn solution_slots(&self, side: usize) -> Result<Slots, PrintError> {
        if let Some(per_page) = self.booklet.solutions_per_page {
            return self.frame.slots(per_page);
        }
        let usual = self.frame.slots(self.booklet.per_page)?;
        let is_better = |slots: &Slots| {
            let is_legible = slots.cell(side) >= LEGIBLE_CELL;
            side <= LARGEST_COMPACT && is_legible && slots.corners.len() > usual.corners.len()
        };
        let compact = [PerPage::Six, PerPage::Four, PerPage::Two].map(|it| self.frame.slots(it));
        Ok(compact.into_iter().flatten().find(is_better).unwrap_or(usual))
    }
}

fn bookmark(name: &str, page: usize) -> Bookmark {
    Bookmark { name: name.into(), page, children: Vec::new() }
}

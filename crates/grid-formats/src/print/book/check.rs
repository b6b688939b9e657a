//! What would stop a book, for the command to tell before it solves anything.

use super::booklet::Booklet;
use super::typeset::Typesetter;
use crate::print::font::one_line;
use crate::print::{Figure, PrintError};

impl Booklet {
    /// Fails if the pages have no room for any board.
    #[doc(hidden)]
    pub fn check_room(&self) -> Result<(), PrintError> {
        let mut layouts = [self.per_page].into_iter().chain(self.solutions_per_page);
        layouts.try_for_each(|per_page| self.frame().slots(per_page).map(drop))
    }

    /// Fails with the first character of `text` that no font has.
    #[doc(hidden)]
    pub fn check_text(&self, text: &str) -> Result<(), PrintError> {
        check(&Typesetter::new(&self.fonts), &one_line(text))
    }

    /// The same for the words of each figure, such as its id and a setter's rules.
    #[doc(hidden)]
    pub fn check_figures<'a>(
        &self,
        figures: impl IntoIterator<Item = &'a Figure>,
    ) -> Vec<Result<(), PrintError>> {
        let typesetter = Typesetter::new(&self.fonts);
        let check_figure =
            |figure: &Figure| figure.words().iter().try_for_each(|text| check(&typesetter, text));
        figures.into_iter().map(check_figure).collect()
    }
}

fn check(typesetter: &Typesetter<'_>, text: &str) -> Result<(), PrintError> {
    if text.is_ascii() {
        return Ok(());
    }
    [false, true].into_iter().try_for_each(|is_bold| typesetter.line(text, is_bold).map(drop))
}

//! A font file.

use std::fmt;
use std::sync::Arc;

use rustybuzz::ttf_parser::{FaceParsingError, Permissions};

use crate::print::PrintError;

/// The weight from which a face counts as bold: semibold.
const BOLD: u16 = 600;

/// A TrueType or OpenType font, to embed in a PDF.
#[derive(Clone, PartialEq, Eq)]
pub struct Font {
    data: Arc<Vec<u8>>,
    index: u32,
}

/// A font, ready to shape text and to be embedded.
pub(super) struct Face<'a> {
    pub shaper: rustybuzz::Face<'a>,
    pub embedded: krilla::text::Font,
}

impl Font {
    /// Reads a `.ttf`, `.otf` or `.ttc` file. `index` picks a face of a collection, from 0.
    ///
    /// # Errors
    /// When it is no such font, has no plain outlines, or forbids embedding.
    pub fn new(data: Vec<u8>, index: u32) -> Result<Self, PrintError> {
        let refuse = |cause: &str| Err(PrintError::Font(cause.into()));
        let face = match rustybuzz::ttf_parser::Face::parse(&data, index) {
            Ok(face) => face,
            Err(FaceParsingError::UnknownMagic) => {
                return refuse("it is not a TrueType or OpenType file (.ttf, .otf or .ttc)");
            }
            Err(FaceParsingError::FaceIndexOutOfBounds) => {
                return refuse(&format!("it has no face number {index}"));
            }
            Err(_) => return refuse(DAMAGED),
        };
        let tables = face.tables();
        let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
        if tables.colr.is_some() || tables.cbdt.is_some() || tables.sbix.is_some() {
            return refuse("it is a colour font");
        }
        if !has_outlines || tables.cmap.is_none() || tables.hmtx.is_none() {
            return refuse(DAMAGED);
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return refuse("its licence forbids embedding");
        }
        let data = Arc::new(data);
        if Face::new(&data, Arc::clone(&data).into(), index).is_none() {
            return refuse(DAMAGED);
        }
        Ok(Self { data, index })
    }

    pub(super) fn face(&self) -> Face<'_> {
        Face::new(&self.data, Arc::clone(&self.data).into(), self.index).expect("`new` has read it")
    }
}

const DAMAGED: &str = "it is damaged, or has no outlines";

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} bytes, face {})", self.data.len(), self.index)
    }
}

impl<'a> Face<'a> {
    fn new(bytes: &'a [u8], shared: krilla::Data, index: u32) -> Option<Self> {
        let shaper = rustybuzz::Face::from_slice(bytes, index)?;
        Some(Self { shaper, embedded: krilla::text::Font::new(shared, index)? })
    }

    /// DejaVu Sans Condensed, whose widths are close to those that drawings are laid out by.
    pub fn defaults() -> [Self; 2] {
        [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
            .map(|bytes| Self::new(bytes, bytes.into(), 0).expect("DejaVu is a font"))
    }

    pub fn is_bold(&self) -> bool {
        self.shaper.weight().to_number() >= BOLD
    }

    pub fn has(&self, character: char) -> bool {
        self.shaper.glyph_index(character).is_some_and(|glyph| glyph.0 != 0)
    }
}

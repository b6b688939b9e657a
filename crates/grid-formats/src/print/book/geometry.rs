//! Where things stand on a page.

use std::fmt;
use std::str::FromStr;

use super::size::{Length, Margins, PageSize};
use crate::names::{ParseNameError, named};
use crate::print::PrintError;
use crate::print::drawing::Point;

/// The usual margin is this part of the page's shorter side, up to the limits below.
const MARGIN_SHARE: f32 = 1.0 / 12.0;
const WIDEST_SIDE_MARGIN: f32 = 50.0;
const WIDEST_TOP_MARGIN: f32 = 36.0;
/// From the top margin to the rule under the heading, and from there to the boards.
pub const HEAD: f32 = 24.0;
const BELOW_HEAD: f32 = 12.0;
/// The room for the page number.
const FOOT: f32 = 24.0;
/// The gap between two boards is this part of the body's width, within limits.
const GAP_SHARE: f32 = 0.06;
/// Half an inch: no board is of use if it is smaller.
const SMALLEST_BOARD: f32 = 36.0;
/// A caption's height, in sizes of its font.
const CAPTION_HEIGHT: f32 = 1.5;

named! {
    /// How many boards share a page. On a page that is wider than high, rows and columns change places.
    #[derive(Default)]
    PerPage {
        /// the width of the page.
        One = "1",
        /// one above the other.
        Two = "2",
        /// two rows of two.
        #[default]
        Four = "4",
        /// three rows of two.
        Six = "6",
        /// three rows of three.
        Nine = "9",
        /// four rows of three.
        Twelve = "12",
    }
}

impl PerPage {
    fn rows_and_columns(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (2, 1),
            Self::Four => (2, 2),
            Self::Six => (3, 2),
            Self::Nine => (3, 3),
            Self::Twelve => (4, 3),
        }
    }
}

/// The part of each page that lies inside its margins: the head, the body and the foot.
pub struct Frame {
    pub paper: Point,
    pub size: Point,
    /// On a left-hand page.
    corner: Point,
    gutter: f32,
}

/// The places for boards on a page.
pub struct Slots {
    /// Their top left corners in the frame, in reading order.
    pub corners: Vec<Point>,
    /// What each has for a board, below its caption.
    pub room: Point,
    pub caption_size: f32,
}

impl Frame {
    pub fn new(paper: PageSize, margins: Option<Margins>, gutter: Length) -> Self {
        let (paper, gutter) = (paper.points(), gutter.points());
        let usual = paper.0.min(paper.1) * MARGIN_SHARE;
        let [top, sides, bottom] = match margins {
            Some(Margins { top, sides, bottom }) => [top, sides, bottom].map(Length::points),
            None => [WIDEST_TOP_MARGIN, WIDEST_SIDE_MARGIN, WIDEST_TOP_MARGIN]
                .map(|most| usual.min(most)),
        };
        let size = paper - Point(2.0 * sides + gutter, top + bottom);
        Self { paper, size, corner: Point(sides, top), gutter }
    }

    /// An odd page is a right-hand one, so its gutter is on its left.
    pub fn corner(&self, page: u64) -> Point {
        self.corner + Point(if self.is_left_hand(page) { 0.0 } else { self.gutter }, 0.0)
    }

    /// Pages face each other only where there is a gutter.
    pub fn is_left_hand(&self, page: u64) -> bool {
        self.gutter > 0.0 && page.is_multiple_of(2)
    }

    /// The top and the height of what lies between the head and the foot.
    pub fn body(&self) -> (f32, f32) {
        (HEAD + BELOW_HEAD, self.size.1 - HEAD - BELOW_HEAD - FOOT)
    }

    /// # Errors
    /// When the boards would have next to no room.
    pub fn slots(&self, per_page: PerPage) -> Result<Slots, PrintError> {
        let (many, few) = per_page.rows_and_columns();
        let (rows, columns) = if self.paper.0 > self.paper.1 { (few, many) } else { (many, few) };
        let (top, height) = self.body();
        let across = (self.size.0 * GAP_SHARE).clamp(10.0, 30.0);
        let gap = Point(across, 0.6 * across);
        let pitch = Point((self.size.0 + gap.0) / columns as f32, (height + gap.1) / rows as f32);
        let slot = pitch - gap;
        let caption_size = (slot.0.min(slot.1) / 18.0).clamp(7.5, 14.0);
        let room = slot - Point(0.0, CAPTION_HEIGHT * caption_size);
        if room.0.min(room.1) < SMALLEST_BOARD {
            return Err(PrintError::NoRoom { per_page: rows * columns });
        }
        let corner = |slot: usize| {
            Point((slot % columns) as f32 * pitch.0, top + (slot / columns) as f32 * pitch.1)
        };
        Ok(Slots { corners: (0..rows * columns).map(corner).collect(), room, caption_size })
    }
}

impl Slots {
    /// About how wide a cell is, on a board of `side` cells across.
    pub fn cell(&self, side: usize) -> f32 {
        self.room.0.min(self.room.1) / side as f32
    }

    pub fn caption_height(&self) -> f32 {
        CAPTION_HEIGHT * self.caption_size
    }
}

//! Where everything stands on a page of the grid layout, in millimetres from its top left. The
//! printer and the scanner both work from here.
//!
//! Paper that has been printed must scan for ever. So a place depends only on what a sheet's code
//! covers and on the page's `Stamp`, and moving one needs a new `Version`.

mod cell;
mod stamp;
mod version_1;
mod version_2;

pub(crate) use cell::{BoxMeaning, Cell, TickBox};
pub(crate) use stamp::Stamp;

use crate::sheet::worksheet::{Exercise, PaperSize, Worksheet};

const MARGIN: f32 = 8.0;
const GUTTER: f32 = 3.0;
/// The side of each square that marks a corner.
pub(crate) const CORNER_MARK: f32 = 5.5;
pub(crate) const ROWS: usize = 3;
pub(crate) const CELLS_A_PAGE: usize = 2 * ROWS;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Rect {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) w: f32,
    pub(crate) h: f32,
}

impl Rect {
    pub(crate) fn square((x, y): (f32, f32), side: f32) -> Self {
        Self { x: x - side / 2.0, y: y - side / 2.0, w: side, h: side }
    }

    pub(crate) fn centre(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub(crate) fn holds(self, (x, y): (f32, f32)) -> bool {
        (self.x..=self.x + self.w).contains(&x) && (self.y..=self.y + self.h).contains(&y)
    }

    /// Larger by so much on every side.
    pub(crate) fn grown(self, by: f32) -> Self {
        Self { x: self.x - by, y: self.y - by, w: self.w + 2.0 * by, h: self.h + 2.0 * by }
    }
}

/// How many cells some exercises take.
pub(crate) fn cells_for(exercises: &[Exercise]) -> usize {
    cell::parts(exercises).count()
}

/// Only the last is printed. Each of them scans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    One,
    Two,
}

/// How much room the words that name a box take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Captions {
    OneLine,
    /// For long words, or pinyin. A page of version 1 does not say, and may have either.
    TwoLines,
}

/// The choices that move things on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) version: Version,
    pub(crate) paper: PaperSize,
    pub(crate) right_to_left: bool,
    pub(crate) captions: Captions,
    /// Whether the first cell is a worked example's, which only version 1 puts there.
    pub(crate) has_example: bool,
}

impl Version {
    pub(crate) const ALL: [Self; 2] = [Self::Two, Self::One];

    /// Where the QR code is, from the middle of the top right corner mark. It is far enough from the
    /// corner to outlast a staple or a tear.
    pub(crate) fn code_from_corner(self) -> Rect {
        match self {
            Self::One => Rect { x: -21.25, y: 5.25, w: 15.0, h: 15.0 },
            Self::Two => Rect { x: -18.25, y: 13.25, w: 21.0, h: 21.0 },
        }
    }
}

impl Setup {
    pub(crate) fn new(paper: PaperSize, right_to_left: bool, captions: Captions) -> Self {
        Self { version: Version::Two, paper, right_to_left, captions, has_example: false }
    }

    pub(crate) fn size(self) -> (f32, f32) {
        match self.paper {
            PaperSize::A4 => (210.0, 297.0),
            PaperSize::Letter => (215.9, 279.4),
        }
    }

    /// Clockwise from the top left.
    pub(crate) fn corner_marks(self) -> [Rect; 4] {
        let (width, height) = self.size();
        let near = MARGIN + CORNER_MARK / 2.0;
        [(near, near), (width - near, near), (width - near, height - near), (near, height - near)]
            .map(|centre| Rect::square(centre, CORNER_MARK))
    }

    pub(crate) fn qr_code(self) -> Rect {
        let (x, y) = self.corner_marks()[1].centre();
        let code = self.version.code_from_corner();
        Rect { x: x + code.x, y: y + code.y, ..code }
    }

    /// The title and the name, between the corner marks.
    pub(crate) fn heading(self) -> Rect {
        Rect { x: 18.0, y: 6.5, w: self.size().0 - 36.0, h: 12.0 }
    }

    /// The box that holds the rule and its picture.
    pub(crate) fn rule(self) -> Rect {
        let y = 20.5;
        Rect { x: MARGIN, y, w: self.qr_code().x - 4.0 - MARGIN, h: self.area(0).y - 1.5 - y }
    }

    pub(crate) fn footer(self) -> Rect {
        let (width, height) = self.size();
        Rect { x: 17.0, y: height - 14.5, w: width - 34.0, h: 8.5 }
    }

    /// The area of a page's first, second or later cell.
    pub(crate) fn area(self, place: usize) -> Rect {
        let (width, height) = self.size();
        let (top, bottom) = match (self.version, self.paper) {
            (Version::One, _) => (36.0, height - 18.0),
            (Version::Two, PaperSize::A4) => (57.0, height - 15.0),
            (Version::Two, PaperSize::Letter) => (51.4, height - 15.0),
        };
        let w = (width - 2.0 * MARGIN - GUTTER) / 2.0;
        let h = (bottom - top) / ROWS as f32;
        let column = (place + usize::from(self.right_to_left)) % 2;
        let row = place % CELLS_A_PAGE / 2;
        Rect { x: MARGIN + column as f32 * (w + GUTTER), y: top + row as f32 * h, w, h }
    }

    /// The cells that a child answers, page by page.
    pub(crate) fn pages(self, sheet: &Worksheet) -> Vec<Vec<Cell<'_>>> {
        let mut pages = Vec::<Vec<Cell>>::new();
        let most = cell::highest_number(sheet);
        let lay_out = match self.version {
            Version::One => version_1::cell,
            Version::Two => version_2::cell,
        };
        for (part, place) in cell::parts(&sheet.exercises).zip(usize::from(self.has_example)..) {
            pages.resize_with(place / CELLS_A_PAGE + 1, Vec::new);
            pages[place / CELLS_A_PAGE].push(lay_out(self, self.area(place), part, most));
        }
        pages
    }
}

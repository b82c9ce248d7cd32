//! Where everything stands on a page of the grid layout, in millimetres from its top left. The
//! printer and the scanner both work from here.
//!
//! Paper that has been printed must scan for ever. So a place depends only on what a sheet's code
//! covers and on the page's `Stamp`, and moving one needs a new `stamp::LAYOUT`.

mod cell;
mod stamp;

pub(crate) use cell::{BoxMeaning, Cell, TickBox};
pub(crate) use stamp::Stamp;

use crate::sheet::worksheet::{Exercise, PaperSize, Worksheet};

const MARGIN: f32 = 8.0;
const HEADER: f32 = 28.0;
const FOOTER: f32 = 10.0;
const GUTTER: f32 = 3.0;
const CORNER_MARK: f32 = 5.5;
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

    /// Larger by so much on every side.
    pub(crate) fn grown(self, by: f32) -> Self {
        Self { x: self.x - by, y: self.y - by, w: self.w + 2.0 * by, h: self.h + 2.0 * by }
    }
}

/// How many cells some exercises take.
pub(crate) fn cells_for(exercises: &[Exercise]) -> usize {
    cell::parts(exercises).count()
}

/// The choices that move things on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) paper: PaperSize,
    pub(crate) right_to_left: bool,
    /// Whether the first cell is the worked example's.
    pub(crate) has_example: bool,
}

impl Setup {
    /// The example is printed only where it adds no page.
    pub(crate) fn new(sheet: &Worksheet, paper: PaperSize, right_to_left: bool) -> Self {
        let has_free_cell = !cells_for(&sheet.exercises).is_multiple_of(CELLS_A_PAGE);
        Self { paper, right_to_left, has_example: sheet.example.is_some() && has_free_cell }
    }

    pub(crate) fn size(self) -> (f32, f32) {
        match self.paper {
            PaperSize::A4 => (210.0, 297.0),
            PaperSize::Letter => (215.9, 279.4),
        }
    }

    /// The gap between two lines of a board.
    fn pitch(self) -> f32 {
        match self.paper {
            PaperSize::A4 => 7.5,
            PaperSize::Letter => 6.9,
        }
    }

    /// Clockwise from the top left.
    pub(crate) fn corner_marks(self) -> [Rect; 4] {
        let (width, height) = self.size();
        let near = MARGIN + CORNER_MARK / 2.0;
        [(near, near), (width - near, near), (width - near, height - near), (near, height - near)]
            .map(|centre| Rect::square(centre, CORNER_MARK))
    }

    /// Far enough from the corner to outlast a staple or a tear.
    pub(crate) fn qr_code(self) -> Rect {
        Rect { x: self.size().0 - 32.0, y: 16.0, w: 15.0, h: 15.0 }
    }

    /// The title and the name, between the corner mark and the QR code.
    pub(crate) fn heading(self) -> Rect {
        Rect { x: 17.0, y: 7.0, w: self.qr_code().x - 21.0, h: 9.0 }
    }

    pub(crate) fn rule(self) -> Rect {
        Rect { x: MARGIN, y: 17.0, w: self.qr_code().x - 4.0 - MARGIN, h: 18.0 }
    }

    pub(crate) fn footer(self) -> Rect {
        let (width, height) = self.size();
        Rect { x: 17.0, y: height - MARGIN - FOOTER + 0.5, w: width - 34.0, h: FOOTER }
    }

    /// The area of a page's first, second or later cell.
    pub(crate) fn area(self, place: usize) -> Rect {
        let (width, height) = self.size();
        let w = (width - 2.0 * MARGIN - GUTTER) / 2.0;
        let h = (height - 2.0 * MARGIN - HEADER - FOOTER) / ROWS as f32;
        let column = (place + usize::from(self.right_to_left)) % 2;
        let row = place % CELLS_A_PAGE / 2;
        Rect { x: MARGIN + column as f32 * (w + GUTTER), y: MARGIN + HEADER + row as f32 * h, w, h }
    }

    /// The cells that a child answers, page by page.
    pub(crate) fn pages(self, sheet: &Worksheet) -> Vec<Vec<Cell<'_>>> {
        let mut pages = Vec::<Vec<Cell>>::new();
        let most = cell::highest_number(sheet);
        for (part, place) in cell::parts(&sheet.exercises).zip(usize::from(self.has_example)..) {
            pages.resize_with(place / CELLS_A_PAGE + 1, Vec::new);
            pages[place / CELLS_A_PAGE].push(Cell::new(self, place, part, most));
        }
        pages
    }

    pub(crate) fn example(self, sheet: &Worksheet) -> Option<Cell<'_>> {
        let part = cell::parts(sheet.example.as_slice()).next().filter(|_| self.has_example)?;
        Some(Cell::new(self, 0, part, cell::highest_number(sheet)))
    }
}

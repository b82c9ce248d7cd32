//! Where a board's points are in its picture, and how large the picture is.

use super::Look;
use super::drawing::Drawing;
use super::geometry::{CELL, Xy};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Move, Point, Side};

/// Round the points, on a side with no labels.
const MARGIN: f32 = 28.0;
/// From one row of labels to the next.
pub(super) const LABEL_ROW: f32 = 21.0;
/// A snug picture's margin, which the scripts that lay buttons over it count on.
const SNUG_MARGIN: f32 = 39.0;

/// The places from one corner to the other.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) right: f32,
    pub(super) bottom: f32,
}

impl Area {
    pub(super) const BOARD: Self =
        Self { left: 0.0, top: 0.0, right: 8.0 * CELL, bottom: 9.0 * CELL };

    pub(super) fn with(self, (x, y): Xy) -> Self {
        Self {
            left: self.left.min(x),
            top: self.top.min(y),
            right: self.right.max(x),
            bottom: self.bottom.max(y),
        }
    }

    pub(super) fn widened(self, by: f32) -> Self {
        self.with((self.left - by, self.top - by)).with((self.right + by, self.bottom + by))
    }

    pub(super) fn nearest_to(self, (x, y): Xy) -> Xy {
        (x.clamp(self.left, self.right), y.clamp(self.top, self.bottom))
    }

    pub(super) fn holds(self, at: Xy) -> bool {
        self.nearest_to(at) == at
    }
}

impl Look {
    pub(super) fn place(self, file: i32, rank: i32) -> Xy {
        let (column, row) = match self.bottom {
            Side::Red => (file, 9 - rank),
            Side::Black => (8 - file, rank),
        };
        (column as f32 * CELL, row as f32 * CELL)
    }

    pub(super) fn centre(self, point: Point) -> Xy {
        self.place(point.file(), point.rank())
    }

    /// Where a move ends. One that leaves the board is followed for one square past the edge.
    pub(super) fn landing(self, mv: Move) -> Xy {
        let from = self.centre(mv.from());
        let (file, rank) = mv.end();
        let to = self.place(file, rank);
        let limit = Area::BOARD.widened(CELL).nearest_to(to);
        let share = |from: f32, to: f32, limit: f32| match to == limit {
            true => 1.0,
            false => (limit - from) / (to - from),
        };
        let share = share(from.0, to.0, limit.0).min(share(from.1, to.1, limit.1));
        ((from.0 + (to.0 - from.0) * share).round(), (from.1 + (to.1 - from.1) * share).round())
    }

    /// The points that are shown.
    pub(super) fn shown(self) -> Area {
        let [one, other] = self.window.corners().map(|(file, rank)| self.place(file, rank));
        Area { left: one.0, top: one.1, right: one.0, bottom: one.1 }.with(other)
    }

    /// From the outermost points to the middle of their labels.
    pub(super) fn label_distance(self) -> f32 {
        if self.snug { 31.0 } else { 34.0 }
    }

    pub(super) fn label_size(self) -> f32 {
        if self.snug { 17.0 } else { 19.0 }
    }

    pub(super) fn has_numerals(self) -> bool {
        self.notation != Notation::Coordinates
    }
}

pub(super) struct Frame {
    /// What the labels stand round: the points that are shown, and any move off the board.
    pub(super) labelled: Area,
    /// Left, top, width and height.
    pub(super) bounds: [f32; 4],
}

impl Frame {
    pub(super) fn around(look: Look, landings: impl Iterator<Item = Xy>) -> Self {
        let shown = look.shown();
        if look.snug {
            return Self::of(shown, shown.widened(SNUG_MARGIN));
        }
        // An arrow that only runs beside the edge has room in the margin.
        let is_outside = |at: &Xy| !shown.widened(CELL / 2.0).holds(*at);
        let labelled = landings
            .filter(is_outside)
            .fold(shown, |area, (x, y)| area.with((x.round(), y.round())));
        let margin = |rows: u8| if rows == 0 { MARGIN } else { 24.0 + f32::from(rows) * LABEL_ROW };
        let coordinates = u8::from(look.coordinates);
        let numerals = u8::from(look.has_numerals());
        let whole = Area {
            left: labelled.left - margin(coordinates),
            top: labelled.top - margin(numerals),
            right: labelled.right + MARGIN,
            bottom: labelled.bottom + margin(numerals + coordinates),
        };
        Self::of(labelled, whole)
    }

    fn of(labelled: Area, Area { left, top, right, bottom }: Area) -> Self {
        Self { labelled, bounds: [left, top, right - left, bottom - top] }
    }
}

impl Drawing {
    /// A snug picture with no labels needs only the margin that its pieces take.
    pub(crate) fn trimmed(self) -> Self {
        let spare = SNUG_MARGIN - MARGIN + 3.0;
        let [x, y, width, height] = self.bounds;
        Self { bounds: [x + spare, y + spare, width - 2.0 * spare, height - 2.0 * spare], ..self }
    }

    /// Its width and height, in gaps between two lines.
    pub(crate) fn size_in_gaps(&self) -> [f32; 2] {
        [self.bounds[2] / CELL, self.bounds[3] / CELL]
    }

    /// Where a whole board's 90 points lie, as percentages of the picture: left, top, width and height.
    pub(crate) fn points_area(&self) -> [f32; 4] {
        let [x, y, width, height] = self.bounds;
        let left = -CELL / 2.0 - x;
        let top = -CELL / 2.0 - y;
        [left / width, top / height, 9.0 * CELL / width, 10.0 * CELL / height]
            .map(|share| (share * 10_000.0).round() / 100.0)
    }
}

//! The board's two symmetries, under which every rule stays the same. `mirror` exchanges left and
//! right; `swap_sides` flips the ranks and exchanges the colours.

use super::{Move, Piece, Point, Position, Side};

impl Side {
    pub(crate) fn turned(self, swap_sides: bool) -> Self {
        if swap_sides { self.other() } else { self }
    }
}

impl Point {
    pub(crate) fn turned(self, mirror: bool, swap_sides: bool) -> Self {
        let file = if mirror { 8 - self.file() } else { self.file() };
        Self::new(file, self.rank_for(Side::Red.turned(swap_sides))).unwrap_or(self)
    }
}

impl Move {
    pub(crate) fn turned(self, mirror: bool, swap_sides: bool) -> Self {
        let (files, ranks) = self.displacement();
        let flip = |count: i32, flips| (if flips { -count } else { count }).min(127) as i8;
        let from = self.from().turned(mirror, swap_sides);
        Self::by(from, flip(files, mirror), flip(ranks, swap_sides))
    }
}

impl Position {
    pub(crate) fn turned(&self, mirror: bool, swap_sides: bool) -> Self {
        let mut turned = Self::default();
        for (point, Piece { side, kind }) in self.pieces() {
            let piece = Piece::new(side.turned(swap_sides), kind);
            turned.set(point.turned(mirror, swap_sides), Some(piece));
        }
        turned
    }
}

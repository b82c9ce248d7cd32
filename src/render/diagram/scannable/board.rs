//! The empty board: its lines, river and edge labels.

use super::marks::places_in_use;
use super::{Scannable, centre, place};
use crate::render::diagram::canvas::INK;
use crate::render::diagram::drawing::Font;
use crate::render::diagram::geometry::{CELL, Xy};
use crate::sheet::question::Scene;
use crate::sheet::worksheet::PieceSet;
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Move, Point, Side};

pub(super) const WIDTH: f32 = 8.0 * CELL;
pub(super) const HEIGHT: f32 = 9.0 * CELL;
/// Room for a ringed piece, and its tab, on the edge.
pub(super) const RIM: f32 = 39.0;
const RIVER: f32 = 4.5 * CELL;
const LABEL_SIZE: f32 = 17.0;

/// Where a move's destination is drawn: if it is off the board, just past the edge in its direction.
pub(super) fn landing(mv: Move) -> Xy {
    let (file, rank) = mv.end();
    let from = centre(mv.from());
    let to = place(file, rank);
    let share = |from: f32, to: f32, length: f32| match to.clamp(-CELL, length + CELL) {
        limit if limit == to => 1.0,
        limit => (limit - from) / (to - from),
    };
    let share = share(from.0, to.0, WIDTH).min(share(from.1, to.1, HEIGHT));
    let along =
        |from: f32, to: f32, length| (from + (to - from) * share).clamp(-RIM, length + RIM).round();
    (along(from.0, to.0, WIDTH), along(from.1, to.1, HEIGHT))
}

impl Scannable {
    pub(super) fn board(&mut self, scene: &Scene) {
        let ranks = (0..10).map(|rank| format!("M0 {}h352", rank * 44));
        // Inner files stop at the river.
        let files = (1..8).map(|file| format!("M{} 0v176m0 44v176", file * 44));
        let palaces = "M0 0v396M352 0v396M132 0l88 88m0-88l-88 88M132 308l88 88m0-88l-88 88";
        self.stroke(&(ranks.chain(files).collect::<String>() + palaces), INK, 1.8);
        self.stroke("M-5-5h362v406h-362z", INK, 2.6);
        if self.look.river_name && self.look.pieces != PieceSet::Letters {
            let han = if self.look.is_simplified { '汉' } else { '漢' };
            let in_use = places_in_use(scene);
            for (first, second, x) in [('楚', '河', CELL), (han, '界', 7.0 * CELL)] {
                // The river's name is decoration, and gives way to pieces and marks on the banks.
                let is_near = |at: &Xy| (at.0 - x).abs() <= CELL && (at.1 - RIVER).abs() < CELL;
                if !in_use.iter().any(is_near) {
                    self.character((x - 15.0, RIVER), first, 21.0, INK, 8);
                    self.character((x + 15.0, RIVER), second, 21.0, INK, 8);
                }
            }
        }
        self.edge_labels();
    }

    /// There is one row under the board, for numerals or else for letters.
    fn edge_labels(&mut self) {
        let look = self.look;
        let has_numerals = look.notation != Notation::Coordinates;
        let below = HEIGHT + 31.0;
        for (file, numeral) in (0..9).zip("九八七六五四三二一".chars()).filter(|_| has_numerals)
        {
            let x = place(file, 0).0;
            if look.unnumbered != Some(Side::Black) {
                self.text((x, -31.0), &(file + 1).to_string(), LABEL_SIZE, Font::Bold, INK);
            }
            match look.notation {
                _ if look.unnumbered == Some(Side::Red) => {}
                Notation::Wxf | Notation::Vietnamese => {
                    self.text((x, below), &(9 - file).to_string(), LABEL_SIZE, Font::Bold, INK);
                }
                _ => self.character((x, below), numeral, LABEL_SIZE - 1.0, INK, 11),
            }
        }
        for point in Point::all().filter(|_| look.coordinates) {
            let name = point.to_string();
            let (x, y) = centre(point);
            if point.rank() == 0 && !has_numerals {
                self.text((x, below), &name[..1], LABEL_SIZE, Font::Plain, INK);
            }
            if point.file() == 0 {
                self.text((-31.0, y), &name[1..], LABEL_SIZE, Font::Plain, INK);
            }
        }
    }
}

//! The empty board: its lines, river and edge labels.

use super::canvas::{CELL, Canvas, INK, centre, place};
use super::drawing::{Drawing, Font, Xy};
use super::{Look, Scene};
use crate::xiangqi::notation::Notation;

use crate::sheet::worksheet::PieceSet;
use crate::xiangqi::rules::{Move, Point, Side};

pub(super) const WIDTH: f32 = 8.0 * CELL;
pub(super) const HEIGHT: f32 = 9.0 * CELL;
/// Room for a ringed piece, and its tab, on the edge.
const RIM: f32 = 39.0;
const RIVER: f32 = 4.5 * CELL;
const LABEL_ROW: f32 = 24.0;

/// Where a move's destination is drawn: at most two steps off the board or, in a snug picture, just
/// past the edge in the move's direction.
pub(super) fn landing(mv: Move, snug: bool) -> Xy {
    let (file, rank) = mv.end();
    if !snug {
        return place(file.clamp(-2, 10), rank.clamp(-2, 11));
    }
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

/// A snug picture, moved and scaled so that its top left point and its lines are where a page
/// wants them.
pub(crate) fn placed(svg: &str, (x, y): Xy, pitch: f32) -> String {
    let moves =
        format_args!("translate({x:.2} {y:.2}) scale({}) translate(-{RIM} -{RIM})", pitch / CELL);
    format!("<g transform=\"{moves}\">{svg}</g>")
}

/// The picture's bounds. Edge labels move outward to make room for marks off the board.
pub(super) struct Frame {
    pub(super) view_box: [f32; 4],
    left: f32,
    top: f32,
    bottom: f32,
}

impl Frame {
    pub(super) fn around(scene: &Scene, look: Look) -> Self {
        if look.snug {
            let view_box = [-RIM, -RIM, WIDTH + 2.0 * RIM, HEIGHT + 2.0 * RIM];
            return Self { view_box, left: 6.0, top: 7.0, bottom: HEIGHT - 5.0 };
        }
        let marks = scene.targets.iter().map(|target| landing(target.mv, false));
        let widen = |[l, t, r, b]: [f32; 4], (x, y): Xy| [l.min(x), t.min(y), r.max(x), b.max(y)];
        let [left, top, right, bottom] = marks.fold([0.0, 0.0, WIDTH, HEIGHT], widen);
        let numerals = if look.notation == Notation::Coordinates { 0.0 } else { LABEL_ROW };
        let coordinates = if look.coordinates { LABEL_ROW } else { 0.0 };
        let x = left - RIM - coordinates / 2.0;
        let y = top - RIM - numerals / 2.0;
        let width = right + RIM - x;
        let height = bottom + RIM - LABEL_ROW / 2.0 + numerals + coordinates - y;
        Self { view_box: [x, y, width, height], left, top, bottom }
    }
}

impl Drawing {
    /// Where the 90 points lie, as percentages of the picture: left, top, width and height.
    pub(crate) fn points_area(&self) -> [f32; 4] {
        let [x, y, width, height] = self.bounds;
        let left = -CELL / 2.0 - x;
        let top = -CELL / 2.0 - y;
        [left / width, top / height, 9.0 * CELL / width, 10.0 * CELL / height]
            .map(|share| (share * 10_000.0).round() / 100.0)
    }
}

impl Canvas {
    pub(super) fn board(&mut self, frame: &Frame, scene: &Scene) {
        let ranks = (0..10).map(|rank| format!("M0 {}h352", rank * 44));
        // Inner files stop at the river.
        let files = (1..8).map(|file| format!("M{} 0v176m0 44v176", file * 44));
        let palaces = "M0 0v396M352 0v396M132 0l88 88m0-88l-88 88M132 308l88 88m0-88l-88 88";
        self.stroke(&(ranks.chain(files).collect::<String>() + palaces), INK, 1.8);
        self.stroke("M-5-5h362v406h-362z", INK, 2.6);
        if self.look.river_name && self.look.pieces != PieceSet::Letters {
            let han = if self.look.is_simplified { '汉' } else { '漢' };
            let in_use = super::marks::places_in_use(scene, self.look);
            for (first, second, x) in [('楚', '河', CELL), (han, '界', 7.0 * CELL)] {
                // The river's name is decoration, and gives way to pieces and marks on the banks.
                let is_near = |at: &Xy| (at.0 - x).abs() <= CELL && (at.1 - RIVER).abs() < CELL;
                if !in_use.iter().any(is_near) {
                    self.character((x - 15.0, RIVER), first, 21.0, INK, 8);
                    self.character((x + 15.0, RIVER), second, 21.0, INK, 8);
                }
            }
        }
        self.edge_labels(frame);
    }

    pub(super) fn edge_labels(&mut self, frame: &Frame) {
        let has_coordinates = self.look.coordinates;
        let snug = self.look.snug;
        let size = if snug { 17.0 } else { 20.0 };
        // A snug picture has one row under the board.
        let has_numerals = self.look.notation != Notation::Coordinates;
        let has_letters = !(snug && has_numerals);
        let mut below = frame.bottom + RIM - 3.0;
        if has_numerals {
            for (file, numeral) in (0..9).zip("九八七六五四三二一".chars()) {
                let x = place(file, 0).0;
                let black = file + 1;
                let red = 9 - file;
                if self.look.unnumbered != Some(Side::Black) {
                    self.text(
                        (x, frame.top - RIM + 1.0),
                        &black.to_string(),
                        size,
                        Font::Bold,
                        INK,
                    );
                }
                match self.look.notation {
                    _ if self.look.unnumbered == Some(Side::Red) => {}
                    Notation::Wxf | Notation::Vietnamese => {
                        self.text((x, below), &red.to_string(), size, Font::Bold, INK)
                    }
                    _ => self.character((x, below), numeral, size - 1.0, INK, 11),
                }
            }
            below += LABEL_ROW;
        }
        for point in Point::all().filter(|_| has_coordinates) {
            let name = point.to_string();
            let (x, y) = centre(point);
            if point.rank() == 0 && has_letters {
                self.text((x, below), &name[..1], size, Font::Plain, INK);
            }
            if point.file() == 0 {
                self.text((frame.left - RIM + 2.0, y), &name[1..], size, Font::Plain, INK);
            }
        }
    }
}

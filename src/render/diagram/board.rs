//! The empty board, or a part of it: its lines, river and edge labels.

use super::Surface;
use super::canvas::{Canvas, GREY, INK, PAPER};
use super::drawing::{Figure, Font, Paint};
use super::frame::{Area, Frame, LABEL_ROW};
use super::geometry::{CELL, Xy, through};
use super::marks::Marks;
use crate::sheet::worksheet::PieceSet;
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::Side;

/// How far a line runs on, where the board does and the picture does not.
const OPEN_END: f32 = 17.0;
const RIVER: f32 = 4.5 * CELL;

/// The part of a line, straight or at 45 degrees, that lies in an area.
fn clipped(from: Xy, to: Xy, area: Area) -> Option<[Xy; 2]> {
    let mut first = 0.0_f32;
    let mut last = 1.0_f32;
    for (start, end, least, most) in
        [(from.0, to.0, area.left, area.right), (from.1, to.1, area.top, area.bottom)]
    {
        if start == end {
            (least..=most).contains(&start).then_some(())?;
            continue;
        }
        let [one, other] = [least, most].map(|it| (it - start) / (end - start));
        first = first.max(one.min(other));
        last = last.min(one.max(other));
    }
    let at = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    (first < last).then(|| [at(first), at(last)])
}

impl Canvas {
    /// So that a picture on its own reads on a dark screen too. A snug one takes its page's colour.
    pub(super) fn paper(&mut self, frame: &Frame) {
        let [left, top, width, height] = frame.bounds;
        let at = (left + width / 2.0, top + height / 2.0);
        if !self.look.snug {
            self.add(Figure::Box {
                at,
                size: (width, height),
                paint: Paint::default().filled(PAPER),
            });
        }
    }

    /// On a child's page the river is blue, and paler than any pencil.
    pub(super) fn water(&mut self) {
        let shown = self.look.shown();
        let is_coloured = self.look.surface != Surface::Plain && !self.look.black_and_white;
        if is_coloured && shown.holds((shown.left, RIVER)) {
            let visible = shown.widened(OPEN_END);
            let left = visible.left.max(Area::BOARD.left);
            let width = visible.right.min(Area::BOARD.right) - left;
            let outline = format!("M{left} {}h{width}v{CELL}h-{width}z", RIVER - CELL / 2.0);
            self.path(outline, (0.0, 0.0), 1.0, Paint::default().filled("#eaf4fc"));
        }
    }

    pub(super) fn lines(&mut self) {
        let visible = self.look.shown().widened(OPEN_END);
        // From and to, as column and row. The board looks the same from either side.
        let path = |lines: &[[u8; 4]]| {
            let ends = lines.iter().map(|line| line.map(|it| f32::from(it) * CELL));
            let parts = ends.filter_map(|[x1, y1, x2, y2]| clipped((x1, y1), (x2, y2), visible));
            String::from_iter(parts.map(|ends| through(&ends)))
        };
        let ranks = (1..9).map(|row| [0, row, 8, row]);
        // Inner files stop at the river.
        let files = (1..8).flat_map(|column| [[column, 0, column, 4], [column, 5, column, 9]]);
        let palaces = [[3, 0, 5, 2], [5, 0, 3, 2], [3, 7, 5, 9], [5, 7, 3, 9]];
        let inner = path(&Vec::from_iter(ranks.chain(files).chain(palaces)));
        let edges = path(&[[0, 0, 8, 0], [8, 0, 8, 9], [8, 9, 0, 9], [0, 9, 0, 0]]);
        // The scanner finds a board by these lines, in a soft photo or a photocopy too.
        let (colour, width) =
            if self.look.surface == Surface::Plain { (GREY, 1.6) } else { (INK, 1.7) };
        self.stroke(&inner, colour, width);
        if !edges.is_empty() {
            self.stroke(&edges, INK, 3.4);
        }
    }

    /// It is decoration, and gives way to pieces and marks on the banks.
    pub(super) fn river_name(&mut self, marks: &Marks) {
        if !self.look.river_name || self.look.pieces == PieceSet::Letters {
            return;
        }
        let shown = self.look.shown();
        let han = if self.look.is_simplified { '汉' } else { '漢' };
        for (first, second, x) in [('楚', '河', 1.25 * CELL), (han, '界', 6.75 * CELL)] {
            let places = [(x - 16.0, RIVER), (x + 16.0, RIVER)];
            if places.iter().all(|at| shown.holds(*at) && marks.leave_room(*at, 13.0)) {
                self.shared((x, RIVER), |name| {
                    name.character((-16.0, 0.0), first, 21.0, GREY, 6);
                    name.character((16.0, 0.0), second, 21.0, GREY, 6);
                });
            }
        }
    }

    /// A snug picture has no room to move them aside, so one that a move runs into is left out.
    pub(super) fn edge_labels(&mut self, frame: &Frame, marks: &Marks) {
        let look = self.look;
        let has_room = |at: Xy| !look.snug || marks.leave_room(at, 8.0);
        let left = frame.labelled.left - look.label_distance();
        let above = frame.labelled.top - look.label_distance();
        let below = frame.labelled.bottom + look.label_distance();
        let [(first_file, first_rank), (last_file, last_rank)] = look.window.corners();
        for file in first_file..=last_file {
            let x = look.place(file, 0).0;
            let sides = [(look.bottom, (x, below)), (look.bottom.other(), (x, above))];
            for (side, at) in sides.into_iter().filter(|it| look.has_numerals() && has_room(it.1)) {
                self.numeral(at, side, file);
            }
            // A snug picture has one row under the board.
            let at = (x, if look.has_numerals() { below + LABEL_ROW } else { below });
            if look.coordinates && !(look.snug && look.has_numerals()) && has_room(at) {
                let letter = char::from(b'a' + file as u8).to_string();
                // The tail of g must stay inside the picture.
                self.text((at.0, at.1 - 3.0), &letter, self.look.label_size(), Font::Plain, GREY);
            }
        }
        for rank in (first_rank..=last_rank).filter(|_| look.coordinates) {
            let at = (left, look.place(0, rank).1);
            if has_room(at) {
                self.text(at, &rank.to_string(), self.look.label_size(), Font::Plain, GREY);
            }
        }
    }

    /// Each side counts the files from its own right.
    fn numeral(&mut self, at: Xy, side: Side, file: i32) {
        let number = if side == Side::Red { 9 - file } else { file + 1 };
        let is_chinese = !matches!(self.look.notation, Notation::Wxf | Notation::Vietnamese);
        match "一二三四五六七八九".chars().nth(number as usize - 1) {
            _ if self.look.unnumbered == Some(side) => {}
            Some(numeral) if side == Side::Red && is_chinese => {
                self.character(at, numeral, 16.0, INK, 9)
            }
            _ => self.text(at, &number.to_string(), self.look.label_size(), Font::Plain, INK),
        }
    }
}

//! The shapes that diagrams are made of. Every stroke is thick and dark enough to photocopy.

use std::borrow::Cow;

use super::drawing::{Colour, Dashes, Drawing, Figure, Font, Paint, Xy};
use super::{Look, glyphs, silhouettes};
use crate::sheet::worksheet::PieceSet;
use crate::xiangqi::rules::{Piece, Point, Side};

pub(super) const CELL: f32 = 44.0;
pub(super) const INK: &str = "#000";
pub(super) const PAPER: &str = "#fff";
const GREEN: &str = "#14532d";

pub(super) fn centre(point: Point) -> Xy {
    place(point.file(), point.rank())
}

pub(super) fn place(file: i32, rank: i32) -> Xy {
    (file as f32 * CELL, (9 - rank) as f32 * CELL)
}

pub(super) fn distance(a: Xy, b: Xy) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

pub(super) fn count_near(others: &[Xy], at: Xy, reach: f32) -> usize {
    others.iter().filter(|other| distance(**other, at) < reach).count()
}

pub(super) struct Canvas {
    drawing: Drawing,
    pub(super) look: Look,
}

impl Canvas {
    pub(super) fn open(look: Look, bounds: [f32; 4], alt: Option<&str>) -> Self {
        let alt = alt.map(str::to_owned);
        Self { drawing: Drawing { bounds, alt, overflows: look.snug, figures: Vec::new() }, look }
    }

    pub(super) fn close(self) -> Drawing {
        self.drawing
    }

    fn path(&mut self, outline: impl Into<Cow<'static, str>>, at: Xy, scale: f32, paint: Paint) {
        self.drawing.figures.push(Figure::Path { outline: outline.into(), at, scale, paint });
    }

    fn colour(&self, colour: &'static str) -> &'static str {
        if self.look.black_and_white { INK } else { colour }
    }

    fn red(&self) -> &'static str {
        self.colour("#a4161a")
    }

    pub(super) fn stroke(&mut self, path: &str, colour: Colour, width: f32) {
        self.path(path.to_owned(), (0.0, 0.0), 1.0, Paint::pen(colour, width));
    }

    /// A line with a white edge, so that it stands clear of the grid and of dark pieces.
    pub(super) fn line(&mut self, path: &str, width: f32) {
        self.stroke(path, PAPER, width + 4.0);
        self.stroke(path, INK, width);
    }

    pub(super) fn dashed_line(&mut self, path: &str) {
        self.stroke(path, PAPER, 7.0);
        let dashes = Some(Dashes { on: 5.0, off: 7.0, are_square: false });
        self.path(path.to_owned(), (0.0, 0.0), 1.0, Paint { dashes, ..Paint::pen(INK, 3.0) });
    }

    pub(super) fn shape(&mut self, path: &str, fill: Colour) {
        self.path(path.to_owned(), (0.0, 0.0), 1.0, Paint::pen(INK, 2.4).filled(fill));
    }

    pub(super) fn text(&mut self, (x, y): Xy, text: &str, size: f32, font: Font, colour: Colour) {
        let at = (x, (y + size * 0.35).round());
        self.drawing.figures.push(Figure::Text { at, text: text.to_owned(), size, font, colour });
    }

    pub(super) fn character(&mut self, at: Xy, glyph: char, size: f32, colour: Colour, weight: u8) {
        let corner = (at.0 - size / 2.0, at.1 - size / 2.0);
        self.path(glyphs::strokes(glyph), corner, size / 100.0, Paint::pen(colour, weight.into()));
    }

    fn circle(&mut self, at: Xy, radius: f32, paint: Paint) {
        self.drawing.figures.push(Figure::Circle { at, radius, paint });
    }

    /// Red is a light disc and Black a dark one: on a photocopy only the fill tells them apart.
    pub(super) fn disc(&mut self, at: Xy, side: Side) {
        let (fill, edge) = if side == Side::Red { (PAPER, self.red()) } else { (INK, INK) };
        self.circle(at, 19.0, Paint::pen(edge, 2.4).filled(fill));
    }

    pub(super) fn piece(&mut self, at: Xy, piece: Piece) {
        self.disc(at, piece.side);
        let ink = if piece.side == Side::Red { self.red() } else { PAPER };
        match (self.look.pieces, self.look.symbol(piece)) {
            (PieceSet::Letters, letter) => {
                self.text(at, &letter.to_string(), 27.0, Font::Serif, ink)
            }
            (PieceSet::Pictures, character) => {
                self.path(silhouettes::outline(piece.kind), at, 1.0, Paint::default().filled(ink));
                self.character((at.0, at.1 + 10.5), character, 13.0, ink, 10);
            }
            (_, character) => self.character(at, character, 25.0, ink, 9),
        }
    }

    /// Rings the piece that a question is about, in dashes so that it is not taken for an answer.
    pub(super) fn ring(&mut self, at: Xy) {
        self.circle(at, 23.0, Paint::pen(PAPER, 5.5));
        let dashes = Some(Dashes { on: 7.0, off: 5.57, are_square: true });
        self.circle(at, 24.0, Paint { dashes, ..Paint::pen(INK, 3.6) });
    }

    /// A point circled as an answer.
    pub(super) fn answer_ring(&mut self, at: Xy, has_piece: bool) {
        if has_piece {
            self.circle(at, 22.0, Paint::pen(PAPER, 4.0));
        }
        self.circle(at, if has_piece { 26.0 } else { 14.0 }, Paint::pen(self.colour(GREEN), 6.0));
    }

    pub(super) fn star(&mut self, (x, y): Xy) {
        let path = format!(
            "M{x} {}l5.3 11.7 12.8 1.4-9.5 8.7 2.6 12.6-11.2-6.4-11.2 6.4 2.6-12.6-9.5-8.7 12.8-1.4z",
            y - 19.0
        );
        self.shape(&path, if self.look.black_and_white { PAPER } else { "#ffd43b" });
    }

    pub(super) fn square(&mut self, at: Xy, size: Xy, fill: Option<Colour>) {
        let paint = Paint { fill, ..Paint::pen(INK, 2.2) };
        self.drawing.figures.push(Figure::Box { at, size, paint });
    }

    pub(super) fn label(&mut self, at: Xy, text: &str) {
        // A long one is set smaller, to stay clear of the next point's piece.
        let (width, size) =
            [(27.0, 21.0), (30.0, 18.0), (36.0, 16.0)][text.chars().count().clamp(1, 3) - 1];
        self.square(at, (width, 27.0), Some(PAPER));
        self.text(at, text, size, Font::Bold, INK);
    }

    /// An empty leg or eye.
    pub(super) fn diamond(&mut self, (x, y): Xy) {
        self.shape(&format!("M{x} {}l10 10-10 10-10-10z", y - 10.0), PAPER);
    }

    /// A piece that blocks, or a cannon's screen.
    pub(super) fn brackets(&mut self, (x, y): Xy) {
        let x = x - 22.0;
        let y = y - 11.0;
        let path = format!("M{x} {y}v-11h11m22 0h11v11m0 22v11h-11m-22 0h-11v-11");
        self.line(&path, 3.4);
    }

    /// A tick or a cross.
    pub(super) fn verdict(&mut self, (x, y): Xy, passes: bool, scale: f32) {
        let (path, colour) = match passes {
            true => ("M-8 1l6 7 10-15", self.colour(GREEN)),
            false => ("M-7-7l14 14m0-14l-14 14", self.red()),
        };
        self.path(path, (x, y), scale, Paint::pen(colour, 4.4));
    }
}

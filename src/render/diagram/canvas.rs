//! The pieces, the colours and the plain shapes that diagrams are made of. Every stroke is thick
//! and dark enough to photocopy.

use std::borrow::Cow;

use super::drawing::{Colour, Drawing, Figure, Font, Paint};
use super::geometry::{Xy, rounded};
use super::{Look, ORIGIN, glyphs, silhouettes};
use crate::sheet::worksheet::PieceSet;
use crate::xiangqi::rules::{Piece, Side};

// `look.css` has the same colours for the words beside a board.
pub(super) const INK: Colour = "#000";
pub(super) const PAPER: Colour = "#fff";
pub(super) const GREY: Colour = "#555";
pub(super) const RED: Colour = "#a4161a";
pub(super) const GREEN: Colour = "#14733a";
pub(super) const BLUE: Colour = "#174ea6";
const GOLD: Colour = "#ffd43b";

/// Of a piece at full size, and of its edge.
pub(super) const DISC_RADIUS: f32 = 19.0;
pub(super) const DISC_EDGE: f32 = 2.4;

pub(super) struct Canvas {
    figures: Vec<Figure>,
    pub(super) look: Look,
}

impl Canvas {
    pub(super) fn new(look: Look) -> Self {
        Self { figures: Vec::new(), look }
    }

    pub(super) fn finish(self, bounds: [f32; 4], alt: Option<&str>) -> Drawing {
        let alt = alt.map(str::to_owned);
        Drawing { bounds, alt, overflows: self.look.snug, figures: self.figures }
    }

    /// What was drawn round the origin, for a legend.
    pub(super) fn into_icon(self) -> Drawing {
        self.finish([-27.0, -27.0, 54.0, 54.0], None)
    }

    pub(super) fn add(&mut self, figure: Figure) {
        self.figures.push(figure);
    }

    /// For what many boards have, so that a page needs it only once.
    pub(super) fn shared(&mut self, at: Xy, draw: impl FnOnce(&mut Self)) {
        let mut part = Self::new(self.look);
        draw(&mut part);
        self.add(Figure::Shared { at, figures: part.figures });
    }

    pub(super) fn colour(&self, colour: Colour) -> Colour {
        if self.look.black_and_white { INK } else { colour }
    }

    pub(super) fn path(
        &mut self,
        outline: impl Into<Cow<'static, str>>,
        at: Xy,
        scale: f32,
        paint: Paint,
    ) {
        self.add(Figure::Path { outline: outline.into(), at: rounded(at), scale, paint });
    }

    pub(super) fn stroke(&mut self, path: &str, colour: Colour, width: f32) {
        self.path(path.to_owned(), (0.0, 0.0), 1.0, Paint::pen(colour, width));
    }

    /// A filled shape with a black edge.
    pub(super) fn shape(&mut self, path: &str, fill: Colour) {
        self.path(path.to_owned(), (0.0, 0.0), 1.0, Paint::pen(INK, 2.4).filled(fill));
    }

    pub(super) fn circle(&mut self, at: Xy, radius: f32, paint: Paint) {
        self.add(Figure::Circle { at: rounded(at), radius, paint });
    }

    /// `at` is its middle.
    pub(super) fn text(&mut self, (x, y): Xy, text: &str, size: f32, font: Font, colour: Colour) {
        let at = rounded((x, (y + size * 0.35).round()));
        self.add(Figure::Text { at, text: text.to_owned(), size, font, colour });
    }

    pub(super) fn character(&mut self, at: Xy, glyph: char, size: f32, colour: Colour, weight: u8) {
        let corner = (at.0 - size / 2.0, at.1 - size / 2.0);
        self.path(glyphs::strokes(glyph), corner, size / 100.0, Paint::pen(colour, weight.into()));
    }

    /// Red is a light disc and Black a dark one: on a photocopy only the fill tells them apart.
    pub(super) fn disc(&mut self, at: Xy, side: Side, scale: f32) {
        let (fill, edge) = if side == Side::Red { (PAPER, self.colour(RED)) } else { (INK, INK) };
        let (radius, width) = rounded((DISC_RADIUS * scale, DISC_EDGE * scale));
        self.circle(at, radius, Paint::pen(edge, width).filled(fill));
    }

    pub(super) fn piece(&mut self, at: Xy, piece: Piece, scale: f32) {
        self.shared(at, |part| {
            part.disc(ORIGIN, piece.side, scale);
            part.face(piece, scale);
        });
    }

    fn face(&mut self, piece: Piece, scale: f32) {
        let ink = if piece.side == Side::Red { self.colour(RED) } else { PAPER };
        let size = |full: f32| (full * scale).round();
        match (self.look.pieces, self.look.symbol(piece)) {
            (PieceSet::Letters, letter) => {
                self.text(ORIGIN, &letter.to_string(), size(27.0), Font::Serif, ink)
            }
            (PieceSet::Pictures, character) => {
                self.path(
                    silhouettes::outline(piece.kind),
                    ORIGIN,
                    scale,
                    Paint::default().filled(ink),
                );
                self.character((0.0, 10.5 * scale), character, size(13.0), ink, 10);
            }
            (_, character) => self.character(ORIGIN, character, size(25.0), ink, 9),
        }
    }

    pub(super) fn star(&mut self, at: Xy) {
        const STAR: &str =
            "M0-19l5.3 11.7 12.8 1.4-9.5 8.7 2.6 12.6-11.2-6.4-11.2 6.4 2.6-12.6-9.5-8.7 12.8-1.4z";
        let fill = if self.look.black_and_white { PAPER } else { GOLD };
        self.shared(at, |star| star.shape(STAR, fill));
    }
}

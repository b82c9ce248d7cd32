//! Board diagrams. A scene's marks are laid out, and then drawn as figures, which give an SVG or a PNG.

mod arrows;
mod badges;
mod board;
mod canvas;
mod drawing;
mod frame;
mod geometry;
mod glyphs;
#[cfg(feature = "png")]
mod lettering;
mod marks;
mod paint;
#[cfg(feature = "png")]
mod png;
mod sharing;
mod silhouettes;
mod svg;
#[cfg(test)]
mod tests;

use self::canvas::{Canvas, INK, PAPER};
pub(crate) use self::drawing::Drawing;
use self::drawing::Paint;
use self::frame::Frame;
use self::geometry::{CELL, through};
use self::marks::{Marks, PIECE_SCALE, RING_RADIUS, SMALL_PIECE_SCALE, Tone};
#[cfg(feature = "png")]
pub(crate) use self::png::png;
pub(crate) use self::sharing::Sharing;
use crate::base::catalog::Lang;
use crate::sheet::question::Scene;
use crate::sheet::window::Window;
use crate::sheet::worksheet::{PieceSet, Style};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Kind, Piece, Record, Side};

const ORIGIN: geometry::Xy = (0.0, 0.0);

/// How a diagram is drawn, whatever it shows.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) pieces: PieceSet,
    /// Which characters are written, where any are.
    pub(crate) is_simplified: bool,
    pub(crate) black_and_white: bool,
    /// Chooses the file numerals along the top and bottom.
    pub(crate) notation: Notation,
    /// The side whose numerals are left out.
    pub(crate) unnumbered: Option<Side>,
    pub(crate) coordinates: bool,
    pub(crate) river_name: bool,
    /// Keeps to one size whatever it shows, for a place of fixed size.
    pub(crate) snug: bool,
    pub(crate) bottom: Side,
    pub(crate) window: Window,
    pub(crate) subjects: Subjects,
    pub(crate) surface: Surface,
}

/// What a board is printed for. The scanner knows the shapes on the last two, in
/// `mark/scan/page/printed.rs`, so those change only with the version of the scannable page.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Surface {
    Plain,
    /// On a child's page, where no mark may look like a ring of hers.
    BesideBoxes,
    /// The same, with smaller pieces and a bare river, which leave room for her rings.
    ToCircle,
}

/// How the reader knows which piece a question is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subjects {
    Marked,
    /// The question names it, so it is marked only if another is like it.
    Named,
}

/// A small picture for a legend or a game's card.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Icon {
    Mover,
    Goal,
    Star,
    Via,
    Blocker,
    ToTop,
    ToBottom,
    Hourglass,
}

impl Look {
    pub(crate) fn new(style: Style, lang: Lang) -> Self {
        let pieces = style.piece_set_for(lang);
        Self {
            pieces,
            is_simplified: pieces == PieceSet::Simplified
                || (pieces == PieceSet::Pictures && lang == Lang::SimplifiedChinese),
            black_and_white: style.black_and_white.unwrap_or(false),
            notation: style.notation_for(lang),
            unnumbered: None,
            coordinates: true,
            river_name: true,
            snug: false,
            bottom: Side::Red,
            window: Window::WHOLE,
            subjects: Subjects::Marked,
            surface: Surface::Plain,
        }
    }

    /// Of one size whatever it shows, and with no labels.
    pub(crate) fn snug(self) -> Self {
        Self { snug: true, coordinates: false, notation: Notation::Coordinates, ..self }
    }

    pub(crate) fn symbol(self, piece: Piece) -> char {
        match self.pieces {
            PieceSet::Letters => piece.kind.letter(),
            _ => piece.character(!self.is_simplified),
        }
    }

    pub(crate) fn draw(mut self, scene: &Scene, alt: &str) -> Drawing {
        self.window = self.window.showing(scene);
        let marks = Marks::of(scene, self);
        let frame = Frame::around(self, marks.arrows.iter().map(|it| it.end));
        let mut canvas = Canvas::new(self);
        canvas.shared(ORIGIN, |board| {
            board.paper(&frame);
            board.water();
            board.lines();
            board.edge_labels(&frame, &marks);
            // `practice.js` draws a move's way just before the first circle: over the lines, and under the rest.
            board.circle(ORIGIN, 0.0, Paint::default());
        });
        canvas.river_name(&marks);
        canvas.marks(&marks);
        for star in &scene.stars {
            canvas.star(self.centre(*star));
        }
        let scale = if self.surface == Surface::ToCircle { SMALL_PIECE_SCALE } else { PIECE_SCALE };
        for (point, piece) in scene.position.pieces().filter(|it| self.window.holds(it.0)) {
            canvas.piece(self.centre(point), piece, scale);
        }
        canvas.finish(frame.bounds, Some(alt))
    }

    /// Only the marks and edge labels, to lay under the pieces that a script moves.
    pub(crate) fn marks_svg(self, scene: &Scene) -> String {
        let marks = Marks::of(scene, self);
        let frame = Frame::around(self, marks.arrows.iter().map(|it| it.end));
        let mut canvas = Canvas::new(self);
        canvas.edge_labels(&frame, &marks);
        canvas.marks(&marks);
        canvas.finish(frame.bounds, None).svg()
    }

    /// The lines alone, with half a square round them, for a script to put pieces on.
    pub(crate) fn bare_board(self) -> String {
        let half = CELL / 2.0;
        let mut canvas = Canvas::new(self);
        canvas.lines();
        canvas.river_name(&Marks::default());
        canvas.finish([-half, -half, 18.0 * half, 20.0 * half], None).svg()
    }

    /// A move's way across the board as far as it gets, as SVG path data.
    pub(crate) fn route_path(self, record: &Record) -> String {
        let is_horse = record.piece.is_some_and(|piece| piece.kind == Kind::Horse);
        let mut places = vec![self.centre(record.mv.from())];
        match record.obstacle() {
            Some(obstacle) if record.via == Some(obstacle) => places.push(self.centre(obstacle)),
            _ => {
                places.extend(record.via.filter(|_| is_horse).map(|leg| self.centre(leg)));
                places.push(self.landing(record.mv));
            }
        }
        through(&places)
    }

    /// One piece on its own.
    pub(crate) fn piece(self, piece: Piece) -> String {
        let mut canvas = Canvas::new(self);
        canvas.piece(ORIGIN, piece, 1.0);
        canvas.into_icon().svg()
    }

    /// A side's disc with nothing on it.
    pub(crate) fn disc(self, side: Side) -> String {
        let mut canvas = Canvas::new(self);
        canvas.disc(ORIGIN, side, 1.0);
        canvas.into_icon().svg()
    }

    pub(crate) fn icon(self, icon: Icon) -> Drawing {
        let mut canvas = Canvas::new(self);
        match icon {
            Icon::Mover if self.surface == Surface::Plain => {
                canvas.subject(ORIGIN, &Marks::default())
            }
            Icon::Mover => canvas.subject((20.0, 20.0), &Marks::default()),
            Icon::Goal => canvas.goal(ORIGIN, 14.0),
            Icon::Star => canvas.star(ORIGIN),
            Icon::Via => canvas.leg(ORIGIN),
            Icon::Blocker => {
                canvas.ring(ORIGIN, RING_RADIUS, Tone::Wrong);
                canvas.disc(ORIGIN, Side::Black, PIECE_SCALE);
            }
            Icon::ToTop => canvas.stroke("M-18-20h36M0 20v-32m-10 10l10-10 10 10", INK, 4.0),
            Icon::ToBottom => canvas.stroke("M-18 20h36M0-20v32m-10-10l10 10 10-10", INK, 4.0),
            Icon::Hourglass => canvas.shape("M-13-19h26l-26 38h26z", PAPER),
        }
        canvas.into_icon()
    }
}

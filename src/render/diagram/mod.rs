//! Board diagrams as self-contained SVG.

mod arrows;
mod board;
mod canvas;
mod drawing;
mod glyphs;
#[cfg(feature = "png")]
mod lettering;
mod marks;
#[cfg(feature = "png")]
mod png;
mod silhouettes;
mod tags;

pub(crate) use board::placed;
pub(crate) use drawing::Drawing;
pub(crate) use marks::route_path;

#[cfg(feature = "png")]
pub(crate) use self::png::png;

use self::board::Frame;
use self::canvas::Canvas;
use crate::base::catalog::Lang;
use crate::sheet::question::Scene;
use crate::sheet::worksheet::{PieceSet, Style};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Piece, Position, Side};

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

    /// One piece on its own, for a legend.
    pub(crate) fn piece(self, piece: Piece) -> String {
        self.icon(|canvas| canvas.piece((0.0, 0.0), piece))
    }

    /// A side's disc with nothing on it.
    pub(crate) fn disc(self, side: Side) -> String {
        self.icon(|canvas| canvas.disc((0.0, 0.0), side))
    }

    /// The lines alone, with half a square round them, for a script to put pieces on.
    pub(crate) fn bare_board(self) -> String {
        let look = Self { coordinates: false, notation: Notation::Coordinates, ..self };
        let empty = Position::default();
        let half = canvas::CELL / 2.0;
        let scene = Scene::asking(&empty, &[]);
        let mut canvas = Canvas::open(look, [-half, -half, 18.0 * half, 20.0 * half], None);
        canvas.board(&Frame::around(&scene, look), &scene);
        canvas.close().svg()
    }

    /// One of the marks that diagrams use, for a legend.
    pub(crate) fn mark(self, name: &str) -> String {
        self.icon(|canvas| match name {
            "mover" => {
                canvas.disc((0.0, 0.0), Side::Red);
                canvas.ring((0.0, 0.0));
            }
            "target" => canvas.label((0.0, 0.0), "?"),
            "star" => canvas.star((0.0, 0.0)),
            "to-top" => canvas.line("M-18-20h36M0 20v-32m-10 10l10-10 10 10", 4.0),
            "to-bottom" => canvas.line("M-18 20h36M0-20v32m-10-10l10 10 10-10", 4.0),
            "hourglass" => canvas.shape("M-13-19h26l-26 38h26z", canvas::PAPER),
            "via" => canvas.diamond((0.0, 0.0)),
            _ => canvas.brackets((0.0, 0.0)),
        })
    }

    fn icon(self, draw: impl FnOnce(&mut Canvas)) -> String {
        let mut canvas = Canvas::open(self, [-27.0, -27.0, 54.0, 54.0], None);
        draw(&mut canvas);
        canvas.close().svg()
    }

    /// Only the marks and edge labels, to lay over a board whose pieces a script moves.
    pub(crate) fn marks_svg(self, scene: &Scene) -> String {
        let frame = Frame::around(scene, self);
        let mut canvas = Canvas::open(self, frame.view_box, None);
        canvas.edge_labels(&frame);
        canvas.marks(scene);
        canvas.close().svg()
    }

    pub(crate) fn draw(self, scene: &Scene, alt: &str) -> Drawing {
        let frame = Frame::around(scene, self);
        let mut canvas = Canvas::open(self, frame.view_box, Some(alt));
        canvas.board(&frame, scene);
        canvas.routes(scene);
        for (point, piece) in scene.position.pieces() {
            canvas.piece(canvas::centre(point), piece);
        }
        scene.stars.iter().for_each(|star| canvas.star(canvas::centre(*star)));
        canvas.marks(scene);
        canvas.close()
    }
}

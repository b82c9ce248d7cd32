//! The board on a child's page of the grid layout. The scanner knows each of these shapes, in
//! `mark/scan/page/printed.rs`, so they change only with the version of that page.

mod arrows;
mod board;
mod marks;
mod tags;

use std::ops::{Deref, DerefMut};

use self::board::{HEIGHT, RIM, WIDTH};
use super::Look;
use super::canvas::{Canvas, INK, PAPER};
use super::drawing::{Colour, Dashes, Figure, Font, Paint};
use super::geometry::{CELL, Xy};
use crate::sheet::question::Scene;
use crate::xiangqi::rules::{Point, Side};

const GREEN: Colour = "#14532d";

struct Scannable(Canvas);

impl Deref for Scannable {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.0
    }
}

impl DerefMut for Scannable {
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.0
    }
}

pub(crate) fn svg(scene: &Scene, look: Look, alt: &str) -> String {
    let mut canvas = Scannable(Canvas::new(look));
    canvas.board(scene);
    canvas.routes(scene);
    for (point, piece) in scene.position.pieces() {
        canvas.piece(centre(point), piece, 1.0);
    }
    scene.stars.iter().for_each(|star| canvas.star(centre(*star)));
    canvas.marks(scene);
    canvas.0.finish([-RIM, -RIM, WIDTH + 2.0 * RIM, HEIGHT + 2.0 * RIM], Some(alt)).svg()
}

/// That picture, moved and scaled so that its top left point and its lines are where a page wants them.
pub(crate) fn placed(svg: &str, (x, y): Xy, pitch: f32) -> String {
    let moves =
        format_args!("translate({x:.2} {y:.2}) scale({}) translate(-{RIM} -{RIM})", pitch / CELL);
    format!("<g transform=\"{moves}\">{svg}</g>")
}

/// The ring round a piece that is asked about, for a legend.
pub(crate) fn ring_icon(look: Look) -> String {
    let mut canvas = Scannable(Canvas::new(look));
    canvas.disc((0.0, 0.0), Side::Red, 1.0);
    canvas.ring((0.0, 0.0));
    canvas.0.into_icon()
}

/// The label on a move's destination, for a legend.
pub(crate) fn label_icon(look: Look) -> String {
    let mut canvas = Scannable(Canvas::new(look));
    canvas.label((0.0, 0.0), "?");
    canvas.0.into_icon()
}

fn centre(point: Point) -> Xy {
    place(point.file(), point.rank())
}

fn place(file: i32, rank: i32) -> Xy {
    (file as f32 * CELL, (9 - rank) as f32 * CELL)
}

impl Scannable {
    /// A line with a white edge, so that it stands clear of the grid and of dark pieces.
    fn line(&mut self, path: &str, width: f32) {
        self.stroke(path, PAPER, width + 4.0);
        self.stroke(path, INK, width);
    }

    fn dashed_line(&mut self, path: &str) {
        self.stroke(path, PAPER, 7.0);
        let dashes = Some(Dashes { on: 5.0, off: 7.0, are_square: false });
        self.path(path.to_owned(), (0.0, 0.0), 1.0, Paint { dashes, ..Paint::pen(INK, 3.0) });
    }

    /// Rings the piece that a question is about, in dashes so that it is not taken for an answer.
    fn ring(&mut self, at: Xy) {
        self.circle(at, 23.0, Paint::pen(PAPER, 5.5));
        let dashes = Some(Dashes { on: 7.0, off: 5.57, are_square: true });
        self.circle(at, 24.0, Paint { dashes, ..Paint::pen(INK, 3.6) });
    }

    /// A point circled as an answer.
    fn answer_ring(&mut self, at: Xy, has_piece: bool) {
        if has_piece {
            self.circle(at, 22.0, Paint::pen(PAPER, 4.0));
        }
        let pen = Paint::pen(self.colour(GREEN), 6.0);
        self.circle(at, if has_piece { 26.0 } else { 14.0 }, pen);
    }

    fn square(&mut self, at: Xy, size: Xy, fill: Option<Colour>) {
        let paint = Paint { fill, ..Paint::pen(INK, 2.2) };
        self.add(Figure::Box { at, size, paint });
    }

    fn label(&mut self, at: Xy, text: &str) {
        // A long one is set smaller, to stay clear of the next point's piece.
        let (width, size) =
            [(27.0, 21.0), (30.0, 18.0), (36.0, 16.0)][text.chars().count().clamp(1, 3) - 1];
        self.square(at, (width, 27.0), Some(PAPER));
        self.text(at, text, size, Font::Bold, INK);
    }

    /// An empty leg or eye.
    fn diamond(&mut self, (x, y): Xy) {
        self.shape(&format!("M{x} {}l10 10-10 10-10-10z", y - 10.0), PAPER);
    }

    /// A piece that blocks, or a cannon's screen.
    fn brackets(&mut self, (x, y): Xy) {
        let x = x - 22.0;
        let y = y - 11.0;
        let path = format!("M{x} {y}v-11h11m22 0h11v11m0 22v11h-11m-22 0h-11v-11");
        self.line(&path, 3.4);
    }

    /// A tick or a cross.
    fn verdict(&mut self, (x, y): Xy, passes: bool, scale: f32) {
        let (path, colour) = match passes {
            true => ("M-8 1l6 7 10-15", self.colour(GREEN)),
            false => ("M-7-7l14 14m0-14l-14 14", self.colour(super::canvas::RED)),
        };
        self.path(path, (x, y), scale, Paint::pen(colour, 4.4));
    }
}

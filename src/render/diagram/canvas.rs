//! The shapes that diagrams are made of. Every stroke is thick and dark enough to photocopy.

use super::{Look, glyphs, silhouettes};
use crate::render::text::escape_html;
use crate::sheet::worksheet::PieceSet;
use crate::xiangqi::rules::{Piece, Point, Side};

pub(super) const CELL: f32 = 44.0;
pub(super) const INK: &str = "#000";
pub(super) const PAPER: &str = "#fff";
pub(super) const BOLD: &str = " font-weight=\"700\"";
const GREEN: &str = "#14532d";
const SERIF: &str = " font-family=\"Georgia, 'Times New Roman', serif\" font-weight=\"700\"";

pub(super) type Xy = (f32, f32);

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
    svg: String,
    pub(super) look: Look,
}

impl Canvas {
    /// A picture with no text alternative is decoration.
    pub(super) fn open(look: Look, [x, y, width, height]: [f32; 4], alt: Option<&str>) -> Self {
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{x} {y} {width} {height}\" font-family=\"Arial, Helvetica, sans-serif\" direction=\"ltr\" \
             text-anchor=\"middle\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
        );
        svg += &match alt {
            Some(alt) if look.snug => {
                format!("overflow=\"visible\" role=\"img\"><title>{}</title>\n", escape_html(alt))
            }
            Some(alt) => format!(
                "role=\"img\"><title>{}</title>\n<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>",
                escape_html(alt)
            ),
            None => "aria-hidden=\"true\">".to_owned(),
        };
        Self { svg, look }
    }

    pub(super) fn close(self) -> String {
        self.svg + "</svg>"
    }

    fn colour(&self, colour: &'static str) -> &'static str {
        if self.look.black_and_white { INK } else { colour }
    }

    fn red(&self) -> &'static str {
        self.colour("#a4161a")
    }

    pub(super) fn stroke(&mut self, path: &str, colour: &str, width: f32) {
        self.svg += &format!("<path d=\"{path}\" stroke=\"{colour}\" stroke-width=\"{width}\"/>");
    }

    /// A line with a white edge, so that it stands clear of the grid and of dark pieces.
    pub(super) fn line(&mut self, path: &str, width: f32, dashed: bool) {
        self.stroke(path, PAPER, width + 4.0);
        let dashes = if dashed { " stroke-dasharray=\"5 7\"" } else { "" };
        self.svg +=
            &format!("<path d=\"{path}\" stroke=\"{INK}\" stroke-width=\"{width}\"{dashes}/>");
    }

    pub(super) fn shape(&mut self, path: &str, fill: &str) {
        self.svg +=
            &format!("<path d=\"{path}\" fill=\"{fill}\" stroke=\"{INK}\" stroke-width=\"2.4\"/>");
    }

    pub(super) fn text(&mut self, (x, y): Xy, text: &str, size: f32, style: &str, colour: &str) {
        let baseline = (y + size * 0.35).round();
        let text = escape_html(text);
        let font = format_args!("font-size=\"{size}\" fill=\"{colour}\"{style}");
        self.svg += &format!("<text x=\"{x}\" y=\"{baseline}\" {font}>{text}</text>");
    }

    pub(super) fn character(&mut self, at: Xy, glyph: char, size: f32, colour: &str, weight: u8) {
        let x = at.0 - size / 2.0;
        let y = at.1 - size / 2.0;
        let scale = size / 100.0;
        let placed = format_args!("transform=\"translate({x} {y}) scale({scale})\"");
        let pen = format_args!("stroke=\"{colour}\" stroke-width=\"{weight}\"");
        self.svg += &format!("<path d=\"{}\" {placed} {pen}/>", glyphs::strokes(glyph));
    }

    fn circle(&mut self, (x, y): Xy, radius: f32, fill: &str, colour: &str, width: f32) {
        let paint = format_args!("fill=\"{fill}\" stroke=\"{colour}\" stroke-width=\"{width}\"");
        self.svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>");
    }

    /// Red is a light disc and Black a dark one: on a photocopy only the fill tells them apart.
    pub(super) fn disc(&mut self, at: Xy, side: Side) {
        let (fill, edge) = if side == Side::Red { (PAPER, self.red()) } else { (INK, INK) };
        self.circle(at, 19.0, fill, edge, 2.4);
    }

    pub(super) fn piece(&mut self, at: Xy, piece: Piece) {
        self.disc(at, piece.side);
        let ink = if piece.side == Side::Red { self.red() } else { PAPER };
        match (self.look.pieces, self.look.symbol(piece)) {
            (PieceSet::Letters, letter) => self.text(at, &letter.to_string(), 27.0, SERIF, ink),
            (PieceSet::Pictures, character) => {
                let placed = format_args!("transform=\"translate({} {})\"", at.0, at.1);
                let outline = silhouettes::outline(piece.kind);
                self.svg += &format!(
                    "<path d=\"{outline}\" {placed} fill=\"{ink}\" fill-rule=\"evenodd\"/>"
                );
                self.character((at.0, at.1 + 10.5), character, 13.0, ink, 10);
            }
            (_, character) => self.character(at, character, 25.0, ink, 9),
        }
        self.svg.push('\n');
    }

    /// Rings the piece that a question is about, in dashes so that it is not taken for an answer.
    pub(super) fn ring(&mut self, (x, y): Xy) {
        self.circle((x, y), 23.0, "none", PAPER, 5.5);
        let paint = format_args!(
            "stroke=\"{INK}\" stroke-width=\"3.6\" stroke-dasharray=\"7 5.57\" stroke-linecap=\"butt\""
        );
        self.svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"24\" {paint}/>");
    }

    /// A point circled as an answer.
    pub(super) fn answer_ring(&mut self, at: Xy, has_piece: bool) {
        if has_piece {
            self.circle(at, 22.0, "none", PAPER, 4.0);
        }
        self.circle(at, if has_piece { 26.0 } else { 14.0 }, "none", self.colour(GREEN), 6.0);
    }

    pub(super) fn star(&mut self, (x, y): Xy) {
        let path = format!(
            "M{x} {}l5.3 11.7 12.8 1.4-9.5 8.7 2.6 12.6-11.2-6.4-11.2 6.4 2.6-12.6-9.5-8.7 12.8-1.4z",
            y - 19.0
        );
        self.shape(&path, if self.look.black_and_white { PAPER } else { "#ffd43b" });
    }

    pub(super) fn square(&mut self, (x, y): Xy, (width, height): Xy, fill: &str) {
        let x = x - width / 2.0;
        let y = y - height / 2.0;
        let bounds = format_args!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
        let paint = format_args!("fill=\"{fill}\" stroke=\"{INK}\" stroke-width=\"2.2\"");
        self.svg += &format!("<rect {bounds} rx=\"3\" {paint}/>");
    }

    pub(super) fn label(&mut self, at: Xy, text: &str) {
        // A long one is set smaller, to stay clear of the next point's piece.
        let (width, size) =
            [(27.0, 21.0), (30.0, 18.0), (36.0, 16.0)][text.chars().count().clamp(1, 3) - 1];
        self.square(at, (width, 27.0), PAPER);
        self.text(at, text, size, BOLD, INK);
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
        self.line(&path, 3.4, false);
    }

    /// A tick or a cross.
    pub(super) fn verdict(&mut self, (x, y): Xy, passes: bool, scale: f32) {
        let (path, colour) = match passes {
            true => ("M-8 1l6 7 10-15", self.colour(GREEN)),
            false => ("M-7-7l14 14m0-14l-14 14", self.red()),
        };
        let placed = format_args!("transform=\"translate({x} {y}) scale({scale})\"");
        self.svg +=
            &format!("<path d=\"{path}\" {placed} stroke=\"{colour}\" stroke-width=\"4.4\"/>");
    }
}

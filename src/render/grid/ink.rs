//! All of a page that a scanner relies on, as one drawing in millimetres.

use qrcode::EcLevel;

use crate::render::diagram::Drawing;
use crate::render::link::qr_path;
use crate::sheet::grid::{Cell, ROWS, Rect, Stamp};

pub(super) struct Ink(String);

impl Ink {
    /// `cells` is how many the page has.
    pub(super) fn new(stamp: &Stamp, cells: usize) -> Self {
        let setup = stamp.setup;
        let (width, height) = stamp.setup.size();
        let mut ink = Self(format!(
            "<svg class=\"ink\" xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" \
             viewBox=\"0 0 {width} {height}\" fill=\"none\" direction=\"ltr\" data-stamp=\"{stamp}\">"
        ));
        let square = |Rect { x, y, w, h }| format!("M{x:.2} {y:.2}h{w}v{h}h-{w}z");
        ink.fill(&setup.corner_marks().map(square).concat());
        ink.qr_code(&stamp.to_string(), setup.qr_code());
        ink.outline(setup.rule(), 2.5, 0.35);
        let [first, second] = [0, 1].map(|place| setup.area(place));
        let left = first.x.min(second.x);
        let right = first.x.max(second.x) + first.w;
        let rows = cells.div_ceil(2).min(ROWS);
        let across = (1..rows)
            .map(|row| format!("M{left:.2} {:.2}H{right:.2}", first.y + row as f32 * first.h));
        let down =
            format!("M{:.2} {:.2}v{:.2}", width / 2.0, first.y + 2.0, rows as f32 * first.h - 4.0);
        ink.stroke(&(across.collect::<String>() + &down), "#aaa", 0.2);
        ink
    }

    pub(super) fn close(self) -> String {
        self.0 + "</svg>"
    }

    fn fill(&mut self, path: &str) {
        self.0 += &format!("<path d=\"{path}\" fill=\"#000\"/>");
    }

    fn stroke(&mut self, path: &str, colour: &str, width: f32) {
        self.0 += &format!("<path d=\"{path}\" stroke=\"{colour}\" stroke-width=\"{width}\"/>");
    }

    fn outline(&mut self, Rect { x, y, w, h }: Rect, radius: f32, width: f32) {
        self.0 += &format!(
            "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{w:.2}\" height=\"{h:.2}\" rx=\"{radius}\" \
             stroke=\"#000\" stroke-width=\"{width}\"/>"
        );
    }

    fn qr_code(&mut self, text: &str, place: Rect) {
        let Some((path, modules)) = qr_path(text, EcLevel::M) else { return };
        let scale = place.w / modules as f32;
        self.0 += &format!("<g transform=\"translate({} {}) scale({scale})\">", place.x, place.y);
        self.fill(&path);
        self.0 += "</g>\n";
    }

    pub(super) fn cell(&mut self, cell: &Cell, board: &Drawing) {
        self.0 += &board.placed(cell.place((0, 9)), cell.pitch());
        if cell.boxes[0].is_empty() && !cell.is_circled() {
            let Rect { x, y, w, h } = cell.line;
            self.stroke(&format!("M{x:.2} {:.2}h{w}", y + h), "#000", 0.35);
        }
        for tick_box in cell.boxes.iter().flatten() {
            self.outline(tick_box.place, 0.7, 0.4);
        }
        self.0.push('\n');
    }
}

//! All of a page that a scanner relies on, as one drawing in millimetres.

use qrcode::EcLevel;

use crate::render::diagram::scannable::placed;
use crate::render::link::qr_path;
use crate::sheet::grid::{BoxMeaning, Cell, ROWS, Rect, Stamp, TickBox};

pub(super) struct Ink(String);

impl Ink {
    pub(super) fn new(stamp: &Stamp) -> Self {
        let setup = stamp.setup;
        let (width, height) = stamp.setup.size();
        let mut ink = Self(format!(
            "<svg class=\"ink\" xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" \
             viewBox=\"0 0 {width} {height}\" fill=\"none\" direction=\"ltr\" data-stamp=\"{stamp}\">"
        ));
        ink.fill(&setup.corner_marks().map(outline).concat());
        ink.qr_code(&stamp.to_string(), setup.qr_code());
        let [first, second] = [0, 1].map(|place| setup.area(place));
        let left = first.x.min(second.x);
        let right = first.x.max(second.x) + first.w;
        let across = (0..=ROWS)
            .map(|row| format!("M{left:.2} {:.2}H{right:.2}", first.y + row as f32 * first.h));
        let down = format!("M{:.2} {:.2}v{:.2}", width / 2.0, first.y, ROWS as f32 * first.h);
        ink.stroke(&(across.collect::<String>() + &down), 0.25);
        ink
    }

    pub(super) fn close(self) -> String {
        self.0 + "</svg>"
    }

    fn fill(&mut self, path: &str) {
        self.0 += &format!("<path d=\"{path}\" fill=\"#000\"/>");
    }

    fn stroke(&mut self, path: &str, width: f32) {
        self.0 += &format!("<path d=\"{path}\" stroke=\"#000\" stroke-width=\"{width}\"/>");
    }

    fn qr_code(&mut self, text: &str, place: Rect) {
        let Some((path, modules)) = qr_path(text, EcLevel::Q) else { return };
        let scale = place.w / modules as f32;
        self.0 += &format!("<g transform=\"translate({} {}) scale({scale})\">", place.x, place.y);
        self.fill(&path);
        self.0 += "</g>\n";
    }

    /// `ticked` is the worked example's answer.
    pub(super) fn cell(&mut self, cell: &Cell, board: &str, ticked: &[Vec<BoxMeaning>]) {
        self.0 += &placed(board, (cell.board.x, cell.board.y), cell.pitch());
        for (index, boxes) in cell.boxes.iter().enumerate() {
            if boxes.is_empty() && !cell.is_circled() {
                let Rect { x, y, w, h } = cell.line();
                self.stroke(&format!("M{x:.2} {:.2}h{w}", y + h), 0.35);
            }
            for tick_box @ &TickBox { choice, place } in boxes {
                self.stroke(&outline(place), 0.4);
                if let BoxMeaning::Number(_) = choice {
                    self.stroke(&outline(cell.caption(*tick_box)), 0.2);
                }
                if ticked.get(index).is_some_and(|choices| choices.contains(&choice)) {
                    self.stroke(
                        &format!("M{:.2} {:.2}l1.7 2 3.6-5.2", place.x + 1.0, place.y + 3.0),
                        0.8,
                    );
                }
            }
        }
        self.0.push('\n');
    }
}

fn outline(Rect { x, y, w, h }: Rect) -> String {
    format!("M{x:.2} {y:.2}h{w:.2}v{h:.2}h-{w:.2}z")
}

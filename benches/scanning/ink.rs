//! Pens, and the trace that each leaves on paper.

use crate::chance::{Chance, Span, mottle};
use crate::raster::{Raster, Xy, luma};

/// A path in millimetres, in short steps.
pub type Stroke = Vec<Xy>;

#[derive(Clone, Copy)]
pub struct Pen {
    pub name: &'static str,
    colour: [f32; 3],
    width: f32,
    /// How much of the colour a firm stroke lays down.
    opacity: f32,
    /// How much of it the paper's tooth holds off.
    grain: f32,
}

/// A name, a colour, and the spans of width and opacity, and the grain.
const PENS: [(&str, [f32; 3], Span, Span, f32); 9] = [
    ("hard pencil", [0.25, 0.25, 0.27], (0.28, 0.42), (0.5, 0.65), 0.45),
    ("soft pencil", [0.18, 0.18, 0.2], (0.45, 0.8), (0.65, 0.9), 0.5),
    ("school pencil", [0.22, 0.22, 0.24], (0.35, 0.6), (0.55, 0.8), 0.5),
    ("blue ballpoint", [0.1, 0.16, 0.6], (0.28, 0.45), (0.75, 0.95), 0.2),
    ("black ballpoint", [0.08, 0.08, 0.1], (0.28, 0.45), (0.75, 0.95), 0.2),
    ("red ballpoint", [0.82, 0.12, 0.16], (0.28, 0.45), (0.75, 0.95), 0.2),
    ("felt tip", [0.05, 0.05, 0.12], (0.7, 1.3), (0.85, 1.0), 0.05),
    ("green felt tip", [0.05, 0.52, 0.28], (0.8, 1.4), (0.8, 1.0), 0.05),
    ("crayon", [0.5, 0.18, 0.55], (1.0, 1.8), (0.65, 0.9), 0.85),
];

impl Pen {
    pub fn any(chance: &mut Chance) -> Self {
        let (name, mut colour, width, opacity, grain) = chance.pick(&PENS);
        if name == "crayon" {
            colour = chance.pick(&[colour, [0.9, 0.35, 0.05], [0.1, 0.35, 0.75], [0.4, 0.22, 0.1]]);
        }
        Self { name, colour, width: chance.within(width), opacity: chance.within(opacity), grain }
    }

    pub fn rubs_out(&self) -> bool {
        self.name.ends_with("pencil")
    }

    /// The same pen, held so lightly that it darkens the paper by about `darkness`.
    pub fn lightly(self, darkness: f32) -> Self {
        let opacity = self.opacity * darkness / self.darkness();
        Self { opacity, width: self.width.max(0.4), ..self }
    }

    /// What a rubber spreads round a mark.
    pub fn smudge(self) -> Self {
        Self { width: 2.4, ..self.lightly(0.04) }
    }

    fn darkness(&self) -> f32 {
        (1.0 - luma(self.colour)) * self.opacity * (1.0 - self.grain / 2.0) * 0.85
    }

    /// The least that a threshold can be, if this pen's lines are to show through a scanner's blur.
    pub fn least_threshold(&self) -> f32 {
        1.0 - 0.62 * self.darkness() * (self.width / 0.4).min(1.0)
    }

    pub fn draw(&self, stroke: &[Xy], paper: &mut Raster, chance: &mut Chance) {
        let (scale, seed) = (paper.per_mm, chance.bits());
        let reach = self.width * scale / 2.0 + 1.5;
        // By pixel, so that a stroke does not darken where its own steps overlap.
        let mut touched: Vec<(usize, f32)> = Vec::new();
        let mut travelled = 0.0;
        for (step, ends) in stroke.windows(2).enumerate() {
            let (from, along) = (ends[0] * scale, (ends[1] - ends[0]) * scale);
            travelled += along.length() / scale;
            let lifting = ((stroke.len() - step) as f32 / 6.0).min(1.0);
            let pressure = (0.7 + 0.3 * mottle(seed, travelled / 3.0, 0.0)) * (0.4 + 0.6 * lifting);
            let radius = self.width * scale / 2.0 * (0.6 + 0.45 * pressure);
            let span = |from: f32, along: f32, limit: usize| {
                let end = (from + along.max(0.0) + reach) as usize;
                (from + along.min(0.0) - reach) as usize..(end + 1).min(limit)
            };
            for row in span(from.1, along.1, paper.height) {
                for column in span(from.0, along.0, paper.width) {
                    let offset = Xy(column as f32 + 0.5, row as f32 + 0.5) - from;
                    let part = (offset.dot(along) / along.dot(along).max(1e-6)).clamp(0.0, 1.0);
                    let cover = (radius + 0.5 - (offset - along * part).length()).min(1.0);
                    if cover > 0.0 {
                        touched.push((row * paper.width + column, cover * pressure));
                    }
                }
            }
        }
        touched.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        touched.dedup_by_key(|it| it.0);
        let tones = paper.tones(self.colour);
        for (index, cover) in touched {
            let place = Xy((index % paper.width) as f32, (index / paper.width) as f32);
            let tooth = mottle(0, place.0 / scale / 0.18, place.1 / scale / 0.18);
            let laid =
                cover * self.opacity * (1.0 - self.grain * (tooth * 2.0 - 0.5).clamp(0.0, 1.0));
            for (plane, tone) in paper.planes.iter_mut().zip(tones) {
                plane[index] *= 1.0 - laid * (1.0 - tone);
            }
        }
    }
}

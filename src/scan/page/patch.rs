//! One straightened cell: how dark each spot is, and which spots the page itself printed. Every
//! threshold is measured from the cell's own paper and lines, so light, blur and toner cancel out.

use image::GrayImage;

use super::filters::{darkness, paper, smoothed};
use super::printed::{Print, Probe, board_probes, box_probes, frame_probes, prints};
use super::{Xy, distance, quantile};
use crate::paper::{Cell, Rect};

/// Pixels a millimetre.
pub(super) const SCALE: f32 = 5.0;
pub(super) const PIXEL_AREA: f32 = 1.0 / SCALE / SCALE;

pub(super) struct Patch {
    area: Rect,
    width: usize,
    /// From 0 for paper to 1 for black.
    pub(super) ink: Vec<f32>,
    pub(super) is_printed: Vec<bool>,
    /// The darkness of a box's outline.
    line: f32,
    /// The least darkness that is not the paper's own grain.
    pub(super) trace: f32,
    /// The least darkness of a mark that was meant, and not rubbed out.
    pub(super) firm: f32,
    /// How far a thin line's blur reaches from its middle, in millimetres.
    pub(super) blur: f32,
}

impl Patch {
    pub(super) fn new(picture: &GrayImage, area: Rect, cell: &Cell) -> Self {
        // A broad, pale patch is a shadow, or the other side showing through.
        const PALE: f32 = 0.13;
        let picture = smoothed(picture);
        let [strokes, fills] =
            [1.6, 5.6].map(|reach| darkness(&picture, &paper(&picture, (reach * SCALE) as usize)));
        let some = |share| quantile(strokes.iter().copied().step_by(23), share);
        let (level, grain) = (some(0.4), 1.5 * (some(0.4) - some(0.1)));
        let ink: Vec<f32> = strokes
            .iter()
            .zip(fills)
            .map(|(stroke, fill)| stroke.max(fill - PALE) - level)
            .collect();
        let (width, is_printed) = (picture.width() as usize, vec![false; ink.len()]);
        let mut patch =
            Self { area, width, ink, is_printed, line: 0.0, trace: 0.0, firm: 0.0, blur: 0.0 };

        let outlines = cell.boxes.iter().flatten().flat_map(|it| box_probes(it.place));
        let probes = board_probes(cell);
        // An outline is a little thicker than a board's line, and may be scribbled over.
        let thin = quantile(probes.iter().map(|it| patch.darkest(*it)), 0.5);
        patch.line = quantile(outlines.map(|it| patch.darkest(it)), 0.5)
            .clamp(thin.min(1.3 * thin), (1.3 * thin).max(thin));
        patch.trace = (0.02 + 0.08 * patch.line).max(4.0 * grain);
        patch.firm = (0.2 * patch.line).max(1.3 * patch.trace);
        let is_clear = |by: &f32| {
            let beside = probes.iter().flat_map(|it| [it.aside(*by), it.aside(-by)]);
            quantile(beside.map(|place| patch.ink_at(place)), 0.88) < patch.trace
        };
        patch.blur = (3..15).map(|tenths| tenths as f32 / 10.0).find(is_clear).unwrap_or(1.5) + 0.1;
        prints(cell).into_iter().for_each(|print| patch.mask(print));
        patch
    }

    pub(super) fn index(&self, (x, y): Xy) -> Option<usize> {
        let (column, row) = ((x - self.area.x) * SCALE, (y - self.area.y) * SCALE);
        let index = row as usize * self.width + column as usize;
        (column >= 0.0 && row >= 0.0 && (column as usize) < self.width && index < self.ink.len())
            .then_some(index)
    }

    fn ink_at(&self, place: Xy) -> f32 {
        self.index(place).map_or(0.0, |index| self.ink[index])
    }

    fn darkest(&self, probe: Probe) -> f32 {
        [-0.4, -0.2, 0.0, 0.2, 0.4]
            .map(|by| self.ink_at(probe.aside(by)))
            .into_iter()
            .fold(0.0, f32::max)
    }

    /// The share of these places at which a line is seen.
    fn seen(&self, probes: impl Iterator<Item = Probe>) -> f32 {
        let seen =
            Vec::from_iter(probes.map(|it| self.darkest(it) > (0.3 * self.line).max(self.trace)));
        seen.iter().filter(|it| **it).count() as f32 / seen.len().max(1) as f32
    }

    /// Whether the box is where it should be, and not hidden by a finger, a fold or glare.
    pub(super) fn shows_box(&self, place: Rect) -> bool {
        self.line > 0.12 && self.seen(box_probes(place)) >= 0.85
    }

    /// Whether the board is where it should be: one line off, a side of its frame would be missing.
    pub(super) fn shows_frame(&self, cell: &Cell) -> bool {
        self.seen(frame_probes(cell)) > 0.77
    }

    /// Whether every part of the board can be seen.
    pub(super) fn shows_board(&self, cell: &Cell) -> bool {
        let probes = board_probes(cell);
        let is_missing = |probe: &&Probe| self.seen([**probe].into_iter()) == 0.0;
        let missing = Vec::from_iter(probes.iter().filter(is_missing).map(|it| it.place));
        let is_hole = |at: &Xy| {
            missing.iter().filter(|it| distance(**it, *at) < 0.8 * cell.pitch()).count() >= 6
        };
        self.shows_frame(cell) && !missing.iter().any(is_hole)
    }

    /// Each pixel of a rectangle: its index and its place.
    pub(super) fn pixels(
        &self,
        Rect { x, y, w, h }: Rect,
    ) -> impl Iterator<Item = (usize, Xy)> + use<> {
        let (area, width) = (self.area, self.width);
        let span = |start: f32, length: f32, most: usize| {
            (start * SCALE).round() as usize
                ..(((start + length) * SCALE).round() as usize).min(most)
        };
        let columns = span(x - area.x, w, width);
        span(y - area.y, h, self.ink.len() / width).flat_map(move |row| {
            let place = move |column: usize| {
                (area.x + (column as f32 + 0.5) / SCALE, area.y + (row as f32 + 0.5) / SCALE)
            };
            columns.clone().map(move |column| (row * width + column, place(column)))
        })
    }

    /// How many square millimetres of a rectangle are this dark, and not printed.
    pub(super) fn inked(&self, place: Rect, darkness: f32) -> f32 {
        let is_ink = |(at, _): &(usize, Xy)| self.ink[*at] > darkness && !self.is_printed[*at];
        self.pixels(place).filter(is_ink).count() as f32 * PIXEL_AREA
    }

    fn mask(&mut self, print: Print) {
        let (bounds, blur) = match print {
            Print::Line(a, b) => (
                Rect {
                    x: a.0.min(b.0),
                    y: a.1.min(b.1),
                    w: (a.0 - b.0).abs(),
                    h: (a.1 - b.1).abs(),
                },
                self.blur,
            ),
            Print::Disc(centre, radius) => (Rect::square(centre, 2.0 * radius), self.blur),
            Print::Block(place) => (place, self.blur),
        };
        for (index, (x, y)) in self.pixels(bounds.grown(blur)) {
            self.is_printed[index] |= match print {
                Print::Line(a, b) => {
                    ((x - a.0) * (b.1 - a.1) - (y - a.1) * (b.0 - a.0)).abs()
                        <= blur * distance(a, b)
                }
                Print::Disc(centre, radius) => distance(centre, (x, y)) <= radius + blur - 0.1,
                Print::Block(_) => true,
            };
        }
    }
}

//! One straightened cell: how dark each spot is, and which spots the page itself printed. Every
//! threshold is measured from the cell's own paper and lines, so light, blur and toner cancel out.

use image::GrayImage;

use super::filters::{darkness, paper, smoothed};
use super::printed::{self, Print, Probe, board_probes, border_probes, box_probes, squares};
use super::{Xy, distance, quantile};
use crate::sheet::grid::{Cell, Rect};

/// Pixels a millimetre.
pub(super) const SCALE: f32 = 5.0;
pub(super) const PIXEL_AREA: f32 = 1.0 / SCALE / SCALE;

pub(super) struct Patch {
    area: Rect,
    pub(super) width: usize,
    /// From 0 for paper to 1 for black.
    pub(super) ink: Vec<f32>,
    pub(super) is_printed: Vec<bool>,
    /// The darkness of a box's outline.
    pub(super) line: f32,
    /// How much the bare paper's darkness varies.
    grain: f32,
    /// The darkest spot in a typical empty square: grain, or the other side showing through.
    clutter: f32,
    /// The same in the worst few squares.
    blots: f32,
    /// The darkness of this child's marks.
    pub(super) pen: f32,
    /// The least darkness that is neither grain nor clutter.
    pub(super) trace: f32,
    /// Less than that, but enough to doubt that a box is empty.
    pub(super) hint: f32,
    /// The least darkness of a mark that was meant, and not rubbed out.
    pub(super) firm: f32,
    /// How far a thin line's blur reaches from its middle, in millimetres.
    pub(super) blur: f32,
    /// How dark a black piece on the other side of the paper shows; 0 if it does not.
    pub(super) ghost: f32,
}

impl Patch {
    /// Its thresholds are provisional until `set_pen`.
    pub(super) fn new(picture: &GrayImage, area: Rect, cell: &Cell) -> Self {
        let once = smoothed(picture);
        let soft = (0..5).fold(once.clone(), |picture, _| smoothed(&picture));
        let papers = [2.0, 5.6].map(|reach| paper(&soft, (reach * SCALE) as usize));
        let mut patch = Self::measured(&once, &papers, area, cell);
        if patch.grain > 0.028 * patch.line {
            patch = Self::measured(&smoothed(&smoothed(&smoothed(&once))), &papers, area, cell);
        }
        let darkest_in = |square: Rect| {
            patch.pixels(square.grown(-1.5)).map(|(at, _)| patch.ink[at]).fold(0.0, f32::max)
        };
        let empty = squares(cell).map(darkest_in).filter(|darkest| *darkest < 0.3 * patch.line);
        let empty = Vec::from_iter(empty);
        [patch.clutter, patch.blots] =
            [0.55, 0.88].map(|share| quantile(empty.iter().copied(), share));
        patch.set_pen(0.3, 0.0);
        let probes = board_probes(cell);
        let is_clear = |by: &f32| {
            let beside = probes.iter().flat_map(|it| [it.aside(*by), it.aside(-by)]);
            quantile(beside.map(|place| patch.ink_at(place)), 0.88)
                < patch.trace.max(0.1 * patch.line)
        };
        patch.blur = (3..15).map(|tenths| tenths as f32 / 10.0).find(is_clear).unwrap_or(1.5) + 0.1;
        patch.mask_all_of(cell);
        patch.mask_streaks();
        patch
    }

    fn mask_all_of(&mut self, cell: &Cell) {
        let everywhere = self.area;
        printed::beside_board(cell).into_iter().for_each(|print| self.mask(print, everywhere));
        printed::lines(cell)
            .into_iter()
            .for_each(|print| self.mask(print, printed::extent_of_lines(cell)));
        // The marks on a board are known only roughly, and must not hide a box.
        let mut left = everywhere.x;
        let mut right = everywhere.x + everywhere.w;
        for it in cell.boxes.iter().flatten().map(|it| it.place.grown(1.5)) {
            if it.x < cell.board.x { left = left.max(it.x + it.w) } else { right = right.min(it.x) }
        }
        let clear_of_boxes = Rect { x: left, w: right - left, ..everywhere };
        printed::on_board(cell).into_iter().for_each(|print| self.mask(print, clear_of_boxes));
        let (above_board, beside_board) = match cell.aside {
            Some(aside) => (Some(cell.text), aside),
            None => (None, cell.text),
        };
        let from_the_left = cell.number.x <= cell.text.x;
        let words = [
            above_board.map(|place| self.words_across(place, from_the_left)),
            Some(self.words_down(beside_board)),
        ];
        words.into_iter().flatten().for_each(|place| self.mask(Print::Block(place), everywhere));
    }

    /// How far printed words reach: up to the first stretch of `gap` millimetres with no ink.
    /// `slice` is the thin part of their place that lies so far from where they start.
    fn reach_of_words(&self, length: f32, gap: f32, slice: impl Fn(f32) -> Rect) -> f32 {
        let mut reach = 0.0;
        for far in (0..(length * SCALE) as usize).map(|step| step as f32 / SCALE) {
            if far > reach + gap {
                break;
            } else if self.inked(slice(far), self.trace.max(0.3 * self.line)) > 0.0 {
                reach = far + 1.0 / SCALE;
            }
        }
        reach
    }

    fn words_down(&self, place: Rect) -> Rect {
        let inside = Rect { x: place.x + 0.5, w: place.w - 1.0, h: 1.0 / SCALE, ..place };
        Rect {
            h: self.reach_of_words(place.h, 3.6, |far| Rect { y: place.y + far, ..inside }),
            ..place
        }
    }

    fn words_across(&self, place: Rect, from_the_left: bool) -> Rect {
        let part = |far: f32, w: f32| Rect {
            x: if from_the_left { place.x + far } else { place.x + place.w - far - w },
            w,
            ..place
        };
        part(
            0.0,
            self.reach_of_words(place.w, 4.5, |far| Rect {
                y: place.y + 1.0,
                h: place.h - 2.5,
                ..part(far, 1.0 / SCALE)
            }),
        )
    }

    fn measured(picture: &GrayImage, papers: &[GrayImage; 2], area: Rect, cell: &Cell) -> Self {
        // A broad, pale patch is a shadow.
        const PALE: f32 = 0.13;
        let [strokes, fills] = papers.each_ref().map(|paper| darkness(picture, paper));
        let some = |share| quantile(strokes.iter().copied().step_by(23), share);
        let level = some(0.4);
        let width = picture.width() as usize;
        let ink = Vec::from_iter(
            strokes.iter().zip(fills).map(|(stroke, fill)| stroke.max(fill - PALE) - level),
        );
        let (is_printed, [line, grain, clutter, blots, pen, trace, hint, firm, blur]) =
            (vec![false; ink.len()], [0.0; 9]);
        let mut patch = Self {
            area,
            width,
            ink,
            is_printed,
            line,
            grain,
            clutter,
            blots,
            pen,
            trace,
            hint,
            firm,
            blur,
            ghost: 0.0,
        };
        patch.line =
            1.2 * quantile(board_probes(cell).into_iter().map(|it| patch.darkest(it)), 0.5);
        let bare_places = squares(cell).flat_map(|square| {
            let inset = move |third: usize| square.w * (0.36 + 0.14 * third as f32);
            (0..9).map(move |at| (square.x + inset(at % 3), square.y + inset(at / 3)))
        });
        let bare = Vec::from_iter(bare_places.map(|place| patch.ink_at(place)));
        let [low, usual] = [0.12, 0.45].map(|share| quantile(bare.iter().copied(), share));
        Self { grain: usual - low, ..patch }
    }

    /// The darkness of each plain mark, as a share of a printed line's.
    pub(super) fn marks(&self, cell: &Cell) -> impl Iterator<Item = f32> {
        let boxes = cell.boxes.iter().flatten().map(|it| it.place.grown(-0.3 - self.blur));
        let darkest = |(place, area): (Rect, f32)| {
            let unprinted = self.pixels(place).filter(|(at, _)| !self.is_printed[*at]);
            let ink = Vec::from_iter(
                unprinted.map(|(at, _)| self.ink[at]).filter(|ink| *ink > self.trace),
            );
            let share = 1.0 - area / PIXEL_AREA / ink.len() as f32;
            (share > 0.4).then(|| quantile(ink, share) / self.line)
        };
        let board = cell.is_circled().then(|| (cell.board.grown(4.0), 3.0));
        boxes
            .map(|place| (place, 0.8))
            .chain(board)
            .filter_map(darkest)
            .filter(|share| share * self.line > 1.5 * self.trace)
    }

    /// How dark the other side's lines are, as a share of this side's; 0 unless they show through.
    pub(super) fn show_through(&self) -> f32 {
        let shows =
            self.clutter > 3.5 * self.grain + 0.02 * self.line || self.blots > 0.9 * self.trace;
        if shows { self.blots / self.line } else { 0.0 }
    }

    /// A child has one pen. `share` is its darkness, as `marks` gives it.
    pub(super) fn set_pen(&mut self, share: f32, ghost: f32) {
        self.pen = share * self.line;
        let floors = [
            0.012 + 0.075 * self.line,
            3.3 * self.grain,
            (1.25 * self.clutter).min(0.55 * self.pen),
        ];
        let floor = floors.into_iter().fold(0.0, f32::max);
        // Where the other side's lines show through, its black pieces show more.
        self.ghost = 2.0 * ghost * self.line;
        let ghost = self.ghost.min(0.5 * self.pen);
        (self.trace, self.hint) = (floor.max(ghost), 0.7 * floor);
        self.firm = (1.2 * self.trace).max(0.38 * self.pen);
    }

    pub(super) fn is_ink(&self, at: usize) -> bool {
        self.ink[at] > self.trace && !self.is_printed[at]
    }

    /// A dirty copier draws thin lines straight down the page, longer than any child's.
    fn mask_streaks(&mut self) {
        const LENGTH: usize = 20 * SCALE as usize;
        const SIDE: usize = 5;
        let width = self.width;
        let least = 0.8 * self.trace;
        let (mut lengths, mut whole) = (vec![0; width], vec![0; width]);
        for (ink, is_printed) in self.ink.chunks(width).zip(self.is_printed.chunks(width)) {
            // Most of a streak may lie on a printed line, or among the words.
            for x in SIDE..width - SIDE {
                whole[x] += usize::from(ink[x - 1..=x + 1].iter().any(|it| *it > least));
            }
            let mut counted = 0;
            for x in (SIDE..width - SIDE).filter(|x| ink[*x] > least && !is_printed[*x]) {
                let is_bare = |side: usize| is_printed[side] || ink[side] < 0.5 * ink[x];
                if is_bare(x - SIDE) && is_bare(x + SIDE) {
                    (counted.max(x - 1)..x + 2).for_each(|near| lengths[near] += 1);
                    counted = x + 2;
                }
            }
        }
        let most = self.ink.len() / width * 15 / 16;
        for x in (SIDE..width - SIDE).filter(|x| lengths[*x] > LENGTH || whole[*x] > most) {
            self.is_printed.chunks_mut(width).for_each(|row| row[x - 1..=x + 1].fill(true));
        }
    }

    /// Whether a mark of this child's could be lost in the grain.
    pub(super) fn is_murky(&self) -> bool {
        self.trace > 0.65 * self.pen
    }

    pub(super) fn index(&self, (x, y): Xy) -> Option<usize> {
        let column = (x - self.area.x) * SCALE;
        let row = (y - self.area.y) * SCALE;
        let index = row as usize * self.width + column as usize;
        (column >= 0.0 && row >= 0.0 && (column as usize) < self.width && index < self.ink.len())
            .then_some(index)
    }

    pub(super) fn ink_at(&self, place: Xy) -> f32 {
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

    /// Whether the board is where it should be, and not one line off.
    pub(super) fn shows_frame(&self, cell: &Cell) -> bool {
        border_probes(cell).into_iter().all(|side| self.seen(side.into_iter()) > 0.6)
    }

    /// Whether all of the board can be seen, and is no more blurred than those the network learnt from.
    pub(super) fn shows_board_sharply(&self, cell: &Cell) -> bool {
        let probes = board_probes(cell);
        let beside = probes.iter().flat_map(|it| [it.aside(0.9), it.aside(-0.9)]);
        let is_sharp = quantile(beside.map(|place| self.ink_at(place)), 0.5) < 0.25 * self.line;
        let is_missing = |probe: &&Probe| self.seen([**probe].into_iter()) == 0.0;
        let missing = Vec::from_iter(probes.iter().filter(is_missing).map(|it| it.place));
        let is_hole = |at: &Xy| {
            missing.iter().filter(|it| distance(**it, *at) < 0.8 * cell.pitch()).count() >= 6
        };
        is_sharp && self.shows_frame(cell) && !missing.iter().any(is_hole)
    }

    /// Each pixel of a rectangle: its index and its place.
    pub(super) fn pixels(
        &self,
        Rect { x, y, w, h }: Rect,
    ) -> impl Iterator<Item = (usize, Xy)> + use<> {
        let area = self.area;
        let width = self.width;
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

    /// Marks what is printed `within` a part of the cell, and as far as its blur reaches.
    pub(super) fn mask(&mut self, print: Print, within: Rect) {
        let blur = self.blur;
        let bounds = match print {
            Print::Line(a, b, half_width) => {
                let w = (a.0 - b.0).abs();
                let h = (a.1 - b.1).abs();
                Rect { x: a.0.min(b.0), y: a.1.min(b.1), w, h }.grown(half_width)
            }
            Print::Disc(centre, radius) => Rect::square(centre, 2.0 * radius),
            Print::Block(place) => place,
        };
        for (index, (x, y)) in self.pixels(bounds.grown(blur)).filter(|it| within.holds(it.1)) {
            self.is_printed[index] |= match print {
                Print::Line(a, b, half_width) => {
                    ((x - a.0) * (b.1 - a.1) - (y - a.1) * (b.0 - a.0)).abs()
                        <= (half_width + blur) * distance(a, b)
                }
                Print::Disc(centre, radius) => distance(centre, (x, y)) <= radius + blur - 0.15,
                Print::Block(_) => true,
            };
        }
    }
}

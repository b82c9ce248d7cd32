//! A first look at a whole picture: is there anything on it, and what could be a corner mark?

use std::f32::consts::TAU;

use image::GrayImage;

use super::filters::{darkness, paper, resampled, smoothed};
use super::photo::Photo;
use super::{Xy, distance, quantile};
use crate::sheet::grid::{CORNER_MARK, Version};

const LENGTH: f32 = 1400.0;
const DARK: f32 = 0.42;
const PLACES_ROUND: usize = 48;

/// A solid dark square, in the picture's pixels.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) centre: Xy,
    pub(super) side: f32,
}

impl Square {
    /// Whether this square lies midway between two near ones, as on a chequered tablecloth.
    fn is_in_a_row(&self, all: &[Square]) -> bool {
        let (x, y) = self.centre;
        let reach = 4.0 * self.side;
        let ways = all.iter().map(|it| (it.centre.0 - x, it.centre.1 - y));
        let near =
            Vec::from_iter(ways.filter(|way| (1.0..reach).contains(&(way.0.abs() + way.1.abs()))));
        let is_opposite = |a: &Xy, b: &Xy| distance(*a, (-b.0, -b.1)) < 0.3 * self.side;
        near.iter().any(|a| near.iter().any(|b| is_opposite(a, b)))
    }
}

pub(super) struct Overview {
    darkness: Vec<f32>,
    width: usize,
    /// The picture's pixels to one of these.
    shrink: f32,
    brightness: f32,
    /// What lies under the ink, and the grey of the brightest pages.
    paper: GrayImage,
    white: f32,
}

impl Overview {
    /// `None` for a picture too small to hold a page.
    pub(super) fn of(photo: &Photo) -> Option<Self> {
        let (width, height) = photo.size();
        let shrink = (width.max(height) / LENGTH).max(1.0);
        let size = Some(((width / shrink) as u32, (height / shrink) as u32))
            .filter(|it| it.0.min(it.1) >= 64)?;
        let (grey, pixel) = photo.grey_for(shrink);
        let step = shrink / pixel;
        let small = smoothed(&resampled(grey, size, |(x, y)| (x * step, y * step)));
        let greys = || small.iter().step_by(97).map(|grey| f32::from(*grey));
        let paper = paper(&small, 28);
        Some(Self {
            darkness: darkness(&small, &paper),
            width: size.0 as usize,
            shrink,
            brightness: quantile(greys(), 0.5),
            white: quantile(greys(), 0.95),
            paper,
        })
    }

    /// A scanner's own shadows and a hole punch's lie near the edge.
    pub(super) fn is_blank(&self) -> bool {
        let width = self.width;
        let height = self.darkness.len() / self.width;
        let rows = self.darkness.chunks(width).skip(height / 12).take(height * 5 / 6);
        let inked = rows.flat_map(|row| &row[width / 12..width * 11 / 12]).filter(|it| **it > 0.25);
        self.brightness > 100.0 && inked.count() < self.darkness.len() / 4000
    }

    /// The most solid and square first.
    pub(super) fn squares(&self) -> Vec<Square> {
        let mut is_dark: Vec<bool> = self.darkness.iter().map(|it| *it > DARK).collect();
        let mut found = Vec::new();
        let mut blob = Vec::new();
        for start in 0..is_dark.len() {
            blob.clear();
            blob.extend(std::mem::take(&mut is_dark[start]).then_some(start));
            let mut done = 0;
            while let Some(&at) = blob.get(done) {
                let beside =
                    [at.wrapping_sub(1), at + 1, at.wrapping_sub(self.width), at + self.width];
                blob.extend(
                    beside
                        .into_iter()
                        .filter(|it| is_dark.get_mut(*it).is_some_and(std::mem::take)),
                );
                done += 1;
            }
            found.extend((36..2100).contains(&blob.len()).then(|| self.square(&blob)).flatten());
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let all = Vec::from_iter(found.into_iter().map(|(_, square)| square).take(4000));
        let is_on_paper =
            |it: &Square| !it.is_in_a_row(&all) && self.has_paper_beside(*it, 5.6, |_| false);
        all.iter().copied().filter(is_on_paper).take(400).collect()
    }

    /// Where a QR code could be if this square were the mark beside it, and how like one each
    /// place is: mottled throughout, with paper round it. So is a strip of desk between two pages.
    pub(super) fn codes_beside(&self, square: Square, version: Version) -> Vec<(f32, Xy)> {
        const DIRECTIONS: usize = 32;
        let code = version.code_from_corner();
        let per_millimetre = square.side / CORNER_MARK;
        let far = distance(code.centre(), (0.0, 0.0)) * per_millimetre;
        let side = code.w * per_millimetre;
        let darkness_at = |(x, y): Xy| self.darkness_at((x / self.shrink, y / self.shrink));
        let nine = |(x, y): Xy, step: f32| {
            (0..9).map(move |at| (x + (at % 3 - 1) as f32 * step, y + (at / 3 - 1) as f32 * step))
        };
        let toward = |direction: usize| {
            let (sine, cosine) = (direction as f32 * TAU / DIRECTIONS as f32).sin_cos();
            let (x, y) = square.centre;
            let middle = (x + far * cosine, y + far * sine);
            let part = |place: Xy| {
                let greys = || nine(place, 0.088 * side).map(darkness_at);
                let range = greys().fold(0.0, f32::max) - greys().fold(1.0, f32::min);
                (greys().sum::<f32>() / 9.0).min(2.0 * range)
            };
            let round = nine(middle, 0.64 * side).map(darkness_at);
            (quantile(nine(middle, 0.264 * side).map(part), 0.15) - quantile(round, 0.5), middle)
        };
        let all = Vec::from_iter((0..DIRECTIONS).map(toward));
        let is_peak = |at: &usize| {
            (DIRECTIONS - 3..=DIRECTIONS + 3).all(|by| all[(at + by) % DIRECTIONS].0 <= all[*at].0)
        };
        (0..DIRECTIONS).filter(is_peak).map(|at| all[at]).collect()
    }

    /// As a corner mark has, and the spots of a speckled desk have not. Words or a staple may be near.
    fn has_paper_round(&self, centre: Xy, side: f32) -> bool {
        self.darkness_round(centre, side).filter(|it| *it > DARK).count() <= PLACES_ROUND / 6
    }

    /// Whether a square is clear print on paper. A dark desk's grain has squares too.
    pub(super) fn is_printed(&self, Square { centre: (x, y), side }: Square) -> bool {
        let centre = (x / self.shrink, y / self.shrink);
        let round = quantile(self.darkness_round(centre, side / self.shrink), 0.5);
        let under = self.paper.get_pixel_checked(centre.0 as u32, centre.1 as u32);
        self.darkness_at(centre) > 2.5 * round
            && under.is_some_and(|grey| f32::from(grey[0]) > self.white / 3.0)
    }

    fn darkness_round(&self, (x, y): Xy, side: f32) -> impl Iterator<Item = f32> {
        (0..PLACES_ROUND).map(move |place| {
            let (sine, cosine) = (place as f32 * TAU / PLACES_ROUND as f32).sin_cos();
            let far = side * [1.0, 1.25, 1.5][place % 3];
            self.darkness_at((x + far * cosine, y + far * sine))
        })
    }

    /// Whether a stretch beside a square, `sides` of it across, is nearly bare and not `is_taken`. A
    /// patterned desk has no such stretch.
    pub(super) fn has_paper_beside(
        &self,
        Square { centre: (x, y), side }: Square,
        sides: f32,
        is_taken: impl Fn(Xy) -> bool,
    ) -> bool {
        const WAYS: usize = 12;
        const PLACES: usize = 100;
        const MOST_DARK: usize = 12;
        let across = sides * side.max(10.0 * self.shrink);
        let width = self.width as f32;
        let height = (self.darkness.len() / self.width) as f32;
        let is_bare = |place: Xy| {
            let x = place.0 / self.shrink;
            let y = place.1 / self.shrink;
            (0.0..width).contains(&x)
                && (0.0..height).contains(&y)
                && !self.is_dark((x, y))
                && !is_taken(place)
        };
        (0..WAYS).any(|way| {
            let (sine, cosine) = (way as f32 * TAU / WAYS as f32).sin_cos();
            // The samples are scattered, since a straight row could miss every square of a chequered cloth.
            let place = |at: usize| {
                let along = side + across * at as f32 / PLACES as f32;
                let aside = across * ((at as f32 * 0.618).fract() - 0.5);
                (x + along * cosine - aside * sine, y + along * sine + aside * cosine)
            };
            (0..PLACES).filter(|at| !is_bare(place(*at))).nth(MOST_DARK).is_none()
        })
    }

    fn is_dark(&self, place: Xy) -> bool {
        self.darkness_at(place) > DARK
    }

    /// Beyond the picture's edge, the edge goes on.
    fn darkness_at(&self, (x, y): Xy) -> f32 {
        let row = (y as usize).min(self.darkness.len() / self.width - 1);
        self.darkness[row * self.width + (x as usize).min(self.width - 1)]
    }

    /// A blob as a square, with how likely it is to be a corner mark.
    fn square(&self, blob: &[usize]) -> Option<(f32, Square)> {
        let area = blob.len() as f32;
        let places = || blob.iter().map(|at| ((at % self.width) as f32, (at / self.width) as f32));
        let mean = |of: &dyn Fn(Xy) -> f32| places().map(of).sum::<f32>() / area;
        let x = mean(&|it| it.0);
        let y = mean(&|it| it.1);
        let xx = mean(&|it| (it.0 - x).powi(2));
        let yy = mean(&|it| (it.1 - y).powi(2));
        let shape = xx * yy - mean(&|it| (it.0 - x) * (it.1 - y)).powi(2);
        // 1 for any solid parallelogram, 1.05 for a disc, and less for anything ragged or holed.
        let solidity = area / (12.0 * shape.sqrt());
        let is_squat = (xx + yy).powi(2) < 6.5 * shape;
        let side = area.sqrt();
        let centre = ((x + 0.5) * self.shrink, (y + 0.5) * self.shrink);
        let square = Square { centre, side: side * self.shrink };
        (solidity > 0.9 && is_squat && self.has_paper_round((x, y), side))
            .then(|| (side * (1.0 - 4.0 * (solidity - 1.01).abs()), square))
    }
}

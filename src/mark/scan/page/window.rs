//! One cell of a page, as the picture shows it in grey and in colour.

use image::GrayImage;

use super::filters::{resampled, sample};
use super::mapping::Mesh;
use super::patch::{Patch, SCALE};
use super::photo::Photo;
use super::{Xy, quantile};
use crate::sheet::grid::Rect;

/// The yellowness, over the paper's, that light and noise can give.
const CAST: f32 = 14.0;

pub(super) struct Window<'a> {
    pub(super) photo: &'a Photo<'a>,
    pub(super) grey: &'a GrayImage,
    /// How many of the picture's pixels one of `grey`'s is across.
    pub(super) pixel: f32,
    pub(super) mesh: Mesh,
}

impl Window<'_> {
    fn colour_at(&self, place: Xy) -> Xy {
        let (x, y) = self.mesh.at(place);
        self.photo.colour_at((x * self.pixel, y * self.pixel))
    }

    /// As if it had been scanned. Yellow is nearly as bright as paper, so it is made dark.
    pub(super) fn straightened(&self) -> GrayImage {
        let Rect { x: left, y: top, w, h } = self.mesh.area;
        let place = |(x, y): Xy| (left + x * (1.0 / SCALE), top + y * (1.0 / SCALE));
        let size = ((w * SCALE) as u32, (h * SCALE) as u32);
        let mut straight = resampled(self.grey, size, |pixel| self.mesh.at(place(pixel)));
        if !self.photo.has_colour() {
            return straight;
        }
        let yellowness = |place: Xy| {
            let (blueness, redness) = self.colour_at(place);
            -blueness - redness.max(0.0)
        };
        let places = Vec::from_iter(spaced(self.mesh.area, 1.5).map(yellowness));
        let least = quantile(places.iter().copied(), 0.5) + CAST;
        if places.iter().any(|it| *it > least + 4.0) {
            // A photo's colour is coarser than its grey, so one look serves four pixels.
            let across = size.0.div_ceil(2);
            let middle = |at: u32| ((at % across * 2 + 1) as f32, (at / across * 2 + 1) as f32);
            let excess = |at: u32| (yellowness(place(middle(at))) - least).max(0.0);
            let excesses = Vec::from_iter((0..across * size.1.div_ceil(2)).map(excess));
            for (x, y, grey) in straight.enumerate_pixels_mut() {
                let excess = excesses[(y / 2 * across + x / 2) as usize];
                grey[0] = grey[0].saturating_sub((2.0 * excess) as u8);
            }
        }
        straight
    }

    /// How blue and how red the ink at some pixels is, for its darkness. Pencil is neither.
    pub(super) fn hue(&self, patch: &Patch, inked: &[(usize, Xy)]) -> Option<Xy> {
        const FEWEST: usize = 20;
        let middle = inked.get(inked.len() / 2).filter(|_| inked.len() >= FEWEST)?.1;
        let is_bare = |place: &Xy| patch.index(*place).is_some_and(|at| patch.ink[at] < patch.hint);
        let bare = Vec::from_iter(spaced(Rect::square(middle, 14.0), 1.3).filter(is_bare));
        let colours = Vec::from_iter(bare.iter().map(|it| self.colour_at(*it)));
        let paper = (
            quantile(colours.iter().map(|it| it.0), 0.5),
            quantile(colours.iter().map(|it| it.1), 0.5),
        );
        let brightness = quantile(bare.iter().map(|it| sample(self.grey, self.mesh.at(*it))), 0.5);
        let mut blueness = 0.0;
        let mut redness = 0.0;
        let mut darkness = 0.0;
        for (at, place) in inked {
            let own = self.colour_at(*place);
            let left = 1.0 - patch.ink[*at];
            blueness += own.0 - paper.0 * left;
            redness += own.1 - paper.1 * left;
            darkness += patch.ink[*at] * brightness.max(20.0);
        }
        self.photo.has_colour().then_some((blueness / darkness, redness / darkness))
    }
}

/// Places all over an area, `step` apart.
fn spaced(Rect { x, y, w, h }: Rect, step: f32) -> impl Iterator<Item = Xy> {
    let columns = (w / step) as usize;
    let rows = (h / step) as usize;
    (0..columns * rows)
        .map(move |at| (x + (at % columns) as f32 * step, y + (at / columns) as f32 * step))
}

//! Where the pages that were found lie, and whether the picture shows any more.

use super::mapping::Mapping;
use super::marks::{Overview, Square};
use super::qr::QrCode;
use super::{Unread, Xy, distance};
use crate::sheet::grid::{CORNER_MARK, Rect, Setup};

/// Where a page lies.
pub(super) struct Placed {
    pub(super) sheet: usize,
    pub(super) page: usize,
    pub(super) setup: Setup,
    /// For `Photo::grey_for`, and what that gave. `mapping` leads to those pixels.
    pub(super) step: f32,
    pub(super) pixel: f32,
    pub(super) mapping: Mapping,
}

impl Placed {
    /// The corners in the picture of the page, grown by `margin` millimetres.
    pub(super) fn outline(&self, margin: f32) -> [Xy; 4] {
        let (w, h) = self.setup.size();
        let Rect { x, y, w, h } = Rect { x: 0.0, y: 0.0, w, h }.grown(margin);
        let corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)];
        corners.map(|it| self.mapping.at(it)).map(|(x, y)| (x * self.pixel, y * self.pixel))
    }
}

pub(super) fn encloses(corners: &[Xy; 4], place: Xy) -> bool {
    let is_left_of = |side: usize| {
        let from = corners[side];
        let to = corners[(side + 1) % 4];
        (to.0 - from.0) * (place.1 - from.1) > (to.1 - from.1) * (place.0 - from.0)
    };
    (1..4).all(|side| is_left_of(side) == is_left_of(0))
}

/// The outline of each page that shows its corner marks, and of which no code was read.
pub(super) fn other_pages(
    codes: &[QrCode],
    pages: &[Result<Placed, Unread>],
    overview: &Overview,
    squares: &[Square],
) -> Vec<[Xy; 4]> {
    const MOST_MARKS: usize = 24;
    let side = codes.first().map(|code| CORNER_MARK * code.scale());
    let outlines = Vec::from_iter(pages.iter().flatten().map(|page| page.outline(0.0)));
    let is_on_a_page = |place: Xy| outlines.iter().any(|outline| encloses(outline, place));
    let is_spare = |square: &&Square| {
        side.is_none_or(|side| (0.7..1.4).contains(&(square.side / side)))
            && !is_on_a_page(square.centre)
            && overview.is_printed(**square)
            && overview.has_paper_beside(**square, 9.0, is_on_a_page)
    };
    let mut spares = Vec::from_iter(squares.iter().filter(is_spare).copied().take(MOST_MARKS));
    let mut frames = Vec::new();
    while let Some(frame) = best_frame(&spares) {
        spares.retain(|it| !frame.contains(&it.centre) && !encloses(&frame, it.centre));
        frames.push(frame);
    }
    let is_all_placed = pages.iter().all(Result::is_ok);
    frames.retain(|frame| !codes.iter().any(|code| encloses(frame, code.centre())));
    if frames.is_empty() && spares.len() >= 2 && is_all_placed && side.is_some() {
        // A page that is partly covered, or partly out of the picture.
        frames.push(round(spares.iter().map(|it| it.centre), 2.0 * spares[0].side));
    }
    frames
}

/// The upright rectangle round some places, with a margin.
pub(super) fn round(places: impl Iterator<Item = Xy> + Clone, margin: f32) -> [Xy; 4] {
    let span = |of: fn(Xy) -> f32| {
        let values = || places.clone().map(of);
        (values().fold(f32::MAX, f32::min) - margin, values().fold(f32::MIN, f32::max) + margin)
    };
    let (left, right) = span(|it| it.0);
    let (top, bottom) = span(|it| it.1);
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

/// The four marks that lie most like one page's.
fn best_frame(marks: &[Square]) -> Option<[Xy; 4]> {
    // From one mark to the next, in marks, across a page and down it.
    const ACROSS: f32 = 34.8;
    const DOWN: f32 = 48.5;
    let misfit = |a: &Square, b: &Square, length: f32| {
        (2.0 * distance(a.centre, b.centre) / (a.side + b.side) / length).ln().abs()
    };
    let next_to =
        |a: Square, length: f32| marks.iter().filter(move |b| misfit(&a, b, length) < 0.25);
    let mut frames = Vec::new();
    for first in marks {
        for (second, fourth) in
            next_to(*first, ACROSS).flat_map(|it| next_to(*first, DOWN).map(move |to| (it, to)))
        {
            let [a, b, d] = [first, second, fourth].map(|it| it.centre);
            let width = distance(a, b);
            let slant =
                ((b.0 - a.0) * (d.0 - a.0) + (b.1 - a.1) * (d.1 - a.1)) / width / distance(a, d);
            for third in next_to(*second, DOWN).filter(|it| misfit(it, fourth, ACROSS) < 0.25) {
                let astray = distance(third.centre, (b.0 + d.0 - a.0, b.1 + d.1 - a.1)) / width;
                let frame = [a, b, third.centre, d];
                let cost = astray
                    + slant.abs()
                    + 3.0 * (misfit(first, second, ACROSS) + misfit(first, fourth, DOWN));
                frames.extend((astray < 0.3 && slant.abs() < 0.35).then_some((cost, frame)));
            }
        }
    }
    frames.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

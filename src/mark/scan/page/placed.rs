//! Where the pages that were found lie, and whether the picture shows any more.

use super::mapping::Mapping;
use super::marks::{Overview, Square};
use super::qr::QrCode;
use super::{Unread, Xy};
use crate::sheet::grid::{Rect, Setup};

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

/// Whether there are more squares of a corner mark's size than these pages account for.
pub(super) fn shows_another_page(
    codes: &[QrCode],
    pages: &[Result<Placed, Unread>],
    overview: &Overview,
    squares: &[Square],
) -> bool {
    let Some(side) = codes.first().map(|code| 5.5 * code.scale()) else { return false };
    let outlines = Vec::from_iter(pages.iter().flatten().map(|page| page.outline(0.0)));
    let is_on_a_page = |place: Xy| outlines.iter().any(|outline| encloses(outline, place));
    let is_spare = |square: &&Square| {
        (0.75..1.3).contains(&(square.side / side))
            && !is_on_a_page(square.centre)
            && overview.has_paper_beside(**square, 9.0, is_on_a_page)
    };
    let unplaced = pages.iter().filter(|it| it.is_err()).count();
    squares.iter().filter(is_spare).count() >= 2 + 8 * unplaced
}

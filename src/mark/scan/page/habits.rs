//! Marks that are plain enough, but do not fit the rest of their page.

use std::f32::consts::TAU;

use super::patch::Patch;
use super::{Xy, distance, quantile};
use crate::sheet::grid::{BoxMeaning, Rect};

/// A marked box, or a circle.
pub(super) struct PenMark {
    /// The place of its cell on the page, and of its question in the cell.
    pub(super) question: (usize, usize),
    pub(super) choice: BoxMeaning,
    pub(super) hue: Option<Xy>,
    pub(super) is_solid: bool,
    pub(super) is_cross: bool,
    /// Where a hole punch reaches.
    pub(super) is_near_edge: bool,
}

/// The questions whose marks may not be answers, or not the child's.
pub(super) fn odd_ones(marks: &[PenMark]) -> Vec<(usize, usize)> {
    let odd = [in_another_pen(marks), holes(marks), crosses_for_the_other_box(marks)];
    odd.into_iter().flatten().map(|mark| mark.question).collect()
}

fn in_another_pen(marks: &[PenMark]) -> Vec<&PenMark> {
    const RED: f32 = 0.15;
    const VIVID: f32 = 0.3;
    let capped = |(blueness, redness): Xy| {
        let excess = (blueness.hypot(redness) / VIVID).max(1.0);
        (blueness / excess, redness / excess)
    };
    let hues = || marks.iter().filter_map(|it| it.hue.map(capped));
    let usual = (quantile(hues().map(|it| it.0), 0.5), quantile(hues().map(|it| it.1), 0.5));
    // A thin stroke shows less of its colour than a thick one.
    let differs = |hue: Xy| {
        let stronger = distance(hue, (0.0, 0.0)).max(distance(usual, (0.0, 0.0)));
        distance(hue, usual) > 0.1 + 0.45 * stronger
    };
    let others = Vec::from_iter(marks.iter().filter(|it| it.hue.map(capped).is_some_and(differs)));
    // A teacher may have made most of the marks.
    let is_unsure_whose =
        !others.is_empty() && (3 * others.len() > hues().count() || usual.1 > RED);
    if is_unsure_whose { marks.iter().collect() } else { others }
}

/// The desk shows through a punched hole as a filled box. A child who fills boxes does it elsewhere too.
fn holes(marks: &[PenMark]) -> Vec<&PenMark> {
    let fills_boxes = marks.iter().any(|it| it.is_solid && !it.is_near_edge);
    marks.iter().filter(|it| it.is_solid && !fills_boxes).collect()
}

/// Some children use one column: a tick for yes, and a cross in the same box for no.
fn crosses_for_the_other_box(marks: &[PenMark]) -> Vec<&PenMark> {
    let results =
        Vec::from_iter(marks.iter().filter(|it| matches!(it.choice, BoxMeaning::Passes(_))));
    let is_one_column = results.iter().all(|it| it.choice == BoxMeaning::Passes(true));
    let has_ticks = results.iter().any(|it| !it.is_cross && !it.is_solid);
    results.into_iter().filter(|it| is_one_column && has_ticks && it.is_cross).collect()
}

/// Whether the middle of a box is dark all over.
pub(super) fn is_solid(patch: &Patch, place: Rect) -> bool {
    let is_dark_round = |(_, middle): (usize, Xy)| {
        let ink = || patch.pixels(Rect::square(middle, 2.2)).map(|(at, _)| patch.ink[at]);
        ink().all(|it| it > patch.firm) && quantile(ink(), 0.05) > 0.8 * quantile(ink(), 0.9)
    };
    patch.pixels(place.grown(-1.6)).step_by(3).any(is_dark_round)
}

/// Whether two strokes pass through one place in a box.
pub(super) fn is_cross(patch: &Patch, place: Rect) -> bool {
    const RAYS: usize = 32;
    let strokes_round = |(x, y): Xy| {
        let is_inked = |ray: usize| {
            let (sine, cosine) = (ray as f32 * TAU / RAYS as f32).sin_cos();
            patch.index((x + 1.5 * cosine, y + 1.5 * sine)).is_some_and(|at| patch.is_ink(at))
        };
        // Near a tick's corner, only one of its two strokes goes on to the other side.
        let goes_through =
            |ray: usize| is_inked(ray) && (ray + RAYS / 2 - 2..=ray + RAYS / 2 + 2).any(is_inked);
        let ends_stroke = |ray: &usize| goes_through(*ray) && !(ray + 1..ray + 4).any(goes_through);
        (0..RAYS).filter(ends_stroke).count()
    };
    let inked = patch.pixels(place.grown(-1.5)).filter(|(at, _)| patch.ink[*at] > patch.firm);
    inked.step_by(3).any(|(_, middle)| strokes_round(middle) >= 4)
}

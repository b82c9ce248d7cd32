//! Ink that no answer accounts for.

use std::collections::HashMap;
use std::f32::consts::TAU;

use super::circles::Spot;
use super::patch::{PIXEL_AREA, Patch};
use super::printed::{board_probes, on_plain_board};
use super::{Xy, distance, quantile};
use crate::paper::{Cell, Rect};
use crate::question::Points;
use crate::rules::{Point, Side};

/// Whether more than `most` square millimetres lie in one place, photocopiers' specks aside.
pub(super) fn has_stray(patch: &Patch, cell: &Cell, spots: &[Spot], most: f32) -> bool {
    let (step, Rect { x, y, w, h }) = (cell.pitch() / 3.0, cell.board.grown(4.0));
    let is_near = |place: Xy| (x..x + w).contains(&place.0) && (y..y + h).contains(&place.1);
    let mut places = (-1..=25)
        .flat_map(|across| (-1..=28).map(move |down| (across as f32 * step, down as f32 * step)));
    places.any(|(right, down)| {
        let window = Rect::square((cell.board.x + right, cell.board.y + down), 2.0 * step);
        let inked = Vec::from_iter(
            patch
                .pixels(window)
                .filter(|(at, place)| spots[*at] == Spot::Ink && is_near(*place))
                .map(|it| it.1),
        );
        let is_speck =
            || inked.iter().all(|one| inked.iter().all(|other| distance(*one, *other) < 1.7));
        inked.len() as f32 * PIXEL_AREA > most && !is_speck()
    })
}

/// Hides what touches no printed line, as every circle does, and is a speck of toner or the corner
/// of a shadow at the picture's edge.
pub(super) fn hide_dirt(patch: &Patch, spots: &mut [Spot]) {
    let (width, mut is_seen) = (patch.width, vec![false; spots.len()]);
    for start in 0..spots.len() {
        if spots[start] != Spot::Ink || std::mem::replace(&mut is_seen[start], true) {
            continue;
        }
        let (mut blot, mut next, mut is_free, mut is_at_edge) = (vec![start], 0, true, false);
        while let Some(&at) = blot.get(next) {
            next += 1;
            if at < width || at + width >= spots.len() || (at + 1) % width < 2 {
                is_at_edge = true;
                continue;
            }
            for near in [at - width, at, at + width].into_iter().flat_map(|it| it - 1..=it + 1) {
                is_free &= spots[near] != Spot::Hidden;
                if spots[near] == Spot::Ink && !std::mem::replace(&mut is_seen[near], true) {
                    blot.push(near);
                }
            }
        }
        let is_black = blot.iter().any(|at| patch.ink[*at] > 0.5 * patch.line);
        if is_free && (is_at_edge || (is_black && blot.len() as f32 * PIXEL_AREA < 1.5)) {
            blot.into_iter().for_each(|at| spots[at] = Spot::Paper);
        }
    }
}

fn is_bare(cell: &Cell, point: Point) -> bool {
    let target = cell.questions[0].task.aim().and_then(|mv| mv.to());
    cell.exercise.position.at(point).is_none() && target != Some(point)
}

/// How dark each bare point is, and how dark those usually are where the same lines meet.
pub(super) fn crossings(patch: &Patch, cell: &Cell) -> HashMap<Point, (f32, f32)> {
    let mut alike: HashMap<_, Vec<(Point, f32)>> = HashMap::new();
    for point in Point::all().filter(|it| is_bare(cell, *it)) {
        let (file, rank) = (point.file().min(8 - point.file()), point.rank().min(9 - point.rank()));
        let in_palace = point.in_palace(Side::Red) || point.in_palace(Side::Black);
        let diagonals = if in_palace && (file + rank) % 2 == 1 { file } else { 0 };
        let sort = (u8::from(file == 0) + u8::from(rank == 0), file > 0 && rank == 4, diagonals);
        let around = Vec::from_iter(
            patch.pixels(Rect::square(cell.point(point), 2.0)).map(|(at, _)| patch.ink[at]),
        );
        alike
            .entry(sort)
            .or_default()
            .push((point, around.iter().sum::<f32>() / around.len().max(1) as f32));
    }
    let compared = |all: Vec<(Point, f32)>| {
        let usual = quantile(all.iter().map(|it| it.1), 0.45);
        all.into_iter().map(move |(point, own)| (point, (own, usual)))
    };
    alike.into_values().flat_map(compared).collect()
}

/// Whether there is more ink between the lines that meet in a palace's middle than their blur
/// explains. A small circle there is all but hidden.
pub(super) fn has_ink_among_spokes(patch: &Patch, cell: &Cell, circled: &Points) -> bool {
    let probes = board_probes(cell);
    let middles = [1, 8].into_iter().filter_map(|rank| Point::new(4, rank));
    let middles = Vec::from_iter(middles.filter(|it| is_bare(cell, *it) && !circled.contains(it)));
    [1.1, 1.4, 1.7, 2.0, 2.3].into_iter().any(|radius: f32| {
        let aside = radius * (TAU / 16.0).sin();
        let blurred = 2.0
            * quantile(
                probes.iter().flat_map(|it| [aside, -aside].map(|by| patch.ink_at(it.aside(by)))),
                0.5,
            );
        middles.iter().any(|point| {
            let (x, y) = cell.point(*point);
            let wedges = (0..8).map(|wedge| ((wedge as f32 + 0.5) * TAU / 8.0).sin_cos());
            let ink =
                wedges.map(|(sine, cosine)| patch.ink_at((x + radius * cosine, y + radius * sine)));
            quantile(ink, 0.4) > blurred + 0.03 + 0.08 * patch.pen
        })
    })
}

/// Whether a child who marked no box has answered somewhere else: on the board, or among the words.
pub(super) fn has_ink_elsewhere(patch: &mut Patch, cell: &Cell) -> bool {
    const LEAST: f32 = 2.0;
    let boxes = || cell.boxes.iter().flatten();
    let top = boxes().map(|it| cell.caption(*it).y).fold(f32::MAX, f32::min);
    let first_box = boxes().map(|it| it.place.y).fold(f32::MAX, f32::min);
    let over_boxes = Rect { y: top, h: first_box - 3.0 - top, ..cell.panel };
    if over_boxes.h > 0.0 && patch.inked(over_boxes, patch.trace) > 1.0 {
        return true;
    }
    let Some(prints) = on_plain_board(cell).filter(|_| !cell.is_circled()) else { return false };
    prints.into_iter().for_each(|print| patch.mask(print));
    let pitch = cell.pitch();
    let square = |at: usize| {
        let (x, y) =
            (cell.board.x + (at % 7) as f32 * pitch, cell.board.y + (at / 7) as f32 * pitch);
        Rect { x, y, w: 2.0 * pitch, h: 2.0 * pitch }
    };
    (0..7 * 8).any(|at| patch.inked(square(at), patch.firm) > LEAST)
}

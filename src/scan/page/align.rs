//! Finding where the page lies: from the QR code to the corner marks, and from those across the
//! boards, each known place predicting the next.

use image::GrayImage;

use super::filters::sample;
use super::mapping::{Anchor, Mapping};
use super::marks::Square;
use super::printed::{Probe, board_probes, box_probes};
use super::qr::Code;
use super::{Xy, distance};
use crate::paper::{Cell, Setup};

/// A place that can be recognised by the lines round it.
struct Landmark {
    place: Xy,
    probes: Vec<Probe>,
    /// How far off it may be without being taken for its neighbour, in millimetres.
    reach: f32,
}

pub(super) fn align(
    picture: &GrayImage,
    setup: Setup,
    cells: &[Cell],
    code: &Code,
    squares: &[Square],
) -> Option<Mapping> {
    let (on_boards, on_boxes) = (
        Vec::from_iter(cells.iter().flat_map(board_landmarks)),
        Vec::from_iter(cells.iter().flat_map(box_landmarks)),
    );
    let (mut best, mut most) = (Vec::new(), 0);
    for start in starts(setup, code, squares).into_iter().take(6) {
        let anchors = grow(picture, start.clone(), &on_boards);
        if anchors.len() - start.len() > most {
            (most, best) = (anchors.len() - start.len(), anchors);
        }
        if most * 10 >= on_boards.len() * 9 {
            break;
        }
    }
    // Some boards may be hidden by a hand. If most are, this may be the code of a page underneath.
    (most * 2 > on_boards.len()).then(|| Mapping::through(&grow(picture, best, &on_boxes)))
}

/// The ways to take squares for corner marks, the likeliest first.
fn starts(setup: Setup, code: &Code, squares: &[Square]) -> Vec<Vec<Anchor>> {
    let qr = setup.qr_code();
    let finder = |right: f32, down: f32| (qr.x + qr.w * right / 21.0, qr.y + qr.h * down / 21.0);
    let finders = Vec::from_iter(
        [finder(3.5, 3.5), finder(17.5, 3.5), finder(3.5, 17.5)].into_iter().zip(code.finders),
    );
    let (rough, scale) = (
        Mapping::through(&finders),
        distance(finders[1].1, finders[2].1) / distance(finders[1].0, finders[2].0),
    );
    let mut starts = vec![finders];
    for mark in setup.corner_marks() {
        let (place, expected) = (mark.centre(), rough.at(mark.centre()));
        let slack = scale
            * (1.5
                + 0.45
                    * distance(place, qr.centre())
                    * (distance(place, qr.centre()) / 150.0).min(1.0));
        let fits = |it: &&Square| {
            distance(it.centre, expected) < slack
                && (0.6..1.7).contains(&(it.side / scale / mark.w))
        };
        let with = |square: &Square| {
            Vec::from_iter(
                starts.iter().map(|start| [&start[..], &[(place, square.centre)]].concat()),
            )
        };
        let more = Vec::from_iter(squares.iter().filter(fits).take(4).flat_map(with));
        starts.extend(more);
    }
    // Each mark that fits is worth some strain.
    let doubt =
        |start: &Vec<Anchor>| Mapping::through(start).strain() / scale - 0.8 * start.len() as f32;
    let mut starts = Vec::from_iter(starts.into_iter().map(|start| (doubt(&start), start)));
    starts.sort_by(|a, b| a.0.total_cmp(&b.0));
    starts.into_iter().map(|(_, start)| start).collect()
}

fn board_landmarks(cell: &Cell) -> Vec<Landmark> {
    let (probes, pitch) = (board_probes(cell), cell.pitch());
    let landmark = |(file, row): Xy| {
        let place = (cell.board.x + file * pitch, cell.board.y + row * pitch);
        let is_near = |it: &Probe| {
            (it.place.0 - place.0).abs().max((it.place.1 - place.1).abs()) < 1.5 * pitch
        };
        Landmark {
            place,
            probes: probes.iter().copied().filter(is_near).collect(),
            reach: 0.42 * pitch,
        }
    };
    [1.25, 3.25, 5.75, 7.75]
        .into_iter()
        .flat_map(|row| [1.25, 4.0, 6.75].map(|file| landmark((file, row))))
        .collect()
}

/// A row of boxes is found as one, so that a scribble over one of them does not mislead.
fn box_landmarks(cell: &Cell) -> Vec<Landmark> {
    let boxes = Vec::from_iter(cell.boxes.iter().flatten().map(|it| it.place));
    let rows = boxes.chunk_by(|a, b| a.y == b.y).map(|row| {
        let place =
            (row.iter().map(|it| it.centre().0).sum::<f32>() / row.len() as f32, row[0].centre().1);
        let reach = if row.len() > 1 { 2.2 } else { 1.4 };
        Landmark { place, probes: row.iter().flat_map(|it| box_probes(*it)).collect(), reach }
    });
    rows.collect()
}

/// Adds each landmark that can be found, always trying next the one nearest to what is known.
fn grow(picture: &GrayImage, mut anchors: Vec<Anchor>, landmarks: &[Landmark]) -> Vec<Anchor> {
    let gap = |landmark: &Landmark, anchors: &[Anchor]| {
        anchors.iter().map(|it| distance(it.0, landmark.place)).fold(f32::MAX, f32::min)
    };
    let mut waiting = Vec::from_iter(landmarks.iter().map(|it| (gap(it, &anchors), it)));
    while let Some(next) = (0..waiting.len()).min_by(|a, b| waiting[*a].0.total_cmp(&waiting[*b].0))
    {
        let landmark = waiting.swap_remove(next).1;
        if let Some(found) = locate(picture, &Mapping::through(&anchors), landmark) {
            anchors.push((landmark.place, found));
            waiting
                .iter_mut()
                .for_each(|(gap, it)| *gap = gap.min(distance(it.place, landmark.place)));
        }
    }
    anchors
}

fn locate(picture: &GrayImage, mapping: &Mapping, landmark: &Landmark) -> Option<Xy> {
    let near = mapping.near(landmark.place);
    let shift = |is_upright: bool, along: f32| {
        let probes =
            Vec::from_iter(landmark.probes.iter().filter(|it| it.is_upright == is_upright));
        let grey = |across: f32| {
            let (dx, dy) = if is_upright { (across, along) } else { (along, across) };
            let offsets = probes
                .iter()
                .map(|it| (it.place.0 - landmark.place.0 + dx, it.place.1 - landmark.place.1 + dy));
            offsets.map(|offset| sample(picture, near(offset))).sum()
        };
        ridge(grey, landmark.reach).filter(|_| probes.len() >= 4)
    };
    let down = shift(false, shift(true, 0.0).unwrap_or(0.0))?;
    Some(near((shift(true, down)?, down)))
}

/// Where, within `reach`, one dark line clearly stands out.
fn ridge(grey: impl Fn(f32) -> f32, reach: f32) -> Option<f32> {
    const STEP: f32 = 0.2;
    const SIDE: usize = 5;
    let steps = (reach / STEP) as i32;
    let greys = Vec::from_iter(
        (-steps - SIDE as i32..=steps + SIDE as i32).map(|at| grey(at as f32 * STEP)),
    );
    let depths = Vec::from_iter(greys.windows(2 * SIDE + 1).map(|it| {
        1.0 - (it[SIDE - 1] + 2.0 * it[SIDE] + it[SIDE + 1]) / 2.0 / (it[0] + it[2 * SIDE] + 1.0)
    }));
    let best = (0..depths.len()).max_by(|a, b| depths[*a].total_cmp(&depths[*b]))?;
    let rival = (0..depths.len())
        .filter(|at| at.abs_diff(best) > SIDE)
        .map(|at| depths[at])
        .fold(0.0, f32::max);
    let (before, depth, after) =
        (depths.get(best.checked_sub(1)?)?, depths[best], depths.get(best + 1)?);
    let between = (after - before) / 2.0 / (2.0 * depth - before - after).max(1e-6);
    (depth > 0.04 && depth > 1.7 * rival).then(|| (best as f32 - steps as f32 + between) * STEP)
}

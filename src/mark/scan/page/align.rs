//! Finding where the page lies: from the QR code to the corner marks, and from those across the
//! boards, each known place predicting the next.

use std::f32::consts::TAU;

use image::GrayImage;

use super::filters::sample;
use super::mapping::{Anchor, Mapping};
use super::marks::Square;
use super::printed::{Probe, board_probes, border_probes, box_probes, piece_radius};
use super::{Xy, distance, quantile};
use crate::sheet::grid::{Cell, Rect, Setup};

/// A place that can be recognised by the lines round it.
struct Landmark {
    place: Xy,
    probes: Vec<Probe>,
    /// How far off it may be without being taken for its neighbour, in millimetres.
    reach: f32,
}

/// `None` unless the page that has this code is the one that shows.
pub(super) fn align(
    picture: &GrayImage,
    setup: Setup,
    cells: &[Cell],
    finders: [Xy; 3],
    squares: &[Square],
) -> Option<Mapping> {
    let boards = Vec::from_iter(
        cells.iter().map(|cell| PrintedBoard { cell, landmarks: board_landmarks(cell) }),
    );
    let mut best = Alignment { known: Vec::new(), lost: boards.iter().collect() };
    let starts = starts(setup, finders, squares);
    for start in starts.iter().take(32) {
        let found =
            Alignment { known: start.clone(), lost: boards.iter().collect() }.grown(picture);
        if found.lost.len() < best.lost.len() {
            best = found;
        }
        if best.lost.is_empty() {
            break;
        }
    }
    if best.known.is_empty() {
        // With no board to go by, the one nearest the code is likeliest to be near its place.
        best.known = starts.first()?.clone();
    }
    for _ in 0..2 {
        best = best.without_false_marks().grown(picture).shifted(picture);
    }
    if !best.is_own_page(picture, setup, &boards, finders) {
        return None;
    }
    let on_boxes = Vec::from_iter(cells.iter().flat_map(box_landmarks));
    Some(Mapping::through(&grow(picture, best.known, on_boxes.iter())))
}

struct PrintedBoard<'a> {
    cell: &'a Cell<'a>,
    landmarks: Vec<Landmark>,
}

impl PrintedBoard<'_> {
    /// Whether most of its pieces are where they were printed.
    fn has_its_pieces(&self, picture: &GrayImage, mapping: &Mapping) -> bool {
        let is_there = |(x, y): Xy| {
            let near = mapping.near((x, y));
            let grey = |wedge: usize, radius: f32| {
                let (sine, cosine) = ((wedge as f32 + 0.5) * TAU / 8.0).sin_cos();
                let far = radius * piece_radius(self.cell);
                sample(picture, near((far * cosine, far * sine)))
            };
            let paper = quantile((0..8).map(|wedge| grey(wedge, 1.74)), 0.7);
            let has_rim =
                |wedge: &usize| (18..25).any(|it| grey(*wedge, it as f32 / 23.0) < 0.9 * paper);
            (0..8).filter(has_rim).count() >= 6
        };
        let pieces =
            Vec::from_iter(self.cell.exercise.position.pieces().map(|it| self.cell.point(it.0)));
        3 * pieces.iter().filter(|it| is_there(**it)).count() >= 2 * pieces.len()
    }

    fn holds(&self, anchor: &Anchor) -> bool {
        self.landmarks.iter().any(|it| it.place == anchor.0)
    }

    /// Any part of a board looks like any other, so only its borders show that it is the right one.
    fn is_found(&self, picture: &GrayImage, anchors: &[Anchor], mapping: &Mapping) -> bool {
        let is_there = |probes: &Vec<Probe>| {
            let seen = probes.iter().step_by(2).filter(|probe| {
                let [before, on, after] = [-1.4, 0.0, 1.4].map(|by| mapping.at(probe.aside(by)));
                let darkest = [-0.3, 0.0, 0.3].map(|by| {
                    sample(picture, (on.0 + by * (after.0 - on.0), on.1 + by * (after.1 - on.1)))
                });
                darkest.into_iter().fold(255.0, f32::min)
                    < 0.88 * sample(picture, before).min(sample(picture, after))
            });
            seen.count() * 5 >= probes.len()
        };
        anchors.iter().filter(|it| self.holds(it)).count() >= self.landmarks.len().div_ceil(2)
            && border_probes(self.cell).iter().all(is_there)
    }
}

struct Alignment<'a> {
    /// The code's three finders, any corner marks, and then places on the boards that are found.
    known: Vec<Anchor>,
    lost: Vec<&'a PrintedBoard<'a>>,
}

impl Alignment<'_> {
    /// A page in a pile may show its code above another's boards, which may be just the same. But
    /// then the boards are out of place, or some are cut.
    fn is_own_page(
        &self,
        picture: &GrayImage,
        setup: Setup,
        boards: &[PrintedBoard],
        finders: [Xy; 3],
    ) -> bool {
        let is_on_board = |anchor: &&Anchor| boards.iter().any(|board| board.holds(anchor));
        let on_boards = Vec::from_iter(self.known.iter().filter(is_on_board).copied());
        if on_boards.is_empty() {
            return false;
        }
        let by_boards = Mapping::through(&on_boards);
        let code = setup.qr_code().centre();
        let gap = on_boards.iter().map(|it| distance(it.0, code)).fold(f32::MAX, f32::min);
        let slack = distance(by_boards.at(code), by_boards.at((code.0 - 5.0 - 0.1 * gap, code.1)));
        let seen_at = ((finders[1].0 + finders[2].0) / 2.0, (finders[1].1 + finders[2].1) / 2.0);

        let mapping = Mapping::through(&self.known);
        let is_seen = |board: &&PrintedBoard| {
            on_boards.iter().any(|it| board.holds(it)) && board.has_its_pieces(picture, &mapping)
        };
        let seen = boards.iter().filter(is_seen).count();
        let is_found = |mark: &&Rect| self.known.iter().any(|it| it.0 == mark.centre());
        // With its corners in view, a board may be under a hand or a scribble.
        let least = match setup.corner_marks().iter().filter(is_found).count() {
            4 => boards.len().div_ceil(2),
            3 => boards.len() - boards.len() / 3,
            _ => boards.len(),
        };
        distance(by_boards.at(code), seen_at) < slack && seen >= least
    }

    fn grown(mut self, picture: &GrayImage) -> Self {
        self.known = grow(picture, self.known, self.lost.iter().flat_map(|it| &it.landmarks));
        let mapping = Mapping::through(&self.known);
        self.lost.retain(|board| !board.is_found(picture, &self.known, &mapping));
        self.known.retain(|anchor| !self.lost.iter().any(|board| board.holds(anchor)));
        self
    }

    /// Looks for each lost board a line or so from where it should be.
    fn shifted(mut self, picture: &GrayImage) -> Self {
        self.lost.retain(|board| {
            let mapping = Mapping::through(&self.known);
            let (x, y) = board.cell.board.centre();
            let steps = [0.0, -0.8, 0.8].map(|gaps| gaps * board.cell.pitch());
            let shifts = steps.into_iter().flat_map(|down| steps.map(|right| (right, down)));
            let found = shifts.skip(1).find_map(|(right, down)| {
                let guess = ((x, y), mapping.at((x + right, y + down)));
                let mut anchors =
                    grow(picture, [&self.known[..], &[guess]].concat(), board.landmarks.iter());
                anchors.remove(self.known.len());
                board.is_found(picture, &anchors, &Mapping::through(&anchors)).then_some(anchors)
            });
            let Some(anchors) = found else { return true };
            self.known = anchors;
            false
        });
        self
    }

    /// A square on the desk, or in the footer, can pass for a missing corner mark.
    fn without_false_marks(mut self) -> Self {
        if self.known.len() > 24 {
            for index in (3..7).rev() {
                let anchor = self.known.remove(index);
                let others = Mapping::through(&self.known);
                let (x, y) = anchor.0;
                let slack = distance(others.at((x, y)), others.at((x + 3.0, y + 3.0)));
                if distance(others.at((x, y)), anchor.1) < slack {
                    self.known.insert(index, anchor);
                }
            }
        }
        self
    }
}

/// The ways to take squares for corner marks, the likeliest first.
fn starts(setup: Setup, finders: [Xy; 3], squares: &[Square]) -> Vec<Vec<Anchor>> {
    let qr = setup.qr_code();
    let finder = |right: f32, down: f32| (qr.x + qr.w * right / 21.0, qr.y + qr.h * down / 21.0);
    let finders = Vec::from_iter(
        [finder(3.5, 3.5), finder(17.5, 3.5), finder(3.5, 17.5)].into_iter().zip(finders),
    );
    let rough = Mapping::through(&finders);
    let scale = distance(finders[1].1, finders[2].1) / distance(finders[1].0, finders[2].0);
    let mut starts = vec![finders];
    for mark in setup.corner_marks() {
        let place = mark.centre();
        let expected = rough.at(mark.centre());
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
    let probes = board_probes(cell);
    let pitch = cell.pitch();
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
    let spread = |lines: i32| match lines {
        10 => vec![1.25, 3.25, 5.75, 7.75],
        _ => vec![1.25, (lines - 1) as f32 / 2.0, lines as f32 - 2.25],
    };
    let (files, ranks) = cell.window.size();
    let row = |row: f32| spread(files).into_iter().map(move |file| (file, row));
    spread(ranks).into_iter().flat_map(row).map(landmark).collect()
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
fn grow<'a>(
    picture: &GrayImage,
    mut anchors: Vec<Anchor>,
    landmarks: impl Iterator<Item = &'a Landmark>,
) -> Vec<Anchor> {
    let gap = |landmark: &Landmark, anchors: &[Anchor]| {
        anchors.iter().map(|it| distance(it.0, landmark.place)).fold(f32::MAX, f32::min)
    };
    let mut waiting = Vec::from_iter(landmarks.map(|it| (gap(it, &anchors), it)));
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
    let before = depths.get(best.checked_sub(1)?)?;
    let depth = depths[best];
    let after = depths.get(best + 1)?;
    let between = (after - before) / 2.0 / (2.0 * depth - before - after).max(1e-6);
    (depth > 0.04 && depth > 1.7 * rival).then_some((best as f32 - steps as f32 + between) * STEP)
}

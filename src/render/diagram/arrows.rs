//! Where each move's arrow runs. It goes from centre to centre, and is moved sideways only to stay
//! apart from another on its line, or to keep its head out from behind a piece.

use super::frame::Area;
use super::geometry::{Xy, across, direction, distance, distance_to_line, moved, reach};
use super::marks::{PIECE_RADIUS, Tone};

pub(super) const HEAD_LENGTH: f32 = 14.0;
const HEAD_WIDTH: f32 = 13.0;
/// Between arrows along one line, which leaves room for a letter on either.
const LANE: f32 = 15.0;
/// An arrow that runs beside its line turns in to its point over this length.
const TURN_IN: f32 = 34.0;
/// Along the board's thick edge an arrow would be lost on a photocopy, so it runs so far inside.
const INSIDE_EDGE: f32 = 8.0;
/// Further from its line, an arrow could be taken for the next line's.
const FURTHEST_ASIDE: f32 = 21.0;

/// A move, before room is found for it.
#[derive(Clone)]
pub(super) struct Way {
    pub(super) from: Xy,
    /// A horse's leg, where the picture may show it.
    pub(super) bend: Option<Xy>,
    pub(super) to: Xy,
    /// The radius of what stands at its end.
    pub(super) clearance: f32,
    pub(super) tone: Tone,
}

pub(super) struct Arrow {
    /// From its tail to its tip.
    pub(super) path: Vec<Xy>,
    /// The destination, moved as far aside as the arrow's head is.
    pub(super) end: Xy,
    pub(super) tone: Tone,
}

impl Way {
    pub(super) fn length(&self) -> f32 {
        distance(self.from, self.to)
    }

    /// At right angles to it, and the same for a move the other way.
    fn sideways(&self) -> Xy {
        let ends = if self.from < self.to { (self.from, self.to) } else { (self.to, self.from) };
        across(direction(ends.0, ends.1))
    }

    /// Whether the two are straight, and run along one line for more than a point.
    fn overlaps(&self, other: &Self) -> bool {
        let along = direction(self.from, self.to);
        let ends = [other.from, other.to];
        let is_in_line = ends.iter().all(|it| reach(self.from, across(along), *it).abs() < 1.0);
        let [one, two] = ends.map(|it| reach(self.from, along, it));
        let in_common = one.max(two).min(self.length()) - one.min(two).max(0.0);
        self.bend.is_none() && other.bend.is_none() && is_in_line && in_common > 1.0
    }

    /// Whether it would run outside the board, if it were moved so far aside.
    fn leaves_board(&self, aside: f32) -> bool {
        let ends = [self.from, self.to];
        let is_on_board = |at: &Xy| Area::BOARD.holds(*at);
        let is_moved_off = |at: &Xy| !is_on_board(&moved(*at, self.sideways(), aside));
        ends.iter().all(is_on_board) && ends.iter().all(is_moved_off)
    }

    fn is_along_a_line(&self) -> bool {
        self.bend.is_none() && (self.from.0 == self.to.0 || self.from.1 == self.to.1)
    }

    fn arrow(&self, aside: f32) -> Arrow {
        if aside != 0.0 && self.is_along_a_line() && self.clearance < PIECE_RADIUS {
            return self.turning_in(aside);
        }
        let shifted = |at: Xy| moved(at, self.sideways(), aside);
        let end = shifted(self.to);
        let last_start = shifted(self.bend.unwrap_or(self.from));
        // A letter moves aside with its arrow, and a piece does not.
        let short_of_end = match self.clearance > PIECE_RADIUS {
            true => (self.clearance.powi(2) - aside.powi(2)).max(64.0).sqrt(),
            false => self.clearance,
        };
        let tip = moved(end, direction(end, last_start), short_of_end);
        let tail =
            moved(shifted(self.from), direction(self.from, self.bend.unwrap_or(self.to)), 8.0);
        let path = [Some(tail), self.bend.map(shifted), Some(tip)].into_iter().flatten().collect();
        Arrow { path, end, tone: self.tone }
    }

    /// Children learn that pieces stand on points, so an arrow to an empty one ends right on it.
    fn turning_in(&self, aside: f32) -> Arrow {
        let onward = direction(self.from, self.to);
        let shifted = |at: Xy| moved(at, self.sideways(), aside);
        let tail = moved(shifted(self.from), onward, 8.0);
        let turn = moved(shifted(self.to), onward, -TURN_IN);
        let tip = moved(self.to, direction(self.to, turn), self.clearance);
        Arrow { path: vec![tail, turn, tip], end: self.to, tone: self.tone }
    }
}

impl Arrow {
    pub(super) fn tip(&self) -> Xy {
        self.path[self.path.len() - 1]
    }

    /// From its tip, back along it.
    pub(super) fn backward(&self) -> Xy {
        direction(self.end, self.tip())
    }

    /// One barb, the tip and the other barb.
    pub(super) fn head(&self) -> [Xy; 3] {
        let base = moved(self.tip(), self.backward(), HEAD_LENGTH);
        let barb = |side: f32| moved(base, across(self.backward()), side * HEAD_WIDTH / 2.0);
        [barb(1.0), self.tip(), barb(-1.0)]
    }

    pub(super) fn middle_of_head(&self) -> Xy {
        moved(self.tip(), self.backward(), HEAD_LENGTH * 0.6)
    }

    pub(super) fn distance_to(&self, at: Xy) -> f32 {
        let parts = self.path.windows(2).map(|it| distance_to_line(at, it[0], it[1]));
        parts.fold(f32::MAX, f32::min)
    }

    /// How far into pieces the corners of its head reach, in all.
    pub(super) fn hidden_by(&self, pieces: &[Xy]) -> f32 {
        const UNNOTICED: f32 = 1.0;
        let depth = |corner: Xy| {
            let depths =
                pieces.iter().map(|piece| PIECE_RADIUS - UNNOTICED - distance(*piece, corner));
            depths.fold(0.0, f32::max)
        };
        self.head().into_iter().map(depth).sum()
    }
}

/// An arrow for each way, in their order.
pub(super) fn lay_out(ways: &[Way], pieces: &[Xy]) -> Vec<Arrow> {
    let mut lanes = Vec::from_iter((0..ways.len()).map(|index| usual_lane(ways, index)));
    for (index, way) in ways.iter().enumerate() {
        let usual = lanes[index];
        let rivals = (0..ways.len()).filter(|other| *other != index && way.overlaps(&ways[*other]));
        let taken = Vec::from_iter(rivals.map(|other| lanes[other]));
        let near = Vec::from_iter(pieces.iter().copied().filter(|it| distance(*it, way.to) < 70.0));
        let cost = |aside: &f32| {
            let crowding: f32 = taken.iter().map(|it| (LANE - (it - aside).abs()).max(0.0)).sum();
            (100.0 * way.arrow(*aside).hidden_by(&near) + 20.0 * crowding + (aside - usual).abs())
                as u32
        };
        if cost(&usual) > 0 {
            let others = (-7..=7).map(|step| step as f32 * FURTHEST_ASIDE / 7.0);
            lanes[index] = [usual].into_iter().chain(others).min_by_key(cost).unwrap_or(usual);
        }
    }
    ways.iter().zip(lanes).map(|(way, aside)| way.arrow(aside)).collect()
}

/// Arrows along one line lie side by side, the shortest innermost, so that none crosses another.
fn usual_lane(ways: &[Way], index: usize) -> f32 {
    let way = &ways[index];
    let rivals = || ways.iter().enumerate().filter(|(at, it)| *at != index && way.overlaps(it));
    let before = rivals().filter(|(at, it)| (it.length(), *at) < (way.length(), index)).count();
    if !way.is_along_a_line() {
        let count = rivals().count() as f32;
        return (before as f32 - count / 2.0) * LANE.min(2.0 * FURTHEST_ASIDE / count.max(1.0));
    }
    // One step has no room to leave the edge and turn in again.
    let has_room = way.length() > 2.0 * TURN_IN;
    let outward = [-1.0, 1.0]
        .into_iter()
        .find(|side| way.leaves_board(*side) && (has_room || rivals().count() > 0));
    let lanes = match outward {
        Some(_) => [INSIDE_EDGE, FURTHEST_ASIDE, -INSIDE_EDGE, -FURTHEST_ASIDE, 0.0],
        None => [0.0, LANE, -LANE, FURTHEST_ASIDE, -FURTHEST_ASIDE],
    };
    -outward.unwrap_or(-1.0) * lanes[before % lanes.len()]
}

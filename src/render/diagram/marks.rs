//! Drawing a scene's routes, labels, ticks and crosses.

use std::collections::{BTreeSet, HashMap};

use super::Scene;
use super::board::{HEIGHT, WIDTH, landing};
use super::canvas::{Canvas, INK, PAPER, Xy, centre, count_near};
use crate::question::Target;
use crate::rules::{Check, Kind, Point, Reason, Record, Status};

impl Canvas {
    /// Routes lie under the pieces.
    pub(super) fn routes(&mut self, scene: &Scene) {
        // Brackets first, so that they do not cut a route that passes their corner.
        scene.vias(true).for_each(|via| self.brackets(centre(via)));
        let mut drawn: Vec<(String, bool)> = scene.routes.iter().map(route).collect();
        drawn.dedup();
        // All the white edges first, so that routes with a common start do not cut each other.
        self.stroke(&drawn.iter().map(|(path, _)| path.as_str()).collect::<String>(), PAPER, 9.0);
        let mut solid = String::new();
        for (path, is_true_way) in &drawn {
            if *is_true_way { solid += path } else { self.line(path, 3.0, true) }
        }
        self.stroke(&solid, INK, 5.0);
    }

    pub(super) fn marks(&mut self, scene: &Scene) {
        let mut in_use = scene.in_use();
        scene.vias(false).for_each(|via| self.diamond(centre(via)));
        if let [only] = scene.subjects[..] {
            self.ring(centre(only));
            for target in scene.targets.iter().filter(|target| scene.lands_on_piece(target)) {
                self.frame(landing(target.mv));
            }
        } else {
            // An arrow says whose move each label is.
            in_use.extend(self.arrows(scene, &in_use));
        }
        let spot = |at, on_piece| if on_piece { free_corner(&in_use, at) } else { at };
        let placed = |it: &Target| spot(landing(it.mv), scene.lands_on_piece(it));
        self.labels(&in_use, &Vec::from_iter(scene.targets.iter().map(|it| (placed(it), it))));
        for &(point, passes) in &scene.verdicts {
            self.boxed_verdict(spot(centre(point), scene.position.at(point).is_some()), passes);
        }
        for (number, stop) in (1..).zip(&scene.stops) {
            self.label(centre(*stop), &format!("{number}"));
        }
    }

    /// Frames a piece that a move is going to.
    fn frame(&mut self, at: Xy) {
        self.square(at, (45.0, 45.0), "none");
    }

    fn boxed_verdict(&mut self, at: Xy, passes: bool) {
        self.square(at, (27.0, 27.0), PAPER);
        self.verdict(at, passes);
    }

    /// Labels that share a spot are stacked, so that each keeps its own verdict.
    fn labels(&mut self, in_use: &[Xy], labelled: &[(Xy, &Target)]) {
        let mut stacks: HashMap<(i32, i32), (f32, f32)> = HashMap::new();
        labelled.iter().for_each(|(spot, _)| stacks.entry(whole(*spot)).or_default().0 += 1.0);
        for (spot, target) in labelled {
            let (height, drawn) = stacks.entry(whole(*spot)).or_default();
            // Wide or stacked tabs stand clear of the piece's character; a frame ties a stack to it.
            let outward = spot.0 - landing(target.mv).0;
            if *height > 1.0 && *drawn == 0.0 && outward != 0.0 {
                self.frame(landing(target.mv));
            }
            let is_wide = target.label.chars().count() > 1;
            let has_room = count_near(in_use, (spot.0 + outward, spot.1), 30.0) == 0;
            let x =
                spot.0 + if has_room && (*height > 1.0 || is_wide) { outward / 3.0 } else { 0.0 };
            let at = (x, spot.1 + 27.0 * (*drawn - (*height - 1.0) / 2.0));
            *drawn += 1.0;
            match (target.label.as_str(), target.passes) {
                ("", Some(passes)) => self.boxed_verdict(at, passes),
                ("", None) => self.label(at, "?"),
                (label, None) => self.label(at, label),
                (label, Some(passes)) => {
                    self.label(at, label);
                    let gap = if is_wide { 33.0_f32 } else { 27.0 };
                    let corner = match outward {
                        0.0 => free_corner(in_use, at),
                        // A tab on a piece's corner: beside it, or below it at the board's edge.
                        _ if (0.0..WIDTH).contains(&at.0) => (at.0 + gap.copysign(outward), at.1),
                        _ => (at.0, at.1 + 27.0),
                    };
                    self.verdict(corner, passes);
                }
            }
        }
    }
}

/// The corner of a point that is farthest from the other pieces, labels and routes.
fn free_corner(others: &[Xy], (x, y): Xy) -> Xy {
    let crowding = |corner: &Xy| {
        // The left and bottom edges have their own labels.
        count_near(others, *corner, 40.0) * 2
            + usize::from(corner.0 < 0.0 || corner.1 > HEIGHT) * 3
            + usize::from(corner.0 > WIDTH || corner.1 < 0.0)
    };
    let corners = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(dx, dy)| (x + 24.0 * dx, y + 24.0 * dy));
    corners.into_iter().min_by_key(crowding).unwrap_or((x, y))
}

/// A move's way across the board, as SVG path data.
pub(crate) fn route_path(record: &Record) -> String {
    route(record).0
}

/// A move's path, and whether that is a way that the piece really travels.
fn route(record: &Record) -> (String, bool) {
    let (from, to) = (centre(record.mv.from()), landing(record.mv));
    let start = format!("M{} {}", from.0, from.1);
    let through = |stops: &[Xy]| stops.iter().fold(start, |path, (x, y)| format!("{path}L{x} {y}"));
    let is_blocked =
        matches!(record.status(Check::Path), Status::Fail(reason) if reason != Reason::NoScreen);
    match (record.via.map(centre), record.piece.map(|piece| piece.kind)) {
        (Some(via), _) if is_blocked => (through(&[via]), true),
        (Some(via), Some(Kind::Chariot)) => (through(&[via]), true),
        (Some(screen), Some(Kind::Cannon)) if record.passes() => {
            let step = |from: f32, to: f32| (to - from).clamp(-27.0, 27.0);
            let (dx, dy) = (step(from.0, to.0), step(from.1, to.1));
            let hop = format!("a27 27 0 0 1 {} {}L{} {}", 2.0 * dx, 2.0 * dy, to.0, to.1);
            (through(&[(screen.0 - dx, screen.1 - dy)]) + &hop, true)
        }
        (Some(via), Some(Kind::Horse)) => (through(&[via, to]), true),
        (_, Some(Kind::Cannon)) => (through(&[to]), record.is_candidate() && record.passes()),
        _ => (through(&[to]), record.is_candidate()),
    }
}

impl Scene<'_> {
    /// The legs, eyes and points between that hold a piece, or those that are empty.
    fn vias(&self, occupied: bool) -> impl Iterator<Item = Point> {
        let routes = self.routes.iter().filter(|record| record.on_via.is_some() == occupied);
        routes.filter_map(|record| record.via).collect::<BTreeSet<Point>>().into_iter()
    }

    /// Every place that has a piece or a mark on it.
    pub(super) fn in_use(&self) -> Vec<Xy> {
        let pieces = self.position.pieces().map(|(point, _)| point);
        let vias = self.routes.iter().filter_map(|record| record.via);
        let judged = self.verdicts.iter().map(|(point, _)| *point);
        let points = pieces.chain(vias).chain(judged).chain(self.stops.iter().copied());
        let targets = self.targets.iter().map(|target| landing(target.mv));
        let distinct: BTreeSet<_> = points.map(centre).chain(targets).map(whole).collect();
        distinct.into_iter().map(|(x, y)| (x as f32, y as f32)).collect()
    }
}

/// Points and their corners lie on whole numbers, so this loses nothing.
fn whole((x, y): Xy) -> (i32, i32) {
    (x as i32, y as i32)
}

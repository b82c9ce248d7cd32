//! Drawing a scene's routes, labels, ticks and crosses.

use std::collections::BTreeSet;

use super::board::landing;
use super::tags::Tag;
use super::{Scannable, centre};
use crate::render::diagram::canvas::{INK, PAPER};
use crate::render::diagram::geometry::{CELL, Xy};
use crate::sheet::question::Scene;
use crate::xiangqi::rules::{Check, Kind, Point, Reason, Record, Status};

impl Scannable {
    /// Routes lie under the pieces.
    pub(super) fn routes(&mut self, scene: &Scene) {
        // Brackets first, so that they do not cut a route that passes their corner.
        vias(scene, true).for_each(|via| self.brackets(centre(via)));
        let mut drawn: Vec<(String, bool)> = scene.all_routes().map(route).collect();
        drawn.dedup();
        // All the white edges first, so that routes with a common start do not cut each other.
        self.stroke(&drawn.iter().map(|(path, _)| path.as_str()).collect::<String>(), PAPER, 9.0);
        let mut solid = String::new();
        for (path, is_true_way) in &drawn {
            if *is_true_way { solid += path } else { self.dashed_line(path) }
        }
        self.stroke(&solid, INK, 5.0);
    }

    pub(super) fn marks(&mut self, scene: &Scene) {
        let mut in_use = places_in_use(scene);
        vias(scene, false).for_each(|via| self.diamond(centre(via)));
        if let [only] = scene.subjects[..] {
            self.ring(centre(only));
            for target in scene.targets.iter().filter(|target| scene.lands_on_piece(target)) {
                self.square(landing(target.mv), (44.0, 44.0), None);
            }
        } else {
            // An arrow says whose move each label is.
            in_use.extend(self.arrows(scene, &in_use));
        }
        for point in &scene.circled {
            self.answer_ring(centre(*point), scene.position.at(*point).is_some());
        }
        in_use.extend(scene.all_routes().flat_map(slants));
        let covered = scene.position.pieces().map(|(point, _)| point).chain(scene.stars.clone());
        let approaches = scene.targets.iter().map(|it| (centre(it.mv.from()), landing(it.mv)));
        let approaches = Vec::from_iter(approaches);
        self.tags(&tags_of(scene), covered.map(centre).collect(), &in_use, &approaches);
    }
}

/// Where a route passes between four points.
fn slants(record: &Record) -> Vec<Xy> {
    let from = centre(record.mv.from());
    let to = landing(record.mv);
    let (files, ranks) = record.mv.displacement();
    let dx = files.signum() as f32 * CELL / 2.0;
    let dy = -ranks.signum() as f32 * CELL / 2.0;
    let first = (files.abs() == ranks.abs()).then_some((from.0 + dx, from.1 + dy));
    first.into_iter().chain([(to.0 - dx, to.1 - dy)]).filter(|_| files * ranks != 0).collect()
}

/// A move's path, and whether that is a way that the piece really travels.
fn route(record: &Record) -> (String, bool) {
    let from = centre(record.mv.from());
    let to = landing(record.mv);
    let start = format!("M{} {}", from.0, from.1);
    let through = |stops: &[Xy]| stops.iter().fold(start, |path, (x, y)| format!("{path}L{x} {y}"));
    let is_blocked =
        matches!(record.status(Check::Path), Status::Fail(reason) if reason != Reason::NoScreen);
    match (record.via.map(centre), record.piece.map(|piece| piece.kind)) {
        (Some(via), _) if is_blocked => (through(&[via]), true),
        (Some(via), Some(Kind::Chariot)) => (through(&[via]), true),
        (Some(screen), Some(Kind::Cannon)) if record.passes() => {
            let step = |from: f32, to: f32| (to - from).clamp(-27.0, 27.0);
            let dx = step(from.0, to.0);
            let dy = step(from.1, to.1);
            let hop = format!("a27 27 0 0 1 {} {}L{} {}", 2.0 * dx, 2.0 * dy, to.0, to.1);
            (through(&[(screen.0 - dx, screen.1 - dy)]) + &hop, true)
        }
        (Some(via), Some(Kind::Horse)) => (through(&[via, to]), true),
        (_, Some(Kind::Cannon)) => (through(&[to]), record.is_candidate() && record.passes()),
        _ => (through(&[to]), record.is_candidate()),
    }
}

/// The legs, eyes and points between that hold a piece, or those that are empty.
fn vias(scene: &Scene, occupied: bool) -> impl Iterator<Item = Point> {
    let routes = scene.all_routes().filter(|record| record.on_via.is_some() == occupied);
    routes.filter_map(|record| record.via).collect::<BTreeSet<Point>>().into_iter()
}

fn tags_of(scene: &Scene) -> Vec<(Xy, Tag)> {
    let mut tags = Vec::new();
    let mut landings = std::collections::HashMap::new();
    scene.targets.iter().for_each(|it| *landings.entry(whole(landing(it.mv))).or_insert(0) += 1);
    for target in &scene.targets {
        let at = landing(target.mv);
        let label = match target.label.as_str() {
            "" => target.passes.is_none().then_some("?"),
            label => Some(label),
        };
        tags.extend(label.map(|label| (at, Tag::Text(label.to_owned()))));
        // Among several labels on one point, a tick could be taken for another move's.
        let verdict = target.passes.filter(|_| landings[&whole(at)] == 1);
        tags.extend(verdict.map(|passes| (at, Tag::Verdict(passes))));
    }
    tags.extend(scene.verdicts.iter().map(|(at, passes)| (centre(*at), Tag::Verdict(*passes))));
    let stops = scene.stops.iter().zip(1..);
    tags.extend(stops.map(|(at, number): (_, usize)| (centre(*at), Tag::Text(number.to_string()))));
    tags
}

/// Every place that has a piece or a mark on it.
pub(super) fn places_in_use(scene: &Scene) -> Vec<Xy> {
    let pieces = scene.position.pieces().map(|(point, _)| point);
    let vias = scene.all_routes().filter_map(|record| record.via);
    let judged = scene.verdicts.iter().map(|(point, _)| *point);
    let marked = scene.stops.iter().chain(&scene.stars).chain(&scene.circled).copied();
    let points = pieces.chain(vias).chain(judged).chain(marked);
    let targets = scene.targets.iter().map(|target| landing(target.mv));
    let distinct: BTreeSet<_> = points.map(centre).chain(targets).map(whole).collect();
    distinct.into_iter().map(|(x, y)| (x as f32, y as f32)).collect()
}

/// Every place lies on whole numbers, so this loses nothing.
fn whole((x, y): Xy) -> (i32, i32) {
    (x as i32, y as i32)
}

//! Which marks a scene has, and where: arrows, rings, letters, ticks and crosses.

use super::arrows::{Arrow, Way, lay_out};
use super::badges::{BADGE_RADIUS, Badge, Room, Sign, Wanted};
use super::canvas::{DISC_EDGE, DISC_RADIUS};
use super::geometry::{Xy, direction, distance};
use super::{Look, Subjects, Surface};
use crate::sheet::question::{Scene, Target};
use crate::xiangqi::rules::{Check, Kind, Move, Piece, Point, Reason, Record, Status};

/// A little under full size, which leaves room for a ring, and for an arrow between neighbours.
pub(super) const PIECE_SCALE: f32 = 0.92;
pub(super) const SMALL_PIECE_SCALE: f32 = 0.8;
pub(super) const PIECE_RADIUS: f32 = (DISC_RADIUS + DISC_EDGE / 2.0) * PIECE_SCALE;
pub(super) const RING_RADIUS: f32 = 22.6;

/// Each has a colour. On a photocopy, the last two are told from the others by their dashes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tone {
    Asked,
    Right,
    Wrong,
    /// What the other side would do next.
    Reply,
}

#[derive(Default)]
pub(super) struct Marks {
    /// Pieces and stars.
    pub(super) covered: Vec<Xy>,
    pub(super) arrows: Vec<Arrow>,
    /// The empty points that arrows end on.
    pub(super) dots: Vec<(Xy, Tone)>,
    /// Round a piece that blocks, and round a piece or a point that is an answer.
    pub(super) rings: Vec<(Xy, Tone)>,
    /// Empty legs and eyes.
    pub(super) legs: Vec<Xy>,
    /// The pieces that are asked about.
    pub(super) subjects: Vec<Xy>,
    /// The points to reach in several moves.
    pub(super) goals: Vec<Xy>,
    pub(super) badges: Vec<Badge>,
}

impl Marks {
    pub(super) fn of(scene: &Scene, look: Look) -> Self {
        let pieces = Vec::from_iter(scene.position.pieces().map(|(point, _)| look.centre(point)));
        let stars = scene.stars.iter().map(|star| look.centre(*star));
        let goals = scene.targets.iter().filter(|it| !it.is_one_move);
        let mut marks = Self {
            covered: pieces.iter().copied().chain(stars).collect(),
            rings: rings(scene).into_iter().map(|(at, tone)| (look.centre(at), tone)).collect(),
            legs: scene.routes.iter().filter_map(empty_leg).map(|it| look.centre(it)).collect(),
            subjects: look.subjects_to_mark(scene).map(|it| look.centre(it)).collect(),
            goals: goals.map(|it| look.landing(it.mv)).collect(),
            ..Self::default()
        };
        let mut ways = ways(scene, look);
        let wanted = badges(scene, look, &ways);
        for way in &mut ways {
            way.clearance = marks.clearance(way.to, &wanted);
        }
        marks.arrows = lay_out(&ways, &pieces);
        let open_ends = ways.iter().filter(|it| it.clearance < BADGE_RADIUS);
        marks.dots = open_ends.map(|it| (it.to, it.tone)).collect();
        let field = ways.iter().fold(look.shown(), |area, way| area.with(way.to));
        marks.badges =
            Room { covered: &marks.covered, legs: &marks.legs, arrows: &marks.arrows, field }
                .place(wanted);
        marks
    }

    /// How far from a point an arrow's tip must stop.
    fn clearance(&self, at: Xy, wanted: &[Wanted]) -> f32 {
        let is_ringed = self.rings.iter().any(|it| it.0 == at) || self.goals.contains(&at);
        match self.covered.contains(&at) {
            true if is_ringed => RING_RADIUS + 2.0,
            true => PIECE_RADIUS + 1.5,
            false if is_ringed => BADGE_RADIUS + 5.0,
            false if wanted.iter().any(|it| it.point == at) => BADGE_RADIUS + 1.0,
            false => 5.5,
        }
    }

    /// Whether nothing comes within `radius` of a place.
    pub(super) fn leave_room(&self, at: Xy, radius: f32) -> bool {
        let is_clear_of = |other: Xy, size: f32| distance(other, at) > radius + size;
        self.covered.iter().chain(&self.goals).all(|it| is_clear_of(*it, RING_RADIUS))
            && self.badges.iter().all(|it| is_clear_of(it.at, BADGE_RADIUS))
            && self.rings.iter().all(|it| is_clear_of(it.0, BADGE_RADIUS + 3.0))
            && self.arrows.iter().all(|it| it.distance_to(at) > radius + 7.0)
    }
}

impl Look {
    /// An arrow says whose move it is, unless it comes out from behind the next piece.
    pub(crate) fn subjects_to_mark(self, scene: &Scene) -> impl Iterator<Item = Point> {
        let has_twin = move |point: Point| {
            let piece = scene.position.at(point);
            // A child's page names only the kind of piece.
            let is_alike = |other: Piece| match self.surface {
                Surface::Plain => Some(other) == piece,
                _ => Some(other.kind) == piece.map(|it| it.kind),
            };
            scene.position.pieces().filter(|it| is_alike(it.1)).count() > 1
        };
        let needs_mark = move |point: &Point| {
            let mut arrows =
                scene.targets.iter().filter(|it| is_arrow(it) && it.mv.from() == *point).peekable();
            match arrows.peek() {
                Some(_) => arrows.any(|it| starts_behind_piece(scene, it.mv)),
                None => self.subjects == Subjects::Marked || has_twin(*point),
            }
        };
        scene.subjects.iter().copied().filter(needs_mark)
    }
}

fn starts_behind_piece(scene: &Scene, mv: Move) -> bool {
    let (files, ranks) = mv.displacement();
    let step = Move::by(mv.from(), files.signum() as i8, ranks.signum() as i8);
    let is_in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
    is_in_line && step != mv && step.to().is_some_and(|next| scene.position.at(next).is_some())
}

fn is_arrow(target: &Target) -> bool {
    target.is_one_move && target.mv.displacement() != (0, 0)
}

/// A move that the piece can make is still wrong if its landing point is crossed out.
fn tone_of(scene: &Scene, record: &Record) -> Tone {
    let verdict =
        |is_right| record.mv.to().is_some_and(|to| scene.verdicts.contains(&(to, is_right)));
    let is_crossed_out = verdict(false) && !verdict(true);
    if record.passes() && !is_crossed_out { Tone::Right } else { Tone::Wrong }
}

fn empty_leg(record: &Record) -> Option<Point> {
    record.via.filter(|_| record.on_via.is_none() && record.mv.to().is_some())
}

fn rings(scene: &Scene) -> Vec<(Point, Tone)> {
    let in_the_way = |record: &Record| {
        let is_blocked = matches!(record.status(Check::Path), Status::Fail(reason) if reason != Reason::NoScreen);
        let has_friend = record.reason() == Reason::FriendlyDestination;
        if is_blocked { record.via } else { record.mv.to().filter(|_| has_friend) }
    };
    let right = scene
        .verdicts
        .iter()
        .filter(|(at, is_right)| *is_right && scene.position.at(*at).is_some());
    let answers =
        right.map(|it| it.0).chain(scene.circled.iter().copied()).map(|at| (at, Tone::Right));
    let mut rings = Vec::from_iter(answers);
    for blocker in scene.routes.iter().filter_map(in_the_way) {
        if rings.iter().all(|(at, _)| *at != blocker) {
            rings.push((blocker, Tone::Wrong));
        }
    }
    rings
}

/// The ways of the targets that are arrows come first, in their order.
fn ways(scene: &Scene, look: Look) -> Vec<Way> {
    let way = |mv: Move, tone| {
        // Only a key has routes, so a student is never shown a leg. An arrow that bent under a
        // blocker would seem to be that piece's.
        let route = scene.routes.iter().find(|it| it.mv == mv && it.passes());
        let horses = route.filter(|it| it.piece.is_some_and(|piece| piece.kind == Kind::Horse));
        Way {
            from: look.centre(mv.from()),
            bend: horses.and_then(|it| it.via).map(|leg| look.centre(leg)),
            to: look.landing(mv),
            clearance: 0.0,
            tone,
        }
    };
    let targets = || scene.targets.iter().filter(|it| is_arrow(it));
    let mut ways = Vec::from_iter(targets().map(|it| way(it.mv, tone_of_target(it))));
    let is_new =
        |it: &&Record| it.mv.displacement() != (0, 0) && targets().all(|target| target.mv != it.mv);
    let routes = scene.routes.iter().filter(is_new).map(|it| way(it.mv, tone_of(scene, it)));
    let routes = Vec::from_iter(routes);
    let is_shown = |(index, it): &(usize, &Way)| {
        !routes
            .iter()
            .enumerate()
            .any(|(at, other)| stands_for(other, it) && (at < *index || !stands_for(it, other)))
    };
    ways.extend(routes.iter().enumerate().filter(is_shown).map(|(_, it)| it.clone()));
    ways.extend(scene.threats.iter().map(|it| way(it.mv, Tone::Reply)));
    ways
}

/// Of a piece's moves in one direction, the longest right one is drawn. Ticks and crosses say the rest.
fn stands_for(one: &Way, other: &Way) -> bool {
    let heading = |way: &Way| direction(way.from, way.to);
    let rank = |way: &Way| (way.tone == Tone::Right, way.length());
    one.from == other.from
        && distance(heading(one), heading(other)) < 0.01
        && rank(one) >= rank(other)
}

fn tone_of_target(target: &Target) -> Tone {
    match target.passes {
        _ if target.is_reply() => Tone::Reply,
        None => Tone::Asked,
        Some(true) => Tone::Right,
        Some(false) => Tone::Wrong,
    }
}

/// Letters come first, so that each has its point where it can.
fn badges(scene: &Scene, look: Look, ways: &[Way]) -> Vec<Wanted> {
    let mut letters = Vec::new();
    let mut verdicts = Vec::new();
    let mut arrows = 0..ways.len();
    for target in &scene.targets {
        let arrow = if is_arrow(target) { arrows.next() } else { None };
        let wanted = |sign| Wanted { sign, point: look.landing(target.mv), arrow };
        if !target.label.is_empty() && !target.is_reply() {
            letters.push(wanted(Sign::Text(target.label.clone(), tone_of_target(target))));
        }
        if target.passes == Some(false) {
            verdicts.push(wanted(Sign::Cross));
        }
    }
    let on = |point: Point, sign| Wanted { sign, point: look.centre(point), arrow: None };
    for (stop, number) in scene.stops.iter().zip(1_usize..) {
        letters.push(on(*stop, Sign::Text(number.to_string(), Tone::Right)));
    }
    for (index, (point, is_right)) in scene.verdicts.iter().enumerate() {
        // Another piece may get there, where this one cannot.
        let is_overruled = !is_right && scene.verdicts.contains(&(*point, true));
        if !is_overruled && !scene.verdicts[..index].contains(&(*point, *is_right)) {
            verdicts.push(on(*point, if *is_right { Sign::Tick } else { Sign::Cross }));
        }
    }
    letters.extend(verdicts);
    letters
}

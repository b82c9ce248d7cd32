//! An idea is one thing to teach with one move: its shape, and what stands around it.

use std::collections::BTreeSet;

use crate::xiangqi::rules::{Holds, Kind, Move, Piece, Point, Position, Reason, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Idea {
    pub(super) name: &'static str,
    pub(super) reason: Reason,
    pub(super) shape: MoveShape,
    /// Whose pieces stand on the leg, the eye or the points between, in order.
    pub(super) between: &'static [Holds],
    pub(super) target: Holds,
    pub(super) near: Option<NearMiss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveShape {
    /// The piece's own move, inside its zone.
    Own,
    SameHalf,
    AcrossRiver,
    Sideways,
    OutOfZone,
    Backward,
    /// Its own shape, ending just past the edge.
    OffBoard,
    /// Another piece's shape, each as the longer and the shorter displacement.
    Like(&'static [(i8, i8)]),
}

/// A piece that looks as if it blocks, and does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NearMiss {
    /// On a horse's diagonal neighbour, with all four legs empty.
    Diagonal,
    OtherLeg,
    /// Next to the eye or the line.
    Beside,
    /// Just past the destination.
    Beyond,
}

pub(super) fn neighbours(point: Point) -> impl Iterator<Item = Point> + Clone {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    steps.into_iter().filter_map(move |(files, ranks)| point.offset(files, ranks))
}

impl Idea {
    pub(super) fn passes(&self) -> bool {
        self.reason.passes()
    }

    /// Every move from this point that is worth trying for this idea.
    pub(super) fn moves(self, kind: Kind, from: Point) -> impl Iterator<Item = Move> {
        let sizes: &[(i8, i8)] = match (self.shape, kind) {
            (MoveShape::Like(sizes), _) => sizes,
            (_, Kind::General | Kind::Soldier) => &[(1, 0)],
            (_, Kind::Advisor) => &[(1, 1)],
            (_, Kind::Elephant) => &[(2, 2)],
            (_, Kind::Horse) => &[(2, 1)],
            (_, Kind::Chariot | Kind::Cannon) => &[(2, 0), (3, 0), (4, 0), (5, 0), (6, 0)],
        };
        let signs = |&(a, b): &(i8, i8)| [(a, b), (a, -b), (-a, b), (-a, -b)];
        let all: BTreeSet<_> =
            sizes.iter().flat_map(signs).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        all.into_iter().map(move |(files, ranks)| Move::by(from, files, ranks))
    }

    /// Whether a move has this idea's shape, whatever else is on the board.
    pub(super) fn fits(&self, piece: Piece, mv: Move) -> bool {
        let from = mv.from();
        let shape = piece.shape(mv);
        let Some(to) = mv.to() else {
            let (file, rank) = mv.end();
            let reach = if piece.kind == Kind::Elephant { 2 } else { 1 };
            let just_off =
                (-reach..=8 + reach).contains(&file) && (-reach..=9 + reach).contains(&rank);
            return self.shape == MoveShape::OffBoard && shape == Status::Pass && just_off;
        };
        let in_zone = !matches!(piece.zone(from, to), Status::Fail(_));
        let is_forward = mv.displacement().1 * piece.side.forward() > 0;
        let own = shape == Status::Pass && in_zone;
        match self.shape {
            MoveShape::Own => own,
            MoveShape::SameHalf => own && from.half() == to.half(),
            MoveShape::AcrossRiver => own && from.half() != to.half(),
            MoveShape::Sideways => own && from.rank() == to.rank(),
            MoveShape::OutOfZone => shape == Status::Pass && !in_zone,
            MoveShape::Backward => shape == Status::Fail(Reason::SoldierBackward),
            MoveShape::OffBoard => false,
            // Inside its zone and never backward, so that a child can find only the one fault.
            MoveShape::Like(_) => in_zone && (piece.kind != Kind::Soldier || is_forward),
        }
    }

    /// The points on which a piece would be this idea's near miss.
    pub(super) fn near_points(&self, kind: Kind, mv: Move) -> Vec<Point> {
        let on_way: Vec<Point> = mv.path(kind).chain([mv.from()]).chain(mv.to()).collect();
        let (files, ranks) = mv.displacement();
        let beyond = mv.to().and_then(|to| to.offset(files.signum(), ranks.signum()));
        let points: Vec<Point> = match self.near {
            None => Vec::new(),
            Some(NearMiss::Diagonal) => mv.first_step().into_iter().collect(),
            Some(NearMiss::OtherLeg) => neighbours(mv.from()).collect(),
            Some(NearMiss::Beside) => mv.path(kind).flat_map(neighbours).collect(),
            Some(NearMiss::Beyond) => beyond.into_iter().collect(),
        };
        points.into_iter().filter(|point| !on_way.contains(point)).collect()
    }

    /// Whether the checker confirms that the move shows this idea, and no other in its place.
    pub(super) fn holds(&self, position: &Position, mv: Move) -> bool {
        let record = position.check(mv);
        let Some(piece) = record.piece else { return false };
        let holds = |point: Point| Holds::of(position.at(point), piece);
        let is_empty = |point: Point| position.at(point).is_none();
        let between = mv.path(piece.kind).map(holds).filter(|it| *it != Holds::Empty);
        let lookalikes_differ = match self.near {
            Some(NearMiss::Diagonal) => neighbours(mv.from()).all(is_empty),
            Some(NearMiss::OtherLeg) => mv.first_step().is_some_and(is_empty),
            _ => true,
        };
        record.reason() == self.reason
            && (matches!(self.shape, MoveShape::Like(_))
                || between.eq(self.between.iter().copied()))
            && mv.to().map_or(Holds::Empty, holds) == self.target
            && lookalikes_differ
            && (self.near.is_none() || !self.near_points(piece.kind, mv).into_iter().all(is_empty))
    }
}

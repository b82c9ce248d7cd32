//! The local check: board edge, shape, zone, path and destination.

use super::{Check, Danger, Holds, Kind, Move, Piece, Point, Position, Reason, Record, Status};

impl Position {
    /// Checks a move by the local rules alone. A move that fails is a result, not an error.
    pub fn check(&self, mv: Move) -> Record {
        let (piece, checks) = (self.at(mv.from()), [Status::Skipped; 5]);
        let mut record = Record {
            mv,
            piece,
            checks,
            via: None,
            on_via: None,
            target: None,
            between: 0,
            danger: Danger::default(),
        };
        let Some(piece) = record.piece else { return record };
        record.checks[Check::Board as usize] = Status::require(mv.to().is_some(), Reason::OffBoard);
        record.checks[Check::Shape as usize] = piece.shape(mv);
        let Some(to) = mv.to().filter(|to| *to != mv.from()) else { return record };

        record.target = self.at(to);
        let destination = Holds::of(record.target, piece);
        record.checks[Check::Destination as usize] =
            Status::require(destination != Holds::Friendly, Reason::FriendlyDestination);
        if record.is_candidate() {
            let mut way = mv.path(piece.kind);
            let mut occupied = way.clone().filter(|point| self.at(*point).is_some());
            record.between = occupied.clone().count();
            record.via = if piece.kind.slides() { occupied.next() } else { way.next() };
            record.on_via = record.via.and_then(|via| self.at(via));
            record.checks[Check::Zone as usize] = piece.zone(mv.from(), to);
            record.checks[Check::Path as usize] = path(piece.kind, record.between, destination);
        }
        record
    }
}

impl Piece {
    pub(crate) fn shape(self, mv: Move) -> Status {
        if self.kind == Kind::Soldier && mv.displacement() == (0, -self.side.forward()) {
            return Status::Fail(Reason::SoldierBackward);
        }
        let (long, short) = mv.size();
        let fits = match self.kind {
            Kind::General | Kind::Soldier => (long, short) == (1, 0),
            Kind::Advisor => (long, short) == (1, 1),
            Kind::Elephant => (long, short) == (2, 2),
            Kind::Horse => (long, short) == (2, 1),
            Kind::Chariot | Kind::Cannon => long > 0 && short == 0,
        };
        Status::require(fits, Reason::WrongShape)
    }

    pub(crate) fn zone(self, from: Point, to: Point) -> Status {
        let has_crossed = from.half() != self.side;
        let (is_allowed, fault) = match self.kind {
            Kind::General | Kind::Advisor => (to.in_palace(self.side), Reason::LeavesPalace),
            Kind::Elephant => (to.half() == self.side, Reason::CrossesRiver),
            Kind::Soldier => (from.file() == to.file() || has_crossed, Reason::SoldierSideways),
            Kind::Horse | Kind::Chariot | Kind::Cannon => return Status::Skipped,
        };
        Status::require(is_allowed, fault)
    }
}

fn path(kind: Kind, between: usize, destination: Holds) -> Status {
    match (kind, destination) {
        (Kind::Cannon, Holds::Enemy) if between == 0 => Status::Fail(Reason::NoScreen),
        (Kind::Cannon, Holds::Enemy) => Status::require(between == 1, Reason::TooManyScreens),
        (Kind::Cannon, Holds::Friendly) => Status::Skipped,
        _ if kind.has_path() => Status::require(between == 0, kind.blocked()),
        _ => Status::Skipped,
    }
}

impl Move {
    /// The leg, the eye or the points between, for a move that has this kind's shape.
    pub(crate) fn path(self, kind: Kind) -> impl Iterator<Item = Point> + Clone {
        let (files, ranks) = self.displacement();
        let (step, count) = match kind {
            // Halving toward zero keeps only the longer displacement of a horse.
            Kind::Horse | Kind::Elephant => ((files / 2, ranks / 2), 1),
            Kind::Chariot | Kind::Cannon => ((files.signum(), ranks.signum()), self.size().0 - 1),
            _ => ((0, 0), 0),
        };
        (1..=count).filter_map(move |n| self.from().offset(step.0 * n, step.1 * n))
    }
}

impl Kind {
    /// The fault of a move that a piece on the way stops.
    pub(crate) fn blocked(self) -> Reason {
        match self {
            Kind::Horse => Reason::LegBlocked,
            Kind::Elephant => Reason::EyeBlocked,
            _ => Reason::PathBlocked,
        }
    }

    /// The reasons that a move of this kind of piece can have.
    pub(crate) fn reasons(self) -> Vec<Reason> {
        use Reason::*;
        let own: &[Reason] = match self {
            Kind::General | Kind::Advisor => &[LeavesPalace],
            Kind::Elephant => &[EyeBlocked, CrossesRiver],
            Kind::Horse | Kind::Chariot => &[self.blocked()],
            Kind::Cannon => &[PathBlocked, NoScreen, TooManyScreens],
            Kind::Soldier => &[SoldierBackward, SoldierSideways],
        };
        [&[Clear, Capture], own, &[FriendlyDestination, WrongShape, OffBoard]].concat()
    }
}

//! The local check: board edge, shape, zone, path and destination.

use super::{Check, Holds, Kind, Move, Piece, Point, Position, Reason, Record, Status};

impl Position {
    /// Checks a move by the local rules alone. A move that fails is a result, not an error.
    pub fn check(&self, mv: Move) -> Record {
        let mut record = Record {
            mv,
            piece: self.at(mv.from()),
            checks: [Status::Skipped; 5],
            via: None,
            on_via: None,
            target: None,
            between: 0,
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
            let mut occupied = mv.path(piece.kind).filter(|point| self.at(*point).is_some());
            record.between = occupied.clone().count();
            record.via =
                if piece.kind.slides() { occupied.next() } else { mv.path(piece.kind).next() };
            record.on_via = record.via.and_then(|via| self.at(via));
            record.checks[Check::Zone as usize] = piece.zone(mv.from(), to);
            record.checks[Check::Path as usize] = path(piece.kind, record.between, destination);
        }
        record
    }
}

impl Piece {
    pub(crate) fn shape(self, mv: Move) -> Status {
        let (files, ranks) = mv.displacement();
        let (long, short) = (files.abs().max(ranks.abs()), files.abs().min(ranks.abs()));
        let fits = match self.kind {
            Kind::Soldier if (files, ranks) == (0, -self.side.forward()) => {
                return Status::Fail(Reason::SoldierBackward);
            }
            Kind::General | Kind::Soldier => (long, short) == (1, 0),
            Kind::Advisor => (long, short) == (1, 1),
            Kind::Elephant => (long, short) == (2, 2),
            Kind::Horse => (long, short) == (2, 1),
            Kind::Chariot | Kind::Cannon => long > 0 && short == 0,
        };
        Status::require(fits, Reason::WrongShape)
    }

    pub(crate) fn zone(self, from: Point, to: Point) -> Status {
        match self.kind {
            Kind::General | Kind::Advisor => {
                Status::require(to.in_palace(self.side), Reason::LeavesPalace)
            }
            Kind::Elephant => Status::require(to.half() == self.side, Reason::CrossesRiver),
            Kind::Soldier => Status::require(
                from.file() == to.file() || from.half() != self.side,
                Reason::SoldierSideways,
            ),
            Kind::Horse | Kind::Chariot | Kind::Cannon => Status::Skipped,
        }
    }
}

fn path(kind: Kind, between: usize, destination: Holds) -> Status {
    match (kind, destination) {
        (Kind::Horse, _) => Status::require(between == 0, Reason::LegBlocked),
        (Kind::Elephant, _) => Status::require(between == 0, Reason::EyeBlocked),
        (Kind::Chariot, _) | (Kind::Cannon, Holds::Empty) => {
            Status::require(between == 0, Reason::PathBlocked)
        }
        (Kind::Cannon, Holds::Enemy) if between == 0 => Status::Fail(Reason::NoScreen),
        (Kind::Cannon, Holds::Enemy) => Status::require(between == 1, Reason::TooManyScreens),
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
            Kind::Chariot | Kind::Cannon => {
                ((files.signum(), ranks.signum()), files.abs().max(ranks.abs()) - 1)
            }
            _ => ((0, 0), 0),
        };
        (1..=count).filter_map(move |n| self.from().offset(step.0 * n, step.1 * n))
    }
}

impl Kind {
    /// The reasons that a move of this kind of piece can have.
    pub(crate) fn reasons(self) -> Vec<Reason> {
        use Reason::*;
        let own: &[Reason] = match self {
            Kind::General | Kind::Advisor => &[LeavesPalace],
            Kind::Elephant => &[EyeBlocked, CrossesRiver],
            Kind::Horse => &[LegBlocked],
            Kind::Chariot => &[PathBlocked],
            Kind::Cannon => &[PathBlocked, NoScreen, TooManyScreens],
            Kind::Soldier => &[SoldierBackward, SoldierSideways],
        };
        [&[Clear, Capture], own, &[FriendlyDestination, WrongShape, OffBoard]].concat()
    }
}

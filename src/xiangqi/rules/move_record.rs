use strum::{IntoStaticStr, VariantArray};

use super::{Kind, Move, Piece, Point};

/// Why a move passes or fails the local check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Passes, onto an empty point.
    Clear,
    /// Passes, onto an enemy.
    Capture,
    /// The destination is outside the board.
    OffBoard,
    /// Not this piece's displacement.
    WrongShape,
    /// A soldier steps back.
    SoldierBackward,
    /// A general or advisor ends outside its palace.
    LeavesPalace,
    /// An elephant ends on the other half.
    CrossesRiver,
    /// A soldier steps sideways on its own half.
    SoldierSideways,
    /// A piece stands on the horse's leg.
    LegBlocked,
    /// A piece stands on the elephant's eye.
    EyeBlocked,
    /// A piece stands in the way of a chariot, or of a cannon that is not capturing.
    PathBlocked,
    /// A cannon aims at an enemy with nothing between.
    NoScreen,
    /// A cannon aims at an enemy with two or more pieces between.
    TooManyScreens,
    /// The mover's own side holds the destination.
    FriendlyDestination,
    /// The starting point is empty.
    NoPiece,
    /// The generals would face each other. The local check never gives this.
    GeneralsFacing,
    /// The mover's own general could be captured next. The local check never gives this.
    GeneralExposed,
}

impl Reason {
    /// Those that only a whole game has.
    pub(crate) const OF_GAMES: [Self; 2] = [Self::GeneralsFacing, Self::GeneralExposed];

    /// The code used in files and JSON, such as `leg-blocked`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Whether this is a reason for passing.
    pub fn passes(self) -> bool {
        matches!(self, Self::Clear | Self::Capture)
    }
}

/// The five checks, in the order that they are recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Check {
    /// Is the destination on the board?
    Board,
    /// Is the displacement the piece's own?
    Shape,
    /// Do the palace and the river allow it?
    Zone,
    /// Are the leg, the eye or the points between as they must be?
    Path,
    /// Is the destination free of the mover's own pieces?
    Destination,
}

impl Check {
    /// The check's name in JSON, such as `path`.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

/// How one check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// The check was made and found nothing.
    Pass,
    /// The check was made and found this fault.
    Fail(Reason),
    /// The check does not apply, or could not be made.
    Skipped,
}

impl Status {
    /// `pass`, `fail` or `skipped`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub(crate) fn require(holds: bool, fault: Reason) -> Self {
        if holds { Self::Pass } else { Self::Fail(fault) }
    }
}

/// What stands on a point, as the mover sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Holds {
    Empty,
    Friendly,
    Enemy,
}

impl Holds {
    pub(crate) fn of(occupant: Option<Piece>, mover: Piece) -> Self {
        match occupant {
            None => Self::Empty,
            Some(piece) if piece.side == mover.side => Self::Friendly,
            Some(_) => Self::Enemy,
        }
    }
}

/// Everything that the local check found about one move.
///
/// A pass says nothing of check, facing generals, whose turn it is, or whether the move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) mv: Move,
    pub(crate) piece: Option<Piece>,
    pub(crate) checks: [Status; 5],
    pub(crate) via: Option<Point>,
    pub(crate) on_via: Option<Piece>,
    pub(crate) target: Option<Piece>,
    /// How many pieces stand on the leg, the eye or the points between.
    pub(crate) between: usize,
    /// The local check leaves this empty.
    pub(crate) danger: Danger,
}

/// What a whole game holds against a move that passes the local check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Danger {
    pub(crate) generals_face: bool,
    /// A piece that could then capture the mover's general.
    pub(crate) threat: Option<(Point, Piece)>,
}

impl Danger {
    pub(crate) fn faults(self) -> impl Iterator<Item = Reason> {
        let facing = self.generals_face.then_some(Reason::GeneralsFacing);
        facing.into_iter().chain(self.threat.map(|_| Reason::GeneralExposed))
    }

    pub(crate) fn is_none(self) -> bool {
        self == Self::default()
    }
}

impl Record {
    /// Whether the move passes the local check.
    pub fn passes(&self) -> bool {
        self.reason().passes()
    }

    /// The first fault or, with none, [`Reason::Clear`] or [`Reason::Capture`].
    pub fn reason(&self) -> Reason {
        let passing = if self.target.is_some() { Reason::Capture } else { Reason::Clear };
        self.faults().next().unwrap_or(passing)
    }

    /// Every fault, in the order of the checks.
    pub fn faults(&self) -> impl Iterator<Item = Reason> + '_ {
        let failed = self.checks.iter().filter_map(|status| match status {
            Status::Fail(reason) => Some(*reason),
            _ => None,
        });
        let local = self.piece.is_none().then_some(Reason::NoPiece).into_iter().chain(failed);
        local.chain(self.danger.faults())
    }

    /// How one check came out.
    pub fn status(&self, check: Check) -> Status {
        self.checks[check as usize]
    }

    /// The point to look at: the leg, the eye, or the first piece in a chariot's or cannon's way.
    pub fn via(&self) -> Option<Point> {
        self.via
    }

    /// Whether the move stays on the board and has the piece's own shape.
    pub(crate) fn is_candidate(&self) -> bool {
        self.status(Check::Board) == Status::Pass && self.status(Check::Shape) == Status::Pass
    }

    /// The corners of the way that the piece goes, as far as any piece that stops it.
    pub(crate) fn way(&self) -> Vec<Point> {
        let is_horse = self.piece.is_some_and(|piece| piece.kind == Kind::Horse);
        let leg = self.via.filter(|_| is_horse);
        match self.obstacle().filter(|it| Some(*it) == self.via) {
            Some(blocker) => vec![self.mv.from(), blocker],
            None => [Some(self.mv.from()), leg, self.mv.to()].into_iter().flatten().collect(),
        }
    }

    /// The point of the piece that makes the move fail, if one does.
    pub(crate) fn obstacle(&self) -> Option<Point> {
        match self.reason() {
            Reason::LegBlocked
            | Reason::EyeBlocked
            | Reason::PathBlocked
            | Reason::TooManyScreens => self.via,
            Reason::FriendlyDestination => self.mv.to(),
            _ => None,
        }
    }

    /// The reasons that a student may give: any true fault, or why the move passes.
    pub(crate) fn right_reasons(&self) -> Vec<Reason> {
        if self.passes() { vec![self.reason()] } else { self.faults().collect() }
    }

    /// `pass` or `fail`.
    pub(crate) fn result(&self) -> &'static str {
        if self.passes() { "pass" } else { "fail" }
    }

    pub(crate) fn via_holds(&self) -> Option<Holds> {
        self.via.and(self.piece).map(|mover| Holds::of(self.on_via, mover))
    }

    pub(crate) fn destination_holds(&self) -> Option<Holds> {
        let checked = self.status(Check::Destination) != Status::Skipped;
        self.piece.filter(|_| checked).map(|mover| Holds::of(self.target, mover))
    }
}

//! What beginners get wrong, each as a faulty rule that can be run.

use strum::{IntoStaticStr, VariantArray};

use super::{Answer, Ask, Outlook, QuestionKind, Solution, Task};
use crate::base::words::Choice;
use crate::xiangqi::rules::{Check, Holds, Kind, Move, Piece, Position, Reason, Record, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Misconception {
    IgnoresLeg,
    OwnPieceNeverBlocks,
    EnemyNeverBlocks,
    DiagonalLeg,
    AnyNeighbourBlocks,
    NearbyPieceBlocks,
    HorseMovesLikeElephant,
    HorseStopsAtRiver,
    LandsOnFriend,
    IgnoresEye,
    ElephantCrossesRiver,
    ChariotJumps,
    CannonNeedsNoScreen,
    CannonJumpsToEmpty,
    CannonAnyScreens,
    SoldierRetreats,
    SoldierEarlySideways,
    IgnoresPalace,
    // The narrower of these come first.
    OverlooksProtector,
    ForgetsFacing,
    OnlyGeneralEscapes,
    AnyCheckIsMate,
    IgnoresCheck,
}

use Misconception::*;

impl Misconception {
    pub(crate) fn concerns(self, kind: Kind) -> bool {
        match self {
            _ if self.is_about_check() => false,
            LandsOnFriend => true,
            IgnoresEye | ElephantCrossesRiver => kind == Kind::Elephant,
            ChariotJumps => kind == Kind::Chariot,
            CannonNeedsNoScreen | CannonJumpsToEmpty | CannonAnyScreens => kind == Kind::Cannon,
            SoldierRetreats | SoldierEarlySideways => kind == Kind::Soldier,
            IgnoresPalace => matches!(kind, Kind::General | Kind::Advisor),
            _ => kind == Kind::Horse,
        }
    }

    /// Whether it is one of the rival ideas of what blocks a horse, of which a child holds one.
    pub(crate) fn is_about_leg(self) -> bool {
        self <= NearbyPieceBlocks
    }

    /// Whether it is about whole games, and not about how a piece moves.
    pub(crate) fn is_about_check(self) -> bool {
        self >= OverlooksProtector
    }

    /// Whether it could change the answer to a question that tests this kind of piece, or any.
    pub(crate) fn bears_on(self, task: Task, mover: Option<Kind>) -> bool {
        match self.is_about_check() {
            _ if task.kind() == QuestionKind::Solve => false,
            true => task.knows_check(),
            false if task.knows_check() && task.proposal().is_none() => false,
            false => mover.is_none_or(|kind| self.concerns(kind)),
        }
    }

    /// Whether such a student loses marks on a question, even on its result alone.
    pub(crate) fn misleads(self, task: Task, position: &Position) -> bool {
        let theirs = Answer::from(&Self::solve(&[self], task, position));
        theirs.score(&task.solve(position), Ask::RESULT) < 1.0
    }

    /// The answer of a student who believes these and is right about everything else.
    pub(crate) fn solve(beliefs: &[Self], task: Task, position: &Position) -> Solution {
        // This one checks another position, so it must come first.
        let mut beliefs = beliefs.to_vec();
        beliefs.sort_by_key(|belief| *belief != LandsOnFriend);
        let judge = |position: &Position, mv| {
            beliefs.iter().fold(position.check(mv), |record, belief| belief.bend(position, record))
        };
        task.solve_as(position, &judge, Outlook(&beliefs))
    }

    /// The belief that a wrong result on this question points to most closely.
    pub(crate) fn tested_by(position: &Position, task: Task) -> Option<Self> {
        let mv = task.proposal()?.mv;
        // Two narrower beliefs cover everything that `ignores-leg` does.
        let mut beliefs = Self::ALL.iter().copied().filter(|belief| *belief != IgnoresLeg);
        beliefs.find(|belief| match task.knows_check() {
            true => belief.misleads(task, position),
            false => belief.misjudges(position, mv),
        })
    }

    /// Whether such a student gets this move's result wrong.
    pub(crate) fn misjudges(self, position: &Position, mv: Move) -> bool {
        let record = position.check(mv);
        record.passes() != self.bend(position, record).passes()
    }

    /// The record as such a student would fill it in.
    fn bend(self, position: &Position, mut record: Record) -> Record {
        let mv = record.mv;
        let piece = record.piece.filter(|piece| self.concerns(piece.kind));
        let (Some(piece), Some(to)) = (piece, mv.to()) else { return record };
        let from = mv.from();
        let has_neighbour = |size| position.pieces().any(|it| Move::new(from, it.0).size() == size);
        let via_holds = |whose| record.via_holds() == Some(whose);
        let fails_with = |reason| record.faults().any(|fault| fault == reason);
        let zone_passes = (Check::Zone, Status::Pass);
        let path_passes = (Check::Path, Status::Pass);
        let leg_blocked = (Check::Path, Status::Fail(Reason::LegBlocked));
        let crosses_river = (Check::Zone, Status::Fail(Reason::CrossesRiver));
        let (check, status) = match self {
            LandsOnFriend if fails_with(Reason::FriendlyDestination) => {
                let mut as_enemy = position.clone();
                as_enemy.set(to, Some(Piece::new(piece.side.other(), Kind::Soldier)));
                return as_enemy.check(mv);
            }
            HorseMovesLikeElephant if mv.size() == (2, 2) => (Check::Shape, Status::Pass),
            SoldierRetreats if fails_with(Reason::SoldierBackward) => (Check::Shape, Status::Pass),
            _ if !record.is_candidate() => return record,
            IgnoresLeg | IgnoresEye | ChariotJumps => path_passes,
            OwnPieceNeverBlocks if via_holds(Holds::Friendly) => path_passes,
            EnemyNeverBlocks if via_holds(Holds::Enemy) => path_passes,
            DiagonalLeg => {
                record.via = mv.first_step();
                record.on_via = record.via.and_then(|via| position.at(via));
                (Check::Path, Status::require(record.on_via.is_none(), Reason::LegBlocked))
            }
            AnyNeighbourBlocks if has_neighbour((1, 0)) => leg_blocked,
            NearbyPieceBlocks if has_neighbour((1, 0)) || has_neighbour((1, 1)) => leg_blocked,
            HorseStopsAtRiver if from.half() != to.half() => crosses_river,
            ElephantCrossesRiver | SoldierEarlySideways | IgnoresPalace => zone_passes,
            CannonNeedsNoScreen if fails_with(Reason::NoScreen) => path_passes,
            CannonJumpsToEmpty if fails_with(Reason::PathBlocked) && record.between == 1 => {
                path_passes
            }
            CannonAnyScreens if fails_with(Reason::TooManyScreens) => path_passes,
            _ => return record,
        };
        record.checks[check as usize] = status;
        record
    }
}
